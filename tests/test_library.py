"""Installs Sinew outside the checkout, and builds tests/consumer against that."""
import json
import math
import shutil
import struct
import subprocess
from pathlib import Path

from fixtures.program import PROGRAM, ROOT, ProgramTest


def bits(numbers):
    return [struct.pack("f", float(number) + 0.0) for number in numbers]


class Library(ProgramTest):
    def do(self, *command, **options):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def build(self, target):
        self.do("cmake", "--install", Path(PROGRAM).parent, "--prefix", self.folder / "prefix")
        shutil.copytree(ROOT / "tests/consumer", self.folder / "game")
        self.do("prefix/bin/sinew", "export", "game/scene.json", "-o", "tuning.h")
        self.do("cmake", "-S", "game", "-B", "built", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
                f"-DTUNING={self.folder}")
        self.do("cmake", "--build", "built", "--target", target)

    def test_the_runtime_brings_three_effectors_to_their_goals_at_once(self):
        self.build("actor")

        def joints_with(goals):
            lines = "".join(f"{effector} {x} {y} {z}\n" for effector, (x, y, z) in goals.items())
            rows = map(str.split, self.do("built/actor", input=lines).splitlines())
            return {name: list(map(float, point)) for name, *point in rows}

        goals = {"left_hand": (10.4, 1.2, 0.4), "right_hand": (9.8, 1.6, 0.4), "tail": (10.4, 1.4, -0.7)}
        at_ease, reaching = joints_with({}), joints_with(goals)
        for joint, goal in zip(("hand.L", "hand.R", "tail.5"), goals.values()):
            self.assertLess(math.dist(reaching[joint], goal), 0.003, joint)
            self.assertGreater(math.dist(at_ease[joint], goal), 0.3, joint)

    def test_a_game_reproduces_the_sandbox_bit_for_bit(self):
        self.build("game")
        (self.folder / "in.csv").write_text("time,u,v\n0,0.5,0.5\n0.4,0.95,0.1\n0.7,0.1,0.9\n1.5,0.6,0.3\n")
        for actor in ("figure", "chain"):
            trace = self.trace("simulate", "game/scene.json", "--seconds", 2, "--input", "in.csv", "--set",
                               f"actor={actor}")
            cursors = "".join(f"{row['u']} {row['v']}\n" for row in trace)
            printed = [bits(line.split()) for line in self.do("built/game", actor, input=cursors).splitlines()]
            self.assertTrue(printed == [bits(row[name] for name in row if name[0] == "j") for row in trace], actor)
            self.assertNotEqual(printed[0], printed[100])

        self.do("prefix/bin/sinew", "render", "jetty", "-o", "installed.png", "--size", "64x36")
        self.assertFalse([path for path in (self.folder / "prefix").rglob("*") if path.is_symlink()])

    def test_any_names_make_a_header_that_compiles(self):
        scene = json.loads((ROOT / "assets/scenes/character.json").read_text())
        for stance, name in zip(scene["stances"], ("class", "a b", "a-b", '"; */ \\', "頭")):
            stance["name"] = name
        (self.folder / "odd.json").write_text(json.dumps(scene))
        self.sinew("export", "odd.json", "-o", "odd.h")
        self.sinew("export", "creature", "-o", "creature.h", "--namespace", "game::beast")
        (self.folder / "both.cpp").write_text('#include "odd.h"\n#include "creature.h"\n')
        self.do("c++", "-std=c++20", "-Wall", "-Werror", "-fsyntax-only", "-I", ROOT / "src", "-I",
                Path(PROGRAM).parent / "include", "both.cpp")
