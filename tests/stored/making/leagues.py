"""The stored site's leagues. Each function returns the API paths of what it made."""

from datetime import timedelta

from games.core.dates import utc_today
from leagues.accounting.fees import Rate
from leagues.money.actions.settings import set_up_money
from leagues.online.actions.bowling import start_game
from leagues.online.actions.periodic import advance_league
from leagues.online.actions.stand_ins import offer_to_stand_in
from leagues.rosters.actions.bowlers import add_bowler
from leagues.rosters.actions.joining import ask_to_join
from leagues.rosters.actions.teams import add_team, change_team
from leagues.schedule.actions.closing import close_manually
from leagues.schedule.actions.generating import make_schedule
from leagues.setup.actions.leagues import create_league
from tests.games.tables.lines import some_pins
from tests.stored.making.member import take_turns


def alley_league(ann, bob, cyd):
    """Two of three weeks are bowled, and a captain has sent the scores of the third."""
    season = {"planned_weeks": 3, "starts_on": utc_today() - timedelta(weeks=2), "games_a_series": 2}
    league = create_league(
        ann.player, name="Tuesday Pairs", venue="alley", team_size=2, takes_requests=True, **season
    )
    owls, larks = (add_team(ann.player, league.id, name).id for name in ("Owls", "Larks"))
    lines = []
    for number, (team, name) in enumerate([(owls, "Bob"), (owls, "Dee"), (larks, "Eve"), (larks, "Flo")]):
        player, average = bob.player if name == "Bob" else None, 150 + 10 * number
        bowler = add_bowler(
            ann.player, league.id, name, team_id=team, player=player, entering_average=average
        )
        lines.append({"team": team, "position": number % 2 + 1, "bowler": bowler.id})
    change_team(ann.player, league.id, owls, name="Owls", captain_id=lines[0]["bowler"])
    make_schedule(ann.player, league.id)
    ask_to_join(cyd.player, league.id)
    set_up_money(ann.player, league.id, Rate(from_week=1, lineage=12_00, prize_fund=7_00, expenses=1_00))

    def bowled(week):
        return [line | {"games": [140 + 13 * n + week, 190 - 7 * n * week]} for n, line in enumerate(lines)]

    path = f"/leagues/{league.id}"
    for week in 1, 2:
        ann.send(f"{path}/weeks/{week}/scores", lines=bowled(week))
        close_manually(ann.player, league.id, week)
    ann.send(f"{path}/weeks/1/scores", lines=[lines[1] | {"games": [None, "a"]}], reason="Left early")
    ann.send(f"{path}/weeks/1/adjustments", team=larks, points=-1.5, reason="In arrears")
    ann.send(f"{path}/weeks/2/forfeits", team=owls, games=[1], reason="Came late")
    ann.send(f"{path}/weeks/2/handicaps", bowler=lines[2]["bowler"], handicap=20, reason="Re-rated")
    bob.send(f"{path}/weeks/3/reports/{owls}", lines=bowled(3))
    ann.send(f"{path}/announcements", text="Bring a dish next week.")
    group = ann.send(f"{path}/groups", name="Juniors")["groups"][0]["id"]
    ann.send(f"{path}/groups/places", places=[{"bowler": lines[3]["bowler"], "group": group}])
    payments = [{"team": owls, "cents": 80_00}, {"kind": "lineage", "cents": 48_00}]
    ann.send(f"{path}/ledger", request_id="1", entries=payments)
    prizes = [{"kind": "place", "place": 1, "cents": 40_00}, {"kind": "rest"}]
    ann.send(f"{path}/prizes", "PUT", prizes=prizes)
    pages = "sheet", "rulings", "money", "ledger", "prizes", "awards", f"weeks/3/reports/{owls}"
    return {f"league {page}": f"{path}/{page}" for page in pages}


def online_league(ann, bob, cyd):
    """Its first week is open. One game is in, and a substitute has offered to bowl."""
    season = {"planned_weeks": 2, "starts_on": utc_today(), "lane": "house", "by_hand": True}
    league = create_league(ann.player, name="Flick Pairs", venue="online", team_size=2, **season)
    home, away = (add_team(ann.player, league.id, name).id for name in ("Wrens", "Rooks"))
    add_bowler(ann.player, league.id, "Bob", player=bob.player, team_id=home)
    add_bowler(ann.player, league.id, "Cyd", player=cyd.player)
    make_schedule(ann.player, league.id)
    advance_league(league.id)
    table = start_game(bob.player, league.id, 1)
    take_turns(table.id, [bob], some_pins, balls=2)
    bob.send(f"/tables/{table.id}/resign")
    offer_to_stand_in(cyd.player, league.id, 1, away)
    return {"online league": f"/leagues/{league.id}/weeks/1/scores"}
