"""Clips from another file, on the command line and in the files that it writes."""
import json

from fixtures.capture import write_squat
from fixtures.program import ProgramTest, point


class Clips(ProgramTest):
    def setUp(self):
        super().setUp()
        write_squat(self.folder / "squat.bvh")

    def test_a_capture_plays_with_planted_feet_and_without_its_t_pose(self):
        rows = self.trace("simulate", "character", "--clips", "squat.bvh", "--seconds", 3)

        def heights(joint):
            column, = (name for name in rows[0] if name.endswith(f"_{joint}.y"))
            return [row[column] for row in rows]

        self.assertGreater(max(heights("thigh_l")) - min(heights("thigh_l")), 0.15)
        self.assertLess(max(heights("foot_l")) - min(heights("foot_l")), 0.002)
        self.assertLess(max(heights("hand_l")), min(heights("head")) - 0.1)
        self.assertNotEqual(point(rows[0], "effector"), point(rows[-1], "effector"))

    def test_a_capture_that_is_opened_plays_its_own_clip(self):
        rows = self.trace("simulate", "squat.bvh", "--seconds", 2)
        column, = (name for name in rows[0] if name.endswith("_Hips.y"))
        self.assertGreater(max(row[column] for row in rows) - min(row[column] for row in rows), 0.15)

    def test_a_take_needs_no_clip_file(self):
        recorded = self.trace("simulate", "jetty", "--clips", "squat.bvh", "--set", "actor=character", "--seconds", 1,
                              "--record", "a.take")
        (self.folder / "squat.bvh").unlink()
        self.assertEqual(self.trace("replay", "a.take", "--verify"), recorded)
        self.sinew("bake", "a.take", "-o", "a.glb")

    def test_a_scene_file_names_its_clip_files(self):
        self.sinew("template", "character", "-o", ".")
        scene = json.loads((self.folder / "character.json").read_text())
        scene["clip_files"] = ["squat.bvh"]
        for stance in scene["stances"]:
            stance["poses"]["character"]["clip"] = "squat.bvh"
        (self.folder / "squat.json").write_text(json.dumps(scene))
        self.assertNotEqual(self.trace("simulate", "squat.json", "--seconds", 1),
                            self.trace("simulate", "character.json", "--seconds", 1))
        (self.folder / "squat.bvh").unlink()
        self.assert_refused("simulate squat.json --seconds 1", "squat.bvh")

    def test_a_clip_of_another_kind_is_refused(self):
        self.assert_refused("simulate creature --clips squat.bvh --seconds 1", "--clips", "squat.bvh", "an animal")
