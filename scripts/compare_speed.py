"""Times tokenspot-cli against ccusage on one history: compare_speed.py TOKENSPOT_CLI CCUSAGE HOME

HOME is a scratch folder that holds the history in .claude/projects. Exits with 1 where the totals differ.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

RUNS = 5
CCUSAGE_KEYS = {"input": "inputTokens", "cache_write": "cacheCreationTokens", "cache_read": "cacheReadTokens",
                "output": "outputTokens"}


@dataclass
class Run:
    seconds: float
    megabytes: float
    totals: dict[str, Any]


def run_once(command: list[str], home: Path) -> Run:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL,
                                   env={"HOME": str(home), "LC_ALL": "C.UTF-8"})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            sys.exit(f"{command[0]} failed")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, json.load(output)["totals"])


def median(runs: list[Run]) -> Run:
    return Run(statistics.median(run.seconds for run in runs), statistics.median(run.megabytes for run in runs),
               runs[0].totals)


def main(tokenspot: str, ccusage: str, home: Path) -> int:
    commands = [[tokenspot, "history", str(home / ".claude/projects"), "--by", "skill", "--json"],
                [ccusage, "claude", "session", "--json", "--offline"]]
    # In turns, so that both meet the same noise. The first round only fills the page cache.
    rounds = [[run_once(command, home) for command in commands] for _ in range(RUNS + 1)][1:]
    ours, theirs = (median([each[side] for each in rounds]) for side in (0, 1))
    print(f"tokenspot-cli  {ours.seconds:6.2f} s  {ours.megabytes:6.0f} MB  {ours.totals['requests']:,} requests")
    print(f"ccusage        {theirs.seconds:6.2f} s  {theirs.megabytes:6.0f} MB")
    print(f"{theirs.seconds / ours.seconds:.2f} times its speed, in {ours.megabytes / theirs.megabytes:.2f} times its memory")
    for key, their_key in CCUSAGE_KEYS.items():
        print(f"{key:12} {ours.totals[key]:>16,} {theirs.totals[their_key]:>16,}")
    return 0 if all(ours.totals[key] == theirs.totals[other] for key, other in CCUSAGE_KEYS.items()) else 1


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2], Path(sys.argv[3])))
