"""Seeded generators of dungeons. A generator is one function, and one row in `catalog.KINDS`."""
