"""Saved games can be filtered by player and by date."""


def test_games_and_stats_for_a_player_or_some_days(pad):
    pad("new Ann Bob Cal Dee --game one", "hand a 250 150 0 100", "seat Bob=Joe", "new Anne Eve --game two")
    pad.file.write_text(pad.file.read_text().replace(pad.json()["date"], "2001-02-03"))

    def listed(options):
        return [game["name"] for game in pad.json(f"games {options}")["games"]]

    assert [listed(f"--player {who}") for who in ("ann", "bo", "e", "Zed")] == [["one"], ["one"], ["two"], []]
    assert listed("--until 2001-02-03") == ["two"]
    assert listed("--since 2001-02-04") == ["one"]
    assert pad.json("stats --player eve")["games"] == 1
    pad.refuses("games --player an", "Anne")
