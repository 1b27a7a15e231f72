package howdah.server;

import java.util.EnumSet;
import javax.servlet.DispatcherType;
import org.apache.oozie.servlet.AuthFilter;
import org.apache.oozie.servlet.CallbackServlet;
import org.apache.oozie.servlet.HostnameFilter;
import org.apache.oozie.servlet.V1JobsServlet;
import org.apache.oozie.servlet.V2AdminServlet;
import org.apache.oozie.servlet.V2JobServlet;
import org.apache.oozie.servlet.V2ValidateServlet;
import org.apache.oozie.servlet.VersionServlet;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Oozie's REST API, served by its own servlets. */
public final class OozieServlets {
    private OozieServlets() {}

    /** Oozie's services must be running before the context starts. */
    public static void mount(ServletContextHandler context) {
        context.addServlet(VersionServlet.class, "/versions");
        context.addServlet(CallbackServlet.class, "/callback/*");
        context.addServlet(V2AdminServlet.class, "/v2/admin/*");
        context.addServlet(V1JobsServlet.class, "/v2/jobs");
        context.addServlet(V2JobServlet.class, "/v2/job/*");
        context.addServlet(V2ValidateServlet.class, "/v2/validate/*");
        EnumSet<DispatcherType> requests = EnumSet.of(DispatcherType.REQUEST);
        context.addFilter(HostnameFilter.class, "/*", requests);
        context.addFilter(AuthFilter.class, "/versions", requests);
        context.addFilter(AuthFilter.class, "/v2/*", requests);
    }
}
