"""Writes better English than the judge."""

from right import main

main(escaped="Escaped in {} minutes.")
