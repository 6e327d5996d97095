package org.diorama.outlines;

import com.github.weisj.jsvg.renderer.output.Output;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ImageObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.diorama.base.Rgb;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.joml.Vector2d;
import org.joml.Vector4d;

/** Takes down what JSVG would paint, as shapes on the page. */
@NonNullByDefault({})
final class SvgMarks implements Output {
    /** What is fainter than this, such as an invisible frame, is no shape. */
    private static final double FAINTEST = 0.1;

    /** @param element a number that the fill and the stroke of one element share */
    record Mark(int element, Shape shape, List<Shape> clips, Rgb colour) {
        Rectangle2D bounds() {
            return clips.stream().map(Shape::getBounds2D).reduce(shape.getBounds2D(), Rectangle2D::createIntersection);
        }
    }

    /** Ends the painting, whose methods can throw nothing checked. */
    static final class TooManyDashes extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final List<Mark> marks;
    private AffineTransform transform = new AffineTransform();
    private List<Shape> clips = List.of();
    private Paint paint = Color.BLACK;
    private Stroke stroke = new BasicStroke();
    private float opacity = 1;
    private Shape lastPainted;

    SvgMarks() {
        this(new ArrayList<>());
    }

    private SvgMarks(List<Mark> marks) {
        this.marks = marks;
    }

    List<Mark> marks() {
        return marks;
    }

    /** A gradient gives the mean of its colours along the diagonal of the shape's box. */
    private void add(Shape source, Shape painted) {
        Rectangle2D box = painted.getBounds2D();
        if (box.isEmpty() || !Double.isFinite(box.getWidth() + box.getHeight())) {
            return;
        }
        int side = 8;
        AffineTransform ontoSamples = AffineTransform.getScaleInstance(side / box.getWidth(), side / box.getHeight());
        ontoSamples.translate(-box.getX(), -box.getY());
        PaintContext samples = paint.createContext(
                ColorModel.getRGBdefault(), new Rectangle(side, side), box, ontoSamples, new RenderingHints(null));
        Vector4d sum = new Vector4d(0);
        for (int i = 0; i < side; i++) {
            int argb =
                    samples.getColorModel().getRGB(samples.getRaster(i, i, 1, 1).getDataElements(0, 0, null));
            sum.fma((argb >>> 24) / 255.0, new Vector4d(argb >> 16 & 255, argb >> 8 & 255, argb & 255, 1));
        }
        samples.dispose();
        if (opacity * sum.w / side >= FAINTEST) {
            sum.div(sum.w).round();
            marks.add(new Mark(
                    source == lastPainted ? marks.get(marks.size() - 1).element : marks.size(),
                    transform.createTransformedShape(painted),
                    clips,
                    new Rgb((int) sum.x, (int) sum.y, (int) sum.z)));
            lastPainted = source;
        }
    }

    private void takeStateOf(SvgMarks other) {
        transform = other.transform();
        clips = other.clips;
        paint = other.paint;
        stroke = other.stroke;
        opacity = other.opacity;
    }

    @Override
    public void fillShape(Shape shape) {
        add(shape, shape);
    }

    @Override
    public void drawShape(Shape shape) {
        float[] dashes = stroke instanceof BasicStroke basic ? basic.getDashArray() : null;
        if (dashes != null) {
            double period = IntStream.range(0, dashes.length)
                    .mapToDouble(i -> dashes[i])
                    .sum();
            // Making the dashes could fill the memory before they are counted.
            if (!(lengthOf(shape) / period <= SvgDrawing.MOST_SEGMENTS)) {
                throw new TooManyDashes();
            }
        }
        add(shape, stroke.createStrokedShape(shape));
    }

    private static double lengthOf(Shape shape) {
        Rectangle2D box = shape.getBounds2D();
        double length = 0;
        double[] to = new double[6];
        Vector2d start = new Vector2d();
        Vector2d at = new Vector2d();
        PathIterator step = shape.getPathIterator(null, 0.01 * (box.getWidth() + box.getHeight()));
        for (; !step.isDone(); step.next()) {
            int kind = step.currentSegment(to);
            Vector2d next = kind == PathIterator.SEG_CLOSE ? start : new Vector2d(to[0], to[1]);
            start = kind == PathIterator.SEG_MOVETO ? next : start;
            length += kind == PathIterator.SEG_MOVETO ? 0 : at.distance(next);
            at = next;
        }
        return length;
    }

    @Override
    public void drawImage(BufferedImage image) {
        // Images and patterns are gone before the drawing comes here.
    }

    @Override
    public void drawImage(Image image, ImageObserver observer) {
        // Images and patterns are gone before the drawing comes here.
    }

    @Override
    public void drawImage(Image image, AffineTransform placement, ImageObserver observer) {
        // Images and patterns are gone before the drawing comes here.
    }

    @Override
    public void setPaint(Paint other) {
        paint = other;
    }

    @Override
    public void setPaint(Supplier<Paint> other) {
        paint = other.get();
    }

    @Override
    public void setStroke(Stroke other) {
        stroke = other;
    }

    @Override
    public Stroke stroke() {
        return stroke;
    }

    @Override
    public void applyClip(Shape clip) {
        clips = Stream.concat(clips.stream(), Stream.of(transform.createTransformedShape(clip)))
                .toList();
    }

    @Override
    public void setClip(Shape clip) {
        clips = clip == null ? List.of() : List.of(transform.createTransformedShape(clip));
    }

    @Override
    public Optional<Float> contextFontSize() {
        return Optional.empty();
    }

    @Override
    public SvgMarks createChild() {
        SvgMarks child = new SvgMarks(marks);
        child.takeStateOf(this);
        return child;
    }

    @Override
    public void dispose() {
        // It holds no resources.
    }

    @Override
    public void debugPaint(Consumer<Graphics2D> painter) {
        // There is nothing to paint on.
    }

    @Override
    public Rectangle2D clipBounds() {
        return new Rectangle2D.Double(-1e9, -1e9, 2e9, 2e9);
    }

    @Override
    public RenderingHints renderingHints() {
        return null;
    }

    @Override
    public Object renderingHint(RenderingHints.Key key) {
        return null;
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, Object value) {
        // Hints concern only pixels.
    }

    @Override
    public AffineTransform transform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform other) {
        transform = new AffineTransform(other);
    }

    @Override
    public void applyTransform(AffineTransform other) {
        transform.concatenate(other);
    }

    @Override
    public void rotate(double angle) {
        transform.rotate(angle);
    }

    @Override
    public void scale(double x, double y) {
        transform.scale(x, y);
    }

    @Override
    public void translate(double x, double y) {
        transform.translate(x, y);
    }

    @Override
    public float currentOpacity() {
        return opacity;
    }

    @Override
    public void applyOpacity(float factor) {
        opacity *= factor;
    }

    @Override
    public SafeState safeState() {
        SvgMarks saved = createChild();
        return () -> takeStateOf(saved);
    }

    @Override
    public boolean supportsFilters() {
        return false;
    }

    @Override
    public boolean supportsColors() {
        return true;
    }
}
