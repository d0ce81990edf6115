// What the game needs to begin. The rest of main.ink loads behind play.
INCLUDE memory.ink
INCLUDE day1.ink
