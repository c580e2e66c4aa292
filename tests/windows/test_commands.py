"""The commands under Wine. Where there is an answer to compare with, it is the native program's."""

import base64
import json
import os
import pty
import re
import shutil
import struct
import subprocess
import zipfile
import zlib
from urllib.parse import unquote

from wine import GAME, LEVELS, PROGRAMS, SOURCE, WineTest, the_zip, windows_path

NAME = "уровень 關卡 🎮.json"
FIRST = LEVELS / "01-first-steps.json"
MISSPELT = '{"version": 1, "ключ": 1}'


class Simulation(WineTest):
    def test_every_solution_gives_the_native_trace(self) -> None:
        solutions = sorted(SOURCE.glob("assets/*/*.solution.json"))
        chapters = json.loads((LEVELS / "pack.json").read_text())["chapters"]
        for name in (name for chapter in chapters for name in chapter["levels"]):
            self.assertIn((LEVELS / name).with_suffix(".solution.json"), solutions)
        for solution in solutions:
            with self.subTest(solution.name):
                level = str(solution).replace(".reel.solution", "").replace(".solution", "")
                last = json.loads(self.assert_as_native("run", level, solution, "--trace").stdout.splitlines()[-1])
                self.assertEqual(last["status"], "won")
                self.assertIn("hash", last)


class Package(WineTest):
    def test_the_zip_is_one_folder_with_its_notices(self) -> None:
        with zipfile.ZipFile(the_zip()) as archive:
            self.assertEqual({name.split("/")[0] for name in archive.namelist()}, {the_zip().stem})
        notices = (GAME / "notices.txt").read_text()
        for part in "cglm", "Expat", "glad", "Inter", "MinGW", "SDL,", "SDL_image", "SDL_mixer", "zlib", "Zstandard":
            self.assertIn(f"======== {part}", notices)

    def test_only_the_twin_has_a_console_and_neither_needs_a_library_of_ours(self) -> None:
        for name, subsystem in ("throughline.exe", "Windows GUI"), ("throughline.com", "Windows CUI"):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", GAME / name], text=True)
            self.assertIn(subsystem, headers)
            self.assertNotRegex(headers, "DLL Name: (lib|zlib|SDL)")

    def test_the_program_has_an_icon_a_version_and_a_manifest(self) -> None:
        resources = subprocess.check_output(["wrestool", "--list", GAME / "throughline.exe"], text=True)
        for kind in "group_icon", "type=version", "--type=24":
            self.assertIn(kind, resources)

    def test_the_platform_keeps_its_promises(self) -> None:
        shutil.copy(PROGRAMS / "platform.exe", GAME)
        self.output(self.execute("wine", GAME / "platform.exe"))


class Terminal(WineTest):
    def test_output_errors_and_statuses_are_the_native_ones(self) -> None:
        (self.folder / NAME).write_text(MISSPELT)
        for words in ["--help"], ["--version"], ["chek"], ["run"], ["check", NAME], ["check", "--json", NAME]:
            with self.subTest(words):
                self.assert_as_native(*words)
        self.assert_as_native("check", "нет.json")

    def test_query_reads_a_pipe_with_either_line_end(self) -> None:
        question = b'{"op": "trace", "from": [0, 3, 2], "to": [0, 3, -2]}'
        answers = self.assert_as_native("query", FIRST, given=question + b"\r\n\x1a\n" + question + b"\n").stdout
        self.assertEqual(answers.count(b'"hit": true'), 2)

    def test_cmd_waits_for_the_status_and_redirects(self) -> None:
        (self.folder / "test.bat").write_text(
            "@echo off\nthroughline new a.json\nthroughline run a.json --ticks 5 > state.txt\necho %errorlevel%\n"
            "throughline new a.json 2> error.txt\necho %errorlevel%\nthroughline run 2> nul\necho %errorlevel%\n"
            "exit /b 0\n",
            newline="\r\n",
        )
        statuses = self.output(self.execute("env", f"WINEPATH={windows_path(GAME)}", "wine", "cmd", "/c", "test.bat"))
        self.assertEqual(statuses.split(), [b"0", b"1", b"2"])
        self.assertEqual((self.folder / "state.txt").read_bytes(), self.native("run", "a.json", "--ticks", "5").stdout)
        self.assertIn("already exists", (self.folder / "error.txt").read_text())

    def test_a_console_shows_other_scripts(self) -> None:
        screen, terminal = pty.openpty()
        command = ["wine", str(GAME / "throughline.com"), "check", "уровень.json"]
        with subprocess.Popen(command, cwd=self.folder, stdin=terminal, stdout=terminal, stderr=terminal):
            os.close(terminal)
        shown = re.sub(r"\x1b\[[?0-9;]*\w", "", os.read(screen, 65536).decode())
        os.close(screen)
        self.assertIn("уровень.json", shown)

    def test_the_windowed_program_writes_to_a_pipe_too(self) -> None:
        version = self.output(self.execute("wine", GAME / "throughline.exe", "--version"))
        self.assertEqual(version, self.native("--version").stdout)

    def test_wildcards_are_expanded(self) -> None:
        for name in "a.json", NAME:
            shutil.copy(SOURCE / "assets/template.json", self.folder / name)
        lines = self.output(self.game("check", "--json", "*.json")).splitlines()
        self.assertEqual({json.loads(line)["file"] for line in lines}, {"a.json", NAME})


