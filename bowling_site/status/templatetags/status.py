"""The panels of the admin's front page. Each is worked out only if the page draws it."""

from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from bowling_site.health import states_of_parts
from bowling_site.one_process.backup_status import backup_status
from bowling_site.status.models import RecentError
from bowling_site.status.outages import recent_outages
from bowling_site.status.stuck_work import MAX_COUNTED, MAX_LISTED, capped_count, find_stuck_work
from games.ratings.models import ReportedPlayer

register = template.Library()

ERROR_IS_FRESH_FOR = timedelta(days=1)
BACKUP_IS_OVERDUE_AFTER = timedelta(hours=25)


@register.inclusion_tag("admin/status/health.html")
def health_panel(request: HttpRequest) -> dict[str, Any]:
    parts, stuck = states_of_parts(), find_stuck_work()
    return {
        "parts": parts,
        "stuck": stuck,
        "needs_attention": "down" in parts.values() or bool(stuck),
        "outages": recent_outages(),
        "is_production": settings.PRODUCTION,
        "may_open_tables": request.user.has_perm("tables.view_table"),
        "may_list_outages": request.user.has_perm("realtime.view_outage"),
    }


@register.inclusion_tag("admin/status/backups.html")
def backups_panel() -> dict[str, Any]:
    if not (status := backup_status()):
        return {"is_production": settings.PRODUCTION}
    is_overdue = status.taken_at is not None and timezone.now() - status.taken_at > BACKUP_IS_OVERDUE_AFTER
    needs_attention = is_overdue or bool(status.failure) or status.may_have_started_empty
    return {"status": status, "is_overdue": is_overdue, "needs_attention": needs_attention}


@register.inclusion_tag("admin/status/reports.html")
def reports_panel(request: HttpRequest) -> dict[str, Any]:
    """Ask the queue's own page who may read it and what it lists, which is never the reader's own reports."""
    queue = admin.site.get_model_admin(ReportedPlayer)
    if not queue.has_view_permission(request):
        return {}
    players, _has_duplicates = queue.get_search_results(request, queue.get_queryset(request), "")
    return {"may_read": True, "players": list(players[:MAX_LISTED]), "count": capped_count(players)}


@register.inclusion_tag("admin/status/errors.html")
def errors_panel() -> dict[str, Any]:
    errors = list(RecentError.objects.recent())
    is_fresh = bool(errors) and timezone.now() - errors[0].last_at < ERROR_IS_FRESH_FOR
    return {"errors": errors[:MAX_LISTED], "count": len(errors), "needs_attention": is_fresh}


@register.filter
def capped(count: int) -> str:
    return f"{count}+" if count == MAX_COUNTED else str(count)
