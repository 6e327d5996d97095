package org.diorama.runtime.shading;

import java.util.List;
import java.util.Locale;

/** What follows from the name of an OpenGL renderer. */
public final class Drivers {
    /** The anisotropic filtering that textures get, except in software, where it takes many times as long. */
    public static final int ANISOTROPY = 8;

    private static final List<String> SOFTWARE = List.of("llvmpipe", "softpipe", "software", "basic render");

    private Drivers() {}

    public static boolean isSoftware(String renderer) {
        return SOFTWARE.stream().anyMatch(renderer.toLowerCase(Locale.ROOT)::contains);
    }
}
