from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    # Stored tables, permissions and admin history know the app by this label.
    label = "company"
    verbose_name = _("Matchmaking")

    def ready(self) -> None:
        from games.matchmaking.actions.blocking import is_unwelcome, withdraw_offers
        from games.players.signals import player_blocked
        from games.tables.signals import seat_asked

        seat_asked.connect(is_unwelcome)
        player_blocked.connect(withdraw_offers)
