from importlib import import_module

from django.apps import AppConfig


class HomeConfig(AppConfig):
    name = "bowling_site.home"

    def ready(self) -> None:
        import_module(f"{self.name}.reminders")
