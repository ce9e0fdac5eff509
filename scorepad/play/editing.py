"""The talk of `edit`: going through a deal again, and showing what new rules would do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from scorepad.entry import deals
from scorepad.entry.guided import go_through
from scorepad.entry.questions import Answers
from scorepad.messages import Declined
from scorepad.notation.statement import Statement
from scorepad.play.arguments import DealCommand, Given, carry_out
from scorepad.play.dialogue import Dialogue, change_game, report
from scorepad.report.changes import edited_lines, rescored_lines
from scorepad.report.layout import dim
from scorepad.rules.game import Game, Standings, replay
from scorepad.sitting import Sitting
from scorepad.storage.games import Change, games
from scorepad.terminal.asking import Asker


def ask_a_deal_again(sitting: Sitting, path: Path, number: int) -> None:
    sitting.asker.hint([dim(f"Deal {number}. Enter keeps what is in brackets.")])
    dialogue = Dialogue(sitting, path, lambda now, answers: go_through(now, number, answers))
    _report(sitting, dialogue.finish(), number)


def edit_a_deal(sitting: Sitting, path: Path, game: str | None, number: int, given: Given) -> None:
    def edited(now: Standings, statement: Statement, answers: Answers) -> Game:
        return deals.edit(now, number, statement, answers)

    editing = DealCommand(f"edit {number}", game, partial(deals.draft_of, number=number), edited)
    _report(sitting, carry_out(sitting, path, editing, given), number)


def delete_a_deal(sitting: Sitting, path: Path, number: int) -> None:
    _report(sitting, change_game(sitting, path, lambda now: deals.delete(now, number)), None)


def _report(sitting: Sitting, change: Change, number: int | None) -> None:
    report(sitting, change, edited_lines(change.before, change.after, number))


def edit_the_game(
    sitting: Sitting, path: Path, edited: Callable[[Standings], Game], changes_rules: bool
) -> None:
    if changes_rules:
        sitting.sheet_was_chosen = True
        _ask_before_rescoring(sitting.asker, games.load(path), edited)
    change = change_game(sitting, path, edited)
    before, after = change.before, change.after
    *lines, where_it_stands = edited_lines(before, after, None)
    if changes_rules:
        lines += rescored_lines(before, after, "goes")
    lines.append(where_it_stands)
    if after.game.entries and after.table.players != before.table.players:
        lines.append(dim("That renames them in every deal. For a substitute, undo and use `seat OLD=NEW`."))
    report(sitting, change, lines)


def _ask_before_rescoring(asker: Asker, now: Standings, edited: Callable[[Standings], Game]) -> None:
    rescored = list(rescored_lines(now, replay(edited(now)), "would go"))
    asker.hint(rescored)
    if rescored and not asker.says_yes and not asker.agrees("Change the rules?", on_enter=True, unasked=True):
        raise Declined
