"""How a trainer talks to the game that started it: one JSON object on each line of stdout."""

import json
import os
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING

from bot.cli.workshop import FORESEEN
from training.errors import explain
from training.progress import Progress

if TYPE_CHECKING:
    from training.retraining.run import Outcome

_SECONDS_BETWEEN_LINES = 1


def serve_game(work: Callable[[Progress], "Outcome"]) -> None:
    """Send progress, and then one outcome or one error."""
    from training.machine import give_way

    give_way()
    threading.Thread(target=_exit_with_the_game, daemon=True).start()
    # Whatever a library prints goes to stderr, so that it can't be taken for a message.
    game = os.fdopen(os.dup(1), "w", 1, "ascii")
    os.dup2(2, 1)
    said: dict[str, float] = {}

    def send(message: object) -> None:
        game.write(json.dumps(message, default=str) + "\n")

    def progress(stage: str, done: float) -> None:
        if stage not in said or time.monotonic() - said[stage] > _SECONDS_BETWEEN_LINES:
            said[stage] = time.monotonic()
            send({"stage": stage, "done": round(done, 3)})

    try:
        send(asdict(work(progress)))
        return
    except FORESEEN as error:
        send({"error": explain(error)})
    except MemoryError:
        send({"error": "Training ran out of memory."})
    except Exception as error:
        traceback.print_exc()
        fault = type(error).__name__
        send({"error": f"Training failed with {fault}. `doodlehat train` shows the details."})
    raise SystemExit(1)


def _exit_with_the_game() -> None:
    """The game holds stdin open, and the system closes it however the game ends."""
    while os.read(0, 1024):
        pass
    os._exit(1)
