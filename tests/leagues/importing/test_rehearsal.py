"""An import is worked out on a copy of its league. It must come out as if it had run on the real one."""

import pytest
from django.db import connections, transaction
from django.test.utils import CaptureQueriesContext

from games.core.errors import Conflict
from games.notifications.models import Notice
from leagues.core.lock import locked_league
from leagues.importing import rehearsal
from leagues.importing.actions import ScoreImport, import_scores
from leagues.importing.reader.reading import read_sheet
from leagues.models import (
    Correction,
    Game,
    LedgerEntry,
    MatchReport,
    Pairing,
    RosterSpot,
    Ruling,
    Series,
    Week,
)
from leagues.money.actions.settings import set_up_money
from tests.leagues.from_scorebook.steps import kept
from tests.leagues.money.steps import FEE, close, owing
from tests.leagues.night.steps import Night, notices_of
from tests.leagues.rulings.steps import name_winners, notices
from tests.leagues.schedule.steps import SINGLES, bowl_week, enter, meetings, run

FACTS = {
    Game: ("series__week__number", "series__team__name", "series__position", "series__bowler__name", "score"),
    Series: ("week__number", "team__name", "position", "bowler__name", "is_pre_bowled"),
    RosterSpot: ("team__name", "team__number", "bowler__name", "position", "from_week"),
    Week: ("number", "status", "version", "set_by_hand", "marked_games", "opens_at"),
    Pairing: ("week__number", "home__name", "away__name", "first_lane", "home_seed", "away_seed"),
    Ruling: ("week__number", "kind", "team__name"),
    Correction: ("week__number", "by", "reason", "changes"),
    LedgerEntry: ("kind", "week", "account__bowler__name", "account__team__name", "owed"),
    MatchReport: ("pairing__week__number", "status"),
    Notice: ("player", "key", "text"),
}


def sheet(*rows):
    return read_sheet("\n".join(["Week,Team,Bowler,Game 1", *rows]).encode(), "scores.csv", max_score=300)


def approved(league, reading):
    """Gives the answers, which add every unknown name, and the fingerprint of their preview."""
    answers = {question.key: "new" for question in run(import_scores, league, reading, {}).questions}
    return answers, run(import_scores, league, reading, answers).fingerprint


def stored():
    return {model: sorted(model.objects.values_list(*columns), key=repr) for model, columns in FACTS.items()}


def save_and_compare(league, *rows):
    """Imports the rows, and checks the outcome against the same actions run inside the league's lock."""
    reading = sheet(*rows)
    answers, fingerprint = approved(league, reading)
    with transaction.atomic():
        with locked_league(league.id) as locked:
            ScoreImport(league.organizers.get(), locked, reading, answers).record(fingerprint, "Recount")
        expected = stored()
        transaction.set_rollback(True)
    assert stored() != expected
    assert run(import_scores, league, reading, answers, fingerprint, "Recount").is_saved
    assert stored() == expected
    connections["default"].check_constraints()


def test_a_new_substitute_in_a_closed_week_gets_a_correction_and_an_account(make_league):
    league = make_league(teams=2, games_a_series=1, planned_weeks=2)
    run(set_up_money, league, FEE)
    close(league, 1)
    save_and_compare(league, "1,Team 1,Sue,150", "1,Team 1,Bowler 1B,160")
    assert Correction.objects.get().reason == "Recount"
    assert league.money_accounts.filter(bowler__name="Sue").exists()
    assert sum(owing(league).values()) == 4 * FEE.total


def test_a_newcomer_to_singles_gets_a_team_and_a_bye_and_the_position_round_is_redrawn(make_league):
    league = make_league(teams=4, planned_weeks=2, position_rounds=[2], **SINGLES)
    bowl_week(league, 1, 200, 190, 180, 170)
    before = meetings(league, 2)
    save_and_compare(league, "1,,Bowler 1A,100", "1,,Newcomer,150")
    assert "Newcomer v bye" in meetings(league, 1)
    assert meetings(league, 2) != before


