"""The one thing that a reader should do next, or else what they are waiting for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.models import Player
from leagues.tournaments import deadlines
from leagues.tournaments.actions.entering import refusal_to_enter
from leagues.tournaments.actions.finals import is_present
from leagues.tournaments.display.draw import round_title
from leagues.tournaments.draws.finals import DrawnMatch, MatchState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Score, Stage, Withdrawal


@dataclass(frozen=True, slots=True)
class Step:
    """What `tournaments/step.html` shows. `action` chooses its button, and "wait" keeps a player present."""

    heading: str
    detail: str = ""
    action: Literal["", "enter", "sign-up", "bowl", "resume", "wait", "organize"] = ""
    button: str = ""
    # A deadline, after the words that lead up to it.
    when: tuple[str, datetime | None] = ("", None)
    table_id: str | None = None


def next_step(loaded: LoadedTournament, viewer: Player | None) -> Step | None:
    """Find the reader's step. There is none once the tournament has a winner."""
    tournament, entry = loaded.tournament, loaded.entry_of(viewer)
    if tournament.stage == Stage.CALLED_OFF:
        return Step(_("This tournament was called off"), _("It has no winner."))
    if tournament.is_over:
        return None
    if not tournament.is_online:
        return _at_an_alley(loaded, viewer)
    if entry is None or entry.withdrawal:
        return _outside(loaded, viewer, entry)
    if score := loaded.in_play.get(entry.pk):
        return _resume(score)
    if tournament.is_qualifying:
        return _qualifying(loaded, entry)
    if drawn := loaded.draw.match_ahead_of(entry.pk):
        return _match(loaded, entry, drawn)
    if entry.pk in loaded.draw.seeds:
        return Step(_("You are out of the finals"), _("Open a score to watch the rest."))
    return Step(_("You missed the cut"), _("Open a score in the finals to watch that match."))


def _at_an_alley(loaded: LoadedTournament, viewer: Player | None) -> Step:
    heading = _stage_heading(loaded)
    if viewer and viewer.pk == loaded.tournament.organizer_id:
        return Step(heading, _("This page shows each score as you enter it."), "organize", _("Enter scores"))
    return Step(heading, _("Scores appear here as the organizer enters them."))


def _stage_heading(loaded: LoadedTournament) -> str:
    return _("Qualifying is under way") if loaded.tournament.is_qualifying else _("The finals are on")


def _outside(loaded: LoadedTournament, viewer: Player | None, entry: Entry | None) -> Step:
    """Find the step of somebody who has not entered, or who has left."""
    refusal = refusal_to_enter(loaded.tournament, viewer, entry, entry_count=len(loaded.entries))
    has_withdrawn = entry is not None and entry.withdrawal == Withdrawal.OWN
    if entry:
        heading = _("You have withdrawn") if has_withdrawn else _("You can come back")
        detail, button = _("If you come back, the games that you bowled still count."), _("Enter again")
    else:
        heading, button = _("Entries are open"), _("Enter the tournament")
        detail = _("Bowl when it suits you. You have one try at each game.")
    match refusal and refusal.code:
        case None:
            return Step(heading, detail, "enter", button, _window(loaded))
        case "sign_up_required":
            return Step(heading, detail, "sign-up", _("Sign up to enter"), _window(loaded))
        case "marked":
            detail = _(
                "An admin has marked your account for unfair play. You can still enter one by its link."
            )
            return Step(_("You cannot enter public tournaments"), detail)
        case "tournament_full":
            return Step(_("This tournament is full"), _("Open a score to watch that game."))
    if has_withdrawn:
        return Step(heading, _("Entries have closed, so you cannot come back."))
    if entry:
        return Step(_("You are no longer in this tournament"), entry.get_withdrawal_display() + ".")
    return Step(_stage_heading(loaded), _("Entries have closed. Open a score to watch that game."))


def _window(loaded: LoadedTournament) -> tuple[str, datetime | None]:
    tournament = loaded.tournament
    if tournament.opens_at > timezone.now():
        return _("Qualifying opens"), tournament.opens_at
    closes = _("Qualifying closes") if tournament.cut else _("The tournament closes")
    return closes, deadlines.qualifying_ends(tournament)


def _resume(score: Score) -> Step:
    heading = _("Your match is on") if score.match_id else _("Game %d is under way") % score.number
    return Step(heading, "", "resume", _("Go to your game"), table_id=score.table_id)


def _qualifying(loaded: LoadedTournament, entry: Entry) -> Step:
    tournament, standing = loaded.tournament, _standing(loaded, entry)
    if tournament.stage == Stage.LAST_GAMES:
        return Step(_("The last games are finishing"), standing)
    if tournament.opens_at > timezone.now():
        return Step(_("You are entered"), _("Come back to bowl once qualifying opens."), when=_window(loaded))
    if number := loaded.next_game_of(entry.pk):
        heading = _("Game %(number)d of %(games)d") % {"number": number, "games": tournament.games}
        detail = standing or _("A game counts from its first ball, and you have one try.")
        return Step(heading, detail, "bowl", _("Bowl game %d") % number, _window(loaded))
    heading = _("Your games are in")
    if entry.player_id == tournament.organizer_id:
        hint = _("Once everybody has bowled, you can close qualifying early.")
        return Step(heading, f"{standing} {hint}", "organize", _("Organize"), _window(loaded))
    return Step(heading, standing, when=_window(loaded))


def _standing(loaded: LoadedTournament, entry: Entry) -> str:
    places, cut = loaded.qualifying_places, loaded.tournament.cut
    if entry.pk not in places:
        return ""
    blanks = {"place": ordinal(places[entry.pk]), "field": len(places), "cut": cut}
    if not cut:
        return _("So far you are %(place)s of %(field)d.") % blanks
    return _("So far you are %(place)s of %(field)d, and the top %(cut)d reach the finals.") % blanks


def _match(loaded: LoadedTournament, entry: Entry, drawn: DrawnMatch) -> Step:
    match, due = loaded.stored_match(drawn), loaded.due_by(drawn)
    if not (match and due and drawn.state == MatchState.READY):
        detail = _("Your next match starts after those before it. This page will say when to turn up.")
        return Step(_("You are in the finals"), detail)
    opponent = next(loaded.entries[each] for each in drawn.entries if each != entry.pk)
    blanks = {"name": opponent.name, "round": round_title(loaded, drawn.slot.round)}
    if match.has_turned_up(entry):
        detail = _("Keep this page open. It takes you to the lane as soon as you are both here.")
        came = match.has_turned_up(opponent)
        when = _("It starts no later than") if came else _("You win if they have not turned up by"), due
        return Step(_("Waiting for %(name)s") % blanks, detail, "wait", when=when)
    when = _("Turn up by"), due
    if drawn.is_at_roll_off:
        heading, detail = _("You tied with %(name)s") % blanks, _("One ball each decides it. Most pins wins.")
        return Step(heading, detail, "bowl", _("Bowl the roll-off"), when)
    is_there = is_present(opponent, match)
    detail = _("%(name)s is ready.") % blanks if is_there else _("It starts when you have both turned up.")
    return Step(_("%(round)s: you meet %(name)s") % blanks, detail, "bowl", _("Bowl your match"), when)
