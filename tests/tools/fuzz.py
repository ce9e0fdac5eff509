"""A seeded mutation fuzzer for every reader. The tests run it briefly; for a long run:

python -m tests.tools.fuzz [INPUTS_PER_READER] [SEED] [READER]...
"""

import datetime
import random
import sys
import tempfile
from pathlib import Path

from scorepad import ScorepadError, load_sheet, parse_cards
from scorepad.club import rounds, slips
from scorepad.club.export import night_notice
from scorepad.club.importing.roster import read_roster
from scorepad.club.importing.weeks import read_weeks
from scorepad.club.night import Board, Night, check_night
from scorepad.club.night_format import night_text, read_night
from scorepad.club.notation import Plan, as_entrants, as_planned, slips_in, with_entrants
from scorepad.club.report import night_lines
from scorepad.entry import deals
from scorepad.entry.questions import Answers
from scorepad.notation.arguments import Typed, read_options
from scorepad.notation.dates import read_date
from scorepad.notation.house_rules import read_house_rules
from scorepad.notation.names import read_players, split_names
from scorepad.report.deal import deal_lines
from scorepad.report.notice import notice_as
from scorepad.report.pad import pad_lines
from scorepad.report.sheets import rules_lines
from scorepad.rules.cards import spelled
from scorepad.rules.game import Game, replay
from scorepad.rules.table import Table
from scorepad.storage.files import decode
from scorepad.storage.game_format import game_text, read_game
from tests.tools import speech

FROZEN = Path(__file__).parent.parent / "frozen"
SHEET = load_sheet("standard")
FRESH = replay(Game(Table(("Ann", "007", "Mary Jo", "=Zoë"), SHEET), (0,)))
TODAY = datetime.date(2026, 1, 31)
MEMBERS = ("Ann Lee", "007", "Mary Jo", "=Zoë", "Rui D'Arcy", "Otto", "Pia", "Hugh", "Edna")
DRAWN = as_planned(Night(TODAY, SHEET, MEMBERS), Plan(seed="1"), TODAY)
PIECES = [
    *"aAtTkKqQjJsShHdDcCx0123456789 +-/=,.:&_[]{}\"'#\\\n\t\0♠♥◆❤²٣İßſK\u00a0\ufe0f\u200b\u2028\u2013\udcff",
    *[
        "10",
        "of ",
        " a ",
        "jack",
        "pass",
        "last",
        "none",
        "empty",
        "double ",
        "run",
        "dix",
        "1,000",
        "true",
        "1.5",
    ],
    *["[]", "{}", '""', "[[deal]]", "[1]", "-1", "9" * 30, "0x" + "f" * 40, "inf", "2026-01-31", "10:30:00"],
]


def mutated(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 3, 10])
        text = text[:start] + rng.choice([rng.choice(PIECES), "", text[start:end] * 2]) + text[end:]
    return text


def mutated_file(text, rng):
    """Mostly good TOML with wrong contents, which gets further than a syntax error does."""
    lines = text.split("\n")
    for _ in range(rng.randint(1, 2)):
        place, other = rng.randrange(len(lines)), rng.choice(lines)
        key, _, value = lines[place].partition(" = ")
        values = [mutated(value, rng), other.partition(" = ")[2], rng.choice(PIECES)]
        lines[place] = rng.choice(["", other, mutated(other, rng), *(f"{key} = {value}" for value in values)])
    return "\n".join(lines)


def survives_saving(game):
    standings = read_game(decode(game_text(game).encode()))
    assert standings.game._replace(id=game.id) == game
    assert list(pad_lines(standings))
    for number in range(1, len(standings.rows) + 1):
        assert list(deal_lines(standings, number))


def entered(**typed):
    survives_saving(deals.enter(FRESH, read_options(Typed(**typed), FRESH.table), Answers(), deals.CONTRACT))


def cards(text):
    assert parse_cards(spelled(hand := parse_cards(text))) == hand


def bid(text):
    answers = Answers()
    question = deals.current(FRESH).next_question()
    answers.given.append((question, question.read(text)))
    survives_saving(answers.run(deals.answer_next, FRESH).value)


def rule(text):
    sheet = SHEET.with_house_rules(read_house_rules([text]))
    assert list(rules_lines(sheet))
    survives_saving(Game(Table(("Us", "Them"), sheet), (0,)))


def game_file(text):
    survives_saving(read_game(decode(text.encode(errors="surrogateescape"))).game)


