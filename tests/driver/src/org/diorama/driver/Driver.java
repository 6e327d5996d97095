package org.diorama.driver;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.diorama.testing.TestData;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/** Runs the test classes that a system property names, beside the UI thread, and then closes the workbench. */
public final class Driver implements IStartup {
    @Override
    public void earlyStartup() {
        Thread thread = new Thread(Driver::run, "Test driver");
        thread.setContextClassLoader(Driver.class.getClassLoader());
        thread.start();
    }

    private static void run() {
        try {
            if (!Boolean.getBoolean("diorama.driver.plain")) {
                Bot.prepareWindow();
            }
            if (passes(System.getProperty("diorama.driver.classes").split(","))) {
                Files.createFile(Path.of(System.getProperty("diorama.driver.passed")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Bot.later(() -> {
                Bot.closeDialogs();
                Bot.discard(Arrays.stream(Bot.page().getEditorReferences())
                        .filter(IEditorReference::isDirty)
                        .toArray(IEditorReference[]::new));
                Bot.later(() -> PlatformUI.getWorkbench().close());
            });
        }
    }

    /** Runs the classes, writes their XML report, and returns whether they had tests of which none failed. */
    private static boolean passes(String... classes) {
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(Arrays.stream(classes)
                        .map(DiscoverySelectors::selectClass)
                        .toList())
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .configurationParameter("junit.jupiter.execution.timeout.default", TestData.isLongRun() ? "60m" : "10m")
                .build();
        PrintWriter out = new PrintWriter(System.out, true);
        Path reports = Path.of(System.getProperty("diorama.driver.reports", "reports"));
        var results = new SummaryGeneratingListener();
        LauncherFactory.create().execute(request, results, new LegacyXmlReportGeneratingListener(reports, out));

        TestExecutionSummary summary = results.getSummary();
        summary.printFailuresTo(out, 12);
        long skipped = summary.getTestsSkippedCount() + summary.getTestsAbortedCount();
        out.println(summary.getTestsSucceededCount() + " passed, " + summary.getTotalFailureCount() + " failed, "
                + skipped + " skipped");
        return summary.getTotalFailureCount() == 0 && summary.getTestsFoundCount() > 0;
    }
}
