package howdah.io.text;

import howdah.math.Refusal;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;

/** What is wrong with the row at an offset. Lines are counted only when a fault is put into words. */
record Fault(String file, long offset, String cause) {
    private static final int LONGEST_NAME = 150;
    private static final int LONGEST_VALUE = 40;

    String describe(Configuration conf) throws IOException {
        return name(file) + ", line " + line(conf) + ": " + cause + ".";
    }

    Refusal refusal(Configuration conf, String remedy) throws IOException {
        return new Refusal(describe(conf) + " " + remedy);
    }

    /** A path as the user knows it, cut to leave room for the rest of a message. */
    static String name(String file) {
        String name = file.startsWith("file:") ? file.substring("file:".length()) : file;
        return name.length() > LONGEST_NAME ? "..." + name.substring(name.length() - LONGEST_NAME) : name;
    }

    /** Users' text in a message: short, and unable to steer a terminal. */
    static String quote(String value) {
        String cut = value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "..." : value;
        return "'" + cut.replace('\t', ' ').replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", "?") + "'";
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private long line(Configuration conf) throws IOException {
        long line = 1;
        byte previous = 0;
        byte[] bytes = new byte[1 << 16];
        try (InputStream in = Piece.from(file, 0).open(conf, 0)) {
            for (long left = offset; left > 0; left -= bytes.length) {
                int count = in.readNBytes(bytes, 0, (int) Math.min(left, bytes.length));
                for (int i = 0; i < count; i++) {
                    if (bytes[i] == '\r' || (bytes[i] == '\n' && previous != '\r')) {
                        line++;
                    }
                    previous = bytes[i];
                }
            }
        }
        return line;
    }
}
