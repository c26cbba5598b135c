"""Two tabs show one form. Each saves a change of its own, and neither undoes the other's."""

from datetime import time
from urllib.parse import urlencode

import pytest
from django.urls import reverse
from django.utils import timezone

from games.notifications.models import Channel, NoticeKind
from games.notifications.subscriptions import wanted_kinds
from leagues.accounting.fees import Rate
from leagues.awards.actions import add_group, place_bowlers, remove_group
from leagues.models import Bowler, League
from leagues.money.actions.settings import set_up_money
from leagues.rosters.actions.bowlers import MAX_BOWLERS, add_bowler
from leagues.rosters.actions.teams import add_team
from leagues.setup.actions.leagues import create_league
from leagues.tournaments.models import Tournament
from tests.bowling_site.middleware.repeated_forms.pages import BUTTONS, parsed, pressing
from tests.leagues.tournaments.steps import online


class Tab:
    """Holds the form that has this field, and sends it as a browser would."""

    def __init__(self, client, path, field):
        self.client, self.path, self.field = client, path, field
        self.read(client.get(path))

    def read(self, response):
        form = parsed(response).select_one(f"form:has([name={self.field}])")
        self.values = pressing(form.select_one(BUTTONS), form, self.path).fields

    def send(self, **typed):
        body = urlencode(self.values | typed, doseq=True)
        return self.client.post(self.path, body, content_type="application/x-www-form-urlencoded")

    def save(self, **typed):
        assert self.send(**typed).status_code == 302


def new_league(organizer, venue):
    season = {"planned_weeks": 12, "starts_on": timezone.localdate()}
    return create_league(organizer, name="Monday", venue=venue, team_size=2, games_a_series=3, **season)


@pytest.fixture
def league(ann):
    return new_league(ann, "alley")


@pytest.fixture
def two_tabs(client, ann):
    client.force_login(ann)
    return lambda field, view, *args: [Tab(client, reverse(view, args=args), field) for _ in range(2)]


def stored(rows, *names):
    return rows.values_list(*names).get()


def test_a_leagues_settings(league, two_tabs):
    first, second = two_tabs("name", "league-settings", league.id)
    first.save(handicap_percent=55, is_public="on", start_time="19:30", position_rounds="4", points_a_game=2)
    second.save(name="Tuesday")
    assert stored(League.objects, "name", "handicap_percent", "is_public") == ("Tuesday", 55, True)
    assert stored(League.objects, "start_time", "position_rounds", "points_a_game") == (time(19, 30), [4], 2)


def test_a_leagues_way_to_bowl(ann, two_tabs):
    league = new_league(ann, "online")
    first, second = two_tabs("name", "league-settings", league.id)
    first.save(by_hand="true")
    second.save(name="Tuesday")
    assert stored(League.objects, "name", "by_hand") == ("Tuesday", True)


def test_a_refused_form_keeps_what_was_typed_and_shows_what_the_other_saved(league, two_tabs):
    first, second = two_tabs("name", "league-settings", league.id)
    first.save(handicap_percent=55)
    second.read(second.send(name="Tuesday", handicap_cap=999))
    assert second.values["handicap_percent"] == ["55"]
    first.save(handicap_percent=65)
    second.save(handicap_cap=99)
    assert stored(League.objects, "name", "handicap_percent", "handicap_cap") == ("Tuesday", 65, 99)


def test_a_post_without_the_hidden_fields_is_saved_whole(league, two_tabs):
    first, program = two_tabs("name", "league-settings", league.id)
    program.values = {name: sent for name, sent in program.values.items() if not name.startswith("initial-")}
    first.save(is_public="on")
    program.read(program.send(name="Tuesday", handicap_cap=999))
    program.save(handicap_cap=99)
    assert stored(League.objects, "name", "is_public") == ("Tuesday", False)


def test_the_rules_for_awards(league, two_tabs):
    first, second = two_tabs("one_award_each", "league-awards", league.id)
    first.save(one_award_each="on")
    second.save(awards_omit_pre_bowls="on")
    assert stored(League.objects, "one_award_each", "awards_omit_pre_bowls") == (True, True)


def test_a_team(ann, league, two_tabs):
    team = add_team(ann, league.id, "Aces", ["Al"])
    bowler = league.bowlers.get()
    first, second = two_tabs("name", "league-edit-team", league.id, team.id)
    first.save(captain=bowler.id, pins_so_far=900)
    second.save(name="Kings")
    assert stored(league.teams, "name", "captain", "pins_so_far") == ("Kings", bowler.id, 900)


def test_a_bowler_even_in_a_field_that_the_old_page_lacked(ann, league, two_tabs):
    add_team(ann, league.id, "Aces", ["Al"])
    bowler = league.bowlers.get()
    first, second = two_tabs("name", "league-edit-bowler", league.id, bowler.id)
    first.save(entering_average=170)
    group = add_group(ann, league.id, "Juniors")
    place_bowlers(ann, league.id, {bowler.id: group.id})
    second.save(name="Alan")
    assert stored(league.bowlers, "name", "entering_average", "group") == ("Alan", 170, group.id)


def test_the_groups_even_when_one_that_the_old_page_showed_is_gone(ann, league, two_tabs):
    al, bo, cy, di = (add_bowler(ann, league.id, name).id for name in ("Al", "Bo", "Cy", "Di"))
    juniors, seniors = (add_group(ann, league.id, name).id for name in ("Juniors", "Seniors"))
    place_bowlers(ann, league.id, {cy: seniors})
    first, second = two_tabs(f"bowler-{al}", "league-groups", league.id)
    first.save(**{f"bowler-{al}": juniors, f"bowler-{di}": juniors})
    remove_group(ann, league.id, seniors)
    second.save(**{f"bowler-{bo}": juniors, f"bowler-{di}": juniors})
    assert dict(league.bowlers.values_list("id", "group")) == {
        al: juniors,
        bo: juniors,
        cy: None,
        di: juniors,
    }


