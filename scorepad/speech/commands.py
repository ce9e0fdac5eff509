"""Hearing the `hand`, `bid` or `edit` that was meant, where notation has refused it.

Each option keeps its meaning. Only an amount, or the words outside any option, are taken as speech.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorepad.doubts import Grade, Graded
from scorepad.entry.deals import Draft
from scorepad.entry.merging import with_contract
from scorepad.messages import Remark, ScorepadError, Unreadable, closest
from scorepad.notation import statement
from scorepad.notation.arguments import NOTATION, Typed, Values, bare_words
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import find_player, players_starting, split_who, whole_name
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import SUITS, Suit
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.table import Table, Who
from scorepad.speech.alone import hear_a_hand, hear_a_pile
from scorepad.speech.readings import hear
from scorepad.speech.reasons import least_sure
from scorepad.speech.words import written_out

_BRACKETS = re.compile(r"""[][{}"]|(?<!\w)'|'(?!s\b)""")
_FIGURE = r"[1-9],[0-9]{3}\b|[0-9]+"
_BIDDERS = ("bidders", "bidder", "bidding", "bid", "declarer", "makers", "offense")
_DEFENDERS = (
    *("defenders", "defender", "defending", "defense", "defence", "def"),
    *("opponents", "opponent", "opposing", "opps", "opp", "others", "other"),
)
_WE = ("we", "us", "our", "ours")
_THEY = ("they", "them", "their", "theirs")
Notation = Callable[[Typed, Sequence[str], Values], Statement]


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


class CommandHearing:
    def __init__(self, draft: Draft, notation: Notation, only_the_bid: bool, we: Who):
        self.draft = draft
        self.table = draft.table
        self.notation = notation
        self.only_the_bid = only_the_bid
        self.we = we
        self.grade = Grade.SURE

    def hear(self, typed: Typed, words: Sequence[str]) -> Graded[Statement]:
        """Whatever it can make nothing of is refused as notation refuses it."""
        words = [word.rstrip(",") for word in words if word != ","]
        typed, words = self._regrouped(self._respelt(typed), self._with_one_bidder(words))
        heads = self._heads(typed._replace(meld=(), tricks=()), words)
        return Graded([self._with_values(head, typed) for head in heads], self.grade)

    def _at_best(self, grade: Grade) -> None:
        self.grade = least_sure(self.grade, grade)

    def _respelt(self, typed: Typed) -> Typed:
        if typed.trump and not suit_named(typed.trump) and (suit := closest(typed.trump, SUITS, 0.75)):
            self._at_best(Grade.CLOSE)
            typed = typed._replace(trump=suit)
        is_misspelt = typed.bidder and not players_starting(typed.bidder, self.table)
        if typed.bidder and is_misspelt and (name := closest(typed.bidder, self.table.players, 0.75)):
            self._at_best(Grade.CLOSE)
            typed = typed._replace(bidder=name)
        return typed

    def _with_one_bidder(self, words: Sequence[str]) -> list[str]:
        """Where a side is said to have bid, its first-named player is a guess."""
        name = "|".join(map(re.escape, self.table.players))
        pair = re.fullmatch(rf"(?i)({name}) ?(?:[/&+]|and) ?({name})\b(.*)", " ".join(words))
        if (
            not pair
            or len({self.table.side_of(find_player(each, self.table)) for each in pair.group(1, 2)}) > 1
        ):
            return list(words)
        self._at_best(Grade.LOOSE)
        return [pair[1], *pair[3].split()]

    def _regrouped(self, typed: Typed, words: list[str]) -> tuple[Typed, list[str]]:
        """Named meld may follow the contract with no -m, and the contract may follow the last option."""
        named = [place for place, word in enumerate(words) if place > 1 and re.match(r"\D+[=:]\w", word)]
        if named and not typed.meld and not self.only_the_bid:
            return typed._replace(meld=(" ".join(words[named[0] :]),)), words[: named[0]]
        if typed.tricks and not (words or typed.bidder):
            *tricks, last = typed.tricks
            values, contract = last.split()[:-3], last.split()[-3:]
            if values and suit_named(contract[-1]) and players_starting(contract[0], self.table):
                return typed._replace(tricks=(*tricks, " ".join(values))), contract
        return typed, words

    def _heads(self, typed: Typed, words: list[str]) -> list[Statement]:
        """All but -m and -t: as notation, even with stray words or quoted speech, or as a sentence."""
        try:
            return [self.notation(typed, words, NOTATION)]
        except ScorepadError as refusal:
            with suppress(ScorepadError):
                return [self.notation(typed, bare_words(" ".join(words)), NOTATION)]
            if len(words) > 1 and any(" " in word and not whole_name(word, self.table) for word in words):
                with suppress(Unreadable):
                    return [self.notation(typed, words, self._spoken_values(words))]
            sentence = " ".join(filter(None, [typed.bidder, typed.bid, *words]))
            heard = _hear_a_sentence(sentence, self.draft, self.only_the_bid, self.we)
            if not heard.meanings:
                raise refusal
        self._at_best(heard.grade)
        options = self.notation(typed._replace(bidder=None, bid=None), (), NOTATION)
        return [_together(options, said) for said in heard.meanings]

    def _spoken_values(self, words: Sequence[str]) -> Values:
        trump = next(filter(None, map(suit_named, words[2:3])), self.draft.deal.trump)
        return Values(
            lambda text, table: self._meld(Share(*split_who(text, table)), trump),
            lambda text, table: self._tricks(Share(*split_who(text, table))),
        )

    def _with_values(self, head: Statement, typed: Typed) -> Statement:
        deal = with_contract(self.draft.deal, head, self.table)
        callings = Callings(self.table, deal.bidder, self.we)
        texts = typed.meld + typed.tricks
        if callings.has_an_unknown_we(" ".join(texts)):
            self._at_best(Grade.LOOSE)
        values = Statement(
            meld=tuple(self._meld(share, deal.trump) for share in self._meld_shares(typed.meld, callings)),
            tricks=tuple(self._tricks(share) for share in self._trick_shares(typed.tricks, callings)),
        )
        named = [text for text in texts if "=" in text]
        return statement.with_name_doubts(_together(head, values), named, self.table)

    def _meld_shares(self, values: Sequence[str], callings: Callings) -> list[Share]:
        shares = [share for value in values for share in shares_in(value, callings)]
        apart = [each for share in shares for each in self._sides_apart(share, is_alone=len(shares) == 1)]
        unnamed = [share for share in apart if not share.who]
        sides = {self.table.side_of(share.who) for share in apart if share.who}
        if len(unnamed) == 1 and len(sides) == 1 and (left := callings.other_than(sides.pop())):
            self._at_best(Grade.LOOSE)
            return [share._replace(who=share.who or left) for share in apart]
        return apart

    def _sides_apart(self, share: Share, is_alone: bool) -> list[Share]:
        """A list of figures is each side's in turn. But a slash in meld means partners, where it can."""
        figures = [] if share.who else figures_in(share.amount)
        if not figures or ("/" in share.amount and not is_alone):
            return [share]
        if re.search("[/a-z-]", share.amount):
            self._at_best(Grade.LOOSE)
        return [Share(None, figure) for figure in figures]

    def _trick_shares(self, values: Sequence[str], callings: Callings) -> list[Share]:
        """Tricks with no name are the bidders', whoever was named last."""
        shares = []
        for share in (share for value in values for share in shares_in(value, callings)):
            figures = [] if share.who else figures_in(share.amount)
            shares += [Share(None, figure) for figure in figures] or [share]
        if [share.who for share in shares].count(None) == 1:
            return [share._replace(who=share.who or callings.bidders) for share in shares]
        return shares

    def _meld(self, share: Share, trump: Suit | None) -> StatedMeld:
        sheet = self.table.sheet
        for amount in share.amount, written_out(share.amount):
            if is_meld(amount.removeprefix("+"), sheet):
                return statement.stated_meld(share.who, amount, sheet)
        heard = hear_a_hand(share.amount, trump, sheet, self.table.players, is_a_players=True)
        if not heard.meanings or share.amount.startswith("+"):
            return statement.stated_meld(share.who, share.amount, sheet)  # it refuses
        self._at_best(heard.grade)
        meld = heard.meanings[0].meld
        return StatedMeld(share.who, (meld,), typed=str(meld))

    def _tricks(self, share: Share) -> StatedTricks:
        sheet = self.table.sheet
        if not is_tricks(share.amount, sheet):
            heard = hear_a_pile(share.amount, sheet, self.table.players)
            if heard.meanings:
                self._at_best(heard.grade)
                return StatedTricks(share.who, heard.meanings[0])
        return statement.stated_tricks(share.who, share.amount, sheet)


