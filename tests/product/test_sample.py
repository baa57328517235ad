"""What the sample's own conversation tests cannot see: its tags, and what happens only now and then."""

import re
import unittest

from harness import PLATFORM, Case, main

OPEN = "\\![open,communicatebox]"


def partner_speaks(reply):
    return bool(re.search(r"\\1(\\n|\[half\]|\\s\[\d+\])*[^\\[]", reply.script))


@unittest.skipUnless(PLATFORM == "linux", "once is enough")
class Sample(Case):
    def setUp(self):
        folder = self.sample()
        with (folder / "kibun.ini").open("a") as file:
            file.write("SEED=1\nCLOCK=2026-04-01 12:00\n")
        self.ghost = self.host(folder)

    def test_the_box_opens_again_until_the_user_leaves(self):
        for line in ("こんにちは", "もくもって何？", "財布をなくして最悪"):
            self.assertIn(OPEN, self.ghost.hear(line).script, line)
        for line in ("おやすみ", "またね", "いってきます"):
            self.assertNotIn(OPEN, self.ghost.hear(line).script, line)
        self.assertNotIn(OPEN, self.ghost.get("OnCommunicate", "つむぎ", "こんにちは").script)

    def test_the_partner_joins_in_now_and_then_but_never_on_bad_news(self):
        lines = ["カレーを作った", "洗濯した", "部屋を掃除した", "お風呂に入った", "髪を切った", "早起きした"] * 5
        asides = sum(partner_speaks(self.ghost.hear(line)) for line in lines)
        self.assertTrue(0 < asides < len(lines) / 2, asides)
        for line in ["祖母が亡くなった", "お風呂に入った", "死にたい", "熱が出た", "試験に落ちた"] * 3:
            self.assertFalse(partner_speaks(self.ghost.hear(line)), line)

    def test_no_farewell_comes_twice_in_a_week(self):
        said = [self.ghost.get("OnClose").text for _ in range(21)]
        self.assertEqual(len(set(said)), len(said), said)


if __name__ == "__main__":
    main()
