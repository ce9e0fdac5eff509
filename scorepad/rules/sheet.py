"""A sheet: one complete set of rules. Every rule is declared here and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from math import gcd
from typing import Annotated, Any

from scorepad.errors import ScorepadError
from scorepad.rules.cards import DECKS, SUITS, Card, Rank, Suit
from scorepad.rules.chart import (
    DIX,
    MARRIAGE,
    PINOCHLE,
    ROYAL_MARRIAGE,
    RUN,
    ChartMeld,
    HouseMeld,
    Lie,
    Pattern,
    Shape,
    around,
)
from scorepad.rules.rule import (
    MOST_SCORE,
    Choice,
    Figures,
    Flag,
    HouseMelds,
    MeldEach,
    MeldValues,
    Number,
    Rule,
    Since,
    Topic,
    Value,
    Worths,
    written,
)
from scorepad.rules.sheet_checks import check_sheet
from scorepad.wording import listed, nearest, quoted

CARDS, BIDDING, MELD, TRICKS, SCORING, WINNING = Topic


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)  # generating those is slow
class Sheet:
    """The rules a table plays by.

    To add a rule, declare it with `Since` the next file format, and a default that leaves play as it
    was. Files hold it only where it differs from that default, which therefore never changes.
    """

    name: str
    description: str = ""
    house_rules: tuple[str, ...] = ()  # the keys changed from the sheet this one started as

    # fmt: off
    deck: Annotated[str, Choice(CARDS, {
        "single": "48 cards: two each of A 10 K Q J 9 in every suit.",
        "double": "80 cards: four each of A 10 K Q J in every suit, and no nines.",
        "double-nines": "96 cards: four each of A 10 K Q J 9 in every suit.",
        "triple": "120 cards: six each of A 10 K Q J in every suit, and no nines."}),
        Since(2, ("double-nines", "triple"))]
    players: Annotated[int, Number(CARDS, "{} play.", least=2, most=8), Since(2, (2, 5, 6, 7, 8))]
    sides: Annotated[int, Number(CARDS, "They make {} sides, seated alternately.", most=8), Since(2)] = 0
    called_partner: Annotated[bool, Flag(CARDS,
        "Each keeps their own score, and the bidder calls a partner for the deal."), Since(2)] = False
    stock: Annotated[int, Number(CARDS,
        "{} cards are left to draw from, and meld is declared one at a time.", most=100), Since(2)] = 0
    widow: Annotated[int, Number(CARDS,
        "The bidder takes a widow of {} and buries as many: they count as tricks, not as meld.", most=12)]
    pass_cards: Annotated[int, Number(CARDS,
        "Once trump is named, the bidder and partner exchange {} cards.", "No cards are passed.", most=8)]

    run: Annotated[tuple[int, ...], MeldValues(RUN, "A 10 K Q J of trump")]
    royal_marriage: Annotated[tuple[int, ...], MeldValues(ROYAL_MARRIAGE, "K Q of trump")]
    marriage: Annotated[tuple[int, ...], MeldValues(MARRIAGE, "K Q of another suit")]
    pinochle: Annotated[tuple[int, ...], MeldValues(PINOCHLE, "Q♠ J♦")]
    aces: Annotated[tuple[int, ...], MeldValues(around(Rank.ACE), "an ace in every suit")]
    kings: Annotated[tuple[int, ...], MeldValues(around(Rank.KING), "a king in every suit")]
    queens: Annotated[tuple[int, ...], MeldValues(around(Rank.QUEEN), "a queen in every suit")]
    jacks: Annotated[tuple[int, ...], MeldValues(around(Rank.JACK), "a jack in every suit")]
    dix: Annotated[int, MeldEach(DIX, "Each nine of trump (the dix) is {}.")]
    run_extra: Annotated[int, Number(MELD,
        "Each spare king or queen of trump beside a run is {}.",
        "A lone spare king or queen of trump beside a run is nothing.")]
    run_adds_marriage: Annotated[bool, Flag(MELD,
        "The king and queen in a run also score as a royal marriage.",
        "The king and queen in a run do not score again as a marriage.")]
    run_in_double_marriage: Annotated[bool, Flag(MELD,
        "Spare royal marriages beside a run are valued as if the run's own were among them."),
        Since(2)] = False
    roundhouse: Annotated[tuple[int, ...], Worths(MELD,
        "A roundhouse (a marriage in every suit) is {}."), Since(2)] = ()
    house_melds: Annotated[tuple[HouseMeld, ...], HouseMelds(), Since(2)] = ()

    card_points: Annotated[tuple[int, ...], Figures(TRICKS,
        "An ace taken counts {}, a ten {}, a king {}, a queen {} and a jack {}.")]
    last_trick: Annotated[int, Number(TRICKS, "The last trick is {}.", "The last trick earns nothing extra.")]
    round_tricks_from: Annotated[int, Number(TRICKS,
        "Trick points are rounded to tens, up from a remainder of {}.", most=9), Since(2)] = 0
    must_beat: Annotated[str, Choice(TRICKS, {
        "always": "A player must beat the winning card if able.",
        "trump": "A player must beat the winning card only when trump is led.",
        "never": "A player never has to beat the winning card."}), Since(2)] = "always"

    auction: Annotated[str, Choice(BIDDING, {
        "rounds": "Bidding goes round until all but one have passed.",
        "once": "Each player calls once, the dealer last.",
        "none": "Nobody bids: each side scores its meld and tricks."}), Since(2)] = "rounds"
    min_bid: Annotated[int, Number(BIDDING, "The lowest bid is {}.", least=1)]
    bid_step: Annotated[int, Number(BIDDING, "Bids go up in steps of {}.", least=1)]
    big_bid_above: Annotated[int, Number(BIDDING, "A bid above {} is a big bid.")]
    big_bid_step: Annotated[int, Number(BIDDING, "A big bid must be a multiple of {}.")]
    dealer_stuck: Annotated[bool, Flag(BIDDING,
        "If the others all pass, the dealer is stuck with the bid.",
        "If everyone passes, nobody scores and the deal moves on.")]
    stuck_bid: Annotated[int, Number(BIDDING, "A stuck dealer has it at {}.")]
    trump_needs_marriage: Annotated[bool, Flag(BIDDING,
        "The bidder needs a marriage in trump, and without one is set.")]

    no_marriage_meld: Annotated[bool, Flag(SCORING,
        "When the bidder has no marriage, the defenders score as after a throw-in.")]
    save_meld: Annotated[str, Choice(SCORING, {
        "trick": "A side must take a trick to keep its meld.",
        "points": "Defenders must take trick points to keep their meld.",
        "always": "A side keeps its meld even without a trick."})]
    dix_saves_itself: Annotated[bool, Flag(SCORING, "A side that fails to save its meld keeps its dix.")]
    min_meld: Annotated[int, Number(SCORING,
        "A side's meld below {} is void; bidders below it are set without playing.")]
    min_tricks: Annotated[int, Number(SCORING, "A side needs {} trick points to score at all.")]
    throw_in: Annotated[str, Choice(SCORING, {
        "anytime": "The bidders may throw in any deal, and are set.",
        "out-of-reach": "The bidders may throw in only if their meld and every trick would fall short.",
        "never": "There is no throwing in."})]
    throw_in_meld: Annotated[bool, Flag(SCORING,
        "When a deal is not played, the defenders score their meld.",
        "When a deal is not played, the defenders do not score their meld.")]
    throw_in_bonus: Annotated[int, Number(SCORING,
        "When a deal is not played, each defending side gets a bonus of {}.")]
    made_scores: Annotated[str, Choice(SCORING, {
        "earned": "Bidders who make their bid score their meld and tricks.",
        "bid": "Bidders who make their bid score only the bid."})]
    set_scores: Annotated[str, Choice(SCORING, {
        "minus-bid": "Bidders who are set lose the amount of the bid.",
        "zero": "Bidders who are set score nothing.",
        "minus-bid-and-meld": "Bidders who are set lose the bid and their meld as well.",
        "to-defenders": "Bidders who are set score nothing, and each defending side gets the bid."}),
        Since(2, ("minus-bid-and-meld", "to-defenders"))]
    sweep: Annotated[int, Number(SCORING,
        "Taking every trick earns {} more, which does not help to make the bid."), Since(2)] = 0
    moon: Annotated[int, Number(SCORING, "Shooting the moon wins or loses {}.", most=MOST_SCORE)]
    moon_loss: Annotated[int, Number(SCORING,
        "But a failed moon loses {}.", most=MOST_SCORE), Since(2)] = 0
    moon_adds: Annotated[bool, Flag(SCORING,
        "A made moon scores the bidders' meld and all the tricks as well."), Since(2)] = False
    moon_defenders: Annotated[str, Choice(SCORING, {
        "nothing": "",
        "meld": "Against a moon, made or failed, the defenders score their meld.",
        "earned": "Against a moon, the defenders score as in any played deal."}), Since(2)] = "nothing"
    renege_bonus: Annotated[int, Number(SCORING,
        "After a renege, each other side gets {} on top of its meld."), Since(2)] = 0

    target: Annotated[int, Number(WINNING, "Game is {}.", "There is no target score.", most=MOST_SCORE)]
    target_step: Annotated[int, Number(WINNING,
        "Whenever two sides have reached game, it rises by {}.", most=MOST_SCORE), Since(2)] = 0
    both_out: Annotated[str, Choice(WINNING, {
        "bidder": "If several sides go out on one deal, the bidders win.",
        "higher": "If several sides go out on one deal, the highest total wins; a tie plays on."})]
    must_bid_to_win: Annotated[bool, Flag(WINNING, "A side can go out only by making its bid.")]
    declare_out: Annotated[bool, Flag(WINNING,
        "A player may claim the game in mid-deal, and loses it if the claim is false."), Since(2)] = False
    lose_at: Annotated[int, Number(WINNING,
        "When a side sinks to {}, the highest total wins.", least=-MOST_SCORE, most=0), Since(2)] = 0
    win_by: Annotated[int, Number(WINNING,
        "A lead of {} over every other side wins.", most=MOST_SCORE), Since(2)] = 0
    max_deals: Annotated[int, Number(WINNING,
        "After {} deals the highest total wins; a tie plays on.", most=2_000)]
    # fmt: on

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)
        check_sheet(self)

    def __repr__(self) -> str:
        return f"<Sheet {self.name}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def _values(self) -> list[object]:
        return [getattr(self, field.name) for field in fields(self)]

    @property
    def rules(self) -> dict[str, Value]:
        return {key: getattr(self, key) for key in RULES}

    @cached_property
    def copies(self) -> int:
        """How many of each card the deck holds."""
        return DECKS[self.deck].copies

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        return DECKS[self.deck].ranks

    @cached_property
    def faces(self) -> frozenset[Card]:
        """One of each card in the deck."""
        return frozenset(Card(rank, suit) for rank in self.ranks for suit in SUITS)

    @property
    def deck_size(self) -> int:
        return len(self.faces) * self.copies

    @property
    def hand_size(self) -> int:
        return (self.deck_size - self.widow - self.stock) // self.players

    @property
    def side_count(self) -> int:
        return side_count(self.players, self.sides, self.called_partner)

    @property
    def has_bidding(self) -> bool:
        return self.auction != "none"

    @property
    def has_partners(self) -> bool:
        return self.players > self.side_count

    @property
    def cards_passed(self) -> int:
        """Those who play alone have nobody to pass to."""
        return self.pass_cards if self.has_partners else 0

    @property
    def cards_taken_up(self) -> int:
        """How many cards beyond a hand the bidder holds for a moment: the pass, or the widow."""
        return max(self.cards_passed, self.widow)

    @cached_property
    def trick_total(self) -> int:
        return sum(self.card_points) * len(SUITS) * self.copies + self.last_trick

    @cached_property
    def chart(self) -> dict[str, ChartMeld]:
        """Every meld that this sheet knows, by name."""
        chart = {}
        for key, rule in RULES.items():
            if rule.shape and (worths := getattr(self, key)) != ():
                if isinstance(worths, int):
                    worths = tuple(worths * times for times in range(1, self.copies + 1))
                chart[key] = ChartMeld(key, rule.shape, worths)
        for name, _, cards, worths in self.house_melds:
            chart[name] = ChartMeld(name, Shape(Lie.AS_LISTED, cards=cards), worths)
        return chart

    @cached_property
    def patterns(self) -> dict[Suit | None, list[Pattern]]:
        """Under each trump, and with none, every way to lay down one of the usual melds."""
        usual = list(self.chart.values())[: len(self.chart) - len(self.house_melds)]
        usual.sort(key=lambda meld: meld.shape.lie)
        return {
            trump: [way for meld in usual for way in meld.patterns(trump, self.copies)]
            for trump in (*SUITS, None)
        }

    @cached_property
    def house_patterns(self) -> list[Pattern]:
        return [way for meld in self.house_melds for way in self.chart[meld.name].patterns(None, self.copies)]

    def roundhouse_parts(self, times: int) -> int:
        parts = self.kings, self.queens, self.royal_marriage, *[self.marriage] * 3
        return sum(worths[times - 1] for worths in parts)

    def roundhouse_extra(self, times: int) -> int:
        """What a roundhouse held so many times is worth beyond its parts."""
        worth = self.roundhouse[times - 1] if 0 < times <= len(self.roundhouse) else 0
        return worth and worth - self.roundhouse_parts(times)

    def rounded(self, trick_points: int) -> int:
        if not self.round_tricks_from:
            return trick_points
        return (trick_points + 10 - self.round_tricks_from) // 10 * 10

    def under(self, *keys: str) -> str:
        """For a refusal: whether it is the sheet's doing, or a house rule's."""
        ours = [f"{key}={written(getattr(self, key))}" for key in keys if key in self.house_rules]
        if not ours:
            return f"on the {self.name} sheet"
        return f"under the house rule{'s' * (len(ours) > 1)} {listed(ours, 'and')}"

    @cached_property
    def meld_step(self) -> int:
        """Every meld total is a multiple of this."""
        worths = (worth for meld in self.chart.values() for worth in meld.worths)
        return gcd(*worths, *self.roundhouse, self.run_extra) or 1

    @cached_property
    def format(self) -> int:
        """The earliest file format that can hold these rules."""
        needed = [1]
        for key, since in SINCE.items():
            if getattr(self, key) in since.values or (not since.values and key in self.stated_rules):
                needed.append(since.format)
        return max(needed)

    @cached_property
    def stated_rules(self) -> dict[str, Value]:
        """The rules that a file must hold."""
        rules = self.rules.items()
        return {key: value for key, value in rules if value != DEFAULTS.get(key) or key in self.house_rules}

    def with_house_rules(self, changes: Mapping[str, object]) -> "Sheet":
        values = check_rules(changes)
        changed = {key for key, value in values.items() if value != getattr(self, key)}
        if not changed:
            return self
        marked = tuple(key for key in RULES if key in changed or key in self.house_rules)
        # The old description may quote the very figures that changed.
        return replace(self, description=f"Based on {self.name}.", house_rules=marked, **values)


_DECLARED = [
    (field.name, part) for field in fields(Sheet) for part in getattr(field.type, "__metadata__", ())
]
RULES = {key: part for key, part in _DECLARED if isinstance(part, Rule)}
SINCE = {key: part for key, part in _DECLARED if isinstance(part, Since)}
DEFAULTS = {key: getattr(Sheet, key) for key in RULES if hasattr(Sheet, key)}


def side_count(players: int, sides: int, called_partner: bool) -> int:
    return sides or (players if players % 2 or called_partner else 2)


def rule_named(key: str) -> Rule:
    if key not in RULES:
        raise ScorepadError(
            f"there is no rule {quoted(key)}.{nearest(key, RULES)}\n`scorepad rules --keys` lists them all."
        )
    return RULES[key]


def check_rules(values: Mapping[str, object]) -> dict[str, Any]:
    return {key: rule_named(key).checked(key, value) for key, value in values.items()}
