"""The terms on which a player may run a tournament."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.characters import has_controls, is_visible
from games.core.errors import Invalid
from games.disciplines import DISCIPLINES
from games.rules import RULESETS
from games.tables import clocks
from leagues.core.presets import defaults_for
from leagues.tournaments.draws.finals import Format
from leagues.tournaments.models import Tournament

MAX_NAME_LENGTH = 80
MAX_GAMES = 12
MIN_FINALISTS = 2
MAX_FINALISTS = {Format.STEPLADDER.value: 8, Format.BRACKET.value: 64}
DEFAULT_FINALISTS = {Format.STEPLADDER.value: 5, Format.BRACKET.value: 8}
DEFAULT_LANE = "house"
DEFAULT_WINDOW = timedelta(days=1)
MAX_WINDOW = timedelta(days=60)
MIN_TIME_TO_TURN_UP = timedelta(minutes=2)
MAX_TIME_TO_TURN_UP = timedelta(days=7)


def lanes_for(ruleset: str) -> list[str]:
    """List the lanes that wear. On the classic lane, two lines in turn bowl a perfect game."""
    return [lane for lane, pattern in DISCIPLINES[ruleset].kit.patterns.items() if pattern.wears]


def finalists_for(finals: str, asked: int | None) -> int:
    """Give the places in the finals: as many as were asked for, or else the usual number for that format."""
    if finals == Format.NONE:
        return 0
    return DEFAULT_FINALISTS[finals] if asked is None else asked


def require(holds: bool, field: str, detail: str) -> None:
    if not holds:
        raise Invalid("bad_tournament", detail, field=field)


def check_close_is_ahead(closes_at: datetime) -> None:
    require(closes_at > timezone.now(), "closes_at", _("That time has already passed."))


def usual_basis(tournament: Tournament) -> int:
    """Give the handicap basis that a league would start with, for the same game bowled the same way."""
    _check_ruleset(tournament)
    defaults = defaults_for(tournament.ruleset, tournament.venue, by_hand=tournament.by_hand)
    return int(defaults["handicap_basis"])


def check_terms(tournament: Tournament) -> None:
    """Raise `Invalid` unless these terms make a tournament. It need not have been saved."""
    name = tournament.name
    detail = _("A name cannot have line breaks or other control characters. Type it again.")
    require(not has_controls(name), "name", detail)
    is_name = is_visible(name) and len(name) <= MAX_NAME_LENGTH
    require(is_name, "name", _("A name has 1 to %d characters.") % MAX_NAME_LENGTH)
    _check_ruleset(tournament)
    require(1 <= tournament.games <= MAX_GAMES, "games", _("Qualifying is 1 to %d games.") % MAX_GAMES)
    if most := MAX_FINALISTS.get(tournament.finals):
        detail = _("These finals take %(least)d to %(most)d bowlers.")
        fits = MIN_FINALISTS <= tournament.finalists <= most
        require(fits, "finalists", detail % {"least": MIN_FINALISTS, "most": most})
    _check_handicap(tournament)
    if tournament.is_online:
        _check_online_terms(tournament)


def _check_handicap(tournament: Tournament) -> None:
    require(0 <= tournament.handicap_percent <= 100, "handicap_percent", _("A handicap is 0 to 100 percent."))
    perfect = RULESETS[tournament.ruleset].perfect_score
    detail = _("The basis must be from 1 to %d, a perfect game.") % perfect
    require(1 <= tournament.handicap_basis <= perfect, "handicap_basis", detail)
    detail = _("The highest handicap must be from 0 to %d.") % perfect
    require(0 <= (tournament.handicap_cap or 0) <= perfect, "handicap_cap", detail)


def _check_ruleset(tournament: Tournament) -> None:
    if tournament.is_online:
        detail = _("Online, the game must be one of: %s.") % ", ".join(DISCIPLINES)
        require(tournament.ruleset in DISCIPLINES, "ruleset", detail)
    detail = _("The game must be one of: %s.") % ", ".join(RULESETS)
    require(tournament.ruleset in RULESETS, "ruleset", detail)


def _check_online_terms(tournament: Tournament) -> None:
    lanes = lanes_for(tournament.ruleset)
    detail = _("A tournament needs a lane that wears. For this game, choose one of: %s.") % ", ".join(lanes)
    require(tournament.lane in lanes, "lane", detail)
    clock_fits = clocks.MIN_CLOCK_S <= tournament.clock_s <= clocks.MAX_LIVE_CLOCK_S
    require(clock_fits, "clock", _("The clock must be from 15 seconds to 5 minutes a ball."))
    window = (tournament.closes_at or tournament.opens_at) - tournament.opens_at
    require(window > timedelta(0), "closes_at", _("Qualifying must close after it opens."))
    require(window <= MAX_WINDOW, "closes_at", _("Qualifying can last up to %d days.") % MAX_WINDOW.days)
    can_turn_up = MIN_TIME_TO_TURN_UP <= tournament.time_to_turn_up <= MAX_TIME_TO_TURN_UP
    require(can_turn_up, "time_to_turn_up", _("The time to turn up must be from 2 minutes to 7 days."))
