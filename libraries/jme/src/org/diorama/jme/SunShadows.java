package org.diorama.jme;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.GeometryList;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.renderer.queue.RenderQueue.ShadowMode;
import com.jme3.scene.Spatial;
import com.jme3.shadow.AbstractShadowRenderer;
import com.jme3.shadow.ShadowUtil;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.diorama.drawing.Cascade;
import org.diorama.drawing.Daylight;
import org.diorama.drawing.figures.Sight;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The sun's shadow maps. The level's shaders read them as they draw. The game's own geometries cast and receive by
 * their shadow modes, as with any of the engine's shadow renderers.
 */
@NonNullByDefault({})
final class SunShadows extends AbstractShadowRenderer {
    private static final float INTENSITY = 0.55f;

    private final SharedLight light;
    private final Supplier<Daylight> daylight;
    private final Camera camera = new Camera(Cascade.SIDE, Cascade.SIDE);
    private final RenderState bothSides = new RenderState();
    private final List<FigureNode> figures = new ArrayList<>();
    private final List<FigureNode> chosenAgain = new ArrayList<>();
    private List<Cascade> cascades = List.of();

    SunShadows(AssetManager assets, SharedLight light, Supplier<Daylight> daylight) {
        super(assets, Cascade.SIDE, Cascade.MAPS.size());
        this.light = light;
        this.daylight = daylight;
        setShadowIntensity(INTENSITY);
        setRenderBackFacesShadows(false);
        camera.setParallelProjection(true);
        bothSides.setFaceCullMode(RenderState.FaceCullMode.Off);
        bothSides.setColorWrite(false);
        bothSides.setPolyOffset(Cascade.SLOPE_BIAS, Cascade.BIAS);
        for (int map = 0; map < shadowMaps.length; map++) {
            light.setShadowMap(Cascade.MAPS.get(map), shadowMaps[map]);
        }
    }

    @Override
    public void postQueue(RenderQueue queue) {
        figures.clear();
        chosenAgain.clear();
        viewPort.getScenes().forEach(scene -> FigureNode.collect(scene, figures));
        super.postQueue(queue);
        Sight sight = Conversions.sight(viewPort.getCamera());
        chosenAgain.stream().distinct().forEach(node -> node.figure.choose(sight, node.toWorld()));
    }

    @Override
    protected boolean checkCulling(Camera view) {
        cascades = daylight.get()
                .aimShadows(Conversions.toJoml(view.getLocation()), Conversions.toJoml(view.getDirection()));
        light.follow(daylight.get());
        return !cascades.isEmpty();
    }

    @Override
    protected void renderShadowMap(int map) {
        super.renderShadowMap(map);
        renderManager.setForcedRenderState(bothSides);
        Sight sight = cascades.get(map).sight();
        for (FigureNode node : figures) {
            org.joml.Matrix4f toWorld = node.toWorld();
            if (!node.figure.castsShadows() || !sight.sees(node.figure.bounds(), toWorld)) {
                continue;
            }
            node.figure.choose(sight, toWorld);
            chosenAgain.add(node);
            for (Spatial child : node.getChildren()) {
                if (child instanceof PieceGeometry geometry
                        && geometry.piece.entries().count() > 0
                        && !geometry.piece.look().layer.isBlended()) {
                    renderManager.renderGeometry(geometry);
                }
            }
        }
        renderManager.setForcedRenderState(null);
    }

    @Override
    protected Camera getShadowCam(int map) {
        Cascade cascade = cascades.get(map);
        org.joml.Matrix4f toWorld = cascade.toView().invertAffine(new org.joml.Matrix4f());
        camera.setFrustum(0, cascade.depth(), -cascade.reach(), cascade.reach(), cascade.reach(), -cascade.reach());
        camera.setLocation(new Vector3f(toWorld.m30(), toWorld.m31(), toWorld.m32()));
        camera.lookAtDirection(
                new Vector3f(-toWorld.m20(), -toWorld.m21(), -toWorld.m22()),
                new Vector3f(toWorld.m10(), toWorld.m11(), toWorld.m12()));
        return camera;
    }

    @Override
    protected GeometryList getOccludersToRender(int map, GeometryList occluders) {
        viewPort.getScenes()
                .forEach(scene ->
                        ShadowUtil.getGeometriesInCamFrustum(scene, getShadowCam(map), ShadowMode.Cast, occluders));
        return occluders;
    }

    @Override
    protected void getReceivers(GeometryList receivers) {
        viewPort.getScenes()
                .forEach(scene -> ShadowUtil.getGeometriesInCamFrustum(
                        scene, viewPort.getCamera(), ShadowMode.Receive, receivers));
    }

    @Override
    protected void setMaterialParameters(Material material) {
        float far = cascades.get(2).reach();
        material.setColor(
                "Splits", new ColorRGBA(cascades.get(0).reach(), cascades.get(1).reach(), far, far));
        material.setVector3("LightDir", Conversions.toJme(daylight.get().toSun().negate()));
        // The engine's shaders read four maps.
        material.setTexture("ShadowMap3", shadowMaps[2]);
        material.setMatrix4("LightViewProjectionMatrix3", lightViewProjectionsMatrices[2]);
    }

    @Override
    protected void clearMaterialParameters(Material material) {
        Stream.of("Splits", "LightDir", "ShadowMap3", "LightViewProjectionMatrix3")
                .forEach(material::clearParam);
    }

    @Override
    protected void updateShadowCams(Camera view) {}

    @Override
    protected void initFrustumCam() {}
}
