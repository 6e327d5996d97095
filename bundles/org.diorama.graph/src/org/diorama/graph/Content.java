package org.diorama.graph;

import java.util.function.UnaryOperator;
import org.diorama.assets.MeshAsset;
import org.joml.Matrix4dc;

/**
 * What a node adds to its scene. It is in world space, so that drawing reads it without walking the tree. Code that
 * treats the kinds differently does so through a {@link Visitor}, and thus cannot overlook a new one.
 */
public sealed interface Content
        permits SceneObject,
                GroundCover,
                SceneCamera,
                Sunlight,
                LampLight,
                EnvironmentLight,
                BounceVolume,
                LightOptions,
                Locator,
                NavigationArea,
                NoContent {
    /** @param <X> what the methods may throw */
    interface Visitor<R, X extends Exception> extends SceneObject.Visitor<R, X> {
        R cover(GroundCover cover) throws X;

        R camera(SceneCamera camera) throws X;

        R sun(Sunlight sun) throws X;

        R lamp(LampLight lamp) throws X;

        R environment(EnvironmentLight environment) throws X;

        R volume(BounceVolume volume) throws X;

        R lightOptions(LightOptions options) throws X;

        R locator(Locator locator) throws X;

        R navigation(NavigationArea area) throws X;

        R nothing() throws X;
    }

    /** Returns the id of its node, which is unique in the scene, and the same from one edit to the next. */
    String id();

    /** Returns the content as a node with another id has it. What only a scene's own nodes can have becomes none. */
    default Content withId(String other) {
        return new NoContent(other);
    }

    /** Returns the content as it is when its node has this transform into world space. */
    default Content withTransform(Matrix4dc transform) {
        return this;
    }

    /** Returns the content with its mesh changed. One that shows no mesh stays as it is. */
    default Content withMesh(UnaryOperator<MeshAsset> change) {
        return this;
    }

    <R, X extends Exception> R accept(Visitor<R, X> visitor) throws X;
}
