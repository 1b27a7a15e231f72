package howdah.cli.doctor;

import howdah.client.Oozie;
import org.apache.oozie.client.OozieClient;

/** Checks of an Oozie that keeps running. */
public final class OozieChecks {
    private static final String ASK = "Ask Oozie's administrator ";

    private OozieChecks() {}

    /** Returns false if Oozie does not take jobs. */
    public static boolean server(Checkup checkup, Oozie oozie) {
        return checkup.check("Oozie", ASK + "to look at its log.", () -> {
            OozieClient.SYSTEM_MODE mode = oozie.call(OozieClient::getSystemMode);
            if (mode != OozieClient.SYSTEM_MODE.NORMAL) {
                return Finding.problem(
                        oozie.name() + " is in " + mode + " mode", ASK + "for: oozie admin -systemmode NORMAL");
            }
            String schemas = oozie.call(OozieClient::getServerConfiguration)
                    .getOrDefault("oozie.service.SchemaService.wf.schemas", "");
            return schemas.contains("oozie-workflow-1.0.xsd")
                    ? Finding.ok(oozie.name() + " takes jobs")
                    : Finding.problem(oozie.name() + " does not read workflows of version 1.0", ASK + "for Oozie 5.2.");
        });
    }

    public static void sharelib(Checkup checkup, Oozie oozie) {
        String cure = ASK + "for: oozie-setup.sh sharelib create -fs NAMENODE; oozie admin -sharelibupdate";
        checkup.check(
                "Sharelib",
                cure,
                () -> String.valueOf(oozie.<String>call(client -> client.listShareLib("oozie")))
                        .lines()
                        .filter(line -> line.contains("oozie-sharelib-oozie"))
                        .findFirst()
                        .map(jar -> Finding.ok(jar.strip()))
                        .orElse(Finding.problem("it lacks the launcher's jar, oozie-sharelib-oozie", cure)));
    }
}
