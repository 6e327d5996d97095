package org.diorama.animation.effector;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.diorama.animation.field.SpaceField;
import org.diorama.animation.field.Trajectory;
import org.diorama.animation.formation.Rail;
import org.diorama.animation.keys.Curve;
import org.diorama.base.parameter.Values;

/**
 * One effector as it acts on one animator.
 *
 * @param name of its node, for messages
 * @param values its settings without their keys
 * @param numbers the components of each setting that is made of numbers, over the scene's time, by its id
 * @param place of its node in the animator's space
 * @param aim of the node that it looks at, or of its rail
 */
public record AppliedEffector(
        String name,
        EffectorKind kind,
        Values values,
        Map<String, List<Curve>> numbers,
        SpaceField field,
        Trajectory place,
        Trajectory aim,
        Optional<Rail> rail) {}
