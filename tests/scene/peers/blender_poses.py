"""blender -b -P blender_poses.py -- [--action=NAME] FILE.glb TIME...

Prints POSE, the time, the name and the world matrix of every object, and SKIN, the time and the world positions of every
skinned mesh's vertices. Before those, it prints LOOK, the name, the triangles, the colour and the emission of every mesh.
"""
import sys

import bpy
import numpy
from mathutils import Matrix

# The importer of Blender 3.4 uses a name that NumPy 1.24 dropped.
numpy.bool = bool

arguments = sys.argv[sys.argv.index("--") + 1:]
action = arguments.pop(0).split("=")[1] if arguments[0].startswith("--action=") else None
file, *times = arguments
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=file)
scene = bpy.context.scene
for each in scene.objects:
    if action and each.type == "ARMATURE":
        each.animation_data.action = next(found for found in bpy.data.actions if found.name.startswith(action))


def factor(socket):
    """Returns the colour of an input, or the one by which its texture is multiplied."""
    if not socket.is_linked:
        return socket.default_value[:3]
    inputs = socket.links[0].from_node.inputs
    return next((each.default_value[:3] for each in inputs if each.type == "RGBA" and not each.is_linked), (1, 1, 1))


for each in scene.objects:
    surface = each.type == "MESH" and each.active_material and each.active_material.node_tree.nodes.get("Principled BSDF")
    if surface:
        emission = (value * surface.inputs["Emission Strength"].default_value for value in factor(surface.inputs["Emission"]))
        print("LOOK", each.name, len(each.data.polygons), *factor(surface.inputs["Base Color"]), *emission, sep="\t")
to_y_up = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))
for time in times:
    frame = float(time) * scene.render.fps
    scene.frame_set(int(frame), subframe=frame % 1)
    for each in scene.objects:
        matrix = to_y_up @ each.matrix_world
        print("POSE", time, each.name, *(value for column in (matrix @ to_y_up.transposed()).col for value in column), sep="\t")
        if any(modifier.type == "ARMATURE" for modifier in each.modifiers):
            vertices = each.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices
            print("SKIN", time, *(value for vertex in vertices for value in matrix @ vertex.co), sep="\t")
