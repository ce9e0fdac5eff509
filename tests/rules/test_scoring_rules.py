"""The rules for settling a deal and ending a game, a line each, put straight to `rules/`."""

import pytest

from scorepad import ScorepadError, load_sheet
from scorepad.notation.house_rules import read_house_rules
from scorepad.notation.meld import read_meld
from scorepad.rules.cards import Suit
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Deal, Result
from scorepad.rules.game import Game, How, raised, replay, win_after
from scorepad.rules.score import Loss
from scorepad.rules.table import Table
from scorepad.rules.tally import points_needed

ANN, BOB, US, THEM = (0,), (1,), (0, 2), (1, 3)


def table(rules):
    sheet = load_sheet("standard").with_house_rules(read_house_rules(rules.split()))
    return Table(("Ann", "Bob", "Cal", "Dee"), sheet)


def deal(at, ours, theirs, outcome, bid=300, **facts):
    """Ann deals and bids. The outcome is an ending, her side's tricks, or a table of tricks by side."""
    meld = {
        side: read_meld(str(m), at.sheet) for side, m in {US: ours, THEM: theirs}.items() if m is not None
    }
    if outcome in list(Result):
        facts["ending"] = Result(outcome)
    elif outcome is not None:
        facts["tricks"] = outcome if isinstance(outcome, dict) else {US: outcome}
    return Deal(ANN, ANN, bid, meld=meld)._replace(**facts)


NO_TRICK, NO_POINTS = {THEM: "none"}, {THEM: "empty"}
MARRIAGE, AND_MELD = "trump_needs_marriage=true", "set_scores=minus-bid-and-meld"
ROUNDED = "card_points=11,10,4,3,2 round_tricks_from=7"

# fmt: off
SETTLING = {  # house rules; the two melds and the outcome; the result and the two scores
    "reaching the bid makes it": ("", 150, 60, 150, "made", 300, 160),
    "falling short loses the bid": ("", 150, 60, 140, "set", -300, 170),
    "a made bid scores all it earned": ("", 150, 60, 200, "made", 350, 110),
    "or only the bid": ("made_scores=bid", 150, 60, 200, "made", 300, 110),
    "a set may cost nothing": ("set_scores=zero", 150, 60, 140, "set", 0, 170),
    "meld needs a trick": ("", 150, 60, NO_TRICK, "made", 400, 0),
    "a trick without points saves it": ("", 150, 60, NO_POINTS, "made", 400, 60),
    "the bidders need a trick too": ("", 300, 60, "none", "set", -300, 310),
    "defenders may need points": ("save_meld=points", 150, 60, NO_POINTS, "made", 400, 0),
    "but the bidders do not": ("save_meld=points", 300, 60, "none", "made", 300, 310),
    "meld may always stand": ("save_meld=always", 150, 60, NO_TRICK, "made", 400, 60),
    "a dix is lost with the rest": ("", 150, "40+dix", NO_TRICK, "made", 400, 0),
    "unless it saves itself": ("dix_saves_itself=true", 150, "40+dix", NO_TRICK, "made", 400, 10),
    "which it cannot below the minimum":
        ("dix_saves_itself=true min_meld=60", 150, "40+dix", NO_TRICK, "made", 400, 0),
    "meld below the minimum is void": ("min_meld=70", 150, 60, 150, "made", 300, 100),
    "meld at the minimum stands": ("min_meld=60", 60, 60, 240, "made", 300, 70),
    "bidders short of meld are set unplayed": ("min_meld=60", 50, 60, None, "short-meld", -300, 60),
    "too few tricks score nothing": ("min_tricks=100", 150, 60, 160, "made", 310, 0),
    "just enough tricks score": ("min_tricks=100", 150, 60, 150, "made", 300, 160),
    "too few tricks set the bidders": ("min_tricks=100", 300, 60, 90, "set", -300, 220),
    "a throw-in pays the defenders' meld": ("", None, 60, "thrown-in", "thrown-in", -300, 60),
    "or does not": ("throw_in_meld=false", None, 60, "thrown-in", "thrown-in", -300, 0),
    "a throw-in may pay a bonus": ("throw_in_bonus=50", None, 60, "thrown-in", "thrown-in", -300, 110),
    "defenders with short meld keep the bonus":
        ("throw_in_bonus=50 min_meld=70", None, 60, "thrown-in", "thrown-in", -300, 50),
    "a bid out of reach may be thrown in":
        ("throw_in=out-of-reach", 40, 60, "thrown-in", "thrown-in", -300, 60),
    "a bare royal marriage is a marriage": (MARRIAGE, 40, 0, 250, "set", -300, 0),
    "no marriage pays the defenders nothing": (MARRIAGE, None, 60, "no-marriage", "no-marriage", -300, 0),
    "or pays them as a throw-in":
        (f"{MARRIAGE} no_marriage_meld=true", None, 60, "no-marriage", "no-marriage", -300, 60),
    "a made moon wins its worth alone": ("moon=500", 150, 60, "moon-made", "moon-made", 500, 0),
    "a failed moon loses it": ("moon=500", 150, 60, "moon-failed", "moon-failed", -500, 0),
    "or its own loss": ("moon=500 moon_loss=900", 150, 60, "moon-failed", "moon-failed", -900, 0),
    "a moon may come on top": ("moon=500 moon_adds=true", 150, 60, "moon-made", "moon-made", 900, 0),
    "defenders may keep meld under a moon":
        ("moon=500 moon_defenders=meld", 150, 60, "moon-made", "moon-made", 500, 60),
    "or need a trick as usual": ("moon=500 moon_defenders=earned", 0, 60, "moon-made", "moon-made", 500, 0),
    "a set may cost the meld too": (AND_MELD, 90, 40, 170, "set", -390, 120),
    "and so may a throw-in": (AND_MELD, 90, 40, "thrown-in", "thrown-in", -390, 40),
    "but no marriage costs only the bid":
        (f"{AND_MELD} {MARRIAGE}", 90, 40, "no-marriage", "no-marriage", -300, 0),
    "a set may go to the defenders": ("set_scores=to-defenders", 90, 40, 170, "set", 0, 420),
    "but never a failed moon":
        ("set_scores=to-defenders moon=500", 0, 0, "moon-failed", "moon-failed", -500, 0),
    "tricks are rounded up before the bid is judged": (ROUNDED, 160, 0, 137, "made", 300, 110),
    "and down": (ROUNDED, 160, 0, 136, "set", -300, 110),
    "points rounded away still save meld": (f"{ROUNDED} save_meld=points", 50, 60, 247, "made", 300, 60),
    "a sweep comes on top": ("sweep=100", 150, 60, NO_TRICK, "made", 500, 0),
    "a trick without points stops it": ("sweep=100", 150, 0, NO_POINTS, "made", 400, 0),
    "it does not make the bid": ("sweep=100", 40, 0, NO_TRICK, "set", -300, 0),
    "defenders can sweep": ("sweep=100", 150, 60, "none", "set", -300, 410),
}