def sheet_file(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzzed.toml")
        path.write_bytes(text.encode(errors="surrogateescape"))
        assert list(rules_lines(load_sheet(path)))


def night_file(text):
    night = read_night(decode(text.encode(errors="surrogateescape")))
    assert read_night(night_text(night)) == night
    board = Board(night, {})
    assert list(night_lines(board))
    assert notice_as("md", night_notice(board))
    rounds.join(board, [("Newcomer",)]) if not night.fixed_pairs else rounds.end(board)


def night_survives_saving(night):
    check_night(night)
    assert read_night(decode(night_text(night).encode()))._replace(id=night.id) == night
    assert list(night_lines(Board(night, {})))


def roster(text):
    entrants = as_entrants(read_roster(decode(text.encode(errors="surrogateescape")), []))
    night_survives_saving(as_planned(with_entrants(DRAWN, entrants), Plan(seed="1"), TODAY))


def spreadsheet(text):
    for week in read_weeks(decode(text.encode(errors="surrogateescape")), TODAY, []).weeks:
        night_survives_saving(week.as_a_night(SHEET))


def slip_line(text):
    if not (readings := list(slips_in(text))):
        raise ScorepadError("that is no slip.")
    for slip in readings:
        night_survives_saving(slips.scored(Board(DRAWN, {}), slip).value)


def names(text):
    assert read_players(split_names(text), ()).names


def spoken(text):
    at = random.Random(ascii(text)).choice(speech.situations())  # so the line alone repeats a failure
    try:
        for game in speech.with_each_reading(text, at):
            survives_saving(game)
        speech.answer_and_decline(text, at)
    except Exception as failure:
        failure.add_note(f"at {at}")
        raise


def frozen(name):
    return (FROZEN / name).read_text(encoding="utf-8")


CONTRACT = {"bidder": "Ann", "bid": "250", "trump": "h"}
READERS = {
    "cards": (cards, ["AH 10H", "H:ATKQJ S:KQ", "a queen of spades and a jack of diamonds", "Q♠J♦"]),
    "meld": (
        lambda text: entered(**CONTRACT, meld=(text,)),
        ["a=ATKQJh / 40", "0=run+aces+20", "a+m=double dix", "a=100 aces and 2 marriages", "a=KQh plus rope"],
    ),
    "tricks": (
        lambda text: entered(**CONTRACT, tricks=(text,)),
        ["150+10", "007=5A 4T 3K last", "none", "4x10"],
    ),
    "auction": (lambda text: entered(auction=text), ["250 260 pass pass 300 pass", "p, p, p"]),
    "bid": (
        bid,
        ["a320h", "mary jo 250 in clubs", "007 250", "pass pass pass", "300 h Ann", "stuck h", "dealer m"],
    ),
    "speech": (spoken, speech.LINES),
    "rule": (rule, ["run=150,1500", "target=1,000", "save_meld=points", "dealer_stuck=no", "widow=4"]),
    "game file": (game_file, [frozen("game-1.toml"), frozen("three-handed-1.toml")]),
    "format 2 file": (game_file, [frozen(f"{name}-2.toml") for name in ("house", "two-hand", "five-hand")]),
    "night file": (night_file, [frozen("night-2.toml").replace("last_round = 3", "")]),
    "format 3 night file": (night_file, [frozen("night-3.toml")]),
    "night of totals file": (
        lambda text: night_survives_saving(read_night(decode(text.encode(errors="surrogateescape")))),
        [frozen("night-3-totals.toml")],
    ),
    "roster": (
        roster,
        [
            "Ann Lee\nMary Jo\n=Zoë\nRui D'Arcy\nOtto\n",
            'Our club;;\n\nFirst name;Surname;Phone\nAnn;Lee;1\nZoë;"Lund; Jr";\nRui;Sá;3\nOtto;Berg;4\n',
            "No,Name\n1,Ann+Cal\n2,Bob+Dee\nTotal,2\n",
        ],
    ),
    "spreadsheet": (
        spreadsheet,
        [
            'Name,2025-09-04,11 Sep 2025,Total\nAnn,"1,375",,1375\n\'=Zoë,-40,0,-40\nTotal,1335,0,\n',
            "Autumn\t\t\n\nFirst\tLast\tThu 25/09/2025\nAnn\tLee\t1.375\nRui\tSá\t980,00\n",
        ],
    ),
    "slip": (
        slip_line,
        [
            "1 640 -250",
            "table 2: 1,375 to 90",
            "mary jo 640 Hugh 90",
            "Pia=640, 007=90",
            "Rui+Edna 1 Ann Lee 2",
        ],
    ),
    "names": (names, ["Ann and Cal, Bob and Dee", "Us v Them", "A; B; C", "A+D B+E C+F"]),
    "date": (lambda text: read_date(text, TODAY), ["2026-12-25", "25 Dec 2026"]),
    "sheet file": (
        sheet_file,
        [frozen("sheet-1.toml"), frozen("sheet-2.toml"), 'extends = "pagat"\ndix = 20\nrun = [1, 2]\n'],
    ),
}


def an_input(reader, rng):
    sample = rng.choice(READERS[reader][1])
    if reader == "speech" and rng.random() < 0.6:
        return speech.jumble(sample, rng)
    return (mutated_file if "file" in reader else mutated)(sample, rng)


def fuzz(reader, inputs, seed=0):
    """How many inputs were accepted. Anything but ScorepadError escapes, with the input that caused it."""
    (read, _), rng, accepted = READERS[reader], random.Random(f"{reader} {seed}"), 0
    for _ in range(inputs):
        text = an_input(reader, rng)
        try:
            read(text)
            accepted += 1
        except ScorepadError as refusal:
            assert str(refusal).replace("\n", "").isprintable(), ascii(text)
        except Exception as crash:
            crash.add_note(f"{reader}: {text!a}")
            raise
    return accepted


def main(inputs=50_000, seed=0, *readers):
    inputs = int(inputs)
    for reader in readers or READERS:
        print(
            f"{reader}: {inputs:,} inputs, {fuzz(reader, inputs, seed):,} accepted, the rest refused cleanly"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
