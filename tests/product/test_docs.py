"""The manual against the program: its examples load, its commands and transcripts run as printed, and its links lead somewhere."""

import os
import re
import shlex
import shutil
import unittest
from pathlib import Path

from harness import PLATFORM, ROOT, Case, main

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "dict/README.md"])
FILES = {"kibun": "dict/example.txt", "eliza": "dict/example.eliza", "csv": "dict/example.csv", "ini": "kibun.ini"}

FENCE = re.compile(r"^```([\w-]*)\n(.*?)^```", re.S | re.M)
DEVELOPERS_PAGES = {"architecture.md", "building.md", "performance.md", "save-format.md"}


def language_of(page):
    return "ja" if page.parent.name == "ja" or page.name == "README.ja.md" else "en"


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def commands_in(text):
    """The studio is a server, and `adopt` needs another SHIORI's ghost. Each has tests of its own."""
    lines = (shlex.split(line, comments=True) for line in text.splitlines())
    return [words[1:] for words in lines if words[:1] == ["kibun"] and words[1] not in ("studio", "adopt")]


def figures(page, heading=""):
    """The numbers of each table row, from the heading to the next one of its rank, or else of the whole page."""
    text = page.read_text()
    text = text.split(f"## {heading}\n")[1].split("\n## ")[0] if heading else text
    rows = (sorted(re.findall(r"\d+(?:[.,]\d+)*%?", row)) for row in re.findall(r"^\|.*", text, re.M))
    return [row for row in rows if row]


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Docs(Case):
    def test_examples_are_clean(self):
        count = 0
        for page in PAGES:
            japanese = language_of(page) == "ja"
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
            for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose):
                target = page.parent / path if path else page
                with self.subTest(page=page.relative_to(ROOT), link=f"{path}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_every_page_for_authors_is_in_both_languages_and_in_the_readme(self):
        pages = {language: {page.name for page in (ROOT / "docs" / language).glob("*.md")} for language in ("en", "ja")}
        self.assertEqual(pages["en"] - DEVELOPERS_PAGES, pages["ja"])
        for language, readme in (("en", "README.md"), ("ja", "README.ja.md")):
            text = (ROOT / readme).read_text()
            self.assertEqual([name for name in pages[language] if f"](docs/{language}/{name})" not in text], [])

    def test_a_translation_has_the_same_figures(self):
        for name, english, japanese in (("replies", "", ""), ("safety", "Limits", "上限"), ("hearing", "Measured", "測った値")):
            with self.subTest(page=name):
                self.assertEqual(figures(ROOT / f"docs/ja/{name}.md", japanese), figures(ROOT / f"docs/en/{name}.md", english))

    def test_printed_defaults_are_the_real_ones(self):
        defaults = dict(line.split("=") for line in self.kibun("config", self.folder({"kibun.ini": ""}), "get").split())
        for language in ("en", "ja"):
            rows = re.findall(r"^\| `(\w+)` \| `?([^|`]*)`? \|.*\|$", (ROOT / "docs" / language / "parameters.md").read_text(), re.M)
            self.assertGreater(len(rows), 30)
            printed = {key: "" if value in ("empty", "空") else value for key, value in rows}
            self.assertEqual(printed, {key: defaults[key] for key in printed})

    def test_every_parameter_and_command_is_in_both_manuals(self):
        keys = [line.split("=")[0] for line in self.kibun("config", self.folder({"kibun.ini": ""}), "get").split()]
        commands = re.findall(r"^  (\w+)  ", self.kibun("--help").split("Subcommands")[1], re.M)
        self.assertTrue(keys and commands)
        for language in ("en", "ja"):
            for page, names in (("parameters", [key for key in keys if "_SENTI_" not in key]), ("commands", commands)):
                text = (ROOT / "docs" / language / f"{page}.md").read_text()
                self.assertEqual([name for name in names if name not in text], [])


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Transcripts(Case):
    """Does what a reader does, in the printed order, to a `myghost` from `kibun new`."""

    def begin(self, language):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder())
        self.language = language
        self.master = Path("myghost/ghost/master")
        self.run_kibun("new", "myghost")

    def run_kibun(self, *arguments, **options):
        return self.kibun(*arguments, "--lang", self.language, **options)

    def run_commands(self, text):
        for arguments in commands_in(text):
            if arguments[:2] == ["new", "myghost"]:
                shutil.rmtree("myghost")
            self.run_kibun(*arguments)

    def chat(self, *lines):
        return self.run_kibun("chat", "myghost", "--clock", "2026-04-01 12:00", "--seed", "1", stdin="\n".join(lines))

    def run_test(self, example, test):
        files = {self.master / FILES[kind]: text for kind, text in example}
        for path, text in files.items():
            path.write_text(text)
        Path("test.txt").write_text(test)
        self.run_kibun("test", "myghost", "test.txt")
        for path in files:
            path.unlink()

    def follow(self, blocks):
        """A conversation test belongs to the example just before it, if there is one."""
        for before, (kind, text) in zip([("", ""), *blocks], blocks):
            if kind == "console":
                self.run_commands(text)
            elif kind == "kibun-chat":
                self.assertEqual(self.chat(*re.findall(r"^> (.*)", text, re.M))[: len(text)], text)
            elif kind == "kibun-test":
                self.run_test([before] if before[0] in FILES else [], text)
            elif text.startswith("GET SHIORI"):
                Path("log.txt").write_text(text)
                self.assertIn("200 OK", self.run_kibun("replay", "myghost", "log.txt"))

    def test_pages(self):
        # Commands that are printed alike on several pages run once. The cookbook has test_cookbook.py.
        done = set(FENCE.findall((ROOT / "docs/ja/tutorial.md").read_text()))
        followed = 0
        for page in (page for page in PAGES if page.stem not in ("tutorial", "cookbook")):
            blocks = [block for block in FENCE.findall(page.read_text()) if block[0] != "console" or block not in done]
            done.update(blocks)
            if any(kind.startswith("kibun-") or (kind == "console" and commands_in(text)) for kind, text in blocks):
                followed += 1
                with self.subTest(page=page.relative_to(ROOT)):
                    self.begin(language_of(page))
                    self.follow(blocks)
        self.assertGreaterEqual(followed, 9)

    def paste(self, step, name):
        with (self.master / name).open("a") as file:
            file.write("\n" + FENCE.search(step)[2])

    def replace(self, name, old, new):
        text = (self.master / name).read_text()
        self.assertIn(old, text)
        (self.master / name).write_text(text.replace(old, new))

    def follow_tutorial(self, language, *, liking, topic, stroked, tea, by_day, by_night, question, style, slip):
        """The studio's buttons are pressed in studio/test. Here the commands stand in for them."""
        steps = re.split(r"(?m)^## \d\. ", (ROOT / "docs" / language / "tutorial.md").read_text())
        for number, phrases in ((2, [liking]), (4, [tea, question[0], style[1]]), (5, slip)):
            for phrase in phrases:
                self.assertIn(phrase, steps[number])

        self.begin(language)
        for name in re.findall(r"^\| `(.*?)`", steps[1], re.M):
            self.assertTrue((self.master / name.replace("\\", "/")).exists(), name)

        said = self.chat("Sam", "/stroke Head", "/menu", "/stroke Head", "/talk", liking)
        self.assertIn(topic, said)
        self.assertEqual(said.count(stroked), 2, said)

        self.paste(steps[3], "dict/talk.txt")
        self.paste(steps[4], "dict/reply.txt")
        said = self.chat("Sam", "/talk 12", tea, "/clock 2026-04-01 03:00", tea, question[0])
        opening = re.search(r": (.*?)\$", FENCE.search(steps[3])[2])[1]
        self.assertRegex(said, "(?s)" + ".*".join(map(re.escape, (opening, by_day, by_night, question[1]))))
        self.replace("kibun.ini", *style)

        self.replace("dict/talk.txt", "${" + slip[0], "${" + slip[1])
        self.assertRegex(self.run_kibun("check", "myghost", code=1), rf"talk\.txt:.*error.*{slip[1].split()[0]}")
        self.replace("dict/talk.txt", "${" + slip[1], "${" + slip[0])
        row = [cell.strip() for cell in re.findall(r"^\|(.*)\|$", steps[5], re.M)[-1].split("|")]
        with (self.master / "dict/words.csv").open("a") as file:
            file.write(",".join(row) + ",,\n")
        self.assertIn(row[0], self.run_kibun("words", "myghost", "list", "--genre", row[2], "--title", row[3]))

        self.paste(steps[6], "tests/basic.txt")
        self.run_kibun("check", "myghost", "--strict")
        self.run_kibun("test", "myghost")

        with (self.master / "descript.txt").open("a") as file:
            file.write(re.search(r"`(homeurl,.*?)`", steps[8])[1] + "\n")
        self.run_commands(FENCE.search(steps[8])[2])
        self.assertTrue(Path("myghost.nar").exists() and Path("upload/updates2.dau").exists())

    def test_japanese_tutorial(self):
        self.follow_tutorial(
            "ja", liking="プリンが大好き", topic="話題 おやつ", stroked="くすぐったいよ", tea="お茶にしよう", by_day="これで1杯目",
            by_night="もう寝ようよ", question=("好きな食べ物は？", "おだんご"), style=("STYLE=普通", "STYLE=のじゃ"), slip=("果物 as a", "果者 as a"),
        )

    def test_english_tutorial(self):
        self.follow_tutorial(
            "en", liking="I love pancakes", topic="topic breakfast", stroked="That tickles", tea="It's teatime", by_day="Cup number 1",
            by_night="Go to bed", question=("What's your favorite food?", "cloud biscuits"), style=("// STYLE=casual", "STYLE=formal"), slip=("fruit", "friut"),
        )


if __name__ == "__main__":
    main()
