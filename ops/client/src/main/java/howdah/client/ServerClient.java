package howdah.client;

import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.util.Properties;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** The client for {@code howdah server}, whose URL is its credential. It starts fast: nothing of Hadoop's loads. */
final class ServerClient extends OozieClient {
    ServerClient(String url) {
        super(url);
    }

    /** One attempt. Oozie's own makes four, with pauses and stack traces. */
    @Override
    protected HttpURLConnection createRetryableConnection(URL url, String method) throws IOException {
        try {
            return Connections.guard(createConnection(url, method));
        } catch (OozieClientException refused) {
            throw new IOException(refused);
        }
    }

    /** Oozie's own sets up a DOM and an XSLT processor for this. */
    @Override
    public void writeToXml(Properties properties, OutputStream out) throws IOException {
        JobConf.write(properties, out);
    }
}
