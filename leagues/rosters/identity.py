"""A bowler's name, last name and membership number. The last two are never put among the corrections."""

from django.utils.translation import gettext as _

from games.core.errors import Invalid
from leagues.core.names import normalize_name
from leagues.models import Bowler
from leagues.rosters.actions.spots import all_teams_of

MAX_NAME_LENGTH = 80
MAX_MEMBERSHIP_NUMBER_LENGTH = 32


def rename(bowler: Bowler, name: str) -> None:
    """Change a bowler's name, and that of their own team in singles. The caller saves the bowler."""
    if name != bowler.name:
        all_teams_of(bowler).filter(league__team_size=1, name=bowler.name).update(name=name)
        bowler.remember_names(bowler.name)
        bowler.name = name
        if not is_part_of(bowler.last_name, name):
            bowler.last_name = ""


def is_part_of(last_name: str, name: str) -> bool:
    return normalize_name(last_name) in normalize_name(name)


def check_last_name(last_name: str, name: str) -> None:
    if not is_part_of(last_name, name):
        problem = _("The last name “%(last)s” is not part of “%(name)s”.") % {"last": last_name, "name": name}
        raise Invalid("not_in_name", problem, field="last_name")


def membership_key(number: str) -> str:
    """Reduce a membership number to what identifies it. A word such as “pending” identifies nobody."""
    key = "".join(number.casefold().split()).lstrip("0")
    return key if any(map(str.isdigit, key)) else ""


def check_number_is_free(bowler: Bowler, others: list[Bowler]) -> None:
    key = membership_key(bowler.membership_number)
    for other in others:
        if key and other != bowler and membership_key(other.membership_number) == key:
            problem = _("%s has that membership number already.") % other
            raise Invalid("number_taken", problem, field="membership_number")
