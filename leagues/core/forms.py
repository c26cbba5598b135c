from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict

DATE_INPUT = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


def posted(request: HttpRequest, button: str) -> QueryDict | None:
    """Return the POST data if this button sent it, so that a page with several forms binds only one."""
    return request.POST if request.POST.get("do") == button else None


def choice_of(
    rows: Iterable[Any], label: Any, blank: Any = "", describe: Callable[[Any], str] = str, **options: Any
) -> forms.Field:
    """Make a field that offers these rows and cleans to an id. Unlike ModelChoiceField, it takes a list."""
    choices = ([("", blank)] if blank else []) + [(row.pk, describe(row)) for row in rows]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, **options)
