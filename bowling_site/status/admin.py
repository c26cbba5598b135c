from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from bowling_site.status.models import RecentError
from games.core.admin import ReadOnlyAdmin


@admin.register(RecentError)
class RecentErrorAdmin(ReadOnlyAdmin[RecentError]):
    list_display = ("summary", "cause", "count", "last_at")
    fields = ("cause", "what_to_do", "summary", "count", "first_at", "last_at", "exception", "frames")

    def get_queryset(self, request: HttpRequest) -> QuerySet[RecentError]:
        return RecentError.objects.recent()

    @admin.display(description=_("what to do"))
    def what_to_do(self, error: RecentError) -> str:
        return error.advice
