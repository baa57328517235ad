"""The standard conversation passes its conversation tests on a ghost fresh from `kibun new`."""

import re

from harness import ROOT, WINDOWS, Case, main


class Conversation(Case):
    def passes(self, language):
        ghost = self.folder() / "ghost"
        self.kibun("new", ghost, "--starter", language)
        files = sorted((ROOT / "tests/conversation" / language).glob("memory.txt" if WINDOWS else "*.txt"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file.name):
                written = len(re.findall(r"^# ", file.read_text(encoding="utf-8"), re.M))
                self.assertIn(f"{written} passed, 0 failed", self.kibun("test", ghost, file))

    def test_japanese(self):
        self.passes("ja")

    def test_an_authors_kind_answers_a_japanese_opening_ahead_of_the_tables(self):
        ghost = self.folder() / "ghost"
        self.kibun("new", ghost, "--starter", "ja")
        own = "# std.ate\n作者の食事。\n# std.cooked\n作者の料理。\n# std.cooked.done\n作者の完成。\n# std.rain\n@if hour == 3\n作者の雨。\n"
        (ghost / "ghost/master/dict/own.txt").write_text(own, encoding="utf-8")
        test = ghost.parent / "own.txt"
        test.write_text(
            "# Before a table\n> 今日は駅前で味噌ラーメンを食べました\n@contains 作者の食事\n"
            "# Before a standard aspect\n> そばを食べた\n@contains 作者の食事\n"
            "# The author's aspect first\n> 今日は鶏肉でカレーを作りました\n@contains 作者の完成\n"
            "# Not for a wish\n> そばを食べたい\n@lacks 作者\n"
            "# A gate that fails leaves the standard reply\n> 雨がやまないね\n@contains 上がるといい\n",
            encoding="utf-8",
        )
        self.assertIn("5 passed, 0 failed", self.kibun("test", ghost, test))

    def test_an_authors_kind_answers_an_english_opening_ahead_of_the_situations(self):
        ghost = self.folder() / "ghost"
        self.kibun("new", ghost, "--starter", "en")
        test = ghost.parent / "own.txt"
        test.write_text("# Standard\n> the wifi keeps dropping\n@contains flaky connection\n")
        self.assertIn("1 passed, 0 failed", self.kibun("test", ghost, test))
        (ghost / "ghost/master/dict/own.txt").write_text("# std.device_trouble\nKick it.\n")
        test.write_text("# The author's\n> the wifi keeps dropping\n@contains Kick it.\n")
        self.assertIn("1 passed, 0 failed", self.kibun("test", ghost, test))

    def test_english(self):
        self.passes("en")


if __name__ == "__main__":
    main()
