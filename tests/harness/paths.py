"""Where the tests find the checkout and their data."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
IMPORTS = DATA / "imports"
SHARED = ROOT.parent / "shared"  # other people's files, which are not in the repository
