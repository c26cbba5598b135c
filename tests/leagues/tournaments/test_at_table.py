"""What the page of a tournament's table tells its player."""

import pytest

from games.core.errors import Conflict
from games.tables.actions.leaving import resign
from games.tables.actions.moderation import void
from games.tables.sources import policy_of
from leagues.tournaments import source
from leagues.tournaments.actions.bowling import bowl
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.models import Entry, Score
from tests.games.tables.lines import STRIKE, bowl_next, bowl_out, gutter, now_at
from tests.leagues.tournaments.steps import WINDOW, load, online, short_game


@pytest.fixture
def players(make_player, time_machine):
    time_machine.move_to("2027-01-05")
    return [make_player(name) for name in ("ann", "bob", "cyd")]


def details(table, player):
    loaded = now_at(table)
    return policy_of(loaded.table).details(loaded, loaded.seat_of(player))


def result(table, player):
    """The result panel's heading, its sentences and its first button."""
    sweep()
    told = details(table, player)
    return told.live.outcome.verdict, told.live.outcome.explanation, told.next_game_text or told.link_text


def qualify(tournament, player, pins):
    table = short_game(tournament, player)
    Score.objects.filter(table=table).update(pins=pins)
    return table


def start_match(tournament, one, other):
    with pytest.raises(Conflict, match="You have turned up"):
        bowl(one, tournament.id)
    return bowl(other, tournament.id)


@pytest.fixture
def finals(players, time_machine):
    """Starts a stepladder in which Ann is seeded first, Bob second and Cyd third."""

    def start(finalists, **terms):
        tournament = online(*players, finals="stepladder", finalists=finalists, **terms)
        tables = [qualify(tournament, *game) for game in zip(players, (200, 150, 140), strict=True)]
        time_machine.shift(WINDOW)
        sweep()
        return tournament, tables

    return start


def test_the_board_has_the_leader_the_cut_and_the_players_neighbours(players):
    ann = players[0]
    tournament = online(ann, games=2, finals="stepladder", finalists=3)
    for pins in 90, 80, 70, 60, 50, 40, 5, 4:
        entry = Entry.objects.create(tournament=tournament, given_name=f"Scored {pins}")
        entry.scores.create(number=1, pins=pins)
    table = bowl(ann, tournament.id)
    assert details(table, ann).live.summary == "Game 1 of 2 · the top 3 make the cut"
    bowl_next(table, gutter)
    Score.objects.filter(table=table).update(pins=10)
    told = details(table, ann)
    assert (told.title, told.live.summary) == (
        "Open · Game 1 of 2",
        "Game 1 of 2 · 7th of 9, 60 below the cut",
    )
    rows = [(row.place, row.total, row.is_first_below_cut, row.is_own) for row in told.live.board]
    assert rows == [
        (1, 90, False, False),
        (3, 70, False, False),
        (4, 60, True, False),
        (6, 40, False, False),
        (7, 10, False, True),
        (8, 5, False, False),
    ]
    assert [row.note for row in told.live.board[3:5]] == ["after game 1", "game 1, frame 1"]


def test_a_qualifying_game_leads_to_the_next_and_the_last_to_the_board(players):
    ann = players[0]
    tournament = online(ann, games=2)
    assert result(qualify(tournament, ann, 9), ann) == (
        "Your score: 9",
        "You are 1st of 1.",
        "Bowl the next game",
    )
    verdict, explanation, step = result(qualify(tournament, ann, 8), ann)
    assert (verdict, step) == ("Your score: 8", "See the board")
    assert explanation.endswith("Others can pass you until qualifying closes.")


def test_a_game_that_was_left_before_its_first_ball_or_made_void_can_be_bowled_again(players):
    ann = players[0]
    tournament = online(ann)
    resign((table := bowl(ann, tournament.id)).id, ann)
    assert result(table, ann)[::2] == ("This game does not count", "Bowl the next game")
    void((table := short_game(tournament, ann)).id)
    sweep()
    assert (details(table, ann).live.outcome, details(table, ann).next_game_text) == (
        None,
        "Bowl the next game",
    )


