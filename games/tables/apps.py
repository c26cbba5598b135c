from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TablesConfig(AppConfig):
    name = "games.tables"
    verbose_name = _("Tables")

    def ready(self) -> None:
        from games.players.signals import player_suspended
        from games.realtime.downtime import clock_put_back
        from games.tables.actions.deadlines import move_deadlines_back
        from games.tables.actions.leaving import on_player_suspended

        player_suspended.connect(on_player_suspended)
        clock_put_back.connect(move_deadlines_back)
