"""What a dance may stand for, and how each is told. {a} is the one who acts, {b} the other."""

from __future__ import annotations

from typing import NamedTuple


class Voice(NamedTuple):
    title: str
    opening: str
    fates: dict[str, str]  # a sentence for each way that an action can go
    both: dict[str, str]  # for when both take the same action
    flagging: str
    endings: dict[str, str]
    prompts: tuple[str, str, str]  # for narrators: after a Frict, otherwise, and at the end


class Skin(NamedTuple):
    label: str
    contest: Voice
    collaboration: Voice


_DUEL = Voice(
    "A duel",
    "{a} and {b} salute, and raise their blades. Only one will hold the field.",
    {
        "step": "{a} presses forward, point first.",
        "clash": "{a} charges in, and the hilts lock.",
        "push": "{a} shoves hard against {b}'s guard.",
        "slipped": "{a} rushes in and meets only air.",
        "away": "{a} gives ground.",
        "hit": "{a} lunges, and the thrust gets through.",
        "miss": "{a} lunges, and falls short.",
        "parried": "{a} thrusts at an opening.",
        "dodge": "{a} turns it aside with ease.",
        "flinch": "{a} parries a blow that never comes.",
        "rest": "{a} lowers the blade and finds a breath.",
        "gasp": "{a} is caught resting.",
        "tease": "{a} throws a taunt, and {b} bristles.",
        "sting": "{a} mocks such caution, and {b} burns.",
        "flat": "{a} throws a taunt, which {b} ignores.",
    },
    {
        "advance": "{a} and {b} drive straight at each other.",
        "retreat": "{a} and {b} both spring back.",
        "touch": "{a} and {b} lunge in the same instant.",
        "evade": "{a} and {b} both duck, and neither has struck.",
        "breathe": "{a} and {b} rest their points, watching each other.",
        "jest": "{a} and {b} trade insults.",
    },
    "{a}'s sword arm has begun to shake.",
    {
        "exhausted": "{a}'s blade clatters to the ground, and {b} holds the field.",
        "both": "Two blades fall together. Neither can lift one again.",
        "flight": "{a} backs through the gate and is gone.",
        "parted": "They back away until there is no duel left to fight.",
    },
    (
        "Where did the blow land, and who saw it?",
        "What is this duel really about?",
        "What did the duel settle, and what did it cost?",
    ),
)

_SPARRING = Voice(
    "A friendly duel",
    "{a} and {b} take up practice foils. They mean to spar until both have given everything.",
    {
        "step": "{a} steps up to offer a target.",
        "clash": "{a} closes in, and the foils ring.",
        "push": "{a} leans in to test {b}'s stance.",
        "slipped": "{a} closes in at full tilt.",
        "away": "{a} steps back to make room.",
        "hit": "{a} scores, and {b} calls the hit.",
        "miss": "{a} tries a lunge from too far out.",
        "parried": "{a} sends a thrust for {b} to answer.",
        "dodge": "{a} slips it, just as they drilled.",
        "flinch": "{a} parries a beat too early.",
        "rest": "{a} takes a moment to recover.",
        "gasp": "{a} is not ready, and gulps for air.",
        "tease": "{a} eggs {b} on.",
        "sting": "{a} ribs {b} for holding back.",
        "flat": "{a} cracks a joke, but {b} is busy breathing.",
    },
    {
        "advance": "{a} and {b} step in on the same count.",
        "retreat": "{a} and {b} break, and reset.",
        "touch": "{a} and {b} lunge like mirror images.",
        "evade": "{a} and {b} each wait for the other to begin.",
        "breathe": "{a} and {b} share the water flask.",
        "jest": "{a} and {b} mimic their old teacher.",
    },
    "{a} has only a few passes left.",
    {
        "exhausted": "{a} has to sit down, while {b} is still eager for more.",
        "both": "They drop side by side on the boards, laughing. It was their best bout yet.",
        "flight": "{a} hangs up the foil with the lesson unfinished.",
        "parted": "They drift to opposite ends of the hall, and practice is over.",
    },
    (
        "What did that exchange teach you?",
        "What are the two of you training for?",
        "What do you know about each other now?",
    ),
)

