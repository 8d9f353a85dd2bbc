"""The Python that runs in the site's Web Worker. It and the page talk over `bus`."""
