package howdah.assign;

import howdah.io.points.Piece;
import howdah.io.points.PointSet;
import howdah.io.points.Round;
import howdah.io.run.Run;
import howdah.io.settings.JobType;
import howdah.math.kmeans.Centroid;
import howdah.math.kmeans.Space;
import java.io.IOException;
import java.util.List;

/** The points in the mappers' shares, and the centroids: those of the last step, or of the saved model. */
record Assignment(PointSet points, List<List<Piece>> shares, Space space, Centroid[] centroids) {
    static Assignment read(Run run) throws IOException {
        PointSet points = PointSet.read(run);
        Space space = points.space();
        Centroid[] centroids = run.type() == JobType.ASSIGN
                ? points.given(run)
                : Round.read(run, Round.latest(run)).centroids(space);
        return new Assignment(points, points.shares(run, 0), space, centroids);
    }
}
