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


def keep_takes():
    """Puts each take of an FBX on a track of its name, since only the first is assigned, and would be exported.

    The importer names an action OWNER|TAKE|LAYER, and a take that Blender wrote starts with its object's name again.
    """
    owners = {owner.name: owner for owner in [*bpy.data.shape_keys, *bpy.data.objects] if owner.animation_data}
    for action in bpy.data.actions:
        name = max((name for name in owners if action.name.startswith(name + "|")), key=len, default=None)
        if name is None:
            report("warns", f"the animation {action.name} is left out")
            continue
        words = action.name[len(name) + 1:].split("|")
        take = next((word for word in words if word not in bpy.data.objects), words[-1])
        tracks = owners[name].animation_data.nla_tracks
        is_taken = take in tracks
        track = tracks.new()
        track.name = action.name if is_taken else take
        track.strips.new(take, int(action.frame_range[0]), action)
        track.mute = True


def settle_alpha():
    """Makes opaque or cut out what need not be blended. The FBX importer blends wherever an image has an alpha channel."""
    for material in bpy.data.materials:
        for link in list(material.node_tree.links) if material.node_tree else []:
            image = getattr(link.from_node, "image", None)
            if image and image.size[0] and link.from_socket.name == link.to_socket.name == "Alpha":
                pixels = numpy.empty(len(image.pixels), numpy.float32)
                image.pixels.foreach_get(pixels)
                alpha = pixels[3::4]
                if alpha.min() == 1:
                    material.node_tree.links.remove(link)
                    material.blend_method = "OPAQUE"
                elif numpy.mean((alpha > 0.1) & (alpha < 0.9)) <= 0.25:
                    material.blend_method = "CLIP"


def load(source):
    extension = os.path.splitext(source)[1].lower()
    if extension == ".blend":
        bpy.ops.wm.open_mainfile(filepath=source, load_ui=False, use_scripts=False)
        return
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    if extension == ".fbx":
        bpy.ops.import_scene.fbx(filepath=source, anim_offset=0)
        keep_takes()
        settle_alpha()
    elif getattr(bpy.app.build_options, "collada", False):
        bpy.ops.wm.collada_import(filepath=source)
    else:
        raise RuntimeError(f"Blender {bpy.app.version_string} reads no Collada. The builds up to 4.5 do")


def name_used_files():
    images = [image for image in bpy.data.images if image.source == "FILE" and image.users and not image.packed_file]
    for used in images + list(bpy.data.libraries):
        path = os.path.normpath(bpy.path.abspath(used.filepath, library=used.library))
        if os.path.isdir(path):
            report("warns", f"the image {used.name} is neither embedded nor given a file")
        else:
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
