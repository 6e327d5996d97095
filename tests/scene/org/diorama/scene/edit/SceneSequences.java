package org.diorama.scene.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.diorama.model.SceneFile;
import org.diorama.model.SceneSnapshot;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Scene;
import org.diorama.scene.keys.KeyedEdit;
import org.diorama.testing.TestData;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random edits, undos, redos, saves, reloads and crashes. The model is a list of plain descriptions with a place in it,
 * and a description of what was saved.
 */
abstract class SceneSequences {
    @TempDir
    Path folder;

    final SceneHistory history = new SceneHistory(SceneParts.newScene());
    private final List<List<String>> states = new ArrayList<>();
    private List<String> saved;
    private int at;
    private int savedAt;
    Random random;

    static IntStream seeds() {
        return IntStream.range(0, TestData.isLongRun() ? 40 : 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreeWithAListOfDescriptions(int seed) throws IOException {
        random = new Random(seed);
        history.setEditWrapper(edit -> KeyedEdit.run(scene(), random.nextInt(3), random.nextInt(4) == 0, edit));
        states.add(describe(scene()));
        save();
        for (int step = 0; step < steps(); step++) {
            int choice = random.nextInt(40);
            if (choice < 8) {
                history.undo();
                at = Math.max(0, at - 1);
            } else if (choice < 13) {
                history.redo();
                at = Math.min(states.size() - 1, at + 1);
            } else if (choice < 16) {
                save();
            } else if (choice == 16) {
                reload();
            } else if (choice == 17) {
                crashAndRestore();
            } else {
                long before = history.state();
                edit();
                if (history.state() != before) {
                    add(describe(scene()));
                }
            }
            String where = "step " + step + ", choice " + choice;
            assertIterableEquals(states.get(at), describe(scene()), where);
            check(where);
            assertEquals(at != savedAt, history.isDirty(), where);
            assertEquals(at > 0, history.undoLabel().isPresent(), where);
            assertEquals(at < states.size() - 1, history.redoLabel().isPresent(), where);
        }
    }

    abstract int steps();

    /** Makes at most one undo step. */
    abstract void edit() throws IOException;

    /** Checks what else must hold after every step. */
    abstract void check(String where);

    private void add(List<String> state) {
        states.subList(++at, states.size()).clear();
        savedAt = savedAt >= at ? -1 : savedAt;
        states.add(state);
    }

    private void save() throws IOException {
        SceneFile.write(folder.resolve("a.diorama"), scene());
        history.markSaved(history.state());
        saved = states.get(at);
        savedAt = at;
        assertIterableEquals(saved, describe(SceneFile.read(folder.resolve("a.diorama"))));
    }

    private void reload() throws IOException {
        history.reset(SceneFile.read(folder.resolve("a.diorama")));
        states.clear();
        states.add(saved);
        at = 0;
        savedAt = 0;
    }

    private void crashAndRestore() throws IOException {
        List<String> unsaved = states.get(at);
        SceneFile.write(folder.resolve("draft"), SceneSnapshot.of(scene()).toScene());
        reload();
        history.replace("Restore", SceneFile.read(folder.resolve("draft")));
        add(unsaved);
    }

    <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    /** Every stored value of every object, found by reflection and not by saving. */
    static List<String> describe(Scene scene) {
        List<EObject> all = Scenes.all(scene, EObject.class);
        List<String> lines = new ArrayList<>();
        for (EObject object : all) {
            StringBuilder line =
                    new StringBuilder(object.eClass().getName() + " in " + all.indexOf(object.eContainer()));
            for (EStructuralFeature feature : object.eClass().getEAllStructuralFeatures()) {
                Object value = object.eGet(feature);
                List<?> values = value instanceof List<?> many ? many : Collections.singletonList(value);
                line.append(' ').append(feature.getName());
                values.forEach(each -> line.append('=').append(each instanceof EObject ? all.indexOf(each) : each));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    Scene scene() {
        return history.scene();
    }
}
