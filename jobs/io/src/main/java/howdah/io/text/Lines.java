package howdah.io.text;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;

/**
 * A window on a piece of a file. From position to limit it holds whole lines only, each ending in CR or LF, so a
 * scanner needs no other test for the end. CRLF is a line break and then an empty line.
 */
final class Lines implements Closeable {
    static final int LONGEST = 32 << 20;

    byte[] bytes;
    int position;
    int limit;

    private final Configuration conf;
    private final Piece piece;
    private final InputStream in;
    /** The offset of bytes[0] in the file. */
    private long base;
    /** Lines that start here or later are either not loaded yet, or another piece's. */
    private int stop;

    private int filled;
    private boolean exhausted;
    private boolean insideLine;

    /** The buffer is where the window starts out. A long line makes it grow. */
    Lines(Configuration conf, Piece piece, byte[] buffer) throws IOException {
        this.conf = conf;
        this.piece = piece;
        this.bytes = buffer;
        // Only the byte before the start tells whether a line starts there.
        this.insideLine = piece.start() > 0;
        this.base = insideLine ? piece.start() - 1 : 0;
        this.in = piece.open(conf, base);
    }

    static boolean isBreak(byte character) {
        return character == '\n' || character == '\r';
    }

    /** Whether a line of this piece starts at the position. */
    boolean hasLine() throws IOException {
        return position < stop || advance();
    }

    /** Passes over empty lines, and says whether the file ends there. */
    boolean atEndOfFile() throws IOException {
        while (hasLine() && isBreak(bytes[position])) {
            position++;
        }
        return position == limit && !extend();
    }

    /** Loads at least one more line, if the file has one. What lies from the position on is kept, but moves. */
    boolean extend() throws IOException {
        System.arraycopy(bytes, position, bytes, 0, filled - position);
        base += position;
        filled -= position;
        limit -= position;
        position = 0;
        int known = limit;
        while (limit == known && !exhausted) {
            int searched = filled;
            fill();
            for (int end = filled; end > searched && limit == known; end--) {
                limit = isBreak(bytes[end - 1]) ? end : known;
            }
        }
        stop = (int) Math.min(limit, piece.end() - base);
        return limit > known;
    }

    /** The position of the break that ends the line at this one. */
    int endOfLine(int at) {
        while (!isBreak(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The offset in the file of a position in the window. */
    long offset(int at) {
        return base + at;
    }

    Piece piece() {
        return piece;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean advance() throws IOException {
        while (position >= stop && offset(position) < piece.end() && extend()) {
            if (insideLine) {
                position = endOfLine(0) + 1;
                insideLine = false;
            }
        }
        return position < stop;
    }

    private void fill() throws IOException {
        if (filled == bytes.length - Decimals.SPARE) {
            if (filled > LONGEST) {
                throw new Fault(piece.file(), base, "the line is longer than the limit of 32 MB")
                        .refusal(conf, "Check that this is a text file with one row on each line.");
            }
            bytes = Arrays.copyOf(bytes, Math.min(4 * filled, LONGEST + 1) + Decimals.SPARE);
        }
        int count;
        try {
            count = in.read(bytes, filled, bytes.length - Decimals.SPARE - filled);
        } catch (IOException broken) {
            if (piece.compressed() && !Thread.currentThread().isInterrupted()) {
                throw piece.damaged();
            }
            throw broken;
        }
        exhausted = count < 0;
        if (!exhausted) {
            filled += count;
        } else if (filled > limit) {
            bytes[filled++] = '\n';
        }
    }
}
