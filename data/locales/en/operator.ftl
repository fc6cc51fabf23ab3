## Files

refusal-cannot-read = Cannot read { $file }: { $reason }.
refusal-cannot-write = Cannot write { $file }: { $reason }.

## Settings

refusal-env-line = Line { $line } of { $file } is not a setting. Write NAME=value, and close any quotes.
refusal-bad-settings =
    Put these settings right, in .env or the environment:
    { $problems }
setting-bad = { $name } is “{ $value }”. { $expected }
setting-bad-token = DISCORD_TOKEN has spaces or signs that no token has. Copy it again.
setting-expects =
    .api_url = It must be an http:// or https:// address, such as https://discord.com/api/v10.
    .gateway_url = It must be a ws:// or wss:// address, such as wss://gateway.discord.gg.
    .database = It must be the path of a file.
    .pace = It must be a number of seconds from 0 to 20, such as 1.5.
    .pictures = It must be true or false.
    .lobby_minutes = It must be a number of minutes above 0, and at most 10080 (a week).
    .tables_per_player = It must be a whole number, 1 or more.
    .tables_per_server = It must be a whole number, 1 or more.
    .clicks_per_second = It must be a number above 0.
    .requests_per_second = It must be a whole number, 1 or more.
    .workers = It must be a whole number from 1 to 61.
    .log_level = It must be debug, info, warning or error.
    .language = It must be a language code, such as en.
