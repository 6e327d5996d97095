package org.diorama.examples;

import static org.diorama.examples.SceneSketch.at;

import java.util.List;
import org.diorama.animation.formation.SplineGenerator;
import org.diorama.base.Vec3;
import org.diorama.model.Property;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Cut;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Interpolation;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.diorama.scene.keys.KeyTracks;

/** The two cameras of the title, and the cuts between them, which fall on bars of its music. */
final class TitleCameras {
    private static final SceneFactory MAKE = SceneFactory.eINSTANCE;

    /** One close shot: where the camera goes and what it looks at, from its start to its end. */
    private record Shot(double start, double end, Vec3 from, Vec3 to, Vec3 firstSubject, Vec3 lastSubject) {}

    private static final List<Shot> CLOSE_SHOTS = List.of(
            new Shot(2, 4, at(5.8, 2.2, 7.4), at(2.6, 4.4, 8.6), at(0.8, 2.5, 1.2), at(0.4, 2.6, 1.4)),
            new Shot(8, 10, at(-7.6, 2.9, 5.4), at(0.6, 2.7, 5.6), at(-4.6, 2.1, 0.4), at(4, 2.1, 0.4)),
            new Shot(12, 14, at(-7.4, 2.2, 6.4), at(-4.4, 1.8, 6.6), at(-2.8, 1.3, 0.6), at(-1.2, 0.4, 0.6)));

    private TitleCameras() {}

    static void add(Scene scene, double seconds) {
        Camera wide = wide(scene, seconds);
        Camera close = close(scene);
        cut(scene, 0, wide);
        for (Shot shot : CLOSE_SHOTS) {
            cut(scene, shot.start, close);
            cut(scene, shot.end, wide);
        }
    }

    /** It sweeps in along a spline, and comes to rest in front of the word. */
    private static Camera wide(Scene scene, double seconds) {
        Generator crane = Scenes.named(MAKE.createGenerator(), "Crane");
        crane.setKind(SplineGenerator.ID);
        for (Vec3 place : List.of(at(-9, 7.5, 13), at(-3.5, 5.6, 16), at(3, 4.6, 17), at(0, 3.8, 16))) {
            crane.getChildren().add(empty("Point " + (crane.getChildren().size() + 1), place));
        }
        Camera camera = Scenes.named(MAKE.createCamera(), "Wide");
        camera.setFieldOfView(30);
        camera.setFollows(crane);
        camera.setTurnsAlong(false);
        camera.setLooksAt(empty("Middle", at(0, 1.8, 0)));
        scene.getNodes().add(SceneSketch.group("Wide shot", List.of(camera, crane, camera.getLooksAt())));
        Property<Object> along = Property.of(camera, ScenePackage.Literals.NODE__ALONG);
        KeyTracks.setKey(along, 0, 0.0);
        KeyTracks.setKey(along, seconds, 100.0);
        return camera;
    }

    private static Camera close(Scene scene) {
        Empty subject = empty("Subject", CLOSE_SHOTS.get(0).firstSubject);
        Camera camera = Scenes.named(MAKE.createCamera(), "Close");
        camera.setFieldOfView(28);
        camera.setLooksAt(subject);
        camera.setDepthOfField(true);
        camera.setFocusOn(subject);
        camera.setAperture(0.3);
        scene.getNodes().add(SceneSketch.group("Close shots", List.of(camera, subject)));
        for (Shot shot : CLOSE_SHOTS) {
            move(camera, shot, shot.from, shot.to);
            move(subject, shot, shot.firstSubject, shot.lastSubject);
        }
        return camera;
    }

    private static void move(Node node, Shot shot, Vec3 from, Vec3 to) {
        Property<Object> position = Property.of(node, ScenePackage.Literals.NODE__POSITION);
        KeyTracks.setKey(position, shot.start, from).forEach(key -> key.setInterpolation(Interpolation.LINEAR));
        KeyTracks.setKey(position, shot.end, to);
    }

    private static void cut(Scene scene, double time, Camera camera) {
        Cut cut = MAKE.createCut();
        cut.setTime(time);
        cut.setCamera(camera);
        scene.getConductor().getCuts().add(cut);
    }

    private static Empty empty(String name, Vec3 position) {
        Empty empty = Scenes.named(MAKE.createEmpty(), name);
        empty.setPosition(position);
        return empty;
    }
}
