package howdah.io.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file that come before its data. A row that might be damaged data is never among them: it stays in the
 * data, where the reader reports it.
 */
record Preamble(List<Row> titles, @Nullable Row header) {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    /** The offset at which the data starts. */
    long end() {
        if (header != null) {
            return header.next();
        }
        return titles.isEmpty() ? 0 : titles.get(titles.size() - 1).next();
    }

    /** Tells preamble from data by which columns of the sample hold numbers. */
    static final class Finder {
        private final boolean blanks;
        private final boolean[] numeric;

        Finder(Sample sample) {
            blanks = sample.dialect().blanks();
            numeric = new boolean[sample.width()];
            for (int column = 0; column < numeric.length; column++) {
                for (int row = 0; row < sample.rows().size() && !numeric[column]; row++) {
                    Row candidate = sample.rows().get(row);
                    numeric[column] = candidate.isNumber(column) && candidate.width() == numeric.length;
                }
            }
        }

        /** With {@code forced}, the first row below the titles is the header whatever it holds. */
        Preamble find(List<Row> head, boolean forced) {
            int data = 0;
            while (data < head.size() && !isData(head.get(data))) {
                data++;
            }
            for (int row = 0; row < data; row++) {
                // Of two rows of names, the first is a title only if something parts them. Otherwise the second may
                // be damaged data.
                boolean parted = row + 1 < data
                        && head.get(row + 1).offset() > head.get(row).next()
                        && head.subList(row + 1, data).stream().anyMatch(this::isHeader);
                if (isHeader(head.get(row)) && !parted) {
                    return new Preamble(head.subList(0, row), head.get(row));
                }
                if (!hasWords(head.get(row))) {
                    break;
                }
            }
            int titles = 0;
            while (titles < data && isTitle(head.get(titles))) {
                titles++;
            }
            if (titles > 0 && titles < head.size() && isListOfNames(head.get(titles - 1))) {
                return new Preamble(head.subList(0, titles - 1), head.get(titles - 1));
            }
            return new Preamble(head.subList(0, titles), forced && titles < head.size() ? head.get(titles) : null);
        }

        private boolean hasText() {
            return IntStream.range(0, numeric.length).anyMatch(column -> !numeric[column]);
        }

        private boolean isData(Row row) {
            boolean data = row.numberCount() > 0 && row.filled() <= numeric.length;
            for (int column = 0; data && column < numeric.length; column++) {
                data = !numeric[column] || row.isNumber(column);
            }
            return data;
        }

        private boolean isHeader(Row row) {
            if (row.filled() > numeric.length) {
                return false;
            }
            boolean named = false;
            boolean complete = true;
            // pandas numbers the columns from 0 when they have no names, and leaves its index without one.
            boolean counted = row.filled() > 2 && row.cell(0).isEmpty();
            for (int column = 0; column < numeric.length; column++) {
                String cell = row.cell(column);
                counted &= column == 0 || cell.equals(Integer.toString(column - 1));
                if (numeric[column]) {
                    complete &= !row.isNumber(column) && (column == 0 || !cell.isEmpty());
                    named = named || !Spelling.isNumberLike(cell);
                }
            }
            return counted || (named && complete);
        }

        /** Names that are too many or too few for the data, but are surely no sentence. */
        private boolean isListOfNames(Row row) {
            return row.filled() > 1
                    && row.numberCount() == 0
                    && (blanks
                            ? row.text().startsWith("\"")
                            : row.cells().stream().noneMatch(cell -> cell.isEmpty() || cell.contains(" ")));
        }

        private static boolean hasWords(Row row) {
            return WORD.matcher(row.text()).find() || row.text().chars().noneMatch(Character::isDigit);
        }

        /** With no header below it, a title must be mostly words, and must not have the shape of the data. */
        private boolean isTitle(Row row) {
            long letters = row.text().chars().filter(Character::isLetter).count();
            long digits = row.text().chars().filter(Character::isDigit).count();
            boolean shaped = blanks
                    ? row.isNumber(0) || (row.width() == numeric.length && 2 * row.numberCount() >= row.width())
                    : row.numberCount() > 0 || (row.filled() > 1 && row.width() == numeric.length);
            // A row with other separators than the rest has as many words as they have fields.
            shaped |= digits > 0 && row.text().split("[\\s,;|]+", -1).length == numeric.length && hasText();
            boolean sentence = row.cell(0).contains(" ") || (blanks && row.width() > 1);
            return !shaped
                    && (digits == 0 || (sentence && WORD.matcher(row.text()).find() && 2 * letters > digits))
                    && !row.cells().stream().allMatch(Spelling::isMissing)
                    && (numeric[0] || sentence || row.width() != numeric.length);
        }
    }
}
