"""Text for a terminal."""


def printable(text: object) -> str:
    """Control characters, as in a file's name, are spelt out, so that the terminal obeys none."""
    return "".join(c if c.isprintable() else ascii(c).strip("'") for c in str(text))
