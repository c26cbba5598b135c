"""The API's description of itself, and the page that shows it."""

from typing import Any

from ninja import NinjaAPI, Swagger
from ninja.openapi.schema import REF_TEMPLATE, OpenAPISchema
from pydantic.json_schema import models_json_schema

from games.core.answers import Answer, response_of
from games.solitaire.answers import SolitaireGame
from games.tables.answers import CatchUp

INTRODUCTION = (
    "Everything that the site's own pages can do at a table, in JSON. Make a token on your account page "
    "and send `Authorization: Bearer TOKEN`. If you are signed in here, **Try it out** acts as you."
)


class Error(Answer):
    code: str
    """For programs, such as `not_your_turn`."""
    detail: str
    """For players."""
    field: str = ""
    """Present where one is at fault."""


class DocsPage(Swagger):
    template = "api_docs.html"


class DescribedAPI(NinjaAPI):
    """Ninja describes only the answers that it validates. This adds the others, and the errors."""

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        schema = super().get_openapi_schema(**options)
        _, shapes = models_json_schema(
            [(shape, "validation") for shape in (Error, CatchUp, SolitaireGame)], ref_template=REF_TEMPLATE
        )
        schema["components"]["schemas"] |= shapes["$defs"]
        for operations in schema["paths"].values():
            for operation in operations.values():
                operation["responses"]["4XX"] = {"description": "Refused", **response_of(Error)}
        return schema
