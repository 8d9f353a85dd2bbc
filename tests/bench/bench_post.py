"""Play by post: how many messages each game takes, and how long they are."""

from statistics import median

import inglenook
from inglenook_site.page.post.message import Turn
from inglenook_site.page.stored_games import browser
from support.posting import turns

GAMES = 20


def play(game, players, seed):
    """The moves of one game, and each of its messages."""
    table = inglenook.new(game, ["Ada", "Ben", "Cleo", "Dev"][:players], f"{seed:032x}")
    table.play_by_post()
    messages, since = [], 0
    for sender in turns(table, seed):
        messages.append(Turn.of(table, sender, since))
        since = table.move_count
    return table.move_count, messages


def main():
    browser.base = "https://example.org/inglenook/"
    print(f"Medians of {GAMES} games, in which everyone plays as the easy computer does")
    for game in inglenook.GAMES.values():
        for players in sorted({2, min(4, game.most)}):
            moves, games = zip(*(play(game, players, seed) for seed in range(GAMES)), strict=True)
            counts, every = list(map(len, games)), [turn for each in games for turn in each]
            first, last = (median(len(each[at].link) for each in games) for at in (0, -1))
            files = sum(turn.needs_file(long=False) for turn in every) / len(every)
            print(
                f"  {game.title}, {players} people: {median(moves):.0f} moves in "
                f"{median(counts):.0f} messages ({min(counts)} to {max(counts)}); links of "
                f"{first:,.0f} to {last:,.0f} characters; {files:.0%} go as files"
            )


if __name__ == "__main__":
    main()
