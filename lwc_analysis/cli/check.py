"""lwc check"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lwc_analysis.cli.build_options import FromOption
from lwc_analysis.cli.output import Format, FormatOption, note, print_table
from lwc_analysis.errors import LwcError
from lwc_analysis.words import in_words

if TYPE_CHECKING:
    from lwc_analysis.bench.job import Job
    from lwc_analysis.catalog.algorithms import Vector
    from lwc_analysis.checks.finding import Finding

_ON_A_BOARD = "On a simulated board"
_MAIN_COLUMNS = ("algorithm", "implementation", "vectors", "passed", "status")
_FOLDER_COLUMNS = ("algorithm", "implementation", "check", "status", "summary")


def check(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[ALG]...", help="By default, every algorithm.")
    ] = None,
    vectors: Annotated[
        Path | None,
        typer.Option(help="Known answers in NIST's text form, in place of the built-in ones."),
    ] = None,
    folder: FromOption = None,
    implementation: Annotated[
        str | None,
        typer.Option(help="With --from or --board: only this one. With an api.h, its name."),
    ] = None,
    write_vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With --from: write its answers in NIST's text form."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let that replace a file.")] = False,
    timeout: Annotated[
        float,
        typer.Option(min=0.001, max=86400, help="With --from or --board: seconds for each run."),
    ] = 120,
    style: FormatOption = Format.TABLE,
    board: Annotated[
        str | None,
        typer.Option(
            help="Check on this board's simulator, as assembly needs.", rich_help_panel=_ON_A_BOARD
        ),
    ] = None,
    compiler: Annotated[
        str | None,
        typer.Option(help="By default, the board's first.", rich_help_panel=_ON_A_BOARD),
    ] = None,
    opt: Annotated[
        str | None, typer.Option(help="Os, the default, O1, O2 or O3.", rich_help_panel=_ON_A_BOARD)
    ] = None,
) -> None:
    """Check the C code against known answers, on this computer. Exits with 1 on a failure.

    With --from: also the round trip, forgeries, the sanitizers and constant time.
    With --board: known answers, NIST's whole file and random inputs, on that board.
    """
    if write_vectors and write_vectors.is_dir():
        raise LwcError(f"--write-vectors takes a file, and {write_vectors} is a folder.")
    if write_vectors and write_vectors.exists() and not force:
        raise LwcError(f"{write_vectors} exists. Give --force to replace it.")
    if board:
        from lwc_analysis.bench.plan import plan_jobs

        if write_vectors or not (names or folder):
            raise LwcError("--board needs an algorithm or --from, and takes no --write-vectors.")
        level = (opt or "Os").removeprefix("-")
        jobs = plan_jobs(names or (), [board], implementation, compiler, level, folder)
        _check_on_board(jobs, vectors, timeout, style)
    elif compiler or opt:
        raise LwcError("--compiler and --opt go with --board.")
    elif folder:
        _check_folder(folder, names or [], implementation, vectors, write_vectors, timeout, style)
    elif write_vectors or implementation:
        raise LwcError(
            "--write-vectors goes with --from, and --implementation with --from or --board."
        )
    else:
        _check_catalogue(names, vectors, style)


def _require_one_algorithm(names: list[str]) -> None:
    if len(held := dict.fromkeys(names)) > 1:
        raise LwcError(f"A vector file is for one algorithm. Name one of {in_words(held)}.")


def _records_for(names: list[str], vectors: Path | None) -> list["Vector"] | None:
    from lwc_analysis.catalog.vectors import read_vectors

    if vectors:
        _require_one_algorithm(names)
    return read_vectors(vectors) if vectors else None


def _report(findings: list["Finding"], style: Format) -> bool:
    """Returns whether any failed."""
    import pandas as pd

    print_table(pd.DataFrame(findings), style, _FOLDER_COLUMNS, foldable=_FOLDER_COLUMNS[:2])
    for found in findings:
        if found.detail:
            note(f"\n{found.algorithm} ({found.implementation}), {found.check}:\n{found.detail}")
    return any(found.status == "failed" for found in findings)


def _check_on_board(jobs: list["Job"], vectors: Path | None, seconds: float, style: Format) -> None:
    from lwc_analysis.checks.board import check_on_board

    if len({job.board.name for job in jobs}) > 1:
        raise LwcError("--board takes one board here.")
    records = _records_for([job.algorithm.name for job in jobs], vectors)
    if _report([found for job in jobs for found in check_on_board(job, records, seconds)], style):
        raise typer.Exit(1)


def _check_folder(
    folder: Path,
    names: list[str],
    implementation: str | None,
    vectors: Path | None,
    target: Path | None,
    seconds: float,
    style: Format,
) -> None:
    from lwc_analysis.bench.plan import find_subjects
    from lwc_analysis.checks.folder import check_subject, vector_file
    from lwc_analysis.files import write_whole

    subjects = find_subjects(names, implementation, folder)
    held = [spec.name for spec, _, _ in subjects]
    if target:
        _require_one_algorithm(held)
    records = _records_for(held, vectors)
    findings = [found for subject in subjects for found in check_subject(subject, records, seconds)]

    if _report(findings, style):
        if target:
            note(f"\n{target} is not written, because a check failed.")
        raise typer.Exit(1)
    if target:
        on_host = [subject for subject in subjects if not subject[1].tuned]
        if not on_host:
            raise LwcError(f"{target} is not written: that code does not run on this computer.")
        write_whole(target, vector_file(on_host[0], seconds))
        note(
            f"\nWrote {target}. It is this code's own output, so it verifies nothing by itself: "
            "check an independent implementation against it."
        )


def _check_catalogue(names: list[str] | None, vectors: Path | None, style: Format) -> None:
    import pandas as pd

    from lwc_analysis.catalog.algorithms import all_algorithms, find_algorithm
    from lwc_analysis.catalog.vectors import read_vectors
    from lwc_analysis.ciphers import check as checking

    if vectors and not names:
        if vectors.stem not in all_algorithms():
            raise LwcError(f"Name the algorithm that it is for: lwc check ALG --vectors {vectors}")
        names = [vectors.stem]
    algorithms = [find_algorithm(name) for name in names or all_algorithms()]
    records = read_vectors(vectors) if vectors else None
    checks = [result for spec in algorithms for result in checking.check(spec, records)]

    print_table(pd.DataFrame(checks), style, _MAIN_COLUMNS)
    for result in checks:
        if result.status == "unverified":
            note(
                f"{result.algorithm} has no published vector; its own only guards against changes."
            )
        elif result.status == "failed":
            note(f"{result.algorithm} ({result.implementation}): {result.first_mismatch}")
    if tuned := sum(code.tuned for spec in algorithms for code in spec.implementations):
        note(f"Implementations in assembly, which only --board checks: {tuned}.")
    if any(result.status == "failed" for result in checks):
        raise typer.Exit(1)
