"""Reading a line typed at a question. It is tried as the fact asked for before it is tried as an aside."""

import re
from functools import partial

from scorepad.messages import Remark, ScorepadError, quoted
from scorepad.notation import english, names
from scorepad.notation.bids import read_auction, read_contract
from scorepad.notation.cards import parse_cards, read_trump, suit_named
from scorepad.notation.english import ALL
from scorepad.notation.meld import is_meld
from scorepad.notation.statement import (
    StatedMeld,
    StatedTricks,
    Statement,
    read_partner,
    read_stated_meld,
    read_stated_tricks,
    read_stuck,
    stated_meld,
    stated_tricks,
    with_name_doubts,
    with_trump,
)
from scorepad.notation.text import reads, tidy
from scorepad.notation.tricks import is_tricks
from scorepad.rules.auction import check_there_is_bidding
from scorepad.rules.cards import Rank
from scorepad.rules.deal import Deal, Result
from scorepad.rules.endings import ENDINGS, Ending
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, Who

_ENDING_WORDS = {words: row.name for row in ENDINGS.values() if not row.names_a_player for words in row.words}


class NothingIsAsked(ScorepadError):
    """The deal is whole, so notation has nothing to add to it."""


def read_answer(text: str, missing: Missing, deal: Deal, table: Table) -> Statement:
    words = tidy(text).lower().replace("-", " ")
    if missing.fact is Fact.NOTHING:
        raise NothingIsAsked("the last deal is scored already.")
    if missing.fact in (Fact.TURNED_CARD, Fact.NEXT_MELD) and words in ("", "tricks"):
        return Statement()
    if not words:
        raise ScorepadError(f"nothing was typed for {missing.words(table)}. Type `help` to see what fits.")
    if missing.fact is Fact.BURIED and words in ("y", "yes", "n", "no", "none"):
        return Statement(tricks=(StatedTricks(missing.whose, "none"),) if words[0] == "n" else ())
    if missing.fact is Fact.BURIED:
        raise ScorepadError(f"cannot read {quoted(text)}. Type yes if they took a trick, or no.")
    if missing.fact is Fact.MOON:
        return _read_moon(words)
    if words in (*_ENDING_WORDS, *english.MOON):
        return _read_ending(words, deal, table.sheet)
    try:
        statement = _read_fact(text, missing, deal, table)
    except ScorepadError:
        if not (aside := _read_aside(text, deal, table)):
            raise
        statement = aside
    return with_name_doubts(statement, [text.strip()], table)


def _read_fact(text: str, missing: Missing, deal: Deal, table: Table) -> Statement:
    match missing.fact:
        case Fact.BID:
            return _read_bid(text, deal.bidder, table)
        case Fact.TRUMP:
            return with_trump(Statement(), text)
        case Fact.MELD:
            return _read_meld(text, missing.whose, table)
        case Fact.PARTNER:
            return Statement(partner=read_partner(text, table))
        case Fact.TURNED_CARD:
            return _read_turned_card(text, deal.dealer, table.sheet)
        case Fact.NEXT_MELD:
            return Statement(meld=(_read_declaration(text, table),))
        case Fact.NEXT_HAND:
            return Statement(meld=(stated_meld(missing.whose, text, table.sheet),))
    return Statement(tricks=(_read_tricks(text, missing.whose, table),))


def _read_aside(text: str, deal: Deal, table: Table) -> Statement | None:
    """Read what may be said at any question: the dealer, a partner, a player's ending or forgotten meld."""
    text = tidy(text)
    if dealer := re.fullmatch(english.DEALER, text):
        return Statement(dealer=names.find_player(dealer[1] or dealer[2], table))
    for ending in ENDINGS.values():
        for words in ending.words:
            pattern = words.replace(" WHO", "(?:(?: by |:? |=)(.+))?").replace("WHO", "(.+)")
            if ending.names_a_player and (said := re.fullmatch(pattern, text, re.IGNORECASE)):
                return _read_players_ending(ending, said[1], deal, table)
    if partner := re.fullmatch(english.PARTNER, text):
        return Statement(partner=read_partner(partner[1], table))
    if re.fullmatch(r"(?i)(.+ )?set", text) and table.sheet.has_bidding:
        raise Remark("The defenders score what they took, so the deal needs its figures. Or type `throw`.")
    name, plus, more = text.partition("+")
    who = name.rstrip(" =")
    # Before the + a name must be whole or end in "=", since in "j+20" the j may be a jack.
    if plus and "=" not in more and (not who or "=" in name or names.whole_name(who, table)):
        whose = names.find_who(who, table) if who else None
        return Statement(meld=(stated_meld(whose, plus + more, table.sheet),))
    return None


