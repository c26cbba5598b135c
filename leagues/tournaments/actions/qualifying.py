"""The steps of qualifying that nobody asks for: the bots' games, and its close."""

from django.utils import timezone

from leagues.tournaments import deadlines
from leagues.tournaments.actions.tables import start_game
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Kind, Stage

# A field of up to so many bowls frame by frame beside a person. Opening each table takes a few ms.
MAX_BOT_GAMES_AT_ONCE = 32


def run_qualifying(loaded: LoadedTournament) -> bool:
    """Take the next step in a locked tournament, and say whether there was one."""
    tournament = loaded.tournament
    if tournament.stage == Stage.QUALIFYING and _is_time_to_close(loaded):
        tournament.stage = Stage.LAST_GAMES
        return True
    if tournament.stage == Stage.LAST_GAMES and not _has_anybody_bowled(loaded):
        tournament.stage = Stage.CALLED_OFF
        return True
    if _start_bot_games(loaded):
        return True
    if tournament.stage == Stage.LAST_GAMES and not loaded.in_play:
        tournament.stage = Stage.FINALS
        return True
    return False


def _is_time_to_close(loaded: LoadedTournament) -> bool:
    """A stop on the tour does not wait for its deadline, since nobody else can enter it."""
    if loaded.tournament.kind == Kind.TOUR and not any(
        loaded.has_games_left(each.pk) for each in loaded.people
    ):
        return True
    return deadlines.has_passed(deadlines.qualifying_ends(loaded.tournament))


def _has_anybody_bowled(loaded: LoadedTournament) -> bool:
    return any(loaded.scores_of(entry.pk) for entry in loaded.people)


def _start_bot_games(loaded: LoadedTournament) -> bool:
    pace = _last_game_for_bots(loaded)
    bots = [entry for entry in loaded.entries.values() if entry.bot and not entry.withdrawal]
    idle = [bot for bot in bots if bot.pk not in loaded.in_play]
    waiting = [(number, bot) for bot in idle if (number := loaded.next_game_of(bot.pk)) and number <= pace]
    room = max(0, MAX_BOT_GAMES_AT_ONCE - (len(bots) - len(idle)))
    starting = sorted(waiting, key=lambda game: game[0])[:room]
    for number, bot in starting:
        start_game(loaded.tournament, [bot], number)
    return bool(starting)


def _last_game_for_bots(loaded: LoadedTournament) -> int:
    """Bots keep up with whoever has got furthest, so that the board moves as people bowl."""
    tournament = loaded.tournament
    if tournament.stage == Stage.LAST_GAMES:
        # If the only people in it have yet to bowl a ball, it may still be called off.
        has_begun = any(loaded.block_of(entry.pk).has_bowled for entry in loaded.people)
        return tournament.games if has_begun else 0
    if tournament.opens_at > timezone.now():
        return 0
    return max((max(loaded.scores_of(entry.pk), default=1) for entry in loaded.people), default=0)
