"""The errors that scorepad shows to the user as messages."""

from collections.abc import Callable
from typing import Any, Self


class ScorepadError(Exception):
    """Something was refused. The message names the value, what was expected and the way out."""

    def reworded(self, message: str) -> Self:
        """An error of the same kind, with another message."""
        error = type(self).__new__(type(self), message)
        vars(error).update(vars(self))
        return error

    def at(self, place: object) -> Self:
        """The same error, saying where it was found."""
        return self.reworded(f"{place}: {self}")


class Misuse(ScorepadError):
    """The command line itself is wrong. The command exits with status 2."""


class Unreadable(ScorepadError):
    """Text that notation can make nothing of, as against a value that is illegal or ambiguous."""


class WrongSheet(ScorepadError):
    """A value that is wrong only by the rules in use. `fits` says whether another sheet would take it."""

    def __init__(self, message: str, fits: Callable[[Any], object]):
        super().__init__(message)
        self.fits = fits


class NoGuess(ScorepadError):
    """Speech understood a line, and it cannot be entered. That is more use than what notation would say."""


class Doubtful(ScorepadError):
    """There is a doubt, and nobody to settle it."""


class Remark(Exception):
    """The line typed is neither a mistake nor an answer. This message is shown before asking again."""


class Declined(Remark):
    """The player said no, or `back`, so the change was dropped."""

    def __init__(self, message: str = "Nothing was changed."):
        super().__init__(message)
