"""Running a tournament.

`entries`, `organising`, `correcting`, `offers`, `series`, `progress` and `fixtures` are steps: each
returns the tournament as it would then be, with its announcements in the outbox, or refuses.
The `director` stores a step in one transaction, and then makes the tables and timers agree with
what is stored. A restart does the same, and so needs no code of its own.
"""
