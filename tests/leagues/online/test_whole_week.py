"""An online week from its opening to its close, through real tables, periodic tasks and a mail server."""

from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.urls import reverse
from django.utils.module_loading import import_string

from games.tables.actions.leaving import resign
from games.tables.loading import find_table
from games.tables.tasks import handle_due_table
from leagues.models import Game
from leagues.online.actions.stand_ins import accept_stand_in
from leagues.rosters.actions.bowlers import add_bowler
from tests.games.tables.lines import bowl_next, bowl_out, gutter, some_pins
from tests.leagues.online.steps import OPENS, player, statuses
from tests.leagues.rosters.steps import entry, table, told
from tests.support.rig.processes import free_port

WEEK_1_OPEN = "Tuesday Mixed: week 1 is open until Tue 12 Jan, 00:00 UTC."
LAST_DAY = "Tuesday Mixed: last day to bowl week 1, which ends Tue 12 Jan, 00:00 UTC."
WEEK_2_OPEN = "Tuesday Mixed: week 2 is open until Tue 19 Jan, 00:00 UTC."


class Inbox:
    def __init__(self):
        self.mail = []

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        subject = message_from_bytes(envelope.content, policy=policy.default)["Subject"]
        self.mail.append((envelope.rcpt_tos[0].split("@")[0], subject.removeprefix("[Second Arrow] ")))
        return "250 OK"


@pytest.fixture
def beat_at(settings, time_machine):
    """Runs the periodic tasks, twice over, at a time after the week's opening. Returns the mail sent."""
    inbox = Inbox()
    server = Controller(
        inbox, hostname="127.0.0.1", port=free_port(), server_hostname="club.test", ready_timeout=60
    )
    settings.MAIL_ENABLED, settings.SITE_URL = True, "http://club.test"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port

    def run(**later):
        time_machine.move_to(OPENS + timedelta(**later), tick=False)
        inbox.mail.clear()
        for name in ("weeks", "reminders", "mail") * 2:
            import_string(settings.CELERY_BEAT_SCHEDULE[name]["task"])()
        return sorted(inbox.mail)

    server.start()
    yield run
    server.stop()


def test_a_week_opens_reminds_is_bowled_and_closes(make_league, make_player, beat_at, client, time_machine):
    league = make_league(teams=2, venue="online", with_accounts=True, games_a_series=2)
    boss = league.organizers.get()
    add_bowler(boss, league.id, "Bowler Sub", player=make_player("sub"))
    for bowler in league.bowlers.all():
        bowler.player.email = f"{bowler.name.split()[-1]}@club.test"
        bowler.player.save()

    def start(name):
        client.force_login(player(league, name))
        return find_table(client.post(reverse("league-bowl", args=[league.id, 1])).url.split("/")[-1])

    assert beat_at(seconds=-1) == []
    assert beat_at() == [(name, WEEK_1_OPEN) for name in ("1A", "1B", "2A", "2B")]

    # 1A bowls both games, and 2A resigns one and runs out of time in the other.
    first, second = (bowl_out(start("1A"), some_pins).seats[0].total for _ in range(2))
    bowl_next(resigned := start("2A"), gutter)
    resign(resigned.id, player(league, "2A"))
    bowl_next(forgotten := start("2A"), gutter)
    time_machine.shift(timedelta(minutes=10))
    handle_due_table(forgotten.id)
    assert told(player(league, "1A")) == told(player(league, "2A")) == []

    # A substitute takes the place of 2B, who is then not reminded. 1B never comes.
    accept_stand_in(boss, league.id, 1, league.teams.last().id, entry(league, "Sub").id)
    bowl_out(start("Sub"), gutter)
    assert beat_at(days=6, hours=1) == [("1B", LAST_DAY), ("Sub", LAST_DAY)]

    # The week waits for a game in play, and a game finished after its end counts as whole.
    beat_at(days=7, minutes=-1)
    late = start("Sub")
    assert (beat_at(days=7, minutes=1), statuses(league)[0]) == ([], "open")
    bowl_out(late, gutter)
    assert beat_at(days=7, minutes=2) == [(name, WEEK_2_OPEN) for name in ("1A", "1B", "2A", "2B")]
    assert statuses(league) == ["closed", "open", "upcoming"]

    games = Game.objects.order_by("series__bowler__name", "number")
    assert [(game.series.bowler.name[7:], game.kind, game.score) for game in games] == [
        ("1A", "bowled", first),
        ("1A", "bowled", second),
        *[("1B", "absentee", None)] * 2,
        *[("2A", "abandoned", 0)] * 2,
        *[("Sub", "bowled", 0)] * 2,
    ]
    # Everybody enters at 190, for a handicap of 63, and an absentee scores 180.
    standings = [list(row.values()) for row in table(league, "Standings")]
    assert [row[1:4] + row[5:6] for row in standings] == [
        ["Team 1", 3, 0, first + second + 2 * 180 + 4 * 63],
        ["Team 2", 0, 3, 4 * 63],
    ]
