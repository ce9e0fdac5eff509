"""Games without bidding have their own way to declare meld and to go out."""

import pytest

from tests.driving import play, says_yes


@pytest.fixture
def two(pad):
    pad("new Ann Bob --sheet two-hand")
    return pad


@pytest.mark.parametrize(
    ("answers", "meld"),
    [
        (["a pinochle", "a QQs JJd"], [300, 0]),
        (["a pinochle", "b double pinochle"], None),
        (["a pinochle", "a pinochle"], [80, 0]),
        (["b KQh", "b run", "a royal"], [40, 190]),
        (["b run", "b KQh"], [0, 190]),
        (["b run", "b KQh", "a KQh"], None),
        (["a kings", "a KQs", "a queens", "a QS JD"], [200, 0]),
        (["a kings", "b KQs", "b KQs"], None),
        (["a40", "b20+dix", "+20", "Ann=KQd"], [60, 50]),
        (["a 3 marriages", "b 3 marriages", "a KQs"], None),
        (["a ATKQJs"], None),
        (["a KQh 9h"], None),
        (["kings"], None),
        (["137"], None),
    ],
)
@says_yes
def test_declaring_one_meld_at_a_time(two, answers, meld):
    play(two, "h", *answers[:-1])
    if meld is None:
        two.refuses("play", stdin=answers[-1] + "\n")
    else:
        play(two, answers[-1])
        assert two.json()["open_deal"]["meld"] == meld


def test_a_royal_marriage_after_the_run_is_a_doubt(two):
    two("meld --player a run")
    two.doubts("meld --player a royal", "other king and queen")
    assert two("edit 1 -m 'a=royal / run'").stderr == ""
    assert two.json()["open_deal"]["meld"] == [190, 0]


@pytest.mark.parametrize(
    ("answers", "meld"),
    [(["a run"], 190), (["a ATKQJh"], 190), (["a KQh", "a run"], 190), (["a run", "a double run"], 380)],
)
@says_yes
def test_a_two_handed_run_adds_its_marriage_once_where_that_is_the_rule(two, answers, meld):
    two("edit --rule run_adds_marriage=true")
    play(two, "h", *answers)
    assert two.json()["open_deal"]["meld"] == [meld, 0]


def test_a_two_handed_deal_can_be_all_enter_and_one_figure(two):
    play(two, "", "tricks", "back", "", "b106", "", "a KQs", "s", "", "100")
    assert [deal["scores"] for deal in two.json()["deals"]] == [[140, 100], [140, 150]]


def test_a_claim_at_the_prompt(two):
    two("adjust Ann=900 Bob=990")
    play(two, "9d", "b40", "claim Ann", "90")
    assert two.last["tricks"] == [90, None]
    assert two.last["by"] == "Ann"
    assert two.totals == [1000, 1030]
    assert two.json()["winner"] == "Ann"
    two("edit 2 -t a=89")
    assert two.last["result"] == "false-claim"
    assert two.json()["winner"] == "Bob"


def test_a_guided_edit_of_a_two_handed_deal(two):
    play(two, "h", "b KQh", "b run", "", "100", "edit 1", "", "kings", "", "")
    assert two.totals == [180, 340]


@pytest.mark.parametrize(
    "command",
    [
        "bid Ann 250",
        "hand Ann 250 20 20 100",
        "hand -m a=0 --throw-in",
        "hand -m a=0 --renege a",
        "hand --auction '250 p'",
        "hand -t a=100",
        "hand -m a=0 --claim a -t b=100",
        "hand -m a=0 -t a=100 --partner b",
        "hint AATKQ9h AKQs Ad A9c",
        "edit --rule must_bid_to_win=true",
    ],
)
def test_what_two_hand_does_not_allow(two, command):
    two.refuses(command)


def test_the_calculator_and_the_referee_know_a_draw_game(two):
    assert "does not allow" in two("meld KQh").stdout
    assert "when it is gone" in " ".join(two("trick --trump h AS holding KS 9H").stdout.split())


def test_four_can_play_without_bidding(pad):
    play(pad, "100", "KQs / 0", "s", "130", command="play Ann Bob Cal Dee --rule auction=none")
    assert pad.last["result"] == "played"
    assert pad.totals == [230, 160]
