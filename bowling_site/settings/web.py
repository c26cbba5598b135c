"""Apps, middleware, templates, static files and language."""

from pathlib import Path

_package = Path(__file__).resolve().parent.parent
# A wheel carries the checkout's templates/ inside this package.
_from_a_wheel = (_package / "templates").is_dir()
# It carries the manual's Markdown too.
HELP_DIR = _package / "help_pages" if _from_a_wheel else _package.parent / "docs" / "help"

# For messages that tell the site's owner what to type.
MANAGE_COMMAND = "second-arrow manage" if _from_a_wheel else ".venv/bin/python manage.py"

INSTALLED_APPS = [
    "bowling_site.pages",
    "bowling_site.help",
    "bowling_site.one_process",
    "bowling_site.status",
    "leagues",
    "leagues.tournaments",
    "games.matchmaking",
    "games.ratings",
    "games.scorebook",
    "games.practice",
    "games.solitaire",
    "games.tables",
    "games.realtime",
    "games.notifications",
    "games.players",
    "games.core",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "csp",
    "django_htmx",
    "ninja",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "bowling_site.middleware.compression.compression_middleware",
    "servestatic.middleware.ServeStaticMiddleware",
    # Those above are async. From here to the view, a request stays in one thread.
    # This is above sessions, CSRF and messages, so that a repeated form gets the cookies that they first set.
    "bowling_site.middleware.repeated_forms.repeated_forms_middleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "bowling_site.middleware.session_cookie.LastingSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "bowling_site.api.errors.json_errors_middleware",
    "bowling_site.middleware.request_limits.limits_middleware",
    "bowling_site.middleware.guests.GuestMiddleware",
    "games.players.sessions.renewal_middleware",
    "bowling_site.middleware.time_zones.time_zone_middleware",
    "bowling_site.middleware.refusal_pages.RefusalPageMiddleware",
]

ROOT_URLCONF = "bowling_site.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [(_package if _from_a_wheel else _package.parent) / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_package / "static", ("help/images", HELP_DIR / "images")]
# Served from where they lie, so that there is no collectstatic step to forget.
SERVESTATIC_USE_FINDERS = True

# A site has one language, and so no LocaleMiddleware: notices and pushes are worded once, for every reader.
LANGUAGE_CODE = "en"
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = "UTC"
