"""A table asks the policy of its source who may sit, and what its page says of the event."""

import pytest

from games.core.errors import Conflict
from games.players.blocks import block
from games.tables import sources
from games.tables.actions.seating import join, open_table
from games.tables.models import Source
from games.tables.options import TableOptions


class OnlyBob(sources.SourcePolicy):
    def may_sit(self, loaded, player):
        return player.username == "bob"

    def details(self, loaded, seat):
        return sources.SourceDetails(
            "The cup final", "You lose the cup.", "/cup", "See the draw", "/cup/next"
        )


@pytest.fixture
def final(ann, monkeypatch):
    monkeypatch.setitem(sources._policies, Source.LEAGUE, OnlyBob())
    return open_table(ann, TableOptions(), source=Source.LEAGUE)


def test_a_casual_table_seems_full_to_somebody_whom_a_player_there_has_blocked(ann, bob, cy):
    table = open_table(ann, TableOptions())
    block(ann, cy)
    with pytest.raises(Conflict, match="This table is full"):
        join(table.id, cy)
    assert (join(table.id, bob).table.status, table.source) == ("playing", "casual")


def test_another_source_decides_for_itself_who_may_sit(final, ann, bob, cy):
    block(ann, bob)
    with pytest.raises(Conflict, match="This table is full"):
        join(final.id, cy)
    assert join(final.id, bob).players == [ann, bob]


def test_only_its_players_are_told_what_a_game_is_part_of_and_where_to_go_next(client, final, ann):
    details = ["The cup final", "You lose the cup.", 'href="/cup"', "See the draw", 'action="/cup/next"']
    page = client.get(final.get_absolute_url()).text
    assert [detail for detail in details if detail in page] == []
    client.force_login(ann)
    page = client.get(final.get_absolute_url()).text
    assert [detail for detail in details if detail not in page] == []
    assert "Play again" not in page
