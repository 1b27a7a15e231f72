package howdah.io.matrix;

import howdah.io.block.BlockReader;
import howdah.io.run.Run;
import howdah.math.matrix.Buffers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * A matrix in a run's directory.
 *
 * @param name its files, without their numbers
 * @param pages in the order in which they were written
 */
public record StoredMatrix(Run run, String name, List<Page> pages) {
    /** Opens the pages that a file lists. */
    public static StoredMatrix open(Run run, String name, String list) throws IOException {
        try (BlockReader in = BlockReader.open(run.fs(), run.path(list), 0)) {
            return new StoredMatrix(run, name, Page.readList(in));
        }
    }

    public long entries() {
        long entries = 0;
        for (Page page : pages) {
            entries += page.entries();
        }
        return entries;
    }

    /** The buffers for sorting the matrix again, in this many tasks. */
    public Buffers buffers(int tasks) {
        return Buffers.of(run.memory(), (double) entries(), tasks);
    }

    /** One of several equal shares of the pages. */
    public List<Page> share(int number, int shares) {
        long count = pages.size();
        return pages.subList((int) (count * number / shares), (int) (count * (number + 1) / shares));
    }

    /** The most entries in pages that all span one key of a region. */
    public long overlap(Region region) {
        PriorityQueue<Page> open = new PriorityQueue<>(Comparator.comparingLong(Page::last));
        long entries = 0;
        long most = 0;
        for (Page page : within(region.from(), region.to())) {
            while (!open.isEmpty() && open.element().last() < page.first()) {
                entries -= open.remove().entries();
            }
            open.add(page);
            entries += page.entries();
            most = Math.max(most, entries);
        }
        return most;
    }

    /** Cuts a range of keys into stripes of about this many entries, and returns their bounds. */
    public List<Long> stripes(long from, long to, long entries) {
        List<Long> bounds = new ArrayList<>(List.of(from));
        long filled = 0;
        for (Page page : within(from, to)) {
            if (filled >= entries && page.first() > bounds.get(bounds.size() - 1)) {
                bounds.add(page.first());
                filled = 0;
            }
            filled += page.entries();
        }
        bounds.add(to);
        return bounds;
    }

    /** The pages that reach into a range of keys, by their first keys. */
    List<Page> within(long from, long to) {
        List<Page> found = new ArrayList<>();
        for (Page page : pages) {
            if (page.last() >= from && page.first() < to) {
                found.add(page);
            }
        }
        found.sort(Comparator.comparingLong(Page::first));
        return found;
    }
}
