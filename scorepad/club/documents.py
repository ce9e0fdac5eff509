"""A night and a season as JSON. Keys are a promise: add to them, but never rename or drop one."""

from collections.abc import Sequence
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
        "round": len(night.rounds),
        "last_round": night.last_round,
        "over": board.is_over,
        "left": night.left,
        "rounds": rounds,
        "ranking": list(map(_place, places)),
    }


def season_document(boards: Sequence[Board], places: Sequence[Place]) -> Document:
    return {
        "nights": len(boards),
        "sheet": boards[-1].night.sheet.name if boards else None,
        "ranking": [{**_place(place), "nights": place.nights} for place in places],
    }


def _place(place: Place) -> Document:
    return {key: getattr(place, key) for key in ("rank", "name", "points", "wins", "played")}
