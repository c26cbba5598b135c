import json
from copy import deepcopy

import pytest

from bowling_site.cli.verify_rolls import ExitCode, verify_rolls
from games.core.logs import Mismatch, Unreadable
from games.solitaire.log import log_of, verify
from games.solitaire.rules import RULES
from tests.games.solitaire.rules.racks import played_by


@pytest.fixture(scope="module", params=RULES)
def log(request):
    rules = RULES[request.param]
    _, moves = played_by(lambda game: game.seen.plays()[0], rules, "turkey")
    return log_of(rules, "turkey", moves)


def edits_of(value):
    """Every copy that has one value changed, or one entry left out."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            without = deepcopy(value)
            del without[key]
            yield without
            for edited in edits_of(value[key]):
                changed = value.copy()
                changed[key] = edited
                yield changed
    else:
        yield value + (1 if isinstance(value, int) else "x")


def test_the_command_exits_as_it_does_for_a_table(log, tmp_path):
    def exit_for(document):
        (tmp_path / "log.json").write_text(json.dumps(document))
        return verify_rolls([str(tmp_path / "log.json")])

    assert exit_for(log) == ExitCode.VERIFIED
    assert exit_for(log | {"total": 301}) == ExitCode.MISMATCH
    assert exit_for(log | {"rules": "skittles"}) == ExitCode.UNREADABLE


def test_any_one_edit_fails(log, tmp_path):
    for edited in edits_of(log):
        (tmp_path / "log.json").write_text(json.dumps(edited))
        assert verify_rolls([str(tmp_path / "log.json")]) != ExitCode.VERIFIED


def test_a_mismatch_names_the_move_and_its_rule(log):
    with pytest.raises(Mismatch, match="move 1: The piles are numbered"):
        verify(log | {"moves": [{"pile": 4, "pins": [1]}]})


def test_a_game_that_stops_short_or_goes_on_does_not_verify(log):
    with pytest.raises(Mismatch, match="it is missing"):
        verify(log | {"moves": log["moves"][:-1]})
    with pytest.raises(Mismatch, match="last ball has been played"):
        verify(log | {"moves": [*log["moves"], "end-ball"]})


def test_a_newer_log_asks_for_an_upgrade():
    with pytest.raises(Unreadable, match="Upgrade"):
        verify({"format_version": 2})


def test_the_pins_of_a_move_must_be_in_rising_order(log):
    moves = [move | {"pins": move["pins"][::-1]} for move in log["moves"]]
    with pytest.raises(Mismatch, match=r"move \d+: the log says"):
        verify(log | {"moves": moves})
