"""Reading a command's arguments. Notation comes first, and speech is loaded only where that refuses."""

from collections.abc import Callable, Sequence

from scorepad.entry.deals import Draft
from scorepad.errors import Misuse, ScorepadError
from scorepad.notation.arguments import NOTATION, Typed, Values
from scorepad.notation.statement import Statement
from scorepad.rules.missing import Fact


def read_or_hear(
    read: Callable[[Typed, Sequence[str], Values], Statement],
    typed: Typed,
    words: Sequence[str],
    draft: Callable[[], Draft],
    about: Fact | None = None,
) -> Statement:
    """A command's values as notation, or else as speech that has just one reading."""
    try:
        return read(typed, words, NOTATION)
    except Misuse:
        raise
    except ScorepadError as refusal:
        from scorepad.speech.arguments import hear_arguments

        return hear_arguments(read, typed, words, draft(), about, refusal)
