"""What a typed line is, and what is done with it: in `play`, at the desk, and at a command's questions."""

import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from scorepad.conversation import console
from scorepad.conversation.asking import Offer, accepted
from scorepad.conversation.sitting import Sitting
from scorepad.errors import Remark, ScorepadError
from scorepad.notation.text import tidy
from scorepad.wording import quoted, unsure

T = TypeVar("T")


class Word(NamedTuple):
    """A word that can be typed in place of an answer."""

    spellings: tuple[str, ...]  # one that ends in " N" may be followed by more, as a command is
    help: str  # its line under `help`; empty if it needs none of its own
    does: Callable[[Any, str], None]  # it is given the place, and the line as it was typed


class Command(NamedTuple):
    line: str


class Answer(NamedTuple, Generic[T]):
    meaning: T


class Guesses(NamedTuple, Generic[T]):
    offers: Sequence[Offer[T]]  # the likeliest first
    refusal: ScorepadError | None = None  # why the line will not do as it was typed, if it will not


class Refusal(NamedTuple):
    reason: ScorepadError | Remark
    was_understood: bool = False  # the line made sense, but is no answer here


Reading = Answer[T] | Guesses[T] | Refusal


class Place(ABC, Generic[T]):
    """Somewhere that lines are typed, and whose answers are of type T."""

    words: Sequence[Word] = ()  # those that it knows besides the ways out

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting

    @abstractmethod
    def read(self, line: str) -> Reading[T]:
        """What the line means as an answer. Nothing is changed by reading it."""

    @abstractmethod
    def enter(self, meaning: T) -> None: ...

    @abstractmethod
    def help(self) -> Iterable[str]: ...

    @abstractmethod
    def take_back(self) -> None: ...

    def refuse(self, reason: ScorepadError | Remark) -> None:
        raise reason

    def obey(self, word: Word, line: str) -> None:
        word.does(self, line)

    def is_plainly_an_answer(self, line: str) -> bool:
        """Whether the line is an answer even if it starts as a word or a command does."""
        return False

    def is_a_command(self, line: str) -> bool:
        return False

    def run_command(self, line: str) -> None:
        raise NotImplementedError

    def may_be_speech(self, line: str) -> bool:
        """Whether a line that starts as a command does may be something said: "meld is 200"."""
        return False


def what_is(line: str, place: Place[T]) -> Word | Command | Reading[T]:
    """Decide what a line is. The order here is the order of precedence."""
    if way_out := word_in(line, WAYS_OUT):
        return way_out
    if place.is_plainly_an_answer(line):
        return place.read(line)
    if word := word_in(line, place.words):
        return word
    if place.is_a_command(line):
        return Command(line)
    return place.read(line)


def take(line: str, place: Place[T]) -> None:
    """Act on a typed line."""
    meaning = what_is(line, place)
    if isinstance(meaning, Word | Command):
        _obey(meaning, line, place)
    else:
        _answer(meaning, place)


def _obey(order: Word | Command, line: str, place: Place[T]) -> None:
    """An order that is refused may have been only the start of a sentence, as in "undo that"."""
    try:
        if isinstance(order, Word):
            place.obey(order, line)
        else:
            place.run_command(line)
    except ScorepadError:
        if not place.may_be_speech(line):
            raise
        reading = place.read(line)
        if isinstance(reading, Refusal) and not reading.was_understood:
            raise
        _answer(reading, place)


def _answer(reading: Reading[T], place: Place[T]) -> None:
    if isinstance(reading, Answer):
        place.enter(reading.meaning)
    elif isinstance(reading, Refusal):
        place.refuse(reading.reason)
    elif reading.refusal and not place.sitting.can_ask:
        place.refuse(unsure(reading.refusal, reading.offers[0].words))
    elif (meaning := accepted(reading.offers)) is not None:
        place.enter(meaning)


def keep_asking(next_step: Callable[[], Callable[[], None]]) -> None:
    """The loop of every prompt, until the player quits.

    `next_step` reads the file afresh. If that fails there is nothing to ask about, so the prompt ends.
    """
    while True:
        step = next_step()
        with console.asking_again():
            step()


def until_they_quit() -> suppress:
    return suppress(console.Quit, KeyboardInterrupt)


def _quit(_place: Place[Any], _line: str) -> None:
    raise console.Quit


WAYS_OUT = (  # these work at every question
    Word(("back",), "back    take back the last answer", lambda place, _: place.take_back()),
    Word(("help", "?"), "", lambda place, _: console.say(place.help())),
    Word(console.QUIT, "quit    leave", _quit),
)


def word_in(line: str, words: Sequence[Word]) -> Word | None:
    typed = plain_words_of(line)
    if not typed:
        return None
    for word in words:
        if " ".join(typed) in word.spellings or f"{typed[0]} N" in word.spellings:
            return word
    return None


def plain_words_of(line: str) -> list[str]:
    """The line's words in small letters, without a `scorepad` before them."""
    return tidy(line).lower().removeprefix("scorepad ").split()


def split_command(line: str, quotes: str = "'\"") -> list[str]:
    """Split a line into words as this system's shell would. On Windows a backslash is no escape."""

    splitter = shlex.shlex(line, posix=True)
    splitter.whitespace_split = True
    splitter.commenters = ""
    splitter.quotes = quotes
    if sys.platform == "win32":
        splitter.escape = ""
    try:
        return list(splitter)
    except ValueError:
        raise ScorepadError(
            f"a quote is left open in {quoted(line)}. Close it, or put double quotes round the word."
        ) from None
