from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from games.tables import sources
        from games.tables.models import Source
        from leagues.online.source import LeaguePolicy

        sources.register(Source.LEAGUE, LeaguePolicy())
