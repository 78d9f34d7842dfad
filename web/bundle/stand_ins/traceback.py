"""Without the library's own, which is slow to import, Python prints tracebacks with its C code."""

import sys

print_exception = sys.__excepthook__
