"""Painters of sections: flat cuts through a dungeon, which are its levels and the side views."""
