from leagues.tournaments.draws.qualifying import Block, rank


def order(*blocks):
    return [block.entry for block in rank(blocks)]


def test_total_pins_rank_the_entries():
    assert order(Block(1, (150, 150)), Block(2, (100, 201)), Block(3, (299, None))) == [2, 1, 3]


def test_handicap_is_added_to_each_game_that_was_bowled():
    block = Block(1, (150, 0, None), handicap=20)
    assert (block.scratch, block.games_with_handicap, block.total) == (150, [170, 20, 0], 190)
    assert order(Block(2, (189, 0, 0)), block) == [1, 2]


def test_a_tie_goes_to_the_last_game_and_then_to_the_one_before():
    assert order(Block(1, (200, 150, 150)), Block(2, (150, 200, 150)), Block(3, (170, 170, 160))) == [3, 2, 1]


def test_the_last_game_counts_with_its_handicap():
    assert order(Block(1, (160, 160)), Block(2, (140, 155), handicap=10), Block(3, (140, 160), 10)) == [
        3,
        1,
        2,
    ]
    assert order(Block(1, (160, 160)), Block(2, (145, 155), handicap=10)) == [2, 1]


def test_a_complete_tie_goes_to_whoever_entered_first():
    assert order(Block(7, (100,)), Block(4, (100,))) == [4, 7]


def test_a_game_of_no_pins_is_ranked_and_no_game_is_not():
    assert order(Block(1, (None, None), handicap=50), Block(2, (0, None))) == [2]
