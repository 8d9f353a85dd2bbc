"""How to play, and where each rule comes from."""

from __future__ import annotations

from inglenook.fields import Flag
from inglenook.game import Ruling

CREDIT = (
    "Dulse is by Jason Morningstar (Game Chef 2008, version 1.6; original art by Donna K. Fitch), "
    "under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/. "
    "This is an adaptation, with our own words and pictures."
)

HOW_TO_PLAY = (
    (
        "Four lives",
        "You play four people who grew up together, with Dulse at the centre. You tell their "
        "story aloud, over one to four hours. Nobody runs the game, nothing is rolled and nobody "
        "wins. Four players is best; with fewer or with five, you share characters. Other people "
        "may pass through the story, but none of them gets a name.",
    ),
    (
        "Fill the wheel",
        "Nine arrows say how the four feel about each other. Starting with Dulse, take turns to "
        "give any empty arrow a verb. The spokes are mutual, and the arrows round the rim run one "
        "way. Each of the eight verbs is used once; then Dulse repeats one. Talk over what it all "
        "means before you go on.",
    ),
    (
        "Play five events",
        "A wedding, a betrayal, a birth, a secret and a killing happen in any order. Dulse frames "
        "the first and the last, and the others frame one each. The framer says where and when "
        "it happens; then everyone plays it out, around the featured characters, until its "
        "question has an answer. Settle disagreements by asking what would reveal the most.",
    ),
    (
        "Give tokens",
        "Two ideals, such as love and honor, pull against each other. After an event, each player "
        "gives one ideal to one featured character and the other ideal to the other. The Wedding "
        "features everyone, so there you keep one token and pass the other to the next character.",
    ),
    (
        "Rewrite the wheel",
        "After the tokens, you may change the verb on one of your own character's arrows, and "
        "the game is better if you do. Dulse can only propose a change: the other player has "
        "the last word.",
    ),
    (
        "Tell the epilogues",
        "Everyone ends with ten tokens, and their mix suggests how the rest of that life goes. "
        "Eight or nine of one ideal is a happy end. All ten is ruin, and anything near the middle "
        "is sad. Tell your character's epilogue, and change the fate if it does not fit.",
    ),
)

RULINGS = (
    Ruling(
        "picks",
        "Filling the wheel",
        "Picks go round from Dulse, who also makes the ninth. Anyone may fill any empty arrow. "
        "Only the ninth pick can make two opposite arrows match.",
        "source",
    ),
    Ruling(
        "unique_verbs",
        "Each verb once",
        "The first eight picks use eight different verbs, as they do in the author's example.",
        "reading",
    ),
    Ruling(
        "events",
        "Five events",
        "Each event happens once, in any order. Dulse frames the first and the last. Once the "
        "question is answered, anyone may end the event. No rule settles conflicts.",
        "source",
    ),
    Ruling(
        "framers",
        "Who frames next",
        "Any character who has not yet framed may take the second, third or fourth event. "
        "The fifth is whichever is left.",
        "reading",
    ),
    Ruling(
        "free_answers",
        "Any answer will do",
        "The featured characters are at the heart of an event, but they need not be the ones "
        "who marry, give birth or die.",
        "reading",
    ),
    Ruling(
        "tokens",
        "Tokens",
        "Every player gives one ideal to each of the featured pair. After the Wedding each keeps "
        "one and passes the other on. Ten tokens then point to one of seven epilogues, which a "
        "player or the group may rewrite.",
        "source",
    ),
    Ruling(
        "tokens_by_character",
        "Tokens go by character",
        "Each of the four characters gives one pair, however many people play, so that everyone "
        "ends with ten.",
        "reading",
    ),
    Ruling(
        "wedding_pass",
        "The Wedding's pass",
        "Tokens pass from Arras to Baston to Calla to Dulse to Arras, whatever you rename them.",
        "reading",
    ),
    Ruling(
        "sealed_tokens",
        "Open or sealed gifts",
        "Tokens are given openly, in any order, as in the author's example. Sealing is our "
        "variant: each player chooses in secret, and all four gifts are shown together.",
        "house",
        Flag("sealed_tokens", "Give tokens in secret"),
    ),
    Ruling(
        "pocketed_tokens",
        "Tokens in the pocket",
        "Totals lie on the table. If pocketed, you see each gift, but only your own total until "
        "the epilogues.",
        "reading",
        Flag("pocketed_tokens", "Keep totals out of sight"),
    ),
    Ruling(
        "rewrites",
        "What a rewrite may change",
        "One of your own outgoing arrows, or your tie with Dulse, to any of the eight verbs. "
        "It may make opposite arrows match.",
        "reading",
    ),
    Ruling(
        "rewrite_timing",
        "When to rewrite",
        "After the tokens of every event, the fifth included.",
        "reading",
    ),
    Ruling(
        "last_word",
        "The last word",
        "Dulse proposes and the partner accepts or declines; the partner may also change the tie "
        "unasked. A declined proposal does not use up Dulse's rewrite, nor an accepted one the "
        "partner's.",
        "reading",
    ),
    Ruling(
        "departed",
        "The dead and departed",
        "They still frame, give and receive tokens, and have an epilogue, told as a legacy. "
        "Their events still turn on them, as a ghost, a flashback or a memory.",
        "reading",
    ),
    Ruling(
        "sharing",
        "Sharing characters",
        "There are always four characters. With three or five players one is shared, and any "
        "sharer may act for it. Two players take two each; one takes all four.",
        "reading",
    ),
    Ruling(
        "house_epilogues",
        "Epilogues for other ideals",
        "The epilogues for mercy and justice, and those that fill in for a pair of your own, "
        "are ours. So are the suggested answers.",
        "house",
    ),
    Ruling(
        "timer",
        "The timer",
        "If you set one, it counts down during each event. It never ends the event.",
        "house",
    ),
)
