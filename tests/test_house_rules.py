"""A table's own rules: setting them up, reading them out, and the arithmetic they print."""

import random
import re
from pathlib import Path

import pytest

from scorepad.cli.prompt_words import WORDS
from scorepad.rules.rule import Topic
from scorepad.rules.rulebook import RULES
from tests.test_play import play

LODGE = """extends = "standard"
[house_melds]
"Tens around" = { cards = "TS TH TD TC", worth = [50, 500] }
"""


@pytest.fixture
def lodge(pad):
    Path("lodge.toml").write_text(LODGE)
    pad("new Ann Bob Cal Dee --sheet lodge.toml")
    return pad


def test_a_house_meld_is_counted_typed_charted_and_saved(lodge):
    Path("lodge.toml").unlink()
    lodge("hand a 250 h -m 'double tens around + run' -m 'Ts Th Td Tc' -t 100")
    assert lodge.last["meld"] == [650, 50]
    assert re.search(r"Tens around +10♠ 10♥ 10♦ 10♣ +50 +500", lodge("rules").stdout)
    assert lodge.json("rules")["rules"]["house_melds"] == {
        "Tens around": {"cards": "TS TH TD TC", "worth": [50, 500]}
    }
    assert "format = 2" in lodge.file.read_text()
    lodge("rules --save again", "rules --sheet again")


def test_extends_merges_house_melds_by_name(lodge):
    more = '"tens around" = { cards = "TS TH TD TC", worth = 70 }\nnines = { cards = "99s", worth = [30] }'
    Path("more.toml").write_text(f'extends = "lodge.toml"\n[house_melds]\n{more}')
    assert lodge.json("meld --sheet more.toml --trump h TT99s TTh TTd TTc")["counts"][0]["total"] == 100


@pytest.mark.parametrize(
    ("meld", "complaint"),
    [
        *(
            (f'"{name}" = {{ cards = "TS", worth = 5 }}', "already")
            for name in ("rope", "Run", "cat", "run and dix")
        ),
        ('"a+b" = { cards = "TS", worth = 5 }', "words"),
        ('trio = { cards = "TTTS", worth = 5 }', "deck=single"),
        ('trio = { cards = "TS", worth = [9, 5] }', "lower"),
        ('trio = { cards = "TS" }', "worth"),
        ("trio = 5", "table"),
    ],
)
def test_an_impossible_house_meld(pad, meld, complaint):
    Path("odd.toml").write_text(f'extends = "standard"\n[house_melds]\n{meld}')
    pad.refuses("new --sheet odd.toml", complaint)


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("roundhouse=230", ["roundhouse", "240"]),
        ("roundhouse=250 kings=100", ["roundhouse", "kings"]),
        (
            "run_in_double_marriage=true run_adds_marriage=true",
            ["run_in_double_marriage", "run_adds_marriage"],
        ),
        ("last_trick=5 min_tricks=245 round_tricks_from=7", ["min_tricks", "round_tricks_from"]),
        ("lose_at=1000", ["lose_at"]),
        ("house_melds=x", ["sheet file"]),
    ],
)
def test_impossible_rules_are_refused_as_the_sheet_is_chosen(pad, rules, named):
    pad.refuses("new --rule " + rules.replace(" ", " --rule "), *named)


@pytest.mark.parametrize(
    ("rules", "said", "cards", "points"),
    [
        ("roundhouse=250", "roundhouse + run", "ATKQJh KQs KQd KQc", 360),
        ("roundhouse=250", "double roundhouse", None, 1600),
        ("royal_marriage=40,300 run_in_double_marriage=true", "run + royal", "ATKKQQJh", 450),
        ("run=190 marriage=30", "run + double marriage", "ATKQJh KKQQs", 250),
    ],
)
def test_names_and_cards_agree(pad, rules, said, cards, points):
    for meld in filter(None, (said, cards)):
        counted = pad.json(f"meld --trump h {meld} --rule " + rules.replace(" ", " --rule "))
        assert counted["counts"][0]["total"] == points


