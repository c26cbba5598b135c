"""The ledger through merges, removals, deleted accounts and new seasons."""

from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest

from bowling_site.account.deletion import delete_account
from bowling_site.account.export import export_account
from games.core.errors import Conflict
from leagues.models import League, LedgerEntry
from leagues.money.actions.entries import last_entry_id, record_entries, reverse_entry
from leagues.money.actions.settings import set_up_money
from leagues.money.drafts import Draft
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.rosters.actions.merging import merge_bowlers
from leagues.rosters.actions.teams import remove_team
from leagues.setup.actions.leagues import delete_league
from leagues.setup.actions.next_season import start_next_season
from tests.bowling_site.middleware.repeated_forms.pages import browser_of, press
from tests.leagues.money.steps import FEE, account, close, owing, pay, text_of
from tests.leagues.schedule.steps import agree, run

pytestmark = pytest.mark.slow


def merge(league, kept, duplicate):
    agree(merge_bowlers, league, *(league.bowlers.get(name=name).id for name in (kept, duplicate)))


def next_season(league):
    return run(start_next_season, league, date(2027, 9, 7))


def test_merged_entries_share_one_balance_and_no_row_changes(league):
    for name in "Twin", "Triplet":
        run(add_bowler, league, name)
    close(league, 1)
    payment, _other = pay(league, "Twin", 500), pay(league, "Triplet", 300)
    rows = list(league.ledger.values())
    merge(league, "Twin", "Bowler 1A")
    merge(league, "Triplet", "Twin")
    assert (owing(league)["Triplet"], list(league.ledger.values())) == (1200, rows)
    run(reverse_entry, league, payment.id)
    assert owing(league)["Triplet"] == 1700


def test_a_deleted_bowler_keeps_their_credit_under_their_name(league):
    pay(league, "Bowler 1A", 2000)
    agree(remove_bowler, league, league.bowlers.get(name="Bowler 1A").id)
    assert not league.bowlers.filter(name="Bowler 1A").exists()
    assert owing(league) == {"Bowler 1A": -2000}


def test_a_team_that_never_bowled_is_let_off_its_fees_and_keeps_its_payments(league):
    close(league, 1)
    pay(league, "Team 2", 700)
    agree(remove_team, league, league.teams.get(name="Team 2").id)
    assert owing(league) == {"Bowler 1A": 2000, "Bowler 1B": 2000, "Team 2": -700}


def test_a_league_cannot_be_deleted_while_it_records_money(league):
    close(league, 1)
    payment = pay(league, "Bowler 1A", 2000)
    with pytest.raises(Conflict, match="money"):
        run(delete_league, league)
    run(reverse_entry, league, payment.id)
    run(delete_league, league)
    assert (League.objects.count(), LedgerEntry.objects.count()) == (0, 0)


def test_a_deleted_accounts_money_stays_and_its_name_goes(league, make_player):
    zelda = make_player("zelda")
    run(add_bowler, league, "Zelda Quill", player=zelda)
    run(add_bowler, league, "Z Quill")
    pay(league, "Z Quill", 2000, note="Cheque from Zelda Quill")
    merge(league, "Zelda Quill", "Z Quill")
    delete_account(zelda)
    assert list(owing(league).values()) == [-2000]
    assert "Quill" not in repr([*league.ledger.values(), *league.money_accounts.values()])


def test_an_accounts_export_has_its_own_entries_and_no_others(league, boss):
    run(add_bowler, league, "The Boss", player=boss)
    pay(league, "The Boss", 2000, note="my cheque")
    pay(league, "Bowler 1A", 2000, note="their cheque")
    archive = ZipFile(BytesIO(export_account(boss)))
    everything = b"".join(map(archive.read, archive.namelist()))
    assert (b"my cheque" in everything, b"their cheque" in everything) == (True, False)


