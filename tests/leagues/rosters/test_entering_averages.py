import pytest

from games.releases import Release
from games.tables.actions.bowling import Attempt, bowl
from games.tables.actions.seating import open_table
from games.tables.models import Table
from games.tables.options import TableOptions
from leagues.core.figures import figures_of
from leagues.corrections.actions import APPROVED
from leagues.models import League
from leagues.rosters.actions.bowlers import change_bowler
from leagues.setup.actions.leagues import change_settings
from leagues.setup.actions.next_season import start_next_season
from tests.games.tables.lines import bowl_out, gutter, now_at
from tests.leagues.online.steps import OPENS, throw_next
from tests.leagues.rosters.steps import entry, join, leave
from tests.leagues.schedule.steps import agree

pytestmark = pytest.mark.slow


def handicap(bowler):
    return figures_of(League.objects.get(id=bowler.league_id)).bowlers[bowler.id].handicap


def set_figures(bowler, entering, pins=0, games=0):
    figures = {"entering_average": entering, "pins_so_far": pins, "games_so_far": games}
    boss = bowler.league.organizers.get()
    change_bowler(boss, bowler.league_id, bowler.id, name=bowler.name, **figures, approval=APPROVED)


def test_three_gutter_games_buy_only_a_newcomers_handicap_until_the_organizer_lowers_it(
    league, boss, make_player
):
    ann = make_player("ann")
    for _ in range(3):
        bowl_out(open_table(ann, TableOptions(seats=1, lane="house", private=True)), gutter)
    bowler = join(ann, league)
    assert handicap(bowler) == 63  # 90% of 260 less 190
    set_figures(bowler, 190)
    change_settings(boss, league.id, stated_average=160, approval=APPROVED)
    assert handicap(bowler) == 90
    change_settings(boss, league.id, stated_average=210, approval=APPROVED)
    assert handicap(bowler) == 45
    set_figures(bowler, 100)
    change_settings(boss, league.id, stated_average=200, approval=APPROVED)
    assert handicap(bowler) == 144


def test_gutter_games_count_for_nothing_where_a_newcomer_enters_at_their_first_week(
    league, boss, make_player
):
    ann = make_player("ann")
    for _ in range(3):
        bowl_out(open_table(ann, TableOptions(seats=1, lane="house", private=True)), gutter)
    change_settings(boss, league.id, stated_average=None, approval=APPROVED)
    assert join(ann, league, "Bowler Ann").entering_average is None
    for stated, entering in (150, 150), (None, None):
        change_settings(boss, league.id, stated_average=stated, approval=APPROVED)
        assert entry(league, "Ann").entering_average == entering


def test_leaving_does_not_shed_an_average_that_the_organizer_raised(league):
    set_figures(entry(league, "1A"), 240)
    assert handicap(join(leave(league, "1A"), league)) == 18


@pytest.mark.parametrize(
    ("venue", "typed", "season_average", "carried"),
    [
        ("online", None, 1, 190),
        ("online", None, 205, 205),
        ("online", 220, 100, 190),
        ("online", 140, 100, 140),
        ("online", 140, 150, 150),
        ("alley", 140, 100, 100),
    ],
)
def test_a_bad_season_online_buys_no_handicap_in_the_next(make_league, venue, typed, season_average, carried):
    league = make_league(teams=1, venue=venue, schedule=False)
    set_figures(entry(league, "1A"), typed, 21 * season_average, 21)
    following = start_next_season(league.organizers.get(), league.id, OPENS.date())
    assert entry(following, "1A").entering_average == carried


def store_cards(player, *totals, by_hand=False, lane="house"):
    """Store whole cards with these totals."""
    for total in totals:
        table = open_table(player, TableOptions(seats=1, lane=lane, by_hand=by_hand))
        Table.objects.filter(id=table.id).update(
            status="finished", ending="bowled", finished_at=OPENS, due_at=None
        )
        table.seats.update(total=total, place=1, finished_at=OPENS)
        table.seats.get().frames.create(number=10, marks="--", splits=[], total=total)


def test_an_entering_average_comes_only_from_games_bowled_the_leagues_way(league, make_player):
    ann = make_player("ann")
    store_cards(ann, 240, 250, 260, by_hand=False)
    store_cards(ann, 150, 160, 171, by_hand=True)
    assert join(ann, league, "Bowler Ann").entering_average == 250
    agree(change_settings, league, by_hand=True)
    assert entry(league, "Ann").entering_average == 160
    assert handicap(entry(league, "Ann")) == 63  # 90% of 230 less 160


def test_a_new_lane_gives_the_averages_bowled_on_it_and_keeps_a_typed_one(league, make_player):
    ann, bob = make_player("ann"), make_player("bob")
    store_cards(ann, 240, 250, 260)
    store_cards(ann, 200, 210, 220, lane="sport")
    store_cards(bob, 230, 230, 230)
    join(ann, league, "Bowler Ann")
    join(bob, league, "Bowler Bob")
    set_figures(entry(league, "1A"), 150)
    for lane, averages in ("sport", [210, None, 150]), ("house", [250, 230, 150]):
        agree(change_settings, league, lane=lane)
        assert [entry(league, name).entering_average for name in ("Ann", "Bob", "1A")] == averages


def test_a_card_with_a_tokens_release_on_it_gives_no_average(make_league, make_player):
    ann, league = make_player("ann"), make_league(teams=1, venue="online", by_hand=True, schedule=False)
    store_cards(ann, 150, 160, 170, by_hand=True)
    table = open_table(ann, TableOptions(seats=1, lane="house", by_hand=True))
    bowl(table.id, ann, Attempt("program", 1, gutter(0), Release()), by_token=True)
    while now_at(table).up:
        throw_next(table, gutter)
    assert join(ann, league).entering_average == 160
