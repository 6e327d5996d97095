package org.diorama.scene.film;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.diorama.base.InputException;
import org.diorama.base.Progress;
import org.diorama.render.frame.DeepFrame;

/**
 * Hands frames to a video's encoder. Those of a slow film also go into a {@link FrameJournal} beside the video, from
 * which a later run encodes them again without drawing them.
 */
final class VideoFrames implements FrameSink {
    static final Duration PATIENCE = Duration.ofSeconds(10);

    /** A film is slow if fewer frames than this were drawn in each span of patience. */
    private static final int QUICK_FRAMES = 100;

    private final VideoEncoder encoder;
    private final FrameJournal journal;
    private final Duration patience;
    private final int frameSize;
    private final long start = System.nanoTime();
    private long drawn;

    /** @param patience how long it works before it keeps any frames */
    VideoFrames(Film film, VideoSound sound, String stamp, boolean resumes, Duration patience) throws InputException {
        Path ffmpeg = Ffmpeg.require(film.output());
        this.patience = patience;
        frameSize = film.width() * film.height() * (film.format().encoding() == DeepFrame.Encoding.NONE ? 4 : 8);
        journal = new FrameJournal(film.output().resolveSibling(film.output().getFileName() + ".frames"), stamp);
        if (resumes) {
            journal.read();
        }
        encoder = new VideoEncoder(film, sound, ffmpeg);
    }

    @Override
    public boolean has(int number) {
        return journal.has(number);
    }

    @Override
    public boolean keep(int number) throws InputException {
        Optional<byte[]> frame = journal.get(number, frameSize);
        if (frame.isPresent()) {
            encoder.write(frame.get());
        }
        return frame.isPresent();
    }

    @Override
    public void write(int number, DeepFrame picture) throws InputException {
        byte[] frame = picture.rgba().length == 0 ? picture.frame().pixels().rgba() : bytes(picture.rgba());
        long spent = System.nanoTime() - start;
        if (spent >= patience.toNanos() * Math.max(1, ++drawn / QUICK_FRAMES)) {
            journal.add(number, frame);
        }
        encoder.write(frame);
    }

    @Override
    public void finish(Progress progress) throws InputException {
        encoder.finish(progress);
        journal.delete();
    }

    @Override
    public void close() throws InputException {
        encoder.close();
    }

    private static byte[] bytes(float[] rgba) {
        ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * rgba.length);
        bytes.asShortBuffer().put(PngFile.sixteenBits(rgba));
        return bytes.array();
    }
}
