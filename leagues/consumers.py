import json

from django.contrib.auth.models import AnonymousUser

from games.core.errors import Refusal
from games.realtime.forwarding import Follower
from leagues.actions.lock import league_group
from leagues.sheet.readers import league_to_read


class SheetConsumer(Follower):
    """Says only that the league has changed. The page then fetches the sheet again."""

    @property
    def group(self) -> str:
        return league_group(self.scope["url_route"]["kwargs"]["league_id"])

    def look(self) -> str | None:
        """The league's version as a message, if this socket may see its sheet."""
        route = self.scope["url_route"]["kwargs"]
        try:
            league = league_to_read(
                route["league_id"], self.scope["player"] or AnonymousUser(), route.get("key")
            )
        except Refusal:
            return None
        return json.dumps({"type": "league", "version": league.version})
