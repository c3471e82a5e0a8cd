"""NIST's known-answer files, whole. Their inputs follow a rule, so a digest stands for each."""

import csv

import lwc_analysis as lwc
from lwc_analysis.catalog.algorithms import all_algorithms
from lwc_analysis.checks.expected import is_official, official_file
from lwc_analysis.ciphers.native import binding
from support import SHARED, each_implementation, needs_shared

VERSIONS = {
    "round2": "round 2",
    "final": "final round",
    "sp800-232": "standard",
    "sp800-38d": "standard",
}


@each_implementation(where=lambda spec, implementation: spec.outputs_sha256)
def test_the_whole_official_file(spec, implementation):
    records = official_file(spec, binding(), implementation.name)
    assert is_official(spec, records)
    assert not is_official(spec, records[1:])
    if spec.kind == "aead":
        cipher = lwc.algorithm(spec.name, implementation.name)
        for record in records:
            inputs = {field: record.value(field) for field in ("key", "nonce", "ad")}
            assert cipher.decrypt(record.value("output"), **inputs) == record.value("input")


def nist_index():
    with (SHARED / "vectors" / "nist-lwc" / "INDEX.csv").open() as file:
        return {row["name"]: row for row in csv.DictReader(file)}


@needs_shared
def test_the_metadata_agrees_with_the_index():
    index = nist_index()
    assert index.keys() - all_algorithms().keys() == set()
    for spec in all_algorithms().values():
        if spec.nist_version or spec.name in index:
            row = index[spec.name]
            sizes = (row["key_bytes"], row["nonce_bytes"], row["tag_bytes_or_digest_bytes"])
            ours = (spec.key_bytes, spec.nonce_bytes, spec.tag_bytes or spec.digest_bytes)
            assert ours == tuple(int(size or 0) for size in sizes), spec.name
            assert spec.kind == row["kind"].replace("cxof", "xof"), spec.name
            assert spec.nist_version == VERSIONS[row["version"]], spec.name
            assert spec.outputs_sha256 == row["outputs_sha256"], spec.name
