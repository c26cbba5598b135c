"""Changing a season that has begun: the effects are shown first, and a correction is recorded.

A preview is the real change, rolled back, so the two cannot disagree.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from hashlib import sha256
from typing import Any, Generic, Protocol, TypeVar

from django.db import transaction
from django.db.models import Field, Model
from django.utils.translation import gettext as _

from games.core.errors import Invalid, Refusal
from games.players.models import Player
from leagues.core.draws import draw_from_results
from leagues.core.lock import locked_league_for_organizer
from leagues.core.roll_offs import notify_of_roll_offs
from leagues.core.rulings import describe_ruling
from leagues.corrections import snapshots
from leagues.corrections.headlines import figure_changes
from leagues.corrections.lapses import delete_lapsed_rulings
from leagues.corrections.playoff import check_playoff_stands
from leagues.corrections.snapshots import SeasonSnapshot
from leagues.models import League, Week

MAX_REASON_LENGTH = 200


@dataclass(frozen=True, kw_only=True)
class Approval:
    """What an organizer has agreed to save: the change with this `fingerprint`, or any if `is_given`."""

    fingerprint: str = ""
    is_given: bool = False
    reason: str = ""
    is_preview: bool = False

    def covers(self, fingerprint: str) -> bool:
        return self.is_given or self.fingerprint == fingerprint


# Ask before saving a correction; save it unasked; or only work out what it would do.
ASK = Approval()
APPROVED = Approval(is_given=True)
PREVIEW = Approval(is_preview=True)


class Change(Protocol):
    """What a preview needs of a change, whether to a season or to a tournament."""

    @property
    def changes(self) -> list[str]: ...

    @property
    def fingerprint(self) -> str: ...


ChangeT = TypeVar("ChangeT", bound=Change)


@dataclass
class SeasonChange:
    """What one action does to a season.

    The action calls `record`, and may add to `effects` and `losses`. `tracked_change` works out the rest.
    """

    league: League
    before: SeasonSnapshot
    recorded: defaultdict[int | None, list[str]] = field(default_factory=lambda: defaultdict(list))
    # Changes to the schedule, changes to the standings, and work done manually that would be thrown away.
    redraws: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)
    # The organizer is setting a week manually, so what it had before is no loss.
    is_manual: bool = False
    is_correction: bool = False
    # The organizer must give a reason. Otherwise the action's title will do for one.
    needs_reason: bool = False
    # The ids of the rulings that the action means to remove. Any other that goes is a loss.
    withdrawn_rulings: set[int] = field(default_factory=set)

    def record(self, lines: Iterable[str], week: Week | None = None) -> None:
        """Note what was altered. With no week, the lines are filed under the one that the sheet shows."""
        for line in lines:
            self.recorded[week.number if week else None].append(line)

    def set_fields(self, row: Model, **values: Any) -> None:
        """Set a row's fields, and record each change, as in "Ann, entering average: 150 → 160"."""
        for column in row._meta.fields:
            if column.name in values and (old := getattr(row, column.name)) != values[column.name]:
                before, after = (shown_value(column, value) for value in (old, values[column.name]))
                self.record([f"{row}, {column.verbose_name}: {before} → {after}"])
                setattr(row, column.name, values[column.name])

    @property
    def changes(self) -> list[str]:
        return [*(line for lines in self.recorded.values() for line in lines), *self.redraws]

    @property
    def fingerprint(self) -> str:
        return sha256(repr((self.changes, self.effects, self.losses)).encode()).hexdigest()


class NeedsConfirmation(Refusal, Generic[ChangeT]):
    """Nothing was saved, because the organizer has yet to see what `change` would do."""

    status = 409

    def __init__(self, change: ChangeT, detail: str = "") -> None:
        detail = detail or _("This changes the season. Look at its effects, and then confirm it.")
        super().__init__("unconfirmed", detail)
        self.change = change


@contextmanager
def changing_season(
    organizer: Player, league_id: str, title: str, approval: Approval
) -> Iterator[SeasonChange]:
    """Lock the league and track the change, for an organizer's action that may alter the season."""
    with transaction.atomic():
        with (
            locked_league_for_organizer(organizer, league_id) as league,
            tracked_change(league, organizer, title, approval) as change,
        ):
            yield change
        transaction.set_rollback(approval.is_preview)


