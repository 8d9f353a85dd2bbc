"""The host's own settings file, as editors save it."""

import pytest

from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.inputs.settings import read_settings


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_another_encoding_is_told_to_become_utf8(encoding, tmp_path):
    path = tmp_path / "inglenook.toml"
    path.write_text('title = "Café"' if encoding == "cp1252" else 'title = "Inn"', encoding)
    with pytest.raises(BuildError, match="UTF-8"):
        read_settings(path)
