"""Every file of the exported folder."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib import metadata
from textwrap import indent

from lwc_analysis.catalog.sources import UNIT_SUFFIXES
from lwc_analysis.export import selection
from lwc_analysis.export.example import usage
from lwc_analysis.export.flash import FlashSize
from lwc_analysis.export.readme import SIZES, readme
from lwc_analysis.export.self_test import self_test_source
from lwc_analysis.export.subject import Subject
from lwc_analysis.export.templates import TEMPLATES, fill
from lwc_analysis.words import in_words


def library_files(subjects: Sequence[Subject], sizes: Sequence[FlashSize]) -> dict[str, bytes]:
    """By the path inside the folder."""
    copied = {
        "LICENSE": TEMPLATES / "LICENSE",
        "src/lwc/secrets.h": TEMPLATES / "lwc" / "secrets.h",
    }
    users = defaultdict(list)
    for user in (*subjects, *filter(None, (subject.fallback for subject in subjects))):
        for path, place in user.places.items():
            copied[f"src/{place}"] = path
            users[f"src/{place}"].append(user)

    texts = {"src/lwc_crypto.h": _public_header(subjects)}
    for subject in subjects:
        prefix = subject.prefix
        values = {
            "name": subject.algorithm.name,
            "prefix": prefix,
            "usage": indent(usage(subject), "    "),
        }
        texts[f"src/self_tests/{prefix}_self_test.c"] = self_test_source(subject)
        texts[f"examples/{prefix}/{prefix}.ino"] = fill("example.ino.in", **values)
        # Arduino would compile a C file that lay beside the sketch, and ignores extras/.
        texts[f"extras/{prefix}.c"] = fill("example.c.in", **values)

    version = metadata.version("lwc-analysis")
    texts["Makefile"] = _makefile(sorted([*copied, *texts]))
    texts["README.md"] = readme(subjects, sizes, version)
    texts["library.properties"] = fill(
        "library.properties.in",
        # Arduino takes only numbers and dots.
        version=re.split(r"\.?[^\d.]", version)[0],
        names=in_words(dict.fromkeys(subject.algorithm.name for subject in subjects)),
    )
    files = {name: path.read_bytes() for name, path in copied.items()}
    for name, needing in users.items():
        if name.endswith(UNIT_SUFFIXES) and all(user.implementation.tuned for user in needing):
            files[name] = selection.guarded(name, files[name], needing)
    return files | {name: f"{text}\n".encode() for name, text in texts.items()}


def _public_header(subjects: Sequence[Subject]) -> str:
    return fill(
        "lwc_crypto.h.in",
        includes=selection.declarations(subjects),
        declarations="\n\n".join(map(_declarations, subjects)),
    )


def _declarations(subject: Subject) -> str:
    constants = [
        f"    {subject.prefix}_{size}_bytes = {length}"
        for size in SIZES
        if (length := getattr(subject.algorithm, f"{size}_bytes"))
    ]
    return "enum {\n" + ",\n".join(constants) + f"\n}};\nint {subject.prefix}_self_test(void);"


def _makefile(paths: Sequence[str]) -> str:
    def listed(names: Iterable[str]) -> str:
        return " \\\n\t".join(names)

    library = [path for path in paths if path.startswith("src/")]
    objects = [f"{path[:-2]}.o" for path in library if path.endswith(UNIT_SUFFIXES)]
    return fill(
        "Makefile.in",
        objects=listed(objects),
        headers=listed(path for path in library if not path.endswith(UNIT_SUFFIXES)),
        examples=listed(path.removesuffix(".c") for path in paths if path.startswith("extras/")),
    )
