from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.players.signals import player_suspended
        from games.tables.actions.leaving import leave_waiting_tables

        player_suspended.connect(leave_waiting_tables)
