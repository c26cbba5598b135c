from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, path: str) -> str:
    """A link to hand to somebody else, who cannot use the loopback name under which the owner may browse."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
