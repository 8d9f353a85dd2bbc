"""The browser's Python: that of the Pyodide in pins/npm.txt."""

VERSION = "3.14"
LIBRARY = f"/lib/python{VERSION}"
