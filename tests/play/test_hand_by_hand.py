"""A deal kept with `meld` for each hand, `hand` for the tricks, and nothing added in the head."""

import pytest

from tests.driving import converse, play


def test_four_hands_and_the_tricks(game):
    game("bid Ann 320 h")
    assert "Still to meld: Bob, Cal and Dee." in game("meld Ann ATKQJh KQs").stdout
    game("meld bob QS JD")
    assert "Still to meld: Dee." in game("meld Cal: 40").stdout
    assert "trick points of Ann & Cal: scorepad hand POINTS" in game("meld Dee none").stdout
    game("hand 160")
    assert game.totals == [370, 130]


def test_a_person_is_asked_for_the_bid(game):
    converse("meld Ann ATKQJh", ("Bid", "Bob 250 h"))
    game("meld Cal 0")
    assert game.json("standings")["open_deal"]["meld"] == [150, None]


def test_a_person_with_no_game_is_offered_one(pad):
    converse("meld Ann ATKQJh", ("Start one?", "y"), ("Players", "Ann Bob Cal Dee"), ("Bid", "Ann 250 h"))
    assert "Meld: Ann 150." in pad("standings").stdout


def test_a_script_is_told_what_is_missing(pad):
    assert "scorepad new" in pad.refuses("meld Ann ATKQJh")
    pad("new Ann Bob Cal Dee")
    assert "scorepad bid" in pad.refuses("meld Ann ATKQJh")


@pytest.mark.parametrize(
    ("names", "line", "meld"),
    [
        ("Jack Bob Cal Dee", "Jack 40", 40),
        ("Jack Bob Cal Dee", "Jack: KQh", 40),
        ("Jack Bob Cal Dee", "Jack of diamonds, queen of spades", None),
        ("Dix Bob Cal Dee", "Dix 40", 40),
        ("Will Bob Cal Dee", "Will KQs", 20),
        ("'Mary Jo' Bob Cal Dee", "mary jo run and a pinochle", 190),
        ("Theo Bob Cal Dee", "the king and queen of spades", None),
    ],
)
def test_a_line_that_reads_as_cards_names_nobody(pad, names, line, meld):
    for command in f"new {names}", "bid Bob 250 h", "meld Cal 0", f"meld {line}":
        pad(command)
    assert pad.json("standings")["open_deal"]["meld"][0] == meld


def test_a_plain_count_says_how_to_record_it(game):
    assert "To record" not in game("meld KQs").stdout
    game("bid Ann 320 h")
    assert "scorepad meld NAME: KS QS" in game("meld KQs").stdout


def test_a_second_hand_does_not_quietly_replace_the_first(pad):
    for command in "new", "bid Us 300 h", "meld Us ATKQJh":
        pad(command)
    assert "takes the place of" in pad.refuses("meld Us KQs")
    pad("meld Us +20")
    assert pad.json("standings")["open_deal"]["meld"][0] == 170


def test_a_deal_is_mended_by_typing_it_again(game):
    game("hand Cal 250 c 220 190 230")
    game("edit 1 Dee 250 c 220 190 230")
    assert game.totals == [210, 450]


@pytest.mark.parametrize("words", ["160 90", "160 90 -t 160", "20 160"])
def test_two_bare_figures_do_not_quietly_replace_every_meld(game, words):
    game("bid Ann 300 h", "meld Ann 170", "meld Bob 40", "meld Cal 40", "meld Dee 20")
    game.refuses(f"hand {words}", "in place of the meld", "--yes")
    game("hand 210 60 160")


def test_a_name_is_no_misspelt_meld(game):
    game("bid Ann 300 h")
    assert "Meld: Dee 40." in game("meld Dee pinochle").stdout


def test_forgotten_meld_opens_no_deal(game):
    assert "no deal is open" in converse("meld Bob +20", status=1)


@pytest.mark.parametrize("earlier", [("200", "60"), ("200",)])
def test_a_partner_who_speaks_late_is_offered(game, earlier):
    play(game, "Ann 300 h", *earlier)
    name = "Cal" if len(earlier) == 1 else "Dee"
    converse("play", (": ", f"{name} has 20"), ("+ 20", "y"), (": ", "quit"))
    assert game.json("standings")["open_deal"]["meld"] == ([220, None] if name == "Cal" else [200, 80])


def test_three_sides_take_one_line_a_deal(pad):
    pad("new Annabel Bernard Catherine")
    pad("hand Ann 300 h -m Ann=200 -m Ber=20 -m Cat=0 -t Ann=100 -t Ber=100 -t Cat=50")
    [line] = [line for line in pad("standings").stdout.splitlines() if "300♥" in line]
    assert line.count("│") == 3


class TestLastTime:
    @pytest.fixture(autouse=True)
    def a_game_at_the_club(self, pad):
        pad("new Ann Bob Cal Dee --sheet double-deck-club")
        pad("hand Ann 55 h 58 24 30")

    def test_a_person_is_asked(self, pad):
        converse("new Mom Dad Gran Joe", ("double-deck-club, as last time?", ""))
        assert pad.json("standings")["sheet"] == "double-deck-club"

    def test_a_script_is_told_how(self, pad):
        assert "edit --sheet double-deck-club" in pad("new Mom Dad Gran Joe").stdout
        assert pad.json("standings")["sheet"] == "standard"

    def test_advice_names_that_sheet(self, pad):
        pad("new Mom Dad Gran Joe")
        assert "edit --sheet double-deck-club" in pad.refuses("hand Mom 55 h 58 24 19")
