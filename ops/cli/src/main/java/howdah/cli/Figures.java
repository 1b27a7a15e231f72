package howdah.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.json.simple.JSONValue;
import org.jspecify.annotations.Nullable;

/** A part of a report, put into words. It is read with the small JSON parser that Oozie's client has already loaded. */
record Figures(@Nullable Object value) {
    static Figures parse(byte[] json) {
        return new Figures(JSONValue.parse(new String(json, UTF_8)));
    }

    Figures get(String key) {
        return new Figures(value instanceof Map<?, ?> map ? map.get(key) : null);
    }

    List<Figures> list() {
        return value instanceof List<?> list ? list.stream().map(Figures::new).toList() : List.of();
    }

    boolean isTrue() {
        return Boolean.TRUE.equals(value);
    }

    double number() {
        return value instanceof Number number ? number.doubleValue() : 0;
    }

    /** A whole number with commas between the thousands. */
    String count() {
        return toString().replaceAll("\\B(?=(\\d{3})+$)", ",");
    }

    String count(String one, String many) {
        return count() + " " + (number() == 1 ? one : many);
    }

    /** Six significant digits. */
    String rounded() {
        return String.format(Locale.ROOT, "%.6g", number())
                .replaceFirst("(\\.\\d*?)0+(?=e|$)", "$1")
                .replaceFirst("\\.(?=e|$)", "");
    }

    String seconds() {
        return Math.round(number() * 10) / 10.0 + " s";
    }

    String bytes() {
        int unit = number() < 1000 ? 0 : Math.min(5, (int) Math.log10(number()) / 3);
        return unit == 0
                ? count("byte", "bytes")
                : Math.round(number() / Math.pow(1000, unit) * 10) / 10.0 + " " + "kMGTP".charAt(unit - 1) + "B";
    }

    /** The elements as counts, with this between them. */
    String join(String between) {
        return String.join(between, list().stream().map(Figures::count).toList());
    }

    @Override
    public String toString() {
        return value == null ? "" : value.toString().replaceAll("\\p{Cc}", "?");
    }
}
