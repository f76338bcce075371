"""Remakes parts of docs/. Usage: manual.py PROGRAM [parameters] [pictures]"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parents[2] / "docs"
SIZE = "960x540"

# By file name: the arguments of `sinew render`. The take is made below.
PICTURES = {
    "jetty.gif": "strike.take --size 640x360 --fps 16 --time 0.4",
    "hunt.jpg": "creature --time 6.5 --set rivals.count=3",
    "reach_map.jpg": "creature --set camera=side --set rivals.count=0 --set neck.limit=9 --set show.map=reach",
}
GESTURE = """time,u,v,strike
0,0.3,0.4,0
0.9,0.2,0.15,0
1.6,0.85,0.75,0
1.9,0.9,0.8,1
2.3,0.9,0.8,0
2.7,0.1,0.5,0
4,0.3,0.4,0
"""


def output(*command: object, folder: str = ".") -> str:
    return subprocess.run(list(map(str, command)), cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def row(entry: dict[str, Any]) -> str:
    default = entry["default"]
    if entry["key"] in ("actor", "stance", "camera"):
        return f"| `{entry['key']}` | The first | The scene's | {entry['help']} |"
    if isinstance(default, bool):
        return f"| `{entry['key']}` | {json.dumps(default)} | true, false | {entry['help']} |"
    if "choices" in entry:
        return f"| `{entry['key']}` | {default} | {', '.join(entry['choices'])} | {entry['help']} |"
    value = f"{default:g} {entry['unit']}".strip()
    return f"| `{entry['key']}` | {value} | {entry['min']:g} to {entry['max']:g} | {entry['help']} |"


def parameter_page(program: str) -> str:
    groups: dict[str, dict[str, str]] = {}
    for scene in ("character", "creature"):
        for entry in json.loads(output(program, "params", scene, "--json")):
            prefix = entry["key"].rpartition(".")[0]
            groups.setdefault(prefix or "scene", {})[entry["key"]] = row(entry)
    lines = ["# Parameters", "Each is a slider, a key for `--set`, and an entry of a scene file's `parameters`.",
             "`./dev manual` writes this page from `sinew params`."]
    for prefix, rows in groups.items():
        lines += ["", f"## {prefix}", "| Key | Default | Range | Effect |", "|---|---|---|---|", *rows.values()]
    return "\n".join(lines) + "\n"


def draw_pictures(program: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "gesture.csv").write_text(GESTURE)
        output(program, *"simulate jetty --seconds 4 --input gesture.csv --record strike.take".split(), folder=scratch)
        for name, arguments in PICTURES.items():
            path = DOCS / "pictures" / name
            if path.suffix == ".gif":
                output(program, "render", *arguments.split(), "-o", path, folder=scratch)
            else:
                output(program, "render", *arguments.split(), "--size", SIZE, "-o", "still.png", folder=scratch)
                output("ffmpeg", "-v", "error", "-y", "-i", "still.png", "-q:v", 4, path, folder=scratch)


if __name__ == "__main__":
    if "parameters" in sys.argv:
        (DOCS / "parameters.md").write_text(parameter_page(sys.argv[1]))
    if "pictures" in sys.argv:
        draw_pictures(sys.argv[1])
