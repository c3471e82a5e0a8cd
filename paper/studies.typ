#import "results.typ": *

= What held in the five studies <studies>

We follow each study's own definitions, and compute each verdict from our logs (@tally). The
appendix lists every claim with its evidence. The counts are no grade: claims differ in weight, and
their selection and their wording as tests are ours.

#data-table(
  studies.pairs().map(((key, name)) => (
    "Study": name,
    "Claims": str(claims(key).len()),
    "Hold": str(tally(claims(key), holds)),
    "Do not hold": str(tally(claims(key), fails)),
    "Too close to call": str(tally(claims(key), close)),
    "Need hardware": str(tally(claims(key), hardware)),
  )),
  pad: 2pt,
)[Verdicts, for our implementations.] <tally>

== Soto-Cruz et al.: ten ciphers on five boards

#expect("soto-cruz-2025", (speck_fastest: holds, slowest: fails, current: hardware, nucleo_energy: hardware))
#let (headline: all, agreement-arduino-nano: nano) = soto
#supported("our order is like theirs, and our code is mostly faster",
  float(all.lowest_spearman) >= 0.75, 2 * int(all.ours_faster) > int(all.pairs))
#supported("PRESENT and Lizard are nowhere the slowest pair", all.models_present_and_lizard_slowest == "0")
#supported("Speck loses the Nano with its set-up", nano.fastest_with_every_setup != nano.fastest)
Our order of the ciphers is much like theirs, with Spearman's correlation from
#all.lowest_spearman to #all.highest_spearman on the five boards (@latency). The magnitudes are
not: our code is faster in #all.ours_faster of #all.pairs pairs of cipher and chip, and their
latency is in the median #all.median_ratio times ours. The chips are the same, so that gap measures
implementations and compilers.

Speck is the fastest on all #all.models timing models, as they claim. Their definition spares Speck
alone its key set-up; if that is counted, the Nano's first place goes to
#nano.fastest_with_every_setup. PRESENT and Lizard are not the slowest
pair on any model. On the Nano the last places go to #nano.slowest, and in
their own table to #nano.published_slowest. That current depends on the board and not on the cipher,
and that the NUCLEO needs least energy, we cannot test. Their readings are consistent with the first:
each cipher is within #all.published_current_within_percent% of its board's median, while the boards
differ by a factor of #all.published_current_between_ratio.

#plot("soto-cruz-2025/latency", width: 92%)[Latency, beside that published by Soto-Cruz et al.] <latency>

== El-hajj et al.: scores relative to AES

#expect("el-hajj-2023", (
  winners-uno: fails, winners-pi: fails, finalists-uno: fails, finalists-pi: fails,
  carry-over: holds, pi-key-schedule: holds, pi-speed: fails, "80-bit-keys": fails,
  rounds-block: close, rounds-aead: close, too-large: fails,
))
#let (carry-over: carry, scores-arduino-uno: scores) = el-hajj
Their central observation holds: being lighter than AES on one platform does not imply it on
another. Of #carry.algorithms algorithms, #carry.changes_side beat AES on one of the Uno and the Pi
and lose on the other. Their figure for how many do better on the Pi, though, mostly reflects the
reference (@carry-over). With our byte-oriented AES the count is #carry.better_on_pi_portable, just
short of their share. With the constant-time one it is #carry.at("better_on_pi_portable-constant-time"),
and with tables #carry.at("better_on_pi_portable-table"). Only the reference changed. The last
panel takes the geometric mean of the whole field, which rests on no single implementation. All of this is indicative, because
our Pi counts instructions.

None of their four sets of winners recurs as a whole. On the Uno, HIGHT, COMET-64-CHAM and LEA take
places #scores.place_of_hight, #scores.place_of_comet-64-cham and #scores.place_of_lea-128 of
#scores.all_scored, and the first go to #scores.all_leaders. Their score sums five ranks, of which we
have the three that need no meter. The ciphers that do worse on the Pi do not mostly have 80-bit
keys, and whether many rounds mean slow is too close to call. The AEADs that did not fit their Uno
all fit ours.

#plot("el-hajj-2023/carry-over")[
  Latency relative to a reference, on the Uno and the Pi, under four choices of that reference.
] <carry-over>

== Sarker et al.: packets, and 8 bits against 32

#expect("sarker-2020", (
  chacha-key-setup: holds, aes-grows-faster: holds, sha-512-slower: holds, sha3-half: holds,
  blake2s-faster: holds, aes-small-packets: fails, chacha-per-byte: fails, ram-slows: fails,
  "8-bit-normalised": holds,
))
#let (published-over-ours-arduino-uno: theirs, crossover-arduino-uno: crossover, normalised) = sarker
#supported("on the ESP8266 ChaCha20 is ahead at every size", sarker.crossover-esp8266.aes_ahead_at_bytes == "none")
#supported("the 8-bit chip's lead comes from the word width alone",
  ends(normalised.ours_same_clock).last() < 1, ends(normalised.ours_same_clock_and_width).first() > 1)
Their ordering of the hashes holds, as do ChaCha's cheaper key set-up and AES's steeper growth with
the packet. On the Uno their ChaCha takes #theirs.chacha_encrypt times as long as ours and their AES
#theirs.aes_encrypt times, so that our AES-128 is slightly ahead of ChaCha20 per byte there. Whether
AES suits small packets depends on the chip. With a new key for each packet, AES-256 is ahead of
ChaCha20 on the Uno at #crossover.aes_ahead_at_bytes.replace(", ", " and ") bytes, and on the ESP8266 at no size (@packets).
Both costs are staircases, so they cross more than once.
#supported("AES-128 is ahead of ChaCha20 per byte on the Uno", {
  let cost(name) = rows("tour/costs-arduino-uno").find(r => r.Algorithm == name).at("Encrypt or digest (cycles/B)")
  float(cost("aes-128")) < float(cost("chacha20"))
})

