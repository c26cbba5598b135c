from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    # Stored tables, permissions and admin history know the app by this label.
    label = "company"
    verbose_name = _("Matchmaking")

    def ready(self) -> None:
        from games.matchmaking.actions.blocks import withdraw_offers
        from games.matchmaking.actions.marks import update_waiting_tables
        from games.players.signals import player_blocked, player_mark_changed

        player_blocked.connect(withdraw_offers)
        player_mark_changed.connect(update_waiting_tables)
