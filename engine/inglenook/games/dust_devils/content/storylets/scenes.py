"""The scenes that fit any town: the listed ones, the sequel to each, and interludes."""

from inglenook.games.dust_devils.content.storylets.shapes import Episode

# fmt: off
EPISODES = (
    Episode(
        "listed.well",
        setting="Nine wagons have come in off the desert, and there is a new padlock on the "
                "only sweet well for forty miles.",
        won="{name} drops the padlock down the shaft, and the oxen drink until dark.",
        lost="The wagons creak on toward the alkali springs, with their barrels booming."),
    Episode(
        "sequel.fever", "Fever in the wagon camp", "just:well", ("eye", "heart"),
        after_win="The wagons stay on by the well, and on the third day a child there breaks out "
                  "in spots.",
        after_loss="The wagon people drank at the springs after all, and have crawled back sick.",
        goal="bring quinine to the camp", foes_goal="burn the wagons where they stand",
        won="{name} spoons out the last dose at dawn, and somebody asks for breakfast.",
        lost="The canvas goes up like paper, and the sick are left lying in the sagebrush."),
    Episode(
        "listed.ace",
        setting="A farm boy has lost his seed money in six hands, and the ace of clubs has been "
                "round twice.",
        won="{name} shakes out a sleeve, and it snows aces.",
        lost="The pot leaves in a hat, and the boy signs a note for the rest."),
    Episode(
        "sequel.marker", "The farm boy's pistol", "just:ace", ("hand", "heart"),
        after_win="The farm boy has his money back, but he was laughed at, and has spent it on "
                  "a revolver.",
        after_loss="The note falls due. The farm boy comes to pay it with his father's revolver.",
        goal="take a gun from a child", foes_goal="goad the boy into drawing",
        won="{name} sends him home with a thick ear and fifty years to live.",
        lost="He clears the holster, which is more than anyone expected. He was seventeen."),
    Episode(
        "listed.jail",
        setting="A sheepherder with no English is locked up for a killing, and the crowd outside "
                "has brought its own rope.",
        won="{name} calls the front row by their first names, and the torches go out one by one.",
        lost="The door gives at midnight. The cottonwood is only a short walk away."),
    Episode(
        "sequel.trial", "The judge arrives", "just:jail", ("eye", "heart"),
        after_win="The sheepherder has lived to stand trial, before a jury that still smells of "
                  "torch smoke.",
        after_loss="The judge comes a day late for the sheepherder, and opens an inquest instead.",
        goal="name the real killer", foes_goal="have the case closed by lunch",
        won="{name} lays a spur on the bench, and the foreman of the jury bolts for the door.",
        lost="The verdict takes four minutes, and goes against the sheepherder."),
    Episode(
        "listed.coach",
        setting="Three months' wages are coming over the pass, and a pine has been felled across "
                "the narrowest bend.",
        won="{name} brings the coach in on three wheels, with the box still bolted down.",
        lost="The team comes home alone, dragging the traces."),
    Episode(
        "sequel.strongbox", "What was in the strongbox", "just:coach", ("eye", "guts"),
        after_win="The box is opened before the whole town, and it is full of iron washers.",
        after_loss="The box turns up in a gully, shot open. It never held anything but washers.",
        goal="find where the wages went", foes_goal="pin the theft on the driver",
        won="{name} pries up the paymaster's floor, and there it all is.",
        lost="The driver gets ten years, and the paymaster gets a piano."),
    Episode(
        "listed.ford",
        setting="The small ranchers have pooled all they own in one herd, and the river has risen "
                "a yard since noon.",
        won="{name} swims the lead steer over, and six hundred follow.",
        lost="One shot turns the leaders in midstream, and the river does the rest."),
    Episode(
        "sequel.brands", "Fresh brands", "just:ford", ("hand", "eye"),
        after_win="The herd is over, but forty head vanish from the far bank overnight.",
        after_loss="Such cattle as swam ashore are in a stranger's corral, and an iron is heating.",
        goal="drive the stolen stock home", foes_goal="change every brand by morning",
        won="{name} lifts the gate off its pins, and the cattle know the way.",
        lost="By breakfast every cow is legally somebody else's."),
    Episode(
        "listed.deed",
        setting="A paper says that old Mrs Aldous sold her farm on Monday. She has never learned "
                "to write, yet the signature is lovely.",
        won="{name} draws a thumb across a ten-year-old seal, and it smears.",
        lost="Her stove and her rocking chair are set down in the road."),
    Episode(
        "sequel.penman", "The man with the lovely handwriting", "just:deed", ("eye", "guts"),
        after_win="With the forgery exposed, whoever ordered it has no more use for the forger.",
        after_loss="The forger has seen Mrs Aldous sitting in the road, and wants to confess.",
        goal="get a confession on paper", foes_goal="silence the penman",
        won="{name} carries off six pages, the only true thing that he ever wrote.",
        lost="He is found at his desk, with the pen still wet."),
    Episode(
        "listed.salt-pan",
        setting="A bound servant girl has run off in the night with one canteen, and her tracks "
                "have begun to curve.",
        won="{name} finds her under a dead mule's shadow, still breathing.",
        lost="She comes back across somebody's saddle, with her wrists tied."),
    Episode(
        "sequel.indenture", "Seven years, in writing", "just:salt-pan",
        after_win="The girl is hardly on her feet when her master sends round the contract.",
        after_loss="For running, the girl's contract is to be sold from the hotel steps.",
        goal="set the girl free", foes_goal="enforce the contract",
        won="{name} hands her the paper and a match.",
        lost="She leaves on a freight wagon, facing backward, and does not wave."),
    Episode(
        "listed.funeral",
        setting="The coffin is already on the ropes when somebody at the back unfolds a bill.",
        won="{name} takes up the shovel, and the hymn is sung to its last verse.",
        lost="The dead man goes down without his boots, his watch or his ring."),
    Episode(
        "sequel.lantern", "A lantern in the graveyard", "just:funeral", ("hand", "guts"),
        after_win="The debt went unpaid, and now the talk is that a map was buried with him.",
        after_loss="Inside the dead man's watch was half a map. The other half must be in his "
                   "coat.",
        goal="let the dead lie", foes_goal="open the coffin",
        won="{name} sits on the mound until daylight, and nobody ever learns about the map.",
        lost="The lid comes up. The map shows the way to his mother's house."),
    Episode(
        "listed.stable",
        setting="Twenty horses are screaming in the livery, and the smoke smells of lamp oil.",
        won="{name} leads out the last mare, and trips on an oil can from the hardware store.",
        lost="The roof falls in on whatever there was to find."),
    Episode(
        "sequel.policy", "Insured for twice its worth", "just:stable", ("eye", "heart"),
        after_win="The oil was charged to the livery's own landlord, who is packing a trunk.",
        after_loss="The ashes are still warm when the landlord buys a ticket east.",
        goal="stop the landlord leaving", foes_goal="earn a share of the insurance",
        won="{name} sits down on the trunk, and the stage goes without it.",
        lost="A postcard comes from the seaside, some months later."),
    Episode(
        "listed.freight",
        setting="The one bookkeeper who would testify is nailed into a crate marked “machine "
                "parts”, and the train slows only once.",
        won="{name} pulls the coupling pin, and the last car drifts to a stop under the stars.",
        lost="The red lamp dwindles down the line, and is gone."),
    Episode(
        "sequel.ledger", "The bookkeeper's sister", "just:freight",
        after_win="The bookkeeper will not say a word while his sister is being watched.",
        after_loss="The bookkeeper left a copy of everything with his sister, and it is no secret.",
        goal="smuggle her out of town", foes_goal="frighten her into silence",
        won="{name} drives her past the lookouts in a hearse.",
        lost="She comes to the door, very pale, and says that she never had a brother."),
    Episode(
        "listed.poster",
        setting="The post office is being repapered, and under the old notices is a face that "
                "somebody knows.",
        won="{name} lights a cigar with it, and the likeness was never good.",
        lost="The poster is folded small, and a telegram goes off to Kansas."),
    Episode(
        "sequel.kansas", "The widow from Kansas", "just:poster", ("eye", "heart"),
        after_win="There was a second copy of the poster, and a woman in black has carried it "
                  "eight years.",
        after_loss="The telegram brings no lawman, only a woman in black with a shotgun.",
        goal="tell her how it really happened", foes_goal="point her at a target",
        won="{name} talks until the lamp gutters, and she unloads both barrels onto the table.",
        lost="She believes the other story. Her first barrel takes out the window, and she is "
             "saving the second."),
    Episode(
        "listed.sunrise",
        setting="The challenge was made in front of witnesses. Shutters close all down the "
                "street, and a dog is called indoors.",
        won="When the smoke thins, {name} is the one who walks to breakfast.",
        lost="The church clock strikes six, and the wrong side is standing to hear it."),
    Episode(
        "sequel.novelist", "The dime novelist", "just:sunrise", ("eye", "heart"),
        after_win="A writer saw the gunfight, and his version will bring every young fool in the "
                  "territory to try his luck.",
        after_loss="A writer saw the gunfight, and is setting the word “coward” in large type.",
        goal="stop the press", foes_goal="sell five thousand copies",
        won="{name} tips the type into the horse trough.",
        lost="It runs to nine editions, with pictures."),
    Episode(
        "sequel.empty-chair", "An empty chair", "just:the-end town",
        setting="One place at the table stays empty. The quarrel that emptied it has come back "
                "for whoever is left."),
    Episode(
        "interlude.vacancy", "Help wanted", "just:beaten town anyone", ("eye", "guts"),
        setting="With one hired hand gone there is a place on the payroll, and a way to show "
                "that one deserves it.",
        goal="make the job look unhealthy", foes_goal="impress the paymaster"),
    Episode(
        "interlude.sickbed", "The room over the saloon", "just:crippled town anyone",
        ("hand", "guts"),
        setting="Everyone knows who was carried upstairs after the last fight. At two in the "
                "morning, a stair creaks.",
        goal="hold the stairs", foes_goal="finish what was started"),
    Episode(
        "interlude.dance", "The Saturday dance", "just:won town", ("eye", "heart"),
        setting="There is something to celebrate for once. Guns are left at the door, all but "
                "one."),
    Episode(
        "interlude.offer", "A generous offer", "just:won town",
        setting="Force having failed, an envelope is laid on the table. It is very thick.",
        goal="learn who sent the money", foes_goal="buy what could not be beaten"),
    Episode(
        "interlude.star", "A tin star", "just:won town",
        setting="On the strength of that, the council has got out the old sheriff's badge. The "
                "hole in it has been hammered flat."),
    Episode(
        "interlude.cut-bank", "Ambush at the cutbank", "just:won town", ("hand", "eye"),
        setting="The losers know which road the winners take home.",
        goal="break out of the trap", foes_goal="even the score"),
    Episode(
        "interlude.sundown", "Out of town by sundown", "just:lost town", ("hand", "guts"),
        setting="The winners press their luck. Bags have been packed, unasked, and left in the "
                "street.",
        goal="be here tomorrow", foes_goal="run the troublemakers out"),
    Episode(
        "interlude.bottle", "The bottom of the bottle", "just:lost town",
        setting="Defeat is being gone over in the back room, glass by glass, when the wrong "
                "people walk in."),
    Episode(
        "interlude.line-shack", "Run to ground", "just:lost town", ("eye", "guts"),
        setting="The retreat ends at a line shack with one window and eleven cartridges.",
        goal="slip away before moonrise", foes_goal="smoke them out"),
    Episode(
        "interlude.mission", "Sanctuary", "just:lost town",
        setting="The old mission takes in anyone who is losing. Its priest is deaf, and its gate "
                "has no bar."),
    Episode(
        "interlude.storm", "The black blizzard", "town", ("eye", "guts"),
        setting="A wall of dust drives friend and enemy into the same root cellar, before "
                "anything can be settled."),
    Episode(
        "interlude.race", "Twice round the water tower", "town", ("hand", "eye"),
        setting="To save on funerals, the latest quarrel is to be settled with horses.",
        goal="win the race honestly", foes_goal="loosen a cinch"),
    Episode(
        "interlude.swap", "An exchange on the bridge", "town", ("eye", "heart"),
        setting="By now each side is holding somebody that the other wants back.",
        goal="bring the hostage over", foes_goal="go home with both prisoners"),
    Episode(
        "interlude.tent", "The revival tent", "town",
        setting="After so much sin a travelling preacher does good business, and calls for "
                "confessions by name."),
    Episode(
        "interlude.powder", "Six kegs short", "town", ("hand", "eye"),
        setting="While everyone was watching the last fight, somebody emptied the powder store.",
        goal="find the fuse", foes_goal="strike one match"),
    Episode(
        "interlude.ballot", "Election day", "town", ("eye", "heart"),
        setting="The feud goes to the polls. Ninety people live here, and three hundred have "
                "voted.",
        goal="get an honest count", foes_goal="lose the ballot box"),
    Episode(
        "interlude.snow", "First snow", "town",
        setting="The pass will close tonight. Whoever has unfinished business must finish it, or "
                "winter with it."),
    Episode(
        "interlude.photograph", "Hold still, please", "town", ("eye", "heart"),
        setting="A photographer wants both sides of the famous feud in one picture. It takes "
                "twenty seconds, which is too long."),
)
# fmt: on
