"""Splitting the value of -m or -t into names and amounts: "Ann: 90, Bob 20"."""

import re
from contextlib import suppress
from typing import NamedTuple

from scorepad.errors import ScorepadError
from scorepad.notation.names import split_who, whole_name
from scorepad.rules.table import Table, Who

_BRACKETS = re.compile(r"""[][{}"]|(?<!\w)'|'(?!s\b)""")
_FIGURE = r"[1-9],[0-9]{3}\b|[0-9]+"
_BIDDERS = ("bidders", "bidder", "bidding", "bid", "declarer", "makers", "offense")
_DEFENDERS = (
    *("defenders", "defender", "defending", "defense", "defence", "def"),
    *("opponents", "opponent", "opposing", "opps", "opp", "others", "other"),
)
_WE = ("we", "us", "our", "ours")
_THEY = ("they", "them", "their", "theirs")


class Share(NamedTuple):
    who: Who | None
    amount: str


class Callings(NamedTuple):
    """What each player and side may be called."""

    table: Table
    bidder: Who | None
    we: Who

    @property
    def bidders(self) -> Who | None:
        return self.bidder and self.table.side_of(self.bidder)

    @property
    def ours(self) -> Who | None:
        """Sides called Us and Them are always just that."""
        if them := whole_name("them", self.table) or whole_name("they", self.table):
            return self.other_than(self.table.side_of(them))
        return whole_name("us", self.table) or whole_name("we", self.table) or self.we

    def other_than(self, side: Who | None) -> Who | None:
        others = [other for other in self.table.sides if other != side]
        return others[0] if len(others) == 1 else None

    def by_word(self) -> dict[str, Who]:
        ours = self.ours or self.bidders  # while "we" are not known, "they" are a guess
        sides = {
            _BIDDERS: self.bidders,
            _DEFENDERS: self.other_than(self.bidders),
            _WE: ours,
            _THEY: self.other_than(ours),
        }
        words = {word: side for spellings, side in sides.items() for word in spellings if side}
        return words | {player.lower(): (seat,) for seat, player in enumerate(self.table.players)}

    def has_an_unknown_we(self, text: str) -> bool:
        names = {player.lower() for player in self.table.players}
        pronouns = set(re.findall(r"\w+", text.lower())) & {*_WE, *_THEY}
        return bool(pronouns - names) and not self.ours


def shares_in(text: str, callings: Callings) -> list[Share]:
    """Each amount, with the names that stand before it; or after it, if all of them do."""
    with suppress(ScorepadError):
        who, amount = split_who(text, callings.table)
        if who and text.count("=") == 1:
            return [Share(who, amount)]
    text = _BRACKETS.sub("", text)
    words = callings.by_word()
    name = "|".join(map(_as_a_pattern, sorted(words, key=len, reverse=True)))
    group = rf"(?:team )?(?:{name})(?:\s*(?:[/&+,-]|and)?\s*(?:{name}))*(?:'s)?(?: team| side)?"
    first, *rest = re.split(rf"(?i)({group})", text)
    owners = [_owner(re.findall(f"(?i){name}", names), words, callings.table) for names in rest[::2]]
    if None in owners or not owners:
        return [Share(None, text.strip(" ,"))]
    amounts = [_trimmed(amount) for amount in (first, *rest[1::2])]
    if not amounts[-1]:
        return [Share(who, amount) for who, amount in zip(owners, amounts, strict=False)]
    unnamed = [Share(None, amounts[0])] if amounts[0] else []
    return unnamed + [Share(who, amount) for who, amount in zip(owners, amounts[1:], strict=True)]


def _as_a_pattern(name: str) -> str:
    """A name of one letter might be a rank or a suit, so it counts only before a colon and a figure."""
    after = r"(?=[:=] ?[0-9]{2})" if len(name) == 1 else r"(?![^\W\d])"
    return rf"(?<![^\W\d]){re.escape(name)}{after}"


def _owner(names: list[str], words: dict[str, Who], table: Table) -> Who | None:
    """The one player named, or the side that they all belong to."""
    named = {words.get(name.lower(), ()) for name in names}
    sides = {table.side_of(who) for who in named if who}
    if len(sides) != 1:
        return None
    return named.pop() if len(named) == 1 else sides.pop()


def _trimmed(amount: str) -> str:
    """The amount without what joins it to the name before it and the name after."""
    amount = re.sub(r"(?i)^\s*([-:=(]|for\b)", "", amount)
    return re.sub(r"(?i)(\b(for|and)|[)/:=(-])[\s,;]*$", "", amount).strip(" ,;")


def figures_in(amount: str) -> list[str]:
    """The figures of an amount that is only a list of them: "210 60", "160/90". Otherwise it is empty."""
    figures = re.findall(_FIGURE, amount)
    is_a_list = re.fullmatch(r"(?i)[0-9]+(([\s,;:/-]|and|vs|to)+[0-9]+)+", amount)
    return figures if is_a_list and len(figures) > 1 else []
