-- A group's league is now called its championship. Notices that wait to be sent take the new name.
UPDATE outbox
SET notice = json_object(
    'kind', 'championship-closed', 'championship_id', json_extract(notice, '$.league_id')
)
WHERE json_extract(notice, '$.kind') = 'league-closed';
