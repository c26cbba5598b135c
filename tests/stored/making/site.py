"""The stored site's accounts, and the files that are written. Its only password is the tests' own."""

import gzip
import json
from datetime import timedelta
from unittest.mock import patch

import time_machine
from allauth.account.models import EmailAddress
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.utils import timezone

from games.notifications.subscriptions import set_wanted
from games.players.actions import issue_invitation, make_admin, make_token
from games.players.models import Invitation, Player
from games.realtime.downtime import record_heartbeat
from tests.conftest import PASSWORD
from tests.games.notifications.push_service import BrowserKeys
from tests.games.players.second_factor import steps as second_factor
from tests.stored.making import bowling, leagues
from tests.stored.making.member import AUTHENTICATOR, Member

LOGS = (
    "by-hand",
    "left-handed",
    "left-handed-by-hand",
    "played-on",
    "roll-off",
    "solitaire-pile-by-pile",
    "solitaire-sackson",
)


def store_site(folder):
    """Write the logs, the dump, and what the API answered ann just before it. No file is replaced."""
    members = ann, bob, cyd = accounts()
    paths = {
        **bowling.tour_win(ann),
        **bowling.tournament_in_finals(*members),
        **bowling.tables(*members),
        **bowling.solitaire(ann),
        **bowling.leave_of_the_day(ann),
        **bowling.scorebook(ann),
        **leagues.alley_league(*members),
        **leagues.online_league(*members),
        "profile": "/players/ann?ruleset=ten-pin",
        "profile by hand": "/players/ann?ruleset=ten-pin&by_hand=true",
    }
    bowling.uncounted_game(ann, bob)
    cyd.send("/blocks", name="bob")
    record_an_outage()

    answers = {name: {"path": path, "answer": ann.read(path)} for name, path in paths.items()}
    dump = "\n".join(connection.connection.iterdump())
    files = {
        "answers.json": json.dumps({"at": timezone.now().isoformat(), "answers": answers}).encode(),
        "site.sql.gz": gzip.compress(dump.encode(), mtime=0),
        **{f"logs/{name}.json": json.dumps(ann.read(f"{paths[name]}/log")).encode() for name in LOGS},
    }
    (folder / "logs").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        with (folder / name).open("xb") as file:
            file.write(content)


def accounts():
    """ann is the admin, bob has a second factor, and cyd takes notices by push."""
    names = "ann", "bob", "cyd"
    ann, bob, cyd = (Member(Player.objects.create_user(name, password=PASSWORD)) for name in names)
    make_admin(ann.player)
    make_token(ann.player, "A script")
    issue_invitation(Invitation())

    second_factor.confirm_password(bob)
    session = bob.session
    session["mfa.totp.secret"] = AUTHENTICATOR.key
    session.save()
    bob.post(second_factor.TURN_ON, {"code": AUTHENTICATOR.code()})

    EmailAddress.objects.create(user=cyd.player, email="cyd@club.example", primary=True, verified=True)
    # No real push service is named, so a copy of this site can post to none.
    with patch("games.notifications.push.devices.is_push_service", return_value=True):
        cyd.post("/account/push/start", {"endpoint": "https://push.invalid/cyd", **BrowserKeys().public()})
    set_wanted(cyd.player, "mail", "turn", wanted=False)

    mark = Permission.objects.get(codename="mark_player")
    ann.post("/admin/auth/group/add/", {"name": "Judges", "permissions": mark.pk})
    cyd.player.groups.add(Group.objects.get())
    cyd.player.user_permissions.add(mark)
    return ann, bob, cyd


def record_an_outage():
    with time_machine.travel(timezone.now() - timedelta(seconds=10)):
        record_heartbeat("web")
    record_heartbeat("web")
    record_heartbeat("sweep")
