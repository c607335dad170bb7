"""The parts of the program that the editor can do without. No feature imports another."""
