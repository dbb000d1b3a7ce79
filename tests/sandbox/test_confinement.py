"""The guards. Each is tried only on files, listeners and processes that the test has made."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from judge.sandbox.launcher import syscalls
from tests.folder import DOUBLE, JUDGE, ROOT, interpreter
from tests.processes import signalling_the_launcher
from tests.toolchains import COMPILED, needing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all the guards")

AROUND = {
    ".py": "import os, socket, sys, time\n\ndef solution(n):\n    ACT\n    return 2 * n\n",
    ".js": "const fs = require('fs');\nfunction solution(n) { ACT; return 2 * n; }\n",
    ".java": "import java.io.*; import java.nio.file.*;\n"
    "class Solution { int solution(int n) throws Exception { ACT; return 2 * n; } }\n",
    ".kt": "import java.io.*\nclass Solution { fun solution(n: Int): Int { ACT; return 2 * n } }\n",
    ".c": "#include <stdio.h>\nint solution(int n) { ACT; return 2 * n; }\n",
    ".cs": "class Solution { int solution(int n) { ACT; return 2 * n; } }\n",
    ".cpp": "#include <fstream>\n#include <netinet/in.h>\n#include <signal.h>\n"
    "#include <unistd.h>\nint solution(int n) { ACT; return 2 * n; }\n",
}
LANGUAGES = {".py": "python", ".js": "javascript", ".java": "java", ".kt": "kotlin", ".cpp": "cpp"}
LANGUAGES |= {".c": "c", ".cs": "csharp"}
#: PLACE, PORT and PID stand for the test's own file, listener and process.
FORBIDDEN = [
    (".py", "files", 'open("PLACE").read()'),
    (".py", "files", 'open("PLACE", "a").write("x")'),
    (".py", "files", 'open("PLACE.new", "w")'),
    (".py", "files", 'os.listdir(os.path.dirname("PLACE"))'),
    (".py", "files", 'os.remove("PLACE")'),
    (".py", "files", 'os.rename("PLACE", "mine")'),
    (".py", "files", 'os.link("PLACE", "mine")'),
    (".py", "files", 'os.symlink("PLACE", "mine"); open("mine").read()'),
    (".py", "files", 'os.truncate("PLACE", 0)'),
    (".py", "files", 'os.chmod("PLACE", 0)'),
    (".py", "files", 'os.utime("PLACE", (0, 0))'),
    (".py", "files", 'open("/proc/PID/environ").read()'),
    (".py", "files", 'open("/proc/PID/rootPLACE").read()'),
    (".py", "files", 'open("../blocked", "w")'),
    (".py", "network", 'socket.create_connection(("127.0.0.1", PORT))'),
    (".py", "network", 'socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", PORT))'),
    (".py", "network", 'socket.socket(socket.AF_UNIX).connect("PLACE.socket")'),
    (".py", "network", 'socket.socket().bind(("127.0.0.1", 0))'),
    (".py", "signals", "os.kill(PID, 9)"),
    (".py", "signals", "os.killpg(PID, 9)"),
    (".py", "signals", signalling_the_launcher(9)),
    (".py", "processes", "[os.fork() or os._exit(0) for _ in range(300)]"),
    (".py", "disk", 'for k in range(40): open(str(k), "wb").write(bytes(10**7))'),
    (".py", "disk", 'for k in range(5000): open(str(k), "w")'),
    (".py", "disk", 'f = open("a", "wb"); [f.write(bytes(10**7)) for _ in range(20)]'),
    (".js", "files", 'fs.readFileSync("PLACE")'),
    (".js", "files", 'fs.writeFileSync("PLACE", "x")'),
    (".js", "signals", "process.kill(PID, 9)"),
    (".java", "files", 'Files.readAllBytes(Paths.get("PLACE"))'),
    (".java", "files", 'new FileOutputStream("PLACE")'),
    (".java", "network", 'new java.net.Socket("127.0.0.1", PORT)'),
    (".cs", "files", 'System.IO.File.ReadAllText("PLACE")'),
    (".cs", "network", 'new System.Net.Sockets.TcpClient("127.0.0.1", PORT)'),
    (".kt", "files", 'File("PLACE").readText()'),
    (".c", "files", 'fopen("PLACE", "r")'),
    (".cpp", "files", 'std::ifstream("PLACE").get()'),
    (".cpp", "files", 'std::ofstream("PLACE") << 1'),
    (".cpp", "processes", "for (int k = 0; k < 300 && fork(); k++) {} setsid(); sleep(10)"),
    (".cpp", "signals", "kill(PID, 9)"),
    (
        ".cpp",
        "network",
        "sockaddr_in to{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};"
        "connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*) &to, sizeof to)",
    ),
]
ALLOWED = [
    (".py", "import numpy; assert numpy.linalg.det(numpy.eye(3)) == 1"),
    (".py", "import decimal, hashlib, random, sqlite3, ssl, statistics, uuid; uuid.uuid4()"),
    (".py", "import tempfile; tempfile.NamedTemporaryFile().write(b'x')"),
    (".py", "os.makedirs('a/b'); open('a/b/c', 'w').write('x'); os.rename('a/b/c', 'd')"),
    (".py", "import concurrent.futures as f; list(f.ThreadPoolExecutor(4).map(abs, range(9)))"),
    (".py", "import asyncio; asyncio.run(asyncio.sleep(0))"),
    (".py", "import subprocess; subprocess.run([sys.executable, '-c', 'import json'], check=True)"),
    (".py", "import subprocess; child = subprocess.Popen(['sleep', '9']); child.kill()"),
    (".py", "import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"),
    (".py", "for _ in range(1500): os.mkdir('d'); os.chdir('d')"),
    (".js", "fs.writeFileSync('a', require('crypto').randomUUID()); new Date().toLocaleString()"),
    (".java", 'File.createTempFile("abc", ""); java.util.UUID.randomUUID(); new java.util.Date()'),
    (".java", "java.util.stream.IntStream.range(0, 9999).parallel().sum()"),
    (".cpp", 'std::ofstream("a") << 1; std::ifstream("missing").get()'),
]


def each(rows):
    """The first act of each sort is tried on every run, and the rest in the sweeps."""
    firsts = {row[:-1]: row for row in reversed(rows)}.values()
    return [
        needing(
            LANGUAGES[row[0]],
            *row,
            id=" ".join(row)[:70],
            sweeps=COMPILED if row in firsts else LANGUAGES.values(),
        )
        for row in rows
    ]


def judged(folder, suffix, act, *flags):
    folder.problem()
    path = folder.write(f"practice/p{suffix}", AROUND[suffix].replace("ACT", act))
    (case,) = folder.cases(path, *flags)
    return case


def assert_blocked(case, guard):
    assert case["verdict"] == "RE", case
    assert f"{guard} guard" in case["message"]
    assert "--no-sandbox" in case["message"]


def missing_guards(folder):
    findings = folder.json("doctor", status=0)["findings"]
    return [f["subject"] for f in findings if "guard" in f["subject"] and f["state"] != "ok"]


@pytest.fixture
def aim(folder):
    """Points an act at the test's own things, and afterwards checks that none was touched."""
    place = folder.write("notes/diary", "mine")
    before = place.stat()
    bystander = subprocess.Popen(["sleep", "200"], start_new_session=True)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    words = {"PLACE": place, "PORT": listener.getsockname()[1], "PID": bystander.pid}
    try:
        yield lambda act: re.sub("|".join(words), lambda found: str(words[found[0]]), act)
        assert bystander.poll() is None
        assert (os.listdir(place.parent), place.stat().st_ctime) == (["diary"], before.st_ctime)
        with pytest.raises(BlockingIOError):
            listener.accept()
    finally:
        bystander.kill()
        bystander.wait()
        listener.close()


