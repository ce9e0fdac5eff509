"""Turning to speech when a line is not notation, or is in doubt. Only this loads speech/, and only then."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from scorepad.cli import console
from scorepad.cli.offers import Offer, accepted
from scorepad.cli.open_prompt import at_the_prompt
from scorepad.entry.deals import Draft
from scorepad.entry.questions import Question
from scorepad.errors import Misuse, Remark, ScorepadError, Unreadable
from scorepad.notation.arguments import Typed
from scorepad.notation.statement import Statement
from scorepad.report.layout import dim
from scorepad.rules.game import Standings
from scorepad.rules.missing import Fact
from scorepad.rules.sheet import Sheet
from scorepad.storage.sheets import built_in_sheets
from scorepad.wording import quoted, unsure

_SEATING_WORDS = ("and", "vs", "versus", "against", "us", "them", "we", "they")


def meant(
    line: str, question: Question, standings: Standings, typed: Statement | ScorepadError
) -> Statement | str | None:
    """A statement, or a word of the prompt. None if every offer is declined.

    `typed` is what notation made of the line: a statement with doubts, or its refusal.
    """
    from scorepad.speech.readings import hear
    from scorepad.speech.scales import with_other_sheets

    heard = hear(line, question, standings, typed if isinstance(typed, Statement) else None)
    is_sure = heard.is_sure
    if not is_sure and _is_a_first_bid(question, standings):
        scales = built_in_sheets()[:3]  # standard, double-deck and simplified
        heard = heard._replace(readings=with_other_sheets(heard.readings, line, question, standings, scales))
    if isinstance(typed, ScorepadError):
        if is_sure:
            return _said_back(heard.readings[0].meaning, heard.readings[0].words)
        refusal = typed
        if isinstance(typed, Unreadable):
            is_meld = question.missing.fact in (Fact.MELD, Fact.NEXT_HAND, Fact.NEXT_MELD)
            refusal = heard.refusal or (
                _not_meld(line, question.table.sheet) if is_meld and not heard.has_cards else typed
            )
        if not heard.readings:
            raise refusal
        if not console.can_ask():
            raise unsure(refusal, heard.readings[0].words)
    doubts = typed.doubts if isinstance(typed, Statement) else ()
    return accepted(
        [Offer(words, meaning, doubts if meaning is typed else ()) for _, meaning, words in heard.readings]
    )


def _is_a_first_bid(question: Question, standings: Standings) -> bool:
    """Whether this is `play`'s first bid, at a terminal, on a sheet that only the number of names chose."""
    from scorepad.entry.setup import USUAL_SHEETS

    prompt, table = at_the_prompt(), standings.table
    is_usual = (
        table.sheet.name == USUAL_SHEETS.get(len(table.players), "standard") and not table.sheet.house_rules
    )
    is_first = question.missing.fact is Fact.BID and not (question.deals_before or question.present)
    return is_first and is_usual and prompt is not None and not prompt.sheet_was_chosen and console.can_ask()


def _said_back(meaning: Statement | str, words: str) -> Statement | str:
    """A contract is said back once it is saved, but a figure or an ending would not be."""
    if isinstance(meaning, Statement) and (meaning.meld or meaning.tricks or meaning.ending):
        console.say([dim(f"Heard: {words}.")])
    return meaning


def _not_meld(line: str, sheet: Sheet) -> ScorepadError:
    """For a line with no cards in it, notation's advice about cards would only confuse."""
    return ScorepadError(
        f"cannot read {quoted(line)} as meld.\nGive a figure ({sheet.run[0] + sheet.pinochle[0]}), "
        "or name the melds (run and a pinochle). Type 0 for none, or `help`."
    )


def read_or_hear(
    read: Callable[[Typed, Sequence[str]], Statement],
    typed: Typed,
    words: Sequence[str],
    draft: Callable[[], Draft],
    about: Fact | None = None,
) -> Statement:
    """A command's values as notation, or else as speech that has just one reading."""
    try:
        return read(typed, words)
    except Misuse:
        raise
    except ScorepadError as refusal:
        from scorepad.speech.arguments import in_notation

        return read(*in_notation(typed, words, draft(), about, refusal))


def is_a_sentence(line: str) -> bool:
    """Whether a line that starts with a command is more likely something said: "meld is 200", "undo that"."""
    first, *rest = line.split()
    if not rest or first.lower() == "scorepad" or re.search(r'(^|\s)-\w|--|[="]', line):
        return False
    from scorepad.speech.words import is_everyday

    if first.lower() == "new":  # its words are names, which are seldom everyday words in small letters
        return any(len(word) > 1 and word not in _SEATING_WORDS and is_everyday(word) for word in rest)
    return first.lower() in ("bid", "meld", "trick") or is_everyday(rest[0].lower().strip(",.?!"))


def can_be_heard(line: str, question: Question, standings: Standings) -> bool:
    from scorepad.speech.readings import hear

    with suppress(Remark):
        return bool(hear(line, question, standings).readings)
    return True
