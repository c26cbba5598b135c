from datetime import date
from random import Random

import pytest

from games.core.errors import Conflict, Forbidden
from leagues.models import Prize
from leagues.money.actions.entries import reverse_entry
from leagues.money.posting import Kind, new_entry, post
from leagues.prizes.actions.listing import make_it_add_up
from leagues.prizes.actions.paying import hand_over_cash, pay_prizes, reverse_cash, reverse_prizes
from leagues.rosters.actions.bowlers import add_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.teams import remove_team
from leagues.setup.actions.next_season import start_next_season
from tests.leagues.money.steps import pay, record
from tests.leagues.prizes.steps import (
    SHORT_SEASON,
    account,
    bowl,
    list_prizes,
    owing,
    payout,
    places,
    press,
    score,
    special,
    with_fee,
    won,
)
from tests.leagues.schedule.steps import agree, run

pytestmark = [pytest.mark.slow, pytest.mark.database]


def test_paying_out_moves_the_whole_fund_to_the_winners(finished):
    press(pay_prizes, finished)
    assert won(finished) == {"Team 1": 3800, "Team 3": 1800}
    assert finished.ledger.totals().prize_fund == 0


def test_a_second_press_or_a_second_organizer_posts_nothing(finished):
    seen = payout(finished).version
    run(pay_prizes, finished, seen)
    with pytest.raises(Conflict, match="changed while you were looking"):
        run(pay_prizes, finished, seen)
    with pytest.raises(Conflict, match="paid out already"):
        press(pay_prizes, finished)
    press(reverse_prizes, finished)
    with pytest.raises(Conflict, match="changed while you were looking"):
        run(pay_prizes, finished, seen)
    assert won(finished) == {}


def test_only_what_an_organizer_saw_is_paid(finished, make_player):
    seen = payout(finished).version
    with pytest.raises(Forbidden):
        pay_prizes(make_player("stranger"), finished.id, seen)
    score(finished, 180, 90, 190, 100)
    with pytest.raises(Conflict, match="changed while you were looking"):
        run(pay_prizes, finished, seen)


def test_paying_waits_for_the_last_week_and_for_a_list_within_the_fund(league):
    list_prizes(league, *places(5601))
    with pytest.raises(Conflict, match="Week 1 is not closed"):
        press(pay_prizes, league)
    bowl(league, 200, 90, 190, 100)
    with pytest.raises(Conflict, match=r"\$0.01 more than the fund"):
        press(pay_prizes, league)
    assert won(league) == {}


def test_after_a_correction_only_the_prizes_that_changed_are_posted_again(finished):
    press(pay_prizes, finished)
    entries = finished.ledger.count()
    score(finished, 180, 90, 190, 100)
    assert payout(finished).is_out_of_date
    with pytest.raises(Conflict, match="Post the difference first"):
        press(hand_over_cash, finished)
    press(pay_prizes, finished)
    assert won(finished) == {"Team 1": 1800, "Team 3": 3800}
    assert finished.ledger.count() == entries + 4
    assert not payout(finished).is_out_of_date


def test_arrears_are_kept_back_from_the_cash(finished):
    list_prizes(finished, *places(3000), special(2600, "Most splits", winner=account(finished, "Bowler 1B")))
    press(pay_prizes, finished)
    press(hand_over_cash, finished)
    # 1B's own prize pays their 20.00, and the team's pays 1A's. That leaves 6.00 and 10.00 in cash.
    assert finished.ledger.totals().cash == -1600
    assert not {"Team 1", "Bowler 1A", "Bowler 1B"} & owing(finished).keys()
    with pytest.raises(Conflict, match="No winner has any"):
        press(hand_over_cash, finished)
    press(reverse_cash, finished)
    assert (finished.ledger.totals().cash, owing(finished)["Bowler 1A"]) == (0, 2000)


def test_a_winner_who_was_handed_too_much_owes_it_back(finished):
    press(pay_prizes, finished)
    press(hand_over_cash, finished)
    score(finished, 180, 90, 190, 100)
    press(pay_prizes, finished)
    assert (owing(finished)["Team 1"], owing(finished)["Team 3"]) == (2000, -2000)


def test_money_that_nobody_wins_stays_in_the_fund_until_it_is_shared(league):
    # Team 2 forfeits, team 4 does too, and nobody has bowled enough to be most improved.
    bowl(league, 200, None, 190, None)
    list_prizes(league, *places(3000), special(2600, award="most-improved"))
    press(pay_prizes, league)
    assert (won(league), league.ledger.totals().prize_fund) == ({"Team 1": 3000}, 2600)
    run(make_it_add_up, league)
    press(pay_prizes, league)
    assert won(league) == {"Team 1": 4300, "Team 3": 1300}


def test_an_award_s_tied_winners_share_its_places(finished):
    awards = [special(cents, award="team-high-game", place=n) for n, cents in [(1, 700), (2, 300)]]
    list_prizes(finished, *awards, special(501, award="high-game"), special(100, award="high-game", place=2))
    press(pay_prizes, finished)
    assert won(finished) == {"Team 1": 700, "Team 3": 300, "Bowler 1A": 301, "Bowler 1B": 300}


