"""The options and arguments of `bid`, `hand` and `edit`, read into a statement."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorepad.messages import Misuse, ScorepadError, quoted
from scorepad.notation.bids import read_auction, read_contract, read_usual_contract
from scorepad.notation.cards import read_trump, suit_named
from scorepad.notation.english import ALL, NICKNAMES
from scorepad.notation.meld import is_meld, is_one_name, mentions_a_meld
from scorepad.notation.names import find_player, find_who, players_starting, whole_name
from scorepad.notation.statement import (
    StatedMeld,
    StatedTricks,
    Statement,
    read_partner,
    read_scores,
    read_stated_meld,
    read_stated_tricks,
    read_stuck,
    with_name_doubts,
    with_trump,
)
from scorepad.notation.text import read_note, read_number, reads
from scorepad.notation.tricks import is_tricks
from scorepad.rules.auction import check_there_is_bidding
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Result
from scorepad.rules.endings import keeps_its_tricks
from scorepad.rules.rule import number_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who


class Typed(NamedTuple):
    """The options about a deal, as they were typed."""

    dealer: str | None = None
    bidder: str | None = None
    bid: str | None = None
    trump: str | None = None
    partner: str | None = None
    auction: str | None = None
    meld: tuple[str, ...] = ()
    tricks: tuple[str, ...] = ()
    ending: str | None = None
    by: str | None = None
    scores: tuple[str, ...] = ()
    note: str | None = None


class Values(NamedTuple):
    """How one meld, and one side's tricks, are read."""

    meld: Callable[[str, Table], StatedMeld]
    tricks: Callable[[str, Table], StatedTricks]


NOTATION = Values(read_stated_meld, read_stated_tricks)


def read_options(typed: Typed, table: Table, values: Values = NOTATION) -> Statement:
    if typed.tricks and not keeps_its_tricks(typed.ending, table.sheet):
        raise Misuse(f"a deal ends one way, but both --tricks and {typed.ending} are given. Keep one.")
    statement = Statement(
        dealer=None if typed.dealer is None else find_player(typed.dealer, table),
        bidder=None if typed.bidder is None else find_player(typed.bidder, table),
        bid=None if typed.bid is None else read_number(typed.bid, "the bid"),
        partner=None if typed.partner is None else read_partner(typed.partner, table),
        auction=() if typed.auction is None else read_auction(typed.auction),
        meld=tuple(values.meld(text, table) for text in typed.meld),
        tricks=tuple(values.tricks(text, table) for text in typed.tricks),
        ending=typed.ending,
        by=None if typed.by is None else find_who(typed.by, table),
        scores=read_scores(typed.scores, table),
        note=None if typed.note is None else read_note(typed.note),
    )
    names = filter(None, (typed.dealer, typed.bidder, typed.partner, typed.by))
    texts = (*names, *typed.meld, *typed.tricks, *typed.scores)
    return with_name_doubts(with_trump(statement, typed.trump), texts, table)


def read_bid(typed: Typed, words: Sequence[str], table: Table) -> Statement:
    """Read the options of `bid` and its arguments, BIDDER BID [TRUMP], with or without the spaces."""
    check_there_is_bidding(table.sheet)
    statement, text = read_options(typed, table), " ".join(words)
    if players_starting(text, table):
        statement = _with_contract(statement, find_player(text, table))
    elif stuck := read_stuck(text):
        statement = _with_stuck(statement, stuck)
    elif words:
        statement = _with_contract(statement, *read_contract(text, table))
    return with_name_doubts(statement, [text], table)


def read_hand(
    typed: Typed, words: Sequence[str], table: Table, has_begun: bool, values: Values = NOTATION
) -> Statement:
    """Read the options of `hand` and its arguments, [BIDDER BID [TRUMP]] [[MELD MELD] TRICKS].

    If the deal `has_begun`, a first word that could be a player or a figure may be the figure.
    """
    line = " ".join(words)
    statement, words = _take_contract(read_options(typed, table, values), list(words), table, has_begun)
    if len(words) > 3:
        raise ScorepadError(
            f"{quoted(' '.join(words))} is more than two melds and the tricks.\n"
            'Put quotes round a value with spaces in it: "ATKQJh KQs".'
        )
    meld, tricks = (words[:2], words[2:]) if len(words) > 1 else ([], words)
    if (meld and statement.meld) or (tricks and statement.tricks):
        raise ScorepadError(
            f"{quoted(' '.join(words))} gives the {'meld' if meld and statement.meld else 'tricks'} again, "
            "beside an option that does.\n"
            'Keep one, and put quotes round a value with spaces in it: -m "ATKQJh KQs".'
        )
    if tricks and not keeps_its_tricks(statement.ending, table.sheet):
        raise ScorepadError(
            f"{quoted(tricks[0])} would be tricks, but the deal ends as {statement.ending}. Drop one."
        )
    taken = statement.tricks or tuple(values.tricks(text, table) for text in tricks)
    statement = statement._replace(tricks=taken)
    if meld:
        statement = _with_both_melds(statement, meld, table, values)
    return with_name_doubts(statement, [line], table)


def _with_both_melds(statement: Statement, words: Sequence[str], table: Table, values: Values) -> Statement:
    together, sheet = " ".join(words).lower(), table.sheet
    only_together = not all(is_meld(word, sheet) for word in words) and mentions_a_meld(together, sheet)
    if (only_together and is_meld(together, sheet)) or is_one_name(together, sheet):
        raise ScorepadError(f"{quoted(together)} is one meld, and not the two sides'. Put it in quotes.")
    ours, theirs = (values.meld(text, table) for text in words)
    doubts = *statement.doubts, *_one_hand_in_two(ours, theirs, table.sheet)
    return statement._replace(meld=(ours, theirs), doubts=doubts)


