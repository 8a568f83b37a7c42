"""Game nights: signing up, the roll call, and dealing everyone to tables."""
