"""Leagues that release 1.0 left with settings and weeks that disagree."""

from datetime import date, timedelta

from django.utils import timezone

from leagues.models import Correction, League, Week

FIRST_WEEK = date(2026, 1, 6)


def add_league(old, name, parts_of_weeks, playoff_part=None, **settings):
    settings = {"planned_weeks": len(parts_of_weeks), "starts_on": FIRST_WEEK} | settings
    league = old.get_model("leagues.League").objects.create(name=name, venue="alley", team_size=1, **settings)
    weeks = [("regular", part) for part in parts_of_weeks] + [("playoff", playoff_part)] * bool(playoff_part)
    times = {"opens_at": timezone.now(), "closes_at": timezone.now()}
    for index, (kind, part) in enumerate(weeks):
        league.weeks.create(
            number=index + 1, kind=kind, part=part, date=FIRST_WEEK + timedelta(weeks=index), **times
        )
    return league


def parts(name):
    weeks = Week.objects.filter(league__name=name).exclude(kind="playoff")
    return list(weeks.values_list("part", flat=True))


def check(old):
    """Upgrading applies or takes back each setting and guards every pairing."""
    add_league(old, "Made one part", [1, 1, 1, 2, 1, 1], parts=1)
    add_league(old, "Made longer", [1, 1, 2, 1, 2, 2, 2, 2], 2, parts=2)
    sound = add_league(old, "Sound", [1, 1, 1, 1, 2, 2], 2, parts=2, position_round_every=2)
    sound.weeks.filter(number__in=[4, 6]).update(kind="position")
    add_league(old, "Not scheduled", [], planned_weeks=12, position_round_every=4)
    unapplied = {"parts": 1, "planned_weeks": 9, "starts_on": date(2026, 3, 3), "playoff_teams": 4}
    late = add_league(old, "Changed too late", [1, 2], 2, **unapplied)
    first, second, *_others = (late.teams.create(name=name) for name in "ABCD")
    late.weeks.get(number=3).pairings.create(home=first, away=second, first_lane=1)
    yield

    assert parts("Made one part") == [1] * 6
    assert Week.objects.get(league__name="Made one part", number=1).corrections.get().changes == [
        "Week 4, part: 2 → 1"
    ]
    assert parts("Made longer") == [1] * 2 + [2] * 6
    assert (parts("Sound"), parts("Changed too late")) == ([1, 1, 1, 1, 2, 2], [1, 2])
    rounds = dict(League.objects.values_list("name", "position_rounds"))
    assert (rounds["Sound"], rounds["Not scheduled"], rounds["Made longer"]) == ([4, 6], [4, 8, 12], [])
    late = League.objects.get(name="Changed too late")
    assert (late.parts, late.planned_weeks, late.starts_on, late.playoff_teams) == (2, 2, FIRST_WEEK, 2)
    assert not Correction.objects.filter(week__league__name__in=["Sound", late.name]).exists()
    assert {week.set_by_hand for week in Week.objects.exclude(pairings=None)} == {"unknown"}
