package org.diorama.bench;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures what objects take on the heap and in direct buffers. */
final class Memory {
    private Memory() {}

    /** The bytes that stay in use while the result is kept. */
    static long heldBy(Supplier<?> maker) throws InterruptedException {
        // A library may cling to the last thing that it made, and would drop an older one during the count.
        Object first = maker.get();
        long before = used();
        Object kept = maker.get();
        long held = used() - before;
        Reference.reachabilityFence(first);
        Reference.reachabilityFence(kept);
        return held;
    }

    static long used() throws InterruptedException {
        // A direct buffer is freed by another thread, after the collection that finds it unused.
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(200);
        }
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
                + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum();
    }
}
