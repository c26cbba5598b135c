from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from games.players.signals import player_suspended
        from games.realtime.downtime import clock_put_back
        from games.tables.actions.deadlines import move_deadlines_back
        from games.tables.actions.leaving import leave_waiting_tables

        player_suspended.connect(leave_waiting_tables)
        clock_put_back.connect(move_deadlines_back)
