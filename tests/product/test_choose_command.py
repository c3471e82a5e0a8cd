import io
import re
import shlex
import shutil
import subprocess
import sys

import pandas as pd
import pytest
from typer.testing import CliRunner

import lwc_analysis as lwc
from lwc_analysis.analysis.cross_study.guidance import candidates
from lwc_analysis.catalog.algorithms import find_algorithm
from lwc_analysis.cli import app
from lwc_analysis.logformat import format_line
from support import ROOT

UNO = "--board arduino-uno"


def choose(options, *more):
    arguments = ["choose", *shlex.split(options), *map(str, more)]
    done = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


def table(options, *more):
    return pd.read_csv(io.StringIO(choose(options, *more, "--format", "csv").stdout))


def text(options, *more):
    return " ".join(choose(options, *more).stdout.split())


@pytest.mark.parametrize(
    "options", re.findall(r"^lwc choose (.*)", (ROOT / "docs" / "choosing.md").read_text(), re.M)
)
def test_the_examples_rank_something(options):
    assert table(options)["rank"][0] == 1


def test_every_algorithm_is_ranked_or_has_a_reason():
    options = f"{UNO} --ram 200 --flash 4k"
    ranked, left_out = table(options), table(options, "--table", "left-out")
    assert sorted([*ranked["algorithm"], *left_out["algorithm"]]) == sorted(lwc.algorithms().name)
    assert set(ranked["algorithm"]) < set(candidates()["name"])
    assert ranked["energy_uj"].is_monotonic_increasing
    assert ranked["ram_bytes"].max() <= 200
    assert ranked["flash_bytes"].max() <= 4096
    assert set(left_out["algorithm"]) <= set(re.findall(r"[\w-]+", text(options)))


@pytest.mark.parametrize(
    ("options", "phrases"),
    [
        (f"{UNO} --every 60s --battery CR2032", ["225 mAh", "whole board", "0.1 µA", "has rank"]),
        (f"{UNO} --ram 20", ["None of the", "ascon-aead128, is left out: over 20 B of RAM"]),
        (f"{UNO} --payload 1000", ["Times extrapolated"]),
        ("--board arduino-mega --every 1s --battery CR2032", ["no power figure", "is by time"]),
        ("--board mkr-zero --every 1s --battery CR2032", ["no sleep current", "Ties:", "chip al"]),
        ("--board esp32", ["stand-in"]),
    ],
)
def test_what_a_reader_must_know_is_said(options, phrases):
    said = text(options)
    assert [phrase for phrase in phrases if phrase not in said] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "Give --board"),
        ("--board uno", "Did you mean arduino-uno"),
        (f"{UNO} --ram lots", "--ram takes an amount such as 512 or 8k"),
        (f"{UNO} --payload 0", "above 0"),
        (f"{UNO} --payload 1.5", "whole number"),
        (f"{UNO} --payload 1e400", "out of range"),
        (f"{UNO} --every 60", "such as 5ms"),
        (f"{UNO} --battery CR2032", "Give --every"),
        (f"{UNO} --every 1s --battery 225mAh", "a capacity and a voltage"),
        (f"{UNO} --sleep-current 1uA", "Give --battery"),
        (f"{UNO} --update 1k --every 1s", "neither --every"),
    ],
)
def test_mistakes(options, message):
    with pytest.raises(lwc.LwcError, match=message):
        choose(options)


def test_the_fastest_implementation_within_the_limits_is_ranked():
    best, plain, steady = (
        table(f"{UNO} --allow unauthenticated {limit}").set_index("algorithm")
        for limit in ("", "--plain-c", "--constant-time")
    )
    assert best.loc["ascon-aead128", "tuned"]
    assert not best["constant_time"].all()
    assert not plain["tuned"].any()
    assert steady["constant_time"].all()
    for limited in (plain, steady):
        ratios = (limited["time_us"] / best["time_us"]).dropna()
        assert ratios.min() == 1 < ratios.max()


def test_a_cipher_of_ones_own(tmp_path):
    folder = shutil.copytree(find_algorithm("gift-cofb").folder, tmp_path / "my cipher")
    metadata = folder / "family.toml"
    metadata.write_text(re.sub(r"(variants\.)gift-cofb\b", r"\1mine", metadata.read_text()))
    begin = {"board": "arduino-uno", "clock_hz": 16_000_000, "unit": "cycles", "algorithm": "mine"}
    begin |= {"implementation": "portable", "kind": "aead", "verified": "yes", "opt": "Os"}
    begin |= {"compiler": "gcc", "compiler_version": "1", "flags": "-Os"}
    log = tmp_path / "mine.log"
    log.write_text(
        format_line("run", format=1, basis="simulated")
        + format_line("begin", format=1, **begin)
        + format_line("selftest", result="pass")
        + format_line("time", op="encrypt", bytes=16, ad=0, calls=1, ticks=160)
        + format_line("end", status="ok")
    )
    assert "without --from FOLDER (--allow short-key): mine" in text("--data", log)
    assert "assumed for mine" in text("--allow short-key --data", log)
    assert "RAM use unknown: mine" in text("--ram 512 --data", log, "--from", folder)
    first = table("--data", log, "--from", folder).iloc[0]
    assert list(first[["algorithm", "time_us", "key_bytes"]]) == ["mine", 10, 16]


def test_the_slow_imports_stay_out():
    command = [sys.executable, "-X", "importtime", "-m", "lwc_analysis", "choose", *UNO.split()]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "pandas" in imported
    assert not re.findall(r"scipy|matplotlib", imported)
