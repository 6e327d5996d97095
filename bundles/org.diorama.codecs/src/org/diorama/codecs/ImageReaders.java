package org.diorama.codecs;

import com.twelvemonkeys.imageio.plugins.dds.DDSImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.stream.ImageInputStream;

/** Finds the reader of an image: TwelveMonkeys' for WebP, DDS and TGA, and otherwise the JDK's. */
public final class ImageReaders {
    /** They are not registered with ImageIO, which is shared with every other plug-in. */
    private static final List<ImageReaderSpi> ADDED =
            List.of(new WebPImageReaderSpi(), new DDSImageReaderSpi(), new TGAImageReaderSpi());

    private ImageReaders() {}

    /** Returns a new reader for the format that the stream starts with, if one is known. */
    public static Optional<ImageReader> of(ImageInputStream in) throws IOException {
        for (ImageReaderSpi provider : ADDED) {
            if (provider.canDecodeInput(in)) {
                return Optional.of(provider.createReaderInstance());
            }
        }
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        return readers.hasNext() ? Optional.of(readers.next()) : Optional.empty();
    }
}
