"""Words a qualifying game: where its bowler stands on the board, and whether they made the cut."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from games.tables.sources import BoardRow, PlayerResult
from leagues.tournaments.at_table.matches import next_opponent
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Entry, Kind, Score, Stage

# Every field on the tour is within this, so a player sees all their rivals.
MAX_ROWS_OF_A_WHOLE_BOARD = 8


def title(loaded: LoadedTournament, score: Score | None) -> str:
    if score is None:
        return ""
    if loaded.tournament.games == 1:
        return _("Qualifying")
    return _("Game %(number)d of %(games)d") % {"number": score.number, "games": loaded.tournament.games}


def board(loaded: LoadedTournament, entry: Entry) -> list[BoardRow]:
    """List a small field whole. Of a larger: the leader, the two at the cut, and those round the player."""
    own, cut, count = loaded.qualifying_places.get(entry.pk), loaded.tournament.cut, len(loaded.standings)
    near = (own - 1, own, own + 1) if own else (2, 3)
    is_small, wanted = count <= MAX_ROWS_OF_A_WHOLE_BOARD, {1, cut, cut + 1, *near}
    places = [place for place in range(1, count + 1) if is_small or place in wanted]
    return [_row(loaded, place, is_own=place == own) for place in places]


def summary(loaded: LoadedTournament, entry: Entry) -> str:
    """Word the line above the lane. While the bots beside the player have yet to bowl, a place misleads."""
    bots = (each for each in loaded.in_play if loaded.entries[each].bot)
    if entry.pk not in loaded.qualifying_places or not all(loaded.block_of(bot).has_bowled for bot in bots):
        return _the_cut(loaded)
    return standing(loaded, entry)


def _the_cut(loaded: LoadedTournament) -> str:
    return _("the top %d make the cut") % loaded.tournament.cut if loaded.tournament.cut else ""


def standing(loaded: LoadedTournament, entry: Entry) -> str:
    """Say where the player is, such as "3rd of 12, 14 above the cut"."""
    place, cut, blocks = loaded.qualifying_places.get(entry.pk), loaded.tournament.cut, loaded.standings
    if place is None:
        return _the_cut(loaded)
    facts = {"place": ordinal(place), "count": len(blocks)}
    if not 0 < cut < len(blocks):
        return _("%(place)s of %(count)d") % facts
    # The one to beat is the nearest on the other side of the line.
    facts["pins"] = abs(blocks[place - 1].total - blocks[cut if place <= cut else cut - 1].total)
    if not facts["pins"]:
        return _("%(place)s of %(count)d, tied at the cut") % facts
    if place <= cut:
        return _("%(place)s of %(count)d, %(pins)d above the cut") % facts
    return _("%(place)s of %(count)d, %(pins)d below the cut") % facts


def outcome(loaded: LoadedTournament, score: Score) -> PlayerResult:
    tournament, entry = loaded.tournament, loaded.entries[score.entry_id]
    own_score = _("Your score: %d") % (score.pins or 0)
    if tournament.stage == Stage.CALLED_OFF:
        return PlayerResult(own_score, _("The tournament has been called off."))
    if entry.withdrawal:
        return PlayerResult(own_score, _("You are no longer in this tournament."))
    if tournament.is_qualifying:
        sentences = _("You are %s.") % standing(loaded, entry), _what_is_left(loaded, entry)
        return PlayerResult(own_score, " ".join(filter(None, sentences)))
    facts = {"pins": score.pins or 0, "standing": standing(loaded, entry)}
    if not tournament.cut:
        verdict = _("You finished %s") % ordinal(loaded.places.get(entry.pk, 0))
        scored = _("You scored %(pins)d in this game.") % facts
        return PlayerResult(verdict, " ".join([scored, *_games_missed(loaded, entry)]))
    verdict = _("You made the cut!") if entry.pk in loaded.draw.seeds else _("You missed the cut")
    ended = _("You scored %(pins)d, and ended qualifying %(standing)s.") % facts
    return PlayerResult(
        verdict, " ".join([ended, *_games_missed(loaded, entry), *next_opponent(loaded, score)])
    )


def _what_is_left(loaded: LoadedTournament, entry: Entry) -> str:
    tournament = loaded.tournament
    if tournament.stage == Stage.LAST_GAMES:
        finishing = _("The last games are finishing, so that may still change.")
        return " ".join([*_games_missed(loaded, entry), finishing])
    has_more = loaded.has_games_left(entry.pk)
    if tournament.kind == Kind.DAILY and tournament.closes_at:
        if has_more:
            return _("The open closes in %s.") % timeuntil(tournament.closes_at)
        words = _("That was your last game. Others can pass you until the open closes, in %s.")
        return words % timeuntil(tournament.closes_at)
    return "" if has_more else _("That was your last game. Others can pass you until qualifying closes.")


def _games_missed(loaded: LoadedTournament, entry: Entry) -> list[str]:
    """After the close, say in one sentence if it cut the player's block short."""
    number = loaded.next_game_of(entry.pk)
    return [_("It closed before you started game %d.") % number] if number else []


def _row(loaded: LoadedTournament, place: int, *, is_own: bool) -> BoardRow:
    block, cut = loaded.standings[place - 1], loaded.tournament.cut
    entry = loaded.entries[block.entry]
    return BoardRow(
        place=place,
        name=entry.name,
        note=_progress(loaded, entry),
        total=block.total,
        is_bot=bool(entry.bot),
        is_own=is_own,
        is_first_below_cut=0 < cut == place - 1,
    )


def _progress(loaded: LoadedTournament, entry: Entry) -> str:
    """Say how far somebody has got, without which their total means little."""
    last = [score for score in loaded.scores_of(entry.pk).values() if score.pins is not None][-1]
    facts = {"game": last.number, "frame": last.frame}
    if not last.is_in_play:
        return _("finished") if last.number == loaded.tournament.games else _("after game %(game)d") % facts
    return (
        _("frame %(frame)d") if loaded.tournament.games == 1 else _("game %(game)d, frame %(frame)d")
    ) % facts
