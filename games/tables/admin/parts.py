"""The admin's lists of seats, frames and rolls."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.admin import ModelT, ReadOnlyAdmin
from games.tables.models import Frame, Roll, Seat


@admin.display(description=_("delivery"))
def delivery(roll: Roll) -> str:
    try:
        return gettext("stance %(stance)g, target %(target)g, speed %(speed)g, hook %(hook)g") % (
            roll.delivery.as_json()
        )
    except ValueError as error:  # the page of a damaged table must still open
        return str(error)


class PartAdmin(ReadOnlyAdmin[ModelT]):
    """Newest first, and searched by the whole id of a table, which its one search field leads to."""

    ordering = ("-id",)
    search_help_text = _("A table's whole id.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[ModelT], search_term: str
    ) -> tuple[QuerySet[ModelT], bool]:
        (to_table,) = self.search_fields
        table_id = search_term.strip()
        return queryset.filter(**{to_table: table_id}) if table_id else queryset, False


@admin.register(Seat)
class SeatAdmin(PartAdmin[Seat]):
    list_display = ("table_id", "number", "name", "total", "place")
    list_select_related = ("player",)
    search_fields = ("table",)


@admin.register(Frame)
class FrameAdmin(PartAdmin[Frame]):
    list_display = ("seat", "number", "marks", "total")
    list_select_related = ("seat__player",)
    search_fields = ("seat__table",)


@admin.register(Roll)
class RollAdmin(PartAdmin[Roll]):
    list_display = ("number", "seat", delivery, "bowled_at")
    list_select_related = ("seat__player",)
    search_fields = ("table",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Roll]:
        return super().get_queryset(request).defer("recording", "rack_before", "rack_after")
