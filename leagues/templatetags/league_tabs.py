from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from leagues.core.access import Viewer, organizes
from leagues.models import League, Week
from leagues.money.access import has_money

register = template.Library()


@register.simple_tag
def league_tabs(league: League, viewer: Viewer) -> list[tuple[str, str]]:
    """Return the label and address of each tab that the viewer gets."""
    pages = [
        (_("Sheet"), "league"),
        (_("Schedule"), "league-schedule"),
        (_("Bowlers"), "league-people"),
        (_("Awards"), "league-awards"),
        (_("Corrections"), "league-corrections"),
    ]
    if has_money(league):
        pages.insert(-1, (_("Money"), "league-money"))
    is_organizer = organizes(viewer, league)
    if is_organizer or league.tournaments.exists():
        pages.insert(-1, (_("Tournaments"), "league-tournaments"))
    tabs = [(label, reverse(name, args=[league.id])) for label, name in pages]
    if is_organizer:
        week = league.weeks.exclude(status=Week.Status.CLOSED).first() or league.weeks.last()
        if week and not league.is_online:
            tabs.insert(1, (_("Scores"), reverse("league-scores", args=[league.id, week.number])))
        tabs.append((_("Settings"), reverse("league-settings", args=[league.id])))
    return tabs
