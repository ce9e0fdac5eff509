"""Asking and settling: the one place that knows whether anybody is there."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from scorepad.doubts import Reading, Readings
from scorepad.messages import Declined, Doubtful, Remark, ScorepadError, harmless, quoted, sentence
from scorepad.notation.text import MOST_CHARACTERS
from scorepad.report.layout import page_width, within_the_page
from scorepad.terminal import console

T = TypeVar("T")
U = TypeVar("U")
QUIT = ("quit", "exit")
KEEP_IT = "Keep it as typed?"
_KEYS = {True: "(Y/n)", False: "(y/N)", None: "(y/n)"}  # by what Enter answers
_YES = ("y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure", "right", "correct")
_NO = ("n", "no", "nope", "nah")
_POLITE = {"please", "thanks", "thank", "you", "that's", "thats", "that", "is", "it", "it's", "right"}


class Keyboard:
    def __init__(self) -> None:
        self.has_a_person = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.lines_piped = 0

    def line(self, prompt: str) -> str:
        """Raises EOFError once there are no more."""
        if self.has_a_person:
            return _as_utf8(_typed(prompt))
        console.write(prompt)
        line = sys.stdin.readline(MOST_CHARACTERS + 2) if sys.stdin else ""
        if not line:
            raise EOFError
        self.lines_piped += 1
        console.say(["".join(filter(str.isprintable, line[:200]))])  # a transcript needs the answers too
        return _as_utf8(line.rstrip("\r\n"))

    def all_that_is_piped(self) -> str:
        """Standard input, up to just past the longest value allowed. A person pipes nothing."""
        if self.has_a_person or not sys.stdin:
            return ""
        return _as_utf8(sys.stdin.read(MOST_CHARACTERS + 2).removesuffix("\n"))


def _as_utf8(line: str) -> str:
    if re.search("[\udc80-\udcff]", line):
        raise ScorepadError("that line is not UTF-8 text. Save the input as that, or set the terminal to it.")
    return line


class _Resumed(Exception):
    pass


def _typed(prompt: str) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives input() its arrow keys)
    *above, last = within_the_page(prompt.rstrip())
    console.say(above)
    if len(last) < page_width():
        last += " "
    while True:
        with suppress(_Resumed), _interrupted_by_fg():
            return input(last)
        console.say(["", "Type that answer again, from its start."])


@contextmanager
def _interrupted_by_fg() -> Iterator[None]:
    """Raise _Resumed after Ctrl-Z and `fg`, or a half-typed line would be kept but not shown."""

    def start_over(*_: object) -> None:
        raise _Resumed

    if sys.platform == "win32":
        yield
        return
    import signal  # a command that asks nothing starts faster without it

    before = signal.signal(signal.SIGCONT, start_over)
    try:
        yield
    finally:
        signal.signal(signal.SIGCONT, before)


class Quit(Exception):
    """The player left a question unanswered, by `quit`, Ctrl-C or Ctrl-D."""


class Asker:
    def __init__(self, keyboard: Keyboard) -> None:
        self.keyboard = keyboard
        self.says_yes = False  # --yes was given
        self.as_json = False  # --json was given, which leaves standard output no room for a question
        self._settled: set[str] = set()  # the doubts that need no more asking about until the next save
        self._held: list[str] = []  # those that a person would have been asked about, for the next `settle`

    @property
    def _has_a_person(self) -> bool:
        return self.keyboard.has_a_person and not self.as_json

    # The questions of a prompt, which a pipe answers too.

    def ask(self, prompt: str) -> str:
        """One line of input. Raises Quit if the player leaves instead of answering."""
        try:
            line = self.keyboard.line(f"{prompt}: ")
        except (EOFError, KeyboardInterrupt):
            console.say([""])
            raise Quit from None
        if line.strip().lower() in QUIT:
            raise Quit
        return line

    def ask_until_right(self, prompt: str, read: Callable[[str], T]) -> T:
        while True:
            with self.asking_again():
                return read(self.ask(prompt))

    @contextmanager
    def asking_again(self) -> Iterator[None]:
        """Turn down a line that is refused, so that its question can be asked again."""
        try:
            yield
        except (Remark, ScorepadError) as reason:
            self.turn_down(reason)

    def turn_down(self, reason: Remark | ScorepadError) -> None:
        """Say why a line was not taken. An error stops a pipe, whose next line would be out of step."""
        if isinstance(reason, Remark):
            console.say([str(reason)])
        else:
            self.insist(reason)
            console.complain(reason)

    def give_up(self, error: object) -> None:
        """Say why the program stops, and how far a pipe had got."""
        console.complain(error)
        if self.keyboard.lines_piped:
            console.aside(f"Stopped at line {self.keyboard.lines_piped} of the input.")

    # The questions that only a person is asked.

    def insist(self, refusal: Exception) -> None:
        """Go on only if there is a person to ask."""
        if not self._has_a_person:
            raise refusal

    def hint(self, lines: Iterable[str]) -> None:
        """Lines that lead up to such a question."""
        if self._has_a_person:
            console.say(lines)

    def ask_a_person(self, prompt: str, read: Callable[[str], T], unasked: U) -> T | U:
        return self.ask_until_right(prompt, read) if self._has_a_person else unasked

    def agrees(
        self, question: str, on_enter: bool | None = None, unasked: bool | None = False, also_yes: str = "yes"
    ) -> bool | None:
        """A yes or a no. Any other line repeats the question, so that one typed ahead cannot settle it."""
        if not self._has_a_person:
            return unasked
        while True:
            line = self.ask(f"{question} {_KEYS[on_enter]}")
            word = line.strip().lower()
            answer = read_yes_or_no(line) if word else on_enter
            if word == also_yes:
                return True
            if answer is not None:
                return answer
            if word == "back":
                raise Declined
            unheard = "" if word in ("", "help", "?") else f"{quoted(line)} was not entered. "
            console.say([f"{unheard}Type y or n, or back to leave it."])

    # Settling.

    def choose(self, readings: Readings[T]) -> Reading[T]:
        """The reading to act on, with its doubts settled."""
        as_typed, guesses = readings
        if not isinstance(as_typed, Reading):
            return self._accepted_guess(guesses, as_typed)
        self._show_the_command(as_typed)
        question = f"{sentence(as_typed.words)}. {KEEP_IT}" if as_typed.words else KEEP_IT
        likelier = f"{sentence(guesses[0].words)}?" if guesses else ""
        return guesses[0] if self.settle(as_typed.doubts, question, likelier) else as_typed

    def settle(self, doubts: Iterable[str] = (), question: str = KEEP_IT, likelier: str = "") -> bool:
        """Go on only if these doubts are accepted. True if a person takes the `likelier` meaning instead."""
        doubts = self.unsettled([*self._held, *doubts])
        self._held.clear()
        if not doubts:
            return False
        self.insist(_refusal(doubts))
        for doubt in doubts:
            console.warn(doubt)
        if likelier and self.agrees(likelier):
            return True
        if not self.agrees(question):
            raise Declined
        self._settled.update(doubts)
        return False

    @property
    def follows_up(self) -> bool:
        """Whether a doubt that one more question would clear up is put as that question."""
        return self._has_a_person and not self.says_yes

    def clear_up(
        self, doubt: str, question: str, as_typed: bool = False, on_enter: bool | None = None
    ) -> bool:
        """A person's answer. Anywhere else it is `as_typed`, and the doubt waits for the next `settle`."""
        if self.follows_up:
            return bool(self.agrees(question, on_enter))
        self._held += filter(None, [doubt])
        return as_typed

    def check_settled(self, doubts: Iterable[str]) -> None:
        """No question is asked under a lock, so a doubt that has arisen since `settle` stops the save."""
        if doubts := self.unsettled(doubts):
            raise _refusal(doubts)

    def start_afresh(self) -> None:
        """A yes holds only for the change that it was given for."""
        self._settled.clear()
        self._held.clear()

    def unsettled(self, doubts: Iterable[str]) -> list[str]:
        if self.says_yes:
            return []
        return [doubt for doubt in dict.fromkeys(doubts) if doubt not in self._settled]

    def _accepted_guess(self, guesses: Sequence[Reading[T]], fault: ScorepadError | Remark) -> Reading[T]:
        if isinstance(fault, Remark) or not guesses:
            raise fault
        self.insist(fault.reworded(f"{fault}\nIt may mean: {guesses[0].command or guesses[0].words + '.'}"))
        for guess in guesses:
            self._show_the_command(guess)
            doubts = self.unsettled(guess.doubts)
            for doubt in doubts:
                console.warn(doubt)
            question = "Is that right?" if guess.command else f"{sentence(guess.words)}?"
            if self.agrees(question, on_enter=True if guess.is_close and not doubts else None):
                self._settled.update(doubts)
                return guess
        raise Declined

    def _show_the_command(self, reading: Reading[T]) -> None:
        if reading.command and not self.as_json:
            console.write(f"Read as: {harmless(reading.command)}\n")  # it is not wrapped, so it can be pasted


def _refusal(doubts: Sequence[str]) -> Doubtful:
    return Doubtful("\n".join([*doubts, "Nothing was changed. To take it as it is, add --yes."]))


def read_yes_or_no(line: str) -> bool | None:
    """A yes or a no, with any politeness after it. "No meld" and "ok 60" are neither, and give None."""
    words = re.findall(r"[\w']+", line.lower())
    if not words or not _POLITE.issuperset(words[1:]):
        return None
    if words[0] in _YES:
        return True
    if words[0] in _NO:
        return False
    return None
