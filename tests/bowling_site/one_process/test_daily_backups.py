import shutil
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.db import connection

from bowling_site.one_process.backup_status import backup_status
from bowling_site.one_process.backups import back_up
from bowling_site.one_process.daily_backups import SPARE_BYTES, back_up_if_due
from tests.bowling_site.one_process.conftest import spoil_an_index
from tests.support.migrated import DATABASE


@pytest.fixture(autouse=True)
def _three_are_kept(settings):
    settings.BACKUPS_KEPT = 3


def leave_free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=size))


def test_a_site_that_is_on_for_a_while_each_evening_takes_one_a_day_and_keeps_the_newest(small_site):
    small_site.is_on("2027-03-01 19:30", "2027-03-01 19:50", "2027-03-02 19:00", "2027-03-02 19:40")
    assert small_site.days_kept() == [1, 2]
    small_site.is_on_in_march([3, 10, 17])
    status = backup_status()
    assert (small_site.days_kept(), status.count, status.failure) == ([3, 10, 17], 3, "")
    assert (status.taken_at, status.may_have_started_empty) == (datetime(2027, 3, 17, 19, tzinfo=UTC), False)


def test_after_the_clock_is_put_back_backups_go_on_and_those_taken_first_go_first(small_site):
    small_site.is_on_in_march([20, 21, 22, 1, 1, 2])
    assert (small_site.days_kept(), backup_status().taken_at.day) == ([1, 2, 22], 2)


def test_none_is_taken_when_none_is_to_be_kept(small_site, settings):
    settings.BACKUPS_KEPT = 0
    small_site.is_on_in_march([1])
    assert (small_site.daily.exists(), backup_status()) == (False, None)


def test_a_new_sites_first_backup_waits_for_its_first_account(small_site):
    small_site.found("2027-03-01")
    small_site.is_on("2027-03-01 09:00")
    assert (small_site.days_kept(), backup_status().failure) == ([], "")
    small_site.sign_up("ann")
    small_site.is_on("2027-03-01 09:05")
    assert backup_status().taken_at == datetime(2027, 3, 1, 9, 5, tzinfo=UTC)


def test_only_its_owner_can_read_a_backup(small_site):
    small_site.is_on_in_march([1])
    paths = [small_site.daily, *small_site.daily.rglob("*")]
    assert [path.stat().st_mode & 0o077 for path in paths] == [0, 0, 0, 0]


def test_backups_that_somebody_made_renamed_or_put_to_use_stay_and_drafts_do_not(small_site):
    small_site.is_on_in_march([1, 2])
    first, second = sorted(small_site.daily.iterdir())
    (second / "site.lock").touch()
    made = [small_site.folder / "backups/2027-03-01T120000Z", small_site.daily / "2027-03-01T120000Z"]
    for folder in made:
        back_up(folder)
    theirs = [first.rename(f"{first}-finals"), second, *made]
    (draft := small_site.daily / "00003-2027-03-03T190000Z.x.partial").mkdir()
    small_site.is_on_in_march(range(3, 9))
    assert [(folder / DATABASE).exists() for folder in theirs] == [True] * 4
    assert (small_site.days_kept(), draft.exists()) == ([2, 6, 7, 8], False)


def test_a_leftover_that_cannot_be_deleted_as_a_draft_stops_no_backup(small_site):
    small_site.is_on_in_march([1])
    (small_site.daily / "download.partial").touch()
    small_site.is_on_in_march([2])
    assert (small_site.days_kept(), backup_status().failure) == ([1, 2], "")


def test_a_site_that_starts_empty_leaves_the_old_sites_backups_however_it_grows(small_site):
    small_site.is_on_in_march([1, 2, 3])
    small_site.found("2027-03-04")
    small_site.is_on_in_march([4, 5])
    assert backup_status().may_have_started_empty
    small_site.sign_up("cyd", "dee", "eve")
    small_site.is_on_in_march([6, 7, 8])
    assert small_site.days_kept() == [1, 2, 3, 6, 7, 8]


def test_so_does_a_site_that_was_emptied(small_site):
    small_site.is_on_in_march([1, 2])
    small_site.run("DELETE FROM players_player")
    small_site.sign_up("cyd")
    small_site.is_on_in_march(range(3, 8))
    assert small_site.days_kept() == [1, 2, 5, 6, 7]


def test_a_backup_that_no_longer_opens_does_not_count_as_one_of_those_kept(small_site):
    small_site.is_on_in_march([1, 2, 3])
    (max(small_site.daily.iterdir()) / DATABASE).write_text("Not a database.")
    assert backup_status().taken_at.day == 2
    small_site.is_on_in_march([4])
    assert small_site.days_kept() == [1, 2, 3, 4]


def test_a_copy_that_is_not_whole_is_reported_and_replaces_nothing_until_it_is_put_right(small_site, caplog):
    small_site.is_on_in_march([1, 2, 3])
    whole = (small_site.folder / DATABASE).read_bytes()
    spoil_an_index(small_site.folder)
    small_site.is_on_in_march([4])
    assert "its database is damaged" in backup_status().failure
    back_up_if_due()
    assert (len(caplog.records), len([*small_site.daily.iterdir()])) == (1, 3)
    assert small_site.days_kept() == [1, 2, 3]

    connection.close()
    (small_site.folder / DATABASE).write_bytes(whole)
    small_site.is_on_in_march([4])
    assert (small_site.days_kept(), backup_status().failure) == ([2, 3, 4], "")


def test_a_full_disk_is_reported_and_costs_no_backup_if_that_would_not_help(small_site, monkeypatch):
    small_site.is_on_in_march([1, 2, 3])
    leave_free(monkeypatch, SPARE_BYTES - 1)
    small_site.is_on_in_march([4])
    assert (small_site.days_kept(), "disk is too full" in backup_status().failure) == ([1, 2, 3], True)


@pytest.mark.parametrize(("is_damaged", "kept"), [(False, [2, 3, 4, 5]), (True, [1, 2, 3, 4])])
def test_on_a_tight_disk_the_oldest_makes_room_for_a_copy_of_a_whole_site(
    small_site, monkeypatch, settings, is_damaged, kept
):
    settings.BACKUPS_KEPT = 7
    small_site.is_on_in_march([1, 2, 3, 4])
    if is_damaged:
        spoil_an_index(small_site.folder)
    leave_free(monkeypatch, SPARE_BYTES + 1)
    small_site.is_on_in_march([5])
    assert small_site.days_kept() == kept
