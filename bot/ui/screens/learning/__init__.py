"""The screens of the coach, help, practice and polls."""
