"""Runs the workloads beside other SHIORIs, or a chat beside MeCab, and prints the figures as Markdown."""

import argparse
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median

from chat import measure_chat
from editing import measure_editing
from measure import PLATFORMS, ROOT, Module, Samples, drive, figure, pooled, print_table, write_ghost
from workloads import Content, kawari_common, kibun_alone, kibun_common, satori_common

SCALES = {"S": 0.1, "L": 1.0, "XL": 10.0}
COMMON = {"kibun": kibun_common, "kawari": kawari_common, "satori": satori_common}
COMPARED = ["load", "peak memory", "idle tick", "talk", "keyword reply"]
UNITS = {"load": "ms", "peak memory": "MiB", "files": "MiB"}


def peer(argument: str) -> Module:
    name, _, path = argument.partition("=")
    module = Module(name, Path(path).resolve())
    if module.engine not in COMMON:
        raise argparse.ArgumentTypeError(f"the name must begin with one of: {', '.join(COMMON)}")
    if not module.library.is_file():
        raise argparse.ArgumentTypeError(f"there is no file {path!r}")
    return module


def debian_kawari() -> Module:
    version = subprocess.check_output(["dpkg-query", "-W", "-f", "${source:Upstream-Version}", "kawari8"], text=True)
    return Module(f"Kawari {version}", Path("/usr/lib/games/kawari8/libshiori.so"))


def run_round(module: Module, content: Content, samples: Samples) -> None:
    folder = ROOT / "build/bench/ghost"
    workload = COMMON[module.engine](content)
    write_ghost(workload, folder)
    drive(module, workload, folder, samples)
    if module.engine != "kibun":
        return
    workload = kibun_alone(content)
    write_ghost(workload, folder)
    alone: Samples = defaultdict(list)
    drive(module, workload, folder, alone)
    for metric in [each for each in alone if each not in UNITS]:
        samples[metric] += alone[metric]


def label(metric: str) -> str:
    return f"{metric} ({UNITS.get(metric, 'µs')})"


def ratio(number: float) -> str:
    return f"{number:.2f}" if number >= 0.1 else f"{number:.2g}"


def print_comparison(title: str, metrics: list[str], kibun: Samples, peers: dict[str, Samples]) -> None:
    """Each ratio is to the best peer in its row."""
    rows = []
    for metric in metrics:
        ours = median(pooled(kibun[metric]))
        theirs = {name: median(pooled(samples[metric])) for name, samples in peers.items()}
        best = min(theirs, key=lambda name: theirs[name])
        rounds = [median(a) / median(b) for a, b in zip(kibun[metric], peers[best][metric], strict=True)]
        ratios = [ratio(ours / theirs[best]), f"{ratio(min(rounds))} to {ratio(max(rounds))}"]
        rows.append([label(metric), *map(figure, [*theirs.values(), ours]), *ratios])
    column = "Ratio" if len(peers) == 1 else "Ratio to the best"
    print_table(title, ["Median", *peers, "Kibun", column, "Single rounds"], rows)


def print_scaling(platform: str, by_size: dict[str, Samples]) -> None:
    rows = []
    for metric, runs in by_size["L"].items():
        medians = [median(pooled(samples[metric])) for samples in by_size.values()]
        at_l = pooled(runs)
        tails = [at_l[len(at_l) * 99 // 100], at_l[-1]]
        rows.append([label(metric), *map(figure, medians), *("" if metric in UNITS else figure(t) for t in tails)])
    print_table(f"Kibun on {platform}", ["Median", *by_size, "p99 at L", "Worst at L"], rows)


def measure_platform(module: Module, peers: list[Module], contents: dict[str, Content], runs: int) -> None:
    ours: dict[str, Samples] = {size: defaultdict(list) for size in contents}
    theirs: dict[Module, Samples] = {each: defaultdict(list) for each in peers}
    # Taking turns spreads any drift in the machine's speed over all of them.
    for _ in range(runs):
        for each, samples in theirs.items():
            run_round(each, contents["L"], samples)
        for size, content in contents.items():
            run_round(module, content, ours[size])
    if others := {each.name: samples for each, samples in theirs.items() if each.engine != "kibun"}:
        print_comparison(f"Beside other SHIORIs, at L on {module.platform}", COMPARED, ours["L"], others)
    for each in [each for each in peers if each.engine == "kibun"]:
        metrics = [metric for metric in ours["L"] if metric != "files"]
        print_comparison(f"Beside {each.name}, at L on {module.platform}", metrics, ours["L"], {each.name: theirs[each]})
    print_scaling(module.platform, ours)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="rounds, each with a new process for every workload")
    parser.add_argument("--quick", action="store_true", help="only L, and only Linux")
    parser.add_argument("--chat", type=Path, metavar="FILE", help="only the sample, answering each line of FILE")
    parser.add_argument("--editing", action="store_true", help="only the language server")
    parser.add_argument(
        "--peer",
        type=peer,
        action="append",
        default=[],
        metavar="NAME=LIBRARY",
        help='a further SHIORI, as "Satori Mc172-2=satori.dll". The first word picks its workload. A .dll runs under Wine',
    )
    options = parser.parse_args()
    platforms = list(PLATFORMS)[: 1 if options.quick else None]
    if options.chat:
        measure_chat(options.chat, options.runs, platforms)
        return
    if options.editing:
        measure_editing(options.runs, platforms)
        return
    contents = {size: Content(scale) for size, scale in SCALES.items() if size == "L" or not options.quick}
    for platform in platforms:
        peers = [each for each in [debian_kawari(), *options.peer] if each.platform == platform]
        measure_platform(PLATFORMS[platform], peers, contents, options.runs)
    if not options.quick:
        print(f"\nshiori.dll, stripped: {PLATFORMS['Wine'].library.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
