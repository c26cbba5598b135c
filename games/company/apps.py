from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CompanyConfig(AppConfig):
    name = "games.company"
    verbose_name = _("Company")

    def ready(self) -> None:
        from games.company.actions.blocking import is_unwelcome
        from games.tables.signals import seat_asked

        seat_asked.connect(is_unwelcome)
