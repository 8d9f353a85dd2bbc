import pytest

from inglenook import IllegalMove
from inglenook.games.dulse.content import VERBS, band_of
from inglenook.games.dulse.state import ARROWS, own_arrows
from support.dulse_example import act_out, begun, give_all, keep_all, picked, play_events, tokens


def rewriting():
    return give_all(act_out(begun(), "wedding"))


def wheel(table):
    return table.frame().view.wheel


def test_the_examples_nine_picks_make_its_wheel():
    assert {wheel(picked()).sentence(arrow) for arrow in ARROWS} == {
        "Arras envies Baston",
        "Arras fears Calla",
        "Baston frustrates Arras",
        "Baston loathes Calla",
        "Calla deceives Arras",
        "Calla desires Baston",
        "Dulse and Arras loathe each other",
        "Dulse and Baston adore each other",
        "Dulse and Calla support each other",
    }


def test_picks_go_round_from_dulse():
    assert "".join(picked(n).waiting[0][0] for n in range(9)) == "dabcdabcd"
    assert {len(picked(n).waiting) for n in range(9)} == {1}


@pytest.mark.parametrize(
    ("seat", "arrow", "verb", "why"),
    [
        ("arras", "dulse-baston", "fear", "has its verb already"),
        ("arras", "arras-calla", "adore", "Only from pick 9"),
        ("calla", "arras-calla", "fear", "not Calla's move"),
    ],
)
def test_a_wrong_pick_is_refused(seat, arrow, verb, why):
    with pytest.raises(IllegalMove, match=why):
        picked(1).play(seat, "pick", arrow=arrow, verb=verb)


def test_only_the_ninth_pick_can_make_opposite_arrows_match():
    table = picked(0)
    table.play("dulse", "pick", arrow="baston-calla", verb="frustrate")
    for arrow in (a for a in ARROWS if a not in ("baston-calla", "calla-baston")):
        with pytest.raises(IllegalMove, match="pick 9"):
            table.play(table.waiting[0], "pick", arrow="calla-baston", verb="frustrate")
        table.play(table.waiting[0], "pick", arrow=arrow, verb=wheel(table).unused[0])
    table.play("dulse", "pick", arrow="calla-baston", verb="frustrate")
    assert "Baston frustrates Calla. Calla frustrates Baston." in table.story(stock=False)


def test_dulse_frames_first_and_last_and_the_others_once_each_in_any_order():
    table = begun()
    for waiting, framer, event in [
        (("dulse",), "dulse", "killing"),
        (("arras", "baston", "calla"), "calla", "secret"),
        (("arras", "baston"), "arras", "wedding"),
        (("baston",), "baston", "birth"),
    ]:
        assert table.waiting == waiting
        table.play(framer, "frame", event=event)
        table.play("calla", "call")
        keep_all(give_all(table))
    assert table.waiting == ("dulse",)
    with pytest.raises(IllegalMove, match="Each event happens once"):
        table.play("dulse", "frame", event="birth")
    table.play("dulse", "frame")
    assert table.frame().view.scenes[-1].event == "betrayal"


def test_the_table_may_hand_an_event_to_anyone_who_has_not_framed():
    table = play_events(begun(), "wedding")
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("arras", "frame", event="birth", framer="dulse")
    table.play("arras", "frame", event="birth", framer="calla")
    table.play("arras", "call")
    assert keep_all(give_all(table)).waiting == ("arras", "baston")


@pytest.mark.parametrize(
    ("event", "held"),
    [
        ("wedding", [2, 2, 2, 2]),
        ("betrayal", [0, 0, 4, 4]),
        ("birth", [4, 4, 0, 0]),
        ("secret", [0, 4, 0, 4]),
        ("killing", [4, 0, 4, 0]),
    ],
)
def test_tokens_go_to_the_featured(event, held):
    assert [sum(pair) for pair in tokens(play_events(begun(), event))] == held


def test_the_examples_birth():
    table = act_out(play_events(begun(), "wedding"), "birth", answer="Arras")
    assert tokens(table) == [(1, 1)] * 4
    for seat in ("baston", "arras", "dulse"):
        table.play(seat, "give", first_to="baston")
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("calla", "give", first_to="calla")
    table.play("calla", "give", first_to="arras")
    assert tokens(table) == [(2, 4), (4, 2), (1, 1), (1, 1)]
    assert "Arras gains 1 love and 3 honor. Baston gains 3" in table.frame().log[-2].text
    assert "Arras is drawn to honor. Baston is drawn to love." in table.story(stock=False)


