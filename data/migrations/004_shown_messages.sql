-- A digest of what the message shows, or the name of the fault that closed its DM.
-- NULL while that is unknown, which has the message edited after a restart.
ALTER TABLE messages ADD COLUMN shown TEXT;
