"""A duel, in earnest or with practice foils."""

from inglenook.games.dance.content.voice import Skin, Voice

_DUEL = Voice(
    lines={
        "title": "A duel",
        "opening": "{a} and {b} salute, and raise their blades. Only one will hold the field.",
        "flagging": "{a_s} sword arm has begun to shake.",
        "exhausted": "{a_s} blade clatters to the ground, and {b} holds the field.",
        "both": "Two blades fall together. Neither can lift one again.",
        "flight": "{a} backs through the gate and is gone.",
        "parted": "They back away until there is no duel left to fight.",
        "ask_frict": "Where did the blow land, and who saw it?",
        "ask_turn": "What is this duel really about?",
        "ask_ending": "What did the duel settle, and what did it cost?",
    },
    deeds={
        "step": (
            "{a} presses forward, point first.",
            "{a} steals a pace.",
            "{a} stalks nearer, blade low.",
        ),
        "clash": (
            "{a} charges in, and the hilts lock.",
            "{a} closes, and steel grinds on steel.",
            "{a} crashes in, shoulder first.",
        ),
        "push": (
            "{a} shoves hard against {b_s} guard.",
            "{a} bears down on the locked blades.",
            "{a} drives {b} onto the back foot.",
        ),
        "slipped": (
            "{a} rushes in and meets only air.",
            "{a} storms in a moment too late.",
            "{a} throws everything into a charge.",
        ),
        "away": ("{a} gives ground.", "{a} backs out of reach.", "{a} yields a pace, guard high."),
        "hit": (
            "{a} lunges, and the thrust gets through.",
            "{a} finds the gap in {b_s} guard.",
            "{a} flicks a cut through {b_s} sleeve.",
        ),
        "miss": (
            "{a} lunges, and falls short.",
            "{a} cuts at empty air.",
            "{a_s} point stops a hand short.",
        ),
        "parried": (
            "{a} thrusts at an opening.",
            "{a} cuts for the shoulder.",
            "{a} feints high and strikes low.",
        ),
        "dodge": (
            "{a} turns it aside with ease.",
            "{a} is no longer there.",
            "{a} reads it, and steps off the line.",
        ),
        "flinch": (
            "{a} parries a blow that never comes.",
            "{a} starts at a feint.",
            "{a} covers up against nothing.",
        ),
        "rest": (
            "{a} lowers the blade and finds a breath.",
            "{a} shakes out a tired wrist.",
            "{a} stands off and breathes.",
        ),
        "gasp": (
            "{a} is caught resting.",
            "{a} has no time to draw breath.",
            "{a} snatches half a breath, too late.",
        ),
        "tease": (
            "{a} throws a taunt, and {b} bristles.",
            "{a} asks who taught {b} to fence.",
            "{a} yawns, and {b_s} jaw tightens.",
        ),
        "sting": (
            "{a} mocks such caution, and {b} burns.",
            "{a} calls {b} a coward for all to hear.",
            "{a} asks whether {b} came to fight or to hide.",
        ),
        "flat": (
            "{a} throws a taunt, which {b} ignores.",
            "{a} sneers, but {b} is not listening.",
            "{a} wastes a good insult on {b}.",
        ),
        "both_advance": (
            "{a} and {b} drive straight at each other.",
            "{a} and {b} both take the attack.",
            "{a} and {b} surge forward together.",
        ),
        "both_retreat": (
            "{a} and {b} both spring back.",
            "{a} and {b} break apart.",
            "{a} and {b} each think better of it.",
        ),
        "both_touch": (
            "{a} and {b} lunge in the same instant.",
            "{a} and {b} both thrust, and neither guards.",
            "{a} and {b} cut at each other at once.",
        ),
        "both_evade": (
            "{a} and {b} both duck, and neither has struck.",
            "{a} and {b} each flinch from a shadow.",
            "{a} and {b} both wait for a blow.",
        ),
        "both_breathe": (
            "{a} and {b} rest their points, watching each other.",
            "{a} and {b} circle, getting their wind back.",
            "{a} and {b} allow each other a moment.",
            "{a} and {b} wipe their palms, and take a fresh grip.",
            "{a} and {b} stand off, breathing hard.",
        ),
        "both_jest": (
            "{a} and {b} trade insults.",
            "{a} and {b} abuse each other's ancestors.",
            "{a} and {b} fence with words instead.",
            "{a} and {b} offer each other lessons.",
            "{a} and {b} each ask where the other would like to be buried.",
        ),
    },
    scenery=(
        "With the crowd hushed",
        "As the dust rises",
        "While a bell tolls somewhere",
        "With sweat in their eyes",
        "As the shadows lengthen",
        "On the trampled grass",
        "While the seconds look on",
        "As a thin rain begins",
        "With the light failing",
        "Under the courtyard wall",
        "As the torches are lit",
    ),
)

