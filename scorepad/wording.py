"""Help in wording a message."""

from collections.abc import Iterable


def quoted(value: object) -> str:
    """A refused value, short and harmless enough to print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if not isinstance(value, str):
        return str(value)
    short = value if len(value) <= 60 else value[:57] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in short) + '"'


def masked(text: str) -> str:
    """Text that is harmless to print and as long as it was, so that a pointer under it still lines up."""
    return "".join(char if char.isprintable() else "?" for char in text)


def listed(words: Iterable[object], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence offering the choice that `word` may be a misspelling of, or nothing."""
    import difflib  # only an error pays for it

    close = difflib.get_close_matches(word[:60].lower(), list(choices), 1, cutoff)
    return f" Did you mean {close[0]}?" if close else ""
