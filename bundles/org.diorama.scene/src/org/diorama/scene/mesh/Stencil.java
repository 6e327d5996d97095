package org.diorama.scene.mesh;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.diorama.animation.formation.SilhouetteGenerator;
import org.diorama.assets.solid.Silhouette;
import org.diorama.model.scene.ExtrudedMesh;
import org.diorama.model.scene.Generator;
import org.diorama.model.scene.SvgMesh;
import org.diorama.model.scene.TextAlignment;
import org.diorama.model.scene.TextMesh;
import org.diorama.outlines.Artwork;
import org.diorama.outlines.Ink;
import org.diorama.outlines.SvgDrawing;
import org.diorama.outlines.Tracing;
import org.diorama.outlines.Typeface;
import org.diorama.outlines.Typesetting;
import org.diorama.scene.compile.CompileContext;
import org.diorama.scene.compile.Problem;

/** Where the flat shape of a formation or of an extruded mesh comes from. What is wrong is reported on its element. */
public sealed interface Stencil {
    /** Returns nothing for a generator of another kind. */
    static Optional<Stencil> of(Generator generator) {
        String id = generator.getId();
        String name = generator.getName();
        Ink ink = Ink.valueOf(generator.getInk().name());
        if (generator.getKind().equals(SilhouetteGenerator.TEXT.id())) {
            return Optional.of(new Lettering(
                    id,
                    name,
                    generator.getFont(),
                    setting(
                            generator.getText(),
                            generator.getAlignment(),
                            generator.getLetterSpacing(),
                            generator.getLineSpacing())));
        } else if (generator.getKind().equals(SilhouetteGenerator.SVG.id())) {
            return Optional.of(new SvgFile(id, name, generator.getDrawing(), ink));
        }
        return generator.getKind().equals(SilhouetteGenerator.IMAGE.id())
                ? Optional.of(new ImageFile(id, name, generator.getImage(), ink))
                : Optional.empty();
    }

    static Figures of(ExtrudedMesh mesh) {
        if (mesh instanceof TextMesh text) {
            return new Lettering(
                    text.getId(),
                    text.getName(),
                    text.getFont(),
                    setting(text.getText(), text.getAlignment(), text.getLetterSpacing(), text.getLineSpacing()));
        }
        SvgMesh svg = (SvgMesh) mesh;
        return new SvgFile(
                svg.getId(),
                svg.getName(),
                svg.getDrawing(),
                Ink.valueOf(svg.getInk().name()));
    }

    private static Typesetting setting(String text, TextAlignment alignment, double letterSpacing, double lineSpacing) {
        return new Typesetting(text, alignment.getValue() / 2.0, letterSpacing, lineSpacing);
    }

    Optional<Silhouette> silhouette(CompileContext context);

    private static <T> Optional<T> refuse(String id, String name, String predicate, CompileContext context) {
        context.report(Problem.error(id, "'" + name + "' " + predicate));
        return Optional.empty();
    }

    private static <T> Optional<T> lacks(Ink ink, String id, String path, CompileContext context) {
        String part = ink == Ink.AUTOMATIC
                ? "stands out from its background"
                : "is " + ink.name().toLowerCase(Locale.ROOT);
        context.report(Problem.error(id, path + ": no part of it " + part));
        return Optional.empty();
    }

    /** A shape that is made of letters or of a drawing's shapes. */
    sealed interface Figures extends Stencil {
        Optional<Artwork> artwork(CompileContext context);

        @Override
        default Optional<Silhouette> silhouette(CompileContext context) {
            return artwork(context).map(artwork -> context.cached(Silhouette.class, artwork, artwork::silhouette));
        }
    }

    /** @param font a path, or blank for the usual font */
    record Lettering(String id, String name, String font, Typesetting setting) implements Figures {
        @Override
        public Optional<Artwork> artwork(CompileContext context) {
            Optional<Typeface> typeface = font.isBlank()
                    ? Optional.of(Typeface.usual())
                    : context.open(id, font, file -> context.read(file, Typeface.class, Typeface::read));
            return typeface.map(face ->
                            context.cached(Typesetting.Result.class, List.of(face, setting), () -> setting.in(face)))
                    .flatMap(result -> result.letters()
                            .or(() -> refuse(
                                    id,
                                    name,
                                    result.failure() + (font.isBlank() ? "" : " (its font is " + font + ")"),
                                    context)));
        }
    }

    record SvgFile(String id, String name, String path, Ink ink) implements Figures {
        @Override
        public Optional<Artwork> artwork(CompileContext context) {
            if (path.isBlank()) {
                return refuse(id, name, "needs an SVG file", context);
            }
            return context.open(id, path, file -> context.read(file, SvgDrawing.class, SvgDrawing::read))
                    .flatMap(drawing -> {
                        drawing.warnings()
                                .forEach(warning -> context.report(Problem.warning(id, path + ": " + warning)));
                        Artwork artwork = context.cached(Artwork.class, List.of(drawing, ink), () -> drawing.in(ink));
                        return artwork.isEmpty() ? lacks(ink, id, path, context) : Optional.of(artwork);
                    });
        }
    }

    record ImageFile(String id, String name, String path, Ink ink) implements Stencil {
        private record Traced(Optional<Silhouette> shape) {}

        @Override
        public Optional<Silhouette> silhouette(CompileContext context) {
            if (path.isBlank()) {
                return refuse(id, name, "needs an image", context);
            }
            return context.image(id, path)
                    .map(image ->
                            context.cached(Traced.class, List.of(image, ink), () -> new Traced(Tracing.of(image, ink))))
                    .flatMap(traced -> traced.shape.or(() -> lacks(ink, id, path, context)));
        }
    }
}