def test_the_next_season_has_the_latest_fee_and_the_unpaid_balances_but_no_funds(league):
    run(set_up_money, league, FEE._replace(from_week=4, lineage=1475), currency="EUR", arrears_weeks=3)
    close(league, 1)
    for name, cents in ("Bowler 1A", 2000), ("Bowler 1B", 2500), ("Bowler 2A", 500):
        pay(league, name, cents)
    agree(remove_bowler, league, league.bowlers.get(name="Bowler 2B").id)
    new = next_season(league)
    assert (new.money.currency, new.money.arrears_weeks) == ("EUR", 3)
    assert [fee.rate for fee in new.fees.all()] == [FEE._replace(lineage=1475)]
    assert owing(new) == {"Bowler 1B": -500, "Bowler 2A": 1500}
    assert (new.ledger.totals().cash, new.ledger.totals().prize_fund) == (0, 0)


def test_a_debt_is_owed_once_whichever_season_it_is_paid_in(league):
    close(league, 1)
    new = next_season(league)
    third = next_season(new)
    close(league, 2)
    pay(league, "Bowler 1A", 4000)
    pay(new, "Bowler 1B", 4000)
    pay(league, "Bowler 2A", 1000)
    pay(new, "Bowler 2A", 1000)
    assert owing(new) == owing(third) == {"Bowler 2A": 2000, "Bowler 2B": 4000}


def test_a_debt_that_was_paid_in_a_later_season_is_not_asked_for_again(league, boss):
    close(league, 1, 2, 3)
    new = next_season(league)
    desk, money = browser_of(boss), f"/leagues/{league.id}/money"
    stale = press(desk, f"{money}/payments?week=3", "Paid in full: $120.00")
    pay(new, "Bowler 1A", 6000)
    pay(next_season(new), "Bowler 1B", 2500)
    assert "Nothing was saved" in text_of(stale.by(desk))
    page = text_of(desk.get(f"{money}?owing"))
    assert "Arrears come to $155.00. 2 balances are past the limit" in page
    assert "Bowler 1B $25.00 settled in a later season $60.00" in page
    assert "Bowler 1A" not in page
    press(desk, f"{money}/payments?week=3", "Paid in full: $35.00").by(desk)
    assert owing(new.following) == {"Bowler 2A": 6000, "Bowler 2B": 6000}


def test_a_season_that_began_before_money_was_turned_on_is_not_said_to_have_its_balances(make_league):
    league = make_league(teams=2)
    for season in league, next_season(league):
        run(set_up_money, season, FEE)
    assert (
        "brought forward" not in browser_of(league.organizers.get()).get(f"/leagues/{league.id}/money").text
    )


def test_merging_in_either_season_carries_a_balance_once(league):
    for name in "Twin", "Triplet":
        run(add_bowler, league, name)
        pay(league, name, 500)
    new = next_season(league)
    merge(league, "Bowler 1A", "Twin")
    merge(new, "Bowler 1B", "Triplet")
    pay(league, "Triplet", 100)
    assert owing(new) == {"Bowler 1A": -500, "Bowler 1B": -600}


@pytest.mark.parametrize("first", ["old", "new"])
def test_two_organizers_do_not_record_one_late_payment_in_both_seasons(league, first):
    def pay_from_page(season, seen):
        return run(
            record_entries, season, [Draft("payment", 2000, account(season, "Bowler 1A").id)], seen=seen
        )

    close(league, 1)
    seasons = [league, next_season(league)]
    one, other = seasons if first == "old" else reversed(seasons)
    seen = last_entry_id(other)
    pay_from_page(one, last_entry_id(one))
    with pytest.raises(Conflict, match="since you opened"):
        pay_from_page(other, seen)
    assert "Bowler 1A" not in owing(seasons[1])
    # Having looked again, the organizer knows that this is other money.
    pay_from_page(other, last_entry_id(other))
    assert owing(seasons[1])["Bowler 1A"] == -2000
