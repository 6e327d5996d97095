/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;

import org.eclipse.emf.ecore.impl.EFactoryImpl;

import org.eclipse.emf.ecore.plugin.EcorePlugin;

/**
 * <!-- begin-user-doc -->
 * The <b>Factory</b> for the model.
 * It provides a create method for each non-abstract class of the model.
 * <!-- end-user-doc -->
 * @see org.diorama.model.scene.ScenePackage
 * @generated
 */
public class SceneFactory extends EFactoryImpl {
	/**
	 * The singleton instance of the factory.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final SceneFactory eINSTANCE = init();

	/**
	 * Creates the default factory implementation.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static SceneFactory init() {
		try {
			SceneFactory theSceneFactory = (SceneFactory)EPackage.Registry.INSTANCE.getEFactory(ScenePackage.eNS_URI);
			if (theSceneFactory != null) {
				return theSceneFactory;
			}
		}
		catch (Exception exception) {
			EcorePlugin.INSTANCE.log(exception);
		}
		return new SceneFactory();
	}

	/**
	 * Creates an instance of the factory.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public SceneFactory() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public EObject create(EClass eClass) {
		switch (eClass.getClassifierID()) {
			case ScenePackage.SCENE: return createScene();
			case ScenePackage.GROUP: return createGroup();
			case ScenePackage.PREFAB_INSTANCE: return createPrefabInstance();
			case ScenePackage.PART_OVERRIDE: return createPartOverride();
			case ScenePackage.FIELD_VALUE: return createFieldValue();
			case ScenePackage.LINK: return createLink();
			case ScenePackage.MESH_NODE: return createMeshNode();
			case ScenePackage.TERRAIN_NODE: return createTerrainNode();
			case ScenePackage.SUN: return createSun();
			case ScenePackage.CAMERA: return createCamera();
			case ScenePackage.GENERATOR: return createGenerator();
			case ScenePackage.SETTING: return createSetting();
			case ScenePackage.ANIMATOR: return createAnimator();
			case ScenePackage.LEG: return createLeg();
			case ScenePackage.CONDUCTOR: return createConductor();
			case ScenePackage.SOUND_CLIP: return createSoundClip();
			case ScenePackage.CLIP: return createClip();
			case ScenePackage.SHAPE_MESH: return createShapeMesh();
			case ScenePackage.FILE_MESH: return createFileMesh();
			case ScenePackage.TEXT_MESH: return createTextMesh();
			case ScenePackage.SVG_MESH: return createSvgMesh();
			case ScenePackage.PLANT_MESH: return createPlantMesh();
			case ScenePackage.EMPTY: return createEmpty();
			case ScenePackage.PROP_LAYER: return createPropLayer();
			case ScenePackage.GROUND_RULE: return createGroundRule();
			case ScenePackage.PLANT_STROKE: return createPlantStroke();
			case ScenePackage.PROP_PATCH: return createPropPatch();
			case ScenePackage.PROP: return createProp();
			case ScenePackage.STANDARD_MATERIAL: return createStandardMaterial();
			case ScenePackage.MAP_LAYOUT: return createMapLayout();
			case ScenePackage.KEY: return createKey();
			case ScenePackage.TRACK: return createTrack();
			case ScenePackage.MARKER: return createMarker();
			case ScenePackage.CUT: return createCut();
			case ScenePackage.CUT_OUT: return createCutOut();
			case ScenePackage.COPIES: return createCopies();
			case ScenePackage.FENCE: return createFence();
			case ScenePackage.LAMP: return createLamp();
			case ScenePackage.ENVIRONMENT: return createEnvironment();
			case ScenePackage.VOXEL_VOLUME: return createVoxelVolume();
			case ScenePackage.NAVIGATION_MESH: return createNavigationMesh();
			case ScenePackage.LIGHT_SETTINGS: return createLightSettings();
			case ScenePackage.INTERIOR_MATERIAL: return createInteriorMaterial();
			case ScenePackage.ACTOR_CLIP: return createActorClip();
			case ScenePackage.ACTOR_MATERIAL: return createActorMaterial();
			case ScenePackage.EXPORT_TARGET: return createExportTarget();
			case ScenePackage.RENDER_SETTINGS: return createRenderSettings();
			case ScenePackage.MIXED_MESH: return createMixedMesh();
			case ScenePackage.FIELD_NODE: return createFieldNode();
			case ScenePackage.EFFECTOR: return createEffector();
			default:
				throw new IllegalArgumentException("The class '" + eClass.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object createFromString(EDataType eDataType, String initialValue) {
		switch (eDataType.getClassifierID()) {
			case ScenePackage.TEXT_ALIGNMENT:
				return createTextAlignmentFromString(eDataType, initialValue);
			case ScenePackage.INK_KIND:
				return createInkKindFromString(eDataType, initialValue);
			case ScenePackage.COLLIDER_KIND:
				return createColliderKindFromString(eDataType, initialValue);
			case ScenePackage.PIECE_SOURCE:
				return createPieceSourceFromString(eDataType, initialValue);
			case ScenePackage.MIXING:
				return createMixingFromString(eDataType, initialValue);
			case ScenePackage.LEG_KIND:
				return createLegKindFromString(eDataType, initialValue);
			case ScenePackage.RELEASE_ORDER:
				return createReleaseOrderFromString(eDataType, initialValue);
			case ScenePackage.COLOUR_SOURCE:
				return createColourSourceFromString(eDataType, initialValue);
			case ScenePackage.FIELD_FORM:
				return createFieldFormFromString(eDataType, initialValue);
			case ScenePackage.SHAPE_KIND:
				return createShapeKindFromString(eDataType, initialValue);
			case ScenePackage.PLANT_KIND:
				return createPlantKindFromString(eDataType, initialValue);
			case ScenePackage.STROKE_EFFECT:
				return createStrokeEffectFromString(eDataType, initialValue);
			case ScenePackage.PATTERN:
				return createPatternFromString(eDataType, initialValue);
			case ScenePackage.EASING_KIND:
				return createEasingKindFromString(eDataType, initialValue);
			case ScenePackage.CURVE_ENDS:
				return createCurveEndsFromString(eDataType, initialValue);
			case ScenePackage.SPREAD:
				return createSpreadFromString(eDataType, initialValue);
			case ScenePackage.EMPTY_SHAPE:
				return createEmptyShapeFromString(eDataType, initialValue);
			case ScenePackage.TEXTURE_SAMPLER:
				return createTextureSamplerFromString(eDataType, initialValue);
			case ScenePackage.TEXTURE_WRAP:
				return createTextureWrapFromString(eDataType, initialValue);
			case ScenePackage.ALPHA_MODE:
				return createAlphaModeFromString(eDataType, initialValue);
			case ScenePackage.UV_SET:
				return createUvSetFromString(eDataType, initialValue);
			case ScenePackage.INTERPOLATION:
				return createInterpolationFromString(eDataType, initialValue);
			case ScenePackage.HANDLES:
				return createHandlesFromString(eDataType, initialValue);
			case ScenePackage.EXTRAPOLATION:
				return createExtrapolationFromString(eDataType, initialValue);
			case ScenePackage.FENCE_SIDE:
				return createFenceSideFromString(eDataType, initialValue);
			case ScenePackage.FENCE_STRETCHES:
				return createFenceStretchesFromString(eDataType, initialValue);
			case ScenePackage.LAMP_KIND:
				return createLampKindFromString(eDataType, initialValue);
			case ScenePackage.CONTRIBUTION:
				return createContributionFromString(eDataType, initialValue);
			case ScenePackage.QUALITY_LEVEL:
				return createQualityLevelFromString(eDataType, initialValue);
			case ScenePackage.RENDER_QUALITY:
				return createRenderQualityFromString(eDataType, initialValue);
			case ScenePackage.BACKGROUND_KIND:
				return createBackgroundKindFromString(eDataType, initialValue);
			case ScenePackage.FILM_RANGE:
				return createFilmRangeFromString(eDataType, initialValue);
			case ScenePackage.SHADOW_KIND:
				return createShadowKindFromString(eDataType, initialValue);
			case ScenePackage.ENVIRONMENT_SOURCE:
				return createEnvironmentSourceFromString(eDataType, initialValue);
			case ScenePackage.PAIR_BY:
				return createPairByFromString(eDataType, initialValue);
			case ScenePackage.SPIN_AXIS:
				return createSpinAxisFromString(eDataType, initialValue);
			case ScenePackage.LEG_END:
				return createLegEndFromString(eDataType, initialValue);
			case ScenePackage.ROOM_KIND:
				return createRoomKindFromString(eDataType, initialValue);
			case ScenePackage.FACADE_KIND:
				return createFacadeKindFromString(eDataType, initialValue);
			case ScenePackage.VEC3:
				return createVec3FromString(eDataType, initialValue);
			case ScenePackage.RGB:
				return createRgbFromString(eDataType, initialValue);
			default:
				throw new IllegalArgumentException("The datatype '" + eDataType.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String convertToString(EDataType eDataType, Object instanceValue) {
		switch (eDataType.getClassifierID()) {
			case ScenePackage.TEXT_ALIGNMENT:
				return convertTextAlignmentToString(eDataType, instanceValue);
			case ScenePackage.INK_KIND:
				return convertInkKindToString(eDataType, instanceValue);
			case ScenePackage.COLLIDER_KIND:
				return convertColliderKindToString(eDataType, instanceValue);
			case ScenePackage.PIECE_SOURCE:
				return convertPieceSourceToString(eDataType, instanceValue);
			case ScenePackage.MIXING:
				return convertMixingToString(eDataType, instanceValue);
			case ScenePackage.LEG_KIND:
				return convertLegKindToString(eDataType, instanceValue);
			case ScenePackage.RELEASE_ORDER:
				return convertReleaseOrderToString(eDataType, instanceValue);
			case ScenePackage.COLOUR_SOURCE:
				return convertColourSourceToString(eDataType, instanceValue);
			case ScenePackage.FIELD_FORM:
				return convertFieldFormToString(eDataType, instanceValue);
			case ScenePackage.SHAPE_KIND:
				return convertShapeKindToString(eDataType, instanceValue);
			case ScenePackage.PLANT_KIND:
				return convertPlantKindToString(eDataType, instanceValue);
			case ScenePackage.STROKE_EFFECT:
				return convertStrokeEffectToString(eDataType, instanceValue);
			case ScenePackage.PATTERN:
				return convertPatternToString(eDataType, instanceValue);
			case ScenePackage.EASING_KIND:
				return convertEasingKindToString(eDataType, instanceValue);
			case ScenePackage.CURVE_ENDS:
				return convertCurveEndsToString(eDataType, instanceValue);
			case ScenePackage.SPREAD:
				return convertSpreadToString(eDataType, instanceValue);
			case ScenePackage.EMPTY_SHAPE:
				return convertEmptyShapeToString(eDataType, instanceValue);
			case ScenePackage.TEXTURE_SAMPLER:
				return convertTextureSamplerToString(eDataType, instanceValue);
			case ScenePackage.TEXTURE_WRAP:
				return convertTextureWrapToString(eDataType, instanceValue);
			case ScenePackage.ALPHA_MODE:
				return convertAlphaModeToString(eDataType, instanceValue);
			case ScenePackage.UV_SET:
				return convertUvSetToString(eDataType, instanceValue);
			case ScenePackage.INTERPOLATION:
				return convertInterpolationToString(eDataType, instanceValue);
			case ScenePackage.HANDLES:
				return convertHandlesToString(eDataType, instanceValue);
			case ScenePackage.EXTRAPOLATION:
				return convertExtrapolationToString(eDataType, instanceValue);
			case ScenePackage.FENCE_SIDE:
				return convertFenceSideToString(eDataType, instanceValue);
			case ScenePackage.FENCE_STRETCHES:
				return convertFenceStretchesToString(eDataType, instanceValue);
			case ScenePackage.LAMP_KIND:
				return convertLampKindToString(eDataType, instanceValue);
			case ScenePackage.CONTRIBUTION:
				return convertContributionToString(eDataType, instanceValue);
			case ScenePackage.QUALITY_LEVEL:
				return convertQualityLevelToString(eDataType, instanceValue);
			case ScenePackage.RENDER_QUALITY:
				return convertRenderQualityToString(eDataType, instanceValue);
			case ScenePackage.BACKGROUND_KIND:
				return convertBackgroundKindToString(eDataType, instanceValue);
			case ScenePackage.FILM_RANGE:
				return convertFilmRangeToString(eDataType, instanceValue);
			case ScenePackage.SHADOW_KIND:
				return convertShadowKindToString(eDataType, instanceValue);
			case ScenePackage.ENVIRONMENT_SOURCE:
				return convertEnvironmentSourceToString(eDataType, instanceValue);
			case ScenePackage.PAIR_BY:
				return convertPairByToString(eDataType, instanceValue);
			case ScenePackage.SPIN_AXIS:
				return convertSpinAxisToString(eDataType, instanceValue);
			case ScenePackage.LEG_END:
				return convertLegEndToString(eDataType, instanceValue);
			case ScenePackage.ROOM_KIND:
				return convertRoomKindToString(eDataType, instanceValue);
			case ScenePackage.FACADE_KIND:
				return convertFacadeKindToString(eDataType, instanceValue);
			case ScenePackage.VEC3:
				return convertVec3ToString(eDataType, instanceValue);
			case ScenePackage.RGB:
				return convertRgbToString(eDataType, instanceValue);
			default:
				throw new IllegalArgumentException("The datatype '" + eDataType.getName() + "' is not a valid classifier");
		}
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Scene createScene() {
		Scene scene = new Scene();
		return scene;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Group createGroup() {
		Group group = new Group();
		return group;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PrefabInstance createPrefabInstance() {
		PrefabInstance prefabInstance = new PrefabInstance();
		return prefabInstance;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PartOverride createPartOverride() {
		PartOverride partOverride = new PartOverride();
		return partOverride;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FieldValue createFieldValue() {
		FieldValue fieldValue = new FieldValue();
		return fieldValue;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Link createLink() {
		Link link = new Link();
		return link;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MeshNode createMeshNode() {
		MeshNode meshNode = new MeshNode();
		return meshNode;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TerrainNode createTerrainNode() {
		TerrainNode terrainNode = new TerrainNode();
		return terrainNode;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Sun createSun() {
		Sun sun = new Sun();
		return sun;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Camera createCamera() {
		Camera camera = new Camera();
		return camera;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Generator createGenerator() {
		Generator generator = new Generator();
		return generator;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Setting createSetting() {
		Setting setting = new Setting();
		return setting;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Animator createAnimator() {
		Animator animator = new Animator();
		return animator;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Leg createLeg() {
		Leg leg = new Leg();
		return leg;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Conductor createConductor() {
		Conductor conductor = new Conductor();
		return conductor;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public SoundClip createSoundClip() {
		SoundClip soundClip = new SoundClip();
		return soundClip;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Clip createClip() {
		Clip clip = new Clip();
		return clip;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ShapeMesh createShapeMesh() {
		ShapeMesh shapeMesh = new ShapeMesh();
		return shapeMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FileMesh createFileMesh() {
		FileMesh fileMesh = new FileMesh();
		return fileMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TextMesh createTextMesh() {
		TextMesh textMesh = new TextMesh();
		return textMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public SvgMesh createSvgMesh() {
		SvgMesh svgMesh = new SvgMesh();
		return svgMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PlantMesh createPlantMesh() {
		PlantMesh plantMesh = new PlantMesh();
		return plantMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Empty createEmpty() {
		Empty empty = new Empty();
		return empty;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PropLayer createPropLayer() {
		PropLayer propLayer = new PropLayer();
		return propLayer;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public GroundRule createGroundRule() {
		GroundRule groundRule = new GroundRule();
		return groundRule;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PlantStroke createPlantStroke() {
		PlantStroke plantStroke = new PlantStroke();
		return plantStroke;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PropPatch createPropPatch() {
		PropPatch propPatch = new PropPatch();
		return propPatch;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Prop createProp() {
		Prop prop = new Prop();
		return prop;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public StandardMaterial createStandardMaterial() {
		StandardMaterial standardMaterial = new StandardMaterial();
		return standardMaterial;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MapLayout createMapLayout() {
		MapLayout mapLayout = new MapLayout();
		return mapLayout;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Key createKey() {
		Key key = new Key();
		return key;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Track createTrack() {
		Track track = new Track();
		return track;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Marker createMarker() {
		Marker marker = new Marker();
		return marker;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Cut createCut() {
		Cut cut = new Cut();
		return cut;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CutOut createCutOut() {
		CutOut cutOut = new CutOut();
		return cutOut;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Copies createCopies() {
		Copies copies = new Copies();
		return copies;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Fence createFence() {
		Fence fence = new Fence();
		return fence;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Lamp createLamp() {
		Lamp lamp = new Lamp();
		return lamp;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Environment createEnvironment() {
		Environment environment = new Environment();
		return environment;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public VoxelVolume createVoxelVolume() {
		VoxelVolume voxelVolume = new VoxelVolume();
		return voxelVolume;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NavigationMesh createNavigationMesh() {
		NavigationMesh navigationMesh = new NavigationMesh();
		return navigationMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public LightSettings createLightSettings() {
		LightSettings lightSettings = new LightSettings();
		return lightSettings;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public InteriorMaterial createInteriorMaterial() {
		InteriorMaterial interiorMaterial = new InteriorMaterial();
		return interiorMaterial;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ActorClip createActorClip() {
		ActorClip actorClip = new ActorClip();
		return actorClip;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ActorMaterial createActorMaterial() {
		ActorMaterial actorMaterial = new ActorMaterial();
		return actorMaterial;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ExportTarget createExportTarget() {
		ExportTarget exportTarget = new ExportTarget();
		return exportTarget;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RenderSettings createRenderSettings() {
		RenderSettings renderSettings = new RenderSettings();
		return renderSettings;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public MixedMesh createMixedMesh() {
		MixedMesh mixedMesh = new MixedMesh();
		return mixedMesh;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FieldNode createFieldNode() {
		FieldNode fieldNode = new FieldNode();
		return fieldNode;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Effector createEffector() {
		Effector effector = new Effector();
		return effector;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TextAlignment createTextAlignmentFromString(EDataType eDataType, String initialValue) {
		TextAlignment result = TextAlignment.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertTextAlignmentToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public InkKind createInkKindFromString(EDataType eDataType, String initialValue) {
		InkKind result = InkKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertInkKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ColliderKind createColliderKindFromString(EDataType eDataType, String initialValue) {
		ColliderKind result = ColliderKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertColliderKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PieceSource createPieceSourceFromString(EDataType eDataType, String initialValue) {
		PieceSource result = PieceSource.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPieceSourceToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Mixing createMixingFromString(EDataType eDataType, String initialValue) {
		Mixing result = Mixing.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertMixingToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public LegKind createLegKindFromString(EDataType eDataType, String initialValue) {
		LegKind result = LegKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertLegKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ReleaseOrder createReleaseOrderFromString(EDataType eDataType, String initialValue) {
		ReleaseOrder result = ReleaseOrder.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertReleaseOrderToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ColourSource createColourSourceFromString(EDataType eDataType, String initialValue) {
		ColourSource result = ColourSource.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertColourSourceToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FieldForm createFieldFormFromString(EDataType eDataType, String initialValue) {
		FieldForm result = FieldForm.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFieldFormToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ShapeKind createShapeKindFromString(EDataType eDataType, String initialValue) {
		ShapeKind result = ShapeKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertShapeKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PlantKind createPlantKindFromString(EDataType eDataType, String initialValue) {
		PlantKind result = PlantKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPlantKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public StrokeEffect createStrokeEffectFromString(EDataType eDataType, String initialValue) {
		StrokeEffect result = StrokeEffect.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertStrokeEffectToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Pattern createPatternFromString(EDataType eDataType, String initialValue) {
		Pattern result = Pattern.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPatternToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public EasingKind createEasingKindFromString(EDataType eDataType, String initialValue) {
		EasingKind result = EasingKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertEasingKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public CurveEnds createCurveEndsFromString(EDataType eDataType, String initialValue) {
		CurveEnds result = CurveEnds.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertCurveEndsToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Spread createSpreadFromString(EDataType eDataType, String initialValue) {
		Spread result = Spread.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertSpreadToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public EmptyShape createEmptyShapeFromString(EDataType eDataType, String initialValue) {
		EmptyShape result = EmptyShape.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertEmptyShapeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TextureSampler createTextureSamplerFromString(EDataType eDataType, String initialValue) {
		TextureSampler result = TextureSampler.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertTextureSamplerToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public TextureWrap createTextureWrapFromString(EDataType eDataType, String initialValue) {
		TextureWrap result = TextureWrap.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertTextureWrapToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public AlphaMode createAlphaModeFromString(EDataType eDataType, String initialValue) {
		AlphaMode result = AlphaMode.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertAlphaModeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public UvSet createUvSetFromString(EDataType eDataType, String initialValue) {
		UvSet result = UvSet.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertUvSetToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Interpolation createInterpolationFromString(EDataType eDataType, String initialValue) {
		Interpolation result = Interpolation.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertInterpolationToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Handles createHandlesFromString(EDataType eDataType, String initialValue) {
		Handles result = Handles.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertHandlesToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Extrapolation createExtrapolationFromString(EDataType eDataType, String initialValue) {
		Extrapolation result = Extrapolation.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertExtrapolationToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FenceSide createFenceSideFromString(EDataType eDataType, String initialValue) {
		FenceSide result = FenceSide.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFenceSideToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FenceStretches createFenceStretchesFromString(EDataType eDataType, String initialValue) {
		FenceStretches result = FenceStretches.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFenceStretchesToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public LampKind createLampKindFromString(EDataType eDataType, String initialValue) {
		LampKind result = LampKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertLampKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Contribution createContributionFromString(EDataType eDataType, String initialValue) {
		Contribution result = Contribution.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertContributionToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public QualityLevel createQualityLevelFromString(EDataType eDataType, String initialValue) {
		QualityLevel result = QualityLevel.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertQualityLevelToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RenderQuality createRenderQualityFromString(EDataType eDataType, String initialValue) {
		RenderQuality result = RenderQuality.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRenderQualityToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public BackgroundKind createBackgroundKindFromString(EDataType eDataType, String initialValue) {
		BackgroundKind result = BackgroundKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertBackgroundKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FilmRange createFilmRangeFromString(EDataType eDataType, String initialValue) {
		FilmRange result = FilmRange.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFilmRangeToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ShadowKind createShadowKindFromString(EDataType eDataType, String initialValue) {
		ShadowKind result = ShadowKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertShadowKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public EnvironmentSource createEnvironmentSourceFromString(EDataType eDataType, String initialValue) {
		EnvironmentSource result = EnvironmentSource.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertEnvironmentSourceToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public PairBy createPairByFromString(EDataType eDataType, String initialValue) {
		PairBy result = PairBy.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertPairByToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public SpinAxis createSpinAxisFromString(EDataType eDataType, String initialValue) {
		SpinAxis result = SpinAxis.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertSpinAxisToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public LegEnd createLegEndFromString(EDataType eDataType, String initialValue) {
		LegEnd result = LegEnd.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertLegEndToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public RoomKind createRoomKindFromString(EDataType eDataType, String initialValue) {
		RoomKind result = RoomKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRoomKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public FacadeKind createFacadeKindFromString(EDataType eDataType, String initialValue) {
		FacadeKind result = FacadeKind.get(initialValue);
		if (result == null) throw new IllegalArgumentException("The value '" + initialValue + "' is not a valid enumerator of '" + eDataType.getName() + "'");
		return result;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertFacadeKindToString(EDataType eDataType, Object instanceValue) {
		return instanceValue == null ? null : instanceValue.toString();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Vec3 createVec3FromString(EDataType eDataType, String initialValue) {
		return (Vec3)super.createFromString(eDataType, initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertVec3ToString(EDataType eDataType, Object instanceValue) {
		return super.convertToString(eDataType, instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public Rgb createRgbFromString(EDataType eDataType, String initialValue) {
		return (Rgb)super.createFromString(eDataType, initialValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public String convertRgbToString(EDataType eDataType, Object instanceValue) {
		return super.convertToString(eDataType, instanceValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public ScenePackage getScenePackage() {
		return (ScenePackage)getEPackage();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @deprecated
	 * @generated
	 */
	@Deprecated
	public static ScenePackage getPackage() {
		return ScenePackage.eINSTANCE;
	}

} //SceneFactory
