"""A courtship, at a ball or on an evening walk."""

from inglenook.games.dance.content.voice import Skin, Voice

_WITS = Voice(
    lines={
        "title": "A courtship of wits",
        "opening": "{a} and {b} meet at the ball, each determined not to be the first to "
        "lose their heart.",
        "flagging": "{a_s} indifference is wearing thin.",
        "exhausted": "{a} gives up all pretence, and admits to being charmed by {b}.",
        "both": "They blurt it out at the same moment, so neither can claim to have won.",
        "flight": "{a} calls for a carriage before midnight.",
        "parted": "They lose each other in the crowd.",
        "ask_frict": "What gave you away?",
        "ask_turn": "Who is watching, and what do they whisper?",
        "ask_ending": "What will the town say in the morning?",
    },
    deeds={
        "step": (
            "{a} strolls nearer, as if by chance.",
            "{a} finds a reason to cross the room.",
            "{a} drifts over to look at a painting.",
        ),
        "clash": (
            "{a} claims the next dance, and both blush.",
            "{a} takes {b_s} hand, and both forget their lines.",
            "{a} arrives rather closer than intended.",
        ),
        "push": (
            "{a} holds {b_s} gaze a moment too long.",
            "{a} lowers a voice meant only for {b}.",
            "{a} begs one dance more.",
        ),
        "slipped": (
            "{a} sweeps up with a bow.",
            "{a} bears down with two glasses of punch.",
            "{a} makes a grand approach.",
        ),
        "away": (
            "{a} takes a sudden interest in the garden.",
            "{a} remembers an aunt who must be greeted.",
            "{a} withdraws behind a pillar.",
        ),
        "hit": (
            "{a} pays a compliment that finds its mark.",
            "{a} recalls exactly what {b} wore last spring.",
            "{a} says one sincere thing, and {b} has no reply.",
        ),
        "miss": (
            "{a_s} compliment is lost in the music.",
            "{a} sends a look that goes astray.",
            "{a} begins a verse from too far off.",
        ),
        "parried": (
            "{a} offers a rose.",
            "{a} ventures a compliment.",
            "{a} hints at a walk in the garden.",
        ),
        "dodge": (
            "{a} affects not to notice.",
            "{a} pleads a prior engagement.",
            "{a} turns it into a remark on the weather.",
        ),
        "flinch": (
            "{a} declines an invitation that was never made.",
            "{a} denies being in love, unasked.",
            "{a} prepares a refusal, and has no use for it.",
        ),
        "rest": (
            "{a} regains some composure.",
            "{a} takes a little air.",
            "{a} straightens a glove at leisure.",
        ),
        "gasp": (
            "{a} is caught quite off guard.",
            "{a} nearly drops a glass.",
            "{a} has no clever answer ready.",
        ),
        "tease": (
            "{a} makes a quip, and {b} is flustered.",
            "{a} praises {b_s} rival warmly.",
            "{a} gets {b_s} name wrong on purpose.",
        ),
        "sting": (
            "{a} asks if {b} is shy, and {b} turns crimson.",
            "{a} wonders aloud what {b} is running from.",
            "{a} remarks that {b} retreats most gracefully.",
        ),
        "flat": (
            "{a} makes a quip, and {b} merely sips some tea.",
            "{a} is witty, and {b} is serenely deaf.",
            "{a_s} best line is wasted on {b}.",
        ),
        "both_advance": (
            "{a} and {b} each make for the other.",
            "{a} and {b} happen to choose the same path.",
            "{a} and {b} both set out across the floor.",
        ),
        "both_retreat": (
            "{a} and {b} each pretend to be wanted elsewhere.",
            "{a} and {b} take other partners.",
            "{a} and {b} bow and turn their backs.",
        ),
        "both_touch": (
            "{a} and {b} try to outdo each other in flattery.",
            "{a} and {b} each try a melting look.",
            "{a} and {b} begin the same compliment.",
        ),
        "both_evade": (
            "{a} and {b} carefully avoid each other's eye.",
            "{a} and {b} are both elaborately indifferent.",
            "{a} and {b} each wait to be asked.",
        ),
        "both_breathe": (
            "{a} and {b} admire the chandelier.",
            "{a} and {b} sit this one out.",
            "{a} and {b} listen to the violins.",
            "{a} and {b} take a slow glass of punch.",
            "{a} and {b} study the family portraits.",
        ),
        "both_jest": (
            "{a} and {b} match quip for quip.",
            "{a} and {b} review each other's dancing.",
            "{a} and {b} are delightfully rude.",
            "{a} and {b} misquote each other, with relish.",
            "{a} and {b} propose dreadful suitors for each other.",
        ),
    },
    scenery=(
        "As the band strikes up",
        "Behind a potted palm",
        "While the dowagers whisper",
        "Out on the terrace",
        "As the ices are served",
        "Between two waltzes",
        "With half the room watching",
        "Beside the card tables",
        "As the candles burn low",
        "On the great staircase",
        "With the carriages already waiting",
    ),
)

