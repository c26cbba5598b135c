import json

from django.contrib.auth.models import AnonymousUser

from games.core.errors import Refusal
from games.realtime.consumers import RestrictedConsumer
from leagues.core.lock import LeagueMessage, league_group
from leagues.sheet.weekly import league_for_sheet


class SheetConsumer(RestrictedConsumer):
    """Tells an open sheet that its league has changed. The page then fetches the sheet again."""

    @property
    def group(self) -> str:
        return league_group(self.scope["url_route"]["kwargs"]["league_id"])

    def snapshot(self) -> str | None:
        """Give the league's version as a message, if this socket may see its sheet."""
        route, viewer = self.scope["url_route"]["kwargs"], self.scope["player"] or AnonymousUser()
        try:
            league = league_for_sheet(route["league_id"], viewer, route.get("key"))
        except Refusal:
            return None
        return json.dumps(LeagueMessage(type="league", version=league.version))
