package howdah.load;

import howdah.io.run.Run;
import howdah.io.settings.Setting;
import howdah.io.settings.Settings;
import howdah.io.text.Digits;
import howdah.math.Refusal;
import howdah.math.matrix.Census.Findings;
import howdah.math.matrix.Keys;
import howdah.math.matrix.Planner;
import howdah.math.matrix.Workload;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/**
 * How large the product will be.
 *
 * @param counted the products are exact, and the rest comes from cells that were really computed
 * @param leastBytes the output is all but certain to be larger
 */
record MatrixForecast(boolean counted, long products, long entries, long bytes, long leastBytes) {
    private static final int PROBES = 1024;
    private static final int LONGEST_LINE = 48;

    /** A value of full precision, two separators and the line's end. */
    private static final int USUAL_VALUE = 22;

    /** Counts only if asked to explain or if the disk may be too small. Refuses a product that cannot fit. */
    static MatrixForecast make(Run run, Workload work) throws IOException, InterruptedException {
        Settings settings = run.settings();
        Path here = run.path(Run.REQUEST);
        long free =
                run.fs().getStatus(here).getRemaining() / Math.max(1, run.fs().getDefaultReplication(here));
        boolean explain = settings.flag(Setting.EXPLAIN);
        double kept = top(settings) * work.a().rows();
        if (!explain && LONGEST_LINE * Math.min(kept, work.mostEntries()) < free) {
            return guess(work, false, work.products(), Math.min(kept, work.entries()));
        }
        long[] probes = work.probes(PROBES);
        Findings found = MatrixSurvey.take(run, work, probes);
        MatrixForecast forecast = probes.length == 0
                ? guess(work, true, (double) found.products(), Math.min(kept, (double) found.products()))
                : extrapolate(settings, work, probes, found);
        if (!explain && forecast.leastBytes > free) {
            throw new Refusal("The product would have about " + forecast.entries + " entries and take "
                    + Planner.size(forecast.bytes) + ", but the output's disk has only "
                    + Planner.size(free)
                    + " free. Keep fewer entries with --top or --min-abs, or choose another disk.");
        }
        return forecast;
    }

    private static MatrixForecast guess(Workload work, boolean counted, double products, double entries) {
        int line = digits(work.a().rows() / 2) + digits(work.b().columns() / 2) + USUAL_VALUE;
        return new MatrixForecast(counted, (long) products, Math.round(entries), (long) (entries * line), 0);
    }

    /** A product drawn at random stands for 1/t of an entry if t products fall on its cell. */
    private static MatrixForecast extrapolate(Settings settings, Workload work, long[] probes, Findings found) {
        double entries = 0;
        double bytes = 0;
        double squares = 0;
        for (int probe = 0; probe < probes.length; probe++) {
            double value = found.values()[probe];
            if (value != 0 && Double.isFinite(value) && Math.abs(value) >= settings.amount(Setting.MIN_ABS)) {
                double longestRow =
                        (double) Math.min(found.rowTerms()[probe], work.b().columns());
                double share = Math.min(1, top(settings) / longestRow) / found.terms()[probe];
                int line = digits(Keys.row(probes[probe]))
                        + digits(Keys.column(probes[probe]))
                        + Digits.text(value).length()
                        + ",,\n".length();
                entries += share;
                bytes += share * line;
                squares += share * line * share * line;
            }
        }
        // Four standard errors, with the squares left uncentred so that a few like probes give no false certainty.
        double least = Math.max(0, bytes - 4 * Math.sqrt(squares));
        double scale = (double) found.products() / probes.length;
        return new MatrixForecast(
                true, found.products(), Math.round(scale * entries), (long) (scale * bytes), (long) (scale * least));
    }

    private static double top(Settings settings) {
        return settings.has(Setting.TOP) ? settings.count(Setting.TOP) : Integer.MAX_VALUE;
    }

    private static int digits(int index) {
        return Integer.toString(index).length();
    }
}
