package howdah.io.text;

import java.util.List;

/**
 * The columns that make up a point. A model stores this, so that assign finds the same columns in another file.
 *
 * @param names the header's name for each coordinate, or "column 3" where there is none; empty for libsvm
 * @param positions each coordinate's field in a row, from 0; empty for libsvm
 * @param fields the number of fields in a row
 * @param named whether the names come from a header
 * @param sparse whether the rows are libsvm's index:value pairs
 * @param firstIndex the libsvm index of the first coordinate
 */
public record Columns(List<String> names, int[] positions, int fields, boolean named, boolean sparse, int firstIndex) {}
