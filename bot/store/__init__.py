"""SQLite through aiosqlite. Query functions take a connection that `Database` has lent."""
