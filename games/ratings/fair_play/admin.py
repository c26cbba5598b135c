"""The queue of reports in the admin. It has a row for each reported player, whose page is the evidence."""

from datetime import datetime
from typing import Any, cast

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Count, F, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.players.lookup import players_named
from games.players.mark_admin import MarkingAdmin
from games.players.models import Player
from games.ratings.fair_play.actions import dismiss_reports, reopen_reports
from games.ratings.fair_play.evidence import FIGURES, evidence_on
from games.ratings.models import Report, ReportedPlayer

HISTORY_SHOWN = 10


class ReportedPlayerAdmin(MarkingAdmin[ReportedPlayer]):
    list_display = ("username", "waiting_since", "open_reports", "reporters", "marked_at")
    fields = ("date_joined", "is_active", "marked_at")
    search_fields = ("username",)
    search_help_text = _("The list has everybody with an open report. To find anybody else, type their name.")
    actions = ("mark", "undo_mark", "dismiss", "reopen")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_mark_permission(request) or super().has_view_permission(request, obj)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[ReportedPlayer]:
        """Leave out the admin's own account, or they would learn who had reported them."""
        reports = Report.objects.open().filter(player=OuterRef("pk"))
        grouped = reports.values("player")
        players = ReportedPlayer.objects.filter(deleted_at=None).exclude(pk=cast(Player, request.user).pk)
        return players.annotate(
            waiting_since=Subquery(reports.order_by("created_at").values("created_at")[:1]),
            open_reports=Subquery(grouped.annotate(count=Count("pk")).values("count")),
            reporters=Subquery(grouped.annotate(count=Count("reporter", distinct=True)).values("count")),
        ).order_by(F("waiting_since").asc(), "pk")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[ReportedPlayer], search_term: str
    ) -> tuple[QuerySet[ReportedPlayer], bool]:
        if name := search_term.strip():
            return queryset.filter(pk__in=players_named(name).values("pk")), False
        return queryset.filter(pk__in=Report.objects.open().values("player")), False

    @admin.display(description=_("oldest open report"))
    def waiting_since(self, player: Any) -> datetime | None:
        since: datetime | None = player.waiting_since
        return since

    @admin.display(description=_("open reports"))
    def open_reports(self, player: Any) -> int:
        return int(player.open_reports or 0)

    @admin.display(description=_("people who made them"))
    def reporters(self, player: Any) -> int:
        return int(player.reporters or 0)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": _("Reported players, longest waiting first")})

    def actions_for(self, player: ReportedPlayer) -> set[str]:
        reports = Report.objects.filter(player=player)
        fits = {"dismiss": reports.open().exists(), "reopen": reports.exclude(closed_at=None).exists()}
        return super().actions_for(player) | {action for action in fits if fits[action]}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        player = context["original"]
        history = LogEntry.objects.filter(
            content_type__app_label="players", content_type__model="player", object_id=str(player.pk)
        )
        context |= {
            "title": _("Reports and evidence"),
            "evidence": evidence_on(player),
            "figures": FIGURES,
            "history": history.select_related("user")[:HISTORY_SHOWN],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    # A player has one history, whichever of their two pages an admin acts from.
    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> LogEntry:
        return self.admin_site.get_model_admin(Player).log_change(
            request, Player.objects.get(pk=obj.pk), message
        )

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:players_player_history", object_id)

    @admin.action(description=_("Dismiss the reports"), permissions=["mark"])
    def dismiss(self, request: HttpRequest, players: QuerySet[ReportedPlayer]) -> HttpResponse | None:
        title, message = gettext("Dismiss the reports"), gettext("Dismissed the reports.")
        return self.judge(request, players, dismiss_reports, title=title, message=message)

    @admin.action(description=_("Reopen the last reports"), permissions=["mark"])
    def reopen(self, request: HttpRequest, players: QuerySet[ReportedPlayer]) -> HttpResponse | None:
        title, message = gettext("Reopen the last reports"), gettext("Reopened the last reports.")
        return self.judge(request, players, reopen_reports, title=title, message=message)
