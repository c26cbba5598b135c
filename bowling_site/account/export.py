"""Exports all that the site holds on a player. It follows foreign keys, so a new model needs no code here."""

import json
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.cache import cache
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import CASCADE, RESTRICT, Model, QuerySet
from django.utils.translation import gettext as _

from bowling_site.account.league_names import entries_of
from bowling_site.account.relations import label_of, relations_to, rows_pointing_at
from games.core.errors import RateLimited
from games.keys import new_secret
from games.players.models import Player
from games.scorebook.models import AlleyCard
from games.tables.models import Seat, Table
from leagues.models import LedgerEntry, MoneyAccount
from leagues.tournaments.models import Tournament

COOLDOWN_S = 60
# These rows name the player but are somebody else's: a block or a report against them, a notice that they
# caused, and money that they recorded as an organizer.
WITHHELD = {
    "players.block.blocked",
    "ratings.report.player",
    "notifications.notice.sender",
    "leagues.ledgerentry.by",
}
# These columns are left out, as is every one that `new_secret` fills.
SECRETS = {"password", "digest", "key", "seed", "endpoint", "p256dh", "auth", "session_key"}
# These are secret only in one model. An authenticator's has the app's key, or the seed of the recovery codes.
SECRETS_OF = {"mfa.authenticator": {"data"}}
# A roll's recording can be simulated again from the rest of its row, and is a hundred times the size.
# What is counted from a scorebook's card can be counted again, too.
DERIVED = {"recording", *AlleyCard.COUNTED_FIELDS}
# A card belongs to both a game and a bowler, and is listed only under its game. A tournament's score is
# listed only under its entry, since a match has the opponent's too.
REPEATED = {"scorebook.alleycard.bowler", "tournaments.score.match"}

ExportFile = tuple[str, QuerySet[Model]]


def export_account(player: Player) -> bytes:
    """Return a zip of JSON Lines files, packed row by row so a long career is never unpacked in memory."""
    if not cache.add(f"export:{player.pk}", 1, timeout=COOLDOWN_S):
        raise RateLimited("too_many_exports", _("You have just exported your data. Try again in a minute."))
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, rows in files_of(player):
            with archive.open(f"{name}.jsonl", "w") as file:
                for row in rows.order_by("pk").values(*columns_of(rows.model)).iterator():
                    file.write(json.dumps(row, cls=DjangoJSONEncoder).encode() + b"\n")
    return packed.getvalue()


def files_of(player: Player) -> Iterator[ExportFile]:
    yield "player", Player.objects.filter(pk=player.pk)
    yield "tables", Table.objects.filter(seats__player=player)
    yield "tournaments", Tournament.objects.filter(entries__player=player)
    yield from with_dependants("companions", Seat.objects.companions_of(player))
    accounts = MoneyAccount.objects.filter(bowler__in=entries_of(player))
    yield "league_money", LedgerEntry.objects.of_accounts(*accounts.values_list("id", flat=True))
    for relation in relations_to(Player):
        if label_of(relation) not in WITHHELD:
            yield from with_dependants(label_of(relation), rows_pointing_at(player, relation))


def with_dependants(name: str, rows: QuerySet[Model]) -> Iterator[ExportFile]:
    """Yield these rows, and those that cannot exist without them, such as a seat's rolls."""
    yield name, rows
    for relation in relations_to(rows.model):
        model = relation.field.model
        is_dependant = relation.on_delete in (CASCADE, RESTRICT) and not has_own_player(model)
        if is_dependant and label_of(relation) not in REPEATED:
            dependants = model._base_manager.filter(**{f"{relation.field.name}__in": rows})
            yield from with_dependants(f"{name}/{label_of(relation)}", dependants)


def has_own_player(model: type[Model]) -> bool:
    return any(field.related_model is Player for field in model._meta.fields)


def columns_of(model: type[Model]) -> list[str]:
    left_out = SECRETS | DERIVED | SECRETS_OF.get(model._meta.label_lower, set())
    return [
        field.attname
        for field in model._meta.fields
        if field.default is not new_secret and field.name not in left_out
    ]
