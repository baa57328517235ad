"""Kibun in front of a ghost's own SHIORI."""

import contextlib
import ctypes
import re
import shutil
import unittest

from harness import MODULE, PLATFORM, ROOT, SANITIZED, WINDOWS, Host, Reply, main, request, snapshot
from old_ghosts import KAWARI, SAVE, SUFFIX, OldGhostCase, sjis, without_mood

TICK = sjis("OnSecondChange", 1, 0, 0, 1, 0)
# The test SHIORI talks on this one.
TALK_TICK = sjis("OnSecondChange", 777, 0, 0, 1, 0)
IDLE = {"Reference0: 777\r": "old talk"}
OWN_MODULE = {"saori": "kibun" + SUFFIX}
REPLY = "# reply\nnew reply\n"


def choice_id(reply):
    return re.search(r"\\q\[[^,]*,([^]]*)", reply.script)[1]


class BaseCase(OldGhostCase):
    """One baseware serves a whole class, since Wine is slow to start one."""

    @classmethod
    def setUpClass(cls):
        cls.baseware = Host()
        cls.addClassCleanup(cls.baseware.close)

    def start(self, *arguments, **options):
        self.master = self.based(*arguments, **options)
        self.addCleanup(self.baseware.unload)
        self.baseware.load(self.master, self.master / ("kibun" + SUFFIX))

    def get(self, event, *references, **options):
        return self.baseware.send(sjis(event, *references, **options))

    def hear(self, text):
        return self.get("OnCommunicate", "user", text)

    def ticks(self, count):
        return [self.baseware.send(TICK).text for _ in range(count)]

    def seen_by_base(self):
        self.baseware.unload()
        return (self.master / SAVE).read_bytes().decode("cp932")


class PassingThrough(BaseCase):
    def test_a_whole_visit_is_the_same_on_both_sides(self):
        table = {"ID: OnBoot": r"\0\s[5]表示ソ\e", "ID: name": "Old", "ID: OnClose\r": "さよなら", "ID: OnAITalk": "好き",
                 "ID: OnCommunicate": "なに？", "Version": "probe"}
        visit = [each + b"\r\n\r\n" for each in (ROOT / "tests/fixtures/a-visit.requests").read_bytes().split(b"\r\n\r\n") if each]
        visit += [sjis("OnBoot", headers="SecurityLevel: external\r\n"), b"GET Sentence SHIORI/2.2\r\nID: OnBoot\r\n\r\n",
                  b"GET SHIORI/3.0\r\nCharset: EUC-KR\r\nID: OnBoot\r\nReference0: \xb0\xa1\r\n\r\n", b"\xff"]
        alone = self.based(table)
        self.baseware.load(alone, alone / ("old" + SUFFIX))
        expected = [self.baseware.command("request", each) for each in visit]
        routine = "".join(f"# {name}\nstandard\n" for name in ("OnBoot", "OnFirstBoot", "OnMenu", "OnStroke", "OnSurfaceRestore"))
        self.start(table, files={"dict/standard/a.txt": routine, "dict/a.eliza": "initial: hello\nfinal: bye"})
        self.assertEqual([self.baseware.command("request", each) for each in visit], expected)
        self.baseware.unload()
        self.assertEqual(without_mood((self.master / SAVE).read_bytes()), (alone / SAVE).read_bytes())

    def test_both_voices_move_the_mood_that_requests_carry(self):
        self.start({"ID: OnAITalk": r"\0すあまが\w9好き好き好き\e", "嫌い": "ふうん"})
        self.get("OnAITalk")
        self.hear("嫌い")
        self.get("OnBoot")
        self.get("OnBoot", headers="SecurityLevel: external\r\n")
        headers = re.findall(r"X-Kibun-Emotion: (.*)\r\nX-Kibun-Senti: (.*)\r\nX-Kibun-Topic: (.*)\r\n\r\n", self.seen_by_base())
        self.assertEqual(headers, [("0", "0", ""), ("1", "13", "和菓子"), ("0", "7", "和菓子")])

    def test_kibun_keeps_to_the_charset_of_the_base(self):
        self.start({}, "# OnBoot\nascii\n# OnClose\n表")
        self.assertEqual([self.get(event).headers["Charset"] for event in ("OnBoot", "OnClose")], ["Shift_JIS"] * 2)

    def test_a_mistake_waits_for_a_response_that_is_free(self):
        self.start({"ID: OnBoot": "old"}, "# OnTest\n${nothing}")
        self.assertEqual(self.get("OnBoot").error, "")
        self.assertIn("dict/a.txt:2", self.baseware.send(TICK).error)


