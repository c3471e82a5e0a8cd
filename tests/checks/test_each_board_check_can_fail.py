"""`lwc check --board` on sound assembly, and on code with one fault for each check."""

import shutil

import pytest

from lwc_analysis.bench.plan import plan_jobs
from lwc_analysis.catalog.algorithms import load_family
from lwc_analysis.checks.board import check_on_board
from lwc_analysis.errors import LwcError
from lwc_analysis.resources import CSRC
from support import SAMPLES

BOARDS = {"avr": "arduino-uno", "armv6m": "mkr-zero", "lx106": "esp8266"}
ENCRYPT, DECRYPT = "/* work in encrypt */", "/* work in decrypt */"


@pytest.fixture
def tiny(tmp_path):
    return shutil.copytree(SAMPLES / "format-1" / "tiny", tmp_path / "tiny")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def verdicts(folder, architecture, *names):
    (job,) = plan_jobs(names, [BOARDS[architecture]], architecture, folder=folder)
    found = check_on_board(job, seconds=10, official_every=100)
    return {f.check: f.summary if f.status == "failed" else f.status for f in found}


def on(architecture, *values):
    return pytest.param(architecture, *values, marks=pytest.mark.needs(BOARDS[architecture], "gcc"))


@pytest.mark.parametrize("architecture", [on(name) for name in BOARDS])
def test_sound_assembly_passes(tiny, architecture):
    assert verdicts(tiny, architecture) == {"vectors": "ok", "agreement": "ok"}


@pytest.mark.parametrize(
    ("architecture", "place", "fault", "summary"),
    [
        on("avr", ENCRYPT, "st Z, r19", "encryption gave another result"),
        on("avr", DECRYPT, "st Z, r19", "decryption gave another result"),
        on("avr", ENCRYPT, "std Z+1, r18", "wrote outside its output"),
        on("avr", ENCRYPT, "inc r2", "changed a register"),
        on("avr", DECRYPT, "inc r1", "changed a register"),
        on("armv6m", ENCRYPT, "mov r11, r0", "changed a register"),
        on("lx106", "s8i a3, a2, 0", "s8i a3, a2, 0\n mov a15, a2", "changed a register"),
    ],
)
def test_a_fault_is_named(tiny, architecture, place, fault, summary):
    edit(tiny / f"tiny_{architecture}.S", place, fault)
    assert summary in verdicts(tiny, architecture)["agreement"]


@pytest.mark.parametrize(
    ("architecture", "fault"), [on("armv6m", "ldr r0, [r1]"), on("lx106", "l32i a2, a3, 0")]
)
def test_code_that_needs_aligned_buffers_fails(tiny, architecture, fault):
    edit(tiny / f"tiny_{architecture}.S", ENCRYPT, fault)
    assert verdicts(tiny, architecture)["agreement"] != "ok"


@pytest.mark.needs("arduino-uno", "gcc")
def test_random_inputs_find_what_the_vector_misses(tiny):
    edit(tiny / "tiny_avr.S", ENCRYPT, "sbrs r19, 7\n st Z, r19")
    assert verdicts(tiny, "avr") == {"vectors": "ok", "agreement": "encryption gave another result"}


@pytest.mark.needs("arduino-uno", "gcc")
def test_an_aead_that_accepts_a_forgery_fails(tmp_path):
    folder = shutil.copytree(CSRC / "algorithms" / "xoodyak", tmp_path / "xoodyak")
    credulous = "#define lwc_aead_verify(out, n, count, ...) (*(count) = (n), 0)\n#define XOODOO"
    edit(folder / "xoodyak_avr.c", "#define XOODOO", credulous)
    found = verdicts(folder, "avr", "xoodyak")
    assert "forged or short input was accepted" in found["official file"]


def test_assembly_is_named_after_its_architecture(tiny):
    edit(tiny / "family.toml", 'name = "avr"', 'name = "portable-fast"')
    with pytest.raises(LwcError, match="its name must be `avr` or start with `avr-`"):
        load_family(tiny)


def test_a_board_is_given_only_what_it_runs(tiny):
    jobs = plan_jobs([], ["arduino-uno", "nano-33-ble", "esp32", "host"], folder=tiny)
    assert [
        (job.board.name, job.implementation.name) for job in jobs if job.implementation.tuned
    ] == [
        ("arduino-uno", "avr"),
        ("nano-33-ble", "armv6m"),
    ]
