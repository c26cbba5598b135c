"""Challenges: one player invites another, by name, to a game on stated terms."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.errors import Conflict, Forbidden, NotFound, RateLimited
from games.matchmaking import notifications
from games.matchmaking.actions.blocks import check_not_blocking
from games.matchmaking.models import Challenge, ChallengeAnswer
from games.players.blocks import has_blocked
from games.players.guests import check_signed_up
from games.players.lock import lock_player
from games.players.models import Player
from games.tables import clocks
from games.tables.access import token_by_hand
from games.tables.actions.seating import start_table
from games.tables.models import Seat
from games.tables.options import TableOptions
from games.tables.pushes import push_own_lobbies
from physics import Hand

MAX_OPEN_CHALLENGES = 10
# Withdrawn challenges count here too, since their opponents were notified all the same.
MAX_CHALLENGES_AN_HOUR = 30


@transaction.atomic
def send_challenge(
    challenger: Player,
    opponent: Player,
    options: TableOptions,
    hand: Hand = Hand.RIGHT,
    *,
    by_token: bool = False,
) -> Challenge:
    """Challenge a player. Repeating a challenge that is still open returns that one, with this hand."""
    options.check()
    check_may_challenge(challenger, opponent)
    terms = {
        "ruleset": options.ruleset,
        "lane": options.lane,
        "clock_s": options.seconds_a_ball,
        "by_hand": options.by_hand,
    }
    new = Challenge(challenger=challenger, opponent=opponent, hand=hand, **terms)
    check_could_bowl(new, by_token=by_token)
    repeated = challenger.challenges_made.open().filter(opponent=opponent, **terms)
    # Before the next lock, since no challenge may be locked while a player is.
    repeated.update(hand=hand)
    # The lock makes two requests at once count each other's challenge.
    lock_player(challenger)
    if same := repeated.first():
        return same
    check_limits(challenger, opponent)
    new.lapses_at = timezone.now() + clocks.time_to_fill(options.seconds_a_ball)
    new.save()
    notifications.withdraw_earlier_decline(new)
    push_own_lobbies(challenger.pk)
    if not has_blocked(opponent, challenger):
        notifications.notify_challenge(new)
        push_own_lobbies(opponent.pk)
    return new


def check_may_challenge(challenger: Player, opponent: Player) -> None:
    check_signed_up(challenger)
    if opponent.is_guest:
        detail = _("%s is a guest, and cannot be challenged. Open a table, and send them its link.")
        raise Conflict("opponent_is_guest", detail % opponent.username, field="name")
    check_not_blocking(challenger, opponent)


def check_could_bowl(challenge: Challenge, *, by_token: bool) -> None:
    if by_token and challenge.by_hand and challenge.is_rated:
        raise token_by_hand()


def check_limits(challenger: Player, opponent: Player) -> None:
    made = Challenge.objects.filter(challenger=challenger)
    if made.open().filter(opponent=opponent).exists():
        detail = _("You have already challenged %s. Withdraw that challenge first.") % opponent.username
        raise Conflict("already_challenged", detail, field="name")
    if made.open().count() >= MAX_OPEN_CHALLENGES:
        detail = _("You have %d challenges open, which is the limit. Withdraw one first.")
        raise Conflict("too_many_challenges", detail % MAX_OPEN_CHALLENGES)
    if made.filter(created_at__gt=timezone.now() - timedelta(hours=1)).count() >= MAX_CHALLENGES_AN_HOUR:
        detail = _("You have made %d challenges in an hour, which is the limit.") % MAX_CHALLENGES_AN_HOUR
        raise RateLimited("challenging_too_often", detail)


@transaction.atomic
def answer_challenge(
    challenge_id: str,
    player: Player,
    reply: ChallengeAnswer,
    hand: Hand = Hand.RIGHT,
    *,
    by_token: bool = False,
) -> Challenge:
    """Accept or decline a challenge as its opponent, or withdraw one's own. A repeat changes nothing."""
    found = find_challenge(challenge_id, player, lock=True)
    if player != (found.challenger if reply == ChallengeAnswer.WITHDRAWN else found.opponent):
        raise Forbidden("not_your_answer", _("That is for the other player to say."))
    if found.answer == reply:
        return found
    if found.status != "open":
        raise Conflict("challenge_closed", _("This challenge is no longer open."))
    if reply == ChallengeAnswer.ACCEPTED:
        check_could_bowl(found, by_token=by_token)
        # The opponent bowls first, being the one who is known to be here.
        seats = [Seat(player=found.opponent, hand=hand), Seat(player=found.challenger, hand=found.hand)]
        found.table = start_table(seats, found.options, asker=player)
    found.answer = reply
    found.save(update_fields=["answer", "table"])
    notifications.withdraw_challenge_notice(found)
    if reply == ChallengeAnswer.DECLINED:
        notifications.notify_declined_challenge(found)
    push_own_lobbies(found.challenger_id, found.opponent_id)
    return found


def find_challenge(challenge_id: str, player: Player, *, lock: bool = False) -> Challenge:
    seen = Challenge.objects.seen_by(player)
    try:
        return (seen.select_for_update(of=["self"]) if lock else seen).get(id=challenge_id)
    except Challenge.DoesNotExist:
        raise NotFound("no_such_challenge", _("There is no such challenge.")) from None
