import subprocess

from fixtures.program import PROGRAM
from window.desktop import WindowTest

ALARM = (214, 66, 56)
NOTICES = (300, 60, 640, 120)
FIRST_SLIDER = (1090, 120)  # Its left end, while a search is showing.


class Window(WindowTest):
    def has_bar(self):
        return self.pixel(4, 716) == self.pixel(1276, 716)  # A bar under the picture has the panel's colour.

    def test_play_record_and_replay(self):
        self.launch()
        self.do("mousemove 471 400 sleep 0.3 key r")
        self.wait_for(lambda: self.shows(ALARM, 10, 60, 100, 90), "the recording light")
        self.do("mousemove 10 700 sleep 0.7 mousemove 930 700 sleep 0.7 mousemove 930 40 sleep 0.7")
        self.do("key 3 sleep 1.5 key r")
        self.wait_for(self.has_bar, "playback")
        self.do("key Escape")
        self.wait_for(lambda: not self.has_bar(), "live play")
        self.file_dialog("ctrl+s", "after")
        self.quit()

        take, = (self.folder / "data/sinew/takes").iterdir()
        self.sinew("replay", take, "--verify")
        rows = self.trace("replay", take)
        corners = [(row["u"], row["v"]) for row in rows if {row["u"], row["v"]} <= {0, 1}]
        self.assertEqual(list(dict.fromkeys(corners))[-2:], [(1, 0), (1, 1)])
        held = [row for row in rows if (row["u"], row["v"]) == (1, 1)]
        self.assertGreater(max(row["effector.y"] for row in held), 1.7)
        self.assertLess(held[-1]["effector.y"], 1.3, "from above, the surface is level")
        self.assertEqual(self.parameters("after.json")["camera"], "above")

    def test_tab_drives_the_creature_and_a_click_strikes_the_fish(self):
        self.launch()
        self.do("key Tab sleep 0.5 key r mousemove 471 400 sleep 1 click 1 sleep 2.5")
        self.quit()
        rows = self.trace("replay", *(self.folder / "data/sinew/takes").iterdir())
        self.assertEqual([(row["hits"], row["misses"]) for row in (rows[0], rows[-1])], [(0, 0), (1, 0)])

    def test_keys_swim_the_creature_and_open_the_solver_views(self):
        self.launch("creature", "--set", "rivals.count=0", "--record", "a.take")
        self.do("keydown w keydown e sleep 2.5 keyup w keyup e key v")
        self.wait_for(self.has_bar, "the slow-motion view")
        self.do("key Right key Escape")
        self.wait_for(lambda: not self.has_bar(), "live play")
        self.do("key c")
        self.wait_for(lambda: sum(self.pixel(472, 50)) < sum(self.pixel(480, 50)) / 2, "the line between the solvers")
        self.quit()
        self.sinew("replay", "a.take", "--verify")
        rows = self.trace("replay", "a.take")
        body = next(name[:-2] for name in rows[0] if name.endswith("_body.x"))
        self.assertGreater(rows[-1][f"{body}.z"], 2)
        self.assertGreater(rows[-1][f"{body}.y"], 1)

    def test_dragging_a_slider_changes_its_parameter_and_leaves_the_target(self):
        self.launch("jetty", "--record", "a.take")
        x, y = FIRST_SLIDER
        self.do("mousemove 500 380 sleep 0.5 mousemove 1000 600 key ctrl+f sleep 1 type", "influence")
        self.do(f"key Return sleep 1 mousemove {x + 60} {y} sleep 0.5 mousedown 1 sleep 0.5")
        self.do("mousemove 700 300 sleep 0.5 mousemove 600 500 sleep 0.5 mouseup 1 sleep 0.5")
        self.file_dialog("ctrl+s", "tuned")
        self.quit()
        self.assertEqual(self.parameters("tuned.json")["hip.influence"], 0)
        rows = self.trace("replay", "a.take")
        self.assertEqual(len({(row["u"], row["v"]) for row in rows[-360:]}), 1)
        self.sinew("replay", "a.take", "--verify")

    def test_a_bad_file_is_a_notice_and_the_scene_stays(self):
        (self.folder / "broken.json").write_text("{")
        self.sinew("simulate", "creature", "--seconds", 2, "--record", "hunt.take")
        self.launch("character")
        self.file_dialog("ctrl+o", "broken.json")
        self.wait_for(lambda: self.shows(ALARM, *NOTICES), "the notice")
        self.assertEqual(self.title(), "character - Sinew")
        self.file_dialog("ctrl+o", "hunt.take")
        self.wait_for(self.has_bar, "playback")
        self.assertEqual(self.title(), "creature - Sinew")
        self.assertIn("broken.json", self.quit())

    def test_a_build_without_egl_draws_the_same_picture_through_a_hidden_window(self):
        def render(environment):
            return subprocess.run([PROGRAM + "_unoptimised", *"render jetty --size 160x90 -o hidden.png".split()],
                                  cwd=self.folder, env=environment, capture_output=True, text=True)

        refused = render(self.environment)
        self.assertEqual(refused.returncode, 2)
        self.assertIn("needs a display", refused.stderr)
        self.assertEqual(render(self.desktop).stderr, "")
        self.sinew("render", "jetty", "--size", "160x90", "-o", "egl.png")
        self.assertTrue((self.folder / "hidden.png").read_bytes() == (self.folder / "egl.png").read_bytes())
