"""All the SQL, one module a subject. Functions join the transaction of their caller."""
