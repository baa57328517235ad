"""Times `kibun lsp` as an editor sees it, beside a load of the same ghost."""

import json
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import quote

from measure import PLATFORMS, ROOT, Samples, drive, figure, pooled, print_table, write_ghost
from workloads import Content, Workload, kibun_common

PROGRAMS = {
    "Linux": [str(ROOT / "build/linux/kibun")],
    "Wine": [str(ROOT / "scripts/wine"), str(ROOT / "build/mingw32/kibun.exe")],
}
EDITS = 10
TALK_EDIT = "edit of a talk to diagnostics"


class Editor:
    """One server with one ghost. Each time runs from the writing of a message to the parsing of its answer."""

    def __init__(self, platform: str, master: Path) -> None:
        self.master = master
        self.root = ("file:///Z:" if platform == "Wine" else "file://") + quote(str(master))
        self.process = subprocess.Popen([*PROGRAMS[platform], "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.count = 0
        self.ask("", "initialize", {"capabilities": {}})

    def exchange(self, metric: str, message: dict[str, Any]) -> Any:
        """Gives the response, or the diagnostics of this version of the text."""
        assert self.process.stdin and self.process.stdout
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        start = time.perf_counter()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()
        while True:
            length = int(self.process.stdout.readline().split(b":")[1])
            answer = json.loads(self.process.stdout.read(length + 2))
            if answer.get("id", answer.get("params", {}).get("version")) == self.count:
                break
        if metric:
            self.times[metric].append((time.perf_counter() - start) * 1e3)
        return answer.get("result") if "id" in message else answer["params"]["diagnostics"]

    def ask(self, metric: str, method: str, parameters: dict[str, Any]) -> None:
        self.count += 1
        result = self.exchange(metric, {"id": self.count, "method": method, "params": parameters})
        if metric and (not result or (isinstance(result, dict) and result.get("items") == [])):
            sys.exit(f"no answer to {method}")

    def tell(self, metric: str, method: str, name: str, document: dict[str, Any], rest: dict[str, Any]) -> int:
        """Gives the number of errors in the file."""
        self.count += 1
        document = {"uri": f"{self.root}/{name}", "version": self.count, **document}
        found = self.exchange(metric, {"method": f"textDocument/{method}", "params": {"textDocument": document, **rest}})
        return sum(each["severity"] == 1 for each in found)

    def type_mistakes(self, metric: str, name: str, mistake: str, opening: str = "") -> None:
        """Adds a wrong line at the end of the file and takes it out, over and over."""
        text = (self.master / name).read_text()
        self.tell(opening, "didOpen", name, {"text": text}, {})
        start = {"line": text.count("\n"), "character": 0}
        for number in range(EDITS):
            wrong = number % 2 == 0
            change = {"range": {"start": start, "end": {**start, "character": 99}}, "text": mistake if wrong else ""}
            if self.tell(metric, "didChange", name, {}, {"contentChanges": [change]}) != wrong:
                sys.exit(f"wrong diagnostics for {name}")

    def work(self, talks: str, table: str, genre: str) -> None:
        self.type_mistakes(TALK_EDIT, talks, "${nothing}", "opening to diagnostics")
        self.type_mistakes("edit of a table to diagnostics", table, ",,no word")
        before = (self.master / talks).read_text().partition("${" + genre + "}")[0]
        position = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2].encode("utf-16-le")) // 2 + 2}
        at = {"textDocument": {"uri": f"{self.root}/{talks}"}, "position": position, "newName": "renamed"}
        for metric in ("completion", "hover", "definition", "references", "rename"):
            self.ask(metric, f"textDocument/{metric}", at)
        self.ask("outline", "textDocument/documentSymbol", at)
        self.ask("colours of the whole file", "textDocument/semanticTokens/full", at)
        self.process.communicate()


def measure_editing(runs: int, platforms: list[str]) -> None:
    large, sample = ROOT / "build/bench/editing", ROOT / "build/bench/editing-sample"
    workload = Workload(kibun_common(Content(1.0)).files)
    write_ghost(workload, large)
    write_ghost(Workload({"kibun.ini": ""}), sample)
    shutil.copytree(ROOT / "ghost-sample/ghost/master", sample, ignore=shutil.ignore_patterns("var"), dirs_exist_ok=True)
    genre = "${雲の名前}"
    talks = next(file for file in sorted(sample.glob("dict/talk*.txt")) if genre in file.read_text())
    ghosts = {"L": (large, "dict/talk.txt", "g0"), "The sample": (sample, f"dict/{talks.name}", genre[2:-1])}

    columns: dict[str, Samples] = defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for platform in platforms:
            for title, (master, file, name) in ghosts.items():
                loads: Samples = defaultdict(list)
                drive(PLATFORMS[platform], Workload({}), master, loads)
                editor = Editor(platform, master)
                editor.work(file, "dict/words.csv", name)
                for metric, times in {"load": loads["load"][0], **editor.times}.items():
                    columns[f"{title}, {platform}"][metric].append(times)

    medians = [{metric: median(pooled(times)) for metric, times in column.items()} for column in columns.values()]
    rows = [[metric, *(figure(each[metric]) for each in medians)] for metric in medians[0]]
    ratios = [each[TALK_EDIT] / each["load"] for each in medians]
    rows.append(["edit of a talk, as a multiple of the load", *(f"{each:.2f}" for each in ratios)])
    print_table("Editing", ["Median (ms)", *columns], rows)
