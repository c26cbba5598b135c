import subprocess
import sys

from bowling_site.cli.verify_rolls import verify
from tests.support.remote import RemotePlayer
from tests.support.rig.processes import ROOT


def bowl_a_game(site, token):
    # Without site-packages, so that it can use only the standard library.
    command = [sys.executable, "-S", ROOT / "examples/bowl_a_game.py", site.url, token]
    return subprocess.run(command, env={}, capture_output=True, text=True, timeout=300)


def test_the_example_bowls_a_whole_game_whose_log_verifies(site):
    run = bowl_a_game(site, site.add_player("example"))
    assert run.returncode == 0, run.stderr
    link, *_, ours, theirs = run.stdout.splitlines()
    assert RemotePlayer(site.url).http.get(link.split()[-1], follow_redirects=True).is_success
    log = RemotePlayer(site.url).log(link.rpartition("/")[2])
    assert log["ending"]["cause"] == "bowled"
    assert [ours, theirs] == [f"{seat['name']}: {seat['total']}" for seat in log["seats"]]
    assert "finished" in verify(log)


def test_the_example_passes_on_the_words_of_a_refusal(site):
    assert "token that is still good" in bowl_a_game(site, "wrong").stderr
