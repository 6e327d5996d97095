package org.diorama.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.diorama.base.Limits;
import org.diorama.base.Numbers;
import org.diorama.base.Printable;
import org.diorama.render.GraphicsException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Parses a call and turns its outcome into an exit code: 0 for success, 1 for bad input, 2 for a wrong call. */
@Command(
        name = "diorama",
        description = "With no command, opens the IDE.",
        versionProvider = Version.class,
        subcommands = {
            InfoCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            ShadowsCommand.class,
            BakeCommand.class,
            PoseCommand.class,
            ExportCommand.class,
            LevelCommand.class,
            RenderCommand.class,
            LogoCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            GitSetupCommand.class,
        })
final class Diorama {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        CommandLine parser = new CommandLine(new Diorama());
        IParameterExceptionHandler usage = parser.getParameterExceptionHandler();
        parser.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(double.class, Diorama::number)
                .registerConverter(Double.class, Diorama::number)
                .setParameterExceptionHandler((wrong, words) -> usage.handleParseException(printable(wrong), words))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
                    if (cause instanceof IOException || cause instanceof GraphicsException) {
                        return fail(String.valueOf(cause.getMessage()), err);
                    } else if (Limits.isOutOfMemory(failure)) {
                        return failForMemory(err);
                    }
                    throw failure;
                });
        int code;
        try {
            code = parser.execute(args);
        } catch (Error e) {
            if (!Limits.isOutOfMemory(e)) {
                throw e;
            }
            code = failForMemory(err);
        }
        // A PrintWriter keeps its failures to itself until it is asked.
        if (out.checkError() && code == 0) {
            code = fail("standard output cannot be written, so the result is incomplete", err);
        }
        err.flush();
        return code;
    }

    /** Ends the process when another thread runs out of memory, since the command might wait for it for ever. */
    static void endOnFullHeap(PrintWriter err) {
        // It is put into words now, while there is memory for that.
        String message = "diorama: " + memoryMessage();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (Limits.isOutOfMemory(failure)) {
                try {
                    err.println(message);
                } finally {
                    System.exit(1);
                }
            }
            err.println("diorama: a fault on the thread " + thread.getName());
            failure.printStackTrace(err);
        });
    }

    private static int failForMemory(PrintWriter err) {
        return fail(memoryMessage(), err);
    }

    private static String memoryMessage() {
        return "the command " + Limits.fullHeapAdvice();
    }

    /**
     * Returns the exception with a message that is safe for a terminal. The message may quote the name of a file that
     * the shell put in for a pattern.
     */
    private static ParameterException printable(ParameterException wrong) {
        String message = Printable.line(wrong.getMessage());
        return message.equals(wrong.getMessage()) ? wrong : new ParameterException(wrong.getCommandLine(), message);
    }

    /**
     * Prints the message and returns the exit code. Lines after the first are indented, so that a name with a line
     * break cannot pass for another message.
     */
    private static int fail(String message, PrintWriter err) {
        err.println(message.lines()
                .map(line -> Printable.line(line.stripLeading()))
                .collect(Collectors.joining(System.lineSeparator() + "  ", "diorama: ", "")));
        return 1;
    }

    private static Double number(String text) {
        try {
            return Numbers.parse(text);
        } catch (NumberFormatException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }
}
