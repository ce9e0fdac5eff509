"""The errors that scorepad shows to the user as messages."""

from collections.abc import Callable
from typing import Any


class ScorepadError(Exception):
    """Something was refused. The message names the value, what was expected and the way out."""

    # For a value that is wrong only by the rules in use: whether it would fit some other sheet.
    fits: Callable[[Any], object] | None = None

    def at(self, place: object) -> "ScorepadError":
        """The same error, saying where it was found."""
        return type(self)(f"{place}: {self}").unless(self.fits)

    def unless(self, fits: Callable[[Any], object] | None) -> "ScorepadError":
        self.fits = fits
        return self


class Misuse(ScorepadError):
    """Options were given that the game's rules do not allow together. The command exits with status 2."""


class Unreadable(ScorepadError):
    """Text that notation can make nothing of, as against a value that is illegal or ambiguous."""


class NoGuess(ScorepadError):
    """Speech understood a line, and it does not add up. That is more use than what notation would say."""


class NotAsTyped(Exception):
    """A command refused its arguments before it asked or saved anything, so it may be tried again."""

    def __init__(self, refusal: ScorepadError):
        self.refusal = refusal


class Remark(Exception):
    """The line typed is neither a mistake nor an answer. This message is shown before asking again."""
