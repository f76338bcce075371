"""Each folder of src includes only what the table in docs/code.md allows it."""
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY_HEADERS = {
    "GLM": "glm/", "fmt": "fmt/", "tinygltf": "tiny_gltf", "JSON": "nlohmann/", "stb": "stb_", "zstd": "zstd",
    "glad": "glad/", "EGL": "EGL/", "ImGui": "imgui|backends/imgui", "CLI11": "CLI/", "GLFW": "GLFW/",
    "POSIX": "unistd|fcntl|spawn|sys/", "Draco": "draco/", "meshopt": "meshoptimizer", "WebP": "webp/",
}


def read_table():
    rows = re.findall(r"^\| `(\w+)/` \|.*\| (.*) \|$", (ROOT / "docs/code.md").read_text(), re.MULTILINE)
    return {folder: set(re.findall(r"\w+", uses)) for folder, uses in rows}


def allowed(folder, table):
    return {folder}.union(*(allowed(name, table) for name in table.get(folder, ())))


def strays(folder, text, table):
    used = set(re.findall(r'#include "(?:\.\./)?([^/"]+)/', text))
    for header in re.findall(r"#include <(.*[./].*)>", text):  # The standard library's have neither.
        used.add(next((name for name, start in LIBRARY_HEADERS.items() if re.match(start, header)), header))
    return used - (allowed(folder, table) - (set() if folder == "platform" else {"EGL", "POSIX"}))


class Folders(unittest.TestCase):
    def test_the_table_lists_every_folder(self):
        self.assertEqual(set(read_table()), {path.name for path in (ROOT / "src").iterdir() if path.is_dir()})

    def test_no_file_includes_what_its_row_does_not_allow(self):
        table = read_table()
        for path in (ROOT / "src").glob("*/*"):
            self.assertEqual(strays(path.parent.name, path.read_text(), table), set(), path)

    def test_a_stray_include_is_found(self):
        text = '#include "sim/world.h"\n#include <imgui.h>\n#include <glm/vec2.hpp>\n#include <vector>'
        self.assertEqual(strays("motion", text, read_table()), {"sim", "ImGui"})
        self.assertEqual(strays("io", "#include <unistd.h>", read_table()), {"POSIX"})
