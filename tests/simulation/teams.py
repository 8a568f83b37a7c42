"""Those who chose one side play as partners, and partners win and lose together."""

from itertools import combinations

# A thrown game also counts as given up, but it was played to its end and the whole side pays.
CUT_SHORT = "SELECT table_id FROM moves WHERE move LIKE '% resign' OR move LIKE '% timeout'"
RESULTS = f"""
    SELECT table_id, number, outcome, credits, given_up AND table_id IN ({CUT_SHORT}) AS given_up
    FROM tables
    JOIN results ON table_id = id JOIN seats USING (table_id, player_id)
    WHERE setup LIKE '%teams=on%' AND computer ISNULL AND NOT voided
"""
PAIRS = f"""
    SELECT a.table_id, a.number, b.number FROM ({RESULTS}) AS a JOIN ({RESULTS}) AS b
    ON a.table_id = b.table_id AND a.number < b.number AND a.number % 2 = b.number % 2
"""
# A pot that does not divide evenly leaves one partner a credit more.
PARTED = (
    f"{PAIRS} WHERE NOT a.given_up AND (a.outcome != b.outcome OR abs(a.credits - b.credits) > 1)"
)
BOTH_PAID = f"{PAIRS} WHERE a.given_up AND a.credits < 0 AND b.credits < 0"


def misdealt(lobby, table, by):
    """The fault in how a lobby's sides were seated, if there is one.

    The player `by` may have set off the deal by changing sides, which `lobby` does not show yet.
    A computer then makes room.
    """
    if not (lobby.setup.rules.teams and table.setup.rules.teams):
        return None
    people = [seat for seat in lobby.seats if not seat.computer and seat.player_id != by]
    chosen = [seat for seat in people if seat.side and table.seat(seat.player_id)]
    for one, other in combinations(chosen, 2):
        apart = table.number_of(one.player_id) - table.number_of(other.player_id)
        if (one.side == other.side) != (apart % 2 == 0):
            return f"table {table.id} was not dealt by the sides that its players chose"
    return None


def faults(disk):
    if rows := disk.sql(PARTED):
        yield f"partners did not share their result: {rows}"
    if rows := disk.sql(BOTH_PAID):
        yield f"a partner paid for another's surrender or timeout: {rows}"
