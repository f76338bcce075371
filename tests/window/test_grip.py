import json

from fixtures.program import ROOT
from window.desktop import WindowTest


class Grip(WindowTest):
    def apple_row(self):
        """The mean row of the picture's red pixels, which grows as the apple falls."""
        def is_red(red, green, blue):
            return red > 90 and red > 2.2 * max(green, blue)

        rows = [y for y in range(60, 660, 4) for x in range(0, 940, 4) if is_red(*self.pixel(x, y))]
        return sum(rows) / len(rows) if rows else 0

    def test_a_right_click_picks_a_prop_up_and_a_key_lets_it_fall(self):
        scene = json.loads((ROOT / "assets/scenes/character.json").read_text())
        scene["stances"][0]["props"] = [{"model": "builtin:props/apple.glb", "position": [-0.25, 1.5, 0.45],
                                         "loose": True, "handles": [{"radius": 0.04}]}]
        (self.folder / "apple.json").write_text(json.dumps(scene))
        # The mouse takes over where the autopilot is, so that must not depend on how long the window takes to open.
        self.launch("apple.json", "--set", "show.mesh=false", "--set", "show.surface=false", "--set",
                    "show.target=false", "--set", "input.idle_time=0", "--set", "autopilot.centre_speed=0",
                    "--set", "autopilot.radius_speed=0", "--set", "autopilot.spin_speed=0")
        self.move(472, 400)
        in_the_air = self.apple_row()
        self.act("click 3")
        self.wait_for(lambda: self.apple_row() > in_the_air + 30, "the hand to bring the apple down")
        self.play(1)
        held = self.apple_row()
        self.press("f")
        self.wait_for(lambda: self.apple_row() > held + 100, "the apple to fall")
        self.assertEqual(self.quit(), "")
