"""Writing a game as TOML and reading it back. Saved values go through the same readers as typed ones."""

import datetime
import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from scorepad.messages import ScorepadError, listed, quoted
from scorepad.notation.bids import read_auction
from scorepad.notation.cards import read_trump
from scorepad.notation.meld import read_meld
from scorepad.notation.names import once_each, whole_name
from scorepad.notation.text import read_note
from scorepad.notation.tricks import read_saved_tricks
from scorepad.rules.auction import spoken
from scorepad.rules.deal import Adjustment, Deal, Entry, Hands, Result, declaration, teams
from scorepad.rules.declared import Declared
from scorepad.rules.endings import ENDINGS
from scorepad.rules.game import MOST_ENTRIES, Game, Standings, replay, too_many_entries
from scorepad.rules.rule import rule_word
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tricks import Taken
from scorepad.storage import toml_text
from scorepad.storage.saved_text import (
    held_sheet,
    id_from,
    read_document,
    read_held_sheet,
    read_id,
    read_names,
    read_score,
)
from scorepad.storage.toml_text import check_keys, checked, required, with_plain_keys

T = TypeVar("T")

HEAD = "# A scorepad game. You can fix it in any editor: see `man 5 scorepad`. Keep its last line."
FOOT = "# End of the scorepad game."

_GAME_KEYS = ("format", "id", "date", "players", "first_dealer", "ended", "sheet", "deal")
_DEAL_KEYS = tuple(key for key in Deal._fields if key != "no_trump")


def game_text(game: Game) -> str:
    table = game.table
    head = {
        "format": toml_text.FORMAT,
        "id": game.id,
        "date": game.date,
        "players": table.players,
        "first_dealer": table.names[game.first_dealer],
        "ended": game.ended,
        "sheet": held_sheet(table.sheet),
    }
    parts = [HEAD + "\n" + toml_text.render({key: value for key, value in head.items() if value})]
    return "\n".join(
        [
            *parts,
            *(_entry_text(entry, table.with_players(entry.players)) for entry in game.entries),
            FOOT + "\n",
        ]
    )


def read_game(text: str) -> Standings:
    """Read a game and replay it, so that whatever comes back is legal."""
    if text.count("[[") > MOST_ENTRIES and len(toml_text.headers("deal", text)) > MOST_ENTRIES:
        raise too_many_entries()
    document = read_document(text, HEAD, FOOT, "deal", _GAME_KEYS)
    table = Table(read_names(document), read_held_sheet(required(document, "sheet", dict)))
    entries = enumerate(checked(document.get("deal", []), list, "deal"), 1)
    standings = replay(
        Game(
            table=table,
            first_dealer=_read_player(required(document, "first_dealer", str), "first_dealer", table),
            date=checked(document["date"], datetime.date, "date") if "date" in document else None,
            entries=tuple([_read_entry(entry, number, table) for number, entry in entries]),
            ended=checked(document.get("ended", False), bool, "ended"),
        )
    )
    return standings._replace(game=standings.game._replace(id=read_id(document) or _older_id(standings)))


def _older_id(standings: Standings) -> str:
    """An older game is known by its first scored deal. Until it has one, it is nobody's copy."""
    for row in standings.rows:
        if row.deal and row.result != Result.PASSED_OUT:
            deal, tally = row.deal, row.tally
            figures = [*tally.meld.values(), *tally.tricks.values(), *deal.scores.values()]
            start = [row.number, deal.dealer, deal.contract, deal.ending, figures]
            return id_from(standings.game.date, standings.rows[0].table.players, start)
    return ""


def _entry_text(entry: Entry, table: Table) -> str:
    names = table.names
    scores = {names[side]: points for side, points in entry.scores.items()}
    values: dict[str, Any] = {"players": entry.players, "adjustment": scores, "note": entry.note}
    if isinstance(entry, Deal):
        values = entry._asdict() | {
            "dealer": names[entry.dealer],
            "bidder": entry.bidder and names[entry.bidder],
            "trump": "none" if entry.no_trump else entry.trump,
            "no_trump": None,
            "partner": entry.partner and _partner(entry.partner, entry, table),
            "by": entry.by and names[entry.by],
            "auction": spoken(entry.auction),
            "meld": {names[who]: _written(declaration(hands)) for who, hands in entry.meld.items()},
            "tricks": {_team(team, entry, table): _written(str(t)) for team, t in entry.tricks.items()},
            "scores": scores,
        }
    text = toml_text.render({"deal": {key: value for key, value in values.items() if value}})
    # Write the [[deal]] header here, as tomli-w would inline a short deal, and drop the blank lines.
    return "[[deal]]\n" + re.sub(r"^\[deal\]\n|(?<=\n)\n", "", text)


