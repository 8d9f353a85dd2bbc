"""One conflict, which shows that the best hand wins but the high card narrates."""

from inglenook.games.dust_devils import View
from inglenook.games.dust_devils.translatable import _
from inglenook_apps.device.guide import Card, Guide, Tip

GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            _("A western"),
            _(
                "Each of us plays someone with a Devil: a dark side that will not let go. One of "
                "us is the Dealer, who sets the scenes and plays everyone else."
            ),
        ),
        Card(
            _("Face your Devil"),
            _(
                "Nobody wins the game. Conflicts wear your character down until they meet their "
                "End, and we find out whether they beat their Devil or it beat them."
            ),
        ),
        Card(
            _("A conflict"),
            _(
                "We talk until characters want different things, then settle it with a hand of "
                "poker. You need not know poker: the table finds your best hand. Let's play one."
            ),
        ),
    ),
    tips=(
        Tip(
            ("conflict",),
            lambda view: view.phase == "scene",
            _(
                "The [[Dealer]] sets the scene: where are we, and what is the trouble? One is "
                "filled in already. Describe it aloud, and start the conflict."
            ),
            answer={},
        ),
        Tip(
            ("goal", "scores"),
            lambda view: view.phase in ("goals", "scores"),
            _(
                "Everyone says what their character wants. Then the [[Dealer]] names two "
                "[[Scores|Score]] for each, which add up to the cards dealt. What is filled in "
                "will do."
            ),
            answer={},
        ),
        Tip(
            ("stake",),
            lambda view: view.phase == "stakes",
            _(
                "Your [[Devil]] tempts you. Give in, and you get more cards. Resist, and you get "
                "fewer, but earn a [[chip]]. This time resist, and say how."
            ),
            field="devil",
            answer={"devil": "against"},
        ),
        Tip(
            ("draw",),
            lambda view: view.phase == "cards",
            _(
                "The cards are dealt. A [[role]] that fits lets you swap some, and a [[chip]] buys "
                "one more. This time, keep what you have."
            ),
            answer={},
        ),
        Tip(
            ("call",),
            lambda view: view.phase == "cards",
            _(
                "Your best hand is picked for you. Show it, even if it is poor: the best hand "
                "wins, but the highest single card tells the story."
            ),
            answer={},
        ),
        Tip(
            ("pass",),
            lambda view: view.phase == "auction",
            _(
                "The highest card has earned the right to narrate. Anyone may bid [[chips|chip]] "
                "to take that away. This time, pass."
            ),
            answer={},
        ),
        Tip(
            ("verdict",),
            lambda view: view.phase == "verdict",
            _(
                "Winning is not telling: a lone ace loses to a pair, yet narrates. The "
                "[[Narrator]] says aloud how it all happens. An outright winner must get their "
                "goal, and the rest is the Narrator's choice."
            ),
            answer={},
        ),
        Tip(
            ("harm", "rest", "retire"),
            lambda view: view.phase in ("harm", "end", "rest"),
            _(
                "Losing brings [[Harm]], which comes off the [[Scores|Score]] of the winning "
                "suits. [[Chips|chip]] can buy points back. For now, take the Harm and ride on."
            ),
            answer={},
        ),
    ),
    done=lambda view: view.conflicts + (view.phase in ("after", "scene", "devils")) > 1,
    closing=_(
        "That was a conflict. Lower Scores mean fewer cards next time, and using a Score at zero "
        "brings that character's End. The Dealer sets the next scene."
    ),
    alone=1,
)
