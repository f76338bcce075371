"""Works one window for a long time, and prints its memory. `./dev soak` runs it."""
import os
import re
import statistics
import time
from pathlib import Path

from window.desktop import WindowTest

SCENES_MENU = "mousemove 105 11 sleep 0.3 click 1 sleep 0.3 mousemove 120 {} sleep 0.3 click 1"


class Soak(WindowTest):
    def megabytes(self):
        return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.app.pid}/status").read_text())[1]) / 1024

    def play(self):
        self.do("mousemove 300 300 sleep 0.4 mousemove 600 450 click 1 sleep 0.6 key 2 sleep 0.5")

    def round(self):
        for row, name in enumerate(("jetty", "character", "creature")):
            self.do(SCENES_MENU.format(38 + 21 * row))
            self.wait_for(lambda: self.title().startswith(name), name)
            self.play()
        self.do("key m sleep 1 key c sleep 1 key c key r")
        self.play()
        self.do("key r sleep 1.5 key Escape")
        self.file_dialog("ctrl+o", "hero.glb")
        self.wait_for(lambda: self.title().startswith("hero"), "the model")
        for _ in range(2):
            self.rewrite_glb("hero.glb", lambda model: model["asset"].update(generator=str(time.time())))
            self.play()
        self.do("key g sleep 1 key b sleep 1 key b")

    def test_soak(self):
        self.sinew("template", "character", "-o", ".")
        (self.folder / "character.glb").rename(self.folder / "hero.glb")
        self.launch("hero.glb")
        end = time.monotonic() + 60 * float(os.environ["SOAK_MINUTES"])
        sizes = []
        while time.monotonic() < end or len(sizes) < 6:
            self.round()
            sizes.append(self.megabytes())
        self.assertEqual(self.quit(), "")  # An OpenGL error would be reported there.
        sixths = [sizes[len(sizes) * part // 6:len(sizes) * (part + 1) // 6] for part in range(6)]
        print(f"{len(sizes)} rounds of 4 scenes, a take and 2 reloads, with no OpenGL error.")
        print("Median resident MB in each sixth:", *(f"{statistics.median(part):.0f}" for part in sixths))
