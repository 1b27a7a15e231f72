package howdah.io.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @Test
    void theDefaultsAreThese() {
        assertThat(Settings.DEFAULTS.used().toString())
                .isEqualTo("{attempts=3, deploy-dir=.howdah, distance=euclidean, explain=false, header=auto,"
                        + " labels=false, launcher-memory=2g, launcher-seconds=15, max-iter=300, method=auto, min-abs=0,"
                        + " overwrite=false, queue=default, queue-seconds=60, seed=0, shuffle-limit=64g,"
                        + " skip-bad-rows=false, standardize=false, step-seconds=30, tol=1e-4, transpose-a=false,"
                        + " transpose-b=false}");
    }

    @Test
    void theFileOfDefaultsHasEverySettingAndPassesItsOwnChecks() throws IOException {
        Map<String, String> file =
                Settings.read(new InputStreamReader(Settings.class.getResourceAsStream("/howdah.properties")));
        assertThat(file.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Setting.values()).map(Setting::key).toList());
        assertThat(Settings.of(file).used()).isEqualTo(Settings.DEFAULTS.used());
    }

    @Test
    void everyProblemIsReportedAtOnceWithTheNearestKey() {
        assertThatThrownBy(() -> Settings.of(Map.of("max_iters", "5", "tol", "-1")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("Did you mean 'max-iter'?")
                .hasMessageContaining("tol is '-1'");
    }

    @ParameterizedTest
    @CsvSource({
        "k,0",
        "k,5..2",
        "k,2..",
        "k,2.5",
        "tol,NaN",
        "top,3000000000",
        "task-memory,9999999t",
        "task-memory,m",
        "method,fast",
        "delimiter,7",
        "labels,yes"
    })
    void badValuesAreRefused(String key, String value) {
        assertThatThrownBy(() -> Settings.of(Map.of(key, value)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(value);
    }

    @Test
    void valuesInAFileStayText() throws IOException {
        assertThat(Settings.read(new StringReader("id = ${sys:user.name}\ncolumns = a,b\ntop = 1\ntop = 2\n")))
                .isEqualTo(Map.of("id", "${sys:user.name}", "columns", "a,b", "top", "2"));
    }

    @Test
    void hadoopsKeysPassThroughButStayOutOfTheReport() {
        Settings settings = Settings.of(Map.of("fs.s3a.secret.key", "x", "split-size", "2M"));
        assertThat(settings.hadoop()).containsOnlyKeys("fs.s3a.secret.key");
        assertThat(settings.used()).doesNotContainKey("fs.s3a.secret.key");
        assertThat(settings.bytes(Setting.SPLIT_SIZE)).isEqualTo(2 << 20);
    }
}
