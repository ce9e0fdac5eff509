"""What a line typed at a question means."""

import re

from scorepad.entry.bids import is_amount, read_amount, read_auction, read_contract
from scorepad.entry.cards import read_trump
from scorepad.entry.meld import is_meld, read_meld
from scorepad.entry.names import split_run_on
from scorepad.entry.slip import Melded, Slip, Took, read_melded, read_took
from scorepad.entry.text import reads, tidy
from scorepad.entry.tricks import read_tricks
from scorepad.errors import ScorepadError
from scorepad.rules.deal import Result
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who
from scorepad.wording import quoted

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


def read_answer(text: str, missing: Missing, table: Table) -> Slip:
    fact, whose = missing
    words = tidy(text).lower()
    if not words:
        raise ScorepadError(f"nothing was typed for {missing.words(table)}. Type `help` to see what fits.")
    if ending := _ENDINGS.get(words.replace("-", " ")):
        if fact is Fact.BID:
            raise ScorepadError(f"{quoted(text)} needs a bid first. Enter the bid, then type it again.")
        return Slip(ending=ending)
    match fact:
        case Fact.BID:
            return _read_bid(text, whose, table)
        case Fact.TRUMP:
            return Slip(trump=read_trump(text))
        case Fact.MELD:
            return Slip(meld=(_read_meld(text, whose, table),))
    return Slip(tricks=(_read_tricks(text, whose, table),))


def _read_bid(text: str, bidder: Who, table: Table) -> Slip:
    words = tidy(text).lower()
    if bidder and is_amount(text):
        bid, trump = read_amount(text)
    elif re.fullmatch(r"(all )?pass(ed)?([ -]out)?", words):
        return Slip(ending=Result.PASSED_OUT)
    elif re.search(r"\bpass\b", words) and re.fullmatch(r"(pass|[\d ,;p])+", words):
        return Slip(auction=read_auction(text))
    else:
        bidder, bid, trump = read_contract(text, table)
    return Slip(bidder=bidder, bid=bid, trump=trump)


def _read_meld(text: str, whose: Who, table: Table) -> Melded:
    """An answer that names a player is that player's own, so the partner's is asked for next."""
    sheet, names = table.sheet, table.names
    if "=" in text:
        return read_melded(text, table)._replace(own="/" not in text)
    named = not _is_figures(text, sheet) and split_run_on(text, table, lambda rest: _is_figures(rest, sheet))
    if not named:
        return Melded(whose, read_meld(text, sheet))
    who, meld = named
    spelled_out = f"{names[who]}={meld.strip()}"
    if is_meld(text, sheet):  # d10
        raise ScorepadError(f"{quoted(text)} could be a card. Write {spelled_out}, or the suit last.")
    if table.side_of(who) != table.side_of(whose):
        raise ScorepadError(
            f"this asks for the meld of {names[whose]}. For {names[who]}'s, write {spelled_out}."
        )
    return Melded(who, read_meld(meld, sheet), own="/" not in meld)


def _is_figures(text: str, sheet: Sheet) -> bool:
    return bool(re.fullmatch(r"[\d\s,+/]+", text)) and is_meld(text, sheet)


def _read_tricks(text: str, whose: Who, table: Table) -> Took:
    if "=" in text:
        return read_took(text, table)
    if not reads(read_tricks, text):
        whose, text = split_run_on(text, table, lambda rest: reads(read_tricks, rest)) or (whose, text)
    return Took(whose, read_tricks(text))
