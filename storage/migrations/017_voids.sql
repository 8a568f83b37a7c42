-- The first release's notice of a void game did not say which. Such notices that wait to be sent
-- are paired with the log of voids, from the latest backwards, for each player or group.
WITH waiting AS (
    SELECT id, in_group, owner_id,
           row_number() OVER (PARTITION BY in_group, owner_id ORDER BY id DESC) AS nth
    FROM outbox
    WHERE json_extract(notice, '$.kind') = 'moderated' AND json_extract(notice, '$.deed') = 'void'
), voids AS (
    SELECT waiting.id, nth, subject_id,
           row_number() OVER (PARTITION BY waiting.id ORDER BY acts.id DESC) AS nth_void
    FROM waiting JOIN acts ON acts.kind = 'void' JOIN tables ON tables.id = subject_id
    WHERE iif(
        in_group,
        group_id = owner_id,
        EXISTS (
            SELECT 1 FROM seats JOIN players ON players.id = owner_id
            WHERE table_id = tables.id
              AND (player_id = owner_id OR player_id IN (SELECT value FROM json_each(former_ids)))
        )
    )
)
UPDATE outbox SET notice = json_insert(notice, '$.table_id', subject_id)
FROM voids WHERE voids.id = outbox.id AND nth = nth_void;