class Answering(BaseCase):
    def test_a_message_goes_to_whoever_has_something(self):
        self.start({"天気": "old reply", "空": r"\0\e"}, REPLY + "# OnCommunicate\n@if input contains \"今\"\nown block")
        said = [self.hear(text).text for text in ("天気は？", "やあ", "空", "今の天気は？")]
        self.assertEqual(said, ["old reply", "new reply", "new reply", "own block"])
        self.assertEqual([self.get("OnCommunicate", "Emily", "やあ").status, self.hear("").status], [204, 204])

    def test_kibun_can_come_before_a_catch_all(self):
        self.start({"ID: OnCommunicate": "old reply"}, "# reply\n@keys 猫\nnew reply", "BASE_FIRST=0")
        self.assertEqual([self.hear(text).text for text in ("猫", "犬")], ["new reply", "old reply"])

    def test_an_event_moves_over_with_its_block(self):
        table = {"ID: OnBoot": "old", "ID: OnMouseDoubleClick": "old poke", "ID: homeurl": "old", "ID: username": "ソラ", "ID: OnTranslate": "aa"}
        self.start(table, '# OnBoot\n@if reference0 == "new"\n${username}\n# OnMenu\nmenu\n# homeurl\n@resource\nnew\n'
                          '# OnTranslate\n${replace(input, "a", "b")}')
        self.assertEqual([self.get(name).text for name in ("username", "homeurl", "version")], ["ソラ", "new", ""])
        self.assertEqual([self.get("OnBoot", shell).text for shell in ("old", "new")], ["old", "ソラ"])
        self.assertEqual([self.get("OnMouseDoubleClick", 0, 0, 0, 0, part, 0).text for part in ("Head", "")], ["old poke", "menu"])
        self.assertEqual(self.get("OnTranslate", "x").text, "bb")
        self.assertEqual(self.seen_by_base().count("ID: OnBoot"), 2)

    def test_an_answer_goes_back_to_the_side_that_asked(self):
        table = {"ID: OnOld": r"\q[tea,tea]\![open,inputbox,age]", "ID: OnChoiceSelect\r": "old choice", "ID: OnUserInput": "old input",
                 "ID: OnTeach\r": "old lesson"}
        self.start(table, "# OnNew\n> tea -> tea\n# OnTyped\n\\q[tea,tea]\\q[cake,cake]\\![open,inputbox,age]\n# tea\nnew choice\n# age\nnew input\n"
                          "# OnLesson\n\\![open,teachbox]")
        own = choice_id(self.get("OnNew"))
        self.assertEqual([self.get("OnChoiceSelectEx", "tea", own).status, self.get("OnChoiceSelect", own).text], [204, "new choice"])
        for opener, side in (("OnOld", "old"), ("OnTyped", "new"), ("OnOld", "old")):
            self.get(opener)
            self.assertEqual([self.get("OnChoiceSelect", "tea").text, self.get("OnUserInput", "age", 3).text], [side + " choice", side + " input"])
        self.get("OnTyped")
        self.assertEqual([self.get("OnChoiceSelect", "cake").text, self.get("OnTeach", "桃").text], ["old choice", "old lesson"])
        self.get("OnLesson")
        self.assertEqual(self.get("OnTeach", "桃").status, 311)
        self.assertNotIn(own, self.seen_by_base())

    def test_kibun_takes_its_share_of_talks_and_drops_none_of_the_bases(self):
        self.start(IDLE | {"ID: OnAITalk": "old talk"}, "# talk\nnew talk", "TALK_SHARE=25")
        self.assertEqual(set(self.ticks(30)), {""})
        said = [text for _ in range(6) for text in [self.baseware.send(TALK_TICK).text] + self.ticks(29) if text]
        self.assertEqual(said, (["old talk"] * 3 + ["new talk"]) * 2)
        asked = [self.get("OnAITalk").text for _ in range(100)]
        self.assertIn(asked.count("new talk"), range(15, 36))
        self.assertEqual(self.seen_by_base().count("ID: OnAITalk"), asked.count("old talk"))

    def test_kibun_waits_for_the_base_to_finish(self):
        table = IDLE | {"ID: OnBoot": "old greeting", "ID: OnOld": r"\q[a,b]"}
        self.start(table, "# when\n@on boot\nheld\n# OnSet\n@after 0s -> ring\n# ring\nrang")
        self.assertEqual(self.get("OnBoot").text, "old greeting")
        self.assertEqual(self.ticks(12), [""] * 10 + ["held", ""])
        self.get("OnSet")
        self.assertEqual(self.baseware.send(TALK_TICK).text, "old talk")
        self.get("OnOld")
        self.assertEqual(set(self.ticks(15)), {""})
        self.get("OnChoiceTimeout")
        self.assertEqual(self.ticks(1), ["rang"])

    def test_the_base_is_told_to_wait_for_kibun(self):
        self.start({}, REPLY + "# OnNew\n> a -> OnNew")
        self.hear("やあ")
        self.ticks(12)
        self.get("OnNew")
        self.ticks(15)
        self.get("OnChoiceTimeout")
        self.ticks(1)
        self.assertEqual("".join(re.findall(r"Reference3: (.)", self.seen_by_base())), "0" * 10 + "11" + "0" * 15 + "1")


