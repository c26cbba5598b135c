"""Whatever changes figures that the league has seen goes on its record, and may redraw the playoff."""

from typing import Any

from django.db.models import Model
from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotThat
from leagues.actions.drawing import draw_from_results
from leagues.models import League

LONGEST_REASON = 200


def checked_reason(reason: str) -> str:
    reason = " ".join(reason.split())
    if not 0 < len(reason) <= LONGEST_REASON or "\0" in reason:
        problem = _("Tell the league why these scores change: a reason of up to %d characters.")
        raise NotThat("needs_reason", problem % LONGEST_REASON, field="reason")
    return reason


def differences(row: Model, figures: dict[str, Any]) -> list[str]:
    """A line for each figure that the row does not yet have, such as "Ann, entering average: 150 → 160"."""
    return [
        f"{row}, {field.verbose_name}: {_shown(old)} → {_shown(figures[field.name])}"
        for field in row._meta.fields
        if field.name in figures and (old := getattr(row, field.name)) != figures[field.name]
    ]


def record_refiguring(league: League, organizer: Player, what: str, changes: list[str]) -> None:
    """Inside the lock, once the change is saved. It is filed under the last week with scores, if any."""
    if changes and (week := league.weeks.filter(series__isnull=False).last()):
        week.corrections.create(by=organizer, reason=what, changes=changes)
        draw_from_results(league)


def _shown(figure: object) -> str:
    return _("none") if figure is None else str(figure).removesuffix(".0")
