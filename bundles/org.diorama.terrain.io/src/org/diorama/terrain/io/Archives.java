package org.diorama.terrain.io;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.base.WorkFile;
import org.diorama.base.ZipEntries;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.grid.ReadOptions;
import org.eclipse.jdt.annotation.Nullable;

/** Unpacks the terrains in ZIP and gzip files, with their side files, into a folder that closing deletes. */
final class Archives implements Closeable {
    private static final int MOST_TILES = 4096;
    private static final int BUFFER_BYTES = 1 << 16;
    /** Downloads come with previews and notes, so these kinds of file count only where there is none before them. */
    private static final List<String> LESSER = List.of("xyz|csv", "dat|bin|img", "png|webp", "txt");
    /** Matches the folders and names of hidden files, such as those that macOS adds. */
    private static final Pattern HIDDEN = Pattern.compile("(^|/)(\\.[^/]|__MACOSX/)");

    private final ReadOptions options;
    private @Nullable WorkFile scratch;
    private int folders;

    Archives(ReadOptions options) {
        this.options = options;
    }

    /** Returns the name that a gzip file's content has, and any other name as it is. */
    static Path withoutGzip(Path file) {
        return SafeFiles.extension(file).equals("gz") ? file.resolveSibling(SafeFiles.stem(file)) : file;
    }

    /** Returns the side files on the disk that count for a file. Those of a gzip file bear the name of its content. */
    static List<Path> sideFiles(Path file) {
        return SafeFiles.extension(file).equals("zip") ? List.of() : SideFiles.beside(withoutGzip(file));
    }

    /** Returns the file itself, or else the terrains that it holds. */
    List<InputFile> open(Path file, Progress progress) throws InputException {
        InputFile plain = new InputFile(file, file, options);
        return switch (SafeFiles.extension(file)) {
            case "zip" -> plain.read(() -> unzip(file, progress));
            case "gz" -> plain.read(() -> List.of(gunzip(file, progress)));
            default -> List.of(plain);
        };
    }

    private InputFile gunzip(Path file, Progress progress) throws IOException {
        Path content = withoutGzip(file);
        if (TerrainFormat.of(content).orElse(TerrainFormat.ARCHIVE) == TerrainFormat.ARCHIVE) {
            throw new InputException(file, "its name without .gz is not that of a terrain format. Unpack it first");
        }
        Path copy = newFolder().resolve(content.getFileName().toString());
        long length = Limits.sizeOf(file);
        long most = ZipEntries.mostUnpacked(length);
        try (FileChannel packed = FileChannel.open(file);
                InputStream in = new GZIPInputStream(Channels.newInputStream(packed), BUFFER_BYTES)) {
            if (copy(in, copy, most, done -> progress.step((double) packed.position() / length)) > most) {
                throw new InputException(
                        file, "it unpacks to over " + Numbers.bytes(most) + ", so it is damaged or a bomb");
            }
        } catch (ZipException e) {
            throw new InputException(file, "it is not a gzip file, or it is damaged", e);
        }
        for (Path side : sideFiles(file)) {
            Files.copy(side, copy.resolveSibling(side.getFileName().toString()));
        }
        return new InputFile(file, copy, options);
    }