def test_with_one_award_each_a_runner_up_s_prize_passes_over_the_winners_of_other_awards(make_league):
    league = with_fee(make_league(teams=4, team_size=1, one_award_each=True, **SHORT_SEASON))
    bowl(league, 200, 90, 190, 100)
    list_prizes(league, special(700, award="high-average"), special(300, award="high-average", place=2))
    # With one game a series, the next two bowlers win the awards for high series and high game.
    press(pay_prizes, league)
    assert won(league) == {"Bowler 1A": 700, "Bowler 2A": 300}


def test_prize_money_that_was_not_collected_is_a_credit_next_season(finished):
    new = run(start_next_season, finished, date(2028, 1, 4))
    press(pay_prizes, finished)
    assert (owing(new)["Team 1"], won(new), payout(new).is_paid) == (-3800, {}, False)


def test_arrears_that_were_paid_in_the_next_season_are_not_kept_back_as_well(finished):
    list_prizes(finished, *places(3000), special(2600, "Most splits", winner=account(finished, "Bowler 2A")))
    new = run(start_next_season, finished, date(2028, 1, 4))
    for name, cents in ("Bowler 1A", 2000), ("Bowler 1B", 1500), ("Bowler 2A", 2000):
        pay(new, name, cents)
    press(pay_prizes, finished)
    assert [envelope.cash for envelope in payout(finished).envelopes] == [2500, 2600]
    press(hand_over_cash, finished)
    assert not {"Team 1", "Bowler 1A", "Bowler 1B", "Bowler 2A"} & owing(new).keys()


def test_prize_money_that_was_collected_in_the_next_season_is_not_handed_over_again(finished):
    press(pay_prizes, finished)
    record(run(start_next_season, finished, date(2028, 1, 4)), "refund", 3800, "Team 1")
    assert [envelope.account for envelope in payout(finished).envelopes] == [account(finished, "Team 3").id]


@pytest.mark.parametrize("name", ["Team 1", "Bowler 1A"])
def test_one_envelope_is_reversed_with_the_arrears_that_were_kept_back_from_it(finished, name):
    press(pay_prizes, finished)
    first, _second = payout(finished).envelopes
    press(hand_over_cash, finished)
    run(reverse_entry, finished, account(finished, name).entries.last().id)
    assert payout(finished).envelopes == [first]
    assert (owing(finished)["Bowler 1A"], finished.ledger.totals().cash) == (2000, 0)


def test_a_team_that_left_wins_nothing_and_the_others_get_its_share(make_league):
    league = with_fee(make_league(**SHORT_SEASON | {"teams": 2, "planned_weeks": 2}))
    bowl(league, 200, 100)
    agree(remove_team, league, league.teams.first().id)
    bowl(league, None, 150, week=2)
    list_prizes(league, *places(1000, 500), Prize(kind="rest"))
    press(pay_prizes, league)
    assert won(league) == {"Team 2": 6 * 700}


def test_a_prize_follows_its_winner_through_a_merge_and_is_not_paid_twice(finished):
    twin = run(add_bowler, finished, "Twin")
    list_prizes(finished, special(500, "Best shirt", winner=account(finished, "Twin")))
    press(pay_prizes, finished)
    agree(merge_bowlers, finished, finished.bowlers.get(name="Bowler 2A").id, twin.id)
    assert won(finished) == {"Bowler 2A": 500}
    assert not payout(finished).is_out_of_date


def test_a_prize_for_a_team_that_was_deleted_has_no_winner(league):
    list_prizes(league, special(500, "Best shirts", winner=account(league, "Team 4")))
    agree(remove_team, league, league.teams.last().id)
    assert payout(league).due == {}


def test_the_ledger_balances_after_paying_and_reversing_any_list(make_league):
    """In singles, so a team's prizes must reach its bowler. The last three are tied."""
    league, random = with_fee(make_league(teams=6, team_size=1, **SHORT_SEASON)), Random(3)
    bowl(league, 200, 90, 190, 90, 180, 90)
    post(league, [new_entry(Kind.PAYMENT, 2000, account=account(league, "Bowler 1A"))])
    for _ in range(2):
        post(league, [new_entry(Kind.INCOME, random.randrange(1, 9000))])
        before, debts = league.ledger.totals(), owing(league)
        amounts = [random.randrange(1, 3000) for _ in range(random.randint(4, 8))]
        list_prizes(league, *places(*amounts), Prize(kind="point", cents=random.randrange(1, 400)))
        run(make_it_add_up, league)

        press(pay_prizes, league)
        press(hand_over_cash, league)
        after = league.ledger.totals()
        assert (sum(won(league).values()), after.prize_fund) == (before.prize_fund, 0)
        assert after.cash + after.owed == after.lineage + after.expenses
        assert not league.ledger.filter(kind=Kind.PRIZE, account__bowler=None).exists()

        for undo in random.sample([reverse_cash, reverse_prizes], 2):
            press(undo, league)
        assert (league.ledger.totals(), owing(league)) == (before, debts)
