"""Japanese sentences through the standard tables of events. The lines are model-labelled and the tables were tuned on
them, so they guard against a new row that hides an old one, and measure nothing."""

import csv
import json
import shutil

from harness import ROOT, Case, main


class JapaneseEvents(Case):
    def test_each_line_has_its_kind_and_the_sign_of_its_news(self):
        with (ROOT / "tests/fixtures/events/ja.tsv").open(encoding="utf-8", newline="") as file:
            lines = list(csv.DictReader(file, delimiter="\t"))
        ghost = self.folder({"kibun.ini": "NEGATION=1"})
        shutil.copytree(ROOT / "dict/ja", ghost / "dict/standard")
        output = self.kibun("hear", ghost, "--format", "json", stdin="\n".join(line["text"] for line in lines))
        heard = [json.loads(row) for row in output.splitlines()]
        self.assertEqual(len(heard), len(lines))
        for line, utterance in zip(lines, heard):
            with self.subTest(line["text"]):
                point = utterance["clauses"][utterance["point"]]
                sign = (point["news"] > 0) - (point["news"] < 0)
                self.assertEqual((point["event"], sign), (line["event"], int(line["sign"])))


if __name__ == "__main__":
    main()
