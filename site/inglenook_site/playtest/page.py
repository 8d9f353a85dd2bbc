"""Write a playtest's report: one HTML page that needs no network and runs no script."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean, median_low, quantiles

from markdown_it import MarkdownIt

from inglenook.basics.grammar import counted, shortened
from inglenook.experiments.intervals import interval
from inglenook.markup import Content, Html, h
from inglenook_apps.results.page import page
from inglenook_site.own.checks import MOST_MOVES
from inglenook_site.own.mistakes import place
from inglenook_site.playtest.playing import Played, Playtest
from inglenook_site.playtest.usage import Usage
from inglenook_site.playtest.written import Text

_STYLE = Path(__file__).with_name("playtest.css")
_MOST_ROWS = 10  # of a chart
_UNFOLDED = 12  # a longer list starts folded


def report(test: Playtest) -> str:
    """The whole page."""
    plan, finished = test.plan, [each for each in test.games if each.finished]
    title = f"A playtest of {plan.file.game.title}"
    choices = "a pack's options" if plan.choices else "the usual options"
    about = (
        f"The {plan.level} bot played {len(test.games):,} games in every seat, with "
        f"{counted(plan.players, 'player')}, {choices} and the seed ",
        h("code", plan.seed),
        ". Bots show what the rules allow. People will play otherwise, and only they can tell "
        "whether it is fun.",
    )
    return page(
        title,
        h("style", Html(_STYLE.read_text(encoding="utf-8"))),
        h("h1", title),
        h("p", about),
        _section("Length", _length(test.games)),
        _section("Who wins", _wins(test, finished)),
        _section("Endings", _endings(finished)),
        _section("Moves", _moves(test.usage, len(test.games))),
        _section("Content that never came up", _content(test.usage)),
        _section("Two stories", _stories(test, finished or test.games)),
    )


def _section(title: str, body: Content) -> Html:
    return h("section", h("h2", title), body)


def _length(games: list[Played]) -> Content:
    moves = [each.moves for each in games]
    low, *_, high = (round(each) for each in quantiles(moves, n=10, method="inclusive"))
    least, most = min(moves), max(moves)
    figures = {
        "Moves, median": f"{median_low(moves):,}",
        "Eight games in ten": f"{low:,} to {high:,}" if low < high else f"{low:,}",
        "Words of story, median": f"{median_low(each.words for each in games):,}",
    }
    width = (most - least) // _MOST_ROWS + 1
    counts = Counter((each - least) // width for each in moves)
    bands = {
        f"{start:,}" if width == 1 else f"{start:,} to {start + width - 1:,}": counts[n]
        for n, start in enumerate(range(least, most + 1, width))
    }
    cut = sum(not each.finished for each in games)
    return (
        h("dl", (h("div", h("dt", k), h("dd", v)) for k, v in figures.items()), cls="figures"),
        cut > 0 and _warning(f"{counted(cut, 'game')} had not ended after {MOST_MOVES:,} moves."),
        _shares("Moves", bands, len(games), max(bands.values()))
        if least < most
        else h("p", f"Every game took {counted(least, 'move')}."),
    )


def _wins(test: Playtest, games: list[Played]) -> Content:
    if not test.plan.file.game.score:
        return h(
            "p", "This game keeps no score. To see who wins, give it a ", h("code", "score"), "."
        )
    if len(games) < 2:
        return h("p", "Too few games ended to tell.")
    winners = [
        [seat for seat, score in each.scores.items() if score == max(each.scores.values())]
        for each in games
    ]
    fair, rows, uneven = 1 / len(test.seats), [], []
    for seat, name in test.seats.items():
        shares = [(seat in best) / len(best) for best in winners]
        low, high = (min(1, max(0, end or 0)) for end in interval(shares, (0, 1)))
        marks = (
            h("i", cls="range", style=f"left:{low:.1%};width:{high - low:.1%}"),
            h("i", cls="fair", style=f"left:{fair:.1%}"),
        )
        cells = (
            h("td", _bar(fmean(shares), marks), cls="plot"),
            h("td", h("b", f"{fmean(shares):.0%}"), h("small", f"{low:.0%} to {high:.0%}")),
            h("td", f"{fmean(each.scores[seat] for each in games):.1f}"),
        )
        rows.append(h("tr", h("th", name, h("small", seat), scope="row"), cells))
        if not low <= fair <= high:
            uneven.append(f"{name} wins {'more' if low > fair else 'less'}")
    verdict = f"{', and '.join(uneven)} than an even share" if uneven else ""
    tied = sum(len(best) > 1 for best in winners) / len(games)
    note = (
        f"The dashed line is an even share, and the solid line a 95% interval, which misses one "
        f"time in twenty by luck alone. Tied winners share the win, as in {tied:.0%} of the games."
    )
    return (
        h("p", h("b", f"{verdict or 'No seat is clearly ahead or behind'}.")),
        _table(("Seat", "Share of wins", "", "Mean score"), rows),
        h("p", note, cls="note"),
    )


def _endings(games: list[Played]) -> Content:
    if not games:
        return h("p", "No game ended.")
    endings = Counter(shortened(each.ending, 160) or "(No story)" for each in games)
    parts: list[Content] = [
        _shares("The story's last line", _commonest(endings), len(games)),
        h("p", "Each … stands for a name, a number or other words that vary.", cls="note"),
    ]
    measures = []
    for name in dict.fromkeys(name for each in games for name in each.outcome):
        values = [each.outcome.get(name) for each in games]
        numbers = [each for each in values if isinstance(each, int | float)]
        if numbers:
            cells = [f"{round(n, 2):,g}" for n in (fmean(numbers), min(numbers), max(numbers))]
            if all(isinstance(each, bool) for each in numbers):
                cells = [f"true in {_percent(fmean(numbers))}", "", ""]
            measures.append(h("tr", h("th", name, scope="row"), (h("td", each) for each in cells)))
        else:
            words = Counter("(none)" if each in (None, "") else str(each) for each in values)
            parts.append(_shares(f"Outcome: {name}", _commonest(words), len(games)))
    return parts, bool(measures) and _table(("Outcome", "Mean", "Least", "Most"), measures)


def _moves(usage: Usage, games: int) -> Content:
    rows = (
        h(
            "tr",
            h("th", usage.labels[kind], h("small", kind), scope="row"),
            h("td", f"{made / games:,.1f}" if made * 20 >= games else "under 0.1"),
            h("td", _percent(usage.games_with[kind] / games)),
        )
        for kind, made in usage.made.most_common()
    )
    for_people = sorted(usage.for_people - set(usage.made))
    never = [
        _listing("Moves that no bot made", [h("code", each) for each in usage.unmade_kinds()]),
        _listing("Asks that were never put", _calls(usage, "Ask")),
        *(
            _listing(f"Options that no bot chose for “{field}” in “{kind}”", labels)
            for (kind, field), labels in usage.unchosen_options().items()
        ),
    ]
    return (
        _table(("Move", "Times a game", "In how many games"), rows),
        never if any(never) else h("p", "Every move came up, and every option was chosen."),
        h("p", f"Only people make these: {', '.join(for_people)}.", cls="note"),
    )


def _content(usage: Usage) -> Content:
    texts, groups = usage.texts(), defaultdict[str, list[Text]](list)
    for text in texts:
        groups[text.group].append(text)
    unseen = sum(not seen for seen in texts.values())
    lists = (
        _listing(
            group,
            [(each.words, each.id and h("small", each.id)) for each in members if not texts[each]],
            of=len(members),
        )
        for group, members in groups.items()
    )
    summary = (
        f"{unseen:,} of the game's {len(texts):,} cards and texts never came up. Some may need "
        "other options, more players or a person's move."
        if unseen
        else f"All of the game's {len(texts):,} cards and texts came up."
    )
    return (
        h("p", summary if texts else "The game has no cards, lists or stock texts."),
        lists,
        _listing("Lines that were never told", _calls(usage, "Line")),
    )


def _calls(usage: Usage, maker: str) -> list[Content]:
    return [
        (h("code", shortened(each.source, 140)), h("small", place(each.file, each.line)))
        for each in usage.unreached(maker)
    ]


def _stories(test: Playtest, games: list[Played]) -> Content:
    by_length = sorted(games, key=lambda each: each.moves)
    usual = by_length[(len(games) - 1) // 2]
    endings = Counter(each.ending for each in games)
    others = [each for each in test.games if each is not usual]
    rare = min(
        others,
        key=lambda each: (not each.finished, each.ending == usual.ending, endings[each.ending]),
    )
    second = "The rarest other ending" if rare.ending != usual.ending else "Another game"
    return _story(test, usual, "A game of middling length"), _story(test, rare, second)


def _story(test: Playtest, game: Played, title: str) -> Content:
    reader = MarkdownIt("commonmark", {"html": False})
    # Its own title is left out, and its chapters go below this page's headings.
    text = test.plan.table(game.seed).story().partition("\n")[2].replace("\n## ", "\n#### ")
    about = f"{counted(game.moves, 'move')}, with the seed ", h("code", game.seed), "."
    story = h("article", Html(reader.render(text)), tabindex=0, aria_label=title)
    return h("h3", title), h("p", about, cls="note"), story


def _commonest(counts: Counter[str]) -> dict[str, int]:
    if len(counts) <= _MOST_ROWS:
        return dict(counts.most_common())
    top = dict(counts.most_common(_MOST_ROWS - 1))
    return top | {f"{len(counts) - len(top):,} others": counts.total() - sum(top.values())}


def _shares(title: str, counts: dict[str, int], total: int, longest: int = 0) -> Html:
    """A bar for each count. A whole bar stands for the `total`, or else for `longest`."""
    rows = (
        h(
            "tr",
            h("th", label, scope="row"),
            h("td", _bar(count / (longest or total)), cls="plot"),
            h("td", _percent(count / total)),
        )
        for label, count in counts.items()
    )
    return _table((title, "", "Games"), rows)


def _bar(share: float, marks: Content = None) -> Html:
    return h("div", h("i", cls="fill", style=f"width:{share:.1%}"), marks, cls="bar")


def _percent(share: float) -> str:
    return "under 1%" if 0 < share < 0.005 else f"{share:.0%}"


def _table(titles: Sequence[str], rows: Iterable[Content]) -> Html:
    heads = (h("th", title, scope="col") if title else h("td") for title in titles)
    return h("table", h("thead", h("tr", heads)), h("tbody", rows))


def _listing(title: str, items: Sequence[Content], of: int = 0) -> Content:
    """A list that can be folded, or nothing if it is empty."""
    summary = h("summary", f"{title}: {len(items):,}", of > 0 and f" of {of:,}")
    listed = h("ul", (h("li", each) for each in items))
    return bool(items) and h("details", summary, listed, open=len(items) <= _UNFOLDED)


def _warning(words: str) -> Html:
    return h("p", h("b", words), cls="warning")