def _take_contract(
    statement: Statement, words: list[str], table: Table, has_begun: bool
) -> tuple[Statement, list[str]]:
    """The statement with the contract that the words start with, if any, and the words that are left."""
    trump = None
    if words and not players_starting(words[0], table) and read_stuck(words[0]):
        taken = 2 if words[1:] and suit_named(words[1]) else 1
        return _with_stuck(statement, read_stuck(" ".join(words[:taken])) or Statement()), words[taken:]
    if len(words) > 1 and _is_a_run_on_bid(words[0], table):
        bidder, bid, trump = read_usual_contract(words.pop(0), table)
    elif _is_in_another_order(words[:3], table):
        (bidder, bid, trump), words = read_contract(" ".join(words[:3]), table), words[3:]
    elif words and _starts_with_bidder(words, statement, table, has_begun):
        check_there_is_bidding(table.sheet)
        bidder = find_player(words.pop(0), table)
        if not words:
            return _with_contract(statement, bidder), words
        bid = read_number(words.pop(0), "the bid")
    else:
        return statement, words
    if statement.ending == Result.NO_MARRIAGE and len(words) in (1, 3) and words[0].lower() == "none":
        statement = with_trump(statement, words.pop(0))
    elif words and not trump and (len(words) > 3 or suit_named(words[0]) or _is_a_stray_word(words, table)):
        trump = read_trump(words.pop(0))
    return _with_contract(statement, bidder, bid, trump), words


def _with_contract(
    statement: Statement, bidder: Who, bid: int | None = None, trump: Suit | None = None
) -> Statement:
    """Add a contract that was given as arguments, refusing any part that an option gives too."""
    for option, value in {"bidder": bidder, "bid": bid, "trump": trump}.items():
        if value is not None and getattr(statement, option) is not None:
            raise ScorepadError(f"the {option} is given twice: as an argument and by --{option}. Keep one.")
    bid = statement.bid if bid is None else bid
    return statement._replace(bidder=bidder, bid=bid, trump=trump or statement.trump)


def _with_stuck(statement: Statement, stuck: Statement) -> Statement:
    if (
        statement.bidder
        or statement.bid is not None
        or statement.auction
        or (statement.trump and stuck.trump)
    ):
        raise ScorepadError("the contract is given twice: by `stuck` and by an option. Keep one.")
    return statement._replace(stuck=True, trump=statement.trump or stuck.trump)


def _is_in_another_order(words: list[str], table: Table) -> bool:
    if len(words) < 3 or (players_starting(words[0], table) and number_in(words[1]) is not None):
        return False
    return any(map(suit_named, words)) and reads(lambda text: read_contract(text, table), " ".join(words))


def _is_a_run_on_bid(word: str, table: Table) -> bool:
    other_reading = players_starting(word, table) or is_meld(word, table.sheet)
    return not other_reading and reads(lambda text: read_usual_contract(text, table), word)


def _starts_with_bidder(words: list[str], statement: Statement, table: Table, has_begun: bool) -> bool:
    first = words[0]
    if len(words) > 3 or (len(words) == 3 and suit_named(words[2])):
        return True
    bid_known = has_begun or statement.bidder or statement.auction or not table.sheet.has_bidding
    value = first.rpartition("=")[2]
    sheet = table.sheet
    is_value = is_tricks(value, sheet) if len(words) == 1 else is_meld(value.removeprefix("+"), sheet)
    if not players_starting(first, table):
        return not is_value and (len(words) == 2 or not bid_known)
    if (
        not (is_value and bid_known)
        or (len(words) > 1 and statement.meld)
        or first.lower() in (*NICKNAMES, *ALL)
    ):
        return True
    if len(words) > 1 and whole_name(first, table):
        raise ScorepadError(f"{quoted(first)} could be the bidder or a meld. Use --bidder and --bid, or -m.")
    return False


def _is_a_stray_word(words: list[str], table: Table) -> bool:
    """Whether the one word left cannot be tricks, and so is best refused as a misspelt trump."""
    return len(words) == 1 and words[0].isalpha() and not is_tricks(words[0], table.sheet)


def _one_hand_in_two(ours: StatedMeld, theirs: StatedMeld, sheet: Sheet) -> Iterator[str]:
    """Yield a doubt if the two sides' meld arguments look like one value that lacks its quotes."""
    hands, together = ours.hands + theirs.hands, f"{ours.typed} {theirs.typed}"
    if ours.who or theirs.who:
        return
    one_hand = all(hand.cards for hand in hands) and sum(len(h.cards) for h in hands) <= sheet.hand_size
    if one_hand or (ours.typed.isdecimal() and theirs.typed.isalpha() and is_meld(together, sheet)):
        yield (
            f"{quoted(ours.typed)} went to the bidders and {quoted(theirs.typed)} to the defenders. "
            f"If they are one hand's, put quotes round both: {quoted(together)}"
        )


def bare_words(line: str) -> list[str]:
    """The words without their punctuation, or a "bid" and an "in" round the figure."""
    line = re.sub(r"[,;:](?![0-9]{3}\b)|(?<=\D)[,;:=/]|[=/](?=\D)", " ", line)
    return re.sub(r"(?i)^(\S+) (?:bids? )?([0-9]+) (?:in )?", r"\1 \2 ", " ".join(line.split())).split()
