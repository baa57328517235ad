"""Each recipe of the cookbooks passes `check` and the conversation test that is printed under it."""

import re

from harness import ROOT, Case, main


class Cookbook(Case):
    def run_recipes(self, language):
        starter = ROOT / "ghost-starter" / language / "ghost/master"
        sections = re.split(r"^## ", (ROOT / "docs" / language / "cookbook.md").read_text(), flags=re.M)[1:]
        self.assertGreaterEqual(len(sections), 13)
        for section in sections:
            with self.subTest(recipe=section.splitlines()[0]):
                code = dict(re.findall(r"^```(kibun|kibun-test)\n(.*?)^```", section, re.S | re.M))
                ghost = self.folder({
                    "descript.txt": (starter / "descript.txt").read_text(),
                    "kibun.ini": re.sub(r"(?m)^(STYLE|TALK_INTERVAL)=.*", "", (starter / "kibun.ini").read_text()) + "TALK_INTERVAL=0\n",
                    "dict/recipe.txt": code["kibun"],
                    "tests/recipe.txt": code["kibun-test"],
                })
                if "reading(" in code["kibun"]:
                    (ghost / "dict/japanese.lexicon").symlink_to(ROOT / "dict/ja/japanese.lexicon")
                self.kibun("test", ghost)

    def test_japanese(self):
        self.run_recipes("ja")

    def test_english(self):
        self.run_recipes("en")


if __name__ == "__main__":
    main()
