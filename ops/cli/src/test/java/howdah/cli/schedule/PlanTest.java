package howdah.cli.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.io.run.LocalFiles;
import howdah.io.settings.Settings;
import howdah.math.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private static final Instant NOW = Instant.parse("2027-01-03T12:00:00Z");

    @TempDir
    Path directory;

    @BeforeEach
    void makeFiles() throws IOException {
        Files.createFile(directory.resolve("fixed.csv"));
        Files.createFile(directory.resolve("01.csv"));
    }

    private Plan plan(String points, String doneFlag, String output) throws IOException {
        Settings settings = Settings.of(Map.of("job", "kmeans", "points", directory + "/" + points, "output", output));
        Timetable table = Timetable.of("1d", "UTC", "2027-01-01", "2027-03-01");
        return new Plan(table, settings, false, doneFlag, LocalFiles.use(new Configuration()));
    }

    @ParameterizedTest
    @CsvSource({
        "${DAY}, , _SUCCESS",
        "${DAY}, READY, READY",
        "${DAY}/*/part-*, , ../../_SUCCESS",
        "what?/${DAY}, , _SUCCESS",
        "${DAY}.csv, none, none",
        "${DAY}.csv, ../_SUCCESS, ../_SUCCESS",
        "fixed.csv, READY, none",
        "*.csv, , ../",
        "not-there-yet, , _SUCCESS"
    })
    void eachKindOfInputHasItsDoneFlag(String points, String given, String flag) throws IOException {
        assertThat(plan(points, given, "/out").parameters()).containsEntry("pointsFlag", flag);
    }

    @Test
    void aFileThatCouldNeverBeReleasedIsRefused() {
        assertThatThrownBy(() -> plan("${DAY}.csv", null, "/out"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("--done-flag none");
    }

    @Test
    void aWarmStartFromAnOutputThatEveryPeriodReplacesIsRefused() {
        Settings settings = Settings.of(Map.of("job", "kmeans", "points", "/in", "output", "/o", "warm-start", "/o"));
        Timetable table = Timetable.of("1d", "UTC", "2027-01-01", "2027-03-01");

        assertThatThrownBy(() -> new Plan(table, settings, false, null, new Configuration()))
                .hasMessageContaining("Put a date");
    }

    @Test
    void thePreviewSplitsAtNowAndNoticesASharedOutput() throws IOException {
        Plan.Preview preview = plan("${DAY}", null, "/out/${DAY}").preview(NOW, 2);

        assertThat(preview.backfill()).isEqualTo(3);
        assertThat(preview.due()).extracting(Plan.Turn::output).containsExactly("/out/01", "/out/02");
        assertThat(preview.next()).extracting(Plan.Turn::output).containsExactly("/out/04", "/out/05");
        assertThat(preview.next().get(0).waitsFor()).containsExactly(directory + "/04/_SUCCESS");
        assertThat(preview.sharedOutput()).isTrue();
        assertThat(plan("${DAY}", null, "/out/${MONTH}${DAY}").preview(NOW, 2).sharedOutput())
                .isFalse();
    }
}
