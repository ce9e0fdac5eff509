"""A doubt is input that is legal but probably not meant. A terminal asks about it; elsewhere it warns."""

from scorepad.notation.statement import StatedMeld, Statement
from scorepad.rules.cards import SUITS, Card, Rank, Suit, spelled
from scorepad.rules.deal import Deal
from scorepad.rules.declared import itemise
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import Table


def doubts_about(statement: Statement, deal: Deal, table: Table) -> list[str]:
    trump, sheet = statement.trump or deal.trump, table.sheet
    if sheet.stock:  # in two-hand, cards that meld nothing are refused outright
        found = [_royal_after_a_run(value, deal, trump, table) for value in statement.meld]
    else:
        found = [_idle_cards(value, trump, sheet) for value in statement.meld]
    return [*statement.doubts, *filter(None, found)]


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
