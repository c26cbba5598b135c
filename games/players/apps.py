from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class PlayersConfig(AppConfig):
    name = "games.players"
    verbose_name = _("Players")

    def ready(self) -> None:
        from games.players import first_admin, sessions  # noqa: F401

        post_migrate.connect(first_admin.advise_after_migrating, sender=self)
