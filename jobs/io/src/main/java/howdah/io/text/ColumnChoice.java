package howdah.io.text;

import howdah.math.Refusal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Picks columns of a table: those that the user lists, those that a model knows, or all that hold numbers. */
final class ColumnChoice {
    private static final Pattern RANGE = Pattern.compile("([0-9]{1,9})(?:\\s*-\\s*([0-9]{1,9})?)?");
    private static final int MOST_NAMED = 8;

    private final Table table;
    private final List<Integer> vacant = new ArrayList<>();

    ColumnChoice(Table table) {
        this.table = table;
    }

    /** The column with this number from 1, or else with this name. */
    int one(String nameOrNumber) {
        int[] columns = item(nameOrNumber.strip());
        if (columns.length != 1) {
            throw table.refusal("has " + columns.length + " columns " + Fault.quote(nameOrNumber) + ". Name one.");
        }
        return columns[0];
    }

    /** The columns of a list such as {@code 2-5,7,price}, in its order. */
    int[] listed(String list) {
        Set<Integer> columns = new LinkedHashSet<>();
        for (String item : table.source().header().contains(list) ? new String[] {list} : list.split(",", -1)) {
            for (int column : item(item.strip())) {
                if (!columns.add(column)) {
                    throw new Refusal("--columns lists " + table.source().label(column) + " twice. List it once.");
                }
            }
        }
        return columns.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Every column but these two that is neither text nor a row index. The table's notes name the others. */
    int[] numeric(int id, int weight) {
        int[] columns = new int[table.width()];
        int count = 0;
        List<String> text = new ArrayList<>();
        for (int column = 0; column < table.width(); column++) {
            if (column == id || column == weight) {
                continue;
            }
            if (table.isRowIndex(column)) {
                table.notes().add("Left out column 1, a row index with no name.");
            } else if (table.isText(column)) {
                text.add(table.source().label(column));
                if (table.isEmpty(column)) {
                    vacant.add(column);
                }
            } else {
                columns[count++] = column;
            }
        }
        if (!text.isEmpty()) {
            table.notes().add("Left out for holding no numbers: " + some(text) + ".");
        }
        return Arrays.copyOf(columns, count);
    }

    /** The columns that have the names of a model's, or none if the header lacks one of them. */
    int[] sameNames(Columns model) {
        if (!model.named() || !table.named()) {
            return new int[0];
        }
        Map<String, Integer> byName = byName();
        int[] columns = new int[model.positions().length];
        for (int i = 0; i < columns.length; i++) {
            String name = model.names().get(i);
            int position = model.positions()[i];
            columns[i] = name.equals(name(position)) ? position : byName.getOrDefault(key(name), -1);
        }
        return IntStream.of(columns).allMatch(column -> column >= 0 && column < table.width()) ? columns : new int[0];
    }

    /** A model's columns: by name, or else where they stood before, or else all that hold numbers. */
    int[] ofModel(Columns model, int id, int weight) {
        if (model.named() && table.named()) {
            int[] columns = sameNames(model);
            if (columns.length == 0) {
                Map<String, Integer> byName = byName();
                List<String> lacking = model.names().stream()
                        .filter(name -> byName.getOrDefault(key(name), -1) < 0)
                        .map(Fault::quote)
                        .toList();
                throw table.refusal("does not have exactly one column for the model's " + some(lacking)
                        + ". Fix the header, or pick the columns with --columns.");
            }
            return columns;
        }
        boolean alike = table.width() == model.fields()
                && IntStream.of(model.positions()).noneMatch(at -> at == id || at == weight || table.isText(at));
        return alike ? model.positions() : numeric(id, weight);
    }

    /** For each column of the table, its place among the chosen ones. */
    int[] slots(int[] chosen) {
        int[] slots = new int[table.width()];
        Arrays.fill(slots, DelimitedRows.IGNORED);
        for (int column : vacant) {
            slots[column] = DelimitedRows.VACANT;
        }
        for (int slot = 0; slot < chosen.length; slot++) {
            slots[chosen[slot]] = slot;
        }
        return slots;
    }

    Columns describe(int[] chosen) {
        List<String> names = IntStream.of(chosen).mapToObj(this::name).toList();
        return new Columns(names, chosen, table.width(), table.named(), false, 0);
    }

    /** The start of a list that may be long. */
    static String some(List<String> names) {
        int shown = 0;
        for (int length = 0; shown < Math.min(names.size(), MOST_NAMED) && length < 80; shown++) {
            length += names.get(shown).length();
        }
        return String.join(", ", names.subList(0, shown))
                + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
    }

    /** Each name's column, or -1 if several have it. */
    private Map<String, Integer> byName() {
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < table.width(); column++) {
            columns.merge(key(name(column)), column, (first, second) -> -1);
        }
        return columns;
    }

    private String name(int column) {
        return table.name(column).isEmpty() ? "column " + (column + 1) : table.name(column);
    }

    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private int[] item(String item) {
        Matcher range = RANGE.matcher(item);
        if (range.matches()) {
            int first = Integer.parseInt(range.group(1));
            int open = item.endsWith("-") ? table.width() : first;
            int last = range.group(2) == null ? open : Integer.parseInt(range.group(2));
            if (first >= 1 && first <= last && last <= table.width()) {
                return IntStream.range(first - 1, last).toArray();
            }
        }
        List<String> header = table.source().header();
        boolean exact = header.contains(item);
        int[] named = IntStream.range(0, header.size())
                .filter(at -> exact
                        ? header.get(at).equals(item)
                        : key(header.get(at)).equals(key(item)))
                .toArray();
        if (named.length == 0 || item.isEmpty()) {
            String names = table.named()
                    ? ", or one of " + some(header.stream().map(Fault::quote).toList())
                    : ", since it has no header";
            throw table.refusal(
                    "has no column " + Fault.quote(item) + ". Give a number from 1 to " + table.width() + names + ".");
        }
        return named;
    }
}
