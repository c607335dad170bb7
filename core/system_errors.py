"""The system's reasons why a file cannot be used, in the window's language."""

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
    """The error's text. The C library's common ones are translated, since it ignores our language."""
    if error.errno in _COMMON and error.strerror == os.strerror(error.errno):
        return tr(_COMMON[error.errno])
    return error.strerror or str(error)
