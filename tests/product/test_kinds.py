"""The standard tables of events, in both languages, against the list of kinds that the standard replies are written for."""

import csv
import itertools
import unittest

from harness import ROOT, main

COLUMNS = ["predicate", "with", "event", "news", "negated_event", "negated_news"]
GRAVE_GROUPS = {"grief", "crisis", "danger", "illness"}


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


KIND_ROWS = read(ROOT / "dict/kinds.csv")[1:]
GROUPS = {row[0]: row[1] for row in KIND_ROWS}
TABLES = sorted(ROOT.glob("dict/*/events/*.csv"))


def rows(language="*"):
    """Each row as its place and its cells, leaving out blank lines and comments."""
    for path in sorted(ROOT.glob(f"dict/{language}/events/*.csv")):
        for line, cells in enumerate(read(path)[1:], 2):
            if any(cells) and not cells[0].startswith(("#", "//")):
                yield f"{path.relative_to(ROOT)}:{line}", cells


def outcomes():
    """What each row gives when affirmed, and when negated if it names another event for that."""
    for place, (_, _, event, news, negated_event, negated_news) in rows():
        if event:  # A row without one only keeps a harmless phrase from the rows of its words.
            yield place, event, int(news)
        if negated_event:
            opposite = (int(news) < 0) - (int(news) > 0)
            yield place, negated_event, int(negated_news or opposite)


class Kinds(unittest.TestCase):
    def test_each_kind_is_listed_once_with_a_group_and_both_glosses(self):
        self.assertEqual(len(GROUPS), len(KIND_ROWS))
        self.assertEqual([row for row in KIND_ROWS if len(row) != 4 or not all(row)], [])
        self.assertLessEqual(GRAVE_GROUPS, set(GROUPS.values()))

    def test_every_row_has_the_six_columns(self):
        self.assertTrue(TABLES)
        self.assertEqual([path.name for path in TABLES if read(path)[0] != COLUMNS], [])
        self.assertEqual([place for place, cells in rows() if len(cells) != len(COLUMNS)], [])

    def test_every_event_is_a_listed_kind(self):
        self.assertEqual([(place, event) for place, event, _ in outcomes() if event not in GROUPS], [])

    def test_grief_illness_abuse_and_danger_are_bad_news(self):
        grave = [outcome for outcome in outcomes() if GROUPS.get(outcome[1]) in GRAVE_GROUPS]
        self.assertTrue(grave)
        self.assertEqual([(place, event) for place, event, news in grave if news > -1], [])

    def test_japanese_reaches_every_kind(self):
        reached = {event for _, cells in rows("ja") for event in (cells[2], cells[4])}
        self.assertEqual(set(GROUPS) - reached, set())

    def test_no_japanese_row_hides_another(self):
        first, hidden = {}, []
        for place, cells in rows("ja"):
            for pair in itertools.product(cells[0].split("|"), cells[1].split("|")):
                if first.setdefault(pair, place) != place:
                    hidden.append((pair, first[pair], place))
        self.assertEqual(hidden, [])


if __name__ == "__main__":
    main()
