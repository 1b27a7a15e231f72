package howdah.math.matrix;

/**
 * How a product is computed.
 *
 * @param broadcast a mapper for each cell reads its panel of B; otherwise both matrices go through the shuffle
 * @param dense panels that suit the dense kernel get it
 * @param sumPass the cells leave partial results, because the inner index is cut or a row's top spans several cells
 * @param tasks the mappers or reducers that multiply
 * @param sums the rows of each reducer of the sum pass
 * @param buffers those of the partial results
 * @param taskBytes the memory of a task besides its panel
 * @param seconds a rough estimate of the multiply pass on one core
 * @param shuffleBytes an estimate, for both passes together
 */
public record Plan(
        Method method,
        Cut cut,
        boolean broadcast,
        boolean dense,
        boolean sumPass,
        int tasks,
        Axis sums,
        Buffers buffers,
        Footprint footprint,
        long taskBytes,
        double seconds,
        long shuffleBytes) {}
