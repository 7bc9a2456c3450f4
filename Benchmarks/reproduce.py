"""reproduce.py BINARY [LOG]: times `reproduce` and `export` on 200,000 events that hide one flicker."""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

EVENTS: int = 200_000
EVENTS_PER_STEP: int = 12
MOST_STEPS: int = 3
MOST_SECONDS: float = 2
MOST_BYTES: int = 500_000


def wants(hidden: bool) -> list[dict[str, Any]]:
    return [{"set": "navigationBar.hidden", "to": hidden}]


def long_walk() -> dict[str, Any]:
    """A scenario of healthy pushes, pops and swipes, with one screen in the middle that flickers."""
    screens: dict[str, Any] = {f"Page{n}": {"on": {"viewWillAppear": wants(n % 3 == 2)}} for n in range(8)}
    screens["Stack"] = {
        "kind": "navigation",
        "children": ["Page0"],
        "on": {"viewDidLoad": [{"set": "popGesture.delegate", "to": "guarded"}]},
    }
    screens["Orders"] = {"on": {"viewWillAppear": wants(False)}}
    screens["Invoice"] = {"on": {"viewWillAppear": wants(False), "viewWillDisappear": wants(True)}}
    chance, depth = random.Random(1), 0
    steps: list[dict[str, Any]] = []
    for number in range(EVENTS // EVENTS_PER_STEP):
        if number == EVENTS // EVENTS_PER_STEP // 2:
            steps += [{"push": "Orders"}, {"push": "Invoice"}, {"swipeBack": "finish"}, {"pop": True}]
        if depth == 0 or (depth < 7 and chance.random() < 0.5):
            depth += 1
            steps.append({"push": f"Page{depth}"})
        else:
            depth -= 1
            steps.append(chance.choice([{"pop": True}, {"swipeBack": "finish"}]))
    return {"scenario": 1, "os": "18", "root": "Stack", "screens": screens, "steps": steps}


def timed(*command: str | Path) -> tuple[float, str]:
    """The best of three runs, and what it printed."""
    runs: list[tuple[float, str]] = []
    for _ in range(3):
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, text=True).stdout
        runs.append((time.perf_counter() - start, output))
    return min(runs)


def main(binary: str, given: str | None, folder: Path) -> int:
    log = Path(given) if given else folder / "long.jsonl"
    if not given:
        with log.open("w") as out:
            subprocess.run([binary, "simulate", "-"], input=json.dumps(long_walk()), text=True, stdout=out, check=True)
    database = folder / "long.sqlite"
    subprocess.run([binary, "ingest", log, "--db", database], capture_output=True, check=True)
    diagnose, _ = timed(binary, "diagnose", log)
    from_file, output = timed(binary, "reproduce", log, "--finding", "F1", "--json")
    from_database, _ = timed(binary, "reproduce", database, "--finding", "F1")
    export, _ = timed(binary, "export", database, "--finding", "F1", "--out", folder / "bug", "--force")
    result = json.loads(output)
    size = sum(file.stat().st_size for file in (folder / "bug").rglob("*") if file.is_file())
    print(f"{len(log.read_bytes().splitlines())} events")
    print(f"reproduce, from the file      {from_file:.2f} s  ({from_file / diagnose:.1f} x diagnose of that file)")
    print(f"reproduce, from the database  {from_database:.2f} s")
    print(f"export, from the database     {export:.2f} s  ({size // 1000} KB)")
    print(f"{len(result['steps'])} steps out of {result['recordedSteps']}; fix verified: {result['fix']['verified']}")
    holds = result["fix"]["verified"] and len(result["steps"]) <= MOST_STEPS
    return 0 if holds and from_file < MOST_SECONDS and 0 < size < MOST_BYTES else 1


with tempfile.TemporaryDirectory() as scratch:
    sys.exit(main(sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else None, Path(scratch)))
