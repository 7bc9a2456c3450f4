"""replay.py BINARY [SCREENSHOTS]: opens exported replays and filmstrips in Chromium, and checks what is drawn."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

from browser import Browser

SCENARIOS: Path = Path(__file__).parents[2] / "Tests/Support/Scenarios"
WHITE: tuple[int, ...] = (255, 255, 255)
failures: list[str] = []


def check(what: str, actual: Any, expected: Any) -> None:
    if actual != expected:
        failures.append(f"{what}: {actual!r}, expected {expected!r}")


def export(binary: str, scenario: Path, folder: Path) -> Path:
    events = subprocess.run([binary, "simulate", scenario], capture_output=True, check=True).stdout
    found = json.loads(subprocess.run([binary, "diagnose", "-", "--json"], input=events, capture_output=True).stdout)
    finding = next(each["id"] for each in found["findings"] if scenario.name.startswith(each["rule"] + "."))
    subprocess.run(
        [binary, "export", "-", "--finding", finding, "--keep-text", "--out", folder / scenario.stem],
        input=events,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return folder / scenario.stem


def texts(page: Browser, selector: str) -> list[str]:
    return list(page.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent)"))


def pixel(page: Browser, x: float, y: float) -> tuple[int, ...]:
    png = page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1, "scale": 1})
    data, place = b"", 8
    while place < len(png):
        length = int.from_bytes(png[place : place + 4], "big")
        if png[place + 4 : place + 8] == b"IDAT":
            data += png[place + 8 : place + 8 + length]
        place += length + 12
    # A row begins with a filter byte, and no filter changes the first pixel.
    return tuple(zlib.decompress(data)[1:4])


def bars(page: Browser) -> list[bool]:
    """For each phone: whether the place of the navigation bar's right end has the bar's colour."""
    boxes = page.evaluate(
        "[...document.querySelectorAll('figure > svg')].map((e) => e.getBoundingClientRect().toJSON())"
    )
    return [pixel(page, box["x"] + box["width"] * 0.88, box["y"] + box["height"] * 0.15) == WHITE for box in boxes]


def check_player(page: Browser, bug: Path) -> None:
    page.open(bug / "replay.html")
    check(
        "opens on the flicker",
        texts(page, "figcaption div"),
        ["swipe back 40%", "bar missing", "swipe back 40%", "bar shown"],
    )
    check("only the fixed phone has a bar", bars(page), [False, True])
    check("the culprit", texts(page, "#events .culprit"), ["Message.viewWillDisappear hides the bar"])
    check(
        "the last writer",
        texts(page, "#writers tr:first-child td"),
        ["navigationBar.hidden", "false", "Thread.viewWillAppear"],
    )
    check("the tree", "Message  ← front" in texts(page, "#tree")[0], True)
    check("the finding is marked in the lanes", len(texts(page, ".lane .wrong, .lane .culprit")), 2)

    page.press("ArrowRight")
    check("a step forward", texts(page, "figcaption div")[0], "swipe back 45%")
    page.click("#back")
    page.press("ArrowLeft")
    check("two steps back", texts(page, "figcaption div")[0], "swipe back 35%")
    page.press("ArrowRight", shift=True)
    check("on to the next event", texts(page, "#events li")[-1], "The finger lifts")
    page.click("#scrubber", across=0.99)
    check("scrubbed to the end", (texts(page, "figcaption div")[0], bars(page)), ("on Thread", [True, True]))
    page.click("#lanes", across=0.31)
    check("scrubbed in the lanes", (texts(page, "figcaption div")[0][:4], bars(page)), ("push", [True, True]))

    page.press("Home")
    page.press(" ")
    check("playing", texts(page, "#play"), ["Pause"])
    page.evaluate("""new Promise(function poll(done) {
        parseFloat(byId("time").textContent) > 0.5 ? done() : setTimeout(poll, 50, done) })""")
    page.click("#play")
    check("paused", texts(page, "#play"), ["Play"])

    page.click("#views button:last-child")
    check("the logged events", (texts(page, "figure h3"), bars(page)), (["As logged"], [False]))
    check("complaints", page.complaints(), [])


def check_every_frame(page: Browser, bug: Path) -> None:
    page.open(bug / "replay.html")
    missing = page.evaluate("""views.flatMap((each) => (choose(each), frames.flatMap((_, place) => (show(place),
        [...document.querySelectorAll("figure use")].map((use) => use.getAttribute("href"))
          .filter((href) => !document.querySelector(href))))))""")
    check(f"{bug.name}: sprites that are missing, and complaints", (missing, page.complaints()), ([], []))


def check_layouts(page: Browser, bug: Path, screenshots: Path | None) -> None:
    backgrounds: set[str] = set()
    for scheme in ("light", "dark"):
        for shape, width, height in (("wide", 1280, 900), ("narrow", 375, 812)):
            for name in ("replay.html", "filmstrip.svg"):
                page.open(bug / name, width, height, scheme)
                check(f"{name}, {shape}: fits", page.evaluate("document.documentElement.scrollWidth") <= width, True)
                check(f"{name}: complaints", page.complaints(), [])
                backgrounds.add(page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--page')"))
                if screenshots:
                    screenshots.mkdir(parents=True, exist_ok=True)
                    (screenshots / f"{Path(name).stem}-{scheme}-{shape}.png").write_bytes(page.screenshot())
    check("each has a light and a dark background", len(backgrounds), 4)
    check("the filmstrip's frames", len(texts(page, ".frame")), 12)


def check_frames_and_columns(page: Browser, bugs: dict[str, Path], screenshots: Path | None) -> None:
    page.open(bugs["bar-flicker.frames"] / "replay.html")
    page.click("#views button:last-child")
    check("the logged frames lose the bar", bars(page), [False])
    check("and say what made them", "navtape's model simulated" in texts(page, "#note")[0], True)

    page.open(bugs["bar-written-off-screen.column"] / "replay.html")
    page.click("#views button:last-child")
    box = page.evaluate("document.querySelector('figure > svg').getBoundingClientRect().toJSON()")
    check("an iPad on its side", round(box["width"] / box["height"], 1), 1.4)
    colours = [pixel(page, box["x"] + box["width"] * x, box["y"] + box["height"] * 0.17) for x in (0.35, 0.9)]
    check("only the right column has a bar", [colour == WHITE for colour in colours], [False, True])
    if screenshots:
        for bug in ("bar-flicker.frames", "bar-written-off-screen.column"):
            for name in ("replay.html", "filmstrip.svg"):
                page.open(bugs[bug] / name)
                (screenshots / f"{bug}-{Path(name).stem}.png").write_bytes(page.screenshot())


def check_awkward_names(page: Browser, bug: Path) -> None:
    for name, heading in (("replay.html", "h1"), ("filmstrip.svg", "title")):
        page.open(bug / name)
        check(f"{name}: names stay text", "from </script><!-- back to class" in texts(page, heading)[0], True)
        check(f"{name}: Chinese stays text", any("首页" in text for text in texts(page, "text")), True)
        check(f"{name}: complaints", page.complaints(), [])


def main(binary: str, screenshots: Path | None, folder: Path) -> None:
    bugs = {scenario.stem: export(binary, scenario, folder) for scenario in sorted(SCENARIOS.glob("*.json"))}
    page = Browser(folder / "profile")
    try:
        check_player(page, bugs["bar-flicker"])
        check_layouts(page, bugs["bar-flicker"], screenshots)
        check_frames_and_columns(page, bugs, screenshots)
        check_awkward_names(page, bugs["bar-flicker.awkward-names"])
        for bug in bugs.values():
            check_every_frame(page, bug)
    finally:
        page.close()
    print("\n".join(failures) or f"{len(bugs)} replays pass in Chromium.")


with tempfile.TemporaryDirectory() as scratch:
    main(sys.argv[1], Path(sys.argv[2]) if len(sys.argv) > 2 else None, Path(scratch))
sys.exit(1 if failures else 0)