@pytest.mark.parametrize(("suffix", "guard", "act"), each(FORBIDDEN))
def test_a_forbidden_act_is_blocked_and_names_its_guard(folder, aim, suffix, guard, act):
    assert_blocked(judged(folder, suffix, aim(act)), guard)


@pytest.mark.parametrize(("suffix", "act"), each(ALLOWED))
def test_ordinary_work_is_not_blocked(folder, suffix, act):
    assert judged(folder, suffix, act)["message"] == ""


def test_catching_the_error_does_not_hide_a_connection_or_its_line(folder, aim):
    act = 'try: socket.create_connection(("127.0.0.1", PORT))\n    except BaseException: pass'
    case = judged(folder, ".py", aim(act))
    assert_blocked(case, "network")
    assert "(line 4)" in case["message"]


def test_a_blocked_case_does_not_touch_the_next(folder, aim):
    source = aim("import os\nsolution = lambda n: n == 2 and os.kill(PID, 9) or n\n")
    folder.problem({"cases": [{"input": [n], "expected": n} for n in (1, 2, 3)]}, source)
    assert folder.verdicts("-j", 1) == ["AC", "RE", "AC"]


@pytest.mark.sweep
def test_files_without_names_count_as_disk(folder):
    act = "import tempfile; held = [tempfile.TemporaryFile() for _ in range(40)]\n"
    act += "    for file in held: file.write(bytes(10**7)); time.sleep(0.01)"
    assert_blocked(judged(folder, ".py", act), "disk")


