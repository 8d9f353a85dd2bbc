"""The page where a reader chooses this device's language."""

from inglenook.languages import LANGUAGES, current_language, find_language
from inglenook.markup import Content
from inglenook.messages import _
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.pages.screen_part import ScreenPart, entry


class LanguagePage(ScreenPart):
    prefix = "language"
    title = _("Language")

    def menu(self) -> Content:
        return entry(self.title, " · ".join(LANGUAGES.values()), self.opens())

    def page(self) -> Content:
        now = current_language()
        choices = (
            button(name, act(self.on_choose, code), lang=code, aria_pressed=code == now)
            for code, name in LANGUAGES.items()
        )
        return (
            row(choices),
            note(_("This changes only this device. What people typed stays as they typed it.")),
            note(
                _(
                    "The Spanish and German translations were made by a language model. No native "
                    "speaker has checked them."
                )
            ),
        )

    @action
    def on_choose(self, code: str) -> None:
        self.device.request_language(find_language(code))