class Files(WineTest):
    def schema_of(self, name: str) -> str:
        return unquote(re.findall(r'"\$schema": "(.*?)"', (self.folder / name).read_text())[0])

    def test_new_never_overwrites_and_points_at_the_schema(self) -> None:
        self.output(self.game("new", NAME))
        self.assertNotIn(b"\r", (self.folder / NAME).read_bytes())
        self.assertTrue((self.folder / self.schema_of(NAME)).samefile(GAME / "data/assets/level.schema.json"))
        self.assert_refused(self.game("new", NAME.upper()), "already exists")
        self.assertEqual(os.listdir(self.folder), [NAME])

    def test_a_level_on_another_drive_names_the_schema_in_full(self) -> None:
        drive = GAME.parents[2] / "dosdevices/t:"
        drive.unlink(missing_ok=True)
        drive.symlink_to(self.folder)
        self.addCleanup(drive.unlink)
        self.output(self.game("new", "T:\\a.json"))
        self.assertEqual(self.schema_of("a.json"), "file:///C:/tests/My 游戏/data/assets/level.schema.json")

    def test_a_mesh_is_found_beside_its_level_by_any_form_of_path(self) -> None:
        room = self.folder / "мои уровни"
        room.mkdir()
        shutil.copy(SOURCE / "assets/meshes/desk.obj", room / "стол.obj")
        (room / NAME).write_text(FIRST.read_text().replace("meshes/desk.obj", "стол.obj"))
        for path in f"мои уровни\\{NAME}", f"c:МОИ УРОВНИ/{NAME}", windows_path(room / NAME):
            with self.subTest(path):
                self.output(self.game("check", path))

    def test_pictures_are_written_and_replaced(self) -> None:
        for command, width in ("shot", 160), ("map", 320):
            self.output(self.game(command, FIRST, "-o", "图 1.png", "--size", f"{width}x90"))
            self.assertEqual(struct.unpack(">II", (self.folder / "图 1.png").read_bytes()[16:24]), (width, 90))
        self.assertEqual(os.listdir(self.folder), ["图 1.png"])

    def test_an_input_is_not_overwritten_under_another_spelling(self) -> None:
        shutil.copy(FIRST, self.folder / NAME)
        for spelling in NAME.upper(), windows_path(self.folder / NAME):
            self.assert_refused(self.game("map", NAME, "-o", spelling), "would be overwritten")
        self.assertEqual((self.folder / NAME).read_bytes(), FIRST.read_bytes())

    def test_a_level_that_powershell_saved_as_utf16_is_read(self) -> None:
        (self.folder / NAME).write_text(MISSPELT, encoding="utf-16", newline="\r\n")
        self.assertIn('no key "ключ"', self.assert_as_native("check", NAME).stderr.decode())

    def test_a_failed_write_gives_its_cause(self) -> None:
        self.assert_refused(self.game("new", "missing\\a.json"), "No such file or directory")
        self.assert_refused(self.game("run", "."), "Is a directory")

    def test_import_unpacks_layers_and_reads_a_template(self) -> None:
        tiles = struct.pack("<4I", 0, 1, 1, 1)
        # A frame of 16 bytes, with one block that holds them as they are (RFC 8878).
        zstd = bytes.fromhex("28b52ffd 2010 810000") + tiles
        layers: list[object] = [
            {"type": "tilelayer", "name": name, "width": 2, "height": 2, "encoding": "base64", "compression": name}
            | {"data": base64.b64encode(data).decode()}
            for name, data in (("zlib", zlib.compress(tiles)), ("zstd", zstd))
        ]
        objects = [{"id": 1, "type": "Player", "x": 8, "y": 16, "point": True}, {"id": 2, "template": "дверь.tx"}]
        layers.append({"type": "objectgroup", "name": "Things", "objects": objects})
        size = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
        maps = self.folder / "карты"
        maps.mkdir()
        (maps / "a.tmj").write_text(json.dumps({"type": "map", "orientation": "orthogonal", "layers": layers} | size))
        shutil.copy(SOURCE / "tests/maps/gate.tx", maps / "дверь.tx")
        words = ["--solid", "zlib", "--panel", "zstd"]
        self.native("import", "карты/a.tmj", "-o", "native.json", *words)
        for output in NAME, "NUL":
            outcome = self.game("import", "карты\\a.tmj", "-o", output, *words)
            self.assertEqual(outcome.returncode, 0, outcome.stderr.decode())
        self.assertEqual((self.folder / NAME).read_bytes(), (self.folder / "native.json").read_bytes())
        self.assertIn('"door"', (self.folder / NAME).read_text())

    def test_share_makes_the_native_link(self) -> None:
        self.assertIn(b"#", self.assert_as_native("share", FIRST).stdout)

    def test_bench_times_a_level(self) -> None:
        times = json.loads(self.output(self.game("bench", SOURCE / "assets/template.json", "--size", "64x64")))
        self.assertGreater(times["bake_ms"], 0)


