"""`kibun pack`, read back by Python's zipfile and hashlib."""

import hashlib
import os
import unicodedata
import unittest
import zipfile
from unittest import mock

from harness import PLATFORM, WINDOWS, Case, fake_module, main, snapshot

MASTER = "ghost/master/"
DESCRIPT = "charset,UTF-8\nname,子\nsakura.name,こより\ncraftman,me\nhomeurl,https://example.com/ko/\n"
INSTALL = "charset,UTF-8\ntype,ghost\nname,子\ndirectory,ko\n"
GHOST = {
    "install.txt": INSTALL,
    MASTER + "descript.txt": DESCRIPT,
    MASTER + "shiori.dll": b"MZ\0",
    MASTER + "kibun.ini": "TALK_INTERVAL=2\n",
    MASTER + "dict/表ソ 会話.txt": "# talk\nやあ\n" * 50,
}
LISTS = {"updates2.dau", "updates.txt"}
once = unittest.skipUnless(PLATFORM == "linux", "once is enough")


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def listed(files):
    return {line.split("\1")[0] for line in files["updates2.dau"].decode().splitlines()}


def relative(folder):
    return {path.relative_to(folder).as_posix(): content for path, content in snapshot(folder).items()}


class Pack(Case):
    def ghost(self, files=None):
        return self.folder({"子/" + name: content for name, content in (GHOST | (files or {})).items() if content is not None}) / "子"

    def pack(self, ghost, *options):
        self.said = self.kibun("pack", ghost, "--lang", "en", *options)
        return unzipped(ghost.with_suffix(".nar"))

    def test_a_new_ghost_packs_as_it_is_and_runs(self):
        ghost = self.folder() / "新しい子"
        self.kibun("new", ghost)
        ini = (ghost / MASTER / "kibun.ini").read_bytes()
        files = self.pack(ghost)
        self.assertRegex(self.said, "(?s)names no author.*no homeurl.*kibun.ini ships without")
        self.assertEqual(files[MASTER + "kibun.ini"], ini.replace(b"LIVE_RELOAD=1\r\n", b""))
        self.assertEqual((ghost / MASTER / "kibun.ini").read_bytes(), ini)
        self.assertEqual(set(relative(ghost)) - set(files), {MASTER + "tests/basic.txt"})
        self.assertIn("はじめまして", self.host(self.folder(files) / MASTER).get("OnFirstBoot").text)

    def test_the_lists_and_the_tree_describe_what_ships(self):
        ghost = self.ghost({MASTER + "kibun.ini": "SEED=1\nAFFECT=1\n", "empty.txt": "", "noise.bin": os.urandom(70_001)})
        tree = ghost.parent / "公開"
        files = self.pack(ghost, "--tree", tree)
        records = [f"{name}\1{hashlib.md5(content).hexdigest()}\1size={len(content)}\1" for name, content in files.items() if name not in LISTS]
        self.assertEqual(files["updates.txt"].decode(), "charset,UTF-8\r\n" + "".join(f"file,{each}\r\n" for each in records))
        records[0] += "charset=UTF-8\1"
        self.assertEqual(files["updates2.dau"].decode(), "".join(each + "\r\n" for each in records))
        self.assertEqual(relative(tree), files)
        self.assertEqual({name: (ghost / name).read_bytes() for name in LISTS}, {name: files[name] for name in LISTS})

    def test_the_same_files_give_the_same_bytes_on_every_platform(self):
        ghost = self.ghost()
        for moment in (10**9, 2 * 10**9):
            os.utime(ghost / "install.txt", (moment, moment))
            self.kibun("pack", ghost / MASTER, "--output", ghost / "ghost/中.nar")
            self.assertEqual(hashlib.md5((ghost / "ghost/中.nar").read_bytes()).hexdigest(), "1ff08ab9ce986c64b07ef7180dd25ec0")

    def test_private_files_stay_behind(self):
        private = [MASTER + name for name in (
            "var/save.json", "profile/ghost.dat", "tests/a.txt", "dict/talk.txt~", "dict/talk.BAK", "dict/~$words.csv", "dict/.a.txt.swp",
            "dict/#a.txt#", "saori/k/var/save.json", "satori_savedata.txt", "yaya_variable.cfg", "kibun-adopted.json", "updates2.dau")]
        private += [".git/HEAD", ".github/workflows/a.yml", ".env", "shell/master/Thumbs.db", "shell/master/Profile/a", "old.nar", "kibun.exe"]
        kept = {MASTER + "dict/profile/a.txt": "# OnBoot\nやあ", "shell/master/tests/a.txt": "", "variety.txt": ""}
        self.assertEqual(set(self.pack(self.ghost(dict.fromkeys(private, "") | kept))), {*GHOST, *kept, *LISTS})

    @once
    def test_settings_for_development_are_left_out_however_they_are_typed(self):
        text = "CHARSET=Shift_JIS\r\n// 表\r\nｓｅｅｄ＝１\r\n clock = 2026-04-01 07:30 // 朝\r\nFACE.monkey=1\r\nVOICE_KEY=abc\r\nLive_Reload=on"
        files = self.pack(self.ghost({
            MASTER + "kibun.ini": text.encode("cp932"),
            MASTER + "dict/表ソ 会話.txt": "\ufeff# talk\nやあ",
            MASTER + "saori/kibun.ini": "\ufeffSEED=1\rAFFECT=1",
        }))
        self.assertEqual(files[MASTER + "kibun.ini"].decode("cp932"), "CHARSET=Shift_JIS\r\n// 表\r\nFACE.monkey=1\r\n")
        self.assertEqual(files[MASTER + "saori/kibun.ini"].decode(), "\ufeffAFFECT=1")

    def test_the_authors_lists_are_honoured_however_they_are_saved(self):
        options = "// メモ\n表/,nonar\n*.PSD，noupdate , nonar\nshell\\a?.txt,nonar\nshell\\a?.txt,noupdate\n"
        others = dict.fromkeys(["表/a.txt", "shell/絵.psd", "shell/a1.txt", "shell/a12.txt", "古い/a.txt", "sky/descript.txt"], "")
        for charset in ("utf-8", "utf-8-sig", "cp932"):
            with self.subTest(charset):
                files = self.pack(self.ghost(others | {
                    "install.txt": INSTALL + "balloon.directory,Sky\\\n",
                    "developer_options.txt": options.replace("\n", "\r\n").encode(charset),
                    "delete.txt": "古い\\".encode(charset),
                }))
                both = {*GHOST, "delete.txt", "shell/a12.txt"}
                self.assertEqual(set(files), both | LISTS | {"shell/a1.txt", "sky/descript.txt"})
                self.assertEqual(listed(files), both | {"表/a.txt"})
                self.assertIn("古い/a.txt does not ship", self.said)  # deleted-file

    @once
    def test_ignore_files_are_read_as_git_reads_them(self):
        names = ["a.log", "x/b.log", "x/keep.log", "top", "x/top", "art/1/2/c.txt", "x/art", "n3", "nx", "d/e/f/g", "d/g"]
        files = self.pack(self.ghost(dict.fromkeys(names, "") | {
            ".narignore": "# note\n*.log\n!keep.log\n/top\nart/\nn[0-9]\nd/**/g\ninclude:.updateignore\n",
            ".updateignore": "include:.narignore\nnx\n",
            ".updateinclude": "ghost/master\nx/keep.log\n",
        }))
        self.assertEqual(set(files) & set(names), {"x/keep.log", "x/top", "x/art"})
        self.assertEqual(listed(files), set(GHOST) - {"install.txt"} | {"x/keep.log"})

    @once
    def test_names_from_a_mac_are_composed(self):
        self.assertIn("がぞう.txt", listed(self.pack(self.ghost({unicodedata.normalize("NFD", "がぞう.txt"): ""}))))

    @once
    def test_an_error_writes_nothing(self):
        key = "sk-" + "a1B2" * 8
        for code, said, files in [
            ("unknown-name", "talk.txt:2:", {MASTER + "dict/talk.txt": "# talk\n${ない}"}),
            ("left out", "talk.txt:2:", {MASTER + "dict/talk.txt": "# talk\n${a}", MASTER + "dict/a.txt": "# a\nあ", "developer_options.txt": "*/a.txt,nonar"}),
            ("only taught", "talk.txt:2:", {MASTER + "dict/talk.txt": "# talk\n${果実}", MASTER + "var/learned.csv": "word,pos,genre\n桃,名詞,果実"}),
            ("no-install-file", "子/install.txt: error", {"install.txt": None}),
            ("bad-install-line", "install.txt:4:1: error: The line for directory", {"install.txt": INSTALL.replace("ko", "../ko")}),
            ("no-descript", "descript.txt is missing", {MASTER + "descript.txt": None}),
            ("unreadable-list", "UTF-16", {"developer_options.txt": "a,nonar".encode("utf-16")}),
            ("bad-pack-option", "developer_options.txt:2:", {"developer_options.txt": "a,nonar\nb,nonarr"}),
            ("bad-file-name", "Windows cannot", {"what?.txt": ""}),
            ("bad-file-name", "Windows cannot", {"aux/a.txt": ""}),
            ("bad-file-name", "Windows cannot", {"Nul .txt": ""}),
            ("bad-file-name", "Windows cannot", {"conin$": ""}),
            ("bad-file-name", "Windows cannot", {os.fsdecode("表.txt".encode("cp932")): ""}),
            ("twin-file", "only in case", {"a.txt": "", "A.TXT": ""}),
            ("api-key", "memo.txt:2:", {"memo.txt": f"鍵\n「{key}」"}),
            ("api-key", "memo.txt:1:", {"memo.txt": "a key of my own server"}),
            ("api-key", "kibun.ini:1:", {MASTER + "kibun.ini": "// Voice_Url=https://example.com/?key=1"}),
        ]:
            with self.subTest(code), mock.patch.dict(os.environ, KIBUN_VOICE_KEY="a key of my own server"):
                ghost = self.ghost(files)
                before = snapshot(ghost.parent)
                output = self.kibun("pack", ghost, "--tree", ghost.parent / "tree", "--lang", "en", code=1)
                self.assertIn(said, output)
                self.assertNotIn(key, output)
                self.assertEqual(snapshot(ghost.parent), before)

    @once
    def test_warnings(self):
        homeless = DESCRIPT.replace("homeurl", "//")
        for code, said, files in [
            ("no-author", "no author", {MASTER + "descript.txt": DESCRIPT.replace(",me", ",unknown")}),
            ("no-homeurl", "no homeurl", {MASTER + "descript.txt": homeless}),
            ("bad-homeurl", "not the address of a folder", {MASTER + "descript.txt": DESCRIPT.replace("ko/", "ko")}),
            ("no-module", "shiori.dll does not ship", {MASTER + "shiori.dll": None}),
            ("old-module", "Kibun 0.9.0", {MASTER + "shiori.dll": fake_module("0.9.0")}),
            ("erases-saves", "erases your users' saves", {"install.txt": INSTALL + "refresh,1"}),
            ("erases-saves", "erases your users' saves", {"delete2.txt": "ghost\\master\\var\\"}),
            ("percent-in-name", "with % in it", {"100%.txt": ""}),
        ]:
            with self.subTest(code):
                self.pack(self.ghost(files))
                self.assertEqual((self.said.count("warning:"), said in self.said), (1, True), self.said)
        self.pack(self.ghost({MASTER + "descript.txt": homeless, MASTER + "dict/a.txt": "# homeurl\n@resource\nhttps://example.com/",
                              "readme.txt": "a risk-free-and-very-long-word-2026, task-0123456789012345678901234"}))
        self.assertNotIn("warning", self.said)

    def test_a_renamed_dictionary_is_warned_of_unless_it_is_deleted(self):
        for lists, code in (({}, "left-behind"), ({"delete.txt": "charset,UTF-8\nghost\\master\\dict\\古い.txt"}, None)):
            ghost = self.ghost({MASTER + "dict/古い.txt": "# OnBoot\nやあ"})
            self.pack(ghost)
            (ghost / MASTER / "dict/古い.txt").rename(ghost / MASTER / "dict/新しい.txt")
            for name, text in lists.items():
                (ghost / name).write_text(text)
            self.pack(ghost)
            self.assertEqual("Add the line ghost\\master\\dict\\古い.txt" in self.said, bool(code), self.said)

    def test_the_tree_follows_the_ghost_and_spares_other_files(self):
        ghost = self.ghost({"old/a.txt": "old", "b.txt": "1"})
        tree = self.folder({"index.html": "mine", ".git/HEAD": "mine"})
        self.pack(ghost, "--tree", tree)
        (ghost / "old/a.txt").unlink()
        (ghost / "b.txt").write_text("2")
        self.assertEqual(self.pack(ghost, "--tree", tree) | {"index.html": b"mine", ".git/HEAD": b"mine"}, relative(tree))
        self.assertFalse((tree / "old").exists())

        (tree / "b.txt").write_text("edited in the wrong place")
        live = self.ghost({MASTER + "var/save.json": "{}"})
        for target, said in ((tree, "did not write"), (ghost, "outside"), (ghost / "up", "outside"), (ghost.parent, "outside"), (live, "in use")):
            before = snapshot(target)
            self.assertIn(said, self.kibun("pack", ghost, "--tree", target, "--lang", "en", code=2))
            self.assertEqual(snapshot(target), before)

    @unittest.skipIf(WINDOWS, "once is enough")
    def test_what_cannot_be_packed_is_named(self):
        self.assertIn("whole ghost", self.kibun("pack", self.folder({"kibun.ini": ""}), "--lang", "en", code=2))
        ghost = self.ghost()
        self.assertIn("ends in .nar", self.kibun("pack", ghost, "--output", ghost / "install.txt", "--lang", "en", code=2))
        self.assertIn("Cannot write", self.kibun("pack", ghost, "--output", ghost / "install.txt/a.nar", "--lang", "en", code=2))


if __name__ == "__main__":
    main()
