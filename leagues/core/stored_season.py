"""Loads all that a season's figures are made from, in the same few queries whatever its size."""

from dataclasses import fields
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from django.db.models import Aggregate, QuerySet, TextField
from django.utils import timezone

from leagues.core.weeks import started_by_status
from leagues.models import Game, League, Pairing, RosterSpot, Ruling, Series, Week
from leagues.scoring.raw import Entrant, TeamEntrant
from leagues.scoring.rules import ScoringRules

Rows = tuple[tuple[Any, ...], ...]


class StoredWeek(NamedTuple):
    id: int
    number: int
    part: int
    is_closed: bool
    is_playoff: bool
    decides_dead_heat: bool
    is_due: bool
    # Whether it has started, if its status settles that. Otherwise its scores do.
    has_started: bool | None


class StoredSeason(NamedTuple):
    """A season's rows as plain values. Two that are equal have the same figures."""

    rules: ScoringRules
    first_week: int
    weeks: tuple[StoredWeek, ...]
    teams: Rows
    bowlers: Rows
    spots: Rows
    pairings: Rows
    rulings: Rows
    # As JSON, which is far quicker to fetch and to compare than thousands of rows.
    series: str
    games: str


class JsonRows(Aggregate):
    """Some columns of every row, as the text of a JSON list of lists."""

    template = "COALESCE(json_agg(json_build_array(%(expressions)s))::text, '[]')"
    output_field = TextField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "json_group_array(json_array(%(expressions)s))"
        return self.as_sql(compiler, connection, template=template, **context)


def load_season(league: League) -> StoredSeason:
    now, weeks = timezone.now(), list(Week.objects.filter(league=league))
    ids = [week.id for week in weeks]
    spots, rulings = RosterSpot.objects.filter(team__league=league), Ruling.objects.filter(week__in=ids)
    return StoredSeason(
        rules=rules_of(league),
        first_week=league.first_week,
        weeks=tuple(
            StoredWeek(
                week.id,
                week.number,
                week.part,
                week.is_closed,
                week.is_playoff,
                week.decides_dead_heat,
                is_due=week.opens_at <= now,
                has_started=started_by_status(league, week),
            )
            for week in weeks
        ),
        games=_json(
            Game.objects.filter(series__week__league=league), "series", "number", "kind", "score", "table"
        ),
        series=_json(
            Series.objects.filter(week__in=ids), "id", "week", "team", "position", "bowler", "is_pre_bowled"
        ),
        spots=_rows(spots, "team", "bowler", "from_week", "until_week", "ends_mid_week"),
        pairings=_rows(
            Pairing.objects.filter(week__in=ids), "week", "home", "away", "postponed_until", "first_lane"
        ),
        rulings=_rows(rulings, "week", "kind", "team", "bowler", "points", "game", "handicap"),
        # Last, so that they hold whoever the rows above name, even if a newcomer is saved meanwhile.
        teams=_rows(league.teams.all(), "id", *TeamEntrant._fields),
        bowlers=_rows(league.bowlers.all(), "id", *Entrant._fields),
    )


def rules_of(league: League) -> ScoringRules:
    return ScoringRules(**{rule.name: exact(getattr(league, rule.name)) for rule in fields(ScoringRules)})


def exact(value: Any) -> Any:
    return Fraction(value) if isinstance(value, Decimal) else value


def _rows(rows: QuerySet[Any], *columns: str) -> Rows:
    return tuple(rows.values_list(*columns))


def _json(rows: QuerySet[Any], *columns: str) -> str:
    text: str = rows.aggregate(text=JsonRows(*columns))["text"]
    # Django answers None by itself for a query that cannot match, as when there are no weeks.
    return text or "[]"
