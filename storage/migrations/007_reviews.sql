-- The coach's review of one seat's play. It takes seconds, so it is worked out only once.
CREATE TABLE reviews (
    table_id INTEGER NOT NULL REFERENCES tables,
    seat     INTEGER NOT NULL,
    moments  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;
