"""Every way that a deal can end is scored correctly on every sheet."""

import pytest

from tests.driving import SHEETS, play, says_yes

# A bid, the two sides' meld, the deal's trick total, and the tricks that just make the bid.
DEALS = {
    "standard": (300, 150, 60, 250, 150),
    "pagat": (300, 150, 60, 250, 150),
    "classic": (160, 20, 6, 250, 140),
    "simplified": (30, 15, 6, 25, 15),
    "double-deck": (55, 28, 22, 50, 27),
    "double-deck-club": (55, 28, 22, 50, 27),
    "cutthroat": (300, 150, 60, 250, 150),
}


@pytest.fixture(params=SHEETS)
def score(request, pad):
    """Scores a deal that Ann bid. In cutthroat Cal sits by, with no meld and no trick."""
    sheet = request.param
    alone = sheet == "cutthroat"

    def score(rules, values):
        pad(f"new Ann Bob Cal {'' if alone else 'Dee'} --sheet {sheet} {rules}")
        third = alone and {"-m Bob": "-m Cal=0", "-t Ann": "-t Cal=none", "--score": "--score Cal=0"}
        pad(f"hand {values} " + " ".join(cal for hint, cal in (third or {}).items() if hint in values))
        return pad.last["result"], *pad.last["scores"][:2]

    score.deal, score.step = DEALS[sheet], 10 if DEALS[sheet][0] == 300 else 1
    return score


def test_made_exactly(score):
    bid, ours, theirs, total, needed = score.deal
    played = f"Ann {bid} -m Ann={ours} -m Bob={theirs} -t Ann={needed}"
    assert score("", played) == ("made", bid, theirs + total - needed)


def test_set_by_the_least_step(score):
    bid, ours, theirs, total, needed = score.deal
    tricks = needed - score.step
    played = f"Ann {bid} -m Ann={ours} -m Bob={theirs} -t Ann={tricks}"
    assert score("", played) == ("set", -bid, theirs + total - tricks)
    assert score("--rule set_scores=zero", played) == ("set", 0, theirs + total - tricks)


def test_a_made_bid_can_score_only_the_bid(score):
    bid, ours, theirs, _, needed = score.deal
    played = f"Ann {bid} -m Ann={ours} -m Bob={theirs} -t Ann={needed + score.step}"
    assert score("", played)[:2] == ("made", bid + score.step)
    assert score("--rule made_scores=bid", played)[:2] == ("made", bid)


@says_yes
def test_thrown_in(score):
    _, ours, theirs, *_ = score.deal
    thrown = f"Ann 500 -m Ann={ours} -m Bob={theirs} --throw-in"
    assert score("", thrown) == ("thrown-in", -500, theirs)
    assert score("--rule throw_in_bonus=30", thrown) == ("thrown-in", -500, theirs + 30)
    assert score("--rule throw_in_meld=false --rule throw_in_bonus=30", thrown) == ("thrown-in", -500, 30)
    assert score(f"--rule min_meld={theirs + 1}", thrown) == ("thrown-in", -500, 0)


@says_yes
def test_short_meld(score):
    bid, ours, *_ = score.deal
    unplayed = f"Ann {bid} -m Ann={ours} -m Bob=200"
    assert score(f"--rule min_meld={ours + 1}", unplayed) == ("short-meld", -bid, 200)


def test_no_marriage(score):
    bid, _, theirs, *_ = score.deal
    rule, unplayed = "--rule trump_needs_marriage=true", f"Ann {bid} -m Bob={theirs} --no-marriage"
    assert score(rule, unplayed) == ("no-marriage", -bid, 0)
    assert score(f"{rule} --rule no_marriage_meld=true", unplayed) == ("no-marriage", -bid, theirs)


def test_the_moon(score):
    assert score("--rule moon=77", f"Ann {score.deal[0]} --moon made") == ("moon-made", 77, 0)
    assert score("--rule moon=77", f"Ann {score.deal[0]} --moon failed") == ("moon-failed", -77, 0)


def test_passed_out(score):
    assert score("--rule dealer_stuck=false", "--passed-out") == ("passed-out", 0, 0)


def test_a_ruling(score):
    assert score("", f"Ann {score.deal[0]} --score Ann=7 --score Bob=-9") == ("ruling", 7, -9)
    assert score("", "--score Ann=0 --score Bob=5") == ("ruling", 0, 5)


@pytest.mark.parametrize(
    ("rules", "values", "scores", "counted"),
    [
        ("", "-m 100 -m 40 -t b=none", [350, 0], [100, 0]),
        ("", "-m 100 -m 40 -t b=empty", [350, 40], [100, 40]),
        ("", "-m 100 -m 40 -t b=4Q", [350, 40], [100, 40]),
        ("", "-m 300 -m 40 -t none", [-250, 290], [0, 40]),
        ("", "-m 300 -m 40 -t empty", [300, 290], [300, 40]),
        ("--rule dix_saves_itself=true", "-m 100 -m 20+dix -t b=none", [350, 10], [100, 10]),
        ("--sheet pagat", "-m 100 -m 'KQs 99h' -t b=empty", [350, 20], [100, 20]),
        ("--sheet pagat", "-m 300 -m 40 -t none", [300, 290], [300, 40]),
        ("--rule save_meld=always", "-m 100 -m 40 -t b=none", [350, 40], [100, 40]),
        ("--sheet pagat --rule min_meld=50", "-m 100 -m 20+dix -t 250", [350, 0], [100, 0]),
        ("--rule min_tricks=100", "-m 100 -m 40 -t 160", [260, 0], [100, 40]),
        ("--rule min_tricks=100", "-m 300 -m 40 -t 90", [-250, 200], [300, 40]),
    ],
)
def test_which_meld_stands(pad, rules, values, scores, counted):
    pad(f"new Ann Bob Cal Dee {rules}", f"hand Ann 250 h {values}")
    assert pad.last["scores"] == scores
    assert pad.last["meld_counted"] == counted


