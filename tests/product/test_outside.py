"""The product against data that others made."""

import re

from harness import PLATFORM, ROOT, main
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
        lines = (DATA / "japanese/realpersonachat_sample.tsv").read_text().splitlines(keepends=True)
        (ghost / "said.tsv").write_text("".join(lines if PLATFORM == "linux" else lines[:500]))
        report = self.kibun("coverage", ghost, ghost / "said.tsv")
        self.assertRegex(report, "5950 utterances" if PLATFORM == "linux" else r"\b(499|500) utterances")
        self.assertGreaterEqual(float(re.search(r"by what was said: ([\d.]+)%", report)[1]), 70)
        self.assertLessEqual(float(re.search(r"replies:\n +([\d.]+)%", report)[1]), 3)


if __name__ == "__main__":
    main()
