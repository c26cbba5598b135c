import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from itertools import count

import pytest
from django.core.management import CommandError

from bowling_site.cli import main
from bowling_site.one_process.backups import back_up
from bowling_site.one_process.swapping import refuse_half_a_restore
from games.tables.log.verify import verify
from tests.bowling_site.one_process.conftest import spoil_an_index
from tests.games.tables.lines import gutter, some_pins
from tests.stored.test_site import ONE_MIGRATION_AHEAD, column, refusal
from tests.support.migrated import DATABASE
from tests.support.one_process_site import OneProcessSite
from tests.support.remote import RemotePlayer
from tests.support.rig.processes import ROOT, eventually


@pytest.fixture
def club(small_site, monkeypatch):
    """Ann and Bob are in the first backup, Cyd joins for the second, and Dee after it."""
    # Setting Django up again would reset the logging of the tests that follow.
    monkeypatch.setattr("django.setup", lambda: None)
    small_site.is_on_in_march([1])
    small_site.sign_up("cyd")
    small_site.is_on_in_march([2])
    small_site.sign_up("dee")
    return small_site


def players_in(folder):
    return " ".join(column(folder, "SELECT username FROM players_player ORDER BY 1"))


def refused(*words):
    with pytest.raises(SystemExit) as stop:
        main(["restore", *map(str, words)])
    return stop.value.code


def test_the_latest_is_restored_and_what_it_replaced_can_be_put_back(club):
    main(["restore"])
    (replaced,) = club.folder.glob("replaced-*")
    assert (players_in(club.folder), players_in(replaced)) == ("ann bob cyd", "ann bob cyd dee")
    main(["restore", replaced.name])
    assert (players_in(club.folder), len([*club.folder.glob("replaced-*")])) == ("ann bob cyd dee", 2)


def test_it_says_what_the_copy_holds_and_what_the_site_held(club, capsys):
    club.run("CREATE TABLE tables_table (id); INSERT INTO tables_table VALUES (1), (2);")
    main(["restore"])
    said = capsys.readouterr().out
    assert "now holds accounts: 3, games: 0.\nWhat it replaced (accounts: 4, games: 2)" in said


def test_a_copy_of_an_empty_site_is_restored_only_by_name(club):
    shutil.rmtree(club.daily)
    club.found("2027-03-03")
    back_up(club.folder / "backups/empty")
    club.sign_up("eve")
    assert ("No backup has any accounts" in refused(), players_in(club.folder)) == (True, "eve")
    main(["restore", "empty"])
    assert players_in(club.folder) == ""


def test_the_list_changes_nothing_and_its_names_can_be_restored(club, capsys):
    main(["restore", "--list"])
    _title, newest, oldest = (line.split() for line in capsys.readouterr().out.splitlines())
    assert newest[1:] == ["2027-03-02", "19:00", "UTC", "accounts:", "3,", "games:", "0"]
    assert players_in(club.folder) == "ann bob cyd dee"
    main(["restore", oldest[0]])
    assert players_in(club.folder) == "ann bob"


@pytest.mark.parametrize("left", [None, b"", b"These are not the pins that you are looking for."])
def test_a_database_that_is_missing_empty_or_ruined_is_replaced_with_its_key(club, left):
    (club.folder / "secret-key").write_text("a new key")
    (club.folder / DATABASE).unlink()
    if left is not None:
        (club.folder / DATABASE).write_bytes(left)
    main(["restore"])
    assert players_in(club.folder) == "ann bob cyd"
    assert (club.folder / "secret-key").read_text() == "the key of 2027-01-01"
    assert [file.read_bytes() for file in club.folder.glob(f"replaced-*/{DATABASE}")] == [left] * (
        left is not None
    )


def make_newer(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(ONE_MIGRATION_AHEAD)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (spoil_an_index, "is damaged"),
        (lambda folder: os.truncate(folder / DATABASE, 5000), "cannot be read"),
        (lambda folder: (folder / "secret-key").unlink(), "secret-key is missing"),
        (make_newer, "from a newer version"),
    ],
)
def test_a_backup_that_will_not_do_is_refused_and_the_others_are_listed(club, spoil, words):
    spoil(max(club.daily.iterdir()))
    message = refused()
    assert (words in message, "00001-2027-03-01T190000Z" in message) == (True, True)
    assert (players_in(club.folder), [*club.folder.glob("re*")]) == ("ann bob cyd dee", [])


