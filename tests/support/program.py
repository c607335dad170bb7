"""The installed program, run as a user would run it."""

import shutil
import subprocess
import sysconfig

PROGRAM = shutil.which("dungeon-studio", path=sysconfig.get_path("scripts"))


def run(*arguments, input=b"", **options):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, timeout=120, **options)