FORBIDDEN = {  # house rules; the two melds and the outcome; other facts; the complaint
    "less than a marriage cannot be played": (MARRIAGE, 30, 0, 250, {}, "needs a marriage"),
    "short meld cannot be played": ("min_meld=60", 50, 60, 250, {}, "not played"),
    "a bid just in reach is played": ("throw_in=out-of-reach", 50, 0, "thrown-in", {}, "in reach"),
    "a table may forbid throwing in": ("throw_in=never", 0, 0, "thrown-in", {}, "played out"),
    "only the dealer has the stuck bid": ("stuck_bid=200", 0, 0, 10, {"bid": 200, "dealer": BOB}, "too low"),
    "the auction must lead to the bid": ("", 0, 0, 10, {"auction": (None, None, None, 260)}, "Ann at 260"),
    "and to the bidder": ("", 0, 0, 10, {"auction": (300, None, None, None)}, "Bob at 300"),
}

WINNING = {  # house rules; the totals, who bid, whether it was made, deals played; the winner and how
    "short of the target plays on": ("", 1490, 0, US, True, 9, None, None),
    "reaching the target wins": ("", 1500, 0, THEM, False, 9, US, How.TARGET),
    "with both out the bidders win": ("", 1500, 1600, US, True, 9, US, How.ON_THE_BID),
    "whichever side they are": ("", 1600, 1500, THEM, True, 9, THEM, How.ON_THE_BID),
    "or the higher total": ("both_out=higher", 1500, 1600, US, True, 9, THEM, How.TARGET),
    "and then a tie plays on": ("both_out=higher", 1600, 1600, US, True, 9, None, None),
    "with both out and no bidder, the higher": ("", 1500, 1600, None, False, 9, THEM, How.TARGET),
    "a made bid goes out": ("must_bid_to_win=true", 1500, 1600, US, True, 9, US, How.ON_THE_BID),
    "a set bid does not": ("must_bid_to_win=true", 1500, 0, US, False, 9, None, None),
    "nor do defenders": ("must_bid_to_win=true", 1500, 0, THEM, True, 9, None, None),
    "without a target nobody goes out": ("target=0", 9000, 0, US, True, 9, None, None),
    "the leader wins after the last deal": ("max_deals=4", 10, 20, US, True, 4, THEM, How.LAST_DEAL),
    "not before it": ("max_deals=4", 10, 20, US, True, 3, None, None),
    "a tie after the last deal plays on": ("max_deals=4", 20, 20, US, True, 4, None, None),
    "until it is broken": ("max_deals=1", 30, 20, US, True, 5, US, How.LAST_DEAL),
    "sinking ends the game": ("lose_at=-1000", -1000, -500, US, False, 9, THEM, How.SUNK),
    "not quite sunk": ("lose_at=-1000", -990, 0, US, False, 9, None, None),
    "both sunk and level play on": ("lose_at=-1000", -1000, -1000, US, False, 9, None, None),
    "a long lead wins": ("win_by=500", 400, -100, THEM, False, 9, US, How.LEAD),
    "a shorter one does not": ("win_by=500", 390, -100, THEM, False, 9, None, None),
    "with both out the target rises": ("target_step=250", 1630, 1500, US, True, 9, None, None),
    "and again, until one is left": ("target_step=250", 1800, 2000, US, True, 9, THEM, How.TARGET),
    "the target comes before the last deal": ("max_deals=4", 1500, 1600, US, True, 4, US, How.ON_THE_BID),
}
# fmt: on


