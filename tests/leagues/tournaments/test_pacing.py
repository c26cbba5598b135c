"""Bots keep level with the furthest person in qualifying, and hurry when people can only wait for them."""

from math import inf

import pytest

from bowling_site.pages.lobby import lobby_for
from games.tables.actions.bot_tables import MAX_HOLD, bowl_owed_balls, owed_frames
from games.tables.sources import Pace
from leagues.tournaments import pacing
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Kind, Score
from leagues.tournaments.organizing.actions.settings import change_terms
from tests.games.tables.lines import bowl_next, gutter
from tests.leagues.tournaments.steps import load, online, short_game


@pytest.fixture
def ann(make_player, time_machine):
    time_machine.move_to("2027-01-05", tick=False)
    return make_player("ann")


def bots_after_a_run():
    """Let the bots bowl all that they may, and give the game and frame that each has got to."""
    sweep()
    list(bowl_owed_balls(until_s=inf))
    sweep()
    return list(Score.objects.filter(entry__bot=5, state="in_play").values_list("number", "frame"))


def paces():
    return [pace for _table_id, pace in owed_frames()]


def test_bots_bowl_each_frame_once_a_person_has_begun_it(ann):
    table = bowl(ann, online(ann, bots=[5, 5]).id)
    assert bots_after_a_run() == [(1, None)] * 2
    for frame in 1, 1, 2:
        bowl_next(table, gutter)
        assert bots_after_a_run() == [(1, frame)] * 2


def test_bots_stroll_to_the_end_of_the_game_without_a_person_and_then_nothing_is_due(ann, time_machine):
    tournament = online(ann, bots=[5], games=2)
    bowl(ann, tournament.id)
    for frame in range(1, 10):
        time_machine.shift(MAX_HOLD)
        assert bots_after_a_run() == [(1, frame)]
    time_machine.shift(MAX_HOLD)
    assert bots_after_a_run() == bots_after_a_run() == []


def test_bots_hurry_only_once_a_person_has_finished_the_block(ann):
    tournament = online(ann, bots=[5], games=2)
    short_game(tournament, ann)
    assert paces() == [Pace.STEADY]
    short_game(tournament, ann)
    assert paces() == [Pace.HURRY]


def test_a_match_between_bots_hurries(ann):
    tournament = online(ann, bots=[5, 5], kind=Kind.TOUR, tour_stop=1, finals="stepladder", finalists=2)
    short_game(tournament, ann, gutter)
    list(bowl_owed_balls(until_s=inf))
    sweep()
    assert (load(tournament).tournament.stage, paces()) == ("finals", [Pace.HURRY])


def test_bots_that_fill_every_lane_are_not_held(ann, monkeypatch):
    bowl(ann, online(ann, bots=[5, 5]).id)
    assert paces() == []
    monkeypatch.setattr(pacing, "MAX_BOT_GAMES_AT_ONCE", 2)
    assert paces() == [Pace.STEADY] * 2


@pytest.mark.parametrize(
    ("terms", "is_listed"),
    [
        ({"is_public": True}, True),
        ({}, False),
        ({"kind": Kind.TOUR, "tour_stop": 1, "is_public": True}, False),
    ],
)
def test_only_a_public_tournaments_people_are_in_other_lobbies(ann, make_player, terms, is_listed):
    table = bowl(ann, online(ann, bots=[5], **terms).id)
    assert lobby_for(ann).own == [table]
    assert lobby_for(make_player("bob")).live == [table] * is_listed


def test_a_running_game_is_listed_or_not_as_the_organizer_changes_their_mind(ann, make_player):
    bob = make_player("bob")
    tournament = online(ann, bots=[5], organizer=bob)
    table = bowl(ann, tournament.id)
    for is_public in True, False:
        change_terms(bob, tournament.id, is_public=is_public)
        assert lobby_for(bob).live == [table] * is_public
