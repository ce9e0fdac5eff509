"""The questions that the speech tests answer: how the table is seated, and the notation that leads there."""

from scorepad.entry import deals
from scorepad.messages import Remark, ScorepadError
from scorepad.speech.readings import hear
from scorepad.storage.games import games
from tests.driving import play

FOUR = "Ann Bob Cal Dee"
BID = (FOUR,)
MELD = (*BID, "a300h")
DEFENDERS = (*MELD, "200")
TRICKS = (*DEFENDERS, "60")
SCORED = (*TRICKS, "150")
WON = (f"{FOUR} --target 300", *SCORED[1:])
US, THEM = ("Us Them", "us 300 h"), ("Us Them", "them 300 h")
THREE = ("Ann Bob Cal", "a300h")
FIVE = ("Ann Bob Cal Dee Eve",)
TWO = ("Ann Bob --sheet two-hand",)
DOUBLE = (f"{FOUR} --sheet double-deck",)


def sit(pad, at):
    """Bring a new game to this question, and give a way to read its deals."""
    seating, *answers = at
    path = pad.json(f"new {seating}")["file"]
    if answers:
        play(pad, *answers)
    return lambda: games.load(pad.folder / path).game.entries


def refusal(pad, at, line):
    """What a pipe is told, having checked that the line saved nothing."""
    sit(pad, at)
    return pad.refuses("play", stdin=line + "\n")


def heard(pad, at, line, we=()):
    """The grade of a line at this question, and each reading as it would be offered."""
    sit(pad, at)
    standings = games.load(pad.file)
    question = deals.current(standings)._replace(last=deals.just_scored(standings)).next_question()
    try:
        result = hear(line, question._replace(we=we), standings)
    except (Remark, ScorepadError) as reply:
        return ["reply", str(reply)]
    return [result.grade.name.lower(), *(reading.words for reading in result.readings)]
