package howdah.io.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Leads a reader through the pieces of one split, counts its rows, and decides what becomes of a bad one. */
final class Cursor {
    static final String FIX_OR_SKIP = "Fix the row, or leave such rows out with --skip-bad-rows.";

    private static final int WINDOW = 256 << 10;

    private final Configuration conf;
    private final Source source;
    private final List<Piece> pieces;
    private final String remedy;
    private final List<Fault> faults = new ArrayList<>();
    private long seen;
    private long skipped;

    /** Reads the lines of one piece. */
    interface Reader {
        void read(Lines lines) throws IOException;
    }

    Cursor(Configuration conf, Source source, int split, String remedy) {
        this.remedy = remedy;
        this.conf = conf;
        this.source = source;
        this.pieces = source.splits().get(split);
    }

    void forEachPiece(Reader reader) throws IOException {
        byte[] buffer = new byte[(int) Math.min(WINDOW, source.bytes() + 1024)];
        for (Piece piece : pieces) {
            try (Lines lines = new Lines(conf, piece, buffer)) {
                reader.read(lines);
            }
        }
    }

    /** Counts a data row, good or bad. */
    void count() {
        seen++;
    }

    /** The number in the split, from 0, of the row counted last. */
    long row() {
        return seen - 1;
    }

    /** Skips the row counted last if the user allows that, and otherwise refuses the input. */
    void reject(Fault fault, String otherRemedy) throws IOException {
        if (!source.skipBadRows()) {
            throw refusal(fault, remedy + otherRemedy);
        }
        skipped++;
        if (faults.size() < Tally.EXAMPLES) {
            faults.add(fault);
        }
    }

    /** For a fault that skipping rows would not cure. */
    RuntimeException refusal(Fault fault, String remedy) throws IOException {
        return fault.refusal(conf, remedy);
    }

    Tally tally(int width, int triangles) {
        return new Tally(seen - skipped, skipped, faults, List.of(), width, triangles);
    }
}
