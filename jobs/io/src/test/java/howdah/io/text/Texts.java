package howdah.io.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import howdah.io.run.Json;
import howdah.io.run.LocalFiles;
import howdah.io.settings.Parameters;
import howdah.io.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;

/** Reads inputs as the jobs do, with everything passing through JSON between driver and task. */
final class Texts {
    static final Configuration CONF = LocalFiles.use(new Configuration());

    private Texts() {}

    /** Each row is its numbers between blanks; a point has "id=" before it and "*weight" after it. */
    record Read(List<String> rows, Tally tally, List<String> notes) {
        String joined() {
            return String.join(" / ", rows);
        }
    }

    static Settings settings(String... pairs) {
        return Settings.of(Parameters.parse(List.of(pairs)));
    }

    static Read matrix(Path path, String... settings) throws IOException {
        MatrixText text = stored(MatrixText.inspect(CONF, settings(settings), path.toString()), MatrixText.class);
        List<String> read = new ArrayList<>();
        List<Tally> tallies = new ArrayList<>();
        for (int split = 0; split < text.splitCount(); split++) {
            Tally tally = text.read(CONF, split, (rows, columns, values, count) -> {
                for (int i = 0; i < count; i++) {
                    read.add(rows[i] + " " + columns[i] + " " + Digits.text(values[i]));
                }
            });
            tallies.add(stored(tally, Tally.class));
        }
        return new Read(read, text.finish(CONF, tallies), text.notes());
    }

    static PointText inspect(Path path, String... settings) throws IOException {
        return stored(PointText.inspect(CONF, settings(settings), path.toString()), PointText.class);
    }

    static Read points(Path path, String... settings) throws IOException {
        return points(inspect(path, settings));
    }

    static Read points(PointText text) throws IOException {
        List<String> read = new ArrayList<>();
        List<Tally> tallies = new ArrayList<>();
        for (int split = 0; split < text.splitCount(); split++) {
            Tally tally = text.read(CONF, split, batch -> {
                for (int point = 0; point < batch.count; point++) {
                    read.add(spell(text, batch, point));
                }
            });
            tallies.add(stored(tally, Tally.class));
        }
        return new Read(read, text.finish(CONF, tallies), text.notes());
    }

    private static String spell(PointText text, PointBatch batch, int point) {
        int idStart = batch.idStarts[point];
        String id =
                text.id() < 0 ? "" : new String(batch.ids, idStart, batch.idStarts[point + 1] - idStart, UTF_8) + "=";
        StringJoiner row = new StringJoiner(" ", id, text.weight() < 0 ? "" : "*" + Digits.text(batch.weights[point]));
        for (int at = batch.starts[point]; at < batch.starts[point + 1]; at++) {
            row.add((text.columns().sparse() ? batch.indices[at] + ":" : "") + Digits.text(batch.values[at]));
        }
        return row.toString();
    }

    private static <T> T stored(T value, Class<T> type) throws IOException {
        return Json.MAPPER.readValue(Json.MAPPER.writeValueAsBytes(value), type);
    }
}
