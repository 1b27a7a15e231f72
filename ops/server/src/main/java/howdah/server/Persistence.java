package howdah.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javax.persistence.spi.PersistenceProvider;
import javax.persistence.spi.PersistenceProviderResolver;
import javax.persistence.spi.PersistenceProviderResolverHolder;
import org.apache.openjpa.persistence.OpenJPAEntityManagerFactory;
import org.apache.openjpa.persistence.PersistenceProviderImpl;

/** Hands Oozie its database through OpenJPA. Creating the in-memory one is half of the start, so it can begin early. */
final class Persistence extends PersistenceProviderImpl implements PersistenceProviderResolver {
    private static final String IN_MEMORY = "oozie-hsqldb";
    private static final CompletableFuture<OpenJPAEntityManagerFactory> PREPARED = new CompletableFuture<>();

    static void install() {
        PersistenceProviderResolverHolder.setPersistenceProviderResolver(new Persistence());
    }

    /** Creates the in-memory database with Oozie's tables. Oozie's start waits for this. */
    static void prepareInMemory() {
        try {
            OpenJPAEntityManagerFactory factory = new Persistence()
                    .create(
                            IN_MEMORY,
                            Map.of(
                                    "openjpa.ConnectionProperties",
                                            "DriverClassName=org.hsqldb.jdbcDriver,Url=jdbc:hsqldb:mem:oozie,MaxActive=30",
                                    "openjpa.ConnectionUserName", "sa",
                                    "openjpa.ConnectionPassword", "",
                                    "openjpa.BrokerImpl", "non-finalizing",
                                    "openjpa.jdbc.DBDictionary", "hsql",
                                    "openjpa.jdbc.SynchronizeMappings", "buildSchema"));
            factory.createEntityManager().close();
            PREPARED.complete(factory);
        } catch (RuntimeException | Error failed) {
            PREPARED.completeExceptionally(failed);
        }
    }

    @Override
    @SuppressWarnings("rawtypes") // The signature is JPA's.
    public OpenJPAEntityManagerFactory createEntityManagerFactory(String unit, Map fromOozie) {
        if (unit.equals(IN_MEMORY)) {
            return PREPARED.join();
        }
        Map<Object, Object> settings = new HashMap<>((Map<?, ?>) fromOozie);
        // Without the alias, each update becomes a subquery for which Derby scans every run there ever was.
        settings.put("openjpa.jdbc.DBDictionary", "derby(TimestampTypeName=TIMESTAMP,AllowsAliasInBulkClause=true)");
        return create(unit, settings);
    }

    private OpenJPAEntityManagerFactory create(String unit, Map<?, ?> given) {
        Map<Object, Object> settings = new HashMap<>(given);
        // Oozie's persistence unit sends OpenJPA's chatter to standard error, and only the caller outranks it.
        settings.put("openjpa.Log", "none");
        return createEntityManagerFactory(unit, null, settings);
    }

    @Override
    public List<PersistenceProvider> getPersistenceProviders() {
        return List.of(this);
    }

    @Override
    public void clearCachedProviders() {}
}
