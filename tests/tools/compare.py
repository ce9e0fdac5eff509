"""Long random command sequences, run on this checkout and on an earlier release.

    python -m tests.tools.compare COMMIT [GAMES] [--text]

Both must give the same exit statuses, JSON and saved bytes. Later releases may add JSON keys, so only
the earlier one's are compared. With --text, what is printed must be the same too, warnings and
refusals included. The commands come from tests/tools/scripts/, and use only what the earlier release had.

A later release may accept what an earlier one refused. The two games then part ways, so such a game is
compared no further, and is counted apart. Results that are known to have been wrong are not compared.
"""

import io
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path

from tests.tools.scripts import script_for

ROOT = Path(__file__).resolve().parents[2]
STEPS = 150


class Keyboard(io.BytesIO):
    """Gives up a line at a time, to count how many answers a command read before it stopped."""

    lines_read = 0

    def read1(self, _size=-1):
        self.lines_read += 1
        return self.readline()


def transcript(seed, version):
    """Runs in each release's own process, on whichever scorepad is first on its path."""
    from click.testing import CliRunner

    from scorepad.cli.main import scorepad

    def invoke(words, typed=None):
        return CliRunner().invoke(scorepad, words, typed, {"SCOREPAD_HOME": home}, catch_exceptions=False)

    def look(command):
        done = invoke([command, "--json"])
        return json.loads(done.stdout) if done.exit_code == 0 else None

    script = script_for(seed, version)
    with tempfile.TemporaryDirectory() as home:
        for command, answers in islice(script.commands(look), STEPS):
            words = shlex.split(command)
            as_json = script.sometimes(0.5) and not {"play", "export"} & set(words[:2])
            if as_json:
                words.append("--json")
            typed = Keyboard("".join(f"{answer}\n" for answer in answers).encode())
            done = invoke(words, typed)
            printed, complaints = done.stdout.replace(home, ""), done.stderr.replace(home, "")
            yield {
                "command": [command, answers],
                "status": done.exit_code,
                "read": typed.lines_read,
                "json": json.loads(printed) if as_json and printed else None,
                "text": [None if as_json else printed, complaints],
                "saved": saved_in(Path(home)),
            }


def saved_in(home):
    return {str(path.relative_to(home)): path.read_bytes().hex() for path in home.rglob("*.toml")}


def holds(ours, theirs, except_for):
    """Whether our JSON has all that theirs has."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return all(
            key in ours and holds(ours[key], theirs[key], except_for) for key in theirs.keys() - except_for
        )
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(
            holds(*pair, except_for) for pair in zip(ours, theirs, strict=True)
        )
    return ours == theirs


def corrected_keys(step):
    """The JSON keys that 1.1.0 got wrong here: a substitute's points, or a member who stayed at home."""
    command, files = step["command"][0], b"".join(map(bytes.fromhex, step["saved"].values()))
    if command.startswith("stats") and re.search(rb"\[\[deal\]\]\n(?:\w.*\n)*players = ", files):
        return {"points"}
    is_over = step["json"] and step["json"].get("over", True)
    if command.startswith("club") and b"draw = false" in files and is_over:
        return {"ranking", "sitting_out", "sitting_out_points"}
    return set()


def is_newly_accepted(ours, theirs):
    """Whether we took what they refused: the command, or one answer even if we then refused a later one."""
    return bool(theirs["status"]) and (not ours["status"] or ours["read"] > theirs["read"])


def differences(ours, theirs, text):
    for key in ("status", "saved", "text") if text else ("status", "saved"):
        if ours[key] != theirs[key]:
            yield key
    if not holds(ours["json"], theirs["json"], corrected_keys(theirs)):
        yield "json"


def run(source, *arguments):
    """A module, with the scorepad in `source`. Without -P, the working folder's would come first."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("SCOREPAD_")}
    env["PYTHONPATH"] = os.pathsep.join([str(source), str(ROOT)])
    command = [sys.executable, "-P", "-m", *arguments]
    return lines_from(subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True))


def lines_from(process):
    """A crash is a failure, even where both releases crash alike."""
    yield from process.stdout
    if process.wait():
        raise subprocess.CalledProcessError(process.returncode, process.args)


def unpack(commit, folder):
    archive = subprocess.check_output(["git", "archive", commit, "scorepad"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


def main(commit, games="100", text=None):
    counts = Counter()
    with tempfile.TemporaryDirectory() as release:
        unpack(commit, release)
        version = "".join(run(release, "scorepad", "--version")).split()[-1]
        transcripts = "tests.tools.compare", "--transcripts", games, version
        for lines in zip(run(ROOT, *transcripts), run(release, *transcripts), strict=True):
            for ours, theirs in zip(*map(json.loads, lines), strict=True):
                if is_newly_accepted(ours, theirs):
                    counts["games stopped at a step newly accepted"] += 1
                    print(ours["command"], "is newly accepted")
                    break
                if keys := list(differences(ours, theirs, text)):
                    counts["games that differ"] += 1
                    print(ours["command"], "differs in", keys)
                    for step in ours, theirs:
                        print("   ", *(str(step[key])[:900] for key in keys if key != "saved"))
                    break
                counts["refused by both" if ours["status"] else "done by both"] += 1
    print(dict(counts))
    return bool(counts["games that differ"])


if __name__ == "__main__":
    if sys.argv[1] == "--transcripts":
        for seed in range(int(sys.argv[2])):
            print(json.dumps(list(transcript(seed, version=sys.argv[3]))))
    else:
        sys.exit(main(*sys.argv[1:]))
