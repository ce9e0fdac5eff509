"""Two evenings of a double-deck family, from `scorepad play` alone, in a window of 80 by 24."""

import pytest

from tests.driving import converse

BID = "how much, trump): "
THEIR_RULES = [
    ("Number [1]: ", "something else"),
    ("[single]: ", "double"),
    ("run worth? [15]: ", ""),
    ("double pinochle? [30]: ", ""),
    ("triple pinochle? [60]: ", "90"),
    ("[prize]: ", ""),
    ("every suit)? [24]: ", ""),
    ("lowest bid? [50]: ", ""),
    ("Is the dealer stuck", "yes at 50"),
    ("pass? [none]: ", ""),
    ("[nothing]: ", "20 to save"),
    ("(often 20)? [none]: ", "20"),
    ("[bid]: ", "the bid"),
    ("[not played]: ", ""),
    ("What is game? [500]: ", "200"),
    ("[higher score]: ", "whoever has the highest score"),
    ("[our-rules]: ", "Grandma's rules"),
]
# The bidder's seat, the bid, the bidders' meld, the defenders' meld, and the bidders' tricks.
FIRST_EVENING = [(0, 55, 40, 62, 28), (1, 70, 45, 24, 22), (1, 60, 110, 18, 31), (2, 50, 60, 40, 25)]
SECOND_EVENING = [(3, 60, 130, 120, 26), (0, 50, 34, 30, 27)]


def tally(deals):
    """The totals as a pencil would have them: 20 to meld, 20 to save, and a set costs the bid."""
    totals = [0, 0]
    for seat, bid, meld, their_meld, tricks in deals:
        is_made = tricks >= 20 and meld + tricks >= bid
        totals[seat % 2] += meld + tricks if is_made else -bid
        if 50 - tricks >= 20:
            totals[1 - seat % 2] += 50 - tricks + (their_meld if their_meld >= 20 else 0)
    return totals


def answers(players, deals):
    for seat, bid, meld, their_meld, tricks in deals:
        yield BID, f"{players[seat]} {bid} spades"
        yield from (("cards): ", str(meld)), ("cards): ", str(their_meld)), ("(of 50)", str(tricks)))


def test_the_rules_are_set_up_once_corrected_once_and_hold_the_next_week(pad):
    players = ["Grandma", "Joe", "Mary Ann", "Pete"]
    first = converse(
        "play",
        ("Us and Them): ", ", ".join(players)),
        *THEIR_RULES,
        *answers(players, FIRST_EVENING),
        ("Rematch? (y/n): ", "edit --rule both_out=bidder"),
        ("Change the rules? (Y/n): ", ""),
        ("Keep that in Grandmas rules, for later games too? (Y/n): ", ""),
        ("Rematch? (y/n): ", "n"),
    )
    assert pad.totals == tally(FIRST_EVENING) == [205, 220]
    assert "Joe & Pete win." in first
    assert "the higher score wins" in first
    assert pad.json()["winner"] == "Grandma & Mary Ann"

    players[3] = "Sue"
    second = converse(
        "play",
        ("by the same rules? (Y/n): ", "n"),
        ("Us and Them): ", ", ".join(players)),
        ("Number [1]: ", ""),
        *answers(players, SECOND_EVENING),
        ("Rematch? (y/n): ", "n"),
    )
    assert pad.totals == tally(SECOND_EVENING) == [205, 209]
    assert "Grandma & Mary Ann win by going out on the bid." in second


@pytest.mark.parametrize("line", ["new game", "start over", "ok, start a new game"])
def test_a_fresh_game_is_offered(game, home, line):
    game("hand a 300 h 200 60 150")
    converse("play", (BID, line), ("stays saved. (y/n): ", "y"), (BID, "quit"))
    assert game.totals == [0, 0]
    assert len(list((home / "games").glob("*.toml"))) == 2
