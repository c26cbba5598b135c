from dataclasses import asdict
from typing import Annotated, Literal

from ninja import Router
from pydantic import Field

from games.core.answers import answers
from games.core.schemas import AsciiText, RequestSchema
from games.matchmaking.actions import blocking, challenges, cheers, pairing, rematches
from games.matchmaking.models import Challenge, ChallengeAnswer
from games.players import blocks
from games.players.auth import PlayerRequest
from games.players.lookup import other_player_named
from games.rules import TEN_PIN
from games.tables.access import load_visible_table
from games.tables.actions import deadlines
from games.tables.actions.seating import TableOptions, seat_bots
from games.tables.answers import Table
from games.tables.loading import LoadedTable
from games.tables.state import Json, iso_timestamp, table_state
from physics import CLASSIC

router = Router(tags=["company"])

ANSWERS = {
    "accept": ChallengeAnswer.ACCEPTED,
    "decline": ChallengeAnswer.DECLINED,
    "withdraw": ChallengeAnswer.WITHDRAWN,
}


class Named(RequestSchema):
    name: AsciiText


class Game(RequestSchema):
    ruleset: AsciiText = TEN_PIN.name


class NewChallenge(Named, Game):
    lane: AsciiText = CLASSIC.name
    clock: Annotated[int | None, Field(description="Seconds a ball.")] = None


class Cheer(RequestSchema):
    cheer: AsciiText


class Waiting(RequestSchema):
    move: Annotated[
        bool, Field(description="Let a search move to another table, which is then the answer.")
    ] = False


class Bot(RequestSchema):
    level: int


def challenge_state(challenge: Challenge) -> Json:
    return {
        "id": challenge.id,
        "status": challenge.status,
        "challenger": challenge.challenger.username,
        "opponent": challenge.opponent.username,
        "ruleset": challenge.ruleset,
        "lane": challenge.lane,
        "clock": challenge.clock_s,
        "rated": challenge.is_rated,
        "lapses_at": iso_timestamp(challenge.lapses_at),
        "table": challenge.table_id,
    }


@router.get("/challenges", summary="List your open challenges")
def open_challenges(request: PlayerRequest) -> list[Json]:
    return [challenge_state(challenge) for challenge in Challenge.objects.open().seen_by(request.auth)]


@router.post("/challenges", summary="Challenge a player")
def challenge(request: PlayerRequest, body: NewChallenge) -> Json:
    options = TableOptions(body.ruleset, body.lane, clock_s=body.clock)
    opponent = other_player_named(body.name, request.auth)
    return challenge_state(challenges.send_challenge(request.auth, opponent, options))


@router.get("/challenges/{slug:challenge_id}", summary="Read a challenge")
def read_challenge(request: PlayerRequest, challenge_id: str) -> Json:
    return challenge_state(challenges.find_challenge(challenge_id, request.auth))


@router.post(
    "/challenges/{slug:challenge_id}/{slug:reply}", summary="Accept, decline or withdraw a challenge"
)
def answer_challenge(
    request: PlayerRequest, challenge_id: str, reply: Literal["accept", "decline", "withdraw"]
) -> Json:
    return challenge_state(challenges.answer_challenge(challenge_id, request.auth, ANSWERS[reply]))


@router.post("/pairing", summary="Find an opponent", openapi_extra=answers(Table))
def pair(request: PlayerRequest, body: Game) -> Json:
    return table_state(LoadedTable.of(pairing.pair(request.auth, body.ruleset)))


@router.post(
    "/tables/{slug:table_id}/waiting", summary="Keep waiting for an opponent", openapi_extra=answers(Table)
)
def keep_waiting(request: PlayerRequest, table_id: str, body: Waiting | None = None) -> Json:
    wait = pairing.keep_searching if body and body.move else pairing.keep_waiting
    return table_state(wait(table_id, request.auth))


@router.post(
    "/tables/{slug:table_id}/bots", summary="Give the open seats to bots", openapi_extra=answers(Table)
)
def call_in_bots(request: PlayerRequest, table_id: str, body: Bot) -> Json:
    return table_state(seat_bots(table_id, request.auth, body.level))


@router.get("/tables/{slug:table_id}/rematch", summary="Read who wants a rematch")
def read_rematch(request: PlayerRequest, table_id: str) -> Json:
    return asdict(rematches.rematch_state(load_visible_table(table_id, request.auth), request.auth))


@router.post("/tables/{slug:table_id}/rematch", summary="Offer or accept a rematch")
def offer_rematch(request: PlayerRequest, table_id: str) -> Json:
    return asdict(rematches.offer_rematch(table_id, request.auth))


@router.post("/tables/{slug:table_id}/no-rematch", summary="Decline or withdraw a rematch")
def call_off_rematch(request: PlayerRequest, table_id: str) -> Json:
    return asdict(rematches.call_off_rematch(table_id, request.auth))


@router.post(
    "/tables/{slug:table_id}/more-time", summary="Give your opponent more time", openapi_extra=answers(Table)
)
def give_time(request: PlayerRequest, table_id: str) -> Json:
    return table_state(deadlines.give_time(table_id, request.auth))


@router.post("/tables/{slug:table_id}/cheers", summary="Send a cheer")
def cheer(request: PlayerRequest, table_id: str, body: Cheer) -> Json:
    cheers.send_cheer(table_id, request.auth, body.cheer)
    return {"cheer": body.cheer}


@router.get("/blocks", summary="List the players you have blocked")
def read_blocks(request: PlayerRequest) -> list[str]:
    return sorted(request.auth.blocks.values_list("blocked__username", flat=True))


@router.post("/blocks", summary="Block a player")
def block(request: PlayerRequest, body: Named) -> list[str]:
    blocking.block(request.auth, other_player_named(body.name, request.auth))
    return read_blocks(request)


@router.post("/blocks/lift", summary="Lift a block")
def unblock(request: PlayerRequest, body: Named) -> list[str]:
    blocks.unblock(request.auth, other_player_named(body.name, request.auth))
    return read_blocks(request)
