"""Stands in for `doodlehat train`. It says whatever a test writes to its pipe."""

import os
import sys
from pathlib import Path

folder = Path(sys.argv[1])
with (folder / "starts").open("a") as starts:
    print(os.getpid(), *sys.argv[2:], file=starts)
with (folder / "pipe").open() as pipe:
    for line in pipe:
        print(line, end="", flush=True)
