"""Own values, tracing any actor, and scripted swimming."""
import math

from fixtures.program import ProgramTest, point


class Actors(ProgramTest):
    def test_any_actor_is_traced_and_has_its_own_values(self):
        run = ("simulate", "jetty", "--seconds", 1)
        stiff = ("--set", "creature:springs.frequency=6")
        creature = self.trace(*run, "--trace-actor", "creature")
        self.assertIn("hits", creature[0])
        self.assertNotEqual(creature, self.trace(*run, "--trace-actor", "creature", *stiff))
        self.assertEqual(self.trace(*run), self.trace(*run, *stiff))
        self.assert_refused("simulate jetty --seconds 1 --trace a.csv --trace-actor creatur", 'mean "creature"')

    def test_the_link_flag_prevails_over_a_stance_and_warns_where_it_does_nothing(self):
        run = ("simulate", "pair", "--seconds", 0.1, "--trace-actor", "bo")
        self.assertNotEqual(self.trace(*run), self.trace(*run, "--link", "bo:gaze=ann:foot_r"))
        for scene, link, lacking, having in (("pair", "bo:gaze=apple", "sparring", "passing"),
                                             ("jetty", "character:gaze=fish", "stroking", "feeding")):
            warnings = [self.attempt("params", scene, "--link", link, "--set", f"stance={stance}").stderr
                        for stance in (lacking, having)]
            self.assertIn(f'--link {link} does nothing in the stance "{lacking}"', warnings[0])
            self.assertEqual(warnings[1], "")

    def test_a_cast_scene_is_recorded_and_replayed(self):
        self.sinew("template", "character", "-o", "hero")
        self.sinew("simulate", "jetty", "--seconds", 1, "--cast", "character=hero/character.glb", "--record", "a.take")
        self.sinew("replay", "a.take", "--verify")
        self.assertNotEqual(self.trace("replay", "a.take"), self.trace("simulate", "jetty", "--seconds", 1))
        self.assert_refused("params jetty --cast character", "ACTOR=FILE")
        self.assert_refused("params jetty --cast character=none.glb", "none.glb")
        self.assert_refused("render a.take -o a.png --cast character=hero/character.glb", "give a scene")

    def test_own_values_are_listed_recorded_tuned_and_exported(self):
        own = ("--set", "character:trunk:hip.preset=heavy")
        listed = {entry["key"]: entry["value"] for entry in self.query("params", "character", *own)}
        self.assertEqual((listed["hip.mass"], listed["character:trunk:hip.mass"]), (12, 45))

        live = self.trace("simulate", "character", "--seconds", 1, "--record", "a.take", *own)
        self.sinew("replay", "a.take", "--verify")
        self.assertEqual(self.trace("replay", "a.take", "--set", "hip.mass=5"), live)
        self.assertNotEqual(self.trace("replay", "a.take", "--set", "character:trunk:hip.mass=inherit"), live)

        tuned = self.query("tune", "a.take", "--goal", "settle", "-o", "tuned.json")
        self.assertIn("character:trunk:hip.stiffness", tuned["changed"])
        self.assert_refused("tune character --goal settle --set character:hip.mass=9 --vary hip.mass", "ACTOR:hip.mass")
        self.sinew("export", "tuned.json", "-o", "tuned.h")
        self.assertRegex((self.folder / "tuned.h").read_text(), r"namespace partTrunk \{\n.* hip\{\n +\.mass = 45")

    def test_a_csv_swims_turns_and_dives(self):
        def swum(columns, *rows):
            (self.folder / "in.csv").write_text("\n".join([f"time,u,v,{columns}", *rows]))
            trace = self.trace("simulate", "creature", "--seconds", 2, "--input", "in.csv", "--set", "rivals.count=0")
            body = next(name[:-2] for name in trace[0] if name.endswith("_body.x"))
            return [b - a for a, b in zip(point(trace[0], body), point(trace[-1], body))]

        ahead = swum("forward", "0,.5,.5,1")
        self.assertGreater(ahead[2], 3)
        self.assertGreater(swum("forward,turn", "0,.5,.5,1,1")[0], 1)
        self.assertLess(swum("rise", "0,.5,.5,-1")[1], -1)
        self.assertLess(math.dist(swum("Forward", "0,.5,.5,", "1,,,1"), ahead), 1e-6)
        (self.folder / "in.csv").write_text("time,u,v,turn\n0,.5,.5,2\n")
        self.assert_refused("simulate creature --seconds 1 --input in.csv", "from -1 to 1")
