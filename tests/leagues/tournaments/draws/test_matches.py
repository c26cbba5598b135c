import pytest

from leagues.tournaments.draws.matches import Pinfall, ScoreState, Side, Verdict, decide

HIGHER, LOWER = 1, 2
ABSENT = Pinfall(0, ScoreState.ABSENT)
ABANDONED = Pinfall(250, ScoreState.ABANDONED)
IN_PLAY = Pinfall(50, ScoreState.IN_PLAY)


def side(entry, scores, handicap=0):
    pinfalls = (Pinfall(score) if isinstance(score, int) else score for score in scores)
    return Side(entry, handicap, dict(enumerate(pinfalls, start=1)))


@pytest.mark.parametrize(
    ("higher", "lower", "verdict"),
    [
        ([], [], Verdict(1)),
        ([200], [], Verdict(1)),
        ([], [200], Verdict(1)),
        ([200], [199], Verdict(1, HIGHER)),
        ([199], [200], Verdict(1, LOWER)),
        ([IN_PLAY], [ABANDONED], Verdict(1, is_in_play=True)),
        ([200], [200], Verdict(2)),
        ([200, 10, 9], [200, 10, IN_PLAY], Verdict(3, is_in_play=True)),
        ([200, 10, 8], [200, 10, 9], Verdict(3, LOWER)),
        ([201, 0], [200, 10], Verdict(1, HIGHER)),
        ([ABANDONED], [0], Verdict(1, LOWER, is_forfeit=True)),
        ([], [ABSENT], Verdict(1, HIGHER, is_forfeit=True)),
        ([ABSENT], [ABSENT], Verdict(1, HIGHER, is_forfeit=True)),
        ([200, ABSENT], [200], Verdict(2, LOWER, is_forfeit=True)),
    ],
)
def test_a_match_is_its_game_and_then_roll_offs_until_somebody_leads_or_forfeits(higher, lower, verdict):
    assert decide(side(HIGHER, higher), side(LOWER, lower)) == verdict


def test_handicap_counts_in_the_game_and_not_in_a_roll_off():
    assert decide(side(HIGHER, [200]), side(LOWER, [171], handicap=30)) == Verdict(1, LOWER)
    assert decide(side(HIGHER, [200, 9]), side(LOWER, [170, 8], handicap=30)) == Verdict(2, HIGHER)
