package howdah.io.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The report of a run. It grows in the working directory, where it shows progress, and is published with the result. */
public final class Report {
    public static final String NAME = "_report.json";
    public static final int FORMAT = 1;

    private final FileSystem fs;
    private final Path file;

    Report(FileSystem fs, Path directory) {
        this.fs = fs;
        this.file = new Path(directory, NAME);
    }

    /** The name of the report beside a result that is one file. */
    public static String besideName(String file) {
        return "." + file + ".report.json";
    }

    public ObjectNode read() throws IOException {
        return fs.exists(file) ? Json.read(fs, file, ObjectNode.class) : Json.MAPPER.createObjectNode();
    }

    /**
     * Sets a key for each component of a record, or each entry of a map. Note a pass's facts before committing it: a
     * resumed run skips what is committed.
     */
    public void note(Object facts) throws IOException {
        Json.write(fs, file, read().setAll(Json.MAPPER.<ObjectNode>valueToTree(facts)));
    }

    /** Adds a sentence for the summary under {@code notes}, unless it is there already. */
    public void addNote(String sentence) throws IOException {
        ObjectNode report = read();
        ArrayNode notes = report.withArray("notes");
        for (JsonNode note : notes) {
            if (note.asText().equals(sentence)) {
                return;
            }
        }
        notes.add(sentence);
        Json.write(fs, file, report);
    }

    /** Adds a finished MapReduce job under {@code passes}. Jobs of one name, such as the steps, add up in one entry. */
    public void addPass(String name, String place, double seconds, int tasks, Map<String, Long> counters)
            throws IOException {
        ObjectNode report = read();
        ObjectNode pass = entry(report.withArray("passes"), name);
        pass.put("place", place);
        pass.put("jobs", pass.path("jobs").asInt() + 1);
        pass.put("tasks", pass.path("tasks").asInt() + tasks);
        pass.put("seconds", Math.round(1000 * (pass.path("seconds").asDouble() + seconds)) / 1000.0);
        ObjectNode totals = pass.has("counters") ? (ObjectNode) pass.get("counters") : pass.putObject("counters");
        counters.forEach((key, value) -> totals.put(key, totals.path(key).asLong() + value));
        Json.write(fs, file, report);
    }

    private static ObjectNode entry(ArrayNode passes, String name) {
        for (JsonNode pass : passes) {
            if (pass.path("name").asText().equals(name)) {
                return (ObjectNode) pass;
            }
        }
        return passes.addObject().put("name", name);
    }
}