def _partner(partner: Who, deal: Deal, table: Table) -> str:
    return "none" if partner == deal.bidder and not whole_name("none", table) else table.names[partner]


def _team(team: Who, deal: Deal, table: Table) -> str:
    """The name that a team is saved under. A called team goes by the bidder's name or a defender's."""
    player = deal.bidder if deal.bidder and deal.bidder in members(team) else team[:1]
    return table.names.get(team) or table.name(player)


def _written(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _read_entry(document: object, number: int, table: Table) -> Entry:
    try:
        values = with_plain_keys(checked(document, dict, "a deal"))
        note = read_note(checked(values["note"], str, "note")) if "note" in values else ""
        players = read_names(values) if "players" in values else ()
        if players and len(players) != len(table.players):
            raise ScorepadError(
                f"players has {len(players)} names, but the table has {len(table.players)} seats."
            )
        players, table = () if players == table.players else players, table.with_players(players)
        if "adjustment" not in values:
            return _by_team(_read_deal(values, note, players, table), table)
        check_keys(values, ("adjustment", "note", "players"))
        if scores := _by_name(values, "adjustment", read_score, table):
            return Adjustment(scores, note, players)
        raise ScorepadError("adjustment is empty. Give a side's points, or remove the entry.")
    except ScorepadError as error:
        raise error.at(f"deal {number}") from None


def _read_deal(values: dict[str, Any], note: str, players: tuple[str, ...], table: Table) -> Deal:
    check_keys(values, _DEAL_KEYS)
    trump = checked(values["trump"], str, "trump") if "trump" in values else None
    no_trump = trump is not None and rule_word(trump) == "none"
    return Deal(
        dealer=_read_player(required(values, "dealer", str), "dealer", table),
        bidder=_read_player(values["bidder"], "bidder", table) if "bidder" in values else None,
        bid=read_score(values["bid"], "bid") if "bid" in values else None,
        trump=None if trump is None or no_trump else read_trump(trump),
        no_trump=no_trump,
        auction=read_auction(checked(values["auction"], str, "auction")) if "auction" in values else (),
        meld=_by_name(values, "meld", partial(_read_hands, sheet=table.sheet), table),
        tricks=_by_name(values, "tricks", _read_tricks, table),
        ending=_read_ending(values["ending"]) if "ending" in values else None,
        by=_read_who(checked(values["by"], str, "by"), "by is", table) if "by" in values else None,
        scores=_by_name(values, "scores", read_score, table),
        note=note,
        players=players,
        partner=_read_partner(values, table) if "partner" in values else None,
    )


def _read_partner(values: dict[str, Any], table: Table) -> Who:
    name = checked(values["partner"], str, "partner")
    is_alone = rule_word(name) == "none" and not whole_name(name, table)
    return _read_player(required(values, "bidder", str) if is_alone else name, "partner", table)


def _by_team(deal: Deal, table: Table) -> Deal:
    if not table.sheet.called_partner:
        return deal
    team = teams(deal, table)
    by_team = [(team[side], taken) for side, taken in deal.tricks.items()]
    return deal._replace(tricks=once_each(by_team, "tricks", table))


def _read_player(value: object, key: str, table: Table) -> Who:
    who = whole_name(checked(value, str, key), table)
    if who is None or len(who) > 1:
        raise ScorepadError(f"{key} must be {listed(table.players)}, not {quoted(value)}.")
    return who


def _read_who(name: str, where: str, table: Table) -> Who:
    if who := whole_name(name, table):
        return who
    raise ScorepadError(f"{where} {quoted(name)}, which is not {listed(table.named)}.")


def _by_name(
    values: dict[str, Any], key: str, read: Callable[[object, str], T], table: Table
) -> dict[Who, T]:
    """Read a TOML table keyed by name. A player's name stands for their side, except under `meld`."""
    found: dict[Who, T] = {}
    for name, value in checked(values.get(key, {}), dict, key).items():
        who = _read_who(name, f"{key} has the key", table)
        who = who if key == "meld" else table.side_of(who)
        if who in found:
            raise ScorepadError(f"{key} has {table.names[who]} twice. Keep one.")
        found[who] = read(value, key)
    return found


def _read_hands(value: object, key: str, sheet: Sheet) -> Hands:
    return read_meld(value, sheet) if isinstance(value, str) else (Declared(terms=(read_score(value, key),)),)


def _read_tricks(value: object, key: str) -> Taken:
    return read_saved_tricks(value) if isinstance(value, str) else read_score(value, key)


def _read_ending(value: object) -> str:
    word = rule_word(checked(value, str, "ending"))
    if word not in ENDINGS:
        raise ScorepadError(f"ending must be {listed(ENDINGS)}, not {quoted(value)}.")
    return word