class CallingBack(BaseCase):
    CALLS = OWN_MODULE | {"ID: OnWord": "call word,sweet", "ID: OnMood": "call get,senti", "ID: OnCommunicate": "call hear,好き",
                          "ID: OnReload": "reload", "ID: OnLoop": "event"}
    BLOCKS = "# variables\n@var farewells = 0\n# reply\n好き"

    def test_the_base_calls_the_same_mind_and_each_word_counts_once(self):
        self.start(self.CALLS, self.BLOCKS)
        said = [self.get(*each).text for each in (["OnWord"], ["OnMood"], ["OnCommunicate", "user", "好き"], ["OnReload"], ["OnMood"], ["OnLoop"])]
        self.assertEqual(said, ["<すあま>", "<1>", "<好き>", "reload", "<9>", "SHIORI/3.0 204"])
        self.baseware.unload()
        self.assertIn('"farewells": 1', (self.master / "var/save.json").read_text())

    def test_it_is_the_same_mind_in_the_program(self):
        master = self.based(self.CALLS, self.BLOCKS)
        self.assertIn("<42>", self.kibun("chat", master, stdin="/do senti = 42\n/event OnMood\n"))


class Failing(BaseCase):
    def test_each_fault_is_named_and_kibun_goes_on(self):
        sixty_four = b"MZ" + bytes(58) + b"\x40\0\0\0PE\0\0\x64\x86" + bytes(18) + b"\x0b\x02"
        files = {"wide.dll": sixty_four, "text.dll": "text", "twin" + SUFFIX: MODULE.read_bytes()}
        for base, code, cause in (("none.dll", "base-missing", "is missing"), ("../old.dll", "base-outside", "outside"),
                                  ("wide.dll", "base-is-64-bit", "64-bit"), ("kibun.dll", "base-is-kibun", "Kibun itself"),
                                  ("twin.dll", "base-is-kibun", "Kibun itself"), ("text.dll", "base-failed", "cannot be opened"),
                                  ("old.dll", "base-failed", "failed to load")):
            # The sanitized module is larger than any file that Kibun reads.
            if SANITIZED and code == "base-is-kibun":
                continue
            with self.subTest(base):
                self.master = self.based({}, REPLY, files=files | {"kibun.ini": f"BASE={base}\nLANGUAGE=en"})
                (self.master / "answers.txt").unlink()
                self.baseware.load(self.master, self.master / ("kibun" + SUFFIX))
                self.assertEqual(self.baseware.send(b"GET Version SHIORI/2.6\r\nCharset: UTF-8\r\n\r\n").status, 204)
                for reply in (self.get("OnBoot"), self.get("OnMouseDoubleClick")):
                    self.assertIn(cause, reply.text)
                    self.assertEqual(reply.error.count(cause), 1)
                self.assertEqual([self.hear("やあ").text, self.get("OnClose").status], ["new reply", 204])
                self.baseware.unload()
                if code != "base-failed" and not WINDOWS:
                    self.assertIn(code, self.kibun("check", self.master, "--format", "json", code=1))

    def test_a_bad_response_costs_only_itself(self):
        self.start({"ID: OnBoot": "null", "ID: OnAITalk": "garbage", "ID: OnWell": "well"})
        self.assertIn("no response", self.get("OnBoot").text)
        self.assertIn("cannot be read", self.get("OnAITalk").text)
        self.assertEqual(self.get("OnWell").raw, b"SHIORI/3.0 200 OK\r\nCharset: Shift_JIS\r\nValue: well\r\nMarker: old\r\n\r\n")

    @unittest.skipIf(WINDOWS, "Windows can load it")
    def test_a_windows_base_leaves_kibun_alone_in_a_rehearsal(self):
        """base-needs-windows"""
        master = self.based({}, REPLY, files={"kibun.ini": "BASE=satori.dll\nLANGUAGE=en", "satori.dll": "MZ", "descript.txt": "shiori,satori.dll"})
        self.assertRegex(self.kibun("chat", master, stdin="やあ\n"), "(?s)new reply.*is for Windows")
        self.assertIn("base-bypassed", self.kibun("check", master, "--format", "json"))

    @unittest.skipUnless(PLATFORM == "linux", "only libkibun.so, in this process")
    def test_two_ghosts_cannot_share_one_base(self):
        library, libc = ctypes.CDLL(str(MODULE)), ctypes.CDLL(None)
        libc.strdup.restype = library.kibun_request.restype = ctypes.c_void_p
        first, second, third = (self.based({"ID: OnBoot": name}) for name in ("first", "second", "third"))
        (third / "old.so").unlink()
        (third / "old.so").symlink_to(first / "old.so")
        said = []
        for folder in (first, second, third):
            ghost = ctypes.c_long(library.kibun_load(ctypes.c_void_p(libc.strdup(bytes(folder))), ctypes.c_long(len(bytes(folder)))))
            self.addCleanup(library.kibun_unload, ghost)
            length = ctypes.c_long(len(request("OnBoot")))
            answer = library.kibun_request(ghost, ctypes.c_void_p(libc.strdup(request("OnBoot"))), ctypes.byref(length))
            said.append(Reply(ctypes.string_at(answer, length.value)).text)
        self.assertRegex(" ".join(said), "^first second .*in use by another ghost")


