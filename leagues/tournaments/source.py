"""How tournaments plug into tables: the policy of a tournament's table, and what follows when it ends."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.tables import signals
from games.tables.loading import LoadedTable
from games.tables.models import Roll, Seat, Source, Table
from games.tables.sources import Pace, SourceDetails, SourcePolicy
from leagues.tournaments.actions.sweeping import bring_up_to_date
from leagues.tournaments.at_table.details import caption_of, details_of
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.models import Entry, Score, Tournament
from leagues.tournaments.organizing.actions.voiding import effects_of_voiding
from leagues.tournaments.pacing import pace_bots
from leagues.tournaments.pushes import push_tournament

# Advancing reads the whole field. So a larger one is left to the sweep, and a game's last ball does not wait.
MAX_ENTRIES_TO_ADVANCE_AT_ONCE = 32


class TournamentPolicy(SourcePolicy):
    """The policy of a tournament's table, whose seats the draw has filled."""

    def may_sit(self, loaded: LoadedTable, player: Player) -> bool:
        return False

    def check_rematch(self, loaded: LoadedTable) -> None:
        raise Conflict("tournament_game", _("A tournament game has no rematch."))

    def details(self, loaded: LoadedTable, seat: Seat) -> SourceDetails:
        return details_of(loaded, seat)

    def caption(self, table: Table) -> str:
        return caption_of(table)

    def follow_ball(self, loaded: LoadedTable, roll: Roll) -> None:
        """Put the pins so far on the board. This takes no lock on the tournament, so a ball never waits."""
        seat, frame = roll.seat.number, loaded.states[-2].in_play.turn.frame
        score = Score.objects.filter(table=loaded.table, seat_number=seat, state=ScoreState.IN_PLAY)
        score.update(pins=loaded.state.game.cards[seat].total, frame=frame)
        # A bot bowls its frame in one go, so the boards hear of it once.
        if loaded.is_between_frames or not loaded.table.is_bots_only:
            push_tournament(loaded.table.source_key)

    def effects_of_void(self, table: Table) -> list[str]:
        return effects_of_voiding(table.id)

    def pace_bots(self, tables: QuerySet[Table]) -> dict[str, Pace]:
        return pace_bots(tables)


@receiver([signals.table_finished, signals.table_voided])
def table_ended(loaded: LoadedTable, **_others: Any) -> None:
    """Only make the tournament due, so that no error in it can undo a ball. It advances after the commit."""
    if loaded.table.source != Source.TOURNAMENT:
        return
    tournament_id = loaded.table.source_key
    exists = Tournament.objects.filter(id=tournament_id).update(due_at=timezone.now())
    if exists and Entry.objects.filter(tournament=tournament_id).count() <= MAX_ENTRIES_TO_ADVANCE_AT_ONCE:
        transaction.on_commit(lambda: bring_up_to_date(tournament_id), robust=True)
