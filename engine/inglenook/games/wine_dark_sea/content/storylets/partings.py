"""How Mariners leave and join, and how the voyage ends.

The "recall" topics are the ending's callbacks. Each is told only if its slots can be filled.
"""

from inglenook.narrator import Storylet

# ruff: noqa: E501
# fmt: off
STORYLETS = (
    Storylet("exit.stays-to-die.grave", "On a hill above the beach {who} finds a gravestone with the right name on it, and stays to keep it tidy."),
    Storylet("exit.stays-to-die.gangplank", "Three times {who} tries to board, and three times the plank slips. This is the shore to die on."),
    Storylet("exit.stays-to-die.knows", "“I dreamed this place,” says {who}, “and I was old in it, and then I was nothing.” The ship must go without."),
    Storylet("exit.leaves-to-die.skiff", "Before dawn {who} takes the skiff, to keep an appointment with death on another shore."),
    Storylet("exit.leaves-to-die.sail", "A boat with a black sail calls for {who}, who goes aboard without asking where."),
    Storylet("exit.leaves-to-die.debts", "After paying every small debt aboard, {who} goes on ahead to die."),
    Storylet("exit.dies.snake", "After all those dangers, it is a small brown snake in the firewood that kills {who}."),
    Storylet("exit.dies.asleep", "In the morning {who} cannot be woken. They plant an oar on the mound."),
    Storylet("exit.dies.wave", "One wave, on a calm day, takes {who} off the rocks and does not give the body back."),
    Storylet("exit.stays-to-settle.roof", "There is a roof that {who} has promised to mend, and after that there will be a fence. The ship does not wait."),
    Storylet("exit.stays-to-settle.season", "“Only until the spring,” says {who}, and carries a sea chest up the beach."),
    Storylet("exit.stays-to-settle.language", "Having picked up the speech of {folk}, {who} stays to see what may come of it."),
    Storylet("exit.leaves-to-settle.trader", "A trader speaks of a valley with walnut trees, and {who} leaves with him to find it."),
    Storylet("exit.leaves-to-settle.raft", "Homesick for a place not yet seen, {who} builds a raft and goes to look for it."),
    Storylet("exit.leaves-to-settle.cranes", "The cranes go over, and {who} leaves the ship to follow them home."),
    Storylet("exit.settles.door", "There is an empty house near {place}. By evening {who} has lit its fire, and is home."),
    Storylet("exit.settles.wedding", "The crew dance at a wedding, and {who} wakes up with a field and six goats."),
    Storylet("exit.settles.oar", "Up the beach goes {who}, to saw an oar into a doorpost."),
    Storylet("exit.killed.pyre", "They burn {who} on the beach that night, with an oar for company."),
    Storylet("exit.killed.mound", "The crew raise a mound over {who}, where passing ships will see it."),
    Storylet("exit.killed.coin", "Odysseus himself closes the eyes of {who}, and finds the coin."),
    Storylet("exit.taken.ransom", "No ransom is accepted, and {who} will never leave this island."),
    Storylet("exit.taken.kept", "From that day {who} belongs to {folk}."),
    Storylet("exit.taken.night", "The crew try twice by night to bring {who} away, and then they have to give it up."),
    Storylet("recruit.stowed", "When the stores are loaded, there among them is {person}, called “{epithet}”, who will not go ashore."),
    Storylet("recruit.asks", "Having seen enough of one island, {person} joins the crew, and is soon known as “{epithet}”."),
    Storylet("recruit.swims", "Odysseus has an oar to spare, and {person} takes it, under the name “{epithet}”."),
    Storylet("recruit.quarrel", "No hard feelings are kept, and {person}, called “{epithet}”, signs on with the ship."),
    Storylet("recall.route.many", "Behind Odysseus lie {islands}.", "many"),
    Storylet("recall.route.one", "Odysseus has come no farther than {islands}.", "!many"),
    Storylet("recall.keepsake.bench", "He still has {keepsake}, carried all the way from {kept_from}."),
    Storylet("recall.keepsake.show", "All that he has to show for it is {keepsake}, from {kept_from}."),
    Storylet("recall.saved.owed", "He has been living on credit ever since {saved_at}."),
    Storylet("recall.saved.should", "By rights it should have ended at {saved_at}, and he knows it."),
    Storylet("recall.wound.aches", "The wound that {wounder} gave him aches before rain."),
    Storylet("recall.lost.name", "He has not forgiven himself for {lost}, whom he lost at {lost_at}.", "!settled"),
    Storylet("recall.lost.talks", "Some nights he talks to {lost}, who got no farther with him than {lost_at}.", "!settled"),
    Storylet("recall.lost.envy", "He thinks often of {lost}, who left him at {lost_at} for a quieter life.", "settled"),
    Storylet("recall.hero.story", "The story that he tells most is not about himself, but about {hero} at {hero_at}."),
    Storylet("ending.death.sea", "At {island} death comes to him out of the sea, as gently as was promised.", "!sudden"),
    Storylet("ending.death.stern", "At {island} he sits down against the sternpost to watch the light go, and in the morning they cannot wake him.", "!sudden"),
    Storylet("ending.death.stranger", "At {island} a stranger asks his name. He gives the true one, and finds that it was all he had left. So Odysseus dies.", "!sudden"),
    Storylet("ending.death.nothing", "At {island} there is no trick left, and no god comes. So Odysseus dies.", "sudden"),
    Storylet("ending.settling.oar", "At {island} he plants his oar in the earth, and it puts out leaves. Odysseus sails no more.", "!sudden"),
    Storylet("ending.settling.tide", "At {island} the tide serves and the wind is fair, and Odysseus, who is mending a wall, does not look up. He is home.", "!sudden"),
    Storylet("ending.settling.among", "At {island} he gives the ship away and takes a house near {place}. In time {folk} forget that he was ever a stranger.", "!sudden"),
    Storylet("ending.settling.kept", "At {island} Odysseus is held at last, and finds that he does not mind. He sails no more.", "sudden"),
    Storylet("ending.both.evening", "At {island} Odysseus builds a house, and lives in it for one whole evening. They bury him under the threshold."),
)
