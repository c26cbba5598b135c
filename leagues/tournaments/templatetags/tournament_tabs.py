from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from leagues.tournaments.models import Tournament

register = template.Library()


@register.simple_tag
def organizer_tabs(tournament: Tournament) -> list[tuple[str, str]]:
    """Return the label and address of each tab that a tournament's organizer gets."""
    pages = [(_("Board"), "tournament"), (_("Organize"), "tournament-organize")]
    if not tournament.is_online:
        pages.append((_("Scores"), "tournament-scores"))
        pages += [(_("Matches"), "tournament-matches")] if tournament.cut else []
    pages.append((_("Settings"), "tournament-settings"))
    return [(label, reverse(name, args=[tournament.id])) for label, name in pages]
