package org.diorama.scene.light;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.graph.Change;
import org.diorama.graph.Illumination;
import org.diorama.graph.LightRole;
import org.diorama.graph.Quality;
import org.diorama.graph.Sunlight;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.EnvironmentSource;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.LightSettings;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Scene;
import org.diorama.model.scene.Sun;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.scene.compile.Problem;
import org.diorama.scene.query.EditingAids;
import org.diorama.scene.query.NodeSpace;
import org.joml.Vector3d;

/**
 * The lighting of a scene model, copied into plain records.
 *
 * @param illumination without what comes from files
 * @param images the environment's: none, a panorama or six faces
 */
public record LightingDescription(Sunlight sun, Illumination illumination, List<String> images) {
    public static LightingDescription of(Scene scene, EditingAids aids, Collection<Problem> problems) {
        Optional<Environment> around = first(scene, Environment.class, aids, problems);
        Optional<VoxelVolume> volume = first(scene, VoxelVolume.class, aids, problems);
        Illumination illumination = new Illumination(
                Scenes.all(scene, Lamp.class).stream()
                        .filter(aids::shows)
                        .map(LightingDescription::lamp)
                        .toList(),
                around.isPresent() ? environment(around.get()) : null,
                volume.isPresent() ? volume(volume.get()) : null,
                first(scene, LightSettings.class, aids, problems)
                        .map(LightingDescription::settings)
                        .orElse(Illumination.DEFAULT.settings()),
                Map.of());
        // A scene that says nothing about its daylight gets the default sun.
        boolean isSunless = !Scenes.all(scene, Sun.class).isEmpty()
                || around.filter(each -> each.getSource() != EnvironmentSource.SKY)
                        .isPresent();
        return new LightingDescription(
                first(scene, Sun.class, aids, problems)
                        .map(LightingDescription::sun)
                        .orElse(isSunless ? Sunlight.DEFAULT.with(new Change("intensity", 0)) : Sunlight.DEFAULT),
                illumination,
                around.map(LightingDescription::images).orElse(List.of()));
    }

    private static <T extends Node> Optional<T> first(
            Scene scene, Class<T> kind, EditingAids aids, Collection<Problem> problems) {
        List<T> shown = Scenes.all(scene, kind).stream().filter(Scenes::isShown).toList();
        for (int i = 1; i < shown.size(); i++) {
            problems.add(Problem.warning(
                    shown.get(i).getId(),
                    "'" + shown.get(i).getName() + "' has no effect while '"
                            + shown.get(0).getName() + "' is included"));
        }
        return shown.stream().findFirst().filter(aids::shows);
    }

    private static Sunlight sun(Sun sun) {
        return new Sunlight(
                sun.getId(),
                sun.getTimeOfDay(),
                sun.getInclination(),
                sun.getColour(),
                sun.getIntensity(),
                sun.getSkyIntensity(),
                sun.getSize(),
                LightRole.valueOf(sun.getGives().name()));
    }

    private static org.diorama.graph.LampLight lamp(Lamp lamp) {
        return new org.diorama.graph.LampLight(
                lamp.getId(),
                NodeSpace.toWorld(lamp),
                lamp.getColour(),
                lamp.getIntensity(),
                lamp.getRange(),
                lamp.getKind() == LampKind.SPOT ? lamp.getAngle() : org.diorama.graph.LampLight.ALL_ROUND,
                lamp.getSoftness(),
                lamp.getRadius(),
                LightRole.valueOf(lamp.getGives().name()),
                lamp.isShadows());
    }

    private static org.diorama.graph.EnvironmentLight environment(Environment node) {
        return new org.diorama.graph.EnvironmentLight(
                node.getId(),
                node.getSource() == EnvironmentSource.COLOUR
                        ? new org.diorama.graph.EnvironmentLight.Even(node.getColour())
                        : new org.diorama.graph.EnvironmentLight.Sky(),
                new org.diorama.graph.EnvironmentLight.Grade(
                        node.getBrightness(), node.getContrast(), node.getSaturation(), node.getTurn()),
                node.isBackground(),
                node.isProbe() ? NodeSpace.toWorld(node).getTranslation(new Vector3d()) : null,
                Quality.valueOf(node.getQuality().name()));
    }

    private static List<String> images(Environment node) {
        return switch (node.getSource()) {
            case PANORAMA -> List.of(node.getPanorama());
            case FACES ->
                List.of(
                        node.getRight(),
                        node.getLeft(),
                        node.getTop(),
                        node.getBottom(),
                        node.getFront(),
                        node.getBack());
            case SKY, COLOUR -> List.of();
        };
    }

    private static org.diorama.graph.BounceVolume volume(VoxelVolume node) {
        return new org.diorama.graph.BounceVolume(
                node.getId(),
                NodeSpace.toWorld(node),
                node.getSize(),
                Quality.valueOf(node.getQuality().name()),
                node.getBounces(),
                node.getStrength(),
                node.isReflections());
    }

    private static org.diorama.graph.LightOptions settings(LightSettings node) {
        return new org.diorama.graph.LightOptions(
                node.getId(),
                node.getExposure(),
                node.getBloom(),
                node.isAmbientOcclusion(),
                org.diorama.graph.LightOptions.Shadows.valueOf(
                        node.getShadows().name()),
                Quality.valueOf(node.getShadowQuality().name()));
    }
}
