"""A club night as TOML text, and back."""

import datetime
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from scorepad.club.night import RANKS, ROUND_ENDERS, ClubTable, Night, Round, check_night
from scorepad.club.notation import read_bye, read_seed
from scorepad.messages import ScorepadError, listed, quoted
from scorepad.notation.house_rules import rule_key
from scorepad.notation.text import read_note
from scorepad.rules.table import folded
from scorepad.storage import saved_text, toml_text
from scorepad.storage.toml_text import check_keys, checked, required, with_plain_keys

T = TypeVar("T")
HEAD = "# A scorepad club night. You can fix it in any editor. Keep its last line."
FOOT = "# End of the scorepad club night."
# The defaults, which a file leaves out.
_FLAGS = {"fixed_pairs": False, "draw": True, "ended": False, "event": False}
_WAYS = {"title": "", "rank": "points", "bye": "average", "rounds_end_at": (), "totals": ()}
_KEYS = ("format", "id", "date", "players", "late", "left", "deals", "last_round", "seed", "sheet", "round")


def night_text(night: Night) -> str:
    flags = zip(_FLAGS, (night.fixed_pairs, night.draws, night.ended, night.event), strict=True)
    its_ways = night.title, night.rank, night.bye, night.rounds_end_at, night.imported
    values = zip(_WAYS, its_ways, strict=True)
    ways = {key: value for key, value in values if value != _WAYS[key]}
    head = {
        "format": toml_text.FORMAT,
        "id": night.id or None,
        "date": night.date,
        "players": night.players,
        "late": night.late or None,
        "left": night.left or None,
        "deals": night.deals,
        "last_round": night.last_round,
        "seed": night.seed,
        **{key: flag for key, flag in flags if flag != _FLAGS[key]},
        **ways,
        "sheet": saved_text.held_sheet(night.sheet),
    }
    return "\n".join([f"{HEAD}\n{_lines(head)}", *map(_round_text, night.rounds), f"{FOOT}\n"])


def read_night(text: str) -> Night:
    document = saved_text.read_document(text, HEAD, FOOT, "round", (*_KEYS, *_FLAGS, *_WAYS))
    players = saved_text.read_names(document)
    names = {spelling: name for name in players for spelling in (folded(name), name)}
    flags = [checked(document.get(key, usual), bool, key) for key, usual in _FLAGS.items()]
    fixed_pairs, draws, ended, event = flags
    rounds = enumerate(checked(document.get("round", []), list, "round"), 1)
    night = Night(
        required(document, "date", datetime.date),
        saved_text.read_held_sheet(required(document, "sheet", dict)),
        players,
        fixed_pairs,
        draws,
        deals=required(document, "deals", int),
        last_round=required(document, "last_round", int) if "last_round" in document else None,
        seed=read_seed(quoted(checked(document.get("seed", 0), int, "seed"))),
        late=_players(document.get("late", []), "late", names),
        left=_players(document.get("left", []), "left", names),
        ended=ended,
        event=event,
        rounds=tuple([_read_round(values, number, names) for number, values in rounds]),
    )
    night = _with_its_ways(night, document)
    check_night(night)
    return night._replace(id=saved_text.read_id(document) or _older_id(night))


def _older_id(night: Night) -> str:
    first_players = [player for player in night.players if player not in night.late]
    if night.imported:
        totals = sorted((folded(player), total) for player, total in night.imported_totals.items())
        return saved_text.id_from(night.date, first_players, totals)
    return saved_text.id_from(night.date, first_players, night.seed)


def players_in(text: str) -> list[str]:
    return [name for name in _one_key(text, "players", list) if isinstance(name, str)]


def date_in(text: str) -> datetime.date:
    return _one_key(text, "date", datetime.date)


def _one_key(text: str, key: str, kind: type[T]) -> T:
    """Where scorepad wrote the file, just one line need be read, which is far quicker than all of it."""
    line = re.search(rf"(?m)^{key} = (\[.*\]|[0-9]{{4}}-.*)$", text)
    return required(toml_text.parse(line[0] if line else text), key, kind)


def _with_its_ways(night: Night, document: dict[str, Any]) -> Night:
    bye = document.get("bye", night.bye)
    enders = checked(document.get("rounds_end_at", []), list, "rounds_end_at")
    totals = checked(document.get("totals", []), list, "totals")
    return night._replace(
        title=read_note(checked(document.get("title", ""), str, "title"), "the title"),
        rank=_one_of(document.get("rank", night.rank), RANKS, "rank"),
        bye=read_bye(bye) if isinstance(bye, str) else saved_text.read_score(bye, "bye"),
        rounds_end_at=tuple(_one_of(key, ROUND_ENDERS, "each of rounds_end_at") for key in enders),
        imported=tuple([saved_text.read_score(total, "each of totals") for total in totals]),
    )


def _one_of(value: object, choices: Sequence[str], key: str) -> str:
    word = rule_key(checked(value, str, key))
    if word not in choices:
        raise ScorepadError(f"{key} must be {listed(choices)}, not {quoted(value)}.")
    return word


def _lines(values: dict[str, Any]) -> str:
    return toml_text.render({key: value for key, value in values.items() if value is not None})


def _round_text(played: Round) -> str:
    tables = (
        {
            "number": number,
            "pair": pair,
            "against": against,
            "scores": slip,
            "game": game,
            "began_as": sum(began_as, ()) or None,
        }
        for number, (pair, against), slip, game, began_as in played.tables
    )
    head = "[[round]]\n" + _lines({"sitting_out": played.unseated or None, "begun": played.has_begun or None})
    return head + "".join(f"[[round.table]]\n{_lines(table)}" for table in tables)


def _read_round(document: object, number: int, names: dict[str, str]) -> Round:
    try:
        values = with_plain_keys(checked(document, dict, "a round"))
        check_keys(values, ("sitting_out", "begun", "table"))
        tables = [_read_table(table, names) for table in checked(values.get("table", []), list, "table")]
        unseated = _players(values.get("sitting_out", []), "sitting_out", names)
        return Round(tuple(tables), unseated, checked(values.get("begun", False), bool, "begun"))
    except ScorepadError as error:
        raise error.at(f"round {number}") from None


def _read_table(document: object, names: dict[str, str]) -> ClubTable:
    values = with_plain_keys(checked(document, dict, "a table"))
    check_keys(values, ("number", "pair", "against", "scores", "game", "began_as"))
    number = saved_text.read_score(required(values, "number", int), "number")
    pairs = tuple([_players(required(values, key, list), key, names) for key in ("pair", "against")])
    scores = checked(values["scores"], list, "scores") if "scores" in values else None
    if len(pairs[0]) != 2 or len(pairs[1]) != 2 or (scores is not None and len(scores) != 2):
        raise ScorepadError(f"table {number} needs two names in pair, two in against, and two scores if any.")
    slip = tuple([saved_text.read_score(score, "scores") for score in scores]) if scores else None
    game = read_note(required(values, "game", str), "the game") if "game" in values else None
    began_as = saved_text.read_names({"players": values["began_as"]}) if "began_as" in values else ()
    return ClubTable(number, pairs, slip, game or None, (began_as[:2], began_as[2:]) if began_as else ())


def _players(document: object, key: str, names: dict[str, str]) -> tuple[str, ...]:
    found = []
    for name in checked(document, list, key):
        if not isinstance(name, str) or not (player := names.get(name) or names.get(folded(name))):
            raise ScorepadError(f"{key} has {quoted(name)}, who is not among players.")
        found.append(player)
    return tuple(found)
