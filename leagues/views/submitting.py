"""What the pages that set a league up have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import Form
from django.http import HttpRequest, QueryDict

from games.refusals import NotNow, NotThat


def posted(request: HttpRequest, button: str) -> QueryDict | None:
    """What was sent, if by the form that has this button."""
    return request.POST if request.POST.get("do") == button else None


@contextmanager
def refusals_on(form: Form) -> Iterator[None]:
    """Puts an action's refusal beside its field, so that nothing typed is lost."""
    try:
        yield
    except (NotNow, NotThat) as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)
