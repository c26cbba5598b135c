"""A visit as the API gives it, to its keeper and to anybody who has its link."""

import datetime
from collections.abc import Iterable

from games.core.schemas import ResponseSchema
from games.scorebook.loading import LoadedVisit
from games.scorebook.models import AlleyCard, VisitBowler
from games.scorebook.schemas import ScoredCard, scored_card
from games.scorebook.series import Series, TeamTotal


class VisitCardState(ScoredCard):
    bowler: str
    """The bowler's `key`."""
    is_finished: bool


class SharedGameState(ResponseSchema):
    number: int
    share_key: str
    cards: list[VisitCardState]
    """In bowling order."""


class VisitGameState(SharedGameState):
    id: str


class VisitBowlerState(ResponseSchema):
    key: str
    name: str
    is_me: bool
    status: str
    handicap: int | None
    team: int | None
    games: int
    """How many games they have finished. Only those count for the series and the average."""
    series: int
    average: int | None
    series_with_handicap: int
    average_with_handicap: int | None


class TeamTotalState(ResponseSchema):
    total: int
    with_handicap: int


class VisitTeamState(ResponseSchema):
    team: int | None
    """Null if no bowler has a team, and then these are everybody's totals."""
    games: list[TeamTotalState]
    """The pins so far in each of the visit's games."""
    series: TeamTotalState


class VisitBase(ResponseSchema):
    ruleset: str
    date: datetime.date
    kind: str
    alley: str
    league: str
    ball: str
    frames_a_turn: int
    version: int
    bowlers: list[VisitBowlerState]
    """In bowling order."""
    teams: list[VisitTeamState]


class SharedVisitState(VisitBase):
    games: list[SharedGameState]


class VisitState(VisitBase):
    id: str
    share_key: str
    notes: str
    games: list[VisitGameState]


def shared_visit_state(loaded: LoadedVisit) -> SharedVisitState:
    games = _games(loaded)
    return {**_base(loaded, games), "games": games}


def visit_state(loaded: LoadedVisit) -> VisitState:
    visit, games = loaded.visit, _games(loaded)
    return {
        **_base(loaded, games),
        "id": visit.id,
        "share_key": visit.share_key,
        "notes": visit.notes,
        "games": [{**game, "id": loaded.games[game["number"]].id} for game in games],
    }


def _games(loaded: LoadedVisit) -> list[SharedGameState]:
    return [
        {
            "number": number,
            "share_key": game.share_key,
            "cards": [_card(card) for card in loaded.cards_in(number)],
        }
        for number, game in sorted(loaded.games.items())
    ]


def _card(card: AlleyCard) -> VisitCardState:
    scored = scored_card(card)
    # A frame has a running total only once no ball up to it is missing.
    totals = [frame["total"] for frame in scored["frames"] if frame["total"] is not None]
    is_finished = card.stated_total is not None or len(totals) == len(card.entries)
    return {**scored, "bowler": card.bowler.key, "is_finished": is_finished}


def _base(loaded: LoadedVisit, games: list[SharedGameState]) -> VisitBase:
    visit, bowlers = loaded.visit, loaded.bowlers
    cards = [card for game in games for card in game["cards"]]
    teams: list[int | None] = [*sorted({bowler.team for bowler in bowlers.values() if bowler.team})]

    def total(team: int | None, cards: Iterable[VisitCardState]) -> TeamTotalState:
        # A blank card adds no handicap, since its bowler may never bowl it.
        begun = (card for card in cards if card["is_finished"] or any(card["entries"]))
        own = (card for card in begun if bowlers[card["bowler"]].team == team)
        added = TeamTotal.of((card["total"], bowlers[card["bowler"]].handicap) for card in own)
        return {"total": added.total, "with_handicap": added.with_handicap}

    return {
        "ruleset": visit.ruleset,
        "date": visit.date,
        "kind": visit.kind,
        "alley": visit.alley,
        "league": visit.league,
        "ball": visit.ball,
        "frames_a_turn": visit.frames_a_turn,
        "version": visit.version,
        "bowlers": [_bowler(bowler, cards) for bowler in bowlers.values()],
        "teams": [
            {
                "team": team,
                "games": [total(team, game["cards"]) for game in games],
                "series": total(team, cards),
            }
            for team in teams or [None]
        ],
    }


def _bowler(bowler: VisitBowler, cards: list[VisitCardState]) -> VisitBowlerState:
    series = Series.of(
        card["total"] for card in cards if card["bowler"] == bowler.key and card["is_finished"]
    )
    with_handicap = series.with_handicap(bowler.handicap)
    return {
        "key": bowler.key,
        "name": bowler.name,
        "is_me": bowler.is_me,
        "status": bowler.status,
        "handicap": bowler.handicap,
        "team": bowler.team,
        "games": series.games,
        "series": series.total,
        "average": series.average,
        "series_with_handicap": with_handicap.total,
        "average_with_handicap": with_handicap.average,
    }
