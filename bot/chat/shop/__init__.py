"""The shop, Premium, and paying with Stars."""
