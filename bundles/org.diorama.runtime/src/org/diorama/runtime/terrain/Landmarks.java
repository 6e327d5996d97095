package org.diorama.runtime.terrain;

import java.util.List;
import java.util.stream.Stream;

/** What a terrain has beside its maps, in the order of its layers: the lines of roads and rivers, and their water. */
public record Landmarks(List<Route> routes, List<WaterSheet> sheets) {
    public static final Landmarks NONE = new Landmarks(List.of(), List.of());

    public Landmarks {
        routes = List.copyOf(routes);
        sheets = List.copyOf(sheets);
    }

    public Landmarks and(Landmarks later) {
        return later.equals(NONE)
                ? this
                : new Landmarks(
                        Stream.concat(routes.stream(), later.routes.stream()).toList(),
                        Stream.concat(sheets.stream(), later.sheets.stream()).toList());
    }

    public Landmarks moved(GroundMove move) {
        return move.equals(GroundMove.NONE)
                ? this
                : new Landmarks(
                        routes.stream().map(route -> route.moved(move)).toList(),
                        sheets.stream().map(sheet -> sheet.moved(move)).toList());
    }

    /** Returns the roads that carry a strip. Where two overlap, the earlier one shows. */
    public List<Route> strips() {
        return routes.stream().filter(route -> route.strip() != Route.NO_STRIP).toList();
    }
}
