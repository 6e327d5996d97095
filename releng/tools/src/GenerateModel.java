import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.eclipse.emf.codegen.ecore.generator.Generator;
import org.eclipse.emf.codegen.ecore.generator.GeneratorAdapterFactory;
import org.eclipse.emf.codegen.ecore.genmodel.GenModel;
import org.eclipse.emf.codegen.ecore.genmodel.GenModelPackage;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenBaseGeneratorAdapter;
import org.eclipse.emf.codegen.ecore.genmodel.generator.GenModelGeneratorAdapterFactory;
import org.eclipse.emf.codegen.util.CodeGenUtil;
import org.eclipse.emf.common.util.BasicMonitor;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.plugin.EcorePlugin;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;

/** Runs EMF's generator without a workspace. Arguments: the model's folder, and the src-gen folder to replace. */
public final class GenerateModel {
    private GenerateModel() {}

    public static void main(String[] args) throws IOException {
        Path output = Path.of(args[1]).toAbsolutePath();
        if (Files.exists(output)) {
            try (var old = Files.walk(output)) {
                for (Path file : old.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        Files.createDirectories(output);
        EcorePlugin.getPlatformResourceMap().put("org.diorama.model", URI.createFileURI(output.getParent() + "/"));
        GeneratorAdapterFactory.Descriptor.Registry.INSTANCE.addDescriptor(
                GenModelPackage.eINSTANCE.getNsURI(), GenModelGeneratorAdapterFactory.DESCRIPTOR);

        var resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("*", new EcoreResourceFactoryImpl());
        var file = URI.createFileURI(
                Path.of(args[0], "scene.genmodel").toAbsolutePath().toString());
        GenModel model =
                (GenModel) resources.getResource(file, true).getContents().get(0);
        model.reconcile();
        model.setCanGenerate(true);

        Generator generator = new Generator();
        generator.setInput(model);
        Diagnostic result = model.diagnose();
        if (result.getSeverity() < Diagnostic.ERROR) {
            result = generator.generate(model, GenBaseGeneratorAdapter.MODEL_PROJECT_TYPE, new BasicMonitor());
        }
        if (result.getSeverity() >= Diagnostic.ERROR) {
            throw new IOException("The model's code could not be generated: " + result);
        }
        Files.writeString(
                output.resolve("org/diorama/model/scene/NodeVisitor.java"),
                nodeVisitor(model.getGenPackages().get(0).getEcorePackage()));
    }

    /** EMF's own switch has a default for each case, so a kind of node that it leaves out would pass in silence. */
    private static String nodeVisitor(EPackage model) {
        EClass node = (EClass) model.getEClassifier("Node");
        StringBuilder methods = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        for (EClassifier each : model.getEClassifiers()) {
            if (each instanceof EClass kind && !kind.isAbstract() && node.isSuperTypeOf(kind)) {
                String method = CodeGenUtil.uncapName(kind.getName());
                methods.append("  R %s(%s node);\n\n".formatted(method, kind.getName()));
                cases.append("      case \"%1$s\" -> visitor.%2$s((%1$s) node);\n".formatted(kind.getName(), method));
            }
        }
        return """
                package org.diorama.model.scene;

                import org.eclipse.jdt.annotation.NonNullByDefault;

                /**
                 * Has a method for each kind of node in the model.
                 * @generated
                 */
                @NonNullByDefault
                public interface NodeVisitor<R> {
                %s  static <R> R visit(Node node, NodeVisitor<R> visitor) {
                    return switch (node.eClass().getName()) {
                %s      default -> throw new IllegalArgumentException(node.eClass().getName());
                    };
                  }
                }
                """.formatted(methods, cases);
    }
}
