"""Plays the real program by keys alone, knowing only what AT-SPI reports.

usage: screen_reader_test.py PROGRAM, within an X server and a session bus of its own.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import pyatspi  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

Tile = tuple[int, int]


class Listener:
    """The game as a screen reader's user meets it."""

    def __init__(self, table_name: str) -> None:
        self.focus = ""
        self.said: list[str] = []
        pyatspi.Registry.registerEventListener(
            self.hear,
            "object:state-changed:focused",
            "object:property-change:accessible-name",
            "object:state-changed:showing",
            "object:announcement",
        )
        self.table = self.wait("the table", lambda: find_table(table_name)).queryTable()
        keys("search", "--sync", "--onlyvisible", "--name", "^Surefoot$", "windowfocus", "--sync")
        self.wait("the focus", self.reach_the_corner)

    def reach_the_corner(self) -> bool:
        self.press("Up", "Left")
        return self.focus.endswith("row 1, column 1")

    def hear(self, event: Any) -> None:
        if "announcement" in event.type:
            self.said.append(event.any_data)
        elif "showing" in event.type:
            if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                self.said.append(event.source.name)
        elif event.source.getRole() != pyatspi.ROLE_TABLE_CELL:
            return
        elif event.detail1 or "name" in event.type:
            self.focus = event.source.name

    def wait(self, what: str, ready: Callable[[], Any]) -> Any:
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            while GLib.MainContext.default().iteration(False):
                pass
            if answer := ready():
                return answer
            time.sleep(0.01)
        sys.exit(f"Never came: {what}. The focus is on {self.focus!r}, after {self.said}.")

    def wait_to_hear(self, pattern: str) -> re.Match[str]:
        found: re.Match[str] = self.wait(pattern, lambda: re.search(pattern, "\n".join(self.said)))
        return found

    def press(self, *names: str) -> None:
        if names:
            keys("key", "--delay", "2", *names)

    def cursor(self) -> Tile:
        row, column = re.findall(r"row (\d+), column (\d+)$", self.focus)[0]
        return int(row) - 1, int(column) - 1

    def go_to(self, tile: Tile) -> None:
        down, right = tile[0] - self.cursor()[0], tile[1] - self.cursor()[1]
        self.press(*["Down"] * down, *["Up"] * -down, *["Right"] * right, *["Left"] * -right)
        self.wait(f"the cursor at {tile}", lambda: self.cursor() == tile)

    def act(self, tile: Tile, key: str) -> None:
        self.go_to(tile)
        before = self.focus
        self.press(key)
        self.wait(f"a change to {before}", lambda: self.focus != before)

    def states(self) -> dict[Tile, str]:
        return {
            (row, column): self.table.getAccessibleAt(row, column).name.split(",")[0]
            for row in range(self.table.nRows)
            for column in range(self.table.nColumns)
        }


def keys(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=60)


def find_table(name: str) -> Any:
    pending = list(pyatspi.Registry.getDesktop(0))
    while pending:
        node = pending.pop()
        if node is None:
            continue
        if node.getRole() != pyatspi.ROLE_TABLE:
            pending.extend(node)
        elif node.name == name:
            return node
    return None


def next_move(states: dict[Tile, str]) -> tuple[Tile, str] | None:
    for (row, column), state in states.items():
        near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        covered = [tile for tile in near if states.get(tile) == "covered"]
        if state.isdigit() and covered:
            wanting = int(state) - sum(states.get(tile) == "flag" for tile in near)
            if wanting in (0, len(covered)):
                return covered[0], "f" if wanting else "space"
    return None


def win_minesweeper() -> None:
    game = Listener("Minefield")
    game.act((4, 4), "space")
    game.wait_to_hear(r"\d+ tiles opened")
    game.press("n")
    game.wait_to_hear(r"up left: \w+; up: .*; down right: \w+")
    game.press("h", "h")
    hint = game.wait_to_hear(r"This tile is (?:safe|a mine)\nrow (\d+), column (\d+)")
    assert game.states()[int(hint[1]) - 1, int(hint[2]) - 1] == "covered"
    while move := next_move(game.states()):
        game.act(*move)
    game.wait_to_hear("(?m)^flag$")
    game.wait_to_hear("You cleared the field!")
    assert list(game.states().values()).count("mine") == 10


def crush_candy() -> None:
    game = Listener("Candy")
    game.press("h")
    swap = game.wait_to_hear(r"Swap row (\d+), column (\d+) with row (\d+)")
    game.act((int(swap[1]) - 1, int(swap[2]) - 1), "space")
    assert ", picked, " in game.focus
    game.press("Right" if swap[1] == swap[3] else "Down")
    game.wait_to_hear(r"New candy: \d+")
    game.wait("the cursor's move", lambda: "picked" not in game.focus)
    game.go_to(next(tile for tile, state in game.states().items() if state == "candy"))
    game.press("space")
    game.wait_to_hear(r"Crushed: \d+\. Points: \d+")


def main() -> None:
    # A reader that listens before the program starts, as a user's does.
    pyatspi.Registry.getDesktop(0)
    for play, flags in (
        (win_minesweeper, "--level beginner --grade one-number"),
        (crush_candy, "--game candy"),
    ):
        with tempfile.TemporaryDirectory() as home:
            environment = os.environ | {
                "XDG_CONFIG_HOME": home,
                "XDG_DATA_HOME": home,
                "QT_QPA_PLATFORM": "xcb",
                "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            }
            command = [sys.argv[1], "--seed", "1", *flags.split()]
            with subprocess.Popen(command, env=environment) as run:
                try:
                    play()
                finally:
                    run.kill()


if __name__ == "__main__":
    main()
