package howdah.io.text;

import howdah.math.Refusal;
import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.util.Locale;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;

/** The lines of a file whose first byte lies from start to before end. Offsets count the text, not what it packs to. */
record Piece(String file, long start, long end) {
    /** The piece from this offset to the end of the file. */
    static Piece from(String file, long start) {
        return new Piece(file, start, Long.MAX_VALUE);
    }

    boolean compressed() {
        return !codec().isEmpty();
    }

    /** Opens the text at an offset. */
    InputStream open(Configuration conf, long offset) throws IOException {
        Path path = new Path(file);
        FSDataInputStream raw;
        try {
            raw = path.getFileSystem(conf).open(path);
        } catch (FileNotFoundException | AccessDeniedException | AccessControlException closed) {
            throw Inputs.unreadable(file);
        }
        if (!compressed()) {
            raw.seek(offset);
            return raw;
        }
        try {
            InputStream text = new CompressorStreamFactory(true)
                    .createCompressorInputStream(codec(), new BufferedInputStream(raw, 1 << 16));
            text.skipNBytes(offset);
            return text;
        } catch (CompressorException | IOException broken) {
            raw.close();
            throw damaged();
        }
    }

    Refusal damaged() {
        return new Refusal(Fault.name(file) + " is cut off or damaged, or is not the ." + codec()
                + " file that its name says. Copy or compress it again.");
    }

    private String codec() {
        String name = file.toLowerCase(Locale.ROOT);
        if (name.endsWith(".gz")) {
            return CompressorStreamFactory.GZIP;
        }
        return name.endsWith(".bz2") ? CompressorStreamFactory.BZIP2 : "";
    }
}
