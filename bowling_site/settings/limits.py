"""How much one caller may ask of the site, and where that is counted. docs/limits.md states them."""

from bowling_site.settings import environment


def _cache(name: str, max_entries: int) -> dict[str, object]:
    backend, location = "django.core.cache.backends.locmem.LocMemCache", name
    if environment.PRODUCTION:
        backend, location = (
            "bowling_site.internals.shared_cache.SharedCache",
            environment.env.str("REDIS_URL"),
        )
    return {"BACKEND": backend, "LOCATION": location, "NAME": name, "OPTIONS": {"MAX_ENTRIES": max_entries}}


# Two caches, so that the stored answers to forms never push a rate limit's count out of memory.
CACHES = {"default": _cache("counts", 10_000), "forms": _cache("forms", 500)}

# The site has no TLS of its own, so an https address means a proxy. With none, X-Forwarded-For is ignored.
ALLAUTH_TRUSTED_PROXY_COUNT = environment.whole_number(
    "PROXIES", int(environment.SITE_URL.startswith("https:"))
)

# A whole club arrives from one address on league night, so the tight limit is the one on a name.
ACCOUNT_RATE_LIMITS = {"signup": "120/m/ip", "login": "120/m/ip", "login_failed": None}
# Each is (how many, in how many seconds). They take the place of allauth's "login_failed".
MAX_WRONG_PASSWORDS_PER_NAME = (5, 300)
MAX_WRONG_PASSWORDS_PER_ADDRESS = (30, 60)
# For one account's second factor. The first alone would let a season of guessing find a six-digit code.
MAX_WRONG_CODES_AT_ONCE = (5, 300)
MAX_WRONG_CODES_A_DAY = (30, 24 * 3600)

# New guests from one address. With 0, nobody becomes a guest.
GUESTS_AN_HOUR = environment.whole_number("GUESTS_AN_HOUR", 30)
# How long a guest is kept after their last visit.
GUEST_DAYS = 14

REQUESTS_A_MINUTE = environment.whole_number("REQUESTS_A_MINUTE", 6000)
MAX_OPEN_TABLES = 50
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
# A form for a league's 500 bowlers sends two fields for each: what it showed, and what was typed.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1100
MAX_SOCKET_MESSAGE_BYTES = 1024
SOCKET_MESSAGES_A_MINUTE = 60
# In each web process. A player can follow all their open tables on two devices.
MAX_SOCKETS_PER_PLAYER = 120
MAX_SOCKETS_PER_ADDRESS = 1000
