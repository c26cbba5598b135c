"""Shows a refusal of a button that has no form to show it in."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from games.core.errors import Conflict, Invalid


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """Put a refusal at the top of the next page."""
    try:
        yield
    except (Conflict, Invalid) as refusal:
        messages.error(request, refusal.detail)
