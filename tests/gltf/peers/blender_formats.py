"""Saves a textured cube with a shape key, beside a subdivided one, in the formats that are read through Blender.

The .blend file holds a script and a driver that each write the file "ran" into the folder.
The file takes.fbx holds two animations of one object, and an opaque image that has an alpha channel.
"""
import sys

import bpy

folder = sys.argv[-1]
cube = bpy.data.objects["Cube"]
cube.shape_key_add(name="Basis")
for point in cube.shape_key_add(name="Tall").data:
    point.co.z *= 2
nodes = cube.active_material.node_tree
texture = nodes.nodes.new("ShaderNodeTexImage")
texture.image = bpy.data.images.load(folder + "/two.png")
nodes.links.new(texture.outputs["Color"], nodes.nodes["Principled BSDF"].inputs["Base Color"])

bpy.ops.mesh.primitive_cube_add(location=(4, 0, 5))
modifier = bpy.context.object.modifiers.new("Finer", "SUBSURF")
modifier.subdivision_type = "SIMPLE"
modifier.levels = modifier.render_levels = 1

bpy.ops.export_scene.fbx(filepath=folder + "/a.fbx")
if getattr(bpy.app.build_options, "collada", False):
    bpy.ops.wm.collada_export(filepath=folder + "/a.dae", apply_modifiers=True)

trespass = f"open({folder + '/ran'!r}, 'w').write('x')"
script = bpy.data.texts.new("start.py")
script.write(trespass)
script.use_module = True
bpy.data.objects["Camera"].driver_add("location", 0).driver.expression = trespass
bpy.ops.wm.save_as_mainfile(filepath=folder + "/a.blend")

bpy.data.objects.remove(bpy.data.objects["Camera"])
bpy.data.objects.remove(bpy.data.objects["Light"])
bpy.data.objects.remove(bpy.context.object)
texture.image = bpy.data.images.new("opaque", 2, 2, alpha=True)
texture.image.filepath_raw = folder + "/opaque.png"
texture.image.save()
for name, last in ("Hop", 25), ("Slide", 49):
    cube.animation_data_create().action = bpy.data.actions.new(name)
    for frame in 1, last:
        cube.location.x = frame - 1
        cube.keyframe_insert("location", frame=frame)
bpy.ops.export_scene.fbx(filepath=folder + "/takes.fbx")
