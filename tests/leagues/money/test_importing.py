import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core.spreadsheets.records import Records
from games.core.spreadsheets.tabs import read_tabs
from leagues.corrections.actions import APPROVED
from leagues.models import Correction
from leagues.money.actions.entries import reverse_entry
from leagues.money.actions.settings import set_up_money
from leagues.money.importing import IMPORTER
from leagues.rosters.actions.bowlers import add_bowler, remove_bowler
from leagues.uploads.actions import run_import
from tests.bowling_site.middleware.repeated_forms.pages import browser_of
from tests.leagues.money.steps import FEE, close, owing, pay, record
from tests.leagues.schedule.steps import agree, run

PAYMENTS = """Week,Team,Bowler,Amount
1,Team 1,Bowler 1A,20
1,Team 1,Bowler 1A,20
1,Team 1,Bowler 1B,"1,234.50"
1,Team 2,,40
"""
PAID = {"Bowler 1A": -4000, "Bowler 1B": -123450, "Bowler 2A": -2000, "Bowler 2B": -2000}


def load(league, content, name="payments.csv"):
    tabs = read_tabs(content if isinstance(content, bytes) else content.encode(), name)
    return run(run_import, league, IMPORTER, Records(tabs, IMPORTER.columns), APPROVED)


def download(league, ending="csv"):
    return browser_of(league.organizers.get()).get(f"/leagues/{league.id}/money/ledger.{ending}").content


def test_the_same_file_twice_adds_nothing_and_a_longer_one_adds_its_new_rows(league):
    assert load(league, PAYMENTS).is_saved
    assert (load(league, PAYMENTS).changes, owing(league)) == ([], PAID)
    assert load(league, PAYMENTS + "2,,Bowler 1A,20").changes == ["Payment, Bowler 1A, week 2: $20.00"]


def test_a_file_saved_in_another_way_reads_the_same(league):
    rows = "Dues\n\nWK;TEAM;NAME;PAID\n1;1;bowler 1a;20,00 $\n1;1;bowler 1a;20\n"
    rows += "1;1;bowler 1b;1.234,50\n1;2;;40\n"
    assert load(league, rows.encode("utf-16")).errors == []
    assert owing(league) == PAID


def test_a_payment_that_was_typed_or_since_reversed_is_not_imported_again(league):
    run(reverse_entry, league, pay(league, "Bowler 1A", 2000, week=1).id)
    pay(league, "Bowler 1B", 2000, week=1)
    upload = load(league, "Week,Bowler,Amount\n1,Bowler 1A,20\n1,Bowler 1B,20")
    assert (upload.changes, upload.warnings) == ([], ["2 rows are in the ledger already, and are skipped."])


def test_an_envelope_that_was_typed_on_another_day_is_not_imported_again(league):
    record(league, "payment", 4000, team_id=league.teams.first().id, week=1)
    upload = load(league, "Date,Week,Team,Amount\n2027-01-05,1,Team 1,40\n2027-01-05,1,Team 2,40")
    assert (upload.errors, list(owing(league).values())) == ([], [-2000] * 4)


def test_a_teams_row_that_is_added_to_a_download_is_shared_like_any_other(league):
    load(league, "Entry,Week,Team,Bowler,Amount\n,1,Team 2,,40")
    assert owing(league) == {"Bowler 2A": -2000, "Bowler 2B": -2000}


def test_envelopes_for_more_weeks_take_no_more_reading_of_the_ledger(league):
    def queries(weeks):
        rows = "".join(f"\n{week},Team 1,40" for week in weeks)
        with CaptureQueriesContext(connection) as made:
            assert load(league, f"Week,Team,Amount{rows}").is_saved
        return len(made)

    assert queries([1]) == queries([2, 3])


def test_each_bad_row_is_named_and_nothing_is_saved(league):
    rows = [
        "1,Bowler 1A,20",
        '1,Bowler 1A,"1,234"',
        "1,Nobody,5",
        ",Bowler 1A,5",
        "9,Bowler 1A,5",
        "1,Bowler 1A,-5",
    ]
    errors = load(league, "\n".join(["Week,Bowler,Amount", *rows])).errors
    wanted = ["could be 1234 or 1.234", "no bowler", "Date or a Week", "ends with week 6", "record a refund"]
    assert len(errors) == len(wanted)
    for row, (error, words) in enumerate(zip(errors, wanted, strict=True), 3):
        assert error.startswith(f"Row {row}: ")
        assert words in error
    assert not league.ledger.exists()


def test_a_row_with_no_amount_is_named_and_the_rest_are_saved(league):
    upload = load(league, "Week,Bowler,Amount\n1,Bowler 1A,\n1,Bowler 1B,20")
    assert (upload.warnings, owing(league)) == (["Left out, with no amount: Row 2."], {"Bowler 1B": -2000})


def test_an_import_stays_out_of_the_corrections_that_every_member_reads(league):
    close(league, 1)
    assert load(league, PAYMENTS).is_saved
    assert not Correction.objects.exists()


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_adds_nothing_to_its_league_and_rebuilds_the_books_in_another(league, make_league, ending):
    close(league, 1)
    pay(league, "Bowler 1A", 1275, note="=cheque 1")
    pay(league, "Team 2", 300)
    run(reverse_entry, league, pay(league, "Bowler 1B", 999).id)
    record(league, "write_off", 500, "Bowler 2A", fund="expenses")
    record(league, "opening", -700, "Bowler 2B")
    record(league, "opening", 90000, fund="prize_fund")
    for kind in "lineage", "expense", "income":
        record(league, kind, 1100)
    content, name = download(league, ending), f"ledger.{ending}"
    again = load(league, content, name)
    assert (again.errors, again.changes) == ([], [])
    other = make_league(teams=2, games_a_series=1)
    run(set_up_money, other, FEE)
    close(other, 1)
    assert load(other, content, name).errors == []
    assert (owing(other), other.ledger.totals()) == (owing(league), league.ledger.totals())
    assert other.ledger.filter(note="=cheque 1").exists()


def test_an_export_imports_back_after_its_bowler_is_deleted(league):
    bowler = run(add_bowler, league, "Gone")
    pay(league, "Gone", 2000)
    agree(remove_bowler, league, bowler.id)
    assert b",Gone,,20.00,USD," in download(league)
    again = load(league, download(league))
    assert (again.errors, again.changes) == ([], [])
