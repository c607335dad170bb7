"""Reads what Qt leaves uncompressed in a PDF."""

import re


def page_sizes(data):
    """The width and height of each page, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", data)
    return [(round(float(width)), round(float(height))) for width, height in boxes]
