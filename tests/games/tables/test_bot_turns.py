from games.tables.actions.due import due_tables, handle_due_table
from games.tables.models import Table
from tests.games.tables.lines import STRIKE, bowl_next, gutter, now_at


def bots_deliveries(table, seed):
    Table.objects.filter(id=table.id).update(seed=seed)
    for _ in range(8):
        if now_at(table).up.bot:
            handle_due_table(table.id)
        else:
            bowl_next(table, gutter)
    return now_at(table).state.deliveries[1]


def test_the_same_seed_and_game_give_the_same_bot_deliveries(seated, ann):
    first, same, other = (bots_deliveries(seated(ann, bots=[2]), seed) for seed in "aab")
    assert first == same != other


def test_the_sweep_finds_a_bot_that_was_never_woken(seated, ann):
    table = seated(ann, bots=[3])
    assert due_tables() == []
    bowl_next(table, STRIKE)
    assert due_tables() == [table.id]


def test_advancing_too_often_never_bowls_for_a_player(seated, ann):
    table = seated(ann, bots=[3])
    bowl_next(table, STRIKE)
    for _ in range(5):
        handle_due_table(table.id)
    loaded = now_at(table)
    assert (loaded.up.player, loaded.state.game.turn.frame, len(loaded.state.deliveries[0])) == (ann, 2, 1)


def test_one_click_starts_a_game_against_a_bot(client, ann):
    client.force_login(ann)
    page = client.post("/tables/bot", {"level": 4}, follow=True)
    table = page.context["setup"]["table"]
    assert (table["status"], [seat["bot"] for seat in table["seats"]]) == ("playing", [None, 4])
