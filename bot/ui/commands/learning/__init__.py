"""The coach, help, practice and polls."""
