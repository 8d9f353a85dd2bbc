"""`inglenook check-bot GAME FILE`: tell a student whether their hand-in will play."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from inglenook.experiments.processes.limits import Limits
from inglenook.game import checked_seed
from inglenook.games import find_game
from inglenook_site.commands.build import load_own_games
from inglenook_site.commands.tournament import add_game_arguments, plain_errors, read_pack

HELP = "check that a bot will play in a tournament, before you hand it in"
_MAX_MOVES = 400  # in each game
_OUTPUT_SHOWN = 1000  # characters


def add_arguments(parser: ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("file", metavar="FILE", type=Path, help="or a notebook, folder or zip")


def run(args: Namespace) -> int:
    from inglenook.experiments.hand_ins.reading import read_one
    from inglenook.experiments.matches import Entrant, Played
    from inglenook.experiments.round_robin import checked_referee
    from inglenook.experiments.schedule import HOUSE, schedule

    load_own_games(args)
    with plain_errors():
        game, hand_in = find_game(args.game), read_one(args.file)
        pack = read_pack(game, args.pack)
        clock = Limits(args.move_time, args.time_bank, args.memory)
        referee = checked_referee(
            game, args.players, pack.get("options"), pack.get("rulings"), _MAX_MOVES, clock
        )
        name, rival = hand_in.name, f"{HOUSE}random"
        bots: dict[str, Entrant] = {name: hand_in, rival: "random"}
        with referee.running():
            last = Played(reason=hand_in.fault) if hand_in.fault else referee.try_file(hand_in)
            games: list[Played] = []
            for match in schedule([(name, rival)], 2, checked_seed(None)):
                if not last.reason:
                    games += referee.play_batch(bots, [match], 1)
                    last = games[-1]
    if output := "".join(each.output.get(name, "") for each in games or [last]):
        print(f"It printed:\n{output[:_OUTPUT_SHOWN].rstrip()}\n")
    if last.reason:
        verdict = "forfeits a game" if games else "would be left out"
        print(f"{args.file} {verdict}. {last.reason}\n{last.traceback}".rstrip())
        return 1
    print(f"{hand_in.main} will play. It made no mistake in {len(games)} games against {rival}.")
    print(f"{hand_in.note} {clock}".strip())
    return 0
