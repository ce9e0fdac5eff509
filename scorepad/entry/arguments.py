"""The arguments of `bid` and `hand`, added to the slip from their options."""

from collections.abc import Sequence

from scorepad.entry.bids import split_contract
from scorepad.entry.cards import suit_named
from scorepad.entry.meld import read_meld
from scorepad.entry.names import players_starting, whole_name
from scorepad.entry.slip import Slip
from scorepad.entry.text import reads
from scorepad.entry.tricks import read_tricks
from scorepad.errors import ScorepadError, quoted
from scorepad.rules.game import Standings
from scorepad.rules.table import Table


def with_bid_words(slip: Slip, words: Sequence[str], table: Table) -> Slip:
    """BIDDER BID [TRUMP], with or without the spaces."""
    if not words:
        return slip
    text = " ".join(words)
    if players_starting(text, table):
        return _with_contract(slip, bidder=text)
    return _with_contract(slip, *split_contract(text, table))


def with_hand_words(slip: Slip, words: Sequence[str], standings: Standings) -> Slip:
    """[BIDDER BID [TRUMP]] [[MELD MELD] TRICKS]"""
    words = list(words)
    if len(words) > 1 and _is_a_run_on_bid(words[0], standings.table):
        words[:1] = filter(None, split_contract(words[0], standings.table))
    if words and _starts_with_bidder(words, slip, standings):
        contract = dict(zip(("bidder", "bid"), words, strict=False))
        words = words[2:]
        if words and (len(words) > 3 or suit_named(words[0]) or _is_a_stray_word(words)):
            contract["trump"] = words.pop(0)
        slip = _with_contract(slip, **contract)
    if len(words) > 3:
        raise ScorepadError(
            f"{quoted(' '.join(words))} is more than two melds and the tricks.\n"
            'Put quotes round a value with spaces in it: "ATKQJh KQs".'
        )
    meld, tricks = (words[:2], words[2:]) if len(words) > 1 else ([], words)
    if (meld and slip.meld) or (tricks and slip.tricks):
        raise ScorepadError(
            f"{quoted(' '.join(words))} gives the {'meld' if meld and slip.meld else 'tricks'} again, beside "
            'an option that does.\nKeep one, and put quotes round a value with spaces in it: -m "ATKQJh KQs".'
        )
    if tricks and slip.ending:
        raise ScorepadError(
            f"{quoted(tricks[0])} would be tricks, but the deal ends as {slip.ending}. Drop one."
        )
    return slip._replace(meld=slip.meld or tuple(meld), tricks=slip.tricks or tuple(tricks))


def _with_contract(
    slip: Slip, bidder: str | None = None, bid: str | None = None, trump: str | None = None
) -> Slip:
    """A contract given as arguments, which must not be given as options too."""
    for option, word in {"bidder": bidder, "bid": bid, "trump": trump}.items():
        if word is not None and getattr(slip, option) is not None:
            raise ScorepadError(
                f"the {option} is given twice: as {quoted(word)} and by --{option}. Keep one."
            )
    return slip._replace(
        bidder=slip.bidder if bidder is None else bidder,
        bid=slip.bid if bid is None else bid,
        trump=slip.trump if trump is None else trump,
    )


def _is_a_run_on_bid(word: str, table: Table) -> bool:
    other_reading = players_starting(word, table) or reads(read_meld, word)
    return not other_reading and reads(lambda text: split_contract(text, table), word)


def _starts_with_bidder(words: list[str], slip: Slip, standings: Standings) -> bool:
    first, table = words[0], standings.table
    if len(words) > 3 or (len(words) == 3 and suit_named(words[2])):
        return True
    bid_known = standings.open is not None or slip.bidder is not None or slip.auction is not None
    is_value = reads(read_tricks if len(words) == 1 else read_meld, first.rpartition("=")[2])
    if not players_starting(first, table):
        return not is_value and (len(words) == 2 or not bid_known)
    if not (is_value and bid_known) or (len(words) > 1 and slip.meld):
        return True
    if len(words) > 1 and whole_name(first, table):
        raise ScorepadError(f"{quoted(first)} could be the bidder or a meld. Use --bidder and --bid, or -m.")
    return False


def _is_a_stray_word(words: list[str]) -> bool:
    """A last word that cannot be tricks was most likely meant for trump, and is best refused as that."""
    return len(words) == 1 and words[0].isalpha() and not reads(read_tricks, words[0])
