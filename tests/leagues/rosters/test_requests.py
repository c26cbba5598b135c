import pytest
from django.urls import reverse

from leagues.rosters.actions.joining import answer_request, ask_to_join, leave_league
from leagues.setup.actions.leagues import delete_league
from tests.leagues.rosters.steps import join, told


@pytest.fixture
def league(make_league):
    return make_league(teams=2, takes_requests=True)


@pytest.fixture
def ann(league, make_player):
    ann = make_player("ann")
    ask_to_join(ann, league.id)
    return ann


def test_each_organizer_is_told_once_unless_they_block_the_asker(league, boss, make_player, client):
    ann, second, third = map(make_player, ["ann", "second", "third"])
    league.organizers.add(second, third)
    third.blocks.create(blocked=ann)
    for _ in range(2):
        ask_to_join(ann, league.id)
    assert [told(each) for each in (boss, second, third)] == [["ann asks to join Tuesday Mixed."]] * 2 + [[]]
    client.force_login(boss)
    assert "ann asks to join" in client.get("/").text
    assert "Accept" in client.get(boss.notices.get().path).text


@pytest.mark.parametrize(
    ("accept", "news"),
    [(True, "You are in Tuesday Mixed."), (False, "Tuesday Mixed has declined your request to join.")],
)
def test_the_asker_is_told_the_answer(league, boss, ann, client, accept, news):
    answer_request(boss, league.id, ann.join_requests.get().id, accept=accept)
    assert (told(ann), told(boss)) == ([news], [])
    client.force_login(ann)
    assert client.get(ann.notices.get().path).status_code == 200


def test_the_welcome_goes_when_the_asker_leaves_again(league, boss, ann):
    answer_request(boss, league.id, ann.join_requests.get().id, accept=True)
    leave_league(ann, league.id)
    assert told(ann) == []


def test_a_request_that_is_withdrawn_can_be_made_again(league, boss, ann, client):
    client.force_login(ann)
    assert "Withdraw" in client.get(reverse("leagues")).text
    client.post(reverse("league-cancel-request", args=[league.id]))
    assert (told(boss), ann.join_requests.count()) == ([], 0)
    ask_to_join(ann, league.id)
    assert told(boss) == ["ann asks to join Tuesday Mixed."]


def test_the_notice_goes_when_the_asker_joins_by_the_link(league, boss, ann):
    join(ann, league)
    assert told(boss) == []


def test_the_notice_goes_with_its_league(league, boss, ann):
    delete_league(boss, league.id)
    assert told(boss) == []
