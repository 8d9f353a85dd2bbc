"""The shipped catalogues match the source, and are whole.

`python -m inglenook_site.translation.shipped` brings the files up to date.
"""

from io import BytesIO

import pytest
from babel.messages.mofile import read_mo

from inglenook import LANGUAGES
from inglenook_site.translation import catalogues, shipped

pytestmark = pytest.mark.parametrize("domain", shipped.DOMAINS)
each_language = pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])


def translations(compiled):
    return {
        (each.context, str(each.id)): each.string for each in read_mo(BytesIO(compiled)) if each.id
    }


def test_the_template_has_the_messages_of_the_source(domain):
    written = shipped.template_path(domain).read_bytes()
    assert written.splitlines() == catalogues.as_po(shipped.extract(domain)).splitlines()


@each_language
def test_a_language_has_every_message_and_placeholder(domain, language):
    catalogue = catalogues.read(shipped.po_path(language, domain))  # which checks the placeholders
    template = catalogues.read(shipped.template_path(domain))
    assert [message.id for message in catalogues.missing(template, catalogue)] == []


@each_language
def test_the_compiled_catalogue_is_the_one_that_translators_edit(domain, language):
    path = shipped.po_path(language, domain)
    compiled = catalogues.as_mo(catalogues.read(path))
    assert translations(path.with_suffix(".mo").read_bytes()) == translations(compiled)
