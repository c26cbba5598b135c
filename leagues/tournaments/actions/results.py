"""Copies into a tournament what happened at its tables. It reads them, and locks none."""

from collections import defaultdict

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from games.tables.models import Roll, Seat, Status
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Score, Tournament


def collect_results(tournament: Tournament) -> None:
    """Score the games that have finished, and take off those that are void."""
    has_ended = Q(table__status=Status.FINISHED) | Q(table=None)
    is_news = Q(has_ended, state=ScoreState.IN_PLAY) | Q(table__status=Status.VOID)
    scores = Score.objects.filter(is_news, entry__tournament=tournament).order_by("pk")
    void: defaultdict[str, list[Score]] = defaultdict(list)
    for score in scores.select_related("table", "entry__player"):
        if score.table is None:
            # Its table was deleted, so it would be in play for ever.
            score.delete()
        elif score.table.status == Status.VOID:
            void[score.table.id].append(score)
        else:
            _record(score)
    if void:
        loaded = LoadedTournament(tournament)
        for at_table in void.values():
            _take_off(loaded, at_table)


def _record(score: Score) -> None:
    seats = Seat.objects.annotate(has_bowled=Exists(Roll.objects.filter(seat=OuterRef("pk"))))
    seat = seats.get(table=score.table_id, number=score.seat_number)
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


def _take_off(loaded: LoadedTournament, scores: list[Score]) -> None:
    """Take off the scores of one void table, and list them unless the tournament voided it by itself."""
    first = scores[0]
    if not (first.is_in_play and loaded.is_set_aside(first)):
        text = _("%(name)s: %(pins)d, taken off")
        changes = [text % {"name": score.entry.name, "pins": score.pins or 0} for score in scores]
        reason = _("An admin of the site declared the game void.")
        loaded.tournament.amendments.create(reason=reason, changes=changes)
    if first.match_id:
        # A roll-off goes with the tie that it settled. One that is running is ended by the sweep.
        later = Score.objects.filter(match=first.match_id, number__gt=first.number)
        later.exclude(state=ScoreState.IN_PLAY).delete()
    Score.objects.filter(pk__in=[score.pk for score in scores]).delete()
