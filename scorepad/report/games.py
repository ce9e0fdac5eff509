"""The list of saved games."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scorepad.messages import counted, harmless
from scorepad.report.layout import bold, dim, wrapped
from scorepad.report.words import game_title, opponents, sheet_name, totals, what_next
from scorepad.rules.game import Standings
from scorepad.rules.rulebook import RULES
from scorepad.rules.table import NUMBERS, Table, folded

_SEATING_RULES = ("players", "sides", "called_partner", "widow")


def games_lines(
    saved: Iterable[tuple[Path, Standings]], current: Path | None, at_home: Path, nothing: str
) -> Iterator[str]:
    name = None
    for path, standings in saved:
        name = harmless(path.stem if path.parent == at_home else path)
        facts = [
            str(standings.game.date or "undated"),
            sheet_name(standings.table.sheet),
            counted(sum(row.deal is not None for row in standings.rows), "deal"),
        ]
        yield f"{bold(name)}{' (current)' if path == current else ''}  {dim(', '.join(facts))}"
        outcome = what_next(standings) if standings.win else "Unfinished."
        yield from wrapped(f"{totals(standings)}. {outcome}", "  ")
    if name is None:
        yield nothing


def seating_lines(table: Table) -> list[str]:
    """The names said back, so that one which was taken for two is noticed."""
    if len(table.players) < 3:
        return []
    return [
        f"{NUMBERS[len(table.players)].capitalize()} players: {opponents(table)}.",
        dim("If that is wrong, type back. Commas keep a name together: Ann, Mary Jo, Cal, Dee"),
    ]


def started_lines(path: Path, standings: Standings, is_their_own_sheet: bool) -> Iterator[str]:
    table, sheet = standings.table, standings.table.sheet
    rules = sheet.name if sheet.name.lower().endswith("rules") else f"{sheet.name} rules"
    if set(sheet.house_rules) - set(_SEATING_RULES) and not is_their_own_sheet:
        rules += " with your changes"
    yield f"{game_title(standings, rules)}. {what_next(standings)}"
    for key in "called_partner", "widow":
        if key in sheet.house_rules and getattr(sheet, key):
            yield RULES[key].words(getattr(sheet, key))
    if len(table.players) == 2 < sheet.players and set(map(folded, table.players)) != {"us", "them"}:
        yield "Those are two sides. For two people playing each other, add --sheet two-hand."
    if len(table.players) == 4 and all("+" in name for name in table.players):
        yield "Those are four players. For four pairs, add --rule sides=4."
    yield dim(f"Saved as {harmless(path)}")
