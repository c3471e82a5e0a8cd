"""What the build reads from a linked program."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection


@dataclass(frozen=True)
class Layout:
    flash_bytes: int  # code, constants and the initial values of variables
    ram_bytes: int  # variables
    ram_end: int  # the first address after the variables
    image: bytes  # what a programmer would write to the chip


def read_layout(path: Path) -> Layout:
    with path.open("rb") as file:
        elf = ELFFile(file)
        sections = [s for s in elf.iter_sections() if s["sh_flags"] & SH_FLAGS.SHF_ALLOC]
        variables = [s for s in sections if s["sh_flags"] & SH_FLAGS.SHF_WRITE]
        segments = [s for s in elf.iter_segments("PT_LOAD") if s["p_filesz"]]
        segments.sort(key=lambda segment: segment["p_paddr"])
        image = b""
        for segment in segments:
            offset = segment["p_paddr"] - segments[0]["p_paddr"]
            image = image.ljust(offset, b"\xff") + segment.data()
        return Layout(
            flash_bytes=sum(s["sh_size"] for s in sections if s["sh_type"] != "SHT_NOBITS"),
            ram_bytes=sum(s["sh_size"] for s in variables),
            ram_end=max((s["sh_addr"] + s["sh_size"] for s in variables), default=0),
            image=image,
        )


@dataclass(frozen=True)
class Function:
    name: str
    file: str  # the source of a static function; empty for a global one
    address: int
    size: int

    @property
    def identity(self) -> tuple[str, str]:
        return self.file, self.name


def read_functions(path: Path) -> list[Function]:
    """Also the global labels in code, because assembly need not declare its functions."""
    functions = []
    with path.open("rb") as file:
        elf = ELFFile(file)
        sections = enumerate(elf.iter_sections())
        code = {i for i, section in sections if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR}
        # The lowest bit of a function's address says that it is Thumb code.
        mask = ~1 if elf["e_machine"] == "EM_ARM" else -1
        source = ""
        for table in elf.iter_sections("SHT_SYMTAB"):
            for symbol in cast(SymbolTableSection, table).iter_symbols():
                kind, local = symbol["st_info"]["type"], symbol["st_info"]["bind"] == "STB_LOCAL"
                is_function = kind == "STT_FUNC" or (kind == "STT_NOTYPE" and not local)
                if kind == "STT_FILE":
                    source = symbol.name
                elif is_function and symbol["st_shndx"] in code:
                    place = (symbol["st_value"] & mask, symbol["st_size"])
                    functions.append(Function(symbol.name, source if local else "", *place))
    return functions
