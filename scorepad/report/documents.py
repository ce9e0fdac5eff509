"""Games, sheets, hands and tricks as JSON. Keys are a promise: add to them, but never rename or drop one."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scorepad.report.words import contract_facts, partner_name
from scorepad.rules.cards import Card, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.game import OpenDeal, Row, Standings
from scorepad.rules.meld import MeldCount, points_in
from scorepad.rules.rule import documented
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.rules.tally import points_needed

if TYPE_CHECKING:  # so that no command loads what only another one prints
    from scorepad.rules.referee import Verdict

Document = dict[str, Any]


def calculator(cards: Sequence[Card], counts: Sequence[MeldCount], sheet: Sheet) -> Document:
    return {
        "sheet": sheet.name,
        "cards": card_list(cards),
        "counts": [_count(c.melds, c.trump) for c in counts],
    }


def named_melds(melds: Sequence[Meld], trump: Suit | None, sheet: Sheet) -> Document:
    return {"sheet": sheet.name, "cards": [], "counts": [_count(melds, trump)]}


def game(path: Path, standings: Standings) -> Document:
    return {
        **_game_summary(path, standings),
        "deals": [_row(row) for row in standings.rows],
        "open_deal": standings.open and _open_deal(standings.open),
        "dealer": standings.table.names[standings.dealer],
    }


def game_list(saved: Iterable[tuple[Path, Standings]], current: Path | None) -> Document:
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


def rules(sheet: Sheet, keys: Iterable[str] = RULES) -> Document:
    return {
        "sheet": sheet.name,
        "description": sheet.description,
        "house_rules": sheet.house_rules,
        "rules": {key: documented(getattr(sheet, key), RULES[key]) for key in keys},
    }


def sheets(found: Sequence[Sheet], default: str | None) -> Document:
    listed = [{"name": sheet.name, "description": sheet.description} for sheet in found]
    return {"sheets": listed, "default": default}


def trick(verdict: "Verdict", sheet: Sheet) -> Document:
    return {
        "sheet": sheet.name,
        "trump": verdict.trump,
        "cards": card_list(verdict.played),
        "winner": verdict.winner + 1,
        "points": verdict.points,
        "legal": card_list(verdict.legal) if verdict.duty else None,
    }


def card_list(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in cards]


def _count(melds: Sequence[Meld], trump: Suit | None) -> Document:
    listed = [{**vars(meld), "cards": card_list(meld.cards)} for meld in melds]
    return {"trump": trump, "total": points_in(melds), "melds": listed}


def _game_summary(path: Path, standings: Standings) -> Document:
    table, date = standings.table, standings.game.date
    return {
        "file": str(path),
        "date": date and date.isoformat(),
        "sheet": table.sheet.name,
        "target": standings.target,
        "sides": [
            {"name": table.names[side], "players": table.players_of(side), "total": total}
            for side, total in standings.totals.items()
        ],
        "winner": standings.winner_name,
        "winner_side": table.sides.index(standings.win.side) if standings.win else None,
    }


def _deal(line: Row | OpenDeal) -> Document:
    tally = line.tally
    return {
        "number": line.number,
        **contract_facts(line.deal, line.table),
        "players": line.table.players,
        "partner": partner_name(line.deal, line.table),
        "bidder_side": line.table.sides.index(tally.bidders) if tally.bidders else None,
        **({"by": line.table.names[line.deal.by]} if line.deal and line.deal.by else {}),
        "meld": list(tally.meld.values()),
        "tricks": list(tally.tricks.values()),
    }


def _row(row: Row) -> Document:
    return {
        **_deal(row),
        "result": row.result,
        "meld_counted": [score.meld_counted for score in row.scores.values()],
        "scores": [score.points for score in row.scores.values()],
        "totals": list(row.totals.values()),
        "in_totals": row.in_totals,
        "note": row.entry.note or None,
    }


def _open_deal(line: OpenDeal) -> Document:
    needs = points_needed(line.deal, line.tally, line.table.sheet)
    return {**_deal(line), "needs": needs, "note": line.deal.note or None}
