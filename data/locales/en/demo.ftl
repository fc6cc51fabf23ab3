## At the terminal

usage-demo = Try the bot in your browser, in a simulated Discord. It needs no token.
    .port = the port on 127.0.0.1; by default any free one
demo-ready =
    Open this address in your browser:

      { $address }

    It is the real bot in a simulated Discord, and nothing leaves this computer. Its database is
    temporary. The page cannot show DMs, threads or notifications. Ctrl-C ends it.
refusal-demo-not-installed =
    The demo needs the extra kozyr[demo]. In a clone of Kozyr, run one of these:
      uv run --extra demo bot.py demo
      uv tool install --reinstall '.[demo]'
      pipx install --force '.[demo]'
refusal-demo-port = The demo’s page cannot be served: { $reason }. Try another --port.
welcome-demo = Demo: the whole bot in your browser, in a simulated Discord

## On the page

demo-server = Kozyr demo
demo-channel = games
demo-topic = A simulation. Type / for commands.
demo-seat = Player { $number }
demo-regular = Computer { $level } { $number }
demo-welcome =
    ### Welcome to Kozyr
    This is the real bot in a simulated Discord. Press a button to play at once, or type `/`, pick a command and send it with the arrow:
    - `/play` opens a table. Add computers, or switch **Viewing as** to join from another seat. Then press **My hand**.
    - `/learn` teaches a game, and `/puzzle` sets today’s puzzle.
    - `/leaderboard` ranks the games that computers played as this demo began.
    - `/tournament create` opens an event; the shortest is Durak with `rounds: 1` and `games: 1`. Join from two seats, then `/tournament start`.

    -# On Discord your hand comes by DM, further tables get threads, and your phone tells you of your turn. This page shows none of that, so the bot plays as if DMs and threads were closed to it. Nothing is kept when the demo ends.
