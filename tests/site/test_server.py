import gzip
from contextlib import closing
from http.client import HTTPConnection

import pytest

from support.browsing import serving


@pytest.fixture
def get(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("lobby")
    (folder / "core.pack").write_text("packed")
    (tmp_path / "private.html").write_text("private")
    with serving(folder) as server:

        def request(path, **headers):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request("GET", path, headers=headers)
                response = connection.getresponse()
                return response, response.read()

        yield request


def test_text_is_compressed_for_those_who_ask(get):
    assert get("/some-repo/")[1] == b"lobby"
    response, body = get("/some-repo/?x=1", **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == b"lobby"
    assert response.headers["Cache-Control"] == "no-cache"
    assert get("/some-repo/core.pack", **{"Accept-Encoding": "gzip"})[1] == b"packed"


def test_the_bare_path_leads_to_the_folder(get):
    assert get("/some-repo")[0].headers["Location"] == "/some-repo/"


@pytest.mark.parametrize(
    "path", ["/", "/some-repox/", "/some-repo/../private.html", "/some-repo/%00", "/some-repo/no"]
)
def test_nothing_else_is_served(get, path):
    assert get(path)[0].status == 404
