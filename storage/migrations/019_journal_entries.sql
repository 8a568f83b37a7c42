-- Earlier releases kept no journal. Their sanctions, bars and deletions go into it now, each at the
-- nearest time that is known, so that the later one wins if a journal's file has the same subject.
CREATE TEMP TABLE accounts AS
SELECT value AS account_id, players.id AS latest_id, telegram_id, trace
FROM players, json_each(json_insert(former_ids, '$[#]', players.id))
WHERE telegram_id OR trace NOTNULL;

INSERT OR IGNORE INTO journal (trace, subject, at, facts)
SELECT coalesce(accounts.trace, trace_of(accounts.telegram_id)), 'sanction', max(at), json_object(
    'banned_until', banned_until, 'ban_reason', ban_reason, 'name_hidden', name_hidden
) FROM acts JOIN accounts ON account_id = subject_id JOIN players ON players.id = latest_id
WHERE kind GLOB '*ban*' OR kind IN ('hide', 'show') GROUP BY latest_id;

INSERT OR IGNORE INTO journal (trace, subject, at, facts)
SELECT coalesce(trace, trace_of(accounts.telegram_id)), groups.telegram_id, 1,
       json_object('barred', TRUE, 'former_id', former_id)
FROM groups, json_each(barred) JOIN accounts ON account_id = value;

INSERT OR IGNORE INTO journal (trace, subject, at, facts)
SELECT trace, 'deletion', max(
    (SELECT max(at) FROM transfers), coalesce((SELECT value FROM meta WHERE name = 'alive_at'), 0)
), '{}' FROM players WHERE trace NOTNULL;

DROP TABLE accounts;
