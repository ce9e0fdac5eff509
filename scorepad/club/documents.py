"""Nights as JSON. Keys are a promise: add to them, but never rename or drop one."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from scorepad.club.night import Board
from scorepad.club.ranking import Place
from scorepad.report.documents import Document


def night_document(path: Path, board: Board, places: Sequence[Place]) -> Document:
    night = board.night
    rounds = [
        {
            "tables": [
                {"number": table.number, "pairs": table.pairs, "scores": board.totals(table)}
                for table in played.tables
            ],
            "sitting_out": board.sitting_out(played),
            "sitting_out_points": board.sitting_out_points(played),
        }
        for played in night.rounds
    ]
    return {
        "file": str(path),
        "date": night.date.isoformat(),
        "sheet": night.sheet.name,
        "title": night.title or None,
        "event": night.event,
        "rank": night.rank,
        "bye": night.bye,
        "round": len(night.rounds),
        "last_round": night.last_round,
        "over": board.is_over,
        "left": night.left,
        "rounds": rounds,
        "ranking": list(map(place_document, places)),
    }


def place_document(place: Place) -> Document:
    return {key: getattr(place, key) for key in ("rank", "name", "points", "wins", "played")}


def nights_document(found: Iterable[tuple[Path, Board]]) -> Document:
    listed = [
        {
            "name": path.stem,
            "file": str(path),
            "date": board.night.date.isoformat(),
            "sheet": board.night.sheet.name,
            "players": len(board.night.players),
            "over": board.is_over,
        }
        for path, board in found
    ]
    return {"nights": listed}
