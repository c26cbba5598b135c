"""The API under /api/v1, which gathers the routers of all the apps."""

from bowling_site.api.docs import INTRODUCTION, DescribedAPI, DocsPage
from bowling_site.api.errors import add_error_handlers
from games.matchmaking.api import router as matchmaking
from games.players.api import preferences_router as preferences
from games.players.api import router as blocks
from games.players.auth import PLAYER
from games.practice.api import router as practice
from games.ratings.api import router as profiles
from games.scorebook.api import router as scorebook
from games.solitaire.api import router as solitaire
from games.tables.api import router as tables
from leagues.api import router as leagues
from leagues.tournaments.api import router as tournaments

api = DescribedAPI(title="Second Arrow", version="1", description=INTRODUCTION, auth=PLAYER, docs=DocsPage())
api.add_router("/tables", tables)
api.add_router("/leagues", leagues)
api.add_router("/tournaments", tournaments)
api.add_router("/scorebook", scorebook)
api.add_router("/players", profiles)
api.add_router("/blocks", blocks)
api.add_router("/preferences", preferences)
api.add_router("/solitaire", solitaire)
api.add_router("", practice)
api.add_router("", matchmaking)
add_error_handlers(api)
