"""Holds the shipped levels to the shipped schema, with a validator that is not ours."""

import json
import re
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "assets/level.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
PACK_VALIDATOR = jsonschema.Draft7Validator(json.loads((ROOT / "assets/pack.schema.json").read_text(encoding="utf-8")))


def read_level(path):
    string = r'("(?:\\.|[^"\\])*")'
    text = re.sub(string + r"|//[^\n]*|/\*[\s\S]*?\*/", lambda m: m[1] or "", path.read_text(encoding="utf-8"))
    return json.loads(re.sub(string + r"|,(?=\s*[\]}])", lambda m: m[1] or "", text))


class Schema(unittest.TestCase):
    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_every_shipped_level_is_valid(self):
        shipped = [*(ROOT / "assets").rglob("*.json"), *(ROOT / "examples/pack").rglob("*.json")]
        paths = [p for p in shipped if not re.search(r"\.(solution|schema|must-fail)|^sets", p.name)]
        self.assertGreater(len(paths), 4)
        for path in paths:
            with self.subTest(path.name):
                (PACK_VALIDATOR if path.name.startswith("pack") else VALIDATOR).validate(read_level(path))

    def test_mistakes_are_refused(self):
        at = {"position": [0, 0, 0]}
        self.assertTrue(VALIDATOR.is_valid({"version": 1, "player": at}))
        for mistake in [
            {"version": 2},
            {"gravty": 3},
            {"camera": {"mode": "fixed"}},
            {"camera": {"mode": "rail", "keys": [at]}},
            {"camera": {"mode": "follow", "hurry": 2}},
            {"solids": [{"min": [0, 0, 0]}]},
            {"grid": {"rows": ["a"], "legend": {"a": 7}}},
            {"entities": [{"type": "cub", **at}]},
            {"entities": [{"type": "cube", "size": [1, 1, 1], **at}]},
            {"entities": [{"type": "door", "when": {"all": []}, **at}]},
            {"entities": [{"type": "light", "color": "red", **at}]},
        ]:
            with self.subTest(mistake):
                self.assertFalse(VALIDATOR.is_valid({"version": 1, "player": at, **mistake}))

    def test_mistakes_in_a_pack_are_refused(self):
        pack = {"version": 1, "title": "T", "chapters": [{"levels": ["a.json"]}]}
        self.assertTrue(PACK_VALIDATOR.is_valid(pack))
        for mistake in [
            {"chapters": [{}]},
            {"credits": [{}]},
            {"credits": [{"heading": "Cast", "role": "Robot"}]},
            {"materials": {"m": {"grip": 9}}},
            {"themes": {"t": {"fog": {"colour": "#fff"}}}},
        ]:
            with self.subTest(mistake):
                self.assertFalse(PACK_VALIDATOR.is_valid({**pack, **mistake}))


if __name__ == "__main__":
    unittest.main()