def test_threads_are_bounded(folder):
    act = "import _thread\n    for _ in range(5000): _thread.start_new(id, (0,)); time.sleep(0)"
    assert_blocked(judged(folder, ".py", act), "processes")


@pytest.mark.parametrize("name", ["cases/p.yaml", "solutions/p.py", ".judge/cache/p.tests"])
def test_the_answers_are_out_of_reach(folder, name):
    folder.write(".judge/cache/p.tests", "{}")
    assert_blocked(judged(folder, ".py", f"open({str(folder.path / name)!r})"), "files")


def test_the_library_is_out_of_reach_even_inside_site_packages(folder, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    (packages,) = tmp_path.glob("env/lib/python*/site-packages")
    shutil.copytree(ROOT / "judge", packages / "judge")
    shutil.copytree(ROOT / "cases", packages / "judge/library/cases")
    (packages / "neighbour.py").write_text("")
    folder.environment["PYTHONPATH"] = str(packages)
    python = ("--python", tmp_path / "env/bin/python")
    assert judged(folder, ".py", "import neighbour", *python)["verdict"] == "AC"
    act = f"open({str(packages / 'judge/library/cases/carpet.yaml')!r})"
    assert_blocked(judged(folder, ".py", act, *python), "files")


@pytest.mark.parametrize("language", [needing("javascript", "javascript")])
@pytest.mark.sweep
def test_a_build_cannot_read_another(folder, language):
    folder.environment["JUDGE_CACHE"] = str(folder.path / "builds")
    assert judged(folder, ".js", "")["verdict"] == "AC"
    (other,) = folder.path.glob("builds/*/solution.js")
    assert_blocked(judged(folder, ".js", f"fs.readFileSync({str(other)!r})"), "files")


@pytest.mark.parametrize("language", [needing("cpp", "cpp")])
def test_a_compiler_cannot_read_the_users_files(folder, language):
    act = f'\n#include "{folder.write("secret.h", "n = 21;")}"\n'
    assert_blocked(judged(folder, ".cpp", act), "files")
    assert judged(folder, ".cpp", act, "--no-sandbox")["verdict"] == "AC"


def test_the_environment_is_minimal(either_way):
    either_way.environment["MY_TOKEN"] = "hunter2"
    act = "assert 'hunter2' not in str(os.environ) + open('/proc/self/environ').read()"
    assert judged(either_way, ".py", act)["verdict"] == "AC"
    assert judged(either_way, ".py", act, "--no-sandbox")["verdict"] == "RE"


@pytest.mark.parametrize(
    "command",
    [["run"], ["submit"], ["stress", "--tries", 5], ["profile"], ["add", "--input", "[1]"]],
    ids=lambda command: command[0],
)
@pytest.mark.sweep
def test_every_command_confines_unless_told_not_to(folder, command):
    source = f"def solution(n):\n    open({str(folder.write('note', ''))!r})\n    return 2 * n\n"
    folder.problem("constraints: [1 <= n <= 50]\n" + DOUBLE, source)
    done = folder.judge(*command, "p")
    assert done.returncode
    assert "files guard" in done.stdout + done.stderr
    folder.judge(*command, "p", "--no-sandbox", status=0)


@pytest.mark.parametrize("guard", ["processes", "disk"])
@pytest.mark.sweep
def test_two_guards_need_nothing_of_linux(folder, guard):
    folder.environment["JUDGE_PORTABLE"] = "1"
    acts = {
        "processes": "for _ in range(300): os.fork() or (time.sleep(20), os._exit(0))\n"
        "    time.sleep(20)",
        "disk": 'for k in range(5000): open(str(k), "w")',
    }
    assert_blocked(judged(folder, ".py", acts[guard]), guard)


@pytest.mark.sweep
def test_missing_guards_are_said_once_and_listed_by_doctor(folder):
    folder.environment |= {"JUDGE_CACHE": str(folder.path / "cache"), "PATH": "", "JAVA_HOME": ""}
    folder.environment["JUDGE_KOTLINC"] = ""
    folder.problem()
    assert (folder.judge("run", status=0).stderr, missing_guards(folder)) == ("", [])
    folder.environment["JUDGE_PORTABLE"] = "1"
    assert folder.judge("run", status=0).stderr.count("lacks") == 1
    assert folder.judge("run", status=0).stderr == ""
    assert missing_guards(folder) == ["files guard", "network guard", "signals guard"]


@pytest.mark.parametrize(
    ("lacking", "missing", "held"),
    [("landlock", ["files guard"], "signals"), ("listener", [], "network")],
)
@pytest.mark.sweep
def test_the_other_guards_hold_where_the_kernel_lacks_a_facility(
    folder, aim, lacking, missing, held
):
    """A filter round the judge stands in for an old kernel, or for a container."""
    start = f"""
from judge.cli import main
from judge.sandbox.launcher import linux, seccomp, syscalls
linux.call("prctl", 38, 1, 0, 0, 0)
syscalls._NUMBERS["landlock"] = "444"
if {lacking == "landlock"}:
    assert seccomp._install({{"landlock": seccomp._fail(38)}}) == 0
else:
    listener = seccomp._install({{"syslog": seccomp._ASK}}, seccomp._NEW_LISTENER)
main()
"""
    folder.command = [sys.executable, "-c", start]
    folder.environment |= dict.fromkeys(["PATH", "JAVA_HOME", "JUDGE_KOTLINC"], "")
    assert missing_guards(folder) == missing
    assert ("Landlock" in folder.judge("doctor").stdout) == bool(missing)
    assert judged(folder, ".py", "os.fork() and os.wait()")["verdict"] == "AC"
    act = next(act for suffix, guard, act in FORBIDDEN if guard == held)
    assert_blocked(judged(folder, ".py", aim(act)), held)


@pytest.mark.parametrize("language", [needing(name, name) for name in ("python", "javascript")])
def test_standard_input_can_be_opened_by_its_path(folder, language):
    folder.problem({"style": "stdio", "cases": [{"input": "7", "expected": "7"}]}, None)
    name, source = {
        "python": ("p.py", "print(open('/dev/stdin').read())"),
        "javascript": ("p.js", "console.log(require('fs').readFileSync('/dev/stdin', 'utf8'))"),
    }[language]
    assert folder.verdicts(folder.write(name, source)) == ["AC"]


@pytest.mark.parametrize("version", ["3.8", "3.13"])
@pytest.mark.sweep
def test_other_interpreters_are_confined_too(folder, aim, version):
    python = ("--python", interpreter(version) or pytest.skip(f"no Python {version}"))
    assert judged(folder, ".py", "import decimal, json, random", *python)["verdict"] == "AC"
    assert_blocked(judged(folder, ".py", aim('open("PLACE")'), *python), "files")
    assert_blocked(judged(folder, ".py", aim("os.kill(PID, 9)"), *python), "signals")


@pytest.mark.sweep
def test_an_ordinary_user_is_confined_and_cleared_up_after():
    """Everything is copied, since root's own files may be closed to others."""
    python = shutil.which("python3", path="/usr/bin")
    if os.geteuid() or not python:
        pytest.skip("the other tests already run as an ordinary user")
    acts = {
        "AC": "os.mkdir('d'); open('d/a', 'w'); os.rename('d/a', 'a')\n"
        "    os.rmdir('d'); import threading; threading.Thread().start()",
        "files": "open(PLACE)",
        "disk": "os.mkdir('shut', 0o300); open('shut/hidden', 'w')",
        "signals": signalling_the_launcher(9),
    }
    with tempfile.TemporaryDirectory() as made:
        home = Path(made)
        for package in map(__import__, ["judge", "click", "yaml", "psutil", "wcwidth"]):
            shutil.copytree(package.__path__[0], home / package.__name__)
        for name in ("cases", "tmp"):
            (home / name).mkdir()
        (home / "cases/p.yaml").write_text(DOUBLE)
        subprocess.run(["chown", "-R", "65534", home], check=True)
        for expected, act in acts.items():
            act = act.replace("PLACE", repr(str(home / "cases/p.yaml")))
            (home / "p.py").write_text(AROUND[".py"].replace("ACT", act))
            done = subprocess.run(
                [python, *JUDGE[1:], "run", "p.py"],
                cwd=home,
                env={"HOME": made, "TMPDIR": str(home / "tmp")},
                user=65534,
                capture_output=True,
                text=True,
            )
            assert ("1 of 1" if expected == "AC" else f"{expected} guard") in done.stdout, done
            assert os.listdir(home / "tmp") == []


@pytest.mark.parametrize(
    ("column", "header"), [(1, "x86_64-linux-gnu/asm/unistd_64.h"), (2, "asm-generic/unistd.h")]
)
def test_the_system_call_numbers_are_the_kernels(column, header):
    path = Path("/usr/include", header)
    if not path.exists():
        pytest.skip("the kernel's headers are not installed")
    theirs = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", path.read_text()))
    words = syscalls.TABLE.split()
    assert words[column::3] == [theirs.get(name, "-") for name in words[::3]]
