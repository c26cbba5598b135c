"""How a form shows an action's refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm

from games.core.errors import Conflict, Invalid, RateLimited


@contextmanager
def refusals_on(form: BaseForm) -> Iterator[None]:
    """Puts a refusal beside its field, so that nothing typed is lost.

    One that neither another answer nor waiting can cure is left to the refusal page.
    """
    try:
        yield
    except (Conflict, Invalid, RateLimited) as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.detail)
