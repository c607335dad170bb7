"""The theme, and the painters that views and exports share."""
