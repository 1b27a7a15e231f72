package howdah.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** The pages, scripts and style sheets in our jar, and D3 from its WebJar. */
final class Assets {
    static final String D3 = "d3.min.js";

    private static final String D3_FOLDER = "/META-INF/resources/webjars/d3/7.9.0/dist/";

    private Assets() {}

    /** The text of a file, by its bare name. */
    static String read(String name) throws IOException {
        try (InputStream in = Assets.class.getResourceAsStream((name.equals(D3) ? D3_FOLDER : "web/") + name)) {
            if (in == null) {
                throw new FileNotFoundException("There is no file " + name + ".");
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
