"""What the narrator offers next: scenes that follow from the last one, and goals for them."""

from inglenook.fields import Stock
from inglenook.games.dust_devils.content import OWN_SCENE, Scene
from inglenook.games.dust_devils.content.lists import LISTED_GOALS
from inglenook.games.dust_devils.content.storylets import EPISODES, NARRATOR
from inglenook.games.dust_devils.state import DEALER, Character, Conflict, Part, State

# How many conflicts come before each scene of the town's trouble.
_ACT_DUE = {"act:1": 0, "act:2": 3, "act:3": 7, "act:4": 12}
_DAY = Stock("devils.day", "Day {number}")
_SCENES = {
    key: Scene(
        Stock(each.id, each.title),
        Stock(f"devils.{key}.goal", each.goal) if each.goal else OWN_SCENE.goal,
        Stock(f"devils.{key}.foes-goal", each.foes_goal) if each.goal else OWN_SCENE.foes_goal,
        each.scores,
    )
    for key, each in EPISODES.items()
    if each.title
}
TITLES = tuple(scene.title for scene in _SCENES.values())
GOALS = (
    *LISTED_GOALS,
    *(goal for scene in _SCENES.values() for goal in (scene.goal, scene.foes_goal)),
    *(Stock(id, each.text) for id, each in NARRATOR.storylets.items() if id.startswith("goal.")),
)


def stock_key(text: str) -> str:
    """The entry that a stock text belongs to: "well" for "devils.scenes.well.title". Or blank."""
    if not isinstance(text, Stock):
        return ""
    parts = text.id.split(".")
    return parts[2] if len(parts) == 4 else parts[-1]


def sheet_facts(who: Character) -> tuple[str, ...]:
    """A character's facts. A storylet asks for "anyone" only to outrank those that do not."""
    if not who.scores:
        return ()
    return "sheet", "anyone", f"devil:{stock_key(who.devil)}", f"past:{stock_key(who.past)}"


def scene_ideas(state: State) -> tuple[str, ...]:
    """Titles for the next scene, the best first. None has been played, while others are left."""
    titles, memory = state.house.titles, state.memory
    listed = [title for n, title in enumerate(titles) if n not in state.scenes_used]
    stock = [isinstance(title, Stock) for title in titles]
    if not any(stock):  # the group plays only its own scenes
        return tuple(listed) or (titles[state.conflicts % len(titles)],)
    if listed and all(stock):  # a list with the group's own in it is shuffled already
        first = memory.shuffle % len(listed)
        listed = listed[first:] + listed[:first]
    due = any(act in memory.facts and state.conflicts >= n for act, n in _ACT_DUE.items())
    trouble = NARRATOR.suggest(memory, "trouble") if due else ()
    sequels = NARRATOR.suggest(memory, "sequel")
    interludes = NARRATOR.suggest(memory, "interlude", "anyone", most=2)
    if listed and not isinstance(listed[0], Stock):
        return *sequels, *listed, *trouble, *interludes
    rest = (*interludes, *listed) if state.conflicts % 2 else (*listed, *interludes)
    return (*sequels, *trouble, *rest) or (_DAY.format(number=state.conflicts + 1),)


def current_scene(state: State) -> Scene:
    """The goals and Scores that go with the conflict's title."""
    conflict = state.conflict
    if conflict.ready_made is not None:
        return state.house.scenes[conflict.ready_made]
    return _SCENES.get(stock_key(conflict.scene), OWN_SCENE)


def _is_foe(conflict: Conflict, part: Part) -> bool:
    """With only one side of the table in a conflict, all but its first character are foes."""
    first, last = conflict.parts[0], conflict.parts[-1]
    return part.seat == DEALER if first.seat != DEALER == last.seat else part.id != first.id


def goal_ideas(state: State, who: Character, part: Part) -> tuple[str, ...]:
    """The first on each side is offered the scene's goal, and the others one of their own."""
    conflict, scene = state.conflict, current_scene(state)
    foe = _is_foe(conflict, part)
    shared = scene.foes_goal if foe else scene.goal
    leads = next(each for each in conflict.parts if _is_foe(conflict, each) == foe) is part
    personal = NARRATOR.suggest(state.memory, "goal", *sheet_facts(who), about=who.id, most=2)
    if not isinstance(shared, Stock) or (leads and scene.goal is not OWN_SCENE.goal):
        return shared, *personal
    return *personal, shared