def test_no_marriage_can_have_no_trump(pad):
    pad("new --sheet double-deck --rule no_marriage_meld=true")
    pad.refuses("hand us 50 --trump none 20 20 30", "no marriage")
    play(pad, "u50", "no marriage", "ATKQJh", "none")
    assert (pad.last["trump"], pad.totals) == (None, [-50, 2])
    pad.refuses("edit 1 -m us=40 -t 30", "--trump")


@pytest.mark.parametrize(
    ("calls", "won"),
    [("250 pass 260 pass", ["Dee", 260]), ("p p p", ["Ann", 250]), ("250 p p 300", ["Ann", 300])],
)
def test_one_call_each(pad, calls, won):
    pad("new Ann Bob Cal Dee --rule auction=once")
    for wrong in "250 p p", "260 250 p p", "p p p p", "250 260 p p 270":
        pad.refuses(["bid", "--auction", wrong])
    deal = pad.json(["bid", "--auction", calls])["open_deal"]
    assert [deal["bidder"], deal["bid"]] == won


@pytest.mark.parametrize(
    ("rule", "trick", "legal"),
    [
        ("trump", "KS holding AS 9S", ["AS"]),
        ("trump", "KH holding AH 9H", ["AH", "9H"]),
        ("trump", "KH KS holding AS 9S AD", ["AS", "9S"]),
        ("never", "KS holding AS 9S AD", ["AS", "9S"]),
    ],
)
def test_the_duty_to_beat(pad, rule, trick, legal):
    assert pad.json(f"trick --trump s --rule must_beat={rule} {trick}")["legal"] == legal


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
    assert (pad.last["result"], pad.totals) == ("moon-failed", [-500, 100])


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
    assert (pad.totals, pad.last["by"], ann["made"], ann["set"]) == (totals, who, made, 1 - made)


def test_a_risen_target_is_announced_and_heads_the_pad(pad):
    pad("new Ann Bob --sheet two-hand --target 100")
    assert "rises to 350" in play(pad, "", "", "125")
    assert "game 350" in pad("standings").stdout


def test_three_alone_are_not_told_to_pass(pad):
    assert "No cards are passed" in pad("rules --ask", stdin="3" + "\n" * 20).stdout


def test_a_risen_target_never_falls(pad):
    said = pad("new --target 1000 --rule target_step=250", "adjust us=1130 them=1000").stdout
    pad("adjust them=-500")
    assert ("risen to 1,250" in said, pad.json()["target"], pad.json()["winner"]) == (True, 1250, None)


def test_a_refusal_blames_the_house_rule_and_a_loss_says_how_much(pad):
    pad("new --rule min_bid=300 --rule dix_saves_itself=true")
    assert "standard sheet" not in pad.refuses("bid us 250", "house rule min_bid=300")
    assert "lose 40 of 50 meld" in pad("hand us 300 100 40+dix all").stdout


def test_every_rule_is_read_out_and_explained(pad):
    keys = pad("rules --keys").stdout
    assert [key for key in RULES if not re.search(rf"  {key}=.*\n      \S", keys)] == []
    assert [topic for topic in Topic if f"\n{topic}\n" not in keys] == []
    for rule in MIXES:
        assert re.search(r"^\* [A-Z].+", pad(f"rules --rule {rule}").stdout, re.MULTILINE), rule


def test_enter_at_every_question_gives_the_standard_sheet(pad):
    said = pad("rules --ask", stdin="\n" * 20).stdout
    assert ("The standard sheet\n" in said, "Not saved" in said, said.count("]: ")) == (True, True, 15)


def test_a_family_sets_up_its_sheet_and_makes_it_the_default(pad):
    answers = "four|s|15||18|back|19|8|twice|25|21|20|3|nothing|the bid and the meld|50|120|family"
    pad("rules --ask", stdin=answers.replace("|", "\n") + "\n")
    assert pad.json("sheets --default family")["default"] == "family"
    rules = pad("new Ann Bob Cal Dee") and pad.json("rules")["rules"]
    wanted = {"run": [19, 38], "pinochle": [4, 8], "aces": [10, 20], "roundhouse": [25], "stuck_bid": 20}
    wanted |= {"set_scores": "minus-bid-and-meld", "save_meld": "always", "moon": 50, "target": 120}
    assert wanted.items() <= rules.items()
    assert [pad.json(f"new {more}")["sheet"] for more in ("Ann Bob Cal", "--sheet pagat")] == [
        "cutthroat",
        "pagat",
    ]
    assert pad("sheets --no-default") and pad.json("new")["sheet"] == "standard"


