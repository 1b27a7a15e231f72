package howdah.io.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** Small records as JSON files. */
public final class Json {
    @SuppressWarnings("deprecation") // Its successor is newer than the Jackson of Hadoop 3.3.
    public static final ObjectMapper MAPPER = new ObjectMapper()
            .setSerializationInclusion(JsonInclude.Include.NON_NULL)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private Json() {}

    public static <T> T read(FileSystem fs, Path file, Class<T> type) throws IOException {
        try (InputStream in = fs.open(file)) {
            return MAPPER.readValue(in, type);
        } catch (JsonProcessingException malformed) {
            throw new Damaged(file.toString(), malformed);
        }
    }

    public static byte[] bytes(Object value) throws IOException {
        return (MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n").getBytes(UTF_8);
    }

    /** Replaces the file in one step, so a reader or a crash sees the old content or the new. */
    public static void write(FileSystem fs, Path file, Object value) throws IOException {
        Path draft = file.suffix(".draft");
        try (OutputStream out = fs.create(draft)) {
            out.write(bytes(value));
        }
        FileUtil.rename(fs, draft, file, Options.Rename.OVERWRITE);
    }
}
