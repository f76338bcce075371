import math

from window.desktop import WindowTest


def place(row, name):
    return [row[f"{name}.{axis}"] for axis in "xyz"]


class Effectors(WindowTest):
    def test_tab_drives_the_tail(self):
        self.launch("jetty", "--set", "actor=creature", "--set", "camera=front", "--set", "input.idle_time=0")
        self.press("Tab")
        self.do("key r")
        for x in 10, 930, 10:  # Moves are relative, so only the last two are sure to reach the edges.
            self.move(x, 400)
            self.play(0.4)
        self.quit()
        take, = self.takes()
        rows = self.trace("replay", take)
        joint = next(name[:-2] for name in rows[0] if name.endswith("_tail_06.x"))
        left, right = ([row for row in rows if row["u"] == u][-1] for u in (0, 1))
        self.assertGreater(math.dist(place(left, joint), place(right, joint)), 0.5)
        for row in left, right:  # The joint itself is still swinging on its spring.
            self.assertLess(math.dist(place(row, "effector"), place(row, "target")), 0.1)

    def test_an_actor_is_given_its_own_value_which_is_saved_and_reset(self):
        self.launch("character")
        self.click(1150, 95)  # Values of.
        self.click(1120, 143)  # The character.
        self.click(1200, 416)  # The hips' stiffness.
        own = self.save("own.json")["parameters"]
        self.assertGreater(own.pop("character:hip.stiffness"), 3000)
        self.assertEqual(self.parameters("own.json")["hip.stiffness"], 1200)
        self.click(1245, 416)  # Its reset button.
        self.assertEqual(self.save("reset.json")["parameters"], own)
        self.assertEqual(self.quit(), "")

    def test_a_camera_is_deleted_while_an_effector_other_than_the_lead_is_edited(self):
        self.launch("jetty", "--set", "effector=left_hand", "--set", "camera=front")
        self.press("g")
        self.click(1235, 192)  # The camera's Delete.
        cameras = self.save("fewer.json")["stances"][0]["cameras"]
        self.assertEqual([camera["name"] for camera in cameras], ["side", "above"])
        self.assertEqual(self.quit(), "")
