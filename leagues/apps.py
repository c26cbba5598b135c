import gc
from importlib import import_module

from django.apps import AppConfig

# A big sheet makes many small objects and no cycles. At the default, collecting takes a third of its time.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        import_module("leagues.receivers")
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
