"""Reading what is typed about a club night."""

import datetime
import random
import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile
from typing import NamedTuple

from scorepad.club.names import LONGEST_PAIR, Roll
from scorepad.club.night import BYES, FEWEST_PLAYERS, MOST_PLAYERS, ROUND_ENDERS, Night, Pair, check_night
from scorepad.club.rounds import with_next_round
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, quoted
from scorepad.notation.dates import read_day
from scorepad.notation.house_rules import read_house_rules, with_settings
from scorepad.notation.names import AND, is_one_list, is_plainly_joined, read_name, split_names
from scorepad.notation.text import printable, read_count, read_note, read_number, tidy
from scorepad.rules.rule import MOST_SCORE, number_in


class Ways(NamedTuple):
    """The club's own ways, as they were typed for `club new` or `club edit`."""

    rank: str | None = None
    bye: str | None = None
    title: str | None = None
    date: str | None = None
    event: bool | None = None


class Plan(NamedTuple):
    """What was typed about a new night."""

    deals: str | None = None
    rounds: str | None = None
    seed: str | None = None
    no_draw: bool = False
    rules: Sequence[str] = ()


def read_entrants(words: Sequence[str]) -> list[Pair]:
    check_count(words)
    return as_entrants(split_names(" ".join(words)) if is_one_list(words) else words)


def as_entrants(names: Sequence[str]) -> list[Pair]:
    """Single names, or pairs: `Ann+Cal Bob+Dee`."""
    groups = [AND.split(printable(name, "the name")) for name in names]
    if all(len(group) == 2 and all(group) for group in groups):
        return [tuple(map(read_name, group)) for group in groups]
    if joined := list(filter(is_plainly_joined, names)):
        raise ScorepadError(
            f"{quoted(joined[0])} is joined, but not all are pairs. Type everyone singly, or as Ann+Cal."
        )
    return [(read_name(name),) for name in names]


def check_count(names: Sequence[object]) -> None:
    """Refuse a flood of names before looking at any. Joining words may take up half of them."""
    if len(names) > 2 * MOST_PLAYERS:
        raise ScorepadError(f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}.")


def with_entrants(night: Night, entrants: Sequence[Pair]) -> Night:
    if len(set(map(len, entrants))) > 1:
        raise ScorepadError("some are pairs and some are not. Name everyone singly, or all as Ann+Cal.")
    players = tuple(player for entrant in entrants for player in entrant)
    return night._replace(players=players, fixed_pairs=len(players) > len(entrants))


def with_changes(night: Night, coming: Sequence[str], going: Sequence[str]) -> Doubted[Night]:
    """The week's changes to the list of players, before the draw."""
    check_count([*coming, *going])
    named, doubts = Roll(night.players).pairs(going, night.pairs)
    gone = {night.entrant(player) for pair in named for player in pair}
    staying = [entrant for entrant in night.entrants if entrant not in gone]
    newcomers = [entrant for name in coming for entrant in as_entrants([name])]
    doubts += Roll(list(chain(*staying))).doubts_about_newcomers(chain(*newcomers))
    return Doubted(with_entrants(night, staying + newcomers), doubts)


def with_ways(night: Night, ways: Ways, today: datetime.date) -> Night:
    return night._replace(
        rank=ways.rank or night.rank,
        bye=night.bye if ways.bye is None else read_bye(ways.bye),
        title=night.title if ways.title is None else read_note(ways.title, "the title"),
        date=night.date if ways.date is None else read_day(ways.date, today),
        event=night.event if ways.event is None else ways.event,
    )


def read_bye(text: str) -> str | int:
    if tidy(text).lower() in BYES:
        return tidy(text).lower()
    if number_in(tidy(text)) is None:
        raise ScorepadError(f"sitting out scores average, own or a figure such as 500, not {quoted(text)}.")
    return read_number(text, "the score for sitting out", signed=True)


class Slip(NamedTuple):
    """A table's two totals as they were typed: under its number, each with a name, or both."""

    totals: Sequence[str]
    names: Sequence[str] = ()
    table: str | None = None
    round: str | None = None


def slips_in(line: str) -> Iterator[Slip]:
    """Each way that a line at the desk could be a slip: `3 700 500`, or `Smith 610 Ida 400 in round 2`."""
    earlier = re.search(r"(?i)(?:--|\bin |\bfor |\b)round[ =]([0-9]+)\b", line := tidy(line))
    if earlier:
        line = line[: earlier.start()] + line[earlier.end() :]
    line = re.sub(r"(?<=[0-9])[-/](?=[0-9])| [-/] |[=:;]|,(?![0-9]{3}\b)|\.$", " ", line)
    words = [word for word in line.split() if word.lower() not in ("against", "vs", "to")]
    unlabelled = list(dropwhile(lambda word: word.lower() in ("score", "table"), words))
    for slip in chain(_numbered_slips(unlabelled), _named_slips(words), _named_slips(unlabelled)):
        yield slip._replace(round=earlier[1] if earlier else None)


def _numbered_slips(words: Sequence[str]) -> Iterator[Slip]:
    if len(words) == 3 and all(number_in(word) is not None for word in words):
        yield Slip(words[1:], table=words[0])
    elif words and words[0].isdecimal():
        yield from (slip._replace(table=words[0]) for slip in _named_slips(words[1:]))


def _named_slips(words: Sequence[str]) -> Iterator[Slip]:
    for place in range(1, len(words) - 2):
        totals = words[place], words[-1]
        names = " ".join(words[:place]), " ".join(words[place + 1 : -1])
        if max(map(len, names)) <= LONGEST_PAIR and all(number_in(total) is not None for total in totals):
            yield Slip(totals, names)


def as_planned(night: Night, plan: Plan, today: datetime.date) -> Night:
    """A new night at its first round, with this night's players and settings and the plan's changes."""
    night = night._replace(date=today, late=(), left=(), ended=False, rounds=(), imported=())
    if plan.deals is not None:
        night = night._replace(deals=read_count(plan.deals, "the number of deals"))
    if plan.rounds is not None:
        night = night._replace(last_round=read_count(plan.rounds, "the number of rounds"))
    asked_for = {*night.rounds_end_at, *read_house_rules(plan.rules)}
    night = night._replace(
        sheet=with_settings(night.sheet, plan.rules),
        draws=night.draws and not plan.no_draw,
        seed=random.randrange(MOST_SCORE) if plan.seed is None else read_seed(plan.seed),
        rounds_end_at=tuple(key for key in ROUND_ENDERS if key in asked_for),
    )
    check_night(night)
    return with_next_round(night)


def read_seed(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", tidy(text)):
        raise ScorepadError(f"the seed must be a whole number such as 7, not {quoted(text)}.")
    return int(tidy(text))


def read_slip(texts: Sequence[str], table: str | None, asked: str | None) -> Slip:
    """A command's two totals: bare ones if it gave the table, and otherwise each as WHO=N."""
    if table is not None:
        return Slip(texts, table=table, round=asked)
    for text in texts:
        if "=" not in text:
            raise ScorepadError(f"{quoted(text)} does not say whose total. Write WHO=N, or add --table N.")
    names, _, totals = zip(*(text.rpartition("=") for text in texts), strict=True)
    return Slip(totals, names, round=asked)
