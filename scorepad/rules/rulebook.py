"""Every rule is declared here, and nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any

from scorepad.messages import ScorepadError, nearest, quoted
from scorepad.rules.cards import Rank
from scorepad.rules.chart import DIX, MARRIAGE, PINOCHLE, ROYAL_MARRIAGE, RUN, HouseMeld, around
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
    Topic,
    Worths,
)

CARDS, BIDDING, MELD, TRICKS, SCORING, WINNING = Topic


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)  # those methods are slow to generate
class Rulebook:
    """A value for every rule. `Sheet` adds what follows from them.

    To add a rule, declare it with a default that does not change play, and raise the file format.
    Files may leave out a rule that is at its default, so a default must never change.
    """

    name: str
    description: str = ""
    house_rules: tuple[str, ...] = ()  # the keys changed from the sheet this one started as

    # fmt: off
    deck: Annotated[str, Choice(CARDS, {
        "single": "48 cards: two each of A 10 K Q J 9 in every suit.",
        "double": "80 cards: four each of A 10 K Q J in every suit, and no nines.",
        "double-nines": "96 cards: four each of A 10 K Q J 9 in every suit.",
        "triple": "120 cards: six each of A 10 K Q J in every suit, and no nines."})]
    players: Annotated[int, Number(CARDS, "{} play.", least=2, most=8)]
    sides: Annotated[int, Number(CARDS, "They make {} sides, seated alternately.", most=8)] = 0
    called_partner: Annotated[bool, Flag(CARDS,
        "Each keeps their own score, and the bidder calls a partner for the deal.")] = False
    stock: Annotated[int, Number(CARDS,
        "{} cards are left to draw from, and meld is declared one at a time.", most=100)] = 0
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
        "Spare royal marriages beside a run are valued as if the run's own were among them.")] = False
    roundhouse: Annotated[tuple[int, ...], Worths(MELD,
        "A roundhouse (a marriage in every suit) is {}.")] = ()
    house_melds: Annotated[tuple[HouseMeld, ...], HouseMelds()] = ()

    card_points: Annotated[tuple[int, ...], Figures(TRICKS,
        "An ace taken counts {}, a ten {}, a king {}, a queen {} and a jack {}.")]
    last_trick: Annotated[int, Number(TRICKS, "The last trick is {}.", "The last trick earns nothing extra.")]
    round_tricks_from: Annotated[int, Number(TRICKS,
        "Trick points are rounded to tens, up from a remainder of {}.", most=9)] = 0
    must_beat: Annotated[str, Choice(TRICKS, {
        "always": "A player must beat the winning card if able.",
        "trump": "A player must beat the winning card only when trump is led.",
        "never": "A player never has to beat the winning card."})] = "always"

    auction: Annotated[str, Choice(BIDDING, {
        "rounds": "Bidding goes round until all but one have passed.",
        "once": "Each player calls once, the dealer last.",
        "none": "Nobody bids: each side scores its meld and tricks."})] = "rounds"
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
        "When the bidder has no marriage, the defenders score as after a throw-in.",
        "When the bidder has no marriage, the defenders do not score their meld.")]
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
        "to-defenders": "Bidders who are set score nothing, and each defending side gets the bid."})]
    sweep: Annotated[int, Number(SCORING,
        "Taking every trick earns {} more, which does not help to make the bid.")] = 0
    moon: Annotated[int, Number(SCORING, "Shooting the moon wins or loses {}.", most=MOST_SCORE)]
    moon_loss: Annotated[int, Number(SCORING,
        "But a failed moon loses {}.", most=MOST_SCORE)] = 0
    moon_adds: Annotated[bool, Flag(SCORING,
        "A made moon scores the bidders' meld and all the tricks as well.")] = False
    moon_defenders: Annotated[str, Choice(SCORING, {
        "nothing": "",
        "meld": "Against a moon, made or failed, the defenders score their meld.",
        "earned": "Against a moon, the defenders score as in any played deal."})] = "nothing"
    renege_bonus: Annotated[int, Number(SCORING,
        "After a renege, each other side gets {} on top of its meld.")] = 0

    target: Annotated[int, Number(WINNING, "Game is {}.", "There is no target score.", most=MOST_SCORE)]
    target_step: Annotated[int, Number(WINNING,
        "Whenever two sides have reached game, it rises by {}.", most=MOST_SCORE)] = 0
    both_out: Annotated[str, Choice(WINNING, {
        "bidder": "If several sides go out on one deal, the bidders win.",
        "higher": "If several sides go out on one deal, the highest total wins; a tie plays on."})]
    must_bid_to_win: Annotated[bool, Flag(WINNING, "A side can go out only by making its bid.")]
    declare_out: Annotated[bool, Flag(WINNING,
        "A player may claim the game in mid-deal, and loses it if the claim is false.")] = False
    lose_at: Annotated[int, Number(WINNING,
        "When a side sinks to {}, the highest total wins.", least=-MOST_SCORE, most=0)] = 0
    win_by: Annotated[int, Number(WINNING,
        "A lead of {} over every other side wins.", most=MOST_SCORE)] = 0
    max_deals: Annotated[int, Number(WINNING,
        "After {} deals the highest total wins; a tie plays on.", most=2_000)]
    # fmt: on


RULES: dict[str, Rule] = {
    field.name: rule for field in fields(Rulebook) for rule in getattr(field.type, "__metadata__", ())
}
DEFAULTS = {key: getattr(Rulebook, key) for key in RULES if hasattr(Rulebook, key)}


def rule_named(key: str) -> Rule:
    if key not in RULES:
        raise ScorepadError(
            f"there is no rule {quoted(key)}.{nearest(key, RULES)}\n`scorepad rules --keys` lists them all."
        )
    return RULES[key]


def check_rules(values: Mapping[str, object]) -> dict[str, Any]:
    return {key: rule_named(key).checked(key, value) for key, value in values.items()}
