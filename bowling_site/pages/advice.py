"""The deliveries that the guide recommends. Its words and its diagrams both take them from here."""

from dataclasses import replace

from physics import KITS, STARTING_LINE, Delivery

START = STARTING_LINE
SLOWER = replace(START, speed=7.5)
FASTER = replace(START, speed=8.5)

AT_CANDLEPINS = KITS["candlepin"].starting_line
AT_DUCKPINS = KITS["duckpin"].starting_line

AT_THE_TEN = Delivery(stance=30, target=20, speed=8.0, hook=0)
AT_THE_SEVEN = Delivery(stance=10, target=20, speed=8.0, hook=0)
