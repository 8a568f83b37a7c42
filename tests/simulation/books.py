"""Checks of the database at the end of a run, and counts of what happened in it."""

from collections import Counter

from bot.commands.audit import faults_in
from tests.simulation import teams

LEFT_OVER = {
    "tables": "SELECT id FROM tables WHERE phase IN ('lobby', 'playing')",
    "notices": "SELECT notice FROM outbox",
    "screens": "SELECT * FROM screens WHERE subject = 'table'",
}
# What each player has paid into a stopped game and not got back, or the other way round.
UNRETURNED = """
    SELECT tables.id, iif(source = 'table:' || tables.id, target, source) AS account,
        sum(iif(source = 'table:' || tables.id, -amount, amount)) AS owed
    FROM tables JOIN transfers ON 'table:' || tables.id IN (source, target)
    WHERE phase = 'stopped' GROUP BY tables.id, account HAVING owed
"""
COUNTED = {
    "games": "tables WHERE phase IN ('finished', 'stopped')",
    "games lost by timeout": "moves WHERE move LIKE '% timeout'",
    "games given up": "moves WHERE move LIKE '% resign'",
    "games in teams": "tables WHERE phase = 'finished' AND setup LIKE '%teams=on%'",
    "games in tournaments": "tables WHERE kind = 'match'",
    "stakes returned": "tables JOIN transfers ON source = 'table:' || tables.id "
    "WHERE phase = 'stopped'",
    "computers' seats": "seats JOIN games USING (table_id) WHERE computer IS NOT NULL",
    "moves": "moves",
    "challenges": "moves WHERE move LIKE '% challenge %'",
    "undos": "moves WHERE move LIKE '% undo%'",
    "finished tournaments": "events WHERE kind = 'tournament' AND stage = 'finished'",
    "game nights": "events WHERE kind = 'night'",
    "leagues with an admin's dates": "group_leagues WHERE by_admin",
    "friendships": "friendships",
    "payments": "payments",
    "moderators' acts": "acts",
    "deleted accounts": "players WHERE telegram_id IS NULL AND computer IS NULL",
}


async def faults(disk, telegram):
    for fault in await faults_in(disk.path):
        yield f"the audit failed: {fault}"
    for what, query in LEFT_OVER.items():
        if rows := disk.sql(query):
            yield f"{what} are left over: {rows}"
    if rows := disk.sql(UNRETURNED):
        yield f"stopped games did not return their stakes: {rows}"
    for fault in teams.faults(disk):
        yield fault
    known = {telegram_id for (telegram_id,) in disk.sql("SELECT telegram_id FROM groups")}
    groups = {chat.id for chat in telegram.chats.values() if not chat.private}
    if known != groups:
        yield f"the groups are {groups}, and the bot takes them for {known}"
    stored = dict(disk.sql("SELECT charge_id, refunded FROM payments"))
    charged = {charge.id: charge.refunded for charge in telegram.stars.charges.values()}
    if stored != charged:
        yield f"Telegram charged {charged}, and the books say {stored}"


def counts(disk):
    return Counter(
        {what: disk.sql(f"SELECT count(*) FROM {rows}")[0][0] for what, rows in COUNTED.items()}
    )