Normalised for clock and word width, the 8-bit chip runs AES faster, as they report. That lead comes
wholly from the factor for the word width: at the same clock the ESP8266 takes
#normalised.ours_same_clock of the AVR's time. The Uno's small RAM does not slow it, for the same C
takes all but the same cycles on the Mega.

#plot("sarker-2020/packet-size", width: 88%)[Time against packet size, with a new key for each packet.] <packets>

== Tawfik: key and plaintext size

#expect("tawfik-2024", (simon-beats-aes: holds, simon-beats-chacha: close, present-fastest: holds, chacha-scales: fails))
#let gap = tawfik.published-over-ours
#supported("with key set-up, Simon and PRESENT lose their lead",
  ..rows("tawfik-2024/verdicts")
    .filter(row => row.Key in ("simon-beats-aes", "simon-beats-chacha", "present-fastest"))
    .map(row => ends(row.Evidence.split("With key set-up: ").last().trim(".")).last() < 1))
#supported("Speck is fastest at every size",
  ..("8", "16", "32").map(size => tawfik.winners.at("fastest_" + size + "_bytes") == "Speck"))
The published times are #gap.smallest_ratio to #gap.largest_ratio times those of our ESP32 stand-in (@tawfik-times),
far beyond any doubt about the stand-in. All #audit.serial.times published times of
#audit.serial.ciphers lie within #audit.serial.farthest of a whole multiple of
#audit.serial.character_us µs, the time of one serial character at #audit.serial.baud baud. That is
what printing inside the timed region would give; we have not seen the code. Even so, the study's
order for short plaintexts largely holds for our code: PRESENT is first, and Simon is ahead of AES and level
with ChaCha20. Both fall behind once key set-up is counted. ChaCha20's time does not grow in step with these plaintexts,
which all lie within one of its blocks. Speck, which the study leaves to future work, is the fastest
at each of its sizes.

#plot("tawfik-2024/results", width: 92%)[Time by key and plaintext size, beside that published by Tawfik.] <tawfik-times>

== Sorescu et al.: a mesh and a bulk transfer

#expect("sorescu-2025", (mesh-spread: hardware, mesh-work: fails, bulk-hc: close, bulk-hc-setup: holds, ascon-mac: fails, ascon-mac-once: fails))
#let (mesh-spread: spread, mesh-fit: fit, hc-256: hc, authenticated) = sorescu
We model their line of relaying nodes as a discrete-event simulation, with cipher costs from the
Cortex-M33 and with nonces and tags counted on the air. They report that the choice of cipher moves
a node's power by up to #spread.gap_percent%, or #spread.gap_mw mW. We cannot test the reading, but
the cipher's work can explain at most #spread.work_at_most_percent_of_gap% of it (@mesh): the
busiest node computes for #spread.collector_busy_percent% of the time. A longer nonce on the air
explains #spread.fitted_air_percent_of_gap% under a radio fitted to their #fit.readings usable
readings, and that fit is poor, with a residual of #fit.rms_with_nonce_mw mW against
#fit.rms_reading_alone_mw mW if no nonce is sent. So we cannot explain most of the gap.
#supported("the model leaves most of the gap unexplained", float(spread.fitted_air_percent_of_gap) < 49,
  float(fit.rms_with_nonce_mw) > float(fit.rms_reading_alone_mw))

In their bulk transfer HC-256 takes #hc.published_ratio times as long as XChaCha20. We send the same
chunks through the real ciphers over a seeded lossy link, whose speed is fitted to XChaCha20 alone.
If both ends set the cipher up for every chunk, the ratio is #hc.ratio_per_chunk (#hc.ratio_low to
#hc.ratio_high within the errors of the timing model and of that fit); if they do so once, it is
#hc.ratio_once. Set-up thus accounts for #hc.setup_percent_of_excess% of the published excess (@bulk).
They argue that Ascon beats a stream cipher with a MAC. In our plain C it does not: with a tag for
each chunk it takes #authenticated.ascon_us_per_chunk µs, against #authenticated.best_stream_us_per_chunk µs
for the best stream cipher and Poly1305, and with one tag for the whole transfer
#authenticated.ascon_us_once µs against #authenticated.best_stream_us_once µs.

#plot("sorescu-2025/mesh-work", width: 92%)[
  The power that each cipher's work adds in the mesh, against the published gap between ciphers.
] <mesh>

#plot("sorescu-2025/bulk-setup", width: 92%)[A bulk transfer with set-up for each chunk, and with set-up once.] <bulk>

== An audit of the published tables

We recomputed each study's printed figures from its other figures, allowing for rounding. Of
#audit.headline.equation_cells cells that follow from an equation, #audit.headline.equation_flagged
disagree with it. The audit cannot say which of two figures is wrong.
For example, the energy and the throughput that El-hajj et al. give for one cipher on the Pi
disagree by a factor of at least #audit.headline.el_hajj_energy_least_factor. They also give
#carry.pi_speck_48_72_published_cycles cycles for a block of Speck-48/72 on the Pi, for which our code
executes #carry.pi_speck_48_72_instructions instructions. The package lists every flagged cell with
the range that was expected.
