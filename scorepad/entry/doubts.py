"""A doubt is input that is legal but probably not meant. A terminal asks about it; elsewhere it warns."""

import re
from collections.abc import Iterator

from scorepad.entry.warnings import doubts_about_a_hand, is_a_huge_meld, large_meld
from scorepad.notation.cards import RANK_WORDS
from scorepad.notation.meld import is_meld
from scorepad.notation.names import players_starting
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement, taken_as_a_name
from scorepad.notation.text import tidy
from scorepad.rules.cards import SUITS, Card, Rank, Suit, spelled
from scorepad.rules.deal import Deal, Result
from scorepad.rules.declared import itemise
from scorepad.rules.meld import count_meld
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded
from scorepad.rules.tricks import counts_alike
from scorepad.wording import quoted

_AN_ARTICLE = r"a (1[0-9][0-9]|(royal |common )?marriage|run|pinochle|dix|roundhouse|double .*)"


def doubts_about(statement: Statement, deal: Deal, table: Table) -> list[str]:
    """The doubts about a statement's values, wherever it was typed."""
    trump, sheet = statement.trump or deal.trump, table.sheet
    found = [*statement.doubts, *_wrong_scales(statement, sheet)]
    for value in statement.meld:
        if sheet.stock:  # in two-hand, cards that meld nothing are refused outright
            found.append(_royal_after_a_run(value, deal, trump, table) or "")
        else:
            found.append(_idle_cards(value, trump, sheet) or "")
            found += [
                doubt for hand in value.hands for doubt in doubts_about_a_hand(value.typed, hand, sheet)
            ]
    return list(filter(None, found))


def doubts_at(missing: Missing, statement: Statement, deal: Deal, table: Table, line: str = "") -> list[str]:
    """The doubts that depend on which question was being answered, and on the `line` if it was notation."""
    sheet, words, bidders = table.sheet, tidy(line).lower(), table.side_of(deal.bidder or deal.dealer)
    found = list(_names_as_words(words, statement, table))
    if statement.ending == Result.NO_MARRIAGE and missing.whose and table.side_of(missing.whose) != bidders:
        found.append(f"`no marriage` sets the bidders, {table.names[bidders]}. For no meld, type 0.")
    if missing.fact is Fact.MELD and re.fullmatch(r"[0-9]+ ?/ ?[0-9]+", words):
        found.append(f"{quoted(words)} was taken as two partners' meld, and not as the two sides'.")
    if any(value.adds and not value.who for value in statement.meld) and not sheet.stock:
        last = table.names[next(reversed(list(deal.meld)))]
        found.append(f"{quoted(words)} names nobody, so it goes to the last meld entered, that of {last}.")
    for value in statement.tricks:
        if value.taken == "all" and set(deal.tricks) - {value.who} and missing.fact is Fact.TRICKS:
            found.append("`all` was taken as every trick of the deal, and not as the rest of them.")
        if words.isdecimal() and deal.bidder and deal.bidder[0] in (value.who or ()):
            found += _counters(value, sheet)
    return found


def is_a_huge_bid(bid: int, sheet: Sheet) -> bool:
    return bid > 4 * sheet.min_bid


def may_be_counters(points: object, sheet: Sheet) -> bool:
    return points in (10, 20) and counts_alike(sheet) and sheet.card_points[0] == 10


def _wrong_scales(statement: Statement, sheet: Sheet) -> Iterator[str]:
    if statement.bid and is_a_huge_bid(statement.bid, sheet):
        yield f"a bid of {statement.bid} is very high, where the lowest is {sheet.min_bid}."
    for hand in (hand for value in statement.meld for hand in value.hands):
        yield from (large_meld(figure, sheet) for figure in hand.figures if is_a_huge_meld(figure, sheet))
    if statement.tricks and not statement.tricks[0].who:  # in a command's arguments, those are the bidders'
        yield from _counters(statement.tricks[0], sheet)


def _counters(value: StatedTricks, sheet: Sheet) -> Iterator[str]:
    if may_be_counters(value.taken, sheet):
        yield f"{value} was taken as trick points. For counters, type `{value} counters`."


def _royal_after_a_run(value: StatedMeld, deal: Deal, trump: Suit | None, table: Table) -> str | None:
    earlier = deal.meld.get(value.who or (), ()) if value.follows or value.adds else ()
    names = [[meld.name for meld in itemise(hand, trump, table.sheet)] for hand in (*earlier, *value.hands)]
    for place in range(len(earlier), len(names)):
        if names[place] == ["royal_marriage"] and any("run" in before for before in names[:place]):
            return (
                "a royal marriage after a run needs the other king and queen of trump: the run's own "
                "cannot score again."
            )
    return None


def _idle_cards(value: StatedMeld, trump: Suit | None, sheet: Sheet) -> str | None:
    """A doubt if less than a full hand was typed and it melds nothing, which is probably a typing mistake."""
    for hand in value.hands:
        if 0 < len(hand.cards) < sheet.hand_size and not _melds(hand.cards, trump, sheet):
            under = f" with {trump} trump" if trump else ""
            return f"{spelled(hand.cards)} is no meld{under}. {_likely_meaning(value, hand.cards)}"
    return None


def _melds(cards: tuple[Card, ...], trump: Suit | None, sheet: Sheet) -> bool:
    return any(count_meld(cards, suit, sheet).total for suit in SUITS if trump in (None, suit))


def _likely_meaning(value: StatedMeld, cards: tuple[Card, ...]) -> str:
    typed, rank = value.typed.lower(), cards[0].rank
    if len(value.hands) > 1:
        return "A slash parts two partners' hands: within one hand, leave it out."
    if len(cards) == 1 and typed.endswith("s") and rank not in (Rank.TEN, Rank.NINE):
        return f"For one in every suit, type `{rank.name.lower()}s`."
    if {card.rank for card in cards} == {Rank.ACE, Rank.JACK}:
        return "For ace down to jack, type `run`."
    return "Check the cards and the trump, or type 0 for no meld."


def _names_as_words(words: str, statement: Statement, table: Table) -> Iterator[str]:
    """Where "a" may be the article, or a player's name may be a card or a meld."""
    if re.fullmatch(_AN_ARTICLE, words) and (table.sheet.stock or not is_meld(words, table.sheet)):
        for player in set(players_starting("a", table)) & set(statement.named):
            if folded(table.names[player]) != "a":
                yield taken_as_a_name("a", table.names[player])
    if not statement.meld or statement.doubts:
        return
    for name in table.players:
        if folded(name) in words and _may_be_meld(name, words, table.sheet):
            yield f"{name} could be the player, or part of the meld. For the player, write {name}=MELD."


def _may_be_meld(name: str, words: str, sheet: Sheet) -> bool:
    """Whether a player's name, such as Dix or Jack, stands where a meld or a card might."""
    word = re.escape(folded(name))
    is_in_a_list = re.search(rf"\b{word}(,|'?s\b(?! around))|, {word}\b", words)
    if folded(name) in RANK_WORDS:
        return bool(is_in_a_list)
    is_among_meld = re.search(rf"(^|(?<!\ba)(?<!\bthe) ){word} \w", words)
    return bool(is_in_a_list or is_among_meld) and is_meld(name, sheet)
