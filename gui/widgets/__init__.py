"""Small parts that several views use. They know nothing of dungeons."""
