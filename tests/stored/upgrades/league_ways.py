"""What an upgrade makes of a stored league's way to bowl, its settings and its standings."""

from leagues.models import League
from leagues.setup.actions.next_season import start_next_season
from leagues.sheet.export import export_tables

NUMBERS = ("venue", "handicap_basis", "stated_average", "vacancy_score")
# As release 1.0 gives them for its stored alley league, whose second week is open.
STANDINGS = [
    ["#", "Team", "Won", "Lost", "Not earned", "Pins + hcp", "Games won", "Tie", "Provisional"],
    [1, "Team 3", 7, 1, 0, 6844, 5, "", "yes"],
    [2, "Team 1", 5, 3, 0, 6697, 4, "", "yes"],
    [3, "Team 2", 1, 4, 3, 6161, 1, "", "yes"],
]


def check(old):
    """Stored leagues keep their way their numbers and their standings."""
    leagues = old.get_model("leagues.League").objects
    ids, stored = list(leagues.values_list("id", flat=True)), set(leagues.values_list(*NUMBERS))
    yield

    assert set(League.objects.filter(id__in=ids).values_list(*NUMBERS)) == stored
    assert {league.venue_and_way for league in League.objects.all()} == {
        "At a real alley",
        "Online, by sliders",
    }
    standings = export_tables(League.objects.get(name="League of 3"))[0]
    assert [line[:9] for line in (standings.header, *standings.rows)] == STANDINGS
    online = League.objects.get(venue="online")
    assert start_next_season(online.organizers.first(), online.id, online.starts_on).by_hand is False
