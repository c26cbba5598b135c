from django.contrib import admin

from games.core.admin import ReadOnlyAdmin
from games.realtime.models import Outage


@admin.register(Outage)
class OutageAdmin(ReadOnlyAdmin[Outage]):
    list_display = ("part", "started_at", "ended_at")
    ordering = ("-ended_at",)
