package org.diorama.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;

/** Writes a scene of sibling boxes, "Box 1" and so on, that stand in a square round the origin. */
final class ManyBoxes {
    private ManyBoxes() {}

    static IFile write(int count) throws CoreException, IOException {
        StringBuilder text = new StringBuilder("""
                <diorama:Scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:diorama="urn:diorama:scene"
                    formatVersion="2">
                  <meshes xsi:type="diorama:ShapeMesh" id="cube" name="Cube"/>
                  <materials xsi:type="diorama:StandardMaterial" id="wood" name="Wood"/>
                """);
        String box = "<nodes xsi:type=\"diorama:MeshNode\" id=\"%012x\" name=\"Box %d\" position=\"%d 0 %d\""
                + " mesh=\"cube\" material=\"wood\"/>\n";
        int side = (int) Math.ceil(Math.sqrt(count));
        Random ids = new Random(count);
        for (int i = 0; i < count; i++) {
            text.append(box.formatted(ids.nextLong() >>> 16, i + 1, 2 * (i % side) - side, 2 * (i / side) - side));
        }
        IFile file = Bot.freshProject("Boxes").getFile("boxes.diorama");
        Files.writeString(file.getLocation().toPath(), text.append("</diorama:Scene>\n"));
        return file;
    }
}
