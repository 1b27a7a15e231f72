package howdah.client;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import org.apache.hadoop.security.authentication.client.Authenticator;
import org.apache.oozie.client.AuthOozieClient;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** The client for a cluster's Oozie: Kerberos where the server asks for it, and the user's name otherwise. */
final class ClusterClient extends AuthOozieClient {
    private ClusterClient(String url) {
        super(url);
    }

    /** Its return type keeps the JVM from loading this class, and Hadoop's, to verify a caller that never calls it. */
    static OozieClient at(String url) {
        return new ClusterClient(url);
    }

    @Override
    protected Authenticator getAuthenticator() throws OozieClientException {
        Authenticator authenticator = super.getAuthenticator();
        authenticator.setConnectionConfigurator(Connections::guard);
        return authenticator;
    }

    /** One attempt. Oozie's own makes four, with pauses and stack traces. */
    @Override
    protected HttpURLConnection createRetryableConnection(URL url, String method) throws IOException {
        try {
            return Connections.guard(createConnection(url, method));
        } catch (OozieClientException refused) {
            throw new IOException(refused.getMessage() + ". Under Kerberos, run kinit first");
        }
    }
}
