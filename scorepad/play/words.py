"""The words that only `play` knows. A player or a meld of the same name comes before any of them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from scorepad.entry import deals
from scorepad.entry.questions import Overtaken
from scorepad.errors import Remark
from scorepad.play import new_game
from scorepad.play.dialogue import change_game
from scorepad.play.reporting import report
from scorepad.report.big import big_totals
from scorepad.report.changes import edited_lines
from scorepad.report.pad import progress_lines
from scorepad.report.words import does
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table
from scorepad.sitting import Sitting
from scorepad.storage.games import Change
from scorepad.terminal import console
from scorepad.terminal.prompt import Word, split_command
from scorepad.wording import listed


class InPlay(Protocol):
    """The prompt where one of these words is typed."""

    sitting: Sitting
    path: Path
    seen: Standings  # the game as it stood when the question was asked


def _standings(prompt: InPlay, line: str) -> None:
    prompt.sitting.run("standings", arguments_in(line))


def _big(prompt: InPlay, _line: str) -> None:
    prompt.sitting.big = not prompt.sitting.big
    console.say(totals_lines(prompt.sitting, prompt.seen))


def _each(prompt: InPlay, _line: str) -> None:
    if not prompt.seen.table.sheet.has_partners:
        raise Remark("At this table everyone's meld is their own already.")
    prompt.sitting.one_by_one = not prompt.sitting.one_by_one
    how = "player by player" if prompt.sitting.one_by_one else "for both partners together"
    console.say([f"Meld is now asked {how}, until you type each again."])


def _misdeal(prompt: InPlay, _line: str) -> None:
    change = _change(prompt, deals.misdeal)
    done = "`back` restores the deal."
    if change.after is change.before:
        done = "Nothing was entered, so nothing changed."
    report(prompt.sitting, change, [f"{does(change.after.dealer, change.after.table, 'deal')} again. {done}"])


def _swap(prompt: InPlay, _line: str) -> None:
    number = deals.deal_to_swap(prompt.seen)
    change = _change(prompt, lambda now: deals.swap_meld(now, number))
    report(prompt.sitting, change, edited_lines(change.before, change.after, number))


def _start_over(prompt: InPlay, _line: str) -> None:
    players = listed(prompt.seen.table.players, "and")
    if not prompt.sitting.asker.agrees(f"Start a fresh game with {players}? This one stays saved."):
        raise Remark("For another game, type new, or new --rematch.")
    new_game.play_again(prompt.sitting, prompt.seen)


def _change(prompt: InPlay, changed: Callable[[Standings], Game]) -> Change:
    """Change the game, provided that it is still as it was when the question was asked."""

    def if_unchanged(now: Standings) -> Game:
        if now.game != prompt.seen.game:
            raise Overtaken
        return changed(now)

    return change_game(prompt.sitting, prompt.path, if_unchanged)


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
    if sitting.big:
        return big_totals(now)
    return progress_lines(now)
