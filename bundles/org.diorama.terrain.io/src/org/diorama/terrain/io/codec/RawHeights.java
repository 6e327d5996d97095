package org.diorama.terrain.io.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.diorama.base.Numbers;
import org.diorama.base.Progress;
import org.diorama.terrain.io.grid.Grid;
import org.diorama.terrain.io.grid.GridSize;
import org.diorama.terrain.io.grid.HeightRange;
import org.diorama.terrain.io.grid.ReadOptions;
import org.diorama.terrain.io.grid.SampleType;
import org.diorama.terrain.io.grid.Windows;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads and writes files of bare samples, with no header. What the user leaves unsaid is taken from the extension, the
 * length and the samples.
 */
public final class RawHeights {
    private RawHeights() {}

    public static DecodedGrid read(Path file, ReadOptions options, Progress progress) throws IOException {
        SampleType type = options.type();
        try (BinaryFile source = new BinaryFile(file)) {
            RawLayout fit = onlyFit(source, options.size(), type == null ? SampleType.allowedIn(file) : List.of(type));
            GridSize size =
                    Windows.checkedRaster(file, fit.size().width(), fit.size().depth());
            Windows.checked(file, size, options.window());
            List<String> notes = new ArrayList<>();
            SampleType stored = type == null ? ByteOrderGuess.choose(source, fit, notes) : type;
            var number =
                    new NumberType(stored.isFloat() ? NumberType.Kind.FLOAT : NumberType.Kind.UNSIGNED, stored.bytes());
            DecodedGrid decoded =
                    BandLayout.plain(size, number, stored.order()).read(source, options.window(), progress);
            decoded.notes.addAll(notes);
            return decoded;
        }
    }

    private static RawLayout onlyFit(BinaryFile source, @Nullable GridSize size, List<SampleType> types)
            throws IOException {
        List<RawLayout> fits = new ArrayList<>();
        for (SampleType type : types) {
            int side = (int) Math.round(Math.sqrt((double) source.length() / type.bytes()));
            GridSize tried = size == null ? new GridSize(side, side) : size;
            if (tried.count() * type.bytes() == source.length()) {
                fits.add(new RawLayout(tried, type));
            }
        }
        String bytes = "its " + Numbers.count(source.length()) + " bytes ";
        if (fits.size() == 1) {
            return fits.get(0);
        } else if (!fits.isEmpty()) {
            String layouts = fits.stream()
                    .map(fit -> fit.size() + " of " + fit.type().id())
                    .collect(Collectors.joining(" or "));
            throw source.refusal(bytes + "fit several layouts: " + layouts + ". Give the size or the sample type");
        } else if (size == null) {
            throw source.refusal(bytes + "make no square of samples. Give the size, unless the file is cut short");
        }
        String needs = types.stream()
                .map(type -> Numbers.count(size.count() * type.bytes()) + " as " + type.id())
                .collect(Collectors.joining(", "));
        throw source.refusal(bytes + "do not fit the size " + size + ", which needs " + needs);
    }

    /** Writes floats in metres, and whole samples as steps of the range. */
    public static void write(Grid grid, SampleType type, HeightRange range, OutputStream out, Progress progress)
            throws IOException {
        ByteBuffer row = ByteBuffer.allocate(grid.width() * type.bytes()).order(type.order());
        for (int y = 0; y < grid.depth(); y++) {
            progress.step((double) y / grid.depth());
            row.clear();
            for (int x = 0; x < grid.width(); x++) {
                switch (type.bytes()) {
                    case 1 -> row.put((byte) range.level(grid.get(x, y), type.fullScale()));
                    case 2 -> row.putChar((char) range.level(grid.get(x, y), type.fullScale()));
                    default -> row.putFloat(grid.get(x, y));
                }
            }
            out.write(row.array());
        }
    }
}
