import pytest
from django.core.exceptions import ValidationError

from games.players.names import validate_name
from leagues.tournaments.bots import MAX_BOTS, bot_field
from leagues.tournaments.models import Tournament


def test_a_field_takes_the_levels_in_turn_with_their_averages() -> None:
    field = bot_field(Tournament(), 6)
    assert [(entry.bot, entry.average) for entry in field] == [
        (1, 100),
        (2, 130),
        (3, 160),
        (4, 190),
        (5, 220),
        (1, 100),
    ]


def test_the_largest_field_has_no_name_twice() -> None:
    names = {entry.name for entry in bot_field(Tournament(), MAX_BOTS)}
    assert len(names) == 63
    assert all(name.endswith(" Bot") for name in names)


@pytest.mark.parametrize("name", ["GutterBot", "kingpin_bot2"])
def test_nobody_can_sign_up_as_one_of_the_cast(name: str) -> None:
    with pytest.raises(ValidationError, match="bot's name"):
        validate_name(name)
