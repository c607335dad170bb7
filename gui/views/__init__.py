"""The views. Each is given the state that it shows, and none imports another."""
