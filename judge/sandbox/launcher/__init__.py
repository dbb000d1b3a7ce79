"""The sandbox's inside: loads a harness and runs it for each job.

It runs under the user's interpreter (3.8 and later), imports nothing else of ours, and avoids
heavy modules such as typing. It holds no job's data, since a fork starts with its parent's memory.
"""

import os
import sys

#: JUDGE_PORTABLE=1 switches off what only Linux offers, which leaves what macOS has.
IS_LINUX = sys.platform == "linux" and os.environ.get("JUDGE_PORTABLE") != "1"
#: Started by one confined job, in all.
MOST_PROCESSES, MOST_THREADS = 256, 4096
