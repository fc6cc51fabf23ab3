advice-only-move = It is the only move you have.
advice-best-tried = No other move looks better from here.
advice-clean-throw = The hand was a winner. Turn every card face up, free any that stick, and shout in capitals.
