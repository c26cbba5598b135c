"""Makes a large change to a private copy of a league, and then writes only the outcome to the real one.

On SQLite a write locks the whole site, and importing a season takes seconds. So the real actions run on a
copy, with no lock. The rows that they change are then written in bulk, unless the league has moved on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import Model, Q, QuerySet

from games.core.id_batches import batches
from games.players.models import Player
from leagues.core.lock import locked_league_for_organizer
from leagues.core.roll_offs import AwaitedRollOff, due_roll_offs, tell_of_roll_offs
from leagues.importing.rows import (
    MAX_PARAMETERS,
    Row,
    delete_rows,
    insert_new_rows,
    insert_rows,
    read_rows,
)
from leagues.importing.scratch import scratch_database
from leagues.models import (
    Bowler,
    Correction,
    Game,
    League,
    MatchReport,
    Pairing,
    ReportedGame,
    RosterSpot,
    Ruling,
    Series,
    Team,
    Week,
)

# The tables whose changes are written back. A new row may point only to new rows of the tables before it.
# Fees and captains' reports are not among them: they follow from `league_changed`, in the real league.
WRITTEN: tuple[type[Model], ...] = (Bowler, Team, RosterSpot, Week, Pairing, Series, Game, Ruling, Correction)
# Nothing outside WRITTEN points to these, or listens for their deletion.
WITHOUT_CASCADE = (Series, Game)


class LeagueChanged(Exception):
    """The league is no longer as it was copied, so the rehearsal must be done again."""


class TableChanges:
    """How one table's rows differ after a rehearsal."""

    def __init__(self, model: type[Model], before: dict[Any, Row], after: dict[Any, Row]) -> None:
        self.model = model
        self.gone = [key for key in before if key not in after]
        self.altered = {key: row for key, row in after.items() if before.get(key, row) != row}
        self.added = {key: row for key, row in after.items() if key not in before}
        # For each foreign key, its column and the model that it points to.
        self.links: dict[int, type[Model]] = {
            column: field.related_model
            for column, field in enumerate(model._meta.concrete_fields)
            if isinstance(field.related_model, type)
        }
        self.outside_keys = [
            (other, list({row[column] for row in (self.altered | self.added).values()} - {None}))
            for column, other in self.links.items()
            if other not in WRITTEN
        ]

    def points_to_deleted_rows(self) -> bool:
        """Whether something outside the league has gone. Deleting a scorebook card takes no league's lock."""
        return any(
            other._base_manager.filter(pk__in=batch).count() != len(batch)
            for other, keys in self.outside_keys
            for batch in batches(keys, MAX_PARAMETERS)
        )

    def delete(self) -> None:
        """Delete the altered rows too, to insert them again. Foreign keys are checked only at the commit."""
        if self.model in WITHOUT_CASCADE:
            delete_rows(self.model, self.gone)
        elif self.gone:
            self.model._base_manager.filter(pk__in=self.gone).delete()
        delete_rows(self.model, list(self.altered))

    def insert(self, real_keys: dict[type[Model], dict[int, int]]) -> dict[int, int]:
        """Insert the altered and added rows. Return each added row's real key, by its key in the copy."""
        insert_rows(self.model, self._relinked(self.altered, real_keys))
        keys = insert_new_rows(self.model, self._relinked(self.added, real_keys))
        return dict(zip(self.added, keys, strict=True))

    def _relinked(self, rows: dict[Any, Row], real_keys: dict[type[Model], dict[int, int]]) -> list[Row]:
        columns: list[Any] = list(zip(*rows.values(), strict=True))
        for column, other in self.links.items():
            if columns and (real := real_keys.get(other)):
                columns[column] = [real.get(key, key) for key in columns[column]]
        return list(zip(*columns, strict=True))


class Rehearsal:
    """A copy of a league. Change it inside `on_copy`, call `keep` there, and afterwards call `write`."""

    changes: list[TableChanges]
    roll_offs: list[AwaitedRollOff]

    def __init__(self, league: League) -> None:
        self.league = league
        self.copied = {rows.model: read_rows(rows) for rows in _rows_of(league)}
        # A change that landed between two of those queries would leave a league that never existed.
        if not League.objects.filter(id=league.id, version=league.version).exists():
            raise LeagueChanged

    @contextmanager
    def on_copy(self) -> Iterator[None]:
        with scratch_database():
            for model, rows in self.copied.items():
                insert_rows(model, rows.values())
            yield

    def keep(self) -> None:
        """Note what has changed in the copy, and what its organizers must be told."""
        self.changes = [
            TableChanges(model, self.copied.get(model, {}), read_rows(model._base_manager.all()))
            for model in WRITTEN
        ]
        self.roll_offs = due_roll_offs(self.league)

    def write(self, organizer: Player) -> None:
        """Make the same changes to the real league, all or none."""
        with locked_league_for_organizer(organizer, self.league.id) as league:
            is_same_version = league.version == self.league.version
            if not is_same_version or any(table.points_to_deleted_rows() for table in self.changes):
                raise LeagueChanged
            for table in reversed(self.changes):
                table.delete()
            real_keys: dict[type[Model], dict[int, int]] = {}
            for table in self.changes:
                real_keys[table.model] = table.insert(real_keys)
            tell_of_roll_offs(league, self.roll_offs)


def _rows_of(league: League) -> list[QuerySet[Any]]:
    """List all that entering scores reads. It only ever adds corrections, so those are left out."""
    organizers = League.organizers.through.objects.filter(league=league)
    reports = MatchReport.objects.filter(pairing__week__league=league)
    is_named = Q(pk__in=organizers.values("player"))
    is_named |= Q(pk__in=reports.values("sent_by")) | Q(pk__in=reports.values("answered_by"))
    return [
        League.objects.filter(id=league.id),
        organizers,
        Player.objects.filter(is_named),
        league.bowlers.all(),
        league.teams.all(),
        RosterSpot.objects.filter(team__league=league),
        league.weeks.all(),
        Pairing.objects.filter(week__league=league),
        Series.objects.filter(week__league=league),
        Game.objects.filter(series__week__league=league),
        Ruling.objects.filter(week__league=league),
        reports,
        ReportedGame.objects.filter(report__in=reports),
    ]
