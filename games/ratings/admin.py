from django.contrib import admin

from games.core.admin import ReadOnlyAdmin
from games.ratings.fair_play.admin import ReportedPlayerAdmin
from games.ratings.models import Record, ReportedPlayer, Result

admin.site.register(ReportedPlayer, ReportedPlayerAdmin)


@admin.register(Record)
class RecordAdmin(ReadOnlyAdmin[Record]):
    list_display = ("player", "ruleset", "by_hand", "solvable", "rating", "rated_games", "games", "high_game")
    list_select_related = ("player",)
    search_fields = ("player__username__iexact",)
    ordering = ("-id",)


@admin.register(Result)
class ResultAdmin(ReadOnlyAdmin[Result]):
    list_display = ("table", "record", "finished_at", "total", "place", "rating_change")
    list_select_related = ("table", "record__player")
    search_fields = ("table__id__exact", "record__player__username__iexact")
    ordering = ("-id",)
