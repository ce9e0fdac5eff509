"""A member is found by what they are called, and is one person however it is spelt."""

import pytest

from tests.club.nights import MEMBERS, night, points, season, seats, tables
from tests.driving import says_yes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ot", "Otto Berg"),
        ("berg", "Otto Berg"),
        ("Zoe", "Zoë Lund"),
        ("nunez", "Pia Núñez"),
        ("Núñez", "Pia Núñez"),
        ("Jo", "Mary Jo Voss"),
        ("jo voss", "Mary Jo Voss"),
        ("D’Arcy", "Rui D'Arcy"),
        ("Finn", "Hugh Oake-Finn"),
        ("Wil", "Wilson Tate"),
    ],
)
def test_a_member_is_found_by_the_start_of_their_name_or_any_whole_word(members, typed, meant):
    assert members(["club", "leave", typed, "--next-round"]).stderr == ""
    assert night(members)["left"] == [meant]


def test_part_of_a_later_word_finds_nobody(members):
    members.refuses("club leave Ber")


def test_a_start_that_is_another_members_whole_word_is_a_doubt(members):
    members("club join 'Ike Wilson' --yes")
    members.doubts("club leave Wilson", "not as Ike Wilson")
    assert night(members)["left"] == ["Wilson Tate"]


def test_a_word_that_fits_only_two_partners_names_their_pair(members):
    members("club rename 'Zoë=Zoë Berg'", "club score Berg=640 Pia=90")
    assert tables(members)[0]["scores"] == [90, 640]


def test_a_word_that_fits_two_who_are_not_partners_is_refused(members):
    members("club rename 'Edna=Edna Berg'")
    members.refuses("club score Berg=640 Pia=90", "Otto Berg", "Edna Berg")


@says_yes
def test_a_fixed_pair_leaves_and_comes_back_by_their_shared_surname(pad):
    pad("club new 'Otto Berg+Ute Berg' Ann+Cal Bob+Dee", "club leave Berg")
    assert night(pad)["left"] == ["Otto Berg", "Ute Berg"]
    assert pad.json("club join Berg")["left"] == []


@pytest.mark.parametrize(
    ("leaver", "typed"),
    [
        ("Otto", "Otto"),
        ("Otto", "OTTO"),
        ("Otto", "Berg"),
        ("Otto", "Otto Berg"),
        ("Zoë", "Zoe"),
        ("Pia", "'pia nunez'"),
        ("Mary", "'Mary Jo'"),
        ("Rui", "D’Arcy"),
        ("Otto Zoë", "Otto Zoë"),
    ],
)
@says_yes
def test_a_name_that_finds_one_who_left_brings_them_back(members, leaver, typed):
    members(f"club leave {leaver}", f"club join {typed}")
    assert sorted(points(members)) == sorted(MEMBERS)
    assert night(members)["left"] == []


@says_yes
def test_two_words_of_the_name_of_one_who_left_bring_back_just_them(members):
    members("club leave Mary", "club join Mary Jo")
    assert list(points(members)) == MEMBERS
    assert night(members)["left"] == []


def test_the_start_of_a_word_is_a_newcomer_though_a_doubtful_one(members):
    members("club leave Edna --yes")
    members.doubts("club join Ed", "beside Edna Wills")
    assert "Ed" in points(members)
    assert night(members)["left"] == ["Edna Wills"]


def test_a_name_that_fits_two_who_left_brings_neither_back(members):
    members("club join 'Otto Kay' --yes", "club leave 'Otto B' 'Otto K' --yes")
    members.doubts("club join Otto", "beside Otto Berg and Otto Kay")
    assert night(members)["left"] == ["Otto Berg", "Otto Kay"]


@pytest.mark.parametrize("command", ["club join", "club new --rematch --with"])
@pytest.mark.parametrize("name", ["Otto", "Ott", "Berg", "Zoe"])
def test_a_newcomer_whose_name_finds_one_of_tonights_players_is_a_doubt(members, command, name):
    members.doubts(f"{command} {name}", "new player")
    assert name in points(members)


def test_a_newcomer_like_nobody_else_is_no_doubt(members):
    assert members("club join Ike --next-round").stderr == ""


def test_several_single_words_are_a_doubt_among_whole_names(members):
    members.doubts("club join Lars Ole Dahl", "3 players")
    assert len(points(members)) == 11


def test_several_single_words_are_no_doubt_among_single_words(nine):
    assert nine("club join Lars Ole --next-round").stderr == ""


def test_whole_names_need_no_quotes(members):
    members("club swap Otto Berg Mary Jo Voss")
    assert seats(members)[0][1] == ["Mary Jo Voss", "Zoë Lund"]


def a_night_with(pad, one, other="Cal"):
    pad(["club", "new", f"{one}+Ann", f"{other}+Bob"], "club score Ann=300 Bob=200")


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Zoë", "Zoe"),
        ("Nunez", "NÚÑEZ"),
        ("Rene\u0301e", "Renee"),
        ("Søren", "Soren"),
        ("D'Arcy", "D’Arcy"),
        ("D‘Arcy", "D`Arcy"),
        ("Dʼé", "D´e"),
    ],
)
def test_a_season_minds_neither_accents_nor_the_kind_of_apostrophe(pad, first, later):
    a_night_with(pad, first)
    a_night_with(pad, later)
    assert sorted(season(pad).values()) == [400, 400, 600, 600]


def test_two_spellings_that_played_on_one_night_are_two_people(pad):
    a_night_with(pad, "Zoë", "Zoe")
    a_night_with(pad, "Zoe")
    assert season(pad) == {"Ann": 600, "Zoe": 500, "Bob": 400, "Zoë": 300, "Cal": 200}
