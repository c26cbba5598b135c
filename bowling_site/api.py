"""The API's root."""

from ninja import NinjaAPI

from bowling_site.api_errors import answer_errors
from games.players.api_auth import PLAYER
from games.tables.api import router as tables

api = NinjaAPI(title="Second Arrow", version="1", auth=PLAYER, docs_url=None)
api.add_router("/tables", tables)
answer_errors(api)
