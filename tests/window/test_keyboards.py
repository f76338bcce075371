"""Keys are pressed by their X key codes, which name positions, under real keyboard layouts."""
import subprocess

from window.desktop import PANEL, WindowTest

# Named by what a US keyboard has there.
CTRL, SHIFT, TWO, Q, W, Y, A, S, H, Z = 37, 50, 11, 24, 25, 29, 38, 39, 43, 52


class Keyboards(WindowTest):
    def use_layout(self, *layout):
        self.do("key shift")  # The first key from xdotool makes its keyboard the current one, with a US layout.
        subprocess.run(["setxkbmap", *layout], env=self.desktop, check=True)

    def distance_swum(self, take):
        last = self.trace("replay", take)[-1]
        return next(value for name, value in last.items() if name.endswith("_body.z"))

    def swim(self, position):
        self.do(f"keydown {position}")
        self.play(1.5)
        self.do(f"keyup {position}")

    def test_french_letters_digits_and_swimming(self):
        self.use_layout("fr")
        self.launch("creature", "--set", "rivals.count=0", "--record", "a.take")
        camera = self.parameters("creature")["camera"]
        self.press(f"{CTRL}+{Q}")  # Ctrl+A, which must not quit.
        self.swim(W)
        self.press(f"{TWO}")
        self.file_dialog(f"{CTRL}+{S}", "b")
        self.quit(f"{CTRL}+{A}")
        self.assertGreater(self.distance_swum("a.take"), 0.8)
        self.assertNotEqual(self.parameters("b.json")["camera"], camera)

    def test_german_undo_and_redo(self):
        self.use_layout("de")
        self.launch("character")
        original = self.pixel(1190, 408)
        self.click(1200, 416)  # The hips' mass.
        self.move(1000, 44)
        self.assertNotEqual(self.pixel(1190, 408), original)
        self.press(f"{CTRL}+{Y}")
        self.assertEqual(self.pixel(1190, 408), original)
        self.press(f"{CTRL}+{Z}")
        self.assertNotEqual(self.pixel(1190, 408), original)
        self.quit()

    def test_a_switch_to_russian_keeps_the_us_letters(self):
        self.use_layout("fr")
        self.launch("character")
        self.use_layout("ru")
        self.frames(3)
        self.press(f"{H}")
        self.assertNotEqual(self.pixel(1277, 400), PANEL)
        self.quit(f"{CTRL}+{Q}")

    def test_colemaks_r_swims_and_records_with_shift(self):
        self.use_layout("us", "-variant", "colemak")
        self.launch("creature", "--set", "rivals.count=0")
        self.press(f"{SHIFT}+{S}")
        self.swim(S)
        self.assertFalse(self.has_bar())
        self.quit(f"{CTRL}+{Q}")
        take, = self.takes()
        self.assertLess(self.distance_swum(take), -0.2)