_SPARRING = Voice(
    lines={
        "title": "A friendly duel",
        "opening": "{a} and {b} take up practice foils. They mean to spar until both have "
        "given everything.",
        "flagging": "{a} has only a few passes left.",
        "exhausted": "{a} has to sit down, while {b} is still eager for more.",
        "both": "They drop side by side on the boards, laughing. It was their best bout yet.",
        "flight": "{a} hangs up the foil with the lesson unfinished.",
        "parted": "They drift to opposite ends of the hall, and practice is over.",
        "ask_frict": "What did that exchange teach you?",
        "ask_turn": "What are the two of you training for?",
        "ask_ending": "What do you know about each other now?",
    },
    deeds={
        "step": (
            "{a} steps up to offer a target.",
            "{a} shortens the measure.",
            "{a} comes on a careful pace.",
        ),
        "clash": (
            "{a} closes in, and the foils ring.",
            "{a} comes in close, guard to guard.",
            "{a} takes the blade, and both feel the jolt.",
        ),
        "push": (
            "{a} leans in to test {b_s} stance.",
            "{a} keeps the pressure on, as promised.",
            "{a} makes {b} work for the ground.",
        ),
        "slipped": (
            "{a} closes in at full tilt.",
            "{a} tries the running attack.",
            "{a} bounds in with a shout.",
        ),
        "away": (
            "{a} steps back to make room.",
            "{a} opens the measure.",
            "{a} falls back, inviting a chase.",
        ),
        "hit": (
            "{a} scores, and {b} calls the hit.",
            "{a} lands a clean one, and {b} nods.",
            "{a} taps {b} neatly on the ribs.",
        ),
        "miss": (
            "{a} tries a lunge from too far out.",
            "{a} misjudges the reach, and grins.",
            "{a} stretches for a hit that is not there.",
        ),
        "parried": (
            "{a} sends a thrust for {b} to answer.",
            "{a} tries the new feint.",
            "{a} offers a textbook cut.",
        ),
        "dodge": (
            "{a} slips it, just as they drilled.",
            "{a} has the answer ready.",
            "{a} sways clear, and earns a nod.",
        ),
        "flinch": (
            "{a} parries a beat too early.",
            "{a} guards the wrong line.",
            "{a} ducks, and feels foolish.",
        ),
        "rest": (
            "{a} takes a moment to recover.",
            "{a} stops to retie a shoe.",
            "{a} mops a wet brow.",
        ),
        "gasp": (
            "{a} is not ready, and gulps for air.",
            "{a} was about to ask for a pause.",
            "{a} has to go on, still puffing.",
        ),
        "tease": (
            "{a} eggs {b} on.",
            "{a} bets {b} a supper on the next hit.",
            "{a} offers to fight {b} left-handed.",
        ),
        "sting": (
            "{a} ribs {b} for holding back.",
            "{a} asks if {b} would like a chair.",
            "{a} clucks like a hen at {b}.",
        ),
        "flat": (
            "{a} cracks a joke, but {b} is busy breathing.",
            "{a} clowns, but {b} is counting breaths.",
            "{a_s} joke sails past {b}.",
        ),
        "both_advance": (
            "{a} and {b} step in on the same count.",
            "{a} and {b} both come on guard and advance.",
            "{a} and {b} make for the middle of the floor.",
        ),
        "both_retreat": (
            "{a} and {b} break, and reset.",
            "{a} and {b} go back to their marks.",
            "{a} and {b} both give way politely.",
        ),
        "both_touch": (
            "{a} and {b} lunge like mirror images.",
            "{a} and {b} try the same trick at once.",
            "{a} and {b} both go for the point.",
        ),
        "both_evade": (
            "{a} and {b} each wait for the other to begin.",
            "{a} and {b} parry thin air in unison.",
            "{a} and {b} both expect an attack.",
        ),
        "both_breathe": (
            "{a} and {b} share the water flask.",
            "{a} and {b} lean on their foils.",
            "{a} and {b} compare bruises.",
        ),
        "both_jest": (
            "{a} and {b} mimic their old teacher.",
            "{a} and {b} dispute the score, laughing.",
            "{a} and {b} swap outrageous boasts.",
        ),
    },
    scenery=(
        "With the hall to themselves",
        "As the boards creak",
        "While the sun crosses the floor",
        "With their sleeves rolled up",
        "As a few pupils stop to watch",
        "Under the old banners",
        "With the windows thrown open",
        "As the supper bell rings",
        "In the chalk dust",
        "With the masks set aside",
        "As the lamps are brought in",
    ),
)

SKIN = Skin("A duel", _DUEL, _SPARRING)
