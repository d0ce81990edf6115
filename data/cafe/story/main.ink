// The café's story. Each scene is a knot that days.ron names. See docs/writers.md.
INCLUDE memory.ink
INCLUDE day1.ink
INCLUDE day2.ink
INCLUDE day3.ink
INCLUDE day4.ink
INCLUDE day5.ink