_WOOING = Voice(
    lines={
        "title": "A courtship",
        "opening": "{a} and {b} walk out together, "
        "hoping to find their courage at the same moment.",
        "flagging": "{a} is almost ready to speak.",
        "exhausted": "{a} speaks from the heart, a little before {b} is ready.",
        "both": "They say it in the same breath, and walk home hand in hand.",
        "flight": "{a} says a hasty good night.",
        "parted": "Their paths part at the bridge, with nothing said.",
        "ask_frict": "What will you remember about this moment?",
        "ask_turn": "What do you notice about the other?",
        "ask_ending": "How will each of you tell this story in ten years?",
    },
    deeds={
        "step": (
            "{a} walks a little closer.",
            "{a} closes the gap by a step.",
            "{a} finds a reason to change sides.",
        ),
        "clash": (
            "{a} offers an arm, and both hearts skip.",
            "{a} brushes {b_s} hand, and both go pink.",
            "{a} is suddenly very near.",
        ),
        "push": (
            "{a} confides a little more.",
            "{a} does not let go.",
            "{a} tells {b} an old secret.",
        ),
        "slipped": (
            "{a} hurries to catch up.",
            "{a} steps up, full of resolve.",
            "{a} reaches for {b_s} arm.",
        ),
        "away": (
            "{a} hangs back shyly.",
            "{a} stops to look at a hedge.",
            "{a} falls a step behind.",
        ),
        "hit": (
            "{a} says something kind, and {b} glows.",
            "{a} remembers {b_s} favourite song.",
            "{a} tucks a daisy into {b_s} coat.",
        ),
        "miss": (
            "{a} says something kind, too softly to be heard.",
            "{a} starts a sentence, and the wind takes it.",
            "{a_s} fond look goes unseen.",
        ),
        "parried": (
            "{a} holds out a flower.",
            "{a} begins a little speech.",
            "{a} asks what {b} is thinking.",
        ),
        "dodge": (
            "{a} smiles: not just yet.",
            "{a} points out a heron instead.",
            "{a} laughs and skips ahead.",
        ),
        "flinch": (
            "{a} is bashful over nothing.",
            "{a} blushes before anything is said.",
            "{a} mistakes a cough for a question.",
        ),
        "rest": (
            "{a} pauses to enjoy the evening.",
            "{a} leans on a gate.",
            "{a} waits for a racing heart to slow.",
        ),
        "gasp": ("{a} forgets to breathe.", "{a} is lost for words.", "{a} almost trips."),
        "tease": (
            "{a} makes {b} laugh.",
            "{a} steals {b_s} hat.",
            "{a} does the vicar's voice for {b}.",
        ),
        "sting": (
            "{a} fondly teases {b} for being shy.",
            "{a} promises {b} not to bite.",
            "{a} asks why {b} has gone so red.",
        ),
        "flat": (
            "{a} tells a joke, but {b} is daydreaming.",
            "{a} says something silly, but {b} is watching the clouds.",
            "{a_s} riddle is lost on {b}.",
        ),
        "both_advance": (
            "{a} and {b} fall into step.",
            "{a} and {b} drift together.",
            "{a} and {b} both take the narrow path.",
        ),
        "both_retreat": (
            "{a} and {b} both lose their nerve.",
            "{a} and {b} take opposite sides of the lane.",
            "{a} and {b} both remember their manners.",
        ),
        "both_touch": (
            "{a} and {b} have each brought a gift.",
            "{a} and {b} each say the other's name.",
            "{a} and {b} both hold out a hand.",
        ),
        "both_evade": (
            "{a} and {b} both study their shoes.",
            "{a} and {b} both say that it was nothing.",
            "{a} and {b} discuss the harvest.",
        ),
        "both_breathe": (
            "{a} and {b} watch the river go by.",
            "{a} and {b} walk on in easy silence.",
            "{a} and {b} rest on a bench.",
        ),
        "both_jest": (
            "{a} and {b} get the giggles.",
            "{a} and {b} make up names for the cows.",
            "{a} and {b} race each other to a tree.",
        ),
    },
    scenery=(
        "Along the towpath",
        "As the swallows come out",
        "Under the lime trees",
        "With the town behind them",
        "At the old stile",
        "As the sun goes down",
        "While the church clock chimes",
        "Beside the mill pond",
        "With the first stars showing",
        "On the long way home",
        "As the mist rises",
    ),
)

SKIN = Skin("A courtship", _WITS, _WOOING)
