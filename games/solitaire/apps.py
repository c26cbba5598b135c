from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SolitaireConfig(AppConfig):
    name = "games.solitaire"
    verbose_name = _("Bowling Solitaire")
