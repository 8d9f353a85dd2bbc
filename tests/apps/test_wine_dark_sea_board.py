import re

import pytest

import inglenook
from inglenook.markup import join
from inglenook_apps.boards.wine_dark_sea import chart
from inglenook_apps.boards.wine_dark_sea.board import BOARD
from support.screens import Clicker
from support.voyaging import bank, contest, fate, landed, put, reckon, seen

MARKUP = {
    "crew": "own",
    "islands": [dict.fromkeys(("name", "sight", "native", "profession"), "<u>")],
    "epithets": [dict.fromkeys(("epithet", "first", "second", "third", "flaw"), "<u>")],
    "motivations": [{"motivation": "<u>"}],
    "names": [{"name": "<u>", "profession": "<u>"}],
}


@pytest.mark.parametrize(
    ("players", "rulings"),
    [
        (["<u>1", "<u>2"], {"syllables": True}),
        (["<u>1", "<u>2", "<u>3"], {"dice": "own", "spending": "open", "chart": False}),
    ],
)
def test_every_step_draws_for_every_seat_and_offers_a_move(players, rulings):
    table = inglenook.selfplay(
        "wine-dark-sea", "board", players=players, options=MARKUP, rulings=rulings, level="easy"
    )
    board = BOARD()
    board.unfolded.update({"crew", "log", "notes", "island", "fate", "words"})
    for at in range(table.move_count + 1):
        for seat in (None, *table.seats):
            frame = table.frame(seat, at)
            coach = board.coach_for(frame)
            moves = join(board.draw_ending(frame) if frame.over else board.draw_step(frame))
            assert "<u>" not in join(
                board.draw_picture(frame),
                board.draw_result(frame),
                moves,
                board.draw_details(frame),
                coach and coach(),
            )
            assert bool(frame.asks) == ("forms.play" in moves)
    assert "<u>" not in join(board.draw_sheets(frame, bool), board.chart_for(frame).table())


def test_quick_start_is_one_click_from_an_island_and_the_computer_plays_odysseus():
    screen = Clicker.at(landed()).send("device.leave").click("Quick start", "Set sail")
    screen.click("Call for a roll", "Put it to the dice")
    assert seen(screen.device.table).conflict.degree is not None


def test_a_spend_is_previewed_with_its_odds_and_its_meaning():
    table = landed(dice="house")
    put(table, 1, 2)
    table.play("p1", "conflict", stakes="death")
    screen = Clicker.at(table).click("Coach")
    assert "66% Attempt fails" in screen.text
    assert "saving him costs 1.31 points" in screen.text
    screen.click("Spend Fate", "Spend time: more")
    assert "36% Attempt fails" in screen.text
    assert "time 1 → 0, distance 2" in screen.text
    assert "must sail 2 islands and wait" in screen.text
    assert fate(table) == (1, 2)


@pytest.mark.parametrize("typed", ["", 99, -1, 1.5])
def test_a_number_out_of_bounds_is_drawn_and_then_refused(typed):
    table = landed(dice="house")
    table.play("p1", "conflict", stakes="death")
    ask, moves = table.frame("p2").ask("roll"), table.move_count
    screen = Clicker.at(table).send("forms.set", form=ask.id, path="mortality_time", value=typed)
    screen.click("Roll 3 dice")
    assert table.move_count == moves


def test_the_next_player_sees_nothing_of_sealed_orders():
    pages = []
    for spends in (False, True):
        table = landed()
        table.play("p1", "award")
        screen = Clicker.at(table).click("I am Bo")
        if spends:
            screen.send("board.aim", ask=table.frame("p2").ask("spend").id, who="m1")
            screen.click("Time: less")
        pages.append(screen.click("Seal my orders", "I am Cy").html)
    assert pages[0] == pages[1]


def test_orders_that_cost_too_much_say_so_before_they_are_sealed():
    table = landed()
    bank(table, "p2", 1)
    table.play("p1", "award")
    screen = Clicker.at(table).click("I am Bo", "Time: less", "Time: less", "Distance: more")
    assert "That takes 3 Mortality, and you have 2 Mortality." in screen.text


def test_a_forced_voyage_already_made_is_not_promised_again():
    table = landed()
    put(table, 0, 2)
    reckon(table)
    table.play("p2", "sail")
    table.play("p2", "award")
    assert "If this stands: The ship cannot leave" in Clicker.at(table).click("I am Cy").text


def test_another_epithet_comes_with_its_own_traits():
    table = inglenook.new("wine-dark-sea", seed="board", options={"crew": "own"})
    dealt = table.frame("p1").ask("give").field("epithet").default
    Clicker.at(table).click("Suggest: Epithet", "Give them")
    trait = seen(table).odysseus.traits[0]
    prompts = {row["epithet"]: row["first"] for row in table.setup.options["epithets"]}
    assert trait.epithet != dealt
    assert trait.words == prompts[trait.epithet]


def test_the_keeper_picks_up_a_shared_device_to_read_their_notes():
    table = landed()
    table.play("p1", "notes", notes="The host is a wolf")
    screen = Clicker.at(table).click("The keeper's notes")
    assert "a wolf" not in screen.html
    assert "a wolf" in screen.click("Show them to Ann").html
    assert "a wolf" not in screen.click("Hide and pass on").html


