"""The Dust Devils board, without a browser."""

import re

import pytest

import inglenook
from inglenook.fields import Text
from inglenook.markup import join
from inglenook_apps.boards.dust_devils.board import BOARD
from support.devils_tables import deal, oppose, put, run_to, showdown, stacked, table_of
from support.screens import Clicker

DUEL = {"c1": "c2", "c2": "c1"}
FOLDED = ("create", "recover", "extra", "dismiss", "session", "strike", "redeem")


def cards_in(html):
    return set(re.findall(r'data-card="(\w+)"', html))


def holding(cards, **claims):
    table = table_of(stacked(cards, "3c", size=8), chips=1)
    deal(table, DUEL, c1={"trait": "use1", **claims})
    return Clicker.at(table).click("I am Ann")


def fill(screen, kind, **values):
    return screen.send("forms.fill", form=screen.frame.ask(kind).id, values=values)


@pytest.mark.parametrize("rulings", [{}, {"open_hands": True, "joker_narrates": "declared"}])
def test_every_step_draws_for_every_seat_and_keeps_text_and_secrets(rulings):
    players = ["<i>Dealer", "<i>Ann", "<i>Bo"]
    rulings = rulings | {"harm": [{"harm": 5}] * 10}  # for a short game
    table = inglenook.new(
        "dust-devils", players, "board", options={"characters": "own"}, rulings=rulings
    )
    bot = inglenook.bot("dust-devils", seed=len(rulings))
    board = BOARD()
    board.unfolded |= {"conflict", "ledger", *(f"{s}-{k}" for s in table.seats for k in FOLDED)}
    while True:
        for seat in (None, *table.seats):
            frame = table.frame(seat)
            coach = board.coach_for(frame) if table.move_count % 5 == 0 else None
            now = join(
                board.draw_picture(frame),
                board.draw_ending(frame) if frame.over else board.draw_step(frame),
            )
            html = join(
                now, board.draw_details(frame), coach and coach(), board.draw_sheets(frame, bool)
            )
            assert "<q>" not in html and "<i>Ann" not in html
            assert all(ask.id in now for ask in frame.asks)
            seen = [hand.cards for hand in frame.view.hands]
            seen += [part.shown for part in frame.view.conflict.parts]
            assert cards_in(html) <= {card[:2] for cards in seen for card in cards}
        if table.over:
            break
        frame = table.frame(table.waiting[0])
        kind, fields = bot.move(frame)
        typed = [f.name for f in frame.ask(kind).fields if isinstance(f, Text)]
        table.answer(frame.seat, kind, fields | dict.fromkeys(typed, f"<q>{table.move_count}"))
    assert "<q>" not in table.story() + table.draw() + table.state.cast[0]._repr_html_()


def test_the_picker_names_the_hand_and_offers_the_strongest_and_the_best_for_narration():
    screen = holding("9s 7s 5s 4s 2s 9h 7d Ac").click("Keep these cards")
    assert "A flush, nine highIf it wins: 3 Harm to Hand Your card for narration: 9♠" in screen.text
    screen.click("Best to narrate")
    assert "If it wins: 2 Harm to Hand Eye Heart Your card for narration: A♣" in screen.text
    assert "Five highIf it wins" in fill(screen, "call", cards=["5s", "2s"]).text
    screen.click("Play these cards")
    assert screen.device.table.state.held("c1").chosen == ("5s", "2s")


def test_a_sixth_card_is_refused_in_the_games_words():
    screen = holding("9s 7s 5s 4s 2s 9h 7d Ac").click("Keep these cards")
    assert "Put 1 back" in fill(screen, "call", cards=["9s", "7s", "5s", "4s", "2s", "Ac"]).text
    assert "A hand is one to five cards." in screen.click("Play these cards").text


def test_a_joker_can_be_declared():
    screen = holding("X1 Kh").click("Keep these cards")
    text = fill(screen, "call", cards=["X1", "Kh"], X1="Kc").text
    assert "as a king" in text
    assert "A pair of kingsIf it wins: 1 Harm to Guts Heart" in text


def test_the_suggested_swap_chases_the_flush():
    screen = holding("Ks 9s 7s 2s Qh 8d 4c 3h", role="past").click("Suggest cards to swap", "Draw")
    assert sorted(screen.device.table.state.discards) == ["3h", "4c", "8d"]


def test_the_coach_knows_only_the_viewers_cards():
    texts = []
    for theirs in "As Ad Ah Ac", "2d 4h":
        table = table_of(["Ks", "Kh", "9c", "8d", "5s", "3s", "2c", *theirs.split()])
        deal(table, DUEL)
        texts.append(Clicker.at(table).click("I am Ann", "Coach").text)
    assert texts[0] == texts[1]
    assert re.search(r"Strongestabout \d+%51%", texts[0])  # no ace among 7 of 47 cards


