"""Which game a command means when none is named."""


def test_no_game_yet(pad):
    pad.refuses("standings", "scorepad new")
    assert "No saved games" in pad("games").stdout
    assert pad.json("stats")["players"] == []


def test_the_environment_names_the_game(pad, monkeypatch):
    pad("new --game first", "new --game second")
    monkeypatch.setenv("SCOREPAD_GAME", "first")
    assert pad.file.stem == "first"
    assert "SCOREPAD_GAME" in pad("resume second").stderr
    assert "SCOREPAD_GAME" in pad("new --rematch").stderr
