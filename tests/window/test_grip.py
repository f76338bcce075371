import json

from fixtures.program import ROOT
from window.desktop import WindowTest


class Grip(WindowTest):
    def apple_row(self):
        """The mean row of the picture's red pixels, which grows as the apple falls. None if it is hidden."""
        def is_red(red, green, blue):
            return red > 90 and red > 2.2 * max(green, blue)

        rows = [y for y in range(60, 660, 4) for x in range(0, 940, 4) if is_red(*self.pixel(x, y))]
        return sum(rows) / len(rows) if rows else None

    def wait_for_apple(self, condition, what):
        self.wait_for(lambda: (row := self.apple_row()) is not None and condition(row), what)

    def test_a_key_lets_go_of_a_prop_and_a_right_click_picks_it_up(self):
        scene = json.loads((ROOT / "assets/scenes/character.json").read_text())
        handle = {"radius": 0.04, "actor": "character", "hand": "right_hand"}
        scene["stances"][0]["props"] = [{"model": "builtin:props/apple.glb", "loose": True, "handles": [handle]}]
        (self.folder / "apple.json").write_text(json.dumps(scene))
        self.launch("apple.json", "--set", "show.mesh=false", "--set", "show.surface=false", "--set",
                    "show.target=false", "--set", "input.idle_time=0")
        self.move(472, 400)
        self.play(0.5)
        held = self.apple_row()
        self.press("f")
        self.wait_for_apple(lambda row: row > held + 150, "the apple to fall")
        self.play(1)
        self.act("click 3")
        self.wait_for_apple(lambda row: row < held + 40, "the apple to be lifted")
        self.assertEqual(self.quit(), "")
