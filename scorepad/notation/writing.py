"""Writing a command's arguments back as a line that can be pasted."""

from collections.abc import Iterator, Sequence

from scorepad.notation.arguments import Typed
from scorepad.rules.endings import ENDINGS
from scorepad.wording import for_a_shell


def written(typed: Typed, words: Sequence[str]) -> str:
    return " ".join([*map(_for_a_shell, words), *_options(typed)])


def _options(typed: Typed) -> Iterator[str]:
    for name in "bidder", "bid", "trump", "partner", "auction", "dealer":
        if (value := getattr(typed, name)) is not None:
            yield f"--{name} {for_a_shell(value)}"
    yield from (f"-m {_for_a_shell(value)}" for value in typed.meld)
    yield from (f"-t {_for_a_shell(value)}" for value in typed.tricks)
    yield from (f"--score {_for_a_shell(value)}" for value in typed.scores)
    if typed.ending and not typed.scores:
        yield ENDINGS[typed.ending].option.replace("WHO", for_a_shell(typed.by))
    if typed.note is not None:
        yield f"--note {for_a_shell(typed.note)}"


def _for_a_shell(value: str) -> str:
    """A name and its value are quoted apart, so that `Ann=60` needs no quotes."""
    who, equals, amount = value.rpartition("=")
    if equals and who and amount:
        return f"{for_a_shell(who)}={for_a_shell(amount)}"
    return for_a_shell(value)
