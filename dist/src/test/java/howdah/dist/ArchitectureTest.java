package howdah.dist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Imports run one way: ops to io to math, and each job jar to io and math alone. */
class ArchitectureTest {
    private static final JavaClasses HOWDAH = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("howdah");
    private static final String[] OPS = {"howdah.cli..", "howdah.client..", "howdah.dashboard..", "howdah.server.."};
    private static final String[] JARS = Stream.of(
                    "load", "multiply", "sum", "seed", "step", "check", "assign", "publish")
            .map(jar -> "howdah." + jar + "..")
            .toArray(String[]::new);

    @Test
    void theMathematicsNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("howdah.math..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("howdah.math..", "java..", "jdk.incubator.vector", "org.jspecify..")
                .check(HOWDAH);
    }

    @Test
    void nothingOutsideAJobJarImportsIt() {
        for (String jar : JARS) {
            classes()
                    .that()
                    .resideInAPackage(jar)
                    .should()
                    .onlyHaveDependentClassesThat()
                    .resideInAPackage(jar)
                    .check(HOWDAH);
        }
    }

    @Test
    void onlyOpsKnowsOpsAndOozie() {
        noClasses()
                .that()
                .resideOutsideOfPackages(OPS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(OPS)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.oozie..")
                .check(HOWDAH);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("howdah.(**)").should().beFreeOfCycles().check(HOWDAH);
    }
}
