package org.diorama.scene.export.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.diorama.render.PortableShading;
import org.diorama.scene.export.FolderExport;

/** Writes the folder of a web export: the files that the page loads, and the page itself. */
final class WebFiles {
    private static final List<String> PLAYER = List.of(
            "cells.js",
            "controls.js",
            "daylight.js",
            "instances.glsl",
            "instances.js",
            "lightcube.js",
            "loading.js",
            "materials.js",
            "mixing.js",
            "player.js",
            "rooms.glsl",
            "shadows.js",
            "sound.js",
            "surface.glsl",
            "tracks.js",
            "view.js");
    private static final List<String> THREE = List.of(
            "three.core.min.js", "three.module.min.js", "BufferGeometryUtils.js", "GLTFLoader.js", "OrbitControls.js");
    private static final List<String> SHADERS = List.of(
            "atmosphere.glsl",
            "background.frag",
            "brdf.glsl",
            "brdf_layers.glsl",
            "environment.glsl",
            "environment_cube.frag",
            "environment_source.glsl",
            "fog.glsl",
            "sampling.glsl",
            "sky.frag",
            "sky_light.glsl",
            "interior_facade.glsl",
            "interior_grid.glsl",
            "interior_light.glsl",
            "interior_rooms.glsl");

    private final FolderExport export;
    private final SortedSet<String> loaded = new TreeSet<>();

    WebFiles(FolderExport export) {
        this.export = export;
    }

    /** Writes a file that the page loads, and returns its path. */
    String add(String path, byte[] bytes) throws IOException {
        export.write(path, bytes);
        loaded.add(path);
        return path;
    }

    /** Returns where the caller is to write a file that the page loads. */
    Path reserve(String path) {
        loaded.add(path);
        return export.folder().resolve(path);
    }

    /** Adds the page with its code. Call it last, since the page lists all other files. */
    void addPage() throws IOException {
        for (String name : PLAYER) {
            add("player/" + name, packaged("web/player/" + name));
        }
        for (String name : SHADERS) {
            add("shaders/" + name, PortableShading.source(name));
        }
        for (String name : THREE) {
            // A module that is loaded from memory has no folder, so all go by the names of the page's import map.
            String code = text("lib/three/" + name)
                    .replace("\"./three.core.min.js\"", "\"three/three.core.min.js\"")
                    .replace("'../utils/BufferGeometryUtils.js'", "'three/BufferGeometryUtils.js'");
            add("three/" + name, code.getBytes(StandardCharsets.UTF_8));
        }
        export.write("three/LICENSE", packaged("lib/three/LICENSE"));
        export.writeAdaptable("player/page.css", packaged("web/player/page.css"));
        String modules = loaded.stream().filter(path -> path.endsWith(".js")).collect(Collectors.joining(" "));
        String start = text("web/player/start.js").replace("{modules}", modules);
        export.write("player/start.js", start.getBytes(StandardCharsets.UTF_8));
        String page = text("web/index.html").replace("{name}", escapedForHtml(export.name()));
        export.writeAdaptable("index.html", page.getBytes(StandardCharsets.UTF_8));
        writeLocalCopy();
    }

    /**
     * Writes all files once more as a script, since a page that is opened from disk may run scripts but not fetch
     * files.
     */
    private void writeLocalCopy() throws IOException {
        try (JsonGenerator out = new JsonFactory()
                .createGenerator(Files.newOutputStream(export.folder().resolve("local.js")))) {
            out.writeRaw(
                    "// The other files, for a page that is opened from disk. A web server does not need this one.\n");
            out.writeRaw("window.dioramaFiles = ");
            out.writeStartObject();
            for (String path : loaded) {
                ByteArrayOutputStream packed = new ByteArrayOutputStream();
                try (OutputStream gzip = new GZIPOutputStream(packed)) {
                    Files.copy(export.folder().resolve(path), gzip);
                }
                out.writeBinaryField(path, packed.toByteArray());
            }
            out.writeEndObject();
            out.writeRaw(";\n");
        }
    }

    private static String escapedForHtml(String name) {
        return name.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String text(String path) throws IOException {
        return new String(packaged(path), StandardCharsets.UTF_8);
    }

    private static byte[] packaged(String path) throws IOException {
        try (InputStream in = WebFiles.class.getResourceAsStream("/" + path)) {
            if (in == null) {
                throw new IOException("This build of Diorama lacks " + path + ". Build or install it again.");
            }
            return in.readAllBytes();
        }
    }
}
