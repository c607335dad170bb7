"""Writes a deck of steps as one HTML file. Its pictures are our painters' SVG, and its script turns them."""

import html
import re
from functools import partial
from string import Template

from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.features.export.handout import Handout
from dungeon_studio.gui.features.export.svg import svg_of
from dungeon_studio.resources import FOLDER

_STYLE_ATTRIBUTE = re.compile(r'\s+((?:fill|stroke|font|vector)[-a-z]*)="([^"]*)"')
_NEEDLESS_ATTRIBUTE = re.compile(r' transform="matrix\(1,0,0,1,0,0\)"| xml:space="preserve"')
_TAG = re.compile(r"<(g|text|path|polyline)( [^>]*?)(/?)>")


def web_page(deck: Handout, progress: Progress) -> bytes:
    classes: dict[str, int] = {}
    steps = []
    for (index, caption), _ in stages(list(enumerate(deck.captions)), progress):
        picture = svg_of(partial(deck.paint, index=index), deck.size.toSize())
        picture = _TAG.sub(partial(_with_class, classes), picture[picture.index("<svg") :])
        steps.append(
            f'<template data-dungeon="{caption.dungeon}"><h2>{html.escape(caption.heading)}</h2>'
            f"<p>{html.escape(caption.sentence)}</p>{re.sub('<title>.*</title>', '', picture)}</template>"
        )
    numbers = dict.fromkeys(caption.dungeon for caption in deck.captions)
    words = {"back": tr("Back"), "play": tr("Play"), "pause": tr("Pause"), "next": tr("Next")}
    words |= {"title": deck.title, "position": tr("Playback position"), "dungeons": tr("Dungeons")}
    page = Template((FOLDER / "steps.html").read_text(encoding="utf-8")).substitute(
        vars(deck.theme) | {name: html.escape(text) for name, text in words.items()},
        classes="\n".join(f".c{number}{{{style}}}" for style, number in classes.items()),
        options="".join(
            f'<option value="{each}">{html.escape(tr("Dungeon {number}", number=each))}</option>'
            for each in numbers
        ),
        steps="\n".join(steps),
    )
    return page.encode(errors="replace")


def _with_class(classes: dict[str, int], tag: re.Match[str]) -> str:
    """The tag with a class in place of its pen, brush and font, which Qt writes out in full every time."""
    pairs = _STYLE_ATTRIBUTE.findall(tag[2])
    style = ";".join(f"{name}:{value}{'px' * (name == 'font-size')}" for name, value in pairs)
    rest = _NEEDLESS_ATTRIBUTE.sub("", _STYLE_ATTRIBUTE.sub("", tag[2])).rstrip()
    return f'<{tag[1]} class="c{classes.setdefault(style, len(classes))}"{rest}{tag[3]}>'
