"""The C that selects an implementation: by the chip, and under the algorithm's plain names."""

from collections.abc import Iterable

from lwc_analysis.catalog import sources
from lwc_analysis.catalog.algorithms import DIGEST_KINDS
from lwc_analysis.export.subject import ARCHITECTURES, Subject

_NAMES = {
    "block": "ctx key_schedules key_setup decrypt_key_setup encrypt decrypt",
    "stream": "ctx key_setup nonce_setup encrypt decrypt",
    "aead": "encrypt decrypt",
    **dict.fromkeys(DIGEST_KINDS, "ctx init update final"),
}
_WITH_SCHEDULE = "ctx key_setup encrypt_keyed decrypt_keyed"


def declarations(subjects: Iterable[Subject]) -> str:
    """The aliases come last, so that they change no header."""
    includes: list[str] = []
    aliases: list[str] = []
    for subject in subjects:
        include, names = f'#include "{subject.header}"', _aliases(subject)
        if fallback := subject.fallback:
            condition = f"#if {_runs_here([subject])}"
            includes += [f'#include "{ARCHITECTURES}"']
            include = f'{condition}\n{include}\n#else\n#include "{fallback.header}"\n#endif'
            names = f"{condition}\n{names}\n#endif"
        includes.append(include)
        aliases += filter(None, [names])
    return "\n\n".join(["\n".join(dict.fromkeys(includes)), *aliases])


def guarded(unit: str, text: bytes, users: Iterable[Subject]) -> bytes:
    """A file that only tuned implementations need. Arduino compiles it for every chip."""
    # C allows no empty file.
    otherwise = "#else\ntypedef int lwc_not_for_this_chip;\n" if unit.endswith(".c") else ""
    start = f'#include "{ARCHITECTURES}"\n#if {_runs_here(users)}\n'
    return start.encode() + text + f"\n{otherwise}#endif\n".encode()


def _runs_here(subjects: Iterable[Subject]) -> str:
    names = {str(s.implementation.architecture).upper().replace("-", "_") for s in subjects}
    return " || ".join(f"defined(LWC_ARCHITECTURE_{name})" for name in sorted(names))


def _aliases(subject: Subject) -> str:
    spec, code = subject.algorithm, subject.implementation
    own = sources.symbol_prefix(spec, code)
    names = _NAMES[spec.kind].split() + _WITH_SCHEDULE.split() * code.keeps_schedule
    lines = (f"#define {subject.prefix}_{name} {own}_{name}" for name in names)
    return "" if own == subject.prefix else "\n".join(lines)
