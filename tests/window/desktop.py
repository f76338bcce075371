"""A real window on a virtual X server of its own, worked through xdotool."""
import mmap
import struct
import subprocess
import time

from fixtures.program import PROGRAM, ProgramTest

WIDTH, HEIGHT = 1280, 720


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
                             "-noreset", "-fbdir", str(self.folder)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.desktop = {**self.environment, "DISPLAY": ":" + server.stdout.readline().strip()}
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def launch(self, *arguments):
        self.do("mousemove 470 400")
        self.app = self.start([PROGRAM, *arguments], env=self.desktop, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.window = self.do("search --sync --onlyvisible --name Sinew").split()[0]
        self.do(f"windowfocus --sync {self.window}")
        self.wait_for(lambda: self.pixel(1270, 700) != (0, 0, 0), "the first frame")

    def start(self, command, **options):
        process = subprocess.Popen(command, cwd=self.folder, text=True, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def do(self, words, *more):
        return subprocess.run(["xdotool", *words.split(), *more], env=self.desktop, check=True, capture_output=True,
                              text=True, timeout=60).stdout

    def title(self):
        return self.do(f"getwindowname {self.window}").strip()

    def pixel(self, x, y):
        """From the server's own frame buffer, which is in XWD format."""
        header = struct.unpack_from(">25I", self.screen)
        start = header[0] + 12 * header[19] + y * header[12] + 4 * x
        return tuple(self.screen[start:start + 3][::-1])

    def wait_for(self, condition, what):
        deadline = time.monotonic() + 40
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            self.assertIsNone(self.app.poll(), "the app has ended")
            time.sleep(0.05)

    def shows(self, colour, left, top, right, bottom):
        return any(self.pixel(x, y) == colour for x in range(left, right, 6) for y in range(top, bottom, 6))

    def file_dialog(self, shortcut, name):
        undimmed = self.pixel(1270, 5)
        self.do(f"key {shortcut}")
        self.wait_for(lambda: self.pixel(1270, 5) != undimmed, "the dialog")
        self.do("sleep 1 type", name)
        self.do("key Return")
        self.wait_for(lambda: self.pixel(1270, 5) == undimmed, "the dialog to close")
        self.do("sleep 0.5")  # ImGui says for a frame or two more that text is being typed.

    def quit(self):
        """Returns standard error."""
        self.do("key ctrl+q")
        errors = self.app.communicate(timeout=60)[1]
        self.assertEqual(self.app.returncode, 0, errors)
        return errors
