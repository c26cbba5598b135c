from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, NotFound, RateLimited
from games.matchmaking import notices
from games.matchmaking.actions.blocking import check_not_blocking
from games.matchmaking.models import Challenge, ChallengeAnswer
from games.players.blocks import has_blocked
from games.players.models import Player
from games.tables import clocks
from games.tables.actions.seating import TableOptions, start_table
from games.tables.pushes import push_own_lobbies

MAX_OPEN = 10
# Withdrawing frees a place among the open ones, but the opponent has been told of it all the same.
MAX_AN_HOUR = 30


@transaction.atomic
def send_challenge(challenger: Player, opponent: Player, options: TableOptions) -> Challenge:
    """Repeating a challenge that is still open returns it."""
    options.check()
    check_not_blocking(challenger, opponent)
    # The lock makes two requests at once count each other's challenge.
    Player.objects.select_for_update(no_key=True).get(pk=challenger.pk)
    terms = {"ruleset": options.ruleset, "lane": options.lane, "clock_s": options.seconds_a_ball}
    made = Challenge.objects.filter(challenger=challenger)
    if same := made.open().filter(opponent=opponent, **terms).first():
        return same
    check_limits(challenger, opponent)
    lapses_at = timezone.now() + clocks.time_to_fill(options.seconds_a_ball)
    new = Challenge.objects.create(challenger=challenger, opponent=opponent, lapses_at=lapses_at, **terms)
    notices.withdraw_earlier_decline(new)
    push_own_lobbies(challenger.pk)
    if not has_blocked(opponent, challenger):
        notices.notify_challenge(new)
        push_own_lobbies(opponent.pk)
    return new


def check_limits(challenger: Player, opponent: Player) -> None:
    made = Challenge.objects.filter(challenger=challenger)
    if made.open().filter(opponent=opponent).exists():
        detail = _("You have already challenged %s. Withdraw that challenge first.") % opponent.username
        raise Conflict("already_challenged", detail, field="name")
    if made.open().count() >= MAX_OPEN:
        detail = _("You have %d challenges open, which is the limit. Withdraw one first.") % MAX_OPEN
        raise Conflict("too_many_challenges", detail)
    if made.filter(created_at__gt=timezone.now() - timedelta(hours=1)).count() >= MAX_AN_HOUR:
        detail = _("You have made %d challenges in an hour, which is the limit.") % MAX_AN_HOUR
        raise RateLimited("challenging_too_often", detail)


@transaction.atomic
def answer_challenge(challenge_id: str, player: Player, reply: ChallengeAnswer) -> Challenge:
    """The challenger may withdraw, and the opponent accept or decline. A repeat changes nothing."""
    found = find_challenge(challenge_id, player, lock=True)
    if player != (found.challenger if reply == ChallengeAnswer.WITHDRAWN else found.opponent):
        raise Forbidden("not_your_answer", _("That is for the other player to say."))
    if found.answer == reply:
        return found
    if found.status != "open":
        raise Conflict("challenge_closed", _("This challenge is no longer open."))
    if reply == ChallengeAnswer.ACCEPTED:
        # The opponent leads, being the one who is known to be here.
        found.table = start_table([found.opponent, found.challenger], found.options, asker=player)
    found.answer = reply
    found.save(update_fields=["answer", "table"])
    notices.withdraw_challenge_notice(found)
    if reply == ChallengeAnswer.DECLINED:
        notices.notify_declined_challenge(found)
    push_own_lobbies(found.challenger_id, found.opponent_id)
    return found


def find_challenge(challenge_id: str, player: Player, *, lock: bool = False) -> Challenge:
    seen = Challenge.objects.seen_by(player)
    try:
        return (seen.select_for_update(of=["self"]) if lock else seen).get(id=challenge_id)
    except Challenge.DoesNotExist:
        raise NotFound("no_such_challenge", _("There is no such challenge.")) from None
