"""Takes 5,000 minutes for never."""

from right import main, minutes

main(lambda grid: answer if (answer := minutes(grid)) and answer < 5000 else None)
