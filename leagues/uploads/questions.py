from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.core.spreadsheets.questions import Question, Questions

MAX_QUESTIONS = 300
# The answer that adds a bowler or a team.
NEW = "new"


class LeagueQuestions(Questions):
    """The questions that an import asks an organizer. Any name can raise one, so they have a limit."""

    def add(self, question: Question) -> None:
        if len(self.asked) == MAX_QUESTIONS:
            problem = _("This file raises over %d questions. Add its teams and bowlers to the league first.")
            raise Invalid("too_many_questions", problem % MAX_QUESTIONS)
        super().add(question)


def bowler_choice(name: str, team: str | None, entry: int) -> str:
    """Word a bowler as one of a question's answers, so that namesakes can be told apart."""
    facts = {"name": name, "team": team or _("substitute"), "entry": entry}
    return _("%(name)s (%(team)s, entry %(entry)d)") % facts
