"""The errors that scorepad shows to the user as messages."""


class ScorepadError(Exception):
    """Something was refused. The message names the value, what was expected and the way out."""

    def at(self, place: object) -> "ScorepadError":
        """The same error, saying where it was found."""
        return type(self)(f"{place}: {self}")


class Misuse(ScorepadError):
    """Options were given that the game's rules do not allow together. The command exits with status 2."""


class Unreadable(ScorepadError):
    """Text that notation can make nothing of, as against a value that is illegal or ambiguous."""
