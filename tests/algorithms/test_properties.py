"""What every implementation must do, on seeded random inputs."""

import pytest

import lwc_analysis as lwc
from lwc_analysis.catalog.algorithms import plain_implementations
from lwc_analysis.checks.properties import PROPERTIES, reachable_limits
from lwc_analysis.ciphers.native import binding
from support import each_implementation


@pytest.mark.parametrize(
    ("promise", "spec", "code"),
    [
        pytest.param(promise, spec, code, id=f"{promise.test.__name__}-{spec.name}.{code.name}")
        for promise in PROPERTIES
        for spec, code in plain_implementations()
        if promise.applies(spec, code)
    ],
)
def test_the_property_holds(promise, spec, code, pytestconfig):
    promise.run(spec, code, binding(), 200 if pytestconfig.getoption("--full") else 20)


@each_implementation("aead")
def test_python_refuses_a_ciphertext_shorter_than_its_tag(spec, implementation):
    cipher = lwc.algorithm(spec.name, implementation.name)
    inputs = {"key": bytes(spec.key_bytes), "nonce": bytes(spec.nonce_bytes)}
    tag = cipher.encrypt(b"", **inputs)
    for size in range(spec.tag_bytes):
        with pytest.raises(lwc.AuthenticationError):
            cipher.decrypt(tag[:size], **inputs)


@each_implementation("aead", where=lambda spec, _: reachable_limits(spec))
def test_python_refuses_one_byte_beyond_the_limit(spec, implementation):
    cipher = lwc.algorithm(spec.name, implementation.name)
    inputs = {"data": b"", "key": bytes(spec.key_bytes), "nonce": bytes(spec.nonce_bytes)}
    for field, limit in reachable_limits(spec).items():
        with pytest.raises(ValueError, match=f"got {limit + 1} bytes"):
            cipher.encrypt(**inputs | {field: bytes(limit + 1)})
