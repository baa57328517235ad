"""What conversation costs: the sample ghost answering a file of lines, beside MeCab tokenising them."""

import shutil
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from measure import PLATFORMS, ROOT, Samples, drive, figure, pooled, print_table, write_ghost
from workloads import KIBUN_INI, Workload, spoken

MECAB = ["mecab", "-d", "/var/lib/mecab/dic/juman-utf8", "-O", "wakati"]


def mecab_microseconds(lines: list[str]) -> float:
    """For one line, without the time that it takes to start."""

    def seconds(rounds: int) -> float:
        text = "".join(line + "\n" for line in lines * rounds).encode()
        start = time.perf_counter()
        subprocess.run(MECAB, input=text, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    return (seconds(11) - seconds(1)) / 10 / len(lines) * 1e6


def chat_with_sample(lines: list[str]) -> Workload:
    ini = (ROOT / "ghost-sample/ghost/master/kibun.ini").read_text()
    workload = Workload({"kibun.ini": ini + KIBUN_INI})
    workload.add("greeting", "OnBoot", [], lambda response: spoken(response) != "")
    for number, line in enumerate(lines):
        metric = "reply" if number > 0 else "first reply"
        workload.add(metric, "OnCommunicate", ["user", line], lambda response: spoken(response) != "")
    return workload


def measure_chat(file: Path, runs: int, platforms: list[str]) -> None:
    lines = [line for line in file.read_text().splitlines() if line.strip()]
    workload = chat_with_sample(lines)
    folder = ROOT / "build/bench/sample"
    mecab = []
    samples: dict[str, Samples] = {platform: defaultdict(list) for platform in platforms}
    for _ in range(runs):
        mecab.append(mecab_microseconds(lines))
        for platform in platforms:
            write_ghost(workload, folder)
            ignore = shutil.ignore_patterns("var", "kibun.ini")
            shutil.copytree(ROOT / "ghost-sample/ghost/master", folder, ignore=ignore, dirs_exist_ok=True)
            drive(PLATFORMS[platform], workload, folder, samples[platform])

    def row(title: str, metric: str, scale: float = 1) -> list[str]:
        return [title, *(figure(median(pooled(each[metric])) * scale) for each in samples.values())]

    replies = [median([mean(run) for run in each["reply"]]) for each in samples.values()]
    rows = [
        row("load (ms)", "load"),
        row("greeting (ms)", "greeting", 1e-3),
        row("first reply (ms)", "first reply", 1e-3),
        row("peak memory (MiB)", "peak memory"),
        ["mean reply (µs)", *map(figure, replies)],
        [f"as a multiple of MeCab's {figure(median(mecab))} µs", *(figure(each / median(mecab)) for each in replies)],
    ]
    print_table(f"The sample, on {len(lines):,} lines", ["Median", *platforms], rows)
