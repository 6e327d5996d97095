package org.diorama.model;

import org.diorama.model.scene.Link;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;

/**
 * Converts between links and path ids. A path id counts from one scene. A prefab's own links stay within it, but an
 * instance can have them lead out of it: such a path id starts with {@link #OUTSIDE}, once for each scene that it
 * leaves.
 */
public final class Links {
    public static final String OUTSIDE = "#";

    /** The path id of a link whose target has gone. */
    public static final String DANGLING = "?";

    private Links() {}

    public static String pathOf(Link link) {
        if (link.getTarget() == null) {
            return link.getWithin().startsWith(OUTSIDE) ? link.getWithin() : DANGLING;
        }
        return link.getTarget().getId() + (link.getWithin().isEmpty() ? "" : Overrides.SEPARATOR + link.getWithin());
    }

    /** Returns a new link, which dangles if the scene has no node at or above the path id's end. */
    public static Link to(String path, Scene scene) {
        Link link = SceneFactory.eINSTANCE.createLink();
        aim(link, path, scene);
        return link;
    }

    public static void aim(Link link, String path, Scene scene) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf(Overrides.SEPARATOR, end - 1)) {
            if (Scenes.find(scene, path.substring(0, end)).orElse(null) instanceof Node target) {
                link.setTarget(target);
                link.setWithin(path.substring(Math.min(end + 1, path.length())));
                return;
            }
        }
        link.setTarget(null);
        link.setWithin(path.startsWith(OUTSIDE) ? path : "");
    }

    /** Returns a path id of a prefab as it counts from the scene that holds an instance, which may be nested. */
    public static String outward(String instancePath, String path) {
        if (path.equals(DANGLING) || instancePath.isEmpty()) {
            return path;
        } else if (!path.startsWith(OUTSIDE)) {
            return instancePath + Overrides.SEPARATOR + path;
        }
        return outward(holderOf(instancePath), path.substring(OUTSIDE.length()));
    }

    /** Returns a path id of the scene that holds an instance as it counts from the prefab. */
    public static String inward(String instanceId, String path) {
        String prefix = instanceId + Overrides.SEPARATOR;
        return path.equals(DANGLING)
                ? path
                : path.startsWith(prefix) ? path.substring(prefix.length()) : OUTSIDE + path;
    }

    /** Returns a path id without the mark that it leads out of an entered instance's parts. */
    public static String plain(String path) {
        return path.startsWith(OUTSIDE) ? path.substring(OUTSIDE.length()) : path;
    }

    /** Returns the path id of what holds a part or a line, or an empty text for a node of the scene itself. */
    public static String holderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf(Overrides.SEPARATOR)));
    }

    /** Returns the id of the scene's own node at the start of a path id. */
    public static String rootOf(String path) {
        return path.split(Overrides.SEPARATOR, 2)[0];
    }
}
