"""A season as the league sees it at one moment, and the differences between two such moments in words."""

from collections.abc import Hashable, Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from leagues.core.draws import held_draws
from leagues.core.figures import figures_of
from leagues.core.weeks import matches_of
from leagues.models import League, Week
from leagues.planning.matchups import Matchup, who_meets
from leagues.scoring.matches import format_points

MAX_MATCHES_NAMED = 4


class Headline(NamedTuple):
    label: str
    figure: str


class ScheduledWeek(NamedTuple):
    week: Week
    matches: list[Matchup]
    postponed: set[frozenset[int]]
    # Whether it is other than seven days after the week before, as only an organizer can make it.
    was_moved: bool


class SeasonSnapshot:
    def __init__(self, league: League) -> None:
        self.is_online = league.is_online
        self.figures = figures_of(league)
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.values_list("id", "name"))
        self.held = {draw.week.number: draw.matches for draw in held_draws(league)}
        self.weeks = dict(_scheduled_weeks(league))
        # The sheet waits for a week to be under way, but a playoff is bound by its very first score.
        is_bowled = any(week.is_playoff and week.series for week in self.figures.weeks.values())
        self.playoff = figures_of(league, len(self.weeks)) if is_bowled else self.figures

    @property
    def has_begun(self) -> bool:
        return any(raw.series for raw in self.figures.weeks.values()) or any(
            each.week.status != Week.Status.UPCOMING for each in self.weeks.values()
        )

    @property
    def meetings(self) -> dict[int, set[frozenset[int]]]:
        return {number: who_meets(each.matches) for number, each in self.weeks.items()}

    def headlines(self) -> Iterator[tuple[Hashable, Headline]]:
        """The figures that a league cares about, each under a key that outlasts a change of name."""
        figures, teams = self.figures, self.teams
        if figures.champions:
            yield "champion", Headline(_("Champion"), self._names(figures.champions))
        for part, winners in figures.winners_by_part.items() if figures.is_split else ():
            yield ("part", part), Headline(_("Winner of part %d") % part, self._names(winners))
        for week, matches in figures.matches.items():
            for result in (result for match in matches for result in match.results):
                team = result.side.team
                label = _("%(team)s, points in week %(week)d") % {"team": teams[team], "week": week}
                yield ("week", team, week), Headline(label, format_points(result.points))
        for standing in figures.standings:
            team = standing.team
            yield (
                ("points", team),
                Headline(_("%s, points in all") % teams[team], format_points(standing.points)),
            )
            yield ("place", team), Headline(_("%s, place") % teams[team], str(standing.place))
        for bowler, own in figures.bowlers.items():
            name = self.bowlers[bowler]
            if own.average is not None:
                yield ("average", bowler), Headline(_("%s, average") % name, str(own.average))
            if own.handicap is not None:
                yield ("handicap", bowler), Headline(_("%s, next handicap") % name, str(own.handicap))

    def in_words(self, matches: list[Matchup], *, with_lanes: bool = False) -> str:
        """Such as "Owls v Larks, Wrens v bye"."""
        wording = _("%(home)s v %(away)s on lane %(lane)d") if with_lanes else _("%(home)s v %(away)s")
        named = [
            wording % {"home": self.teams[home], "away": self.teams[away] if away else _("bye"), "lane": lane}
            for home, away, lane in matches[:MAX_MATCHES_NAMED]
        ]
        if more := len(matches[MAX_MATCHES_NAMED:]):
            named.append(_("and %d more") % more)
        return ", ".join(named) or _("none")

    def _names(self, teams: Iterable[int]) -> str:
        return ", ".join(self.teams[team] for team in teams)


def figure_changes(before: SeasonSnapshot, after: SeasonSnapshot) -> list[str]:
    """A line for each figure that differs, such as "Pin Pals, points in week 2: 3 → 1"."""
    old, new, none = dict(before.headlines()), dict(after.headlines()), Headline("", _("none"))
    figures = (
        (line.label, old.get(key, none).figure, new.get(key, none).figure)
        for key, line in (old | new).items()
    )
    return [f"{label}: {was} → {now}" for label, was, now in figures if was != now]


def schedule_changes(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """A line for each change to the schedule. A round that is drawn for the first time is no change."""
    for number in sorted(before.weeks | after.weeks):
        old, new = before.weeks.get(number), after.weeks.get(number)
        if old is None:
            is_playoff = after.weeks[number].week.kind == Week.Kind.PLAYOFF
            yield (_("Week %d is added, for the playoff.") if is_playoff else _("Week %d is added.")) % number
        elif new is None:
            yield _("Week %d is taken off the schedule.") % number
        else:
            for subject, was, now in _week_changes(before, after, old, new):
                if was != now:
                    yield f"{new.week}, {subject}: {was} → {now}"


def losses(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """A line for each thing that an organizer set by hand, and that is gone."""
    for number, old in before.weeks.items():
        new = after.weeks.get(number)
        matches = new.matches if new else []
        if old.week.set_by_hand and not set(old.matches) <= set(matches):
            if old.week.set_by_hand == Week.ByHand.UNKNOWN:
                yield _("Week %d: its pairings and lanes, if you set them by hand") % number
            else:
                yield _("Week %d: the pairings or lanes that were set by hand") % number
        if old.was_moved and (new is None or new.week.date != old.week.date):
            yield _("Week %(week)d: its date of %(day)s") % {
                "week": number,
                "day": date_format(old.week.date),
            }
        dropped = old.postponed - who_meets(matches)
        for match in old.matches:
            if match.teams in dropped:
                facts = {"week": number, "match": before.in_words([match])}
                yield _("Week %(week)d: the postponement of %(match)s") % facts


def newly_held(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """A line for each round that keeps its pairings, although the results have moved on."""
    for number, matches in after.held.items():
        stands = who_meets(matches) == who_meets(after.weeks[number].matches)
        if not stands and who_meets(matches) != who_meets(before.held.get(number, [])):
            facts = {"week": number, "matches": after.in_words(matches)}
            yield _("Week %(week)d keeps its pairings, although the results now give %(matches)s.") % facts


def _scheduled_weeks(league: League) -> Iterator[tuple[int, ScheduledWeek]]:
    usual_day: date | None = None
    for week in league.weeks.prefetch_related("pairings"):
        postponed = {frozenset(each.team_ids) for each in week.pairings.all() if each.postponed_until}
        yield (
            week.number,
            ScheduledWeek(week, matches_of(week), postponed, usual_day not in (None, week.date)),
        )
        usual_day = week.date + timedelta(weeks=1)


def _week_changes(
    before: SeasonSnapshot, after: SeasonSnapshot, old: ScheduledWeek, new: ScheduledWeek
) -> Iterator[tuple[str, object, object]]:
    yield _("date"), date_format(old.week.date), date_format(new.week.date)
    yield _("kind"), old.week.get_kind_display().lower(), new.week.get_kind_display().lower()
    yield _("part"), old.week.part, new.week.part
    staying = who_meets(old.matches) & who_meets(new.matches)
    gone = [match for match in old.matches if match.teams not in staying]
    come = [match for match in new.matches if match.teams not in staying]
    if old.matches and (gone or come):
        yield _("pairings"), before.in_words(gone), after.in_words(come)
    elif old.matches and not after.is_online:
        lanes = {match.teams: match.first_lane for match in old.matches}
        moved = [match for match in new.matches if match.first_lane != lanes[match.teams]]
        were = [match._replace(first_lane=lanes[match.teams]) for match in moved]
        yield _("lanes"), after.in_words(were, with_lanes=True), after.in_words(moved, with_lanes=True)
