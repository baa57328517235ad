"""The other commands of the program."""

import csv
import io
import re
import subprocess

from harness import LAUNCHER, MODULE, PROGRAM, ROOT, SAMPLE, WINDOWS, Case, main, native, request, snapshot

SMALL = {
    "descript.txt": "sakura.name,こより\nkero.name,もち",
    "dict/a.txt": "# variables\n@var n = 0\n# talk\n@do n += 1\n${食べ物}${n}\nもち(11): ${hour}時\n"
    "# reply\n@keys 秘密\n@if n > 5\nないしょ\n# OnMenu\nなに？\n> 名前 -> ask\n# ask\nだれ？\n>? username -> hi\n# hi\nやあ${username}",
    "dict/a.csv": "word,genre,title,value\n寿司,食べ物,和食,3\n好き,気持ち,,4",
    "dict/a.eliza": "key: 好き 2\ndecomp: * が好き\nreasmb: (1)か",
}
VISITS = """# variables
@temp t = 0
# OnBoot
${day}日 ${n} ${t}
# OnClose
またね
"""


class Talking(Case):
    def test_usage(self):
        self.assertRegex(self.kibun("--version"), r"^kibun \d+\.\d+\.\d+")
        self.assertIn("simulate", self.kibun("--help"))
        self.assertIn("check", self.kibun("chek", code=2))
        for arguments, advice in ((["check"], "myghost"), (["check", "my", "ghost"], '"my ghost"'), (["chat　a"], "半角"),
                                  (["simulate", "a", "--days", "一週間"], "kibun simulate --help"), (["words", "add", "a"], "書き方")):
            self.assertIn(advice, self.kibun(*arguments, "--lang", "ja", code=2))
        self.assertIn("is not a ghost", self.kibun("chat", self.folder(), code=2))

    def test_chat_works_from_a_pipe_and_leaves_the_save_alone(self):
        ghost = self.folder(SMALL)
        output = self.kibun("chat", ghost, "--clock", "2026-04-01 07:30", stdin="\ufeff/talk\r\n/menu\n１\nねこ\n/do n = 9\n秘密は？\n/state")
        self.assertIn("こより: 寿司1\nもち(11): 7時\n  [mood 3, level 0, topic 和食]", output)
        self.assertRegex(output, r"(?s)1\. 名前.*こより: やあねこ.*こより: ないしょ.*n = 9")
        self.assertFalse((ghost / "var").exists())
        self.kibun("chat", ghost, "--save", stdin="/talk")
        saved = snapshot(ghost)
        self.assertIn("寿司2", self.kibun("chat", ghost, "--from-save", stdin="/talk"))
        self.assertEqual(snapshot(ghost), saved)
        self.assertIn("/talk", self.kibun("chat", ghost, stdin="/tlak", code=2))

    def test_chat_saves_after_each_line_if_asked(self):
        ghost = self.folder(SMALL)
        with subprocess.Popen(LAUNCHER + [PROGRAM, "chat", native(ghost), "--save"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, encoding="utf-8", bufsize=1) as chat:
            chat.stdin.write("/talk\n/state\n")
            next(line for line in chat.stdout if "n = 1" in line)
            self.assertIn('"n": 1', (ghost / "var/save.json").read_text())
            chat.communicate()

    def test_chat_strokes_once_and_waits_past_an_open_box(self):
        ghost = self.folder(SMALL | {"dict/b.txt": "# OnStroke\n@do n += 1\n# OnBox\n\\![open,communicatebox]"})
        self.assertIn("寿司2", self.kibun("chat", ghost, stdin="/stroke Head\n/event OnBox\n/wait 4m"))

    def test_replay_ignores_typed_spaces_and_names_a_wrong_charset(self):
        heard = "GET SHIORI/3.0\nCharset: UTF-8\t\nID: OnCommunicate \nReference1: 猫が好き\n"
        ghost = self.folder(SMALL | {"a.txt": heard, "b.txt": heard.encode("cp932")})
        self.assertIn("猫か", self.kibun("replay", ghost, ghost / "a.txt"))
        self.assertIn("Charset line", self.kibun("replay", ghost, ghost / "b.txt", code=1))
        if not WINDOWS:
            self.assertIn("猫か", self.kibun("replay", ghost, "/dev/stdin", stdin=heard))

    def test_coverage_reads_lines_and_tables_as_they_are_saved(self):
        for name, text, options in (("a.txt", '"a\t\nb, c"\n', []), ("a.tsv", '1\t"""a"\t\n2\tb, c"', []),
                                    ("a.csv", '1;"""a"\n2;"b, c"""', []),
                                    ("a.csv", 'title\n\nText;id\n"""a";1\n"b, c""";2', ["--column", "text"])):
            ghost = self.folder(SMALL | {name: text})
            rows = csv.reader(io.StringIO(self.kibun("coverage", ghost, ghost / name, "--show", *options)), delimiter="\t")
            self.assertEqual([row[-2] for row in rows if row and row[0] == "silence"], ['"a', 'b, c"'], text)
        ghost = self.folder(SMALL | {"a.csv": "Well, hello\nbye"})
        self.assertIn("Line 2", self.kibun("coverage", ghost, ghost / "a.csv", code=2))

    def test_explain_gives_each_decision_with_its_place(self):
        output = self.kibun("chat", self.folder(SMALL), "--explain", stdin="秘密が好き\n/talk")
        for line in ("heard 好き +4 (dict/a.csv:3)", "stopped # reply (dict/a.txt:7): the @if at dict/a.txt:9 is false",
                     "ELIZA key 好き, rank 2 (dict/a.eliza:1)", "ELIZA pattern * が好き (dict/a.eliza:2) matched",
                     "mood 0 +4 (words) +0 (level) = 4", "picked ${食べ物} = 寿司: step 6 (any word), title 和食 (dict/a.csv:2)"):
            self.assertIn(line, output)

    def test_chat_takes_in_a_saved_file_unasked_and_keeps_the_state(self):
        ghost = self.folder(SMALL)
        with subprocess.Popen(LAUNCHER + [PROGRAM, "chat", native(ghost)], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, encoding="utf-8", bufsize=1) as chat:
            chat.stdin.write("/talk\n")
            next(line for line in chat.stdout if "mood" in line)
            (ghost / "new.txt").write_text("# talk\n@priority 1\n新${n}\n# OnA\n${m}")
            (ghost / "new.txt").rename(ghost / "dict/b.txt")
            self.assertIn("dict/b.txt:5", next(line for line in chat.stdout if "[Kibun]" in line))
            chat.stdin.write("/talk\n")
            chat.stdin.close()
            self.assertIn("こより: 新1\n", chat.stdout.read())

    def test_replay_reads_a_log_whose_charset_changes(self):
        heard = "GET SHIORI/3.0\r\nCharset: {}\r\nID: OnCommunicate\r\nReference1: {}が好き\r\n\r\n"
        log = (b"(loadlibrary: 2026/04/01)\r\n-----send-----------\r\n2026/04/01 07:30:00\r\n" + heard.format("UTF-8", "猫").encode()
               + b"-----response-------\r\nSHIORI/3.0 204 No Content\r\n\r\n(Execution time: 0[ms])\r\n=====send=====\r\n"
               + heard.format("Shift_JIS", "表").encode("cp932") + b"=====response=====\r\nSHIORI/3.0 200 OK\r\nValue: GET SHIORI/3.0\r\n")
        ghost = self.folder(SMALL | {"log.txt": log, "bad.txt": "GET SHIORI/3.0\nID: name\n\nnonsense\n"})
        self.assertEqual(self.kibun("replay", ghost, ghost / "log.txt", "--format", "brief"),
                         "GET OnCommunicate\t200\t\\0猫か\\e\nGET OnCommunicate\t200\t\\0表か\\e\n")
        self.assertIn("ELIZA key 好き", self.kibun("replay", ghost, ghost / "log.txt", "--explain"))
        self.assertRegex(self.kibun("replay", ghost, ghost / "bad.txt", code=1), "(?s)Value: Kibun.*400 Bad Request")

    def test_replay_through_the_exports_repeats_the_engine(self):
        master = self.sample()
        run = ("replay", master, ROOT / "tests/fixtures/a-visit.requests", "--clock", "2026-04-01 03:00", "--seed")
        self.assertEqual(self.kibun(*run, "4", "--library", MODULE), self.kibun(*run, "4"))
        self.assertNotEqual(self.kibun(*run, "5"), self.kibun(*run, "4"))
        self.assertFalse((master / "var").exists())

    def test_coverage_counts_each_way_of_answering(self):
        script = "key: ?\ndecomp: *\nreasmb: goto any\nkey: any\ndecomp: *\nreasmb: さあ\nkey: 私\ndecomp: $ *\nreasmb: 記憶\nkey: xnone\ndecomp: *\nreasmb: ふむ"
        ghost = self.folder(SMALL | {"dict/b.eliza": script, "dict/b.txt": "# reply\n@keys 雨\n傘", "said.txt": "雨だ\n猫が好き\nなに？\n私\nあ\n\nい\n"})
        report = self.kibun("coverage", ghost, ghost / "said.txt")
        self.assertEqual(re.findall(r"([\w-]+): [\d.]+% \((\d)\)", report)[:7],
                         [("entry", "1"), ("key", "1"), ("expected", "0"), ("understood", "0"), ("catch-all", "1"), ("memory", "1"), ("fallback", "2")])
        self.assertIn("33.3% (2) ふむ", report)

    def test_coverage_tells_understanding_from_a_last_resort(self):
        blocks = """# when
@on message
@do n += 1
# reply
@if heard_act == "question"
>> ask_back
# ask_back
どう思う？
@expect opinion
# opinion
なるほど
# reply
ふうん
"""
        ghost = self.folder(SMALL | {"dict/b.txt": blocks, "said.txt": "なに？\nあれ\nそれ"})
        report = self.kibun("coverage", ghost, ghost / "said.txt", "--show")
        self.assertEqual([line.split("\t")[:2] for line in report.splitlines()[:3]],
                         [["understood", "dict/b.txt:7"], ["expected", "dict/b.txt:10"], ["fallback", "dict/b.txt:12"]])
        self.assertIn("by what was said: 66.7% (2)", report)

    def test_chat_restarts_on_what_a_save_keeps(self):
        ghost = self.folder(SMALL | {"dict/b.txt": VISITS})
        output = self.kibun("chat", ghost, "--clock", "2026-04-01 07:30", stdin="/talk\n/do t = 5\n/restart 2026-04-02 09:00\n/restart")
        self.assertEqual(re.findall(r"こより.*: (.*)", output), ["1日 0 0", "寿司1", "またね", "2日 1 0", "またね", "2日 1 0", "またね"])
        self.assertNotIn("こより", self.kibun("chat", ghost, "--no-boot", stdin="/restart"))
        self.assertIn("/restart [2026", self.kibun("chat", ghost, stdin="/restart soon", code=2))


class Rehearsing(Case):
    def test_a_test_restarts_at_a_given_time(self):
        tests = """# the next morning
@do n = 3; t = 5
@restart 2026-04-02 08:00
@event OnBoot
2日 3 0
"""
        self.assertIn("1 passed", self.kibun("test", self.folder(SMALL | {"dict/b.txt": VISITS, "tests/a.txt": tests})))

    def test_the_samples_own_tests_pass(self):
        self.assertRegex(self.kibun("test", SAMPLE), r"\d\d passed, 0 failed")

    def test_a_failure_shows_a_diff_or_the_values(self):
        tests = ("# good\n＠時刻　2026-04-01 23:00\n@do n = 4\n@talk\n*5\nもち：23時\n@restart\n@if n == 5\n> あ\n@silent\n@wait 4m\n@contains 寿司6\n"
                 "# speech\n@talk\n寿司1\nもち: 11時\n# state\n@if n > 0 and senti == 0\n# typo\n@contians a\n# empty\n@talk\n")
        output = self.kibun("test", self.folder(SMALL | {"tests/a.txt": tests}), code=1)
        self.assertRegex(output, r"ok   good\nFAIL speech\n.*a.txt:15: .*\n  こより: 寿司1\n- もち: 11時\n\+ もち: 12時\n")
        for expected in ("n = 0, senti = 0", "Did you mean @contains?", "It expects nothing", "1 passed, 4 failed"):
            self.assertIn(expected, output)

    def test_a_slip_in_a_test_is_named(self):
        output = self.kibun("test", self.folder(SMALL | {"tests/a.txt": "# a\nhello\n# b\n@talk\nこより(0): *"}), code=1)
        self.assertRegex(output, '(?s)"> Hello".*A test has no faces')

    def test_simulate_lists_what_was_never_reached_on_a_page_of_its_own(self):
        ghost = self.folder(SMALL | {"kibun.ini": "AFFECT=1", "dict/b.txt": "# talk\n@if year < 2000\n<script>昔</script>"})
        output = self.kibun("simulate", ghost, "--days", "2", "--html", ghost / "life.html")
        self.assertIn("1 of 2 talks were never reached", output)
        page = (ghost / "life.html").read_text()
        self.assertRegex(page, "(?s)Mood.*<polyline.*Topics.*和食.*fear.*never reached</h2>.*dict/b.txt:1.*&lt;script&gt;昔")
        self.assertNotRegex(page, "<script|src=|href=")
        self.assertFalse((ghost / "var").exists())


class Editing(Case):
    def test_a_new_ghost_is_clean_and_boots(self):
        for starter, greeting in (("ja", "はじめまして"), ("en", "Hello")):
            ghost = self.folder() / "新しい子"
            self.kibun("new", ghost, "--starter", starter)
            self.assertIn("No problems", self.kibun("check", ghost, "--strict"))
            self.assertIn("0 failed", self.kibun("test", ghost))
            self.assertIn("name,新しい子", (ghost / "ghost/master/descript.txt").read_text())
            self.assertEqual((ghost / "shell/master/surface10.png").read_bytes()[:4], b"\x89PNG")
            master = ghost / "ghost/master"
            self.assertIn(greeting, self.host(master, master / "shiori.dll" if WINDOWS else MODULE).send(request("OnFirstBoot")).text)
            self.assertIn("already exists", self.kibun("new", ghost, code=2))

    def test_config_keeps_comments_order_and_charset(self):
        before = "; 設定\r\nCHARSET=Shift_JIS\r\ntalk_interval = 5 ; 分\r\nSEED=1".encode("cp932")
        ghost = self.folder({"kibun.ini": before})
        self.kibun("config", ghost, "set", "TALK_INTERVAL", "9")
        self.kibun("config", ghost, "set", "M1_SENTI_THRESHOLD", "-15")
        after = before.replace(b"5", b"9") + b"\r\nM1_SENTI_THRESHOLD=-15\r\n"
        self.assertEqual(self.kibun("config", ghost, "get", "talk_interval") + self.kibun("config", ghost, "get", "MAX_SENTI"), "9\n100\n")
        for key, value, advice in (("TALK_INTREVAL", "1", "TALK_INTERVAL"), ("AFFECT", "2", "0, 1"), ("UNDEFINED_WORD", "😀", "UTF-8"),
                                   ("UNDEFINED_WORD", "a\nSEED=2", "one line")):
            self.assertIn(advice, self.kibun("config", ghost, "set", key, value, code=2))
        self.assertEqual((ghost / "kibun.ini").read_bytes(), after)

    def test_config_writes_through_a_link(self):
        if WINDOWS:
            self.skipTest("Wine shows a link as a plain file")
        ghost = self.folder({"real.ini": "SEED=1"})
        (ghost / "kibun.ini").symlink_to("real.ini")
        self.kibun("config", ghost, "set", "SEED", "2")
        self.assertIn("SEED=2", (ghost / "real.ini").read_text())

    def test_taught_words_that_were_saved_in_shift_jis_get_advice(self):
        ghost = self.folder(SMALL | {"var/learned.csv": "word,genre\n大福,菓子".encode("cp932")})
        self.assertIn("CSV UTF-8", self.kibun("words", ghost, "list"))

    def test_words_writes_tables_that_a_spreadsheet_reads_as_text(self):
        ghost = self.folder({"dict/a.txt": "# talk\n${式}", "dict/old.csv": "ジャンル;単語\n物;机"})
        self.kibun("words", ghost, "add", '=SUM(1,"2")', "--genre", "式", "--title", "@x", "--value", "-2")
        self.kibun("words", "add", ghost, "椅子", "--genre", "物", "--file", "old.csv")
        self.assertEqual((ghost / "dict/old.csv").read_text(), "\ufeffジャンル;単語\n物;机\n物;椅子\n")
        row = ["'=SUM(1,\"2\")", "", "式", "'@x", "-2", "", ""]
        for table in ((ghost / "dict/words.csv").read_text(), self.kibun("words", ghost, "list", "--genre", "式")):
            self.assertEqual(table[0], "\ufeff")
            self.assertEqual(list(csv.reader(io.StringIO(table)))[1:], [row])
        self.assertIn('sakura: =SUM(1,"2")', self.kibun("chat", ghost, stdin="/talk"))
        self.assertIn("${物} (2): 机 椅子", self.kibun("words", ghost, "genres"))
        before = snapshot(ghost)
        self.assertIn("dict/old.csv:2", self.kibun("words", ghost, "add", "机", "--genre", "物", code=2))
        self.assertIn("no value column", self.kibun("words", ghost, "add", "棚", "--value", "1", "--file", "old.csv", code=2))
        self.kibun("words", ghost, "add", "棚", "--value", "high", code=2)
        self.assertEqual(snapshot(ghost), before)


if __name__ == "__main__":
    main()
