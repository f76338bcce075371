import json
import time
from pathlib import Path

from window.desktop import WindowTest

PANEL = (25, 30, 37)


class Comfort(WindowTest):
    def preferences(self):
        return json.loads((self.folder / "config/sinew/preferences.json").read_text())

    def test_the_welcome_and_the_window_size_are_remembered_and_panels_hide(self):
        self.launch("character")
        self.assertEqual(self.pixel(260, 640), PANEL)
        self.do("mousemove 40 625 sleep 0.5 click 1")
        self.wait_for(lambda: self.pixel(260, 640) != PANEL, "the welcome to go")
        self.do("key h")
        self.wait_for(lambda: self.pixel(1277, 400) != PANEL, "the panels to go")
        self.do(f"windowsize {self.window} 1000 600 sleep 1")
        self.quit()
        self.assertEqual((self.preferences()["shows_welcome"], self.preferences()["window_size"]), (False, [1000, 600]))

    def test_a_paused_window_stops_drawing_until_it_is_touched(self):
        def ticks_of_cpu():
            return sum(map(int, Path(f"/proc/{self.app.pid}/stat").read_text().split()[13:15]))

        def rests():
            before = ticks_of_cpu()
            time.sleep(1)
            return ticks_of_cpu() - before <= 2

        self.sinew("simulate", "character", "--seconds", 2, "--record", "a.take")
        self.launch("a.take")
        self.do("key space")
        self.wait_for(rests, "the window to rest")
        self.do("key h")
        self.wait_for(lambda: self.pixel(1277, 400) != PANEL, "it to wake")
        self.quit()
