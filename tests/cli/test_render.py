from fixtures.program import ProgramTest


class Render(ProgramTest):
    def picture(self, source, *settings, time=0.5):
        changes = [word for setting in settings for word in ("--set", setting)]
        self.sinew("render", source, "-o", "out.png", "--size", "200x150", "--time", time, *changes)
        return (self.folder / "out.png").read_bytes()

    def test_the_picture_is_a_png_of_the_size_asked_for(self):
        png = self.picture("creature")
        self.assertEqual((png[1:4], int.from_bytes(png[16:20], "big"), int.from_bytes(png[20:24], "big")),
                         (b"PNG", 200, 150))

    def test_every_switch_of_what_is_shown_changes_the_picture(self):
        usual = self.picture("jetty")
        self.assertEqual(self.picture("jetty"), usual)
        for key in ("mesh", "skeleton", "surface", "target", "hip_mass", "shadows"):
            with self.subTest(key):
                flipped = not self.parameters("jetty")[f"show.{key}"]
                self.assertNotEqual(self.picture("jetty", f"show.{key}={flipped}"), usual)

    def test_a_take_is_drawn_as_the_run_that_made_it(self):
        self.sinew("simulate", "character", "--seconds", 1, "--record", "a.take")
        self.assertEqual(self.picture("a.take"), self.picture("character"))
        self.assertNotEqual(self.picture("a.take", time=0.9), self.picture("a.take"))
        self.assertEqual(self.picture("a.take", "hip.mass=90"), self.picture("character", "hip.mass=90"))
