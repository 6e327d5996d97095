"""Times geometry nodes on the work of EffectorsRow: a wave, a moving push and turbulence, with Diorama's defaults.

    blender -b --factory-startup -P blender_effectors.py -- TIME POINTS

POINTS holds x, y and z of each point as floats, and is overwritten with their positions at TIME. The nodes are timed
twice: with Diorama's turbulence, and with Blender's own noise at its lowest detail in place of that.
"""
import math
import statistics
import sys
import time

import bpy
import numpy as np

RATE = 30
TURN = 2 * math.pi
WAVES = [(0.31, 0.67, -0.43, 0.71), (0.23, -0.41, 0.59, 1.0), (-0.71, 0.29, 0.37, -0.59),
         (0.53, 0.19, 0.47, 0.83), (0.41, -0.37, 0.73, 0.47), (-0.43, 0.61, 0.17, -0.91)]


def effectors(own_noise: bool, instanced: bool) -> bpy.types.NodeTree:
    tree = bpy.data.node_groups.new("effectors", "GeometryNodeTree")
    tree.inputs.new("NodeSocketGeometry", "In")
    tree.outputs.new("NodeSocketGeometry", "Out")

    def node(kind: str, *inputs, output: int = 0, **settings) -> bpy.types.NodeSocket:
        made = tree.nodes.new(kind)
        for name, value in settings.items():
            setattr(made, name, value)
        for socket, value in zip((each for each in made.inputs if each.enabled), inputs):
            if isinstance(value, bpy.types.NodeSocket):
                tree.links.new(value, socket)
            elif value is not None:
                socket.default_value = value
        return [each for each in made.outputs if each.enabled][output]

    def scalar(operation: str, *inputs) -> bpy.types.NodeSocket:
        return node("ShaderNodeMath", *inputs, operation=operation)

    def vector(operation: str, *inputs) -> bpy.types.NodeSocket:
        return node("ShaderNodeVectorMath", *inputs, operation=operation)

    def angle(place, frequencies, rate: float, start: float) -> bpy.types.NodeSocket:
        along = vector("DOT_PRODUCT", place, [TURN * each for each in frequencies])
        return scalar("ADD", along, scalar("MULTIPLY_ADD", seconds, TURN * rate, TURN * start))

    seconds = node("GeometryNodeInputSceneTime")
    place = node("GeometryNodeInputPosition")
    place = vector("MULTIPLY_ADD", scalar("SINE", angle(place, (1 / 4, 0, 0), -0.5, 0)), (0, 0.3, 0), place)

    away = vector("SUBTRACT", place, node("ShaderNodeCombineXYZ", scalar("MULTIPLY_ADD", seconds, 5, -25)))
    distance = vector("LENGTH", away)
    weight = node("ShaderNodeMapRange", distance, 7.5, 15, 1, 0, interpolation_type="SMOOTHSTEP")
    place = vector("MULTIPLY_ADD", away, scalar("DIVIDE", weight, distance), place)

    if own_noise:
        noise = node("ShaderNodeTexNoise", vector("ADD", place, seconds), 1 / 3, 0, output=1)
    else:
        angles = [angle(place, [each / 3 for each in wave[:3]], 0.5 * wave[3], 0.37 * row) for row, wave in enumerate(WAVES)]
        bends = vector("SINE", node("ShaderNodeCombineXYZ", *angles[0::2]))
        noise = vector("SINE", vector("MULTIPLY_ADD", bends, [0.3 * TURN] * 3, node("ShaderNodeCombineXYZ", *angles[1::2])))
    place = vector("MULTIPLY_ADD", noise, [0.3] * 3, place)

    result = node("GeometryNodeSetPosition", node("NodeGroupInput"), None, place)
    if instanced:
        result = node("GeometryNodeInstanceOnPoints", result, None, node("GeometryNodeMeshCube"))
    tree.links.new(result, tree.nodes.new("NodeGroupOutput").inputs[0])
    return tree


def millis(own_noise: bool) -> float:
    modifier.node_group = effectors(own_noise, True)
    taken = []
    for frame in range(1, 10 * RATE, 10):
        start = time.perf_counter()
        bpy.context.scene.frame_set(frame)
        taken.append(time.perf_counter() - start)
    return 1e3 * statistics.median(taken)


points = np.fromfile(sys.argv[-1], "f")
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = RATE
mesh = bpy.data.meshes.new("points")
mesh.vertices.add(len(points) // 3)
mesh.vertices.foreach_set("co", points)
owner = bpy.data.objects.new("points", mesh)
bpy.context.scene.collection.objects.link(owner)
modifier = owner.modifiers.new("effectors", "NODES")
times = millis(False), millis(True)

modifier.node_group = effectors(False, False)
bpy.context.scene.frame_set(round(float(sys.argv[-2]) * RATE))
owner.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.vertices.foreach_get("co", points)
points.tofile(sys.argv[-1])
print(f"blender {bpy.app.version_string}: {times[0]:.2f} and {times[1]:.2f} ms a frame")
