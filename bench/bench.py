"""Runs the workloads through each module's exports, checks every reply, and prints the figures as Markdown."""

import argparse
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from workloads import Content, Workload, kawari_common, kibun_alone, kibun_common

ROOT = Path(__file__).resolve().parent.parent
SCALES = {"S": 0.1, "L": 1.0, "XL": 10.0}
TARGETS = {"load": 0.25, "peak memory": 0.75, "idle tick": 0.07, "talk": 0.25, "keyword reply": 0.005}
UNITS = {"load": "ms", "peak memory": "MiB", "files": "MiB"}

# By metric: for each process, its measurements.
Samples = dict[str, list[list[float]]]


@dataclass
class Module:
    driver: list[str]
    library: Path


LINUX_DRIVER = [str(ROOT / "build/linux/bench/bench_driver")]
WINE_DRIVER = [str(ROOT / "scripts/wine"), str(ROOT / "build/mingw32/bench/bench_driver.exe")]
KAWARI = Module(LINUX_DRIVER, Path("/usr/lib/games/kawari8/libshiori.so"))
PLATFORMS = {
    "Linux": Module(LINUX_DRIVER, ROOT / "build/linux/libkibun.so"),
    "Wine": Module(WINE_DRIVER, ROOT / "build/mingw32/shiori.dll"),
}


def write_ghost(workload: Workload, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in workload.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, workload.charset)
    (folder / "requests").write_text("".join(step.request + "\0" for step in workload.steps), workload.charset)


def run_once(module: Module, workload: Workload, folder: Path, samples: Samples) -> None:
    """One process: a load, and then every request."""
    write_ghost(workload, folder)
    command = [*module.driver, str(module.library), str(folder), str(folder / "requests"), str(folder / "results")]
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


def label(metric: str) -> str:
    return f"{metric} ({UNITS.get(metric, 'µs')})"


def print_table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)


def print_comparison(kibun: Samples, kawari: Samples) -> None:
    rows = []
    for metric, target in TARGETS.items():
        ours, theirs = median(pooled(kibun[metric])), median(pooled(kawari[metric]))
        verdict = "met" if ours / theirs <= target else "missed"
        rounds = [median(a) / median(b) for a, b in zip(kibun[metric], kawari[metric], strict=True)]
        ratios = [f"{ours / theirs:.2g}", f"{target}, {verdict}", f"{min(rounds):.2g} to {max(rounds):.2g}"]
        rows.append([label(metric), figure(theirs), figure(ours), *ratios])
    print_table("Beside Kawari, at L", ["Median", "Kawari", "Kibun", "Ratio", "Target", "Single rounds"], rows)


def print_scaling(platform: str, by_size: dict[str, Samples]) -> None:
    rows = []
    for metric, runs in by_size["L"].items():
        medians = [median(pooled(samples[metric])) for samples in by_size.values()]
        at_l = pooled(runs)
        tails = [at_l[len(at_l) * 99 // 100], at_l[-1]]
        growth = f"{medians[-1] / medians[0]:.1f}"
        rows.append([label(metric), *map(figure, medians), growth, *("" if metric in UNITS else figure(t) for t in tails)])
    sizes = list(by_size)
    print_table(f"Kibun on {platform}", ["Median", *sizes, f"{sizes[-1]} / {sizes[0]}", "p99 at L", "Worst at L"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="rounds, each with a new process for every workload")
    parser.add_argument("--quick", action="store_true", help="only L, and only Linux")
    options = parser.parse_args()
    work = ROOT / "build/bench"
    contents = {size: Content(scale) for size, scale in SCALES.items() if size == "L" or not options.quick}

    for platform, module in list(PLATFORMS.items())[: 1 if options.quick else None]:
        kawari: Samples = defaultdict(list)
        common: dict[str, Samples] = {size: defaultdict(list) for size in contents}
        alone: dict[str, Samples] = {size: defaultdict(list) for size in contents}
        # Taking turns spreads any drift in the machine's speed over all of them.
        for _ in range(options.runs):
            if platform == "Linux":
                run_once(KAWARI, kawari_common(contents["L"]), work / "kawari", kawari)
            for size, content in contents.items():
                run_once(module, kibun_common(content), work / size, common[size])
                run_once(module, kibun_alone(content), work / f"{size}-alone", alone[size])
        if kawari:
            print_comparison(common["L"], kawari)
        print_scaling(platform, {size: {**common[size], **without_load(alone[size])} for size in contents})
    if not options.quick:
        print(f"\nshiori.dll, stripped: {PLATFORMS['Wine'].library.stat().st_size:,} bytes")


def without_load(samples: Samples) -> Samples:
    return {metric: values for metric, values in samples.items() if metric not in UNITS}


if __name__ == "__main__":
    main()