@contextmanager
def changing_season_for_reason(
    organizer: Player, league_id: str, reason: str, approval: Approval
) -> Iterator[SeasonChange]:
    """Do as `changing_season` does, for an action that the organizer must give a reason for."""
    with changing_season(organizer, league_id, reason, replace(approval, reason=reason)) as change:
        checked_reason(reason)
        change.needs_reason = True
        yield change


@contextmanager
def tracked_change(
    league: League, by: Player | None, title: str, approval: Approval
) -> Iterator[SeasonChange]:
    """Compare the season before and after the block, inside the league's lock.

    A correction or a loss raises NeedsConfirmation unless it is approved. A saved correction is recorded.
    """
    with transaction.atomic():
        before = SeasonSnapshot(league)
        change = SeasonChange(league, before)
        # Drawn first too, so that a round stored by release 1.0 is judged by the results before the change.
        draw_from_results(league)
        yield change
        after = _settled_season(league)
        check_playoff_stands(before, after)
        _work_out(change, after)
        if approval.is_preview:
            transaction.set_rollback(True)
            return
        if (change.is_correction or change.losses) and not approval.covers(change.fingerprint):
            raise NeedsConfirmation(change)
        if change.is_correction and after.weeks:
            reason = approval.reason.strip() or ("" if change.needs_reason else title)
            _save_corrections(change, by, checked_reason(reason), after)
        if any(tie.waiting for tie in (*before.ties, *after.ties)):
            notify_of_roll_offs(league)


def _settled_season(league: League) -> SeasonSnapshot:
    """Make the draws that follow from a change, without the rulings that it has made meaningless."""
    draw_from_results(league)
    season = SeasonSnapshot(league)
    return _settled_season(league) if delete_lapsed_rulings(season) else season


def _work_out(change: SeasonChange, after: SeasonSnapshot) -> None:
    before = change.before
    change.redraws = list(snapshots.schedule_changes(before, after))
    change.effects += [*snapshots.draw_changes(before, after), *figure_changes(before, after)]
    if not change.is_manual:
        change.losses += snapshots.losses(before, after)
    for ruling_id in sorted(before.rulings.keys() - after.rulings.keys() - change.withdrawn_rulings):
        ruling = before.rulings[ruling_id]
        facts = {"week": ruling.week.number, "ruling": describe_ruling(ruling, before.teams, before.bowlers)}
        change.losses.append(_("Week %(week)d: the ruling “%(ruling)s”") % facts)
        last_week = next(reversed(change.recorded), None)
        change.recorded[last_week].append(_("Ruling lapsed, week %(week)d, %(ruling)s") % facts)
    is_routine = change.is_manual and not change.effects and before.meetings == after.meetings
    has_other_rulings = before.rulings.keys() != after.rulings.keys()
    change.is_correction = has_other_rulings or (before.has_begun and bool(change.changes) and not is_routine)


def checked_reason(reason: str, problem: str = "") -> str:
    reason = " ".join(reason.split())
    if not 0 < len(reason) <= MAX_REASON_LENGTH or "\0" in reason:
        problem = problem or _("Tell the league why: give a reason of up to %d characters.")
        raise Invalid("needs_reason", problem % MAX_REASON_LENGTH, field="reason")
    return reason


def _save_corrections(change: SeasonChange, by: Player | None, reason: str, season: SeasonSnapshot) -> None:
    """Record a correction under each week that has lines. The last also lists the schedule's changes."""
    by_week = {number: list(lines) for number, lines in change.recorded.items()} or {None: []}
    by_week[next(reversed(by_week))] += change.redraws
    for number, changes in by_week.items():
        week = season.weeks[number or max(season.figures.through_week, min(season.weeks))]
        week.corrections.create(by=by, reason=reason, changes=changes)


def shown_value(column: "Field[Any, Any]", value: object) -> str:
    if isinstance(value, bool) and not column.choices:
        return _("yes") if value else _("no")
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    return _("none") if value in (None, "") else str(dict(column.flatchoices).get(value, value))
