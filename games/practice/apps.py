from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "games.practice"
    # Stored tables, permissions and admin history know the app by this label.
    label = "learning"
