"""The tournament's side of a handed-in bot: in a process of its own or, in a browser, in ours."""

from __future__ import annotations

import copyreg
import json
import os
import pickle
import shutil
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from io import BytesIO, StringIO
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import mkdtemp
from time import monotonic
from types import ModuleType
from typing import Any

from inglenook.basics.catalogue import SITE_GAMES, is_built_in
from inglenook.basics.frozen import replace
from inglenook.bots.isolation import global_state_restored
from inglenook.errors import BadSetup
from inglenook.experiments.hand_ins.archives import MB
from inglenook.experiments.hand_ins.reading import HandIn
from inglenook.experiments.processes.child import MAX_REPLY, global_seed
from inglenook.experiments.processes.limits import MAX_OUTPUT, BotFailed, Limits
from inglenook.experiments.processes.loading import BotFile
from inglenook.frame import Frame
from inglenook.game import Game, Strategy
from inglenook.lines import Line
from inglenook.messages import Message

# Not `multiprocessing`: a fork would copy the seed, and its other methods run the caller's script
# again and are refused in Dask's workers.
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from inglenook.experiments.processes.child import serve; serve(sys.argv[1])"
)
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # sets of strings keep one order, so results repeat
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    "MPLBACKEND": "agg",  # a plot must not wait for its window to be closed
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
}
_GRACE = 0.5  # seconds in which a bot that is out of time should end itself
_LONG_MOVE = 0.2  # seconds, after which it is worth looking for processes that the bot started


class Player:
    """A hand-in, written to a temporary folder, that plays one seat of one game at a time."""

    def __init__(self, hand_in: HandIn) -> None:
        self.name, self._main = hand_in.name, hand_in.main
        self._folder = Path(mkdtemp(prefix="inglenook-bot-")).resolve()
        self._files = self._folder / "files"
        self._rng: Random | None = None  # the generator of the game for which the file was run
        try:
            for path, data in hand_in.files.items():
                (self._files / path).parent.mkdir(parents=True, exist_ok=True)
                (self._files / path).write_bytes(data)
        except (OSError, ValueError):
            Player.close(self)
            raise BotFailed(f"Its file {path[:80]!r} cannot be written on this computer.") from None

    def __call__(self, frame: Frame[Any], rng: Random) -> Any:
        if rng is not self._rng:
            self.start(rng)
        return self._move(frame)

    def start(self, rng: Random) -> None:
        """Run the file anew for a game, or raise BotFailed."""
        self._rng = rng

    def _move(self, frame: Frame[Any]) -> Any:
        raise NotImplementedError

    def take_output(self) -> str:
        """What it has printed since the last call, to just past the cap."""
        raise NotImplementedError

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


