"""Both clients against a loopback server, through the module's exports."""

import json
import re
import shutil
import struct
import subprocess
import time

from harness import TICK, WINDOWS, WINE, Case, main, native, request, snapshot
from model_server import KEY, ModelServer

BLOCKS = """# reply
@keys 名前
entry
# reply
dictionary
# Mae.ResponseAgainst
むっ${reply}
# OnShow
${senti}
# OnHurt
@do feel("pain"); feel("pain"); feel("pain")
# OnSelfReport
scripted
# lore
@keys 森
@depth 0
森は深い
# lore
@section examples
{{char}}: 例です
# lore
@section post-history
@role assistant
では
"""


class Voice:
    service = None

    def start(self, ini="", key=KEY):
        self.server = ModelServer(self.service)
        self.addCleanup(self.server.stop)
        self.ghost = self.folder({
            # With CLOCK, each tick is a second.
            "kibun.ini": f"LANGUAGE=en\nCLOCK=2026-04-01 12:10\nVOICE={self.service}\nVOICE_URL={self.server.url}\nVOICE_MODEL=test-model\n{ini}",
            "dict/a.txt": BLOCKS,
            "dict/a.csv": "word,value\n好き,3\n最悪,-5",
        })
        variable = "ANTHROPIC_API_KEY" if self.service == "anthropic" else "OPENAI_API_KEY"
        self.baseware = self.host(self.ghost, env={variable: key})
        return self.baseware

    def next_speech(self):
        for pause in (0.02,) * 5 + (0.1,) * 10 + (2,) * 12:
            time.sleep(pause)
            reply = self.baseware.send(TICK)
            if reply.status == 200:
                return reply
        self.fail("the ghost never spoke")

    def ask(self, text="やあ"):
        self.assertEqual(self.baseware.hear(text).status, 204)
        return self.next_speech()

    def test_the_model_words_a_reply_on_a_later_tick(self):
        host = self.start()
        self.server.may_answer.clear()
        self.server.say("<think>hm</think>sakura: 最悪だ")
        self.assertEqual(host.hear("森が好き").status, 204)
        self.assertTrue(self.server.asked.acquire(timeout=60))
        self.assertEqual(host.ticks(3), "")
        self.server.may_answer.set()
        self.assertEqual(host.send(request("OnSecondChange", 1, 0, 0, 0)).status, 204)
        reply = self.next_speech()
        self.assertEqual((reply.text, reply.error), ("むっ最悪だ", ""))
        self.assertEqual(host.get("OnShow").text, "-2")
        sent = json.dumps(self.server.bodies, ensure_ascii=False)
        self.assertRegex(sent, "例です.*森が好き.*森は深い.*では")
        self.assertIn("Mood: neutral", sent)

    def test_prompt_prints_exactly_what_is_sent(self):
        self.start()
        self.ask("森へ")
        self.assertEqual([json.loads(self.kibun("prompt", self.ghost, "森へ", "--body"))], self.server.bodies)
        self.assertRegex(self.kibun("prompt", self.ghost, "森へ"), r"chat-history dict/a.txt:14, depth 0, keys 1")
        self.assertEqual(len(self.server.bodies), 1)

    def test_the_partner_speaks_and_the_user_is_not_spoken_for(self):
        self.start('VOICE_EXTRA={"temperature": 0.5}')
        self.server.say("**sakura:** *waves* Hello, **you**.\n\nkero: Hm.\nUser: Bye\nsakura: Bye")
        self.assertRegex(self.ask().script, r"^\\0Hello,[^*]* you\.[^*]*\\1Hm\.(\\_?w[\[\]0-9]+)?\\e$")
        self.assertEqual(self.server.bodies[0]["temperature"], 0.5)

    def test_entries_go_first_unless_the_voice_does(self):
        self.assertEqual(self.start().hear("名前は").text, "entry")
        self.assertEqual(self.server.bodies, [])
        self.start("VOICE_FIRST=1")
        self.server.say("model")
        self.assertEqual(self.ask("名前は").text, "model")
        self.server.fail(500, "down")
        self.assertEqual(self.ask("名前は").text, "entry")

    def test_the_self_report_is_worded_too(self):
        host = self.start("AFFECT=1")
        self.server.say("こわい")
        host.get("OnHurt")
        self.assertEqual(self.next_speech().text, "こわい")
        self.assertIn("fear 1", json.dumps(self.server.bodies))

    def test_a_failure_gives_the_dictionary_reply_and_is_reported_once(self):
        self.start()
        server = self.server
        for cause, arrange in {
            "refusal": lambda: server.say("no", refusal=True),
            "HTTP 500.*broke": lambda: server.fail(500, "it broke"),
            "HTTP 529": lambda: server.fail(529, "overloaded"),
            "HTTP 307": lambda: server.send(307, b"", Location=server.url + "/elsewhere"),
            "bad JSON": lambda: server.send(200, b"[" * 100_000 + b"\xff"),
            "no text": lambda: server.send(200, b'{"choices": 1, "content": [{"type": "text", "text": 5}]}'),
            "too large": lambda: server.say("a" * 2_000_000),
        }.items():
            with self.subTest(cause):
                arrange()
                first, second = self.ask(), self.ask()
                self.assertEqual((first.text, second.text, second.error), ("dictionary", "dictionary", ""))
                self.assertRegex(first.error, cause)
        self.assertEqual(len(server.bodies), 14)

    def test_a_wrong_key_a_silent_server_and_no_server(self):
        self.start(key="wrong")
        self.assertRegex(self.ask().error, "HTTP 401.*invalid key")
        self.start("VOICE_TIMEOUT=1")
        self.server.may_answer.clear()
        reply = self.ask()
        self.assertEqual(reply.text, "dictionary")
        self.assertIn("time-out", reply.error)
        self.server.stop()
        self.assertIn("no connection", self.ask().error)

    def test_retry_after_is_obeyed(self):
        host = self.start()
        self.server.fail(429, "slow down", Retry_After=100)
        self.assertIn("HTTP 429", self.ask().error)
        self.server.say("model")
        host.ticks(95)
        self.assertEqual(host.hear("やあ").text, "dictionary")
        host.ticks(5)
        self.assertEqual(self.ask().text, "model")

    def test_hostile_text_stays_short_text_and_the_key_is_nowhere(self):
        host = self.start()
        self.server.say(f"\\![vanishbymyself]%username${{senti}}\r\nReference0: x {KEY}" + "あ" * 5000)
        reply = self.ask()
        self.assertTrue(reply.script.startswith("\\0\\\\![vanishbymyself]\\%username${senti}\\nReference0: x ***あ"), reply.script)
        self.assertLess(len(reply.text), 410)
        self.server.fail(401, f"bad key {KEY}")
        self.assertIn("bad key ***", self.ask().error)
        host.unload()
        self.assertNotIn(KEY.encode(), b"".join(snapshot(self.ghost).values()))

    def test_a_stale_answer_is_dropped(self):
        host = self.start()
        self.server.may_answer.clear()
        self.server.say("old")
        host.hear("first")
        self.assertTrue(self.server.asked.acquire(timeout=60))
        self.server.say("new")
        host.hear("second")
        self.server.may_answer.set()
        self.assertEqual(self.next_speech().text, "new")

        host.hear("third")
        for _ in range(70):
            host.send(request("OnSecondChange", 1, 0, 0, 0, method="NOTIFY"))
        time.sleep(0.2)
        self.assertEqual(host.ticks(3), "")

    def test_unload_does_not_wait_for_the_server(self):
        host = self.start("VOICE_TIMEOUT=600")
        self.server.may_answer.clear()
        host.hear("やあ")
        self.assertTrue(self.server.asked.acquire(timeout=60))
        host.unload()
        self.assertFalse(self.server.answered.acquire(blocking=False))
        # The answer now comes to a module that is gone.
        self.server.may_answer.set()
        self.assertTrue(self.server.answered.acquire(timeout=60))
        self.assertEqual(host.load(self.ghost).hear("名前").text, "entry")

    def test_loads_with_a_voice_leave_no_handles(self):
        host = self.start()
        marks = []
        for _ in range(25):
            self.ask()
            host.unload()
            marks.append(host.usage()[2])
            host.load(self.ghost)
        self.assertLess(min(marks[-5:]) - max(marks[:5]), 5, marks)

    def test_with_the_voice_off_no_thread_or_socket_appears(self):
        host = self.start("VOICE=off")
        # The first event takes the folder's lock.
        host.get("OnAITalk")
        before = host.usage()
        self.assertEqual(host.hear("やあ").text, "dictionary")
        self.assertEqual(host.usage()[1:], before[1:])
        self.assertEqual(self.server.bodies, [])


