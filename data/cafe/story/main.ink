// The café's story. Each scene is a knot that a table names. See docs/writers.md.
INCLUDE opening.ink
INCLUDE day2.ink
INCLUDE day3.ink
INCLUDE day4.ink
INCLUDE day5.ink
INCLUDE day6.ink
INCLUDE day7.ink
INCLUDE day8.ink
INCLUDE day9.ink
INCLUDE day10.ink
INCLUDE day11.ink
INCLUDE day12.ink
INCLUDE day13.ink
INCLUDE day14.ink
INCLUDE endings.ink
INCLUDE specials.ink
INCLUDE afterwards.ink
