"""The organizer's forms, the printed sheets, and a league's tournaments."""

import pytest

from games.notifications.models import Notice
from games.players.blocks import block
from games.players.models import Player
from leagues.corrections.actions import APPROVED
from leagues.tournaments.organizing.actions.stages import close_qualifying
from leagues.tournaments.organizing.forms import BowlersForm
from leagues.tournaments.organizing.sheets import draw_sheets
from tests.bowling_site.middleware.repeated_forms.pages import press, press_on
from tests.leagues.tournaments.organizing.steps import at_alley, board, id_of, texts
from tests.leagues.tournaments.steps import load, online


@pytest.mark.parametrize(
    ("line", "bowler"),
    [
        ("Ann Lee, 165", ("Ann Lee", 165)),
        ("Ann Lee\t165.8", ("Ann Lee", 165)),
        ("Lee, Ann 98", ("Lee, Ann", 98)),
        ("Ann - 165", ("Ann", 165)),
        ("Guest 2", ("Guest 2", None)),
        ("Name\tAvg\n,\n12. Ann Lee\t165", ("Ann Lee", 165)),
        ("Ann Lee\tn/a", ("Ann Lee", None)),
        ("Ann Lee, 0", ("Ann Lee", None)),
        ("98\tAnn Lee", None),
        ("Ann Lee 165 avg", None),
        ("Ann, 165, 180, 190", None),
        ("Ann, -5", None),
        ("165", None),
    ],
)
def test_a_typed_line_is_a_name_and_an_average(line, bowler):
    form = BowlersForm({"bowlers": line})
    assert (form.cleaned_data["bowlers"][0] if form.is_valid() else None) == bowler


def test_two_tabs_keep_each_others_scores_and_are_told_of_a_clash(boss, desk):
    tournament = at_alley(boss, {"Ann": None, "Bob": None})
    path = f"/tournaments/{tournament.id}/scores"
    ann, bob = (f"score-0-{id_of(tournament, name)}-1" for name in ("Ann", "Bob"))
    tab = press(desk, path, "Save")
    tab.answering(**{ann: "150"}).by(desk)
    tab.answering(**{bob: "140"}).by(desk)
    clash = tab.answering(**{ann: "160"}).by(desk)
    assert texts(clash, "#problems li") == [
        "Since you opened this page, 150 was saved here. To replace that, save again."
    ]
    assert board(tournament) == [("Ann", 150), ("Bob", 140)]
    again = press_on(clash, path, "Save").by(desk)
    assert texts(again, "#changes li") == ["Ann, game 1: 150 → 160"]
    assert press_on(press_on(again, path, "Back to the grid").by(desk), path, "Save").fields[ann] == ["160"]


def test_a_stale_settings_page_changes_only_what_was_changed_on_it(boss, desk):
    tournament = online(organizer=boss, finals="stepladder", finalists=5)
    tab = press(desk, f"/tournaments/{tournament.id}/settings", "Save")
    tab.answering(games="4", finals="bracket", finalists="").by(desk)
    tab.answering(name="Renamed").by(desk)
    saved = load(tournament).tournament
    assert (saved.name, saved.games, saved.cut, saved.closes_at) == ("Renamed", 4, 8, tournament.closes_at)


def test_a_stale_entry_page_changes_only_what_was_changed_on_it(boss, desk):
    tournament = at_alley(boss, {"Ann": None})
    tab = press(desk, f"/tournaments/{tournament.id}/entries/{id_of(tournament, 'Ann')}", "Save")
    tab.answering(average="150").by(desk)
    tab.answering(name="Anne").by(desk)
    assert tournament.entries.values_list("given_name", "average").get() == ("Anne", 150)


def test_a_rule_changed_on_a_page_from_before_the_close_is_refused(boss, desk):
    tournament = at_alley(boss, {"Ann": 150, "Bob": 140})
    tab = press(desk, f"/tournaments/{tournament.id}/settings", "Save")
    close_qualifying(boss, tournament.id, APPROVED)
    assert "can no longer be changed" in tab.answering(games="2").by(desk).text
    tab.answering(name="Renamed").by(desk)
    assert load(tournament).tournament.name == "Renamed"


