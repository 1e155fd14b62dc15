"""Use cases: seats, dice and transactions. Nothing here knows Discord."""
