"""The error for an edit that is refused."""


class EditError(Exception):
    """An edit that cannot be made. The message is for the user."""
