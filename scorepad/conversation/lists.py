"""Agreeing a list of names that came from a file."""

from scorepad.club.roster import Changes, changes_in
from scorepad.conversation import console
from scorepad.errors import Remark
from scorepad.notation.yes_or_no import read_yes_or_no
from scorepad.wording import quoted


def changes_to(question: str, example: str) -> Changes | None:
    """The changes that a person types in place of a yes. None once they have said yes."""
    while True:
        line = console.ask(f"{question} (Y/n)")
        answer = read_yes_or_no(line)
        if answer or not line.strip():
            return None
        if answer is False or line.strip().lower() == "back":
            raise Remark("Nothing was changed.")
        changes = changes_in(line)
        if not changes.before:
            return changes
        console.say([f"{quoted(line)} was not entered. Type y, n, or changes such as {example}."])
