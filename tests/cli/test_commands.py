import math

from fixtures.program import ROOT, ProgramTest, point


class Commands(ProgramTest):
    def test_help_names_every_command(self):
        for word in ("params", "simulate", "replay", "render", "inspect"):
            self.assertIn(word, self.sinew("--help"))
            self.assertIn(f"sinew {word}", self.sinew(word, "--help"))
        self.assertRegex(self.sinew("--version"), r"^Sinew \d+\.\d+\.\d+\n$")

    def test_params_gives_ranges_choices_and_what_was_set(self):
        listed = {entry["key"]: entry for entry in self.query("params", "--set", "hip.mass=30", "jetty")}
        self.assertEqual([listed["hip.mass"][key] for key in ("value", "default", "min", "max", "unit")],
                         [30, 12, 1, 100, "kg"])
        self.assertEqual(listed["camera"]["choices"], ["side", "front", "above"])

    def test_inspect_reports_roles_and_a_clip_moves_the_joints(self):
        rest = self.query("inspect", ROOT / "assets/creature.glb")
        names = {joint["node"]: joint["name"] for joint in rest["joints"]}
        self.assertEqual(names[rest["roles"]["neck_base"]], "neck_01")
        self.assertEqual([clip["name"] for clip in rest["clips"]], ["swim"])
        posed = self.query("inspect", ROOT / "assets/creature.glb", "--clip", 0, "--time", 1)
        self.assertGreater(max(math.dist(a["position"], b["position"])
                               for a, b in zip(rest["joints"], posed["joints"])), 0.1)

    def test_input_drives_the_actor_the_same_at_any_frame_rate_and_in_replay(self):
        (self.folder / "in.csv").write_text("time,u,v\n0,0.5,0.5\n0.5,1,0\n")
        run = ("simulate", "jetty", "--seconds", 1.5, "--input", "in.csv")
        rows = self.trace(*run, "--record", "a.take")
        self.assertEqual(len(rows), 180)
        self.assertEqual((rows[30]["u"], rows[30]["v"]), (0.75, 0.25))
        self.assertGreater(math.dist(point(rows[0], "effector"), point(rows[-1], "effector")), 0.4)
        self.assertEqual(self.trace(*run, "--fps", 17), rows)
        self.assertEqual(self.trace("replay", "a.take", "--record", "copy.take"), rows)
        self.assertIn("identical", self.sinew("replay", "copy.take", "--verify"))
        heavier = ("--set", "hip.mass=40")
        self.assertEqual(self.trace("replay", "a.take", *heavier), self.trace(*run, *heavier))

    def test_bad_input_gives_one_message_and_changes_nothing(self):
        self.sinew("simulate", "--seconds", 1, "--record", "a.take")
        (self.folder / "notes.glb").write_text("not a model")
        for arguments, *words in [
            ("simulat jetty", '"simulate"'),
            ("params jety", '"jetty"'),
            ("simulate --seconds 1 --record a.take --set hip.mas=3", '"hip.mass"'),
            ("simulate --seconds 1 --record a.take --set hip.mass=0", "hip.mass", "1 to 100 kg"),
            ("simulate --seconds 1 --record a.take --input gone.csv", "gone.csv"),
            ("simulate --seconds 1 --record a.take --trace no/folder.csv", "no/folder.csv"),
            ("simulate --seconds nan", "--seconds"),
            ("simulate a.take --seconds 1", "replay"),
            ("replay a.take --record ./a.take", "--record"),
            ("replay notes.glb", "notes.glb", "not a take"),
            ("inspect notes.glb --json", "notes.glb"),
            ("render -o a.png --size 0x5", "--size"),
            ("render a.take -o a.png --time 9", "1.00 s"),
            ("--set hip.mass=20 params", "first"),
            ("gone.json", "gone.json"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, *words)

    def test_with_no_display_the_window_names_the_commands_that_work(self):
        self.assert_refused("jetty --record a.take", "no display", "simulate", "render")
