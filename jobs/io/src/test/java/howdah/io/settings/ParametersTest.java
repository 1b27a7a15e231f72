package howdah.io.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotEmpty;
import org.apache.hadoop.fs.GlobPattern;

class ParametersTest {
    @Property(seed = "1", tries = 300)
    void anyTextArrivesAsItWasGiven(
            @ForAll
                    @NotEmpty
                    @Chars({
                        '$', '{', '}', '%', '2', '0', '+', ' ', '=', ',', '&', '<', '>', ';', '\\', '[', '*', 'é', '"'
                    })
                    String text) {
        Map<String, String> given = Map.of("job", "kmeans", "points", text, "output", text, "id", text, "k", "2");
        Map<String, String> parameters = Parameters.of(Settings.of(given));
        List<String> args = List.of(
                "options=" + parameters.get("options"),
                "job=kmeans",
                "points=" + parameters.get("points"),
                "output=" + parameters.get("output"));

        assertThat(Parameters.parse(args)).isEqualTo(given);
        assertThat(parameters.values()).noneMatch(value -> value.contains("${"));
        GlobPattern work = new GlobPattern(parameters.get("work"));
        assertThat(work.hasWildcard()).isFalse();
        assertThat(Parameters.unescape(parameters.get("work"))).isEqualTo(text + ".howdah-work");
    }

    @Example
    void textTypedByHandNeedsNoEncoding() {
        assertThat(Parameters.parse(List.of("points=/a b/100%+1", "options= k=3\n  labels=true ")))
                .isEqualTo(Map.of("points", "/a b/100%+1", "k", "3", "labels", "true"));
    }
}
