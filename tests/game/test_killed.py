import json
import subprocess
import sys


def test_a_kill_at_any_point_of_a_round_loses_nothing(empty_database, tmp_path, pytestconfig):
    command = [sys.executable, "-m", "tests.game.doomed", empty_database, tmp_path]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr

    outcomes = set()
    for file in tmp_path.glob("*/log"):
        log = [json.loads(line) for line in file.read_text().splitlines()]
        restart = log.index(["restarted", None])
        paid, sent = log[-1][1], [text for kind, text in log if kind == "sent"]
        assert {who for kind, who in log if kind == "right"} <= paid.keys()
        assert paid in (
            {},
            {"badger": 125, "otter": 50},
            {"badger": 125, "heron": 50, "otter": 60},
            {"otter": 15},
        )
        results = [text for text in sent if "Drawn by" in text]
        # Killed between sending the result and noting that, the hat sends it again.
        cut_off = "Drawn by" in str(log[restart - 1])
        assert len(set(results)) == 1 or not (results or paid)
        assert len(results) <= 1 + cut_off
        assert sum(text.startswith(("🏆", "Nobody drew", "The game is over")) for text in sent) == 1
        outcomes.add(frozenset(paid))
    assert len(outcomes) >= 3
