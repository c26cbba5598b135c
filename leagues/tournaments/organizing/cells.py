"""The cells in which an alley's scores are typed, and what each may hold."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from games.rules import RULESETS, Ruleset
from leagues.scores.checks import check_score
from leagues.scoring.marks import ABSENTEE, BOWLED, Mark
from leagues.tournaments.draws.matches import THE_GAME, ScoreState
from leagues.tournaments.models import Score, Tournament


class Cell(NamedTuple):
    """Where one score goes: an entry's qualifying game, or its game or roll-off in a match."""

    entry_id: int
    number: int
    match_id: int | None = None

    @classmethod
    def of(cls, score: Score) -> "Cell":
        return cls(score.entry_id, score.number, score.match_id)

    @property
    def field(self) -> str:
        return f"score-{self.match_id or 0}-{self.entry_id}-{self.number}"

    @property
    def is_roll_off(self) -> bool:
        return self.match_id is not None and self.number != THE_GAME

    @property
    def title(self) -> str:
        if self.match_id is None:
            return _("game %d") % self.number
        return _("roll-off %d") % (self.number - THE_GAME) if self.is_roll_off else _("game")

    def ruleset_in(self, tournament: Tournament) -> Ruleset:
        ruleset = RULESETS[tournament.ruleset]
        return ruleset.as_roll_off() if self.is_roll_off else ruleset


def mark_of(score: Score | None) -> Mark | None:
    if score is None:
        return None
    return Mark(ABSENTEE) if score.state == ScoreState.ABSENT else Mark(BOWLED, score.pins)


def checked_mark(tournament: Tournament, name: str, cell: Cell, mark: Mark | None) -> Mark | None:
    """Give what to store. An absence loses a match, and in qualifying it is just a game not bowled."""
    if mark is None:
        return None
    if mark.kind == ABSENTEE:
        return mark.as_stored() if cell.match_id else None
    if mark.kind != BOWLED:
        raise Invalid(
            "no_such_score", _("“%s” is not a score in a tournament. Type just the pins.") % str(mark)
        )
    check_score(name, mark, cell.ruleset_in(tournament))
    return mark


def describe(mark: Mark | None) -> str:
    if mark is None:
        return _("no score")
    return _("no-show") if mark.kind == ABSENTEE else str(mark)
