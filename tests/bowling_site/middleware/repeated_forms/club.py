"""A site on which every form is shown to somebody."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from games.matchmaking.actions.challenges import send_challenge
from games.notifications.mail.notices import message_for
from games.notifications.models import Notice
from games.players.blocks import block
from games.players.guests import add_guest
from games.players.models import Player
from games.ratings.models import Report
from games.rules import RULESETS, read_card
from games.tables.actions.leaving import resign
from games.tables.options import TableOptions
from leagues.corrections.actions import APPROVED
from leagues.models import Pairing
from leagues.online.actions import bowling, periodic, stand_ins
from leagues.rosters.actions import bowlers, teams
from leagues.rulings.actions import forfeit_games
from leagues.schedule.actions import editing, generating
from leagues.setup.actions import leagues, organizers
from leagues.tournaments.tour.actions import start_or_resume
from tests.browser.full_site import fill
from tests.conftest import PASSWORD
from tests.games.players.second_factor import steps as second_factor
from tests.games.scorebook.starting import start_game
from tests.games.tables.lines import bowl_next, some_pins
from tests.leagues.night.seeding import pages_with_forms
from tests.leagues.tournaments.organizing.seeding import organizers_pages
from tests.leagues.tournaments.tour.steps import play_stop

OWNER = "owner_of_every_page"


def visitors(push_service):
    """Each visitor, or None for a stranger, with the pages at which their tour starts."""
    keys = fill()
    owner, asker = Player.objects.get(username=OWNER), Player.objects.get(username="asker")
    owner.is_staff = owner.is_superuser = True
    guest, pest, _other = (Player.objects.create_user(name) for name in ("guest", "pest", "other"))
    for player in owner, guest:
        player.set_password(PASSWORD)
        player.email = f"{player.username}@club.example"
        player.save()
        EmailAddress.objects.create(user=player, email=player.email, primary=True, verified=player == guest)
    Group.objects.create(name="Desk")
    push_service.subscribe(owner, "phone")
    block(owner, pest)
    reported(guest, by=asker)
    send_challenge(owner, asker, TableOptions())
    send_challenge(guest, owner, TableOptions())
    unsubscribe = message_for(Notice.objects.filter(player=owner)[0]).extra_headers["List-Unsubscribe"]
    return [
        (None, ["/", keys["reset"], "/accounts/password/reset/", path_in(unsubscribe)]),
        (
            owner,
            [
                "/",
                "/admin/",
                "/players/guest",
                "/players/pest",
                "/players/pest/report",
                *alley_pages(owner, keys),
            ],
        ),
        (owner, money_pages(keys)),
        *((player, [keys["open_tournament"]]) for player in (pest, asker)),
        (owner, [keys["prizes"]]),
        (owner, ["/admin/tables/table/{waiting_table}/change/".format(**keys)]),
        (owner, organizers_pages(owner)),
        (guest, ["/account/delete", "/leagues/", keys["table_invitation"], "/solitaire/"]),
        (asker, ["/leagues/", f"/leagues/claim/{keys['claim_key']}"]),
        (add_guest(), ["/account/", "/accounts/logout/"]),
        *online_team_league(owner),
        *on_the_tour(),
    ]


def second_factor_pages():
    """Each is a browser, a page and its code. They follow a password, which a tour would undo."""
    browser = Client()
    browser.force_login(Player.objects.create_user("careful", password=PASSWORD))
    yield browser, second_factor.TURN_ON, second_factor.scan(browser).code()
    app = second_factor.turn_on(browser)
    yield browser, second_factor.NEW_RECOVERY_CODES, None
    yield browser, second_factor.TURN_OFF, None
    yield second_factor.asked_for_a_code("careful"), second_factor.ENTER_CODE, app.next_code()


def reported(player, by):
    """Puts this player in the queue, with a marked one who also has a closed report."""
    marked = Player.objects.create_user("marked", marked_at=timezone.now())
    Report.objects.create(reporter=by, player=marked, reason="program", closed_at=timezone.now())
    for each in marked, player:
        Report.objects.create(reporter=by, player=each, reason="program")


def on_the_tour():
    """One player has won the first stop, and is in the middle of the second."""
    climber = Player.objects.create_user("climber")
    won = play_stop(climber, 1, pins=200)
    start_or_resume(climber, 2, by_hand=True)
    return [(climber, ["/tour", won.get_absolute_url()])]


def money_pages(keys):
    return [keys["money"], "{money}/ledger/{payment}/reverse".format(**keys)]


def path_in(header):
    return header[header.index("/unsubscribe") : -1]


def alley_pages(owner, keys):
    """A league with one match postponed, and a card that is ready to be entered in it."""
    season = {"planned_weeks": 3, "starts_on": timezone.now().date()}
    league = leagues.create_league(owner, name="Alley Singles", venue="alley", team_size=1, **season)
    unscheduled = leagues.create_league(owner, name="Not Yet", venue="alley", team_size=1, **season)
    for name in "Ann", "Bob":
        bowlers.add_bowler(owner, league.id, name)
        bowlers.add_bowler(owner, unscheduled.id, name)
    organizers.add_organizer(owner, league.id, "other")
    generating.make_schedule(owner, league.id)
    match = Pairing.objects.get(week__league=league, week__number=1)
    editing.postpone(owner, league.id, match.id, season["starts_on"] + timedelta(days=2))
    forfeit_games(owner, league.id, 3, match.home_id, [1], "A protest", approval=APPROVED)
    card = start_game(owner, [("Ann", read_card("X " * 12, RULESETS["ten-pin"]))])
    return [
        f"/leagues/{league.id}/import",
        f"/leagues/{league.id}/rulings",
        f"/leagues/{league.id}/cards/{card.share_key}",
        *pages_with_forms(owner, league),
    ]


def online_team_league(owner):
    """Week 1 is open. One bowler has a game in, one substitute has offered to bowl, and another has not."""
    season = {"planned_weeks": 2, "starts_on": timezone.now().date()}
    league = leagues.create_league(owner, name="Pairs", venue="online", lane="house", team_size=2, **season)
    home, away = (teams.add_team(owner, league.id, name).id for name in ("Owls", "Larks"))
    bowler, keen, idle = (Player.objects.create_user(name) for name in ("bowler", "keen", "idle"))
    for player, team_id in (bowler, home), (keen, None), (idle, None):
        bowlers.add_bowler(owner, league.id, player.username, player=player, team_id=team_id)
    generating.make_schedule(owner, league.id)
    periodic.advance_league(league.id)
    table = bowling.start_game(bowler, league.id, 1)
    bowl_next(table, some_pins)
    resign(table.id, bowler)
    stand_ins.offer_to_stand_in(keen, league.id, 1, away)
    return [(bowler, [table.get_absolute_url()]), (keen, ["/"]), (idle, ["/"])]
