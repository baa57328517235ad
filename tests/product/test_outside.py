"""The product against data that others made."""

import re

from harness import ROOT, main
from test_module import Visit, requests_in

DATA = ROOT.parent / "shared/data"


class Outside(Visit):
    def test_the_sample_answers_a_real_ssp(self):
        requests = requests_in(DATA / "ssp/boot-to-close.requests")
        self.assertEqual(len(requests), 201)
        self.check_visit(requests)

    def test_the_standard_dictionaries_answer_real_chat(self):
        ghost = self.folder({"kibun.ini": "NEGATION=1\nHEARD_TOPICS=1"})
        (ghost / "dict").mkdir()
        (ghost / "dict/standard").symlink_to(ROOT / "dict/ja")
        report = self.kibun("coverage", ghost, DATA / "japanese/realpersonachat_sample.tsv")
        self.assertIn("5950 utterances", report)
        self.assertGreaterEqual(float(re.search(r"by what was said: ([\d.]+)%", report)[1]), 70)
        self.assertLessEqual(float(re.search(r"replies:\n +([\d.]+)%", report)[1]), 3)


if __name__ == "__main__":
    main()