def _read_players_ending(ending: Ending, who: str | None, deal: Deal, table: Table) -> Statement:
    name = ending.name
    if ending.needs_bidding:
        check_there_is_bidding(table.sheet)
        if not (deal.bid and who):
            raise ScorepadError(
                f"a {name} needs the bid first, and then whose it was: {name} {table.players[1]}."
            )
    if not who:
        raise ScorepadError(f"say whose {name} it is: {name} {table.players[0]}.")
    return Statement(ending=name, by=names.find_who(who, table))


def _read_ending(words: str, deal: Deal, sheet: Sheet) -> Statement:
    check_there_is_bidding(sheet)
    if "moon" in words and not sheet.moon:
        raise ScorepadError(
            f"the moon is not played {sheet.under('moon')}. To play it: scorepad edit --rule moon=POINTS"
        )
    if not deal.bid:
        raise ScorepadError(f"{quoted(words)} needs a bid first. Enter the bid, then type it again.")
    if words in english.MOON:
        return Statement(lacks=Fact.MOON)
    return Statement(ending=_ENDING_WORDS[words])


def _read_moon(words: str) -> Statement:
    for said, ending in ("made", Result.MOON_MADE), ("failed", Result.MOON_FAILED):
        if said.startswith(words.removeprefix("moon ")):
            return Statement(ending=ending)
    raise ScorepadError(f"cannot read {quoted(words)}. Type made or failed; `back` if there was no moon.")


def _read_turned_card(text: str, dealer: Who, sheet: Sheet) -> Statement:
    """Read trump from a suit or from the card turned. A turned nine also scores the dealer's dix."""
    if suit_named(text) or not reads(parse_cards, text) or len(cards := parse_cards(text)) > 1:
        return Statement(trump=read_trump(text))
    is_dix = cards[0].rank is Rank.NINE and sheet.dix
    return Statement(trump=cards[0].suit, meld=(stated_meld(dealer, str(cards[0]), sheet),) if is_dix else ())


def _read_declaration(text: str, table: Table) -> StatedMeld:
    """Read one two-hand meld. The name always comes first, so `a kings` is Ann's kings."""
    sheet = table.sheet
    named = (
        names.split_who(text, table)
        if "=" in text
        else names.split_run_on(text, table, partial(is_meld, sheet=sheet))
    )
    if not (named and named[0]):
        name, _, rest = text.strip().partition(" ")
        if names.players_starting(name, table):
            stated_meld(None, rest, sheet)  # to say what is wrong with the meld itself
        raise ScorepadError(
            f"cannot read {quoted(text)}. Put the name first, as in `{table.players[0]} kings`; or "
            "Enter for tricks."
        )
    return stated_meld(*named, sheet)._replace(follows=True)


def _read_bid(text: str, bidder: Who | None, table: Table) -> Statement:
    words = tidy(text).lower()
    if re.fullmatch(english.PASSED_OUT, words):
        return Statement(ending=Result.PASSED_OUT)
    if re.search(r"\bpass\b", words) and re.fullmatch(r"(pass|[\d ,;p])+", words):
        return Statement(auction=read_auction(text))
    if stuck := read_stuck(text):
        return stuck
    bidder, bid, trump = read_contract(text, table, bidder)
    return Statement(bidder=bidder, bid=bid, trump=trump)


def _read_meld(text: str, whose: Who, table: Table) -> Statement:
    """An answer that names a player is that player's own, so the partner's is asked for next."""
    if "=" in text:
        return Statement(meld=(read_stated_meld(text, table)._replace(own="/" not in text),))
    value = stated_meld(whose, text, table.sheet)
    if value.adds:
        return Statement(meld=(value._replace(who=None),))
    is_one_hand = len(value.hands) == 1
    return Statement(meld=(value._replace(own=is_one_hand, is_one_hand=is_one_hand),))


def _read_tricks(text: str, whose: Who, table: Table) -> StatedTricks:
    def fits(rest: str) -> bool:  # "call" is not Cal's
        return is_tricks(rest, table.sheet) and not rest.lower().startswith(ALL)

    if "=" in text:
        return read_stated_tricks(text, table)
    if not is_tricks(text, table.sheet):
        whose, text = names.split_run_on(text, table, fits) or (whose, text)
    return stated_tricks(whose, text, table.sheet)
