"""Cannot make the move that its argument names."""

import sys

from right import MOVES, main

del MOVES[sys.argv[1]]
main()
