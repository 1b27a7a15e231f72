package howdah.dashboard;

import howdah.client.ApiJson;
import howdah.client.NoSuchJob;
import howdah.client.Oozie;
import howdah.client.Unreachable;
import howdah.math.Refusal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.hadoop.conf.Configuration;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.AbstractHandler;

/** Routes the dashboard's requests: its pages at {@code /}, its JSON under {@code /api}, and {@code /metrics}. */
public final class Dashboard extends AbstractHandler {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
    private static final Pattern ASSET = Pattern.compile("/(\\w[\\w.]*\\.(js|css|svg))");
    private static final Pattern JOB = Pattern.compile("/api/(runs|schedules|jobs)/([^/]+)(/\\w+)?");

    private record Reply(String type, String body) {
        static Reply json(Object value) throws IOException {
            return new Reply("application/json", ApiJson.MAPPER.writeValueAsString(value));
        }
    }

    private final Views views;

    private Dashboard(Views views) {
        this.views = views;
    }

    /** Call it before the server starts. The configuration leads to the file systems that hold the runs' reports. */
    public static void mount(LoopbackServer server, Oozie oozie, Configuration conf) {
        server.serveRoot(new Dashboard(new Views(oozie, conf)));
    }

    /** The first look costs a request for each failed run, so it is taken before anyone waits for it. */
    @Override
    protected void doStart() throws Exception {
        super.doStart();
        Thread first = new Thread(new FutureTask<>(() -> views.health().overview()), "dashboard-warm-up");
        first.setDaemon(true);
        first.start();
    }

    @Override
    public void handle(String path, Request base, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        base.setHandled(true);
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("Content-Security-Policy", POLICY);
        Reply reply;
        try {
            reply = route(path, request, response);
        } catch (IOException | Refusal problem) {
            response.setStatus(status(problem));
            reply = Reply.json(Map.of("error", String.valueOf(problem.getMessage())));
        }
        response.setContentType(reply.type() + ";charset=utf-8");
        response.getWriter().write(reply.body());
    }

    private Reply route(String path, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Matcher asset = ASSET.matcher(path);
        if (asset.matches()) {
            return new Reply(TYPES.getOrDefault(asset.group(2), ""), Assets.read(asset.group(1)));
        }
        Matcher job = JOB.matcher(path);
        String id = job.matches() ? job.group(2) : "";
        String route = id.isEmpty() ? path : path.substring(0, job.start(2)) + "ID" + path.substring(job.end(2));
        String method = request.getMethod().replace("HEAD", "GET");
        Query query = new Query(request);
        return switch (method + " " + route) {
            case "GET /" -> new Reply("text/html", Assets.read("index.html"));
            case "GET /metrics" -> new Reply("text/plain;version=0.0.4", Metrics.scrape(views.health()));
            case "GET /api/overview" -> Reply.json(views.health().overview());
            case "GET /api/runs" -> Reply.json(views.runs(query));
            case "GET /api/runs/ID" -> Reply.json(views.run(id));
            case "GET /api/runs/ID/report" -> {
                String page = views.report(id);
                // The page carries its own policy, which admits its inline scripts by their hashes.
                response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
                yield new Reply("text/html", page);
            }
            case "GET /api/schedules" -> Reply.json(views.schedules(query));
            case "GET /api/schedules/ID" -> Reply.json(views.schedule(id, query));
            case "GET /api/jobs/ID/logs" -> Reply.json(views.logs(id));
            case "POST /api/jobs/ID/kill" -> done(views.controls().kill(id));
            case "POST /api/jobs/ID/suspend" -> done(views.controls().suspend(id));
            case "POST /api/jobs/ID/resume" -> done(views.controls().resume(id));
            case "POST /api/jobs/ID/rerun" -> done(views.rerun(id));
            default -> throw new FileNotFoundException("Nothing answers " + method + " " + route + ".");
        };
    }

    private static Reply done(String message) throws IOException {
        return Reply.json(Map.of("message", message));
    }

    private static int status(Exception problem) {
        if (problem instanceof Refusal) {
            return HttpServletResponse.SC_BAD_REQUEST;
        }
        if (problem instanceof NoSuchJob || problem instanceof FileNotFoundException) {
            return HttpServletResponse.SC_NOT_FOUND;
        }
        return problem instanceof Unreachable
                ? HttpServletResponse.SC_SERVICE_UNAVAILABLE
                : HttpServletResponse.SC_BAD_GATEWAY;
    }
}
