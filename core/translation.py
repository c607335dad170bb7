"""Messages for the user. Each is a whole sentence with named placeholders, so that it can be translated."""


def tr(message: str, /, **fields: object) -> str:
    """The message with its placeholders filled in.

    >>> tr("Saved {name}", name="maze.in")
    'Saved maze.in'
    """
    return message.format(**fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The message in the form that suits `count`, which is also a placeholder.

    >>> tr_count("{count} cell", "{count} cells", 4096)
    '4,096 cells'
    """
    return (singular if count == 1 else plural).format(count=f"{count:,}", **fields)


def tr_later(message: str) -> str:
    """A message in a table that is built at import. Whoever shows it passes it through `tr`."""
    return message


def without_mnemonic(text: str) -> str:
    """The text of a menu entry as a plain name.

    >>> without_mnemonic("Save &As…")
    'Save As'
    """
    return text.replace("&", "").removesuffix("…")
