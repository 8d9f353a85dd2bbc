"""What `inglenook build` and `serve` say when they cannot go on."""

import socket

import pytest

from inglenook_site.builder import BuildError
from inglenook_site.builder.tools import fetch, programs
from inglenook_site.cli import main


@pytest.fixture
def refusal(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    programs.node.cache_clear()

    def run(*args):
        assert main(args) == 1
        return capsys.readouterr().err

    yield run
    programs.node.cache_clear()


@pytest.fixture
def no_network(tmp_path, monkeypatch):
    """Empty caches, and package managers that may not go out."""
    monkeypatch.setenv("INGLENOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("PIP_NO_INDEX", "1")


def test_without_node(refusal, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install Node.js 20 or newer" in refusal("build", "out")


def test_with_an_old_node(refusal, monkeypatch):
    monkeypatch.setattr(programs, "run", lambda *args: "v18.19.0\n")
    assert "Node.js v18.19.0 is too old" in refusal("build", "out")


def test_without_the_network(refusal, no_network, tmp_path):
    said = refusal("build", "out")
    assert "npm could not download pyodide@" in said
    assert "needs the network" in said
    assert not (tmp_path / "out").exists()
    with pytest.raises(BuildError, match=r"pip could not download .* needs the network"):
        fetch.wheels("browser")
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


def test_a_download_with_the_wrong_hash_is_refused(no_network, monkeypatch):
    monkeypatch.setattr(fetch, "run", lambda *args, cwd: (cwd / "p.tgz").write_bytes(b"other"))
    with pytest.raises(BuildError, match="does not match its pinned hash"):
        fetch.npm_package("pyodide")


def test_a_folder_of_other_files_is_left_alone(refusal, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in refusal("build", ".")
    assert "Cannot use index.html" in refusal("build", "index.html")
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    assert (tmp_path / "index.html").read_text() == "mine"


def test_an_unknown_game(refusal):
    assert "no game called chess. The games are dance, " in refusal("build", "o", "--games=chess")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('titel = "Ours"', "no setting called titel"),
        ("title = 7", "title must be text"),
        ("title = ", "inglenook.toml is not a TOML file"),
    ],
)
def test_bad_settings(refusal, tmp_path, text, cause):
    (tmp_path / "inglenook.toml").write_text(text)
    assert cause in refusal("build", "out")


def test_a_missing_settings_file(refusal):
    assert "Cannot read gone.toml" in refusal("build", "out", "--settings=gone.toml")


def test_a_port_that_is_taken(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Cannot serve on port {port}" in refusal("serve", f"--port={port}")
    assert "ports run from 0 to 65535" in refusal("serve", "--port=70000")
