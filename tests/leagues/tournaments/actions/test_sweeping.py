"""A tournament that cannot be advanced holds up nothing else."""

import pytest
from django.utils import timezone

from leagues.tournaments.actions import advancing
from leagues.tournaments.actions.sweeping import RETRY_DELAY, sweep
from tests.leagues.tournaments.actions.steps import stage_of, store_games
from tests.leagues.tournaments.steps import WINDOW, load, online


@pytest.fixture
def _no_sweep_fails():
    """Here one is meant to."""


def test_a_tournament_whose_steps_never_end_is_tried_later(ann, monkeypatch, time_machine, caplog):
    stuck, sound = online(ann), online(ann)
    store_games(sound, 200)
    time_machine.move_to(timezone.now() + 2 * WINDOW, tick=False)
    with monkeypatch.context() as bug:
        bug.setattr(advancing, "review_field", lambda loaded: loaded.tournament == stuck)
        sweep()
    assert (stage_of(stuck), stage_of(sound)) == ("qualifying", "finished")
    assert load(stuck).tournament.due_at == timezone.now() + RETRY_DELAY
    assert "had not settled" in caplog.text
    time_machine.shift(RETRY_DELAY)
    sweep()
    assert stage_of(stuck) == "called_off"
