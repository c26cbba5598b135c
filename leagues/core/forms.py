"""Pages that have several forms."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

from leagues.models import Bowler, Team


def posted(request: HttpRequest, button: str) -> QueryDict | None:
    """What was sent, if by the form that has this button."""
    return request.POST if request.POST.get("do") == button else None


def choice_of(
    rows: Iterable[Team | Bowler], label: Any, blank: Any, *, required: bool = False
) -> forms.Field:
    choices = [("", blank), *((row.id, row.name) for row in rows)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=required
    )
