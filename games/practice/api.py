from typing import Annotated

from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field

from games.core.errors import Invalid
from games.core.schemas import AsciiText, RequestSchema
from games.players.auth import ANYBODY, ViewerRequest, player_of
from games.practice.actions import practise
from games.practice.drills import Drill, utc_today
from games.practice.lessons import lesson_of, play_before
from games.practice.state import practice_ball_state
from games.practice.streaks import Streak, streak_of
from games.tables.access import load_finished_table
from games.tables.schemas import PostedDelivery
from games.tables.state import Json
from physics import BadDelivery, Delivery

router = Router(tags=["learning"], auth=ANYBODY)

_DRILL_FIELDS, _ROLL_FIELDS = ("kit", "lane", "pins"), ("table", "number")


class PracticeBall(RequestSchema):
    """Give `kit`, `lane` and `pins`, or else the `table` and `number` of a finished game's roll."""

    kit: str | None = None
    lane: str | None = None
    pins: Annotated[list[int], Field(max_length=10)] | None = None
    table: AsciiText | None = None
    number: int | None = None
    delivery: PostedDelivery

    def place(self) -> Json:
        """Whichever set of fields was given. Refuses a set that is partial, or mixed with the other."""
        given = self.model_dump(exclude={"delivery"}, exclude_none=True)
        wanted = _ROLL_FIELDS if given.keys() & _ROLL_FIELDS else _DRILL_FIELDS
        if wrong := sorted(given.keys() ^ wanted):
            detail = _("Give a kit, a lane and pins, or else a table and a number.")
            raise Invalid("bad_request", detail, field=wrong[0])
        return given


@router.get("/tables/{slug:table_id}/lessons/{int:number}", summary="Read a ball's lesson")
def read_lesson(request: ViewerRequest, table_id: str, number: int) -> Json:
    return lesson_of(load_finished_table(table_id, player_of(request.auth)), number)


@router.post("/practice", url_name="practice", summary="Bowl a practice ball")
def bowl_in_practice(request: ViewerRequest, body: PracticeBall) -> Json:
    place, player = body.place(), player_of(request.auth)
    try:
        delivery = Delivery(**body.delivery.model_dump())
    except BadDelivery as error:
        raise Invalid("bad_delivery", str(error), field=error.field) from error
    if "table" in place:
        play = play_before(load_finished_table(place["table"], player), place["number"])
        outcome, streak = play.simulate(delivery), None
    else:
        drill = Drill.of(**place)
        play, (outcome, streak) = drill.play, practise(drill, delivery, player)
    return practice_ball_state(play, delivery, outcome) | _day_state(streak)


@router.get("/practice/daily", summary="Read the leave of the day, and your streak")
def read_daily(request: ViewerRequest) -> Json:
    player, today = player_of(request.auth), utc_today()
    return Drill.of_the_day(today).as_json() | _day_state(streak_of(player, today) if player else None)


def _day_state(streak: Streak | None) -> Json:
    return {"today": utc_today(), "streak": streak and {"days": streak.days, "words": str(streak)}}