class OpenAI(Voice, Case):
    service = "openai"

    def start_far(self):
        """127.1 is this machine, in a spelling that Kibun takes for another."""
        self.server = ModelServer(self.service)
        self.addCleanup(self.server.stop)
        self.server.say("model")
        self.ghost = self.folder({
            "kibun.ini": f"LANGUAGE=en\nVOICE=openai\nVOICE_MODEL=test-model\nVOICE_URL=http://127.1:{self.server.server_port}",
            "dict/a.txt": BLOCKS,
        })
        self.env = {"KIBUN_VOICE_KEY": KEY, "KIBUN_USER_FOLDER": native(self.folder()), "http_proxy": "", "all_proxy": "", "ALL_PROXY": ""}

    def agree(self, **env):
        self.baseware = self.host(self.ghost, env=self.env | env)
        question = self.baseware.hear("やあ").script
        self.assertEqual(self.baseware.get("OnChoiceSelect", re.search(r"\\q\[Yes,(.*?)]", question)[1]).error, "")
        return question

    def test_consent_stays_with_the_user_and_the_folder(self):
        self.start_far()
        self.agree()
        self.baseware.unload()
        self.baseware.load(self.ghost)
        self.assertEqual(self.ask().text, "model")
        self.baseware.unload()

        copy = shutil.copytree(self.ghost, self.folder() / "copy")
        self.assertIn("[Kibun]", self.baseware.load(copy).hear("やあ").text)
        another_user = self.host(self.ghost, env=self.env | {"KIBUN_USER_FOLDER": native(self.folder())})
        self.assertIn("[Kibun]", another_user.hear("やあ").text)
        self.assertEqual(len(self.server.bodies), 1)

    def test_the_newest_facts_are_sent_and_the_question_says_so(self):
        self.start_far()
        facts = "; ".join(f'remember("k{number}", "v{number}")' for number in range(9))
        (self.ghost / "dict/b.txt").write_text(f"# OnTell\n@do {facts}\n", encoding="utf-8")
        self.assertIn("what it remembers about you", self.agree())
        self.baseware.get("OnTell")
        self.ask()
        system = self.server.bodies[0]["messages"][0]["content"]
        self.assertEqual(re.findall(r"- k(\d): v\1", system), list("87654321"))

    def test_check_counts_the_lore(self):
        self.assertIn("3 lore entries", self.kibun("check", self.folder({"a.txt": BLOCKS}) / "a.txt", "--lang", "en"))

    def test_the_users_proxy_is_used(self):
        self.start_far()
        proxy = f"127.0.0.1:{self.server.server_port}"
        if WINDOWS:
            # What the system's settings write: a version, a count, the flags for a manual proxy, and three texts.
            setting = struct.pack("<4I", 0x46, 1, 3, len(proxy)) + proxy.encode() + bytes(40)
            key = [r"HKCU\Software\Microsoft\Windows\CurrentVersion\Internet Settings\Connections", "/v", "DefaultConnectionSettings", "/f"]
            subprocess.run(WINE + ["reg", "add", *key, "/t", "REG_BINARY", "/d", setting.hex()], check=True, stdout=subprocess.DEVNULL)
            self.addCleanup(subprocess.run, WINE + ["reg", "delete", *key], check=True, stdout=subprocess.DEVNULL)
        self.agree(**({} if WINDOWS else {"http_proxy": proxy, "no_proxy": "", "NO_PROXY": ""}))
        self.assertEqual(self.ask().text, "model")
        self.assertRegex(self.server.targets[0], "^http://127")

    def test_a_server_that_never_answers_costs_no_handles(self):
        host = self.start("VOICE_TIMEOUT=1")
        self.server.may_answer.clear()
        marks = []
        for _ in range(7):
            self.assertEqual(self.ask().text, "dictionary")
            marks.append(host.usage()[2])
        self.assertLess(min(marks[-2:]) - max(marks[:2]), 4, marks)


class Anthropic(Voice, Case):
    service = "anthropic"


if __name__ == "__main__":
    main()
