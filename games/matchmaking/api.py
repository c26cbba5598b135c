"""The API's operations for finding a game and for the people at a table."""

from typing import Literal

from ninja import Router

from games.matchmaking.actions import challenges, cheers, pairing, rematches
from games.matchmaking.actions.rematches import RematchState
from games.matchmaking.models import Challenge, ChallengeAnswer
from games.matchmaking.schemas import (
    Acceptance,
    ChallengeState,
    NewBots,
    NewChallenge,
    NewCheer,
    NewPairing,
    NewRematch,
    SentCheer,
    StillWaiting,
)
from games.players.auth import PlayerRequest, uses_token
from games.players.lookup import other_player_named
from games.tables.access import load_visible_table
from games.tables.actions.seating import seat_bots
from games.tables.loading import LoadedTable
from games.tables.options import TableOptions
from games.tables.schemas import TableState
from games.tables.state import iso_timestamp, table_state
from physics import Hand

router = Router(tags=["matchmaking"])

ANSWER_BY_REPLY = {
    "accept": ChallengeAnswer.ACCEPTED,
    "decline": ChallengeAnswer.DECLINED,
    "withdraw": ChallengeAnswer.WITHDRAWN,
}


def challenge_state(challenge: Challenge) -> ChallengeState:
    return {
        "id": challenge.id,
        "status": challenge.status,
        "challenger": challenge.challenger.username,
        "opponent": challenge.opponent.username,
        "ruleset": challenge.ruleset,
        "lane": challenge.lane,
        "clock": challenge.clock_s,
        "by_hand": challenge.by_hand,
        "rated": challenge.is_rated,
        "lapses_at": iso_timestamp(challenge.lapses_at),
        "table": challenge.table_id,
    }


@router.get("/challenges", response=list[ChallengeState], summary="List your open challenges")
def list_challenges(request: PlayerRequest) -> list[ChallengeState]:
    return [challenge_state(challenge) for challenge in Challenge.objects.open().seen_by(request.auth)]


@router.post("/challenges", response=ChallengeState, summary="Challenge a player")
def send_challenge(request: PlayerRequest, body: NewChallenge) -> ChallengeState:
    options = TableOptions(body.ruleset, body.lane, clock_s=body.clock, by_hand=body.by_hand)
    opponent = other_player_named(body.name, request.auth)
    sent = challenges.send_challenge(request.auth, opponent, options, body.hand, by_token=uses_token(request))
    return challenge_state(sent)


@router.get("/challenges/{slug:challenge_id}", response=ChallengeState, summary="Read a challenge")
def read_challenge(request: PlayerRequest, challenge_id: str) -> ChallengeState:
    return challenge_state(challenges.find_challenge(challenge_id, request.auth))


@router.post(
    "/challenges/{slug:challenge_id}/{slug:reply}",
    response=ChallengeState,
    summary="Accept, decline or withdraw a challenge",
)
def answer_challenge(
    request: PlayerRequest,
    challenge_id: str,
    reply: Literal["accept", "decline", "withdraw"],
    body: Acceptance | None = None,
) -> ChallengeState:
    answer, hand = ANSWER_BY_REPLY[reply], body.hand if body else Hand.RIGHT
    answered = challenges.answer_challenge(
        challenge_id, request.auth, answer, hand, by_token=uses_token(request)
    )
    return challenge_state(answered)


@router.post("/pairing", response=TableState, summary="Find an opponent")
def pair(request: PlayerRequest, body: NewPairing) -> TableState:
    table = pairing.pair(
        request.auth,
        body.ruleset,
        body.hand,
        by_hand=body.by_hand,
        by_token=uses_token(request),
        can_move=body.move,
    )
    return table_state(LoadedTable.of(table))


@router.post("/tables/{slug:table_id}/waiting", response=TableState, summary="Keep waiting for an opponent")
def keep_waiting(request: PlayerRequest, table_id: str, body: StillWaiting | None = None) -> TableState:
    wait = pairing.keep_searching if body and body.move else pairing.keep_waiting
    return table_state(wait(table_id, request.auth))


@router.post("/tables/{slug:table_id}/bots", response=TableState, summary="Give the open seats to bots")
def call_in_bots(request: PlayerRequest, table_id: str, body: NewBots) -> TableState:
    return table_state(seat_bots(table_id, request.auth, body.level))


@router.get("/tables/{slug:table_id}/rematch", response=RematchState, summary="Read who wants a rematch")
def read_rematch(request: PlayerRequest, table_id: str) -> RematchState:
    return rematches.rematch_state(load_visible_table(table_id, request.auth), request.auth)


@router.post("/tables/{slug:table_id}/rematch", response=RematchState, summary="Offer or accept a rematch")
def offer_rematch(request: PlayerRequest, table_id: str, body: NewRematch | None = None) -> RematchState:
    hand = body.hand if body else None
    return rematches.offer_rematch(table_id, request.auth, hand, by_token=uses_token(request))


@router.post(
    "/tables/{slug:table_id}/no-rematch", response=RematchState, summary="Decline or withdraw a rematch"
)
def call_off_rematch(request: PlayerRequest, table_id: str) -> RematchState:
    return rematches.call_off_rematch(table_id, request.auth)


@router.post("/tables/{slug:table_id}/cheers", response=SentCheer, summary="Send a cheer")
def send_cheer(request: PlayerRequest, table_id: str, body: NewCheer) -> SentCheer:
    cheers.send_cheer(table_id, request.auth, body.cheer)
    return {"cheer": body.cheer}
