"""What the league's forms and their views share."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect


class PointsField(forms.DecimalField):
    """A number of league points, shown with no needless zeros: 1 and 2.5, not 1.0 and 2.50."""

    def prepare_value(self, value: Any) -> Any:
        return f"{value.normalize():f}" if isinstance(value, Decimal) else value


def posted(request: HttpRequest, button: str) -> QueryDict | None:
    """Return the POST data if this button sent it, so that a page with several forms binds only one."""
    return request.POST if request.POST.get("do") == button else None


def succeed(request: HttpRequest, message: str, to: Any, *args: Any) -> HttpResponse:
    """Redirect, as `redirect(to, *args)` does, with a success message for the next page."""
    messages.success(request, message)
    return redirect(to, *args)


def choice_of(
    rows: Iterable[Any], label: Any, blank: Any = "", describe: Callable[[Any], str] = str, **options: Any
) -> forms.Field:
    """Make a field that offers these rows and cleans to an id. Unlike ModelChoiceField, it takes a list."""
    choices = ([("", blank)] if blank else []) + [(row.pk, describe(row)) for row in rows]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, **options)
