"""Every diagnostic can be provoked, and says where. test_check.py has the lints, with their hints."""

import json
import re

from harness import ROOT, Case, main

TEXT = r'(?:\s*"(?:[^"\\]|\\.)*")+'
DEFINITION = re.compile(rf'Problem \w+\{{\s*"([^"]+)",\s*Severity::\w+,\s*(?:\{{{TEXT},({TEXT})\}})?')
HEADERS = "".join(header.read_text() for header in sorted((ROOT / "src/base/problems").glob("*.h")))
# Each code with an English message of it. The baseware is told the message alone.
MESSAGES = [(code, "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', english)).replace('\\"', '"')) for code, english in DEFINITION.findall(HEADERS)]
ENGLISH = {"kibun.ini": "LANGUAGE=en"}
TALK = {"dict/talk.txt": "# talk\nやあ"}


def cases(name):
    """The code, the file, the line and the file's text."""
    for case in (ROOT / "tests/fixtures/problems" / name).read_text().split("\n=== ")[1:]:
        head, text = case.split("\n", 1)
        code, file, line = re.split("[ :]", head)
        yield code, file, int(line), text


class Problems(Case):
    def found(self, folder):
        report = self.kibun("check", folder, "--format", "json", code=None)
        return [(each["code"], each["file"], each["line"]) for each in json.loads(report)["diagnostics"]]

    def assert_tells(self, description, code, place=""):
        patterns = [".*".join(map(re.escape, re.split(r"\{\d\}", message))) for each, message in MESSAGES if each == code and message]
        self.assertTrue(patterns, code)
        self.assertRegex(description, f"{re.escape(place)}({'|'.join(patterns)})")

    def test_every_code_is_named_by_a_test(self):
        self.assertEqual(len(MESSAGES), HEADERS.count("constexpr Problem "))
        files = [path for pattern in ("unit/*.cpp", "product/*.py", "fixtures/problems/*") for path in (ROOT / "tests").glob(pattern)]
        words = {word for path in files for word in re.findall(r"[\w-]+", path.read_text())}
        self.assertEqual(sorted({code for code, _ in MESSAGES} - words), [])

    def test_a_load_finds_each_mistake_at_its_line(self):
        for code, file, line, text in cases("loading.txt"):
            with self.subTest(code):
                self.assertIn((code, file, line), self.found(self.folder(TALK | {file: text})))

    def test_a_run_reports_each_mistake_at_its_line(self):
        host = self.host()
        for code, file, line, text in cases("running.txt"):
            with self.subTest(code):
                description = host.load(self.folder(ENGLISH | {file: text})).get("OnTest", "other").error
                host.unload()
                self.assert_tells(description, code, f"{file}:{line}: ")

    def test_files_that_are_too_much_or_not_enough(self):
        for code, files in {
            "no-dictionary": ENGLISH,
            "voice-misconfigured": TALK | {"kibun.ini": "VOICE=openai"},
            "not-shift-jis": {"kibun.ini": "CHARSET=Shift_JIS", "dict/a.txt": b"# talk\n\x82\n"},
            "line-too-long": {"dict/a.txt": "# talk\n" + "あ" * 22_000},
            "word-too-long": {"dict/a.csv": "word\n" + "あ" * 101},
            "too-many-problems": {"dict/a.txt": "#\n" * 1001},
            "lorebook-too-large": {"dict/a.json": '{"entries": []}' + " " * (16 << 20)},
        }.items():
            with self.subTest(code):
                self.assertIn(code, [each[0] for each in self.found(self.folder(files))])

    def test_files_that_cannot_be_read(self):
        folder = self.folder(TALK | {"kibun.ini/a folder in its place": ""})
        with open(folder / "dict/large.txt", "wb") as large:
            large.truncate((64 << 20) + 1)
        self.assertCountEqual(self.found(folder), [("unreadable-file", "kibun.ini", 0), ("file-too-large", "dict/large.txt", 0)])

    def test_requests_that_are_refused(self):
        taught = "word,pos,genre\n" + "".join(f"w{number},noun,thing\n" for number in range(10_000))
        host = self.host(self.folder(ENGLISH | TALK | {"var/learned.csv": taught}))
        self.assert_tells(host.hear("あ" * 6000).error, "heard-too-long")
        self.assert_tells(host.get("OnTeach", "peach", "thing", "1").error, "too-many-taught-words")
        call = b"EXECUTE SAORI/1.0\r\nCharset: UTF-8\r\nArgument0: sing\r\n\r\n"
        self.assert_tells(host.send(call).error, "bad-saori-call")

    def test_a_long_chain_of_behaviours_is_stopped(self):
        links = "".join(f"# variables\n@var v{n + 1} = 0\n# when\n@on change v{n}\n@do v{n + 1} = 1\n" for n in range(20))
        folder = self.folder(ENGLISH | {"dict/a.txt": links + "# variables\n@var v0 = 0\n# OnTest\n@do v0 = 1"})
        self.assert_tells(self.host(folder).get("OnTest").error, "behaviour-chain")

    def test_a_command_that_calls_no_module_says_so(self):
        folder = self.folder(ENGLISH | {"dict/a.txt": '# reply\n${saori("module.dll")}', "said.txt": "やあ"})
        self.assert_tells(self.kibun("coverage", folder, folder / "said.txt"), "saori-not-run", "dict/a.txt:2: ")


if __name__ == "__main__":
    main()
