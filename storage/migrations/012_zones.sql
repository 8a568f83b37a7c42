ALTER TABLE time_zones RENAME TO offsets;

CREATE TABLE time_zones (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    zone      TEXT NOT NULL,    -- an IANA name, or a fixed offset such as UTC+05:45
    chosen    INTEGER NOT NULL  -- by the player, not reported by their device
) STRICT;

INSERT INTO time_zones
SELECT player_id,
       printf('UTC%s%02d:%02d', iif(minutes < 0, '-', '+'), abs(minutes) / 60, abs(minutes) % 60),
       TRUE
FROM offsets;

DROP TABLE offsets;
