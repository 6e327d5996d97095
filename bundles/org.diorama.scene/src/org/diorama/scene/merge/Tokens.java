package org.diorama.scene.merge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.diorama.base.Bounds;
import org.diorama.base.Numbers;
import org.diorama.base.merge.Part;
import org.diorama.base.merge.Words;
import org.diorama.model.scene.PropPatch;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.ScenePackage;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A set that a scene stores as text, such as the places of single plants. Two sides can each add and remove members.
 *
 * @param lines the members, as the file groups them
 */
record Tokens(List<List<String>> lines) implements Part.Divisible {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,]+");

    /** Returns nothing if the feature holds no such set. */
    static Optional<Tokens> of(EObject owner, EStructuralFeature feature) {
        if (feature.getEType() == ScenePackage.Literals.PROP_PATCH && owner.eGet(feature) instanceof List<?> patches) {
            int numbers = feature == ScenePackage.Literals.PROP__MOVES ? 4 : 2;
            return Optional.of(new Tokens(patches.stream()
                    .map(patch -> split(((PropPatch) Objects.requireNonNull(patch)).getPlaces(), numbers))
                    .toList()));
        }
        return feature == ScenePackage.Literals.GENERATOR__LEFT_OUT
                ? Optional.of(new Tokens(List.of(List.of(((String) owner.eGet(feature)).split("\\s+")))))
                : Optional.empty();
    }

    void write(EObject owner, EStructuralFeature feature) {
        if (feature instanceof EAttribute) {
            owner.eSet(feature, members().collect(Collectors.joining(" ")).strip());
            return;
        }
        List<PropPatch> patches = new ArrayList<>();
        for (List<String> line : lines) {
            patches.add(SceneFactory.eINSTANCE.createPropPatch());
            patches.get(patches.size() - 1).setPlaces(String.join(", ", line));
        }
        owner.eSet(feature, patches);
    }

    @Override
    public Tokens merged(@Nullable Object base, Object other) {
        Tokens old = base instanceof Tokens known ? known : new Tokens(List.of());
        if (other.equals(old) || other.equals(this)) {
            return this;
        }
        Set<String> kept = members().collect(Collectors.toSet());
        kept.retainAll(((Tokens) other).members().collect(Collectors.toSet()));
        Set<String> seen = old.members().collect(Collectors.toSet());
        Stream<List<String>> added = Stream.concat(lines.stream(), ((Tokens) other).lines.stream())
                .sorted(Comparator.comparing(List::toString))
                .map(line -> line.stream().filter(seen::add).toList());
        return new Tokens(Stream.concat(
                        old.lines.stream()
                                .map(line ->
                                        line.stream().filter(kept::contains).toList()),
                        added)
                .filter(line -> !line.isEmpty())
                .toList());
    }

    @Override
    public List<Part.Portion> differences(String label, Object other) {
        Set<String> before = members().filter(member -> !member.isEmpty()).collect(Collectors.toSet());
        Set<String> after =
                ((Tokens) other).members().filter(member -> !member.isEmpty()).collect(Collectors.toSet());
        long added = after.stream().filter(member -> !before.contains(member)).count();
        long removed = before.size() + added - after.size();
        String phrase = (added > 0 ? Numbers.count(added) + " added" : "")
                + (added > 0 && removed > 0 ? " and " : "")
                + (removed > 0 ? Numbers.count(removed) + " removed" : "");
        Words words = new Words(
                label, Numbers.count(before.size()), Numbers.count(after.size()), label + " changed (" + phrase + ")");
        return phrase.isEmpty()
                ? List.of()
                : List.of(new Part.Portion(words, Bounds.EMPTY, BitSet.valueOf(new long[] {1}), own -> other));
    }

    private Stream<String> members() {
        return lines.stream().flatMap(List::stream);
    }

    /** Returns the members of a text, each of so many numbers. A place is two, and a comma follows each. */
    private static List<String> split(String text, int numbers) {
        List<String> words =
                SEPARATORS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
        List<String> members = new ArrayList<>();
        for (int first = 0; first < words.size(); first += numbers) {
            StringBuilder member = new StringBuilder();
            for (int i = first; i < Math.min(words.size(), first + numbers); i++) {
                member.append(i == first ? "" : i % 2 == 0 ? ", " : " ").append(words.get(i));
            }
            members.add(member.toString());
        }
        return members;
    }
}
