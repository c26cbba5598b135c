"""Tables in Django admin. Nothing is edited directly: a game changes only through its actions."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.core.admin import AdminReasonForm, ReadOnlyAdmin
from games.core.logs import Mismatch
from games.players.lookup import players_named
from games.tables import clocks
from games.tables.actions import auditing, moderation
from games.tables.admin.cards import cards_at
from games.tables.admin.parts import delivery, throw
from games.tables.models import Seat, Table
from games.tables.sources import policy_of

# Up to this many tables, a search by player goes through the tables. Above it, through the player's seats.
FEW_TABLES = 1000


class ExtensionForm(AdminReasonForm):
    minutes = forms.IntegerField(label=_("Minutes to add"), min_value=1, max_value=clocks.MAX_CLOCK_S // 60)
    field_order = ["minutes", "reason"]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin[Table]):
    list_display = ("id", "bowlers", "status", "ruleset", "lane", "by_hand", "private", "created_at")
    list_filter = ("status", "created_at")
    search_fields = ("id",)
    search_help_text = _("Type the whole id of a table, or the whole name of a player.")
    ordering = ("-created_at", "-id")
    actions = ("verify", "extend", "void")
    # Named one by one, which keeps out the seed, the key and the invite.
    fields = (
        "status",
        "ending",
        "leaver",
        "is_rated",
        "turn",
        "next_roll",
        "due_at",
        "source",
        "source_key",
        "ruleset",
        "lane",
        "by_hand",
        "play_on",
        "is_roll_off",
        "engine",
        "release_mapping",
        "clock_s",
        "private",
        "is_unlisted",
        "version",
        "created_at",
        "finished_at",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        seats = Prefetch("seats", Seat.objects.select_related("player"))
        return super().get_queryset(request).prefetch_related(seats)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        player = players_named(term).first()
        if player is None or Table.objects.filter(id=term).exists():
            return queryset.filter(id=term), False
        # Start from the shorter side. SQLite would walk all of a busy player's seats for one void game.
        if not queryset[FEW_TABLES:].exists():
            return queryset.filter(Exists(player.seats.filter(table=OuterRef("pk")))), False
        # Seats are made with their table, so this is newest first too, and an index has it ready.
        return queryset.filter(seats__player=player).order_by("-seats__id"), False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Show the rows as they are stored, so that a damaged game opens too."""
        table = context["original"]
        rolls = table.rolls.select_related("seat__player").defer("recording").order_by("number")
        context |= {
            "cards": cards_at(table),
            "rolls": [(roll, delivery(roll), throw(roll)) for roll in rolls],
            "actions": self.get_action_choices(request, default_choices=[]),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("bowlers"))
    def bowlers(self, table: Table) -> str:
        return ", ".join(seat.name or gettext("open seat") for seat in table.seats.all())

    @admin.display(description=_("left early"))
    def leaver(self, table: Table) -> str:
        names = [str(seat.name) for seat in table.seats.all() if seat.departure]
        return ", ".join(names) or self.get_empty_value_display()

    def has_verify_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.verify_table")

    def has_extend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.extend_table")

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.void_table")

    @admin.action(description=_("Verify"), permissions=["verify"])
    def verify(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        for table in self.selected_rows(request, tables):
            try:
                summary = auditing.verify_table(table.id)
                self.log_and_report(request, table, gettext("Verified: %s.") % summary)
            except Mismatch as error:
                self.log_and_report(request, table, gettext("Failed to verify: %s.") % error, messages.ERROR)

    @admin.action(description=_("Extend the deadline"), permissions=["extend"])
    def extend(self, request: HttpRequest, tables: QuerySet[Table]) -> HttpResponse | None:
        return self.confirm_and_act(
            request,
            tables,
            lambda table, minutes: moderation.extend_deadline(table.id, timedelta(minutes=minutes)),
            title=gettext("Extend the deadline"),
            message=gettext("Extended the deadline by %(minutes)d min."),
            form_class=ExtensionForm,
        )

    @admin.action(description=_("Void the game"), permissions=["void"])
    def void(self, request: HttpRequest, tables: QuerySet[Table]) -> HttpResponse | None:
        return self.confirm_and_act(
            request,
            tables,
            lambda table: moderation.void(table.id),
            title=gettext("Void the game for good"),
            message=gettext("Voided."),
            effects=lambda table: policy_of(table).effects_of_void(table),
        )
