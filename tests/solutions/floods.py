"""Writes without end to the stream that its argument names: `stdout` or `stderr`."""

import sys

while True:
    getattr(sys, sys.argv[1]).write("Trapped!\n" * 1000)