_QUARREL = Voice(
    "An argument",
    "{a} and {b} cannot both be right, and each wants the last word.",
    {
        "step": "{a} edges nearer to the real subject.",
        "clash": "{a} says it outright, and both voices rise.",
        "push": "{a} will not let the point go.",
        "slipped": "{a} demands a straight answer.",
        "away": "{a} backs off the subject.",
        "hit": "{a} makes a point that strikes home.",
        "miss": "{a} makes a point that is beside the point.",
        "parried": "{a} asks a loaded question.",
        "dodge": "{a} sidesteps it neatly.",
        "flinch": "{a} denies something that nobody said.",
        "rest": "{a} counts silently to ten.",
        "gasp": "{a} is cut off in mid-thought.",
        "tease": "{a} turns sarcastic, and {b} colours.",
        "sting": "{a} laughs at the dodge, and {b} fumes.",
        "flat": "{a} tries sarcasm, and {b} lets it pass.",
    },
    {
        "advance": "{a} and {b} talk over each other.",
        "retreat": "{a} and {b} both turn away.",
        "touch": "{a} and {b} each bring up an old grievance.",
        "evade": "{a} and {b} both insist that nothing is wrong.",
        "breathe": "A long silence falls between {a} and {b}.",
        "jest": "{a} and {b} trade barbs.",
    },
    "{a} is running out of answers.",
    {
        "exhausted": "{a} has nothing left to say, and {b} has the last word.",
        "both": "Both run out of words at once, and nothing is settled.",
        "flight": "{a} walks out, and the door bangs.",
        "parted": "They leave by different doors.",
    },
    (
        "What was said that cannot be taken back?",
        "What is each of you not saying?",
        "Who was right, and does it still matter?",
    ),
)

_TALK = Voice(
    "Talking it through",
    "{a} and {b} disagree, and have promised to stay until both have said it all.",
    {
        "step": "{a} comes a little nearer to the heart of it.",
        "clash": "{a} names the hard thing, and both feel it.",
        "push": "{a} asks {b} to go further.",
        "slipped": "{a} comes straight to the point.",
        "away": "{a} gives {b} room to think.",
        "hit": "{a} says something true, and {b} takes it in.",
        "miss": "{a} offers a thought that does not quite reach.",
        "parried": "{a} asks a searching question.",
        "dodge": "{a} gently sets that aside for now.",
        "flinch": "{a} apologises for no reason.",
        "rest": "{a} stops to listen.",
        "gasp": "{a} needed a moment more.",
        "tease": "{a} makes {b} laugh in spite of it all.",
        "sting": "{a} teases {b} for ducking the question.",
        "flat": "{a} tries a joke, but {b} is deep in thought.",
    },
    {
        "advance": "{a} and {b} both begin to speak.",
        "retreat": "{a} and {b} each say that the other should go first.",
        "touch": "{a} and {b} each try to be honest.",
        "evade": "{a} and {b} tiptoe round the subject.",
        "breathe": "{a} and {b} sit quietly for a while.",
        "jest": "{a} and {b} see the funny side.",
    },
    "{a} has said nearly all of it.",
    {
        "exhausted": "{a} is talked out, while {b} still has things unsaid.",
        "both": "At last there is nothing left unsaid, and they understand each other.",
        "flight": "{a} says that it can wait for another day.",
        "parted": "They both let the subject drop.",
    },
    (
        "What did you just admit?",
        "What do you hope the other will ask?",
        "What will be different tomorrow?",
    ),
)

_WITS = Voice(
    "A courtship of wits",
    "{a} and {b} meet at the ball, each determined not to be the first to lose their heart.",
    {
        "step": "{a} strolls nearer, as if by chance.",
        "clash": "{a} claims the next dance, and both blush.",
        "push": "{a} holds {b}'s gaze a moment too long.",
        "slipped": "{a} sweeps up with a bow.",
        "away": "{a} takes a sudden interest in the garden.",
        "hit": "{a} pays a compliment that finds its mark.",
        "miss": "{a}'s compliment is lost in the music.",
        "parried": "{a} offers a rose.",
        "dodge": "{a} affects not to notice.",
        "flinch": "{a} declines an invitation that was never made.",
        "rest": "{a} regains some composure.",
        "gasp": "{a} is caught quite off guard.",
        "tease": "{a} makes a quip, and {b} is flustered.",
        "sting": "{a} asks if {b} is shy, and {b} turns crimson.",
        "flat": "{a} makes a quip, and {b} merely sips some tea.",
    },
    {
        "advance": "{a} and {b} each make for the other.",
        "retreat": "{a} and {b} each pretend to be wanted elsewhere.",
        "touch": "{a} and {b} try to outdo each other in flattery.",
        "evade": "{a} and {b} carefully avoid each other's eye.",
        "breathe": "{a} and {b} admire the chandelier.",
        "jest": "{a} and {b} match quip for quip.",
    },
    "{a}'s indifference is wearing thin.",
    {
        "exhausted": "{a} gives up all pretence, and admits to being charmed by {b}.",
        "both": "They blurt it out at the same moment, so neither can claim to have won.",
        "flight": "{a} calls for a carriage before midnight.",
        "parted": "They lose each other in the crowd.",
    },
    (
        "What gave you away?",
        "Who is watching, and what do they whisper?",
        "What will the town say in the morning?",
    ),
)

