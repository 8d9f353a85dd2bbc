"""An argument, to be won or to be talked through."""

from inglenook.games.dance.content.voice import Skin, Voice

_QUARREL = Voice(
    lines={
        "title": "An argument",
        "opening": "{a} and {b} cannot both be right, and each wants the last word.",
        "flagging": "{a} is running out of answers.",
        "exhausted": "{a} has nothing left to say, and {b} has the last word.",
        "both": "Both run out of words at once, and nothing is settled.",
        "flight": "{a} walks out, and the door bangs.",
        "parted": "They leave by different doors.",
        "ask_frict": "What was said that cannot be taken back?",
        "ask_turn": "What is each of you not saying?",
        "ask_ending": "Who was right, and does it still matter?",
    },
    deeds={
        "step": (
            "{a} edges nearer to the real subject.",
            "{a} says that there is one more thing.",
            "{a} starts to lay out the facts.",
        ),
        "clash": (
            "{a} says it outright, and both voices rise.",
            "{a} makes the accusation at last.",
            "{a} stops being polite, and it gets loud.",
        ),
        "push": (
            "{a} will not let the point go.",
            "{a} says it again, more slowly.",
            "{a} presses {b} for an admission.",
        ),
        "slipped": (
            "{a} demands a straight answer.",
            "{a} insists on a yes or a no.",
            "{a} tries to pin {b} down.",
        ),
        "away": (
            "{a} backs off the subject.",
            "{a} says that it hardly matters.",
            "{a} concedes a small point.",
        ),
        "hit": (
            "{a} makes a point that strikes home.",
            "{a} quotes {b_s} own words back.",
            "{a} names the date, and {b} winces.",
        ),
        "miss": (
            "{a} makes a point that is beside the point.",
            "{a} brings up something long since settled.",
            "{a} gets a fact wrong.",
        ),
        "parried": (
            "{a} asks a loaded question.",
            "{a} lays a trap.",
            "{a} asks whose fault it was, then.",
        ),
        "dodge": (
            "{a} sidesteps it neatly.",
            "{a} answers a different question.",
            "{a} will not be drawn.",
        ),
        "flinch": (
            "{a} denies something that nobody said.",
            "{a} makes an excuse that nobody asked for.",
            "{a} protests a little too much.",
        ),
        "rest": (
            "{a} counts silently to ten.",
            "{a} looks out of the window for a while.",
            "{a} pours a glass of water.",
        ),
        "gasp": (
            "{a} is cut off in mid-thought.",
            "{a} cannot get a moment to think.",
            "{a} splutters.",
        ),
        "tease": (
            "{a} turns sarcastic, and {b} colours.",
            "{a} mimics {b_s} voice.",
            "{a} applauds slowly, and {b} glares.",
        ),
        "sting": (
            "{a} laughs at the dodge, and {b} fumes.",
            "{a} says that {b} always runs from it.",
            "{a} asks what {b} is so afraid of.",
        ),
        "flat": (
            "{a} tries sarcasm, and {b} lets it pass.",
            "{a_s} jibe gets nothing from {b}.",
            "{a} rolls both eyes, but {b} is not looking.",
        ),
        "both_advance": (
            "{a} and {b} talk over each other.",
            "{a} and {b} both raise their voices.",
            "{a} and {b} each demand to be heard.",
        ),
        "both_retreat": (
            "{a} and {b} both turn away.",
            "{a} and {b} both mutter that it is useless.",
            "{a} and {b} find things to tidy.",
        ),
        "both_touch": (
            "{a} and {b} each bring up an old grievance.",
            "{a} and {b} each reach for the worst example.",
            "{a} and {b} blame each other in one breath.",
        ),
        "both_evade": (
            "{a} and {b} both insist that nothing is wrong.",
            "{a} and {b} both plead innocent.",
            "{a} and {b} each brace for a charge that never comes.",
        ),
        "both_breathe": (
            "{a} and {b} fall into a long silence.",
            "{a} and {b} stare at the floor.",
            "{a} and {b} both stop to collect themselves.",
            "{a} and {b} both count to ten.",
            "{a} and {b} listen to a tap drip.",
        ),
        "both_jest": (
            "{a} and {b} trade barbs.",
            "{a} and {b} compete in scorn.",
            "{a} and {b} are icily funny about each other.",
            "{a} and {b} mimic each other's voices.",
            "{a} and {b} thank each other, with heavy sarcasm.",
        ),
    },
    scenery=(
        "With the tea going cold",
        "As the clock strikes",
        "While the neighbours listen",
        "Across the kitchen table",
        "As a door slams upstairs",
        "With supper forgotten",
        "Over the noise of the rain",
        "As the room grows dark",
        "With the telephone ringing",
        "Out in the hallway",
        "Well past bedtime",
    ),
)

