"""Runs inside Blender, and converts the file in the last argument but one to the GLB file in the last.

It reports through lines that start with "Diorama", followed by a word and its text.
"""
import os
import sys

import bpy
import numpy

# The glTF add-on of Blender 3 uses this name, which NumPy 1.24 has dropped.
numpy.__dict__.setdefault("bool", bool)


def report(word, text):
    print("\nDiorama", word, " ".join(str(text).splitlines()), flush=True)


def load(source):
    extension = os.path.splitext(source)[1].lower()
    if extension == ".blend":
        bpy.ops.wm.open_mainfile(filepath=source, load_ui=False, use_scripts=False)
        return
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    if extension == ".fbx":
        bpy.ops.import_scene.fbx(filepath=source)
    elif getattr(bpy.app.build_options, "collada", False):
        bpy.ops.wm.collada_import(filepath=source)
    else:
        raise RuntimeError(f"Blender {bpy.app.version_string} reads no Collada. The builds up to 4.5 do")


def name_used_files():
    images = [image for image in bpy.data.images if image.source == "FILE" and image.users and not image.packed_file]
    for used in images + list(bpy.data.libraries):
        path = os.path.normpath(bpy.path.abspath(used.filepath, library=used.library))
        report("uses" if os.path.exists(path) else "misses", path)


def export(target):
    # Applying modifiers drops a mesh's shape keys, so such a mesh keeps only its armature.
    for thing in bpy.data.objects:
        if thing.type == "MESH" and thing.data.shape_keys:
            for modifier in [each for each in thing.modifiers if each.type != "ARMATURE"]:
                report("warns", f"the modifier {modifier.name} of {thing.name} is left out, to keep its shape keys")
                thing.modifiers.remove(modifier)
    bpy.ops.export_scene.gltf(filepath=target, export_format="GLB", export_apply=True, export_extras=True,
                              export_cameras=True, export_lights=True, use_renderable=True, use_active_scene=True)


try:
    report("reaches", "loading")
    load(sys.argv[-2])
    name_used_files()
    report("reaches", "exporting")
    export(sys.argv[-1])
except Exception as failure:
    report("fails", (str(failure).strip().splitlines() or [type(failure).__name__])[0])
    sys.exit(1)
