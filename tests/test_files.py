"""Game files as editors save them, as people change them, and when they are damaged."""

import os
import tomllib

import pytest
import tomli_w

from scorepad.storage.game_format import FOOT


@pytest.fixture
def file(game):
    game("hand Ann 300 h 'ATKQJh / 40' 60 160", "hand Bob 400 -m Ann=20 --throw-in")
    return game.file


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(item) for item in value] if isinstance(value, list) else value


RESAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
}
REWORDED = {
    "comments": lambda text: text.replace("bid = 300", "bid = 300  # Ann was brave") + "# the end\n",
    "reordered": lambda text: tomli_w.dumps(backwards(tomllib.loads(text))),
    "case": lambda text: (
        text.replace('bidder = "Ann"', 'Bidder = "ANN"')
        .replace('"Bob & Dee"', '"bob & dee"')
        .replace('"hearts"', '"Hearts"')
        .replace('"thrown-in"', '"Thrown-In"')
        .replace('"trick"', '"TRICK"')
    ),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_file_is_the_same_game_with_the_same_history(game, file, how):
    before = game.json()
    file.write_bytes(RESAVED[how](file.read_text()))
    assert game.json() == before
    assert not game("undo", "adjust Ann=5").stderr


@pytest.mark.parametrize("how", REWORDED)
def test_a_persons_version_reads_the_same_and_is_kept(game, file, how):
    before, theirs = game.json(), REWORDED[how](file.read_text())
    file.write_text(theirs)
    assert game.json() == before
    game.refuses("undo", "edited")
    kept = file.with_name(file.name + ".kept-1")
    assert str(kept) in game("adjust Ann=5").stderr
    assert kept.read_text() == theirs
    game("undo")
    assert file.read_text() == theirs
    game.refuses("undo", "nothing to undo")


def test_a_corrected_value_needs_no_copy_and_redo_leaves_it_alone(game, file):
    game("undo")
    file.write_text(file.read_text().replace("bid = 300", "bid = 360"))
    game.refuses("redo", "edited")
    assert (game("adjust Bob=5").stderr, game.totals) == ("", [-360, 155])


def test_a_deal_deleted_in_an_editor_is_not_put_back(game, file):
    text = file.read_text()
    file.write_text(text[: text.rindex("[[deal]]")] + FOOT + "\n")
    game.refuses("redo", "edited")
    game.refuses("undo", "edited")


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
        ("format = 1", "", ["format"]),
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


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\x00", b"players = '\xe9'", None])
def test_restore_brings_back_the_last_good_version(game, file, damage):
    good = file.read_bytes()
    file.unlink()
    if damage is not None:
        file.write_bytes(damage)
    game.refuses("standings", "undo --restore")
    game("undo --restore")
    assert file.read_bytes() == good
    assert [kept.read_bytes() for kept in file.parent.glob("*.kept-*")] == [damage] * (damage is not None)


def test_a_later_format_asks_for_an_upgrade(game, file):
    file.write_text(file.read_text().replace("format = 1", "format = 99\nnovelty = true"))
    assert "--restore" not in game.refuses("adjust Ann=5", "Upgrade")


def test_the_limit_on_entries(game):
    file = game.file
    file.write_text(file.read_text() + "[[deal]]\nadjustment = {Ann = 0}\n" * 2000)
    game.refuses("adjust Ann=1", "2,000 entries")
    file.write_text(file.read_text() + "[[deal]]\n")
    game.refuses("standings", "2,000 entries")


def test_a_huge_file_is_refused_unread(game, file):
    os.truncate(file, 2**31)
    assert "2 MB" in game.attempt("standings").stderr
    file.unlink()


def test_a_game_is_not_saved_too_large_to_load(game):
    file, note = game.file, "é" * 2000
    entry = f'[[deal]]\nnote = "{note}"\nadjustment.Ann = 0\n'
    file.write_text(file.read_text() + entry * 494, encoding="utf-8")
    game.refuses(["adjust", "Ann=1", "--note", note], "too large to open again")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_ordinary_files_are_read(pad):
    os.mkfifo("pipe.toml")
    pad.refuses("standings --game pipe.toml", "not an ordinary file")
    pad.refuses("hand --game ./", "not an ordinary file")


def test_a_side_given_twice_is_refused(game):
    file = game("hand a 250 150 0 100") and game.file
    file.write_text(file.read_text().replace('"Ann & Cal" = 100', '"Ann & Cal" = 100\nCal = 90'))
    game.refuses("standings", "Ann & Cal twice")
