"""Drives a module through its exports, checks every reply, and prints figures as Markdown."""

import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from workloads import Workload

ROOT = Path(__file__).resolve().parent.parent

# By metric: for each process, its measurements.
Samples = dict[str, list[list[float]]]


@dataclass(frozen=True)
class Module:
    name: str
    library: Path

    @property
    def engine(self) -> str:
        """Whose dictionaries it reads."""
        return self.name.partition(" ")[0].lower()

    @property
    def platform(self) -> str:
        return "Wine" if self.library.suffix == ".dll" else "Linux"


DRIVERS = {
    "Linux": [str(ROOT / "build/linux/bench/bench_driver")],
    "Wine": [str(ROOT / "scripts/wine"), str(ROOT / "build/mingw32/bench/bench_driver.exe")],
}
PLATFORMS = {
    "Linux": Module("Kibun", ROOT / "build/linux/libkibun.so"),
    "Wine": Module("Kibun", ROOT / "build/mingw32/shiori.dll"),
}


def write_ghost(workload: Workload, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in workload.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, workload.charset)
    (folder / "requests").write_text("".join(step.request + "\0" for step in workload.steps), workload.charset)


def drive(module: Module, workload: Workload, folder: Path, samples: Samples) -> None:
    """One process: a load of the ghost in `folder`, and then every request."""
    command = [*DRIVERS[module.platform], str(module.library), str(folder), str(folder / "requests"), str(folder / "results")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        if process.stdout is None or process.stdout.readline().strip() != b"done":
            sys.exit(f"{module.library} did not finish")
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    load, *results = (folder / "results").read_bytes().decode(workload.charset).split("\0")[:-1]

    run: dict[str, list[float]] = defaultdict(list)
    run["files"].append(sum((folder / name).stat().st_size for name in workload.files) / 2**20)
    run["load"].append(int(load) / 1e6)
    run["peak memory"].append(int(peak.group(1)) / 1024 if peak else float("nan"))
    for step, result in zip(workload.steps, results, strict=True):
        nanoseconds, response = result.split(" ", 1)
        if not step.check(response) or "ErrorLevel: error" in response:
            sys.exit(f"wrong reply from {module.library}:\n{step.request}{response}")
        if step.metric:
            run[step.metric].append(int(nanoseconds) / 1e3)
    for metric, values in run.items():
        samples[metric].append(values)


def pooled(runs: list[list[float]]) -> list[float]:
    return sorted(value for run in runs for value in run)


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def print_table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)
