from benchmarks.soak import soak


def test_no_ball_score_or_payment_is_lost_through_random_kills(site, tokens):
    findings = soak(site, tokens, size=3, kills=3, seed=1)
    assert [finding for finding in findings if finding.holds is False] == []
