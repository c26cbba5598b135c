"""A plain recount of the standings from the stored games, by the rules. It shares no code with the site."""

from collections import Counter, defaultdict
from fractions import Fraction

COLUMNS = ("won", "lost", "not earned", "pins", "games won")


def recount(league, parts, through):
    """Each team's row in the part that week `through` is in, and in the whole season. `parts` is by week."""
    pins = Counter(dict(league.bowlers.values_list("id", "pins_so_far")))
    games = Counter(dict(league.bowlers.values_list("id", "games_so_far")))
    season = {team.id: Counter(won=Fraction(team.points_so_far)) for team in league.teams.all()}
    by_part = defaultdict(
        lambda: defaultdict(Counter), {1: {team: row.copy() for team, row in season.items()}}
    )
    weeks = league.weeks.filter(number__lte=min(through, len(parts)))
    for week in weeks.prefetch_related("pairings", "series__games", "series__bowler"):
        lineups = defaultdict(dict)
        for series in week.series.all():
            bowled = [game.score for game in series.games.all() if game.kind == "bowled"]
            bowler = series.bowler
            average = bowler and average_used(league, bowler, pins[bowler.id], games[bowler.id], bowled)
            pins[series.bowler_id] += sum(bowled)
            games[series.bowler_id] += len(bowled)
            for game in series.games.all():
                lineups[series.team_id, game.number][series.position] = counted(league, game, average)
        for pairing in week.pairings.all():
            is_final = week.status == "closed" and not pairing.postponed_until
            home, away = (
                team and team_games(league, lineups, team, is_final)
                for team in (pairing.home_id, pairing.away_id)
            )
            for team, ours, theirs in ((pairing.home_id, home, away), (pairing.away_id, away, home)):
                for table in (season, by_part[parts[week.number - 1]]) if team else ():
                    table[team].update(match_row(league, ours, theirs))
    part = parts[min(max(through, 1), len(parts)) - 1]
    return placed(league, by_part[part]), placed(league, season)


def average_used(league, bowler, pins, games, bowled_this_week):
    entering = league.stated_average if bowler.entering_average is None else bowler.entering_average
    if entering is not None and games < league.games_to_establish:
        return entering
    if not games:
        return sum(bowled_this_week) // len(bowled_this_week) if bowled_this_week else None
    if entering is not None and league.most_drop is not None:
        return max(pins // games, entering - league.most_drop)
    return pins // games


def counted(league, game, average):
    """A game's pins with handicap, what it adds to the mark for earning a point, and whether anybody came."""
    if game.kind == "vacancy" or average is None:
        average, absent_score = league.vacancy_score, league.vacancy_score
    else:
        absent_score = max(0, average - league.absentee_penalty)
    handicap = max(0, league.handicap_basis - average) * league.handicap_percent // 100
    if league.handicap_cap is not None:
        handicap = min(handicap, league.handicap_cap)
    came = game.kind in ("bowled", "unfinished")
    return (game.score if came else absent_score) + handicap, average - league.earning_margin + handicap, came


def team_games(league, lineups, team, is_final):
    """The total, mark, forfeit and lineup of each game, and then the series. None for one not all in."""
    legal = league.legal_lineup or (league.team_size + 1) // 2
    totals = []
    for number in range(1, league.games_a_series + 1):
        lineup = lineups[team, number]
        total, mark, present = (sum(each[column] for each in lineup.values()) for column in range(3))
        is_in = is_final or len(lineup) == league.team_size
        totals.append((total, mark, present < legal, lineup) if is_in else None)
    return [*totals, [sum(game[column] for game in totals) for column in range(3)] if all(totals) else None]


def shares_of(us, them):
    """How one point is divided, between efforts that each start with a total, a mark and a forfeit."""
    if us[2]:
        return {"lost": 1}
    if not them or them[2]:
        return {"won" if us[0] >= us[1] else "not earned": 1}
    if us[0] == them[0]:
        return {"won": Fraction(1, 2), "lost": Fraction(1, 2)}
    return {"won" if us[0] > them[0] else "lost": 1}


def duels(league, us, them):
    """Each bowler meets the one in the same place. With no team to face, an absentee forfeits."""
    is_alone = not them or them[2]
    for position in range(1, league.team_size + 1):
        ours, theirs = us[3].get(position), None if is_alone else them[3].get(position)
        if us[2] or not ours or (is_alone and not ours[2]):
            yield {"lost": 1}
        else:
            yield shares_of((*ours[:2], False), theirs and (*theirs[:2], False))


def match_row(league, ours, theirs):
    row = Counter()
    for index, us in enumerate(ours):
        is_game, them = index < league.games_a_series, theirs and theirs[index]
        if us and is_game and not us[2]:
            row["pins"] += us[0]
        if not us or (theirs and not them):
            continue
        shares = shares_of(us, them)
        stake = league.points_a_game if is_game else league.points_for_pins
        row.update({column: share * stake for column, share in shares.items()})
        row["games won"] += shares.get("won", 0) if is_game else 0
        for duel in duels(league, us, them) if is_game else ():
            row.update({column: share * league.points_a_duel for column, share in duel.items()})
    return row


def placed(league, rows):
    """By name: the place, and then each column."""
    teams = list(league.teams.all())
    merit = {team: [rows[team.id][column] for column in ("won", "pins", "games won")] for team in teams}
    return {
        team.name: [
            1 + sum(other > merit[team] for other in merit.values()),
            *(rows[team.id][column] for column in COLUMNS),
        ]
        for team in teams
    }
