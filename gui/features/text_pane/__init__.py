"""The feature that shows the current dungeon as editable judge text, beside the grid."""
