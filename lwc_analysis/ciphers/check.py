"""Checks an implementation against known answers, in both directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lwc_analysis.catalog.algorithms import DIGEST_KINDS, Algorithm, Vector
from lwc_analysis.ciphers.api import Cipher
from lwc_analysis.errors import AuthenticationError, LwcError


@dataclass(frozen=True)
class Check:
    algorithm: str
    implementation: str
    vectors: int
    passed: int
    status: Literal["ok", "unverified", "failed"]
    first_mismatch: str


def require_shapes(spec: Algorithm, vectors: Sequence[Vector]) -> None:
    for vector in vectors:
        try:
            spec.require_shape(vector)
        except LwcError as error:
            raise LwcError(f"{vector.source}: {error}") from None


def check(spec: Algorithm, vectors: Sequence[Vector] | None = None) -> list[Check]:
    """One result for each in plain C, on ``vectors`` or else on those of the metadata."""
    vectors = spec.vectors if vectors is None else vectors
    require_shapes(spec, vectors)
    independent = any(not vector.regression_only for vector in vectors)
    checks = []
    for implementation in (code for code in spec.implementations if not code.tuned):
        cipher = Cipher(spec, implementation.name)
        mismatches = [f"{v.source}: {found}" for v in vectors if (found := mismatch(cipher, v))]
        checks.append(
            Check(
                algorithm=spec.name,
                implementation=implementation.name,
                vectors=len(vectors),
                passed=len(vectors) - len(mismatches),
                status="failed" if mismatches else "ok" if independent else "unverified",
                first_mismatch=mismatches[0] if mismatches else "",
            )
        )
    return checks


def mismatch(cipher: Cipher, vector: Vector) -> str | None:
    data, expected = vector.value("input"), vector.value("output")
    if cipher.kind in DIGEST_KINDS:
        key, custom = vector.value("key"), vector.value("custom")
        digest = cipher.digest(data, length=len(expected), key=key, custom=custom)
        return _difference("the digest", digest, expected)
    inputs = {field: vector.value(field) for field in ("key", "nonce", "tweak", "ad")}
    if found := _difference("the ciphertext", cipher.encrypt(data, **inputs), expected):
        return found
    try:
        return _difference("the decrypted text", cipher.decrypt(expected, **inputs), data)
    except AuthenticationError:
        return "decryption refused the expected ciphertext"


def _difference(what: str, got: bytes, expected: bytes) -> str | None:
    return None if got == expected else f"{what} is {got.hex()}, expected {expected.hex()}"
