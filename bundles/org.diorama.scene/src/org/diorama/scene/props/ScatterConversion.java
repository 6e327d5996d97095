package org.diorama.scene.props;

import java.util.Optional;
import org.diorama.animation.formation.Surface;
import org.diorama.animation.formation.TerrainGenerator;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.parameter.Values;
import org.diorama.graph.AnimatedObject;
import org.diorama.graph.SceneGraph;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Animator;
import org.diorama.model.scene.Copies;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.Node;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.diorama.runtime.terrain.Terrain;
import org.diorama.scene.query.NodeSpace;
import org.diorama.terrain.field.Band;
import org.diorama.terrain.field.FieldKind;
import org.diorama.terrain.field.GroundParameters;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.joml.Vector3d;

/**
 * Turns still copies that are scattered on a terrain into a layer of plants with the same rules. The places are new
 * ones.
 */
public final class ScatterConversion {
    /** The share of the places that a converted layer fills. Below 1 they lie as unevenly as a scatter's do. */
    private static final double FILL = 0.5;

    private ScatterConversion() {}

    /** Returns the one Scatter on Terrain that places a node's copies, if that is all that they do. */
    public static Optional<Generator> scatterOf(Node node) {
        Node formation = node instanceof Copies copies
                ? copies.getFormation()
                : node instanceof Animator animator && animator.getLegs().isEmpty() ? animator.getStart() : null;
        return formation instanceof Generator generator
                        && generator.getKind().equals(TerrainGenerator.ID)
                        && generator.getSurface() instanceof TerrainNode
                ? Optional.of(generator)
                : Optional.empty();
    }

    /**
     * Adds the layer for a node that has a {@link #scatterOf scatter}, with about as many plants as that has copies
     * now. The node stays.
     */
    public static PropLayer convert(Drawn node, SceneGraph compiled) {
        Generator scatter = scatterOf(node).orElseThrow();
        TerrainNode terrain = (TerrainNode) scatter.getSurface();
        Values values = Scenes.settings(scatter);
        PropLayer layer = Props.addLayer(terrain, node.getName());
        layer.setSteepest(values.get(TerrainGenerator.STEEPEST));
        layer.setDensity(100 * FILL);
        addBand(
                layer,
                FieldKind.SLOPE,
                FieldKind.SLOPES,
                values.get(TerrainGenerator.FLATTEST),
                90,
                values.get(TerrainGenerator.FLATTEST) > 0);
        addBand(
                layer,
                FieldKind.HEIGHT,
                FieldKind.HEIGHTS,
                values.get(TerrainGenerator.LOWEST),
                values.get(TerrainGenerator.HIGHEST),
                !values.get(TerrainGenerator.LOWEST).equals(TerrainGenerator.LOWEST.defaultValue())
                        || !values.get(TerrainGenerator.HIGHEST).equals(TerrainGenerator.HIGHEST.defaultValue()));
        if (!values.get(TerrainGenerator.TEXTURE).isBlank()) {
            GroundRules.addTemplate(layer, values.get(TerrainGenerator.TEXTURE).strip(), false);
        }
        double radius = values.get(TerrainGenerator.RADIUS);
        Bounds area = Props.terrainOf(terrain, compiled).map(Terrain::bounds).orElse(Bounds.EMPTY);
        if (radius > 0) {
            Vector3d middle = NodeSpace.UNKEYED.between(scatter, terrain).getTranslation(new Vector3d());
            GroundRules.add(
                    layer,
                    FieldKind.CIRCLE,
                    Values.DEFAULTS
                            .with(GroundParameters.X, middle.x)
                            .with(GroundParameters.Z, middle.z)
                            .with(FieldKind.SIZE, 2 * radius)
                            .with(FieldKind.SHARES.blend(), 0.0));
            area = new Bounds(middle.x, 0, middle.z, middle.x, 0, middle.z).grown(radius);
        }
        Prop species = Scenes.named(
                SceneFactory.eINSTANCE.createProp(),
                node.getMesh() == null ? node.getName() : node.getMesh().getName());
        layer.getChildren().add(species);
        species.setMesh(node.getMesh());
        species.setMaterial(node.getMaterial());
        species.setVariant(node.getVariant());
        species.getUserProperties().addAll(EcoreUtil.copyAll(node.getUserProperties()));
        double size = values.get(TransformGenerator.SIZE);
        species.setSmallest(Math.max(0.001, size * (1 - scatter.getSizeJitter())));
        species.setLargest(size * (1 + scatter.getSizeJitter()));
        species.setTurn(Math.min(360, 2 * Math.abs(scatter.getTurnJitter().y())));
        species.setAlignment(values.get(TerrainGenerator.ALIGNMENT));
        species.setSink(0);
        long count = compiled.find(node.getId())
                .filter(AnimatedObject.class::isInstance)
                .map(copies -> ((AnimatedObject) copies).motion().count())
                .orElse(values.get(TerrainGenerator.COUNT));
        Bounds scattered = area;
        Props.terrainOf(terrain, compiled).ifPresent(ground -> space(layer, ground, scattered, count));
        return layer;
    }

    private static void addBand(PropLayer layer, FieldKind kind, Band band, double from, double to, boolean isNeeded) {
        if (isNeeded) {
            GroundRules.add(
                    layer,
                    kind,
                    Values.DEFAULTS.with(band.from(), from).with(band.to(), to).with(band.blend(), 0.0));
        }
    }

    /** Finds the spacing that gives a count, from a trial with a few thousand places over the area. */
    private static void space(PropLayer layer, Terrain terrain, Bounds area, long count) {
        double trial = Math.max(0.05, Math.max(area.size().x, area.size().z) / 100);
        layer.setSpacing(trial);
        Sowing sowing = Planting.of(layer).on(terrain, PropPlaces::parseIfSound);
        long grown = sowing.growOver(area, Surface.Ground.of(terrain), 0).count();
        layer.setSpacing(Numbers.clamp(
                Math.rint(100 * trial * Math.sqrt(Math.max(1.0, grown) / Math.max(1, count))) / 100, 0.05, 1000));
    }
}
