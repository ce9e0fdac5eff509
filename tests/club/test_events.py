"""An event stands alone: it gives nothing to the season, to an import or to the next night."""

import pytest

from tests.club.nights import flat, night, points, season, write

SLIP = "club score --table 1 600 400"


@pytest.fixture
def cup(pad):
    pad("club new Ann Bob Cal Dee --title Thursdays --date 2025-09-04", SLIP)
    options = "--event --title Cup --rank wins --sheet pagat --date 2025-09-06"
    pad(f"club new Eve+Fay Gus+Hal {options}", SLIP, "club end")
    return pad


def test_the_season_leaves_it_out_and_says_so(cup):
    said = flat(cup("club season").stdout)
    assert said.startswith("Thursdays, the season: 1 night")
    assert "Left out, as an event: Cup (2025-09-06)." in said
    assert set(season(cup)) == {"Ann", "Bob", "Cal", "Dee"}


@pytest.mark.parametrize(("command", "stdin"), [("club new --rematch", None), ("club desk", "\n\n")])
def test_the_next_night_follows_the_last_ordinary_one(cup, command, stdin):
    cup(command, stdin=stdin)
    assert [night(cup)[key] for key in ("title", "rank", "event")] == ["Thursdays", "points", False]
    assert list(points(cup)) == ["Ann", "Bob", "Cal", "Dee"]


def test_that_is_the_latest_played_and_not_the_latest_mended(cup):
    cup(
        "club new Ida Joe Kim Lou --date 2025-08-28", "club new Eve+Fay Gus+Hal --event", "club new --rematch"
    )
    assert "Ann" in points(cup)


def test_another_event_may_follow_it(cup):
    cup("club new --rematch --event")
    assert (night(cup)["title"], night(cup)["event"]) == ("Cup", True)


def test_with_only_events_there_is_no_night_to_follow(pad):
    pad("club new Ann Bob Cal Dee --event")
    pad.refuses("club new --rematch", "--event")


def test_an_import_takes_neither_its_date_nor_its_sheet(cup):
    write("weeks.csv", "Name,2025-09-06\nAnn,5\n")
    assert [made["sheet"] for made in cup.json("club import weeks.csv")["nights"]] == ["standard"]
