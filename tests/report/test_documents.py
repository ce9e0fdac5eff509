"""A game is printed as JSON."""


def test_the_game_as_json(game):
    game("hand Cal 260 c 120 40 150 --note close", "bid Bob 250 d", "edit 2 -m Bob=100")
    standings = game.json()
    assert standings["deals"] == [
        {
            **{"number": 1, "dealer": "Ann", "bidder": "Cal", "bidder_side": 0, "bid": 260, "trump": "clubs"},
            **{"result": "made", "meld": [120, 40], "meld_counted": [120, 40], "tricks": [150, 100]},
            **{"scores": [270, 140], "totals": [270, 140], "in_totals": True, "note": "close"},
            **{"players": ["Ann", "Bob", "Cal", "Dee"], "partner": None},
        }
    ]
    assert standings["open_deal"] == {
        **{"number": 2, "dealer": "Bob", "bidder": "Bob", "bidder_side": 1, "bid": 250, "trump": "diamonds"},
        **{"meld": [None, 100], "tricks": [None, None], "needs": 150, "note": None},
        **{"players": ["Ann", "Bob", "Cal", "Dee"], "partner": None},
    }
    assert standings["sides"][1] == {"name": "Bob & Dee", "players": ["Bob", "Dee"], "total": 140}
    assert standings["sheet"] == "standard"
    assert standings["target"] == 1500
    assert standings["dealer"] == "Bob"


def test_every_change_prints_the_game_as_json(pad):
    changes = [
        "new",
        "bid us 250",
        "meld --player us 100",
        "hand -m t=0 160",
        "adjust u=5",
        "edit 1 --bid 260",
    ]
    for command in *changes, "undo", "redo":
        assert pad.json(command) == pad.json()
