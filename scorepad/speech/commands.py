"""Working out the `hand`, `bid` or `edit` that was meant, as arguments that notation can read.

Each option keeps its meaning. Only an amount, or the words outside any option, go to speech.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorepad.entry.deals import Draft
from scorepad.entry.merging import with_contract
from scorepad.errors import NoGuess, ScorepadError
from scorepad.notation.arguments import Typed
from scorepad.notation.cards import suit_named
from scorepad.notation.meld import is_meld
from scorepad.notation.names import find_player, players_starting
from scorepad.notation.statement import Statement
from scorepad.notation.tricks import is_tricks
from scorepad.rules.cards import SUITS
from scorepad.rules.deal import Deal
from scorepad.rules.table import Who
from scorepad.speech.alone import Graded, hear_a_hand, hear_a_pile
from scorepad.speech.arguments import hear_a_sentence
from scorepad.speech.reasons import Grade, least_sure
from scorepad.speech.shares import Callings, Share, figures_in, shares_in
from scorepad.speech.shorthand import written_out
from scorepad.wording import closest


class Arguments(NamedTuple):
    typed: Typed
    words: Sequence[str]


class Tidier:
    """Whatever it can make nothing of is left as it was typed, for notation to point at."""

    def __init__(self, draft: Draft, read: Callable[[Arguments], Statement], only_the_bid: bool, we: Who):
        self.draft = draft
        self.table = draft.table
        self.read = read  # as notation
        self.only_the_bid = only_the_bid
        self.we = we
        self.grade = Grade.SURE

    def meant(self, typed: Typed, words: Sequence[str]) -> Graded[Arguments]:
        """A refusal is raised if the words outside the options cannot be read."""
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

    def _heads(self, typed: Typed, words: list[str]) -> list[Arguments]:
        """The arguments apart from -m and -t: as they are, without their punctuation, or as a sentence."""
        bare = re.sub(r"[,;:](?![0-9]{3}\b)|(?<=\D)[,;:=/]|[=/](?=\D)", " ", " ".join(words)).split()
        try:
            self.read(Arguments(typed, words))
            return [Arguments(typed, words)]
        except ScorepadError as refusal:
            if self._reads(Arguments(typed, bare)):
                return [Arguments(typed, bare)]
            sentence = " ".join(filter(None, [typed.bidder, typed.bid, *words]))
            heard = hear_a_sentence(sentence, self.draft, self.only_the_bid, self.we)
            if not heard.readings:
                raise refusal
        self._at_best(heard.grade)
        return [self._as_arguments(said, typed._replace(bidder=None, bid=None)) for said in heard.readings]

    def _reads(self, arguments: Arguments) -> bool:
        try:
            self.read(arguments)
        except ScorepadError:
            return False
        return True

    def _as_arguments(self, said: Statement, typed: Typed) -> Arguments:
        names = self.table.names
        words = [names[said.bidder], str(said.bid)] if said.bidder and said.bid else []
        if said.trump and words and suit_named(typed.trump or "") != said.trump:
            words.append(said.trump)
        elif said.trump:
            typed = typed._replace(trump=said.trump)
        bidder = said.bidder or self.draft.deal.bidder
        meld = [Share(value.who, str(value)) for value in said.meld]
        tricks = [Share(value.who, str(value)) for value in said.tricks]
        typed = typed._replace(
            meld=self._written(meld, bidder, least=2),
            tricks=self._written(tricks, bidder, least=1),
            ending=said.ending or typed.ending,
            dealer=names.get(said.dealer or (), typed.dealer),
            partner=names.get(said.partner or (), typed.partner),
            by=names.get(said.by or (), typed.by),
        )
        return Arguments(typed, words)

    def _with_values(self, head: Arguments, typed: Typed) -> Arguments:
        deal = with_contract(self.draft.deal, self.read(head), self.table)
        callings = Callings(self.table, deal.bidder, self.we)
        if callings.has_an_unknown_we(" ".join(typed.meld + typed.tricks)):
            self._at_best(Grade.LOOSE)
        meld = [self._meld(share, deal) for share in self._meld_shares(typed.meld, callings)]
        tricks = [self._tricks(share) for share in self._trick_shares(typed.tricks, callings)]
        tidied = head.typed._replace(
            meld=head.typed.meld + self._written(meld, deal.bidder, least=2),
            tricks=head.typed.tricks + self._written(tricks, deal.bidder, least=1),
        )
        return Arguments(tidied, head.words)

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

    def _meld(self, share: Share, deal: Deal) -> Share:
        sheet = self.table.sheet
        for amount in share.amount, written_out(share.amount):
            if is_meld(amount.removeprefix("+"), sheet):
                return share._replace(amount=amount)
        try:
            heard = hear_a_hand(share.amount, deal.trump, sheet, self.table.players, is_a_players=True)
        except NoGuess:
            return share
        if not heard.readings or share.amount.startswith("+"):
            return share
        self._at_best(heard.grade)
        return share._replace(amount=str(heard.readings[0].meld))

    def _tricks(self, share: Share) -> Share:
        if is_tricks(share.amount, self.table.sheet):
            return share
        heard = hear_a_pile(share.amount, self.table.sheet, self.table.players)
        if not heard.readings:
            return share
        self._at_best(heard.grade)
        return share._replace(amount=str(heard.readings[0]))

    def _written(self, shares: list[Share], bidder: Who | None, least: int) -> tuple[str, ...]:
        """Two sides' values need no names with the bidders' first, if there are at `least` so many."""
        in_turn = self.table.sides_from(bidder) if bidder else []
        if len(in_turn) == 2 and len(shares) >= least:
            by_side = {share.who: share.amount for share in shares}
            if len(by_side) == len(shares) and set(by_side) == set(in_turn[: len(shares)]):
                return tuple(by_side[side] for side in in_turn[: len(shares)])
        return tuple(self._named(share) for share in shares)

    def _named(self, share: Share) -> str:
        if not share.who:
            return share.amount
        who = share.who if share.who in self.table.names else share.who[:1]  # a called pair has no name
        return f"{'+'.join(self.table.players_of(who))}={share.amount}"