def test_a_default_sheet_that_is_gone_is_not_quietly_replaced(pad, home):
    pad("rules --save lodge", "sheets --default lodge")
    pad.refuses("sheets --default nowhere")
    (home / "sheets/lodge.toml").unlink()
    pad.refuses("new", "--no-default")


MIXES = [
    "sweep=100",
    "moon_loss=700",
    "moon_adds=true",
    "moon_defenders=meld",
    "moon_defenders=earned",
    "renege_bonus=50",
    "set_scores=minus-bid-and-meld",
    "set_scores=to-defenders",
    "set_scores=zero",
    "made_scores=bid",
    "round_tricks_from=7",
    "min_meld=40",
    "min_tricks=50",
    "throw_in_bonus=30",
    "throw_in_meld=false",
    "save_meld=points",
    "dix_saves_itself=true",
    "roundhouse=300",
    "win_by=9000",
    "lose_at=-9000",
    "target_step=50",
    "auction=once",
    "must_beat=never",
]


@pytest.mark.parametrize("seed", range(10))
def test_every_score_is_the_sum_of_its_printed_parts(pad, seed):
    rng = random.Random(seed)
    rules = dict(rule.split("=") for rule in ["moon=500", "card_points=11,10,4,3,2", *rng.sample(MIXES, 9)])
    pad("new North South --target 0 " + " ".join(f"--rule {key}={value}" for key, value in rules.items()))
    melds, scored = ["0", "20+dix", "60", "roundhouse", "run+aces"], 0
    for _ in range(30):
        tricks = f"-t {rng.choice([rng.randint(2, 248), rng.randint(2, 248), 'all', 'none', 'empty'])}"
        endings = [
            "--throw-in",
            "--moon made",
            "--moon failed",
            f"--moon failed {tricks}",
            "--renege n",
            "--renege s",
        ]
        deal = (
            f"{rng.choice('ns')} 300 {rng.choice(melds)} {rng.choice(melds)} "
            f"{rng.choice([tricks] * 6 + endings)}"
        )
        if (result := pad.attempt(f"hand {deal}")).exit_code == 0:
            scored += 1
            assert [printed_score(side, result.stdout) for side in ("North", "South")] == pad.last[
                "scores"
            ], deal
    assert scored >= 12


def printed_score(side, text):
    """What a reader would make of the side's line, having checked every sum in it."""
    line = next(
        line
        for line in reversed(text.splitlines()[:-1])
        if line.startswith(side) and not re.search(" lose |reneged", line)
    )
    line = re.sub(r" \(\d+ rounded\)", "", line)
    for terms, total in re.findall(r"(-?\d+ [a-z]+(?: [-+] \d+ [a-z]+)+) = (-?\d+)", line):
        assert sum(int(term.replace(" ", "")) for term in re.findall(r"(?:- ?)?\d+", terms)) == int(total), (
            line
        )
    score = (
        re.search(r"set, (.*?):", line)
        or re.search(r"scoring (.*)", line)
        or re.search(r": (.*?)(, as|$)", line)
    )
    return int(re.findall(r"-?\d+", score[1].rpartition("=")[2])[0])


def with_a_house_meld_called(name):
    meld = f'"{name}" = {{ cards = "10S 10H 10D 10C", worth = [50, 500] }}'
    Path("ours.toml").write_text(f'extends = "standard"\n[house_melds]\n{meld}\n')
    return "new Ann Bob Cal Dee --sheet ours.toml"


@pytest.mark.parametrize("name", ["hand", "big", "score", "new deal", "rules"])
def test_a_house_meld_comes_before_a_word_or_a_command_of_its_name(pad, name):
    pad(with_a_house_meld_called(name), "play", stdin=f"a250h\n{name}\n")
    assert pad.json()["open_deal"]["meld"] == [50, None]


@pytest.mark.parametrize("name", [name for word in WORDS if not word.yields for name in word.spellings])
def test_no_house_meld_can_have_the_name_of_a_word_that_never_yields(pad, name):
    pad.refuses(with_a_house_meld_called(name), "house meld")
