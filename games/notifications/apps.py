from importlib import import_module

from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        import_module(f"{self.name}.push.devices")
