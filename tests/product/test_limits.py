"""Past each limit there is a refusal that names it, under caps on memory, stack and CPU time, and the ghost goes on."""

import json
import resource
import unittest

from harness import PLATFORM, SANITIZED, TICK, Case, main, request

ALIVE = "# OnAlive\nalive\n"


def cap_resources():
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120) if SANITIZED else (20, 20))
    # Wine and the sanitizers reserve more than this before the module is loaded.
    if PLATFORM == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
        resource.setrlimit(resource.RLIMIT_STACK, (128 << 10, 128 << 10))


class Limits(Case):
    def refused(self, blocks, raw, expected, files=None):
        folder = self.folder({"kibun.ini": "LANGUAGE=en", "dict/a.txt": ALIVE + blocks} | (files or {}))
        host = self.host(folder, preexec_fn=cap_resources)
        reply = host.send(raw)
        self.assertRegex(reply.error or str(reply.status), "^" + expected)
        self.assertLess(len(reply.raw), 200_000)
        self.assertEqual(host.get("OnAlive").text, "alive")

    def test_request_size(self):
        self.refused("", request("OnAlive", "a" * (1 << 20)), "400$")
        self.refused("# reply\nok", request("OnCommunicate", "user", "あ" * 6000), "The message is too long.* 16 KB")

    def test_file_and_line_size(self):
        self.refused("", request("OnBoot"), "dict/big.txt: The file is too large.* 64 MB", {"dict/big.txt": b"a" * ((64 << 20) + 1)})
        self.refused("# talk\n" + "a" * 70_000, request("OnAITalk"), "dict/a.txt:4: The line is too long.* 64 KB")

    def test_a_block_that_calls_itself(self):
        self.refused("# talk\n${talk}", request("OnAITalk"), 'dict/a.txt:3: Blocks nest too deeply at "talk".* 32 levels')
        self.refused("# talk\n>> talk", request("OnAITalk"), 'dict/a.txt:3: Blocks nest too deeply at "talk".* 32 levels')

    def test_deep_brackets(self):
        self.refused("# talk\n${" + "(" * 20_000 + "1" + ")" * 20_000 + "}", request("OnAITalk"), "dict/a.txt:4: The expression is nested too deeply")
        self.refused("# talk\n${" + "-" * 20_000 + "1}", request("OnAITalk"), "dict/a.txt:4: The expression is nested too deeply")
        self.refused("# reply\n@keys /" + "(" * 5000 + "a" + ")" * 5000 + "/\nok", request("OnBoot"), "dict/a.txt:4: The regex .* is longer than 500 characters")
        self.refused("", request("OnBoot"), 'dict/a.json:1: The value of "entries" is not one', {"dict/a.json": "[" * 200_000 + "]" * 200_000})
        self.refused("", request("OnBoot"), "dict/a.json:1: The lorebook is too large.* 500,000 values", {"dict/a.json": "[" + "{}," * 600_000 + "{}]"})
        self.refused("", request("OnBoot"), "var/save.json: The file was damaged", {"var/save.json": "[" * 200_000 + "]" * 200_000})

    def test_expansion_and_output(self):
        doubling = "".join(f"# b{n}\n${{b{n + 1}}}${{b{n + 1}}}\n" for n in range(28))
        self.refused(f"# talk\n${{b0}}\n{doubling}# b28\n", request("OnAITalk"), r"dict/a.txt:\d+: The reply took too many steps")
        self.refused(f"# talk\n${{b0}}\n{doubling}# b28\n{'a' * 500}", request("OnAITalk"), r"dict/a.txt:\d+: The reply grew too long.* 64 KB")
        self.refused('# variables\n@var s = "a"\n# talk\n@do ' + "s += s;" * 40 + "\nok", request("OnAITalk"), "dict/a.txt:6: The text grew too long.* 64 KB")

    def test_regex_work(self):
        self.refused("# reply\n@keys /(a+)+b$/\nok", request("OnCommunicate", "user", "a" * 5000 + "ba"), "dict/a.txt:4: The regex .* took too much work")

    def test_branching_gotos(self):
        script = "".join(f"key: k{n}\n" + f"decomp: *\nreasmb: goto k{n + 1}\n" * 4 for n in range(15))
        files = {"dict/a.eliza": script + "key: k15\ndecomp: never\nreasmb: no"}
        self.refused("", request("OnCommunicate", "user", "k0"), r"dict/a.eliza:\d+: The reply took too many steps", files)

    def test_behaviour_chains(self):
        chain = "".join(f"# when\n@var v{n} = 0\n@on change v{n}\n@do v{(n + 1) % 40} += 1\n" for n in range(40))
        self.refused(chain + "# talk\n@do v0 += 1\nok", request("OnAITalk"), r"dict/a.txt:\d+: Behaviours set each other off for more than 16 rounds")

    def test_taught_words(self):
        table = "word,genre\n" + "".join(f"w{n},thing\n" for n in range(10_000))
        self.refused("", request("OnTeach", "one more", "thing", "yes"), "No more words can be taught.* 10,000", {"var/learned.csv": table})

    def test_memories_are_bounded(self):
        folder = self.folder({
            "kibun.ini": "AFFECT=1",
            "dict/a.txt": '# reply\n@keys my\n@do feel("pain", input)\nok',
            "dict/a.eliza": "key: my\ndecomp: $ my *\nreasmb: (1)",
        })
        host = self.host(folder)
        for number in range(200):
            host.hear(f"my {number}")
        host.unload()
        save = json.loads((folder / "var/save.json").read_text())
        self.assertEqual([len(each) for each in (save["recollections"], save["messages"], save["inner_life"]["episodes"])], [20, 20, 64])


