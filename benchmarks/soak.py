"""Plays games, leagues and tournaments on a production site while its parts are killed, then checks them.

Usage: bin/bench soak [GAMES [SEED]]
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from math import ceil
from random import Random

import httpx

from benchmarks.soaking.calls import TIMEOUT_S, Caller, Json
from benchmarks.soaking.games import SoakGame
from benchmarks.soaking.leagues import GAMES_A_SERIES, AlleyLeague, OnlineLeague, create_leagues
from benchmarks.soaking.tournaments import FORMATS, SoakTournament
from benchmarks.support.cli import Finding, report
from tests.support.rig import Process, ProductionSite, Services, eventually

GAMES_AT_ONCE = 10
# A tournament and two leagues start with the first of every so many games.
GAMES_A_ROUND = 20
# A little under what people bowl in an average game, so that the last kill comes before the last ball.
BALLS_A_GAME = 15
# Longer than the clock, with the playback that goes before it.
LONG_OUTAGE_S = 30
LINE_UPS: list[Json] = [{"seats": 1}, {"seats": 2, "lane": "house"}, {"bots": [1]}]


def victims(site: ProductionSite) -> list[list[Process]]:
    postgres, redis = site.services.postgres, site.services.redis
    everything = [*site.processes, redis, postgres]
    return [site.webs[:1], site.webs, site.workers, [site.beat], [redis], [postgres], everything]


def kill_as_they_play(
    site: ProductionSite, progress: Callable[[], float], playing: list[Future[None]], kills: int, luck: Random
) -> Iterator[None]:
    """Spread the kills over the balls, and yield before each. `progress` goes from 0 to about 1."""

    def is_over() -> bool:
        return all(game.done() for game in playing)

    def wait_for(share: float) -> None:
        eventually(lambda: is_over() or progress() >= share, TIMEOUT_S)

    # Without replacement, so that every part has its turn.
    order = [victim for _ in range(kills) for victim in luck.sample(victims(site), len(victims(site)))]
    for kill in range(kills):
        wait_for((kill + luck.random()) / kills)
        if is_over():
            return
        yield
        is_long = kill % 10 == 9
        for process in victims(site)[-1] if is_long else order[kill]:
            process.stop()
        time.sleep(LONG_OUTAGE_S if is_long else luck.uniform(0, 2))
        site.mend()


def soak(site: ProductionSite, tokens: Iterator[str], *, size: int, kills: int, seed: int) -> list[Finding]:
    """Play so many games, beside leagues and tournaments. The site must be counting its finishes."""
    with httpx.Client(timeout=8, trust_env=False) as http, ThreadPoolExecutor(GAMES_AT_ONCE) as bowlers:
        caller, formats = Caller(site, http), cycle(FORMATS)
        games: list[SoakGame] = []
        tournaments: list[SoakTournament] = []
        leagues = create_leagues(caller, ceil(size / GAMES_A_ROUND), seed)
        online, at_alleys = [each for each, _ in leagues], [each for _, each in leagues]
        playing = []
        for number, line_up in zip(range(size), cycle(LINE_UPS)):
            if number % GAMES_A_ROUND == 0:
                playing += [bowlers.submit(league.play) for league in leagues[number // GAMES_A_ROUND]]
                people, terms = next(formats)
                luck = Random(f"{seed}/tournament/{number}")
                tournaments.append(SoakTournament(caller, [*islice(tokens, people)], terms, luck))
                playing.append(bowlers.submit(tournaments[-1].play))
            games.append(SoakGame(caller, [*islice(tokens, 2)], Random(f"{seed}/{number}")))
            playing.append(bowlers.submit(games[-1].play, line_up))
        so_far = partial(progress, games, tournaments, online)
        killing = kill_as_they_play(site, so_far, playing, kills, Random(seed))
        stages = [{each.stage for each in tournaments} for _kill in killing]
        for game in playing:
            game.result()
        others = [game for each in tournaments for game in each.every_game()]
        return [
            Finding("Kills during play", "some", str(len(stages)), bool(stages)),
            Finding("Requests sent again", "", f"{len(caller.resent):,}", None),
            *game_findings(games, others + [game for league in online for game in league.games]),
            *league_findings(online, at_alleys, caller.resent),
            *tournament_findings(tournaments, stages),
        ]


def progress(games: list[SoakGame], tournaments: list[SoakTournament], leagues: list[OnlineLeague]) -> float:
    started = [*games, *(game for each in tournaments for game in each.games)]
    started += [game for league in leagues for game in league.games]
    expected = len(games) + sum(each.expected_games for each in tournaments)
    expected += sum(len(league.tokens) * GAMES_A_SERIES for league in leagues)
    return sum(len(game.acknowledged) for game in started) / (BALLS_A_GAME * expected)


def none(subject: str, count: int) -> Finding:
    return Finding(subject, "0", str(count), count == 0)


def every(subject: str, checks: list[bool]) -> Finding:
    return Finding(subject, str(len(checks)), str(sum(checks)), all(checks))


def game_findings(casual: list[SoakGame], others: list[SoakGame]) -> list[Finding]:
    games = [*casual, *others]
    endings = [game.state()["ending"] for game in games]
    return [
        Finding("Acknowledged rolls", "", f"{sum(len(game.acknowledged) for game in games):,}", None),
        none("Rolls lost, changed or doubled", sum(game.balls_astray() for game in games)),
        every("Games finished exactly once", [game.caller.site.finishes(game.table) == 1 for game in games]),
        every("Casual games counted once in records", [game.is_counted_once() for game in casual]),
        none("Forfeits", sum(ending != {"cause": "bowled", "seat": None} for ending in endings)),
        every("Logs verified", [game.is_verified() for game in games]),
    ]


def league_findings(
    online: list[OnlineLeague], at_alleys: list[AlleyLeague], resent: list[str]
) -> list[Finding]:
    scores = sum(len(each.scores) for each in at_alleys)
    payments = sum(len(each.payments) for each in at_alleys)
    # Waited for first, since closing a week writes games too.
    closed = [each.has_closed_its_week() for each in online]
    return [
        Finding("League requests sent again", "", str(sum("/leagues/" in path for path in resent)), None),
        none("Online league games lost, changed or doubled", sum(each.games_astray() for each in online)),
        every("Online weeks closed", closed),
        none(f"Of {scores} typed scores, lost or doubled", sum(each.scores_astray() for each in at_alleys)),
        none(f"Of {payments} payments, lost or doubled", sum(each.payments_astray() for each in at_alleys)),
    ]


def tournament_findings(tournaments: list[SoakTournament], stages: list[set[str]]) -> list[Finding]:
    """`stages` has, for each kill, the stages that the tournaments were at."""
    running = sum(bool(each - {"", "finished"}) for each in stages)
    return [
        Finding("Kills during a tournament", "some", str(running), running > 0),
        Finding("Kills during finals", "", str(sum("finals" in each for each in stages)), None),
        every("Tournaments that ended with one winner", [each.has_one_winner() for each in tournaments]),
        none("Tournament games lost, changed or doubled", sum(each.games_astray() for each in tournaments)),
        none("Matches paired twice", sum(each.paired_twice() for each in tournaments)),
    ]


def main(games: int = 200, seed: int = 1) -> int:
    entrants = (games // GAMES_A_ROUND + 1) * max(people for people, _terms in FORMATS)
    with Services() as services, ProductionSite(services) as site:
        site.count_finishes()
        tokens = iter(site.add_players(2 * games + entrants))
        found = soak(site, tokens, size=games, kills=max(games // 10, 1), seed=seed)
    return report(f"A soak of {games} games, with leagues and tournaments, seed {seed}", found)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
