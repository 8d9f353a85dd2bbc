"""Words plain enough for whatever the players say that the dance is."""

from inglenook.games.dance.content.voice import Skin, Voice

_PLAIN = Voice(
    lines={
        "title": "A dance",
        "opening": "{a} and {b} face each other. Each means to outlast the other.",
        "flagging": "{a} is close to giving way.",
        "exhausted": "{a} gives way, and {b} prevails.",
        "both": "They give way together, and neither prevails.",
        "flight": "{a} breaks away for good.",
        "parted": "They both break away.",
        "ask_frict": "What does that clash look like in your story?",
        "ask_turn": "What do those actions look like in your story?",
        "ask_ending": "What does this ending mean for each of you?",
    },
    deeds={
        "step": ("{a} moves in.", "{a} closes the gap.", "{a} gains a little ground."),
        "clash": (
            "{a} moves in, and they collide.",
            "{a} meets {b} head on.",
            "{a} forces the issue.",
        ),
        "push": ("{a} keeps up the pressure.", "{a} will not let up.", "{a} leans harder on {b}."),
        "slipped": ("{a} comes on strongly.", "{a} rushes at it.", "{a} tries to corner {b}."),
        "away": ("{a} pulls back.", "{a} gives ground.", "{a} keeps some distance."),
        "hit": (
            "{a} gets through to {b}.",
            "{a} finds {b_s} weak spot.",
            "{a} scores against {b}.",
        ),
        "miss": (
            "{a} tries for {b}, and falls short.",
            "{a} tries from too far off.",
            "{a_s} attempt comes to nothing.",
        ),
        "parried": ("{a} tries for {b}.", "{a} sees an opening.", "{a} makes an attempt."),
        "dodge": ("{a} slips away.", "{a} sees it coming.", "{a} is ready for it."),
        "flinch": (
            "{a} guards against nothing.",
            "{a} braces for no reason.",
            "{a} expects the worst, wrongly.",
        ),
        "rest": ("{a} recovers.", "{a} takes stock.", "{a} finds a moment's calm."),
        "gasp": (
            "{a} is given no time to recover.",
            "{a} is caught off guard.",
            "{a} has a rest cut short.",
        ),
        "tease": ("{a} needles {b}.", "{a} gets under {b_s} skin.", "{a} makes fun of {b}."),
        "sting": (
            "{a} mocks {b} for holding back.",
            "{a} makes {b} pay for such caution.",
            "{a} dares {b} to stop hiding.",
        ),
        "flat": (
            "{a} needles {b}, to no effect.",
            "{a} cannot get a rise out of {b}.",
            "{a_s} taunt is lost on {b}.",
        ),
        "both_advance": (
            "{a} and {b} both press in.",
            "{a} and {b} make for each other.",
            "{a} and {b} both force the pace.",
        ),
        "both_retreat": (
            "{a} and {b} both pull back.",
            "{a} and {b} draw apart.",
            "{a} and {b} both think better of it.",
        ),
        "both_touch": (
            "{a} and {b} both take their chance.",
            "{a} and {b} strike out at once.",
            "{a} and {b} each try for the other.",
        ),
        "both_evade": (
            "{a} and {b} both guard against nothing.",
            "{a} and {b} both expect a blow.",
            "{a} and {b} are both too wary.",
        ),
        "both_breathe": (
            "{a} and {b} both pause.",
            "{a} and {b} size each other up.",
            "{a} and {b} let a moment pass.",
        ),
        "both_jest": (
            "{a} and {b} needle each other.",
            "{a} and {b} trade taunts.",
            "{a} and {b} each try to rattle the other.",
        ),
    },
    scenery=(
        "A moment later",
        "Before long",
        "With neither giving in",
        "As it wears on",
        "All at once",
        "After a pause",
        "With more at stake now",
        "Without warning",
        "As patience thins",
        "Soon afterwards",
        "With no end in sight",
    ),
)

