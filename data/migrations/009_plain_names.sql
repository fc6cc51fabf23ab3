UPDATE tables SET document = with_keys_moved(document, '{
    "host_id": "lobby.host_id",
    "barred": "lobby.removed",
    "kept": "lobby.invited",
    "level": "lobby.level",
    "anyone_starts": "lobby.anyone_starts",
    "deadline": "clock.deadline",
    "wound_at": "clock.set_at",
    "paused_with": "clock.paused_with",
    "hurried": "clock.hurried",
    "choosing": "pending.taps",
    "call_taps": "pending.call_taps",
    "passing": "pending.passing"
}') WHERE json_valid(document);

UPDATE tournaments SET document = with_keys_moved(document, '{
    "deadline": "clock.deadline",
    "wound_at": "clock.set_at",
    "delayed": "clock.delayed",
    "paused_at": "clock.paused_at",
    "paused_until": "clock.paused_until",
    "hurried": "clock.hurried",
    "sittings": "current.matches",
    "no_shows": "current.no_shows",
    "offers": "current.offers",
    "outbox": "messages.outbox",
    "advertised_at": "messages.advertised_at",
    "podium_due": "messages.podium_due",
    "calendar_entry": "messages.calendar_entry",
    "keepsakes": "messages.final",
    "threads": "messages.threads"
}') WHERE json_valid(document);

UPDATE servers SET document = replace(document, '"feat":', '"achievement":');

ALTER TABLE ledgers RENAME COLUMN doubts TO rebuilds_due;

ALTER TABLE moderation_log RENAME COLUMN deed TO kind;
UPDATE moderation_log SET kind = replace(kind, 'tourney-', 'tournament-'),
    facts = with_keys_moved(facts, '{"event": "tournament"}');
