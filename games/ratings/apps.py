from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.ratings import actions
        from games.tables import signals

        signals.table_finished.connect(actions.queue_game)
        signals.table_voided.connect(actions.remove_void_game)
