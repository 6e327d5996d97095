package org.diorama.project;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.diorama.testing.TestData;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/** The ranges in the manifests, by which p2 decides whether Diorama may be installed into an Eclipse. */
class VersionRangesTest {
    @ParameterizedTest
    @ValueSource(strings = {"releng/platform/diorama.target", "releng/newer/newer.target"})
    void eachBundleOfThePlatformIsRequiredInARangeThatTakes(String target) throws Exception {
        String artifacts = Files.readString(TestData.checkout().resolve(target));
        for (ManifestElement required : requirements("org\\.eclipse\\..*")) {
            Matcher artifact = Pattern.compile(Pattern.quote(required.getValue()) + "</artifactId><version>([^<]+)")
                    .matcher(artifacts);
            assertTrue(artifact.find(), required + " is not in " + target);
            assertTrue(range(required).includes(Version.valueOf(artifact.group(1))), required.toString());
        }
    }

    @Test
    void theSwtOfEclipse202509IsRefused() throws Exception {
        for (ManifestElement required : requirements("org\\.eclipse\\.swt")) {
            assertFalse(range(required).includes(new Version(3, 131, 100)), required.toString());
        }
    }

    private static VersionRange range(ManifestElement required) {
        String range = required.getAttribute("bundle-version");
        assertNotNull(range, required + " has no range");
        return VersionRange.valueOf(range);
    }

    private static List<ManifestElement> requirements(String names) throws Exception {
        List<ManifestElement> found = new ArrayList<>();
        try (Stream<Path> bundles = Files.list(TestData.checkout().resolve("bundles"))) {
            for (Path bundle : bundles.filter(Files::isDirectory).toList()) {
                try (InputStream in = Files.newInputStream(bundle.resolve("META-INF/MANIFEST.MF"))) {
                    String header = ManifestElement.parseBundleManifest(in).get("Require-Bundle");
                    if (header != null) {
                        found.addAll(List.of(ManifestElement.parseHeader("Require-Bundle", header)));
                    }
                }
            }
        }
        found.removeIf(required -> !required.getValue().matches(names));
        assertFalse(found.isEmpty());
        return found;
    }
}
