"""The one reader of yes and no."""

import re

_YES = ("y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure", "right", "correct")
_NO = ("n", "no", "nope", "nah")
_POLITE = {"please", "thanks", "thank", "you", "that's", "thats", "that", "is", "it", "it's", "right"}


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
