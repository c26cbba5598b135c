from games.rules import DUCKPIN, Ball
from games.rules.frames import ThirdBall


def bowl_a_fourth_ball(frame: ThirdBall) -> None:
    finished = frame.roll(DUCKPIN, Ball.foul())
    finished.roll(DUCKPIN, Ball.foul())  # error: "ClosedFrame" has no attribute "roll"
