"""The stored site's games. Each function returns the API paths of what it made."""

from unittest.mock import patch

from bowling_site.status.recorder import Recorder
from games.core.dates import utc_today
from games.players.guests import add_guest
from games.practice.drills import Drill
from games.practice.search import spare_line
from leagues.corrections.actions import APPROVED
from leagues.tournaments.actions.sweeping import sweep
from leagues.tournaments.organizing.actions.stages import close_qualifying
from leagues.tournaments.tour.actions import choose_look, start_or_resume
from leagues.tournaments.tour.career import Career
from physics import STARTING_LINE, Hand
from tests.games.scorebook.history.steps import try_import
from tests.games.tables.lines import gutter, some_pins
from tests.leagues.tournaments.steps import let_bots_bowl, load
from tests.stored.making.member import Member, take_turns


def short_game(host, *others, hand="right", **options):
    """Bowl a few balls each, and leave the game running."""
    table = host.send("/tables", seats=1 + len(others), hand=hand, **options)["id"]
    for other in others:
        other.send(f"/tables/{table}/join")
    take_turns(table, [host, *others], some_pins, balls=5 + 2 * len(others))
    return table


def resign(table, *members):
    for member in members:
        member.send(f"/tables/{table}/resign")
    return f"/tables/{table}"


def tables(ann, bob, cyd):
    guest = Member(add_guest())
    rated = resign(short_game(ann, bob, lane="house"), bob)
    ann.send(f"{rated}/rematch")
    bob.send("/players/ann/reports", reason="other", note="Too lucky.", table=rated.rpartition("/")[2])

    again = resign(short_game(bob, cyd, ruleset="no-tap"), cyd)
    for member in bob, cyd:
        member.send(f"{again}/rematch")

    played_on = short_game(ann, bob, cyd, lane="long", play_on=True)
    resign(played_on, bob)
    take_turns(played_on, [ann, cyd], some_pins, balls=5)

    running = short_game(ann, cyd, lane="house", by_hand=True, hand="left", clock=86_400)
    cyd.send("/challenges", name="ann", ruleset="duckpin")
    bob.send("/pairing", by_hand=True)
    return {
        "rated": rated,
        "running": f"/tables/{running}",
        "played-on": resign(played_on, cyd, ann),
        "left-handed": resign(short_game(guest, ruleset="candlepin", lane="sport", hand="left"), guest),
        "left-handed-by-hand": resign(short_game(bob, lane="short", by_hand=True, hand="left"), bob),
    }


def uncounted_game(ann, bob):
    """End a game while its ratings fail, which leaves it pending, and logs and records the error."""
    table = short_game(ann, bob, ruleset="duckpin", lane="house")
    with patch("games.ratings.actions.count_game", side_effect=RuntimeError):
        resign(table, bob)
    Recorder().save_waiting()


def tour_win(ann):
    stop = start_or_resume(ann.player, 1, by_hand=True)
    games = []
    while not load(stop).tournament.is_over:
        games.append(ann.send(f"/tournaments/{stop.id}/bowl")["id"])
        while ann.read(f"/tables/{games[-1]}")["status"] == "playing":
            take_turns(games[-1], [ann])
            let_bots_bowl()
    assert Career.of(ann.player).looks, "ann lost the stop, as she now and then does. Run this again."
    choose_look(ann.player, "maple")
    return {"tour": f"/tournaments/{stop.id}", "by-hand": f"/tables/{games[-1]}"}


def tournament_in_finals(ann, bob, cyd):
    """The stepladder's first match goes to a roll-off, and its final is called."""
    terms = {"games": 1, "finals": "stepladder", "finalists": 3, "public": True}
    tournament_id = ann.send("/tournaments", name="Friday Open", **terms)["id"]
    path = f"/tournaments/{tournament_id}"
    for member, balls in (ann, 6), (bob, 2), (cyd, 1):
        member.send(f"{path}/enter")
        table = member.send(f"{path}/bowl")["id"]
        take_turns(table, [member], some_pins, balls)
        resign(table, member)
    close_qualifying(ann.player, tournament_id, APPROVED)
    for line in gutter, lambda number: some_pins(4) if number == 1 else gutter(number):
        sweep()
        bob.post(f"/api/v1{path}/bowl", {}, content_type="application/json")
        table = cyd.send(f"{path}/bowl")["id"]
        take_turns(table, [bob, cyd], line)
    sweep()
    return {"tournament": path, "roll-off": f"/tables/{table}"}


def solitaire(ann):
    """Two games in which every ball takes its first legal play, and a deal of the day that is begun."""
    paths = {}
    for rules in "sackson", "pile-by-pile":
        game = ann.send("/solitaire", rules=rules)
        paths[f"solitaire-{rules}"] = path = f"/solitaire/{game['id']}"
        while game["status"] == "playing":
            step = {"request_id": str(game["version"]), "version": game["version"]}
            game = ann.send(f"{path}/plays", **step, **ann.read(f"{path}/plays")["plays"][0])
    return paths | {"daily-deal": f"/solitaire/{ann.send('/solitaire', daily=True)['id']}"}


def leave_of_the_day(ann):
    drill = Drill.of_the_day(utc_today())
    state = drill.game_state(Hand.RIGHT)
    line = spare_line(state.rack, state.lane, STARTING_LINE)
    ann.send("/practice", **drill.as_json(), delivery=line.delivery.as_json())
    return {"practice": "/practice/daily"}


def scorebook(ann):
    """A night with a whole card, a bare total and a card in mid-game; an import; and a deleted visit."""
    start = {"type": "start", "ruleset": "ten-pin", "date": str(utc_today())}
    start["bowlers"] = [{"bowler": "a", "name": "ann"}, {"bowler": "d", "name": "Dee"}]
    frames = [["X"], ["left:7-10", "1"], ["9", "/"]] * 3 + [["X", "8", "/"]]
    changes = [
        start,
        *(
            {"type": "frame", "game": 1, "bowler": "a", "frame": number, "seen": [], "entries": entries}
            for number, entries in enumerate(frames, 1)
        ),
        {"type": "total", "game": 1, "bowler": "d", "total": 142, "seen": None},
        {"type": "edit_bowler", "bowler": "d", "handicap": 30},
        {"type": "add_game", "game": 2},
    ]
    changes = [change | {"request_id": str(number)} for number, change in enumerate(changes)]
    path = "/scorebook/visits/LeagueNight1"
    answer = ann.send(f"{path}/changes", changes=changes)
    assert answer["notes"] == []
    game = answer["visit"]["games"][1]["id"]
    ann.send(f"/scorebook/{game}/changes", request_id="1", seat=0, frame=1, seen=[], entries=["7"])
    ann.send("/scorebook/visits/StartedTwice/changes", changes=changes[:1])
    ann.send("/scorebook/visits/StartedTwice/delete")
    try_import(ann.player, "Date,Score\n2019-12-30,150")
    return {"visit": path}
