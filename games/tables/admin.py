"""Tables in Django admin. Nothing here is edited by hand: a game changes only through its actions."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.tables.models import Frame, Outage, Roll, Seat, Table


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline[Seat, Table]):
    model = Seat


@admin.register(Table)
class TableAdmin(ReadOnly, admin.ModelAdmin[Table]):
    list_display = ("id", "status", "ruleset", "lane", "private", "created_at")
    list_filter = ("status",)
    search_fields = ("id__exact",)
    ordering = ("-created_at",)
    inlines = (SeatInline,)


@admin.register(Seat)
class SeatAdmin(ReadOnly, admin.ModelAdmin[Seat]):
    list_display = ("table", "number", "name", "total", "place")
    list_select_related = ("table", "player")


@admin.register(Frame)
class FrameAdmin(ReadOnly, admin.ModelAdmin[Frame]):
    list_display = ("seat", "number", "marks", "total")
    list_select_related = ("seat__player",)


@admin.register(Roll)
class RollAdmin(ReadOnly, admin.ModelAdmin[Roll]):
    list_display = ("table", "number", "seat", "delivery", "bowled_at")
    list_select_related = ("table", "seat__player")


@admin.register(Outage)
class OutageAdmin(ReadOnly, admin.ModelAdmin[Outage]):
    list_display = ("part", "started_at", "ended_at")
