"""The game in a window, driven by real key and mouse events. Each step waits on the game, never on a clock."""

import json
import subprocess
import time
from collections.abc import Callable

from wine import GAME, LEVELS, TIME_LIMIT, WineTest, Word, saves

SIZE = ["--size", "640x360"]

# A wall of panels behind bars. Portals on both sides of the bars are the only way to the exit.
ROOM = {
    "version": 1,
    "name": "Окно",
    "player": {"position": [0, -0.6, 0.86]},
    "camera": {"mode": "fixed", "position": [-12, 0, 1.5], "rotation": [0, 0, 0]},
    "solids": [
        {"min": [-1.5, -9, -1], "max": [1.5, 9, 0]},
        {"min": [1.5, -9, 0], "max": [2.5, 9, 6], "material": "panel"},
    ],
    "entities": [
        {"type": "grating", "position": [0, 0, 3], "size": [3, 0.2, 6]},
        {"type": "exit", "position": [0, 6, 1.25]},
    ],
}


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


class Window(WineTest):
    def open(self, *command: Word) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(["wine", *command], cwd=self.folder, stdin=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def open_game(self, *words: Word) -> subprocess.Popen[bytes]:
        return self.open(GAME / "throughline.exe", *words, *SIZE)

    def until(self, condition: Callable[[], object], keys: str = "") -> None:
        """Presses the keys once a second until the condition holds."""
        deadline = time.monotonic() + TIME_LIMIT / 2
        while not condition():
            self.assertLess(time.monotonic(), deadline, "the game never got there")
            if keys:
                xdotool("key", *keys.split())
            time.sleep(1 if keys else 0.1)

    def focus(self, title: str, keys: str = "") -> str:
        self.until(lambda: xdotool("search", "--onlyvisible", "--name", title), keys)
        window = xdotool("search", "--onlyvisible", "--name", title)
        xdotool("windowfocus", "--sync", window)
        return window

    def close(self, process: subprocess.Popen[bytes]) -> None:
        xdotool("key", "alt+F4")
        self.assertEqual(process.wait(TIME_LIMIT), 0)

    def test_a_level_is_won_by_keys_and_mouse_and_its_recording_wins_natively(self) -> None:
        (self.folder / "комната 1.json").write_text(json.dumps(ROOM))
        game = self.open_game("комната 1.json", "--record", "запись.json")
        window = self.focus(": Окно$")
        for x, button in ("300", "1"), ("400", "3"):
            xdotool("mousemove", "--window", window, x, "180", "click", button)
        xdotool("keydown", "d")
        self.addCleanup(xdotool, "keyup", "d")
        self.focus("Окно .complete", keys="w")
        self.close(game)
        self.assertEqual(json.loads(self.output(self.native("run", "комната 1.json", "запись.json")))["status"], "won")

    def test_a_save_is_made_and_found_again(self) -> None:
        # Only a file that is known to be the campaign's, however it is spelt, is remembered for Continue.
        game = self.open_game("c:/TESTS/my 游戏/data\\assets/levels/02-THE-long-way-down.json")
        self.focus("The Long Way Down")
        self.close(game)
        self.assertIn("02-the-long-way-down", json.loads((saves() / "progress.json").read_text())["last_played"])
        game = self.open_game()
        self.focus("^Throughline$")
        self.focus("The Long Way Down", keys="Return")
        self.close(game)

    def test_a_link_from_linux_is_kept_and_played(self) -> None:
        level = LEVELS / "01-first-steps.json"
        game = self.open_game("play", self.output(self.native("share", level)).decode().strip())
        self.focus("First Steps")
        self.close(game)
        self.assertEqual((saves() / "levels/first-steps.json").read_bytes(), level.read_bytes())

    def test_the_editor_saves_a_new_level(self) -> None:
        game = self.open_game("edit", "新しい.json")
        self.focus("Throughline")
        self.until((self.folder / "新しい.json").exists, keys="ctrl+s")
        self.close(game)
        self.output(self.native("check", "新しい.json"))

    def test_a_failure_with_no_terminal_is_shown_in_a_message_box(self) -> None:
        starter = self.open("start", "/wait", "/unix", GAME / "throughline.exe", "missing.json")
        self.focus("^Throughline$")
        self.assertIsNone(starter.poll())
        self.until(lambda: starter.poll() is not None, keys="Return")
        self.assertEqual(starter.returncode, 1)
