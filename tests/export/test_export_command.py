"""`lwc export` as a user runs it, and what its README says."""

import re
import shlex
import shutil

import pytest

import lwc_analysis as lwc
from lwc_analysis.bench.firmware import Builder
from lwc_analysis.bench.job import BUFFER_SIZES
from lwc_analysis.bench.plan import plan_jobs
from lwc_analysis.export.flash import measure_flash
from lwc_analysis.resources import CSRC
from support import ROOT


@pytest.fixture
def own_family(tmp_path):
    """XTEA, as if it were a user's."""
    return shutil.copytree(CSRC / "algorithms" / "xtea", tmp_path / "my cipher")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.needs("arduino-uno", "make", "cc")
def test_the_manuals_commands_give_folders_that_build(lwc_export, make_test, tmp_path):
    page = (ROOT / "docs" / "exporting.md").read_text()
    commands = [shlex.split(line) for line in re.findall(r"^lwc export (.*)", page, re.MULTILINE)]
    assert commands
    for arguments in commands:
        done = lwc_export(*arguments)
        assert (done.returncode, done.stdout) == (0, "")
        assert "Warning" not in done.stderr
        folder = tmp_path / arguments[-1]
        readme = (folder / "README.md").read_text()
        assert re.search(r"on arduino-uno: \d+ bytes of flash when only encryption", readme)
        assert "no security audit" in readme
        assert "Warning" not in readme
        assert make_test(folder).returncode == 0
    assert (folder / "src" / "algorithms" / "ascon" / "ascon_bi32.c").exists()
    assert not (folder / "src" / "algorithms" / "ascon" / "ascon.c").exists()


@pytest.mark.needs("arduino-uno")
def test_encryption_alone_is_smaller_than_what_the_benchmark_reports(tmp_path):
    (job,) = plan_jobs(["xtea"], ["arduino-uno"], "portable")
    (size,) = measure_flash([job])
    assert size.whole_bytes == Builder(tmp_path).build(job, BUFFER_SIZES[-1]).flash_growth
    assert 0 < size.encryption_bytes < size.whole_bytes


@pytest.mark.needs("arduino-uno")
def test_a_state_that_is_too_large_for_the_board_is_pointed_out():
    (size,) = measure_flash(plan_jobs(["hc-256"], ["arduino-uno"]))
    assert size.remark == "Its state does not fit the board's 2048 bytes of RAM."


def test_without_the_compiler_there_is_no_number(lwc_export, tmp_path):
    done = lwc_export("xtea", "--out", "out", env={"PATH": str(tmp_path)})
    assert done.returncode == 0
    for text in (done.stderr, (tmp_path / "out" / "README.md").read_text()):
        assert "flash not measured. Missing or not working: avr-gcc" in text
        assert "bytes of flash" not in text
    assert "Warning: xtea does not authenticate" in done.stderr


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("fruit-80", ["fruit-80 is broken", "fruit-80 is unverified", "does not authenticate"]),
        ("ascon-aead128", ["**Security status:** standard", "twice with the same key", "2^48 "]),
        ("aes-128-ctr", ["Do not count in the last bytes", "does not authenticate"]),
        ("aes-128", ["only a building block", "not constant-time"]),
        ("sundae-gift-0", ["It takes no nonce, so equal messages"]),
        ("saturnin-short", ["a message of at most 15 bytes", "associated data of at most 0"]),
        ("poly1305", ["a new key for every message"]),
    ],
)
def test_the_readme_fits_the_algorithm(exported, name, phrases):
    readme = (exported(name) / "README.md").read_text()
    assert [phrase for phrase in phrases if phrase not in readme] == []


@pytest.mark.needs("make", "cc")
def test_a_family_of_ones_own_builds_without_its_folder(
    lwc_export, make_test, own_family, tmp_path
):
    edit(own_family / "xtea.h", '"lwc/block.h"', "<lwc/block.h>")
    assert lwc_export("--from", own_family, "--out", "out").returncode == 0
    shutil.rmtree(own_family)
    assert (tmp_path / "out" / "src" / "own" / "xtea.c").exists()
    assert "xtea: self-test passed" in make_test(tmp_path / "out").stdout


