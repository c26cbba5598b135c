"""The API's OpenAPI description, and the page that shows it."""

from typing import Any

from ninja import NinjaAPI, Swagger
from ninja.openapi.schema import REF_TEMPLATE, OpenAPISchema
from pydantic import TypeAdapter

from bowling_site.api.errors import ErrorResponse
from games.matchmaking.schemas import CheerMessage, RematchMessage
from games.realtime.heartbeats import HeartbeatMessage
from games.tables.schemas import MoreTimeMessage, TableMessage
from leagues.core.lock import LeagueMessage
from leagues.tournaments.pushes import TournamentMessage

INTRODUCTION = (
    "Everything that the site's own pages can do at a table, in JSON. Make a token on your account page "
    "and send `Authorization: Bearer TOKEN`. If you are signed in here, **Try it out** acts as you."
)

# No operation returns these, but programs and the site's own scripts need their types.
EXTRA_SCHEMAS: dict[str, Any] = {
    "ErrorResponse": ErrorResponse,
    "LeagueMessage": LeagueMessage,
    "TableSocketMessage": TableMessage | HeartbeatMessage | MoreTimeMessage | CheerMessage | RematchMessage,
    "TournamentMessage": TournamentMessage,
}


class DocsPage(Swagger):
    template = "api_docs.html"


class DescribedAPI(NinjaAPI):
    """An API whose description also has the extra schemas, and gives every operation the error shape."""

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        description = super().get_openapi_schema(**options)
        schemas = description["components"]["schemas"]
        for name, shape in EXTRA_SCHEMAS.items():
            schemas[name] = TypeAdapter(shape).json_schema(ref_template=REF_TEMPLATE, mode="serialization")
            schemas |= schemas[name].pop("$defs", {})
        error = {"application/json": {"schema": {"$ref": REF_TEMPLATE.format(model="ErrorResponse")}}}
        for operations in description["paths"].values():
            for operation in operations.values():
                operation["responses"]["4XX"] = {"description": "Refused", "content": error}
        return description
