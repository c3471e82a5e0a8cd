#import "results.typ": *

= How fast is our code? <speed>

A ranking is only as good as its implementations, so we hold ours against #anchors.rows published
cycle counts for one encryption. They come from FELICS @felics, from NIST's real boards @nist-benchmark,
from two of the five studies, and from Weatherley's C library @weatherley, which was run on our
simulator. A _portable_ count is the best in plain C, and only our plain C may stand for it. A _record_ is
the best in any language. For the algorithms behind the records we wrote assembly for the AVR, and for
ARMv6-M and the LX106 where C fell short. Like the published counts, each of ours is the best of several
builds, and must fit the board.

On the MKR Zero and the ESP8266 a published count is a real timing and ours is an estimate. We therefore
ran the record holders' own code through the same models, where it takes
#anchors.their_code_in_model_lowest to #anchors.their_code_in_model_highest times its real cycles. We call our
code faster only where it beats both counts by more than the model's error.

#let mean(class, board) = anchors.at(class + "_" + board + "_geometric_mean")
#supported("our code is faster than every published count", anchors.faster == anchors.rows)
In the geometric mean our plain C takes #mean("portable", "arduino-uno") of the published plain C's
cycles. Our best code takes #mean("record", "arduino-uno") of the records' cycles on the Uno,
#mean("record", "mkr-zero") on the MKR Zero and #mean("record", "esp8266") on the ESP8266 (@targets, @ratios).
It is faster in all #anchors.rows cases, though on the Uno the closest ratios are
#anchors.at("portable_arduino-uno_worst") in C and #anchors.at("record_arduino-uno_worst") in assembly.

That speed has a price. In #anchors.records_not_constant_time of the #anchors.records records our fastest
code indexes tables with secrets, and @targets also gives the means without such code. It is often larger,
too (@flash). Over the compact portable C it gains a factor of #anchors.median_gain_over_portable in the
median, and up to #anchors.largest_gain_over_portable. Effort can thus reverse the order of two
designs. Assembly is the fastest code for #tuned.tuned_algorithms of the #catalogue.algorithms algorithms, and most others have none, so the other
sections compare plain C, and only the guidance of @guidance takes each algorithm at its best.

#data-table("speed/targets", pad: 2pt, size: 7.8pt)[
  Our cycles over the published, as geometric means and worst cases. "In model" divides by the cycles of
  the published code in our timing model. The last mean is of our fastest constant-time code, which
  #anchors.without_constant_time lacks.
] <targets>

#plot("speed/ratios", width: 95%)[Our fastest code against each published count.] <ratios>
#plot("speed/flash-by-algorithm-arduino-uno", width: 95%)[Speed against flash for each implementation on the Uno.] <flash>
