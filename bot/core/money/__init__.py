"""Credits and coins: wallets, the shop, and payments in Stars."""
