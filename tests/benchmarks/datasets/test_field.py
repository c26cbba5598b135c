import pytest

from benchmarks.datasets.field import qualified_field
from leagues.tournaments.models import Score

pytestmark = pytest.mark.slow


def test_each_entrant_bowls_one_whole_game_and_two_short_ones_at_tables(db):
    qualified_field(2)
    scores = Score.objects.filter(table__status="finished").order_by("entry", "number")
    assert [score.state for score in scores] == ["bowled", "abandoned", "abandoned"] * 2
