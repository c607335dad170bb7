"""Describes an OSError in the language of the user interface."""

import errno
import os

from dungeon_studio.core.translation import tr, tr_later

_COMMON = {
    errno.ENOENT: tr_later("No such file or directory"),
    errno.EACCES: tr_later("Permission denied"),
    errno.EISDIR: tr_later("Is a directory"),
    errno.ENOTDIR: tr_later("Not a directory"),
    errno.ENOSPC: tr_later("No space left on device"),
    errno.EROFS: tr_later("Read-only file system"),
}


def cause_of(error: OSError) -> str:
    """The error's message. We translate the common ones, since the C library ignores the chosen language."""
    if error.errno in _COMMON and error.strerror == os.strerror(error.errno):
        return tr(_COMMON[error.errno])
    return error.strerror or str(error)
