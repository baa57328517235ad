"""The ghosts of 1.0 still say what they said then, and what 1.0 saved opens whole.

tests/fixtures/frozen-1.0/ghosts.tar.xz was made by record_frozen.py with the 1.0.0 build, and is never made again.
An answer that changes because 1.0 was wrong goes in corrections.txt beside it.
"""

import json
import tarfile
import tempfile
from pathlib import Path

from frozen import Transcript, one_line, wire
from harness import ROOT, Case, Reply, main

FIXTURE = ROOT / "tests/fixtures/frozen-1.0"
GHOSTS = ("sample", "starter-ja", "starter-en")


def read_corrections():
    corrections = {}
    for paragraph in (FIXTURE / "corrections.txt").read_text().split("\n\n"):
        lines = [line for line in paragraph.split("\n") if line and not line.startswith("#")]
        assert not lines or lines[0].startswith("why: "), f"corrections.txt gives no reason for {lines[0]}"
        corrections.update(line.split(" ", 1) for line in lines[1:])
    return corrections


def leaves(value, path=""):
    """Each plain value in a JSON document, by its path."""
    if not isinstance(value, (dict, list)):
        return {} if value in (None, "") else {path: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return {where: leaf for key, child in children for where, leaf in leaves(child, f"{path}/{key}").items()}


class Frozen(Case):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="kibun-frozen-")
        cls.addClassCleanup(scratch.cleanup)
        cls.frozen = Path(scratch.name)
        with tarfile.open(FIXTURE / "ghosts.tar.xz") as tar:
            tar.extractall(cls.frozen)
        cls.transcripts = {
            f"{ghost}/{path.stem}": Transcript.read(path)
            for ghost in GHOSTS
            for path in sorted((cls.frozen / ghost / "transcripts").iterdir())
        }

    def staged(self, name, transcript):
        master = self.folder() / "ghost/master"
        transcript.stage(self.frozen / name.split("/")[0], master)
        return master

    def check_transcripts(self, play):
        corrections = read_corrections()
        report = []
        for name, transcript in self.transcripts.items():
            replies = play(self.staged(name, transcript), [wire(asked) for asked, _ in transcript.steps])
            self.assertEqual(len(replies), len(transcript.steps), name)
            differences = []
            for line, ((asked, answer), reply) in enumerate(zip(transcript.steps, replies), 2):
                where = f"{name}:{line}"
                if one_line(reply) != (expected := corrections.get(where, answer)):
                    differences.append(f"# {' '.join(map(str, asked))}\n# {'expected':>{len(where) - 2}} {expected}\n{where} {one_line(reply)}")
            # The first difference usually shifts the luck of all that follows.
            report += differences[:3] + [f"# ... and {len(differences) - 3} more in {name}"] * (len(differences) > 3)
            if differences:
                (self.report_folder() / (name.replace("/", "-") + ".txt")).write_text("\n".join(differences) + "\n")
        if report:
            self.fail("these answers changed:\n" + "\n".join(report) + f"\nAll of them are in {self.report_folder()}")

    def report_folder(self):
        if not hasattr(self, "reports"):
            self.reports = Path(tempfile.mkdtemp(prefix="kibun-differences-"))
        return self.reports

    def test_the_module_gives_the_transcripts(self):
        host = self.host()

        def play(master, requests):
            host.load(master)
            replies = [host.send(raw) for raw in requests]
            host.unload()
            return replies

        self.check_transcripts(play)

    def test_the_program_gives_the_transcripts(self):
        def play(master, requests):
            (master / "requests.txt").write_bytes(b"".join(requests))
            output = self.kibun("replay", master, master / "requests.txt", "--from-save", "--format", "raw")
            return [Reply(raw.encode()) for raw in output.split("\r\n\r\n") if raw]

        self.check_transcripts(play)

    def test_each_correction_changes_an_answer(self):
        for where, corrected in read_corrections().items():
            name, line = where.split(":")
            self.assertNotEqual(self.transcripts[name].steps[int(line) - 2][1], corrected, where)

    def test_the_ghosts_have_no_errors_and_pass_their_own_tests(self):
        for ghost in GHOSTS:
            with self.subTest(ghost):
                self.kibun("check", self.frozen / ghost / "root")
                self.assertRegex(self.kibun("test", self.frozen / ghost / "root", "--lang", "en"), r"\b[1-9]\d* .*passed")

    def test_the_long_lived_saves_open_whole(self):
        for ghost in GHOSTS:
            with self.subTest(ghost):
                old = self.frozen / ghost / "var"
                master = self.staged(ghost, Transcript(1, "2026-04-29 23:00", True))
                (master / "dict/probe.txt").write_text("# variables\n@var probe = 0\n# OnProbe\n@do probe = 1\n")
                host = self.host(master)
                self.assertEqual(one_line(host.get("OnProbe")), "204")
                host.unload()
                before, after = (leaves(json.loads((var / "save.json").read_text())) for var in (old, master / "var"))
                self.assertEqual(after["/variables/probe"], 1)
                # Its format too: a ghost that uses nothing new can go back to the 1.0 DLL.
                self.assertEqual({where: after.get(where) for where in before}, before)
                for table in {"learned.csv", "settings.ini"} & {path.name for path in old.iterdir()}:
                    self.assertEqual((master / "var" / table).read_bytes(), (old / table).read_bytes())


if __name__ == "__main__":
    main()
