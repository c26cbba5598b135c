import json

from games.realtime.consumers import RestrictedConsumer
from leagues.tournaments.models import Tournament
from leagues.tournaments.pushes import TournamentMessage, tournament_group


class TournamentConsumer(RestrictedConsumer):
    """Tells a tournament's page that it has changed. The page then fetches what it shows."""

    may_lose_access = False

    @property
    def tournament_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["tournament_id"])

    @property
    def group(self) -> str:
        return tournament_group(self.tournament_id)

    def snapshot(self) -> str | None:
        exists = Tournament.objects.filter(id=self.tournament_id).exists()
        return json.dumps(TournamentMessage(type="tournament")) if exists else None
