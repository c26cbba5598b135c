"""Copies into a tournament what happened at its tables. It reads them, and locks none."""

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from games.tables.models import Roll, Seat, Status
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Score, Tournament


def collect_results(tournament: Tournament) -> None:
    """Score the games that have finished, and take off those that are void."""
    has_finished = Q(state=ScoreState.IN_PLAY, table__status=Status.FINISHED)
    scores = Score.objects.filter(has_finished | Q(table__status=Status.VOID), entry__tournament=tournament)
    for score in scores.select_related("table", "entry__player"):
        if score.table and score.table.status == Status.VOID:
            _take_off(tournament, score)
        else:
            _record(score)


def is_seat_of(score: Score, seat: Seat) -> bool:
    return seat.player_id == score.entry.player_id and seat.bot_name in ("", score.entry.given_name)


def _record(score: Score) -> None:
    bowled = Exists(Roll.objects.filter(seat=OuterRef("pk")))
    seats = Seat.objects.filter(table=score.table_id).annotate(has_bowled=bowled)
    seat = next(seat for seat in seats if is_seat_of(score, seat))
    if not (seat.has_bowled or score.match_id):
        # A qualifying game counts from its first ball, so this one can be started again.
        score.delete()
        return
    score.pins, score.frame = seat.total if seat.has_bowled else None, None
    if seat.departure:
        score.state = ScoreState.ABANDONED if seat.has_bowled else ScoreState.ABSENT
    else:
        score.state = ScoreState.BOWLED
    score.save(update_fields=["pins", "frame", "state"])


def _take_off(tournament: Tournament, score: Score) -> None:
    if not score.is_in_play:
        change = _("%(name)s: %(pins)d, taken off") % {"name": score.entry.name, "pins": score.pins or 0}
        reason = _("An admin of the site declared the game void.")
        tournament.amendments.create(reason=reason, changes=[change])
    score.delete()
