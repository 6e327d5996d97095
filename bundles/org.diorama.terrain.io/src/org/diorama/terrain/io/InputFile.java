package org.diorama.terrain.io;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.InputException;
import org.diorama.base.Limits;
import org.diorama.base.Progress;
import org.diorama.base.SafeFiles;
import org.diorama.runtime.terrain.Region;
import org.diorama.terrain.io.codec.BandFile;
import org.diorama.terrain.io.codec.DecodedGrid;
import org.diorama.terrain.io.codec.DtedTile;
import org.diorama.terrain.io.codec.EsriGrid;
import org.diorama.terrain.io.codec.PngHeights;
import org.diorama.terrain.io.codec.RawHeights;
import org.diorama.terrain.io.codec.SrtmTile;
import org.diorama.terrain.io.codec.UsgsDem;
import org.diorama.terrain.io.codec.WebpHeights;
import org.diorama.terrain.io.codec.XyzGrid;
import org.diorama.terrain.io.elevation.GridFile;
import org.diorama.terrain.io.elevation.SideFiles;
import org.diorama.terrain.io.exr.ExrReader;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.tiff.TiffReader;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A file to import, with the decoder that its name and its side files call for.
 *
 * @param path where it can be read. It differs from the named file if it was unpacked from that.
 */
record InputFile(Path named, Path path, ReadOptions options) implements GridFile {
    /** Reads something from the file. */
    interface Reading<T> {
        T run() throws IOException;
    }

    @Override
    public String name() {
        return String.valueOf(path.getFileName());
    }

    boolean isGrid() {
        return TerrainFormat.of(path).map(TerrainFormat::isGrid).orElse(true);
    }

    /** Runs a reading, and puts any failure into words that name the file that the user knows. */
    <T> T read(Reading<T> reading) throws InputException {
        try {
            if (Limits.sizeOf(path) == 0) {
                throw new InputException(path, "the file is empty");
            }
            return reading.run();
        } catch (IOException | IllegalArgumentException e) {
            throw refusal(InputException.of(path, e));
        } catch (BufferUnderflowException e) {
            throw refusal(new InputException(path, "the file is damaged: a part of it ends early", e));
        }
    }

    private InputException refusal(InputException cause) {
        return path.equals(named)
                ? cause
                : new InputException(named, name() + " in it cannot be read: " + cause.reason(), cause.getCause());
    }

    @Override
    public DecodedGrid decode(@Nullable Region wanted, Progress progress) throws InputException {
        return read(() -> {
            DecodedGrid decoded = decodeSamples(wanted, progress.part(0, 0.95));
            SideFiles.read(path, decoded, progress.part(0.95, 1));
            if (!path.equals(named)) {
                decoded.sideFiles.clear();
                decoded.sideFiles.addAll(Archives.sideFiles(named));
            }
            return decoded;
        });
    }

    private DecodedGrid decodeSamples(@Nullable Region wanted, Progress progress) throws IOException {
        TerrainFormat format = TerrainFormat.of(path).orElseThrow(this::unknownFormat);
        boolean takesHeader = format == TerrainFormat.BANDS
                || format == TerrainFormat.USGS_DEM
                || format == TerrainFormat.RAW && options.size() == null;
        Optional<Path> header = takesHeader ? SideFiles.header(path) : Optional.empty();
        if (header.isPresent()) {
            return BandFile.read(path, header.get(), wanted, progress);
        }
        return switch (format) {
            case PNG -> PngHeights.read(path, wanted, progress);
            case WEBP -> WebpHeights.read(path, wanted, progress);
            case RAW -> RawHeights.read(path, options.withWindow(wanted), progress);
            case TIFF -> TiffReader.read(path, wanted, progress);
            case SRTM -> SrtmTile.read(path, name() + " " + named.getFileName(), wanted, progress);
            case ESRI, TEXT ->
                EsriGrid.startsAsOne(path) || format == TerrainFormat.ESRI && !XyzGrid.startsAsOne(path)
                        ? EsriGrid.read(path, wanted, progress)
                        : XyzGrid.read(path, wanted, progress);
            case DTED -> DtedTile.read(path, wanted, progress);
            case USGS_DEM -> UsgsDem.read(path, wanted, progress);
            case EXR -> ExrReader.read(path, wanted, progress);
            case BANDS -> throw foreign("its header " + SafeFiles.stem(path) + ".hdr is missing beside it");
            case DIORAMA, OMEGA_ENGINE, ARCHIVE ->
                throw new InputException(
                        path, "it is no grid of heights, so it cannot be joined or cut while it is read");
        };
    }

    private InputException unknownFormat() {
        if (SafeFiles.extension(path).equals("hdr")) {
            return new InputException(
                    path, "it is no terrain. If it is a header, choose the file beside it that it describes");
        }
        String known = Stream.of(TerrainFormat.values())
                .flatMap(format -> format.extensions().stream())
                .collect(Collectors.joining(" ."));
        return foreign("its extension names no terrain format. Known are ." + known);
    }

    /** Returns the advice for a foreign format if the file's name is that of one, and else the given refusal. */
    private InputException foreign(String otherwise) {
        return ForeignFormat.of(path)
                .map(format -> format.refusal(path))
                .orElseGet(() -> new InputException(path, otherwise));
    }
}
