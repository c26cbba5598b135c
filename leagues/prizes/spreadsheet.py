"""The prize list as a spreadsheet. An import replaces the whole list, so the same file twice adds nothing."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, override

from games.core.spreadsheets.cells import folded, whole_number
from games.core.spreadsheets.headings import Column
from games.core.spreadsheets.records import Record
from games.core.spreadsheets.writing import Rows
from leagues.awards.results import list_awards
from leagues.models import League, MoneyAccount, Prize
from leagues.money.access import with_money
from leagues.money.currencies import as_decimal, format_money, read_money
from leagues.prizes.actions.listing import replace_prizes
from leagues.prizes.checks import MAX_PLACE, PrizeChecks, check_length
from leagues.prizes.plan import prizes_of
from leagues.uploads.actions import Importer, Upload

COLUMNS = [
    Column("kind", "Kind", ("type",)),
    Column("place", "Place", ("position", "pos", "rank", "finish")),
    Column("amount", "Amount", ("prizemoney", "money", "payout", "value", "prize"), is_required=True),
    Column("part", "Part", ("half",)),
    Column("name", "Name", ("prizename", "description", "title")),
    Column("award", "Award"),
    Column("team", "Team", ("teamname",)),
    Column("bowler", "Bowler", ("bowlername", "player")),
    Column("entry", "League entry"),
]
KINDS = {
    Prize.Kind.PLACE: "places?(money)?",
    Prize.Kind.POINT: "(each|per)?points?(won|money)?",
    Prize.Kind.SPECIAL: "special(prize)?|award",
    Prize.Kind.REST: "(the)?(rest|remainder)(ofthefund)?",
}
NOT_SPECIAL = re.compile(
    r"(\d+(st|nd|rd|th)|first|second|third)(place)?|place\d+"
    f"|{KINDS[Prize.Kind.POINT]}|{KINDS[Prize.Kind.REST]}"
)
ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)?\.?( (place|half))?$", re.IGNORECASE)


def export_rows(league: League) -> Rows:
    titles = _award_titles(league)
    teams = dict(league.teams.values_list("id", "name"))
    bowlers = dict(league.bowlers.values_list("id", "name"))
    rows: list[list[str | int | Decimal | None]] = [[column.heading for column in COLUMNS]]
    for prize in prizes_of(league):
        winner = prize.named_winner or MoneyAccount()
        place = prize.place if prize.kind == Prize.Kind.PLACE or prize.award else None
        amount = as_decimal(prize.cents, league.money.currency) or None
        award = titles.get(prize.award, prize.award)
        who = teams.get(winner.team_id or 0), bowlers.get(winner.bowler_id or 0), winner.bowler_id
        rows.append([prize.kind.title(), place, amount, prize.part or None, prize.name, award, *who])
    return rows


def _award_titles(league: League) -> dict[str, str]:
    with override("en"):
        return {award.key: award.title for award in list_awards(league)}


class PrizeReader:
    """Turns a file's rows into unsaved prizes."""

    def __init__(self, upload: Upload) -> None:
        self.upload, self.currency = upload, upload.league.money.currency
        self.awards = {_award_spelling(title): key for key, title in _award_titles(upload.league).items()}
        accounts = upload.league.money_accounts.filter(merged_into=None)
        self.accounts = {(account.team_id, account.bowler_id): account for account in accounts}

    def read(self, record: Record) -> Prize:
        place, part = record.read("place", _ordinal), record.read("part", _ordinal)
        prize = Prize(
            cents=record.read("amount", lambda text: read_money(text, self.currency)) or 0,
            place=place or 1,
            part=part or 0,
            name=record.read("name", str) or "",
            award=record.read("award", lambda text: self.awards.get(_award_spelling(text), text)) or "",
            winner=self._winner(record),
        )
        is_special = prize.name or prize.award or prize.winner
        prize.kind = record.read("kind", _kind) or (Prize.Kind.SPECIAL if is_special else Prize.Kind.PLACE)
        if prize.kind == Prize.Kind.PLACE and not place:
            raise ValueError(_("Give this prize a place, a name or a kind."))
        if not (record["kind"] or prize.award or prize.winner) and NOT_SPECIAL.fullmatch(folded(prize.name)):
            problem = _("“%s” does not look like a special prize. Give its Place or its Kind, and no Name.")
            raise ValueError(problem % prize.name)
        return prize

    def _winner(self, record: Record) -> MoneyAccount | None:
        team = record.read("team", self.upload.names.team)
        if name := record.read("bowler", str):
            return self.accounts[None, self.upload.names.bowler(name, team, record.whole("entry")).id]
        return self.accounts[team.id, None] if team else None


def _award_spelling(title: str) -> str:
    return folded(title).replace("award", "", 1)


def _ordinal(text: str) -> int:
    return whole_number(ORDINAL.sub("", text), 1, MAX_PLACE)


def _kind(text: str) -> str:
    for kind, pattern in KINDS.items():
        if re.fullmatch(pattern, folded(text)):
            return kind
    raise ValueError(_("“%s” is not Place, Point, Special or Rest.") % text)


def _import_prizes(upload: Upload) -> None:
    league = with_money(upload.league)
    check_length(len(upload.records.rows))
    reader, checks, prizes = PrizeReader(upload), PrizeChecks(league), []
    for record in upload.records:
        with upload.row(record.row):
            prize = reader.read(record)
            checks.check(prize)
            prizes.append(prize)
    stored = prizes_of(league)
    for prize in _lacking(stored, prizes):
        upload.report(_("Take off: %s") % _described(prize, reader.currency))
    for prize in _lacking(prizes, stored):
        upload.report(_("Add: %s") % _described(prize, reader.currency))
    replace_prizes(league, prizes)


def _lacking(prizes: list[Prize], others: list[Prize]) -> Iterator[Prize]:
    """Yield the prizes that `others` lacks. A prize that is listed twice must be there twice."""
    unmatched = Counter((prize.identity, prize.cents) for prize in others)
    for prize in prizes:
        unmatched[prize.identity, prize.cents] -= 1
        if unmatched[prize.identity, prize.cents] < 0:
            yield prize


def _described(prize: Prize, currency: str) -> str:
    amount = format_money(prize.cents, currency) if prize.cents else None
    return ", ".join(str(part) for part in (prize, amount, prize.named_winner) if part)


IMPORTER = Importer(gettext_lazy("Import the prize list"), COLUMNS, _import_prizes)
