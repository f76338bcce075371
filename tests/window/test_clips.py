from fixtures.capture import write_squat
from window.desktop import WindowTest
from window.drop import drop_file

TRUNK = (420, 330)


class Clips(WindowTest):
    def test_a_clip_file_is_added_saved_and_undone(self):
        write_squat(self.folder / "squat.bvh")
        self.launch("character")
        before = self.save("before.json")
        self.file_dialog("ctrl+i", "squat.bvh")
        self.play(1)
        scene = self.save("added.json")
        stance, = (stance for stance in scene["stances"] if stance["name"] == scene["parameters"]["stance"])
        self.assertEqual((scene["clip_files"], stance["poses"]["character"]["clip"]), (["squat.bvh"], "squat.bvh"))
        self.press("ctrl+z")
        self.assertEqual(self.save("undone.json"), before)

    def drop(self, name, x, y):
        self.move(x, y)
        drop_file(self.desktop["DISPLAY"], int(self.window), self.folder / name, x, y)
        self.frames(3)

    def test_a_file_dropped_on_an_actor_lends_its_clips_and_one_dropped_beside_it_opens(self):
        write_squat(self.folder / "squat.bvh")
        self.launch("character", "--set", "hip.influence=0", "--set", "pose.solver_weight=0")
        self.drop("squat.bvh", *TRUNK)
        self.click(TRUNK[0] + 60, TRUNK[1] + 60)  # The second item of the menu.
        self.play(1)
        self.assertEqual(self.save("lent.json")["clip_files"], ["squat.bvh"])
        self.drop("squat.bvh", 100, 400)
        self.wait_for(lambda: self.title() == "squat - Sinew", "the file to open")

    def test_names_in_cjk_scripts_are_drawn_as_themselves(self):
        def panel_with_stance(name):
            write_squat(self.folder / f"{name}.bvh")
            self.launch("character", "--clips", f"{name}.bvh")
            self.frames(3)
            pixels = [self.pixel(x, y) for x in range(950, 1270) for y in range(60, 240)]
            self.quit()
            return pixels

        unknown = panel_with_stance("??")
        self.assertEqual(panel_with_stance("??"), unknown)
        for name in ("歩く", "걷기"):
            self.assertNotEqual(panel_with_stance(name), unknown, name)
