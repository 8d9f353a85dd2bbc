"""Two whole voyages through the built site: one by taps on a phone, and one by keys."""

import re

from playwright.sync_api import expect

from support.browsing import PHONE


class Hands:
    def __init__(self, page, keys=False):
        self.page, self.keys = page, keys

    def use(self, control, key="Enter"):
        if self.keys:
            control.press(key)
        else:
            control.click()
        self.settle()

    def settle(self):
        expect(self.page.locator(".inglenook[data-busy]")).to_have_count(0)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def press(self, *names):
        for name in names:
            pattern = re.compile(f"^{re.escape(name)}")
            self.use(self.page.get_by_role("button", name=pattern).first)

    def tick(self, role, name):
        self.use(self.page.get_by_role(role, name=name), "Space")

    def choose(self, name, index):
        self.page.get_by_role("combobox", name=name).select_option(index=index)
        self.settle()

    def see(self, words, within=".shell"):
        expect(self.page.locator(within).first).to_contain_text(words)

    def seal(self, player, *presses):
        self.press(f"I am {player}", *presses, "Seal my orders")


def test_a_voyage_to_odysseuss_death_with_the_house_dice(new_visitor):
    page = new_visitor(viewport=PHONE).open("wine-dark-sea")
    table = Hands(page)
    page.get_by_label("Seed").fill("sea-14")
    table.press("Start game")
    table.use(page.locator(".scene .landing").nth(1))
    expect(page.get_by_label("Where to")).to_have_value("north-west")
    table.press("Set sail", "Call for a roll", "Resists", "Combat", "Words, other risks")
    table.press(*["The island's extra dice: more"] * 4, "Put it to the dice")
    table.use(page.get_by_role("group", name="earns Cal 1 Mortality").get_by_role("button").first)
    table.press("Roll 4 dice")
    table.see("deals Odysseus a killing blow", ".contest")
    table.press("Give up 2 time")
    table.see(re.compile(r"Odysseus wounded\s*Mortality time 2, distance 4"), ".aboard")

    table.press("Call for a roll", "Combat", *["The island's extra dice: more"] * 2)
    table.see("In all it rolls 3 dice", ".moves")
    table.press("Put it to the dice")
    table.see("66% No harm", ".odds")
    table.press("Spend Fate", *["Spend time: more"] * 2, *["Spend distance: more"] * 2)
    table.see("time 2 → 0, distance 4 → 2", ".moves")
    table.see("3% No harm", ".odds")
    expect(page.locator(".graph .planned")).to_have_count(1)
    table.press("Coach")
    expect(page.get_by_role("row", name="1 36% 27% 22% 14%")).to_be_visible()
    table.press("Close", "Roll 11 dice", "End the island")

    table.press("I am Ben", "Bank a point")
    table.tick("radio", "Wanderlust")
    table.press("Seal my orders")
    assert "banks 1" not in page.locator(".shell").inner_html()
    table.press("I am Cal")
    table.see("1 Mortality", ".moves .coin")
    table.press("Seal my orders")
    table.see("Ben banks 1 Wanderlust", ".contest")
    table.see("2 islands away. The ship must sail there", ".moves")
    table.press("Set sail", "End the island")
    table.seal("Ada", "Distance: less")
    table.seal("Ben")
    table.seal("Cal", "Distance: less")
    table.see("Cal and Ada tell it together", ".moves")
    table.press("Write it down")
    page.get_by_label("In your own words").fill("It came gently, from the sea.")
    table.press("End the voyage")
    table.see("Odysseus meets his death", ".moves")
    table.press("Read the story")
    table.see("It came gently, from the sea.")


def test_a_voyage_to_his_settling_with_a_recruit_a_stranding_and_a_forced_voyage(open_game):
    page = open_game("wine-dark-sea")
    table = Hands(page, keys=True)
    page.get_by_label("Seed").fill("settling")
    table.tick("radio", "Make our own")
    table.tick("radio", "Our own system")
    table.press("Start game")
    for name in ("Elpis", "Baios", "Kymo"):
        page.get_by_role("textbox", name="Motivation").fill(f"To hear {name} laugh")
        table.press("Give them to Odysseus")
        page.get_by_role("textbox", name="Name").fill(name)
        table.press("Bring them aboard")
    table.press("Set sail", "Meet someone")
    page.get_by_role("textbox", name="Name").fill("Nausithoe")
    table.press("Add to the island's log")

    table.press("Call for a roll", "Captivity", "Put it to the dice", "+1 To hear Kymo laugh")
    table.press(
        "Spend Fate",
        *["Spend time: more"] * 4,
        "Spend distance: more",
        "Take 11 bonus dice",
        "Full success",
    )
    table.press("Call for a roll", "Words, other risks")
    table.choose("Who is tested", 1)
    table.tick("checkbox", "Capture or delay")
    table.press(
        "Put it to the dice", "Spend distance: more", "Take 2 bonus dice", "Partial success"
    )
    table.press("End the island", "I am Ben", "Elpis")
    wanderlust = page.get_by_role("group", name=re.compile(r"^Wanderlust time"))
    table.use(wanderlust.get_by_role("button", name="Distance: less"))
    table.see("If this stands: Elpis stays behind", ".moves")
    table.press("Seal my orders", "I am Cal")
    table.tick("checkbox", "Nausithoe")
    table.press("Seal my orders")
    table.see("Ben tells it", ".moves")
    table.press("It is told", "Bring them aboard")
    expect(page.locator(".aboard .called")).to_have_text(["Odysseus", "Baios", "Kymo", "Nausithoe"])

    table.see("3 islands away. The ship must sail there", ".moves")
    table.press("Set sail", "Call for a roll", "Captivity", "Put it to the dice", "Take no bonus")
    table.press("Attempt fails", "Give up 2 distance", "End the island")
    table.seal("Ada")
    table.seal("Cal")
    table.see("The ship cannot leave", ".moves")
    table.press("Begin a new episode here", "End the island", "I am Ada")
    table.use(wanderlust.get_by_role("button", name="Distance: less"))
    table.press("Seal my orders")
    table.seal("Ben")
    table.press("End the voyage")
    table.see("Odysseus lays down his oar for good", ".moves")

    table.press("Sheets", "Explore the Fate graph", "The same as a table")
    expect(page.get_by_role("row", name="4,4 → 0,3 → 0,1 → 0,0")).to_be_visible()
    expect(page.locator(".chart .bk-Figure")).to_have_count(2)
    plot = page.locator(".chart .bk-Figure .bk-CartesianFrame").first
    plot.scroll_into_view_if_needed()
    frame, share = plot.bounding_box(), 4.7 / 5.4  # Mortality 4,4, on axes from -0.7 to 4.7
    x, y = frame["x"] + frame["width"] * share, frame["y"] + frame["height"] * (1 - share)
    page.mouse.move(x, y, steps=5)
    expect(page.get_by_text("time 4, distance 4 (score 8)")).to_be_visible()
