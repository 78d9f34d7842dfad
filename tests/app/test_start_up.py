import subprocess
import sys

from build import ROOT

VISIT = """
import sys
from tests.visit import Visit
def is_loaded(): return "knockout_whist.app.play.table" in sys.modules
visit = Visit()
print(is_loaded(), any(name.startswith("knockout_whist.coach") for name in sys.modules))
visit.idle()
print(is_loaded())
"""


def test_home_is_shown_without_the_table_or_the_coach_and_the_table_is_loaded_next():
    printed = subprocess.check_output([sys.executable, "-c", VISIT], cwd=ROOT, text=True)
    assert printed.split() == ["False", "False", "True"]