_TALK = Voice(
    lines={
        "title": "Talking it through",
        "opening": "{a} and {b} disagree, and have promised to stay until both have said it all.",
        "flagging": "{a} has said nearly all of it.",
        "exhausted": "{a} is talked out, while {b} still has things unsaid.",
        "both": "At last there is nothing left unsaid, and they understand each other.",
        "flight": "{a} says that it can wait for another day.",
        "parted": "They both let the subject drop.",
        "ask_frict": "What did you just admit?",
        "ask_turn": "What do you hope the other will ask?",
        "ask_ending": "What will be different tomorrow?",
    },
    deeds={
        "step": (
            "{a} comes a little nearer to the heart of it.",
            "{a} tries to say how it began.",
            "{a} pulls a chair closer.",
        ),
        "clash": (
            "{a} names the hard thing, and both feel it.",
            "{a} admits to being hurt, and it shakes them both.",
            "{a} puts it plainly at last.",
        ),
        "push": (
            "{a} asks {b} to go further.",
            "{a} stays with the painful part.",
            "{a} asks {b} what else there is.",
        ),
        "slipped": (
            "{a} comes straight to the point.",
            "{a} wants to face it now.",
            "{a} plunges in.",
        ),
        "away": (
            "{a} gives {b} room to think.",
            "{a} offers to slow down.",
            "{a} takes back a hasty word.",
        ),
        "hit": (
            "{a} says something true, and {b} takes it in.",
            "{a} guesses what {b} has not said.",
            "{a} says sorry, and {b} hears it.",
        ),
        "miss": (
            "{a} offers a thought that does not quite reach.",
            "{a} gropes for the right word.",
            "{a} tries an example that does not fit.",
        ),
        "parried": (
            "{a} asks a searching question.",
            "{a} asks how it really felt.",
            "{a} touches on an old sore.",
        ),
        "dodge": (
            "{a} gently sets that aside for now.",
            "{a} asks to come back to that.",
            "{a} is not ready, and says so.",
        ),
        "flinch": (
            "{a} apologises for no reason.",
            "{a} hears blame where none was meant.",
            "{a} explains what needed no explaining.",
        ),
        "rest": ("{a} stops to listen.", "{a} lets it sink in.", "{a} takes a slow breath."),
        "gasp": (
            "{a} needed a moment more.",
            "{a} is still catching up.",
            "{a} is taken by surprise.",
        ),
        "tease": (
            "{a} makes {b} laugh in spite of it all.",
            "{a} reminds {b} of a sillier quarrel.",
            "{a} pulls a face, and {b} has to smile.",
        ),
        "sting": (
            "{a} teases {b} for ducking the question.",
            "{a} points out, kindly, that {b} is hiding.",
            "{a} offers to fetch {b} a blanket to hide under.",
        ),
        "flat": (
            "{a} tries a joke, but {b} is deep in thought.",
            "{a_s} little joke passes {b} by.",
            "{a} makes light of it, but {b} is far away.",
        ),
        "both_advance": (
            "{a} and {b} both begin to speak.",
            "{a} and {b} both lean in.",
            "{a} and {b} reach the hard part together.",
        ),
        "both_retreat": (
            "{a} and {b} each say that the other should go first.",
            "{a} and {b} both hold something back.",
            "{a} and {b} each leave room for the other.",
        ),
        "both_touch": (
            "{a} and {b} each try to be honest.",
            "{a} and {b} each own up to something.",
            "{a} and {b} ask the same question.",
        ),
        "both_evade": (
            "{a} and {b} tiptoe round the subject.",
            "{a} and {b} talk about the weather.",
            "{a} and {b} are both too careful.",
        ),
        "both_breathe": (
            "{a} and {b} sit quietly for a while.",
            "{a} and {b} let the silence be.",
            "{a} and {b} think it over.",
        ),
        "both_jest": (
            "{a} and {b} see the funny side.",
            "{a} and {b} laugh at themselves.",
            "{a} and {b} agree that they are both impossible.",
        ),
    },
    scenery=(
        "Over a fresh pot of tea",
        "As the house goes quiet",
        "With their voices low",
        "Out on the back step",
        "As the rain eases",
        "With the dishes left undone",
        "While the fire burns down",
        "As the street lamps come on",
        "With an old photograph between them",
        "Side by side on the stairs",
        "Long after midnight",
    ),
)

SKIN = Skin("An argument", _QUARREL, _TALK)
