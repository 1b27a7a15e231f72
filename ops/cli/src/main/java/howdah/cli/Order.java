package howdah.cli;

import howdah.client.Controls;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that changes a run, a schedule or a period, and says what it did. */
abstract class Order implements Callable<Integer> {
    static final String ID_HELP = "A run (...-W), a schedule (...-C) or one of its periods (...-C@3).";

    @Parameters(paramLabel = "ID", description = ID_HELP)
    String id;

    @Mixin
    Answer answer;

    record Done(String id, String message) {}

    abstract String give(Controls controls) throws IOException;

    @Override
    public Integer call() throws IOException {
        String message = give(new Controls(answer.oozie()));
        return answer.give(new Done(id, message), out -> out.println(message));
    }
}
