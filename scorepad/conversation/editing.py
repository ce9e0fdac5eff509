"""The talk of `edit`: going through a deal again, and showing what new rules would do."""

from collections.abc import Callable, Sequence
from pathlib import Path

from scorepad.conversation import console
from scorepad.conversation.arguments import DealCommand, carry_out
from scorepad.conversation.asking import confirm
from scorepad.conversation.dialogue import Dialogue
from scorepad.conversation.outcome import report
from scorepad.conversation.sitting import Sitting
from scorepad.entry import deals
from scorepad.entry.guided import go_through
from scorepad.entry.questions import Answers
from scorepad.notation.arguments import Typed, Values, read_options
from scorepad.notation.statement import Statement
from scorepad.report.changes import edited_lines, rescored_lines
from scorepad.report.layout import dim
from scorepad.rules.deal import Deal
from scorepad.rules.game import Game, Standings, replay
from scorepad.storage.games import Change, games


def ask_a_deal_again(sitting: Sitting, path: Path, number: int) -> None:
    if sitting.can_ask:
        console.say([dim(f"Deal {number}. Enter keeps what is in brackets.")])
    dialogue = Dialogue(sitting, path, lambda now, answers: go_through(now, number, answers))
    _report(sitting, dialogue.finish(), number)


def edit_a_deal(sitting: Sitting, path: Path, game: str | None, number: int, given: Typed) -> None:
    def draft(now: Standings) -> deals.Draft:
        line = now.line(number)
        return deals.Draft(now, number - 1, line.deal or Deal(now.dealer), line.table)

    def read(typed: Typed, _words: Sequence[str], now: Standings, values: Values) -> Statement:
        return read_options(typed, now.line(number).table, values)

    def enter(now: Standings, statement: Statement, answers: Answers) -> Game:
        return deals.edit(now, number, statement, answers)

    editing = DealCommand(f"edit {number}", game, draft, read, enter)
    _report(sitting, carry_out(sitting, path, editing, given, ()), number)


def delete_a_deal(sitting: Sitting, path: Path, number: int) -> None:
    _report(sitting, games.change(path, lambda now: deals.delete(now, number)), None)


def _report(sitting: Sitting, change: Change, number: int | None) -> None:
    report(sitting, change, edited_lines(change.before, change.after, number), number)


def edit_the_game(
    sitting: Sitting, path: Path, edited: Callable[[Standings], Game], changes_rules: bool
) -> None:
    if changes_rules:
        sitting.sheet_was_chosen = True
    if changes_rules and sitting.can_ask:
        _ask_before_rescoring(games.load(path), edited)
    change = games.change(path, edited)
    before, after = change.before, change.after
    *lines, where_it_stands = edited_lines(before, after, None)
    if changes_rules:
        lines += rescored_lines(before, after, "goes")
    lines.append(where_it_stands)
    if after.game.entries and after.table.players != before.table.players:
        lines.append(
            dim("That renames them in every deal. For a substitute, undo it and use `seat OLD=NEW`.")
        )
    report(sitting, change, lines)


def _ask_before_rescoring(now: Standings, edited: Callable[[Standings], Game]) -> None:
    rescored = list(rescored_lines(now, replay(edited(now)), "would go"))
    if rescored:
        console.say(rescored)
        confirm("Change the rules?")
