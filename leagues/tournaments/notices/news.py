"""Works out what each player of a tournament should be told now."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.dates import moment_in_words
from leagues.tournaments import deadlines
from leagues.tournaments.draws.finals import DrawnMatch
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, FinalsMatch, Kind, Stage

RESULT_LIFETIME = timedelta(days=2)


@dataclass(frozen=True, slots=True)
class News:
    """One thing to tell an entry. It is sent once for each key."""

    entry: Entry
    key: str
    text: str
    expires_at: datetime


def news_of(loaded: LoadedTournament) -> Iterator[News]:
    """A stop on the tour has none, since it waits for its one player. Nor has a tournament at an alley."""
    tournament = loaded.tournament
    if tournament.kind == Kind.TOUR or not tournament.is_online:
        return
    if tournament.stage == Stage.QUALIFYING:
        yield from _reminders(loaded)
    elif tournament.stage == Stage.FINALS:
        for drawn in loaded.draw.matches:
            yield from _calls(loaded, drawn)
    elif tournament.finished_at:
        yield from _results(loaded, tournament.finished_at + RESULT_LIFETIME)


def _reminders(loaded: LoadedTournament) -> Iterator[News]:
    """Remind those with games left who have not been here since qualifying opened, or since its last call."""
    tournament, now = loaded.tournament, timezone.now()
    ends_at, last_call = deadlines.qualifying_ends(tournament), deadlines.last_call(tournament)
    if not (ends_at and last_call) or now < tournament.opens_at:
        return
    is_closing = last_call <= now
    since = last_call if is_closing else tournament.opens_at
    key = f"{'closing' if is_closing else 'open'}/{since.isoformat()}"
    for entry in loaded.people:
        left = tournament.games - len(loaded.scores_of(entry.pk))
        if left <= 0 or entry.pk in loaded.in_play or (entry.seen_at or entry.entered_at) >= since:
            continue
        if is_closing:
            text = ngettext(
                "%(name)s: you have %(left)d game left, and qualifying closes %(time)s.",
                "%(name)s: you have %(left)d games left, and qualifying closes %(time)s.",
                left,
            )
        else:
            text = _("%(name)s: qualifying is open until %(time)s.")
        words = {"name": tournament.name, "left": left, "time": _time_for(entry, ends_at)}
        yield News(entry, key, text % words, ends_at)


def _calls(loaded: LoadedTournament, drawn: DrawnMatch) -> Iterator[News]:
    """Call the bowlers of a match that is waiting for them."""
    match, due = loaded.stored_match(drawn), loaded.due_by(drawn)
    if not (match and match.called_at and due):
        return
    higher, lower = (loaded.entries[entry_id] for entry_id in drawn.entries)
    for entry, opponent in (higher, lower), (lower, higher):
        if _is_waiting_for(opponent, entry, match):
            step, text = "waiting", _("%(name)s: %(opponent)s is waiting for you. Turn up by %(time)s.")
        elif match.has_turned_up(entry):
            continue
        elif drawn.is_at_roll_off:
            step = "roll-off"
            text = _("%(name)s: you tied with %(opponent)s. Turn up for a one-ball roll-off by %(time)s.")
        else:
            step = "match"
            text = _("%(name)s: your match against %(opponent)s is ready. Turn up by %(time)s.")
        words = {"name": loaded.tournament.name, "opponent": opponent.name, "time": _time_for(entry, due)}
        yield News(entry, f"{step}/{match.pk}/{match.called_at.isoformat()}", text % words, due)


def _is_waiting_for(entry: Entry, opponent: Entry, match: FinalsMatch) -> bool:
    """Whether a person has turned up, and has been here since their opponent last was."""
    if not (entry.seen_at and match.has_turned_up(entry)):
        return False
    return opponent.seen_at is None or opponent.seen_at < entry.seen_at


def _results(loaded: LoadedTournament, expires_at: datetime) -> Iterator[News]:
    tournament, winner = loaded.tournament, loaded.winner
    for entry in loaded.people:
        place = loaded.places.get(entry.pk)
        if entry == winner:
            text = _("You won %(name)s!")
        elif place:
            text = _("%(name)s: %(winner)s won, and you finished in place %(place)d of %(field)d.")
        elif tournament.stage == Stage.CALLED_OFF and tournament.kind == Kind.HOSTED:
            text = _("%(name)s has been called off.")
        else:
            continue
        words = {"name": tournament.name, "winner": winner, "place": place, "field": len(loaded.places)}
        yield News(entry, f"result/{winner and winner.pk}", text % words, expires_at)


def _time_for(entry: Entry, moment: datetime) -> str:
    zone = (entry.player and entry.player.zone) or timezone.get_default_timezone()
    return moment_in_words(moment, zone)
