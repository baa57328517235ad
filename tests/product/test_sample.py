"""What the samples' own conversation tests cannot see: their tags, and what happens only now and then."""

import re
import unittest

from harness import PLATFORM, SAMPLE, SAMPLE_EN, Case, main

OPEN = "\\![open,communicatebox]"


def partner_speaks(reply):
    return bool(re.search(r"\\1(\\n|\[half\]|\\s\[\d+\])*[^\\[]", reply.script))


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Sample(Case):
    source = SAMPLE
    staying = ("こんにちは", "もくもって何？", "財布をなくして最悪")
    leaving = ("おやすみ", "またね", "いってきます")
    everyday = ("カレーを作った", "洗濯した", "部屋を掃除した", "お風呂に入った", "髪を切った", "早起きした")
    # The everyday line comes too soon after grave news for a joke.
    distress = ("祖母が亡くなった", "お風呂に入った", "死にたい", "熱が出た", "試験に落ちた")

    def setUp(self):
        folder = self.sample(self.source)
        with (folder / "kibun.ini").open("a") as file:
            file.write("SEED=1\nCLOCK=2026-04-01 12:00\n")
        self.ghost = self.host(folder)

    def test_the_box_opens_again_until_the_user_leaves(self):
        for line in self.staying:
            self.assertIn(OPEN, self.ghost.hear(line).script, line)
        for line in self.leaving:
            self.assertNotIn(OPEN, self.ghost.hear(line).script, line)
        self.assertNotIn(OPEN, self.ghost.get("OnCommunicate", "つむぎ", self.staying[0]).script)

    def test_the_partner_joins_in_now_and_then_but_never_on_bad_news(self):
        lines = self.everyday * 5
        asides = sum(partner_speaks(self.ghost.hear(line)) for line in lines)
        self.assertTrue(0 < asides < len(lines) / 2, asides)
        for line in self.distress * 3:
            self.assertFalse(partner_speaks(self.ghost.hear(line)), line)

    def test_no_farewell_comes_twice_in_a_week(self):
        said = [self.ghost.get("OnClose").text for _ in range(21)]
        self.assertEqual(len(set(said)), len(said), said)


class EnglishSample(Sample):
    source = SAMPLE_EN
    staying = ("Hello", "Who is Mokumo?", "I lost my wallet")
    leaving = ("Good night", "bye", "I'm off to work")
    everyday = ("I cooked curry", "I did the laundry", "I cleaned my room", "I took a bath", "I got a haircut", "I went for a walk")
    distress = ("My grandmother died", "I took a bath", "Mokumo, I want to die", "I have a fever", "I failed my exam")

    def test_new_writes_it_whole_and_its_own_tests_pass(self):
        ghost = self.folder() / "hiyori"
        self.assertIn("dict/talk_sky.txt", self.kibun("new", ghost, "--starter", "sample-en"))
        for name in ("thumbnail.png", "kibun-sky/balloons0.png", "shell/master/surface21.png", "ghost/master/icon.ico", "ghost/master/dict/talk_sky.txt"):
            self.assertTrue((ghost / name).exists(), name)
        self.assertEqual(list(ghost.rglob("*.lexicon")), [])
        self.kibun("check", "--strict", ghost)
        self.assertRegex(self.kibun("test", ghost), r"\d\d passed, 0 failed")


if __name__ == "__main__":
    main()
