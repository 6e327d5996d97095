package org.diorama.outlines;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** The shapes of an SVG file, each without what later ones cover. It equals only itself. */
public final class SvgDrawing {
    private static final long MOST_BYTES = 16 << 20;
    private static final int MOST_SHAPES = 5000;
    static final int MOST_SEGMENTS = 100_000;

    /** JSVG would print what it dislikes about a file. The field keeps the logger, and so its level, alive. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    private final List<Artwork.Figure> figures;
    private final List<String> warnings;

    private SvgDrawing(List<Artwork.Figure> figures, List<String> warnings) {
        this.figures = figures;
        this.warnings = warnings;
    }

    public static SvgDrawing read(Path file) throws InputException {
        LIBRARY_LOG.setLevel(Level.OFF);
        try {
            Limits.requireAtMost(file, Limits.sizeOf(file), MOST_BYTES, "bytes");
            PlainSvg plain = PlainSvg.read(file, new ByteArrayInputStream(Files.readAllBytes(file)));
            List<Artwork.Figure> figures = uncovered(marks(file, plain.xml()));
            if (figures.isEmpty()) {
                throw new InputException(
                        file,
                        "it has no shapes"
                                + plain.warnings().stream()
                                        .map(", and "::concat)
                                        .findFirst()
                                        .orElse(""));
            }
            return new SvgDrawing(figures, plain.warnings());
        } catch (IOException e) {
            throw InputException.of(file, e);
        } catch (SvgMarks.TooManyDashes e) {
            throw new InputException(file, "a line has more than " + Numbers.count(MOST_SEGMENTS) + " dashes", e);
        } catch (RuntimeException | StackOverflowError e) {
            throw new InputException(file, "its shapes are damaged", e);
        }
    }

    /** Returns what was left out or changed, as clauses. */
    public List<String> warnings() {
        return warnings;
    }

    /** Returns the shapes that are of an ink, made 1 high together. */
    public Artwork in(Ink ink) {
        List<Artwork.Figure> taken = figures.stream()
                .map(figure -> new Artwork.Figure(
                        figure.name(),
                        figure.patches().stream()
                                .filter(patch -> ink.share(0xff000000
                                                | patch.colour().orElseThrow().packed())
                                        > 0.5)
                                .toList()))
                .filter(figure -> !figure.patches().isEmpty())
                .toList();
        double scale = 1 / Artwork.boundsOf(taken).getHeight();
        return new Artwork(taken.stream()
                .map(figure -> figure.changed(AffineTransformation.scaleInstance(scale, scale)::transform))
                .toList());
    }

    private static List<SvgMarks.Mark> marks(Path file, String xml) throws InputException {
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_ALL)
                .documentLimits(new DocumentLimits(200, 15, 4 * MOST_SHAPES))
                .build();
        SVGDocument document =
                new SVGLoader().load(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)), null, context);
        if (document == null) {
            throw new InputException(file, "it is damaged, uses itself, or has more than " + MOST_SHAPES + " shapes");
        }
        SvgMarks output = new SvgMarks();
        document.renderWithPlatform(NullPlatformSupport.INSTANCE, output, new ViewBox(document.size()));
        List<SvgMarks.Mark> marks = output.marks();
        Limits.requireAtMost(file, marks.size(), MOST_SHAPES, "shapes");
        long segments = 0;
        for (SvgMarks.Mark mark : marks) {
            for (PathIterator step = mark.shape().getPathIterator(null); !step.isDone(); step.next()) {
                segments++;
            }
        }
        Limits.requireAtMost(file, segments, MOST_SEGMENTS, "path segments");
        return marks;
    }

    /** Shapes that lay in one plane over each other would flicker. */
    private static List<Artwork.Figure> uncovered(List<SvgMarks.Mark> marks) {
        Rectangle2D box = marks.stream()
                .map(SvgMarks.Mark::bounds)
                .filter(each -> !each.isEmpty())
                .reduce(Rectangle2D::createUnion)
                .orElse(null);
        if (box == null) {
            return List.of();
        }
        double scale = 1 / Math.max(box.getHeight(), box.getWidth() / 100);
        AffineTransform upright = new AffineTransform(scale, 0, 0, -scale, -scale * box.getX(), scale * box.getMaxY());
        Map<Shape, Geometry> clips = new IdentityHashMap<>();
        List<Geometry> areas = new ArrayList<>();
        for (SvgMarks.Mark mark : marks) {
            Geometry area = Areas.of(upright.createTransformedShape(mark.shape()));
            for (Shape clip : mark.clips()) {
                if (!clip.contains(mark.shape().getBounds2D())) {
                    area = Areas.within(
                            area, clips.computeIfAbsent(clip, same -> Areas.of(upright.createTransformedShape(same))));
                }
            }
            areas.add(area);
        }
        uncover(areas);
        Map<Integer, List<Artwork.Patch>> patches = new TreeMap<>();
        for (int i = 0; i < marks.size(); i++) {
            Geometry seen = areas.get(i);

            if (!seen.isEmpty()) {
                patches.computeIfAbsent(marks.get(i).element(), none -> new ArrayList<>())
                        .add(new Artwork.Patch(seen, Optional.of(marks.get(i).colour())));
            }
        }
        List<Artwork.Figure> figures = new ArrayList<>();
        patches.values().forEach(own -> figures.add(new Artwork.Figure("Shape " + (figures.size() + 1), own)));
        return figures;
    }

    /** Takes from each area what the later ones cover. */
    private static void uncover(List<Geometry> areas) {
        List<Geometry> showing = new ArrayList<>();
        for (int i = areas.size() - 1; i >= 0; i--) {
            Geometry whole = areas.get(i);
            List<Geometry> above = showing.stream()
                    .filter(other -> Areas.mayMeet(whole, other))
                    .toList();
            areas.set(i, above.isEmpty() ? whole : Areas.without(whole, Areas.union(above)));
            if (!areas.get(i).isEmpty()) {
                showing.add(whole);
            }
        }
    }
}