def _together(one: Statement, other: Statement) -> Statement:
    for fact, value in other.given.items():
        if one.given.get(fact, value) != value:
            raise ScorepadError(f"the words give the {fact}, and an option does so again. Keep one.")
    return one._replace(**other.given)


def _hear_a_sentence(line: str, draft: Draft, only_the_bid: bool, we: Who) -> Graded[Statement]:
    """The readings of a line that a command could carry out."""
    if only_the_bid and draft.deal.bid:
        line = f"bid {line}"
    elif _starts_with_a_deals_number(line, draft):
        line = f"hand {line}"
    question = draft.next_question() or draft.question(Missing(Fact.NOTHING))
    try:
        heard = hear(line, question._replace(we=we), draft.standings)
    except Remark:
        return Graded([])
    statements = []
    for reading in heard.readings:
        said = reading.meaning
        if not isinstance(said, Statement) or not _suits_a_command(said, only_the_bid):
            break
        # In a command, one player's meld stands for the side's unless the partner's is given too.
        statements.append(said._replace(meld=tuple(value._replace(own=False) for value in said.meld)))
    return Graded(statements, heard.grade if statements else Grade.LOOSE)


def _starts_with_a_deals_number(line: str, draft: Draft) -> bool:
    """In "hand 4 our meld was 38", the command's name is a part of the sentence."""
    return line.partition(" ")[0] in (str(row.number) for row in draft.standings.rows)


def _suits_a_command(said: Statement, only_the_bid: bool) -> bool:
    if only_the_bid and (said.meld or said.tricks or said.ending):
        return False
    return not (said.lacks or said.corrects or said.partner == () or any(value.adds for value in said.meld))
