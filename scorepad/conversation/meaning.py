"""Showing the command that was meant, so that people learn it; and asking, unless that is sure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from scorepad.conversation import console
from scorepad.conversation.asking import yes_or_no
from scorepad.conversation.sitting import Sitting
from scorepad.errors import Remark, ScorepadError
from scorepad.wording import harmless

if TYPE_CHECKING:  # a line that notation reads does not load speech
    from scorepad.speech.reasons import Grade


def accepted_command(sitting: Sitting, lines: Sequence[str], grade: "Grade", refusal: ScorepadError) -> str:
    """Which of these command lines to carry out. Where nobody can be asked, a guess is refused."""
    from scorepad.speech.reasons import Grade

    if sitting.second_try and sitting.second_try.has_unknown_option:
        grade = Grade.LOOSE
    if grade is Grade.SURE:
        if not sitting.as_json:
            _show(lines[0])
        return lines[0]
    if not sitting.can_ask:
        raise type(refusal)(f"{refusal}\nIt may mean: {lines[0]}")
    for line in lines:
        _show(line)
        is_close = grade is Grade.CLOSE and line == lines[0]
        answer = yes_or_no("Is that right?", on_enter=is_close or None)
        if answer:
            return line
        if answer is None:
            break
    if sitting.is_a_prompt:
        raise Remark("Nothing was entered.")
    raise ScorepadError("nothing was entered.")


def _show(line: str) -> None:
    console.write(f"Read as: {harmless(line)}\n")  # it is never wrapped, so that it can be pasted
