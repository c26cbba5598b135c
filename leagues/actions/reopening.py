"""Letting an online game be bowled again."""

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.players.models import Player
from games.refusals import NotFound
from games.tables.models import Table
from leagues import windows
from leagues.actions.bowling import pairing_of, scores_changed
from leagues.actions.corrections import checked_reason
from leagues.actions.lock import locked_league, run_by
from leagues.models import Game, League, Venue, Week


def reopenable_games(league: League) -> QuerySet[Game]:
    games = Game.objects.filter(
        series__week__league=league,
        series__week__league__venue=Venue.ONLINE,
        series__bowler__player__isnull=False,
    )
    return games.select_related("series__week", "series__bowler").order_by("series__bowler", "number")


def reopen_game(organizer: Player, league_id: str, game_id: int, reason: str) -> None:
    with run_by(organizer, league_id) as league:
        game = reopenable_games(league).filter(pk=game_id).first()
        if game is None:
            raise NotFound("no_such_game", _("There is no such game. It may be reopened already."))
        reopen(game, organizer, checked_reason(reason))


def reopen_void_game(table: Table) -> None:
    games = Game.objects.filter(table=table)
    if league_id := games.values_list("series__week__league", flat=True).first():
        with locked_league(league_id):
            for game in games:
                reopen(game, None, _("An admin of the site declared the game void."))


def reopen(game: Game, by: Player | None, reason: str) -> None:
    """The bowler keeps their place, and the match stays pending for long enough to bowl the game."""
    week, pairing = game.series.week, pairing_of(game.series)
    change = _("%(game)s, reopened") % {"game": describe(game)}
    week.corrections.create(by=by, reason=reason, changes=[change])
    game.delete()
    scores_changed(week)
    until = timezone.now() + windows.LAST_STRETCH
    if pairing and (week.status == Week.Status.CLOSED or windows.planned_end(pairing) < until):
        pairing.postponed_until = max(until, pairing.postponed_until or until)
        pairing.save(update_fields=["postponed_until"])


def describe(game: Game) -> str:
    score = game.get_kind_display().lower() if game.score is None else game.score
    blanks = {"bowler": game.series.bowler, "number": game.number, "score": score}
    return _("%(bowler)s, game %(number)d: %(score)s") % blanks
