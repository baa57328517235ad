"""`kibun adopt`, and its `--undo`."""

import json
import unittest

from harness import MODULE, PLATFORM, WINDOWS, main, snapshot
from old_ghosts import OLD_SHIORI, SAVE, SUFFIX, OldGhostCase, answers, sjis

DESCRIPT = "charset,Shift_JIS\r\nname,表示\r\n//shiori,old.dll\r\nshiori,old.dll\r\nsakura.name,ソラ\r\n".encode("cp932")
ONCE = unittest.skipUnless(PLATFORM == "linux", "once is enough")


def tree(folder):
    return snapshot(folder), sorted(folder.rglob("*"))


class Adopt(OldGhostCase):
    def ghost(self, files=None):
        own = {"descript.txt": DESCRIPT, "old.dll": "MZ", "old" + SUFFIX: OLD_SHIORI.read_bytes(), SAVE: "",
               "answers.txt": answers({"ID: OnBoot": "おはよう"})} | (files or {})
        self.root = self.plain_folder({"ghost/master/" + name: content for name, content in own.items() if content is not None})
        self.master = self.root / "ghost/master"
        return tree(self.root)

    def adopt(self, *arguments, **options):
        return self.kibun("adopt", self.root, "--lang", "en", *arguments, **options)

    def running(self):
        return self.host(self.master, self.master / "kibun.dll" if WINDOWS else MODULE)

    def test_a_ghost_is_adopted_chats_and_goes_back(self):
        before = self.ghost()
        self.assertIn("in front of old.dll", self.adopt("--style", "のじゃ"))
        self.assertEqual((self.master / "descript.txt").read_bytes(), DESCRIPT.replace(b"\nshiori,old", b"\nshiori,kibun"))
        self.assertRegex((self.master / "kibun.ini").read_text(), "(?ms)^BASE=old.dll$.*^STYLE=のじゃ$")
        adopted = tree(self.root)
        self.assertIn("already adopted", self.adopt())
        self.assertEqual(tree(self.root), adopted)
        self.adopt("--undo")
        self.assertEqual(tree(self.root), before)

        self.adopt()
        host = self.running()
        boot = host.send(sjis("OnBoot"))
        self.assertEqual((boot.script, boot.headers["Marker"]), ("おはよう", "old"))
        host.send(sjis("OnCommunicate", "user", "私の好きな食べ物はカレーです"))
        host.unload()
        self.assertIn("カレー", self.running().send(sjis("OnCommunicate", "user", "私の好きな食べ物、覚えてる？")).text)

    @ONCE
    def test_the_shiori_line_comes_back_however_it_was_written(self):
        for before, after in (("\ufeffSHIORI, Old.dll \nname,a", "\ufeffshiori,kibun.dll\nname,a"),
                              ("name,a\nshiori.cache,1\n", "name,a\nshiori.cache,1\nshiori,kibun.dll\n"),
                              ("name,a", "name,a\r\nshiori,kibun.dll"),
                              ("shiori,\rname,a\r", "shiori,kibun.dll\rname,a\r")):
            with self.subTest(before):
                original = self.ghost({"descript.txt": before})
                self.assertIn("dictionaries, en", self.adopt())
                self.assertEqual((self.master / "descript.txt").read_bytes().decode(), after)
                self.adopt("--undo")
                self.assertEqual(tree(self.root), original)

    @ONCE
    def test_undo_loses_nothing_that_was_written_since(self):
        self.ghost({"descript.txt": "name,a\r\n"})
        self.adopt("--style", "2")
        self.assertIn("STYLE=casual", (self.master / "kibun.ini").read_text())
        self.assertIn("No problems", self.kibun("check", self.root, "--strict", "--lang", "en"))
        written = {"dict/mine.txt": "# talk\nmine", "dict/new/a.txt": "new", "var/save.json": "{}", "var/old.sav": "the base's"}
        for name, text in written.items():
            (self.master / name).parent.mkdir(exist_ok=True)
            (self.master / name).write_text(text)
        with open(self.master / "descript.txt", "ab") as descript:
            descript.write(b"icon,a.ico\r\n")
        self.assertIn("(3 files) to kibun-undone", self.adopt("--undo"))
        self.assertEqual({name: (self.master / ("" if "old" in name else "kibun-undone") / name).read_text() for name in written}, written)
        self.assertEqual((self.master / "descript.txt").read_bytes().split(), [b"name,a", b"icon,a.ico"])
        self.assertIn("nothing to undo", self.adopt("--undo"))

    def test_a_base_keeps_its_own_dict_and_var_and_the_name_shiori_dll(self):
        theirs = {"descript.txt": "name,a", "old.dll": None, "shiori.dll": "MZ", "shiori" + SUFFIX: OLD_SHIORI.read_bytes(),
                  "Dict/dic_a.txt": "＊\nhello", "var/save.json": "theirs"}
        before = self.ghost(theirs)
        self.assertIn("kibun-files/dict/standard", self.adopt())
        if not WINDOWS:
            self.assertIn("No problems", self.kibun("check", self.root, "--strict", "--lang", "en"))
        host = self.running()
        self.assertEqual([host.send(sjis("OnBoot")).text, host.send(sjis("OnCommunicate", "user", "Hello")).status], ["おはよう", 200])
        host.unload()
        self.assertTrue((self.master / "kibun-files/var/save.json").exists())
        self.adopt("--undo")
        now = {path: content for path, content in snapshot(self.root).items() if "kibun-undone" not in path.parts}
        self.assertEqual(now | {self.master / SAVE: b""}, before[0])

    @ONCE
    def test_it_points_at_what_would_answer_every_message(self):
        self.ghost({"descript.txt": "name,a", "dic_a.txt": "＊\n：今日はいい天気ですね。\n＊COMMUNICATE該当なし\n：え？".encode("cp932"),
                    "a.dic": "OnCommunicateInputCancel {}\nOnCommunicate\n{}"})
        said = self.adopt()
        self.assertEqual([line.split(": ")[0] for line in said.splitlines() if "BASE_FIRST" in line], ["a.dic:2", "dic_a.txt:3"])
        self.assertIn("dictionaries, ja", said)

    @ONCE
    def test_what_cannot_be_adopted_is_left_as_it_is(self):
        for files, arguments, cause in (({"descript.txt": "shiori,none.dll"}, [], "is missing"),
                                        ({"descript.txt": "name,a", "other.dll": ""}, [], "--base"),
                                        ({"descript.txt": "name,a".encode("utf-16")}, [], "UTF-16"),
                                        ({"descript.txt": None}, [], "descript.txt"),
                                        ({"kibun.ini": ""}, [], "already runs on Kibun"),
                                        ({"old.so": MODULE.read_bytes()}, [], "already runs on Kibun"),
                                        ({"Kibun.dll": ""}, [], "already exists"),
                                        ({}, ["--style", "pirate"], "のじゃ"),
                                        ({"kibun-adopted.json": "{"}, ["--undo"], "damaged")):
            with self.subTest(cause):
                before = self.ghost(files)
                self.assertIn(cause, self.adopt(*arguments, code=2))
                self.assertEqual(tree(self.root), before)

    @ONCE
    def test_an_adoption_that_was_cut_short_is_finished(self):
        self.ghost({"descript.txt": "shiori,old.dll"})
        self.adopt()
        whole = tree(self.root)
        (self.master / "descript.txt").write_text("shiori,old.dll")
        (self.master / "kibun.ini").unlink()
        self.adopt()
        self.assertEqual(tree(self.root), whole)
        record = json.loads((self.master / "kibun-adopted.json").read_text())
        (self.master / "kibun-adopted.json").write_text(json.dumps(record | {"added": {"../../readme.txt": "0"}}))
        self.assertIn("damaged", self.adopt("--undo", code=2))


if __name__ == "__main__":
    main()