def test_what_is_no_backup_is_refused(club):
    assert "no folder called 'yesterday'" in refused("yesterday")
    assert "is the site itself" in refused(club.folder)
    shutil.rmtree(club.daily)
    assert "There are no backups" in refused()


def test_the_backups_of_a_site_that_started_empty_are_never_taken_for_the_latest(club):
    club.found("2027-03-03")
    club.is_on_in_march([3])
    main(["restore"])
    assert players_in(club.folder) == "ann bob cyd"
    club.found("2027-03-04", "eve")
    club.is_on_in_march([4])
    assert "of different sites" in refused()


def test_nor_are_they_once_everybody_has_signed_up_again(club):
    club.found("2027-03-03", "ann", "bob", "cyd")
    club.is_on_in_march([3])
    assert "of different sites" in refused()


class Killed(BaseException):
    pass


def crash_with_a_log(folder):
    """Leave Eve's sign-up in the write-ahead log alone, and the database too damaged for Django to open."""
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        database.execute("INSERT INTO players_player VALUES ('eve', NULL)")
        database.execute("ALTER TABLE django_migrations RENAME TO lost")
        files = {file: file.read_bytes() for file in (folder / DATABASE, folder / f"{DATABASE}-wal")}
    for file, content in files.items():
        file.write_bytes(content)


def test_a_restore_that_is_killed_at_any_rename_loses_nothing_and_can_be_finished(club, monkeypatch):
    def after(steps, move):
        def counted(*paths):
            move(*paths)
            if not steps.pop():
                raise Killed

        return counted

    for moves in count():
        club.found("2027-01-01", "ann", "dee")
        (club.folder / "secret-key").write_text("a later key")
        crash_with_a_log(club.folder)
        steps = [False] + [True] * moves
        with monkeypatch.context() as patch, suppress(Killed):
            for name in ("rename", "replace"):
                patch.setattr(os, name, after(steps, getattr(os, name)))
            main(["restore"])
        if steps:
            break
        with pytest.raises(CommandError, match="cut short"):
            refuse_half_a_restore()
        if not (club.folder / "secret-key").exists():
            (club.folder / "secret-key").write_text("as any command would make")
        main(["restore"])
        (replaced,) = club.folder.glob("replaced-*")
        assert [
            (players_in(each), (each / "secret-key").read_text()) for each in (club.folder, replaced)
        ] == [
            ("ann bob cyd", "the key of 2027-01-01"),
            ("ann dee eve", "a later key"),
        ]
        shutil.rmtree(replaced)
    assert moves >= 7


def test_a_daily_backup_taken_during_play_is_restored_and_its_game_is_finished(tmp_path):
    site, daily = OneProcessSite.migrated(tmp_path), tmp_path / "daily-backups"
    ann = RemotePlayer(site.url, site.add_player("ann"))
    with site:
        table = ann.open(seats=1)
        bowled = [ann.bowl(table, some_pins(0)).raise_for_status().json()]

        def backups_of_the_game():
            # One that came too early is renamed, which makes the site take another.
            for folder in daily.glob("*Z"):
                if column(folder, "SELECT id FROM tables_roll"):
                    return folder
                folder.rename(f"{folder}-early")
            return None

        backup = eventually(backups_of_the_game)
        ann.bowl(table, gutter(0)).raise_for_status()
        assert "Stop that one first" in refusal(site, "restore")
        site.process.kill()

    (tmp_path / DATABASE).write_text("The disk has failed.")
    said = subprocess.check_output([*site.program, "restore"], env=site.environment, cwd=ROOT, text=True)
    assert f"Restored {backup}.\nThe site now holds accounts: 1, games: 1." in said

    with site:
        assert ann.rolls(table, after=0) == bowled
        # With nothing but gutter balls after the first, a game has twenty.
        for number in range(2, 21):
            ann.bowl(table, gutter(number), number).raise_for_status()
        assert ann.state(table)["status"] == "finished"
        assert "finished" in verify(ann.log(table))
