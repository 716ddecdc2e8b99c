"""Fails with Python's own message if a file does not compile: syntax.py FILE"""

import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    # Python gives no line for a null byte, but does for any other control character.
    compile(file.read().replace(b"\0", b"\1"), sys.argv[1], "exec")
