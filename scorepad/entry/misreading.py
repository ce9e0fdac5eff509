"""Doubts about words that were read as they were typed, and may well have meant something else."""

import re
from collections.abc import Iterator
from itertools import pairwise

from scorepad.messages import quoted
from scorepad.notation.cards import RANK_WORDS, parse_cards
from scorepad.notation.meld import is_meld
from scorepad.notation.names import players_starting
from scorepad.notation.statement import StatedMeld, Statement, taken_as_a_name
from scorepad.notation.text import reads, tidy
from scorepad.rules.cards import SUITS, Card, Rank, Suit, spelled
from scorepad.rules.deal import Deal, Result
from scorepad.rules.declared import Declared, Named
from scorepad.rules.meld import count_meld, melds_in, points_in
from scorepad.rules.missing import Fact, Missing
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table, folded

_RANKS = "(?:10|[9atkqj]){1,12}"
_RANKS_THEN_CARDS = rf"(?i)(?<![^ ,])({_RANKS})[ ,]+({_RANKS}[shdc♠♥♦♣])(?!\w)"
_AN_ARTICLE = r"a (1[0-9][0-9]|(royal |common )?marriage|run|pinochle|dix|roundhouse|double .*)"


def doubts_about_a_hand(typed: str, hand: Declared, sheet: Sheet) -> Iterator[str]:
    """Those that hold in a deal and in the calculator alike."""
    if hand.cards:
        yield from _ranks_without_a_suit(typed)
        yield from _plural_as_a_spade(typed)
    names = {term.name: term.times for term in hand.terms if isinstance(term, Named)}
    if names.keys() >= {"kings", "queens"} and not names.keys() & {"marriage", "royal_marriage"}:
        yield "kings and queens in one hand also make four marriages. For that, type `roundhouse`."
    if sheet.copies > 2 and names.get("kings") == 1 and re.search(r"(?i)\b(8|eight) kings", typed):
        yield "eight kings was taken as the nickname for four. For all eight, type `double kings`."


def _ranks_without_a_suit(typed: str) -> Iterator[str]:
    """In "ATKQJ ATKQJ H" each group is probably a suit of its own. In "A 10 K Q J hearts" it is not."""
    if not re.match(rf"(?i)\W*{_RANKS}", typed):  # each suit comes before its ranks
        return
    groups = re.findall(_RANKS_THEN_CARDS, typed)
    for one, other in pairwise(typed.replace("10", "T").upper().replace(",", " ").split()):
        if re.fullmatch("[9ATKQJ]{2,} [9ATKQJ]{2,}", f"{one} {other}") and set(one) & set(other):
            groups.append((one, other))
    for bare, following in groups[:1]:
        yield f"{quoted(bare)} has no suit of its own, so it was given that of {quoted(following)}."


def _plural_as_a_spade(typed: str) -> Iterator[str]:
    for plural in re.finditer(r"(?i)\b(ace|king|queen|jack)['’]s\b", typed):
        yield f"{quoted(plural[0])} was taken as a spade. For one in every suit, type `{plural[1].lower()}s`."


def doubts_about_counting(typed: str, hand: Declared, trump: Suit | None, sheet: Sheet) -> Iterator[str]:
    """The calculator's. It counts one hand, which may hold the pass or the widow."""
    yield from doubts_about_a_hand(typed, hand, sheet)
    yield from _two_hands_in_one(typed, trump, sheet)
    most = sheet.hand_size + sheet.cards_taken_up
    if sheet.hand_size < len(hand.cards) < most:
        extra = "pass" if sheet.cards_passed else "widow"
        yield f"that is {len(hand.cards)} cards. A hand is {sheet.hand_size}, and the {extra} makes {most}."


def _two_hands_in_one(text: str, trump: Suit | None, sheet: Sheet) -> Iterator[str]:
    """Everywhere else, a slash parts two partners' hands."""
    halves = text.split(" / ")
    if len(halves) != 2 or text.count("/") > 1 or not all(reads(parse_cards, half) for half in halves):
        return
    one, other = map(parse_cards, halves)
    together = points_in(melds_in(one + other, trump, sheet))
    apart = points_in(melds_in(one, trump, sheet)) + points_in(melds_in(other, trump, sheet))
    if apart < together:
        yield (
            "that would be counted as one hand. As two partners' hands, which never combine, "
            f"it melds {apart}."
        )


def idle_cards(value: StatedMeld, trump: Suit | None, sheet: Sheet) -> Iterator[str]:
    """A doubt if less than a full hand was typed and it melds nothing, which is probably a typing mistake."""
    for hand in value.hands:
        if 0 < len(hand.cards) < sheet.hand_size and not _melds(hand.cards, trump, sheet):
            under = f" with {trump} trump" if trump else ""
            yield f"{spelled(hand.cards)} is no meld{under}. {_likely_meaning(value, hand.cards)}"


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


def doubts_at(missing: Missing, statement: Statement, deal: Deal, table: Table, line: str) -> Iterator[str]:
    """The doubts that depend on which question this line answered."""
    words, bidders = tidy(line).lower(), table.side_of(deal.bidder or deal.dealer)
    yield from _names_as_words(words, statement, table)
    if statement.ending == Result.NO_MARRIAGE and missing.whose and table.side_of(missing.whose) != bidders:
        yield f"`no marriage` sets the bidders, {table.names[bidders]}. For no meld, type 0."
    is_one_side = len(statement.meld) == 1
    if missing.fact is Fact.MELD and is_one_side and re.fullmatch(r"[0-9]+ ?/ ?[0-9]+", words):
        yield f"{quoted(words)} was taken as two partners' meld, and not as the two sides'."
    if any(value.adds and not value.who for value in statement.meld) and deal.meld and not table.sheet.stock:
        last = table.names[list(deal.meld)[-1]]
        yield f"{quoted(words)} names nobody, so it goes to the last meld entered, that of {last}."
    for value in statement.tricks:
        if value.taken == "all" and set(deal.tricks) - {value.who} and missing.fact is Fact.TRICKS:
            yield "`all` was taken as every trick of the deal, and not as the rest of them."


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
