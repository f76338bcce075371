import re
import runpy
import unittest

from fixtures.program import PROGRAM, ROOT


class Manual(unittest.TestCase):
    def test_the_list_of_parameters_is_current(self):
        page = runpy.run_path(str(ROOT / "assets/source/parameter_page.py"))["parameter_page"](PROGRAM)
        self.assertTrue(page == (ROOT / "docs/parameters.md").read_text(), "run ./dev manual")

    def test_every_link_leads_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                    self.assertIn(anchor, [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings])
