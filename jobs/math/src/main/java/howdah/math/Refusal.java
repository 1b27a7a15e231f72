package howdah.math;

/**
 * The input or the options cannot give a result, so trying again is pointless. The message is for the user: the file,
 * the line, the value and the remedy, within Oozie's 500 characters.
 */
public class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