def test_a_tie_takes_back_the_final_with_its_report_and_asks_for_a_roll_off(make_league):
    rules = {"planned_weeks": 1, "playoff_teams": 2, "ties_wait_for_roll_off": True, "with_accounts": True}
    league = make_league(teams=2, **rules, **SINGLES)
    bowl_week(league, 1, 200, 190)
    night = Night(league)
    night.send(match=Pairing.objects.get(week__number=2))
    save_and_compare(league, "1,,Bowler 2A,200")
    assert (meetings(league, 2), MatchReport.objects.count()) == ([], 0)
    assert any("Name the winner of the roll-off" in text for text in notices(league))
    assert any("are dropped" in text for text in notices_of(night.home))
    name_winners(league, 1, 2)
    save_and_compare(league, "1,,Bowler 1A,210")
    assert meetings(league, 2) == ["Bowler 1A v Bowler 2A"]


@pytest.fixture
def league(make_league):
    return make_league(teams=2, planned_weeks=2)


def just_before_the_write(monkeypatch, *changes):
    """Makes one of the changes each time that a rehearsal is about to be written."""
    waiting, write = list(changes), rehearsal.Rehearsal.write

    def interrupted(self, organizer):
        if waiting:
            waiting.pop(0)()
        write(self, organizer)

    monkeypatch.setattr(rehearsal.Rehearsal, "write", interrupted)


def scores():
    return dict(Game.objects.values_list("series__bowler__name", "score"))


def test_a_preview_only_reads_the_real_database(league):
    reading = sheet("1,Team 1,Sue,150")
    with CaptureQueriesContext(connections["default"]) as queries:
        approved(league, reading)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert not any("FOR NO KEY UPDATE" in query["sql"] for query in queries)


def test_another_score_that_arrives_before_the_write_is_kept(league, monkeypatch):
    reading = sheet("1,,Bowler 1A,150")
    just_before_the_write(monkeypatch, lambda: enter(league, 1, "Bowler 2A", 99))
    assert run(import_scores, league, reading, *approved(league, reading)).is_saved
    assert scores() == {"Bowler 1A": 150, "Bowler 2A": 99}
    assert league.weeks.get(number=1).version == 2


def test_a_rival_score_that_arrives_before_the_write_is_shown_and_not_overwritten(league, monkeypatch):
    reading = sheet("1,,Bowler 1A,150")
    just_before_the_write(monkeypatch, lambda: enter(league, 1, "Bowler 1A", 99))
    imported = run(import_scores, league, reading, *approved(league, reading), "Recount")
    assert (imported.is_saved, scores()) == (False, {"Bowler 1A": 99})
    assert imported.recorded.changes == ["Week 1, Bowler 1A, game 1: 99 → 150"]
    assert "has changed" in imported.why_not_saved


def test_an_import_gives_up_on_a_league_that_never_stays_still(league, monkeypatch):
    reading = sheet("1,,Bowler 1A,150")
    just_before_the_write(monkeypatch, *(lambda n=n: enter(league, 1, "Bowler 2A", n) for n in (1, 2, 3)))
    with pytest.raises(Conflict, match="Try again"):
        run(import_scores, league, reading, *approved(league, reading))
    assert scores() == {"Bowler 2A": 3}


def test_a_write_that_fails_at_its_end_leaves_nothing(league, monkeypatch):
    reading, before = sheet("1,Team 1,Sue,150"), stored()
    monkeypatch.setattr(rehearsal, "tell_of_roll_offs", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run(import_scores, league, reading, *approved(league, reading))
    assert (stored(), league.bowlers.count()) == (before, 4)


def test_a_card_that_is_deleted_before_the_write_is_not_pointed_to(league, monkeypatch):
    enter(league, 1, "Bowler 1A", 100, 120)
    card = kept(league.organizers.get(), {"Me": [120]}).games.get().cards.get()
    Game.objects.update(card=card)
    reading = sheet("1,,Bowler 1A,150")
    just_before_the_write(monkeypatch, card.delete)
    assert run(import_scores, league, reading, *approved(league, reading), "Recount").is_saved
    assert sorted(Game.objects.values_list("score", "card")) == [(120, None), (150, None)]


def test_only_tables_that_are_written_back_point_to_those_deleted_without_a_cascade():
    for model in rehearsal.WITHOUT_CASCADE:
        relations = [each for each in model._meta.get_fields(include_hidden=True) if not each.concrete]
        assert {each.related_model for each in relations} <= set(rehearsal.WRITTEN)
