"""Cut Panel's and Bokeh's widget scripts down to the modules that a board needs.

That saves 0.2 MB of the first download. Each script is a table of modules that it hands to
`Bokeh.register_plugin`. A lab loads the whole scripts later, and they reuse the loaded modules.
"""

import json
import re

from inglenook_site.builder.errors import BuildError

BOARD_MODEL = "models/reactive_esm"
_MODULE = re.compile(r'^"?(\w+)"?: (?=function _\()', re.MULTILINE)
_TAIL = re.compile(r'^}, \S+, ({".*}), {}\);\s*}\);', re.MULTILINE)
_REQUIRE = re.compile(r"function _\(([\w$]+)")


def board_script(*scripts: str) -> str:
    """Return a Bokeh plugin that holds BOARD_MODEL's module and all that it requires."""
    modules: dict[str, str] = {}
    aliases: dict[str, str | int] = {}
    for script in scripts:
        if not (tail := _TAIL.search(script)):
            raise BuildError("Panel's or Bokeh's script is not laid out as the builder expects.")
        _, *pieces = _MODULE.split(script[: tail.start()])
        modules |= zip(pieces[::2], (code.rstrip(",\n") for code in pieces[1::2]), strict=True)
        aliases |= json.loads(tail[1])

    needed = [str(aliases[BOARD_MODEL])]
    for name in needed:
        require = re.escape(_REQUIRE.findall(modules[name])[0])
        for asked in re.findall(rf'(?<![\w$.]){require}\("?([\w@/.-]+)"?\)', modules[name]):
            found = str(aliases.get(asked.removeprefix("@bokehjs/"), asked))
            if found in modules and found not in needed:
                needed.append(found)

    notices = dict.fromkeys(script[: script.index("*/") + 2] for script in scripts)
    table = "".join(f'"{name}": {modules[name]},\n' for name in needed)
    entry = f'board(require) {{ require("base").register_models(require("{needed[0]}")); }}'
    names = json.dumps({alias: name for alias, name in aliases.items() if str(name) in needed})
    return "\n".join(
        [*notices, f'Bokeh.register_plugin({{\n{table}{entry}\n}}, "board", {names});']
    )
