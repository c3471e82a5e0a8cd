"""Known answers in NIST's text form: an implementation's own, and the first that it misses."""

from collections.abc import Iterator, Sequence
from itertools import product

from lwc_analysis.catalog.algorithms import DIGEST_KINDS, Algorithm, Implementation, Vector
from lwc_analysis.checks.trial import Native, at_most
from lwc_analysis.ciphers.api import Cipher
from lwc_analysis.ciphers.check import mismatch


def wrong_answers(
    spec: Algorithm, code: Implementation, vectors: Sequence[Vector], native: Native
) -> tuple[int, str]:
    """How many it misses, and the first of them in full."""
    cipher = Cipher(spec, code.name, native)
    wrong = [(vector, found) for vector in vectors if (found := mismatch(cipher, vector))]
    if not wrong:
        return 0, ""
    vector, found = wrong[0]
    record = record_text(spec, vector)
    return len(wrong), f"The first differing record: {vector.source}\n{record}Here {found}."


def record_text(spec: Algorithm, vector: Vector) -> str:
    return _record(spec, {field: vector.value(field) for field in _labels(spec)})


def own_answers(spec: Algorithm, code: Implementation, native: Native) -> str:
    cipher = Cipher(spec, code.name, native)
    records = []
    for count, fields in enumerate(_inputs(spec), 1):
        if spec.kind in DIGEST_KINDS:
            output = cipher.digest(fields["input"], key=fields["key"])
        else:
            rest = {name: fields[name] for name in ("key", "nonce", "tweak", "ad")}
            output = cipher.encrypt(fields["input"], **rest)
        records.append(f"Count = {count}\n{_record(spec, fields | {'output': output})}\n")
    return "".join(records)


def _labels(spec: Algorithm) -> dict[str, str]:
    digest = spec.kind in DIGEST_KINDS
    labels = {
        "key": "Key" if spec.key_bytes else "",
        "nonce": "Nonce" if spec.nonce_bytes else "",
        "tweak": "Tweak" if spec.tweak_bytes else "",
        "input": "Msg" if digest else "PT",
        "ad": "AD" if spec.kind == "aead" else "",
        "custom": "Z" if spec.max_custom_bytes else "",
        "output": "MD" if digest else "CT",
    }
    return {field: label for field, label in labels.items() if label}


def _record(spec: Algorithm, fields: dict[str, bytes]) -> str:
    return "".join(
        f"{label} = {fields.get(field, b'').hex().upper()}\n"
        for field, label in _labels(spec).items()
    )


def _inputs(spec: Algorithm) -> Iterator[dict[str, bytes]]:
    """Counting bytes. An AEAD and a hash get the lengths of the files of NIST's competition."""
    unit = spec.message_unit
    if spec.kind == "block":
        cases = [(unit, 0, start) for start in range(256)]
    else:
        shortest = unit if spec.kind == "stream" else 0
        longest = at_most(32 if spec.kind == "aead" else 1024, spec.max_message_bytes)
        longest_ad = at_most(32, spec.max_ad_bytes) if spec.kind == "aead" else 0
        cases = [*product(range(shortest, longest + 1, unit), range(longest_ad + 1), [0])]
    fixed = {"key": spec.key_bytes, "nonce": spec.nonce_bytes, "tweak": spec.tweak_bytes}
    for message, ad, start in cases:
        sizes = fixed | {"input": message, "ad": ad}
        yield {field: bytes((start + i) % 256 for i in range(n)) for field, n in sizes.items()}
