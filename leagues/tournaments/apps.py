from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "leagues.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        """Register the policy of a tournament's table, and connect the signal receivers."""
        from games.players.signals import player_mark_changed, player_reinstated, player_suspended
        from games.realtime.downtime import clock_put_back
        from games.tables import sources
        from games.tables.models import Source
        from leagues.tournaments.actions.clock import on_clock_put_back
        from leagues.tournaments.actions.leaving import on_suspension_changed, review_entries
        from leagues.tournaments.source import TournamentPolicy

        sources.register(Source.TOURNAMENT, TournamentPolicy())
        player_mark_changed.connect(review_entries)
        player_suspended.connect(on_suspension_changed)
        player_reinstated.connect(on_suspension_changed)
        clock_put_back.connect(on_clock_put_back)
