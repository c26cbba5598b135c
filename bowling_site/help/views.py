"""Serves the pages of the manual, to anybody."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from bowling_site.help.rendering import INDEX, render_page


@require_safe
def help_page(request: HttpRequest, name: str = INDEX) -> HttpResponse:
    path = settings.HELP_DIR / f"{name}.md"
    # Listed and not looked up, since a file system raises an error for a name that is too long.
    if path not in settings.HELP_DIR.iterdir():
        raise Http404
    return render(request, "help/page.html", {"page": render_page(path), "is_index": name == INDEX})
