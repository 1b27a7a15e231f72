package howdah.client;

import java.io.IOException;

/** An id names no run, schedule or period of Howdah's. */
public final class NoSuchJob extends IOException {
    private static final long serialVersionUID = 1;

    NoSuchJob(String message) {
        super(message);
    }
}