@pytest.mark.parametrize("term", ["handicap_basis", "handicap_cap"])
def test_a_scratch_tournament_refuses_a_handicap_figure_that_cannot_be_stored(boss, desk, term):
    tab = press(desk, f"/tournaments/{at_alley(boss, {}).id}/settings", "Save")
    assert "to 300" in texts(tab.answering(**{term: "-1"}).by(desk), ".errorlist")[0]


def test_a_stranger_can_print_and_read_corrections_and_nothing_else(boss, client):
    tournament = at_alley(boss, {"Ann": 150})
    client.force_login(Player.objects.create_user("other"))
    own = ("organize", "scores", "matches", "import", "settings", "scores.csv", "matches.csv", "entries/1")
    answers = [client.get(f"/tournaments/{tournament.id}/{page}") for page in ("print", "corrections", *own)]
    assert [answer.status_code for answer in answers] == [200, 200, *[403] * len(own)]


@pytest.mark.parametrize(
    ("field", "shape"),
    [(16, [[8, 4, 2, 1]]), (17, [[8, 4, 2]] * 2 + [[2, 1]]), (64, [[8, 4, 2, 1]] * 4 + [[2, 1]])],
)
def test_a_long_bracket_is_cut_into_sheets_with_every_match_once(boss, field, shape):
    tournament = at_alley(boss, dict.fromkeys(map(str, range(field))), finals="bracket", finalists=64)
    sheets = list(draw_sheets(load(tournament)))
    assert [[len(column) for column in sheet.columns] for sheet in sheets] == shape
    numbers = [box.number for sheet in sheets for column in sheet.columns for box in column if box.number]
    assert sorted(numbers) == list(range(1, field))
    hints = [line.hint for line in sheets[-1].columns[-1][0].lines]
    assert hints == [f"Winner of match {field - 3}", f"Winner of match {field - 2}"]


def start_one(client, league, **answers):
    client.force_login(league.organizers.get())
    form = press(client, f"/leagues/{league.id}/tournaments/new", "Create the tournament")
    form.answering(name="Club Cup", **answers).by(client)
    return league.tournaments.get()


def test_a_league_gives_its_bowlers_averages_and_handicap(make_league, client):
    handicap = {"handicap_percent": 80, "handicap_basis": 200, "handicap_cap": 35}
    league = make_league(teams=1, team_size=3, schedule=False, **handicap)
    league.bowlers.update(name="Pat Lee", entering_average=150)
    first, second, _unticked = league.bowlers.all()
    league.bowlers.filter(pk=second.pk).update(pins_so_far=1629, games_so_far=9)
    tournament = start_one(client, league, bowlers=[first.pk, second.pk], is_public="on")
    entered = [
        (each.name, each.average, tournament.handicap_for(each.average)) for each in tournament.entries.all()
    ]
    assert entered == [("Pat Lee", 150, 35), ("Pat Lee (2)", 181, 15)]
    assert (tournament.venue, tournament.is_public) == ("alley", False)
    assert texts(client.get(f"/leagues/{league.id}/tournaments"), ".rows a") == ["Club Cup"]


def test_an_online_league_enters_and_tells_those_whom_its_organizer_can_reach(make_league, client):
    league = make_league(
        teams=1, team_size=3, venue="online", by_hand=True, with_accounts=True, schedule=False
    )
    keen, blocker, no_account = league.bowlers.all()
    block(blocker.player, league.organizers.get())
    league.bowlers.filter(pk=no_account.pk).update(player=None)
    tournament = start_one(client, league)
    assert (tournament.is_online, tournament.by_hand) == (True, True)
    assert [entry.player for entry in tournament.entries.all()] == [keen.player]
    assert [notice.player for notice in Notice.objects.filter(key="entered")] == [keen.player]
