"""Making a command's change to a game."""

from pathlib import Path

from scorepad.conversation.saving import next_question, save
from scorepad.conversation.sitting import Sitting
from scorepad.entry.questions import Answers, GameChange, Unanswered
from scorepad.storage.games import Change


class Recording:
    """Making one tries the change, so that a refusal comes before anything is asked or saved."""

    def __init__(self, sitting: Sitting, path: Path, change: GameChange):
        self.sitting = sitting
        self.path = path
        self.change = change
        self.answers = Answers(sitting.can_ask, sitting.one_by_one)
        self.question = next_question(path, change, self.answers)

    def finish(self) -> Change:
        """A terminal is asked for what the change lacks. Anywhere else that is refused."""
        if self.question is None:
            return save(self.path, self.change, self.answers)
        if not self.sitting.can_ask:
            raise Unanswered(self.question)
        from scorepad.conversation.dialogue import Dialogue  # a whole deal has no use for it

        return Dialogue(self.sitting, self.path, self.change).finish()


def record(sitting: Sitting, path: Path, change: GameChange) -> Change:
    return Recording(sitting, path, change).finish()
