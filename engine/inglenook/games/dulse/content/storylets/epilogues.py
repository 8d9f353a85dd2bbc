"""The three sentences of an epilogue: a fate, a keepsake from the story, and a last feeling.

A fate fits how far the tokens lean: consumed, devoted, leaning or torn. {ideal} is the one that
they lean to, and {spurned} is the other. "for:" names a stock ideal, and "between:" a stock pair.
"""

from inglenook.narrator import Storylet

# fmt: off
STORYLETS = (
    Storylet("fate.love-consumed",
             "{one} follows passion through a good name, a fortune and every friend, and ends "
             "with none of them.", when="consumed for:love"),
    Storylet("fate.love-devoted",
             "{one} is a scandal for fifty years, in a house so full of friends that some sleep "
             "on the stairs.", when="devoted for:love"),
    Storylet("fate.love-devoted-elope",
             "{one} throws over a fine career for love, is cut dead by the best people, and is "
             "too happy to notice.", when="devoted for:love"),
    Storylet("fate.love-leaning",
             "{one} sells one heirloom after another for love, and moves the furniture to hide "
             "the gaps.", when="leaning for:love"),
    Storylet("fate.love-leaning-rooms",
             "{one} leaves everything for love, a little too late, and grows old in rented rooms "
             "under another name.", when="leaning for:love"),
    Storylet("fate.honor-consumed",
             "{one} never puts a foot wrong again, or feels anything, and is found to have "
             "labelled every drawer.", when="consumed for:honor"),
    Storylet("fate.honor-devoted",
             "{one} puts the heart away and builds the sea wall, and three towns sleep dry "
             "because of it.", when="devoted for:honor"),
    Storylet("fate.honor-devoted-word",
             "{one} lives so straight that a handshake from that hand is taken in court, and "
             "finds it is enough.", when="devoted for:honor"),
    Storylet("fate.honor-leaning",
             "{one} is given a medal and a street name, and eats alone every night at six.",
             when="leaning for:honor"),
    Storylet("fate.honor-leaning-nurse",
             "{one} does the right thing all through life. At the last bedside there is a nurse, "
             "paid by the hour.", when="leaning for:honor"),
    Storylet("fate.love-honor",
             "{one} is never quite loved and never quite respected, and is left off the end of "
             "guest lists.", when="torn between:love-honor"),
    Storylet("fate.peace-consumed",
             "{one} hands over the land, the keys and finally the right to speak, and it is very "
             "quiet.", when="consumed for:peace"),
    Storylet("fate.peace-devoted",
             "{one} walks out to meet an army with a basket of pears, and lives long in the calm "
             "that follows.", when="devoted for:peace"),
    Storylet("fate.peace-leaning",
             "{one} signs whatever keeps the peace, and ends by asking permission to visit the "
             "old house.", when="leaning for:peace"),
    Storylet("fate.freedom-consumed",
             "{one} sees a jailer in every face, and is still fighting when nobody is left to "
             "fight.", when="consumed for:freedom"),
    Storylet("fate.freedom-devoted",
             "{one} opens the prisons and rides on, and the songs about it are banned in four "
             "countries.", when="devoted for:freedom"),
    Storylet("fate.freedom-leaning",
             "{one} joins three risings, each smaller than the last, and quarrels with the "
             "survivors.", when="leaning for:freedom"),
    Storylet("fate.peace-freedom",
             "{one} keeps a white flag and a weapon in the same cupboard, and the moths and the "
             "rust get both.", when="torn between:peace-freedom"),
    Storylet("fate.mercy-consumed",
             "{one} forgives the same cruelty again and again, and other people pay for it each "
             "time.", when="consumed for:mercy"),
    Storylet("fate.mercy-devoted",
             "{one} is called soft for forty years, and grows old among neighbours who would "
             "otherwise have hanged.", when="devoted for:mercy"),
    Storylet("fate.mercy-leaning",
             "{one} pardons friends and not strangers, and in time is trusted by neither.",
             when="leaning for:mercy"),
    Storylet("fate.justice-consumed",
             "{one} works down the list of the guilty until a single name is left, and does not "
             "spare that one.", when="consumed for:justice"),
    Storylet("fate.justice-devoted",
             "{one} cannot be bought or hurried, and the poor walk miles to be heard in that "
             "court.", when="devoted for:justice"),
    Storylet("fate.justice-leaning",
             "{one} passes fair sentences by day, and hears every case again at three in the "
             "morning.", when="leaning for:justice"),
    Storylet("fate.mercy-justice",
             "{one} weighs each verdict so long that both sides have died before it comes.",
             when="torn between:mercy-justice"),
    Storylet("fate.consumed",
             "{one} feeds everything to {ideal}, until nobody is left to enjoy it.",
             when="consumed"),
    Storylet("fate.consumed-door",
             "{one} can soon talk of nothing but {ideal}, and the callers dwindle to none.",
             when="consumed"),
    Storylet("fate.devoted",
             "{one} gives a long life to {ideal}, with just enough {spurned} to keep it human.",
             when="devoted"),
    Storylet("fate.devoted-garden",
             "{one} chooses {ideal} outright, waves to {spurned} now and then, and sleeps "
             "soundly.", when="devoted"),
    Storylet("fate.devoted-young",
             "The young come to {one} to learn about {ideal}, and stay for supper. It is a good "
             "life.", when="devoted"),
    Storylet("fate.devoted-price",
             "{one} pays for {ideal} with nearly all hope of {spurned}, and thinks it a bargain "
             "to the end.", when="devoted"),
    Storylet("fate.leaning",
             "{one} settles for {ideal}, and spends thirty years explaining why it could not have "
             "been {spurned}.", when="leaning"),
    Storylet("fate.leaning-road",
             "{one} gets {ideal}, more or less, and turns sour at any mention of {spurned}.",
             when="leaning"),
    Storylet("fate.leaning-half",
             "{one} serves {ideal} with half a heart, and the other half goes bad for want of "
             "{spurned}.", when="leaning"),
    Storylet("fate.leaning-late",
             "In old age {one} tries to trade {ideal} back for {spurned}, and finds that the "
             "offer has closed.", when="leaning"),
    Storylet("fate.torn",
             "{one} means to decide between {first} and {second} next spring, and says so every "
             "autumn.", when="torn"),
    Storylet("fate.torn-house",
             "{one} takes a small house halfway between {first} and {second}, where neither ever "
             "calls.", when="torn"),
    Storylet("fate.torn-desk",
             "Unable to give up {first} or {second}, {one} takes a temporary post, and holds it "
             "for forty years.", when="torn"),
    Storylet("fate.torn-trunk",
             "{one} packs for {first}, unpacks for {second}, and grows grey beside the trunk.",
             when="torn"),

    Storylet("legacy.consumed",
             "{one} is remembered as a warning of what {ideal} can do to a person.",
             when="consumed"),
    Storylet("legacy.devoted",
             "{one} leaves a name that stands for {ideal}, and children are given it for luck.",
             when="devoted"),
    Storylet("legacy.leaning",
             "{one} leaves a modest reputation for {ideal}, and a locked drawer full of "
             "{spurned}.", when="leaning"),
    Storylet("legacy.torn",
             "{one} leaves two letters, one choosing {first} and one {second}, both unsigned.",
             when="torn"),
    Storylet("legacy.coat",
             "{one} leaves a coat on a hook, and for years nobody can bear to move it."),
    Storylet("legacy.tree", "{one} leaves a half-pruned pear tree, which bears on one side only."),
    Storylet("legacy.book",
             "{one} leaves a borrowed book, with the marker ten pages from the end."),
    Storylet("legacy.clock", "{one} leaves a clock that nobody else knows how to wind."),

    Storylet("keepsake.wed",
             "{one} and {spouse} stay married, on paper at least.",
             when="they:wed !gone", once=True),
    Storylet("keepsake.wed-ring",
             "The ring from {spouse} wears thin, but never comes off.",
             when="they:wed !gone", once=True),
    Storylet("keepsake.widowed",
             "The ring from {lost_spouse} stays in a saucer by the bed.",
             when="they:wed !gone", once=True),
    Storylet("keepsake.father",
             "The child grows up, chin and all, and writes every New Year.",
             when="they:father !gone", once=True),
    Storylet("keepsake.father-gone",
             "The child grows up with that chin, and with a great many questions.",
             when="they:father gone", once=True),
    Storylet("keepsake.killer",
             "The blade goes down a well, but {one} never again sleeps with the window shut.",
             when="they:killer !gone", once=True),
    Storylet("keepsake.killer-gone",
             "The killing is left out whenever the story is told.",
             when="they:killer gone", once=True),
    Storylet("keepsake.disgraced",
             "The old disgrace is still the first thing that strangers are told.",
             when="they:disgraced", once=True),
    Storylet("keepsake.keeper",
             "The truth about the broken promise never does get out.",
             when="they:keeper", once=True),
    Storylet("keepsake.accuser",
             "People still lower their voices about that dinner.", when="they:accuser", once=True),
    Storylet("keepsake.exposed",
             "{one} keeps the empty box, and uses it for buttons.",
             when="they:exposed !gone", once=True),
    Storylet("keepsake.loss",
             "Once a year {one} sets out a second glass, for {lost}.", when="!gone", once=True),

    Storylet("last.adore",
             "To the end, {one} adores {other}, and saves up things to tell.",
             when="adore", once=True),
    Storylet("last.loathe",
             "{one} loathes {other} to the last, and stays alive some extra years out of spite.",
             when="loathe", once=True),
    Storylet("last.desire",
             "At eighty, {one} still desires {other}, and still looks up when the gate creaks.",
             when="desire", once=True),
    Storylet("last.deceive",
             "{one} deceives {other} to the very end, and by then it is almost a kindness.",
             when="deceive", once=True),
    Storylet("last.support",
             "Whatever else goes, {one} supports {other}, and brings coal every winter.",
             when="support", once=True),
    Storylet("last.frustrate",
             "Even the will is drawn up by {one} so as to frustrate {other}.",
             when="frustrate", once=True),
    Storylet("last.envy",
             "{one} never stops envying {other}, even for the better view from the sickbed.",
             when="envy", once=True),
    Storylet("last.fear",
             "{one} fears {other} for life, and has every caller announced.",
             when="fear", once=True),
    Storylet("last.adore-chair",
             "The best chair in the house is kept for {other}, whom {one} adores to the last.",
             when="adore", once=True),
    Storylet("last.loathe-paper",
             "Every morning {one} reads the death notices, still loathing {other} and still "
             "hoping.", when="loathe", once=True),
    Storylet("last.desire-dance",
             "{one} never gets over desiring {other}, and cannot hear a certain waltz sitting "
             "down.", when="desire", once=True),
    Storylet("last.deceive-note",
             "{one} writes out a full confession for {other}, and even that is written to "
             "deceive.", when="deceive", once=True),
    Storylet("last.support-arm",
             "When {other} can no longer manage the hill, it is {one} who offers an arm in "
             "support.", when="support", once=True),
    Storylet("last.frustrate-chess",
             "{one} takes eleven years over a single chess move, purely to frustrate {other}.",
             when="frustrate", once=True),
    Storylet("last.envy-stone",
             "Envious to the last, {one} orders a headstone one inch taller than {other} has "
             "chosen.", when="envy", once=True),
    Storylet("last.fear-town",
             "For fear of {other}, {one} moves twice, and never puts a name on the door.",
             when="fear", once=True),

    Storylet("mourner.adore",
             "{other} adores the memory, and will hear no word against it.",
             when="adore", once=True),
    Storylet("mourner.loathe",
             "{other} goes on loathing, and misses having someone to do it to.",
             when="loathe", once=True),
    Storylet("mourner.desire",
             "{other} still wakes some nights with the old desire, and reaches across the bed.",
             when="desire", once=True),
    Storylet("mourner.deceive",
             "{other} gives a moving speech each anniversary, and deceives everyone who hears it.",
             when="deceive", once=True),
    Storylet("mourner.support",
             "{other} keeps the old house aired, from a habit of support.",
             when="support", once=True),
    Storylet("mourner.frustrate",
             "A memorial is proposed, and {other} frustrates it in committee.",
             when="frustrate", once=True),
    Storylet("mourner.envy",
             "{other} envies anyone who never had to grow old.", when="envy", once=True),
    Storylet("mourner.fear",
             "{other} is still afraid, and will not pass the old house after dark.",
             when="fear", once=True),
)
# fmt: on
