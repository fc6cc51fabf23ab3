## Commands and clicks that are turned away at the door

refusal-restarting = I’m restarting. Please try again in a moment: games are saved, and clocks stand still.
refusal-no-bot-user = Only my commands were added to this server, so I can’t run a game here. Someone with Manage Server can add me with this link: <{ $invite }>
refusal-allowance-spent = You have had me post a lot in a short time. Try again { $time }.
