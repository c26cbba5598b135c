"""Every write to reports. None of them tells the reported player anything."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Invalid, RateLimited
from games.players.guests import check_signed_up
from games.players.lock import lock_player
from games.players.marks import check_may_judge
from games.players.models import Player
from games.ratings.models import MAX_NOTE_LENGTH, Report, ReportReason
from games.tables.access import load_visible_table
from games.tables.loading import LoadedTable

MAX_REPORTS_A_DAY = 10


@transaction.atomic
def report_player(
    reporter: Player, player: Player, reason: ReportReason, note: str = "", table_id: str | None = None
) -> None:
    """Report a player, for one game or in general. A repeat adds nothing, and is not refused."""
    check_signed_up(reporter)
    if player == reporter:
        raise Invalid("yourself", _("You cannot report yourself."), field="name")
    if table_id is not None and player not in reportable_at(load_visible_table(table_id, reporter), reporter):
        raise Invalid("not_in_game", _("%s has not bowled in that game.") % player.username, field="table")
    note = checked_note(note, reason)
    # The lock makes two requests at once count each other's report.
    lock_player(reporter)
    made = Report.objects.filter(reporter=reporter)
    same = made.filter(player=player, table=table_id)
    # A game is judged once. A player may give new cause after a report with no game has been closed.
    if (same if table_id else same.open()).exists():
        return
    if made.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= MAX_REPORTS_A_DAY:
        detail = _("You have made %d reports in 24 hours, which is the limit. Try again tomorrow.")
        raise RateLimited("too_many_reports", detail % MAX_REPORTS_A_DAY)
    Report.objects.create(reporter=reporter, player=player, table_id=table_id, reason=reason, note=note)


def reportable_at(loaded: LoadedTable, reporter: Player) -> list[Player]:
    """List the other players who have bowled a ball in this game. Bots and companions are not players."""
    bowled = {roll.seat_id for roll in loaded.rolls}
    players = (seat.player for seat in loaded.seats if seat.pk in bowled)
    return [player for player in players if player and player.is_active and player != reporter]


def checked_note(note: str, reason: ReportReason) -> str:
    """Return the note on one line, without the control characters that a database may refuse."""
    note = " ".join("".join(char if char >= " " else " " for char in note).split())
    if len(note) > MAX_NOTE_LENGTH:
        raise Invalid("too_long", _("Keep the note to %d characters.") % MAX_NOTE_LENGTH, field="note")
    if reason == ReportReason.OTHER and not note:
        raise Invalid(
            "needs_note", _("Say what happened, so that an admin knows where to look."), field="note"
        )
    return note


def dismiss_reports(player: Player, *, by: Player) -> None:
    check_may_judge(by, player)
    if not close_reports(player):
        raise Conflict("no_open_reports", _("%s has no open reports.") % player.username)


def reopen_reports(player: Player, *, by: Player) -> None:
    """Put back in the queue the reports that were closed last."""
    check_may_judge(by, player)
    reports = Report.objects.filter(player=player)
    last = reports.aggregate(last=Max("closed_at"))["last"]
    if last is None:
        raise Conflict("no_closed_reports", _("%s has no closed reports.") % player.username)
    reports.filter(closed_at=last).update(closed_at=None)


def close_reports(player: Player) -> int:
    return Report.objects.open().filter(player=player).update(closed_at=timezone.now())


def close_reports_if_marked(player: Player, **_signal: object) -> None:
    if player.is_marked:
        close_reports(player)
