"""`rules --ask` builds a sheet from a table's answers."""


def test_enter_at_every_question_gives_the_standard_sheet(pad):
    said = pad("rules --ask", stdin="\n" * 20).stdout
    assert "The standard sheet\n" in said
    assert "our-rules.toml" in said
    assert said.count("]: ") == 17


def test_a_family_sets_up_its_sheet_and_makes_it_the_default(pad):
    answers = "four|s|15||18|back|19|8|twice|25|21|20|3|nothing|the bid and the meld|50|120|bidders|family"
    pad("rules --ask", stdin=answers.replace("|", "\n") + "\n")
    assert pad.json("sheets --default family")["default"] == "family"
    pad("new Ann Bob Cal Dee")
    rules = pad.json("rules")["rules"]
    wanted = {"run": [19, 38], "pinochle": [4, 8], "aces": [10, 20], "roundhouse": [25], "stuck_bid": 20}
    wanted |= {"set_scores": "minus-bid-and-meld", "save_meld": "always", "moon": 50, "target": 120}
    assert wanted.items() <= rules.items()
    assert [pad.json(f"new {more}")["sheet"] for more in ("Ann Bob Cal", "--sheet pagat")] == [
        "cutthroat",
        "pagat",
    ]
    pad("sheets --no-default")
    assert pad.json("new")["sheet"] == "standard"
