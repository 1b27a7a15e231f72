package howdah.client;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run, with what it reads and writes. As JSON it is one flat object.
 *
 * @param inputs paths by parameter: a and b, points, model
 * @param node the node that it is at, or that it stopped at
 * @param directory the URI of its working directory, which may be gone
 */
public record RunRow(
        @JsonUnwrapped RunBrief run,
        Map<String, String> inputs,
        String output,
        @Nullable String node,
        @JsonIgnore String directory) {}
