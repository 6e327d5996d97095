package org.diorama.model.entity;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.diorama.base.parameter.Parameter;
import org.diorama.base.parameter.ParameterType;
import org.diorama.base.parameter.Values;

/** What a node can be to a game, such as a spawn point or a door, with the fields that it then has. */
public record EntityKind(String id, Values values, List<EntityField> fields) implements Declared {
    public static final Parameter<String> ICON = choice(
            "icon",
            "Icon",
            "dot flag person skull star heart key coin chest door switch bolt target pin speech speaker flame shield"
                    + " sword eye");
    public static final Parameter<Rgb> COLOUR = Parameter.colour("colour", "Colour", Rgb.of(0x3fa45b));
    public static final Parameter<String> SHAPE = choice("shape", "Shape", "point box sphere")
            .describedAs("That of an empty of this kind. A box or sphere is one metre across before scaling.");
    public static final Parameter<String> PREVIEW = Parameter.file(
                    "preview", "Preview", List.of("glb gltf obj stl ply fbx dae blend diorama".split(" ")))
            .describedAs("A mesh that empties of this kind show in the editor, and not in renders or exports.");
    public static final List<Parameter<?>> PARAMETERS = List.of(NAME, ICON, COLOUR, SHAPE, PREVIEW, DESCRIPTION);

    public String icon() {
        return values.get(ICON);
    }

    public Rgb colour() {
        return values.get(COLOUR);
    }

    /** Returns "point", "box" or "sphere". */
    public String shape() {
        return values.get(SHAPE);
    }

    /** Returns the path of a mesh from the folder of the kinds' file, or an empty text. */
    public String preview() {
        return values.get(PREVIEW);
    }

    public Optional<EntityField> field(String fieldId) {
        return Declared.find(fields, fieldId);
    }

    public EntityKind with(Values others) {
        return new EntityKind(id, others, fields);
    }

    public EntityKind withFields(List<EntityField> others) {
        return new EntityKind(id, values, List.copyOf(others));
    }

    private static Parameter<String> choice(String id, String label, String words) {
        List<ParameterType.Option<String>> options = Stream.of(words.split(" "))
                .map(word -> new ParameterType.Option<>(
                        word, word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1), word))
                .toList();
        return new Parameter<>(
                id,
                label,
                "",
                "",
                new ParameterType.Choice<>(options),
                options.get(0).value());
    }
}