@pytest.mark.parametrize("rule", SETTLING)
def test_settling(rule):
    rules, ours, theirs, outcome, *expected = SETTLING[rule]
    at = table(rules)
    [row] = replay(Game(at, ANN, entries=(deal(at, ours, theirs, outcome),))).rows
    assert [row.result, *(score.points for score in row.scores.values())] == expected


@pytest.mark.parametrize("rule", FORBIDDEN)
def test_what_cannot_have_happened(rule):
    rules, ours, theirs, outcome, facts, complaint = FORBIDDEN[rule]
    at = table(rules)
    with pytest.raises(ScorepadError, match=complaint):
        check_deal(deal(at, ours, theirs, outcome, **facts), at)


@pytest.mark.parametrize("rule", WINNING)
def test_winning(rule):
    rules, ours, theirs, bidders, made, deals, side, how = WINNING[rule]
    sheet, totals = table(rules).sheet, {US: ours, THEM: theirs}
    win = win_after(totals, bidders, [bidders] * made, deals, raised(sheet.target, totals, sheet), sheet)
    assert win == (side and (side, how))


@pytest.mark.parametrize(
    ("rules", "meld", "needs"),
    [
        ("", 100, 200),
        ("", 400, 0),
        ("min_tricks=50", 290, 50),
        ("", None, None),
        (ROUNDED, 160, 137),
        ("round_tricks_from=5", 160, 140),
    ],
)
def test_what_the_bidders_need(rules, meld, needs):
    at = table(rules)
    bid = deal(at, meld, None, None)
    assert points_needed(bid, check_deal(bid, at), at.sheet) == needs


def test_only_the_dix_saves_itself_and_only_paid_meld_counts():
    at = table("dix_saves_itself=true min_meld=20")
    deals = (
        deal(at, 150, "aces+dix+kings", NO_TRICK),
        deal(at, 150, 60, "thrown-in"),
        deal(at, None, 10, "thrown-in"),
    )
    rows = replay(Game(at, ANN, entries=deals)).rows
    assert [[score.meld_counted for score in row.scores.values()] for row in rows] == [
        [150, 10],
        [0, 60],
        [None, 0],
    ]
    assert [score.loss for score in rows[1].scores.values()] == [Loss.NOT_PAID, None]


def test_a_bidder_without_a_bid_is_asked_for_just_that():
    waiting = replay(Game(table(""), ANN, entries=(Deal(ANN, BOB),))).open
    assert waiting.missing.words(waiting.table) == "the bid of Bob"


def test_of_a_sides_two_hands_the_first_is_the_bidders():
    at = Table(("Us", "Them"), table(MARRIAGE).sheet)
    played = Deal(ANN, ANN, 300, Suit.HEARTS, meld={ANN: read_meld("KQs / KQh", at.sheet)}, tricks={ANN: 100})
    with pytest.raises(ScorepadError, match="needs a marriage"):
        check_deal(played, at)
