package org.diorama.render;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.diorama.base.Numbers;
import org.diorama.render.internal.gl.Device;
import org.diorama.render.internal.terrain.OcclusionMarch;
import org.diorama.runtime.terrain.HeightField;
import org.diorama.runtime.terrain.PackedTile;
import org.diorama.runtime.terrain.SunPath;
import org.diorama.terrain.shadow.ShadowAccelerator;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Bakes the shadow tiles of one terrain in a compute shader, in turns short enough to let frames through: several tiles
 * at once where they are quick, and a slow tile in several passes. It declines on a software renderer, without OpenGL
 * 4.3, and after a failure. Any thread may call it.
 */
public final class GpuShadows implements ShadowAccelerator, AutoCloseable {
    private static final double TURN_NANOS = 20e6;
    /** The first tile is baked in so many passes, because nothing is known yet of how slow it is. */
    private static final int FIRST_PASSES = 16;

    private record Request(HeightField heights, SunPath sun, int tile, CompletableFuture<PackedTile> result) {}

    private final Predicate<Device> suits;
    private final Deque<Request> waiting = new ArrayDeque<>();
    private @Nullable CompletableFuture<Boolean> usable;
    private boolean isDraining;
    private boolean isClosed;

    // Only the render thread touches the following fields.
    private final List<Request> batch = new ArrayList<>();
    private int batchSize = 1;
    private int passes = FIRST_PASSES;
    private int nextPass;
    private long batchNanos;

    public GpuShadows() {
        this(device -> !device.isSoftware());
    }

    GpuShadows(Predicate<Device> suits) {
        this.suits = suits;
    }

    /**
     * Finds out whether the GPU can bake, and opens the context if need be. Until the answer is there, tiles are
     * declined.
     */
    public synchronized CompletableFuture<Boolean> isUsable() {
        CompletableFuture<Boolean> answer = usable;
        if (answer == null) {
            answer = RenderThread.submit(device -> device.hasCompute() && suits.test(device))
                    .exceptionally(failure -> false);
            usable = answer;
        }
        return answer;
    }

    @Override
    public synchronized Optional<CompletableFuture<PackedTile>> offer(HeightField heights, SunPath sun, int tile) {
        if (isClosed || !isUsable().getNow(false)) {
            return Optional.empty();
        }
        Request request = new Request(heights, sun, tile, new CompletableFuture<>());
        waiting.add(request);
        if (!isDraining) {
            drain();
        }
        return Optional.of(request.result);
    }

    /** Frees the GPU's memory without waiting. */
    @Override
    public synchronized void close() {
        isClosed = true;
        if (!isDraining && usable != null) {
            RenderThread.release(this);
        }
    }

    private synchronized void drain() {
        isDraining = !waiting.isEmpty();
        if (isDraining) {
            takeTurn();
        } else if (isClosed) {
            RenderThread.release(this);
        }
    }

    private void takeTurn() {
        RenderThread.submit(this::bakeSome).whenComplete((isUnfinished, failure) -> {
            if (failure != null) {
                giveUp(failure);
            }
            if (failure == null && isUnfinished) {
                takeTurn();
            } else {
                drain();
            }
        });
    }

    /** Runs one pass, and returns whether the batch needs more. */
    private boolean bakeSome(Device device) {
        if (batch.stream().allMatch(request -> request.result.isDone())) {
            takeBatch();
        }
        if (batch.isEmpty()) {
            return false;
        }
        OcclusionMarch march = device.owned(this, OcclusionMarch.class, opened -> {
            // A new context has lost the earlier passes.
            nextPass = 0;
            return new OcclusionMarch(opened);
        });
        march.load(batch.get(0).heights, batch.get(0).sun);
        int[] tiles = batch.stream().mapToInt(Request::tile).toArray();
        long start = System.nanoTime();
        march.march(tiles, nextPass++, passes);
        batchNanos += System.nanoTime() - start;
        if (nextPass < passes) {
            return true;
        }
        List<PackedTile> baked = march.read(tiles);
        for (int i = 0; i < baked.size(); i++) {
            batch.get(i).result.complete(baked.get(i));
        }
        fitTurns(batchNanos / TURN_NANOS);
        batch.clear();
        return false;
    }

    /** Sizes the next batch to fit into one turn, given how many turns' time the last batch took. */
    private void fitTurns(double turns) {
        // A few tiles take as long as many, so a batch that is too small to fill the GPU says little.
        double fitting = Math.ceil(batch.size() / turns);
        batchSize = (int) Numbers.clamp(fitting, 1, Math.min(2 * batchSize, OcclusionMarch.MOST_TILES));
        passes = batchSize > 1 ? 1 : (int) Numbers.clamp(turns / batch.size(), 1, OcclusionMarch.MOST_PASSES);
    }

    private synchronized void takeBatch() {
        batch.clear();
        nextPass = 0;
        batchNanos = 0;
        waiting.removeIf(request -> request.result.isDone());
        while (batch.size() < batchSize
                && !waiting.isEmpty()
                && (batch.isEmpty()
                        || waiting.element().heights == batch.get(0).heights
                                && waiting.element().sun.equals(batch.get(0).sun))) {
            batch.add(waiting.remove());
        }
    }

    private synchronized void giveUp(Throwable failure) {
        isClosed = true;
        batch.addAll(waiting);
        waiting.clear();
        batch.forEach(request -> request.result.completeExceptionally(failure));
        batch.clear();
    }
}
