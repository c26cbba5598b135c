from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, path: str) -> str:
    """Return a URL to hand to somebody else. It prefers SITE_URL, as the owner may be browsing localhost."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
