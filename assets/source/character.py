"""character.glb: a harbour worker, 1.75 m tall."""
from character_clothes import clothes
from character_head import features, form
from character_limbs import boot, forearm_and_hand
from character_rig import IDLE, skeleton
from export import export
from mesh import both_sides, occluded


def build() -> None:
    body = form() + clothes() + both_sides([*forearm_and_hand(), *boot()])
    export('character.glb', occluded(body, reach=0.08, shade=(0.42, 0.28, 0.26)) + features(), skeleton(), IDLE)
