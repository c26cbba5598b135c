from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.players.signals import player_mark_changed
        from games.ratings import actions
        from games.ratings.fair_play.actions import close_reports_if_marked
        from games.tables import signals

        signals.table_finished.connect(actions.queue_game)
        signals.table_voided.connect(actions.remove_void_game)
        player_mark_changed.connect(close_reports_if_marked)