def test_the_wedding_passes_by_seat_whatever_the_names():
    names = [{"name": name} for name in ("Zed", "Yan", "Abe", "Max")]
    table = act_out(begun(options={"own_cast": names}), "wedding")
    table.play("dulse", "give", first_to="arras")
    assert tokens(table) == [(1, 0), (0, 0), (0, 0), (0, 1)]
    table.play("baston", "give", first_to="baston")
    assert tokens(table) == [(1, 0), (1, 0), (0, 1), (0, 1)]


def test_the_examples_refused_rewrite_leaves_dulse_free_to_try_again():
    table = rewriting()
    table.play("dulse", "propose", arrow="dulse-calla", verb="frustrate")
    assert table.waiting == ("arras", "baston", "calla")
    table.play("calla", "reply", accept=False)
    assert wheel(table)["dulse-calla"] == "support"
    assert table.frame("dulse").ask("propose")


def test_accepting_uses_dulses_rewrite_and_not_the_partners():
    table = rewriting()
    table.play("dulse", "propose", arrow="dulse-calla", verb="frustrate")
    table.play("calla", "reply", accept=True)
    assert wheel(table)["dulse-calla"] == "frustrate"
    assert table.waiting == ("arras", "baston", "calla")


def test_a_partner_who_has_finished_still_has_the_last_word():
    table = rewriting()
    for seat in ("arras", "baston"):
        table.play(seat, "keep")
    table.play("calla", "rewrite", arrow="dulse-calla", verb="fear")
    assert wheel(table)["dulse-calla"] == "fear"
    table.play("dulse", "propose", arrow="dulse-calla", verb="adore")
    assert table.waiting == ("calla",)
    table.play("calla", "reply", accept=True)
    assert table.frame().view.phase == "frame"


def test_a_rewrite_takes_any_other_verb_on_ones_own_arrows_once():
    table = rewriting()
    assert own_arrows("arras") == ("dulse-arras", "arras-baston", "arras-calla")
    with pytest.raises(IllegalMove, match="not on offer"):
        table.play("arras", "rewrite", arrow="baston-arras", verb="fear")
    with pytest.raises(IllegalMove, match="Arras envies Baston already"):
        table.play("arras", "rewrite", arrow="arras-baston", verb="envy")
    with pytest.raises(IllegalMove, match="cannot 'rewrite'"):
        table.play("dulse", "rewrite", arrow="dulse-arras", verb="fear")
    for verb in set(VERBS) - {"envy"}:
        trial = table.fork()
        trial.play("arras", "rewrite", arrow="arras-baston", verb=verb)
        assert wheel(trial)["arras-baston"] == verb
        assert "arras" not in trial.waiting
        assert ("both ways" in trial.frame().log[-1].text) == (verb == "frustrate")


def test_the_wheel_is_remembered_as_each_event_opened_and_rewritten_after_the_fifth():
    table = rewriting()
    table.play("arras", "rewrite", arrow="arras-calla", verb="adore")
    play_events(keep_all(table), "birth", "betrayal", "secret")
    give_all(act_out(table, "killing"))
    table.play("arras", "rewrite", arrow="arras-calla", verb="loathe")
    view = keep_all(table).frame().view
    assert [each["arras-calla"] for each in view.history] == ["fear"] + ["adore"] * 4
    assert (view.phase, view.wheel["arras-calla"]) == ("epilogue", "loathe")


def test_bands():
    assert [band_of(n) for n in range(11)] == [
        *("0", "1-2", "1-2", "3-4", "3-4", "5", "6-7", "6-7", "8-9", "8-9", "10")
    ]


def test_epilogues_follow_the_tokens_unless_rewritten():
    table = play_events(begun())
    view = table.frame().view
    assert tokens(table) == [(9, 1), (5, 5), (5, 5), (1, 9)]
    titles = [view.outcome(seat).title for seat in table.seats]
    assert titles == ["Devoted to love", "Torn in two", "Torn in two", "Devoted to honor"]
    table.play("baston", "epilogue", text="I sail away.")
    for seat in table.waiting:
        table.play(seat, "epilogue")
    assert table.over
    assert "> I sail away." in table.story()
    assert "Calla goes through life torn between love and honor." in table.story(stock=False)


