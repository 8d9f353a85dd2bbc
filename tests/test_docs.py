"""The manual's Python runs, and its links lead somewhere."""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_examples_run_and_links_resolve(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, names)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor.startswith("inglenook") and "." in anchor:  # generated from a docstring
            assert f"::: {anchor}\n" in target.read_text(encoding="utf-8")
        elif anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_the_reference_shows_real_names_and_explains_their_arguments():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    explained = set()
    for name, options in re.findall(r"(?m)^::: (\S+)\n((?:    .*\n)*)", text):
        found = resolve_name(name)
        members = re.findall(r"\w+", "".join(re.findall(r" members: \[([^\]]*)", options)))
        for each in found, *(getattr(found, member) for member in members):
            assert each.__doc__, (name, each)
            if callable(each) and (arguments := inspect.getdoc(each).partition("Args:\n")[2]):
                given = re.findall(r"(?m)^    \**(\w+): ", arguments.partition("\n\n")[0])
                if name.split(".")[1] != "tournament":  # it shares some with `simulate`
                    assert set(given) == inspect.signature(each).parameters.keys() - {"self"}, each
                explained.add(each.__name__)
    assert {"Game", "Ask", "Line", "Pick", "Text", "Rows", "draw", "Guide", "Lab"} <= explained
