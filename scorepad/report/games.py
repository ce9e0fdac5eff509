"""The list of saved games."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scorepad.report.layout import bold, dim, wrapped
from scorepad.report.words import game_title, sheet_name, totals, what_next
from scorepad.rules.game import Standings
from scorepad.wording import counted, harmless

NO_GAMES = "No saved games yet. `scorepad play` or `scorepad new` starts one."


def games_lines(
    saved: Iterable[tuple[Path, Standings]], current: Path | None, at_home: Path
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
        yield NO_GAMES


def started_lines(path: Path, standings: Standings) -> Iterator[str]:
    yield f"{game_title(standings.table)}. {what_next(standings)}"
    yield dim(f"Saved as {harmless(path)}")
