"""The steps of the finals that nobody asks for: calling a match, starting it, and marking who is absent.

A match starts as soon as both of its bowlers are there. If both have turned up, but never at the same
time, it starts at its deadline.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from leagues.tournaments import deadlines
from leagues.tournaments.actions.tables import start_game
from leagues.tournaments.draws.finals import DrawnMatch, MatchState
from leagues.tournaments.draws.matches import ScoreState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, FinalsMatch, Stage

# A waiting page says again and again that its player is there. In a background tab that is once a minute.
PRESENCE_TIMEOUT = timedelta(seconds=90)


def run_matches(loaded: LoadedTournament) -> bool:
    """Take the next step in each match of a locked tournament, and say whether there was any."""
    ready = [drawn for drawn in loaded.draw.matches if drawn.state == MatchState.READY]
    now = timezone.now()
    return any([stop_calling(loaded), *(_run_match(loaded, drawn, now) for drawn in ready)])


def is_present(entry: Entry, match: FinalsMatch) -> bool:
    is_recent = entry.seen_at is not None and timezone.now() - entry.seen_at < PRESENCE_TIMEOUT
    return bool(entry.bot) or (is_recent and match.has_turned_up(entry))


def stop_calling(loaded: LoadedTournament) -> bool:
    """Stop the clock of each match that is not waiting for its bowlers. A later wait starts afresh."""
    drawn = loaded.current_matches if loaded.tournament.stage == Stage.FINALS else {}
    ready = {pk for pk, each in drawn.items() if each.state == MatchState.READY}
    stale = [match.pk for match in loaded.matches.values() if match.called_at and match.pk not in ready]
    return bool(stale and FinalsMatch.objects.filter(pk__in=stale).update(called_at=None))


def _run_match(loaded: LoadedTournament, drawn: DrawnMatch, now: datetime) -> bool:
    tournament, match = loaded.tournament, loaded.stored_match(drawn)
    if match is None:
        one, other = sorted(drawn.entries)
        tournament.matches.create(
            round=drawn.slot.round, number=drawn.slot.number, one_id=one, other_id=other
        )
        return True
    # One of them may still be at the table of a match that a correction has set aside.
    if not tournament.is_online or any(entry_id in loaded.in_play for entry_id in drawn.entries):
        return False
    if match.called_at is None:
        match.called_at = now
        match.save(update_fields=["called_at"])
        return True
    entries = [loaded.entries[entry_id] for entry_id in drawn.entries]
    are_both_here = all(is_present(entry, match) for entry in entries)
    if not (are_both_here or deadlines.has_passed(loaded.due_by(drawn))):
        return False
    assert drawn.verdict
    absent = [entry for entry in entries if not match.has_turned_up(entry)]
    for entry in absent:
        match.scores.create(entry=entry, number=drawn.verdict.number, state=ScoreState.ABSENT)
    if not absent:
        # The lower seed bowls first. So if neither bowls, the lower seed's clock runs out.
        start_game(tournament, entries[::-1], drawn.verdict.number, match)
    return True
