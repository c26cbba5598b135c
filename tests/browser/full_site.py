"""Something for every page to show. `fill` runs in the site's own shell."""

from datetime import date, timedelta

from django.test import Client
from django.utils import timezone

from benchmarks.datasets.league import bowled_league
from games.players.actions import issue_reset_path, make_token
from games.players.guests import add_guest
from games.players.models import Invitation, Player
from games.players.preferences import set_preferences
from games.rules import RULESETS, read_card
from games.solitaire.actions import StepRequest, deal, make_move
from games.solitaire.rules import END_BALL
from games.tables.actions.seating import open_table
from games.tables.options import TableOptions
from leagues.corrections.actions import APPROVED
from leagues.models import League, Pairing
from leagues.online.actions import periodic
from leagues.rosters.actions import bowlers, joining
from leagues.rulings.actions import set_handicap
from leagues.schedule.actions import closing, generating
from leagues.setup.actions import leagues
from physics import Hand
from tests.games.scorebook.figures.cards import MISSED_TEN, visit
from tests.games.scorebook.history.steps import try_import
from tests.games.scorebook.starting import start_game
from tests.leagues.money.seeding import league_with_money
from tests.leagues.prizes.seeding import paid_league
from tests.leagues.tournaments.display.seeding import store_games
from tests.leagues.tournaments.organizing.seeding import alley_in_finals
from tests.leagues.tournaments.steps import online

# Names with nowhere to break are the ones that push a page sideways.
LONG_NAME = "Wolfeschlegelsteinhausen"


def fill():
    """The owner's session, and the ids and keys that the pages' paths are made of."""
    owner, asker = (Player.objects.create_user(username=name) for name in ("owner_of_every_page", "asker"))
    make_token(owner, "A script")
    table = open_table(owner, TableOptions(private=True))
    return {
        "session": session_of(owner),
        "reset": issue_reset_path(asker),
        "club_invitation": Invitation.objects.create().get_absolute_url(),
        "table_invitation": f"/tables/{table.id}/invite/{table.invite}",
        "waiting_table": table.id,
        "bot_table": open_table(owner, TableOptions(bots=[1], private=True)).id,
        "by_hand_table": open_table(owner, TableOptions(bots=[1], private=True, by_hand=True)).id,
        "one_phone_table": open_table(owner, TableOptions(companions=["Bo", LONG_NAME], play_on=True)).id,
        "alley_tournament": alley_in_finals(owner, LONG_NAME),
        **guest(),
        **alley_league(owner, asker),
        **online_league(owner),
        **league_with_money(owner),
        **paid_league(owner, LONG_NAME),
        **open_tournament(owner, asker),
        **scorebook(owner),
        **solitaire(owner),
    }


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key


def guest():
    player = add_guest()
    set_preferences(player, hand=Hand.LEFT)
    table = open_table(player, TableOptions(lane="house", bots=[1], by_hand=True), Hand.LEFT)
    return {"guests_session": session_of(player), "guests_table": table.id}


def alley_league(owner, asker):
    league = bowled_league(owner, teams=3, weeks=2)
    League.objects.filter(id=league.id).update(is_public=True, takes_requests=True)
    closing.reopen_week(owner, league.id, 2)
    joining.ask_to_join(asker, league.id)
    league.groups.create(name="Women")
    substitute = bowlers.add_bowler(owner, league.id, LONG_NAME)
    set_handicap(owner, league.id, 2, substitute.id, 20, LONG_NAME, approval=APPROVED)
    return {
        "league": f"/leagues/{league.id}",
        "public_key": league.public_key,
        "join_key": league.join_key,
        "claim_key": substitute.claim_key,
        "bowler": substitute.id,
        "team": league.teams.first().id,
        "match": Pairing.objects.filter(week__league=league, week__number=2).exclude(away=None).get().id,
    }


def online_league(owner):
    season = {"planned_weeks": 2, "playoff_teams": 2, "starts_on": timezone.now().date()}
    singles = {"name": LONG_NAME, "lane": "house", "team_size": 1}
    league = leagues.create_league(owner, venue="online", **singles, **season)
    bowlers.add_bowler(owner, league.id, "Owner", player=owner)
    bowlers.add_bowler(owner, league.id, LONG_NAME)
    generating.make_schedule(owner, league.id)
    periodic.advance_league(league.id)
    season = {"planned_weeks": 2, "starts_on": date(2027, 1, 5)}
    empty = leagues.create_league(owner, name="Nobody Yet", venue="alley", team_size=2, **season)
    return {"online": f"/leagues/{league.id}", "empty": f"/leagues/{empty.id}"}


def open_tournament(owner, asker):
    terms = {"name": LONG_NAME, "games": 3, "handicap_percent": 90, "finals": "bracket", "finalists": 2}
    tournament = online(owner, asker, is_public=True, closes_at=timezone.now() + timedelta(days=1), **terms)
    store_games({entry: [150, 160] for entry in tournament.entries.all()})
    return {"open_tournament": tournament.get_absolute_url()}


def scorebook(owner):
    try_import(owner, "Date,Score\n2019-12-30,150")
    visit(owner, MISSED_TEN, 150, date="2020-01-06")
    marks = {"Ann": "X 7/ 9- S81", LONG_NAME: "X X F/"}
    game = start_game(owner, [(name, read_card(card, RULESETS["ten-pin"])) for name, card in marks.items()])
    return {"card": game.id, "share_key": game.share_key, "visit_key": game.visit.share_key}


def solitaire(owner):
    finished, daily = deal(owner, "pile-by-pile"), deal(owner, "sackson", daily=True)
    for game in finished, daily:
        version = 0
        while not make_move(
            game.id, owner, StepRequest(str(version), version), END_BALL
        ).position.is_finished:
            version += 1
    return {"solitaire": deal(owner, "sackson").id, "solved": finished.id}
