"""The adapter and its installer, with ninix's own loader and no display."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from ninix_copy import HERE, ROOT, copy_ninix

COUNTER = """\
# variables
@var knocks = 0

# OnKnock
@do knocks = knocks + 1
NAME-${knocks}
"""
KNOCK = "GET SHIORI/3.0\r\nSender: ninix-aya\r\nID: OnKnock\r\nSecurityLevel: local\r\nCharset: UTF-8\r\n\r\n"
BOOT = KNOCK.replace("OnKnock", "OnBoot")
BEST_OTHER_SCORE = 1000


class Adapter(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="kibun-ninix-")))
        self.ninix = copy_ninix(self.folder)

    def ghost(self, name: str) -> str:
        master = self.folder / name
        (master / "dict").mkdir(parents=True)
        (master / "kibun.ini").touch()
        (master / "dict/counter.txt").write_text(COUNTER.replace("NAME", name), encoding="utf-8")
        return str(master)

    def call(self, *calls: tuple[str, ...]) -> list[Any]:
        command = ["ruby", "-I", self.ninix, HERE / "call_adapter.rb"]
        result = subprocess.run(command, input=json.dumps(calls), capture_output=True, encoding="utf-8", timeout=60)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def test_claims_only_a_ghost_with_kibun_ini(self) -> None:
        ours, other = self.call(("a", "find", self.ghost("a")), ("a", "find", str(self.folder)))
        self.assertGreater(ours, BEST_OTHER_SCORE)
        self.assertEqual(other, 0)

    def test_leaves_a_windows_base_to_the_adapter_that_ran_it(self) -> None:
        ghost = Path(self.ghost("里々"))
        (ghost / "kibun.ini").write_bytes("\ufeffBASE = satori.dll\r\n// 設定\r\n".encode())
        self.assertEqual(self.call(("a", "find", str(ghost))), [0])
        (ghost / "satori.so").touch()
        self.assertGreater(self.call(("a", "find", str(ghost)))[0], BEST_OTHER_SCORE)

    def test_gives_the_homeurl_of_descript_txt_unless_the_ghost_answers(self) -> None:
        ghost = Path(self.ghost("a"))
        calls = ("a", "load", str(ghost)), ("a", "request", KNOCK.replace("OnKnock", "homeurl"))
        self.assertIn("204 No Content", self.call(*calls)[1])
        (ghost / "descript.txt").write_bytes("name,表\r\nhomeurl,http://127.0.0.1/a/\r\n".encode("cp932"))
        self.assertRegex(self.call(*calls)[1], r"^SHIORI/3.0 200 OK\r\n(.+\r\n)+Value: http://127.0.0.1/a/\r\n\r\n$")
        (ghost / "dict/home.txt").write_text("# homeurl\n@resource\nhttp://127.0.0.1/b/")
        self.assertIn("Value: http://127.0.0.1/b/", self.call(*calls)[1])

    def test_claims_nothing_without_the_library(self) -> None:
        (self.ninix / "ninix/dll/libkibun.so").unlink()
        ghost = self.ghost("a")
        self.assertEqual(self.call(("a", "find", ghost), ("a", "load", ghost), ("a", "request", KNOCK)), [0, 0, ""])

    def test_is_silent_before_load_and_after_unload(self) -> None:
        knock, unload = ("a", "request", KNOCK), ("a", "unload")
        self.assertEqual(self.call(knock, ("a", "load", self.ghost("a")), unload, unload, knock), ["", 1, 1, 1, ""])

    def test_two_ghosts_share_nothing(self) -> None:
        # ninix-aya gives the folder without a final slash, and ninix-kagari's adapters add one.
        sun, rain = self.ghost("晴れ"), self.ghost("rain") + "/"
        knock_sun, knock_rain = ("sun", "request", KNOCK), ("rain", "request", KNOCK)
        results = self.call(
            *[("sun", "load", sun), ("rain", "load", rain), ("sun", "request", BOOT), ("rain", "request", BOOT)],
            *[knock_sun, knock_sun, knock_rain, knock_sun],
            *[("sun", "unload"), knock_rain],
            *[("sun", "load", sun), knock_sun, ("sun", "unload"), ("rain", "unload")],
        )
        self.assertRegex(str(results), "晴れ-1.*晴れ-2.*rain-1.*晴れ-3.*rain-2.*晴れ-4")
        saves = [json.loads(Path(folder, "var/save.json").read_bytes()) for folder in (sun, rain)]
        self.assertEqual([save["variables"] for save in saves], [{"knocks": 4}, {"knocks": 2}])

    def test_installer_says_what_is_missing(self) -> None:
        environment = {**os.environ, "KIBUN_DIST": str(self.folder)}
        for target, complaint in ((self.folder, "no ninix"), (self.ninix, "libkibun.so is missing")):
            command = [ROOT / "scripts/install-ninix", target]
            result = subprocess.run(command, env=environment, capture_output=True, text=True)
            self.assertEqual(result.returncode, 1)
            self.assertIn(complaint, result.stderr)
