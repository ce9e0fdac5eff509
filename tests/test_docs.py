"""The README, the manual and the help say what the program does."""

import re
import shutil
import subprocess
import tomllib

import click
import pytest

from scorepad import __version__, load_sheet
from scorepad.cli.main import scorepad
from scorepad.play.prompt import PLAY_WORDS
from scorepad.rules.deal import Result
from scorepad.rules.endings import ENDINGS
from scorepad.rules.rule import written
from scorepad.rules.rulebook import RULES
from scorepad.terminal.prompt import WAYS_OUT
from tests.driving import ALL_SHEETS, ROOT, converse

README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = sorted((ROOT / "man").glob("*.[0-9]"))
COMMANDS = {name: scorepad.get_command(None, name) for name in scorepad.list_commands(None)}
CLUB = {f"club {name}": command for name, command in COMMANDS["club"].commands.items()}


def manual(page):
    name = "scorepad-club.1" if page == "club" else f"scorepad.{page}"
    return (ROOT / "man" / name).read_text(encoding="utf-8").replace("\\-", "-")


def mentions(text, word):
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", re.sub(r"\\f[BIR]", " ", text))


def test_the_readmes_examples_print_what_it_shows(pad):
    transcripts = "".join(re.findall(r"```console\n(.*?)```", README, re.DOTALL))
    examples = re.findall(r"^\$ scorepad (.*)\n((?:(?!\$ ).*\n)*)", transcripts, re.MULTILINE)
    assert len(examples) >= 4
    for command, shown in examples:
        turns = re.findall(r"^((?:Bid \(|Meld, |Trick points).*?: )(.*)", shown, re.MULTILINE)
        printed = converse(command, *turns) if turns else pad(command).stdout
        assert re.fullmatch(re.escape(shown).replace(re.escape("...\n"), r"(?:.*\n)*"), printed), printed


def test_the_readmes_first_command_counts_a_hand(pad):
    [command] = re.findall(r"\.venv/bin/scorepad (.*)", README)
    assert pad.json(command)["counts"][0]["total"] == 170


def test_the_manuals_examples_run(pad):
    block = re.search(r"\.SH EXAMPLES\n\.EX\n(.*?)\.EE", manual(1), re.DOTALL)[1]
    pad(*(line.removeprefix("scorepad ") for line in block.splitlines()))
    assert len(pad.json()["deals"]) == 3


def section(page, heading):
    return re.search(rf'^\.S[SH] "?{heading}\b(.*?)^\.S[SH]', manual(page), re.DOTALL | re.MULTILINE)[1]


def where_its_options_are(name):
    if name == "club":  # alone, it is `club standings`
        name = "club standings"
    if name == "club new":
        return section("club", name) + where_its_options_are("club edit")
    if name in CLUB:
        return section("club", name) + section("club", "DESCRIPTION")
    own = section(1, name) + section(1, "SHARED OPTIONS")
    if name in ("hand", "bid", "edit"):
        return own + section(1, "hand") + section(1, "MORE ABOUT A DEAL")
    return own


@pytest.mark.parametrize("name", [*COMMANDS, *CLUB])
def test_the_manual_has_every_command_with_its_options(name):
    options = [option for option in (COMMANDS | CLUB)[name].params if isinstance(option, click.Option)]
    flags = [flag for option in options for flag in option.opts + option.secondary_opts]
    assert [flag for flag in flags if not mentions(where_its_options_are(name), flag)] == []


@pytest.mark.skipif(not shutil.which("groff"), reason="needs groff")
def test_the_three_commands_and_what_to_type_are_in_the_first_200_lines():
    page = subprocess.check_output(
        ["groff", "-man", "-Tascii", "-P-cbou", ROOT / "man/scorepad.1"], text=True
    )
    assert "HOW A LINE IS READ" in page.splitlines()[:200]


def test_the_manual_has_every_rule_sheet_and_result():
    entries = " ".join(re.findall(r"^\.TP\n(.*)", manual(5), re.MULTILINE))
    assert [key for key in RULES if not mentions(entries, key)] == []
    assert [word for word in (*ALL_SHEETS, *Result, *ENDINGS) if not mentions(manual(7), word)] == []


@pytest.mark.parametrize("word", [*WAYS_OUT, *PLAY_WORDS], ids=lambda word: word.spellings[0])
def test_every_word_at_the_prompt_is_in_the_help_and_the_manual(game, word):
    spelling = word.spellings[0].removesuffix(" N")
    assert mentions(game("play", stdin="help\n").stdout, spelling)
    assert mentions(section(1, "play"), spelling)


def test_the_manual_has_every_json_key(game):
    def keys(value):
        if isinstance(value, dict):
            return set(value).union(*map(keys, value.values()))
        return set().union(*map(keys, value)) if isinstance(value, list) else set()

    game("hand a 250 150 0 100", "bid a 250 h")
    commands = [
        "meld KQh",
        "standings",
        "games",
        "rules",
        "sheets",
        "trick AS",
        "hint AATKQ9h AKQs Ad A9c",
        "stats",
        "club new A+B C+D",
        "club score A=1 C=2",
        "club season",
    ]
    described = section(5, "JSON")
    assert [
        key for key in keys(list(map(game.json, commands))) - set(RULES) if not mentions(described, key)
    ] == []


def test_the_manuals_tables_match_the_sheets():
    tables = re.findall(r"^key\t(.*?)\n_\n(.*?)\n\.TE", manual(7), re.DOTALL | re.MULTILINE)
    assert len(tables) == 2
    for names, rows in tables:
        for key, *cells in (row.split("\t") for row in rows.split("\n")):
            values = [written(getattr(load_sheet(name), key)) for name in names.split("\t")]
            assert [cell or cells[0] for cell in cells] == values, key


@pytest.mark.skipif(not shutil.which("groff"), reason="needs groff")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_renders_without_warnings(page):
    rendered = subprocess.run(["groff", "-t", "-man", "-ww", "-Tutf8", page], capture_output=True, check=True)
    assert rendered.stderr == b""
    assert f"scorepad {__version__}" in page.read_text(encoding="utf-8")


def test_every_page_is_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert project["tool"]["hatch"]["build"]["targets"]["wheel"]["shared-data"] == {
        f"man/{page.name}": f"share/man/man{page.suffix[1:]}/{page.name}" for page in PAGES
    }


@pytest.mark.parametrize("name", ["", *COMMANDS, *CLUB])
def test_every_help_is_ascii_and_has_an_example(pad, name):
    text = pad(f"{name} --help").stdout
    assert text.isascii()
    assert f"    scorepad {name}" in text.split("Examples:")[1]


def test_the_help_leads_with_the_main_commands(pad):
    listed = re.findall(r"^  (\w+)  +[A-Z]", pad("--help").stdout, re.MULTILINE)
    assert listed[:4] == ["play", "meld", "hand", "standings"]
    assert sorted(listed) == sorted(COMMANDS)