def test_the_dead_still_frame_give_receive_and_have_an_epilogue():
    table = keep_all(give_all(act_out(begun(), "killing", gone=["calla"])))
    play_events(table, "wedding", "birth", "betrayal", "secret")
    view = table.frame().view
    assert (view.person("calla").gone, view.person("calla").held) == (True, 10)
    assert "calla" in [scene.framer for scene in view.scenes]
    assert table.frame("calla").ask("epilogue").prompt == "What does Calla leave behind?"


def test_sealed_gifts_come_out_together():
    table = act_out(begun(rulings={"sealed_tokens": True}), "birth")
    assert table.frame("arras").ask("give").secret
    table.play("arras", "give", first_to="baston")
    assert (table.frame("calla").view.gifts, table.frame().view.given) == ((), ("arras",))
    assert table.frame("calla").view.known_tokens("baston") == (0, 0)
    assert table.frame("arras").view.known_tokens("baston") == (1, 0)
    assert not table.reveals()
    assert tokens(give_all(table))[:2] == [(3, 1), (1, 3)]
    assert table.reveals()


def test_pocketed_totals_show_only_to_their_owner_until_the_epilogues():
    table = play_events(begun(rulings={"pocketed_tokens": True}), "birth")
    assert tokens(table, "arras") == [(4, 0), None, None, None]
    assert tokens(table) == [None] * 4
    assert len(table.frame().view.gifts) == 4
    assert None not in tokens(play_events(table, "wedding", "betrayal", "secret", "killing"))


def test_correcting_an_arrow_is_logged_and_overrules_a_proposal_for_it():
    table = rewriting()
    table.play("dulse", "propose", arrow="dulse-calla", verb="fear")
    table.play("baston", "correct_arrow", arrow="dulse-calla", verb="fear")
    assert (wheel(table)["dulse-calla"], table.frame().view.proposal) == ("fear", None)
    assert table.frame().log[-1].style == "table"


def test_correcting_tokens_keeps_ten_each_and_moves_the_epilogue():
    table = play_events(begun())
    table.play("calla", "correct_tokens", first_to="dulse", second_to="baston")
    table.play("calla", "correct_tokens", first_to="arras", second_to="baston")
    assert tokens(table) == [(10, 0), (3, 7), (5, 5), (2, 8)]
    table.play("baston", "epilogue")
    assert "Baston goes through life leaning to honor." in table.story(stock=False)
    for one, other, why in [
        ("arras", "calla", "Arras has no honor"),
        ("calla", "calla", "two different"),
        ("calla", "baston", "epilogue is told"),
    ]:
        with pytest.raises(IllegalMove, match=why):
            table.play("calla", "correct_tokens", first_to=one, second_to=other)


def test_correcting_another_arrow_leaves_a_proposal_standing():
    table = rewriting()
    table.play("dulse", "propose", arrow="dulse-calla", verb="fear")
    table.play("baston", "correct_arrow", arrow="dulse-arras", verb="fear")
    assert table.frame("calla").ask("reply")


def test_a_house_rule_allows_a_second_rewrite():
    table = give_all(act_out(begun(rulings={"rewrites_each": 2}), "birth"))
    for verb, again in ("adore", True), ("envy", False):
        table.play("arras", "rewrite", arrow="arras-calla", verb=verb)
        assert ("arras" in table.waiting) == again


def test_pocketed_tokens_cannot_be_swapped_before_the_epilogues():
    table = play_events(begun(rulings={"pocketed_tokens": True}), "birth")
    assert "correct_tokens" not in [ask.kind for ask in table.frame("arras").asides]


def test_a_simulations_row_counts_happy_ends_and_changed_arrows():
    table = rewriting()
    table.play("arras", "rewrite", arrow="arras-calla", verb="adore")
    play_events(keep_all(table), "birth", "betrayal", "secret", "killing")
    row = table.game.outcome(table.frame().view)
    assert [row[f"{seat}_score"] for seat in table.seats] == [1, 0, 0, 1]
    assert (row["happy"], row["arrows_changed"]) == (2, 1)
