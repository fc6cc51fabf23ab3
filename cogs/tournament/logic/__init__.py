"""Running a tournament.

`entries`, `organising`, `correcting`, `offers`, `series`, `progress`, `arena` and `fixtures` are
steps: each returns the tournament as it would then be, announcements included, or refuses.
The `director` stores a step in one transaction, and then makes the tables and timers agree with
what is stored. A restart does the same, and so needs no code of its own.
"""
