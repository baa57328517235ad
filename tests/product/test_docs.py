"""Every dictionary example in the manual passes `kibun check`, and every link leads somewhere."""

import re
import unittest

from harness import PLATFORM, ROOT, Case, main

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "dict/README.md"])
FILES = {"kibun": "dict/example.txt", "eliza": "dict/example.eliza", "csv": "dict/example.csv", "ini": "kibun.ini"}


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Docs(Case):
    def test_examples_are_clean(self):
        count = 0
        for page in PAGES:
            japanese = page.parent.name == "ja" or page.name == "README.ja.md"
            starter = ROOT / "ghost-starter" / ("ja" if japanese else "en") / "ghost/master"
            for kind, text in re.findall(r"^```(kibun|eliza|csv|ini)\n(.*?)^```", page.read_text(), re.S | re.M):
                ghost = self.folder({
                    "descript.txt": (starter / "descript.txt").read_text(),
                    "kibun.ini": re.sub(r"(?m)^STYLE=.*", "", (starter / "kibun.ini").read_text()) + "AFFECT=1\n",
                    "dict/example.txt": "",
                    FILES[kind]: text,
                })
                (ghost / "dict/standard").mkdir()
                if re.search(r"std[._]|@from|@もと|STYLE|# profile|# プロフィール", text):
                    (ghost / "dict/standard/all").symlink_to(ROOT / "dict" / ("ja" if japanese or "のじゃ" in text else "en"))
                else:
                    for language in ["ja"] if japanese else ["ja", "en"]:
                        (ghost / "dict/standard" / language).symlink_to(ROOT / "dict" / language / "words")
                with self.subTest(page=page.relative_to(ROOT), text=text[:60]):
                    self.kibun("check", ghost, "--strict")
                count += 1
        self.assertGreater(count, 50)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")

    def test_every_parameter_and_command_is_in_both_manuals(self):
        keys = [line.split("=")[0] for line in self.kibun("config", self.folder({"kibun.ini": ""}), "get").split()]
        commands = re.findall(r"^  (\w+)  ", self.kibun("--help").split("Subcommands")[1], re.M)
        self.assertTrue(keys and commands)
        for language in ("en", "ja"):
            for page, names in (("parameters", [key for key in keys if "_SENTI_" not in key]), ("commands", commands)):
                text = (ROOT / "docs" / language / f"{page}.md").read_text()
                self.assertEqual([name for name in names if name not in text], [])


if __name__ == "__main__":
    main()
