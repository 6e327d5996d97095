"""Exports a scene of everyday things from Blender into a folder, and prints the triangles that Blender counts in it."""
import sys

import bpy

folder = sys.argv[-1]
# The default scene has a cube, a lamp and a camera.
cube = bpy.data.objects["Cube"]
cube.shape_key_add(name="Basis")
key = cube.shape_key_add(name="Tall")
for point in key.data:
    point.co.z *= 2
key.value = 0.5
key.keyframe_insert("value", frame=1)
cube.keyframe_insert("location", frame=1)

bpy.ops.mesh.primitive_monkey_add(location=(4, 0, 0))
monkey = bpy.context.object
for layer in range(3):
    monkey.data.uv_layers.new()
monkey.data.vertex_colors.new()
material = bpy.data.materials.new("Glass")
material.use_nodes = True
for socket in material.node_tree.nodes["Principled BSDF"].inputs:
    if socket.name.startswith(("Transmission", "Clearcoat", "Coat", "Sheen")) and socket.type == "VALUE":
        socket.default_value = 0.5
monkey.data.materials.append(material)

bpy.ops.mesh.primitive_circle_add(location=(0, 4, 0))
bpy.ops.curve.primitive_bezier_curve_add()
bpy.ops.object.armature_add()
bpy.ops.object.empty_add(scale=(0, 0, 0))
bpy.ops.object.light_add(type="SUN")

bpy.ops.export_scene.gltf(filepath=folder + "/plain.glb")
for name, form in (("all.glb", "GLB"), ("all.gltf", "GLTF_SEPARATE")):
    bpy.ops.export_scene.gltf(
        filepath=f"{folder}/{name}", export_format=form, export_lights=True, export_cameras=True, export_extras=True,
        export_tangents=True, use_mesh_edges=True, use_mesh_vertices=True)
bpy.ops.wm.obj_export(filepath=folder + "/plain.obj")
bpy.ops.wm.obj_export(filepath=folder + "/all.obj", export_pbr_extensions=True, export_colors=True,
                      export_curves_as_nurbs=True, export_smooth_groups=True)
print("TRIANGLES", sum(len(face.vertices) - 2 for item in (cube, monkey) for face in item.data.polygons))
