from fixtures.program import ProgramTest

POOR = ("neck.solver=classic classic.iteration_rate=60 classic.curl_step=0.03 classic.tip_step=0.03 "
        "classic.overshoot=0.9 classic.uncurl_speed=0.4 classic.stretch_step=0.02")


class Tune(ProgramTest):
    def test_poor_classic_settings_are_tuned_to_land_their_strikes(self):
        settings = [word for setting in POOR.split() for word in ("--set", setting)]
        self.assertLess(self.query("hunt", "--strikes", 100, *settings)["hits"], 30)
        result = self.query("tune", "creature", "--goal", "strike", "-o", "tuned.json", *settings)
        self.assertLess(result["after"], result["before"])
        values = self.parameters("tuned.json")
        for key, value in result["changed"].items():
            self.assertAlmostEqual(values[key], value, places=3)
        self.assertGreaterEqual(self.query("hunt", "tuned.json", "--strikes", 400, "--seed", 99)["hits"], 380)

    def test_bad_jobs_are_refused_by_name(self):
        self.sinew("simulate", "character", "--seconds", 1, "--record", "a.take")
        for arguments, word in (("character --goal dance", "dance"),
                                ("character --goal strike", "no creature"),
                                ("character --goal follow", "needs a take"),
                                ("creature --goal follow --take a.take", "another rig"),
                                ("character --goal settle --vary hip.mas", "hip.mass"),
                                ("character --goal settle --vary hip.mass=9:9", "empty"),
                                ("character --goal settle --vary hip.mass=9", "LOW:HIGH"),
                                ("character --goal settle --vary hip.mass=9:900", "900"),
                                ("character --goal settle --vary show.mesh", "cannot be tuned"),
                                ("character --goal settle --weight jerk=1", "jerk")):
            self.assert_refused(f"tune {arguments} -o tuned.json", word)
