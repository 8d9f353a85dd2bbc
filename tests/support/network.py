"""A network that can be cut, between a browser and the site."""

from inglenook_site.server import Handler


class Network:
    """Give `handler` to `serving`. `asked` notes each request."""

    def __init__(self):
        self.up, self.asked = True, []
        network = self

        class Cuttable(Handler):
            def do_GET(self):
                network.asked.append(self.path)
                if network.up:
                    super().do_GET()
                else:
                    self.close_connection = True

        self.handler = Cuttable

    def cut(self, page):
        self.up = False
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
