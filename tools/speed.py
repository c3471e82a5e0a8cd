"""Measures every build for the speed anchors, and prints our fastest beside each anchor."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from lwc_analysis.analysis import speed
from lwc_analysis.analysis.results import load_results
from lwc_analysis.bench.campaign import Options, run_campaign
from lwc_analysis.bench.plan import speed_jobs
from lwc_analysis.cli.bench import report_outcomes
from lwc_analysis.cli.output import Format, print_table
from lwc_analysis.errors import LwcError
from lwc_analysis.resources import RAW_LOGS

COLUMNS = [*speed.ROW, "implementation", "compiler", "opt", "cycles", "anchor", "ratio"]
COLUMNS += ["setup_cycles", "flash_bytes", "ram_bytes", "constant_time"]


def main(
    names: Annotated[list[str] | None, typer.Argument(help="Only these algorithms.")] = None,
    board: str | None = None,
    implementation: str | None = None,
    compiler: str | None = None,
    opt: str | None = None,
    out: Path = RAW_LOGS,
) -> None:
    jobs = [
        job
        for job in speed_jobs()
        if job.algorithm.name in (names or [job.algorithm.name])
        if board in (None, job.board.name) and implementation in (None, job.implementation.name)
        if compiler in (None, job.compiler_name) and opt in (None, job.opt)
    ]
    outcomes = run_campaign(jobs, out, Options(workers=os.cpu_count() or 1, seconds=600))
    builds = speed.contenders(load_results(*(out / job.log_name for job in jobs)))
    print_table(builds.drop_duplicates([*speed.ROW, "implementation"]), Format.TABLE, COLUMNS)
    report_outcomes(outcomes, out)


if __name__ == "__main__":
    try:
        typer.run(main)
    except LwcError as error:
        sys.exit(f"Error: {error}")
