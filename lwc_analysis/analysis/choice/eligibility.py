"""Which algorithms may be recommended, whatever they cost."""

from collections.abc import Collection
from dataclasses import dataclass

from lwc_analysis.analysis.choice.allowances import Allowance
from lwc_analysis.catalog.algorithms import DIGEST_KINDS, Algorithm

LEAST_KEY_BYTES = 16
STANDARD = "ascon-aead128"  # of NIST SP 800-232

# What an algorithm that only a log describes is taken to send.
ASSUMED_BYTES = 16


@dataclass(frozen=True)
class Profile:
    """What a choice needs to know of an algorithm, besides its cost."""

    kind: str | None
    verified: bool
    security: str
    key_bytes: int | None
    nonce_bytes: int
    tag_bytes: int
    spec: Algorithm | None = None

    @classmethod
    def of(cls, spec: Algorithm) -> "Profile":
        # A block cipher needs a mode, and so an initial value of one block.
        nonce = spec.block_bytes if spec.kind == "block" else spec.nonce_bytes
        security = spec.security.status
        return cls(spec.kind, spec.verified, security, spec.key_bytes, nonce, spec.tag_bytes, spec)

    @classmethod
    def of_log(cls, kind: str | None, verified: bool) -> "Profile":
        tag = ASSUMED_BYTES if kind == "aead" else 0
        return cls(kind, verified, "unassessed", None, ASSUMED_BYTES, tag)

    def takes(self, payload: int) -> bool:
        limit = self.spec.max_message_bytes if self.spec else None
        return limit is None or payload <= limit

    def is_constant_time(self, implementation: str) -> bool:
        """As its metadata claims. A log makes no claim."""
        codes = self.spec.implementations if self.spec else ()
        return any(code.constant_time for code in codes if code.name == implementation)

    def sealed_bytes(self, padded: int) -> int:
        """Of the ciphertext and its tag."""
        if self.spec is None:
            return padded + self.tag_bytes
        return self.spec.output_bytes(padded + -padded % self.spec.message_unit)


def objections(profile: Profile, allowed: Collection[Allowance] = ()) -> list[str]:
    """Why it is not offered, each with the option that would lift it. Empty if it is offered."""
    if profile.kind in DIGEST_KINDS:
        return ["a hash or MAC, which does not encrypt"]
    rules = (
        (Allowance.UNAUTHENTICATED, profile.kind != "aead", "not authenticated"),
        (Allowance.BROKEN, profile.security == "broken", "broken"),
        (Allowance.WEAKENED, profile.security == "weakened", "weakened"),
        (Allowance.UNVERIFIED, not profile.verified, "no outside test vector"),
        (
            Allowance.SHORT_KEY,
            (profile.key_bytes or 0) < LEAST_KEY_BYTES,
            "key size unknown without --from FOLDER"
            if profile.key_bytes is None
            else f"key under {8 * LEAST_KEY_BYTES} bits",
        ),
    )
    return [
        f"{reason} (--allow {allowance})"
        for allowance, applies, reason in rules
        if applies and allowance not in allowed
    ]
