"""The example sketches, built as Arduino builds them, with Debian's AVR core, and run in simavr."""

import subprocess

import pytest

from lwc_analysis.bench.elf import read_layout
from lwc_analysis.bench.firmware import Firmware
from lwc_analysis.bench.runners import simavr
from lwc_analysis.catalog.algorithms import all_implementations
from lwc_analysis.catalog.boards import find_board
from support import ARDUINO_AVR

pytestmark = pytest.mark.needs("arduino-uno", str(ARDUINO_AVR))

CORE = ARDUINO_AVR / "cores" / "arduino"
GCC = ["avr-gcc", "-mmcu=atmega328p", "-DF_CPU=16000000L", "-Os", "-ffunction-sections"]
GCC += ["-fdata-sections", f"-I{CORE}", f"-I{ARDUINO_AVR}/variants/standard"]
STRICT = ["-Wall", "-Wextra", "-Werror"]
AS_SKETCH = ["-std=gnu++11", "-include", "Arduino.h", "-xc++"]

# The simulator stops when the chip sleeps with interrupts off.
STOP_AFTER_SETUP = """#include <Arduino.h>
extern "C" void __wrap_loop() { Serial.flush(); cli(); SMCR = 1; asm("sleep"); }"""


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    folder = tmp_path_factory.mktemp("core")
    (folder / "stop.cpp").write_text(STOP_AFTER_SETUP)
    classes = [CORE / f"{name}.cpp" for name in ("main", "HardwareSerial", "HardwareSerial0")]
    classes += [CORE / "Print.cpp", CORE / "abi.cpp", "stop.cpp"]
    subprocess.run([*GCC, "-w", "-std=gnu++11", "-c", *classes], cwd=folder, check=True)
    subprocess.run([*GCC, "-w", "-c", CORE / "wiring.c", CORE / "hooks.c"], cwd=folder, check=True)
    return sorted(folder.glob("*.o"))


def sketch_outputs(library, core):
    """Only src/ is on the include path, and all that is under it is compiled."""
    build = library.parent / "build"
    build.mkdir()
    gcc = [*GCC, *STRICT, "-flto", f"-I{library / 'src'}"]
    units = [*library.glob("src/**/*.c"), *library.glob("src/**/*.S")]
    subprocess.run([*gcc, "-std=gnu11", "-c", *units], cwd=build, check=True)
    outputs = []
    for sketch in sorted(library.glob("examples/*/*.ino")):
        assert sketch.stem == sketch.parent.name
        elf = build / f"{sketch.stem}.elf"
        linked = ["-Wl,--gc-sections,--wrap=loop", *build.glob("*.o"), *core]
        own = library.parent / "sketch.o"
        subprocess.run([*gcc, *AS_SKETCH, "-c", sketch, "-o", own], check=True)
        subprocess.run([*GCC, "-flto", own, *linked, "-o", elf], check=True)
        firmware = Firmware(elf, read_layout(elf), 0, 0)
        outputs.append(simavr.run(firmware, find_board("arduino-uno"), 60).serial)
    return "".join(outputs).replace("\r\n", "\n")


@pytest.mark.needs("make", "cc")
def test_the_sketches_print_what_the_host_prints(exported, make_test, core):
    library = exported("ascon-aead128", "aes-128", "chacha20", "hmac-sha-256")
    printed = sketch_outputs(library, core)
    assert printed.count("self-test passed") == 4
    assert printed == make_test(library).stdout


@pytest.mark.needs("make", "cc")
def test_assembly_runs_on_its_chip_and_c_stands_in_on_others(exported, make_test, core):
    """The host runs the portable code of all three, and the Uno that of the last."""
    library = exported("ascon-aead128.avr", "speck-64-128.avr", "xoodyak-v2.armv6m")
    printed = sketch_outputs(library, core)
    assert printed.count("self-test passed") == 3
    assert printed == make_test(library).stdout
    linked = b"".join(path.read_bytes() for path in library.parent.glob("build/*.elf"))
    assert b"_avr" in linked
    assert b"_armv6m" not in linked


def test_a_sketch_reports_a_corrupted_source(exported, core):
    library = exported("xtea")
    source = library / "src" / "algorithms" / "xtea" / "xtea.c"
    source.write_text(source.read_text().replace("9e3779b9", "9e3779b8"))
    assert sketch_outputs(library, core) == "xtea: self-test FAILED\n"


@pytest.mark.parametrize("name", ["portable", "avr", "avr-table"])
def test_no_header_clashes_with_another_or_with_arduinos_macros(exported, name):
    """All plain C can be in one library. Assembly takes its algorithm's plain names."""
    chosen = [
        f"{spec.name}.{code.name}"
        for spec, code in all_implementations()
        if name == (code.name if code.tuned else "portable")
    ]
    library = exported(*chosen)
    command = [*GCC, *STRICT, "-Isrc", "-fsyntax-only", *AS_SKETCH, "src/lwc_crypto.h"]
    done = subprocess.run(command, cwd=library, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
