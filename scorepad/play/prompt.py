"""The questions of `play`, where a word or a command may be typed in place of an answer."""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from scorepad.doubts import Reading, Readings
from scorepad.entry import deals
from scorepad.entry.questions import GameChange, Overtaken
from scorepad.messages import Declined, Doubtful, NoGuess, Remark, ScorepadError, listed, nearest, quoted
from scorepad.notation.answers import NothingIsAsked
from scorepad.notation.meld import plain_words
from scorepad.notation.text import tidy
from scorepad.play import new_game
from scorepad.play.answers import Answer
from scorepad.play.dialogue import Dialogue, change_game, report
from scorepad.report.changes import edited_lines, stepped_lines
from scorepad.report.pad import big_totals, progress_lines
from scorepad.report.words import does
from scorepad.rules.game import Game, Standings
from scorepad.rules.table import Table, Who, folded
from scorepad.sitting import Sitting
from scorepad.storage.games import Change, games
from scorepad.terminal import console
from scorepad.terminal.prompt import WAYS_OUT, Word, plain_words_of, split_command, word_in

_COMMANDS_HELP = """\
edit    redo this deal; or edit 2
seat    a substitute: seat Old=New
rules   look one up: rules dix
start over, or any other command,
such as adjust, works too.
`help adjust` explains one."""
# These commands can also be answers (a suit, or the start of a name), and then the answer wins.
_YIELDING_COMMANDS = ("club", "seat")
_SEATING_WORDS = ("and", "vs", "versus", "against", "us", "them", "we", "they")


def _standings(prompt: "PlayDialogue", line: str) -> None:
    prompt.sitting.run("standings", arguments_in(line))


def _big(prompt: "PlayDialogue", _line: str) -> None:
    prompt.sitting.big = not prompt.sitting.big
    console.say(totals_lines(prompt.sitting, prompt.seen))


def _each(prompt: "PlayDialogue", _line: str) -> None:
    if not prompt.seen.table.sheet.has_partners:
        raise Remark("At this table everyone's meld is their own already.")
    prompt.sitting.one_by_one = not prompt.sitting.one_by_one
    how = "player by player" if prompt.sitting.one_by_one else "for both partners together"
    console.say([f"Meld is now asked {how}, until you type each again."])


def _misdeal(prompt: "PlayDialogue", _line: str) -> None:
    change = _change(prompt, deals.misdeal)
    done = "`back` restores the deal."
    if change.after is change.before:
        done = "Nothing was entered, so nothing changed."
    report(prompt.sitting, change, [f"{does(change.after.dealer, change.after.table, 'deal')} again. {done}"])


def _swap(prompt: "PlayDialogue", _line: str) -> None:
    number = deals.deal_to_swap(prompt.seen)
    change = _change(prompt, lambda now: deals.swap_meld(now, number))
    report(prompt.sitting, change, edited_lines(change.before, change.after, number))


def _start_over(prompt: "PlayDialogue", _line: str) -> None:
    players = listed(prompt.seen.table.players, "and")
    if not prompt.sitting.asker.agrees(f"Start a fresh game with {players}? This one stays saved."):
        raise Remark("For another game, type new, or new --rematch.")
    new_game.play_again(prompt.sitting, prompt.seen)


def _change(prompt: "PlayDialogue", changed: Callable[[Standings], Game]) -> Change:
    """Change the game, provided that it is still as it was when the question was asked."""

    def if_unchanged(now: Standings) -> Game:
        if now.game != prompt.seen.game:
            raise Overtaken
        return changed(now)

    return change_game(prompt.sitting, prompt.path, if_unchanged)


PLAY_WORDS = (
    Word(("why N",), "why 2   show its arithmetic", _standings),
    Word(("score N",), "score   show the pad", _standings),
    Word(("each",), "each    meld player by player, or not", _each),
    Word(("big",), "big     large totals, on or off", _big),
    Word(("misdeal", "redeal"), "", _misdeal),
    Word(("swap", "swap meld", "swap melds"), "swap    exchange the two sides' meld", _swap),
    Word(("start over", "new game"), "", _start_over),
)


def help_lines(table: Table) -> list[str]:
    applies: dict[object, bool] = {_each: table.sheet.has_partners, _swap: len(table.sides) == 2}
    return [word.help for word in PLAY_WORDS if word.help and applies.get(word.does, True)]


def arguments_in(line: str) -> list[str]:
    """What follows the command's name."""
    words = split_command(line)
    if words[0].lower() == "scorepad":
        return words[2:]
    return words[1:]


def totals_lines(sitting: Sitting, now: Standings) -> Iterable[str]:
    """The totals as `play` shows them after each deal."""
    if sitting.big:
        return big_totals(now)
    return progress_lines(now)


class Obeyed(Exception):
    """A word or a command was typed in place of an answer, so the game must be read again."""


