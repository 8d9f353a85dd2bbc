"""Dust Devils through the built site: three people at one phone, and one player by keyboard."""

import re

from playwright.sync_api import expect

from support.browsing import PHONE, ready
from support.playing import drawer, settled


class Player:
    def __init__(self, page):
        self.page, self.moves = page, page.locator(".moves")

    def press(self, *names, within=None):
        for name in names:
            button = (within or self.moves).get_by_role("button", name=re.compile(f"^{name}"))
            button.first.click()
            settled(self.page)
            assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def tick(self, *names, within=None):
        for name in names:
            (within or self.moves).get_by_label(re.compile(f"^{name}")).first.click()
            settled(self.page)

    def unfold(self, *titles):
        for title in titles:
            self.moves.locator(f'details[data-key="{title}"] > summary').press("Enter")

    def enter(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))

    def see(self, words, within=".moves"):
        expect(self.page.locator(within)).to_contain_text(words)

    def cards(self):
        return self.page.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def frame_three_ways(me):
    me.press("Add a quick character")
    me.enter("Name", "Black Bart")
    me.enter("Cards dealt", 11)
    me.press("Bring them in")
    me.tick("Silas Crowe", "Black Bart")
    me.press("Start the conflict", "State the goal")
    me.tick("Amos Teague")
    me.press("State the goal", "State the goal", "Name these Scores")
    expect(me.page.locator(".ropes g")).to_have_count(3)
    me.unfold("Trait", "Role", "Chips")
    me.tick("quick as a struck match", "a bounty hunter")
    me.press("Chips to stake: more")
    me.see("6 cardsGuts 3 + Heart 2 + Trait 1")
    me.press("Deal me in", "Deal me in")


def pass_the_cards_round(me):
    assert me.cards() == []
    me.press("I am Dealer")
    dealers = me.cards()
    assert len(dealers) == 11
    me.press("Play these cards")
    me.see("Pass the device to Ada")
    me.press("I am Ada")
    assert not set(me.cards()) & set(dealers)
    me.page.reload()
    ready(me.page)
    me.see("Pass the device to Ada")
    assert me.cards() == []
    me.press("I am Ada")
    for place in 4, 5:
        me.moves.get_by_role("checkbox").nth(place).press("Space")
        settled(me.page)
    me.press("Draw")
    me.see("A straight, queen highIf it wins: 3 Harm to Eye Guts")
    with drawer(me.page, "coach"):
        me.see("Your choice", ".drawer")
    me.press("Best to narrate")
    me.see("A pair of acesIf it wins: 1 Harm to Eye")
    me.press("Play these cards", "I am Boone", "Keep these cards", "Play these cards")


def test_a_three_way_conflict_with_an_auction_and_then_the_end(new_visitor):
    page = new_visitor(viewport=PHONE, service_workers="block").open("dust-devils")
    me = Player(page)
    me.enter("Seed", "dust771")
    me.press("Start game", within=page)
    frame_three_ways(me)
    pass_the_cards_round(me)

    me.see("Black Bart will narrate, for the highest card, A♠", ".recent")
    me.press("Bid to narrate", "Bid to narrate")
    me.see("Amos Teague narrates")
    me.see("Black Bart succeeds")
    me.unfold("Write it down")
    me.enter("How does it go? Say it aloud, or write it", "Nobody drinks that day.")
    me.press("That is how it goes")
    for split in (2, 0), (1, 1, 2), (2, 2, 0):
        boxes = me.moves.get_by_role("spinbutton")
        for at, points in enumerate(split):
            boxes.nth(at).fill(str(points))
        me.press("Take the Harm")
    me.see("Amos Teague lost 2 Hand and 2 Guts to Black Bart")
    me.press("Next scene")
    me.enter("The scene", "A fifth ace at the Blue Lantern")
    me.press("Start the conflict", *["State the goal"] * 3)

    me.tick("Eye", "Hand", within=me.moves.get_by_role("group", name="Amos Teague"))
    me.press("Name these Scores")
    me.see("This is The End")
    me.press("Ride to The End", "Ride to The End", "I am Dealer", "Play these cards")
    for name in "Ada", "Boone":
        me.press(f"I am {name}", "Keep these cards", "Play these cards")
    while "The End of" not in me.moves.inner_text():
        me.press("(Pass|That is how|Take the Harm)")
    me.press(
        "Harm someone", "Deal Harm", "End this story", "End this story", *["Watch for now"] * 2
    )
    me.see("The game is over")
    me.press("Read the story")
    for words in "Nobody drinks that day.", "Here ends the story of Amos":
        me.see(words, ".tale")


def test_real_cards_are_entered_by_touch_and_by_key(new_visitor):
    page = new_visitor(viewport=PHONE, service_workers="block").open("dust-devils")
    me = Player(page)
    me.tick("We use a real deck", within=page)
    me.press("Start game", within=page)
    me.tick("Amos Teague")
    me.press("Start the conflict", *["State the goal"] * 2, "Name these Scores")
    me.press("Deal me in", "Deal me in")
    me.see("5 cards to Josie Calloway")
    me.press("The cards are dealt", "Keep my cards", "Ace")
    expect(me.moves.get_by_role("button", name="Spades")).to_be_in_viewport(ratio=1)
    me.press("Spades", "Show fewer", "Ace")
    page.keyboard.type("s")
    me.see("The ace of spades is in the hand that Silas Crowe showed.", ".shell")
    page.keyboard.type("2h2c")
    me.see("A pair of twos")
    me.press("Show fewer")
    me.see("Josie Calloway wins with a pair of twos. Silas Crowe will narrate", ".recent")