_WOOING = Voice(
    "A courtship",
    "{a} and {b} walk out together, hoping to find their courage at the same moment.",
    {
        "step": "{a} walks a little closer.",
        "clash": "{a} offers an arm, and both hearts skip.",
        "push": "{a} confides a little more.",
        "slipped": "{a} hurries to catch up.",
        "away": "{a} hangs back shyly.",
        "hit": "{a} says something kind, and {b} glows.",
        "miss": "{a} says something kind, too softly to be heard.",
        "parried": "{a} holds out a flower.",
        "dodge": "{a} smiles: not just yet.",
        "flinch": "{a} is bashful over nothing.",
        "rest": "{a} pauses to enjoy the evening.",
        "gasp": "{a} forgets to breathe.",
        "tease": "{a} makes {b} laugh.",
        "sting": "{a} fondly teases {b} for being shy.",
        "flat": "{a} tells a joke, but {b} is daydreaming.",
    },
    {
        "advance": "{a} and {b} fall into step.",
        "retreat": "{a} and {b} both lose their nerve.",
        "touch": "{a} and {b} have each brought a gift.",
        "evade": "{a} and {b} both study their shoes.",
        "breathe": "{a} and {b} watch the river go by.",
        "jest": "{a} and {b} get the giggles.",
    },
    "{a} is almost ready to speak.",
    {
        "exhausted": "{a} speaks from the heart, a little before {b} is ready.",
        "both": "They say it in the same breath, and walk home hand in hand.",
        "flight": "{a} says a hasty good night.",
        "parted": "Their paths part at the bridge, with nothing said.",
    },
    (
        "What will you remember about this moment?",
        "What do you notice about the other?",
        "How will each of you tell this story in ten years?",
    ),
)

_PLAIN = Voice(
    "A dance",
    "{a} and {b} face each other. Each means to outlast the other.",
    {
        "step": "{a} moves in.",
        "clash": "{a} moves in, and they collide.",
        "push": "{a} keeps up the pressure.",
        "slipped": "{a} comes on strongly.",
        "away": "{a} pulls back.",
        "hit": "{a} gets through to {b}.",
        "miss": "{a} tries for {b}, and falls short.",
        "parried": "{a} tries for {b}.",
        "dodge": "{a} slips away.",
        "flinch": "{a} guards against nothing.",
        "rest": "{a} recovers.",
        "gasp": "{a} is given no time to recover.",
        "tease": "{a} needles {b}.",
        "sting": "{a} mocks {b} for holding back.",
        "flat": "{a} needles {b}, to no effect.",
    },
    {
        "advance": "{a} and {b} both press in.",
        "retreat": "{a} and {b} both pull back.",
        "touch": "{a} and {b} both take their chance.",
        "evade": "{a} and {b} both guard against nothing.",
        "breathe": "{a} and {b} both pause.",
        "jest": "{a} and {b} needle each other.",
    },
    "{a} is close to giving way.",
    {
        "exhausted": "{a} gives way, and {b} prevails.",
        "both": "They give way together, and neither prevails.",
        "flight": "{a} breaks away for good.",
        "parted": "They both break away.",
    },
    (
        "What does that clash look like in your story?",
        "What do those actions look like in your story?",
        "What does this ending mean for each of you?",
    ),
)

_PLAIN_TOGETHER = Voice(
    "A dance",
    "{a} and {b} turn to each other. They mean to see it through together.",
    {
        "step": "{a} draws nearer.",
        "clash": "{a} draws near, and they meet.",
        "push": "{a} urges {b} on.",
        "slipped": "{a} comes forward eagerly.",
        "away": "{a} makes room.",
        "hit": "{a} reaches {b}.",
        "miss": "{a} reaches out, not quite far enough.",
        "parried": "{a} reaches out.",
        "dodge": "{a} turns lightly aside.",
        "flinch": "{a} misreads the moment.",
        "rest": "{a} gathers strength.",
        "gasp": "{a} is swept along.",
        "tease": "{a} draws a smile from {b}.",
        "sting": "{a} coaxes {b} to join in.",
        "flat": "{a} jokes, but {b} is elsewhere.",
    },
    {
        "advance": "{a} and {b} draw together.",
        "retreat": "{a} and {b} both make room.",
        "touch": "{a} and {b} both reach out.",
        "evade": "{a} and {b} each wait for the other.",
        "breathe": "{a} and {b} rest together.",
        "jest": "{a} and {b} share a joke.",
    },
    "{a} has little left to give.",
    {
        "exhausted": "{a} has given everything, while {b} has more to give.",
        "both": "They have both given everything, and the work is done.",
        "flight": "{a} drifts out of reach.",
        "parted": "They drift apart.",
    },
    (
        "What does that meeting look like in your story?",
        "What do those actions look like in your story?",
        "What does this ending mean for each of you?",
    ),
)

SKINS = {
    "duel": Skin("A duel", _DUEL, _SPARRING),
    "argument": Skin("An argument", _QUARREL, _TALK),
    "courtship": Skin("A courtship", _WITS, _WOOING),
    "own": Skin("Your own words", _PLAIN, _PLAIN_TOGETHER),
}
