package org.diorama.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.diorama.testing.ChildJvm;
import org.diorama.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzTest {
    @Test
    void everyReaderGivesAResultOrAClearMessageInASmallHeap(@TempDir Path folder) throws Exception {
        int rounds = TestData.isLongRun() ? 2000 : 30;
        String output = ChildJvm.run(ChildJvm.of(FuzzTest.class, "256m", folder, 0, rounds));
        if (TestData.isLongRun()) {
            System.out.print(output);
        }
    }

    /** Arguments: an empty folder, the first seed, the number of seeds, and perhaps a pattern for file names. */
    public static void main(String[] args) throws IOException, InterruptedException {
        List<Samples.Sample> samples = Samples.writeTo(Path.of(args[0]));
        Trials trials = new Trials();
        int first = Integer.parseInt(args[1]);
        int tried = 0;
        int refused = 0;
        for (Samples.Sample sample : samples) {
            String name = Path.of(args[0]).relativize(sample.file()).toString().replace(File.separatorChar, '-');
            if (args.length > 3 && !name.matches(args[3])) {
                continue;
            }
            sample.reader().read(sample.file());
            byte[] sound = Files.readAllBytes(sample.file());
            int rounds = Integer.parseInt(args[2]) / sample.cost();
            for (int seed = first; seed < first + rounds; seed++) {
                Files.write(
                        sample.file(),
                        new Mutations(new SplittableRandom(31L * name.hashCode() + seed).nextLong()).of(sound));
                refused += trials.read(sample.file(), sample.reader(), seed + "-" + name)
                                .isPresent()
                        ? 1
                        : 0;
                tried++;
            }
            Files.write(sample.file(), sound);
        }
        System.out.println(tried + " mutations of " + samples.size() + " files, of which " + refused + " were refused");
        trials.finish();
    }
}
