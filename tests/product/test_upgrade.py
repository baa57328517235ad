"""`kibun upgrade`, on the frozen ghosts of 1.0 and on ghosts of this release made to look older."""

import json
import re
import shutil
import subprocess
import tarfile
import unittest
import zipfile

from harness import MODULE, PLATFORM, PROGRAM, ROOT, WINDOWS, Case, fake_module, main, snapshot

once = unittest.skipUnless(PLATFORM == "linux", "once is enough")


def fingerprint(text):
    value = 0xCBF29CE484222325
    for byte in text.encode():
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return f"{value:016x}"


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())
    return path.read_bytes()


class Upgrade(Case):
    def frozen(self, name):
        """The master folder of a 1.0 ghost, with its save."""
        folder = self.folder()
        with tarfile.open(ROOT / "tests/fixtures/frozen-1.0/ghosts.tar.xz") as archive:
            archive.extractall(folder, [each for each in archive if each.name.startswith((f"{name}/root", f"{name}/var"))])
        master = (folder / name / "root").rename(folder / "古い子") / "ghost/master"
        (folder / name / "var").rename(master / "var")
        return master

    def fresh(self):
        ghost = self.folder() / "新しい子"
        self.kibun("new", ghost, "--starter", "en")
        return ghost / "ghost/master"

    def as_if_given(self, master, name, text):
        """Makes it seem that the release before this one had such a standard file."""
        (master / "dict/standard" / name).write_text(text)
        record = master / "kibun-release.txt"
        others = re.sub(f".*,dict/standard/{name}\n", "", record.read_text())
        record.write_text(f"{others}{fingerprint(text)},dict/standard/{name}\n")

    def upgrade(self, master, *options, code=0):
        return self.kibun("upgrade", master.parents[1], "--lang", "en", *options, code=code)

    def assert_unchanged(self, master, *options, code=0):
        def state():
            return {(path, path.is_file() and hash(path.read_bytes())) for path in master.parents[1].rglob("*")}

        before = state()
        said = self.upgrade(master, *options, code=code)
        self.assertEqual(state(), before)
        return said

    def assert_standard(self, master, language):
        def names(folder):
            return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

        self.assertEqual(names(master / "dict/standard"), names(ROOT / "dict" / language))

    def problems(self, master):
        return [(each["code"], each["file"]) for each in json.loads(self.kibun("check", master, "--format", "json"))["diagnostics"]]

    def deleted(self, master):
        return (master.parents[1] / "delete.txt").read_text().split()

    def test_a_1_0_ghost_gets_this_release_and_keeps_its_save(self):
        master = self.frozen("starter-ja")
        own = {path: content for path, content in snapshot(master.parents[1]).items() if "standard" not in path.parts}
        old = [path.relative_to(master.parents[1]) for path in (master / "dict/standard/listening").iterdir()]
        self.assertRegex(self.assert_unchanged(master, "--dry-run"), r"(?s)Add:.*conversation/.*Remove.*listening/ \(19 files\)")
        self.assertNotIn("dict/edited", self.upgrade(master))
        self.assert_standard(master, "ja")
        self.assertEqual({path: path.read_bytes() for path in own}, own)
        self.assertCountEqual(self.deleted(master), [str(path).replace("/", "\\") for path in old] + [r"ghost\master\dict\standard\words\blockers.csv"])
        self.assertEqual(self.problems(master), [])
        self.assertIn("nothing to change", self.assert_unchanged(master))
        if WINDOWS:
            self.assertTrue((master / "shiori.dll").read_bytes() == MODULE.read_bytes())
        ghost = self.host(master)
        self.assertIn(json.loads(own[master / "var/save.json"])["username"], ghost.get("OnGhostChanged", "さくら").text + ghost.get("username").text)
        (master / "kibun-licence.txt").unlink()
        self.assertIn("The ghost is running", self.upgrade(master, code=2))

    @once
    def test_the_1_0_sample_stays_free_of_errors(self):
        master = self.frozen("sample")
        self.upgrade(master)
        self.assertLess(len(self.problems(master)), 10)

    @once
    def test_how_a_file_was_saved_is_no_edit(self):
        master = self.frozen("starter-en")
        ways = [lambda text: text, lambda text: text.replace("\n", "\r"), lambda text: "\ufeff" + text.replace("\n", "\r\n"), str.rstrip]
        for number, path in enumerate(sorted((master / "dict/standard").glob("*/*"))):
            path.write_bytes(ways[number % len(ways)](path.read_text(encoding="utf-8-sig")).encode())
        self.upgrade(master)
        self.assertFalse((master / "dict/edited").exists())

    def test_edits_stay_in_effect(self):
        master = self.frozen("starter-ja")
        table = append(master / "dict/standard/words/food.csv", "zorbcake,noun,zorb,cafe,3,,\r\n")
        script = append(master / "dict/standard/listening/care.eliza", "\r\nkey: xylophone 90\r\n  decomp: *\r\n    reasmb: Plink plonk.\r\n")
        append(master / "dict/talk.txt", "# OnZorb\n${zorb}\n")
        (master / "dict/standard/mine.txt").write_text("# OnMine\nMine.")
        self.assertIn("dict/standard/words/food.csv -> dict/edited/words/food.csv", self.upgrade(master))
        self.assertEqual([(master / "dict/edited" / name).read_bytes() for name in ("words/food.csv", "listening/care.eliza")], [table, script])
        self.assertCountEqual([path.name for path in master.glob("dict/edited/*/*.eliza")], ["care.eliza", "synonyms.eliza"])
        self.assertEqual([each for each in self.problems(master) if each[1].endswith(".eliza")], [])
        self.assertNotIn(r"ghost\master\dict\standard\words\food.csv", self.deleted(master))
        self.assertIn("nothing to change", self.assert_unchanged(master))
        ghost = self.host(master)
        self.assertEqual([ghost.get("OnZorb").text, ghost.hear("xylophone").text, ghost.get("OnMine").text], ["zorbcake", "Plink plonk.", "Mine."])

    @once
    def test_dictionaries_copied_by_hand_move_to_their_place(self):
        master = self.frozen("starter-ja")
        (master / "dict/standard").rename(master / "dict/ja")
        (self.frozen("starter-en") / "dict/standard").rename(master / "dict/英語")
        (master.parents[1] / "delete.txt").write_bytes("古い.txt\r\nghost\\master\\dict\\standard\\\r\n表.txt".encode("cp932"))
        self.upgrade(master)
        self.assertEqual([path.name for path in (master / "dict").iterdir() if path.is_dir()], ["standard"])
        self.assertCountEqual([path.name for path in (master / "dict/standard/en").iterdir()], ["words", "events"])
        lines = (master.parents[1] / "delete.txt").read_bytes().decode("cp932").split("\r\n")
        self.assertEqual(lines[:2], ["古い.txt", "表.txt"])
        self.assertIn("ghost\\master\\dict\\英語\\words\\food.csv", lines)
        self.assertEqual(self.problems(master), [])
        self.assertIn("nothing to change", self.assert_unchanged(master))

    @once
    def test_a_ghost_in_shift_jis_stays_readable(self):
        master = self.frozen("starter-ja")
        append(master / "kibun.ini", "CHARSET=Shift_JIS\r\n")
        for path in [master / "kibun.ini", *(master / "dict").rglob("*.*")]:
            text = path.read_text(encoding="utf-8-sig")
            fits = text.encode("cp932", "replace").decode("cp932") == text
            path.write_bytes(text.encode("cp932" if fits else "utf-8-sig"))
        self.assertNotIn("dict/edited", self.upgrade(master))
        self.assertEqual(self.problems(master), [])

    @once
    def test_a_later_upgrade_goes_by_the_record(self):
        master = self.fresh()
        standard = master / "dict/standard"
        self.assertIn("nothing to change", self.assert_unchanged(master))
        self.as_if_given(master, "routine/changes.txt", "# OnVanished\nOld.\n")
        self.as_if_given(master, "routine/gone.txt", "# OnGone\nOld.\n")
        self.as_if_given(master, "routine/used.txt", "# std.used\nOld.\n")
        self.as_if_given(master, "routine/desktop.txt", "# OnChoiceTimeout\nOld.\n")
        append(master / "dict/talk.txt", "# talk\n${std.used}\n")
        edited = {path: append(path, "// Mine.\n") for path in (standard / "routine/desktop.txt", standard / "words/food.csv")}
        shutil.rmtree(standard / "events")
        self.assertRegex(self.upgrade(master), r"(?s)Leave out.*events/.*used.txt -> dict/edited.*Keep, as you edited.*desktop.txt")
        self.assertEqual((standard / "routine/changes.txt").read_text(), (ROOT / "dict/en/routine/changes.txt").read_text())
        self.assertEqual({path: path.read_bytes() for path in edited}, edited)
        self.assertEqual(self.deleted(master), [rf"ghost\master\dict\standard\routine\{name}.txt" for name in ("gone", "used")])
        self.assertRegex(self.assert_unchanged(master), r"(?s)Leave out.*Keep, as you edited")
        self.upgrade(master, "--standard", "en")
        self.assert_standard(master, "en")

    @once
    def test_an_upgrade_that_would_break_the_ghost_needs_force(self):
        master = self.fresh()
        self.as_if_given(master, "routine/changes.txt", "# std.old\nOld.\n")
        append(master / "dict/talk.txt", "# talk\n${std.old}\n")
        self.assertRegex(self.assert_unchanged(master, code=1), r"talk.txt:\d+:\d+: error: .*std.old")
        self.assertIn("Upgraded", self.upgrade(master, "--force"))

    def test_a_failure_halfway_leaves_the_ghost_as_it_was(self):
        master = self.frozen("starter-en")
        append(master / "dict/standard/words/food.csv", "zorbcake,noun,zorb,cafe,3,,\r\n")
        (master / "dict/standard/routine").write_text("a file where a folder must go")
        self.assertIn("Nothing was changed", self.assert_unchanged(master, code=2))

    def test_an_adopted_ghost_is_upgraded_packed_and_still_goes_back(self):
        root = self.folder({
            "子/install.txt": "type,ghost\nname,a\ndirectory,a",
            "子/ghost/master/descript.txt": "name,a\nshiori,shiori.dll\n",
            "子/ghost/master/shiori.dll": b"MZ\0another SHIORI",
            "子/ghost/master/dict/its own.txt": "# talk\n${",
        }) / "子"
        master = root / "ghost/master"
        before = snapshot(master)
        self.kibun("adopt", root, "--speaks", "en")
        self.assertIn("nothing to change", self.assert_unchanged(master))
        self.as_if_given(master / "kibun-files", "routine/gone.txt", "# OnGone\nOld.\n")
        if WINDOWS:
            (master / "kibun.dll").write_bytes(fake_module("0.9.0"))
        self.upgrade(master)
        self.assertEqual(self.deleted(master), [r"ghost\master\kibun-files\dict\standard\routine\gone.txt"])
        self.kibun("pack", root)
        with zipfile.ZipFile(root.with_suffix(".nar")) as nar:
            self.assertLessEqual({"ghost/master/shiori.dll", "ghost/master/kibun-files/kibun.ini"}, set(nar.namelist()))
            self.assertNotIn("ghost/master/kibun-adopted.json", nar.namelist())
            if WINDOWS:
                self.assertTrue(nar.read("ghost/master/kibun.dll") == MODULE.read_bytes())
        self.kibun("adopt", root, "--undo")
        self.assertEqual(snapshot(master), before)

    def test_what_it_must_not_touch(self):
        for said, files in {
            "not a Kibun ghost": {"descript.txt": "shiori,yaya.dll", "yaya.dll": b"MZ\0", "dict/a.txt": ""},
            "Kibun 10.0.0, which is newer": {"kibun.ini": "", "shiori.dll": fake_module("10.0.0")},
            "Kibun 9.1, which is newer": {"kibun.ini": "", "kibun-release.txt": "version,9.1"},
        }.items():
            master = self.folder({"ghost/master/" + name: content for name, content in files.items()}) / "ghost/master"
            self.assertIn(said, self.assert_unchanged(master, code=2))

    def test_only_kibuns_dll_is_replaced_whatever_its_name(self):
        master = self.folder({
            "ghost/master/descript.txt": "shiori,kibun.dll",
            "ghost/master/kibun.ini": "",
            "ghost/master/kibun.dll": fake_module("0.9.0"),
            "ghost/master/shiori.dll": b"MZ\0another SHIORI",
        }) / "ghost/master"
        if WINDOWS:
            module = MODULE.read_bytes()
            self.assertIn("no standard dictionaries", self.upgrade(master))
        else:
            self.assertIn("no new shiori.dll", self.assert_unchanged(master, code=2))
            module = fake_module(self.kibun("--version").split()[1])
            subprocess.run([shutil.copy(PROGRAM, self.folder({"shiori.dll": module})), "upgrade", master], check=True, capture_output=True)
        self.assertEqual({path.name: path.read_bytes() for path in master.glob("*.dll")}, {"kibun.dll": module, "shiori.dll": b"MZ\0another SHIORI"})


if __name__ == "__main__":
    main()
