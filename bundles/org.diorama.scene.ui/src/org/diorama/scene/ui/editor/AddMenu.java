package org.diorama.scene.ui.editor;

import java.util.List;
import java.util.function.Supplier;
import org.diorama.animation.formation.TransformGenerator;
import org.diorama.base.Bounds;
import org.diorama.base.Vec3;
import org.diorama.gltf.MeshFiles;
import org.diorama.graph.SceneObject;
import org.diorama.graph.TerrainObject;
import org.diorama.model.Presets;
import org.diorama.model.Scenes;
import org.diorama.model.scene.Camera;
import org.diorama.model.scene.Drawn;
import org.diorama.model.scene.Empty;
import org.diorama.model.scene.EmptyShape;
import org.diorama.model.scene.Environment;
import org.diorama.model.scene.Lamp;
import org.diorama.model.scene.LampKind;
import org.diorama.model.scene.MeshNode;
import org.diorama.model.scene.MeshSource;
import org.diorama.model.scene.SceneFactory;
import org.diorama.model.scene.SceneMaterial;
import org.diorama.model.scene.ScenePackage;
import org.diorama.model.scene.ShapeKind;
import org.diorama.model.scene.VoxelVolume;
import org.diorama.runtime.terrain.file.TerrainFile;
import org.diorama.scene.edit.SceneEdits;
import org.diorama.scene.edit.SceneParts;
import org.diorama.scene.formation.Formations;
import org.diorama.scene.formation.Generators;
import org.diorama.scene.light.VolumeFit;
import org.diorama.scene.query.NodeSpace;
import org.diorama.scene.ui.document.SceneDocument;
import org.diorama.scene.ui.kind.ElementIcons;
import org.diorama.viewport.SceneViewer;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** The Add menu. A new kind of node needs one {@link #entry} here. */
final class AddMenu {
    private static final SceneFactory FACTORY = SceneFactory.eINSTANCE;
    /** In metres. */
    private static final double LAMP_HEIGHT = 2.5;

    private final SceneDocument document;
    private final SceneViewer viewer;
    private final Additions additions;
    private final FileAdditions files;
    private final PropAdditions props;
    private final AnimationAdditions animation;

    AddMenu(SceneDocument document, SceneViewer viewer, Additions additions, FileAdditions files, PropAdditions props) {
        this.document = document;
        this.viewer = viewer;
        this.additions = additions;
        this.files = files;
        this.props = props;
        animation = new AnimationAdditions(document, additions);
    }

    /** @param atMouse whether things land under the mouse, and not in the middle of the view */
    void fill(IMenuManager menu, boolean atMouse) {
        additions.placement().aim(atMouse);
        IMenuManager shapes = Menus.submenu(menu, "&Shape", "box");
        for (ShapeKind shape : ShapeKind.VALUES) {
            String name = shape.name().charAt(0) + shape.getLiteral().substring(1);
            entry(shapes, "&" + name, shape.getLiteral(), () -> shape(name, shape));
        }
        menu.add(Menus.action("&Mesh File…", "mesh", () -> files.choose(MeshFiles.EXTENSIONS, files::addMesh)));
        menu.add(Menus.action(
                "&Terrain…", "terrain", () -> files.choose(List.of(TerrainFile.EXTENSION), files::addTerrain)));
        props.fill(Menus.submenu(menu, "&Props", "prop"), () -> files.choose(MeshFiles.EXTENSIONS, props::addFile));
        fillMaterials(Menus.submenu(menu, "Mate&rial", "material"));
        menu.add(new Separator());
        fillAnimation(menu);
        menu.add(new Separator());
        fillLights(Menus.submenu(menu, "Lig&ht", "lamp"));
        entry(menu, "&Camera", "camera", this::camera);
        IMenuManager empties = Menus.submenu(menu, "&Empty", "empty");
        entry(empties, "&Point", "empty", () -> empty("Empty", EmptyShape.POINT, 0));
        entry(empties, "&Box", "empty", () -> empty("Empty box", EmptyShape.BOX, 0.5));
        entry(empties, "&Sphere", "empty", () -> empty("Empty sphere", EmptyShape.SPHERE, 0.5));
        entry(menu, "&Group", "group", () -> additions.top(FACTORY.createGroup(), "Group"));
    }

    void addCamera() {
        additions.add("Camera", this::camera);
    }

    private void fillAnimation(IMenuManager menu) {
        entry(menu, "&Animator", "animator", animation::animatorOfSelection);
        menu.add(Menus.action(
                "Animator of a Mesh &File…",
                "animator",
                () -> files.choose(
                        MeshFiles.EXTENSIONS,
                        file -> additions.add("Animator", () -> animation.animator(additions.fileMesh(file))))));
        additions.selected().flatMap(SceneEdits::animatorOf).ifPresent(animator -> {
            IMenuManager legs = Menus.submenu(menu, "&Leg to a New Formation", "leg");
            for (TransformGenerator kind : Generators.all()) {
                entry(
                        legs,
                        "&" + Menus.plain(kind.label()),
                        "formation",
                        () -> SceneEdits.extend(document.scene(), document.compiled(), animator, kind));
            }
        });
        IMenuManager formations = Menus.submenu(menu, "F&ormation", "formation");
        for (TransformGenerator kind : Generators.all()) {
            entry(
                    formations,
                    "&" + Menus.plain(kind.label()),
                    "formation",
                    () -> animation.formation(Formations.create(document.scene(), kind)));
        }
        formations.add(new Separator());
        entry(formations, "Cut-&out", "cutout", animation::cutOut);
        entry(menu, "Still Cop&ies", "copies", animation::copies);
    }

    /** Every kind of material that the model has. */
    private void fillMaterials(IMenuManager menu) {
        for (EClassifier each : ScenePackage.eINSTANCE.getEClassifiers()) {
            if (each instanceof EClass type
                    && !type.isAbstract()
                    && ScenePackage.Literals.SCENE_MATERIAL.isSuperTypeOf(type)) {
                String kind = type.getName().replace("Material", "");
                String name = kind.equals("Standard") ? "Material" : kind;
                menu.add(Menus.action(
                        "&" + kind,
                        ElementIcons.name(type),
                        () -> additions.add("Material", () -> material(type, name))));
            }
        }
    }

    private void fillLights(IMenuManager menu) {
        entry(menu, "&Point Light", "lamp", () -> additions.placed(FACTORY.createLamp(), "Point light", LAMP_HEIGHT));
        entry(menu, "&Spot Light", "spot", this::spot);
        entry(menu, "S&un", "sun", () -> additions.top(FACTORY.createSun(), "Sun"));
        menu.add(new Separator());
        entry(
                menu,
                "&Environment",
                "environment",
                () -> additions.placed(FACTORY.createEnvironment(), "Environment", 1.5));
        entry(menu, "P&robe", "environment", this::probe);
        entry(menu, "&Voxel Volume", "voxelvolume", this::volume);
        entry(
                menu,
                "&Light Settings",
                "lightsettings",
                () -> additions.top(FACTORY.createLightSettings(), "Light settings"));
    }

    private void entry(IMenuManager menu, String text, String icon, Supplier<? extends EObject> create) {
        menu.add(Menus.action(text, icon, () -> additions.add(LegacyActionTools.removeMnemonics(text), create)));
    }

    private MeshNode shape(String name, ShapeKind shape) {
        boolean flat = shape == ShapeKind.PLANE;
        MeshSource mesh = SceneParts.addShape(
                document.scene(), additions.unique(name + " mesh"), shape, flat ? new Vec3(10, 1, 10) : Vec3.ONE);
        return additions.meshNode(mesh, name, flat ? 0 : 0.5);
    }

    /** A new material, which the selected objects take. */
    private SceneMaterial material(EClass type, String name) {
        SceneMaterial material = Scenes.named((SceneMaterial) FACTORY.create(type), additions.unique(name));
        Presets.names(type).stream().findFirst().ifPresent(preset -> Presets.apply(material, preset));
        document.scene().getMaterials().add(material);
        document.selection().stream()
                .filter(Drawn.class::isInstance)
                .forEach(node -> ((Drawn) node).setMaterial(material));
        return material;
    }

    private Camera camera() {
        Camera camera = additions.top(FACTORY.createCamera(), "Camera");
        SceneParts.aim(camera, viewer.perspective());
        return camera;
    }

    private Empty empty(String name, EmptyShape shape, double height) {
        Empty empty = additions.placed(FACTORY.createEmpty(), name, height);
        empty.setShape(shape);
        return empty;
    }

    private Lamp spot() {
        Lamp lamp = additions.placed(FACTORY.createLamp(), "Spot light", LAMP_HEIGHT);
        lamp.setKind(LampKind.SPOT);
        lamp.setRotation(new Vec3(-90, 0, 0));
        return lamp;
    }

    /** Only one environment counts, so a scene that has one gets its probe there. */
    private Environment probe() {
        Vec3 ground = additions.placement().inView();
        Environment probe =
                additions.environment().orElseGet(() -> additions.top(FACTORY.createEnvironment(), "Probe"));
        NodeSpace.place(probe, new Matrix4d().translation(ground.x(), ground.y() + 1.5, ground.z()));
        probe.setProbe(true);
        return probe;
    }

    private VoxelVolume volume() {
        VoxelVolume volume = additions.top(FACTORY.createVoxelVolume(), "Voxel volume");
        Bounds box = VolumeFit.around(document.compiled().runtime().objects().stream()
                .filter(object -> !(object instanceof TerrainObject))
                .map(SceneObject::bounds)
                .toList());
        if (!box.isEmpty()) {
            volume.setPosition(Placement.toDecimetres(box.centre()));
            volume.setSize(Placement.toDecimetres(box.size().min(new Vector3d(1e5))));
        }
        return volume;
    }
}