class ProcessPlayer(Player):
    """A hand-in in its own process, which is sent its seat's frames and nothing else.

    Another thread must call `watch` often while it plays.
    """

    def __init__(self, hand_in: HandIn, game: Game[Any, Any], limits: Limits) -> None:
        self._psutil = import_module("psutil")
        # A game of one's own may be defined in a notebook, where `pickle` cannot find it again.
        self._pickling = pickle if is_built_in(game) else import_module("cloudpickle")
        greeting = self._pickling.dumps((game, SITE_GAMES, hand_in.main))
        super().__init__(hand_in)
        self._limits, self._bank = limits, limits.time_bank
        self._buffer = BytesIO()
        self._forget_game()
        self._asked: float | None = None  # when the open request was sent
        self._cause = ""  # why it was stopped
        self.reusable = True
        self._output, self._stack = self._folder / "output", self._folder / "stack"
        self._stack.touch()
        with self._output.open("wb") as errors:
            self._process = Popen(
                [sys.executable, "-uc", _PROGRAM, self._folder, *map(os.path.abspath, sys.path)],
                stdin=PIPE,
                stdout=PIPE,
                stderr=errors,
                cwd=self._folder,
                env=os.environ | _ENVIRONMENT,
                start_new_session=True,  # so that whatever it starts can be ended with it
            )
        try:
            if not (reply := self._exchange(greeting)):
                raise BadSetup(f"A bot's process could not start.\n{self.take_output()}")
            self._python = self._psutil.Process(reply["value"])  # on Windows, a launcher's child
        except BaseException:
            self.close()
            raise

    def start(self, rng: Random) -> None:
        super().start(rng)
        self._bank = self._limits.time_bank
        try:
            self._request("start", rng)
        finally:
            self._forget_game()

    def _forget_game(self) -> None:
        # One pickler for a whole game sends each object once, however many frames hold it.
        self._pickler = self._pickling.Pickler(self._buffer)
        # A bot needs only a message's English, and the rest would be most of the frame.
        usual = getattr(self._pickling.Pickler, "dispatch_table", None)
        self._pickler.dispatch_table = {
            **(usual if isinstance(usual, Mapping) else copyreg.dispatch_table),
            Message: lambda message: (str, (str(message),)),
        }
        self._log: tuple[Line, ...] = ()

    def _move(self, frame: Frame[Any]) -> Any:
        kept = len(self._log) if frame.log[: len(self._log)] == self._log else 0
        self._log = frame.log
        return self._request("move", replace(frame, log=frame.log[kept:]), kept)

    def _request(self, method: str, *arguments: object) -> Any:
        limits = self._limits
        allowed = limits.move_time + self._bank
        self._buffer.seek(0)
        self._buffer.truncate()
        self._pickler.dump((max(allowed, 0.001), method, arguments))
        self._asked = asked = monotonic()
        reply = self._exchange(self._buffer.getvalue())
        self._asked, taken = None, monotonic() - asked
        self._bank -= max(0, taken - limits.move_time)
        if taken >= allowed:
            self._stop(
                f"It ran out of time: it has {limits.move_time:g} s for each move, and used up "
                f"its bank of {limits.time_bank:g} s."
            )
        elif not reply and not self._cause:
            self._stop(self._ending())
        if self._cause:
            raise BotFailed(self._cause, self._last_lines(), stopped=True)
        if reply.get("threads") != 1:  # they would go on using the computer in others' games
            self.reusable = False
        if "cause" in reply:
            raise BotFailed(str(reply["cause"]), str(reply.get("traceback")))
        return reply.get("value")

    def _exchange(self, request: bytes) -> dict[str, Any]:
        """Send a request and wait for the reply, which is empty if the process has ended."""
        assert self._process.stdin
        assert self._process.stdout
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            reply = json.loads(self._process.stdout.readline(MAX_REPLY + 1))
        except (OSError, ValueError, RecursionError):
            return {}
        return reply if isinstance(reply, dict) else {}

    def _ending(self) -> str:
        try:
            code = self._process.wait(_GRACE)
        except TimeoutExpired:
            return "It stopped answering."
        if code < 0:
            return f"It crashed Python ({signal.strsignal(-code)})."
        return f"It ended its own process, with the exit code {code}."

    def _last_lines(self) -> str:
        """The student's own lines that were running when the process ended, the innermost last."""
        root = f"{self._files}{os.sep}"
        lines = (
            self._stack.read_text("utf-8", "replace").splitlines() if self._stack.exists() else []
        )
        own = [line.replace(root, "") for line in lines if root in line][:20]
        return "\n".join(["It was stopped at:", *own[::-1]]) if own else ""

    def memory(self) -> float:
        """The MB that it holds now."""
        try:
            slow = (asked := self._asked) and monotonic() - asked > _LONG_MOVE
            family = [self._python, *(self._python.children(recursive=True) if slow else ())]
            return float(sum(each.memory_info().rss for each in family) / MB)
        except self._psutil.Error:
            return 0

    def watch(self) -> None:
        """Stop it if it has passed a limit, and drop what it has printed past the cap."""
        limits, asked = self._limits, self._asked
        if self.memory() > limits.memory:
            self._stop(f"It used more than its {limits.memory:g} MB of memory.")
        elif asked and monotonic() - asked > limits.move_time + self._bank + _GRACE:
            self.kill()
        with suppress(OSError):
            if self._output.stat().st_size > 8 * MAX_OUTPUT:
                os.truncate(self._output, 4 * MAX_OUTPUT + 4)  # a character is up to four bytes

    def take_output(self) -> str:
        with suppress(OSError):
            if self._output.stat().st_size:
                with self._output.open("r+", encoding="utf-8", errors="replace") as file:
                    text = file.read(MAX_OUTPUT + 1)
                    file.truncate(0)
                return text.replace(f"{self._files}{os.sep}", "")
        return ""

    def _stop(self, cause: str) -> None:
        self._cause = self._cause or cause
        self.kill()

    def kill(self) -> None:
        """End its process, and those that it started. Any thread may call this."""
        self.reusable = False
        with suppress(OSError, self._psutil.Error):
            if sys.platform == "win32":
                for each in self._psutil.Process(self._process.pid).children(recursive=True):
                    each.kill()
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        super().close()


class LocalPlayer(Player):
    """A hand-in that runs in this process, with no clock, because no other can be started."""

    def __init__(self, hand_in: HandIn) -> None:
        super().__init__(hand_in)
        self._file = BotFile(str(self._files), hand_in.main)
        self._modules: dict[str, ModuleType] = {}
        self._printed = StringIO()

    def start(self, rng: Random) -> None:
        super().start(rng)
        self._modules = {}
        with global_state_restored(), self._running():
            self._strategy: Strategy = self._file.load(global_seed(rng))

    def _move(self, frame: Frame[Any]) -> Any:
        assert self._rng
        with self._running():
            return self._strategy(frame, self._rng)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Let the bot see its own folder and modules, which may share names with another's."""
        path, sys.path = sys.path, [*self._file.import_path, *sys.path]
        sys.modules.update(self._modules)
        try:
            with (
                chdir(self._file.folder),
                redirect_stdout(self._printed),
                redirect_stderr(self._printed),
            ):
                yield
        except (Exception, SystemExit) as error:
            raise self._file.failure(error) from None
        finally:
            sys.path, self._modules = path, self._file.remove_modules()

    def take_output(self) -> str:
        text, self._printed = self._printed.getvalue(), StringIO()
        return text[: MAX_OUTPUT + 1]
