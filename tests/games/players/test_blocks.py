from games.players import blocks


def test_a_block_counts_against_the_blocked_player_alone(ann, make_player):
    bob, cyd = make_player("bob"), make_player("cyd")
    blocks.block(ann, bob)
    blocks.block(ann, bob)
    assert blocks.is_blocked_by_any(bob, [ann, cyd])
    assert not blocks.is_blocked_by_any(bob, [cyd])
    assert not blocks.is_blocked_by_any(ann, [bob, cyd])
    assert [list(blocks.blocked_either_way(each)) for each in (ann, bob, cyd)] == [[bob], [ann], []]
    blocks.unblock(ann, bob)
    assert not blocks.is_blocked_by_any(bob, [ann])
