"""Voiding an online game: by the organizer, and the preview of an admin's void."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.errors import Conflict
from games.players.models import Player
from games.tables.actions.moderation import lock_undamaged, void
from leagues.core.lookups import find
from leagues.corrections.actions import ASK, Approval
from leagues.tournaments.access import check_organizer
from leagues.tournaments.actions.advancing import take_steps
from leagues.tournaments.actions.lock import locked_row
from leagues.tournaments.actions.results import collect_results
from leagues.tournaments.loading import LoadedTournament, find_tournament
from leagues.tournaments.models import Score, Stage
from leagues.tournaments.organizing import effects
from leagues.tournaments.organizing.cells import Cell, describe, mark_of
from leagues.tournaments.organizing.changes import changing_tournament, check_not_called_off
from leagues.tournaments.organizing.effects import Snapshot


@transaction.atomic
def void_game(organizer: Player, tournament_id: str, score_id: int, approval: Approval = ASK) -> None:
    """Make a game count for nobody. In a match that takes off both scores, and any later roll-offs."""
    check_organizer(organizer, find_tournament(tournament_id))
    # A table is locked before its tournament.
    if table_id := _find_score(tournament_id, score_id).table_id:
        lock_undamaged(table_id)
    with changing_tournament(organizer, tournament_id, _("Game voided"), approval) as change:
        loaded, score = change.loaded, _find_score(tournament_id, score_id)
        check_not_called_off(loaded.tournament)
        if not loaded.tournament.is_online:
            raise Conflict("alley_tournament", _("At an alley, empty the score's cell instead."))
        if not may_void(organizer, loaded, score):
            raise Conflict("own_game", _("You cannot void your own game. Ask an admin of the site."))
        change.needs_reason = True
        change.warnings += [_what_follows(loaded, score), _("You cannot undo this.")]
        for each in _scores_that_go(loaded, score):
            # The pins of a game in play are left out, since they would change before this was confirmed.
            was = _("in play") if each.is_in_play else describe(mark_of(each))
            facts = {"name": loaded.entries[each.entry_id].name, "game": Cell.of(each).title, "was": was}
            match = f"{change.before.title_of(each.match_id)}. " if each.match_id else ""
            change.record(match + _("%(name)s, %(game)s: %(was)s → void") % facts)
            each.delete()
        if table_id:
            void(table_id)


def may_void(organizer: Player, loaded: LoadedTournament, score: Score) -> bool:
    """An organizer who could void their own game or match would have a second try at it."""
    own = loaded.entry_of(organizer)
    bowlers = (score.match.one_id, score.match.other_id) if score.match else (score.entry_id,)
    return not (own and own.pk in bowlers)


def effects_of_voiding(table_id: str) -> list[str]:
    """Say what an admin's void of a tournament's table would change, by making it and rolling it back."""
    score = Score.objects.filter(table=table_id).select_related("entry").first()
    if score is None:
        return []
    try:
        with transaction.atomic():
            lock_undamaged(table_id)
            with locked_row(score.entry.tournament_id) as tournament:
                loaded = take_steps(tournament)
                before, follows = Snapshot(loaded), _what_follows(loaded, score)
                void(table_id)
                collect_results(tournament)
                after = Snapshot(take_steps(tournament))
            transaction.set_rollback(True)
    except Conflict:
        # The void itself will be refused, with the reason.
        return []
    return [follows, *effects.outcomes(before, after), *effects.moves(before, after)]


def _find_score(tournament_id: str, score_id: int) -> Score:
    scores = Score.objects.filter(entry__tournament=tournament_id, id=score_id).select_related("match")
    return find(scores, "no_such_game", _("This tournament has no such game. It may already be void."))


def _scores_that_go(loaded: LoadedTournament, score: Score) -> list[Score]:
    if score.match_id is None:
        return [score]
    later = (
        each for each in loaded.scores if each.match_id == score.match_id and each.number >= score.number
    )
    # A roll-off that is running is at another table, which the sweep voids once it no longer counts.
    going = [each for each in later if each.number == score.number or not each.is_in_play]
    return sorted(going, key=lambda each: (each.number, each.entry_id))


def _what_follows(loaded: LoadedTournament, score: Score) -> str:
    entry = loaded.entries[score.entry_id]
    if score.match_id in loaded.current_matches:
        return _("The match is called again, with a new deadline.")
    if score.match_id:
        return _("The match had already been set aside.")
    last_stage = Stage.LAST_GAMES if entry.bot else Stage.QUALIFYING
    if loaded.tournament.stage in (Stage.QUALIFYING, last_stage) and not entry.withdrawal:
        return _("%s can bowl the game again, until qualifying closes.") % entry.name
    return _("%s cannot bowl the game again, so it counts for nothing.") % entry.name
