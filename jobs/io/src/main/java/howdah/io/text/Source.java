package howdah.io.text;

import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;

/**
 * Where the data rows of an input are, cut into the shares of its tasks, and how they are spelled.
 *
 * @param header the names of the columns, or none
 * @param bytes the size of the text, with a guess for compressed files
 * @param rows a guess from the length of the first ones
 */
record Source(
        String path,
        List<List<Piece>> splits,
        Dialect dialect,
        List<String> header,
        boolean skipBadRows,
        long bytes,
        long rows) {
    private static final long SMALLEST_SHARED = 2 << 20;
    private static final long LARGEST_SPLIT = 48 << 20;
    private static final long MOST_SPLITS = 100_000;
    private static final int USUAL_COMPRESSION = 3;

    /**
     * Lays the files end to end and cuts them into equal shares. Their number is even, to keep pairs of cores busy.
     *
     * @param starts the offset of each file's data
     * @param whole whether each file must be read by one task, as a compressed one must
     */
    static Source of(
            Settings settings,
            String path,
            List<FileStatus> files,
            long[] starts,
            boolean whole,
            Sample sample,
            List<String> header) {
        Piece[] pieces = new Piece[files.size()];
        long[] sizes = new long[pieces.length];
        long total = 0;
        for (int file = 0; file < pieces.length; file++) {
            long length = files.get(file).getLen();
            pieces[file] = Piece.from(files.get(file).getPath().toString(), starts[file]);
            sizes[file] = pieces[file].compressed() ? USUAL_COMPRESSION * length : Math.max(0, length - starts[file]);
            total += sizes[file];
        }
        long count = total < SMALLEST_SHARED ? 1 : 2 * (total / (2 * LARGEST_SPLIT) + 1);
        long wanted = settings.has(Setting.SPLIT_SIZE) ? settings.bytes(Setting.SPLIT_SIZE) : total / count + 1;
        long share = Math.max(wanted, total / MOST_SPLITS);
        Map<Long, List<Piece>> splits = new TreeMap<>();
        long passed = 0;
        for (int file = 0; file < pieces.length; file++) {
            Piece piece = pieces[file];
            long done = 0;
            while (done < sizes[file]) {
                long left = sizes[file] - done;
                boolean uncut = whole || piece.compressed();
                long size = uncut ? left : Math.min(left, share - passed % share);
                long start = piece.start() + done;
                splits.computeIfAbsent((passed + size / 2) / share, split -> new ArrayList<>())
                        .add(new Piece(piece.file(), start, size == left ? Long.MAX_VALUE : start + size));
                done += size;
                passed += size;
            }
        }
        long sampled = 1;
        for (Row row : sample.rows()) {
            sampled += row.next() - row.offset();
        }
        return new Source(
                path,
                splits.isEmpty() ? List.of(List.of()) : List.copyOf(splits.values()),
                sample.dialect(),
                header,
                settings.flag(Setting.SKIP_BAD_ROWS),
                total,
                (long) Math.ceil((double) total / sampled * sample.rows().size()));
    }

    static Refusal empty(String path) {
        return new Refusal(Fault.name(path) + " is empty: it has no data rows. Check the path, and that the job that"
                + " writes it has finished.");
    }

    /** How messages name a column. */
    String label(int column) {
        boolean named = column < header.size() && !header.get(column).isEmpty();
        return "column " + (named ? Fault.quote(header.get(column)) : Integer.toString(column + 1));
    }

    /** Adds the tallies up, and refuses an input of which every row was skipped. */
    Tally total(Configuration conf, List<Tally> tallies) throws IOException {
        long read = 0;
        long skipped = 0;
        int width = 0;
        List<String> examples = new ArrayList<>();
        for (Tally tally : tallies) {
            read += tally.rows();
            skipped += tally.skippedRows();
            width = Math.max(width, tally.width());
            for (Fault fault : tally.faults()) {
                if (examples.size() < Tally.EXAMPLES) {
                    examples.add(fault.describe(conf));
                }
            }
        }
        if (read == 0 && skipped > 0) {
            throw new Refusal("No row could be read, and " + skipped + " were skipped. The first is " + examples.get(0)
                    + " Check the delimiter and the columns.");
        }
        int triangles = tallies.stream().mapToInt(Tally::triangles).reduce(0, (some, more) -> some | more);
        return new Tally(read, skipped, List.of(), examples, width, triangles);
    }
}
