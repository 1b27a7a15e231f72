package howdah.cli;

import java.io.PrintWriter;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Which stretch of a long list to show. */
final class Paging {
    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Count.class,
            description = "The most rows. Default: ${DEFAULT-VALUE}.")
    int limit = 20;

    @Option(
            names = "--offset",
            paramLabel = "N",
            converter = Count.class,
            description = "Skip this many of the newest.")
    int offset;

    void hint(PrintWriter out, boolean more) {
        if (more && limit > 0) {
            out.println("For older ones, add --offset " + (offset + limit) + ".");
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,9}")) {
                throw new TypeConversionException("'" + text + "' is not a count.");
            }
            return Integer.valueOf(text);
        }
    }
}