@pytest.mark.needs("arduino-uno")
@pytest.mark.parametrize(
    ("code", "reason"), [("#error unfinished", "does not build"), ("", "defines none")]
)
def test_unfinished_code_gets_no_size(own_family, code, reason):
    (own_family / "xtea.c").write_text(code + "\n")
    (size,) = measure_flash(plan_jobs([], ["arduino-uno"], folder=own_family))
    assert size.encryption_bytes is None
    assert reason in size.remark


@pytest.mark.needs("arduino-uno", "make", "cc")
def test_the_boards_fastest_code_that_fits_keeps_the_plain_names(lwc_export, make_test, tmp_path):
    rows = lwc.load_results().query(
        "board == 'arduino-uno' and algorithm == 'ascon-aead128' and compiler == 'gcc' "
        "and opt == 'Os' and operation == 'encrypt' and message_bytes == 16 and ad_bytes == 0"
    )
    cases = {
        "": rows,
        "--plain-c": rows[~rows["tuned"]],
        f"--flash {rows['flash_bytes'].min()}": rows.nsmallest(1, "flash_bytes"),
    }
    printed = set()
    for out, (limit, fitting) in enumerate(cases.items()):
        done = lwc_export("ascon-aead128", "--board", "arduino-uno", *limit.split(), "--out", out)
        fastest = fitting.loc[fitting["cycles_mean"].idxmin(), "implementation"]
        assert f"ascon-aead128 ({fastest}) on arduino-uno is the fastest" in done.stderr
        folder = tmp_path / str(out)
        assert "lwc_ascon_aead128_encrypt(" in next(folder.glob("extras/*.c")).read_text()
        printed.add(make_test(folder).stdout)
    assert ["self-test passed" in text for text in printed] == [True]
    assert [*(tmp_path / "0").rglob("*.S")] != [*(tmp_path / "1").rglob("*.S")] == []


def test_a_choice_that_is_not_constant_time_is_pointed_out(lwc_export):
    asked = ["romulus-n", "--board", "mkr-zero", "--force", "--out", "out"]
    assert "it is not constant-time" in lwc_export(*asked).stderr
    done = lwc_export(*asked, "--constant-time")
    assert (done.returncode, "constant-time" in done.stderr) == (0, False)


def test_a_file_that_make_cannot_name_is_refused(lwc_export, own_family, tmp_path):
    (own_family / "xtea.h").rename(own_family / "my xtea.h")
    edit(own_family / "family.toml", "xtea.h", "my xtea.h")
    assert "A Makefile cannot name" in lwc_export("--from", own_family, "--out", "out").stderr
    assert not (tmp_path / "out").exists()


def test_a_users_file_stops_all_writing_until_forced(lwc_export, tmp_path):
    (tmp_path / "Makefile").write_text("mine")
    assert "--force to overwrite" in lwc_export("xtea", "--out", ".").stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("Makefile", "mine")]
    assert lwc_export("xtea", "--out", ".", "--force").returncode == 0
    assert "liblwc.a" in (tmp_path / "Makefile").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ascon-aed128"], "Did you mean ascon-aead128"),
        (["xtea", "--implementation", "fast"], "Choose from: portable"),
        (["xtea", "--bytes", "16"], "go with --platformio"),
        (["--from", "."], "There is no family.toml"),
        (["xtea", "--flash", "4k"], "They need a simulated board"),
        (["xtea", "--board", "host", "--plain-c"], "They need a simulated board"),
        (["xtea", "--board", "arduino-uno", "--flash", "100"], "portable: over 100 B of flash"),
        (["aes-128", "--board", "mkr-zero", "--implementation", "avr"], "does not run on mkr-zero"),
    ],
)
def test_a_mistake_is_named(lwc_export, tmp_path, arguments, message):
    done = lwc_export(*arguments, "--out", "out")
    assert done.returncode == 2
    assert message in done.stderr
    assert not (tmp_path / "out").exists()
