"""Starts a child, writes both process numbers to the file that its argument names, and waits."""

import os
import subprocess
import sys
import time
from pathlib import Path

# In a session of its own, so that ending the process group is not enough.
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], start_new_session=True)
draft = Path(sys.argv[1] + ".part")  # so that the file is whole as soon as it exists
draft.write_text(f"{os.getpid()} {child.pid}\n")
draft.replace(sys.argv[1])
time.sleep(60)
