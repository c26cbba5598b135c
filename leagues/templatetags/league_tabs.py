from dataclasses import dataclass

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from leagues.core.access import organizes
from leagues.models import League, Week

register = template.Library()


@dataclass(frozen=True, slots=True)
class Tab:
    label: str
    url: str


@register.simple_tag
def league_tabs(league: League, request: HttpRequest) -> list[Tab]:
    def tab(label: str, name: str, *more: int) -> Tab:
        return Tab(label, reverse(name, args=[league.id, *more]))

    tabs = [
        tab(_("Sheet"), "league"),
        tab(_("Schedule"), "league-schedule"),
        tab(_("Bowlers"), "league-people"),
        tab(_("Corrections"), "league-corrections"),
    ]
    if organizes(request.user, league):
        week = league.weeks.exclude(status=Week.Status.CLOSED).first() or league.weeks.last()
        if week and not league.is_online:
            tabs.insert(1, tab(_("Scores"), "league-scores", week.number))
        tabs.append(tab(_("Settings"), "league-settings"))
    return tabs
