package org.diorama.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.utils.DepthShaderProvider;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.diorama.drawing.Cascade;
import org.diorama.drawing.Daylight;
import org.joml.Vector3f;

/** The sun's shadow maps, into which the level and the game's own models are drawn. */
final class ShadowMaps implements Disposable {
    private static final IntBuffer NO_COLOURS = BufferUtils.newIntBuffer(1);

    private final int frameBuffer = Gdx.gl.glGenFramebuffer();
    private final List<Integer> maps =
            Cascade.MAPS.stream().map(name -> newMap()).toList();
    private final OrthographicCamera camera = new OrthographicCamera();
    private final ModelBatch batch = new ModelBatch(new DepthShaderProvider());
    private final IntBuffer state = BufferUtils.newIntBuffer(16);

    /** Returns OpenGL's textures, by their names in the shaders. */
    Map<String, Integer> textures() {
        return IntStream.range(0, maps.size()).boxed().collect(Collectors.toMap(Cascade.MAPS::get, maps::get));
    }

    /** Draws the maps, and leaves the frame buffer and the viewport as they were. */
    void draw(
            List<Cascade> cascades,
            Daylight daylight,
            Painter painter,
            List<Painter.Placed> nodes,
            RenderableProvider others) {
        Gdx.gl.glGetIntegerv(GL20.GL_FRAMEBUFFER_BINDING, state);
        int before = state.get(0);
        Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, state);
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, frameBuffer);
        Gdx.gl30.glDrawBuffers(1, NO_COLOURS);
        Gdx.gl30.glReadBuffer(GL20.GL_NONE);
        Gdx.gl.glViewport(0, 0, Cascade.SIDE, Cascade.SIDE);
        Gdx.gl.glEnable(GL20.GL_POLYGON_OFFSET_FILL);
        Gdx.gl.glPolygonOffset(Cascade.SLOPE_BIAS, Cascade.BIAS);
        for (int map = 0; map < cascades.size(); map++) {
            Cascade cascade = cascades.get(map);
            Vector3f eye = cascade.toView().originAffine(new Vector3f());
            Gdx.gl.glFramebufferTexture2D(
                    GL20.GL_FRAMEBUFFER, GL20.GL_DEPTH_ATTACHMENT, GL20.GL_TEXTURE_2D, maps.get(map), 0);
            Gdx.gl.glDepthMask(true);
            Gdx.gl.glClear(GL20.GL_DEPTH_BUFFER_BIT);
            painter.choose(nodes, cascade.sight(), eye, true);
            painter.drawDepth(GdxLevel.seenBy(daylight, cascade.toView(), cascade.projection(), eye));
            cascade.projection().mul(cascade.toView()).get(camera.combined.val);
            batch.begin(camera);
            batch.render(others);
            batch.end();
        }
        Gdx.gl.glDisable(GL20.GL_POLYGON_OFFSET_FILL);
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, before);
        Gdx.gl.glViewport(state.get(0), state.get(1), state.get(2), state.get(3));
    }

    @Override
    public void dispose() {
        maps.forEach(Gdx.gl::glDeleteTexture);
        Gdx.gl.glDeleteFramebuffer(frameBuffer);
        batch.dispose();
    }

    /** The engine's own frame buffers cannot be of depths alone. */
    private static int newMap() {
        int map = Gdx.gl.glGenTexture();
        int target = GL20.GL_TEXTURE_2D;
        Gdx.gl.glBindTexture(target, map);
        Gdx.gl.glTexImage2D(
                target,
                0,
                GL30.GL_DEPTH_COMPONENT24,
                Cascade.SIDE,
                Cascade.SIDE,
                0,
                GL20.GL_DEPTH_COMPONENT,
                GL20.GL_UNSIGNED_INT,
                null);
        Gdx.gl.glTexParameteri(target, GL20.GL_TEXTURE_MIN_FILTER, GL20.GL_LINEAR);
        Gdx.gl.glTexParameteri(target, GL20.GL_TEXTURE_MAG_FILTER, GL20.GL_LINEAR);
        Gdx.gl.glTexParameteri(target, GL30.GL_TEXTURE_COMPARE_MODE, GL30.GL_COMPARE_REF_TO_TEXTURE);
        return map;
    }
}
