"""Lists a league's awards, and finds who wins each."""

from decimal import Decimal
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from leagues.core.groups import GroupMembers, members_by_group
from leagues.core.stored_season import rules_of
from leagues.models import League, RosterSpot
from leagues.scoring.awards.averages import cut
from leagues.scoring.awards.candidates import AwardOptions, Candidate, bowler_entries, team_entries
from leagues.scoring.awards.kinds import AwardKind, kinds_given
from leagues.scoring.awards.ranking import rank_awards, winners
from leagues.sheet.weekly import WeeklySheet

# Each says "award", since the sheet has lists of the same scores in which everybody's games count.
TITLES = {
    AwardKind.AVERAGE: _("High average award"),
    AwardKind.SERIES: _("High series award"),
    AwardKind.GAME: _("High game award"),
    AwardKind.HANDICAP_SERIES: _("High handicap series award"),
    AwardKind.HANDICAP_GAME: _("High handicap game award"),
    AwardKind.MOST_IMPROVED: _("Most improved award"),
    AwardKind.TEAM_SERIES: _("Team high series award"),
    AwardKind.TEAM_GAME: _("Team high game award"),
    AwardKind.TEAM_HANDICAP_SERIES: _("Team high handicap series award"),
    AwardKind.TEAM_HANDICAP_GAME: _("Team high handicap game award"),
}


class Award(NamedTuple):
    kind: AwardKind
    # None for a team award, and in a league with no groups.
    among: GroupMembers | None = None

    @property
    def key(self) -> str:
        """The name that programs and prize lists know it by. Renaming its group does not change it."""
        if self.among is None:
            return self.kind.value
        return f"{self.kind}-{self.among.group.id if self.among.group else 'ungrouped'}"

    @property
    def title(self) -> str:
        return f"{TITLES[self.kind]}: {self.among.name}" if self.among else str(TITLES[self.kind])

    @property
    def is_for_teams(self) -> bool:
        return self.kind.is_for_teams


class AwardResult(NamedTuple):
    award: Award
    # Best first, with those who cannot win among them.
    candidates: list[Candidate]
    league_id: str

    @property
    def winners(self) -> list[int]:
        """The ids of the bowlers or teams in first place. There are several after a tie."""
        return [candidate.who for candidate in winners(self.candidates)]

    @property
    def figure(self) -> int | Decimal | None:
        return next(map(figure_of, winners(self.candidates)), None)

    @property
    def url(self) -> str:
        return reverse("league-award", args=[self.league_id, self.award.key])


def figure_of(candidate: Candidate) -> int | Decimal:
    score = candidate.performance.score
    return cut(score) if isinstance(score, Fraction) else score


def list_awards(league: League) -> list[Award]:
    """List the bowlers' awards, for the league or else for each group, and then the teams'."""
    kinds = kinds_given(rules_of(league))
    for_bowlers = [kind for kind in kinds if not kind.is_for_teams]
    awards = [Award(kind, among) for among in members_by_group(league) for kind in for_bowlers]
    return (awards or list(map(Award, for_bowlers))) + [Award(kind) for kind in kinds if kind.is_for_teams]


def award_results(sheet: WeeklySheet) -> dict[str, AwardResult]:
    """Decide each of the league's awards as of this sheet, and return them by key."""
    league, figures = sheet.league, sheet.figures
    options = AwardOptions(
        league.awards_omit_substitutes, league.awards_omit_pre_bowls, league.one_award_each
    )
    regulars = set(RosterSpot.objects.filter(team__league=league).values_list("bowler", flat=True))
    entries = list(bowler_entries(figures, options, regulars))
    results: dict[str, AwardResult] = {}
    for (is_for_teams, among), run in groupby(list_awards(league), attrgetter("is_for_teams", "among")):
        awards = {award.kind: award for award in run}
        if is_for_teams:
            ranked = rank_awards(awards, list(team_entries(figures, options)))
        else:
            theirs = [(kind, each) for kind, each in entries if among is None or each.who in among.bowlers]
            ranked = rank_awards(awards, theirs, one_each=options.one_each)
        results |= {award.key: AwardResult(award, ranked[kind], league.id) for kind, award in awards.items()}
    return results


def carried_key(key: str, old: League, new: League) -> str | None:
    """Find the key that an award has in the next season, where its group is another row of the same name."""
    title = next((award.title for award in list_awards(old) if award.key == key), None)
    return next((award.key for award in list_awards(new) if award.title == title), None)