class Rehearsing(OldGhostCase):
    TABLE = {"ID: OnBoot": r"\0おはよう\q[お茶,tea]\e", "ID: OnChoiceSelect\r": "どうぞ", "天気": "晴れ", "ID: OnClose\r": "scribble"}
    TEST = "# both\n@event OnBoot\nおはよう\n[お茶]\n@choose お茶\nどうぞ\n> 天気は？\n晴れ\n@restart\n> やあ\nnew reply\n"

    def test_the_commands_run_the_base_on_a_copy(self):
        master = self.based(self.TABLE, REPLY, files={"tests/a.txt": self.TEST, "log.txt": sjis("OnBoot"), SAVE: "before"})
        before = snapshot(master)
        self.enterContext(contextlib.chdir(master))
        self.assertIn("1 passed", self.kibun("test", master, "--lang", "en"))
        self.assertRegex(self.kibun("chat", master, stdin="1\n天気\nやあ\n"), "(?s)おはよう.*どうぞ.*晴れ.*new reply")
        self.assertIn("Marker: old", self.kibun("replay", master, master / "log.txt"))
        self.assertEqual(snapshot(master), before)
        self.kibun("replay", master, master / "log.txt", "--save")
        self.assertEqual(without_mood((master / SAVE).read_bytes()), b"before" + sjis("OnBoot"))

    @unittest.skipUnless(PLATFORM == "linux", "once is enough")
    def test_satori_is_asked_for_a_talk_by_its_own_event(self):
        master = self.based({"GET Version": "satori", "ID: OnTalk": "old talk"}, "# talk\nnew talk")
        said = self.kibun("chat", master, stdin="/talk 100\n")
        self.assertIn(said.count("new talk"), range(15, 36))
        self.assertEqual(said.count("old talk") + said.count("new talk"), 100)

    @unittest.skipUnless(PLATFORM == "linux", "once is enough")
    def test_a_simulated_day_has_the_bases_talk_in_it(self):
        master = self.based({"ID: OnBoot": "好き好き好き", "ID: OnClose": "好き好き"})
        self.kibun("simulate", master, "--days", "1", "--user", "quiet", "--save")
        self.assertRegex((master / "var/save.json").read_text(), r'"(mood|senti)": [24]0\b')
        self.assertGreater((master / SAVE).read_bytes().count(b"OnSecondChange"), 1000)


@unittest.skipUnless(PLATFORM == "linux", "Debian's Kawari is a plain Linux library")
class Kawari(OldGhostCase):
    SCRIPT = r"""=kis
saoriregist kibun.so kibun;
=end
System.Callback.OnGET : $(entry event.${System.Request.ID})
event.OnBoot : "\0好き好き好き\e"
event.OnMood : ${System.Request.X_Kibun_Emotion}/${System.Request.X_Kibun_Senti}/$(callsaori kibun word sweet)
event.OnTopic : ${System.Request.X_Kibun_Topic}
event.OnCommunicate : $(if $[${System.Request.Reference1} == "天気"] "晴れ")
"""

    def test_kibun_stands_in_front_of_kawari(self):
        master = self.based({}, REPLY, files={"kawarirc.kis": self.SCRIPT.encode("cp932")})
        shutil.copy(KAWARI, master / "old.so")
        local = "SecurityLevel: local\r\n"
        same = [sjis(event, "user", "天気", headers=local) for event in ("version", "OnBoot", "OnCommunicate", "OnUnknown")]
        alone = self.host(self.folder({"kawarirc.kis": self.SCRIPT.split("=end\n")[1].encode("cp932")}), KAWARI)
        host = self.host(master)
        self.assertEqual([host.command("request", each) for each in same], [alone.command("request", each) for each in same])
        said = [host.send(sjis(event, "user", "やあ", headers=local)).text for event in ("OnMood", "OnTopic", "OnCommunicate")]
        self.assertEqual(said, ["1/12/すあま", "和菓子", "new reply"])


if __name__ == "__main__":
    main()
