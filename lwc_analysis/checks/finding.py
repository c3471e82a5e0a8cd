"""The outcome of one check."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Status = Literal["ok", "failed", "unverified", "warning", "not checked"]


class Verdict(NamedTuple):
    status: Status
    summary: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Finding:
    algorithm: str
    implementation: str
    check: str
    status: Status
    summary: str
    detail: str
