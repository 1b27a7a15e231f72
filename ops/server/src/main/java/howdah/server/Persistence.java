package howdah.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.persistence.spi.PersistenceProvider;
import javax.persistence.spi.PersistenceProviderResolver;
import javax.persistence.spi.PersistenceProviderResolverHolder;
import org.apache.openjpa.persistence.OpenJPAEntityManagerFactory;
import org.apache.openjpa.persistence.PersistenceProviderImpl;

/** OpenJPA without its chatter. Oozie's persistence unit sends that to standard error, and only the caller outranks it. */
final class Persistence extends PersistenceProviderImpl implements PersistenceProviderResolver {
    static void install() {
        PersistenceProviderResolverHolder.setPersistenceProviderResolver(new Persistence());
    }

    @Override
    @SuppressWarnings({"rawtypes", "unchecked"}) // The signature is JPA's.
    public OpenJPAEntityManagerFactory createEntityManagerFactory(String unit, Map fromOozie) {
        Map<Object, Object> settings = new HashMap<>(fromOozie);
        settings.put("openjpa.Log", "none");
        return super.createEntityManagerFactory(unit, settings);
    }

    @Override
    public List<PersistenceProvider> getPersistenceProviders() {
        return List.of(this);
    }

    @Override
    public void clearCachedProviders() {}
}
