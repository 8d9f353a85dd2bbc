"""The three towns, each with one trouble that comes to a head in four scenes."""

from inglenook.fields import Stock
from inglenook.games.dust_devils.content.storylets.shapes import Episode, group
from inglenook.narrator import Storylet

TOWNS = {
    "dam": Stock("devils.towns.dam", "Cinder Flats"),
    "list": Stock("devils.towns.list", "Bitter Fork"),
    "mine": Stock("devils.towns.mine", "Providence"),
}

# fmt: off
EPISODES = (
    Episode(
        "trouble.dam-1", "Water at a dollar a barrel", "dam act:1",
        setting="The Company's tank wagon stands in the square, and a girl with a bucket is "
                "four cents short.",
        goal="see every bucket filled", foes_goal="make an example of somebody",
        won="{name} knocks out the bung, and for one hour the whole town drinks free.",
        lost="The wagon rolls away half full, and the price goes up a dime."),
    Episode(
        "trouble.dam-2", "The surveyor's notebook", "dam act:2", ("eye", "heart"),
        setting="The man who measured for the dam is drinking himself blind at the hotel, and "
                "mumbling about a crack.",
        goal="learn what the surveyor saw", foes_goal="put a drunk on the next stage",
        won="{name} reads the last page twice: the dam will not stand another spring.",
        lost="The surveyor leaves under a tarpaulin. One torn page stays behind, and it says: "
             "move the school."),
    Episode(
        "trouble.dam-3", "A meeting in the schoolhouse", "dam act:3",
        setting="Word of the crack has got out. The Company offers a month of free water to "
                "every family that signs a paper calling it a lie.",
        goal="talk the town out of signing", foes_goal="collect forty signatures",
        won="{name} sits down in silence, and then the oldest rancher there snaps the pen.",
        lost="They sign one after another, and nobody looks up."),
    Episode(
        "trouble.dam-4", "The sluice gates", "dam act:4", ("hand", "guts"),
        setting="Snowmelt is lipping the top of the dam. One iron wheel would let it down "
                "gently, and the Company has posted rifles around it.",
        goal="turn that wheel", foes_goal="hold back every drop",
        won="{name} leans on the iron until it screams, and the creek comes home to {town}.",
        lost="The dam goes at four in the morning, and takes the low half of {town} with it."),
    Episode(
        "trouble.list-1", "A notice on the church door", "list act:1",
        setting="The first name belongs to a beekeeper, who has until noon. He is sitting on "
                "his porch in his wedding suit.",
        goal="keep an old man on his land", foes_goal="cross off the first name",
        won="Noon comes and goes with {name} on the porch step, and the bees work on.",
        lost="By one o'clock the hives are burning, and the road smells of honey for miles."),
    Episode(
        "trouble.list-2", "The cut wire", "list act:2", ("hand", "eye"),
        setting="Somebody has to tell the governor about the list. The telegraph line is down "
                "in Sawtooth Canyon, and it did not fall by itself.",
        goal="get one message through", foes_goal="keep the valley cut off",
        won="{name} holds the ends together while it is sent. The answer reads: matter under "
            "review.",
        lost="The message gets as far as the word “murder”, and the key goes dead."),
    Episode(
        "trouble.list-3", "Who wrote the names", "list act:3", ("eye", "heart"),
        setting="The Association's list is in a neighbour's handwriting. Every homesteader has "
                "been asked to supper, and one of them is not eating.",
        goal="unmask the informer", foes_goal="throw suspicion on an honest man",
        won="{name} asks the miller to write out the grace, and he begins to cry.",
        lost="The wrong family is turned out into the night, and the miller asks for more pie."),
    Episode(
        "trouble.list-4", "Fifty riders", "list act:4", ("hand", "guts"),
        setting="The Association has tired of going name by name. Its hired army is an hour "
                "off, and everyone left on the list is inside the grange hall.",
        goal="hold the grange until morning", foes_goal="finish the list in one night",
        won="At sunup {name} unbars the door, and counts the hired men riding away from {town}.",
        lost="A tablecloth is waved from the window. The wagons leave {town} in a line two "
             "miles long."),
    Episode(
        "trouble.mine-1", "Widows at the pay window", "mine act:1",
        setting="Eleven women have come for their husbands' last wages. The clerk has docked "
                "each man half a day, for leaving his shift early.",
        goal="get the widows paid", foes_goal="clear the yard",
        won="{name} stays at the window until the last coin is counted out.",
        lost="The shutter comes down, and the women walk home past the graveyard."),
    Episode(
        "trouble.mine-2", "Knocking in Number Four", "mine act:2", ("hand", "guts"),
        setting="A mule boy swears that he heard tapping on the air pipe, nine days after the "
                "owners sealed the shaft.",
        goal="dig through to the sound", foes_goal="keep Number Four shut",
        won="{name} drags out one living man, whose first word is “timbers”.",
        lost="The tapping stops on Thursday. Its last message, a miner says, spelled “timbers”."),
    Episode(
        "trouble.mine-3", "The timber account", "mine act:3", ("eye", "heart"),
        setting="The owners paid for oak props and put in cottonwood. The proof is in the office "
                "safe, and the office stove has been lit in July.",
        goal="save the account book", foes_goal="feed the stove",
        won="{name} comes out with scorched cuffs and every page that matters.",
        lost="Black flakes drift over the roofs, some with figures still on them."),
    Episode(
        "trouble.mine-4", "The whistle blows for nobody", "mine act:4",
        setting="The whole shift has sat down at the pithead. The owners have sent for a "
                "Gatling gun, and it has come.",
        goal="keep the strikers alive and seated", foes_goal="drive the shift underground",
        won="{name} walks up to the muzzle, and the gunner takes his hand off the crank. "
            "{town} has won.",
        lost="It takes eleven seconds. Next morning the men of {town} go down again, under "
             "the same rotten props."),
)
STORYLETS = (
    Storylet("town.dam", "{town} had a creek until the Company dammed it. Now the town buys its "
             "own water back, and anyone who carries a gun is on one payroll or in the way.",
             "dam", once=True),
    Storylet("town.list", "In {town} the Cattlemen's Association has drawn up a list of thirty "
             "homesteaders. It pays fifty dollars for each name crossed off, and does not ask "
             "how.", "list", once=True),
    Storylet("town.mine", "{town} lives off a silver mine, and last week the roof of Number Four "
             "came down on the night shift. The owners call it an act of God, and have hired "
             "guns to say so.", "mine", once=True),
    # A bridge ties a scene that stands alone to the trouble, and to how the last one came out.
    *group("bridge.dam-won", "dam just:won !settled",
           "The Company hears of it by supper, and docks the town a day's water.",
           "Somebody chalks the news on the side of the tank wagon.",
           "Up at the dam, they double the guard.", once=True),
    *group("bridge.dam-lost", "dam just:lost !settled",
           "The Company stands its men a round, with ice in it.",
           "Two more families sell up, and the creek bed fills with tumbleweed.",
           "Behind the dam, the water climbs another foot.", once=True),
    *group("bridge.list-won", "list just:won !settled",
           "The Association answers by adding a name to its list.",
           "One homesteader hears the story, and unpacks his wagon.",
           "At the Cattlemen's Club, the price of a name goes up to sixty.", once=True),
    *group("bridge.list-lost", "list just:lost !settled",
           "That night another name is crossed off, in red pencil.",
           "The Association takes it for permission, and fences the north road.",
           "Out on the claims, people stop lighting their lamps.", once=True),
    *group("bridge.mine-won", "mine just:won !settled",
           "The story goes down the mine with the morning shift.",
           "The owners wire east for harder men.",
           "One of the widows leaves a loaf on the step, still warm.", once=True),
    *group("bridge.mine-lost", "mine just:lost !settled",
           "The owners feel safe enough to cut the day rate.",
           "Up the hill, the stamp mill never misses a beat.",
           "Somebody whitewashes the names off the boards at Number Four.", once=True),
    *group("bridge.saved", "saved",
           "The big fight is won, but the losers' hired guns have not all gone home.",
           "{town} is painting its shutters again, and would like to forget who helped.",
           "Good news draws people to {town}, and not all of them are good.", once=True),
    *group("bridge.ruined", "ruined",
           "What is left of {town} is still worth stealing.",
           "Those who stayed are the ones with no fare out.",
           "The winners have moved on, and the scavengers have moved in.", once=True),
    *group("bridge.won", "just:won",
           "For two whole days, nobody shoots at anybody.",
           "The tale has doubled in size by the time it reaches the barber.",
           "Luck like that gets noticed.",
           "Small boys act it all out behind the feed store.",
           "The other side goes home to think of something worse.", once=True),
    *group("bridge.lost", "just:lost",
           "People who used to nod now cross the street.",
           "The store stops giving credit.",
           "It is a bad week, and it is only Tuesday.",
           "One defeat invites the next.",
           "The undertaker orders more pine.", once=True),
    *group("bridge.split", "just:split",
           "Both sides claim the day, and neither believes it.",
           "That quarrel will keep. The next one will not.",
           "Nothing is settled, and everyone sleeps in their boots.", once=True),
    Storylet("ending.dam-saved", "There are trout in the creek at {town} now, and children who "
             "think that there always were.", "dam saved"),
    Storylet("ending.dam-ruined", "In a dry year you can still see the steeple of {town}, "
             "sticking out of the silt.", "dam ruined"),
    Storylet("ending.dam", "The dam still stands above {town}, and at night it can be heard "
             "ticking.", "dam !act:5"),
    Storylet("ending.list-saved", "The list hangs in the grange hall at {town}, and families "
             "bring visitors to see their names on it.", "list saved"),
    Storylet("ending.list-ruined", "Cattle graze where {town} had its gardens, and scratch "
             "themselves on the chimneys.", "list ruined"),
    Storylet("ending.list", "Somewhere in {town} the list lies in a drawer, with names on it "
             "yet.", "list !act:5"),
    Storylet("ending.mine-saved", "The props under {town} are oak now, and each has a dead "
             "man's name cut into it.", "mine saved"),
    Storylet("ending.mine-ruined", "The silver runs out in six years. The graveyard is the only "
             "part of {town} still on the map.", "mine ruined"),
    Storylet("ending.mine", "The whistle blows in {town} next morning, and nobody has answered "
             "for Number Four.", "mine !act:5"),
)
# fmt: on
