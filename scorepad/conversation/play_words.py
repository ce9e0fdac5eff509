"""The words that only `play` knows. A player or a meld of the same name comes before any of them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from scorepad.conversation import console
from scorepad.conversation.asking import yes_or_no
from scorepad.conversation.lines import Word, split_command
from scorepad.conversation.outcome import report
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.entry.questions import Overtaken
from scorepad.errors import Remark
from scorepad.report.changes import edited_lines
from scorepad.report.words import does
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table
from scorepad.storage.games import Change, games
from scorepad.wording import listed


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
    change = _change(place, deals.misdeal)
    done = "`back` restores the deal."
    if change.after is change.before:
        done = "Nothing was entered, so nothing changed."
    report(place.sitting, change, [f"{does(change.after.dealer, change.after.table, 'deal')} again. {done}"])


def _swap(place: InPlay, _line: str) -> None:
    number = deals.deal_to_swap(place.seen)
    change = _change(place, lambda now: deals.swap_meld(now, number))
    report(place.sitting, change, edited_lines(change.before, change.after, number), number)


def _start_over(place: InPlay, _line: str) -> None:
    from scorepad.conversation import new_game  # imported here, so that `hand` need not load them
    from scorepad.entry.setup import Setup

    if not place.sitting.can_ask:
        raise Remark("For another game with the same players: new --rematch")
    players = listed(place.seen.table.players, "and")
    if not yes_or_no(f"Start a fresh game with {players}? This one stays saved.", on_enter=None):
        raise Remark("For other players, type new.")
    place.sitting.sheet_was_chosen = True
    new_game.begin(place.sitting, new_game.set_up_again(place.seen, Setup()), None)


def _change(place: InPlay, changed: Callable[[Standings], Game]) -> Change:
    """Change the game, provided that it is still as it was when the question was asked."""

    def if_unchanged(now: Standings) -> Game:
        if now.game != place.seen.game:
            raise Overtaken
        return changed(now)

    return games.change(place.path, if_unchanged)


PLAY_WORDS = (
    Word(("why N",), "why 2   show its arithmetic", _standings),
    Word(("score N",), "score   show the pad", _standings),
    Word(("each",), "each    meld player by player, or not", _each),
    Word(("big",), "big     large totals, on or off", _big),
    Word(("misdeal", "redeal"), "", _misdeal),
    Word(("swap", "swap meld", "swap melds"), "swap    exchange the two sides' meld", _swap),
    Word(("start over", "new game"), "", _start_over),
)


def help_lines(table: Table) -> list[str]:
    applies: dict[object, bool] = {_each: table.sheet.has_partners, _swap: len(table.sides) == 2}
    return [word.help for word in PLAY_WORDS if word.help and applies.get(word.does, True)]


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