def test_the_last_qualifying_game_says_who_made_the_cut(players, finals):
    _ann, bob, cyd = players
    _tournament, (_anns, bobs, cyds) = finals(2)
    assert result(bobs, bob) == (
        "You made the cut!",
        "You scored 150, and ended qualifying 2nd of 3, 10 above the cut. Next you meet ann.",
        "Bowl your match",
    )
    assert result(cyds, cyd)[::2] == ("You missed the cut", "See the draw")


def test_a_handicap_reverses_the_tables_verdict_and_spectators_are_told_of_it(players, finals, client):
    ann, bob, _cyd = players
    tournament, _tables = finals(2, handicap_percent=100, lane="classic")
    tournament.entries.update(average=220)
    tournament.entries.filter(player=bob).update(average=190)
    table = start_match(tournament, ann, bob)
    # Bob bowls first, so the third ball is Ann's.
    assert bowl_out(table, lambda number: STRIKE if number == 3 else gutter(number)).seats[1].place == 1
    assert result(table, ann) == (
        "bob wins the match",
        "With handicap, you scored 10 and bob scored 30. You finished 2nd.",
        "See the results",
    )
    assert result(table, bob)[0] == "You are the champion!"
    assert [(row.name, row.note) for row in details(table, ann).live.board] == [
        ("bob", "0 + 30 handicap"),
        ("ann", "10 + 0 handicap"),
    ]
    assert "bob +30" in client.get(f"/replays/{table.id}").text
    assert tournament.id not in client.get(table.get_absolute_url()).text


def test_a_tie_leads_to_a_roll_off_and_its_winner_to_the_next_match(players, finals):
    _ann, bob, cyd = players
    tournament, _tables = finals(3, lane="classic")
    bowl_out(table := start_match(tournament, bob, cyd), gutter)
    assert result(table, cyd)[::2] == ("A tie!", "Bowl the roll-off")
    roll_off = start_match(tournament, bob, cyd)
    assert details(roll_off, bob).title == "Open · Match 1: roll-off"
    bowl_next(roll_off, STRIKE)
    bowl_next(roll_off, gutter)
    assert result(roll_off, cyd) == (
        "You win the match!",
        "You scored 10 and bob scored 0. Next you meet ann.",
        "Bowl your match",
    )
    assert result(roll_off, bob)[::2] == ("cyd wins the match", "See the draw")


def test_only_its_player_can_fetch_a_tables_parts(players, client):
    ann, bob, _cyd = players
    table = bowl(ann, online(ann).id)
    client.force_login(bob)
    assert client.get(f"/tables/{table.id}/event").status_code == 403
    client.force_login(ann)
    bowl_next(table, gutter)
    parts = client.get(f"/tables/{table.id}/event").text
    assert 'data-version="2"' in parts
    assert "Qualifying · 1st of 1" in parts


def test_a_large_field_is_left_to_the_sweep_but_the_last_balls_pins_are_on_the_board(
    players, monkeypatch, django_capture_on_commit_callbacks
):
    ann, bob, _cyd = players
    monkeypatch.setattr(source, "MAX_ENTRIES_TO_ADVANCE_AT_ONCE", 1)
    table = bowl(ann, (tournament := online(ann, bob, lane="classic")).id)
    with django_capture_on_commit_callbacks(execute=True):
        # A spare with the twentieth ball, and then a strike.
        bowl_out(table, lambda number: STRIKE if number >= 20 else gutter(number))
    assert [(score.pins, score.state) for score in load(tournament).scores] == [(20, "in_play")]
    assert details(table, ann).live.outcome.explanation == "The result is being counted."
    assert result(table, ann)[0] == "Your score: 20"
