"""Gathers a tournament game's title, board, outcome and next step, for the page of its table."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.tables.loading import LoadedTable
from games.tables.models import Seat, Status, Table
from games.tables.sources import LiveDetails, PlayerResult, SourceDetails
from leagues.tournaments.at_table import matches, qualifying
from leagues.tournaments.draws.finals import MatchState
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Score, Stage, Tournament
from leagues.tournaments.tour.career import can_still_win


def details_of(table: LoadedTable, seat: Seat) -> SourceDetails:
    tournament = Tournament.objects.filter(id=table.table.source_key).first()
    loaded = tournament and LoadedTournament(tournament)
    if not (loaded and (entry := loaded.entry_of(seat.player))):
        return SourceDetails(
            _("A tournament game"), "", reverse("tournaments"), _("See the tournaments"), None
        )
    # A game that was made void, or left before its first ball, has no score.
    score = next((s for s in loaded.scores if s.table_id == table.table.id and s.entry_id == entry.pk), None)
    name = loaded.tournament.name
    if score and score.match_id:
        game, board = matches.title(loaded, score), matches.board(loaded, score)
        standing, cost = matches.standing(loaded, score), _("You lose the match, and are out of the finals.")
    else:
        game, board = qualifying.title(loaded, score), qualifying.board(loaded, entry)
        standing = qualifying.summary(loaded, entry)
        cost = _("After its first ball, a qualifying game counts as it stands. There is no restart.")
    next_game, next_game_url = _next_step(loaded, entry, table.table)
    return SourceDetails(
        title=f"{name} · {game}" if game else name,
        cost_of_resigning=cost,
        url=loaded.tournament.get_absolute_url(),
        link_text=_link_text(loaded, entry),
        next_game_url=next_game_url,
        next_game_text=next_game,
        live=LiveDetails(
            socket=f"/ws/tournaments/{loaded.tournament.id}",
            summary=" · ".join(filter(None, [game, standing])),
            board=board,
            has_handicaps=bool(loaded.tournament.handicap_percent),
            outcome=_outcome(loaded, entry, score) if table.table.status == Status.FINISHED else None,
        ),
    )


def caption_of(table: Table) -> str:
    """Tell a spectator of any handicaps. It does not name the tournament, which may be open only by link."""
    if table.is_roll_off:
        return _("A roll-off in a tournament: one ball each, to break a tie.")
    scores = list(Score.objects.filter(table=table).select_related("entry__tournament", "entry__player"))
    if not any(score.match_id for score in scores):
        return _("A tournament game.")
    entries = [score.entry for score in scores]
    handicaps = [(entry.name, entry.tournament.handicap_for(entry.average)) for entry in entries]
    if not any(pins for _name, pins in handicaps):
        return _("A match in a tournament.")
    words = _("A match in a tournament. It is decided with handicaps, which the cards leave out: %s.")
    return words % ", ".join(f"{name} +{pins}" for name, pins in handicaps)


def _outcome(loaded: LoadedTournament, entry: Entry, score: Score | None) -> PlayerResult:
    if score is None:
        return PlayerResult(_("This game does not count"), _("A qualifying game counts from its first ball."))
    if score.is_in_play:
        return PlayerResult(_("Game over"), _("The result is being counted."))
    outcome = matches.outcome(loaded, score) if score.match_id else qualifying.outcome(loaded, score)
    is_last_game = score.pk == max(each.pk for each in loaded.scores if each.entry_id == entry.pk)
    if is_last_game and loaded.winner == entry:
        sentences = outcome.explanation, _("You have won %s.") % loaded.tournament.name
        return PlayerResult(_("You are the champion!"), " ".join(filter(None, sentences)), is_triumph=True)
    return outcome


def _next_step(loaded: LoadedTournament, entry: Entry, table: Table) -> tuple[str, str | None]:
    """Give the words and the address of the button that leads to another game, if there is one."""
    tournament = loaded.tournament
    if words := _next_game(loaded, entry, table):
        return words, reverse("tournament-bowl", args=[tournament.id])
    if tournament.kind == Kind.TOUR and loaded.winner != entry and not can_still_win(entry):
        terms = {"stop": str(tournament.tour_stop), "by_hand": str(tournament.by_hand).lower()}
        return _("Try again"), reverse("tour-bowl", query=terms)
    return "", None


def _next_game(loaded: LoadedTournament, entry: Entry, table: Table) -> str:
    """Word the button that leads to the player's next table. It is blank if they cannot bowl now."""
    if entry.withdrawal or loaded.tournament.is_over:
        return ""
    if running := loaded.in_play.get(entry.pk):
        return "" if running.table_id == table.id else _("Go to your game")
    if loaded.tournament.stage == Stage.QUALIFYING:
        return _("Bowl the next game") if loaded.next_game_of(entry.pk) else ""
    ahead = loaded.draw.match_ahead_of(entry.pk)
    if not (ahead and ahead.state == MatchState.READY):
        return ""
    return _("Bowl the roll-off") if ahead.is_at_roll_off else _("Bowl your match")


def _link_text(loaded: LoadedTournament, entry: Entry) -> str:
    tournament = loaded.tournament
    if tournament.kind == Kind.TOUR and loaded.winner == entry:
        return _("Collect your prize")
    if tournament.is_over:
        return _("See the results")
    return _("See the board") if tournament.is_qualifying else _("See the draw")
