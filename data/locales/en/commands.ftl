# A name is lower case with no spaces, up to 32 letters. A description has up to 100.

command-play = play
    .description = Play friends or computers
command-play-jumma = jumma
    .description = Play Jumma: three players draw and discard, and the winner shouts
command-play-sunny = sunny
    .description = Play Sunny: win cards from the sun, then play them out as Durak
command-play-durak = durak
    .description = Play Durak: attack, defend, and don’t be left the fool
command-games = games
    .description = List your tables, those waiting for you first
command-hand = hand
    .description = Show your cards here, to you alone
command-table = table
    .description = Move the table to the bottom of the channel
command-leave = leave
    .description = Leave a lobby, or hand your seat to a stand-in for good
command-abort = abort
    .description = Offer to end your game unscored; everyone at the table must agree
command-tables = tables
    .description = List this server’s open tables, and end one
command-rules = rules
    .description = Read how a game is played
command-help = help
    .description = What this bot does, and how to begin
command-preferences = preferences
    .description = Choose your language, deck, hand order, reminders, alerts and text-only mode

menu-challenge = Challenge

option-with = with
    .description = A friend to invite; their seat is kept for them
option-with2 = with2
    .description = Another friend to invite
option-with3 = with3
    .description = Another friend to invite
option-with4 = with4
    .description = Another friend to invite
option-with5 = with5
    .description = Another friend to invite
option-private = private
    .description = Practise in private: deal at once against computers, with nothing in the channel
option-level = level
    .description = How well the computers play
option-computers = computers
    .description = How many computers take a seat
option-game = game
    .description = Which game
option-speed = speed
    .description = How long each move may take
choice-speed-fast = Fast, 30 s a move
choice-speed-normal = Normal, 90 s a move
choice-speed-relaxed = Relaxed, 10 min a move
choice-speed-slow = Slow, 12 h a move
option-rated = rated
    .description = False: unrated, with hints. True: rated between the people, even if a computer plays
choice-rated-yes = Rated
choice-rated-no = Unrated, with hints
option-seats = seats
    .description = The most players at one table; if more join, they get another table

refusal-servers-only = That works only in a server.

## For the operator

logged-in =
    Logged in as { $name }. Invite the bot to a server with this link:
    { $invite }
refusal-token-rejected = Discord rejected the token. Reset it under Bot at https://discord.com/developers/applications and put the new one in .env as DISCORD_TOKEN.
refusal-no-network = Cannot reach Discord at { $host } ({ $reason }). Check the network, and DISCORD_API_URL if it is set.
refusal-gateway-closed = Discord closed the connection for good, with code { $code }.
