"""`games` lists the saved games."""

import os
import tracemalloc

from tests.driving import says_yes


def test_games_are_listed_last_played_first_wherever_they_are(pad):
    for age, name in enumerate(["friday", "away/saturday.toml", "sunday"]):
        os.utime(pad.json(f"new --game {name}")["file"], (1000 - age, 1000 - age))
    listed = [(game["name"], game["current"]) for game in pad.json("games")["games"]]
    assert listed == [("friday", False), ("saturday", False), ("sunday", True)]
    pad("resume Saturday")
    assert pad.file == pad.folder / "away/saturday.toml"
    pad.refuses("resume fridy", "Did you mean friday?")
    pad.refuses("new --game friday", "never overwritten")
    pad.refuses(["new", "--game", "two\nlines"], "cannot be the name")


@says_yes
def test_listing_games_keeps_none_of_them(pad):
    def peak():
        tracemalloc.start()
        pad("games")
        return (tracemalloc.get_traced_memory()[1], tracemalloc.stop())[0]

    pad("new --target 0", *["hand us 250 150 0 100"] * 20, "games")
    for number in range(60):
        pad.file.with_name(f"{number}.toml").write_text(f"# {number}\n{pad.file.read_text()}")
    assert peak() < 1_200_000
