"""Ways to run scorepad from a test: in this process, as a real one, or on a terminal."""

import io
import json
import os
import re
import select
import shlex
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorepad.cli.main import scorepad
from scorepad.rules.cards import SUITS, Card
from scorepad.sitting import Sitting
from scorepad.terminal.asking import Asker, Keyboard

ROOT = Path(__file__).parent.parent
PATIENCE = 20  # seconds to wait for a terminal to print anything
SCOREPAD = [sys.executable, "-m", "scorepad"]
SHEETS = ["standard", "pagat", "classic", "simplified", "double-deck", "double-deck-club", "cutthroat"]
ALL_SHEETS = [*SHEETS, "two-hand", "five-hand", "triple-deck"]
says_yes = pytest.mark.usefixtures("yes_to_every_doubt")


def deck(sheet):
    return [Card(rank, suit) for suit in SUITS for rank in sheet.ranks] * sheet.copies


def words(command):
    return shlex.split(command) if isinstance(command, str) else list(command)


class Pad:
    """Runs commands in this process. A crash fails the test."""

    def __init__(self, folder):
        self.folder = folder
        self.says_yes = False

    def attempt(self, command, stdin=None):
        sitting = Sitting(Asker(Keyboard()))
        sitting.asker.keyboard.has_a_person = False
        sitting.asker.says_yes = self.says_yes
        return CliRunner().invoke(scorepad, words(command), input=stdin, obj=sitting, catch_exceptions=False)

    def __call__(self, *commands, stdin=None):
        for command in commands:
            result = self.attempt(command, stdin)
            assert result.exit_code == 0, f"{command}: {result.stderr}"
        return result

    def json(self, command="standings"):
        return json.loads(self([*words(command), "--json"]).stdout)

    def refuses(self, command, *mentions, stdin=None):
        """The message, having checked that nothing saved was touched."""
        before = self.saved()
        result = self.attempt(command, stdin)
        assert result.exit_code in (1, 2), f"{command} was not refused: {result.stdout}"
        assert self.saved() == before
        for mention in mentions:
            assert mention in result.stderr
        return result.stderr

    def is_doubted(self, command, mention):
        """Whether the command is refused with this doubt. If it has none, it must succeed."""
        result = self.attempt(command)
        assert result.exit_code == 0 or "--yes" in result.stderr, result.stderr
        return result.exit_code == 1 and mention in result.stderr

    def doubts(self, command, *mentions, stdin=None):
        """The result with --yes, having checked that it is refused without."""
        self.refuses(command, "--yes", *mentions, stdin=stdin)
        result = self([*words(command), "--yes"], stdin=stdin)
        assert "Warning" not in result.stderr
        return result

    def saved(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*.toml") if path.is_file()}

    @property
    def totals(self):
        return [side["total"] for side in self.json()["sides"]]

    @property
    def last(self):
        return self.json()["deals"][-1]

    @property
    def file(self):
        return Path(self.json()["file"])


def play(pad, *answers, command="play"):
    return pad(command, stdin="".join(answer + "\n" for answer in answers)).stdout


def environment(**changes):
    return {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8", **changes}


def spawn(command, env=None, **how):
    how = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
    return subprocess.Popen([*SCOREPAD, *words(command)], env=environment(**env or {}), **how)


def finish(process):
    out, err = process.communicate(timeout=120)
    return process.returncode, out, err


class Terminal:
    """A real process on a pseudo-terminal."""

    def __init__(self, command, columns=80, **env):
        import fcntl
        import termios

        def hear_ctrl_c():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job hands it down ignored

        self.keyboard, screen = os.openpty()
        termios.tcsetwinsize(screen, (24, columns))
        self.process = spawn(
            command,
            {"TERM": "xterm", **env},
            stdin=screen,
            stdout=screen,
            stderr=screen,
            start_new_session=True,
            preexec_fn=hear_ctrl_c,
        )
        os.close(screen)
        self.raw, self.seen = b"", 0

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\r", "", self.raw.decode(errors="replace"))

    def expect(self, wanted):
        while (found := self.text.find(wanted, self.seen)) < 0:
            assert self._read(), f"never saw {wanted!r} in:\n{self.text}"
        self.seen = found + len(wanted)

    def answer(self, question, keys):
        self.expect(question)
        self.expect(": ")
        self.press(keys + "\n")

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def press_until_it_exits(self, key):
        """Python's line editor can miss a Ctrl-C that comes in the instant before it starts to wait."""
        for _ in range(6):
            self.press(key)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(timeout=5)
                return

    def status(self):
        while self._read():
            pass
        os.close(self.keyboard)
        assert "Traceback" not in self.text
        return self.process.wait(timeout=60)

    def _read(self):
        try:
            data = (
                os.read(self.keyboard, 4096) if select.select([self.keyboard], [], [], PATIENCE)[0] else b""
            )
        except OSError:  # how Linux says that the other end closed
            data = b""
        self.raw += data
        return data


class Person(Keyboard):
    """Somebody at a terminal, who waits to see each question and then types its answer."""

    def __init__(self, turns):
        super().__init__()
        self.has_a_person = True
        self.turns = list(turns)
        self.screen = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n", write_through=True)
        self.seen = 0

    @property
    def text(self):
        return self.screen.buffer.getvalue().decode()

    def line(self, prompt):
        self.screen.write(prompt)
        assert self.turns, f"one question too many in:\n{self.text}"
        question, answer = self.turns.pop(0)
        assert question in self.text[self.seen :], f"never saw {question!r} in:\n{self.text}"
        self.seen = len(self.text)
        self.screen.write(answer + "\n")
        return answer


def converse(command, *turns, status=0):
    """Run a command in this process with a person there, and give all that the screen showed."""
    person = Person(turns)
    with redirect_stdout(person.screen), redirect_stderr(person.screen), pytest.raises(SystemExit) as ended:
        scorepad(words(command), "scorepad", obj=Sitting(Asker(person)))
    assert (ended.value.code, person.turns) == (status, []), person.text
    return person.text


def converse_on_a_terminal(command, *turns, status=0, **how):
    terminal = Terminal(command, **how)
    for question, answer in turns:
        terminal.expect(question)
        terminal.press(answer + "\n")
    assert terminal.status() == status, terminal.text
    return terminal.text


def refusing(number, works=None, when=lambda *_: True):
    def call(*arguments, **options):
        if when(*arguments):
            raise OSError(number, os.strerror(number))
        return works(*arguments, **options)

    return call
