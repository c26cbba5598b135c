from django.apps import AppConfig


class ScorebookConfig(AppConfig):
    name = "games.scorebook"
