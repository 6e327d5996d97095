package org.diorama.scene.ui.rows;

import java.util.List;
import org.diorama.model.Property;
import org.diorama.scene.keys.KeyTracks;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.ui.form.KeyToggle;

/** The button beside a row of Properties, which sets and removes the keys of its properties at the playhead. */
record PropertyKeys(SceneDocument document, List<Property<Object>> properties, String label) implements KeyToggle {
    @Override
    public KeyToggle.State state() {
        if (!KeyTracks.keysAt(properties.get(0), document.playback().time()).isEmpty()) {
            return KeyToggle.State.KEYED;
        }
        return KeyTracks.hasTrack(properties.get(0)) ? KeyToggle.State.BETWEEN_KEYS : KeyToggle.State.STILL;
    }

    @Override
    public void toggle() {
        double time = document.playback().keyTime();
        if (state() == KeyToggle.State.KEYED) {
            document.edit(
                    "Remove Key of " + label,
                    () -> properties.forEach(
                            property -> KeyTracks.keysAt(property, time).forEach(KeyTracks::remove)));
        } else {
            document.edit("Key " + label, () -> KeyTracks.setKeys(properties, time));
        }
    }
}
