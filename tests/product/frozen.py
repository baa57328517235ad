"""The transcripts of a frozen release, as record_frozen.py writes them and test_frozen.py reads them."""

import json
import shutil
from dataclasses import dataclass, field

from harness import request


@dataclass
class Transcript:
    """One load of a ghost. A step is a request, as [method, event, references...], and the answer as one line."""

    seed: int
    clock: str
    from_save: bool
    steps: list = field(default_factory=list)

    def text(self):
        lines = [json.dumps([self.seed, self.clock, self.from_save])]
        lines += [json.dumps(asked, ensure_ascii=False) + "\t" + answer for asked, answer in self.steps]
        return "".join(line + "\n" for line in lines)

    @staticmethod
    def read(path):
        first, *lines = path.read_text().rstrip("\n").split("\n")
        steps = [line.split("\t", 1) for line in lines]
        return Transcript(*json.loads(first), [(json.loads(asked), answer) for asked, answer in steps])

    def stage(self, ghost, master):
        """Copies the frozen ghost to `master`, with this transcript's save, seed and clock."""
        shutil.copytree(ghost / "root", master.parents[1], dirs_exist_ok=True)
        if self.from_save:
            shutil.copytree(ghost / "var", master / "var")
        with (master / "kibun.ini").open("a") as ini:
            ini.write(f"\nSEED={self.seed}\nCLOCK={self.clock}\n")


def wire(asked):
    method, event, *references = asked
    return request(event, *references, method=method, headers="SecurityLevel: local\r\n")


def one_line(reply):
    others = [f"{name}: {value}" for name, value in reply.headers.items() if name not in ("Charset", "Sender", "Value")]
    return " | ".join([f"{reply.status} {reply.script}".rstrip()] + others).replace("\x01", "<1>").replace("\x02", "<2>")
