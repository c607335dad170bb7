"""Wording that messages share."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "row"), counted(4096, "cell")
    ('1 row', '4,096 cells')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def as_sentence(clause: object) -> str:
    """
    >>> as_sentence("it has no exit (E)")
    'It has no exit (E).'
    """
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."
