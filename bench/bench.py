"""Runs the workloads beside Kawari, or a chat beside MeCab, and prints the figures as Markdown."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median

from chat import measure_chat
from measure import KAWARI, PLATFORMS, ROOT, Module, Samples, drive, figure, pooled, print_table, write_ghost
from workloads import Content, Workload, kawari_common, kibun_alone, kibun_common

SCALES = {"S": 0.1, "L": 1.0, "XL": 10.0}
TARGETS = {"load": 0.25, "peak memory": 0.75, "idle tick": 0.07, "talk": 0.25, "keyword reply": 0.005}
UNITS = {"load": "ms", "peak memory": "MiB", "files": "MiB"}


def run_once(module: Module, workload: Workload, folder: Path, samples: Samples) -> None:
    write_ghost(workload, folder)
    drive(module, workload, folder, samples)


def label(metric: str) -> str:
    return f"{metric} ({UNITS.get(metric, 'µs')})"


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
    parser.add_argument("--chat", type=Path, metavar="FILE", help="only the sample, answering each line of FILE")
    options = parser.parse_args()
    if options.chat:
        measure_chat(options.chat, options.runs, list(PLATFORMS)[: 1 if options.quick else None])
        return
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