class Conform(WineTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copy(PROGRAMS / "port.exe", self.folder / "мой port.exe")

    def write_answers(self) -> None:
        cases = self.assert_as_native("conform", "--cases").stdout.decode()
        pairs = re.findall(r'"question": (.*), "expected": (.*)}', cases)
        (self.folder / "ответы.txt").write_text("".join(f"{question}\n{answer}\n" for question, answer in pairs))

    def test_a_right_port_passes(self) -> None:
        self.write_answers()
        report = self.output(self.game("conform", "--", "./мой port", "answer", "ответы.txt"))
        self.assertEqual([json.loads(line)["result"] for line in report.splitlines()], ["passed"] * 17)

    def test_a_wrong_port_fails_through_a_batch_file(self) -> None:
        shutil.copy(PROGRAMS / "port.exe", self.folder)
        (self.folder / "none.txt").touch()
        (self.folder / "start.bat").write_text("@port answer none.txt\r\n")
        outcome = self.game("conform", "--only", "snap", "--", "./start.bat")
        self.assert_refused(outcome, "did not pass 1 of the techniques")
        self.assertIn(b"is missing", outcome.stdout)

    def test_arguments_arrive_whole_and_the_status_is_reported(self) -> None:
        words = ["a b", "", 'say "hi"', "C:\\my folder\\", '\\"', "日本語", "a/b"]
        outcome = self.game("conform", "--only", "snap", "--", "мой port", "words", *words)
        self.assertEqual(outcome.stderr.decode().splitlines()[: len(words)], [f"[{word}]" for word in words])
        self.assertIn(b"exited with status 7", outcome.stdout)

    def test_a_hung_port_is_ended_with_whatever_it_started(self) -> None:
        outcome = self.game("conform", "--only", "snap", "--timeout", "2", "--", "мой port", "hang", "held")
        self.assertIn(b"no line came in 2 s", outcome.stdout, outcome)
        self.assertTrue((self.folder / "held").exists())
        self.execute("wine", "cmd", "/c", "del", "held")  # which is refused while either process lives
        self.assertFalse((self.folder / "held").exists())

    def test_a_missing_port_is_named(self) -> None:
        self.assert_refused(self.game("conform", "--", "нет"), 'cannot start "нет": No such file or directory')
