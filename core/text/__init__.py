"""Reads and writes *judge text*, the problem's input format, which docs/file-format.md describes.

A dungeon is a *header*, the line "levels rows columns", and then its rows of cells. The header 0 0 0 ends the
text. The writer produces only the *canonical form*, which is exactly what a judge's files look like. The
reader also accepts text that was pasted from a web page, a spreadsheet or a program's source.
"""
