"""Pages that have several forms."""

from django.http import HttpRequest, QueryDict


def posted(request: HttpRequest, button: str) -> QueryDict | None:
    """What was sent, if by the form that has this button."""
    return request.POST if request.POST.get("do") == button else None
