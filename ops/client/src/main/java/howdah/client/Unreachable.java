package howdah.client;

import java.io.IOException;

/** Nothing that speaks Oozie's API answered in time. */
public final class Unreachable extends IOException {
    private static final long serialVersionUID = 1;

    Unreachable(String message) {
        super(message);
    }
}
