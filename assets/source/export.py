"""Turns meshes, a skeleton and a clip into a .glb through Blender's exporter."""
import json
import struct
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix

from maths import Array, Y, turns
from mesh import Material, Mesh, joined
from rig import Clip, Skeleton

ASSETS = Path(__file__).resolve().parent.parent
FRAMES_PER_SECOND = 16
# Row vectors from glTF's space (+Y up) to Blender's (+Z up).
TO_BLENDER = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def _image(name: str, linear: Array) -> bpy.types.Image:
    height, width = linear.shape[:2]
    encoded = np.where(linear < 0.0031308, linear * 12.92, 1.055 * np.abs(linear) ** (1 / 2.4) - 0.055)
    image = bpy.data.images.new(name, width, height)
    image.pixels.foreach_set(np.dstack([encoded, np.ones((height, width))]).astype(np.float32).ravel())
    image.pack()
    return image


def _material(source: Material) -> bpy.types.Material:
    material = bpy.data.materials.new(source.name)
    material.use_nodes = True
    material.use_backface_culling = not source.double_sided
    shader = material.node_tree.nodes['Principled BSDF']
    shader.inputs['Base Color'].default_value = (*source.colour, 1)
    shader.inputs['Roughness'].default_value = source.roughness
    if source.texture is not None:
        texture = material.node_tree.nodes.new('ShaderNodeTexImage')
        texture.image = _image(source.name, source.texture)
        material.node_tree.links.new(texture.outputs['Color'], shader.inputs['Base Color'])
    return material


def _linked(name: str, data: bpy.types.ID) -> bpy.types.Object:
    item = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(item)
    return item


def _model(name: str, parts: list[Mesh]) -> bpy.types.Object:
    points, faces = joined(parts)
    data = bpy.data.meshes.new(name)
    data.from_pydata((points @ TO_BLENDER).tolist(), [], faces)
    materials = list(dict.fromkeys(part.material for part in parts))
    for material in materials:
        data.materials.append(_material(material))
    data.polygons.foreach_set('material_index', [materials.index(part.material) for part in parts for _ in part.faces])
    data.polygons.foreach_set('use_smooth', [True] * len(faces))
    if any(material.texture is not None for material in materials):
        uvs = np.vstack([np.broadcast_to(part.uvs, (len(part.points), 2)) for part in parts])
        data.uv_layers.new().data.foreach_set('uv', uvs[np.concatenate(faces)].ravel())
    colours = np.vstack([np.broadcast_to(part.colours, part.points.shape) for part in parts]).clip(0, 1)
    layer = data.color_attributes.new('colour', 'FLOAT_COLOR', 'POINT')
    layer.data.foreach_set('color', np.column_stack([colours, np.ones(len(points))]).ravel())
    data.color_attributes.render_color_index = 0
    data.use_auto_smooth = True
    data.normals_split_custom_set_from_vertices((np.vstack([part.normals for part in parts]) @ TO_BLENDER).tolist())
    return _linked(name, data)


def _armature(name: str, skeleton: Skeleton) -> bpy.types.Object:
    armature = _linked(name, bpy.data.armatures.new(name))
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode='EDIT')
    for joint, position in skeleton.positions.items():
        bone = armature.data.edit_bones.new(joint)
        # An upright bone exports with no rest rotation, and a power-of-two length with no rounding in its scale.
        bone.head, bone.tail = position @ TO_BLENDER, (position + Y * 0.125) @ TO_BLENDER
        bone.roll = np.radians(skeleton.headings.get(joint, 0))
        bone.parent = armature.data.edit_bones.get(skeleton.parents[joint] or '')
    bpy.ops.object.mode_set(mode='OBJECT')
    return armature


def _skin(model: bpy.types.Object, parts: list[Mesh], armature: bpy.types.Object) -> None:
    """The exporter keeps each vertex's four largest weights and normalises them."""
    groups = {bone.name: model.vertex_groups.new(name=bone.name) for bone in armature.data.bones}
    start = 0
    for part in parts:
        for joint, weights in part.weights.items():
            for index in np.flatnonzero(weights > 0.002).tolist():
                groups[joint].add([start + index], weights[index], 'REPLACE')
        start += len(part.points)
    model.modifiers.new('skin', 'ARMATURE').object = armature
    model.parent = armature


def _animate(armature: bpy.types.Object, clip: Clip) -> None:
    bpy.context.scene.render.fps = FRAMES_PER_SECOND
    for frame, phase in enumerate(turns(round(clip.seconds * FRAMES_PER_SECOND))):
        for joint, turn in clip.pose(phase).items():
            bone = armature.pose.bones[joint]
            bone.rotation_quaternion = Matrix(turn.tolist()).to_quaternion()
            bone.keyframe_insert('rotation_quaternion', frame=frame)
    action = armature.animation_data.action
    action.name = clip.name
    for channel in action.fcurves:
        for key in channel.keyframe_points:
            key.interpolation = 'LINEAR'


def _finish_nodes(target: Path, skeleton: Skeleton) -> None:
    """Blender's exporter offers no choice of the nodes' order, nor a rest pose apart from the bind pose."""
    data = target.read_bytes()
    header = struct.Struct('<4sIII4s')
    magic, version, _, json_size, json_tag = header.unpack_from(data)
    file, buffer = json.loads(data[header.size:][:json_size]), data[header.size + json_size:]
    nodes = file['nodes']
    rank = {name: index for index, name in enumerate(skeleton.details)}
    order = sorted(range(len(nodes)), key=lambda node: rank.get(nodes[node]['name'], -1))
    for node in nodes:
        if 'children' in node:
            children = sorted(node['children'], key=lambda child: rank.get(nodes[child]['name'], -1))
            node['children'] = [order.index(child) for child in children]
        if node['name'] in skeleton.rest:
            w, x, y, z = Matrix(skeleton.rest[node['name']].tolist()).to_quaternion()
            node['rotation'] = [x, y, z, w]
    for owner, key in ((file['scenes'][0], 'nodes'), (file['skins'][0], 'joints')):
        owner[key] = [order.index(node) for node in owner[key]]
    for animation in file.get('animations', []):
        for channel in animation['channels']:
            channel['target']['node'] = order.index(channel['target']['node'])
    file['nodes'] = [nodes[node] for node in order]
    text = json.dumps(file, separators=(',', ':')).encode()
    text += b' ' * (-len(text) % 4)
    target.write_bytes(header.pack(magic, version, header.size + len(text) + len(buffer), len(text), json_tag)
                       + text + buffer)


def export(path: str, parts: list[Mesh], skeleton: Skeleton | None = None, clip: Clip | None = None) -> None:
    """Write the parts as one mesh to a path under assets/."""
    # Blender 3.4's glTF add-on uses an alias that numpy 1.24 removed.
    setattr(np, 'bool', bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    target = ASSETS / path
    model = _model(target.stem, parts)
    if skeleton:
        armature = _armature(f'{target.stem}_rig', skeleton)
        _skin(model, parts, armature)
        if clip:
            _animate(armature, clip)
    # Unsampled, a clip has channels only for the joints it moves.
    bpy.ops.export_scene.gltf(filepath=str(target), export_force_sampling=False)
    if skeleton:
        _finish_nodes(target, skeleton)
