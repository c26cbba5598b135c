from importlib import import_module

from django.apps import AppConfig


class ScorebookConfig(AppConfig):
    name = "games.scorebook"

    def ready(self) -> None:
        import_module("games.ratings.receivers")
