"""Asks the organizer about the cells of a sheet that leave open what a game was, or whose."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.importing.reader.errors import RowLocation
from leagues.importing.reader.flags import Doubt
from leagues.importing.reader.reading import ParsedGame
from leagues.scoring.marks import Mark

MAX_QUESTIONS = 300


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
    pass


class Questions:
    def __init__(self, answers: Mapping[str, object]) -> None:
        self.answers = answers
        self.asked: dict[str, Question] = {}

    def ask(self, row: RowLocation, text: str, choices: dict[str, str]) -> str:
        """The answer, if it is one of the choices. Rows that raise the same question share it."""
        key = f"answer-{sha256(text.encode()).hexdigest()[:12]}"
        if key not in self.asked and len(self.asked) == MAX_QUESTIONS:
            problem = _("Over %d things in this file need asking about. Add its teams and bowlers first.")
            raise Invalid("too_many_questions", problem % MAX_QUESTIONS)
        given = str(self.answers.get(key))
        question = self.asked.setdefault(
            key, Question(key, text, choices, given if given in choices else None)
        )
        question.rows.add(row)
        if question.answer is None:
            raise Unanswered
        return question.answer


NO_GAME = "none"
NAMED_BOWLER = "named"


def resolve_doubts(game: ParsedGame, questions: Questions) -> ParsedGame | None:
    """The game as the answers make it, or None if it is no game. Raises Unanswered until they are given."""
    for doubt in game.doubts:
        answer = _meaning_of(doubt, game, questions)
        if answer == NO_GAME:
            return None
        if answer == NAMED_BOWLER:
            game = replace(game, bowler=doubt.text, entry="", is_sub=True, sub_for=game.bowler)
        elif answer != "bowled":
            game = replace(game, mark=Mark(answer, game.mark.score))
    if not game.is_bare_zero or game.entry:
        return game
    choices = {NO_GAME: _("No game"), "absentee": _("Absent"), "bowled": _("A game of 0")}
    kind = questions.ask(game.row, _("What does a score of 0 mean in this sheet?"), choices)
    return None if kind == NO_GAME else replace(game, mark=Mark(kind, 0))


def _meaning_of(doubt: Doubt, game: ParsedGame, questions: Questions) -> str:
    choices = {
        "bowled": _("Nothing: they were bowled"),
        "absentee": _("The bowler was absent"),
        "vacancy": _("The place was vacant"),
        "unfinished": _("The games were not finished"),
        NO_GAME: _("These scores should be left out"),
    }
    if doubt.may_be_bowler:
        choices[NAMED_BOWLER] = _("%s bowled these games as a substitute") % doubt.text
    text = (
        _("What does “%(text)s” under “%(heading)s” mean?")
        if doubt.text
        else _("What does a blank under “%(heading)s” mean?")
    )
    return questions.ask(game.row, text % doubt._asdict(), choices)