def test_the_chart_holds_everyone_with_whole_trails_and_shaded_axes():
    table = landed()
    for n in range(20):
        put(table, 5 + n % 2, 4)
    contest(table, "kills", who="m1", stakes="combat", role="resisting")
    table.play("p1", "tell")
    figures = chart.make()
    chart.update(figures, table.frame())
    mortality = figures.children[0]
    assert mortality.select_one({"name": "trails"}).data["xs"] == [[4, *[5, 6] * 10], [2], [2], [2]]
    assert mortality.select_one({"name": "marks"}).data["when"][-3] == "Is killed"
    boxes = [each for each in mortality.center if type(each).__name__ == "BoxAnnotation"]
    assert (boxes[0].right, boxes[1].top) == (0.5, 0.5)


@pytest.mark.parametrize("players", [2, 6])
def test_one_person_among_bots_finishes_with_the_plainest_buttons(players):
    bots = {f"p{n}": "easy" for n in range(2, players + 1)}
    table = inglenook.new("wine-dark-sea", list("ABCDEF"[:players]), "alone", bots=bots)
    screen = Clicker.at(table)
    plainest = {"conflict": "End the island", "save": "Give up", "roll": "Roll"}
    while not table.over:
        ask, moves = table.frame("p1").asks[0], table.move_count
        screen.click(plainest.get(ask.kind, ask.label))
        assert moves < table.move_count < 1000
    assert "Read the story" in screen.text


def with_a_computer_keeper():
    """The second island, which Ben keeps. Ada has just been called to roll."""
    table = inglenook.new("wine-dark-sea", ["Ada", "Ben"], "a1", bots={"p2": "easy"})
    return table, Clicker.at(table).click("Set sail", "End the island")


def test_a_computer_keeper_does_not_sweep_away_the_opened_orders():
    table, screen = with_a_computer_keeper()
    [orders] = (line.text for line in table.frame().log if line.tag == "orders")
    assert f"As the last island ended: {orders}" in screen.text


def test_a_computer_keeper_does_not_sweep_away_a_persons_dice():
    table, screen = with_a_computer_keeper()
    phases = []
    while seen(table).phase == "roll":
        rolled = table.move_count + 1
        above, _, moves = screen.click("Roll").html.partition('aria-label="Moves"')
        faces = [n for side in table.frame(None, rolled).view.conflict.sides for n in side.faces]
        assert re.findall(r'class="die[^>]*>(\d)', above) == [str(n) for n in faces]
        phases.append(seen(table).phase)
        assert phases[-1] == "spend" or seen(table).conflict.what in moves
    assert set(phases) == {"roll", "spend"}


def test_the_keeper_and_the_coach_count_the_sea():
    screen = Clicker.at(landed(dice="house", rising_sea=True))
    screen.click("Call for a roll", "Words, other risks", "Coach")
    assert "2 dice fewer. In all it rolls 1 die." in screen.text
    assert "3 dice against 1" in screen.text
    assert "In all it rolls 2 dice." in screen.click("The island's extra dice: more").text


def test_the_ending_leaves_out_what_never_happened():
    table = landed()
    for who in ("m1", "m2", "m3"):
        table.play("p1", "condition", who=who, now="gone")
    put(table, 1, 0)
    reckon(table)
    table.play("p2", "linger")
    reckon(table, p1={"odysseus_mortality_time": -1})
    screen = Clicker.at(table).click("End the voyage")
    assert "It comes after 1 island." in screen.text
    assert "None of his Mariners is left" in screen.text


def test_editing_the_keepers_notes_replaces_them_and_does_not_double_them():
    table = landed()
    table.play("p1", "notes", notes="The host is a wolf")
    screen = Clicker.at(table).click("The keeper's notes").click("Show them to Ann")
    screen.click("Edit these").click("Keep these notes")
    assert (table.moves[-1].fields["replace"], table.state.notes) == (True, "The host is a wolf")


def test_real_dice_are_tapped_in_and_a_slip_is_taken_back():
    table = landed(dice="real", base_dice=2)
    table.play("p1", "conflict")
    screen = Clicker.at(table).click("Take 2 dice", "6", "1", "Count the hits")
    assert "The island rolls 2 dice. Enter one face" in screen.text
    screen.click("Take back a 1", "5")
    ask = table.frame("p1").ask("faces")
    for _ in range(2):
        screen.send("forms.step", form=ask.id, path="resisting/2", by=1, low=0, high=2)
    screen.click("Count the hits")
    assert [side.faces for side in seen(table).conflict.sides] == [(6, 5), (2, 2)]
    assert "Odysseus wins through.Odysseus: 2 hits" in screen.text


def test_the_table_shows_who_holds_each_seat():
    table = inglenook.new("wine-dark-sea", ["Ann", "Bo", "Cy"], bots={"p2": "easy"})
    table.play("p1", "sit_out", player="p3")
    table.rename("p1", "Dee")
    assert "Dee (keeper)Bo (Odysseus, computer)Cy (sitting out)" in Clicker.at(table).text


def test_the_last_screen_has_the_ending_that_was_typed():
    table = landed()
    put(table, 0, 0)
    reckon(table)
    table.play("p2", "tell", text="It came gently.")
    assert "left to tell of it.It came gently." in Clicker.at(table).text
