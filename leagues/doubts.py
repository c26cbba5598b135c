"""Asks the organizer about the cells of a sheet that leave open what a game was, or whose."""

from dataclasses import replace

from django.utils.translation import gettext as _

from leagues.files.flags import Doubt
from leagues.files.reading import SheetGame
from leagues.marks import Mark
from leagues.matching import Questions

NO_GAME = "none"
NAMED_BOWLER = "named"


def settled(game: SheetGame, questions: Questions) -> SheetGame | None:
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


def _meaning_of(doubt: Doubt, game: SheetGame, questions: Questions) -> str:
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
