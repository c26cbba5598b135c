from django.apps import AppConfig
from django.utils import translation

from games.translation import use_translator


class CoreConfig(AppConfig):
    name = "games.core"

    def ready(self) -> None:
        use_translator(translation)
