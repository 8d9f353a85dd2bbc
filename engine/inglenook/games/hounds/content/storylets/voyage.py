"""House content: the arc of an adventure, from setting sail to the ballad that is made of it.

The voyage's stage is a fact: `trail`, then `place`, then `prize`. In the scene where a stage begins,
`new-stage` holds too. The {prize}, {place} and {rival} may be one or many, and in lower case, so
none of them begins a sentence or is the subject of a verb.
"""

# ruff: noqa: E501

from inglenook.games.hounds.content.sayings import LAST_WORDS
from inglenook.narrator import Storylet


def _scene(name: str, title: str, text: str, when: str, then: str = "") -> list[Storylet]:
    """A scene's first sentence, and the title that goes with it."""
    opening = Storylet(f"scene.{name}", text, when, then, once=True)
    return [opening, Storylet(f"title.{name}", title, opening.id)]


_ON_TRAIL, _AT_PLACE, _NEAR_PRIZE = (f"{stage} !new-stage" for stage in ("trail", "place", "prize"))
_LAST = "!trail !place !new-stage"  # near the prize too, but with no rank, so after the others
_MET = "met-rival"

# fmt: off
STORYLETS = [
    *_scene("tide", "The Morning Tide", "The crew slip out of port on the morning tide, owing money to everyone, and lay a course for {place}.", "trail new-stage"),
    *_scene("toast", "Anchors Aweigh", "The whole crew drink to {prize}, spit for the confusion of {rival}, and weigh anchor.", "trail new-stage"),
    *_scene("secret", "A Well-Kept Secret", "The voyage to {place} is a dead secret, and half the town comes down to wave it off.", "trail new-stage"),
    *_scene("pilot", "Asking the Way", "The crew put in at a smugglers' cove, where a blind pilot sells them half the way to {place}.", _ON_TRAIL),
    *_scene("calm", "Nine Days Becalmed", "The wind dies for nine days, in which {name} spends a share of {prize} several times over.", _ON_TRAIL),
    *_scene("gale", "Off the Chart", "A gale blows the ship to a port that is on no chart. People there go quiet at the mention of {prize}.", _ON_TRAIL),
    *_scene("castaway", "One Who Came Back", "They pick up a castaway who once tried for {prize}. On hearing where they are bound, he asks to be put back.", _ON_TRAIL),
    *_scene("water", "Cash Down", "When the chandler hears that the stores are for a voyage to {place}, she asks to be paid in advance.", _ON_TRAIL),
    *_scene("landfall", "There at Last", "At dusk the lookout sights {place}, and for once nobody has anything clever to say.", "place new-stage"),
    *_scene("fog", "Out of the Fog", "The crew find {place} in thick fog, by running into something that belongs to it.", "place new-stage"),
    *_scene("dawn", "Journey's End", "With one biscuit left, the crew reach {place}. It is a good deal bigger than it was on the chart.", "place new-stage"),
    *_scene("survey", "The Lie of the Land", "{name} goes all the way round {place}, and comes back with a plan drawn on a shirt.", f"{_AT_PLACE} !inside"),
    *_scene("guide", "Local Knowledge", "An old woman who has known {place} all her life agrees to be their guide, as far as she dares.", f"{_AT_PLACE} !inside"),
    *_scene("cheese", "The Way In", "The crew are admitted to {place} as a delivery of cheese.", _AT_PLACE, "inside"),
    *_scene("wrong", "A False Trail", "A whole night's search for {prize} leads the crew back to their own footprints.", f"{_AT_PLACE} inside"),
    *_scene("others", "Those Who Came Before", "Deep inside {place} hang the hats of everyone who has come for {prize}. There are some empty pegs.", f"{_AT_PLACE} inside"),
    *_scene("glimpse", "So Near", "Through a crack no wider than a knife, {name} gets a first sight of {prize}.", "prize new-stage"),
    *_scene("heart", "The Heart of It", "At the very heart of {place} the crew find {prize}, behind bars as thick as a wrist.", "prize new-stage"),
    *_scene("key", "Seven Locks", "Seven locks stand between the crew and {prize}. {name} has keys to six.", _NEAR_PRIZE),
    *_scene("touch", "By the Fingertips", "{name}, lowered by the ankles, actually touches {prize} before somebody sneezes.", _NEAR_PRIZE),
    *_scene("alarm", "The Alarm", "Word is out that there are pirates after {prize}, and every bell within a mile is ringing.", _NEAR_PRIZE),
    *_scene("moved", "Moved in the Night", "Somebody has moved {prize} in the night, and the crew follow the drag marks.", _NEAR_PRIZE),
    *_scene("plan", "The Second-Best Plan", "The good plan for seizing {prize} has been used up, so the crew turn to the one that {name} keeps suggesting.", _NEAR_PRIZE),
    *_scene("tide-turns", "The Turn of the Tide", "The ship must be clear of {place} by the next tide, with or without {prize}.", _LAST),
    *_scene("rope", "All Hands", "The crew get a rope round {prize} at last, and find that somebody is pulling on the other side.", _LAST),
    *_scene("sail", "A Sail Astern", "A sail has hung astern since dawn. Through the glass, {name} makes out the colours of {rival}.", f"trail rival-due !{_MET} !new-stage", _MET),
    *_scene("too-late", "Second to Ask", "At the first port of call, everyone who knows about {prize} has already been paid by {rival} to forget.", f"trail rival-due !{_MET} !new-stage", _MET),
    *_scene("basket", "With Compliments", "A basket of fruit arrives from {rival}, with a card that advises the crew to go home.", f"rival-due trail|place|prize !{_MET} !new-stage", _MET),
    *_scene("neck", "Neck and Neck", "For two days the crew race {rival} gunwale to gunwale, close enough to trade insults and a cold.", f"trail rival-due {_MET} !new-stage"),
    *_scene("first", "Beaten to It", "The best mooring near {place} is taken, by {rival}.", f"place rival-due {_MET} !new-stage"),
    *_scene("parley", "Parley", "Under a white flag comes an offer from {rival} to go halves. Both sides swear to it with fingers crossed.", f"place|prize rival-due {_MET} !new-stage", "truce"),
    *_scene("truce", "So Much for Halves", "The truce with {rival} lasts until both sides are within reach of {prize}.", "prize rival-due truce !new-stage", "!truce"),
    *_scene("corner", "Face to Face", "The crew tiptoe round a corner, ten paces from {prize}, and walk straight into {rival}.", f"prize rival-due {_MET} !new-stage"),
    *_scene("offer", "A Word in Private", "News of treachery travels, and {traitor} receives a private offer of work from {rival}.", f"rival-due {_MET} grudge !new-stage"),
    # For an adventure or a scene that the group tells in its own words.
    Storylet("title.begins", "How It Began", "trail new-stage", once=True),
    Storylet("title.deeper", "Deeper Water"),
    Storylet("title.weather", "A Change in the Weather"),
    Storylet("title.no-return", "No Turning Back"),
    Storylet("title.devil", "The Devil to Pay"),
    Storylet("title.wind", "Close to the Wind"),
    Storylet("title.touch-and-go", "Touch and Go"),
    Storylet("title.tack", "Another Tack"),
    Storylet("title.squalls", "Look Out for Squalls"),

    # What the last scene left behind.
    Storylet("aftermath.place-laid", "Somebody lays a place for {dead} at supper, and nobody takes it away.", "mourning", once=True),
    Storylet("aftermath.hat", "The hat that belonged to {dead} goes with them, on a pole.", "mourning", once=True),
    Storylet("aftermath.turns", "{name} turns to say something to {dead}, and remembers.", "mourning", once=True),
    Storylet("aftermath.vow", "The crew have sworn to win {prize} for {dead}, who would have preferred cash.", "mourning", once=True),
    Storylet("aftermath.speaking", "{victim} now speaks to {traitor} only through a third party.", "betrayed", once=True),
    Storylet("aftermath.behind", "{victim} takes care to walk behind {traitor}.", "betrayed", once=True),
    Storylet("aftermath.knife", "{victim} has taken to sharpening things whenever {traitor} goes by.", "betrayed", once=True),
    Storylet("aftermath.pie", "{traitor} has baked a pie by way of apology, and {victim} is having it tested.", "betrayed", once=True),

    Storylet("returns.seen", "The crew have not seen the last of {trouble}.", "people|peril"),
    Storylet("returns.groan", "A groan goes up, for they must deal with {trouble} all over again.", "people|peril"),
    Storylet("returns.thought", "Just when it seemed safe to laugh about {trouble}, it all starts afresh.", "people|peril"),
    Storylet("returns.second", "Fate, short of ideas, brings back {trouble}.", "people|peril"),
    Storylet("returns.corner", "Round the next corner the crew meet {trouble} once more, and nobody is glad.", "people"),
    Storylet("returns.unfinished", "It turns out that there is unfinished business with {trouble}.", "people|peril"),
    Storylet("returns.theory", "Talk turns back to {trouble}, and {name} has a theory that involves {rival}.", "calm"),
    Storylet("returns.sleep", "{name} lies awake over {trouble}, sure that it all has to do with {prize}.", "calm"),
    Storylet("returns.log", "In a quiet hour {name} writes up {trouble} in the log, with improvements.", "calm"),
    Storylet("returns.wager", "The deckhands are still arguing about {trouble}, and money has been laid.", "calm"),
    Storylet("returns.tale", "The tale comes back to “{title}”.", "!people !peril !calm"),
    Storylet("returns.turn", "An old story takes a new turn: “{title}”.", "!people !peril !calm"),
    Storylet("returns.more", "There is more to come of “{title}”.", "!people !peril !calm"),

    Storylet("omen.traitor", "The sea keeps count of betrayals: {name} is doomed, and every candle leans away.", "they:traitor", once=True),
    Storylet("omen.bird", "A black bird settles by {name} and will not be shooed. That means doom."),
    Storylet("omen.bell", "{name} hears a bell tolling far under the water, and knows it for doom."),
    Storylet("omen.footprints", "From that hour {name} is doomed, and wet footprints follow a pace behind."),
    Storylet("omen.mirror", "Doom falls on {name}, who no longer shows in the shaving mirror."),
    Storylet("omen.sailmaker", "The sailmaker, who can smell doom, starts measuring {name}."),
    Storylet("omen.rats", "{name} is doomed, and the rats file past to pay their respects."),
    Storylet("last-scene.boots", "{name}, whose time is nearly up, gives away a good pair of boots."),
    Storylet("last-scene.sunset", "{name} will not see another sunrise, and has dressed for the occasion."),
    Storylet("last-scene.debts", "Feeling the end close by, {name} borrows money from everyone."),
    Storylet("death.amends", "{name} steps in front of a shot meant for {victim}, and so the old betrayal is paid for.", "last-traitor", once=True),
    Storylet("death.hero", "{name} saves the crew one more time, and this time does not follow them out.", "they:hero", once=True),
    Storylet("death.rival", "{name} rows a boatload of lit powder toward {rival}, and the blaze is seen from three islands.", f"{_MET} !typed", once=True),
    Storylet("death.prize", "{name} falls within sight of {prize}, still reaching.", "prize !typed", once=True),
    Storylet("death.holds", "{name} holds off all comers alone, laughing, for longer than anyone thought possible, and then falls."),
    Storylet("death.bow", "{name} takes a last bow and steps backward into the sea."),
    Storylet("death.wave", "The wave that has followed {name} for years arrives at last."),
    Storylet("death.bet", "{name} wins one last bet, and does not live to collect."),
    Storylet("death.boat", "A boat with no rower comes for {name}, who steps aboard and is not seen again."),
    Storylet("death.lightning", "{name} is last seen at a great height, shaking a fist at the lightning."),

    Storylet("finale.race", "It comes down to one last dash for {prize}, with the crew a single pace ahead of {rival}.", "prize"),
    Storylet("finale.smoke", "By midnight half of {place} is on fire, and nothing stands between the crew and {prize} except {rival}.", "prize"),
    Storylet("finale.sudden", "The crew give up on stealth, and storm through {place} shouting for {prize}.", "place"),
    Storylet("finale.all-sail", "The crew crowd on every sail they own, and reach {place} in the same hour as {rival}.", "trail"),
    # A verse for each survivor. Their {feat} and {mishap} are troubles that they really met.
    Storylet("ballad.made", "A ballad is made of it, of course."),
    Storylet("ballad.taverns", "Within a year it is being sung in every tavern on the coast."),
    Storylet("verse.both", "The singers cannot agree about {name}, who betrayed the crew and also saved them from {feat}.", "they:hero they:traitor", once=True),
    Storylet("verse.hero", "The loudest verse tells how {name} saved everyone from {feat}.", "they:hero", once=True),
    Storylet("verse.drinks", "{name} never again pays for a drink where people have heard about {feat}.", "they:hero", once=True),
    Storylet("verse.traitor", "Listeners hiss at the name of {name}, who stands up and bows.", "they:traitor", once=True),
    Storylet("verse.bribe", "{name} pays the singers to leave out the betrayal, and they sing it twice.", "they:traitor", once=True),
    Storylet("verse.wronged", "{name} always joins in on the part about {traitor}, with gestures.", "they:wronged", once=True),
    Storylet("verse.mishap", "{name} leaves the room before the verse about {mishap}.", "they:failed", once=True),
    Storylet("verse.denies", "{name} maintains that the business with {mishap} went quite differently.", "they:failed", once=True),
    Storylet("verse.late", "{name}, who joined late, claims to have been there from the start.", "they:recruit", once=True),
    Storylet("verse.rhyme", "{name} is left out, for want of a rhyme.", once=True),
    Storylet("verse.horse", "{name} appears in the chorus, by some mistake, as a horse.", once=True),
    Storylet("ballad-end.one", "The last verse is for {dead}, and is sung with hats off.", "one"),
    Storylet("ballad-end.many", "The last verse is only names, sung slowly: {dead}.", "many"),
    Storylet("ballad-end.none", "Nobody dies in it, which is the part that no one believes.", "!one !many"),
    # These keep the ids that saved games hold.
    *(Storylet(words.id, words) for words in LAST_WORDS),
]
# fmt: on
