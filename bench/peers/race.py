"""Times Howdah and its peers as whole processes, text in to text out, checks every result, and prints a table."""
import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

import check
import workloads

HERE = Path(__file__).resolve().parent
HOWDAH = HERE.parent.parent / "howdah"
HOME = Path(os.environ["BENCH_HOME"])
CORES = os.process_cpu_count()
SPARSE = ["mm-uniform", "mm-powerlaw", "mm-banded"]
CLUSTERS = ["km-low", "km-mid", "km-high"]
OPENED = ["java.lang", "java.lang.invoke", "java.io", "java.net", "java.nio", "java.util", "java.util.concurrent",
          "java.util.concurrent.atomic", "jdk.internal.ref", "sun.nio.ch", "sun.util.calendar"]


class Race(NamedTuple):
    case: str
    workload: str
    peers: tuple[str, ...]


RACES = [
    *(Race("cold", name, ("spark",)) for name in [*SPARSE, "mm-dense", *CLUSTERS, "mm-tiny", "km-tiny"]),
    *(Race("server", name, ("sklearn",)) for name in CLUSTERS),
    *(Race("server", name, ("scipy", "graphblas")) for name in SPARSE),
    Race("server", "mm-dense", ("scipy",)),
    *(Race("small-heap", name, ("spark",)) for name in ["km-mid", "mm-uniform"]),
    *(Race(method, "mm-uniform", ("spark:join",)) for method in ["block", "outer"]),
]


def data_of(name, seed, scale):
    folder = HOME / "workloads" / f"{name}-{seed}-{scale:g}"
    if not (folder / "_ready").exists():
        folder.mkdir(parents=True, exist_ok=True)
        workloads.write(name, folder, seed, scale)
        (folder / "_ready").touch()
    return folder


def peer_command(peer, data, scratch):
    """The command and its variables. The output's path comes last."""
    name, _, form = peer.partition(":")
    if name != "spark":
        return [sys.executable, HERE / "native.py", name, str(CORES), data], {}
    return [
        HOME / "tools/bin/java", "-Xms4g", "-Xmx12g", "-XX:+UseParallelGC", "-XX:+UseTransparentHugePages",
        "--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow",
        "--add-modules=jdk.incubator.vector", *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in OPENED),
        f"-Ddev.ludovic.netlib.blas.nativeLibPath={HOME}/tools/lib/libopenblas.so.0", f"-Djava.io.tmpdir={scratch}",
        "-cp", f"{HOME}/spark/classes:{HOME}/spark/lib/*", "SparkPeer", form or "best", str(CORES), data,
    ], {"SPARK_LOCAL_IP": "127.0.0.1", "OPENBLAS_NUM_THREADS": "1"}  # Spark's tasks already fill the cores.


def howdah_command(race, data, url):
    if race.workload in workloads.CLUSTERS:
        job = ["kmeans", data / "points.csv", "--init", data / "init.csv", "--max-iter", "20", "--tol", "0"]
    else:
        job = ["multiply", data / "a.csv", data / "b.csv"]
    method = ["--method", race.case] if race.case in ("block", "outer") else []
    variables = {"server": {"OOZIE_URL": url}, "small-heap": {"HOWDAH_OPTS": "-Xmx384m"}}.get(race.case, {})
    return [HOWDAH, *job, *method, "-o"], variables


@contextmanager
def server(folder):
    with subprocess.Popen([HOWDAH, "server", "--port", "0", "--data", folder], stdout=subprocess.DEVNULL) as process:
        try:
            while not (folder / "url").exists():
                if process.poll() is not None:
                    sys.exit("howdah server did not start.")
                time.sleep(0.1)
            yield (folder / "url").read_text().strip()
        finally:
            process.terminate()


def seconds(command, variables, out):
    shutil.rmtree(out, ignore_errors=True)
    os.sync()
    start = time.perf_counter()
    done = subprocess.run([*command, out], env=os.environ | variables, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
    return time.perf_counter() - start


def medians(race, data, runs):
    """The contestants take turns, so a change in the machine's load meets them all."""
    with tempfile.TemporaryDirectory() as scratch, \
            server(Path(scratch, "server")) if race.case == "server" else nullcontext() as url:
        out = Path(scratch, "out")
        commands = {peer: peer_command(peer, data, scratch) for peer in race.peers}
        commands["howdah"] = howdah_command(race, data, url)
        for name, command in commands.items():  # This round is not timed. It builds, and fills the page cache.
            seconds(*command, out)
            try:
                check.verify(data, out)
            except ValueError as wrong:
                sys.exit(f"{name} is wrong on {race.workload}: {wrong}")
        rounds = [{name: seconds(*command, out) for name, command in commands.items()} for _ in range(runs)]
    return {name: statistics.median(times[name] for times in rounds) for name in commands}


def main():
    parser = argparse.ArgumentParser(prog="bench/race", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="run only the races whose case or workload holds every word, such as: server km")
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each contestant (default 3)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the inputs")
    parser.add_argument("--data-seed", type=int, default=1)
    args = parser.parse_args()
    chosen = [race for race in RACES if all(word in f"{race.case} {race.workload}" for word in args.words)]
    if not chosen:
        parser.error("no race matches. There are: " + ", ".join(f"{race.case} {race.workload}" for race in RACES))
    if args.runs < 1 or not args.scale > 0:
        parser.error("--runs and --scale must be positive")
    print("| Case | Workload | Howdah, s | Fastest peer | Its time, s | Ratio |\n|---|---|---|---|---|---|")
    for race in chosen:
        times = medians(race, data_of(race.workload, args.data_seed, args.scale), args.runs)
        ours = times.pop("howdah")
        peer = min(times, key=times.get)
        print(f"| {race.case} | {race.workload} | {ours:.2f} | {peer} | {times[peer]:.2f} | {times[peer] / ours:.2f}x |",
              flush=True)


if __name__ == "__main__":
    main()
