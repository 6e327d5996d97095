package org.diorama.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.diorama.render.internal.context.Context;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.gl.GlFailure;
import org.eclipse.jdt.annotation.Nullable;

/** Keeps a device open on the chosen GPU, and opens another when it is lost. It belongs to the render thread. */
final class Devices {
    /** Work that loses this many contexts in a row is taken for the cause. */
    private static final int MOST_RUNS = 2;

    /** A new context is tried so many times, because after a reset a driver may refuse contexts for some seconds. */
    private static final int MOST_REOPENINGS = 30;

    private static final long REOPENING_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    /** The names of the GPUs that give a context, by their numbers. It is empty until they are asked for. */
    private final Map<Integer, String> names = new TreeMap<>();

    private @Nullable Device device;
    private String wanted = "";
    private volatile int resets;

    /** Runs the work, and again on a new device if the driver was reset meanwhile. */
    <T> T run(Function<Device, T> work) {
        for (int run = 0; run < MOST_RUNS; run++) {
            Device open = living();
            try {
                T result = work.apply(open);
                if (!open.isLost()) {
                    return result;
                }
            } catch (RuntimeException e) {
                if (!open.isLost()) {
                    throw e;
                }
            }
        }
        throw new GlFailure("The graphics driver was reset each time this was drawn. Choose a smaller picture, simpler"
                + " light or another GPU.");
    }

    /** Returns the number of driver resets so far. Any thread may call it. */
    int resets() {
        return resets;
    }

    Optional<Device> current() {
        return Optional.ofNullable(device);
    }

    void choose(String name) {
        if (!name.equals(wanted)) {
            wanted = name;
            close();
        }
    }

    /**
     * Returns the names of the GPUs. A GPU tells its name only to a context, so the first call closes the open device
     * if there are others to ask.
     */
    List<String> names() {
        if (names.isEmpty()) {
            Device first = current().orElseGet(Device::open);
            device = first;
            int count = first.gpuCount();
            if (count == 1) {
                names.put(Context.ANY_GPU, plainName(first));
            } else {
                close();
                for (int gpu = 0; gpu < count; gpu++) {
                    learnName(gpu);
                }
            }
        }
        return new ArrayList<>(names.values());
    }

    /** Returns the name that equals the text, or else the first that contains it in any letter case. */
    static Optional<String> find(List<String> names, String text) {
        return names.contains(text)
                ? Optional.of(text)
                : names.stream()
                        .filter(name -> name.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)))
                        .findFirst();
    }

    void close() {
        Device open = device;
        device = null;
        if (open != null) {
            open.close();
        }
    }

    private void learnName(int gpu) {
        try {
            Device asked = Device.open(gpu);
            String name = plainName(asked);
            asked.close();
            names.put(gpu, names.containsValue(name) ? name + " #" + (gpu + 1) : name);
        } catch (GlFailure givesNoContext) {
            // A GPU that gives no context is not offered.
        }
    }

    /** Returns the name of the card without what follows it, which changes with each version of the driver. */
    private static String plainName(Device device) {
        return device.name().split(" \\(|/")[0];
    }

    private Device living() {
        Device open = device;
        if (open == null) {
            open = open();
        } else if (open.isLost()) {
            close();
            resets++;
            open = reopen();
        }
        device = open;
        return open;
    }

    private Device reopen() {
        for (int tries = 1; tries < MOST_REOPENINGS; tries++) {
            try {
                return open();
            } catch (GlFailure notBackYet) {
                LockSupport.parkNanos(REOPENING_PAUSE_NANOS);
            }
        }
        return open();
    }

    private Device open() {
        Optional<String> chosen = wanted.isEmpty() ? Optional.empty() : find(names(), wanted);
        int gpu = names.entrySet().stream()
                .filter(entry -> chosen.equals(Optional.of(entry.getValue())))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(Context.ANY_GPU);
        return current().orElseGet(() -> Device.open(gpu));
    }
}
