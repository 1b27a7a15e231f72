package howdah.client;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import howdah.io.run.Json;
import howdah.io.settings.JobType;
import java.time.Instant;

/** This package's records as JSON, for {@code --json} and the dashboard: times in ISO 8601, and no nulls. */
public final class ApiJson {
    public static final ObjectMapper MAPPER = Json.MAPPER
            .copy()
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .registerModule(new SimpleModule()
                    .addSerializer(Instant.class, ToStringSerializer.instance)
                    .addSerializer(JobType.class, new JobKey()));

    private ApiJson() {}

    private static final class JobKey extends ToStringSerializerBase {
        private static final long serialVersionUID = 1;

        JobKey() {
            super(JobType.class);
        }

        @Override
        public String valueToString(Object job) {
            return ((JobType) job).key();
        }
    }
}
