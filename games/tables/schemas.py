"""The requests, responses and socket messages of tables. The actions say whether a value is allowed."""

from dataclasses import asdict
from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field

from games.coaching.feats import Feat
from games.core.errors import Invalid
from games.core.schemas import AsciiText, CardState, RequestId, RequestSchema, ResponseSchema
from games.releases import BadRelease, Release, ReleaseJson
from games.tables.models import Ending, Status
from physics import STARTING_LINE, BadDelivery, Delivery, Hand, Recording
from physics.delivery import DeliveryJson

Rows = list[list[int]]
Sweep = Literal["all", "fallen"] | None
# A strict enum would refuse JSON's text.
PostedHand = Annotated[Hand, Field(strict=False, description="The hand to bowl with.")]


class NewTable(RequestSchema):
    model_config = ConfigDict(json_schema_extra={"examples": [{"ruleset": "ten-pin", "bots": [1]}]})

    ruleset: str | None = None
    lane: str | None = None
    seats: int | None = Field(None, description="How many bowl, including the bots.")
    bots: list[int] | None = Field(None, description="A level from 1 to 5 for each bot.")
    clock_s: int | None = Field(None, alias="clock", description="The seconds allowed for each ball.")
    private: bool | None = None
    by_hand: bool | None = Field(None, description="Whether every ball of a person needs a `release`.")
    hand: PostedHand = Hand.RIGHT
    play_on: bool | None = Field(None, description="Whether the others bowl on when somebody leaves.")
    companions: list[str] | None = Field(None, description="A name for each person who shares your device.")


class Invite(RequestSchema):
    invite: AsciiText = Field("", description="The last part of a private table's invite link.")
    hand: PostedHand = Hand.RIGHT


class OwnSeat(RequestSchema):
    seat: int | None = Field(None, description="The index of a companion's seat. Your own, if left out.")


class Resignation(OwnSeat):
    everybody: bool = Field(
        False, description="Resign for yourself and all your companions, whatever `seat` is."
    )


class NewHand(OwnSeat):
    hand: PostedHand


class NewWay(RequestSchema):
    by_hand: bool = Field(description="Whether to bowl by hand, and not by sliders.")


class PostedDelivery(RequestSchema):
    model_config = ConfigDict(json_schema_extra={"examples": [asdict(STARTING_LINE)]})

    stance: float
    target: float
    speed: float
    hook: float

    def parse(self) -> Delivery:
        """Return the delivery, or refuse the request if the physics does not allow one of its values."""
        try:
            return Delivery(self.stance, self.target, self.speed, self.hook)
        except BadDelivery as error:
            raise Invalid("bad_delivery", str(error), field=error.field) from error


class PostedRelease(RequestSchema):
    """How a flick differed from the bowler's habit. All zeros is a perfect one."""

    lean_deg: float = Field(description="Degrees to the right.", examples=[0])
    pace: float = Field(description="The natural logarithm of how many times quicker it was.", examples=[0])
    bend_deg: float = Field(description="Degrees that it curved to the right.", examples=[0])

    def parse(self) -> Release:
        try:
            return Release(self.lean_deg, self.pace, self.bend_deg)
        except BadRelease as error:
            raise Invalid("bad_release", str(error), field=error.field) from error


class NewRoll(RequestSchema):
    request_id: RequestId
    number: int = Field(ge=0, le=10_000, examples=[1])
    delivery: PostedDelivery = Field(description="By hand, the line that is meant.")
    release: PostedRelease | None = Field(None, description="Needed at a table by hand, and only there.")
    seat: int | None = Field(None, description="If given, the ball is refused unless this seat is up.")


class EndingState(ResponseSchema):
    cause: Ending
    seat: int | None
    """The index of the seat that ended the game early."""


class ResultState(ResponseSchema):
    """How a game came out, in words. Totals alone mislead, since whoever left may have been ahead."""

    verdict: str
    early_end: str
    """Who left, and how many frames each seat had bowled. Empty if nobody left."""


class SeatState(CardState):
    name: str | None
    """Null while the seat is open."""
    player: int | None
    bot: int | None
    """The bot's level."""
    companion: bool
    """True for somebody who bowls on the device of the table's one player."""
    guest: bool
    """Whether a guest has this seat, which makes the table unrated."""
    hand: Hand
    ball_look: str
    """The look that the player has won on the tour and now uses, or blank. It changes only the picture."""
    place: int | None
    departure: Ending | None
    """How the seat left the game, if it did."""
    last: DeliveryJson | None
    """The line of the seat's last ball. By hand, that is the one that was meant."""
    barred: DeliveryJson | None
    """The delivery that the repeat rule forbids next. Null by hand."""


class TableState(ResponseSchema):
    id: str
    status: Status
    version: int
    """Goes up by one with each change."""
    ruleset: str
    lane: str
    key_hash: str
    """The SHA-256 of the secret key that lays the lanes."""
    private: bool
    by_hand: bool
    play_on: bool
    roll_off: bool
    """Whether each seat bowls just one ball, to break a tournament's tie."""
    survives_leaving: bool
    """Whether the game would go on if a person left now."""
    rated: bool
    """Turns false if the game ends in a way that is not rated."""
    clock: int
    """The seconds allowed for each ball."""
    next_roll: int
    """The `number` to send with the next ball."""
    turn: int | None
    """The index of the seat that is up."""
    frame: int | None
    ball: int | None
    rack: Rows
    """In mm: `[pin, x, y]` for a standing pin, and `[pin, x, y, dx, dy]` for wood."""
    due_at: str | None
    now: str
    ending: EndingState | None
    result: ResultState | None
    seats: list[SeatState]
    invite_url: NotRequired[str | None]
    """Present when you open or read a table. Null unless you sit there and a seat is open."""


class ArrivalState(ResponseSchema):
    board: float
    angle_deg: float


class BowledBall(ResponseSchema):
    """All that a page needs to play one ball, in a game or in practice."""

    seat: int
    frame: int
    ball: int
    hand: Hand
    delivery: DeliveryJson
    """What was thrown."""
    meant: DeliveryJson | None
    """By hand, the line that was meant. Otherwise null, as are `release` and `release_remark`."""
    release: ReleaseJson | None
    release_remark: str | None
    """How the throw differed from the meant line, such as "Pure"."""
    rack_before: Rows
    rack_after: Rows
    standing: list[int]
    recording: Recording
    card: CardState
    """The seat's card as this ball left it."""
    arrival: ArrivalState | None
    """Where the ball reached the head pin's row. Null for a gutter ball."""
    remark: str
    feat: Feat | None
    sweep: Sweep
    """Which pins the pinsetter clears away before the next ball."""


class RollState(BowledBall):
    number: int


class CatchUp(ResponseSchema):
    version: int
    table: TableState
    rolls: list[RollState]


class TableMessage(ResponseSchema):
    """Sent when a table's socket opens, and whenever the table changes. A ball's message has its roll."""

    type: Literal["table", "roll"]
    version: int
    table: TableState
    roll: NotRequired[RollState]


class MoreTimeMessage(ResponseSchema):
    """Sent when a seat gives its opponent more time."""

    type: Literal["time"]
    version: int
    seat: int
