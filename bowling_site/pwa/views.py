from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

WORKER = Path(__file__).with_name("worker") / "service-worker.js"
THEME_COLOR = "#0c0a1a"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"site/icon-{px}.png"), "sizes": f"{px}x{px}", "purpose": "any maskable"}
        for px in (192, 512)
    ]
    fields = {
        "name": "Second Arrow",
        "description": _("Bowl online"),
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": THEME_COLOR,
        "theme_color": THEME_COLOR,
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Serve the worker from the site's root, since a worker controls only the paths below its own."""
    return HttpResponse(WORKER.read_bytes(), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "pwa/offline.html")
