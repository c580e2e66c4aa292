"""What the tests share: a Wine of their own in the build folder, with the zip unpacked on its drive C."""

import ctypes
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["THROUGHLINE_BUILD"]).resolve()
NATIVE = BUILD / "throughline"
PROGRAMS = BUILD / "windows/tests/windows"
LEVELS = SOURCE / "assets/levels"

PREFIX = BUILD / "wine"
DRIVE = PREFIX / "drive_c"
WORK = DRIVE / "tests"
GAME = WORK / "My 游戏"
TIME_LIMIT = 120
ADDR_NO_RANDOMIZE = 0x40000

Word = str | Path
Outcome = subprocess.CompletedProcess[bytes]


def windows_path(path: Path) -> str:
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def saves() -> Path:
    return next(DRIVE.glob("users/*/AppData/Roaming")) / "throughline"


def the_zip() -> Path:
    version = subprocess.check_output([NATIVE, "--version"], text=True).split()[1]
    return BUILD / f"throughline-{version}-windows.zip"


def start() -> None:
    # Debian's Wine has no preloader, so a heap at a random address may cover one that Windows programs need, and the
    # program then ends without a word. This holds for the tests' own processes only.
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
    os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all", LC_ALL="C.UTF-8", SDL_AUDIODRIVER="dummy")
    # Wine would offer to fetch .NET and a browser, and add to the desktop's menus.
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    os.environ.pop("WAYLAND_DISPLAY", None)
    PREFIX.mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent=60"], check=False)  # it fails if one is running
    # Wine's services start with its first program, and would hold that program's pipes open. Wine looks for Hebrew
    # only in a Noto font, so it is told to take DejaVu for that.
    replacement = [r"HKCU\Software\Wine\Fonts\Replacements", "/v", "Noto Sans Hebrew", "/d", "DejaVu Sans", "/f"]
    with open(BUILD / "wine.log", "wb") as log:
        subprocess.run(["wine", "reg", "add", *replacement], stdout=log, stderr=log, check=True)
    shutil.rmtree(WORK, ignore_errors=True)
    with zipfile.ZipFile(the_zip()) as archive:
        archive.extractall(WORK)
    (WORK / the_zip().stem).rename(GAME)


def stop() -> None:
    """Ends the programs of this prefix, and no others."""
    subprocess.run(["wineserver", "--kill"], check=False)


class WineTest(unittest.TestCase):
    """Each test has an empty working folder, and no saves."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=WORK))
        shutil.rmtree(saves(), ignore_errors=True)

    def execute(self, *command: Word, given: bytes = b"") -> Outcome:
        return subprocess.run(command, cwd=self.folder, input=given, capture_output=True, timeout=TIME_LIMIT)

    def game(self, *words: Word, given: bytes = b"") -> Outcome:
        return self.execute("wine", GAME / "throughline.com", *words, given=given)

    def native(self, *words: Word, given: bytes = b"") -> Outcome:
        return self.execute(NATIVE, *words, given=given)

    def output(self, outcome: Outcome) -> bytes:
        self.assertEqual((outcome.returncode, outcome.stderr), (0, b""), outcome.stdout[-2000:])
        return outcome.stdout

    def assert_refused(self, outcome: Outcome, words: str) -> None:
        self.assertIn(words, outcome.stderr.decode())
        self.assertEqual(outcome.returncode, 1)

    def assert_as_native(self, *words: Word, given: bytes = b"") -> Outcome:
        ours, theirs = self.game(*words, given=given), self.native(*words, given=given)
        self.assertEqual((ours.returncode, ours.stderr), (theirs.returncode, theirs.stderr))
        for line, expected in zip(ours.stdout.split(b"\n"), theirs.stdout.split(b"\n"), strict=True):
            self.assertEqual(line, expected)
        return ours
