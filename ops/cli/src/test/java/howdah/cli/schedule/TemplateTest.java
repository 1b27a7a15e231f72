package howdah.cli.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import howdah.io.settings.Parameters;
import java.net.URI;
import java.text.SimpleDateFormat;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.hadoop.fs.GlobPattern;

class TemplateTest {
    private static final ZonedDateTime TIME = ZonedDateTime.parse("2027-03-04T05:06Z");

    @Property(seed = "1", tries = 300)
    void everySpellingMeansTheSamePath(
            @ForAll
                    @StringLength(max = 8)
                    @Chars({'y', ' ', '\'', '$', '{', '}', '[', ']', '*', '?', '\\', '%', '4', '#', ',', '+', 'é', '&'})
                    String text) {
        Template template = new Template("/" + text + "${YEAR}${MONTH}" + text + "/${DAY}" + text);
        String path = "/" + text + "202703" + text + "/04" + text;
        SimpleDateFormat format = new SimpleDateFormat(template.globFormat(), Locale.ROOT);
        format.setTimeZone(TimeZone.getTimeZone("UTC"));

        assertThat(template.at(TIME)).isEqualTo(path);
        assertThat(URI.create(new Template(template.uri()).at(TIME)).getPath()).isEqualTo(path);
        assertThat(format.format(Date.from(TIME.toInstant()))).isEqualTo(Parameters.escape(path));
        assertThat(new GlobPattern(template.glob()).matches(path)).isTrue();
        assertThat(new GlobPattern(template.glob()).matches(path + Parameters.WORK_SUFFIX))
                .isFalse();
    }
}
