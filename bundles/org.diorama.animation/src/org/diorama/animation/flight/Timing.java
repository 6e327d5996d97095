package org.diorama.animation.flight;

import java.util.stream.Stream;
import org.diorama.animation.Easing;

/**
 * When each instance moves during a leg.
 *
 * @param lateStart the part of the duration for which an instance waits
 * @param earlyFinish the part that is left when it arrives
 * @param exponent to which its progress is raised before the easing
 * @param byOrigin whether those three are measured in the formation that it leaves, and not in its target
 */
public record Timing(
        Easing easing, InstanceValue lateStart, InstanceValue earlyFinish, InstanceValue exponent, boolean byOrigin) {
    Stream<String> images() {
        return Stream.of(lateStart, earlyFinish, exponent).flatMap(InstanceValue::images);
    }
}
