"""Several ways to say each thing that happens in every conflict, taken in turn.

Their counts differ, so that two scenes are seldom told alike.
"""

AIMS = (
    "Up against {foes}, {name} means to {deed}",
    "{name} squares up to {foes}, and aims to {deed}",
    "With {foes} in the way, {name} looks to {deed}",
    "In spite of {foes}, {name} is determined to {deed}",
    "{name} must get past {foes} to {deed}",
)
# Before a goal that starts with a verb.
FATES = {
    "succeeds": ("manages to", "contrives to", "does what it takes to", "is able to"),
    "partly": ("only half manages to", "only partly manages to", "is only partly able to"),
    "fails": ("fails to", "is in no position to", "tries in vain to", "loses the chance to"),
}
# Before any other goal, or none.
PLAIN_FATES = {"succeeds": "succeeds", "partly": "partly succeeds", "fails": "fails"}
CLAIMS = (
    "{name} {deeds}",
    "Facing {foes}, {name} {deeds}",
    "This time {name} {deeds}",
    "As {foes} will find, {name} {deeds}",
    "When it counts, {name} {deeds}",
    "Against {foes}, {name} {deeds}",
    "In the thick of it, {name} {deeds}",
)
NARRATES = (
    "{name} narrates, {why}.",
    "The telling falls to {name}, {why}.",
    "{name} tells how it goes, {why}.",
    "This one is for {name} to tell, {why}.",
    "{name} has the floor, {why}.",
    "The tale goes to {name}, {why}.",
    "{name} is the Narrator, {why}.",
)
HARMS = (
    "{to} loses {points} to {by}.",
    "{by} takes {points} from {to}.",
    "{to} pays {points} for crossing {by}.",
    "{to} is down {points}, thanks to {by}.",
    "{by} leaves {to} poorer by {points}.",
)
FOLDS = ("folds and backs out", "thinks better of it and folds", "folds", "throws in the hand")
RECOVERIES = {
    "hand": (
        "A week of mending fence brings the strength back to {name}.",
        "{name} splits stove wood until the stiffness goes.",
        "Out behind the barn, {name} shoots bottles until the shaking stops.",
        "{name} sits still for a splint and a jar of horse liniment.",
        "A farrier gives {name} light work, and then heavier.",
    ),
    "eye": (
        "{name} stands three nights on watch, learning the sounds of the dark again.",
        "{name} follows a deer trail all day, for no reason but to read it.",
        "After two days in a shuttered room, {name} can bear the daylight again.",
        "{name} plays checkers with the storekeeper, and begins to win.",
        "From a high rock, {name} watches the road until the world makes sense.",
    ),
    "guts": (
        "{name} gets hot food, a real bed, and a day when nothing happens.",
        "{name} sleeps the clock round in a hayloft.",
        "A swim in snowmelt puts the iron back in {name}.",
        "{name} saddles the meanest horse in the yard, and stays on.",
        "{name} sweats out a fever, and wakes up hungry.",
    ),
    "heart": (
        "{name} writes a long letter home, and this time it gets posted.",
        "{name} stands at the back of a wedding, and stays for the dancing.",
        "A stray dog takes up with {name}, and will not be sent away.",
        "{name} pulls the weeds from an old grave, and says what needed saying.",
        "{name} pays a small debt that everyone else had forgotten.",
    ),
}
