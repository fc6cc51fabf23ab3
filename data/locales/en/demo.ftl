## At the terminal

usage-demo = Try the bot in your browser, in a simulated Discord. It needs no token.
    .port = the port on 127.0.0.1; by default any free one
demo-ready =
    Open this address in your browser:

      { $address }

    It is the real bot in a simulated Discord, and nothing leaves this computer. Nothing is
    kept when it ends. Ctrl-C ends it.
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
demo-seat = Player { $number }
demo-regular = Computer { $level } { $number }
demo-role =
    .moderator = Moderator
    .champion = Champion
demo-tour =
    .shared = A table for two seats
    .lesson = A lesson
    .puzzle = Today’s puzzle
    .leaderboard = The leaderboard
    .arena = A short arena
demo-page =
    .title = Kozyr demo
    .welcome =
        ### Welcome to Kozyr
        This is the real bot in a simulated Discord. The table is in the channel for all to see, and your cards come by direct message.
    .about = { "" }-# Type `/` below for every command. Change seats at the top to play against yourself; a dot marks a seat that must move.
    .dm = Direct messages
    .seat = Seat
    .private = Only you can see this
    .dismiss = Dismiss
    .type = Type / for commands
    .send = Send
    .cancel = Cancel
    .done = Done
    .ended = The demo has ended. Start it again at the terminal.
refusal-demo-changed = That message changed just now. Please try again.
refusal-demo-no-command = There is no such command here. Type / to see them all.
refusal-demo-option-missing = This command needs the option { $option }.
refusal-demo-option-unknown = This command has no option “{ $option }”. Write options as name:value.
refusal-demo-value = “{ $value }” is not a value for { $option }.
refusal-demo-refused = Discord would not send this: { $reason }
