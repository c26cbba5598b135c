from ninja import Router
from pydantic import Field

from games.learning.actions import practise
from games.learning.drills import Drill
from games.learning.lessons import finished_match, lesson_of
from games.learning.trials import trial_state
from games.players.api_auth import ANYBODY, ViewerRequest
from games.refusals import NotThat
from games.schemas import Strict
from games.tables.access import player_of
from games.tables.schemas import PostedDelivery
from games.tables.state import Json
from physics import BadDelivery, Delivery

router = Router(tags=["learning"], auth=ANYBODY)


class PracticeBall(Strict):
    kit: str
    lane: str
    pins: list[int] = Field(max_length=10)
    delivery: PostedDelivery


@router.get("/tables/{slug:table_id}/lessons/{int:number}", summary="Read a ball's lesson")
def read_lesson(request: ViewerRequest, table_id: str, number: int) -> Json:
    return lesson_of(finished_match(table_id, player_of(request.auth)), number)


@router.post("/practice", url_name="practice", summary="Bowl a practice ball")
def bowl_in_practice(request: ViewerRequest, body: PracticeBall) -> Json:
    drill = Drill.of(body.kit, body.lane, body.pins)
    try:
        delivery = Delivery(**body.delivery.model_dump())
    except BadDelivery as error:
        raise NotThat("bad_delivery", str(error), field=error.field) from error
    outcome, streak = practise(drill, delivery, player_of(request.auth))
    return trial_state(drill.play, delivery, outcome) | {
        "streak": streak and {"days": streak.days, "words": str(streak)}
    }
