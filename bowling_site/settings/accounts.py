"""Who a player is and how they sign in."""

from bowling_site.settings import environment
from games.bots import LEVELS
from leagues.tournaments.cast import CAST

MAIL_ENABLED = environment.MAIL_ENABLED
INVITE_ONLY = environment.switch("INVITE_ONLY", default=False)

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}"}
    for validator in (
        "UserAttributeSimilarityValidator",
        "MinimumLengthValidator",
        "CommonPasswordValidator",
        "NumericPasswordValidator",
    )
]
PASSWORD_HASHERS = ["games.players.hashers.PasswordHasher"]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "home"

# No person may sign up under one of these.
BOT_NAMES = [level.name for level in LEVELS.values()] + [bot.name for bot in CAST]

ACCOUNT_ADAPTER = "games.notifications.mail.accounts.MailingAccountAdapter"
ACCOUNT_FORMS = {
    "signup": "games.players.forms.SignupForm",
    "reset_password": "games.notifications.mail.accounts.ResetPasswordForm",
    "reset_password_from_key": "games.players.forms.ResetPasswordKeyForm",
    "change_password": "games.players.forms.ChangePasswordForm",
    "set_password": "games.players.forms.SetPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", *(["email"] if MAIL_ENABLED else [])]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https" if environment.SITE_URL.startswith("https:") else "http"

ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_ENABLED else "none"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Second Arrow] "
# Otherwise the reset form would mail any address that a stranger typed.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False

MFA_ADAPTER = "games.players.second_factor.adapter.SecondFactorAdapter"
MFA_FORMS = {
    "activate_totp": "games.players.second_factor.forms.TurnOnForm",
    "authenticate": "games.players.second_factor.forms.CodeForm",
}
# Not passkeys, which browsers withhold over plain HTTP.
MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_TOTP_ISSUER = "Second Arrow"
# The code before and the code after are taken too, for a slow typist or a clock that is a little out.
MFA_TOTP_TOLERANCE = 1
# An account is known by its name, so an address that is not confirmed keeps nobody else out of theirs.
MFA_ALLOW_UNVERIFIED_EMAIL = True
# The second factor's own pages ask for the password again. A mailed code must not stand in for it.
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
