"""Playing in a tournament, and running one."""
