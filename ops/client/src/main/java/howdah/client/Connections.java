package howdah.client;

import java.net.HttpURLConnection;

/** What Oozie's client leaves unset on its connections. */
final class Connections {
    private static final int CONNECT_MILLIS = 5_000;
    private static final int READ_MILLIS = 60_000;

    private Connections() {}

    static HttpURLConnection guard(HttpURLConnection connection) {
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        if (connection.getRequestMethod().equals("POST")) {
            // The JDK sends a buffered POST again when the reply is lost, and that would submit the job twice.
            connection.setChunkedStreamingMode(0);
        }
        return connection;
    }
}