@pytest.mark.parametrize(
    ("rules", "values", "mentions"),
    [
        ("", "Ann 250 -m 100 -m 40 -t 250", ["none", "empty"]),
        ("", "Ann 250 --throw-in", ["-m Bob+Dee="]),
        ("", "Ann 250 --no-marriage", ["trump_needs_marriage"]),
        ("", "Ann 250 --moon made", ["moon="]),
        ("", "--passed-out", ["dealer_stuck"]),
        ("", "Ann 250 --score Ann=10", ["Bob & Dee"]),
        ("", "Ann 250 --throw-in --no-marriage", ["one way"]),
        ("", "Ann 250 100 40 150 --throw-in", ["tricks"]),
        ("--rule dealer_stuck=false", "Ann 250 --passed-out", ["no bidder"]),
        ("--rule throw_in=never", "Ann 500 -m 0 -m 0 --throw-in", ["played out"]),
        ("--sheet classic", "Ann 270 -m 20 -m 4 --throw-in", ["in reach"]),
        ("--sheet classic", "Ann 300 -m Bob=4 --throw-in", ["Ann & Cal"]),
        ("--sheet double-deck", "Ann 50 -m 2 -m 4 -t 48", ["--no-marriage"]),
        ("--sheet double-deck", "Ann 50 h -m 'KQs Kh / 30' -m 4 -t 30", ["--no-marriage"]),
        ("--sheet double-deck-club", "Ann 50 -m 18 -m 24 -t 40", ["not played"]),
    ],
)
def test_what_cannot_be_settled_is_refused(pad, rules, values, mentions):
    pad(f"new Ann Bob Cal Dee {rules}")
    pad.refuses(f"hand {values}", *mentions)


@pytest.mark.parametrize(
    ("rules", "values", "words"),
    [
        ("", "Ann 300 150 60 140", "Ann & Cal are set, -300: 150 meld + 140 tricks = 290, 10 short of 300."),
        ("", "Ann 300 150 60 -t b=none", "Bob & Dee lose 60 meld: no trick taken."),
        ("--sheet pagat", "Ann 300 150 20+dix 250", "no trick points taken; the dix saves itself (10)."),
        ("--rule throw_in_bonus=50", "Ann 300 -m b=60 --throw-in", "Bob & Dee: 60 meld + 50 bonus = 110."),
        ("--sheet double-deck-club", "Ann 50 30 18 30", "lose 18 meld: it is below the minimum of 20."),
        ("--sheet double-deck-club", "Ann 50 30 20 31", "19 in tricks is short of the 20 needed to score."),
        ("--sheet double-deck-club", "Ann 50 60 20 19", "but it takes 20 in tricks to score."),
        ("", "Ann 250 150 0 -t '5A 4T 3K'", "The last trick went to Bob & Dee."),
    ],
)
def test_the_output_says_why(pad, rules, values, words):
    assert words in pad(f"new Ann Bob Cal Dee {rules}", f"hand {values}").stdout
    assert words in pad("standings --deal 1").stdout


@pytest.mark.parametrize(
    ("rules", "meld", "needs", "words"),
    [
        ("", 210, 90, "need 90 of 250 trick points; Bob & Dee can set them with 170."),
        ("", 300, 0, "but must take a trick"),
        ("", 20, 280, "a deal has only 250"),
        ("--rule min_tricks=50", 300, 50, "set them with 210"),
    ],
)
def test_what_the_bidders_need(pad, rules, meld, needs, words):
    assert words in pad(f"new Ann Bob Cal Dee {rules}", "bid Ann 300", f"edit 1 -m Ann={meld}").stdout
    assert pad.json()["open_deal"]["needs"] == needs


def test_a_sweep_must_be_told_from_tricks_without_points(pad):
    pad("new --rule sweep=100 --rule save_meld=always")
    pad.refuses("hand us 250 100 0 250", "none", "empty")


def test_a_failed_moon_takes_tricks_only_where_they_score(pad):
    pad("new --rule moon=500")
    assert pad.attempt("hand us 250 --moon failed -t them=10").exit_code == 2
    pad("edit --rule moon_defenders=earned")
    pad.refuses("hand us 250 -m them=20 --moon failed -t all", "took a trick")
    play(pad, "u250", "moon failed", "60", "t30")
    pad("edit 1 -t them=40")
    assert pad.last["result"] == "moon-failed"
    assert pad.totals == [-500, 100]


@pytest.mark.parametrize(
    ("rules", "who", "totals", "made"),
    [
        ("renege_bonus=250", "Dee", [350, -300], 1),
        ("renege_bonus=50", "Dee", [300, -300], 1),
        ("renege_bonus=250 made_scores=bid", "Bob", [300, -300], 1),
        ("renege_bonus=50 set_scores=to-defenders", "Cal", [-300, 110], 0),
        ("renege_bonus=50 min_meld=70", "Ann", [-300, 50], 0),
    ],
)
def test_a_renege(pad, rules, who, totals, made):
    pad("new Ann Bob Cal Dee --rule " + rules.replace(" ", " --rule "))
    play(pad, "a300", "100", "60", f"{who} reneged")
    [ann] = [player for player in pad.json("stats")["players"] if player["name"] == "Ann"]
    assert pad.totals == totals
    assert pad.last["by"] == who
    assert ann["made"] == made
    assert ann["set"] == 1 - made
