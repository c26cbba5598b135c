"""Ends a tournament with no result."""

from django.utils.translation import gettext as _

from games.core.errors import Conflict
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Stage


def call_off(loaded: LoadedTournament) -> None:
    """Call off a locked tournament. Its scores are kept, and the sweep voids any game that is running."""
    if loaded.tournament.stage == Stage.FINISHED:
        raise Conflict("tournament_over", _("This tournament is over."))
    loaded.tournament.stage = Stage.CALLED_OFF