_PLAIN_TOGETHER = Voice(
    lines={
        "title": "A dance",
        "opening": "{a} and {b} turn to each other. They mean to see it through together.",
        "flagging": "{a} has little left to give.",
        "exhausted": "{a} has given everything, while {b} has more to give.",
        "both": "They have both given everything, and the work is done.",
        "flight": "{a} drifts out of reach.",
        "parted": "They drift apart.",
        "ask_frict": "What does that meeting look like in your story?",
        "ask_turn": "What do those actions look like in your story?",
        "ask_ending": "What does this ending mean for each of you?",
    },
    deeds={
        "step": ("{a} draws nearer.", "{a} closes the gap.", "{a} takes a step toward {b}."),
        "clash": (
            "{a} draws near, and they meet.",
            "{a} joins {b}, and both feel it.",
            "{a} comes all the way.",
        ),
        "push": ("{a} urges {b} on.", "{a} asks more of {b}.", "{a} keeps them both at it."),
        "slipped": ("{a} comes forward eagerly.", "{a} hurries in.", "{a} tries to join {b}."),
        "away": ("{a} makes room.", "{a} eases off.", "{a} lets {b} lead."),
        "hit": ("{a} reaches {b}.", "{a} gives {b} just what was needed.", "{a} moves {b}."),
        "miss": (
            "{a} reaches out, not quite far enough.",
            "{a} offers help from too far off.",
            "{a_s} signal goes astray.",
        ),
        "parried": ("{a} reaches out.", "{a} makes an offer.", "{a} holds out a hand."),
        "dodge": ("{a} turns lightly aside.", "{a} saves it for later.", "{a} lets it go by."),
        "flinch": (
            "{a} misreads the moment.",
            "{a} hesitates for no reason.",
            "{a} waits for a cue that never comes.",
        ),
        "rest": ("{a} gathers strength.", "{a} takes stock.", "{a} finds a moment's calm."),
        "gasp": ("{a} is swept along.", "{a} has to go on unrested.", "{a} is not quite ready."),
        "tease": (
            "{a} draws a smile from {b}.",
            "{a} lifts {b_s} spirits.",
            "{a} sets {b} a playful challenge.",
        ),
        "sting": (
            "{a} coaxes {b} to join in.",
            "{a} will not let {b} hang back.",
            "{a} teases {b} out of hiding.",
        ),
        "flat": (
            "{a} jokes, but {b} is elsewhere.",
            "{a} plays the fool, but {b} is resting.",
            "{a_s} joke passes {b} by.",
        ),
        "both_advance": (
            "{a} and {b} draw together.",
            "{a} and {b} move as one.",
            "{a} and {b} both step up.",
        ),
        "both_retreat": (
            "{a} and {b} both make room.",
            "{a} and {b} ease apart.",
            "{a} and {b} both stand back to look.",
        ),
        "both_touch": (
            "{a} and {b} both reach out.",
            "{a} and {b} have the same idea.",
            "{a} and {b} each offer a hand.",
        ),
        "both_evade": (
            "{a} and {b} each wait for the other.",
            "{a} and {b} both hold off.",
            "{a} and {b} are both too careful.",
        ),
        "both_breathe": (
            "{a} and {b} rest together.",
            "{a} and {b} catch their breath.",
            "{a} and {b} let a moment pass.",
        ),
        "both_jest": (
            "{a} and {b} share a joke.",
            "{a} and {b} egg each other on.",
            "{a} and {b} make a game of it.",
        ),
    },
    scenery=(
        "A moment later",
        "Before long",
        "Finding a rhythm",
        "As it goes on",
        "All at once",
        "After a pause",
        "With growing trust",
        "Without a word",
        "As the effort tells",
        "Soon afterwards",
        "With more still to do",
    ),
)

SKIN = Skin("Your own words", _PLAIN, _PLAIN_TOGETHER)
