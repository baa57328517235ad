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

    def test_english(self):
        self.passes("en")


if __name__ == "__main__":
    main()
