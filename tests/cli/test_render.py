import json
import subprocess

from fixtures.program import ROOT, ProgramTest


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
        for key in ("mesh", "skeleton", "surface", "reach", "target", "hip_mass", "colliders", "flesh", "shadows"):
            with self.subTest(key):
                flipped = not self.parameters("jetty")[f"show.{key}"]
                self.assertNotEqual(self.picture("jetty", f"show.{key}={flipped}"), usual)

    def test_a_take_is_drawn_as_the_run_that_made_it(self):
        self.sinew("simulate", "character", "--seconds", 1, "--record", "a.take")
        self.assertEqual(self.picture("a.take"), self.picture("character"))
        self.assertNotEqual(self.picture("a.take", time=0.9), self.picture("a.take"))
        self.assertEqual(self.picture("a.take", "hip.mass=90"), self.picture("character", "hip.mass=90"))

    def face(self, eye, start, end):
        """A close picture of the head, with the nose line fading between two angles."""
        scene = json.loads((ROOT / "assets/scenes/character.json").read_text())
        fade = scene["actors"][0]["fades"][0]
        fade.update({"from": start or fade["from"], "to": end or fade["to"]})
        stance = scene["stances"][0]
        stance["poses"]["character"]["effectors"]["gaze"] = {"goal": [0, 1.6, 50]}
        stance["cameras"][0]["views"]["character"].update(eye=eye, look_at=[0, 1.56, 0.1], field_of_view=22)
        (self.folder / "face.json").write_text(json.dumps(scene))
        return self.picture("face.json", "show.surface=false", time=0)

    def test_the_nose_line_is_there_from_the_front_and_gone_in_profile(self):
        always, never, as_set = (300, 360), (0.001, 0.002), (None, None)
        front, profile = [0, 1.6, 1.2], [1.2, 1.6, 0.3]
        for eye, same, other in ((front, always, never), (profile, never, always)):
            self.assertEqual(self.face(eye, *as_set), self.face(eye, *same))
            self.assertNotEqual(self.face(eye, *as_set), self.face(eye, *other))

    def test_the_cut_in_the_log_deepens_with_wear(self):
        def sawn(*settings):
            return self.picture("character", "stance=sawing", "show.mesh=false", "pose.solver_weight=0",
                                "resistance.strength=0", "show.target=false", "autopilot.preset=to_and_fro", *settings,
                                time=4)

        self.assertNotEqual(sawn("resistance.wear_rate=0.9"), sawn("resistance.wear_rate=0"))

    def test_the_light_quality_is_near_the_full_one(self):
        def pixels(scene, quality, *more):
            self.sinew("render", scene, "-o", "out.png", "--size", "320x180", "--quality", quality, *more)
            shrink = "ffmpeg -v error -i out.png -s 32x18 -sws_flags area -f rawvideo -pix_fmt rgb24 -"
            return subprocess.run(shrink.split(), cwd=self.folder, capture_output=True, check=True).stdout

        for scene in ("jetty", "character", "creature"):
            light = pixels(scene, "light")
            gaps = [abs(a - b) for a, b in zip(light, pixels(scene, "full"))]
            self.assertTrue(0 < sum(gaps) / len(gaps) < 8 and max(gaps) < 60, (scene, sum(gaps) / len(gaps), max(gaps)))
            self.assertNotEqual(light, pixels(scene, "light", "--set", "show.shadows=false"))
