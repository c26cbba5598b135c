from itertools import islice

from benchmarks.soak import soak


def test_no_ball_is_lost_through_random_kills(site, tokens):
    findings = soak(site, list(islice(tokens, 8)), kills=3, seed=1)
    assert [finding for finding in findings if finding.holds is False] == []
