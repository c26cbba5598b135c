"""The grid posts only its changed rows, as JSON: a field for each cell would pass the limit on fields."""

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from games.core.errors import Invalid
from leagues.grid import TypedRow


class GridPost(BaseModel):
    rows: list[TypedRow]
    reason: str | None = None


def read_post(body: bytes) -> GridPost:
    try:
        return GridPost.model_validate_json(body)
    except ValidationError:
        raise Invalid("not_a_grid", _("Those scores could not be read. Reload this page.")) from None
