package org.diorama.scene.props;

import java.util.Optional;
import org.diorama.model.Scenes;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.Prop;
import org.diorama.model.scene.PropLayer;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.TerrainNode;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;

/** Questions about a model's props, and the making of new ones. */
public final class Props {
    private Props() {}

    /** Returns the object itself if it is of the type, or else its nearest such ancestor. */
    public static <T> Optional<T> holder(@Nullable EObject object, Class<T> type) {
        if (object == null) {
            return Optional.empty();
        }
        return type.isInstance(object) ? Optional.of(type.cast(object)) : holder(object.eContainer(), type);
    }

    public static PropLayer addLayer(TerrainNode terrain, String name) {
        PropLayer layer = Scenes.named(SceneFactory.eINSTANCE.createPropLayer(), name);
        terrain.getChildren().add(layer);
        return layer;
    }

    public static Prop addProp(PropLayer layer, MeshSource mesh) {
        Prop prop = Scenes.named(SceneFactory.eINSTANCE.createProp(), mesh.getName());
        prop.setMesh(mesh);
        layer.getChildren().add(prop);
        return prop;
    }
}
