package org.diorama.runtime.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.diorama.base.Bounds;
import org.joml.Vector3dc;

/**
 * The facets within a box, gathered once for several questions about probes that stay in it.
 *
 * @param <T> what a shape belongs to
 */
public final class NearFacets<T> {
    /** @param share of a sweep's motion that is free, or 0 for a probe at rest */
    public record Touch<T>(T owner, Contact contact, double share) {}

    private record Owned<T>(T owner, PlacedShape shape, List<Facet> facets) {}

    private final Bounds box;
    private final List<Owned<T>> shapes = new ArrayList<>();

    public NearFacets(Bounds box) {
        this.box = box;
    }

    public void add(T owner, PlacedShape shape) {
        List<Facet> facets = new ArrayList<>();
        Facets.forEachIn(shape, box, facets::add);
        shapes.add(new Owned<>(owner, shape, facets));
    }

    public NearFacets<T> without(Predicate<T> unwanted) {
        NearFacets<T> rest = new NearFacets<>(box);
        shapes.stream().filter(each -> !unwanted.test(each.owner)).forEach(rest.shapes::add);
        return rest;
    }

    /**
     * Returns what a moving probe touches first.
     *
     * @param slack how deep it may graze a facet without being stopped, so that it slides over the seams of a surface
     */
    public Optional<Touch<T>> sweep(QueryCapsule probe, Vector3dc motion, double slack) {
        Bounds swept = probe.bounds(motion);
        Optional<Touch<T>> first = Optional.empty();
        double best = 1;
        for (Owned<T> shape : shapes) {
            for (Facet facet : shape.facets) {
                double share = facet.bounds().meets(swept) ? facet.sweep(probe, motion, slack, best) : best;
                if (share < best) {
                    best = share;
                    Contact contact = facet.contact(probe.moved(share, motion));
                    double sunk = Math.min(0, contact.gap()) / contact.normal().dot(motion);
                    first = Optional.of(new Touch<>(shape.owner, contact, sunk < share ? share - sunk : 0));
                }
            }
        }
        return first;
    }

    /** Returns the contacts whose gaps are less than a distance. */
    public List<Touch<T>> within(QueryCapsule probe, double distance) {
        Bounds near = probe.bounds().grown(Math.max(0, distance));
        List<Touch<T>> found = new ArrayList<>();
        for (Owned<T> shape : shapes) {
            Optional<Contact> inside = Facets.wayOut(shape.shape, probe);
            inside.ifPresent(contact -> found.add(new Touch<>(shape.owner, contact, 0)));
            for (Facet facet : inside.isPresent() ? List.<Facet>of() : shape.facets) {
                if (facet.bounds().meets(near)) {
                    found.add(new Touch<>(shape.owner, facet.contact(probe), 0));
                }
            }
        }
        found.removeIf(touch -> !(touch.contact.gap() < distance));
        return found;
    }
}
