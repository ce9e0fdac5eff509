"""Hearing the `hand`, `bid` or `edit` that was meant, where notation has refused it.

Each option keeps its meaning. Only an amount, or the words outside any option, are taken as speech.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from scorepad.doubts import Grade, Graded
from scorepad.entry.deals import Draft
from scorepad.entry.merging import with_contract
from scorepad.errors import Remark, ScorepadError, Unreadable
from scorepad.notation.arguments import NOTATION, Typed, Values, bare_words
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import find_player, players_starting, split_who, whole_name
from scorepad.notation.statement import (
    StatedMeld,
    StatedTricks,
    Statement,
    stated_meld,
    stated_tricks,
    with_name_doubts,
)
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import SUITS, Suit
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.table import Who
from scorepad.speech.alone import hear_a_hand, hear_a_pile
from scorepad.speech.readings import hear
from scorepad.speech.reasons import least_sure
from scorepad.speech.shares import Callings, Share, figures_in, shares_in
from scorepad.speech.shorthand import written_out
from scorepad.wording import closest

Notation = Callable[[Typed, Sequence[str], Values], Statement]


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
        return with_name_doubts(_together(head, values), [text for text in texts if "=" in text], self.table)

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
                return stated_meld(share.who, amount, sheet)
        heard = hear_a_hand(share.amount, trump, sheet, self.table.players, is_a_players=True)
        if not heard.meanings or share.amount.startswith("+"):
            return stated_meld(share.who, share.amount, sheet)  # it refuses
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
        return stated_tricks(share.who, share.amount, sheet)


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
