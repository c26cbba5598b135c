from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "leagues"
    verbose_name = _("Leagues")

    def ready(self) -> None:
        """Register the policy of a league's table. Importing it also connects the app's signal receivers."""
        from games.tables import sources
        from games.tables.models import Source
        from leagues.online.source import LeaguePolicy

        sources.register(Source.LEAGUE, LeaguePolicy())
