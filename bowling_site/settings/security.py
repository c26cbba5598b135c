"""Hosts, origins, cookies and content policy. SITE_URL gives them all."""

import os
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from bowling_site.one_process.data_folder import secret_key_in
from bowling_site.settings import environment

DEBUG = False
PRODUCTION = environment.PRODUCTION
SITE_URL = environment.SITE_URL
# Not through django-environ, which takes a value that starts with "$" for the name of another.
SECRET_KEY = os.environ["SECRET_KEY"] if PRODUCTION else secret_key_in(environment.data_folder())

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _host := urlsplit(SITE_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

_https = SITE_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
else:
    # Browsers ignore this header over plain HTTP, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
