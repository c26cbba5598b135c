from datetime import date

from django.forms import model_to_dict
from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotNow
from leagues.actions.lock import run_by
from leagues.figures import figures_of
from leagues.models import Bowler, League, RosterSpot


def start_next_season(organizer: Player, league_id: str, starts_on: date) -> League:
    """The same rules, organizers and rosters. Each bowler enters at the average that they have now."""
    with run_by(organizer, league_id) as old:
        if League.objects.filter(previous=old).exists():
            raise NotNow("season_started", _("The next season has been started already."))
        rules = model_to_dict(old, exclude=["season", "previous", "organizers", "starts_on"])
        new = League.objects.create(**rules, season=old.season + 1, previous=old, starts_on=starts_on)
        new.organizers.set(old.organizers.all())
        _carry_teams(old, new, _carry_bowlers(old, new))
        return new


def _carry_bowlers(old: League, new: League) -> dict[int, Bowler]:
    figures = figures_of(old).bowlers
    return {
        bowler.id: new.bowlers.create(
            name=bowler.name,
            player_id=bowler.player_id,
            entering_average=figures[bowler.id].average
            if figures[bowler.id].games
            else bowler.entering_average,
        )
        for bowler in old.bowlers.all()
    }


def _carry_teams(old: League, new: League, bowlers: dict[int, Bowler]) -> None:
    for team in old.teams.filter(spots__isnull=False, spots__until_week=None).distinct():
        carried = new.teams.create(name=team.name, captain=bowlers.get(team.captain_id or 0))
        RosterSpot.objects.bulk_create(
            RosterSpot(team=carried, bowler=bowlers[spot.bowler_id], position=position)
            for position, spot in enumerate(team.spots.filter(until_week=None), start=1)
        )
