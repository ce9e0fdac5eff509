"""The JSON for hands, games and sheets. Keys are a promise: add to them, but never rename or drop one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scorepad.rules.cards import Card
from scorepad.rules.deal import Deal
from scorepad.rules.game import OpenDeal, Row, Standings
from scorepad.rules.meld import MeldCount
from scorepad.rules.sheet import Sheet
from scorepad.rules.tally import Tally, points_needed

Document = dict[str, Any]


def calculator(cards: Sequence[Card], counts: Sequence[MeldCount], sheet: Sheet) -> Document:
    return {"sheet": sheet.name, "cards": card_list(cards), "counts": [_count(count) for count in counts]}


def game(path: Path, standings: Standings) -> Document:
    return {
        **_game_summary(path, standings),
        "deals": [_row(row) for row in standings.rows],
        "open_deal": standings.open and _open_deal(standings.open, standings.table.sheet),
        "dealer": standings.dealer,
    }


def games(saved: Sequence[tuple[Path, Standings]], current: Path | None) -> Document:
    return {
        "games": [
            {
                "name": path.stem,
                **_game_summary(path, standings),
                "entries": len(standings.rows),
                "current": path == current,
            }
            for path, standings in saved
        ]
    }


def rules(sheet: Sheet) -> Document:
    return {
        "sheet": sheet.name,
        "description": sheet.description,
        "house_rules": sheet.house_rules,
        "rules": sheet.rules,
    }


def sheets(found: Sequence[Sheet]) -> Document:
    return {"sheets": [{"name": sheet.name, "description": sheet.description} for sheet in found]}


def card_list(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in cards]


def _count(count: MeldCount) -> Document:
    melds = [
        {"name": m.name, "times": m.times, "cards": card_list(m.cards), "points": m.points}
        for m in count.melds
    ]
    return {"trump": count.trump, "total": count.total, "melds": melds}


def _game_summary(path: Path, standings: Standings) -> Document:
    table, date = standings.table, standings.game.date
    return {
        "file": str(path),
        "date": date and date.isoformat(),
        "sheet": table.sheet.name,
        "target": table.sheet.target,
        "sides": [
            {"name": side.name, "players": side.players, "total": total}
            for side, total in zip(table.sides, standings.totals, strict=True)
        ],
        "winner": standings.winner_name,
        "winner_side": standings.winner,
    }


def _contract(deal: Deal | None, tally: Tally) -> Document:
    entered = {key: getattr(deal, key, None) for key in ("dealer", "bidder", "bid", "trump")}
    return {**entered, "bidder_side": tally.bidders, "meld": tally.meld, "tricks": tally.tricks}


def _row(row: Row) -> Document:
    return {
        "number": row.number,
        **_contract(row.deal, row.tally),
        "result": row.result,
        "meld_counted": [score.meld_counted for score in row.scores],
        "scores": [score.points for score in row.scores],
        "totals": row.totals,
        "in_totals": row.in_totals,
        "note": row.entry.note or None,
    }


def _open_deal(open_deal: OpenDeal, sheet: Sheet) -> Document:
    number, deal, tally, _ = open_deal
    return {
        "number": number,
        **_contract(deal, tally),
        "needs": points_needed(deal, tally, sheet),
        "note": deal.note or None,
    }
