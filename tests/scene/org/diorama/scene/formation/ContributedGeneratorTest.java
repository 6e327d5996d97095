package org.diorama.scene.formation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.function.Consumer;
import org.diorama.base.parameter.Parameter;
import org.diorama.generators.PlaceGenerator;
import org.diorama.generators.PlaceGenerator.Declarations;
import org.junit.jupiter.api.Test;

class ContributedGeneratorTest {
    @Test
    void keepsSoundSettingsInOrder() {
        ContributedGenerator generator = declaring(settings -> {
            settings.whole("steps", "Steps", 9, 1, 9);
            settings.choice("hand", "Hand", List.of("left", "right"));
        });
        assertEquals(
                List.of(9, "left"),
                generator.parameters().stream().map(Parameter::defaultValue).toList());
    }

    @Test
    void refusesSettingsThatCouldNotBeSavedOrKeptInRange() {
        for (Consumer<Declarations> wrong : List.<Consumer<Declarations>>of(
                settings -> settings.whole("steps", "Steps", 0, 1, 9),
                settings -> settings.number("rise", "Rise", "m", Double.NaN, 0, 1),
                settings -> settings.choice("hand", "Hand", List.of()),
                settings -> settings.text("", "Name", ""),
                settings -> {
                    settings.toggle("rail", "Rail", true);
                    settings.text("rail", "Rail", "");
                })) {
            assertThrows(IllegalArgumentException.class, () -> declaring(wrong));
        }
    }

    private static ContributedGenerator declaring(Consumer<Declarations> declare) {
        return new ContributedGenerator("stairs", "Stairs", new PlaceGenerator() {
            @Override
            public void declare(Declarations declarations) {
                declare.accept(declarations);
            }

            @Override
            public int count(Settings settings) {
                return 0;
            }

            @Override
            public void generate(Settings settings, Output output) {}
        });
    }
}
