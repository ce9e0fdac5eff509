"""A game file that is damaged or over a limit is explained and left alone."""

from pathlib import Path

import pytest

from scorepad.storage.game_format import FOOT


@pytest.mark.parametrize(
    ("old", "new", "mentions"),
    [
        ("bid = 400", "bdi = 400", ["deal 2", '"bdi"', "Did you mean bid?"]),
        ("bid = 400", 'bid = "400"', ["deal 2", "bid must be a whole number"]),
        ("bid = 400", "bid = true", ["deal 2", "bid must be"]),
        ("bid = 400", "bid = 405", ["deal 2", "bid of 405"]),
        ("bid = 400", "bid = ", ["deal 2", '"bid = "']),
        ("bid = 400", "bid = 0x" + "f" * 5000, ["deal 2", "huge"]),
        ("bid = 400", "bid = " + "9" * 5000, ["too large"]),
        ("bid = 400", "bid = " + "[" * 5000, ["too deep"]),
        ("bid = 400", "bid" + ".x" * 500_000 + " = 1", ["too deep"]),
        ('bidder = "Bob"', 'bidder = "B"', ["deal 2", "bidder must be"]),
        ('ending = "thrown-in"', 'ending = "made"', ["deal 2", "ending must be"]),
        ('"Ann & Cal" = 160', '"Ann & Cal" = 165', ["deal 1", "tricks"]),
        ('"Ann & Cal" = 160', "", ["deal 1", "tricks"]),
        ("Cal = 40", "Cal = -40", ["deal 1", "meld"]),
        ("Cal = 40", 'Cal = 40\n"Ann & Cal" = 40', ["deal 1", "Keep one"]),
        (FOOT, FOOT + "\ntarget = 1000", ["deal 2", '"target"']),
        ("max_deals = 0", "max_deals = 0\n\ntarget = 5", ["target = 5"]),
        ("max_deals = 0", "max_deals = false", ["[sheet]", "max_deals"]),
        ("target = 1500", "", ["[sheet]", "target"]),
        ("format = 5", "", ["format"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_damaged_file_is_explained_and_left_alone(game, file, old, new, mentions):
    file.write_text(file.read_text().replace(old, new))
    for command in "standings", "adjust Ann=5", "undo":
        game.refuses(command, str(file), *mentions, "undo --restore")


def test_a_file_cut_anywhere_is_never_taken_for_a_shorter_game(game, file):
    whole = file.read_bytes().rstrip()
    ends_of_lines = [place + 1 for place, byte in enumerate(whole) if byte == ord("\n")]
    for length in {*range(0, len(whole), 17), *ends_of_lines}:
        file.write_bytes(whole[:length])
        game.refuses("standings", str(file))


def test_a_later_format_asks_for_an_upgrade(game, file):
    file.write_text(file.read_text().replace("format = 5", "format = 99\nnovelty = true"))
    assert "--restore" not in game.refuses("adjust Ann=5", "Upgrade")


def test_the_limit_on_entries(game):
    file = game.file
    file.write_text(file.read_text() + "[[deal]]\nadjustment = {Ann = 0}\n" * 2000)
    game.refuses("adjust Ann=1", "2,000 entries")
    file.write_text(file.read_text() + "[[deal]]\n")
    game.refuses("standings", "2,000 entries")


def test_a_side_given_twice_is_refused(game):
    game("hand a 250 150 0 100")
    file = game.file
    file.write_text(file.read_text().replace('"Ann & Cal" = 100', '"Ann & Cal" = 100\nCal = 90'))
    game.refuses("standings", "Ann & Cal twice")


def test_a_note_may_look_like_an_endless_key(game):
    assert game.json(["adjust", "a=1", "--note", "a." * 99])["deals"][0]["note"] == "a." * 99


def test_a_key_that_looks_like_the_parsers_own_words(pad):
    Path("odd.toml").write_text('["at line 0"]\n' * 2)
    pad.refuses("rules --sheet odd.toml", "not valid TOML")


@pytest.mark.parametrize("line", ["[t{}.a.b.c]", "t{}.a.b.c=1", "t{}={{a={{}}}}", "k{}=[1,1]"])
def test_a_flood_of_tables_is_refused_before_it_is_parsed(pad, monkeypatch, line):
    Path("flood.toml").write_text("".join(line.format(n) + "\n" for n in range(110_000)))
    monkeypatch.setattr("tomllib.loads", None)
    pad.refuses("standings --game flood.toml", "far more")
