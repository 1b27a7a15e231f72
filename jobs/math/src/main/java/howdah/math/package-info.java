/** The mathematics, free of Hadoop. This package holds the little that matrices and k-means share. */
package howdah.math;