BUSY = {
    "kibun.ini": "AFFECT=1\nNEGATION=1\nHEARD_TOPICS=1",
    "dict/a.txt": '# variables\n@var n = 0\n# OnCount\n@do n += 1\n# OnShow\n${n}\n# talk\n${物}だ\n> はい -> talk\n'
    '# reply\n@keys /ね+こ/\n@do feel("success", input)\n${input}\n# OnStroke\nなでた\n# OnBoot\nやあ',
    "dict/a.csv": "word,genre,title,value\n猫,物,家,1\n犬,物,外,-1",
    "dict/a.eliza": "key: 好き\ndecomp: * が好き *\nreasmb: (1)か\nreasm_for_memory: (1)の話",
}
LONG_LIFE = {
    "dict/a.txt": """
# variables
@var n = 100000
@var diary = []
# OnDay
@do n += 1; remember("fact " & n, n); push(diary, "entry " & n); diary = slice(diary, -100)
@do cancel("alarm") if n % 50 == 0; after("alarm", 1d, n)
# OnShow
${n} ${length(diary)} ${recall("fact " & n)} ${time_left("alarm") > 0}
# alarm
ring"""
}
MIX = [
    request("OnAITalk"), request("OnCommunicate", "user", "犬が好き"), request("OnCommunicate", "user", "ねねこ"),
    request("OnCommunicate", "他人", "\\0ふむ\\e"), request("OnMinuteChange", 1, 0, 0, 1), request("getaistate"),
    request("otherghostname", "他人\x010\x0110", method="NOTIFY"), request("OnChoiceSelect", "talk"), request("unknown"),
    request("OnBalloonClose"),
] + [request("OnMouseMove", 1, 1, 0, 0, "Head")] * 10


class Endurance(Case):
    def assert_flat(self, before, after):
        print(f"KiB, threads and handles: {before} then {after}")
        self.assertLess(after[0] - before[0], 512)
        self.assertLessEqual(after[1], before[1])
        self.assertLessEqual(after[2], before[2])

    @unittest.skipIf(SANITIZED, "the sanitizer holds freed memory back, and looks for leaks itself")
    def test_a_million_requests_leave_memory_and_handles_flat(self):
        host = self.host(self.folder(BUSY))
        mix = MIX * 50 + [TICK]
        self.assertEqual(host.command("repeat", 1, 20_000, *mix), b"0")
        before = host.usage()
        self.assertEqual(host.command("repeat", 1, 1_000_000, *mix), b"0")
        self.assert_flat(before, host.usage())

    @unittest.skipIf(SANITIZED, "the sanitizer holds freed memory back, and looks for leaks itself")
    def test_ever_new_facts_entries_and_timers_leave_the_save_and_memory_flat(self):
        folder = self.folder(LONG_LIFE)
        host = self.host(folder)
        marks = []
        for requests in (5_000, 50_000):
            self.assertEqual(host.command("repeat", 1, requests, *[request("OnDay")] * 99, TICK), b"0")
            host.get("OnClose")
            marks.append((host.usage(), (folder / "var/save.json").stat().st_size))
        print("save:", *(size for _, size in marks))
        self.assertEqual(host.get("OnShow").text, "154450 100 154450 true")
        self.assert_flat(marks[0][0], marks[1][0])
        self.assertLess(marks[1][1], marks[0][1] * 1.02)

    @unittest.skipIf(SANITIZED, "the sanitizer holds freed memory back, and looks for leaks itself")
    def test_a_thousand_loads_leave_memory_and_handles_flat(self):
        # The mistake makes each load throw, which uses more of the C++ runtime.
        folder = self.folder(BUSY | {"dict/b.txt": "# OnBroken\n${"})
        host = self.host()
        marks, free_slots = [], []
        for cycles in (50, 1000):
            for _ in range(cycles):
                self.assertEqual(host.load(folder).hear("ねこ").text, "ねこ")
                host.unload()
            free_slots.append(int(host.command("tls")))
            marks.append(host.usage())
        self.assert_flat(*marks)
        self.assertEqual(*free_slots)
        self.assertGreater(free_slots[0], 0)

    def test_requests_from_several_threads_lose_no_update(self):
        host = self.host(self.folder(BUSY))
        self.assertEqual(host.command("repeat", 8, 100 * (len(MIX) + 1), request("OnCount"), *MIX), b"0")
        self.assertEqual(host.get("OnShow").text, "800")


if __name__ == "__main__":
    main()
