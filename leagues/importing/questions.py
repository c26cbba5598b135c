"""The questions that an import asks the organizer, such as what a doubtful cell means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.importing.reader.errors import RowLocation
from leagues.importing.reader.flags import Doubt
from leagues.importing.reader.reading import ParsedGame
from leagues.scoring.marks import ABSENTEE, BOWLED, UNFINISHED, VACANCY, Mark

MAX_QUESTIONS = 300
NO_GAME, NAMED_BOWLER = "none", "named"


@dataclass
class Question:
    key: str
    text: str
    choices: dict[str, str]
    answer: str | None
    rows: set[RowLocation] = field(default_factory=set)

    @property
    def where(self) -> str:
        return "; ".join(map(str, sorted(self.rows)))


class Unanswered(Exception):
    """A row cannot be imported until the organizer answers a question about it."""


class Questions:
    """The questions asked so far. `answers` is the posted form, whose fields are named by their keys."""

    def __init__(self, answers: Mapping[str, object]) -> None:
        self.answers = answers
        self.asked: dict[str, Question] = {}

    def __iter__(self) -> Iterator[Question]:
        return iter(self.asked.values())

    def ask(self, row: RowLocation, text: str, choices: dict[str, str]) -> str:
        """Return the organizer's answer, or raise Unanswered. Rows with the same question share an answer."""
        key = f"answer-{sha256(text.encode()).hexdigest()[:12]}"
        if key not in self.asked and len(self.asked) == MAX_QUESTIONS:
            problem = _("This file raises over %d questions. Add its teams and bowlers to the league first.")
            raise Invalid("too_many_questions", problem % MAX_QUESTIONS)
        answer = given if (given := str(self.answers.get(key))) in choices else None
        question = self.asked.setdefault(key, Question(key, text, choices, answer))
        question.rows.add(row)
        if question.answer is None:
            raise Unanswered
        return question.answer


def resolve_doubts(game: ParsedGame, questions: Questions) -> ParsedGame | None:
    """Change a game as the organizer's answers say. It is None if they say that it was no game."""
    for doubt in game.doubts:
        answer = _meaning_of(doubt, game, questions)
        if answer == NO_GAME:
            return None
        if answer == NAMED_BOWLER:
            game = replace(game, bowler=doubt.text, entry="", is_sub=True, sub_for=game.bowler)
        elif answer != BOWLED:
            game = replace(game, mark=Mark(answer, game.mark.score))
    if game.mark != Mark(BOWLED, 0) or game.entry:
        return game
    choices = {NO_GAME: _("No game"), ABSENTEE: _("Absent"), BOWLED: _("A game of 0")}
    kind = questions.ask(game.row, _("What does a score of 0 mean in this spreadsheet?"), choices)
    return None if kind == NO_GAME else replace(game, mark=Mark(kind, 0))


def _meaning_of(doubt: Doubt, game: ParsedGame, questions: Questions) -> str:
    choices = {
        BOWLED: _("Nothing: they were bowled"),
        ABSENTEE: _("The bowler was absent"),
        VACANCY: _("The place was vacant"),
        UNFINISHED: _("The games were not finished"),
        NO_GAME: _("These scores should be left out"),
    }
    if doubt.may_be_bowler:
        choices[NAMED_BOWLER] = _("%s bowled these games as a substitute") % doubt.text
    text = _("What does “%(text)s” under “%(heading)s” mean?")
    if not doubt.text:
        text = _("What does a blank under “%(heading)s” mean?")
    return questions.ask(game.row, text % doubt._asdict(), choices)
