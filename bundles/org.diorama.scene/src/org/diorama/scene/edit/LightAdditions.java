package org.diorama.scene.edit;

import java.nio.file.Path;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.graph.SceneGraph;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.light.VolumeFit;
import org.diorama.scene.query.NodeSpace;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Adds lamps, environments and voxel volumes to a scene. */
public final class LightAdditions {
    private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;

    /** How many metres above the insertion point a new lamp hangs. */
    private static final double LAMP_HEIGHT = 2.5;

    /** How many metres above the insertion point a new environment stands. */
    private static final double EYE_HEIGHT = 1.5;

    private LightAdditions() {}

    public static Lamp pointLight(Insertion insertion) {
        return insertion.addAtPoint(FACTORY.createLamp(), "Point light", LAMP_HEIGHT);
    }

    public static Lamp spotLight(Insertion insertion) {
        return shiningDown(insertion, LampKind.SPOT, "Spot light");
    }

    public static Lamp rectangleLight(Insertion insertion) {
        return shiningDown(insertion, LampKind.RECTANGLE, "Rectangle light");
    }

    private static Lamp shiningDown(Insertion insertion, LampKind kind, String name) {
        Lamp lamp = insertion.addAtPoint(FACTORY.createLamp(), name, LAMP_HEIGHT);
        lamp.setKind(kind);
        lamp.setRotation(new Vec3(-90, 0, 0));
        return lamp;
    }

    public static Environment environment(Insertion insertion) {
        return insertion.addAtPoint(FACTORY.createEnvironment(), "Environment", EYE_HEIGHT);
    }

    /** Makes the scene's environment a probe above the insertion point. */
    public static Environment probe(Insertion insertion) {
        Vec3 point = insertion.point().position();
        Environment probe = activeEnvironment(insertion, "Probe");
        NodeSpace.place(probe, new Matrix4d().translation(point.x(), point.y() + EYE_HEIGHT, point.z()));
        probe.setProbe(true);
        return probe;
    }

    /** Makes the scene's environment show a panorama. That brings its own daylight, so suns are excluded. */
    public static Environment panorama(Insertion insertion, Path file) {
        Environment environment = activeEnvironment(insertion, "Environment");
        Scenes.all(insertion.scene(), Sun.class).forEach(sun -> sun.setVisible(false));
        environment.setSource(EnvironmentSource.PANORAMA);
        environment.setPanorama(insertion.storedPath(file));
        return environment;
    }

    /** Adds a voxel volume that is fitted around the scene's objects, terrains apart. */
    public static VoxelVolume voxelVolume(Insertion insertion, SceneGraph compiled) {
        VoxelVolume volume = insertion.add(FACTORY.createVoxelVolume(), "Voxel volume");
        Bounds box = VolumeFit.around(compiled.objects().stream()
                .filter(object -> !(object instanceof TerrainObject))
                .map(SceneObject::bounds)
                .toList());
        if (!box.isEmpty()) {
            volume.setPosition(InsertionPoint.toDecimetres(box.centre()));
            volume.setSize(InsertionPoint.toDecimetres(box.size().min(new Vector3d(1e5))));
        }
        return volume;
    }

    /** Returns the first included environment, since only that one lights the scene. One is added if there is none. */
    private static Environment activeEnvironment(Insertion insertion, String nameIfNew) {
        return Scenes.all(insertion.scene(), Environment.class).stream()
                .filter(Scenes::isShown)
                .findFirst()
                .orElseGet(() -> insertion.add(FACTORY.createEnvironment(), nameIfNew));
    }
}
