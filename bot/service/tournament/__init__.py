"""Tournaments: their rules, who may step in, and what the bot must do next."""
