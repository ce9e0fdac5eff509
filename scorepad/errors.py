"""How scorepad refuses."""


class ScorepadError(Exception):
    """Something was refused. The message names the value, what was expected and the way out."""

    def at(self, place: object) -> "ScorepadError":
        """The same error, saying where it was found."""
        return type(self)(f"{place}: {self}")


class Misuse(ScorepadError):
    """Options that cannot go together, where only the game's rules can tell."""
