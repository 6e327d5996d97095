package org.diorama.scene.material;

import java.util.List;
import java.util.function.Function;
import org.diorama.assets.Material;
import org.diorama.graph.Content;
import org.diorama.graph.NodeDriver;
import org.diorama.model.scene.ActorMaterial;
import org.diorama.model.scene.InteriorMaterial;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.StandardMaterial;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.keys.ElementValues;
import org.diorama.scene.keys.SceneKeys;

/** A material as the model states it. It can be compared, and holds no model object. */
public record MaterialDescription<T extends SceneMaterial>(ElementValues<T> values, MaterialKind<T> kind) {
    /** @param drivers play its keys on any node that shows it */
    public record Compiled(Material material, List<NodeDriver> drivers) {}

    public static MaterialDescription<?> of(SceneMaterial material, SceneKeys keys) {
        if (material instanceof InteriorMaterial interior) {
            return new MaterialDescription<>(
                    keys.valuesOf(interior, InteriorMaterial.class), new InteriorMaterialKind());
        } else if (material instanceof ActorMaterial actor) {
            return new MaterialDescription<>(keys.valuesOf(actor, ActorMaterial.class), new ActorMaterialKind());
        }
        return new MaterialDescription<>(
                keys.valuesOf((StandardMaterial) material, StandardMaterial.class),
                new StandardMaterialKind(MaterialSlots.layoutsOf((StandardMaterial) material)));
    }

    public Compiled compile(CompileContext context) {
        return context.once(Compiled.class, this, () -> {
            T first = values.at(0);
            Function<T, Material> make = kind.load(first, new MaterialImages(first, context));
            Material unkeyed = make.apply(values.unkeyed());
            return new Compiled(unkeyed, values.drivers(context, unkeyed, make, MaterialDescription::replace));
        });
    }

    /** Puts a material in place of those with its id. */
    private static Content replace(Content content, Material next) {
        return content.withMesh(mesh -> mesh.withMaterials(old -> old.id().equals(next.id()) ? next : old));
    }
}
