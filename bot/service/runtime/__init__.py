"""What the other services run on: workers, locks, time and what is due."""
