package howdah.cli.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import howdah.client.Times;
import howdah.math.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
    private static List<String> times(String every, String zone, String start, String end) {
        return Timetable.of(every, zone, start, end)
                .times()
                .map(Times::forOozie)
                .toList();
    }

    @Test
    void daysKeepTheLocalHourOverAClockChangeAndHoursDoNot() {
        assertThat(times("1d", "Europe/Berlin", "2027-03-27T06:00", "2027-03-29"))
                .containsExactly("2027-03-27T05:00Z", "2027-03-28T04:00Z");
        assertThat(times("24h", "Europe/Berlin", "2027-03-27T06:00", "2027-03-29"))
                .containsExactly("2027-03-27T05:00Z", "2027-03-28T05:00Z");
    }

    @Test
    void monthsCountFromTheStartAndTheEndIsLeftOut() {
        assertThat(times("1mo", "UTC", "2027-01-31", "2027-04-30"))
                .containsExactly("2027-01-31T00:00Z", "2027-02-28T00:00Z", "2027-03-31T00:00Z");
    }

    @Test
    void cronIsInUtcAndMayFallOnTheStart() {
        assertThat(times("30 2 * * MON-FRI", "Asia/Tokyo", "2027-01-01T02:30Z", "2027-01-05T12:00+09:00"))
                .containsExactly("2027-01-01T02:30Z", "2027-01-04T02:30Z", "2027-01-05T02:30Z");
    }

    @Test
    void anOffsetIsAZoneThatOozieKnows() {
        assertThat(Timetable.of("1d", "UTC+2", "2027-01-01", "2027-01-02").parameters())
                .containsEntry("timezone", "GMT+02:00")
                .containsEntry("start", "2026-12-31T22:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "daily, UTC, 2027-01-01, must be an interval",
        "0d, UTC, 2027-01-01, must be an interval",
        "2m, UTC, 2027-01-01, Use cron",
        "61 * * * *, UTC, 2027-01-01, not cron",
        "0 0 * * 1-5, UTC, 2027-01-01, Name the days",
        "0 0 30 2 *, UTC, 2027-01-01, No period",
        "1d, Berlin, 2027-01-01, must be a zone",
        "1d, UTC, 01/02/2027, must be a time",
        "1d, UTC, 0027-01-01, 1971",
        "1d, UTC, 2028-01-01, No period"
    })
    void slipsAreRefused(String every, String zone, String start, String remedy) {
        assertThatThrownBy(() -> Timetable.of(every, zone, start, "2028-01-01"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(remedy);
    }
}
