"""Turns what an import adds into rows of the database."""

from django.db.models import F

from games.core.id_batches import batches
from games.players.models import Player
from games.scorebook.actions.adding import NewVisit
from games.scorebook.entries import Entries
from games.scorebook.history.matching import Match
from games.scorebook.history.reader.log import LoggedBowler, LoggedVisit, Score
from games.scorebook.models import AlleyGame, Visit, VisitBowler


def new_visit(keeper: Player, logged: LoggedVisit) -> NewVisit:
    occasion = logged.occasion
    visit = Visit(
        keeper=keeper,
        ruleset=occasion.ruleset.name,
        date=occasion.date,
        kind=occasion.kind,
        alley=occasion.alley,
        league=occasion.league,
        ball=logged.ball,
        notes=logged.notes,
        frames_a_turn=logged.frames_a_turn,
    )
    new = NewVisit(visit)
    bowlers = {bowler: new.add_bowler(_new_bowler(bowler)) for bowler in logged.bowlers}
    # A visit always has a game.
    for number in sorted(logged.numbers) or [1]:
        new.add_game(number)
    for card in logged.cards:
        new.add_card(card.number, bowlers[card.bowler], _stored(card.score))
    return new


def longer_visits(keeper: Player, matches: list[Match]) -> list[NewVisit]:
    """Add a file's new cards to stored visits, which must be locked."""
    visits = keeper.visits.prefetch_related("bowlers", "games")
    stored = visits.in_bulk([match.stored.id for match in matches])
    return [_longer_visit(match, stored[match.stored.id]) for match in matches]


def _longer_visit(match: Match, visit: Visit) -> NewVisit:
    new = NewVisit(visit, list(visit.bowlers.all()), {game.number: game for game in visit.games.all()})
    stored = {bowler.id: bowler for bowler in new.bowlers}
    bowlers = {bowler: stored[held.id] for bowler, held in match.bowlers.items() if held.id}
    has_me = any(bowler.is_me for bowler in new.bowlers)
    for card in match.new:
        if card.bowler not in bowlers:
            bowlers[card.bowler] = joining = _new_bowler(card.bowler)
            joining.is_me &= not has_me
        new.add_card(card.number, bowlers[card.bowler], _stored(card.score))
    return new


def mark_changed(visit_ids: list[str]) -> None:
    """Raise the versions of these visits and their games, so that a page that shows one fetches it again."""
    for ids in batches(visit_ids):
        Visit.objects.filter(id__in=ids).update(version=F("version") + 1)
        AlleyGame.objects.filter(visit__in=ids).update(version=F("version") + 1)


def _new_bowler(bowler: LoggedBowler) -> VisitBowler:
    return VisitBowler(
        name=bowler.name, is_me=bowler.is_me, status=bowler.status, handicap=bowler.handicap, team=bowler.team
    )


def _stored(score: Score) -> Entries | int:
    if score.entries is None:
        return score.total or 0
    return [list(balls) for balls in score.entries]
