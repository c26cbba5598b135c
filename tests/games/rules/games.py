"""Legal games for the tests, and short ways to read them."""

from hypothesis import strategies as st

from games.rules import TEN_PIN, Ball, FinishedGame, PinSet, new_game, read_card

NINE_EMPTY_FRAMES = "-- " * 9


def totals(text, ruleset=TEN_PIN):
    return list(read_card(text, ruleset).running_totals)


def marks(text, ruleset=TEN_PIN):
    return [frame["marks"] for frame in read_card(text, ruleset).as_json()["frames"]]


def leaving(*pins):
    """A ball at a full rack."""
    return Ball.knocking(TEN_PIN.pins - PinSet.of(*pins))


def after(*balls, seats=1, ruleset=TEN_PIN):
    """The game after these balls, each a Ball or a bare count."""
    game = new_game(ruleset, seats)
    for ball in balls:
        game = game.roll(Ball.counting(ball) if isinstance(ball, int) else ball)
    return game


def swings(balls):
    """So many balls, each a foul (None) or the bits of the pins that it would fell if they stood."""
    swing = st.one_of(st.just(1023), st.integers(0, 1023), st.sampled_from([0, None]))
    return st.lists(swing, min_size=balls, max_size=balls)


def play(swings, seats=1, ruleset=TEN_PIN):
    """The game once it or the swings have run out, and how many pins each seat's balls felled."""
    game = new_game(ruleset, seats)
    counts = [[] for _ in range(seats)]
    for swing in swings:
        if isinstance(game, FinishedGame):
            break
        fell = game.turn.standing & PinSet(swing or 0)
        counts[game.turn.seat].append(len(fell))
        game = game.roll(Ball.foul() if swing is None else Ball.knocking(fell))
    return game, counts