    private List<InputFile> unzip(Path file, Progress progress) throws IOException {
        try (ZipFile zip = ZipEntries.open(file)) {
            List<ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory()
                            && !HIDDEN.matcher(pathOf(entry)).find())
                    .map(ZipEntry.class::cast)
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList();
            List<ZipEntry> terrains = terrainsAmong(file, entries);
            Limits.requireAtMost(file, terrains.size(), MOST_TILES, "tiles");
            List<InputFile> unpacked = new ArrayList<>();
            for (ZipEntry terrain : terrains) {
                Path folder = newFolder();
                String stem = pathOf(terrain).replaceFirst("[^.]*$", "");
                for (ZipEntry entry : entries) {
                    boolean isSide = pathOf(entry).regionMatches(true, 0, stem, 0, stem.length())
                            && pathOf(entry).indexOf('/', stem.length()) < 0
                            && !terrains.contains(entry);
                    if (entry == terrain || isSide) {
                        extract(file, zip, entry, folder, progress.share(unpacked.size(), terrains.size()));
                    }
                }
                unpacked.add(new InputFile(file, folder.resolve(nameOf(terrain)), options));
            }
            return unpacked;
        }
    }

    /** Returns the entries that are most likely the archive's terrain, or its tiles. */
    private static List<ZipEntry> terrainsAmong(Path file, List<ZipEntry> entries) throws InputException {
        Map<Integer, List<ZipEntry>> byRank = entries.stream()
                .filter(entry -> TerrainFormat.of(nameOf(entry)).orElse(TerrainFormat.ARCHIVE) != TerrainFormat.ARCHIVE)
                .collect(Collectors.groupingBy(Archives::rank));
        int best = byRank.keySet().stream().min(Integer::compare).orElse(LESSER.size());
        if (best >= LESSER.indexOf("png|webp")) {
            for (ZipEntry entry : entries) {
                Optional<ForeignFormat> foreign = ForeignFormat.of(nameOf(entry));
                if (foreign.isPresent()) {
                    throw new InputException(
                            file,
                            nameOf(entry) + " in it must be unpacked: "
                                    + foreign.get().refusal(nameOf(entry)).reason());
                }
            }
        }
        List<ZipEntry> found = byRank.getOrDefault(best, List.of());
        if (found.isEmpty()) {
            throw new InputException(file, "it holds no file of a terrain format. Archives within it are not opened");
        }
        // Of several texts the longest is the grid, and the others describe it.
        return best == LESSER.indexOf("txt")
                ? List.of(Collections.max(found, Comparator.comparingLong(ZipEntry::getSize)))
                : found;
    }

    private static int rank(ZipEntry entry) {
        String extension = SafeFiles.extension(nameOf(entry));
        return IntStream.range(0, LESSER.size())
                .filter(i -> extension.matches(LESSER.get(i)))
                .findFirst()
                .orElse(-1);
    }

    private static String pathOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/');
    }

    /** Returns an entry's own name, without the characters that some systems do not allow in one. */
    private static Path nameOf(ZipEntry entry) {
        String path = pathOf(entry);
        return Path.of(path.substring(path.lastIndexOf('/') + 1).replaceAll("[^\\w .+-]", "_"));
    }

    private static void extract(Path file, ZipFile zip, ZipEntry entry, Path folder, Progress progress)
            throws IOException {
        String damage = "its entry " + entry.getName() + " is damaged";
        long size = entry.getSize();
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            long length = copy(in, folder.resolve(nameOf(entry)), size, done -> progress.step((double) done / size));
            if (length != size || in.getChecksum().getValue() != entry.getCrc()) {
                throw new InputException(file, damage);
            }
        } catch (ZipException | EOFException e) {
            throw new InputException(file, damage, e);
        }
    }

    private interface Report {
        void copied(long bytes) throws IOException;
    }

    /** Copies a stream and returns its length. It stops once that is above the limit. */
    private static long copy(InputStream in, Path target, long limit, Report report) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        long length = 0;
        try (OutputStream out = Files.newOutputStream(target)) {
            for (int count = in.read(buffer); count >= 0 && length <= limit; count = in.read(buffer)) {
                out.write(buffer, 0, count);
                length += count;
                report.copied(length);
            }
        }
        return length;
    }

    private Path newFolder() throws IOException {
        WorkFile existing = scratch;
        WorkFile work = existing == null ? WorkFile.scratchFolder() : existing;
        scratch = work;
        return Files.createDirectory(work.path().resolve(String.valueOf(folders++)));
    }

    @Override
    public void close() throws IOException {
        WorkFile work = scratch;
        if (work != null) {
            work.close();
        }
    }
}
