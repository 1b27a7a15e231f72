package howdah.server;

import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import org.apache.oozie.command.wf.ActionCheckXCommand;
import org.apache.oozie.service.CallableQueueService;
import org.apache.oozie.service.CallbackService;
import org.apache.oozie.service.Services;

/**
 * Tells Oozie that an action has ended. A sub-workflow does so by opening a callback URL. Ours has a scheme that is
 * answered inside the process, so one command opens no port, and a server's stored URLs still work after a restart.
 */
final class Callbacks extends URLStreamHandler {
    private static final String SCHEME = "howdah";

    /** Returns the base of the callback URLs. */
    static String install() {
        URL.setURLStreamHandlerFactory(scheme -> SCHEME.equals(scheme) ? new Callbacks() : null);
        return SCHEME + "://engine/callback";
    }

    /** The check waits for the workflow's lock, so it cannot overtake the action's own start as Oozie's callback can. */
    static void check(String actionId) {
        Services.get().get(CallableQueueService.class).queue(new ActionCheckXCommand(actionId));
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) {
        return openConnection(url);
    }

    @Override
    protected URLConnection openConnection(URL callback) {
        return new HttpURLConnection(callback) {
            @Override
            public int getResponseCode() {
                CallbackService callbacks = Services.get().get(CallbackService.class);
                if (!"RUNNING".equals(callbacks.getExternalStatus(callback.toString()))) {
                    check(callbacks.getActionId(callback.toString()));
                }
                return HTTP_OK;
            }

            @Override
            public void connect() {}

            @Override
            public void disconnect() {}

            @Override
            public boolean usingProxy() {
                return false;
            }
        };
    }
}