@pytest.fixture(params=["average", "group"])
def bowlers_page(request, ann, league, two_tabs):
    """Opens a page with a field for each bowler. Gives it, a change to this bowler, and what that stores."""
    group = add_group(ann, league.id, "Juniors").id
    view, field, column, value = {
        "average": ("league-entering-averages", "average", "entering_average", 170),
        "group": ("league-groups", "bowler", "group", group),
    }[request.param]

    def open_page(bowler):
        page, _ = two_tabs(name := f"{field}-{bowler.id}", view, league.id)
        return page, {name: value}, {column: value}

    return open_page


def test_a_page_of_every_bowler_can_be_saved_in_the_largest_league(league, bowlers_page):
    *_, last = Bowler.objects.bulk_create(Bowler(league=league, name=f"B{n}") for n in range(MAX_BOWLERS))
    page, change, saved = bowlers_page(last)
    page.save(**change)
    assert list(league.bowlers.filter(**saved)) == [last]


def test_a_bowler_can_be_changed_back_on_the_page_that_back_restores(ann, league, bowlers_page):
    page, change, saved = bowlers_page(add_bowler(ann, league.id, "Al"))
    page.save(**change)
    late = add_bowler(ann, league.id, "Late")
    league.bowlers.filter(id=late.id).update(**saved)
    page.save(typed_after_back=" ".join(change))
    assert list(league.bowlers.filter(**saved)) == [late]


def test_a_page_that_is_refused_after_back_does_not_go_on_to_clear_a_new_bowler(ann, league, two_tabs):
    field = f"average-{add_bowler(ann, league.id, 'Al').id}"
    page, _ = two_tabs(field, "league-entering-averages", league.id)
    add_bowler(ann, league.id, "Late", entering_average=188)
    page.read(page.send(**{field: 999}, typed_after_back=field))
    page.save(**{field: 199})
    assert dict(league.bowlers.values_list("name", "entering_average")) == {"Al": 199, "Late": 188}


@pytest.fixture
def money_tabs(ann, league, two_tabs):
    set_up_money(ann, league.id, Rate(1, 1200, 0, 0, False, False))
    return two_tabs("currency", "league-money-settings", league.id)


def test_a_fee_that_was_left_alone_keeps_its_week(league, money_tabs):
    first, second = money_tabs
    first.save(lineage="14", from_week=5)
    second.save(arrears_weeks=4)
    assert list(league.fees.values_list("from_week", "lineage")) == [(1, 1200), (5, 1400)]
    assert stored(League.objects, "money__arrears_weeks") == (4,)
    second.save(lineage="13")
    assert stored(league.fees, "from_week", "lineage") == (1, 1300)


def test_amounts_are_read_in_the_currency_that_is_kept(league, money_tabs):
    first, second = money_tabs
    first.save(currency="JPY", lineage="1500", prize_fund="0", expenses="0")
    second.save(arrears_weeks=4)
    assert stored(League.objects, "money__currency", "fees__lineage") == ("JPY", 1500)
    third = Tab(first.client, first.path, "currency")
    third.save(currency="USD")
    assert stored(League.objects, "money__currency", "fees__lineage") == ("USD", 150_000)


def test_an_accounts_settings_box_by_box(ann, two_tabs):
    first, second = two_tabs("theme", "preferences")
    kinds = NoticeKind.values
    first.save(theme="dark", by_hand="True", push=kinds[1:])
    second.save(hand="left", push=kinds[:-1])
    ann.refresh_from_db()
    assert (ann.theme, ann.by_hand, ann.hand) == ("dark", True, "left")
    assert wanted_kinds(ann, Channel.PUSH) == kinds[1:-1]


def test_a_leagues_settings_can_be_changed_back_on_the_page_that_back_restores(league, two_tabs):
    page, _ = two_tabs("name", "league-settings", league.id)
    before = League.objects.values().get()
    page.save(handicap_percent=55, is_public="on", start_time="19:30", position_rounds="4")
    page.save(typed_after_back="handicap_percent is_public start_time position_rounds")
    assert League.objects.values().get() | {"version": 0} == before | {"version": 0}


def test_so_can_a_fee_and_a_notice(ann, league, money_tabs, two_tabs):
    (fees, _), (notices, _) = money_tabs, two_tabs("theme", "preferences")
    wanted = wanted_kinds(ann, Channel.PUSH)
    fees.save(lineage="14")
    notices.save(push=[])
    fees.save(typed_after_back="lineage")
    notices.save(typed_after_back="push")
    assert stored(league.fees, "from_week", "lineage") == (1, 1200)
    assert wanted_kinds(ann, Channel.PUSH) == wanted != []


def test_so_can_a_currency_with_the_amounts_in_it(money_tabs):
    page, _ = money_tabs
    page.save(currency="JPY", lineage="1500", prize_fund="0", expenses="0")
    page.save(typed_after_back="currency lineage prize_fund expenses")
    assert stored(League.objects, "money__currency", "fees__lineage") == ("USD", 1200)


def test_so_can_a_tournament_that_was_made_public(ann, two_tabs):
    tournament = online(organizer=ann, is_public=False, clock_s=60)
    page, _ = two_tabs("name", "tournament-settings", tournament.id)
    page.save(is_public="on")
    assert stored(Tournament.objects, "is_public") == (True,)
    page.save(typed_after_back="is_public")
    assert stored(Tournament.objects, "is_public", "closes_at") == (False, tournament.closes_at)
