from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "leagues.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        """Register the policy of a tournament's table. The import also connects its signal receivers."""
        from games.tables import sources
        from games.tables.models import Source
        from leagues.tournaments.source import TournamentPolicy

        sources.register(Source.TOURNAMENT, TournamentPolicy())
