"""Opens the tables at which a tournament's games are bowled, and says which the lobby lists."""

from collections.abc import Sequence

from games.tables.actions.seating import create_table
from games.tables.models import Seat, Source, Table
from games.tables.options import TableOptions
from games.tables.pushes import push_lobby
from leagues.tournaments.draws.matches import THE_GAME, ScoreState
from leagues.tournaments.loading import find_tournament
from leagues.tournaments.models import Entry, FinalsMatch, Kind, Score, Tournament


def start_game(
    tournament: Tournament, entries: Sequence[Entry], number: int, match: FinalsMatch | None = None
) -> Table:
    """Seat these entries, in the order of bowling, for a qualifying game or for a match's next score."""
    options = TableOptions(
        tournament.ruleset,
        tournament.lane,
        clock_s=tournament.clock_s,
        by_hand=tournament.by_hand,
        is_roll_off=match is not None and number != THE_GAME,
        is_unlisted=_is_unlisted(tournament),
    )
    table = create_table([_seat_for(entry) for entry in entries], options, Source.TOURNAMENT, tournament.id)
    Score.objects.bulk_create(
        Score(
            entry=entry, match=match, number=number, state=ScoreState.IN_PLAY, table=table, seat_number=seat
        )
        for seat, entry in enumerate(entries)
    )
    return table


def relist_games(tournament_id: str) -> None:
    """Put people's running games in the lobby or take them out. This locks tables, so hold no other lock."""
    running = Score.objects.filter(entry__tournament=tournament_id, state=ScoreState.IN_PLAY)
    tables = Table.objects.filter(id__in=running.values("table"), is_bots_only=False)
    if tables.update(is_unlisted=_is_unlisted(find_tournament(tournament_id))):
        push_lobby()


def _is_unlisted(tournament: Tournament) -> bool:
    return tournament.kind == Kind.TOUR or not tournament.is_public


def _seat_for(entry: Entry) -> Seat:
    if entry.bot:
        return Seat(bot=entry.bot, bot_name=entry.given_name)
    return Seat(player=entry.player, hand=entry.hand)
