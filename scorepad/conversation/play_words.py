"""The words that only `play` knows. A player or a meld of the same name comes before any of them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from scorepad.conversation import console
from scorepad.conversation.lines import Word, split_command
from scorepad.conversation.outcome import report
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.entry.questions import Overtaken
from scorepad.errors import Remark
from scorepad.report.words import does
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table
from scorepad.storage.games import games


class InPlay(Protocol):
    """The place where one of these words is typed."""

    sitting: Sitting
    path: Path
    seen: Standings  # the game as it stood when the question was asked


def _standings(place: InPlay, line: str) -> None:
    place.sitting.run("standings", arguments_in(line))


def _big(place: InPlay, _line: str) -> None:
    place.sitting.big = not place.sitting.big
    console.say(totals_lines(place.sitting, place.seen))


def _each(place: InPlay, _line: str) -> None:
    if not place.seen.table.sheet.has_partners:
        raise Remark("At this table everyone's meld is their own already.")
    place.sitting.one_by_one = not place.sitting.one_by_one
    how = "player by player" if place.sitting.one_by_one else "for both partners together"
    console.say([f"Meld is now asked {how}, until you type each again."])


def _misdeal(place: InPlay, _line: str) -> None:
    def dropped(now: Standings) -> Game:
        if now.game != place.seen.game:
            raise Overtaken
        return deals.misdeal(now)

    change = games.change(place.path, dropped)
    done = "`back` restores the deal."
    if change.after is change.before:
        done = "Nothing was entered, so nothing changed."
    report(place.sitting, change, [f"{does(change.after.dealer, change.after.table, 'deal')} again. {done}"])


PLAY_WORDS = (
    Word(("why N",), "why 2   show its arithmetic", _standings),
    Word(("score N",), "score   show the pad", _standings),
    Word(("each",), "each    meld player by player, or not", _each),
    Word(("big",), "big     large totals, on or off", _big),
    Word(("misdeal", "redeal"), "", _misdeal),
)


def help_lines(table: Table) -> list[str]:
    words = [word for word in PLAY_WORDS if word.does is not _each or table.sheet.has_partners]
    return [word.help for word in words if word.help]


def arguments_in(line: str) -> list[str]:
    """What follows the command's name."""
    words = split_command(line)
    if words[0].lower() == "scorepad":
        return words[2:]
    return words[1:]


def totals_lines(sitting: Sitting, now: Standings) -> Iterable[str]:
    """The totals as `play` shows them after each deal."""
    from scorepad.report.big import big_totals  # imported here, so that `hand` need not load them
    from scorepad.report.pad import progress_lines

    if sitting.big:
        return big_totals(now)
    return progress_lines(now)
