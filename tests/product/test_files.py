"""Shells, copies and huge tables as authors really have them, and the program's own errors."""

import json
import re
import resource
import unittest

from harness import PLATFORM, Case, main

TALK = """# talk
雨の日は、窓の音を数えるのが好き。

# talk
晴れたら、洗濯をしようね。
"""


class Files(Case):
    def problems(self, files, code):
        ghost = self.folder({"ghost/master/" + name: content for name, content in files.items()})
        found = json.loads(self.kibun("check", ghost, "--format", "json"))["diagnostics"]
        return [each for each in found if each["code"] == code]

    def missing_surfaces(self, shell):
        files = {"../../shell/master/" + name: content for name, content in shell.items()}
        files["dict/a.txt"] = "".join(f"# talk\nsakura({number}): hi\n" for number in range(6))
        return [int(re.search(r"\d+", each["message"])[0]) for each in self.problems(files, "missing-surface")]

    def test_a_stray_character_leaves_the_surfaces_checked(self):
        for start in ("// blink — slowly\n".encode(), "charset,Shift_JIS\n汎用\n".encode(), b"charset,UTF-8\n// \x82\xa0\n"):
            self.assertEqual(self.missing_surfaces({"surfaces.txt": start + b"surface0-3\n{\n}"}), [4, 5])

    def test_only_a_surface_that_exists_counts(self):
        shell = {
            "surface0000.png": "",
            "surface5.pna": "",
            "surfaces.txt": """
                surface1-2,!2
                {
                }
                surface.append2
                {
                }
                sakura.surface.alias
                {
                    smile,[1]
                    3,[0,1]
                    4,[40]
                }""",
        }
        self.assertEqual(self.missing_surfaces(shell), [2, 4, 5])

    def test_appending_to_every_surface_leaves_the_later_ones_read(self):
        surfaces = "surface0-2,!1-2\n{\n}\n" + "surface.append0-2000000000\n{\n}\n" * 20 + "surface5 {\n}"
        self.assertEqual(self.missing_surfaces({"Surfaces.TXT": surfaces}), [1, 2, 3, 4])

    def test_parts_are_read_in_either_charset_and_from_animations(self):
        surfaces = "surface0,10\n{\ncollision0,1,1,2,2,頭\nanimation5.collisionex0,Hand,rect,1,1,2,2\n}"
        for charset in ("utf-8", "cp932"):
            ghost = self.folder({
                "shell/master/surfaces.txt": surfaces.encode(charset),
                "ghost/master/dict/a.txt": "# OnStroke.頭\nhi\n# OnStroke.Hand\nhi\n# OnStroke.Tail\nhi",
            })
            found = json.loads(self.kibun("check", ghost, "--format", "json"))["diagnostics"]
            self.assertEqual([each["line"] for each in found], [5], found)

    def test_a_copy_beside_its_original_is_named(self):
        by_name = ["a - コピー.txt", "a - コピー (2).txt", "a のコピー.txt", "aのコヒ\u309aー 2.txt", "a - Copy.txt", "Copy of a.txt",
                   "a (1).txt", "a (Kim's conflicted copy 2026-04-01).txt", "a (Kim の競合コピー 2026-04-01).txt",
                   "a.sync-conflict-20260401-073000-ABCDEFG.txt", "backup/a.txt"]
        by_text = ["a (2).txt", "a-DESKTOP-1234.txt", "a - Kopie.txt", "old/a.txt"]
        files = {"dict/a.txt": TALK} | {"dict/" + name: "# talk\n" + name for name in by_name}
        files |= {"dict/" + name: TALK + "\n# talk\nうん。" for name in by_text}
        found = self.problems(files, "copied-file")
        self.assertEqual(len(found), len(by_name) + len(by_text))
        self.assertIn("dict/a.txt", found[0]["message"])

    def test_a_file_of_its_own_is_no_copy(self):
        names = ["a (2).txt", "a_copyright.txt", "a_bakery.txt", "b - コピー.txt"]
        files = {"dict/a.txt": TALK} | {"dict/" + name: "# talk\n\n# talk\n" + name for name in names}
        files |= {"dict/food.csv": "word,genre\n梨,果物", "dict/standard/food.csv": "word,genre\n梨,果物"}
        self.assertEqual(self.problems(files, "copied-file"), [])

    def test_a_word_can_be_added_over_a_standard_one(self):
        master = self.folder({"dict/standard/a.csv": "word,genre,value\nnatto,food,2", "dict/events.csv": "predicate,news\nwin,1"})
        self.assertEqual(self.kibun("words", master, "add", "natto", "--genre", "food", "--value", "-3").strip(),
                         'Added "natto" to dict/words.csv.')

    @unittest.skipUnless(PLATFORM == "linux", "Wine and the sanitizer need more address space than the cap")
    def test_a_table_too_large_for_the_memory_costs_only_itself(self):
        rows = "".join(f"{number:x},{number:x}\n" for number in range(1_000_000))
        master = self.folder({"dict/huge.csv": "word,genre\n" + rows, "dict/words.csv": "word,genre\ntea,drink",
                              "dict/a.txt": "# OnBoot\n${drink}"})
        host = self.host(master, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (96 << 20, 96 << 20)))
        reply = host.get("OnBoot")
        self.assertEqual(reply.text, "tea")
        self.assertRegex(reply.error, "dict/huge.csv.*(memory|メモリ)", "out-of-memory")

    def test_simulate_plots_the_first_variables_that_move(self):
        declarations = "".join(f"@var v{number} = 7\n" for number in range(9))
        master = self.folder({"dict/a.txt": f"""# variables
            {declarations}
            # talk
            @do v8 += 1; v7 += 1; v6 += 1; v5 += 1; v4 += 1
            hi
            # talk
            @if v8 > 10
            @do v1 = 9
            ho"""})
        self.kibun("simulate", master, "--days", "1", "--html", master / "life.html")
        page = (master / "life.html").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r"<h2>(v\d)</h2>", page), ["v1", "v4", "v5", "v6"])
        self.assertEqual(re.findall(r'"end">(\d+)<', page.split("<h2>v1</h2>")[1].split("</svg>")[0]), ["7", "8", "9"])

    def test_usage_errors_are_in_japanese(self):
        for arguments, named in (
            (["check"], "GHOST が足りません"),
            (["check", "a", "b"], "「b」が余分"),
            (["check", "a", "--strcit"], "もしかして --strict"),
            (["--nothing"], "--nothing というオプション"),
            (["check", "a", "--format", "xml"], "text, json"),
            (["check", "a", "--strict=maybe"], "--strict にその値"),
            (["simulate", "a", "--days", "一週間"], "--days には、整数"),
            (["simulate", "a", "--days", "1", "--days", "2"], "--days は一度だけ"),
            (["simulate", "a", "--html"], "--html は一度だけ"),
        ):
            with self.subTest(arguments):
                output = self.kibun("--lang", "ja", *arguments, code=2)
                self.assertIn(named, output)
                self.assertNotRegex(re.sub(r'kibun [a-z ]+|"my ghost"', "", output), "[A-Za-z]+ [a-z]+")
        for arguments in (["--help"], ["check", "--help"]):
            self.assertNotRegex(self.kibun("--lang", "ja", *arguments), "Usage|Options|Print|Display|REQUIRED|Positionals|Subcommands")


if __name__ == "__main__":
    main()
