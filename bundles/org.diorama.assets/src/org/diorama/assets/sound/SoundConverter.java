package org.diorama.assets.sound;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.diorama.base.Programs;
import org.diorama.base.Progress;

/** Runs ffmpeg on the first sound in a file. Each method returns whether that has worked. */
public record SoundConverter(Path ffmpeg) {

    /** ffmpeg goes by a file's content, and would follow a playlist to other files. These formats name none. */
    private static final String CONTAINERS = "wav,w64,aiff,mp3,ogg,flac,mov,aac,matroska";

    public static Optional<SoundConverter> find() {
        return Programs.find("ffmpeg").map(SoundConverter::new);
    }

    /** Not every build of ffmpeg can do this. */
    public boolean toMp3(Path source, Path target, Progress progress) throws IOException {
        return run(source, "-b:a 192k -bitexact -f mp3", target, progress);
    }

    /** Writes at most so many seconds as plain WAV. */
    boolean toWav(Path source, int seconds, Path target, Progress progress) throws IOException {
        String format = "aformat=sample_fmts=s16:sample_rates=22050|44100|48000:channel_layouts=mono|stereo";
        return run(source, "-t " + seconds + " -af " + format + " -f wav", target, progress);
    }

    private boolean run(Path source, String options, Path target, Progress progress) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(ffmpeg.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.command().addAll(List.of("-nostdin", "-protocol_whitelist", "file", "-format_whitelist", CONTAINERS));
        builder.command().addAll(List.of("-i", "file:" + source.toAbsolutePath()));
        builder.command().addAll(List.of(("-map 0:a:0 -map_metadata -1 " + options).split(" ")));
        builder.command().add("file:" + target.toAbsolutePath());
        Process process = builder.start();
        try {
            return Programs.await(process, () -> progress.step(0)) == 0;
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }
}
