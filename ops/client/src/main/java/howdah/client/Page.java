package howdah.client;

import java.util.List;

/** A stretch of a list that runs from new to old. {@code more} says whether older items follow. */
public record Page<T>(List<T> items, boolean more) {
    /** The page of {@code limit} items, given up to one more than that. */
    static <T> Page<T> of(List<T> items, int limit) {
        return new Page<>(items.subList(0, Math.min(limit, items.size())), items.size() > limit);
    }
}