class PlayDialogue(Dialogue):
    """One answer in `play`, with any questions that follow from it."""

    words = PLAY_WORDS

    def __init__(self, sitting: Sitting, path: Path, seen: Standings, change: GameChange = deals.answer_next):
        super().__init__(sitting, path, change)
        self.seen = seen

    def is_plainly_an_answer(self, line: str) -> bool:
        words = folded(tidy(line)).split()
        if not words:
            return False
        table = self.seen.table
        for name in (folded(player).split() for player in table.players):
            if words[: len(name)] == name and len(words) > 1:
                # A line that no command could be is an answer, even if mistyped: "New York 32o", "Hand 9o".
                is_no_command = len(name) > 1 or (len(words) == 2 and words[1][0].isdigit())
                return is_no_command or self._makes_sense(line)
        house_melds = [plain_words(meld.name).split()[0] for meld in table.sheet.house_melds]
        yields = word_in(line, PLAY_WORDS) or words[0] in (*_YIELDING_COMMANDS, *house_melds)
        return bool(yields) and self.asked.is_answered_by(line)

    def obey(self, word: Word, line: str) -> None:
        is_mid_answer = bool(self.answers.given)
        try:
            super().obey(word, line)
        except ScorepadError as refusal:
            self._as_speech_instead(line, refusal)
            return
        if not (is_mid_answer and word in WAYS_OUT):
            raise Obeyed

    def help(self) -> Iterable[str]:
        if self.answers.given:
            return super().help()
        return [*super().help(), *help_lines(self.seen.table), _COMMANDS_HELP]

    def take_back(self) -> None:
        if self.answers.given:
            super().take_back()
            return
        change = games.undo(self.path, as_seen=self.seen.game)
        report(self.sitting, change, stepped_lines("Undone", change.after, change.before, change.after))

    def is_a_command(self, line: str) -> bool:
        match plain_words_of(line):
            case ["help", name] | [name, *_]:
                return name in self._commands
        return False

    def run_command(self, line: str) -> None:
        name, *words = plain_words_of(line)
        try:
            if name == "new" and self._may_be_speech(line):
                doubt = f"{quoted(line)} starts a game, with the words after `new` as the players' names."
                self.asker.settle([doubt] if len(words) > 1 else [])
            if name == "help":
                self.sitting.run(words[0], ["--help"])
            else:
                self.sitting.run(name, arguments_in(line))
        except ScorepadError as refusal:
            self._as_speech_instead(line, refusal)
            return
        raise Obeyed

    def refuse(self, reason: ScorepadError | Remark, line: str) -> None:
        """One word that is nearly a command gets a better refusal."""
        if isinstance(reason, ScorepadError) and not isinstance(reason, Doubtful) and line.isalpha():
            words = [word.spellings[0].split()[0] for word in (*WAYS_OUT, *PLAY_WORDS)]
            if guess := nearest(line, [*words, *self._commands], cutoff=0.74):
                reason = ScorepadError(f"{quoted(line)} is neither an answer nor a command.{guess}")
        super().refuse(reason, line)

    @property
    def _commands(self) -> Collection[str]:
        return self.sitting.commands.names if self.sitting.commands else ()

    def _as_speech_instead(self, line: str, refusal: ScorepadError) -> None:
        """A word or a command that is refused may be just the start of a sentence, as in "undo that"."""
        if isinstance(refusal, Doubtful) or not (self._may_be_speech(line) and self._makes_sense(line)):
            raise refusal
        self.answer(line)

    def _makes_sense(self, line: str) -> bool:
        as_typed, guesses = self.read(line)
        return bool(guesses) or isinstance(as_typed, Reading | Remark | NoGuess)

    def _may_be_speech(self, line: str) -> bool:
        """Whether a line that starts as a command does may be something said: "meld is 200"."""
        first, *rest = line.split()
        if not rest or first.lower() == "scorepad" or re.search(r'(^|\s)-\w|--|[="]', line):
            return False
        from scorepad.speech.lexicon import is_everyday

        if first.lower() == "new":  # its words are names, which are seldom everyday words in small letters
            return any(len(word) > 1 and word not in _SEATING_WORDS and is_everyday(word) for word in rest)
        return first.lower() in ("bid", "meld", "trick") or is_everyday(rest[0].lower().strip(",.?!"))


class Afterword(PlayDialogue):
    """A line typed once the last deal is scored. It can be only a command, a question or a correction."""

    def __init__(self, sitting: Sitting, path: Path, seen: Standings, refusal: str):
        super().__init__(sitting, path, seen, deals.correct_the_last)
        self.refusal = refusal

    def read(self, line: str, we: Who = ()) -> Readings[Answer]:
        readings = super().read(line, we)
        if isinstance(readings.as_typed, NothingIsAsked):
            return readings._replace(as_typed=ScorepadError(self.refusal))
        return readings

    def finish_from(self, line: str) -> Change:
        self.take(line)
        if not self.answers.given:
            raise Declined
        return self.finish()

    def refuse(self, reason: ScorepadError | Remark, line: str) -> None:
        """The line answered another question, so that one is asked again."""
        if not self.answers.given:
            raise reason
        super().refuse(reason, line)
