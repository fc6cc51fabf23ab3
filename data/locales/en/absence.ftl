## Clocks that ran out, forfeits and aborts. A stand-in made $moves of the player's $decisions.

absence-timed-out = **Your time ran out, so a stand-in moved.** Next time it takes your seat.
absence-warning = The stand-in made { $moves } of your { $decisions } moves. If it makes over half, and at least { $fewest }, you are scored last.
absence-scored-last = **As it stands you are scored last:** the stand-in made { $moves } of your { $decisions } moves. Moves you must make to undo that: { $needed }.
absence-other-timed-out = { $name } ran out of time, so a stand-in moved.
absence-reason = A stand-in made { $moves } of their { $decisions } moves.
absence-reason-fouls = Too many fouls in the call.
closed-aborted-alone = This game was ended early. It is not scored.
closed-aborted-forfeit = Those present agreed to abort. { $count ->
    [1] { $names } was away, and forfeits.
   *[other] { $names } were away, and forfeit.
}
abort-question = End this game now? It will not be scored.
menu-abort-alone = **End the game** stops it now, unscored.
button-abort-alone = End the game
refusal-abort-in-lobby = This game has not started. The host can press **Cancel** in its lobby, and `/leave` gives up your seat.
