-- Double entry: each row takes from one account and gives to another. An account is `house`,
-- `player:ID`, or the escrow `table:ID` or `tournament:ID`. The key is made from the cause.
CREATE TABLE transfers (
    id       INTEGER PRIMARY KEY,
    key      TEXT NOT NULL UNIQUE,
    at       REAL NOT NULL,
    currency TEXT NOT NULL,
    source   TEXT NOT NULL,
    target   TEXT NOT NULL,
    amount   INTEGER NOT NULL CHECK (amount > 0)
) STRICT;
CREATE INDEX transfers_from ON transfers (source) WHERE source != 'house';
CREATE INDEX transfers_to ON transfers (target) WHERE target != 'house';

-- The sums of the above. An empty account has no row.
CREATE TABLE balances (
    account  TEXT NOT NULL,
    currency TEXT NOT NULL,
    amount   INTEGER NOT NULL CHECK (amount >= 0 OR account = 'house'),
    PRIMARY KEY (account, currency)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER keep_balances AFTER INSERT ON transfers BEGIN
    INSERT INTO balances VALUES (new.source, new.currency, 0), (new.target, new.currency, 0)
        ON CONFLICT DO NOTHING;
    UPDATE balances SET amount = amount - new.amount
        WHERE account = new.source AND currency = new.currency;
    UPDATE balances SET amount = amount + new.amount
        WHERE account = new.target AND currency = new.currency;
    DELETE FROM balances WHERE account IN (new.source, new.target) AND amount = 0;
END;

CREATE TRIGGER transfers_stay BEFORE DELETE ON transfers
    BEGIN SELECT raise(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER transfers_stay_the_same BEFORE UPDATE ON transfers
    BEGIN SELECT raise(ABORT, 'the ledger is append-only'); END;
