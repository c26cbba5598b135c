"""Faults patched into the real app. Each is idle until a test makes its file for one table or the like."""

import os
import signal
import time
from contextlib import contextmanager
from pathlib import Path


class Switches:
    def __init__(self, folder):
        self.folder = Path(folder)

    def is_on(self, name, table):
        return (self.folder / f"{name}-{table}").exists()

    def turn_on(self, name, table):
        (self.folder / f"{name}-{table}").touch()

    def turn_off(self, name, table):
        (self.folder / f"{name}-{table}").unlink()

    @contextmanager
    def on(self, name, table):
        self.turn_on(name, table)
        try:
            yield
        finally:
            self.turn_off(name, table)


def install():
    from games.scorebook.access import find_own_visit
    from games.scorebook.actions import syncing
    from games.tables.actions import due, lock
    from leagues.core import access
    from leagues.core import lock as league_lock

    switches = Switches(os.environ["FAULT_SWITCHES"])
    real_find_table, real_bot_attempt = lock.find_table, due.bot_attempt

    def find_table(table_id, *, lock):
        return real_find_table(table_id, lock=lock and not switches.is_on("no-lock", table_id))

    def find_league(league_id, *, lock):
        return access.find_league(league_id, lock=lock and not switches.is_on("no-lock", league_id))

    def find_visit(keeper, visit_id, *, lock):
        return find_own_visit(keeper, visit_id, lock=lock and not switches.is_on("no-lock", visit_id))

    def bot_attempt(loaded):
        attempt, table = real_bot_attempt(loaded), loaded.table.id
        if attempt and switches.is_on("bot-raises", table):
            raise RuntimeError(f"The bot at {table} is broken")
        while attempt and switches.is_on("bot-stalls", table):
            switches.turn_on("bot-is-thinking", table)
            time.sleep(0.02)
        return attempt

    lock.find_table, due.bot_attempt = find_table, bot_attempt
    league_lock.find_league = find_league
    syncing.find_own_visit = find_visit
    _install_in_pushes(switches)
    _install_in_history(switches)
    _install_on_the_tour(switches)
    _install_in_tournaments(switches)


def _install_in_pushes(switches):
    from games.realtime import pushes

    real_publish = pushes.publish

    def publish(events):
        for group, event in events:
            table = group.removeprefix("table.")
            if switches.is_on("die-before-push", table):
                os.kill(os.getpid(), signal.SIGKILL)
            if not switches.is_on("lose-push", table):
                real_publish([(group, event)])

    pushes.publish = publish


def _install_in_history(switches):
    from games.scorebook import access
    from games.scorebook.history import actions

    def lock_keeper(keeper):
        if not switches.is_on("no-lock", keeper.username):
            access.lock_keeper(keeper)

    actions.lock_keeper = lock_keeper


def _install_on_the_tour(switches):
    from leagues.tournaments.tour import actions

    real_lock_player = actions.lock_player

    def lock_player(player):
        if not switches.is_on("no-lock", player.username):
            real_lock_player(player)

    actions.lock_player = lock_player


def _install_in_tournaments(switches):
    from leagues.tournaments import loading, source
    from leagues.tournaments.actions import lock

    real_bring_up_to_date = source.bring_up_to_date

    def find_tournament(key, *, lock):
        return loading.find_tournament(key, lock=lock and not switches.is_on("no-lock", key))

    def bring_up_to_date(key):
        if not switches.is_on("lose-advance", key):
            real_bring_up_to_date(key)

    lock.find_tournament, source.bring_up_to_date = find_tournament, bring_up_to_date
