unrated-casual = Unrated: this table was opened as a casual one.
unrated-computer = Unrated: a computer had a seat.
