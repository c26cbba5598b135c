"""Words a match's game or roll-off. Its scores count with handicap, of which the table knows nothing."""

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import gettext as _

from games.tables.sources import BoardRow, PlayerResult
from leagues.tournaments.display.draw import round_title
from leagues.tournaments.draws.matches import THE_GAME, Side
from leagues.tournaments.loading import LoadedTournament
from leagues.tournaments.models import Score


def title(loaded: LoadedTournament, score: Score) -> str:
    match = next(match for match in loaded.matches.values() if match.pk == score.match_id)
    # A correction can shorten the draw, and leave a match in a round that is gone.
    name = round_title(loaded, match.round) if match.round <= loaded.draw.rounds else _("Finals")
    return name if score.number == THE_GAME else _("%s: roll-off") % name


def board(loaded: LoadedTournament, score: Score) -> list[BoardRow]:
    """List both totals with their handicaps. With no handicap, the cards say it all."""
    if not _has_handicap(loaded, score):
        return []
    both = sorted([score, _opponents(loaded, score)], key=lambda each: -_counted(loaded, each))
    return [
        BoardRow(
            place=1 + (_counted(loaded, each) < _counted(loaded, both[0])),
            name=loaded.entries[each.entry_id].name,
            note=_("%(pins)d + %(handicap)d handicap")
            % {"pins": each.pins or 0, "handicap": _handicap(loaded, each)},
            total=_counted(loaded, each),
            is_bot=bool(loaded.entries[each.entry_id].bot),
            is_own=each == score,
        )
        for each in both
    ]


def standing(loaded: LoadedTournament, score: Score) -> str:
    if score.number != THE_GAME:
        return _("most pins wins")
    if _has_handicap(loaded, score):
        return _("with handicap: you %(own)d, %(name)s %(other)d") % _facts(loaded, score)
    return _("against %(name)s") % _facts(loaded, score)


def outcome(loaded: LoadedTournament, score: Score) -> PlayerResult:
    assert score.match_id
    drawn, facts = loaded.current_matches.get(score.match_id), _facts(loaded, score)
    verdict = drawn and drawn.verdict
    if not drawn or (verdict and verdict.number < score.number):
        return PlayerResult(_("This game does not count"), _("A correction has changed the draw."))
    if not verdict:
        return PlayerResult(_("A tie!"), _("A withdrawal has decided the match."))
    if verdict.number > score.number:
        tied = _("%(own)d each, with handicap.") if _has_handicap(loaded, score) else _("%(own)d each.")
        roll_off = _("A roll-off of one ball each decides the match.")
        return PlayerResult(_("A tie!"), f"{tied % facts} {roll_off}")
    sentences = [] if verdict.is_forfeit else [_result(loaded, score)]
    if verdict.winner == score.entry_id:
        return PlayerResult(_("You win the match!"), " ".join([*sentences, *next_opponent(loaded, score)]))
    if place := loaded.places.get(score.entry_id):
        sentences.append(_("You finished %s.") % ordinal(place))
    else:
        sentences.append(_("You are out of the finals."))
    return PlayerResult(_("%(name)s wins the match") % facts, " ".join(sentences))


def _result(loaded: LoadedTournament, score: Score) -> str:
    if _has_handicap(loaded, score):
        return _("With handicap, you scored %(own)d and %(name)s scored %(other)d.") % _facts(loaded, score)
    return _("You scored %(own)d and %(name)s scored %(other)d.") % _facts(loaded, score)


def next_opponent(loaded: LoadedTournament, score: Score) -> list[str]:
    """Say whom this score's bowler meets next, in one sentence, or in none if they have no match to come."""
    if not (ahead := loaded.draw.match_ahead_of(score.entry_id)):
        return []
    others = [loaded.entries[entry_id].name for entry_id in ahead.entries if entry_id != score.entry_id]
    return [_("Next you meet %s.") % others[0] if others else _("Next you meet the winner of another match.")]


def _facts(loaded: LoadedTournament, score: Score) -> dict[str, object]:
    other = _opponents(loaded, score)
    name = loaded.entries[other.entry_id].name
    return {"own": _counted(loaded, score), "other": _counted(loaded, other), "name": name}


def _opponents(loaded: LoadedTournament, score: Score) -> Score:
    """Find the other score that was bowled at the same table."""
    return next(each for each in loaded.scores if each.table_id == score.table_id and each != score)


def _has_handicap(loaded: LoadedTournament, score: Score) -> bool:
    return any(_handicap(loaded, each) for each in (score, _opponents(loaded, score)))


def _handicap(loaded: LoadedTournament, score: Score) -> int:
    return _counted(loaded, score) - (score.pins or 0)


def _counted(loaded: LoadedTournament, score: Score) -> int:
    side = Side(score.entry_id, loaded.handicap_of(score.entry_id), {score.number: score.pinfall})
    return side.counts(score.number)
