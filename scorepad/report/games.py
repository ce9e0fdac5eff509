"""The list of saved games."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scorepad.report.layout import bold, dim, wrapped
from scorepad.report.words import game_title, house_rules, sheet_name, totals, what_next
from scorepad.rules.game import Standings
from scorepad.rules.table import folded
from scorepad.wording import counted, harmless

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


def started_lines(path: Path, standings: Standings) -> Iterator[str]:
    yield f"{game_title(standings)}. {what_next(standings)}"
    table, sheet = standings.table, standings.table.sheet
    if fitted := [key for key in sheet.house_rules if key in _SEATING_RULES]:
        yield f"It is played with {house_rules(sheet, fitted)}."
    if len(table.players) == 2 < sheet.players and set(map(folded, table.players)) != {"us", "them"}:
        yield "Those are two sides. For two people playing each other, add --sheet two-hand."
    if len(table.players) == 4 and all("+" in name for name in table.players):
        yield "Those are four players. For four pairs, add --rule sides=4."
    yield dim(f"Saved as {harmless(path)}")
