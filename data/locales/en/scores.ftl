## At the end of a game

unrated-casual = Unrated: this table was opened as a casual one.
unrated-computer = Unrated: a computer had a seat.
unrated-foul = Unrated: the game ended in a foul.
rating-given-up = This game was given up in its first moves, so it counts only against whoever left.
rating-faded = Ratings moved less than usual, because the same players have met often today.

refusal-season-over = Season { $number } has already ended.
refusal-season-empty = This season has no rated games yet, so there is nothing to end.
