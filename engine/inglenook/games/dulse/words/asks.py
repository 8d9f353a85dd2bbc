"""How each ask is put to a player. {dulse} is a name, and {first} and {second} the ideals."""

from inglenook.asks import Wording

_PICKING = (
    "Take turns to fill any empty arrow, even one between other people's characters. No verb is "
    "repeated before pick {free} of the nine. The three spokes are mutual: {dulse} and the other "
    "feel the same."
)
_TALKING = (
    "These four have known each other since childhood. Agree on what lies behind the verbs, "
    "and on what is about to give way. Nobody else in the story gets a name."
)
_FRAMING = (
    "{dulse} frames the first event and the last. The other three frame one each, in any order. "
    "The framer sets the scene, and everyone joins in."
)
_PLAYING = (
    "Play the scene aloud until its question has an answer. There are no dice. When you "
    "disagree, choose together what reveals most, and favour the four over extras, the featured "
    "characters over the rest, and {dulse} over all. Once the answer is clear anyone may end the "
    "event, but there is no hurry."
)
_FREE = (
    " The choice is free. Each character ends with ten tokens, which decide the epilogue: "
    "eight or nine of one ideal is the only happy end."
)
_GIVING = "Each player gives one ideal to each featured character, their own included." + _FREE
_PASSING = "After this event each player keeps one ideal and passes the other on." + _FREE
_REWRITING = (
    "After each event you have {rewrites}, to give one of your own character's three arrows any "
    "verb. A tie with {dulse} binds both, and the other player has the last word on it."
)
_REPLYING = (
    "You have the last word. Accepting does not use up your own rewrite, and if you decline, "
    "{dulse} may propose something else."
)
_TELLING = (
    "Tell it as a monologue, a short scene or a summary. The tokens are only a guide: "
    "if the fate is wrong for this character, tell another."
)
CHANGED = "Has the event changed a relationship?"

# The label, prompt and help, by kind. A case of a kind that reads differently follows a colon.
# fmt: off
ASKS = Wording({
    "pick": ("Write it on the wheel", "Give an empty arrow a verb.", _PICKING),
    "pick:ninth": ("Write it on the wheel", "Repeat any verb on the last arrow.", _PICKING),
    "begin": ("Begin the story", "Talk over what the wheel means.", _TALKING),
    "frame": ("Frame this event", "Choose an event to frame.", _FRAMING),
    "frame:last": ("Frame this event", "Frame the last event.", _FRAMING),
    "call": ("End the event", "{topic}", _PLAYING),
    "give": ("Give the tokens", "Who showed {first}, and who {second}?", _GIVING),
    "give:wedding": ("Give the tokens", "Keep one token and pass the other to {topic}.", _PASSING),
    "rewrite": ("Rewrite it", CHANGED, _REWRITING),
    "propose": ("Propose it", CHANGED, _REWRITING),
    "keep": ("No change", CHANGED, _REWRITING),
    "reply": ("Reply", "Is it true that {topic}?", _REPLYING),
    "epilogue": ("Finish the epilogue", "What becomes of {topic}?", _TELLING),
    "epilogue:gone": ("Finish the epilogue", "What does {topic} leave behind?", _TELLING),
    "reword": ("Correct a role or an answer",),
    "correct_arrow": ("Correct an arrow",),
    "correct_tokens": ("Swap two characters' tokens",),
})
# fmt: on

# The labels of fields.
ARROW, VERB = "The arrow", "The verb"
NOTES = "Anything to remember?"
EVENT, FRAMER = "The event", "Who frames it?"
ANSWER, GONE = "The answer", "Who is dead or gone by now?"
GONE_NOTE = "They still frame, give and receive, and may return as a ghost or a memory."
FIRST_TO = "Who gets {}?"
ACCEPT = "Accept the change"
EPILOGUE = "In your own words"
SWAP = "Who should have one more {}?", "Who should have one more {} in exchange?"
