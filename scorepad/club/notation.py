"""Reading what is typed about a club night."""

import datetime
import random
import re
from collections.abc import Sequence
from typing import NamedTuple

from scorepad.club.night import FEWEST_PLAYERS, MOST_PLAYERS, Night, Pair, check_night
from scorepad.club.rounds import with_next_round
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import with_settings
from scorepad.notation.names import AND, as_typed, find_name, names_starting, read_name
from scorepad.notation.players import is_a_sentence, is_plainly_joined, split_names
from scorepad.notation.text import check_length, printable, read_number, tidy
from scorepad.rules.rule import MOST_SCORE
from scorepad.rules.sheet import Sheet
from scorepad.wording import quoted


class Plan(NamedTuple):
    """What was typed about a new night."""

    names: Sequence[str] = ()
    deals: str | None = None
    rounds: str | None = None
    seed: str | None = None
    no_draw: bool = False
    rules: Sequence[str] = ()


def read_entrants(words: Sequence[str]) -> list[Pair]:
    """Read names that are all single players or all pairs, such as `Ann+Cal Bob+Dee`."""
    check_count(words)
    words = split_names(" ".join(words)) if is_a_sentence(words) else words
    groups = [AND.split(printable(word, "the name")) for word in words]
    if all(len(group) == 2 and all(group) for group in groups):
        return [tuple(map(read_name, group)) for group in groups]
    for word in filter(is_plainly_joined, words):
        raise ScorepadError(
            f"{quoted(word)} is joined, but not all are pairs. Type everyone singly, or as Ann+Cal."
        )
    return [(read_name(word),) for word in words]


def check_count(names: Sequence[str]) -> None:
    """Refuse a flood of names before looking at any. Joining words may take up half of them."""
    if len(names) > 2 * MOST_PLAYERS:
        raise ScorepadError(f"a night has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}.")


def fresh_night(plan: Plan, sheet: Sheet, today: datetime.date) -> Night:
    entrants = read_entrants(plan.names)
    players = tuple(player for entrant in entrants for player in entrant)
    return Night(today, sheet, players, fixed_pairs=len(players) > len(entrants))


def as_planned(night: Night, plan: Plan, today: datetime.date) -> Night:
    """A new night at its first round, with this night's players and settings and the plan's changes."""
    night = Night(
        today,
        with_settings(night.sheet, plan.rules),
        night.players,
        night.fixed_pairs,
        draws=night.draws and not plan.no_draw,
        deals=night.deals if plan.deals is None else read_number(plan.deals, "the number of deals"),
        last_round=night.last_round
        if plan.rounds is None
        else read_number(plan.rounds, "the number of rounds"),
        seed=random.randrange(MOST_SCORE) if plan.seed is None else read_seed(plan.seed),
    )
    check_night(night)
    return with_next_round(night)


def read_seed(text: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", tidy(text)):
        raise ScorepadError(f"the seed must be a whole number such as 7, not {quoted(text)}.")
    return int(tidy(text))


def find_pair(text: str, night: Night) -> Pair:
    """The player that the text names, or the two partners in text such as `Ann+Cal`."""
    check_length(text)
    if names_starting(text, night.players):
        return (night.players[find_name(text, night.players)],)
    for plus in AND.finditer(text):
        halves = text[: plus.start()], text[plus.end() :]
        if any(names_starting(half, night.players) for half in halves):
            return tuple(night.players[find_name(half, night.players)] for half in halves)
    return (night.players[find_name(text, night.players)],)


def read_slip(texts: Sequence[str], night: Night) -> list[tuple[Pair, int]]:
    slip = []
    for text in texts:
        who, equals, total = text.rpartition("=")
        if not equals:
            raise ScorepadError(
                f"{quoted(text)} does not say whose total. Write {as_typed(night.players[0])}=N."
            )
        slip.append((find_pair(who, night), read_number(total, "a total", signed=True)))
    return slip