def test_the_stakes_form_counts_the_cards_and_warns_of_the_end():
    table = table_of(chips=1)
    put(table, "c1", hand=0)
    oppose(table, DUEL)
    screen = Clicker.at(table).click("Coach")
    assert "This is The End" in screen.text
    text = fill(screen, "stake", delay=1, devil="against").text.replace("\u00a0", " ")
    assert "2 cardsHand 0 + Eye 3 − Devil 2 + Delaying The End 1Deal me in" in text
    assert "Bo721%" in text
    assert "3 cards" in fill(screen, "stake", delay=None, devil="none").text


def test_the_narrator_is_told_what_is_fixed_and_what_is_open():
    chain = {"c1": "c2", "c2": "c1 c3", "c3": "c2"}
    text = Clicker.at(showdown("Ks Kh Qd", "Kc Kd Js", "As", against=chain)).text
    free, fixed = text[text.index("You decide") :].split("You must include")
    assert "Ann succeeds" in fixed
    assert "Bo takes 1 Harm from Ann to Hand Eye Heart  (the kicker Q♦ decided it)" in fixed
    assert "Bo deals 1 Harm to Cy" in free


def test_quick_start_seats_one_person_in_a_conflict():
    table = inglenook.new(
        "dust-devils", seed="1", **BOARD.quick_start(inglenook.GAMES["dust-devils"])
    )
    assert "What does Josie Calloway want?" in Clicker.at(table).text


def test_the_coach_follows_the_open_tab():
    table = table_of()
    put(table, "c1", hand=0, eye=0)
    oppose(table, DUEL)
    screen = Clicker.at(table).click("Coach")
    assert "With no cards you lose" in screen.text
    assert "Bo721%" in screen.click("Bo").text


def test_with_open_hands_the_table_shows_whichever_hand_is_not_in_the_picker():
    table = table_of(open_hands=True)
    deal(table, DUEL)
    screen = Clicker.at(table)
    assert re.findall("(Ann|Bo) holds", screen.text) == ["Bo"]
    assert re.findall("(Ann|Bo) holds", screen.click("Bo").text) == ["Ann"]


def test_the_picker_says_why_there_is_no_folding():
    table = table_of(chips=1)
    deal(table, DUEL, c1={"stake": 1})
    assert "no folding without 1 free chip" in Clicker.at(table).click("I am Ann").text
    assert "no folding" not in Clicker.at(table).click("I am Bo").text


@pytest.mark.parametrize(
    ("theirs", "told"), [("2c", "cannot stop the winner's goal"), ("Kd", "decides each mixed")]
)
def test_a_bidder_is_told_what_the_narration_is_worth(theirs, told):
    text = Clicker.at(showdown("Ks", theirs, chips=1)).text
    assert told in text
    assert ("Standoff" in text) == (theirs == "Kd")


def test_the_game_can_be_called_between_conflicts():
    table = run_to(showdown("Ks", "2c"), "after")
    text = Clicker.at(table).click("Finish the story", "End the game here").text
    assert "The dust settles after 1 conflict in 1 session." in text


def test_a_lopsided_conflict_is_seated_on_both_sides_of_the_table():
    table = inglenook.new("dust-devils", list("DABCEFG"))
    table.play("p1", "conflict")
    sides = Clicker.at(table).html.split('class="side"')[1:]
    assert [side.count("data-character") for side in sides] == [4, 3]


def test_several_bidders_at_one_device_are_asked_one_at_a_time():
    text = Clicker.at(showdown("As", "Kd", "2c", chips=2)).text
    assert (text.count("Ann will narrate"), text.count("Chips (2 free)")) == (1, 1)


def test_real_cards_are_dealt_drawn_and_entered_with_no_hand_over():
    table = table_of(cards="real")
    deal(table, DUEL, c1={"role": "past"})
    screen = Clicker.at(table)
    assert "7 cards to Ann" in screen.text
    screen.click("The cards are dealt", "Cards to swap: more", "Draw 1 card")
    assert "A pair of aces" in screen.click("Ace", "Spades", "Joker").text
    screen.click("Show fewer", "Ace", "Spades")
    assert "The ace of spades is in the hand that Ann showed." in screen.text
    screen.click("Hearts", "Show fewer")
    assert "Ann wins with a pair of aces. Ann narrates, for the highest card, A♠." in screen.text


def test_the_table_says_who_holds_each_seat():
    table = inglenook.new("dust-devils", bots={"p3": "easy"})
    table.play("p2", "sit_out")
    text = Clicker.at(table).text
    assert "Josie Calloway Ada, sitting out" in text
    assert "Amos Teague Boone, computer" in text
