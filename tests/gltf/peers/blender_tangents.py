"""blender -b -P blender_tangents.py -- FILE.json: prints the tangent and its sign at each corner of a mesh."""
import json
import sys

import bpy


def groups(values, size):
    return [values[i:i + size] for i in range(0, len(values), size)]


with open(sys.argv[-1]) as file:
    positions, normals, uvs, indices = json.load(file)
mesh = bpy.data.meshes.new("mesh")
mesh.from_pydata(groups(positions, 3), [], groups(indices, 3))
mesh.polygons.foreach_set("use_smooth", [True] * len(mesh.polygons))
mesh.uv_layers.new().data.foreach_set("uv", [value for i in indices for value in (uvs[2 * i], -uvs[2 * i + 1])])
if hasattr(mesh, "use_auto_smooth"):
    mesh.use_auto_smooth = True
mesh.normals_split_custom_set_from_vertices(groups(normals, 3))
mesh.calc_tangents()
print("TANGENTS", *(value for loop in mesh.loops for value in (*loop.tangent, loop.bitangent_sign)))
