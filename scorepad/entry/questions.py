"""A missing fact as a question: how it is put, how it is refused, and what an answer means."""

import re
from typing import NamedTuple

from scorepad.entry.bids import split_amount, split_contract
from scorepad.entry.meld import read_meld
from scorepad.entry.names import as_typed, split_run_on
from scorepad.entry.slip import Slip
from scorepad.entry.text import reads, tidy
from scorepad.entry.tricks import read_tricks
from scorepad.errors import ScorepadError, quoted
from scorepad.rules.deal import Deal, Result
from scorepad.rules.missing import Fact, Missing, first_missing
from scorepad.rules.table import Table
from scorepad.rules.tally import tally_up

ANSWER_HELP = """\
Bid      who, how much, and trump if you like: a320h, Ann 320 hearts, a320
         or every call of the auction: 250 260 pass pass pass
Meld     a figure or a sum: 190, 150+40, run+aces+dix; or cards: ATKQJh KQs
         partners together: ATKQJh / 40; or one at a time: Ann=150
Tricks   points: 160; another side's: b90; a pile: 5A 4T 3K last
         none for no trick; empty for tricks without points

back     take back the last answer      throw    the bidders throw in
help     show this                      quit     leave"""

_ENDINGS = {
    **dict.fromkeys(("throw", "throw in", "throw it in"), Result.THROWN_IN),
    "no marriage": Result.NO_MARRIAGE,
}


class Question(NamedTuple):
    missing: Missing
    prompt: str
    # An answer is good only for the contract it was asked about.
    bidder: str | None
    bid: int | None


class Unanswered(ScorepadError):
    """A deal lacks a fact. A terminal asks `question`; elsewhere the message names the option to add."""

    def __init__(self, question: Question):
        super().__init__(_refusal(question.missing))
        self.question = question


def next_question(deal: Deal, table: Table) -> Question | None:
    missing = first_missing(deal, tally_up(deal, table), table)
    return missing and Question(missing, _prompt(missing, deal, table), deal.bidder, deal.bid)


def read_answer(question: Question, text: str, table: Table) -> Slip:
    fact, whose = question.missing
    words = tidy(text).lower()
    if not words:
        raise ScorepadError(f"nothing was typed for {question.missing}. Type `help` to see what fits.")
    if ending := _ENDINGS.get(words.replace("-", " ")):
        if fact is Fact.BID:
            raise ScorepadError(f"{quoted(text)} needs a bid first. Enter the bid, then type it again.")
        return Slip(ending=ending)
    match fact:
        case Fact.BID:
            return _read_bid(text, whose, table)
        case Fact.TRUMP:
            return Slip(trump=text)
        case Fact.MELD:
            return _read_meld(text, whose, table)
    return _read_tricks(text, whose, table)


def _read_bid(text: str, bidder: str, table: Table) -> Slip:
    words = tidy(text).lower()
    if bidder and (amount := split_amount(text)):
        return Slip(bid=amount[0], trump=amount[1])
    if re.fullmatch(r"(all )?pass(ed)?([ -]out)?", words):
        return Slip(ending=Result.PASSED_OUT)
    if re.search(r"\bpass\b", words) and re.fullmatch(r"(pass|[\d ,;p])+", words):
        return Slip(auction=text)
    who, bid, trump = split_contract(text, table)
    return Slip(bidder=who, bid=bid, trump=trump)


def _read_meld(text: str, whose: str, table: Table) -> Slip:
    """An answer that names a player is that player's own, so the partner's is asked for next."""
    if "=" in text:
        return Slip(meld=(text,), own_meld="/" not in text)
    named = None if _is_figures(text) else split_run_on(text, table, _is_figures)
    if named is None:
        return Slip(meld=(f"{whose}={text}",))
    who, meld = named
    if reads(read_meld, text):  # d10
        raise ScorepadError(f"{quoted(text)} could be a card. Write {who}={meld.strip()}, or the suit last.")
    if table.side_of(who) != table.side_of(whose):
        raise ScorepadError(f"this asks for the meld of {whose}. For {who}'s, write {who}={meld.strip()}.")
    return _read_meld(f"{who}={meld}", whose, table)


def _is_figures(text: str) -> bool:
    return bool(re.fullmatch(r"[\d\s,+/]+", text)) and reads(read_meld, text)


def _read_tricks(text: str, whose: str, table: Table) -> Slip:
    if "=" in text:
        return Slip(tricks=(text,))
    if not reads(read_tricks, text):
        whose, text = split_run_on(text, table, lambda rest: reads(read_tricks, rest)) or (whose, text)
    return Slip(tricks=(f"{whose}={text}",))


def _prompt(missing: Missing, deal: Deal, table: Table) -> str:
    fact, whose = missing
    match fact:
        case Fact.BID:
            return f"{whose}'s bid (how much, trump)" if whose else "Bid (who, how much, trump)"
        case Fact.TRUMP:
            return "Trump, to count the cards"
        case Fact.TRICKS:
            return f"Trick points (of {table.sheet.trick_total}), {whose}"
        case Fact.ANY_TRICK:
            return f"{whose}: no trick (none), or tricks but no points (empty)"
    if whose in table.players:
        return f"Meld, {whose}"
    partners = table.partners_from(deal.bidder or deal.dealer, table.side_of(whose))
    return f"Meld, {whose} together (or {' / '.join(partners)})"


def _refusal(missing: Missing) -> str:
    fact, whose = missing
    who = as_typed(whose)
    match fact:
        case Fact.BID:
            return f"the deal lacks {missing}.\nStart with BIDDER BID, or add --bidder and --bid."
        case Fact.TRUMP:
            return "cards cannot be counted without the trump.\nAdd --trump SUIT."
        case Fact.MELD:
            return f"the deal lacks {missing}.\nAdd -m {who}=MELD, with 0 if there was none."
        case Fact.TRICKS:
            return f"the deal lacks {missing}.\nAdd -t {who}=POINTS, or an ending such as --throw-in."
    return (
        f"no trick points for {whose}, whose meld stands only if they took a trick.\n"
        f"Add -t {who}=none (no trick) or -t {who}=empty (tricks without points)."
    )
