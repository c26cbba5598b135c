from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class StatusConfig(AppConfig):
    name = "bowling_site.status"
    verbose_name = _("Site status")
