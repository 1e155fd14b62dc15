"""All the SQL. Query functions take the connection that `Database.read` or `.write` lends."""
