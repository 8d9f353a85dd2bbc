"""Questions for whoever must narrate. They never enter the story."""

from inglenook.narrator import Storylet

# fmt: off
STORYLETS = (
    Storylet("cue.talk.adore", "When did {one} first adore {other}?", when="adore"),
    Storylet("cue.talk.loathe", "Why does {one} loathe {other}?", when="loathe"),
    Storylet("cue.talk.desire", "Who else has noticed that {one} desires {other}?", when="desire"),
    Storylet("cue.talk.deceive", "What is {one} hiding from {other}?", when="deceive"),
    Storylet("cue.talk.support", "What does it cost {one} to support {other}?", when="support"),
    Storylet("cue.talk.frustrate",
             "What does {other} want that {one} keeps blocking?", when="frustrate"),
    Storylet("cue.talk.envy", "What does {other} have that {one} wants?", when="envy"),
    Storylet("cue.talk.fear", "What does {one} think that {other} might do?", when="fear"),

    Storylet("cue.start.young", "What happened when the four were young?"),
    Storylet("cue.start.change", "What is about to change?"),
    Storylet("cue.start.ideals", "Where do {first} and {second} already pull apart?"),

    Storylet("cue.pair.adore", "What would {one} give up for {other} today?", when="adore"),
    Storylet("cue.pair.loathe",
             "Why does {one} need {other} just now, loathing and all?", when="loathe"),
    Storylet("cue.pair.desire", "What does {one} almost say to {other}?", when="desire"),
    Storylet("cue.pair.deceive",
             "Which lie to {other} is {one} about to be caught in?", when="deceive"),
    Storylet("cue.pair.support", "What does {other} ask that {one} should refuse?", when="support"),
    Storylet("cue.pair.frustrate",
             "How does {one} get in the way of {other} this time?", when="frustrate"),
    Storylet("cue.pair.envy", "What could {one} take from {other} here?", when="envy"),
    Storylet("cue.pair.fear", "What makes {one} stand up to {other}, or fail to?", when="fear"),

    Storylet("cue.event.absent",
             "Does {absent} appear as a ghost, in a flashback or as a memory?", when="absence"),
    Storylet("cue.event.loss", "What would {lost} have said about this?", when="loss"),
    Storylet("cue.event.married", "What has the marriage changed?", when="married"),
    Storylet("cue.event.child", "Where is the child while this happens?", when="child"),
    Storylet("cue.event.hushed", "Who is close to finding out the old disgrace?", when="hushed"),
    Storylet("cue.event.scandal", "Who has not forgiven the disgrace?", when="scandal"),
    Storylet("cue.event.box", "Who else knows what was in the box?", when="box"),
    Storylet("cue.event.blood", "Who still dreams about the killing?", when="blood"),
    Storylet("cue.event.where", "Where are we, and what do we see first?"),
    Storylet("cue.event.before", "What led up to this?"),
    Storylet("cue.event.who", "Who else comes, and what do they want today?"),
    Storylet("cue.event.when", "Is this next in time, years later, or a flashback?"),
    Storylet("cue.event.question", "How will the question come up?"),
    Storylet("cue.event.ideals", "Where must someone choose between {first} and {second}?"),

    Storylet("cue.epilogue.gone", "Who still speaks of {one}, and what do they say?", when="gone"),
    Storylet("cue.epilogue.wed",
             "What becomes of the marriage of {one} and {spouse}?", when="they:wed !gone"),
    Storylet("cue.epilogue.father", "What does {one} tell the child?", when="they:father !gone"),
    Storylet("cue.epilogue.killer",
             "Does {one} ever answer for the killing?", when="they:killer !gone"),
    Storylet("cue.epilogue.price", "What does {one} give up, in the end?", when="!gone"),
    Storylet("cue.epilogue.old", "Where is {one} living, thirty years on?", when="!gone"),
    Storylet("cue.epilogue.regret", "Which day would {one} like to have again?", when="!gone"),
)
# fmt: on
