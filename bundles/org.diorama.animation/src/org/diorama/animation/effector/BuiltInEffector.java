package org.diorama.animation.effector;

import java.util.List;
import org.diorama.animation.formation.RingGenerator;
import org.diorama.base.parameter.Parameter;

/** Diorama's own effectors. */
public enum BuiltInEffector implements EffectorKind {
    TRANSFORM(
            "transform",
            "Move, Turn and Scale",
            Displacements.MOVE,
            Displacements.TURN,
            Displacements.SCALE,
            Displacements.STRETCH),
    COLOUR("colour", "Colour", Appearances.COLOUR, Appearances.COVER, Appearances.GLOW),
    HIDE("hide", "Hide"),
    PUSH("push", "Push Away", Displacements.DISTANCE),
    WAVE(
            "wave",
            "Wave",
            Displacements.SWING,
            Displacements.WAVELENGTH,
            Displacements.FREQUENCY,
            Displacements.PHASE,
            Displacements.RINGS),
    TURBULENCE(
            "turbulence",
            "Turbulence",
            Displacements.AMOUNT,
            Displacements.SIZE,
            Displacements.FREQUENCY,
            Displacements.PHASE),
    LOOK_AT("lookAt", "Look At"),
    SPLINE("spline", "Follow a Spline", Aims.START, Aims.LENGTH, Aims.SPEED, RingGenerator.FOLLOWS),
    SPRING("spring", "Spring", Spring.FREQUENCY, Spring.DAMPING);

    private final String id;
    private final String label;
    private final List<Parameter<?>> parameters;

    BuiltInEffector(String id, String label, Parameter<?>... parameters) {
        this.id = id;
        this.label = label;
        this.parameters = List.of(parameters);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return parameters;
    }

    @Override
    public boolean moves() {
        return this != COLOUR;
    }

    @Override
    public boolean paints() {
        return this == COLOUR;
    }

    @Override
    public void apply(Pass pass) {
        switch (this) {
            case TRANSFORM -> Displacements.transform(pass);
            case COLOUR -> Appearances.colour(pass);
            case HIDE -> Appearances.hide(pass);
            case PUSH -> Displacements.push(pass);
            case WAVE -> Displacements.wave(pass);
            case TURBULENCE -> Displacements.turbulence(pass);
            case LOOK_AT -> Aims.lookAt(pass);
            case SPLINE -> Aims.follow(pass);
            case SPRING -> Spring.apply(pass);
        }
    }
}
