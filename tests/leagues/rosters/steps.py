from datetime import timedelta

from games.notifications.outbox import current
from leagues.online.actions.periodic import open_and_close_weeks
from leagues.rosters.actions.joining import join_league, leave_league
from leagues.sheet.export import export_tables


def entry(league, name):
    return league.bowlers.get(name=f"Bowler {name}")


def join(player, league, name="Somebody else", team=None):
    return join_league(player, league.id, league.join_key, name, team and team.id)


def leave(league, name):
    player = entry(league, name).player
    leave_league(player, league.id)
    return player


def next_week(time_machine):
    time_machine.shift(timedelta(days=7))
    open_and_close_weeks()


def paired(league, number):
    pairings = league.weeks.get(number=number).pairings.all()
    return sorted(team.name[-2:] for each in pairings for team in (each.home, each.away) if team)


def table(league, title):
    (found,) = (each for each in export_tables(league) if each.title == title)
    return [dict(zip(found.header, row, strict=True)) for row in found.rows]


def standings(league):
    return sorted(row["Bowler"][-2:] for row in table(league, "Standings"))


def told(player):
    return list(current().filter(player=player).order_by("id").values_list("text", flat=True))


def store_games(league, name, week, *scores):
    bowler = entry(league, name)
    spot = bowler.spots.get()
    series = bowler.series.create(week=league.weeks.get(number=week), team=spot.team, position=spot.position)
    for number, score in enumerate(scores, start=1):
        series.games.create(number=number, kind="bowled", score=score)
