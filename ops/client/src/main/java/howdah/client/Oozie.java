package howdah.client;

import howdah.math.Refusal;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** One Oozie: the embedded engine, a {@code howdah server} or a cluster's. Its failures come in plain words. */
public final class Oozie {
    private static final Pattern SERVER = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/howdah-[^/]+/oozie/?");
    private static final Pattern SECRET = Pattern.compile("(://127\\.0\\.0\\.1:\\d+/howdah-)[^/\\s]+");

    /** A request to Oozie. */
    public interface Call<T> {
        T on(OozieClient client) throws OozieClientException;
    }

    /** A request that has no answer. */
    public interface Order {
        void on(OozieClient client) throws OozieClientException;
    }

    private final OozieClient client;

    public Oozie(OozieClient client) {
        this.client = client;
    }

    /** Checks the URL's form only. The first request finds out whether anything answers there. */
    public static Oozie connect(String url) {
        if (SERVER.matcher(url).matches()) {
            return new Oozie(new ServerClient(url));
        }
        if (!isHttp(url)) {
            throw new Refusal("'" + hideSecret(url) + "' is not an Oozie URL. A cluster's looks like"
                    + " http://host:11000/oozie, and howdah server writes its own to the file url in its data folder.");
        }
        return new Oozie(ClusterClient.at(url));
    }

    /** The text without the secret of any {@code howdah server} URL in it. */
    public static String hideSecret(String text) {
        return SECRET.matcher(text).replaceAll("$1...");
    }

    public OozieClient client() {
        return client;
    }

    public boolean isHowdahServer() {
        return client instanceof ServerClient;
    }

    /** The URL as it may be shown: without a secret. */
    public String name() {
        return hideSecret(client.getOozieUrl());
    }

    /** Submits a workflow or a coordinator, starts it, and returns its id. */
    public String submit(Map<String, String> properties) throws IOException {
        Properties conf = client.createConfiguration();
        conf.putAll(properties);
        // If this fails, nothing has been sent.
        order(OozieClient::validateWSVersion);
        String id;
        try {
            id = call(oozie -> oozie.submit(conf));
        } catch (Unreachable lost) {
            throw new Unreachable(lost.getMessage() + " It may have taken the job: see howdah runs before you retry.");
        }
        // A request of its own, so that no workflow runs unless its id has reached us. A coordinator starts by itself.
        if (conf.containsKey(OozieClient.APP_PATH)) {
            order(oozie -> oozie.start(id));
        }
        return id;
    }

    /** Whether the workflow is over, however it ended. This is the cheapest request, made for polling. */
    public boolean hasEnded(String id) throws IOException {
        return State.of(status(id)).ended();
    }

    /** Oozie's own word for the job's state, such as RUNNING. A run that failed is KILLED here. */
    public String status(String id) throws IOException {
        return call(oozie -> oozie.getStatus(id));
    }

    /** Makes the request. It throws {@link Unreachable}, {@link NoSuchJob}, or what Oozie has against it. */
    public <T> T call(Call<T> call) throws IOException {
        try {
            return call.on(client);
        } catch (OozieClientException problem) {
            throw explain(problem);
        }
    }

    public void order(Order order) throws IOException {
        call(oozie -> {
            order.on(oozie);
            return true;
        });
    }

    private IOException explain(OozieClientException problem) {
        String code = problem.getErrorCode();
        Throwable root = problem;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        String reason = hideSecret(root.getMessage() == null ? root.toString() : root.getMessage());
        if (code.equals(OozieClientException.IO_ERROR) || code.startsWith("HTTP error")) {
            String remedy = isHowdahServer()
                    ? "Start howdah server, and take the URL from the file url in its data folder."
                    : "Check the URL in --oozie or OOZIE_URL, and that Oozie is running.";
            return new Unreachable("Cannot reach Oozie at " + name() + " (" + reason + "). " + remedy);
        }
        if (code.equals("E0604") || code.equals("E0605")) {
            return new NoSuchJob("Oozie at " + name() + " does not know this id (" + reason + ").");
        }
        return new IOException("Oozie refused: " + hideSecret(String.valueOf(problem.getMessage())));
    }

    private static boolean isHttp(String url) {
        try {
            return url.matches("https?://.+") && new URI(url).getAuthority() != null;
        } catch (URISyntaxException malformed) {
            return false;
        }
    }
}
