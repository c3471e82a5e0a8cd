"""Measures every build for the published cycle counts, and prints our fastest beside each."""

import os
import sys
from typing import Annotated

import typer

from lwc_analysis.analysis import speed
from lwc_analysis.analysis.results import load_results
from lwc_analysis.bench.campaign import Options
from lwc_analysis.bench.plan import speed_jobs
from lwc_analysis.cli.bench import report_outcomes, run_with_progress
from lwc_analysis.cli.output import Format, FormatOption, note, print_table
from lwc_analysis.errors import LwcError
from lwc_analysis.files import write_whole
from lwc_analysis.resources import RAW_LOGS, SPEED_BASELINE

COLUMNS = [
    *(*speed.ROW, "implementation", "compiler", "opt", "cycles", "anchor", "ratio", "model_ratio"),
    *("verdict", "setup_cycles", "flash_bytes", "ram_bytes", "constant_time", "basis"),
]


def main(
    accept: Annotated[bool, typer.Option("--accept", help="Let the baseline rise.")] = False,
    style: FormatOption = Format.TABLE,
) -> None:
    options = Options(workers=os.cpu_count() or 1, seconds=600)
    report_outcomes(run_with_progress(speed_jobs(), RAW_LOGS, options), RAW_LOGS)
    table = speed.against_anchors(load_results())
    counts = {name: table[name].round().astype("Int64") for name in ("cycles", "setup_cycles")}
    print_table(table.assign(**counts), style, COLUMNS)
    if style == Format.TABLE:
        print()
        print_table(speed.against_targets(table), style)

    baseline = speed.load_baseline()
    slower = speed.regressions(table, baseline)
    write_whole(SPEED_BASELINE, speed.next_baseline(table, baseline, accept).to_csv(index=False))
    if slower and not accept:
        note("\n".join(slower))
        sys.exit("If that is meant, record it with `make speed ACCEPT=1`.")


if __name__ == "__main__":
    try:
        typer.run(main)
    except LwcError as error:
        sys.exit(f"Error: {error}")
