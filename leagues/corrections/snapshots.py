"""A season as the league sees it at one moment, and the differences between two such moments in words."""

from collections.abc import Iterable, Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from leagues.core.draws import held_draws
from leagues.core.figures import figures_of, figures_of_every_week
from leagues.core.rulings import rulings_of
from leagues.core.weeks import matches_of, moved_weeks
from leagues.models import League, Week
from leagues.planning.matchups import Matchup, who_meets
from leagues.scoring.roll_offs import ties_of

MAX_MATCHES_NAMED = 4


class SeasonSnapshot:
    """A season's figures and schedule, loaded at once so that later writes leave them as they were."""

    def __init__(self, league: League) -> None:
        self.is_online, self.first_lane = league.is_online, league.first_lane
        self.figures = figures_of(league)
        self.teams = dict(league.teams.values_list("id", "name"))
        self.bowlers = dict(league.bowlers.values_list("id", "name"))
        self.rulings = {ruling.pk: ruling for ruling in rulings_of(league)}
        self.ties = ties_of(self.figures)
        self.held = {draw.week.number: draw.matches for draw in held_draws(league)}
        self.weeks = {week.number: week for week in league.weeks.prefetch_related("pairings")}
        self.matches = {number: matches_of(week) for number, week in self.weeks.items()}
        self.meetings = {number: who_meets(matches) for number, matches in self.matches.items()}
        # The sheet waits for a week to be under way, but a playoff is bound by its very first score.
        is_bowled = any(week.is_playoff and week.series for week in self.figures.weeks.values())
        self.playoff = figures_of_every_week(league) if is_bowled else self.figures

    @property
    def has_begun(self) -> bool:
        has_scores = any(week.series for week in self.figures.weeks.values())
        return has_scores or any(week.status != Week.Status.UPCOMING for week in self.weeks.values())

    def in_words(self, matches: list[Matchup], *, with_lanes: bool = False) -> str:
        """Describe some matches, as in "Owls v Larks, Wrens v bye"."""
        wording = _("%(home)s v %(away)s on lane %(lane)d") if with_lanes else _("%(home)s v %(away)s")
        named = [
            wording % {"home": self.teams[home], "away": self.teams[away] if away else _("bye"), "lane": lane}
            for home, away, lane in matches[:MAX_MATCHES_NAMED]
        ]
        if more := len(matches[MAX_MATCHES_NAMED:]):
            named.append(_("and %d more") % more)
        return ", ".join(named) or _("none")

    def names(self, teams: Iterable[int]) -> str:
        return ", ".join(self.teams[team] for team in teams)


def schedule_changes(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """Describe each change to the schedule. A round that is drawn for the first time is no change."""
    for number, week in sorted((before.weeks | after.weeks).items()):
        if number not in before.weeks:
            added = _("Week %d is added, for the playoff.") if week.is_playoff else _("Week %d is added.")
            yield added % number
        elif number not in after.weeks:
            yield _("Week %d is taken off the schedule.") % number
        else:
            for subject, was, now in _compare_week(before, after, number):
                if was != now:
                    yield f"{week}, {subject}: {was} → {now}"


def losses(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """Describe each thing that an organizer had set manually, and that is gone."""
    moved, lane_shift = moved_weeks(before.weeks.values()), after.first_lane - before.first_lane
    for number, old in before.weeks.items():
        new, matches = after.weeks.get(number), after.matches.get(number, [])
        was = before.matches[number]
        shifted = {match._replace(first_lane=match.first_lane + lane_shift) for match in was}
        if old.set_by_hand and not (set(was) <= set(matches) or shifted <= set(matches)):
            if old.set_by_hand == Week.SetManually.UNKNOWN:
                yield _("Week %d: its pairings and lanes, if you set them manually") % number
            else:
                yield _("Week %d: the pairings or lanes that were set manually") % number
        if old in moved and (new is None or new.date != old.date):
            yield _("Week %(week)d: its date of %(day)s") % {"week": number, "day": date_format(old.date)}
        for pairing, match in zip(old.pairings.all(), before.matches[number], strict=True):
            if pairing.postponed_until and match.teams not in who_meets(matches):
                facts = {"week": number, "match": before.in_words([match])}
                yield _("Week %(week)d: the postponement of %(match)s") % facts


def draw_changes(before: SeasonSnapshot, after: SeasonSnapshot) -> Iterator[str]:
    """Describe each round that a roll-off lets go ahead, or that no longer follows the results."""
    was_waiting = any(tie.waiting for tie in before.ties)
    for number, week in after.weeks.items():
        if was_waiting and week.is_playoff and after.matches[number] and not before.matches.get(number):
            facts = {"week": number, "matches": after.in_words(after.matches[number])}
            yield _("Week %(week)d is drawn: %(matches)s.") % facts
    for number, matches in after.held.items():
        was_held = before.held.get(number)
        if not matches and was_held != []:
            yield _("Week %d has begun, so it keeps its pairings, although they now hang on a tie.") % number
        elif matches and who_meets(matches) not in (after.meetings[number], who_meets(was_held or [])):
            facts = {"week": number, "matches": after.in_words(matches)}
            yield _("Week %(week)d keeps its pairings, although the results now give %(matches)s.") % facts


def _compare_week(
    before: SeasonSnapshot, after: SeasonSnapshot, number: int
) -> Iterator[tuple[str, object, object]]:
    old, new = before.weeks[number], after.weeks[number]
    yield _("date"), date_format(old.date), date_format(new.date)
    yield _("kind"), old.get_kind_display().lower(), new.get_kind_display().lower()
    yield _("part"), old.part, new.part
    lanes = {match.teams: match.first_lane for match in before.matches[number]}
    gone = [match for match in before.matches[number] if match.teams not in after.meetings[number]]
    come = [match for match in after.matches[number] if match.teams not in lanes]
    if lanes and (gone or come):
        yield _("pairings"), before.in_words(gone), after.in_words(come)
    elif lanes and not after.is_online:
        moved = [match for match in after.matches[number] if match.first_lane != lanes[match.teams]]
        were = [match._replace(first_lane=lanes[match.teams]) for match in moved]
        yield _("lanes"), after.in_words(were, with_lanes=True), after.in_words(moved, with_lanes=True)
