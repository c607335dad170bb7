"""Icons, example dungeons and the style sheet."""

from pathlib import Path

FOLDER = Path(__file__).parent
