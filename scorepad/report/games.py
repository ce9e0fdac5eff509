"""The list of saved games."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from scorepad.report.layout import bold, dim, wrapped
from scorepad.report.words import counted, game_title, sheet_name, totals, what_next
from scorepad.rules.game import Standings

NO_GAMES = "No saved games yet. `scorepad play` or `scorepad new` starts one."


def games_lines(
    saved: Sequence[tuple[Path, Standings]], current: Path | None, at_home: Path
) -> Iterator[str]:
    if not saved:
        yield NO_GAMES
    for path, standings in saved:
        name = path.stem if path.parent == at_home else str(path)
        facts = [
            str(standings.game.date or "undated"),
            sheet_name(standings.table.sheet),
            counted(sum(row.deal is not None for row in standings.rows), "deal"),
        ]
        yield f"{bold(name)}{' (current)' if path == current else ''}  {dim(', '.join(facts))}"
        outcome = what_next(standings) if standings.win else "Unfinished."
        yield from wrapped(f"{totals(standings)}. {outcome}", "  ")


def started_lines(path: Path, standings: Standings) -> Iterator[str]:
    yield f"{game_title(standings.table)}. {what_next(standings)}"
    yield dim(f"Saved as {path}")
