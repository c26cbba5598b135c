import pytest

from games.core.errors import Conflict
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Stage
from tests.games.tables.lines import gutter
from tests.leagues.tournaments.steps import WINDOW, let_bots_bowl, load, online, short_game


def test_a_bot_wins_a_stepladder_for_which_nobody_else_turns_up(make_player, time_machine):
    time_machine.move_to("2027-01-05")
    ann, bob = make_player("ann"), make_player("bob")
    tournament = online(ann, bob, bots=[3], finals="stepladder", finalists=3)
    short_game(tournament, ann)
    short_game(tournament, bob, gutter)
    let_bots_bowl()
    with pytest.raises(Conflict, match="all your qualifying games"):
        bowl(ann, tournament.id)
    for _deadline in "qualifying", "ann and bob", "the bot and ann":
        assert load(tournament).winner is None
        time_machine.shift(WINDOW)
        sweep()
    loaded = load(tournament)
    assert loaded.tournament.stage == Stage.FINISHED
    places = {entry.name: entry.place for entry in loaded.entries.values()}
    assert places == {"Test Bot 0": 1, "ann": 2, "bob": 3}
