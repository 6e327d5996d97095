/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;

import org.eclipse.emf.ecore.impl.EPackageImpl;

/**
 * <!-- begin-user-doc -->
 * The <b>Package</b> for the model.
 * It contains accessors for the meta objects to represent
 * <ul>
 *   <li>each class,</li>
 *   <li>each feature of each class,</li>
 *   <li>each enum,</li>
 *   <li>and each data type</li>
 * </ul>
 * <!-- end-user-doc -->
 * <!-- begin-model-doc -->
 * Files leave out values that equal their default, so every default here is part of the format. A feature with a parameter annotation shows in Properties.
 * <!-- end-model-doc -->
 * @see org.diorama.model.scene.SceneFactory
 * @model kind="package"
 * @generated
 */
public class ScenePackage extends EPackageImpl {
	/**
	 * The package name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNAME = "scene";

	/**
	 * The package namespace URI.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_URI = "urn:diorama:scene";

	/**
	 * The package namespace name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_PREFIX = "diorama";

	/**
	 * The singleton instance of the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final ScenePackage eINSTANCE = org.diorama.model.scene.ScenePackage.init();

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Scene <em>Scene</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Scene
	 * @see org.diorama.model.scene.ScenePackage#getScene()
	 * @generated
	 */
	public static final int SCENE = 0;

	/**
	 * The feature id for the '<em><b>Format Version</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__FORMAT_VERSION = 0;

	/**
	 * The feature id for the '<em><b>Meshes</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__MESHES = 1;

	/**
	 * The feature id for the '<em><b>Materials</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__MATERIALS = 2;

	/**
	 * The feature id for the '<em><b>Nodes</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__NODES = 3;

	/**
	 * The feature id for the '<em><b>Conductor</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__CONDUCTOR = 4;

	/**
	 * The feature id for the '<em><b>Exports</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__EXPORTS = 5;

	/**
	 * The number of structural features of the '<em>Scene</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Element <em>Element</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Element
	 * @see org.diorama.model.scene.ScenePackage#getElement()
	 * @generated
	 */
	public static final int ELEMENT = 1;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ELEMENT__ID = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ELEMENT__NAME = 1;

	/**
	 * The number of structural features of the '<em>Element</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ELEMENT_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Node <em>Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Node
	 * @see org.diorama.model.scene.ScenePackage#getNode()
	 * @generated
	 */
	public static final int NODE = 2;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ID = ELEMENT__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__NAME = ELEMENT__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__VISIBLE = ELEMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__POSITION = ELEMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ROTATION = ELEMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE = ELEMENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ON_GROUND = ELEMENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__GROUND_OFFSET = ELEMENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__LOOKS_AT = ELEMENT_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__LOOK_WEIGHT = ELEMENT_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__FOLLOWS = ELEMENT_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__FOLLOWED_LINE = ELEMENT_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ALONG = ELEMENT_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__TURNS_ALONG = ELEMENT_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__BANKING = ELEMENT_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__RIDES_ON = ELEMENT_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__RIDDEN_BONE = ELEMENT_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__CHILDREN = ELEMENT_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__LOCKED = ELEMENT_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__USER_PROPERTIES = ELEMENT_FEATURE_COUNT + 17;

	/**
	 * The number of structural features of the '<em>Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_FEATURE_COUNT = ELEMENT_FEATURE_COUNT + 18;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Group <em>Group</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Group
	 * @see org.diorama.model.scene.ScenePackage#getGroup()
	 * @generated
	 */
	public static final int GROUP = 3;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The number of structural features of the '<em>Group</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUP_FEATURE_COUNT = NODE_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Drawn <em>Drawn</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Drawn
	 * @see org.diorama.model.scene.ScenePackage#getDrawn()
	 * @generated
	 */
	public static final int DRAWN = 4;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__MESH = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__MATERIAL = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__CLIPS = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__VARIANT = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN__MORPHS = NODE_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Drawn</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DRAWN_FEATURE_COUNT = NODE_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.MeshNode <em>Mesh Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.MeshNode
	 * @see org.diorama.model.scene.ScenePackage#getMeshNode()
	 * @generated
	 */
	public static final int MESH_NODE = 5;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__ID = DRAWN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__NAME = DRAWN__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__VISIBLE = DRAWN__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__POSITION = DRAWN__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__ROTATION = DRAWN__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__SCALE = DRAWN__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__ON_GROUND = DRAWN__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__GROUND_OFFSET = DRAWN__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__LOOKS_AT = DRAWN__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__LOOK_WEIGHT = DRAWN__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__FOLLOWS = DRAWN__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__FOLLOWED_LINE = DRAWN__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__ALONG = DRAWN__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__TURNS_ALONG = DRAWN__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__BANKING = DRAWN__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__RIDES_ON = DRAWN__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__RIDDEN_BONE = DRAWN__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__CHILDREN = DRAWN__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__LOCKED = DRAWN__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__USER_PROPERTIES = DRAWN__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__MESH = DRAWN__MESH;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__MATERIAL = DRAWN__MATERIAL;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__CLIPS = DRAWN__CLIPS;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__VARIANT = DRAWN__VARIANT;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE__MORPHS = DRAWN__MORPHS;

	/**
	 * The number of structural features of the '<em>Mesh Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_NODE_FEATURE_COUNT = DRAWN_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.TerrainNode <em>Terrain Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.TerrainNode
	 * @see org.diorama.model.scene.ScenePackage#getTerrainNode()
	 * @generated
	 */
	public static final int TERRAIN_NODE = 6;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>File</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__FILE = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Wind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__WIND = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Wind Heading</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE__WIND_HEADING = NODE_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Terrain Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TERRAIN_NODE_FEATURE_COUNT = NODE_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Sun <em>Sun</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Sun
	 * @see org.diorama.model.scene.ScenePackage#getSun()
	 * @generated
	 */
	public static final int SUN = 7;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Time Of Day</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__TIME_OF_DAY = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Inclination</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__INCLINATION = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Heading</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__HEADING = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__COLOUR = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Intensity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__INTENSITY = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Sky Intensity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__SKY_INTENSITY = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__SIZE = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Gives</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN__GIVES = NODE_FEATURE_COUNT + 7;

	/**
	 * The number of structural features of the '<em>Sun</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SUN_FEATURE_COUNT = NODE_FEATURE_COUNT + 8;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Camera <em>Camera</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Camera
	 * @see org.diorama.model.scene.ScenePackage#getCamera()
	 * @generated
	 */
	public static final int CAMERA = 8;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Field Of View</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FIELD_OF_VIEW = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Depth Of Field</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__DEPTH_OF_FIELD = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Focus On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOCUS_ON = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Focus Distance</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOCUS_DISTANCE = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Aperture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__APERTURE = NODE_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Camera</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA_FEATURE_COUNT = NODE_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Generator <em>Generator</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Generator
	 * @see org.diorama.model.scene.ScenePackage#getGenerator()
	 * @generated
	 */
	public static final int GENERATOR = 9;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__KIND = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Settings</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__SETTINGS = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Surface</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__SURFACE = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Text</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__TEXT = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Font</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__FONT = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Alignment</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__ALIGNMENT = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Letter Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LETTER_SPACING = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Line Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LINE_SPACING = NODE_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Drawing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__DRAWING = NODE_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__IMAGE = NODE_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Ink</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__INK = NODE_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Jitter</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__JITTER = NODE_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Turn Jitter</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__TURN_JITTER = NODE_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Size Jitter</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__SIZE_JITTER = NODE_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__SEED = NODE_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Mask</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__MASK = NODE_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Left Out</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR__LEFT_OUT = NODE_FEATURE_COUNT + 16;

	/**
	 * The number of structural features of the '<em>Generator</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GENERATOR_FEATURE_COUNT = NODE_FEATURE_COUNT + 17;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Setting <em>Setting</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Setting
	 * @see org.diorama.model.scene.ScenePackage#getSetting()
	 * @generated
	 */
	public static final int SETTING = 10;

	/**
	 * The feature id for the '<em><b>Key</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SETTING__KEY = 0;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SETTING__VALUE = 1;

	/**
	 * The number of structural features of the '<em>Setting</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SETTING_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Animator <em>Animator</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Animator
	 * @see org.diorama.model.scene.ScenePackage#getAnimator()
	 * @generated
	 */
	public static final int ANIMATOR = 11;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__ID = DRAWN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__NAME = DRAWN__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__VISIBLE = DRAWN__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__POSITION = DRAWN__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__ROTATION = DRAWN__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SCALE = DRAWN__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__ON_GROUND = DRAWN__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GROUND_OFFSET = DRAWN__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__LOOKS_AT = DRAWN__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__LOOK_WEIGHT = DRAWN__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FOLLOWS = DRAWN__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FOLLOWED_LINE = DRAWN__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__ALONG = DRAWN__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__TURNS_ALONG = DRAWN__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__BANKING = DRAWN__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__RIDES_ON = DRAWN__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__RIDDEN_BONE = DRAWN__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__CHILDREN = DRAWN__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__LOCKED = DRAWN__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__USER_PROPERTIES = DRAWN__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__MESH = DRAWN__MESH;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__MATERIAL = DRAWN__MATERIAL;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__CLIPS = DRAWN__CLIPS;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__VARIANT = DRAWN__VARIANT;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__MORPHS = DRAWN__MORPHS;

	/**
	 * The feature id for the '<em><b>Colour By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOUR_BY = DRAWN_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Colours</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOURS = DRAWN_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>First Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FIRST_COLOUR = DRAWN_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Second Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SECOND_COLOUR = DRAWN_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Third Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__THIRD_COLOUR = DRAWN_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Fourth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FOURTH_COLOUR = DRAWN_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Fifth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FIFTH_COLOUR = DRAWN_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Sixth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SIXTH_COLOUR = DRAWN_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Colour Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOUR_SPREAD = DRAWN_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Colour Spread Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOUR_SPREAD_IMAGE = DRAWN_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Colour Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOUR_FIELD = DRAWN_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Colour Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COLOUR_IMAGE = DRAWN_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Sets Glow</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SETS_GLOW = DRAWN_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Glow By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GLOW_BY = DRAWN_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Glow From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GLOW_FROM = DRAWN_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Glow To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GLOW_TO = DRAWN_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Glow Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GLOW_IMAGE = DRAWN_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Glow Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__GLOW_FIELD = DRAWN_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Pieces</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__PIECES = DRAWN_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Shards</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SHARDS = DRAWN_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Cut Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__CUT_MATERIAL = DRAWN_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Fit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__FIT = DRAWN_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Mixing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__MIXING = DRAWN_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__WEIGHT = DRAWN_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SEED = DRAWN_FEATURE_COUNT + 24;

	/**
	 * The feature id for the '<em><b>More Meshes</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__MORE_MESHES = DRAWN_FEATURE_COUNT + 25;

	/**
	 * The feature id for the '<em><b>Start</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__START = DRAWN_FEATURE_COUNT + 26;

	/**
	 * The feature id for the '<em><b>Count</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__COUNT = DRAWN_FEATURE_COUNT + 27;

	/**
	 * The feature id for the '<em><b>Legs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__LEGS = DRAWN_FEATURE_COUNT + 28;

	/**
	 * The feature id for the '<em><b>Anchor</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__ANCHOR = DRAWN_FEATURE_COUNT + 29;

	/**
	 * The feature id for the '<em><b>Sample Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR__SAMPLE_RATE = DRAWN_FEATURE_COUNT + 30;

	/**
	 * The number of structural features of the '<em>Animator</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATOR_FEATURE_COUNT = DRAWN_FEATURE_COUNT + 31;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Painted <em>Painted</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Painted
	 * @see org.diorama.model.scene.ScenePackage#getPainted()
	 * @generated
	 */
	public static final int PAINTED = 47;

	/**
	 * The feature id for the '<em><b>Colour By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOUR_BY = 0;

	/**
	 * The feature id for the '<em><b>Colours</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOURS = 1;

	/**
	 * The feature id for the '<em><b>First Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__FIRST_COLOUR = 2;

	/**
	 * The feature id for the '<em><b>Second Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__SECOND_COLOUR = 3;

	/**
	 * The feature id for the '<em><b>Third Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__THIRD_COLOUR = 4;

	/**
	 * The feature id for the '<em><b>Fourth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__FOURTH_COLOUR = 5;

	/**
	 * The feature id for the '<em><b>Fifth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__FIFTH_COLOUR = 6;

	/**
	 * The feature id for the '<em><b>Sixth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__SIXTH_COLOUR = 7;

	/**
	 * The feature id for the '<em><b>Colour Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOUR_SPREAD = 8;

	/**
	 * The feature id for the '<em><b>Colour Spread Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOUR_SPREAD_IMAGE = 9;

	/**
	 * The feature id for the '<em><b>Colour Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOUR_FIELD = 10;

	/**
	 * The feature id for the '<em><b>Colour Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__COLOUR_IMAGE = 11;

	/**
	 * The feature id for the '<em><b>Sets Glow</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__SETS_GLOW = 12;

	/**
	 * The feature id for the '<em><b>Glow By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__GLOW_BY = 13;

	/**
	 * The feature id for the '<em><b>Glow From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__GLOW_FROM = 14;

	/**
	 * The feature id for the '<em><b>Glow To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__GLOW_TO = 15;

	/**
	 * The feature id for the '<em><b>Glow Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__GLOW_IMAGE = 16;

	/**
	 * The feature id for the '<em><b>Glow Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED__GLOW_FIELD = 17;

	/**
	 * The number of structural features of the '<em>Painted</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PAINTED_FEATURE_COUNT = 18;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Leg <em>Leg</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Leg
	 * @see org.diorama.model.scene.ScenePackage#getLeg()
	 * @generated
	 */
	public static final int LEG = 12;

	/**
	 * The feature id for the '<em><b>Colour By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOUR_BY = PAINTED__COLOUR_BY;

	/**
	 * The feature id for the '<em><b>Colours</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOURS = PAINTED__COLOURS;

	/**
	 * The feature id for the '<em><b>First Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FIRST_COLOUR = PAINTED__FIRST_COLOUR;

	/**
	 * The feature id for the '<em><b>Second Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SECOND_COLOUR = PAINTED__SECOND_COLOUR;

	/**
	 * The feature id for the '<em><b>Third Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__THIRD_COLOUR = PAINTED__THIRD_COLOUR;

	/**
	 * The feature id for the '<em><b>Fourth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FOURTH_COLOUR = PAINTED__FOURTH_COLOUR;

	/**
	 * The feature id for the '<em><b>Fifth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FIFTH_COLOUR = PAINTED__FIFTH_COLOUR;

	/**
	 * The feature id for the '<em><b>Sixth Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SIXTH_COLOUR = PAINTED__SIXTH_COLOUR;

	/**
	 * The feature id for the '<em><b>Colour Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOUR_SPREAD = PAINTED__COLOUR_SPREAD;

	/**
	 * The feature id for the '<em><b>Colour Spread Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOUR_SPREAD_IMAGE = PAINTED__COLOUR_SPREAD_IMAGE;

	/**
	 * The feature id for the '<em><b>Colour Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOUR_FIELD = PAINTED__COLOUR_FIELD;

	/**
	 * The feature id for the '<em><b>Colour Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__COLOUR_IMAGE = PAINTED__COLOUR_IMAGE;

	/**
	 * The feature id for the '<em><b>Sets Glow</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SETS_GLOW = PAINTED__SETS_GLOW;

	/**
	 * The feature id for the '<em><b>Glow By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GLOW_BY = PAINTED__GLOW_BY;

	/**
	 * The feature id for the '<em><b>Glow From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GLOW_FROM = PAINTED__GLOW_FROM;

	/**
	 * The feature id for the '<em><b>Glow To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GLOW_TO = PAINTED__GLOW_TO;

	/**
	 * The feature id for the '<em><b>Glow Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GLOW_IMAGE = PAINTED__GLOW_IMAGE;

	/**
	 * The feature id for the '<em><b>Glow Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GLOW_FIELD = PAINTED__GLOW_FIELD;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__NAME = PAINTED_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__KIND = PAINTED_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__TARGET = PAINTED_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Duration</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__DURATION = PAINTED_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Hold</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__HOLD = PAINTED_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Pairing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__PAIRING = PAINTED_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Curve</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__CURVE = PAINTED_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Ends</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ENDS = PAINTED_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Power</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__POWER = PAINTED_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Steps</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__STEPS = PAINTED_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>First Handle X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FIRST_HANDLE_X = PAINTED_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>First Handle Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FIRST_HANDLE_Y = PAINTED_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Second Handle X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SECOND_HANDLE_X = PAINTED_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Second Handle Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SECOND_HANDLE_Y = PAINTED_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Late Start By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_BY = PAINTED_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Late Start From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_FROM = PAINTED_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Late Start To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_TO = PAINTED_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Late Start Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_IMAGE = PAINTED_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Late Start Point</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_POINT = PAINTED_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Late Start Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__LATE_START_FIELD = PAINTED_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Same Flight Time</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SAME_FLIGHT_TIME = PAINTED_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Early Finish By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_BY = PAINTED_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Early Finish From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_FROM = PAINTED_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Early Finish To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_TO = PAINTED_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Early Finish Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_IMAGE = PAINTED_FEATURE_COUNT + 24;

	/**
	 * The feature id for the '<em><b>Early Finish Point</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_POINT = PAINTED_FEATURE_COUNT + 25;

	/**
	 * The feature id for the '<em><b>Early Finish Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EARLY_FINISH_FIELD = PAINTED_FEATURE_COUNT + 26;

	/**
	 * The feature id for the '<em><b>Exponent By</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_BY = PAINTED_FEATURE_COUNT + 27;

	/**
	 * The feature id for the '<em><b>Exponent From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_FROM = PAINTED_FEATURE_COUNT + 28;

	/**
	 * The feature id for the '<em><b>Exponent To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_TO = PAINTED_FEATURE_COUNT + 29;

	/**
	 * The feature id for the '<em><b>Exponent Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_IMAGE = PAINTED_FEATURE_COUNT + 30;

	/**
	 * The feature id for the '<em><b>Exponent Point</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_POINT = PAINTED_FEATURE_COUNT + 31;

	/**
	 * The feature id for the '<em><b>Exponent Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__EXPONENT_FIELD = PAINTED_FEATURE_COUNT + 32;

	/**
	 * The feature id for the '<em><b>Arc</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ARC = PAINTED_FEATURE_COUNT + 33;

	/**
	 * The feature id for the '<em><b>Arc Scatter</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ARC_SCATTER = PAINTED_FEATURE_COUNT + 34;

	/**
	 * The feature id for the '<em><b>Spins</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SPINS = PAINTED_FEATURE_COUNT + 35;

	/**
	 * The feature id for the '<em><b>Spin Axis</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SPIN_AXIS = PAINTED_FEATURE_COUNT + 36;

	/**
	 * The feature id for the '<em><b>Route</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ROUTE = PAINTED_FEATURE_COUNT + 37;

	/**
	 * The feature id for the '<em><b>Route Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ROUTE_SPREAD = PAINTED_FEATURE_COUNT + 38;

	/**
	 * The feature id for the '<em><b>Measured In</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__MEASURED_IN = PAINTED_FEATURE_COUNT + 39;

	/**
	 * The feature id for the '<em><b>Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__SEED = PAINTED_FEATURE_COUNT + 40;

	/**
	 * The feature id for the '<em><b>Backwards</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__BACKWARDS = PAINTED_FEATURE_COUNT + 41;

	/**
	 * The feature id for the '<em><b>Release Order</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__RELEASE_ORDER = PAINTED_FEATURE_COUNT + 42;

	/**
	 * The feature id for the '<em><b>Release Time</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__RELEASE_TIME = PAINTED_FEATURE_COUNT + 43;

	/**
	 * The feature id for the '<em><b>Release Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__RELEASE_FIELD = PAINTED_FEATURE_COUNT + 44;

	/**
	 * The feature id for the '<em><b>Gravity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__GRAVITY = PAINTED_FEATURE_COUNT + 45;

	/**
	 * The feature id for the '<em><b>Friction</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FRICTION = PAINTED_FEATURE_COUNT + 46;

	/**
	 * The feature id for the '<em><b>Bounce</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__BOUNCE = PAINTED_FEATURE_COUNT + 47;

	/**
	 * The feature id for the '<em><b>Floor</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__FLOOR = PAINTED_FEATURE_COUNT + 48;

	/**
	 * The feature id for the '<em><b>Wind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__WIND = PAINTED_FEATURE_COUNT + 49;

	/**
	 * The feature id for the '<em><b>Iterations</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__ITERATIONS = PAINTED_FEATURE_COUNT + 50;

	/**
	 * The feature id for the '<em><b>Blast</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__BLAST = PAINTED_FEATURE_COUNT + 51;

	/**
	 * The feature id for the '<em><b>Blast Centre</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__BLAST_CENTRE = PAINTED_FEATURE_COUNT + 52;

	/**
	 * The feature id for the '<em><b>Blast Radius</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG__BLAST_RADIUS = PAINTED_FEATURE_COUNT + 53;

	/**
	 * The number of structural features of the '<em>Leg</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LEG_FEATURE_COUNT = PAINTED_FEATURE_COUNT + 54;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Conductor <em>Conductor</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Conductor
	 * @see org.diorama.model.scene.ScenePackage#getConductor()
	 * @generated
	 */
	public static final int CONDUCTOR = 13;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__CLIPS = 0;

	/**
	 * The feature id for the '<em><b>Frame Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__FRAME_RATE = 1;

	/**
	 * The feature id for the '<em><b>Loop Start</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__LOOP_START = 2;

	/**
	 * The feature id for the '<em><b>Loop End</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__LOOP_END = 3;

	/**
	 * The feature id for the '<em><b>Tracks</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__TRACKS = 4;

	/**
	 * The feature id for the '<em><b>Markers</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__MARKERS = 5;

	/**
	 * The feature id for the '<em><b>Cuts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR__CUTS = 6;

	/**
	 * The number of structural features of the '<em>Conductor</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CONDUCTOR_FEATURE_COUNT = 7;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Lane <em>Lane</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Lane
	 * @see org.diorama.model.scene.ScenePackage#getLane()
	 * @generated
	 */
	public static final int LANE = 32;

	/**
	 * The feature id for the '<em><b>Muted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LANE__MUTED = 0;

	/**
	 * The feature id for the '<em><b>Solo</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LANE__SOLO = 1;

	/**
	 * The number of structural features of the '<em>Lane</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LANE_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Clip <em>Clip</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Clip
	 * @see org.diorama.model.scene.ScenePackage#getClip()
	 * @generated
	 */
	public static final int CLIP = 14;

	/**
	 * The feature id for the '<em><b>Muted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLIP__MUTED = LANE__MUTED;

	/**
	 * The feature id for the '<em><b>Solo</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLIP__SOLO = LANE__SOLO;

	/**
	 * The feature id for the '<em><b>Animator</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLIP__ANIMATOR = LANE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Delay</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLIP__DELAY = LANE_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Clip</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CLIP_FEATURE_COUNT = LANE_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.MeshSource <em>Mesh Source</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.MeshSource
	 * @see org.diorama.model.scene.ScenePackage#getMeshSource()
	 * @generated
	 */
	public static final int MESH_SOURCE = 15;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_SOURCE__ID = ELEMENT__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_SOURCE__NAME = ELEMENT__NAME;

	/**
	 * The number of structural features of the '<em>Mesh Source</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MESH_SOURCE_FEATURE_COUNT = ELEMENT_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ShapeMesh <em>Shape Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ShapeMesh
	 * @see org.diorama.model.scene.ScenePackage#getShapeMesh()
	 * @generated
	 */
	public static final int SHAPE_MESH = 16;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHAPE_MESH__ID = MESH_SOURCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHAPE_MESH__NAME = MESH_SOURCE__NAME;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHAPE_MESH__SHAPE = MESH_SOURCE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHAPE_MESH__SIZE = MESH_SOURCE_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Shape Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHAPE_MESH_FEATURE_COUNT = MESH_SOURCE_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FileMesh <em>File Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FileMesh
	 * @see org.diorama.model.scene.ScenePackage#getFileMesh()
	 * @generated
	 */
	public static final int FILE_MESH = 17;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FILE_MESH__ID = MESH_SOURCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FILE_MESH__NAME = MESH_SOURCE__NAME;

	/**
	 * The feature id for the '<em><b>File</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FILE_MESH__FILE = MESH_SOURCE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Part</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FILE_MESH__PART = MESH_SOURCE_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>File Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FILE_MESH_FEATURE_COUNT = MESH_SOURCE_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ExtrudedMesh <em>Extruded Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ExtrudedMesh
	 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh()
	 * @generated
	 */
	public static final int EXTRUDED_MESH = 18;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH__ID = MESH_SOURCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH__NAME = MESH_SOURCE__NAME;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH__HEIGHT = MESH_SOURCE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH__DEPTH = MESH_SOURCE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Bevel</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH__BEVEL = MESH_SOURCE_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Extruded Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXTRUDED_MESH_FEATURE_COUNT = MESH_SOURCE_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.TextMesh <em>Text Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.TextMesh
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh()
	 * @generated
	 */
	public static final int TEXT_MESH = 19;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__ID = EXTRUDED_MESH__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__NAME = EXTRUDED_MESH__NAME;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__HEIGHT = EXTRUDED_MESH__HEIGHT;

	/**
	 * The feature id for the '<em><b>Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__DEPTH = EXTRUDED_MESH__DEPTH;

	/**
	 * The feature id for the '<em><b>Bevel</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__BEVEL = EXTRUDED_MESH__BEVEL;

	/**
	 * The feature id for the '<em><b>Text</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__TEXT = EXTRUDED_MESH_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Font</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__FONT = EXTRUDED_MESH_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Alignment</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__ALIGNMENT = EXTRUDED_MESH_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Letter Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__LETTER_SPACING = EXTRUDED_MESH_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Line Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH__LINE_SPACING = EXTRUDED_MESH_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Text Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_MESH_FEATURE_COUNT = EXTRUDED_MESH_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.SvgMesh <em>Svg Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.SvgMesh
	 * @see org.diorama.model.scene.ScenePackage#getSvgMesh()
	 * @generated
	 */
	public static final int SVG_MESH = 20;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__ID = EXTRUDED_MESH__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__NAME = EXTRUDED_MESH__NAME;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__HEIGHT = EXTRUDED_MESH__HEIGHT;

	/**
	 * The feature id for the '<em><b>Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__DEPTH = EXTRUDED_MESH__DEPTH;

	/**
	 * The feature id for the '<em><b>Bevel</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__BEVEL = EXTRUDED_MESH__BEVEL;

	/**
	 * The feature id for the '<em><b>Drawing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__DRAWING = EXTRUDED_MESH_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Ink</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH__INK = EXTRUDED_MESH_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Svg Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SVG_MESH_FEATURE_COUNT = EXTRUDED_MESH_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PlantMesh <em>Plant Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PlantMesh
	 * @see org.diorama.model.scene.ScenePackage#getPlantMesh()
	 * @generated
	 */
	public static final int PLANT_MESH = 21;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_MESH__ID = MESH_SOURCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_MESH__NAME = MESH_SOURCE__NAME;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_MESH__KIND = MESH_SOURCE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_MESH__SEED = MESH_SOURCE_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Plant Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_MESH_FEATURE_COUNT = MESH_SOURCE_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.SceneMaterial <em>Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.SceneMaterial
	 * @see org.diorama.model.scene.ScenePackage#getSceneMaterial()
	 * @generated
	 */
	public static final int SCENE_MATERIAL = 22;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_MATERIAL__ID = ELEMENT__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_MATERIAL__NAME = ELEMENT__NAME;

	/**
	 * The number of structural features of the '<em>Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_MATERIAL_FEATURE_COUNT = ELEMENT_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Empty <em>Empty</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Empty
	 * @see org.diorama.model.scene.ScenePackage#getEmpty()
	 * @generated
	 */
	public static final int EMPTY = 23;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY__SHAPE = NODE_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Empty</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EMPTY_FEATURE_COUNT = NODE_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PropLayer <em>Prop Layer</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PropLayer
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer()
	 * @generated
	 */
	public static final int PROP_LAYER = 24;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Density</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__DENSITY = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__SPACING = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Clumping</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__CLUMPING = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__SEED = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Reach</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__REACH = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Steepest</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__STEEPEST = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Off Roads</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__OFF_ROADS = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Off Water</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__OFF_WATER = NODE_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Clearance</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__CLEARANCE = NODE_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Rules</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__RULES = NODE_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Strokes</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__STROKES = NODE_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Gaps</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER__GAPS = NODE_FEATURE_COUNT + 11;

	/**
	 * The number of structural features of the '<em>Prop Layer</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_LAYER_FEATURE_COUNT = NODE_FEATURE_COUNT + 12;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.GroundRule <em>Ground Rule</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.GroundRule
	 * @see org.diorama.model.scene.ScenePackage#getGroundRule()
	 * @generated
	 */
	public static final int GROUND_RULE = 25;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUND_RULE__KIND = 0;

	/**
	 * The feature id for the '<em><b>Settings</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUND_RULE__SETTINGS = 1;

	/**
	 * The number of structural features of the '<em>Ground Rule</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GROUND_RULE_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PlantStroke <em>Plant Stroke</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PlantStroke
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke()
	 * @generated
	 */
	public static final int PLANT_STROKE = 26;

	/**
	 * The feature id for the '<em><b>Effect</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__EFFECT = 0;

	/**
	 * The feature id for the '<em><b>Radius</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__RADIUS = 1;

	/**
	 * The feature id for the '<em><b>Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__STRENGTH = 2;

	/**
	 * The feature id for the '<em><b>Selective</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__SELECTIVE = 3;

	/**
	 * The feature id for the '<em><b>Species</b></em>' reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__SPECIES = 4;

	/**
	 * The feature id for the '<em><b>Places</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE__PLACES = 5;

	/**
	 * The number of structural features of the '<em>Plant Stroke</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PLANT_STROKE_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PropPatch <em>Prop Patch</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PropPatch
	 * @see org.diorama.model.scene.ScenePackage#getPropPatch()
	 * @generated
	 */
	public static final int PROP_PATCH = 27;

	/**
	 * The feature id for the '<em><b>Places</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_PATCH__PLACES = 0;

	/**
	 * The number of structural features of the '<em>Prop Patch</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_PATCH_FEATURE_COUNT = 1;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Prop <em>Prop</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Prop
	 * @see org.diorama.model.scene.ScenePackage#getProp()
	 * @generated
	 */
	public static final int PROP = 28;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__ID = DRAWN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__NAME = DRAWN__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__VISIBLE = DRAWN__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__POSITION = DRAWN__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__ROTATION = DRAWN__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__SCALE = DRAWN__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__ON_GROUND = DRAWN__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__GROUND_OFFSET = DRAWN__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__LOOKS_AT = DRAWN__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__LOOK_WEIGHT = DRAWN__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__FOLLOWS = DRAWN__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__FOLLOWED_LINE = DRAWN__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__ALONG = DRAWN__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__TURNS_ALONG = DRAWN__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__BANKING = DRAWN__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__RIDES_ON = DRAWN__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__RIDDEN_BONE = DRAWN__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__CHILDREN = DRAWN__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__LOCKED = DRAWN__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__USER_PROPERTIES = DRAWN__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__MESH = DRAWN__MESH;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__MATERIAL = DRAWN__MATERIAL;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__CLIPS = DRAWN__CLIPS;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__VARIANT = DRAWN__VARIANT;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__MORPHS = DRAWN__MORPHS;

	/**
	 * The feature id for the '<em><b>Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__WEIGHT = DRAWN_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Smallest</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__SMALLEST = DRAWN_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Largest</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__LARGEST = DRAWN_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Turn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__TURN = DRAWN_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Alignment</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__ALIGNMENT = DRAWN_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Sink</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__SINK = DRAWN_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Sway</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__SWAY = DRAWN_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Shade Spread</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__SHADE_SPREAD = DRAWN_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Patches</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__PATCHES = DRAWN_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Moves</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP__MOVES = DRAWN_FEATURE_COUNT + 9;

	/**
	 * The number of structural features of the '<em>Prop</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROP_FEATURE_COUNT = DRAWN_FEATURE_COUNT + 10;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.StandardMaterial <em>Standard Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.StandardMaterial
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial()
	 * @generated
	 */
	public static final int STANDARD_MATERIAL = 29;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ID = SCENE_MATERIAL__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__NAME = SCENE_MATERIAL__NAME;

	/**
	 * The feature id for the '<em><b>Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Metallic</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__METALLIC = SCENE_MATERIAL_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Double Sided</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__DOUBLE_SIDED = SCENE_MATERIAL_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Translucency</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__TRANSLUCENCY = SCENE_MATERIAL_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Pattern</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__PATTERN = SCENE_MATERIAL_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Texture Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__TEXTURE_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Sampler</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SAMPLER = SCENE_MATERIAL_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Wrap</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__WRAP = SCENE_MATERIAL_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Continuous</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CONTINUOUS = SCENE_MATERIAL_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Continuous Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CONTINUOUS_OFFSET = SCENE_MATERIAL_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Continuous Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CONTINUOUS_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Normal Map</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__NORMAL_MAP = SCENE_MATERIAL_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Normal Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__NORMAL_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Normal Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__NORMAL_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Direct X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__DIRECT_X = SCENE_MATERIAL_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Height Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__HEIGHT_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Height Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__HEIGHT_DEPTH = SCENE_MATERIAL_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Normal Sampler</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__NORMAL_SAMPLER = SCENE_MATERIAL_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Emissive</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__EMISSIVE = SCENE_MATERIAL_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Emissive Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__EMISSIVE_STRENGTH = SCENE_MATERIAL_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Emissive Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__EMISSIVE_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Alpha Mode</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ALPHA_MODE = SCENE_MATERIAL_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Opacity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__OPACITY = SCENE_MATERIAL_FEATURE_COUNT + 24;

	/**
	 * The feature id for the '<em><b>Alpha Cutoff</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ALPHA_CUTOFF = SCENE_MATERIAL_FEATURE_COUNT + 25;

	/**
	 * The feature id for the '<em><b>Metallic Roughness Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 26;

	/**
	 * The feature id for the '<em><b>Occlusion Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__OCCLUSION_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 27;

	/**
	 * The feature id for the '<em><b>Occlusion Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__OCCLUSION_STRENGTH = SCENE_MATERIAL_FEATURE_COUNT + 28;

	/**
	 * The feature id for the '<em><b>Occlusion Uv Set</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__OCCLUSION_UV_SET = SCENE_MATERIAL_FEATURE_COUNT + 29;

	/**
	 * The feature id for the '<em><b>Transmission</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__TRANSMISSION = SCENE_MATERIAL_FEATURE_COUNT + 30;

	/**
	 * The feature id for the '<em><b>Thickness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__THICKNESS = SCENE_MATERIAL_FEATURE_COUNT + 31;

	/**
	 * The feature id for the '<em><b>Attenuation Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ATTENUATION_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 32;

	/**
	 * The feature id for the '<em><b>Attenuation Distance</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__ATTENUATION_DISTANCE = SCENE_MATERIAL_FEATURE_COUNT + 33;

	/**
	 * The feature id for the '<em><b>Transmission Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__TRANSMISSION_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 34;

	/**
	 * The feature id for the '<em><b>Thickness Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__THICKNESS_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 35;

	/**
	 * The feature id for the '<em><b>Ior</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__IOR = SCENE_MATERIAL_FEATURE_COUNT + 36;

	/**
	 * The feature id for the '<em><b>Specular</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SPECULAR = SCENE_MATERIAL_FEATURE_COUNT + 37;

	/**
	 * The feature id for the '<em><b>Specular Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SPECULAR_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 38;

	/**
	 * The feature id for the '<em><b>Specular Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SPECULAR_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 39;

	/**
	 * The feature id for the '<em><b>Specular Colour Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 40;

	/**
	 * The feature id for the '<em><b>Clearcoat</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT = SCENE_MATERIAL_FEATURE_COUNT + 41;

	/**
	 * The feature id for the '<em><b>Clearcoat Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 42;

	/**
	 * The feature id for the '<em><b>Clearcoat Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 43;

	/**
	 * The feature id for the '<em><b>Clearcoat Roughness Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 44;

	/**
	 * The feature id for the '<em><b>Clearcoat Normal Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 45;

	/**
	 * The feature id for the '<em><b>Clearcoat Normal Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 46;

	/**
	 * The feature id for the '<em><b>Sheen Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SHEEN_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 47;

	/**
	 * The feature id for the '<em><b>Sheen Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SHEEN_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 48;

	/**
	 * The feature id for the '<em><b>Sheen Colour Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 49;

	/**
	 * The feature id for the '<em><b>Sheen Roughness Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE = SCENE_MATERIAL_FEATURE_COUNT + 50;

	/**
	 * The feature id for the '<em><b>Layouts</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL__LAYOUTS = SCENE_MATERIAL_FEATURE_COUNT + 51;

	/**
	 * The number of structural features of the '<em>Standard Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STANDARD_MATERIAL_FEATURE_COUNT = SCENE_MATERIAL_FEATURE_COUNT + 52;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.MapLayout <em>Map Layout</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.MapLayout
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout()
	 * @generated
	 */
	public static final int MAP_LAYOUT = 30;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__IMAGE = 0;

	/**
	 * The feature id for the '<em><b>Offset U</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__OFFSET_U = 1;

	/**
	 * The feature id for the '<em><b>Offset V</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__OFFSET_V = 2;

	/**
	 * The feature id for the '<em><b>Turn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__TURN = 3;

	/**
	 * The feature id for the '<em><b>Repeats U</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__REPEATS_U = 4;

	/**
	 * The feature id for the '<em><b>Repeats V</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__REPEATS_V = 5;

	/**
	 * The feature id for the '<em><b>Uv Set</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__UV_SET = 6;

	/**
	 * The feature id for the '<em><b>Wrap U</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__WRAP_U = 7;

	/**
	 * The feature id for the '<em><b>Wrap V</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT__WRAP_V = 8;

	/**
	 * The number of structural features of the '<em>Map Layout</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MAP_LAYOUT_FEATURE_COUNT = 9;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Key <em>Key</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Key
	 * @see org.diorama.model.scene.ScenePackage#getKey()
	 * @generated
	 */
	public static final int KEY = 31;

	/**
	 * The feature id for the '<em><b>Time</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int KEY__TIME = 0;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int KEY__VALUE = 1;

	/**
	 * The feature id for the '<em><b>Interpolation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int KEY__INTERPOLATION = 2;

	/**
	 * The number of structural features of the '<em>Key</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int KEY_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Track <em>Track</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Track
	 * @see org.diorama.model.scene.ScenePackage#getTrack()
	 * @generated
	 */
	public static final int TRACK = 33;

	/**
	 * The feature id for the '<em><b>Muted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__MUTED = LANE__MUTED;

	/**
	 * The feature id for the '<em><b>Solo</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__SOLO = LANE__SOLO;

	/**
	 * The feature id for the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__TARGET = LANE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Property</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__PROPERTY = LANE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Component</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__COMPONENT = LANE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Keys</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK__KEYS = LANE_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Track</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TRACK_FEATURE_COUNT = LANE_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Marker <em>Marker</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Marker
	 * @see org.diorama.model.scene.ScenePackage#getMarker()
	 * @generated
	 */
	public static final int MARKER = 34;

	/**
	 * The feature id for the '<em><b>Time</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__TIME = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__NAME = 1;

	/**
	 * The feature id for the '<em><b>Event</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__EVENT = 2;

	/**
	 * The number of structural features of the '<em>Marker</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Cut <em>Cut</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Cut
	 * @see org.diorama.model.scene.ScenePackage#getCut()
	 * @generated
	 */
	public static final int CUT = 35;

	/**
	 * The feature id for the '<em><b>Time</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT__TIME = 0;

	/**
	 * The feature id for the '<em><b>Camera</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT__CAMERA = 1;

	/**
	 * The number of structural features of the '<em>Cut</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.CutOut <em>Cut Out</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.CutOut
	 * @see org.diorama.model.scene.ScenePackage#getCutOut()
	 * @generated
	 */
	public static final int CUT_OUT = 36;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The number of structural features of the '<em>Cut Out</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CUT_OUT_FEATURE_COUNT = NODE_FEATURE_COUNT + 0;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Copies <em>Copies</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Copies
	 * @see org.diorama.model.scene.ScenePackage#getCopies()
	 * @generated
	 */
	public static final int COPIES = 37;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__ID = DRAWN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__NAME = DRAWN__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__VISIBLE = DRAWN__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__POSITION = DRAWN__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__ROTATION = DRAWN__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__SCALE = DRAWN__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__ON_GROUND = DRAWN__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__GROUND_OFFSET = DRAWN__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__LOOKS_AT = DRAWN__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__LOOK_WEIGHT = DRAWN__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__FOLLOWS = DRAWN__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__FOLLOWED_LINE = DRAWN__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__ALONG = DRAWN__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__TURNS_ALONG = DRAWN__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__BANKING = DRAWN__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__RIDES_ON = DRAWN__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__RIDDEN_BONE = DRAWN__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__CHILDREN = DRAWN__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__LOCKED = DRAWN__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__USER_PROPERTIES = DRAWN__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__MESH = DRAWN__MESH;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__MATERIAL = DRAWN__MATERIAL;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__CLIPS = DRAWN__CLIPS;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__VARIANT = DRAWN__VARIANT;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__MORPHS = DRAWN__MORPHS;

	/**
	 * The feature id for the '<em><b>Formation</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES__FORMATION = DRAWN_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Copies</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COPIES_FEATURE_COUNT = DRAWN_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Fence <em>Fence</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Fence
	 * @see org.diorama.model.scene.ScenePackage#getFence()
	 * @generated
	 */
	public static final int FENCE = 38;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__ID = DRAWN__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__NAME = DRAWN__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__VISIBLE = DRAWN__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__POSITION = DRAWN__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__ROTATION = DRAWN__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__SCALE = DRAWN__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__ON_GROUND = DRAWN__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__GROUND_OFFSET = DRAWN__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__LOOKS_AT = DRAWN__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__LOOK_WEIGHT = DRAWN__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__FOLLOWS = DRAWN__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__FOLLOWED_LINE = DRAWN__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__ALONG = DRAWN__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__TURNS_ALONG = DRAWN__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__BANKING = DRAWN__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__RIDES_ON = DRAWN__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__RIDDEN_BONE = DRAWN__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__CHILDREN = DRAWN__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__LOCKED = DRAWN__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__USER_PROPERTIES = DRAWN__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__MESH = DRAWN__MESH;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__MATERIAL = DRAWN__MATERIAL;

	/**
	 * The feature id for the '<em><b>Clips</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__CLIPS = DRAWN__CLIPS;

	/**
	 * The feature id for the '<em><b>Variant</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__VARIANT = DRAWN__VARIANT;

	/**
	 * The feature id for the '<em><b>Morphs</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__MORPHS = DRAWN__MORPHS;

	/**
	 * The feature id for the '<em><b>Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__LINE = DRAWN_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Side</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__SIDE = DRAWN_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__OFFSET = DRAWN_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__SPACING = DRAWN_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Stretches</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__STRETCHES = DRAWN_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>From</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__FROM = DRAWN_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>To</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__TO = DRAWN_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__SIZE = DRAWN_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Turn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__TURN = DRAWN_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Lift</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE__LIFT = DRAWN_FEATURE_COUNT + 9;

	/**
	 * The number of structural features of the '<em>Fence</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FENCE_FEATURE_COUNT = DRAWN_FEATURE_COUNT + 10;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Lamp <em>Lamp</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Lamp
	 * @see org.diorama.model.scene.ScenePackage#getLamp()
	 * @generated
	 */
	public static final int LAMP = 39;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__KIND = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__COLOUR = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Intensity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__INTENSITY = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Range</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__RANGE = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Angle</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__ANGLE = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Softness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__SOFTNESS = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Gives</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__GIVES = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Shadows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__SHADOWS = NODE_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Radius</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP__RADIUS = NODE_FEATURE_COUNT + 8;

	/**
	 * The number of structural features of the '<em>Lamp</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LAMP_FEATURE_COUNT = NODE_FEATURE_COUNT + 9;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Environment <em>Environment</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Environment
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment()
	 * @generated
	 */
	public static final int ENVIRONMENT = 40;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Source</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__SOURCE = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Panorama</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__PANORAMA = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Right</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__RIGHT = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Left</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__LEFT = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Top</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__TOP = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Bottom</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__BOTTOM = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Front</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__FRONT = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Back</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__BACK = NODE_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__COLOUR = NODE_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Background</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__BACKGROUND = NODE_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Probe</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__PROBE = NODE_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Quality</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__QUALITY = NODE_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Brightness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__BRIGHTNESS = NODE_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Contrast</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__CONTRAST = NODE_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Saturation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__SATURATION = NODE_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Turn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT__TURN = NODE_FEATURE_COUNT + 15;

	/**
	 * The number of structural features of the '<em>Environment</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ENVIRONMENT_FEATURE_COUNT = NODE_FEATURE_COUNT + 16;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.VoxelVolume <em>Voxel Volume</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.VoxelVolume
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume()
	 * @generated
	 */
	public static final int VOXEL_VOLUME = 41;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__SIZE = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Quality</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__QUALITY = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Bounces</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__BOUNCES = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__STRENGTH = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Reflections</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME__REFLECTIONS = NODE_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Voxel Volume</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VOXEL_VOLUME_FEATURE_COUNT = NODE_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.LightSettings <em>Light Settings</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.LightSettings
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings()
	 * @generated
	 */
	public static final int LIGHT_SETTINGS = 42;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Exposure</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__EXPOSURE = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Bloom</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__BLOOM = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Ambient Occlusion</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__AMBIENT_OCCLUSION = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Shadows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__SHADOWS = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Shadow Quality</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__SHADOW_QUALITY = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Detail</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS__DETAIL = NODE_FEATURE_COUNT + 5;

	/**
	 * The number of structural features of the '<em>Light Settings</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LIGHT_SETTINGS_FEATURE_COUNT = NODE_FEATURE_COUNT + 6;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.InteriorMaterial <em>Interior Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.InteriorMaterial
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial()
	 * @generated
	 */
	public static final int INTERIOR_MATERIAL = 43;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ID = SCENE_MATERIAL__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__NAME = SCENE_MATERIAL__NAME;

	/**
	 * The feature id for the '<em><b>Room Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOM_SIZE = SCENE_MATERIAL_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Rooms Fit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOMS_FIT = SCENE_MATERIAL_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Rooms Keep Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOMS_KEEP_SIZE = SCENE_MATERIAL_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Room Seed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOM_SEED = SCENE_MATERIAL_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Interior</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__INTERIOR = SCENE_MATERIAL_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Rooms</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOMS = SCENE_MATERIAL_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Corner Shade</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__CORNER_SHADE = SCENE_MATERIAL_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Ceiling Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__CEILING_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Ceiling Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__CEILING_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>Floor Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>Floor Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>Floor Frames</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_FRAMES = SCENE_MATERIAL_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Floor Frame Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_FRAME_RATE = SCENE_MATERIAL_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Floor Scroll Across</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS = SCENE_MATERIAL_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Floor Scroll Down</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN = SCENE_MATERIAL_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Back Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Back Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Back Atlas</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_ATLAS = SCENE_MATERIAL_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Back Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_COLUMNS = SCENE_MATERIAL_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Back Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_ROWS = SCENE_MATERIAL_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Back Padding</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_PADDING = SCENE_MATERIAL_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Back Frame Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_FRAME_RATE = SCENE_MATERIAL_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Back Scroll Across</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_SCROLL_ACROSS = SCENE_MATERIAL_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Back Scroll Down</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BACK_SCROLL_DOWN = SCENE_MATERIAL_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Side Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 24;

	/**
	 * The feature id for the '<em><b>Side Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 25;

	/**
	 * The feature id for the '<em><b>Side Atlas</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_ATLAS = SCENE_MATERIAL_FEATURE_COUNT + 26;

	/**
	 * The feature id for the '<em><b>Side Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_COLUMNS = SCENE_MATERIAL_FEATURE_COUNT + 27;

	/**
	 * The feature id for the '<em><b>Side Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_ROWS = SCENE_MATERIAL_FEATURE_COUNT + 28;

	/**
	 * The feature id for the '<em><b>Side Padding</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_PADDING = SCENE_MATERIAL_FEATURE_COUNT + 29;

	/**
	 * The feature id for the '<em><b>Side Frame Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_FRAME_RATE = SCENE_MATERIAL_FEATURE_COUNT + 30;

	/**
	 * The feature id for the '<em><b>Side Scroll Across</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS = SCENE_MATERIAL_FEATURE_COUNT + 31;

	/**
	 * The feature id for the '<em><b>Side Scroll Down</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SIDE_SCROLL_DOWN = SCENE_MATERIAL_FEATURE_COUNT + 32;

	/**
	 * The feature id for the '<em><b>Variation Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__VARIATION_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 33;

	/**
	 * The feature id for the '<em><b>Furniture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FURNITURE = SCENE_MATERIAL_FEATURE_COUNT + 34;

	/**
	 * The feature id for the '<em><b>Furniture Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FURNITURE_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 35;

	/**
	 * The feature id for the '<em><b>Furniture Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FURNITURE_COLUMNS = SCENE_MATERIAL_FEATURE_COUNT + 36;

	/**
	 * The feature id for the '<em><b>Furniture Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FURNITURE_ROWS = SCENE_MATERIAL_FEATURE_COUNT + 37;

	/**
	 * The feature id for the '<em><b>Furniture Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FURNITURE_DEPTH = SCENE_MATERIAL_FEATURE_COUNT + 38;

	/**
	 * The feature id for the '<em><b>Blinds</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BLINDS = SCENE_MATERIAL_FEATURE_COUNT + 39;

	/**
	 * The feature id for the '<em><b>Blind Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__BLIND_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 40;

	/**
	 * The feature id for the '<em><b>Room Light Direction</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION = SCENE_MATERIAL_FEATURE_COUNT + 41;

	/**
	 * The feature id for the '<em><b>Light Multiplier</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_MULTIPLIER = SCENE_MATERIAL_FEATURE_COUNT + 42;

	/**
	 * The feature id for the '<em><b>Light Addition</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_ADDITION = SCENE_MATERIAL_FEATURE_COUNT + 43;

	/**
	 * The feature id for the '<em><b>Light Minimum</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_MINIMUM = SCENE_MATERIAL_FEATURE_COUNT + 44;

	/**
	 * The feature id for the '<em><b>Light Maximum</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_MAXIMUM = SCENE_MATERIAL_FEATURE_COUNT + 45;

	/**
	 * The feature id for the '<em><b>Light Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 46;

	/**
	 * The feature id for the '<em><b>Room Brightness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOM_BRIGHTNESS = SCENE_MATERIAL_FEATURE_COUNT + 47;

	/**
	 * The feature id for the '<em><b>Light Variation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_VARIATION = SCENE_MATERIAL_FEATURE_COUNT + 48;

	/**
	 * The feature id for the '<em><b>Lit By Day</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIT_BY_DAY = SCENE_MATERIAL_FEATURE_COUNT + 49;

	/**
	 * The feature id for the '<em><b>Lit At Night</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIT_AT_NIGHT = SCENE_MATERIAL_FEATURE_COUNT + 50;

	/**
	 * The feature id for the '<em><b>Light Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 51;

	/**
	 * The feature id for the '<em><b>Light Image Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 52;

	/**
	 * The feature id for the '<em><b>Light Levels</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__LIGHT_LEVELS = SCENE_MATERIAL_FEATURE_COUNT + 53;

	/**
	 * The feature id for the '<em><b>Colour Variation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__COLOUR_VARIATION = SCENE_MATERIAL_FEATURE_COUNT + 54;

	/**
	 * The feature id for the '<em><b>Flicker</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FLICKER = SCENE_MATERIAL_FEATURE_COUNT + 55;

	/**
	 * The feature id for the '<em><b>Daylight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__DAYLIGHT = SCENE_MATERIAL_FEATURE_COUNT + 56;

	/**
	 * The feature id for the '<em><b>Outside Wall</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__OUTSIDE_WALL = SCENE_MATERIAL_FEATURE_COUNT + 57;

	/**
	 * The feature id for the '<em><b>Facade</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__FACADE = SCENE_MATERIAL_FEATURE_COUNT + 58;

	/**
	 * The feature id for the '<em><b>Wall Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 59;

	/**
	 * The feature id for the '<em><b>Wall Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 60;

	/**
	 * The feature id for the '<em><b>Wall Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_LOCKED = SCENE_MATERIAL_FEATURE_COUNT + 61;

	/**
	 * The feature id for the '<em><b>Wall Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 62;

	/**
	 * The feature id for the '<em><b>Wall Normal Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_NORMAL_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 63;

	/**
	 * The feature id for the '<em><b>Detail Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__DETAIL_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 64;

	/**
	 * The feature id for the '<em><b>Detail Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__DETAIL_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 65;

	/**
	 * The feature id for the '<em><b>Detail Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__DETAIL_DEPTH = SCENE_MATERIAL_FEATURE_COUNT + 66;

	/**
	 * The feature id for the '<em><b>Wall Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 67;

	/**
	 * The feature id for the '<em><b>Wall Emissive Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 68;

	/**
	 * The feature id for the '<em><b>Wall Emission</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WALL_EMISSION = SCENE_MATERIAL_FEATURE_COUNT + 69;

	/**
	 * The feature id for the '<em><b>Specular Map</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SPECULAR_MAP = SCENE_MATERIAL_FEATURE_COUNT + 70;

	/**
	 * The feature id for the '<em><b>Specular Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SPECULAR_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 71;

	/**
	 * The feature id for the '<em><b>Specular Multiplier</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__SPECULAR_MULTIPLIER = SCENE_MATERIAL_FEATURE_COUNT + 72;

	/**
	 * The feature id for the '<em><b>Roof Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__ROOF_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 73;

	/**
	 * The feature id for the '<em><b>Window Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__WINDOW_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 74;

	/**
	 * The feature id for the '<em><b>Glass Diffuse</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__GLASS_DIFFUSE = SCENE_MATERIAL_FEATURE_COUNT + 75;

	/**
	 * The feature id for the '<em><b>Glass Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__GLASS_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 76;

	/**
	 * The feature id for the '<em><b>Glass Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__GLASS_SCALE = SCENE_MATERIAL_FEATURE_COUNT + 77;

	/**
	 * The feature id for the '<em><b>Glass Depth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__GLASS_DEPTH = SCENE_MATERIAL_FEATURE_COUNT + 78;

	/**
	 * The feature id for the '<em><b>Reflection</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__REFLECTION = SCENE_MATERIAL_FEATURE_COUNT + 79;

	/**
	 * The feature id for the '<em><b>Reflection Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL__REFLECTION_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 80;

	/**
	 * The number of structural features of the '<em>Interior Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INTERIOR_MATERIAL_FEATURE_COUNT = SCENE_MATERIAL_FEATURE_COUNT + 81;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ActorClip <em>Actor Clip</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ActorClip
	 * @see org.diorama.model.scene.ScenePackage#getActorClip()
	 * @generated
	 */
	public static final int ACTOR_CLIP = 44;

	/**
	 * The feature id for the '<em><b>Muted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__MUTED = LANE__MUTED;

	/**
	 * The feature id for the '<em><b>Solo</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__SOLO = LANE__SOLO;

	/**
	 * The feature id for the '<em><b>Action</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__ACTION = LANE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Start</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__START = LANE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Length</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__LENGTH = LANE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__OFFSET = LANE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Speed</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__SPEED = LANE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Loop</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__LOOP = LANE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Fade</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__FADE = LANE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Keeps Pace</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP__KEEPS_PACE = LANE_FEATURE_COUNT + 7;

	/**
	 * The number of structural features of the '<em>Actor Clip</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_CLIP_FEATURE_COUNT = LANE_FEATURE_COUNT + 8;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ActorMaterial <em>Actor Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ActorMaterial
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial()
	 * @generated
	 */
	public static final int ACTOR_MATERIAL = 45;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__ID = SCENE_MATERIAL__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__NAME = SCENE_MATERIAL__NAME;

	/**
	 * The feature id for the '<em><b>Plain</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__PLAIN = SCENE_MATERIAL_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Plain Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__PLAIN_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Plain Metallic</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__PLAIN_METALLIC = SCENE_MATERIAL_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Plain Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__PLAIN_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Mask Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__MASK_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Cloth Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CLOTH_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Skin Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__SKIN_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Skin Roughness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__SKIN_ROUGHNESS = SCENE_MATERIAL_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Skin Softness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__SKIN_SOFTNESS = SCENE_MATERIAL_FEATURE_COUNT + 8;

	/**
	 * The feature id for the '<em><b>White Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__WHITE_NAME = SCENE_MATERIAL_FEATURE_COUNT + 9;

	/**
	 * The feature id for the '<em><b>White Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__WHITE_WORN = SCENE_MATERIAL_FEATURE_COUNT + 10;

	/**
	 * The feature id for the '<em><b>White Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__WHITE_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 11;

	/**
	 * The feature id for the '<em><b>Red Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__RED_NAME = SCENE_MATERIAL_FEATURE_COUNT + 12;

	/**
	 * The feature id for the '<em><b>Red Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__RED_WORN = SCENE_MATERIAL_FEATURE_COUNT + 13;

	/**
	 * The feature id for the '<em><b>Red Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__RED_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 14;

	/**
	 * The feature id for the '<em><b>Green Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__GREEN_NAME = SCENE_MATERIAL_FEATURE_COUNT + 15;

	/**
	 * The feature id for the '<em><b>Green Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__GREEN_WORN = SCENE_MATERIAL_FEATURE_COUNT + 16;

	/**
	 * The feature id for the '<em><b>Green Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__GREEN_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 17;

	/**
	 * The feature id for the '<em><b>Magenta Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__MAGENTA_NAME = SCENE_MATERIAL_FEATURE_COUNT + 18;

	/**
	 * The feature id for the '<em><b>Magenta Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__MAGENTA_WORN = SCENE_MATERIAL_FEATURE_COUNT + 19;

	/**
	 * The feature id for the '<em><b>Magenta Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__MAGENTA_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 20;

	/**
	 * The feature id for the '<em><b>Cyan Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CYAN_NAME = SCENE_MATERIAL_FEATURE_COUNT + 21;

	/**
	 * The feature id for the '<em><b>Cyan Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CYAN_WORN = SCENE_MATERIAL_FEATURE_COUNT + 22;

	/**
	 * The feature id for the '<em><b>Cyan Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CYAN_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 23;

	/**
	 * The feature id for the '<em><b>Yellow Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__YELLOW_NAME = SCENE_MATERIAL_FEATURE_COUNT + 24;

	/**
	 * The feature id for the '<em><b>Yellow Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__YELLOW_WORN = SCENE_MATERIAL_FEATURE_COUNT + 25;

	/**
	 * The feature id for the '<em><b>Yellow Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__YELLOW_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 26;

	/**
	 * The feature id for the '<em><b>Blue Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__BLUE_NAME = SCENE_MATERIAL_FEATURE_COUNT + 27;

	/**
	 * The feature id for the '<em><b>Blue Worn</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__BLUE_WORN = SCENE_MATERIAL_FEATURE_COUNT + 28;

	/**
	 * The feature id for the '<em><b>Blue Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__BLUE_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 29;

	/**
	 * The feature id for the '<em><b>Diffuse Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__DIFFUSE_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 30;

	/**
	 * The feature id for the '<em><b>Cavity Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CAVITY_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 31;

	/**
	 * The feature id for the '<em><b>Cavity Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__CAVITY_STRENGTH = SCENE_MATERIAL_FEATURE_COUNT + 32;

	/**
	 * The feature id for the '<em><b>Accessibility Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__ACCESSIBILITY_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 33;

	/**
	 * The feature id for the '<em><b>Accessibility Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH = SCENE_MATERIAL_FEATURE_COUNT + 34;

	/**
	 * The feature id for the '<em><b>Logo</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO = SCENE_MATERIAL_FEATURE_COUNT + 35;

	/**
	 * The feature id for the '<em><b>Logo Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_IMAGE = SCENE_MATERIAL_FEATURE_COUNT + 36;

	/**
	 * The feature id for the '<em><b>Logo Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 37;

	/**
	 * The feature id for the '<em><b>Logo Thickness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_THICKNESS = SCENE_MATERIAL_FEATURE_COUNT + 38;

	/**
	 * The feature id for the '<em><b>Logo Softness</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_SOFTNESS = SCENE_MATERIAL_FEATURE_COUNT + 39;

	/**
	 * The feature id for the '<em><b>Logo Outline</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_OUTLINE = SCENE_MATERIAL_FEATURE_COUNT + 40;

	/**
	 * The feature id for the '<em><b>Logo Outline Colour</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR = SCENE_MATERIAL_FEATURE_COUNT + 41;

	/**
	 * The feature id for the '<em><b>Logo U</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_U = SCENE_MATERIAL_FEATURE_COUNT + 42;

	/**
	 * The feature id for the '<em><b>Logo V</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_V = SCENE_MATERIAL_FEATURE_COUNT + 43;

	/**
	 * The feature id for the '<em><b>Logo Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_WIDTH = SCENE_MATERIAL_FEATURE_COUNT + 44;

	/**
	 * The feature id for the '<em><b>Logo Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL__LOGO_HEIGHT = SCENE_MATERIAL_FEATURE_COUNT + 45;

	/**
	 * The number of structural features of the '<em>Actor Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ACTOR_MATERIAL_FEATURE_COUNT = SCENE_MATERIAL_FEATURE_COUNT + 46;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ExportTarget <em>Export Target</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ExportTarget
	 * @see org.diorama.model.scene.ScenePackage#getExportTarget()
	 * @generated
	 */
	public static final int EXPORT_TARGET = 46;

	/**
	 * The feature id for the '<em><b>Preset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXPORT_TARGET__PRESET = 0;

	/**
	 * The feature id for the '<em><b>Folder</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXPORT_TARGET__FOLDER = 1;

	/**
	 * The feature id for the '<em><b>On Save</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXPORT_TARGET__ON_SAVE = 2;

	/**
	 * The number of structural features of the '<em>Export Target</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EXPORT_TARGET_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.MixedMesh <em>Mixed Mesh</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.MixedMesh
	 * @see org.diorama.model.scene.ScenePackage#getMixedMesh()
	 * @generated
	 */
	public static final int MIXED_MESH = 48;

	/**
	 * The feature id for the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MIXED_MESH__MESH = 0;

	/**
	 * The feature id for the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MIXED_MESH__MATERIAL = 1;

	/**
	 * The feature id for the '<em><b>Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MIXED_MESH__WEIGHT = 2;

	/**
	 * The number of structural features of the '<em>Mixed Mesh</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MIXED_MESH_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Influence <em>Influence</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Influence
	 * @see org.diorama.model.scene.ScenePackage#getInfluence()
	 * @generated
	 */
	public static final int INFLUENCE = 49;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__ID = NODE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__NAME = NODE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__VISIBLE = NODE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__POSITION = NODE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__ROTATION = NODE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__SCALE = NODE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__ON_GROUND = NODE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__GROUND_OFFSET = NODE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__LOOKS_AT = NODE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__LOOK_WEIGHT = NODE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__FOLLOWS = NODE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__FOLLOWED_LINE = NODE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__ALONG = NODE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__TURNS_ALONG = NODE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__BANKING = NODE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__RIDES_ON = NODE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__RIDDEN_BONE = NODE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__CHILDREN = NODE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__LOCKED = NODE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__USER_PROPERTIES = NODE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__SHAPE = NODE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Falloff</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__FALLOFF = NODE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Drift</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__DRIFT = NODE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__IMAGE = NODE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Spline</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__SPLINE = NODE_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Reach</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__REACH = NODE_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Inverted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__INVERTED = NODE_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Outside</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__OUTSIDE = NODE_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE__STRENGTH = NODE_FEATURE_COUNT + 8;

	/**
	 * The number of structural features of the '<em>Influence</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INFLUENCE_FEATURE_COUNT = NODE_FEATURE_COUNT + 9;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FieldNode <em>Field Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FieldNode
	 * @see org.diorama.model.scene.ScenePackage#getFieldNode()
	 * @generated
	 */
	public static final int FIELD_NODE = 50;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__ID = INFLUENCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__NAME = INFLUENCE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__VISIBLE = INFLUENCE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__POSITION = INFLUENCE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__ROTATION = INFLUENCE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__SCALE = INFLUENCE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__ON_GROUND = INFLUENCE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__GROUND_OFFSET = INFLUENCE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__LOOKS_AT = INFLUENCE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__LOOK_WEIGHT = INFLUENCE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__FOLLOWS = INFLUENCE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__FOLLOWED_LINE = INFLUENCE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__ALONG = INFLUENCE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__TURNS_ALONG = INFLUENCE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__BANKING = INFLUENCE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__RIDES_ON = INFLUENCE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__RIDDEN_BONE = INFLUENCE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__CHILDREN = INFLUENCE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__LOCKED = INFLUENCE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__USER_PROPERTIES = INFLUENCE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__SHAPE = INFLUENCE__SHAPE;

	/**
	 * The feature id for the '<em><b>Falloff</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__FALLOFF = INFLUENCE__FALLOFF;

	/**
	 * The feature id for the '<em><b>Drift</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__DRIFT = INFLUENCE__DRIFT;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__IMAGE = INFLUENCE__IMAGE;

	/**
	 * The feature id for the '<em><b>Spline</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__SPLINE = INFLUENCE__SPLINE;

	/**
	 * The feature id for the '<em><b>Reach</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__REACH = INFLUENCE__REACH;

	/**
	 * The feature id for the '<em><b>Inverted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__INVERTED = INFLUENCE__INVERTED;

	/**
	 * The feature id for the '<em><b>Outside</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__OUTSIDE = INFLUENCE__OUTSIDE;

	/**
	 * The feature id for the '<em><b>Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__STRENGTH = INFLUENCE__STRENGTH;

	/**
	 * The feature id for the '<em><b>Adds</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE__ADDS = INFLUENCE_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Field Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FIELD_NODE_FEATURE_COUNT = INFLUENCE_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Effector <em>Effector</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Effector
	 * @see org.diorama.model.scene.ScenePackage#getEffector()
	 * @generated
	 */
	public static final int EFFECTOR = 51;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ID = INFLUENCE__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__NAME = INFLUENCE__NAME;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__VISIBLE = INFLUENCE__VISIBLE;

	/**
	 * The feature id for the '<em><b>Position</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__POSITION = INFLUENCE__POSITION;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ROTATION = INFLUENCE__ROTATION;

	/**
	 * The feature id for the '<em><b>Scale</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__SCALE = INFLUENCE__SCALE;

	/**
	 * The feature id for the '<em><b>On Ground</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ON_GROUND = INFLUENCE__ON_GROUND;

	/**
	 * The feature id for the '<em><b>Ground Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__GROUND_OFFSET = INFLUENCE__GROUND_OFFSET;

	/**
	 * The feature id for the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__LOOKS_AT = INFLUENCE__LOOKS_AT;

	/**
	 * The feature id for the '<em><b>Look Weight</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__LOOK_WEIGHT = INFLUENCE__LOOK_WEIGHT;

	/**
	 * The feature id for the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__FOLLOWS = INFLUENCE__FOLLOWS;

	/**
	 * The feature id for the '<em><b>Followed Line</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__FOLLOWED_LINE = INFLUENCE__FOLLOWED_LINE;

	/**
	 * The feature id for the '<em><b>Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ALONG = INFLUENCE__ALONG;

	/**
	 * The feature id for the '<em><b>Turns Along</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__TURNS_ALONG = INFLUENCE__TURNS_ALONG;

	/**
	 * The feature id for the '<em><b>Banking</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__BANKING = INFLUENCE__BANKING;

	/**
	 * The feature id for the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__RIDES_ON = INFLUENCE__RIDES_ON;

	/**
	 * The feature id for the '<em><b>Ridden Bone</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__RIDDEN_BONE = INFLUENCE__RIDDEN_BONE;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__CHILDREN = INFLUENCE__CHILDREN;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__LOCKED = INFLUENCE__LOCKED;

	/**
	 * The feature id for the '<em><b>User Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__USER_PROPERTIES = INFLUENCE__USER_PROPERTIES;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__SHAPE = INFLUENCE__SHAPE;

	/**
	 * The feature id for the '<em><b>Falloff</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__FALLOFF = INFLUENCE__FALLOFF;

	/**
	 * The feature id for the '<em><b>Drift</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__DRIFT = INFLUENCE__DRIFT;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__IMAGE = INFLUENCE__IMAGE;

	/**
	 * The feature id for the '<em><b>Spline</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__SPLINE = INFLUENCE__SPLINE;

	/**
	 * The feature id for the '<em><b>Reach</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__REACH = INFLUENCE__REACH;

	/**
	 * The feature id for the '<em><b>Inverted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__INVERTED = INFLUENCE__INVERTED;

	/**
	 * The feature id for the '<em><b>Outside</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__OUTSIDE = INFLUENCE__OUTSIDE;

	/**
	 * The feature id for the '<em><b>Strength</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__STRENGTH = INFLUENCE__STRENGTH;

	/**
	 * The feature id for the '<em><b>Kind</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__KIND = INFLUENCE_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Settings</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__SETTINGS = INFLUENCE_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Acts On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ACTS_ON = INFLUENCE_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__TARGET = INFLUENCE_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Route</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR__ROUTE = INFLUENCE_FEATURE_COUNT + 4;

	/**
	 * The number of structural features of the '<em>Effector</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int EFFECTOR_FEATURE_COUNT = INFLUENCE_FEATURE_COUNT + 5;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.TextAlignment <em>Text Alignment</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.TextAlignment
	 * @see org.diorama.model.scene.ScenePackage#getTextAlignment()
	 * @generated
	 */
	public static final int TEXT_ALIGNMENT = 52;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.InkKind <em>Ink Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.InkKind
	 * @see org.diorama.model.scene.ScenePackage#getInkKind()
	 * @generated
	 */
	public static final int INK_KIND = 53;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PieceSource <em>Piece Source</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PieceSource
	 * @see org.diorama.model.scene.ScenePackage#getPieceSource()
	 * @generated
	 */
	public static final int PIECE_SOURCE = 54;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Mixing <em>Mixing</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Mixing
	 * @see org.diorama.model.scene.ScenePackage#getMixing()
	 * @generated
	 */
	public static final int MIXING = 55;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.LegKind <em>Leg Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.LegKind
	 * @see org.diorama.model.scene.ScenePackage#getLegKind()
	 * @generated
	 */
	public static final int LEG_KIND = 56;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ReleaseOrder <em>Release Order</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ReleaseOrder
	 * @see org.diorama.model.scene.ScenePackage#getReleaseOrder()
	 * @generated
	 */
	public static final int RELEASE_ORDER = 57;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ColourSource <em>Colour Source</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ColourSource
	 * @see org.diorama.model.scene.ScenePackage#getColourSource()
	 * @generated
	 */
	public static final int COLOUR_SOURCE = 58;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FieldForm <em>Field Form</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FieldForm
	 * @see org.diorama.model.scene.ScenePackage#getFieldForm()
	 * @generated
	 */
	public static final int FIELD_FORM = 59;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ShapeKind <em>Shape Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ShapeKind
	 * @see org.diorama.model.scene.ScenePackage#getShapeKind()
	 * @generated
	 */
	public static final int SHAPE_KIND = 60;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PlantKind <em>Plant Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PlantKind
	 * @see org.diorama.model.scene.ScenePackage#getPlantKind()
	 * @generated
	 */
	public static final int PLANT_KIND = 61;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.StrokeEffect <em>Stroke Effect</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.StrokeEffect
	 * @see org.diorama.model.scene.ScenePackage#getStrokeEffect()
	 * @generated
	 */
	public static final int STROKE_EFFECT = 62;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Pattern <em>Pattern</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Pattern
	 * @see org.diorama.model.scene.ScenePackage#getPattern()
	 * @generated
	 */
	public static final int PATTERN = 63;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.EasingKind <em>Easing Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.EasingKind
	 * @see org.diorama.model.scene.ScenePackage#getEasingKind()
	 * @generated
	 */
	public static final int EASING_KIND = 64;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.CurveEnds <em>Curve Ends</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.CurveEnds
	 * @see org.diorama.model.scene.ScenePackage#getCurveEnds()
	 * @generated
	 */
	public static final int CURVE_ENDS = 65;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Spread <em>Spread</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Spread
	 * @see org.diorama.model.scene.ScenePackage#getSpread()
	 * @generated
	 */
	public static final int SPREAD = 66;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.EmptyShape <em>Empty Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.EmptyShape
	 * @see org.diorama.model.scene.ScenePackage#getEmptyShape()
	 * @generated
	 */
	public static final int EMPTY_SHAPE = 67;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.TextureSampler <em>Texture Sampler</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.TextureSampler
	 * @see org.diorama.model.scene.ScenePackage#getTextureSampler()
	 * @generated
	 */
	public static final int TEXTURE_SAMPLER = 68;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.TextureWrap <em>Texture Wrap</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.TextureWrap
	 * @see org.diorama.model.scene.ScenePackage#getTextureWrap()
	 * @generated
	 */
	public static final int TEXTURE_WRAP = 69;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.AlphaMode <em>Alpha Mode</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.AlphaMode
	 * @see org.diorama.model.scene.ScenePackage#getAlphaMode()
	 * @generated
	 */
	public static final int ALPHA_MODE = 70;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.UvSet <em>Uv Set</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.UvSet
	 * @see org.diorama.model.scene.ScenePackage#getUvSet()
	 * @generated
	 */
	public static final int UV_SET = 71;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Interpolation <em>Interpolation</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Interpolation
	 * @see org.diorama.model.scene.ScenePackage#getInterpolation()
	 * @generated
	 */
	public static final int INTERPOLATION = 72;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FenceSide <em>Fence Side</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FenceSide
	 * @see org.diorama.model.scene.ScenePackage#getFenceSide()
	 * @generated
	 */
	public static final int FENCE_SIDE = 73;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FenceStretches <em>Fence Stretches</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FenceStretches
	 * @see org.diorama.model.scene.ScenePackage#getFenceStretches()
	 * @generated
	 */
	public static final int FENCE_STRETCHES = 74;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.LampKind <em>Lamp Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.LampKind
	 * @see org.diorama.model.scene.ScenePackage#getLampKind()
	 * @generated
	 */
	public static final int LAMP_KIND = 75;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.Contribution <em>Contribution</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.Contribution
	 * @see org.diorama.model.scene.ScenePackage#getContribution()
	 * @generated
	 */
	public static final int CONTRIBUTION = 76;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.QualityLevel <em>Quality Level</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.QualityLevel
	 * @see org.diorama.model.scene.ScenePackage#getQualityLevel()
	 * @generated
	 */
	public static final int QUALITY_LEVEL = 77;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.ShadowKind <em>Shadow Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.ShadowKind
	 * @see org.diorama.model.scene.ScenePackage#getShadowKind()
	 * @generated
	 */
	public static final int SHADOW_KIND = 78;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.EnvironmentSource <em>Environment Source</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.EnvironmentSource
	 * @see org.diorama.model.scene.ScenePackage#getEnvironmentSource()
	 * @generated
	 */
	public static final int ENVIRONMENT_SOURCE = 79;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.PairBy <em>Pair By</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.PairBy
	 * @see org.diorama.model.scene.ScenePackage#getPairBy()
	 * @generated
	 */
	public static final int PAIR_BY = 80;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.SpinAxis <em>Spin Axis</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.SpinAxis
	 * @see org.diorama.model.scene.ScenePackage#getSpinAxis()
	 * @generated
	 */
	public static final int SPIN_AXIS = 81;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.LegEnd <em>Leg End</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.LegEnd
	 * @see org.diorama.model.scene.ScenePackage#getLegEnd()
	 * @generated
	 */
	public static final int LEG_END = 82;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.RoomKind <em>Room Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.RoomKind
	 * @see org.diorama.model.scene.ScenePackage#getRoomKind()
	 * @generated
	 */
	public static final int ROOM_KIND = 83;

	/**
	 * The meta object id for the '{@link org.diorama.model.scene.FacadeKind <em>Facade Kind</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.model.scene.FacadeKind
	 * @see org.diorama.model.scene.ScenePackage#getFacadeKind()
	 * @generated
	 */
	public static final int FACADE_KIND = 84;

	/**
	 * The meta object id for the '<em>Vec3</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.base.Vec3
	 * @see org.diorama.model.scene.ScenePackage#getVec3()
	 * @generated
	 */
	public static final int VEC3 = 85;

	/**
	 * The meta object id for the '<em>Rgb</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.diorama.base.Rgb
	 * @see org.diorama.model.scene.ScenePackage#getRgb()
	 * @generated
	 */
	public static final int RGB = 86;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sceneEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass elementEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass nodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass groupEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass drawnEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass meshNodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass terrainNodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sunEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass cameraEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass generatorEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass settingEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass animatorEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass legEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass conductorEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass clipEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass meshSourceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass shapeMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass fileMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass extrudedMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass textMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass svgMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass plantMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sceneMaterialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass emptyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass propLayerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass groundRuleEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass plantStrokeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass propPatchEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass propEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass standardMaterialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass mapLayoutEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass keyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass laneEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass trackEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass markerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass cutEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass cutOutEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass copiesEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass fenceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass lampEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass environmentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass voxelVolumeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass lightSettingsEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass interiorMaterialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass actorClipEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass actorMaterialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass exportTargetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass paintedEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass mixedMeshEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass influenceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass fieldNodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass effectorEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum textAlignmentEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum inkKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum pieceSourceEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum mixingEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum legKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum releaseOrderEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum colourSourceEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum fieldFormEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum shapeKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum plantKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum strokeEffectEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum patternEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum easingKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum curveEndsEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum spreadEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum emptyShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum textureSamplerEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum textureWrapEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum alphaModeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum uvSetEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum interpolationEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum fenceSideEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum fenceStretchesEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum lampKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum contributionEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum qualityLevelEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum shadowKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum environmentSourceEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum pairByEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum spinAxisEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum legEndEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum roomKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum facadeKindEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType vec3EDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType rgbEDataType = null;

	/**
	 * Creates an instance of the model <b>Package</b>, registered with
	 * {@link org.eclipse.emf.ecore.EPackage.Registry EPackage.Registry} by the package
	 * package URI value.
	 * <p>Note: the correct way to create the package is via the static
	 * factory method {@link #init init()}, which also performs
	 * initialization of the package, or returns the registered package,
	 * if one already exists.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.eclipse.emf.ecore.EPackage.Registry
	 * @see org.diorama.model.scene.ScenePackage#eNS_URI
	 * @see #init()
	 * @generated
	 */
	private ScenePackage() {
		super(eNS_URI, SceneFactory.eINSTANCE);
	}
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static boolean isInited = false;

	/**
	 * Creates, registers, and initializes the <b>Package</b> for this model, and for any others upon which it depends.
	 *
	 * <p>This method is used to initialize {@link ScenePackage#eINSTANCE} when that field is accessed.
	 * Clients should not invoke it directly. Instead, they should simply access that field to obtain the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #eNS_URI
	 * @see #createPackageContents()
	 * @see #initializePackageContents()
	 * @generated
	 */
	public static ScenePackage init() {
		if (isInited) return (ScenePackage)EPackage.Registry.INSTANCE.getEPackage(ScenePackage.eNS_URI);

		// Obtain or create and register package
		Object registeredScenePackage = EPackage.Registry.INSTANCE.get(eNS_URI);
		ScenePackage theScenePackage = registeredScenePackage instanceof ScenePackage ? (ScenePackage)registeredScenePackage : new ScenePackage();

		isInited = true;

		// Create package meta-data objects
		theScenePackage.createPackageContents();

		// Initialize created meta-data
		theScenePackage.initializePackageContents();

		// Mark meta-data to indicate it can't be changed
		theScenePackage.freeze();

		// Update the registry and return the package
		EPackage.Registry.INSTANCE.put(ScenePackage.eNS_URI, theScenePackage);
		return theScenePackage;
	}


	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Scene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Scene</em>'.
	 * @see org.diorama.model.scene.Scene
	 * @generated
	 */
	public EClass getScene() {
		return sceneEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Scene#getFormatVersion <em>Format Version</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Format Version</em>'.
	 * @see org.diorama.model.scene.Scene#getFormatVersion()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_FormatVersion() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Scene#getMeshes <em>Meshes</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Meshes</em>'.
	 * @see org.diorama.model.scene.Scene#getMeshes()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Meshes() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Scene#getMaterials <em>Materials</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Materials</em>'.
	 * @see org.diorama.model.scene.Scene#getMaterials()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Materials() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Scene#getNodes <em>Nodes</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Nodes</em>'.
	 * @see org.diorama.model.scene.Scene#getNodes()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Nodes() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.diorama.model.scene.Scene#getConductor <em>Conductor</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Conductor</em>'.
	 * @see org.diorama.model.scene.Scene#getConductor()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Conductor() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Scene#getExports <em>Exports</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Exports</em>'.
	 * @see org.diorama.model.scene.Scene#getExports()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Exports() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Element <em>Element</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Element</em>'.
	 * @see org.diorama.model.scene.Element
	 * @generated
	 */
	public EClass getElement() {
		return elementEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Element#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.diorama.model.scene.Element#getId()
	 * @see #getElement()
	 * @generated
	 */
	public EAttribute getElement_Id() {
		return (EAttribute)elementEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Element#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.diorama.model.scene.Element#getName()
	 * @see #getElement()
	 * @generated
	 */
	public EAttribute getElement_Name() {
		return (EAttribute)elementEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Node <em>Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Node</em>'.
	 * @see org.diorama.model.scene.Node
	 * @generated
	 */
	public EClass getNode() {
		return nodeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#isVisible <em>Visible</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Visible</em>'.
	 * @see org.diorama.model.scene.Node#isVisible()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Visible() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getPosition <em>Position</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Position</em>'.
	 * @see org.diorama.model.scene.Node#getPosition()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Position() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getRotation <em>Rotation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rotation</em>'.
	 * @see org.diorama.model.scene.Node#getRotation()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Rotation() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getScale <em>Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale</em>'.
	 * @see org.diorama.model.scene.Node#getScale()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Scale() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#isOnGround <em>On Ground</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>On Ground</em>'.
	 * @see org.diorama.model.scene.Node#isOnGround()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_OnGround() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getGroundOffset <em>Ground Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ground Offset</em>'.
	 * @see org.diorama.model.scene.Node#getGroundOffset()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_GroundOffset() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Node#getLooksAt <em>Looks At</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Looks At</em>'.
	 * @see org.diorama.model.scene.Node#getLooksAt()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_LooksAt() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getLookWeight <em>Look Weight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Look Weight</em>'.
	 * @see org.diorama.model.scene.Node#getLookWeight()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_LookWeight() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Node#getFollows <em>Follows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Follows</em>'.
	 * @see org.diorama.model.scene.Node#getFollows()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Follows() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getFollowedLine <em>Followed Line</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Followed Line</em>'.
	 * @see org.diorama.model.scene.Node#getFollowedLine()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_FollowedLine() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getAlong <em>Along</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Along</em>'.
	 * @see org.diorama.model.scene.Node#getAlong()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Along() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#isTurnsAlong <em>Turns Along</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turns Along</em>'.
	 * @see org.diorama.model.scene.Node#isTurnsAlong()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_TurnsAlong() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getBanking <em>Banking</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Banking</em>'.
	 * @see org.diorama.model.scene.Node#getBanking()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Banking() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Node#getRidesOn <em>Rides On</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Rides On</em>'.
	 * @see org.diorama.model.scene.Node#getRidesOn()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_RidesOn() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#getRiddenBone <em>Ridden Bone</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ridden Bone</em>'.
	 * @see org.diorama.model.scene.Node#getRiddenBone()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_RiddenBone() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Node#getChildren <em>Children</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Children</em>'.
	 * @see org.diorama.model.scene.Node#getChildren()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Children() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Node#isLocked <em>Locked</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Locked</em>'.
	 * @see org.diorama.model.scene.Node#isLocked()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Locked() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Node#getUserProperties <em>User Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>User Properties</em>'.
	 * @see org.diorama.model.scene.Node#getUserProperties()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_UserProperties() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Group <em>Group</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Group</em>'.
	 * @see org.diorama.model.scene.Group
	 * @generated
	 */
	public EClass getGroup() {
		return groupEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Drawn <em>Drawn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Drawn</em>'.
	 * @see org.diorama.model.scene.Drawn
	 * @generated
	 */
	public EClass getDrawn() {
		return drawnEClass;
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Drawn#getMesh <em>Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Mesh</em>'.
	 * @see org.diorama.model.scene.Drawn#getMesh()
	 * @see #getDrawn()
	 * @generated
	 */
	public EReference getDrawn_Mesh() {
		return (EReference)drawnEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Drawn#getMaterial <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Material</em>'.
	 * @see org.diorama.model.scene.Drawn#getMaterial()
	 * @see #getDrawn()
	 * @generated
	 */
	public EReference getDrawn_Material() {
		return (EReference)drawnEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Drawn#getClips <em>Clips</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Clips</em>'.
	 * @see org.diorama.model.scene.Drawn#getClips()
	 * @see #getDrawn()
	 * @generated
	 */
	public EReference getDrawn_Clips() {
		return (EReference)drawnEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Drawn#getVariant <em>Variant</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Variant</em>'.
	 * @see org.diorama.model.scene.Drawn#getVariant()
	 * @see #getDrawn()
	 * @generated
	 */
	public EAttribute getDrawn_Variant() {
		return (EAttribute)drawnEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Drawn#getMorphs <em>Morphs</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Morphs</em>'.
	 * @see org.diorama.model.scene.Drawn#getMorphs()
	 * @see #getDrawn()
	 * @generated
	 */
	public EReference getDrawn_Morphs() {
		return (EReference)drawnEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.MeshNode <em>Mesh Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Mesh Node</em>'.
	 * @see org.diorama.model.scene.MeshNode
	 * @generated
	 */
	public EClass getMeshNode() {
		return meshNodeEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.TerrainNode <em>Terrain Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Terrain Node</em>'.
	 * @see org.diorama.model.scene.TerrainNode
	 * @generated
	 */
	public EClass getTerrainNode() {
		return terrainNodeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TerrainNode#getFile <em>File</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>File</em>'.
	 * @see org.diorama.model.scene.TerrainNode#getFile()
	 * @see #getTerrainNode()
	 * @generated
	 */
	public EAttribute getTerrainNode_File() {
		return (EAttribute)terrainNodeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TerrainNode#getWind <em>Wind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wind</em>'.
	 * @see org.diorama.model.scene.TerrainNode#getWind()
	 * @see #getTerrainNode()
	 * @generated
	 */
	public EAttribute getTerrainNode_Wind() {
		return (EAttribute)terrainNodeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TerrainNode#getWindHeading <em>Wind Heading</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wind Heading</em>'.
	 * @see org.diorama.model.scene.TerrainNode#getWindHeading()
	 * @see #getTerrainNode()
	 * @generated
	 */
	public EAttribute getTerrainNode_WindHeading() {
		return (EAttribute)terrainNodeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Sun <em>Sun</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Sun</em>'.
	 * @see org.diorama.model.scene.Sun
	 * @generated
	 */
	public EClass getSun() {
		return sunEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getTimeOfDay <em>Time Of Day</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Time Of Day</em>'.
	 * @see org.diorama.model.scene.Sun#getTimeOfDay()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_TimeOfDay() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getInclination <em>Inclination</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Inclination</em>'.
	 * @see org.diorama.model.scene.Sun#getInclination()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Inclination() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getHeading <em>Heading</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Heading</em>'.
	 * @see org.diorama.model.scene.Sun#getHeading()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Heading() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getColour <em>Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour</em>'.
	 * @see org.diorama.model.scene.Sun#getColour()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Colour() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getIntensity <em>Intensity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Intensity</em>'.
	 * @see org.diorama.model.scene.Sun#getIntensity()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Intensity() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getSkyIntensity <em>Sky Intensity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sky Intensity</em>'.
	 * @see org.diorama.model.scene.Sun#getSkyIntensity()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_SkyIntensity() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.diorama.model.scene.Sun#getSize()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Size() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Sun#getGives <em>Gives</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Gives</em>'.
	 * @see org.diorama.model.scene.Sun#getGives()
	 * @see #getSun()
	 * @generated
	 */
	public EAttribute getSun_Gives() {
		return (EAttribute)sunEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Camera <em>Camera</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Camera</em>'.
	 * @see org.diorama.model.scene.Camera
	 * @generated
	 */
	public EClass getCamera() {
		return cameraEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Camera#getFieldOfView <em>Field Of View</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Field Of View</em>'.
	 * @see org.diorama.model.scene.Camera#getFieldOfView()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_FieldOfView() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Camera#isDepthOfField <em>Depth Of Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Depth Of Field</em>'.
	 * @see org.diorama.model.scene.Camera#isDepthOfField()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_DepthOfField() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Camera#getFocusOn <em>Focus On</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Focus On</em>'.
	 * @see org.diorama.model.scene.Camera#getFocusOn()
	 * @see #getCamera()
	 * @generated
	 */
	public EReference getCamera_FocusOn() {
		return (EReference)cameraEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Camera#getFocusDistance <em>Focus Distance</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Focus Distance</em>'.
	 * @see org.diorama.model.scene.Camera#getFocusDistance()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_FocusDistance() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Camera#getAperture <em>Aperture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Aperture</em>'.
	 * @see org.diorama.model.scene.Camera#getAperture()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Aperture() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Generator <em>Generator</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Generator</em>'.
	 * @see org.diorama.model.scene.Generator
	 * @generated
	 */
	public EClass getGenerator() {
		return generatorEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.Generator#getKind()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Kind() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Generator#getSettings <em>Settings</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Settings</em>'.
	 * @see org.diorama.model.scene.Generator#getSettings()
	 * @see #getGenerator()
	 * @generated
	 */
	public EReference getGenerator_Settings() {
		return (EReference)generatorEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Generator#getSurface <em>Surface</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Surface</em>'.
	 * @see org.diorama.model.scene.Generator#getSurface()
	 * @see #getGenerator()
	 * @generated
	 */
	public EReference getGenerator_Surface() {
		return (EReference)generatorEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getText <em>Text</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Text</em>'.
	 * @see org.diorama.model.scene.Generator#getText()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Text() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getFont <em>Font</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Font</em>'.
	 * @see org.diorama.model.scene.Generator#getFont()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Font() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getAlignment <em>Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Alignment</em>'.
	 * @see org.diorama.model.scene.Generator#getAlignment()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Alignment() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getLetterSpacing <em>Letter Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Letter Spacing</em>'.
	 * @see org.diorama.model.scene.Generator#getLetterSpacing()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_LetterSpacing() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getLineSpacing <em>Line Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Line Spacing</em>'.
	 * @see org.diorama.model.scene.Generator#getLineSpacing()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_LineSpacing() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getDrawing <em>Drawing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Drawing</em>'.
	 * @see org.diorama.model.scene.Generator#getDrawing()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Drawing() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.diorama.model.scene.Generator#getImage()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Image() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getInk <em>Ink</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ink</em>'.
	 * @see org.diorama.model.scene.Generator#getInk()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Ink() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getJitter <em>Jitter</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Jitter</em>'.
	 * @see org.diorama.model.scene.Generator#getJitter()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Jitter() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getTurnJitter <em>Turn Jitter</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turn Jitter</em>'.
	 * @see org.diorama.model.scene.Generator#getTurnJitter()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_TurnJitter() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getSizeJitter <em>Size Jitter</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size Jitter</em>'.
	 * @see org.diorama.model.scene.Generator#getSizeJitter()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_SizeJitter() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getSeed <em>Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Seed</em>'.
	 * @see org.diorama.model.scene.Generator#getSeed()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Seed() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getMask <em>Mask</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mask</em>'.
	 * @see org.diorama.model.scene.Generator#getMask()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_Mask() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Generator#getLeftOut <em>Left Out</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Left Out</em>'.
	 * @see org.diorama.model.scene.Generator#getLeftOut()
	 * @see #getGenerator()
	 * @generated
	 */
	public EAttribute getGenerator_LeftOut() {
		return (EAttribute)generatorEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Setting <em>Setting</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Setting</em>'.
	 * @see org.diorama.model.scene.Setting
	 * @generated
	 */
	public EClass getSetting() {
		return settingEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Setting#getKey <em>Key</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Key</em>'.
	 * @see org.diorama.model.scene.Setting#getKey()
	 * @see #getSetting()
	 * @generated
	 */
	public EAttribute getSetting_Key() {
		return (EAttribute)settingEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Setting#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.diorama.model.scene.Setting#getValue()
	 * @see #getSetting()
	 * @generated
	 */
	public EAttribute getSetting_Value() {
		return (EAttribute)settingEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Animator <em>Animator</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Animator</em>'.
	 * @see org.diorama.model.scene.Animator
	 * @generated
	 */
	public EClass getAnimator() {
		return animatorEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getPieces <em>Pieces</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pieces</em>'.
	 * @see org.diorama.model.scene.Animator#getPieces()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Pieces() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getShards <em>Shards</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shards</em>'.
	 * @see org.diorama.model.scene.Animator#getShards()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Shards() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Animator#getCutMaterial <em>Cut Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Cut Material</em>'.
	 * @see org.diorama.model.scene.Animator#getCutMaterial()
	 * @see #getAnimator()
	 * @generated
	 */
	public EReference getAnimator_CutMaterial() {
		return (EReference)animatorEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getFit <em>Fit</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fit</em>'.
	 * @see org.diorama.model.scene.Animator#getFit()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Fit() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getMixing <em>Mixing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mixing</em>'.
	 * @see org.diorama.model.scene.Animator#getMixing()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Mixing() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getWeight <em>Weight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Weight</em>'.
	 * @see org.diorama.model.scene.Animator#getWeight()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Weight() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getSeed <em>Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Seed</em>'.
	 * @see org.diorama.model.scene.Animator#getSeed()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Seed() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Animator#getMoreMeshes <em>More Meshes</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>More Meshes</em>'.
	 * @see org.diorama.model.scene.Animator#getMoreMeshes()
	 * @see #getAnimator()
	 * @generated
	 */
	public EReference getAnimator_MoreMeshes() {
		return (EReference)animatorEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Animator#getStart <em>Start</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Start</em>'.
	 * @see org.diorama.model.scene.Animator#getStart()
	 * @see #getAnimator()
	 * @generated
	 */
	public EReference getAnimator_Start() {
		return (EReference)animatorEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getCount <em>Count</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Count</em>'.
	 * @see org.diorama.model.scene.Animator#getCount()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_Count() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Animator#getLegs <em>Legs</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Legs</em>'.
	 * @see org.diorama.model.scene.Animator#getLegs()
	 * @see #getAnimator()
	 * @generated
	 */
	public EReference getAnimator_Legs() {
		return (EReference)animatorEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Animator#getAnchor <em>Anchor</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Anchor</em>'.
	 * @see org.diorama.model.scene.Animator#getAnchor()
	 * @see #getAnimator()
	 * @generated
	 */
	public EReference getAnimator_Anchor() {
		return (EReference)animatorEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Animator#getSampleRate <em>Sample Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sample Rate</em>'.
	 * @see org.diorama.model.scene.Animator#getSampleRate()
	 * @see #getAnimator()
	 * @generated
	 */
	public EAttribute getAnimator_SampleRate() {
		return (EAttribute)animatorEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Leg <em>Leg</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Leg</em>'.
	 * @see org.diorama.model.scene.Leg
	 * @generated
	 */
	public EClass getLeg() {
		return legEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.diorama.model.scene.Leg#getName()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Name() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.Leg#getKind()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Kind() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Target</em>'.
	 * @see org.diorama.model.scene.Leg#getTarget()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_Target() {
		return (EReference)legEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getDuration <em>Duration</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Duration</em>'.
	 * @see org.diorama.model.scene.Leg#getDuration()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Duration() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getHold <em>Hold</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Hold</em>'.
	 * @see org.diorama.model.scene.Leg#getHold()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Hold() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getPairing <em>Pairing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pairing</em>'.
	 * @see org.diorama.model.scene.Leg#getPairing()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Pairing() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getCurve <em>Curve</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Curve</em>'.
	 * @see org.diorama.model.scene.Leg#getCurve()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Curve() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEnds <em>Ends</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ends</em>'.
	 * @see org.diorama.model.scene.Leg#getEnds()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Ends() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getPower <em>Power</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Power</em>'.
	 * @see org.diorama.model.scene.Leg#getPower()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Power() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSteps <em>Steps</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Steps</em>'.
	 * @see org.diorama.model.scene.Leg#getSteps()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Steps() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getFirstHandleX <em>First Handle X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>First Handle X</em>'.
	 * @see org.diorama.model.scene.Leg#getFirstHandleX()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_FirstHandleX() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getFirstHandleY <em>First Handle Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>First Handle Y</em>'.
	 * @see org.diorama.model.scene.Leg#getFirstHandleY()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_FirstHandleY() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSecondHandleX <em>Second Handle X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Second Handle X</em>'.
	 * @see org.diorama.model.scene.Leg#getSecondHandleX()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_SecondHandleX() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSecondHandleY <em>Second Handle Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Second Handle Y</em>'.
	 * @see org.diorama.model.scene.Leg#getSecondHandleY()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_SecondHandleY() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getLateStartBy <em>Late Start By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Late Start By</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartBy()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_LateStartBy() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getLateStartFrom <em>Late Start From</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Late Start From</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartFrom()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_LateStartFrom() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getLateStartTo <em>Late Start To</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Late Start To</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartTo()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_LateStartTo() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getLateStartImage <em>Late Start Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Late Start Image</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartImage()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_LateStartImage() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getLateStartPoint <em>Late Start Point</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Late Start Point</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartPoint()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_LateStartPoint() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getLateStartField <em>Late Start Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Late Start Field</em>'.
	 * @see org.diorama.model.scene.Leg#getLateStartField()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_LateStartField() {
		return (EReference)legEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#isSameFlightTime <em>Same Flight Time</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Same Flight Time</em>'.
	 * @see org.diorama.model.scene.Leg#isSameFlightTime()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_SameFlightTime() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEarlyFinishBy <em>Early Finish By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Early Finish By</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishBy()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_EarlyFinishBy() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEarlyFinishFrom <em>Early Finish From</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Early Finish From</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishFrom()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_EarlyFinishFrom() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEarlyFinishTo <em>Early Finish To</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Early Finish To</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishTo()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_EarlyFinishTo() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEarlyFinishImage <em>Early Finish Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Early Finish Image</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishImage()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_EarlyFinishImage() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getEarlyFinishPoint <em>Early Finish Point</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Early Finish Point</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishPoint()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_EarlyFinishPoint() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(25);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getEarlyFinishField <em>Early Finish Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Early Finish Field</em>'.
	 * @see org.diorama.model.scene.Leg#getEarlyFinishField()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_EarlyFinishField() {
		return (EReference)legEClass.getEStructuralFeatures().get(26);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getExponentBy <em>Exponent By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exponent By</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentBy()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ExponentBy() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(27);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getExponentFrom <em>Exponent From</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exponent From</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentFrom()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ExponentFrom() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(28);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getExponentTo <em>Exponent To</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exponent To</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentTo()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ExponentTo() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(29);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getExponentImage <em>Exponent Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exponent Image</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentImage()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ExponentImage() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(30);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getExponentPoint <em>Exponent Point</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exponent Point</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentPoint()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ExponentPoint() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(31);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getExponentField <em>Exponent Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Exponent Field</em>'.
	 * @see org.diorama.model.scene.Leg#getExponentField()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_ExponentField() {
		return (EReference)legEClass.getEStructuralFeatures().get(32);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getArc <em>Arc</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Arc</em>'.
	 * @see org.diorama.model.scene.Leg#getArc()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Arc() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(33);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getArcScatter <em>Arc Scatter</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Arc Scatter</em>'.
	 * @see org.diorama.model.scene.Leg#getArcScatter()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ArcScatter() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(34);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSpins <em>Spins</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spins</em>'.
	 * @see org.diorama.model.scene.Leg#getSpins()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Spins() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(35);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSpinAxis <em>Spin Axis</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spin Axis</em>'.
	 * @see org.diorama.model.scene.Leg#getSpinAxis()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_SpinAxis() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(36);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getRoute <em>Route</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Route</em>'.
	 * @see org.diorama.model.scene.Leg#getRoute()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_Route() {
		return (EReference)legEClass.getEStructuralFeatures().get(37);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getRouteSpread <em>Route Spread</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Route Spread</em>'.
	 * @see org.diorama.model.scene.Leg#getRouteSpread()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_RouteSpread() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(38);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getMeasuredIn <em>Measured In</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Measured In</em>'.
	 * @see org.diorama.model.scene.Leg#getMeasuredIn()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_MeasuredIn() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(39);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getSeed <em>Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Seed</em>'.
	 * @see org.diorama.model.scene.Leg#getSeed()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Seed() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(40);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#isBackwards <em>Backwards</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Backwards</em>'.
	 * @see org.diorama.model.scene.Leg#isBackwards()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Backwards() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(41);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getReleaseOrder <em>Release Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Release Order</em>'.
	 * @see org.diorama.model.scene.Leg#getReleaseOrder()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ReleaseOrder() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(42);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getReleaseTime <em>Release Time</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Release Time</em>'.
	 * @see org.diorama.model.scene.Leg#getReleaseTime()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_ReleaseTime() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(43);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Leg#getReleaseField <em>Release Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Release Field</em>'.
	 * @see org.diorama.model.scene.Leg#getReleaseField()
	 * @see #getLeg()
	 * @generated
	 */
	public EReference getLeg_ReleaseField() {
		return (EReference)legEClass.getEStructuralFeatures().get(44);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getGravity <em>Gravity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Gravity</em>'.
	 * @see org.diorama.model.scene.Leg#getGravity()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Gravity() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(45);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getFriction <em>Friction</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Friction</em>'.
	 * @see org.diorama.model.scene.Leg#getFriction()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Friction() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(46);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getBounce <em>Bounce</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounce</em>'.
	 * @see org.diorama.model.scene.Leg#getBounce()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Bounce() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(47);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#isFloor <em>Floor</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor</em>'.
	 * @see org.diorama.model.scene.Leg#isFloor()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Floor() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(48);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getWind <em>Wind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wind</em>'.
	 * @see org.diorama.model.scene.Leg#getWind()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Wind() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(49);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getIterations <em>Iterations</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Iterations</em>'.
	 * @see org.diorama.model.scene.Leg#getIterations()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Iterations() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(50);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getBlast <em>Blast</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blast</em>'.
	 * @see org.diorama.model.scene.Leg#getBlast()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_Blast() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(51);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getBlastCentre <em>Blast Centre</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blast Centre</em>'.
	 * @see org.diorama.model.scene.Leg#getBlastCentre()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_BlastCentre() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(52);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Leg#getBlastRadius <em>Blast Radius</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blast Radius</em>'.
	 * @see org.diorama.model.scene.Leg#getBlastRadius()
	 * @see #getLeg()
	 * @generated
	 */
	public EAttribute getLeg_BlastRadius() {
		return (EAttribute)legEClass.getEStructuralFeatures().get(53);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Conductor <em>Conductor</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Conductor</em>'.
	 * @see org.diorama.model.scene.Conductor
	 * @generated
	 */
	public EClass getConductor() {
		return conductorEClass;
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Conductor#getClips <em>Clips</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Clips</em>'.
	 * @see org.diorama.model.scene.Conductor#getClips()
	 * @see #getConductor()
	 * @generated
	 */
	public EReference getConductor_Clips() {
		return (EReference)conductorEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Conductor#getFrameRate <em>Frame Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frame Rate</em>'.
	 * @see org.diorama.model.scene.Conductor#getFrameRate()
	 * @see #getConductor()
	 * @generated
	 */
	public EAttribute getConductor_FrameRate() {
		return (EAttribute)conductorEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Conductor#getLoopStart <em>Loop Start</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Loop Start</em>'.
	 * @see org.diorama.model.scene.Conductor#getLoopStart()
	 * @see #getConductor()
	 * @generated
	 */
	public EAttribute getConductor_LoopStart() {
		return (EAttribute)conductorEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Conductor#getLoopEnd <em>Loop End</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Loop End</em>'.
	 * @see org.diorama.model.scene.Conductor#getLoopEnd()
	 * @see #getConductor()
	 * @generated
	 */
	public EAttribute getConductor_LoopEnd() {
		return (EAttribute)conductorEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Conductor#getTracks <em>Tracks</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Tracks</em>'.
	 * @see org.diorama.model.scene.Conductor#getTracks()
	 * @see #getConductor()
	 * @generated
	 */
	public EReference getConductor_Tracks() {
		return (EReference)conductorEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Conductor#getMarkers <em>Markers</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Markers</em>'.
	 * @see org.diorama.model.scene.Conductor#getMarkers()
	 * @see #getConductor()
	 * @generated
	 */
	public EReference getConductor_Markers() {
		return (EReference)conductorEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Conductor#getCuts <em>Cuts</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Cuts</em>'.
	 * @see org.diorama.model.scene.Conductor#getCuts()
	 * @see #getConductor()
	 * @generated
	 */
	public EReference getConductor_Cuts() {
		return (EReference)conductorEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Clip <em>Clip</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Clip</em>'.
	 * @see org.diorama.model.scene.Clip
	 * @generated
	 */
	public EClass getClip() {
		return clipEClass;
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Clip#getAnimator <em>Animator</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Animator</em>'.
	 * @see org.diorama.model.scene.Clip#getAnimator()
	 * @see #getClip()
	 * @generated
	 */
	public EReference getClip_Animator() {
		return (EReference)clipEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Clip#getDelay <em>Delay</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Delay</em>'.
	 * @see org.diorama.model.scene.Clip#getDelay()
	 * @see #getClip()
	 * @generated
	 */
	public EAttribute getClip_Delay() {
		return (EAttribute)clipEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.MeshSource <em>Mesh Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Mesh Source</em>'.
	 * @see org.diorama.model.scene.MeshSource
	 * @generated
	 */
	public EClass getMeshSource() {
		return meshSourceEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.ShapeMesh <em>Shape Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Shape Mesh</em>'.
	 * @see org.diorama.model.scene.ShapeMesh
	 * @generated
	 */
	public EClass getShapeMesh() {
		return shapeMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ShapeMesh#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.diorama.model.scene.ShapeMesh#getShape()
	 * @see #getShapeMesh()
	 * @generated
	 */
	public EAttribute getShapeMesh_Shape() {
		return (EAttribute)shapeMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ShapeMesh#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.diorama.model.scene.ShapeMesh#getSize()
	 * @see #getShapeMesh()
	 * @generated
	 */
	public EAttribute getShapeMesh_Size() {
		return (EAttribute)shapeMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.FileMesh <em>File Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>File Mesh</em>'.
	 * @see org.diorama.model.scene.FileMesh
	 * @generated
	 */
	public EClass getFileMesh() {
		return fileMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.FileMesh#getFile <em>File</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>File</em>'.
	 * @see org.diorama.model.scene.FileMesh#getFile()
	 * @see #getFileMesh()
	 * @generated
	 */
	public EAttribute getFileMesh_File() {
		return (EAttribute)fileMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.FileMesh#getPart <em>Part</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Part</em>'.
	 * @see org.diorama.model.scene.FileMesh#getPart()
	 * @see #getFileMesh()
	 * @generated
	 */
	public EAttribute getFileMesh_Part() {
		return (EAttribute)fileMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.ExtrudedMesh <em>Extruded Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Extruded Mesh</em>'.
	 * @see org.diorama.model.scene.ExtrudedMesh
	 * @generated
	 */
	public EClass getExtrudedMesh() {
		return extrudedMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExtrudedMesh#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.diorama.model.scene.ExtrudedMesh#getHeight()
	 * @see #getExtrudedMesh()
	 * @generated
	 */
	public EAttribute getExtrudedMesh_Height() {
		return (EAttribute)extrudedMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExtrudedMesh#getDepth <em>Depth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Depth</em>'.
	 * @see org.diorama.model.scene.ExtrudedMesh#getDepth()
	 * @see #getExtrudedMesh()
	 * @generated
	 */
	public EAttribute getExtrudedMesh_Depth() {
		return (EAttribute)extrudedMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExtrudedMesh#getBevel <em>Bevel</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bevel</em>'.
	 * @see org.diorama.model.scene.ExtrudedMesh#getBevel()
	 * @see #getExtrudedMesh()
	 * @generated
	 */
	public EAttribute getExtrudedMesh_Bevel() {
		return (EAttribute)extrudedMeshEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.TextMesh <em>Text Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Text Mesh</em>'.
	 * @see org.diorama.model.scene.TextMesh
	 * @generated
	 */
	public EClass getTextMesh() {
		return textMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TextMesh#getText <em>Text</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Text</em>'.
	 * @see org.diorama.model.scene.TextMesh#getText()
	 * @see #getTextMesh()
	 * @generated
	 */
	public EAttribute getTextMesh_Text() {
		return (EAttribute)textMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TextMesh#getFont <em>Font</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Font</em>'.
	 * @see org.diorama.model.scene.TextMesh#getFont()
	 * @see #getTextMesh()
	 * @generated
	 */
	public EAttribute getTextMesh_Font() {
		return (EAttribute)textMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TextMesh#getAlignment <em>Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Alignment</em>'.
	 * @see org.diorama.model.scene.TextMesh#getAlignment()
	 * @see #getTextMesh()
	 * @generated
	 */
	public EAttribute getTextMesh_Alignment() {
		return (EAttribute)textMeshEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TextMesh#getLetterSpacing <em>Letter Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Letter Spacing</em>'.
	 * @see org.diorama.model.scene.TextMesh#getLetterSpacing()
	 * @see #getTextMesh()
	 * @generated
	 */
	public EAttribute getTextMesh_LetterSpacing() {
		return (EAttribute)textMeshEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.TextMesh#getLineSpacing <em>Line Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Line Spacing</em>'.
	 * @see org.diorama.model.scene.TextMesh#getLineSpacing()
	 * @see #getTextMesh()
	 * @generated
	 */
	public EAttribute getTextMesh_LineSpacing() {
		return (EAttribute)textMeshEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.SvgMesh <em>Svg Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Svg Mesh</em>'.
	 * @see org.diorama.model.scene.SvgMesh
	 * @generated
	 */
	public EClass getSvgMesh() {
		return svgMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.SvgMesh#getDrawing <em>Drawing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Drawing</em>'.
	 * @see org.diorama.model.scene.SvgMesh#getDrawing()
	 * @see #getSvgMesh()
	 * @generated
	 */
	public EAttribute getSvgMesh_Drawing() {
		return (EAttribute)svgMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.SvgMesh#getInk <em>Ink</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ink</em>'.
	 * @see org.diorama.model.scene.SvgMesh#getInk()
	 * @see #getSvgMesh()
	 * @generated
	 */
	public EAttribute getSvgMesh_Ink() {
		return (EAttribute)svgMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.PlantMesh <em>Plant Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Plant Mesh</em>'.
	 * @see org.diorama.model.scene.PlantMesh
	 * @generated
	 */
	public EClass getPlantMesh() {
		return plantMeshEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantMesh#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.PlantMesh#getKind()
	 * @see #getPlantMesh()
	 * @generated
	 */
	public EAttribute getPlantMesh_Kind() {
		return (EAttribute)plantMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantMesh#getSeed <em>Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Seed</em>'.
	 * @see org.diorama.model.scene.PlantMesh#getSeed()
	 * @see #getPlantMesh()
	 * @generated
	 */
	public EAttribute getPlantMesh_Seed() {
		return (EAttribute)plantMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.SceneMaterial <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Material</em>'.
	 * @see org.diorama.model.scene.SceneMaterial
	 * @generated
	 */
	public EClass getSceneMaterial() {
		return sceneMaterialEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Empty <em>Empty</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Empty</em>'.
	 * @see org.diorama.model.scene.Empty
	 * @generated
	 */
	public EClass getEmpty() {
		return emptyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Empty#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.diorama.model.scene.Empty#getShape()
	 * @see #getEmpty()
	 * @generated
	 */
	public EAttribute getEmpty_Shape() {
		return (EAttribute)emptyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.PropLayer <em>Prop Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Prop Layer</em>'.
	 * @see org.diorama.model.scene.PropLayer
	 * @generated
	 */
	public EClass getPropLayer() {
		return propLayerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getDensity <em>Density</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Density</em>'.
	 * @see org.diorama.model.scene.PropLayer#getDensity()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Density() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.diorama.model.scene.PropLayer#getSpacing()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Spacing() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getClumping <em>Clumping</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clumping</em>'.
	 * @see org.diorama.model.scene.PropLayer#getClumping()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Clumping() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getSeed <em>Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Seed</em>'.
	 * @see org.diorama.model.scene.PropLayer#getSeed()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Seed() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getReach <em>Reach</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Reach</em>'.
	 * @see org.diorama.model.scene.PropLayer#getReach()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Reach() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getSteepest <em>Steepest</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Steepest</em>'.
	 * @see org.diorama.model.scene.PropLayer#getSteepest()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Steepest() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#isOffRoads <em>Off Roads</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Off Roads</em>'.
	 * @see org.diorama.model.scene.PropLayer#isOffRoads()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_OffRoads() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#isOffWater <em>Off Water</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Off Water</em>'.
	 * @see org.diorama.model.scene.PropLayer#isOffWater()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_OffWater() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropLayer#getClearance <em>Clearance</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearance</em>'.
	 * @see org.diorama.model.scene.PropLayer#getClearance()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EAttribute getPropLayer_Clearance() {
		return (EAttribute)propLayerEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.PropLayer#getRules <em>Rules</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Rules</em>'.
	 * @see org.diorama.model.scene.PropLayer#getRules()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EReference getPropLayer_Rules() {
		return (EReference)propLayerEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.PropLayer#getStrokes <em>Strokes</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Strokes</em>'.
	 * @see org.diorama.model.scene.PropLayer#getStrokes()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EReference getPropLayer_Strokes() {
		return (EReference)propLayerEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.PropLayer#getGaps <em>Gaps</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Gaps</em>'.
	 * @see org.diorama.model.scene.PropLayer#getGaps()
	 * @see #getPropLayer()
	 * @generated
	 */
	public EReference getPropLayer_Gaps() {
		return (EReference)propLayerEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.GroundRule <em>Ground Rule</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Ground Rule</em>'.
	 * @see org.diorama.model.scene.GroundRule
	 * @generated
	 */
	public EClass getGroundRule() {
		return groundRuleEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.GroundRule#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.GroundRule#getKind()
	 * @see #getGroundRule()
	 * @generated
	 */
	public EAttribute getGroundRule_Kind() {
		return (EAttribute)groundRuleEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.GroundRule#getSettings <em>Settings</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Settings</em>'.
	 * @see org.diorama.model.scene.GroundRule#getSettings()
	 * @see #getGroundRule()
	 * @generated
	 */
	public EReference getGroundRule_Settings() {
		return (EReference)groundRuleEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.PlantStroke <em>Plant Stroke</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Plant Stroke</em>'.
	 * @see org.diorama.model.scene.PlantStroke
	 * @generated
	 */
	public EClass getPlantStroke() {
		return plantStrokeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantStroke#getEffect <em>Effect</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Effect</em>'.
	 * @see org.diorama.model.scene.PlantStroke#getEffect()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EAttribute getPlantStroke_Effect() {
		return (EAttribute)plantStrokeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantStroke#getRadius <em>Radius</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Radius</em>'.
	 * @see org.diorama.model.scene.PlantStroke#getRadius()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EAttribute getPlantStroke_Radius() {
		return (EAttribute)plantStrokeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantStroke#getStrength <em>Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Strength</em>'.
	 * @see org.diorama.model.scene.PlantStroke#getStrength()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EAttribute getPlantStroke_Strength() {
		return (EAttribute)plantStrokeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantStroke#isSelective <em>Selective</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Selective</em>'.
	 * @see org.diorama.model.scene.PlantStroke#isSelective()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EAttribute getPlantStroke_Selective() {
		return (EAttribute)plantStrokeEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the reference list '{@link org.diorama.model.scene.PlantStroke#getSpecies <em>Species</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference list '<em>Species</em>'.
	 * @see org.diorama.model.scene.PlantStroke#getSpecies()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EReference getPlantStroke_Species() {
		return (EReference)plantStrokeEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PlantStroke#getPlaces <em>Places</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Places</em>'.
	 * @see org.diorama.model.scene.PlantStroke#getPlaces()
	 * @see #getPlantStroke()
	 * @generated
	 */
	public EAttribute getPlantStroke_Places() {
		return (EAttribute)plantStrokeEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.PropPatch <em>Prop Patch</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Prop Patch</em>'.
	 * @see org.diorama.model.scene.PropPatch
	 * @generated
	 */
	public EClass getPropPatch() {
		return propPatchEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.PropPatch#getPlaces <em>Places</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Places</em>'.
	 * @see org.diorama.model.scene.PropPatch#getPlaces()
	 * @see #getPropPatch()
	 * @generated
	 */
	public EAttribute getPropPatch_Places() {
		return (EAttribute)propPatchEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Prop <em>Prop</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Prop</em>'.
	 * @see org.diorama.model.scene.Prop
	 * @generated
	 */
	public EClass getProp() {
		return propEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getWeight <em>Weight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Weight</em>'.
	 * @see org.diorama.model.scene.Prop#getWeight()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Weight() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getSmallest <em>Smallest</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Smallest</em>'.
	 * @see org.diorama.model.scene.Prop#getSmallest()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Smallest() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getLargest <em>Largest</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Largest</em>'.
	 * @see org.diorama.model.scene.Prop#getLargest()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Largest() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getTurn <em>Turn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turn</em>'.
	 * @see org.diorama.model.scene.Prop#getTurn()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Turn() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getAlignment <em>Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Alignment</em>'.
	 * @see org.diorama.model.scene.Prop#getAlignment()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Alignment() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getSink <em>Sink</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sink</em>'.
	 * @see org.diorama.model.scene.Prop#getSink()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Sink() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getSway <em>Sway</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sway</em>'.
	 * @see org.diorama.model.scene.Prop#getSway()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_Sway() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Prop#getShadeSpread <em>Shade Spread</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shade Spread</em>'.
	 * @see org.diorama.model.scene.Prop#getShadeSpread()
	 * @see #getProp()
	 * @generated
	 */
	public EAttribute getProp_ShadeSpread() {
		return (EAttribute)propEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Prop#getPatches <em>Patches</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Patches</em>'.
	 * @see org.diorama.model.scene.Prop#getPatches()
	 * @see #getProp()
	 * @generated
	 */
	public EReference getProp_Patches() {
		return (EReference)propEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Prop#getMoves <em>Moves</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Moves</em>'.
	 * @see org.diorama.model.scene.Prop#getMoves()
	 * @see #getProp()
	 * @generated
	 */
	public EReference getProp_Moves() {
		return (EReference)propEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.StandardMaterial <em>Standard Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Standard Material</em>'.
	 * @see org.diorama.model.scene.StandardMaterial
	 * @generated
	 */
	public EClass getStandardMaterial() {
		return standardMaterialEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getColour <em>Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getColour()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Colour() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getMetallic <em>Metallic</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Metallic</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getMetallic()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Metallic() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getRoughness <em>Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Roughness</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getRoughness()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Roughness() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#isDoubleSided <em>Double Sided</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Double Sided</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#isDoubleSided()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_DoubleSided() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getTranslucency <em>Translucency</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Translucency</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getTranslucency()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Translucency() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getPattern <em>Pattern</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pattern</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getPattern()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Pattern() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getTexture <em>Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Texture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getTextureScale <em>Texture Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Texture Scale</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getTextureScale()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_TextureScale() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSampler <em>Sampler</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sampler</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSampler()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Sampler() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getWrap <em>Wrap</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wrap</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getWrap()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Wrap() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#isContinuous <em>Continuous</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Continuous</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#isContinuous()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Continuous() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getContinuousOffset <em>Continuous Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Continuous Offset</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getContinuousOffset()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ContinuousOffset() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getContinuousScale <em>Continuous Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Continuous Scale</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getContinuousScale()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ContinuousScale() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#isNormalMap <em>Normal Map</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Normal Map</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#isNormalMap()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_NormalMap() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getNormalScale <em>Normal Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Normal Scale</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getNormalScale()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_NormalScale() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getNormalTexture <em>Normal Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Normal Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getNormalTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_NormalTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#isDirectX <em>Direct X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Direct X</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#isDirectX()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_DirectX() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getHeightTexture <em>Height Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getHeightTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_HeightTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getHeightDepth <em>Height Depth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height Depth</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getHeightDepth()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_HeightDepth() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getNormalSampler <em>Normal Sampler</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Normal Sampler</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getNormalSampler()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_NormalSampler() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getEmissive <em>Emissive</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Emissive</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getEmissive()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Emissive() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getEmissiveStrength <em>Emissive Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Emissive Strength</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getEmissiveStrength()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_EmissiveStrength() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getEmissiveTexture <em>Emissive Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Emissive Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getEmissiveTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_EmissiveTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getAlphaMode <em>Alpha Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Alpha Mode</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getAlphaMode()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_AlphaMode() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getOpacity <em>Opacity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Opacity</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getOpacity()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Opacity() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getAlphaCutoff <em>Alpha Cutoff</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Alpha Cutoff</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getAlphaCutoff()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_AlphaCutoff() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(25);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getMetallicRoughnessTexture <em>Metallic Roughness Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Metallic Roughness Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getMetallicRoughnessTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_MetallicRoughnessTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(26);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getOcclusionTexture <em>Occlusion Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Occlusion Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getOcclusionTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_OcclusionTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(27);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getOcclusionStrength <em>Occlusion Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Occlusion Strength</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getOcclusionStrength()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_OcclusionStrength() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(28);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getOcclusionUvSet <em>Occlusion Uv Set</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Occlusion Uv Set</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getOcclusionUvSet()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_OcclusionUvSet() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(29);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getTransmission <em>Transmission</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Transmission</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getTransmission()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Transmission() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(30);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getThickness <em>Thickness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Thickness</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getThickness()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Thickness() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(31);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getAttenuationColour <em>Attenuation Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Attenuation Colour</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getAttenuationColour()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_AttenuationColour() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(32);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getAttenuationDistance <em>Attenuation Distance</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Attenuation Distance</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getAttenuationDistance()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_AttenuationDistance() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(33);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getTransmissionTexture <em>Transmission Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Transmission Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getTransmissionTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_TransmissionTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(34);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getThicknessTexture <em>Thickness Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Thickness Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getThicknessTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ThicknessTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(35);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getIor <em>Ior</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ior</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getIor()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Ior() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(36);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSpecular <em>Specular</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSpecular()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Specular() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(37);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSpecularColour <em>Specular Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Colour</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSpecularColour()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SpecularColour() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(38);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSpecularTexture <em>Specular Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSpecularTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SpecularTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(39);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSpecularColourTexture <em>Specular Colour Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Colour Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSpecularColourTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SpecularColourTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(40);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoat <em>Clearcoat</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoat()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_Clearcoat() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(41);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughness <em>Clearcoat Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat Roughness</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoatRoughness()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ClearcoatRoughness() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(42);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoatTexture <em>Clearcoat Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoatTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ClearcoatTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(43);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughnessTexture <em>Clearcoat Roughness Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat Roughness Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoatRoughnessTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ClearcoatRoughnessTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(44);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalTexture <em>Clearcoat Normal Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat Normal Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoatNormalTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ClearcoatNormalTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(45);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalScale <em>Clearcoat Normal Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Clearcoat Normal Scale</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getClearcoatNormalScale()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_ClearcoatNormalScale() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(46);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSheenColour <em>Sheen Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheen Colour</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSheenColour()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SheenColour() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(47);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSheenRoughness <em>Sheen Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheen Roughness</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSheenRoughness()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SheenRoughness() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(48);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSheenColourTexture <em>Sheen Colour Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheen Colour Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSheenColourTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SheenColourTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(49);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.StandardMaterial#getSheenRoughnessTexture <em>Sheen Roughness Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheen Roughness Texture</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getSheenRoughnessTexture()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EAttribute getStandardMaterial_SheenRoughnessTexture() {
		return (EAttribute)standardMaterialEClass.getEStructuralFeatures().get(50);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.StandardMaterial#getLayouts <em>Layouts</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Layouts</em>'.
	 * @see org.diorama.model.scene.StandardMaterial#getLayouts()
	 * @see #getStandardMaterial()
	 * @generated
	 */
	public EReference getStandardMaterial_Layouts() {
		return (EReference)standardMaterialEClass.getEStructuralFeatures().get(51);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.MapLayout <em>Map Layout</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Map Layout</em>'.
	 * @see org.diorama.model.scene.MapLayout
	 * @generated
	 */
	public EClass getMapLayout() {
		return mapLayoutEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.diorama.model.scene.MapLayout#getImage()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_Image() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getOffsetU <em>Offset U</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset U</em>'.
	 * @see org.diorama.model.scene.MapLayout#getOffsetU()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_OffsetU() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getOffsetV <em>Offset V</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset V</em>'.
	 * @see org.diorama.model.scene.MapLayout#getOffsetV()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_OffsetV() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getTurn <em>Turn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turn</em>'.
	 * @see org.diorama.model.scene.MapLayout#getTurn()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_Turn() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getRepeatsU <em>Repeats U</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeats U</em>'.
	 * @see org.diorama.model.scene.MapLayout#getRepeatsU()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_RepeatsU() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getRepeatsV <em>Repeats V</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeats V</em>'.
	 * @see org.diorama.model.scene.MapLayout#getRepeatsV()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_RepeatsV() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getUvSet <em>Uv Set</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Uv Set</em>'.
	 * @see org.diorama.model.scene.MapLayout#getUvSet()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_UvSet() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getWrapU <em>Wrap U</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wrap U</em>'.
	 * @see org.diorama.model.scene.MapLayout#getWrapU()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_WrapU() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MapLayout#getWrapV <em>Wrap V</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wrap V</em>'.
	 * @see org.diorama.model.scene.MapLayout#getWrapV()
	 * @see #getMapLayout()
	 * @generated
	 */
	public EAttribute getMapLayout_WrapV() {
		return (EAttribute)mapLayoutEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Key <em>Key</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Key</em>'.
	 * @see org.diorama.model.scene.Key
	 * @generated
	 */
	public EClass getKey() {
		return keyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Key#getTime <em>Time</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Time</em>'.
	 * @see org.diorama.model.scene.Key#getTime()
	 * @see #getKey()
	 * @generated
	 */
	public EAttribute getKey_Time() {
		return (EAttribute)keyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Key#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.diorama.model.scene.Key#getValue()
	 * @see #getKey()
	 * @generated
	 */
	public EAttribute getKey_Value() {
		return (EAttribute)keyEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Key#getInterpolation <em>Interpolation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Interpolation</em>'.
	 * @see org.diorama.model.scene.Key#getInterpolation()
	 * @see #getKey()
	 * @generated
	 */
	public EAttribute getKey_Interpolation() {
		return (EAttribute)keyEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Lane <em>Lane</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Lane</em>'.
	 * @see org.diorama.model.scene.Lane
	 * @generated
	 */
	public EClass getLane() {
		return laneEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lane#isMuted <em>Muted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Muted</em>'.
	 * @see org.diorama.model.scene.Lane#isMuted()
	 * @see #getLane()
	 * @generated
	 */
	public EAttribute getLane_Muted() {
		return (EAttribute)laneEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lane#isSolo <em>Solo</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Solo</em>'.
	 * @see org.diorama.model.scene.Lane#isSolo()
	 * @see #getLane()
	 * @generated
	 */
	public EAttribute getLane_Solo() {
		return (EAttribute)laneEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Track <em>Track</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Track</em>'.
	 * @see org.diorama.model.scene.Track
	 * @generated
	 */
	public EClass getTrack() {
		return trackEClass;
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Track#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Target</em>'.
	 * @see org.diorama.model.scene.Track#getTarget()
	 * @see #getTrack()
	 * @generated
	 */
	public EReference getTrack_Target() {
		return (EReference)trackEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Track#getProperty <em>Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Property</em>'.
	 * @see org.diorama.model.scene.Track#getProperty()
	 * @see #getTrack()
	 * @generated
	 */
	public EAttribute getTrack_Property() {
		return (EAttribute)trackEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Track#getComponent <em>Component</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Component</em>'.
	 * @see org.diorama.model.scene.Track#getComponent()
	 * @see #getTrack()
	 * @generated
	 */
	public EAttribute getTrack_Component() {
		return (EAttribute)trackEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Track#getKeys <em>Keys</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Keys</em>'.
	 * @see org.diorama.model.scene.Track#getKeys()
	 * @see #getTrack()
	 * @generated
	 */
	public EReference getTrack_Keys() {
		return (EReference)trackEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Marker <em>Marker</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Marker</em>'.
	 * @see org.diorama.model.scene.Marker
	 * @generated
	 */
	public EClass getMarker() {
		return markerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Marker#getTime <em>Time</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Time</em>'.
	 * @see org.diorama.model.scene.Marker#getTime()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Time() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Marker#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.diorama.model.scene.Marker#getName()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Name() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Marker#getEvent <em>Event</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Event</em>'.
	 * @see org.diorama.model.scene.Marker#getEvent()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Event() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Cut <em>Cut</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Cut</em>'.
	 * @see org.diorama.model.scene.Cut
	 * @generated
	 */
	public EClass getCut() {
		return cutEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Cut#getTime <em>Time</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Time</em>'.
	 * @see org.diorama.model.scene.Cut#getTime()
	 * @see #getCut()
	 * @generated
	 */
	public EAttribute getCut_Time() {
		return (EAttribute)cutEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Cut#getCamera <em>Camera</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Camera</em>'.
	 * @see org.diorama.model.scene.Cut#getCamera()
	 * @see #getCut()
	 * @generated
	 */
	public EReference getCut_Camera() {
		return (EReference)cutEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.CutOut <em>Cut Out</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Cut Out</em>'.
	 * @see org.diorama.model.scene.CutOut
	 * @generated
	 */
	public EClass getCutOut() {
		return cutOutEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Copies <em>Copies</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Copies</em>'.
	 * @see org.diorama.model.scene.Copies
	 * @generated
	 */
	public EClass getCopies() {
		return copiesEClass;
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Copies#getFormation <em>Formation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Formation</em>'.
	 * @see org.diorama.model.scene.Copies#getFormation()
	 * @see #getCopies()
	 * @generated
	 */
	public EReference getCopies_Formation() {
		return (EReference)copiesEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Fence <em>Fence</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Fence</em>'.
	 * @see org.diorama.model.scene.Fence
	 * @generated
	 */
	public EClass getFence() {
		return fenceEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getLine <em>Line</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Line</em>'.
	 * @see org.diorama.model.scene.Fence#getLine()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Line() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getSide <em>Side</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side</em>'.
	 * @see org.diorama.model.scene.Fence#getSide()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Side() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getOffset <em>Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset</em>'.
	 * @see org.diorama.model.scene.Fence#getOffset()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Offset() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.diorama.model.scene.Fence#getSpacing()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Spacing() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getStretches <em>Stretches</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Stretches</em>'.
	 * @see org.diorama.model.scene.Fence#getStretches()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Stretches() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getFrom <em>From</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>From</em>'.
	 * @see org.diorama.model.scene.Fence#getFrom()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_From() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getTo <em>To</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>To</em>'.
	 * @see org.diorama.model.scene.Fence#getTo()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_To() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.diorama.model.scene.Fence#getSize()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Size() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getTurn <em>Turn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turn</em>'.
	 * @see org.diorama.model.scene.Fence#getTurn()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Turn() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Fence#getLift <em>Lift</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Lift</em>'.
	 * @see org.diorama.model.scene.Fence#getLift()
	 * @see #getFence()
	 * @generated
	 */
	public EAttribute getFence_Lift() {
		return (EAttribute)fenceEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Lamp <em>Lamp</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Lamp</em>'.
	 * @see org.diorama.model.scene.Lamp
	 * @generated
	 */
	public EClass getLamp() {
		return lampEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.Lamp#getKind()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Kind() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getColour <em>Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour</em>'.
	 * @see org.diorama.model.scene.Lamp#getColour()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Colour() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getIntensity <em>Intensity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Intensity</em>'.
	 * @see org.diorama.model.scene.Lamp#getIntensity()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Intensity() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getRange <em>Range</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Range</em>'.
	 * @see org.diorama.model.scene.Lamp#getRange()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Range() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getAngle <em>Angle</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Angle</em>'.
	 * @see org.diorama.model.scene.Lamp#getAngle()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Angle() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getSoftness <em>Softness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Softness</em>'.
	 * @see org.diorama.model.scene.Lamp#getSoftness()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Softness() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getGives <em>Gives</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Gives</em>'.
	 * @see org.diorama.model.scene.Lamp#getGives()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Gives() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#isShadows <em>Shadows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shadows</em>'.
	 * @see org.diorama.model.scene.Lamp#isShadows()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Shadows() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Lamp#getRadius <em>Radius</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Radius</em>'.
	 * @see org.diorama.model.scene.Lamp#getRadius()
	 * @see #getLamp()
	 * @generated
	 */
	public EAttribute getLamp_Radius() {
		return (EAttribute)lampEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Environment <em>Environment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Environment</em>'.
	 * @see org.diorama.model.scene.Environment
	 * @generated
	 */
	public EClass getEnvironment() {
		return environmentEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getSource <em>Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Source</em>'.
	 * @see org.diorama.model.scene.Environment#getSource()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Source() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getPanorama <em>Panorama</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Panorama</em>'.
	 * @see org.diorama.model.scene.Environment#getPanorama()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Panorama() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getRight <em>Right</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Right</em>'.
	 * @see org.diorama.model.scene.Environment#getRight()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Right() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getLeft <em>Left</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Left</em>'.
	 * @see org.diorama.model.scene.Environment#getLeft()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Left() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getTop <em>Top</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Top</em>'.
	 * @see org.diorama.model.scene.Environment#getTop()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Top() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getBottom <em>Bottom</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bottom</em>'.
	 * @see org.diorama.model.scene.Environment#getBottom()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Bottom() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getFront <em>Front</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Front</em>'.
	 * @see org.diorama.model.scene.Environment#getFront()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Front() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getBack <em>Back</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back</em>'.
	 * @see org.diorama.model.scene.Environment#getBack()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Back() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getColour <em>Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour</em>'.
	 * @see org.diorama.model.scene.Environment#getColour()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Colour() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#isBackground <em>Background</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Background</em>'.
	 * @see org.diorama.model.scene.Environment#isBackground()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Background() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#isProbe <em>Probe</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Probe</em>'.
	 * @see org.diorama.model.scene.Environment#isProbe()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Probe() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getQuality <em>Quality</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Quality</em>'.
	 * @see org.diorama.model.scene.Environment#getQuality()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Quality() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getBrightness <em>Brightness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Brightness</em>'.
	 * @see org.diorama.model.scene.Environment#getBrightness()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Brightness() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getContrast <em>Contrast</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Contrast</em>'.
	 * @see org.diorama.model.scene.Environment#getContrast()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Contrast() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getSaturation <em>Saturation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Saturation</em>'.
	 * @see org.diorama.model.scene.Environment#getSaturation()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Saturation() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Environment#getTurn <em>Turn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Turn</em>'.
	 * @see org.diorama.model.scene.Environment#getTurn()
	 * @see #getEnvironment()
	 * @generated
	 */
	public EAttribute getEnvironment_Turn() {
		return (EAttribute)environmentEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.VoxelVolume <em>Voxel Volume</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Voxel Volume</em>'.
	 * @see org.diorama.model.scene.VoxelVolume
	 * @generated
	 */
	public EClass getVoxelVolume() {
		return voxelVolumeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.VoxelVolume#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.diorama.model.scene.VoxelVolume#getSize()
	 * @see #getVoxelVolume()
	 * @generated
	 */
	public EAttribute getVoxelVolume_Size() {
		return (EAttribute)voxelVolumeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.VoxelVolume#getQuality <em>Quality</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Quality</em>'.
	 * @see org.diorama.model.scene.VoxelVolume#getQuality()
	 * @see #getVoxelVolume()
	 * @generated
	 */
	public EAttribute getVoxelVolume_Quality() {
		return (EAttribute)voxelVolumeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.VoxelVolume#getBounces <em>Bounces</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounces</em>'.
	 * @see org.diorama.model.scene.VoxelVolume#getBounces()
	 * @see #getVoxelVolume()
	 * @generated
	 */
	public EAttribute getVoxelVolume_Bounces() {
		return (EAttribute)voxelVolumeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.VoxelVolume#getStrength <em>Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Strength</em>'.
	 * @see org.diorama.model.scene.VoxelVolume#getStrength()
	 * @see #getVoxelVolume()
	 * @generated
	 */
	public EAttribute getVoxelVolume_Strength() {
		return (EAttribute)voxelVolumeEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.VoxelVolume#isReflections <em>Reflections</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Reflections</em>'.
	 * @see org.diorama.model.scene.VoxelVolume#isReflections()
	 * @see #getVoxelVolume()
	 * @generated
	 */
	public EAttribute getVoxelVolume_Reflections() {
		return (EAttribute)voxelVolumeEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.LightSettings <em>Light Settings</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Light Settings</em>'.
	 * @see org.diorama.model.scene.LightSettings
	 * @generated
	 */
	public EClass getLightSettings() {
		return lightSettingsEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#getExposure <em>Exposure</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Exposure</em>'.
	 * @see org.diorama.model.scene.LightSettings#getExposure()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_Exposure() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#getBloom <em>Bloom</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bloom</em>'.
	 * @see org.diorama.model.scene.LightSettings#getBloom()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_Bloom() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#isAmbientOcclusion <em>Ambient Occlusion</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ambient Occlusion</em>'.
	 * @see org.diorama.model.scene.LightSettings#isAmbientOcclusion()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_AmbientOcclusion() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#getShadows <em>Shadows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shadows</em>'.
	 * @see org.diorama.model.scene.LightSettings#getShadows()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_Shadows() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#getShadowQuality <em>Shadow Quality</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shadow Quality</em>'.
	 * @see org.diorama.model.scene.LightSettings#getShadowQuality()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_ShadowQuality() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.LightSettings#getDetail <em>Detail</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Detail</em>'.
	 * @see org.diorama.model.scene.LightSettings#getDetail()
	 * @see #getLightSettings()
	 * @generated
	 */
	public EAttribute getLightSettings_Detail() {
		return (EAttribute)lightSettingsEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.InteriorMaterial <em>Interior Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Interior Material</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial
	 * @generated
	 */
	public EClass getInteriorMaterial() {
		return interiorMaterialEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRoomSize <em>Room Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Room Size</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRoomSize()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomSize() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isRoomsFit <em>Rooms Fit</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rooms Fit</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isRoomsFit()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomsFit() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isRoomsKeepSize <em>Rooms Keep Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rooms Keep Size</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isRoomsKeepSize()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomsKeepSize() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRoomSeed <em>Room Seed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Room Seed</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRoomSeed()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomSeed() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isInterior <em>Interior</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Interior</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isInterior()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Interior() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRooms <em>Rooms</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rooms</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRooms()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Rooms() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getCornerShade <em>Corner Shade</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Corner Shade</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getCornerShade()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_CornerShade() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getCeilingImage <em>Ceiling Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ceiling Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getCeilingImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_CeilingImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getCeilingScale <em>Ceiling Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ceiling Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getCeilingScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_CeilingScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorImage <em>Floor Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorScale <em>Floor Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorFrames <em>Floor Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Frames</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorFrames()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorFrames() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorFrameRate <em>Floor Frame Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Frame Rate</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorFrameRate()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorFrameRate() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollAcross <em>Floor Scroll Across</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Scroll Across</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorScrollAcross()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorScrollAcross() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollDown <em>Floor Scroll Down</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Floor Scroll Down</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFloorScrollDown()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FloorScrollDown() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackImage <em>Back Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackScale <em>Back Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isBackAtlas <em>Back Atlas</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Atlas</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isBackAtlas()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackAtlas() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackColumns <em>Back Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Columns</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackColumns()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackColumns() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackRows <em>Back Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Rows</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackRows()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackRows() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackPadding <em>Back Padding</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Padding</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackPadding()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackPadding() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackFrameRate <em>Back Frame Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Frame Rate</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackFrameRate()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackFrameRate() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackScrollAcross <em>Back Scroll Across</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Scroll Across</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackScrollAcross()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackScrollAcross() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBackScrollDown <em>Back Scroll Down</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Back Scroll Down</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBackScrollDown()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BackScrollDown() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideImage <em>Side Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideScale <em>Side Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(25);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isSideAtlas <em>Side Atlas</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Atlas</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isSideAtlas()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideAtlas() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(26);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideColumns <em>Side Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Columns</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideColumns()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideColumns() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(27);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideRows <em>Side Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Rows</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideRows()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideRows() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(28);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSidePadding <em>Side Padding</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Padding</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSidePadding()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SidePadding() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(29);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideFrameRate <em>Side Frame Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Frame Rate</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideFrameRate()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideFrameRate() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(30);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideScrollAcross <em>Side Scroll Across</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Scroll Across</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideScrollAcross()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideScrollAcross() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(31);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSideScrollDown <em>Side Scroll Down</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Scroll Down</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSideScrollDown()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SideScrollDown() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(32);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getVariationImage <em>Variation Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Variation Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getVariationImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_VariationImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(33);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isFurniture <em>Furniture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Furniture</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isFurniture()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Furniture() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(34);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureImage <em>Furniture Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Furniture Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFurnitureImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FurnitureImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(35);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureColumns <em>Furniture Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Furniture Columns</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFurnitureColumns()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FurnitureColumns() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(36);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureRows <em>Furniture Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Furniture Rows</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFurnitureRows()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FurnitureRows() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(37);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureDepth <em>Furniture Depth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Furniture Depth</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFurnitureDepth()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_FurnitureDepth() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(38);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBlinds <em>Blinds</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blinds</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBlinds()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Blinds() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(39);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getBlindColour <em>Blind Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blind Colour</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getBlindColour()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_BlindColour() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(40);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRoomLightDirection <em>Room Light Direction</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Room Light Direction</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRoomLightDirection()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomLightDirection() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(41);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightMultiplier <em>Light Multiplier</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Multiplier</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightMultiplier()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightMultiplier() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(42);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightAddition <em>Light Addition</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Addition</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightAddition()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightAddition() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(43);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightMinimum <em>Light Minimum</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Minimum</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightMinimum()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightMinimum() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(44);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightMaximum <em>Light Maximum</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Maximum</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightMaximum()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightMaximum() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(45);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightColour <em>Light Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Colour</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightColour()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightColour() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(46);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRoomBrightness <em>Room Brightness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Room Brightness</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRoomBrightness()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoomBrightness() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(47);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isLightVariation <em>Light Variation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Variation</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isLightVariation()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightVariation() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(48);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLitByDay <em>Lit By Day</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Lit By Day</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLitByDay()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LitByDay() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(49);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLitAtNight <em>Lit At Night</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Lit At Night</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLitAtNight()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LitAtNight() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(50);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightImage <em>Light Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(51);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightImageScale <em>Light Image Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Image Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightImageScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightImageScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(52);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getLightLevels <em>Light Levels</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Light Levels</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getLightLevels()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_LightLevels() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(53);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getColourVariation <em>Colour Variation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour Variation</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getColourVariation()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_ColourVariation() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(54);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFlicker <em>Flicker</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Flicker</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFlicker()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Flicker() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(55);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getDaylight <em>Daylight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Daylight</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getDaylight()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Daylight() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(56);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isOutsideWall <em>Outside Wall</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Outside Wall</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isOutsideWall()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_OutsideWall() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(57);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getFacade <em>Facade</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Facade</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getFacade()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Facade() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(58);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallColour <em>Wall Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Colour</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallColour()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallColour() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(59);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallImage <em>Wall Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(60);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isWallLocked <em>Wall Locked</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Locked</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isWallLocked()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallLocked() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(61);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallScale <em>Wall Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(62);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallNormalImage <em>Wall Normal Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Normal Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallNormalImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallNormalImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(63);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getDetailImage <em>Detail Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Detail Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getDetailImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_DetailImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(64);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getDetailScale <em>Detail Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Detail Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getDetailScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_DetailScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(65);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getDetailDepth <em>Detail Depth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Detail Depth</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getDetailDepth()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_DetailDepth() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(66);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallRoughness <em>Wall Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Roughness</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallRoughness()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallRoughness() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(67);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallEmissiveImage <em>Wall Emissive Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Emissive Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallEmissiveImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallEmissiveImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(68);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWallEmission <em>Wall Emission</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Wall Emission</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWallEmission()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WallEmission() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(69);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#isSpecularMap <em>Specular Map</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Map</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#isSpecularMap()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SpecularMap() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(70);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSpecularImage <em>Specular Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSpecularImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SpecularImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(71);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getSpecularMultiplier <em>Specular Multiplier</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Specular Multiplier</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getSpecularMultiplier()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_SpecularMultiplier() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(72);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getRoofColour <em>Roof Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Roof Colour</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getRoofColour()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_RoofColour() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(73);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getWindowRoughness <em>Window Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Window Roughness</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getWindowRoughness()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_WindowRoughness() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(74);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getGlassDiffuse <em>Glass Diffuse</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glass Diffuse</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getGlassDiffuse()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_GlassDiffuse() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(75);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getGlassImage <em>Glass Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glass Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getGlassImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_GlassImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(76);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getGlassScale <em>Glass Scale</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glass Scale</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getGlassScale()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_GlassScale() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(77);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getGlassDepth <em>Glass Depth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glass Depth</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getGlassDepth()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_GlassDepth() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(78);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getReflection <em>Reflection</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Reflection</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getReflection()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_Reflection() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(79);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.InteriorMaterial#getReflectionImage <em>Reflection Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Reflection Image</em>'.
	 * @see org.diorama.model.scene.InteriorMaterial#getReflectionImage()
	 * @see #getInteriorMaterial()
	 * @generated
	 */
	public EAttribute getInteriorMaterial_ReflectionImage() {
		return (EAttribute)interiorMaterialEClass.getEStructuralFeatures().get(80);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.ActorClip <em>Actor Clip</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Actor Clip</em>'.
	 * @see org.diorama.model.scene.ActorClip
	 * @generated
	 */
	public EClass getActorClip() {
		return actorClipEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getAction <em>Action</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Action</em>'.
	 * @see org.diorama.model.scene.ActorClip#getAction()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Action() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getStart <em>Start</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Start</em>'.
	 * @see org.diorama.model.scene.ActorClip#getStart()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Start() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getLength <em>Length</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Length</em>'.
	 * @see org.diorama.model.scene.ActorClip#getLength()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Length() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getOffset <em>Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset</em>'.
	 * @see org.diorama.model.scene.ActorClip#getOffset()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Offset() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getSpeed <em>Speed</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Speed</em>'.
	 * @see org.diorama.model.scene.ActorClip#getSpeed()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Speed() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#isLoop <em>Loop</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Loop</em>'.
	 * @see org.diorama.model.scene.ActorClip#isLoop()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Loop() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#getFade <em>Fade</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fade</em>'.
	 * @see org.diorama.model.scene.ActorClip#getFade()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_Fade() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorClip#isKeepsPace <em>Keeps Pace</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Keeps Pace</em>'.
	 * @see org.diorama.model.scene.ActorClip#isKeepsPace()
	 * @see #getActorClip()
	 * @generated
	 */
	public EAttribute getActorClip_KeepsPace() {
		return (EAttribute)actorClipEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.ActorMaterial <em>Actor Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Actor Material</em>'.
	 * @see org.diorama.model.scene.ActorMaterial
	 * @generated
	 */
	public EClass getActorMaterial() {
		return actorMaterialEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isPlain <em>Plain</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Plain</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isPlain()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_Plain() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getPlainColour <em>Plain Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Plain Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getPlainColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_PlainColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getPlainMetallic <em>Plain Metallic</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Plain Metallic</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getPlainMetallic()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_PlainMetallic() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getPlainRoughness <em>Plain Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Plain Roughness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getPlainRoughness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_PlainRoughness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getMaskImage <em>Mask Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Mask Image</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getMaskImage()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_MaskImage() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getClothRoughness <em>Cloth Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cloth Roughness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getClothRoughness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_ClothRoughness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getSkinColour <em>Skin Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Skin Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getSkinColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_SkinColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getSkinRoughness <em>Skin Roughness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Skin Roughness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getSkinRoughness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_SkinRoughness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getSkinSoftness <em>Skin Softness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Skin Softness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getSkinSoftness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_SkinSoftness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getWhiteName <em>White Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>White Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getWhiteName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_WhiteName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isWhiteWorn <em>White Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>White Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isWhiteWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_WhiteWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getWhiteColour <em>White Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>White Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getWhiteColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_WhiteColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getRedName <em>Red Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Red Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getRedName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_RedName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isRedWorn <em>Red Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Red Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isRedWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_RedWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getRedColour <em>Red Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Red Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getRedColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_RedColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getGreenName <em>Green Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Green Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getGreenName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_GreenName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isGreenWorn <em>Green Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Green Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isGreenWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_GreenWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getGreenColour <em>Green Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Green Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getGreenColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_GreenColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getMagentaName <em>Magenta Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Magenta Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getMagentaName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_MagentaName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(18);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isMagentaWorn <em>Magenta Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Magenta Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isMagentaWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_MagentaWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(19);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getMagentaColour <em>Magenta Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Magenta Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getMagentaColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_MagentaColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(20);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getCyanName <em>Cyan Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cyan Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getCyanName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_CyanName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(21);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isCyanWorn <em>Cyan Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cyan Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isCyanWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_CyanWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(22);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getCyanColour <em>Cyan Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cyan Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getCyanColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_CyanColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(23);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getYellowName <em>Yellow Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Yellow Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getYellowName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_YellowName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(24);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isYellowWorn <em>Yellow Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Yellow Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isYellowWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_YellowWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(25);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getYellowColour <em>Yellow Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Yellow Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getYellowColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_YellowColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(26);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getBlueName <em>Blue Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blue Name</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getBlueName()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_BlueName() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(27);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isBlueWorn <em>Blue Worn</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blue Worn</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isBlueWorn()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_BlueWorn() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(28);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getBlueColour <em>Blue Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Blue Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getBlueColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_BlueColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(29);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getDiffuseImage <em>Diffuse Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Diffuse Image</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getDiffuseImage()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_DiffuseImage() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(30);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getCavityImage <em>Cavity Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cavity Image</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getCavityImage()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_CavityImage() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(31);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getCavityStrength <em>Cavity Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cavity Strength</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getCavityStrength()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_CavityStrength() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(32);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getAccessibilityImage <em>Accessibility Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Accessibility Image</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getAccessibilityImage()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_AccessibilityImage() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(33);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getAccessibilityStrength <em>Accessibility Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Accessibility Strength</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getAccessibilityStrength()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_AccessibilityStrength() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(34);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#isLogo <em>Logo</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#isLogo()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_Logo() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(35);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoImage <em>Logo Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Image</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoImage()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoImage() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(36);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoColour <em>Logo Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(37);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoThickness <em>Logo Thickness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Thickness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoThickness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoThickness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(38);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoSoftness <em>Logo Softness</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Softness</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoSoftness()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoSoftness() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(39);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoOutline <em>Logo Outline</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Outline</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoOutline()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoOutline() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(40);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoOutlineColour <em>Logo Outline Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Outline Colour</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoOutlineColour()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoOutlineColour() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(41);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoU <em>Logo U</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo U</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoU()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoU() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(42);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoV <em>Logo V</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo V</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoV()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoV() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(43);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoWidth <em>Logo Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Width</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoWidth()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoWidth() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(44);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ActorMaterial#getLogoHeight <em>Logo Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Logo Height</em>'.
	 * @see org.diorama.model.scene.ActorMaterial#getLogoHeight()
	 * @see #getActorMaterial()
	 * @generated
	 */
	public EAttribute getActorMaterial_LogoHeight() {
		return (EAttribute)actorMaterialEClass.getEStructuralFeatures().get(45);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.ExportTarget <em>Export Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Export Target</em>'.
	 * @see org.diorama.model.scene.ExportTarget
	 * @generated
	 */
	public EClass getExportTarget() {
		return exportTargetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExportTarget#getPreset <em>Preset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Preset</em>'.
	 * @see org.diorama.model.scene.ExportTarget#getPreset()
	 * @see #getExportTarget()
	 * @generated
	 */
	public EAttribute getExportTarget_Preset() {
		return (EAttribute)exportTargetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExportTarget#getFolder <em>Folder</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Folder</em>'.
	 * @see org.diorama.model.scene.ExportTarget#getFolder()
	 * @see #getExportTarget()
	 * @generated
	 */
	public EAttribute getExportTarget_Folder() {
		return (EAttribute)exportTargetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.ExportTarget#isOnSave <em>On Save</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>On Save</em>'.
	 * @see org.diorama.model.scene.ExportTarget#isOnSave()
	 * @see #getExportTarget()
	 * @generated
	 */
	public EAttribute getExportTarget_OnSave() {
		return (EAttribute)exportTargetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Painted <em>Painted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Painted</em>'.
	 * @see org.diorama.model.scene.Painted
	 * @generated
	 */
	public EClass getPainted() {
		return paintedEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getColourBy <em>Colour By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour By</em>'.
	 * @see org.diorama.model.scene.Painted#getColourBy()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_ColourBy() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getColours <em>Colours</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colours</em>'.
	 * @see org.diorama.model.scene.Painted#getColours()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_Colours() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getFirstColour <em>First Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>First Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getFirstColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_FirstColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getSecondColour <em>Second Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Second Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getSecondColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_SecondColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getThirdColour <em>Third Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Third Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getThirdColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_ThirdColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getFourthColour <em>Fourth Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fourth Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getFourthColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_FourthColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getFifthColour <em>Fifth Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fifth Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getFifthColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_FifthColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getSixthColour <em>Sixth Colour</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sixth Colour</em>'.
	 * @see org.diorama.model.scene.Painted#getSixthColour()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_SixthColour() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getColourSpread <em>Colour Spread</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour Spread</em>'.
	 * @see org.diorama.model.scene.Painted#getColourSpread()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_ColourSpread() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getColourSpreadImage <em>Colour Spread Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour Spread Image</em>'.
	 * @see org.diorama.model.scene.Painted#getColourSpreadImage()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_ColourSpreadImage() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Painted#getColourField <em>Colour Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Colour Field</em>'.
	 * @see org.diorama.model.scene.Painted#getColourField()
	 * @see #getPainted()
	 * @generated
	 */
	public EReference getPainted_ColourField() {
		return (EReference)paintedEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getColourImage <em>Colour Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Colour Image</em>'.
	 * @see org.diorama.model.scene.Painted#getColourImage()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_ColourImage() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#isSetsGlow <em>Sets Glow</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sets Glow</em>'.
	 * @see org.diorama.model.scene.Painted#isSetsGlow()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_SetsGlow() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getGlowBy <em>Glow By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glow By</em>'.
	 * @see org.diorama.model.scene.Painted#getGlowBy()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_GlowBy() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getGlowFrom <em>Glow From</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glow From</em>'.
	 * @see org.diorama.model.scene.Painted#getGlowFrom()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_GlowFrom() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getGlowTo <em>Glow To</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glow To</em>'.
	 * @see org.diorama.model.scene.Painted#getGlowTo()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_GlowTo() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Painted#getGlowImage <em>Glow Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Glow Image</em>'.
	 * @see org.diorama.model.scene.Painted#getGlowImage()
	 * @see #getPainted()
	 * @generated
	 */
	public EAttribute getPainted_GlowImage() {
		return (EAttribute)paintedEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Painted#getGlowField <em>Glow Field</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Glow Field</em>'.
	 * @see org.diorama.model.scene.Painted#getGlowField()
	 * @see #getPainted()
	 * @generated
	 */
	public EReference getPainted_GlowField() {
		return (EReference)paintedEClass.getEStructuralFeatures().get(17);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.MixedMesh <em>Mixed Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Mixed Mesh</em>'.
	 * @see org.diorama.model.scene.MixedMesh
	 * @generated
	 */
	public EClass getMixedMesh() {
		return mixedMeshEClass;
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.MixedMesh#getMesh <em>Mesh</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Mesh</em>'.
	 * @see org.diorama.model.scene.MixedMesh#getMesh()
	 * @see #getMixedMesh()
	 * @generated
	 */
	public EReference getMixedMesh_Mesh() {
		return (EReference)mixedMeshEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.MixedMesh#getMaterial <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Material</em>'.
	 * @see org.diorama.model.scene.MixedMesh#getMaterial()
	 * @see #getMixedMesh()
	 * @generated
	 */
	public EReference getMixedMesh_Material() {
		return (EReference)mixedMeshEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.MixedMesh#getWeight <em>Weight</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Weight</em>'.
	 * @see org.diorama.model.scene.MixedMesh#getWeight()
	 * @see #getMixedMesh()
	 * @generated
	 */
	public EAttribute getMixedMesh_Weight() {
		return (EAttribute)mixedMeshEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Influence <em>Influence</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Influence</em>'.
	 * @see org.diorama.model.scene.Influence
	 * @generated
	 */
	public EClass getInfluence() {
		return influenceEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.diorama.model.scene.Influence#getShape()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Shape() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getFalloff <em>Falloff</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Falloff</em>'.
	 * @see org.diorama.model.scene.Influence#getFalloff()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Falloff() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getDrift <em>Drift</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Drift</em>'.
	 * @see org.diorama.model.scene.Influence#getDrift()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Drift() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.diorama.model.scene.Influence#getImage()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Image() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Influence#getSpline <em>Spline</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Spline</em>'.
	 * @see org.diorama.model.scene.Influence#getSpline()
	 * @see #getInfluence()
	 * @generated
	 */
	public EReference getInfluence_Spline() {
		return (EReference)influenceEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getReach <em>Reach</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Reach</em>'.
	 * @see org.diorama.model.scene.Influence#getReach()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Reach() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#isInverted <em>Inverted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Inverted</em>'.
	 * @see org.diorama.model.scene.Influence#isInverted()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Inverted() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getOutside <em>Outside</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Outside</em>'.
	 * @see org.diorama.model.scene.Influence#getOutside()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Outside() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Influence#getStrength <em>Strength</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Strength</em>'.
	 * @see org.diorama.model.scene.Influence#getStrength()
	 * @see #getInfluence()
	 * @generated
	 */
	public EAttribute getInfluence_Strength() {
		return (EAttribute)influenceEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.FieldNode <em>Field Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Field Node</em>'.
	 * @see org.diorama.model.scene.FieldNode
	 * @generated
	 */
	public EClass getFieldNode() {
		return fieldNodeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.FieldNode#isAdds <em>Adds</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Adds</em>'.
	 * @see org.diorama.model.scene.FieldNode#isAdds()
	 * @see #getFieldNode()
	 * @generated
	 */
	public EAttribute getFieldNode_Adds() {
		return (EAttribute)fieldNodeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.diorama.model.scene.Effector <em>Effector</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Effector</em>'.
	 * @see org.diorama.model.scene.Effector
	 * @generated
	 */
	public EClass getEffector() {
		return effectorEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.diorama.model.scene.Effector#getKind <em>Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Kind</em>'.
	 * @see org.diorama.model.scene.Effector#getKind()
	 * @see #getEffector()
	 * @generated
	 */
	public EAttribute getEffector_Kind() {
		return (EAttribute)effectorEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.diorama.model.scene.Effector#getSettings <em>Settings</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Settings</em>'.
	 * @see org.diorama.model.scene.Effector#getSettings()
	 * @see #getEffector()
	 * @generated
	 */
	public EReference getEffector_Settings() {
		return (EReference)effectorEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Effector#getActsOn <em>Acts On</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Acts On</em>'.
	 * @see org.diorama.model.scene.Effector#getActsOn()
	 * @see #getEffector()
	 * @generated
	 */
	public EReference getEffector_ActsOn() {
		return (EReference)effectorEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Effector#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Target</em>'.
	 * @see org.diorama.model.scene.Effector#getTarget()
	 * @see #getEffector()
	 * @generated
	 */
	public EReference getEffector_Target() {
		return (EReference)effectorEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the reference '{@link org.diorama.model.scene.Effector#getRoute <em>Route</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the reference '<em>Route</em>'.
	 * @see org.diorama.model.scene.Effector#getRoute()
	 * @see #getEffector()
	 * @generated
	 */
	public EReference getEffector_Route() {
		return (EReference)effectorEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.TextAlignment <em>Text Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Text Alignment</em>'.
	 * @see org.diorama.model.scene.TextAlignment
	 * @generated
	 */
	public EEnum getTextAlignment() {
		return textAlignmentEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.InkKind <em>Ink Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Ink Kind</em>'.
	 * @see org.diorama.model.scene.InkKind
	 * @generated
	 */
	public EEnum getInkKind() {
		return inkKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.PieceSource <em>Piece Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Piece Source</em>'.
	 * @see org.diorama.model.scene.PieceSource
	 * @generated
	 */
	public EEnum getPieceSource() {
		return pieceSourceEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.Mixing <em>Mixing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Mixing</em>'.
	 * @see org.diorama.model.scene.Mixing
	 * @generated
	 */
	public EEnum getMixing() {
		return mixingEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.LegKind <em>Leg Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Leg Kind</em>'.
	 * @see org.diorama.model.scene.LegKind
	 * @generated
	 */
	public EEnum getLegKind() {
		return legKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.ReleaseOrder <em>Release Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Release Order</em>'.
	 * @see org.diorama.model.scene.ReleaseOrder
	 * @generated
	 */
	public EEnum getReleaseOrder() {
		return releaseOrderEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.ColourSource <em>Colour Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Colour Source</em>'.
	 * @see org.diorama.model.scene.ColourSource
	 * @generated
	 */
	public EEnum getColourSource() {
		return colourSourceEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.FieldForm <em>Field Form</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Field Form</em>'.
	 * @see org.diorama.model.scene.FieldForm
	 * @generated
	 */
	public EEnum getFieldForm() {
		return fieldFormEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.ShapeKind <em>Shape Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Shape Kind</em>'.
	 * @see org.diorama.model.scene.ShapeKind
	 * @generated
	 */
	public EEnum getShapeKind() {
		return shapeKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.PlantKind <em>Plant Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Plant Kind</em>'.
	 * @see org.diorama.model.scene.PlantKind
	 * @generated
	 */
	public EEnum getPlantKind() {
		return plantKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.StrokeEffect <em>Stroke Effect</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Stroke Effect</em>'.
	 * @see org.diorama.model.scene.StrokeEffect
	 * @generated
	 */
	public EEnum getStrokeEffect() {
		return strokeEffectEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.Pattern <em>Pattern</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Pattern</em>'.
	 * @see org.diorama.model.scene.Pattern
	 * @generated
	 */
	public EEnum getPattern() {
		return patternEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.EasingKind <em>Easing Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Easing Kind</em>'.
	 * @see org.diorama.model.scene.EasingKind
	 * @generated
	 */
	public EEnum getEasingKind() {
		return easingKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.CurveEnds <em>Curve Ends</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Curve Ends</em>'.
	 * @see org.diorama.model.scene.CurveEnds
	 * @generated
	 */
	public EEnum getCurveEnds() {
		return curveEndsEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.Spread <em>Spread</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Spread</em>'.
	 * @see org.diorama.model.scene.Spread
	 * @generated
	 */
	public EEnum getSpread() {
		return spreadEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.EmptyShape <em>Empty Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Empty Shape</em>'.
	 * @see org.diorama.model.scene.EmptyShape
	 * @generated
	 */
	public EEnum getEmptyShape() {
		return emptyShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.TextureSampler <em>Texture Sampler</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Texture Sampler</em>'.
	 * @see org.diorama.model.scene.TextureSampler
	 * @generated
	 */
	public EEnum getTextureSampler() {
		return textureSamplerEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.TextureWrap <em>Texture Wrap</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Texture Wrap</em>'.
	 * @see org.diorama.model.scene.TextureWrap
	 * @generated
	 */
	public EEnum getTextureWrap() {
		return textureWrapEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.AlphaMode <em>Alpha Mode</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Alpha Mode</em>'.
	 * @see org.diorama.model.scene.AlphaMode
	 * @generated
	 */
	public EEnum getAlphaMode() {
		return alphaModeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.UvSet <em>Uv Set</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Uv Set</em>'.
	 * @see org.diorama.model.scene.UvSet
	 * @generated
	 */
	public EEnum getUvSet() {
		return uvSetEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.Interpolation <em>Interpolation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Interpolation</em>'.
	 * @see org.diorama.model.scene.Interpolation
	 * @generated
	 */
	public EEnum getInterpolation() {
		return interpolationEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.FenceSide <em>Fence Side</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Fence Side</em>'.
	 * @see org.diorama.model.scene.FenceSide
	 * @generated
	 */
	public EEnum getFenceSide() {
		return fenceSideEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.FenceStretches <em>Fence Stretches</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Fence Stretches</em>'.
	 * @see org.diorama.model.scene.FenceStretches
	 * @generated
	 */
	public EEnum getFenceStretches() {
		return fenceStretchesEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.LampKind <em>Lamp Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Lamp Kind</em>'.
	 * @see org.diorama.model.scene.LampKind
	 * @generated
	 */
	public EEnum getLampKind() {
		return lampKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.Contribution <em>Contribution</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Contribution</em>'.
	 * @see org.diorama.model.scene.Contribution
	 * @generated
	 */
	public EEnum getContribution() {
		return contributionEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.QualityLevel <em>Quality Level</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Quality Level</em>'.
	 * @see org.diorama.model.scene.QualityLevel
	 * @generated
	 */
	public EEnum getQualityLevel() {
		return qualityLevelEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.ShadowKind <em>Shadow Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Shadow Kind</em>'.
	 * @see org.diorama.model.scene.ShadowKind
	 * @generated
	 */
	public EEnum getShadowKind() {
		return shadowKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.EnvironmentSource <em>Environment Source</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Environment Source</em>'.
	 * @see org.diorama.model.scene.EnvironmentSource
	 * @generated
	 */
	public EEnum getEnvironmentSource() {
		return environmentSourceEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.PairBy <em>Pair By</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Pair By</em>'.
	 * @see org.diorama.model.scene.PairBy
	 * @generated
	 */
	public EEnum getPairBy() {
		return pairByEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.SpinAxis <em>Spin Axis</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Spin Axis</em>'.
	 * @see org.diorama.model.scene.SpinAxis
	 * @generated
	 */
	public EEnum getSpinAxis() {
		return spinAxisEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.LegEnd <em>Leg End</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Leg End</em>'.
	 * @see org.diorama.model.scene.LegEnd
	 * @generated
	 */
	public EEnum getLegEnd() {
		return legEndEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.RoomKind <em>Room Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Room Kind</em>'.
	 * @see org.diorama.model.scene.RoomKind
	 * @generated
	 */
	public EEnum getRoomKind() {
		return roomKindEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.diorama.model.scene.FacadeKind <em>Facade Kind</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Facade Kind</em>'.
	 * @see org.diorama.model.scene.FacadeKind
	 * @generated
	 */
	public EEnum getFacadeKind() {
		return facadeKindEEnum;
	}

	/**
	 * Returns the meta object for data type '{@link org.diorama.base.Vec3 <em>Vec3</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Vec3</em>'.
	 * @see org.diorama.base.Vec3
	 * @model instanceClass="org.diorama.base.Vec3"
	 * @generated
	 */
	public EDataType getVec3() {
		return vec3EDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.diorama.base.Rgb <em>Rgb</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Rgb</em>'.
	 * @see org.diorama.base.Rgb
	 * @model instanceClass="org.diorama.base.Rgb"
	 * @generated
	 */
	public EDataType getRgb() {
		return rgbEDataType;
	}

	/**
	 * Returns the factory that creates the instances of the model.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the factory that creates the instances of the model.
	 * @generated
	 */
	public SceneFactory getSceneFactory() {
		return (SceneFactory)getEFactoryInstance();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isCreated = false;

	/**
	 * Creates the meta-model objects for the package.  This method is
	 * guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void createPackageContents() {
		if (isCreated) return;
		isCreated = true;

		// Create classes and their features
		sceneEClass = createEClass(SCENE);
		createEAttribute(sceneEClass, SCENE__FORMAT_VERSION);
		createEReference(sceneEClass, SCENE__MESHES);
		createEReference(sceneEClass, SCENE__MATERIALS);
		createEReference(sceneEClass, SCENE__NODES);
		createEReference(sceneEClass, SCENE__CONDUCTOR);
		createEReference(sceneEClass, SCENE__EXPORTS);

		elementEClass = createEClass(ELEMENT);
		createEAttribute(elementEClass, ELEMENT__ID);
		createEAttribute(elementEClass, ELEMENT__NAME);

		nodeEClass = createEClass(NODE);
		createEAttribute(nodeEClass, NODE__VISIBLE);
		createEAttribute(nodeEClass, NODE__POSITION);
		createEAttribute(nodeEClass, NODE__ROTATION);
		createEAttribute(nodeEClass, NODE__SCALE);
		createEAttribute(nodeEClass, NODE__ON_GROUND);
		createEAttribute(nodeEClass, NODE__GROUND_OFFSET);
		createEReference(nodeEClass, NODE__LOOKS_AT);
		createEAttribute(nodeEClass, NODE__LOOK_WEIGHT);
		createEReference(nodeEClass, NODE__FOLLOWS);
		createEAttribute(nodeEClass, NODE__FOLLOWED_LINE);
		createEAttribute(nodeEClass, NODE__ALONG);
		createEAttribute(nodeEClass, NODE__TURNS_ALONG);
		createEAttribute(nodeEClass, NODE__BANKING);
		createEReference(nodeEClass, NODE__RIDES_ON);
		createEAttribute(nodeEClass, NODE__RIDDEN_BONE);
		createEReference(nodeEClass, NODE__CHILDREN);
		createEAttribute(nodeEClass, NODE__LOCKED);
		createEReference(nodeEClass, NODE__USER_PROPERTIES);

		groupEClass = createEClass(GROUP);

		drawnEClass = createEClass(DRAWN);
		createEReference(drawnEClass, DRAWN__MESH);
		createEReference(drawnEClass, DRAWN__MATERIAL);
		createEReference(drawnEClass, DRAWN__CLIPS);
		createEAttribute(drawnEClass, DRAWN__VARIANT);
		createEReference(drawnEClass, DRAWN__MORPHS);

		meshNodeEClass = createEClass(MESH_NODE);

		terrainNodeEClass = createEClass(TERRAIN_NODE);
		createEAttribute(terrainNodeEClass, TERRAIN_NODE__FILE);
		createEAttribute(terrainNodeEClass, TERRAIN_NODE__WIND);
		createEAttribute(terrainNodeEClass, TERRAIN_NODE__WIND_HEADING);

		sunEClass = createEClass(SUN);
		createEAttribute(sunEClass, SUN__TIME_OF_DAY);
		createEAttribute(sunEClass, SUN__INCLINATION);
		createEAttribute(sunEClass, SUN__HEADING);
		createEAttribute(sunEClass, SUN__COLOUR);
		createEAttribute(sunEClass, SUN__INTENSITY);
		createEAttribute(sunEClass, SUN__SKY_INTENSITY);
		createEAttribute(sunEClass, SUN__SIZE);
		createEAttribute(sunEClass, SUN__GIVES);

		cameraEClass = createEClass(CAMERA);
		createEAttribute(cameraEClass, CAMERA__FIELD_OF_VIEW);
		createEAttribute(cameraEClass, CAMERA__DEPTH_OF_FIELD);
		createEReference(cameraEClass, CAMERA__FOCUS_ON);
		createEAttribute(cameraEClass, CAMERA__FOCUS_DISTANCE);
		createEAttribute(cameraEClass, CAMERA__APERTURE);

		generatorEClass = createEClass(GENERATOR);
		createEAttribute(generatorEClass, GENERATOR__KIND);
		createEReference(generatorEClass, GENERATOR__SETTINGS);
		createEReference(generatorEClass, GENERATOR__SURFACE);
		createEAttribute(generatorEClass, GENERATOR__TEXT);
		createEAttribute(generatorEClass, GENERATOR__FONT);
		createEAttribute(generatorEClass, GENERATOR__ALIGNMENT);
		createEAttribute(generatorEClass, GENERATOR__LETTER_SPACING);
		createEAttribute(generatorEClass, GENERATOR__LINE_SPACING);
		createEAttribute(generatorEClass, GENERATOR__DRAWING);
		createEAttribute(generatorEClass, GENERATOR__IMAGE);
		createEAttribute(generatorEClass, GENERATOR__INK);
		createEAttribute(generatorEClass, GENERATOR__JITTER);
		createEAttribute(generatorEClass, GENERATOR__TURN_JITTER);
		createEAttribute(generatorEClass, GENERATOR__SIZE_JITTER);
		createEAttribute(generatorEClass, GENERATOR__SEED);
		createEAttribute(generatorEClass, GENERATOR__MASK);
		createEAttribute(generatorEClass, GENERATOR__LEFT_OUT);

		settingEClass = createEClass(SETTING);
		createEAttribute(settingEClass, SETTING__KEY);
		createEAttribute(settingEClass, SETTING__VALUE);

		animatorEClass = createEClass(ANIMATOR);
		createEAttribute(animatorEClass, ANIMATOR__PIECES);
		createEAttribute(animatorEClass, ANIMATOR__SHARDS);
		createEReference(animatorEClass, ANIMATOR__CUT_MATERIAL);
		createEAttribute(animatorEClass, ANIMATOR__FIT);
		createEAttribute(animatorEClass, ANIMATOR__MIXING);
		createEAttribute(animatorEClass, ANIMATOR__WEIGHT);
		createEAttribute(animatorEClass, ANIMATOR__SEED);
		createEReference(animatorEClass, ANIMATOR__MORE_MESHES);
		createEReference(animatorEClass, ANIMATOR__START);
		createEAttribute(animatorEClass, ANIMATOR__COUNT);
		createEReference(animatorEClass, ANIMATOR__LEGS);
		createEReference(animatorEClass, ANIMATOR__ANCHOR);
		createEAttribute(animatorEClass, ANIMATOR__SAMPLE_RATE);

		legEClass = createEClass(LEG);
		createEAttribute(legEClass, LEG__NAME);
		createEAttribute(legEClass, LEG__KIND);
		createEReference(legEClass, LEG__TARGET);
		createEAttribute(legEClass, LEG__DURATION);
		createEAttribute(legEClass, LEG__HOLD);
		createEAttribute(legEClass, LEG__PAIRING);
		createEAttribute(legEClass, LEG__CURVE);
		createEAttribute(legEClass, LEG__ENDS);
		createEAttribute(legEClass, LEG__POWER);
		createEAttribute(legEClass, LEG__STEPS);
		createEAttribute(legEClass, LEG__FIRST_HANDLE_X);
		createEAttribute(legEClass, LEG__FIRST_HANDLE_Y);
		createEAttribute(legEClass, LEG__SECOND_HANDLE_X);
		createEAttribute(legEClass, LEG__SECOND_HANDLE_Y);
		createEAttribute(legEClass, LEG__LATE_START_BY);
		createEAttribute(legEClass, LEG__LATE_START_FROM);
		createEAttribute(legEClass, LEG__LATE_START_TO);
		createEAttribute(legEClass, LEG__LATE_START_IMAGE);
		createEAttribute(legEClass, LEG__LATE_START_POINT);
		createEReference(legEClass, LEG__LATE_START_FIELD);
		createEAttribute(legEClass, LEG__SAME_FLIGHT_TIME);
		createEAttribute(legEClass, LEG__EARLY_FINISH_BY);
		createEAttribute(legEClass, LEG__EARLY_FINISH_FROM);
		createEAttribute(legEClass, LEG__EARLY_FINISH_TO);
		createEAttribute(legEClass, LEG__EARLY_FINISH_IMAGE);
		createEAttribute(legEClass, LEG__EARLY_FINISH_POINT);
		createEReference(legEClass, LEG__EARLY_FINISH_FIELD);
		createEAttribute(legEClass, LEG__EXPONENT_BY);
		createEAttribute(legEClass, LEG__EXPONENT_FROM);
		createEAttribute(legEClass, LEG__EXPONENT_TO);
		createEAttribute(legEClass, LEG__EXPONENT_IMAGE);
		createEAttribute(legEClass, LEG__EXPONENT_POINT);
		createEReference(legEClass, LEG__EXPONENT_FIELD);
		createEAttribute(legEClass, LEG__ARC);
		createEAttribute(legEClass, LEG__ARC_SCATTER);
		createEAttribute(legEClass, LEG__SPINS);
		createEAttribute(legEClass, LEG__SPIN_AXIS);
		createEReference(legEClass, LEG__ROUTE);
		createEAttribute(legEClass, LEG__ROUTE_SPREAD);
		createEAttribute(legEClass, LEG__MEASURED_IN);
		createEAttribute(legEClass, LEG__SEED);
		createEAttribute(legEClass, LEG__BACKWARDS);
		createEAttribute(legEClass, LEG__RELEASE_ORDER);
		createEAttribute(legEClass, LEG__RELEASE_TIME);
		createEReference(legEClass, LEG__RELEASE_FIELD);
		createEAttribute(legEClass, LEG__GRAVITY);
		createEAttribute(legEClass, LEG__FRICTION);
		createEAttribute(legEClass, LEG__BOUNCE);
		createEAttribute(legEClass, LEG__FLOOR);
		createEAttribute(legEClass, LEG__WIND);
		createEAttribute(legEClass, LEG__ITERATIONS);
		createEAttribute(legEClass, LEG__BLAST);
		createEAttribute(legEClass, LEG__BLAST_CENTRE);
		createEAttribute(legEClass, LEG__BLAST_RADIUS);

		conductorEClass = createEClass(CONDUCTOR);
		createEReference(conductorEClass, CONDUCTOR__CLIPS);
		createEAttribute(conductorEClass, CONDUCTOR__FRAME_RATE);
		createEAttribute(conductorEClass, CONDUCTOR__LOOP_START);
		createEAttribute(conductorEClass, CONDUCTOR__LOOP_END);
		createEReference(conductorEClass, CONDUCTOR__TRACKS);
		createEReference(conductorEClass, CONDUCTOR__MARKERS);
		createEReference(conductorEClass, CONDUCTOR__CUTS);

		clipEClass = createEClass(CLIP);
		createEReference(clipEClass, CLIP__ANIMATOR);
		createEAttribute(clipEClass, CLIP__DELAY);

		meshSourceEClass = createEClass(MESH_SOURCE);

		shapeMeshEClass = createEClass(SHAPE_MESH);
		createEAttribute(shapeMeshEClass, SHAPE_MESH__SHAPE);
		createEAttribute(shapeMeshEClass, SHAPE_MESH__SIZE);

		fileMeshEClass = createEClass(FILE_MESH);
		createEAttribute(fileMeshEClass, FILE_MESH__FILE);
		createEAttribute(fileMeshEClass, FILE_MESH__PART);

		extrudedMeshEClass = createEClass(EXTRUDED_MESH);
		createEAttribute(extrudedMeshEClass, EXTRUDED_MESH__HEIGHT);
		createEAttribute(extrudedMeshEClass, EXTRUDED_MESH__DEPTH);
		createEAttribute(extrudedMeshEClass, EXTRUDED_MESH__BEVEL);

		textMeshEClass = createEClass(TEXT_MESH);
		createEAttribute(textMeshEClass, TEXT_MESH__TEXT);
		createEAttribute(textMeshEClass, TEXT_MESH__FONT);
		createEAttribute(textMeshEClass, TEXT_MESH__ALIGNMENT);
		createEAttribute(textMeshEClass, TEXT_MESH__LETTER_SPACING);
		createEAttribute(textMeshEClass, TEXT_MESH__LINE_SPACING);

		svgMeshEClass = createEClass(SVG_MESH);
		createEAttribute(svgMeshEClass, SVG_MESH__DRAWING);
		createEAttribute(svgMeshEClass, SVG_MESH__INK);

		plantMeshEClass = createEClass(PLANT_MESH);
		createEAttribute(plantMeshEClass, PLANT_MESH__KIND);
		createEAttribute(plantMeshEClass, PLANT_MESH__SEED);

		sceneMaterialEClass = createEClass(SCENE_MATERIAL);

		emptyEClass = createEClass(EMPTY);
		createEAttribute(emptyEClass, EMPTY__SHAPE);

		propLayerEClass = createEClass(PROP_LAYER);
		createEAttribute(propLayerEClass, PROP_LAYER__DENSITY);
		createEAttribute(propLayerEClass, PROP_LAYER__SPACING);
		createEAttribute(propLayerEClass, PROP_LAYER__CLUMPING);
		createEAttribute(propLayerEClass, PROP_LAYER__SEED);
		createEAttribute(propLayerEClass, PROP_LAYER__REACH);
		createEAttribute(propLayerEClass, PROP_LAYER__STEEPEST);
		createEAttribute(propLayerEClass, PROP_LAYER__OFF_ROADS);
		createEAttribute(propLayerEClass, PROP_LAYER__OFF_WATER);
		createEAttribute(propLayerEClass, PROP_LAYER__CLEARANCE);
		createEReference(propLayerEClass, PROP_LAYER__RULES);
		createEReference(propLayerEClass, PROP_LAYER__STROKES);
		createEReference(propLayerEClass, PROP_LAYER__GAPS);

		groundRuleEClass = createEClass(GROUND_RULE);
		createEAttribute(groundRuleEClass, GROUND_RULE__KIND);
		createEReference(groundRuleEClass, GROUND_RULE__SETTINGS);

		plantStrokeEClass = createEClass(PLANT_STROKE);
		createEAttribute(plantStrokeEClass, PLANT_STROKE__EFFECT);
		createEAttribute(plantStrokeEClass, PLANT_STROKE__RADIUS);
		createEAttribute(plantStrokeEClass, PLANT_STROKE__STRENGTH);
		createEAttribute(plantStrokeEClass, PLANT_STROKE__SELECTIVE);
		createEReference(plantStrokeEClass, PLANT_STROKE__SPECIES);
		createEAttribute(plantStrokeEClass, PLANT_STROKE__PLACES);

		propPatchEClass = createEClass(PROP_PATCH);
		createEAttribute(propPatchEClass, PROP_PATCH__PLACES);

		propEClass = createEClass(PROP);
		createEAttribute(propEClass, PROP__WEIGHT);
		createEAttribute(propEClass, PROP__SMALLEST);
		createEAttribute(propEClass, PROP__LARGEST);
		createEAttribute(propEClass, PROP__TURN);
		createEAttribute(propEClass, PROP__ALIGNMENT);
		createEAttribute(propEClass, PROP__SINK);
		createEAttribute(propEClass, PROP__SWAY);
		createEAttribute(propEClass, PROP__SHADE_SPREAD);
		createEReference(propEClass, PROP__PATCHES);
		createEReference(propEClass, PROP__MOVES);

		standardMaterialEClass = createEClass(STANDARD_MATERIAL);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__COLOUR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__METALLIC);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__ROUGHNESS);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__DOUBLE_SIDED);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__TRANSLUCENCY);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__PATTERN);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__TEXTURE_SCALE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SAMPLER);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__WRAP);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CONTINUOUS);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CONTINUOUS_OFFSET);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CONTINUOUS_SCALE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__NORMAL_MAP);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__NORMAL_SCALE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__NORMAL_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__DIRECT_X);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__HEIGHT_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__HEIGHT_DEPTH);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__NORMAL_SAMPLER);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__EMISSIVE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__EMISSIVE_STRENGTH);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__EMISSIVE_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__ALPHA_MODE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__OPACITY);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__ALPHA_CUTOFF);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__OCCLUSION_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__OCCLUSION_STRENGTH);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__OCCLUSION_UV_SET);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__TRANSMISSION);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__THICKNESS);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__ATTENUATION_COLOUR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__ATTENUATION_DISTANCE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__TRANSMISSION_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__THICKNESS_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__IOR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SPECULAR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SPECULAR_COLOUR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SPECULAR_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SHEEN_COLOUR);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SHEEN_ROUGHNESS);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE);
		createEAttribute(standardMaterialEClass, STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE);
		createEReference(standardMaterialEClass, STANDARD_MATERIAL__LAYOUTS);

		mapLayoutEClass = createEClass(MAP_LAYOUT);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__IMAGE);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__OFFSET_U);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__OFFSET_V);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__TURN);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__REPEATS_U);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__REPEATS_V);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__UV_SET);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__WRAP_U);
		createEAttribute(mapLayoutEClass, MAP_LAYOUT__WRAP_V);

		keyEClass = createEClass(KEY);
		createEAttribute(keyEClass, KEY__TIME);
		createEAttribute(keyEClass, KEY__VALUE);
		createEAttribute(keyEClass, KEY__INTERPOLATION);

		laneEClass = createEClass(LANE);
		createEAttribute(laneEClass, LANE__MUTED);
		createEAttribute(laneEClass, LANE__SOLO);

		trackEClass = createEClass(TRACK);
		createEReference(trackEClass, TRACK__TARGET);
		createEAttribute(trackEClass, TRACK__PROPERTY);
		createEAttribute(trackEClass, TRACK__COMPONENT);
		createEReference(trackEClass, TRACK__KEYS);

		markerEClass = createEClass(MARKER);
		createEAttribute(markerEClass, MARKER__TIME);
		createEAttribute(markerEClass, MARKER__NAME);
		createEAttribute(markerEClass, MARKER__EVENT);

		cutEClass = createEClass(CUT);
		createEAttribute(cutEClass, CUT__TIME);
		createEReference(cutEClass, CUT__CAMERA);

		cutOutEClass = createEClass(CUT_OUT);

		copiesEClass = createEClass(COPIES);
		createEReference(copiesEClass, COPIES__FORMATION);

		fenceEClass = createEClass(FENCE);
		createEAttribute(fenceEClass, FENCE__LINE);
		createEAttribute(fenceEClass, FENCE__SIDE);
		createEAttribute(fenceEClass, FENCE__OFFSET);
		createEAttribute(fenceEClass, FENCE__SPACING);
		createEAttribute(fenceEClass, FENCE__STRETCHES);
		createEAttribute(fenceEClass, FENCE__FROM);
		createEAttribute(fenceEClass, FENCE__TO);
		createEAttribute(fenceEClass, FENCE__SIZE);
		createEAttribute(fenceEClass, FENCE__TURN);
		createEAttribute(fenceEClass, FENCE__LIFT);

		lampEClass = createEClass(LAMP);
		createEAttribute(lampEClass, LAMP__KIND);
		createEAttribute(lampEClass, LAMP__COLOUR);
		createEAttribute(lampEClass, LAMP__INTENSITY);
		createEAttribute(lampEClass, LAMP__RANGE);
		createEAttribute(lampEClass, LAMP__ANGLE);
		createEAttribute(lampEClass, LAMP__SOFTNESS);
		createEAttribute(lampEClass, LAMP__GIVES);
		createEAttribute(lampEClass, LAMP__SHADOWS);
		createEAttribute(lampEClass, LAMP__RADIUS);

		environmentEClass = createEClass(ENVIRONMENT);
		createEAttribute(environmentEClass, ENVIRONMENT__SOURCE);
		createEAttribute(environmentEClass, ENVIRONMENT__PANORAMA);
		createEAttribute(environmentEClass, ENVIRONMENT__RIGHT);
		createEAttribute(environmentEClass, ENVIRONMENT__LEFT);
		createEAttribute(environmentEClass, ENVIRONMENT__TOP);
		createEAttribute(environmentEClass, ENVIRONMENT__BOTTOM);
		createEAttribute(environmentEClass, ENVIRONMENT__FRONT);
		createEAttribute(environmentEClass, ENVIRONMENT__BACK);
		createEAttribute(environmentEClass, ENVIRONMENT__COLOUR);
		createEAttribute(environmentEClass, ENVIRONMENT__BACKGROUND);
		createEAttribute(environmentEClass, ENVIRONMENT__PROBE);
		createEAttribute(environmentEClass, ENVIRONMENT__QUALITY);
		createEAttribute(environmentEClass, ENVIRONMENT__BRIGHTNESS);
		createEAttribute(environmentEClass, ENVIRONMENT__CONTRAST);
		createEAttribute(environmentEClass, ENVIRONMENT__SATURATION);
		createEAttribute(environmentEClass, ENVIRONMENT__TURN);

		voxelVolumeEClass = createEClass(VOXEL_VOLUME);
		createEAttribute(voxelVolumeEClass, VOXEL_VOLUME__SIZE);
		createEAttribute(voxelVolumeEClass, VOXEL_VOLUME__QUALITY);
		createEAttribute(voxelVolumeEClass, VOXEL_VOLUME__BOUNCES);
		createEAttribute(voxelVolumeEClass, VOXEL_VOLUME__STRENGTH);
		createEAttribute(voxelVolumeEClass, VOXEL_VOLUME__REFLECTIONS);

		lightSettingsEClass = createEClass(LIGHT_SETTINGS);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__EXPOSURE);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__BLOOM);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__AMBIENT_OCCLUSION);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__SHADOWS);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__SHADOW_QUALITY);
		createEAttribute(lightSettingsEClass, LIGHT_SETTINGS__DETAIL);

		interiorMaterialEClass = createEClass(INTERIOR_MATERIAL);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOM_SIZE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOMS_FIT);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOMS_KEEP_SIZE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOM_SEED);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__INTERIOR);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOMS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__CORNER_SHADE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__CEILING_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__CEILING_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_FRAMES);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_FRAME_RATE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_ATLAS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_COLUMNS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_ROWS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_PADDING);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_FRAME_RATE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_SCROLL_ACROSS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BACK_SCROLL_DOWN);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_ATLAS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_COLUMNS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_ROWS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_PADDING);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_FRAME_RATE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SIDE_SCROLL_DOWN);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__VARIATION_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FURNITURE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FURNITURE_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FURNITURE_COLUMNS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FURNITURE_ROWS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FURNITURE_DEPTH);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BLINDS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__BLIND_COLOUR);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_MULTIPLIER);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_ADDITION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_MINIMUM);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_MAXIMUM);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_COLOUR);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOM_BRIGHTNESS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_VARIATION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIT_BY_DAY);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIT_AT_NIGHT);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__LIGHT_LEVELS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__COLOUR_VARIATION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FLICKER);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__DAYLIGHT);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__OUTSIDE_WALL);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__FACADE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_COLOUR);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_LOCKED);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_NORMAL_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__DETAIL_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__DETAIL_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__DETAIL_DEPTH);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_ROUGHNESS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WALL_EMISSION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SPECULAR_MAP);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SPECULAR_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__SPECULAR_MULTIPLIER);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__ROOF_COLOUR);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__WINDOW_ROUGHNESS);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__GLASS_DIFFUSE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__GLASS_IMAGE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__GLASS_SCALE);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__GLASS_DEPTH);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__REFLECTION);
		createEAttribute(interiorMaterialEClass, INTERIOR_MATERIAL__REFLECTION_IMAGE);

		actorClipEClass = createEClass(ACTOR_CLIP);
		createEAttribute(actorClipEClass, ACTOR_CLIP__ACTION);
		createEAttribute(actorClipEClass, ACTOR_CLIP__START);
		createEAttribute(actorClipEClass, ACTOR_CLIP__LENGTH);
		createEAttribute(actorClipEClass, ACTOR_CLIP__OFFSET);
		createEAttribute(actorClipEClass, ACTOR_CLIP__SPEED);
		createEAttribute(actorClipEClass, ACTOR_CLIP__LOOP);
		createEAttribute(actorClipEClass, ACTOR_CLIP__FADE);
		createEAttribute(actorClipEClass, ACTOR_CLIP__KEEPS_PACE);

		actorMaterialEClass = createEClass(ACTOR_MATERIAL);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__PLAIN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__PLAIN_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__PLAIN_METALLIC);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__PLAIN_ROUGHNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__MASK_IMAGE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CLOTH_ROUGHNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__SKIN_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__SKIN_ROUGHNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__SKIN_SOFTNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__WHITE_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__WHITE_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__WHITE_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__RED_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__RED_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__RED_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__GREEN_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__GREEN_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__GREEN_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__MAGENTA_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__MAGENTA_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__MAGENTA_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CYAN_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CYAN_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CYAN_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__YELLOW_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__YELLOW_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__YELLOW_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__BLUE_NAME);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__BLUE_WORN);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__BLUE_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__DIFFUSE_IMAGE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CAVITY_IMAGE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__CAVITY_STRENGTH);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__ACCESSIBILITY_IMAGE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_IMAGE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_THICKNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_SOFTNESS);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_OUTLINE);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_U);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_V);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_WIDTH);
		createEAttribute(actorMaterialEClass, ACTOR_MATERIAL__LOGO_HEIGHT);

		exportTargetEClass = createEClass(EXPORT_TARGET);
		createEAttribute(exportTargetEClass, EXPORT_TARGET__PRESET);
		createEAttribute(exportTargetEClass, EXPORT_TARGET__FOLDER);
		createEAttribute(exportTargetEClass, EXPORT_TARGET__ON_SAVE);

		paintedEClass = createEClass(PAINTED);
		createEAttribute(paintedEClass, PAINTED__COLOUR_BY);
		createEAttribute(paintedEClass, PAINTED__COLOURS);
		createEAttribute(paintedEClass, PAINTED__FIRST_COLOUR);
		createEAttribute(paintedEClass, PAINTED__SECOND_COLOUR);
		createEAttribute(paintedEClass, PAINTED__THIRD_COLOUR);
		createEAttribute(paintedEClass, PAINTED__FOURTH_COLOUR);
		createEAttribute(paintedEClass, PAINTED__FIFTH_COLOUR);
		createEAttribute(paintedEClass, PAINTED__SIXTH_COLOUR);
		createEAttribute(paintedEClass, PAINTED__COLOUR_SPREAD);
		createEAttribute(paintedEClass, PAINTED__COLOUR_SPREAD_IMAGE);
		createEReference(paintedEClass, PAINTED__COLOUR_FIELD);
		createEAttribute(paintedEClass, PAINTED__COLOUR_IMAGE);
		createEAttribute(paintedEClass, PAINTED__SETS_GLOW);
		createEAttribute(paintedEClass, PAINTED__GLOW_BY);
		createEAttribute(paintedEClass, PAINTED__GLOW_FROM);
		createEAttribute(paintedEClass, PAINTED__GLOW_TO);
		createEAttribute(paintedEClass, PAINTED__GLOW_IMAGE);
		createEReference(paintedEClass, PAINTED__GLOW_FIELD);

		mixedMeshEClass = createEClass(MIXED_MESH);
		createEReference(mixedMeshEClass, MIXED_MESH__MESH);
		createEReference(mixedMeshEClass, MIXED_MESH__MATERIAL);
		createEAttribute(mixedMeshEClass, MIXED_MESH__WEIGHT);

		influenceEClass = createEClass(INFLUENCE);
		createEAttribute(influenceEClass, INFLUENCE__SHAPE);
		createEAttribute(influenceEClass, INFLUENCE__FALLOFF);
		createEAttribute(influenceEClass, INFLUENCE__DRIFT);
		createEAttribute(influenceEClass, INFLUENCE__IMAGE);
		createEReference(influenceEClass, INFLUENCE__SPLINE);
		createEAttribute(influenceEClass, INFLUENCE__REACH);
		createEAttribute(influenceEClass, INFLUENCE__INVERTED);
		createEAttribute(influenceEClass, INFLUENCE__OUTSIDE);
		createEAttribute(influenceEClass, INFLUENCE__STRENGTH);

		fieldNodeEClass = createEClass(FIELD_NODE);
		createEAttribute(fieldNodeEClass, FIELD_NODE__ADDS);

		effectorEClass = createEClass(EFFECTOR);
		createEAttribute(effectorEClass, EFFECTOR__KIND);
		createEReference(effectorEClass, EFFECTOR__SETTINGS);
		createEReference(effectorEClass, EFFECTOR__ACTS_ON);
		createEReference(effectorEClass, EFFECTOR__TARGET);
		createEReference(effectorEClass, EFFECTOR__ROUTE);

		// Create enums
		textAlignmentEEnum = createEEnum(TEXT_ALIGNMENT);
		inkKindEEnum = createEEnum(INK_KIND);
		pieceSourceEEnum = createEEnum(PIECE_SOURCE);
		mixingEEnum = createEEnum(MIXING);
		legKindEEnum = createEEnum(LEG_KIND);
		releaseOrderEEnum = createEEnum(RELEASE_ORDER);
		colourSourceEEnum = createEEnum(COLOUR_SOURCE);
		fieldFormEEnum = createEEnum(FIELD_FORM);
		shapeKindEEnum = createEEnum(SHAPE_KIND);
		plantKindEEnum = createEEnum(PLANT_KIND);
		strokeEffectEEnum = createEEnum(STROKE_EFFECT);
		patternEEnum = createEEnum(PATTERN);
		easingKindEEnum = createEEnum(EASING_KIND);
		curveEndsEEnum = createEEnum(CURVE_ENDS);
		spreadEEnum = createEEnum(SPREAD);
		emptyShapeEEnum = createEEnum(EMPTY_SHAPE);
		textureSamplerEEnum = createEEnum(TEXTURE_SAMPLER);
		textureWrapEEnum = createEEnum(TEXTURE_WRAP);
		alphaModeEEnum = createEEnum(ALPHA_MODE);
		uvSetEEnum = createEEnum(UV_SET);
		interpolationEEnum = createEEnum(INTERPOLATION);
		fenceSideEEnum = createEEnum(FENCE_SIDE);
		fenceStretchesEEnum = createEEnum(FENCE_STRETCHES);
		lampKindEEnum = createEEnum(LAMP_KIND);
		contributionEEnum = createEEnum(CONTRIBUTION);
		qualityLevelEEnum = createEEnum(QUALITY_LEVEL);
		shadowKindEEnum = createEEnum(SHADOW_KIND);
		environmentSourceEEnum = createEEnum(ENVIRONMENT_SOURCE);
		pairByEEnum = createEEnum(PAIR_BY);
		spinAxisEEnum = createEEnum(SPIN_AXIS);
		legEndEEnum = createEEnum(LEG_END);
		roomKindEEnum = createEEnum(ROOM_KIND);
		facadeKindEEnum = createEEnum(FACADE_KIND);

		// Create data types
		vec3EDataType = createEDataType(VEC3);
		rgbEDataType = createEDataType(RGB);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isInitialized = false;

	/**
	 * Complete the initialization of the package and its meta-model.  This
	 * method is guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void initializePackageContents() {
		if (isInitialized) return;
		isInitialized = true;

		// Initialize package
		setName(eNAME);
		setNsPrefix(eNS_PREFIX);
		setNsURI(eNS_URI);

		// Create type parameters

		// Set bounds for type parameters

		// Add supertypes to classes
		nodeEClass.getESuperTypes().add(this.getElement());
		groupEClass.getESuperTypes().add(this.getNode());
		drawnEClass.getESuperTypes().add(this.getNode());
		meshNodeEClass.getESuperTypes().add(this.getDrawn());
		terrainNodeEClass.getESuperTypes().add(this.getNode());
		sunEClass.getESuperTypes().add(this.getNode());
		cameraEClass.getESuperTypes().add(this.getNode());
		generatorEClass.getESuperTypes().add(this.getNode());
		animatorEClass.getESuperTypes().add(this.getDrawn());
		animatorEClass.getESuperTypes().add(this.getPainted());
		legEClass.getESuperTypes().add(this.getPainted());
		clipEClass.getESuperTypes().add(this.getLane());
		meshSourceEClass.getESuperTypes().add(this.getElement());
		shapeMeshEClass.getESuperTypes().add(this.getMeshSource());
		fileMeshEClass.getESuperTypes().add(this.getMeshSource());
		extrudedMeshEClass.getESuperTypes().add(this.getMeshSource());
		textMeshEClass.getESuperTypes().add(this.getExtrudedMesh());
		svgMeshEClass.getESuperTypes().add(this.getExtrudedMesh());
		plantMeshEClass.getESuperTypes().add(this.getMeshSource());
		sceneMaterialEClass.getESuperTypes().add(this.getElement());
		emptyEClass.getESuperTypes().add(this.getNode());
		propLayerEClass.getESuperTypes().add(this.getNode());
		propEClass.getESuperTypes().add(this.getDrawn());
		standardMaterialEClass.getESuperTypes().add(this.getSceneMaterial());
		trackEClass.getESuperTypes().add(this.getLane());
		cutOutEClass.getESuperTypes().add(this.getNode());
		copiesEClass.getESuperTypes().add(this.getDrawn());
		fenceEClass.getESuperTypes().add(this.getDrawn());
		lampEClass.getESuperTypes().add(this.getNode());
		environmentEClass.getESuperTypes().add(this.getNode());
		voxelVolumeEClass.getESuperTypes().add(this.getNode());
		lightSettingsEClass.getESuperTypes().add(this.getNode());
		interiorMaterialEClass.getESuperTypes().add(this.getSceneMaterial());
		actorClipEClass.getESuperTypes().add(this.getLane());
		actorMaterialEClass.getESuperTypes().add(this.getSceneMaterial());
		influenceEClass.getESuperTypes().add(this.getNode());
		fieldNodeEClass.getESuperTypes().add(this.getInfluence());
		effectorEClass.getESuperTypes().add(this.getInfluence());

		// Initialize classes and features; add operations and parameters
		initEClass(sceneEClass, Scene.class, "Scene", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getScene_FormatVersion(), ecorePackage.getEInt(), "formatVersion", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Meshes(), this.getMeshSource(), null, "meshes", null, 0, -1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Materials(), this.getSceneMaterial(), null, "materials", null, 0, -1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Nodes(), this.getNode(), null, "nodes", null, 0, -1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Conductor(), this.getConductor(), null, "conductor", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Exports(), this.getExportTarget(), null, "exports", null, 0, -1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(elementEClass, Element.class, "Element", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getElement_Id(), ecorePackage.getEString(), "id", null, 0, 1, Element.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getElement_Name(), ecorePackage.getEString(), "name", "", 0, 1, Element.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(nodeEClass, Node.class, "Node", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNode_Visible(), ecorePackage.getEBoolean(), "visible", "true", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Position(), this.getVec3(), "position", "0 0 0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Rotation(), this.getVec3(), "rotation", "0 0 0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Scale(), this.getVec3(), "scale", "1 1 1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_OnGround(), ecorePackage.getEBoolean(), "onGround", "false", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_GroundOffset(), ecorePackage.getEDouble(), "groundOffset", "0.0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_LooksAt(), this.getNode(), null, "looksAt", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_LookWeight(), ecorePackage.getEDouble(), "lookWeight", "1.0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Follows(), this.getNode(), null, "follows", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_FollowedLine(), ecorePackage.getEString(), "followedLine", "", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Along(), ecorePackage.getEDouble(), "along", "0.0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_TurnsAlong(), ecorePackage.getEBoolean(), "turnsAlong", "true", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Banking(), ecorePackage.getEDouble(), "banking", "0.0", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_RidesOn(), this.getNode(), null, "ridesOn", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_RiddenBone(), ecorePackage.getEString(), "riddenBone", "", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Children(), this.getNode(), null, "children", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Locked(), ecorePackage.getEBoolean(), "locked", "false", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_UserProperties(), this.getSetting(), null, "userProperties", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(groupEClass, Group.class, "Group", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(drawnEClass, Drawn.class, "Drawn", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getDrawn_Mesh(), this.getMeshSource(), null, "mesh", null, 0, 1, Drawn.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getDrawn_Material(), this.getSceneMaterial(), null, "material", null, 0, 1, Drawn.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getDrawn_Clips(), this.getActorClip(), null, "clips", null, 0, -1, Drawn.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getDrawn_Variant(), ecorePackage.getEString(), "variant", "", 0, 1, Drawn.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getDrawn_Morphs(), this.getSetting(), null, "morphs", null, 0, -1, Drawn.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(meshNodeEClass, MeshNode.class, "MeshNode", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(terrainNodeEClass, TerrainNode.class, "TerrainNode", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTerrainNode_File(), ecorePackage.getEString(), "file", "", 0, 1, TerrainNode.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTerrainNode_Wind(), ecorePackage.getEDouble(), "wind", "5.0", 0, 1, TerrainNode.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTerrainNode_WindHeading(), ecorePackage.getEDouble(), "windHeading", "60.0", 0, 1, TerrainNode.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sunEClass, Sun.class, "Sun", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSun_TimeOfDay(), ecorePackage.getEDouble(), "timeOfDay", "9.0", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Inclination(), ecorePackage.getEDouble(), "inclination", "60.0", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Heading(), ecorePackage.getEDouble(), "heading", "0.0", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Colour(), this.getRgb(), "colour", "#ffffff", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Intensity(), ecorePackage.getEDouble(), "intensity", "1.0", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_SkyIntensity(), ecorePackage.getEDouble(), "skyIntensity", "1.0", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Size(), ecorePackage.getEDouble(), "size", "0.53", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSun_Gives(), this.getContribution(), "gives", "both", 0, 1, Sun.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(cameraEClass, Camera.class, "Camera", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getCamera_FieldOfView(), ecorePackage.getEDouble(), "fieldOfView", "45.0", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_DepthOfField(), ecorePackage.getEBoolean(), "depthOfField", "false", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getCamera_FocusOn(), this.getNode(), null, "focusOn", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_FocusDistance(), ecorePackage.getEDouble(), "focusDistance", "10.0", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Aperture(), ecorePackage.getEDouble(), "aperture", "2.8", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(generatorEClass, Generator.class, "Generator", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGenerator_Kind(), ecorePackage.getEString(), "kind", "grid", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getGenerator_Settings(), this.getSetting(), null, "settings", null, 0, -1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getGenerator_Surface(), this.getNode(), null, "surface", null, 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Text(), ecorePackage.getEString(), "text", "Text", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Font(), ecorePackage.getEString(), "font", "", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Alignment(), this.getTextAlignment(), "alignment", "centre", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_LetterSpacing(), ecorePackage.getEDouble(), "letterSpacing", "0.0", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_LineSpacing(), ecorePackage.getEDouble(), "lineSpacing", "1.0", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Drawing(), ecorePackage.getEString(), "drawing", "", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Image(), ecorePackage.getEString(), "image", "", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Ink(), this.getInkKind(), "ink", "automatic", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Jitter(), this.getVec3(), "jitter", "0 0 0", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_TurnJitter(), this.getVec3(), "turnJitter", "0 0 0", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_SizeJitter(), ecorePackage.getEDouble(), "sizeJitter", "0.0", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Seed(), ecorePackage.getEInt(), "seed", "1", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_Mask(), ecorePackage.getEString(), "mask", "", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGenerator_LeftOut(), ecorePackage.getEString(), "leftOut", "", 0, 1, Generator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(settingEClass, Setting.class, "Setting", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSetting_Key(), ecorePackage.getEString(), "key", "", 0, 1, Setting.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSetting_Value(), ecorePackage.getEString(), "value", "", 0, 1, Setting.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(animatorEClass, Animator.class, "Animator", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAnimator_Pieces(), this.getPieceSource(), "pieces", "copies", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Shards(), ecorePackage.getEInt(), "shards", "60", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getAnimator_CutMaterial(), this.getSceneMaterial(), null, "cutMaterial", null, 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Fit(), this.getVec3(), "fit", "0 0 0", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Mixing(), this.getMixing(), "mixing", "byWeight", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Weight(), ecorePackage.getEDouble(), "weight", "1.0", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Seed(), ecorePackage.getEInt(), "seed", "1", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getAnimator_MoreMeshes(), this.getMixedMesh(), null, "moreMeshes", null, 0, -1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getAnimator_Start(), this.getNode(), null, "start", null, 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_Count(), ecorePackage.getEInt(), "count", "0", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getAnimator_Legs(), this.getLeg(), null, "legs", null, 0, -1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getAnimator_Anchor(), this.getNode(), null, "anchor", null, 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimator_SampleRate(), ecorePackage.getEDouble(), "sampleRate", "30.0", 0, 1, Animator.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(legEClass, Leg.class, "Leg", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLeg_Name(), ecorePackage.getEString(), "name", "", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Kind(), this.getLegKind(), "kind", "move", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_Target(), this.getNode(), null, "target", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Duration(), ecorePackage.getEDouble(), "duration", "3.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Hold(), ecorePackage.getEDouble(), "hold", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Pairing(), this.getPairBy(), "pairing", "index", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Curve(), this.getEasingKind(), "curve", "power", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Ends(), this.getCurveEnds(), "ends", "both", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Power(), ecorePackage.getEDouble(), "power", "3.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Steps(), ecorePackage.getEInt(), "steps", "4", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_FirstHandleX(), ecorePackage.getEDouble(), "firstHandleX", "0.6", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_FirstHandleY(), ecorePackage.getEDouble(), "firstHandleY", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_SecondHandleX(), ecorePackage.getEDouble(), "secondHandleX", "0.8", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_SecondHandleY(), ecorePackage.getEDouble(), "secondHandleY", "0.5", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_LateStartBy(), this.getSpread(), "lateStartBy", "index", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_LateStartFrom(), ecorePackage.getEDouble(), "lateStartFrom", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_LateStartTo(), ecorePackage.getEDouble(), "lateStartTo", "0.6", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_LateStartImage(), ecorePackage.getEString(), "lateStartImage", "", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_LateStartPoint(), this.getVec3(), "lateStartPoint", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_LateStartField(), this.getInfluence(), null, "lateStartField", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_SameFlightTime(), ecorePackage.getEBoolean(), "sameFlightTime", "true", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_EarlyFinishBy(), this.getSpread(), "earlyFinishBy", "index", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_EarlyFinishFrom(), ecorePackage.getEDouble(), "earlyFinishFrom", "0.6", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_EarlyFinishTo(), ecorePackage.getEDouble(), "earlyFinishTo", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_EarlyFinishImage(), ecorePackage.getEString(), "earlyFinishImage", "", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_EarlyFinishPoint(), this.getVec3(), "earlyFinishPoint", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_EarlyFinishField(), this.getInfluence(), null, "earlyFinishField", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ExponentBy(), this.getSpread(), "exponentBy", "constant", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ExponentFrom(), ecorePackage.getEDouble(), "exponentFrom", "1.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ExponentTo(), ecorePackage.getEDouble(), "exponentTo", "2.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ExponentImage(), ecorePackage.getEString(), "exponentImage", "", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ExponentPoint(), this.getVec3(), "exponentPoint", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_ExponentField(), this.getInfluence(), null, "exponentField", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Arc(), this.getVec3(), "arc", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ArcScatter(), ecorePackage.getEDouble(), "arcScatter", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Spins(), ecorePackage.getEInt(), "spins", "0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_SpinAxis(), this.getSpinAxis(), "spinAxis", "y", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_Route(), this.getGenerator(), null, "route", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_RouteSpread(), ecorePackage.getEDouble(), "routeSpread", "0.3", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_MeasuredIn(), this.getLegEnd(), "measuredIn", "target", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Seed(), ecorePackage.getEInt(), "seed", "1", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Backwards(), ecorePackage.getEBoolean(), "backwards", "false", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ReleaseOrder(), this.getReleaseOrder(), "releaseOrder", "allAtOnce", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_ReleaseTime(), ecorePackage.getEDouble(), "releaseTime", "1.5", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getLeg_ReleaseField(), this.getInfluence(), null, "releaseField", null, 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Gravity(), ecorePackage.getEDouble(), "gravity", "9.81", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Friction(), ecorePackage.getEDouble(), "friction", "0.6", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Bounce(), ecorePackage.getEDouble(), "bounce", "0.2", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Floor(), ecorePackage.getEBoolean(), "floor", "true", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Wind(), this.getVec3(), "wind", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Iterations(), ecorePackage.getEInt(), "iterations", "30", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_Blast(), ecorePackage.getEDouble(), "blast", "0.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_BlastCentre(), this.getVec3(), "blastCentre", "0 0 0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLeg_BlastRadius(), ecorePackage.getEDouble(), "blastRadius", "10.0", 0, 1, Leg.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(conductorEClass, Conductor.class, "Conductor", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getConductor_Clips(), this.getClip(), null, "clips", null, 0, -1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConductor_FrameRate(), ecorePackage.getEDouble(), "frameRate", "30.0", 0, 1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConductor_LoopStart(), ecorePackage.getEDouble(), "loopStart", "0.0", 0, 1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getConductor_LoopEnd(), ecorePackage.getEDouble(), "loopEnd", "0.0", 0, 1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getConductor_Tracks(), this.getTrack(), null, "tracks", null, 0, -1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getConductor_Markers(), this.getMarker(), null, "markers", null, 0, -1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getConductor_Cuts(), this.getCut(), null, "cuts", null, 0, -1, Conductor.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(clipEClass, Clip.class, "Clip", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getClip_Animator(), this.getAnimator(), null, "animator", null, 0, 1, Clip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getClip_Delay(), ecorePackage.getEDouble(), "delay", "0.0", 0, 1, Clip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(meshSourceEClass, MeshSource.class, "MeshSource", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(shapeMeshEClass, ShapeMesh.class, "ShapeMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getShapeMesh_Shape(), this.getShapeKind(), "shape", "box", 0, 1, ShapeMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getShapeMesh_Size(), this.getVec3(), "size", "1 1 1", 0, 1, ShapeMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(fileMeshEClass, FileMesh.class, "FileMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFileMesh_File(), ecorePackage.getEString(), "file", "", 0, 1, FileMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFileMesh_Part(), ecorePackage.getEString(), "part", "", 0, 1, FileMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(extrudedMeshEClass, ExtrudedMesh.class, "ExtrudedMesh", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getExtrudedMesh_Height(), ecorePackage.getEDouble(), "height", "1.0", 0, 1, ExtrudedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getExtrudedMesh_Depth(), ecorePackage.getEDouble(), "depth", "0.25", 0, 1, ExtrudedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getExtrudedMesh_Bevel(), ecorePackage.getEDouble(), "bevel", "0.01", 0, 1, ExtrudedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(textMeshEClass, TextMesh.class, "TextMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTextMesh_Text(), ecorePackage.getEString(), "text", "Text", 0, 1, TextMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTextMesh_Font(), ecorePackage.getEString(), "font", "", 0, 1, TextMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTextMesh_Alignment(), this.getTextAlignment(), "alignment", "centre", 0, 1, TextMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTextMesh_LetterSpacing(), ecorePackage.getEDouble(), "letterSpacing", "0.0", 0, 1, TextMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTextMesh_LineSpacing(), ecorePackage.getEDouble(), "lineSpacing", "1.0", 0, 1, TextMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(svgMeshEClass, SvgMesh.class, "SvgMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSvgMesh_Drawing(), ecorePackage.getEString(), "drawing", "", 0, 1, SvgMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSvgMesh_Ink(), this.getInkKind(), "ink", "automatic", 0, 1, SvgMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(plantMeshEClass, PlantMesh.class, "PlantMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPlantMesh_Kind(), this.getPlantKind(), "kind", "conifer", 0, 1, PlantMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPlantMesh_Seed(), ecorePackage.getEInt(), "seed", "1", 0, 1, PlantMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sceneMaterialEClass, SceneMaterial.class, "SceneMaterial", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(emptyEClass, Empty.class, "Empty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getEmpty_Shape(), this.getEmptyShape(), "shape", "point", 0, 1, Empty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(propLayerEClass, PropLayer.class, "PropLayer", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPropLayer_Density(), ecorePackage.getEDouble(), "density", "0.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Spacing(), ecorePackage.getEDouble(), "spacing", "4.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Clumping(), ecorePackage.getEDouble(), "clumping", "0.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Seed(), ecorePackage.getEInt(), "seed", "0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Reach(), ecorePackage.getEDouble(), "reach", "0.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Steepest(), ecorePackage.getEDouble(), "steepest", "45.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_OffRoads(), ecorePackage.getEBoolean(), "offRoads", "true", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_OffWater(), ecorePackage.getEBoolean(), "offWater", "true", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPropLayer_Clearance(), ecorePackage.getEDouble(), "clearance", "2.0", 0, 1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPropLayer_Rules(), this.getGroundRule(), null, "rules", null, 0, -1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPropLayer_Strokes(), this.getPlantStroke(), null, "strokes", null, 0, -1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPropLayer_Gaps(), this.getPropPatch(), null, "gaps", null, 0, -1, PropLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(groundRuleEClass, GroundRule.class, "GroundRule", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGroundRule_Kind(), ecorePackage.getEString(), "kind", "slope", 0, 1, GroundRule.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getGroundRule_Settings(), this.getSetting(), null, "settings", null, 0, -1, GroundRule.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(plantStrokeEClass, PlantStroke.class, "PlantStroke", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPlantStroke_Effect(), this.getStrokeEffect(), "effect", "plant", 0, 1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPlantStroke_Radius(), ecorePackage.getEDouble(), "radius", "10.0", 0, 1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPlantStroke_Strength(), ecorePackage.getEDouble(), "strength", "1.0", 0, 1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPlantStroke_Selective(), ecorePackage.getEBoolean(), "selective", "false", 0, 1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPlantStroke_Species(), this.getProp(), null, "species", null, 0, -1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPlantStroke_Places(), ecorePackage.getEString(), "places", "", 0, 1, PlantStroke.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(propPatchEClass, PropPatch.class, "PropPatch", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPropPatch_Places(), ecorePackage.getEString(), "places", "", 0, 1, PropPatch.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(propEClass, Prop.class, "Prop", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProp_Weight(), ecorePackage.getEDouble(), "weight", "1.0", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Smallest(), ecorePackage.getEDouble(), "smallest", "0.8", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Largest(), ecorePackage.getEDouble(), "largest", "1.2", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Turn(), ecorePackage.getEDouble(), "turn", "360.0", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Alignment(), ecorePackage.getEDouble(), "alignment", "0.0", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Sink(), ecorePackage.getEDouble(), "sink", "0.05", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_Sway(), ecorePackage.getEDouble(), "sway", "0.0", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProp_ShadeSpread(), ecorePackage.getEDouble(), "shadeSpread", "0.0", 0, 1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProp_Patches(), this.getPropPatch(), null, "patches", null, 0, -1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProp_Moves(), this.getPropPatch(), null, "moves", null, 0, -1, Prop.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(standardMaterialEClass, StandardMaterial.class, "StandardMaterial", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getStandardMaterial_Colour(), this.getRgb(), "colour", "#ffffff", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Metallic(), ecorePackage.getEDouble(), "metallic", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Roughness(), ecorePackage.getEDouble(), "roughness", "0.6", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_DoubleSided(), ecorePackage.getEBoolean(), "doubleSided", "false", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Translucency(), ecorePackage.getEDouble(), "translucency", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Pattern(), this.getPattern(), "pattern", "none", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Texture(), ecorePackage.getEString(), "texture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_TextureScale(), ecorePackage.getEDouble(), "textureScale", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Sampler(), this.getTextureSampler(), "sampler", "anisotropic", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Wrap(), this.getTextureWrap(), "wrap", "repeat", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Continuous(), ecorePackage.getEBoolean(), "continuous", "false", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ContinuousOffset(), this.getVec3(), "continuousOffset", "0 0 0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ContinuousScale(), this.getVec3(), "continuousScale", "1 1 1", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_NormalMap(), ecorePackage.getEBoolean(), "normalMap", "true", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_NormalScale(), ecorePackage.getEDouble(), "normalScale", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_NormalTexture(), ecorePackage.getEString(), "normalTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_DirectX(), ecorePackage.getEBoolean(), "directX", "false", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_HeightTexture(), ecorePackage.getEString(), "heightTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_HeightDepth(), ecorePackage.getEDouble(), "heightDepth", "2.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_NormalSampler(), this.getTextureSampler(), "normalSampler", "anisotropic", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Emissive(), this.getRgb(), "emissive", "#000000", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_EmissiveStrength(), ecorePackage.getEDouble(), "emissiveStrength", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_EmissiveTexture(), ecorePackage.getEString(), "emissiveTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_AlphaMode(), this.getAlphaMode(), "alphaMode", "opaque", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Opacity(), ecorePackage.getEDouble(), "opacity", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_AlphaCutoff(), ecorePackage.getEDouble(), "alphaCutoff", "0.5", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_MetallicRoughnessTexture(), ecorePackage.getEString(), "metallicRoughnessTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_OcclusionTexture(), ecorePackage.getEString(), "occlusionTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_OcclusionStrength(), ecorePackage.getEDouble(), "occlusionStrength", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_OcclusionUvSet(), this.getUvSet(), "occlusionUvSet", "first", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Transmission(), ecorePackage.getEDouble(), "transmission", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Thickness(), ecorePackage.getEDouble(), "thickness", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_AttenuationColour(), this.getRgb(), "attenuationColour", "#ffffff", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_AttenuationDistance(), ecorePackage.getEDouble(), "attenuationDistance", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_TransmissionTexture(), ecorePackage.getEString(), "transmissionTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ThicknessTexture(), ecorePackage.getEString(), "thicknessTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Ior(), ecorePackage.getEDouble(), "ior", "1.5", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Specular(), ecorePackage.getEDouble(), "specular", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SpecularColour(), this.getRgb(), "specularColour", "#ffffff", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SpecularTexture(), ecorePackage.getEString(), "specularTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SpecularColourTexture(), ecorePackage.getEString(), "specularColourTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_Clearcoat(), ecorePackage.getEDouble(), "clearcoat", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ClearcoatRoughness(), ecorePackage.getEDouble(), "clearcoatRoughness", "0.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ClearcoatTexture(), ecorePackage.getEString(), "clearcoatTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ClearcoatRoughnessTexture(), ecorePackage.getEString(), "clearcoatRoughnessTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ClearcoatNormalTexture(), ecorePackage.getEString(), "clearcoatNormalTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_ClearcoatNormalScale(), ecorePackage.getEDouble(), "clearcoatNormalScale", "1.0", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SheenColour(), this.getRgb(), "sheenColour", "#000000", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SheenRoughness(), ecorePackage.getEDouble(), "sheenRoughness", "0.5", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SheenColourTexture(), ecorePackage.getEString(), "sheenColourTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStandardMaterial_SheenRoughnessTexture(), ecorePackage.getEString(), "sheenRoughnessTexture", "", 0, 1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getStandardMaterial_Layouts(), this.getMapLayout(), null, "layouts", null, 0, -1, StandardMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(mapLayoutEClass, MapLayout.class, "MapLayout", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMapLayout_Image(), ecorePackage.getEString(), "image", "", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_OffsetU(), ecorePackage.getEDouble(), "offsetU", "0.0", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_OffsetV(), ecorePackage.getEDouble(), "offsetV", "0.0", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_Turn(), ecorePackage.getEDouble(), "turn", "0.0", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_RepeatsU(), ecorePackage.getEDouble(), "repeatsU", "1.0", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_RepeatsV(), ecorePackage.getEDouble(), "repeatsV", "1.0", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_UvSet(), this.getUvSet(), "uvSet", "first", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_WrapU(), this.getTextureWrap(), "wrapU", "repeat", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMapLayout_WrapV(), this.getTextureWrap(), "wrapV", "repeat", 0, 1, MapLayout.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(keyEClass, Key.class, "Key", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getKey_Time(), ecorePackage.getEDouble(), "time", "0.0", 0, 1, Key.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getKey_Value(), ecorePackage.getEDouble(), "value", "0.0", 0, 1, Key.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getKey_Interpolation(), this.getInterpolation(), "interpolation", "smooth", 0, 1, Key.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(laneEClass, Lane.class, "Lane", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLane_Muted(), ecorePackage.getEBoolean(), "muted", "false", 0, 1, Lane.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLane_Solo(), ecorePackage.getEBoolean(), "solo", "false", 0, 1, Lane.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(trackEClass, Track.class, "Track", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getTrack_Target(), this.getElement(), null, "target", null, 0, 1, Track.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTrack_Property(), ecorePackage.getEString(), "property", "", 0, 1, Track.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTrack_Component(), ecorePackage.getEInt(), "component", "0", 0, 1, Track.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTrack_Keys(), this.getKey(), null, "keys", null, 0, -1, Track.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(markerEClass, Marker.class, "Marker", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMarker_Time(), ecorePackage.getEDouble(), "time", "0.0", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Name(), ecorePackage.getEString(), "name", "", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Event(), ecorePackage.getEString(), "event", "", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(cutEClass, Cut.class, "Cut", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getCut_Time(), ecorePackage.getEDouble(), "time", "0.0", 0, 1, Cut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getCut_Camera(), this.getCamera(), null, "camera", null, 0, 1, Cut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(cutOutEClass, CutOut.class, "CutOut", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(copiesEClass, Copies.class, "Copies", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getCopies_Formation(), this.getNode(), null, "formation", null, 0, 1, Copies.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(fenceEClass, Fence.class, "Fence", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFence_Line(), ecorePackage.getEString(), "line", "", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Side(), this.getFenceSide(), "side", "right", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Offset(), ecorePackage.getEDouble(), "offset", "0.6", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Spacing(), ecorePackage.getEDouble(), "spacing", "0.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Stretches(), this.getFenceStretches(), "stretches", "ground", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_From(), ecorePackage.getEDouble(), "from", "0.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_To(), ecorePackage.getEDouble(), "to", "100.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Size(), ecorePackage.getEDouble(), "size", "1.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Turn(), ecorePackage.getEDouble(), "turn", "0.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFence_Lift(), ecorePackage.getEDouble(), "lift", "0.0", 0, 1, Fence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(lampEClass, Lamp.class, "Lamp", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLamp_Kind(), this.getLampKind(), "kind", "point", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Colour(), this.getRgb(), "colour", "#ffffff", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Intensity(), ecorePackage.getEDouble(), "intensity", "5.0", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Range(), ecorePackage.getEDouble(), "range", "15.0", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Angle(), ecorePackage.getEDouble(), "angle", "60.0", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Softness(), ecorePackage.getEDouble(), "softness", "0.3", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Gives(), this.getContribution(), "gives", "both", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Shadows(), ecorePackage.getEBoolean(), "shadows", "true", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLamp_Radius(), ecorePackage.getEDouble(), "radius", "0.05", 0, 1, Lamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(environmentEClass, Environment.class, "Environment", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getEnvironment_Source(), this.getEnvironmentSource(), "source", "sky", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Panorama(), ecorePackage.getEString(), "panorama", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Right(), ecorePackage.getEString(), "right", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Left(), ecorePackage.getEString(), "left", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Top(), ecorePackage.getEString(), "top", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Bottom(), ecorePackage.getEString(), "bottom", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Front(), ecorePackage.getEString(), "front", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Back(), ecorePackage.getEString(), "back", "", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Colour(), this.getRgb(), "colour", "#ffffff", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Background(), ecorePackage.getEBoolean(), "background", "true", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Probe(), ecorePackage.getEBoolean(), "probe", "false", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Quality(), this.getQualityLevel(), "quality", "medium", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Brightness(), ecorePackage.getEDouble(), "brightness", "1.0", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Contrast(), ecorePackage.getEDouble(), "contrast", "1.0", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Saturation(), ecorePackage.getEDouble(), "saturation", "1.0", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getEnvironment_Turn(), ecorePackage.getEDouble(), "turn", "0.0", 0, 1, Environment.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(voxelVolumeEClass, VoxelVolume.class, "VoxelVolume", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getVoxelVolume_Size(), this.getVec3(), "size", "20 10 20", 0, 1, VoxelVolume.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getVoxelVolume_Quality(), this.getQualityLevel(), "quality", "medium", 0, 1, VoxelVolume.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getVoxelVolume_Bounces(), ecorePackage.getEInt(), "bounces", "5", 0, 1, VoxelVolume.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getVoxelVolume_Strength(), ecorePackage.getEDouble(), "strength", "1.0", 0, 1, VoxelVolume.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getVoxelVolume_Reflections(), ecorePackage.getEBoolean(), "reflections", "true", 0, 1, VoxelVolume.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(lightSettingsEClass, LightSettings.class, "LightSettings", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLightSettings_Exposure(), ecorePackage.getEDouble(), "exposure", "0.0", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLightSettings_Bloom(), ecorePackage.getEDouble(), "bloom", "0.15", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLightSettings_AmbientOcclusion(), ecorePackage.getEBoolean(), "ambientOcclusion", "true", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLightSettings_Shadows(), this.getShadowKind(), "shadows", "maps", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLightSettings_ShadowQuality(), this.getQualityLevel(), "shadowQuality", "medium", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLightSettings_Detail(), ecorePackage.getEDouble(), "detail", "1.0", 0, 1, LightSettings.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(interiorMaterialEClass, InteriorMaterial.class, "InteriorMaterial", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getInteriorMaterial_RoomSize(), this.getVec3(), "roomSize", "4 3 5", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoomsFit(), ecorePackage.getEBoolean(), "roomsFit", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoomsKeepSize(), ecorePackage.getEBoolean(), "roomsKeepSize", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoomSeed(), ecorePackage.getEInt(), "roomSeed", "1", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Interior(), ecorePackage.getEBoolean(), "interior", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Rooms(), this.getRoomKind(), "rooms", "homes", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_CornerShade(), ecorePackage.getEDouble(), "cornerShade", "0.5", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_CeilingImage(), ecorePackage.getEString(), "ceilingImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_CeilingScale(), ecorePackage.getEDouble(), "ceilingScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorImage(), ecorePackage.getEString(), "floorImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorScale(), ecorePackage.getEDouble(), "floorScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorFrames(), ecorePackage.getEInt(), "floorFrames", "1", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorFrameRate(), ecorePackage.getEDouble(), "floorFrameRate", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorScrollAcross(), ecorePackage.getEDouble(), "floorScrollAcross", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FloorScrollDown(), ecorePackage.getEDouble(), "floorScrollDown", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackImage(), ecorePackage.getEString(), "backImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackScale(), ecorePackage.getEDouble(), "backScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackAtlas(), ecorePackage.getEBoolean(), "backAtlas", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackColumns(), ecorePackage.getEInt(), "backColumns", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackRows(), ecorePackage.getEInt(), "backRows", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackPadding(), ecorePackage.getEDouble(), "backPadding", "0.02", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackFrameRate(), ecorePackage.getEDouble(), "backFrameRate", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackScrollAcross(), ecorePackage.getEDouble(), "backScrollAcross", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BackScrollDown(), ecorePackage.getEDouble(), "backScrollDown", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideImage(), ecorePackage.getEString(), "sideImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideScale(), ecorePackage.getEDouble(), "sideScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideAtlas(), ecorePackage.getEBoolean(), "sideAtlas", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideColumns(), ecorePackage.getEInt(), "sideColumns", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideRows(), ecorePackage.getEInt(), "sideRows", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SidePadding(), ecorePackage.getEDouble(), "sidePadding", "0.02", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideFrameRate(), ecorePackage.getEDouble(), "sideFrameRate", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideScrollAcross(), ecorePackage.getEDouble(), "sideScrollAcross", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SideScrollDown(), ecorePackage.getEDouble(), "sideScrollDown", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_VariationImage(), ecorePackage.getEString(), "variationImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Furniture(), ecorePackage.getEBoolean(), "furniture", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FurnitureImage(), ecorePackage.getEString(), "furnitureImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FurnitureColumns(), ecorePackage.getEInt(), "furnitureColumns", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FurnitureRows(), ecorePackage.getEInt(), "furnitureRows", "4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_FurnitureDepth(), ecorePackage.getEDouble(), "furnitureDepth", "0.4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Blinds(), ecorePackage.getEDouble(), "blinds", "0.6", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_BlindColour(), this.getRgb(), "blindColour", "#e6dcc8", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoomLightDirection(), this.getVec3(), "roomLightDirection", "0.25 0.9 0.35", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightMultiplier(), this.getRgb(), "lightMultiplier", "#909090", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightAddition(), this.getRgb(), "lightAddition", "#d0d0d0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightMinimum(), this.getRgb(), "lightMinimum", "#606060", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightMaximum(), this.getRgb(), "lightMaximum", "#ffffff", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightColour(), this.getRgb(), "lightColour", "#ffe0b8", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoomBrightness(), ecorePackage.getEDouble(), "roomBrightness", "1.5", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightVariation(), ecorePackage.getEBoolean(), "lightVariation", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LitByDay(), ecorePackage.getEDouble(), "litByDay", "0.1", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LitAtNight(), ecorePackage.getEDouble(), "litAtNight", "0.65", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightImage(), ecorePackage.getEString(), "lightImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightImageScale(), ecorePackage.getEDouble(), "lightImageScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_LightLevels(), ecorePackage.getEInt(), "lightLevels", "3", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_ColourVariation(), ecorePackage.getEDouble(), "colourVariation", "0.6", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Flicker(), ecorePackage.getEDouble(), "flicker", "0.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Daylight(), ecorePackage.getEDouble(), "daylight", "0.12", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_OutsideWall(), ecorePackage.getEBoolean(), "outsideWall", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Facade(), this.getFacadeKind(), "facade", "brick", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallColour(), this.getRgb(), "wallColour", "#ffffff", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallImage(), ecorePackage.getEString(), "wallImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallLocked(), ecorePackage.getEBoolean(), "wallLocked", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallScale(), ecorePackage.getEDouble(), "wallScale", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallNormalImage(), ecorePackage.getEString(), "wallNormalImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_DetailImage(), ecorePackage.getEString(), "detailImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_DetailScale(), ecorePackage.getEDouble(), "detailScale", "3.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_DetailDepth(), ecorePackage.getEDouble(), "detailDepth", "0.4", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallRoughness(), ecorePackage.getEDouble(), "wallRoughness", "0.85", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallEmissiveImage(), ecorePackage.getEString(), "wallEmissiveImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WallEmission(), ecorePackage.getEDouble(), "wallEmission", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SpecularMap(), ecorePackage.getEBoolean(), "specularMap", "true", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SpecularImage(), ecorePackage.getEString(), "specularImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_SpecularMultiplier(), ecorePackage.getEDouble(), "specularMultiplier", "1.0", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_RoofColour(), this.getRgb(), "roofColour", "#55565a", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_WindowRoughness(), ecorePackage.getEDouble(), "windowRoughness", "0.08", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_GlassDiffuse(), ecorePackage.getEDouble(), "glassDiffuse", "0.03", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_GlassImage(), ecorePackage.getEString(), "glassImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_GlassScale(), ecorePackage.getEDouble(), "glassScale", "0.25", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_GlassDepth(), ecorePackage.getEDouble(), "glassDepth", "0.05", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_Reflection(), ecorePackage.getEDouble(), "reflection", "0.12", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInteriorMaterial_ReflectionImage(), ecorePackage.getEString(), "reflectionImage", "", 0, 1, InteriorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(actorClipEClass, ActorClip.class, "ActorClip", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getActorClip_Action(), ecorePackage.getEString(), "action", "", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Start(), ecorePackage.getEDouble(), "start", "0.0", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Length(), ecorePackage.getEDouble(), "length", "4.0", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Offset(), ecorePackage.getEDouble(), "offset", "0.0", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Speed(), ecorePackage.getEDouble(), "speed", "1.0", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Loop(), ecorePackage.getEBoolean(), "loop", "true", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_Fade(), ecorePackage.getEDouble(), "fade", "0.3", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorClip_KeepsPace(), ecorePackage.getEBoolean(), "keepsPace", "true", 0, 1, ActorClip.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(actorMaterialEClass, ActorMaterial.class, "ActorMaterial", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getActorMaterial_Plain(), ecorePackage.getEBoolean(), "plain", "false", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_PlainColour(), this.getRgb(), "plainColour", "#b9785a", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_PlainMetallic(), ecorePackage.getEDouble(), "plainMetallic", "0.0", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_PlainRoughness(), ecorePackage.getEDouble(), "plainRoughness", "0.9", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_MaskImage(), ecorePackage.getEString(), "maskImage", "", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_ClothRoughness(), ecorePackage.getEDouble(), "clothRoughness", "0.85", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_SkinColour(), this.getRgb(), "skinColour", "#d09c7c", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_SkinRoughness(), ecorePackage.getEDouble(), "skinRoughness", "0.55", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_SkinSoftness(), ecorePackage.getEDouble(), "skinSoftness", "0.7", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_WhiteName(), ecorePackage.getEString(), "whiteName", "Cap or hair", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_WhiteWorn(), ecorePackage.getEBoolean(), "whiteWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_WhiteColour(), this.getRgb(), "whiteColour", "#3a2a1e", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_RedName(), ecorePackage.getEString(), "redName", "T-shirt", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_RedWorn(), ecorePackage.getEBoolean(), "redWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_RedColour(), this.getRgb(), "redColour", "#b8322a", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_GreenName(), ecorePackage.getEString(), "greenName", "Sleeves", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_GreenWorn(), ecorePackage.getEBoolean(), "greenWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_GreenColour(), this.getRgb(), "greenColour", "#b8322a", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_MagentaName(), ecorePackage.getEString(), "magentaName", "Long sleeves", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_MagentaWorn(), ecorePackage.getEBoolean(), "magentaWorn", "false", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_MagentaColour(), this.getRgb(), "magentaColour", "#b8322a", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_CyanName(), ecorePackage.getEString(), "cyanName", "Trousers", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_CyanWorn(), ecorePackage.getEBoolean(), "cyanWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_CyanColour(), this.getRgb(), "cyanColour", "#2f4468", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_YellowName(), ecorePackage.getEString(), "yellowName", "Trouser legs", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_YellowWorn(), ecorePackage.getEBoolean(), "yellowWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_YellowColour(), this.getRgb(), "yellowColour", "#2f4468", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_BlueName(), ecorePackage.getEString(), "blueName", "Shoes", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_BlueWorn(), ecorePackage.getEBoolean(), "blueWorn", "true", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_BlueColour(), this.getRgb(), "blueColour", "#2a2624", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_DiffuseImage(), ecorePackage.getEString(), "diffuseImage", "", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_CavityImage(), ecorePackage.getEString(), "cavityImage", "", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_CavityStrength(), ecorePackage.getEDouble(), "cavityStrength", "1.0", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_AccessibilityImage(), ecorePackage.getEString(), "accessibilityImage", "", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_AccessibilityStrength(), ecorePackage.getEDouble(), "accessibilityStrength", "1.0", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_Logo(), ecorePackage.getEBoolean(), "logo", "false", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoImage(), ecorePackage.getEString(), "logoImage", "", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoColour(), this.getRgb(), "logoColour", "#f8f4e8", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoThickness(), ecorePackage.getEDouble(), "logoThickness", "0.0", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoSoftness(), ecorePackage.getEDouble(), "logoSoftness", "0.0", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoOutline(), ecorePackage.getEDouble(), "logoOutline", "0.3", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoOutlineColour(), this.getRgb(), "logoOutlineColour", "#181818", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoU(), ecorePackage.getEDouble(), "logoU", "0.25", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoV(), ecorePackage.getEDouble(), "logoV", "0.265", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoWidth(), ecorePackage.getEDouble(), "logoWidth", "0.115", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getActorMaterial_LogoHeight(), ecorePackage.getEDouble(), "logoHeight", "0.115", 0, 1, ActorMaterial.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(exportTargetEClass, ExportTarget.class, "ExportTarget", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getExportTarget_Preset(), ecorePackage.getEString(), "preset", "", 0, 1, ExportTarget.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getExportTarget_Folder(), ecorePackage.getEString(), "folder", "", 0, 1, ExportTarget.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getExportTarget_OnSave(), ecorePackage.getEBoolean(), "onSave", "false", 0, 1, ExportTarget.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(paintedEClass, Painted.class, "Painted", IS_ABSTRACT, IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPainted_ColourBy(), this.getColourSource(), "colourBy", "unchanged", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_Colours(), ecorePackage.getEInt(), "colours", "4", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_FirstColour(), this.getRgb(), "firstColour", "#ff5d47", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_SecondColour(), this.getRgb(), "secondColour", "#ffc23d", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_ThirdColour(), this.getRgb(), "thirdColour", "#2fc6a4", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_FourthColour(), this.getRgb(), "fourthColour", "#3d8bff", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_FifthColour(), this.getRgb(), "fifthColour", "#a566ff", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_SixthColour(), this.getRgb(), "sixthColour", "#f4f1ea", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_ColourSpread(), this.getSpread(), "colourSpread", "random", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_ColourSpreadImage(), ecorePackage.getEString(), "colourSpreadImage", "", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPainted_ColourField(), this.getInfluence(), null, "colourField", null, 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_ColourImage(), ecorePackage.getEString(), "colourImage", "", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_SetsGlow(), ecorePackage.getEBoolean(), "setsGlow", "false", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_GlowBy(), this.getSpread(), "glowBy", "constant", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_GlowFrom(), ecorePackage.getEDouble(), "glowFrom", "2.0", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_GlowTo(), ecorePackage.getEDouble(), "glowTo", "0.0", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPainted_GlowImage(), ecorePackage.getEString(), "glowImage", "", 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getPainted_GlowField(), this.getInfluence(), null, "glowField", null, 0, 1, Painted.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(mixedMeshEClass, MixedMesh.class, "MixedMesh", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getMixedMesh_Mesh(), this.getMeshSource(), null, "mesh", null, 0, 1, MixedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getMixedMesh_Material(), this.getSceneMaterial(), null, "material", null, 0, 1, MixedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMixedMesh_Weight(), ecorePackage.getEDouble(), "weight", "1.0", 0, 1, MixedMesh.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(influenceEClass, Influence.class, "Influence", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getInfluence_Shape(), this.getFieldForm(), "shape", "sphere", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Falloff(), ecorePackage.getEDouble(), "falloff", "0.5", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Drift(), ecorePackage.getEDouble(), "drift", "0.0", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Image(), ecorePackage.getEString(), "image", "", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getInfluence_Spline(), this.getGenerator(), null, "spline", null, 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Reach(), ecorePackage.getEDouble(), "reach", "1.0", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Inverted(), ecorePackage.getEBoolean(), "inverted", "false", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Outside(), ecorePackage.getEDouble(), "outside", "0.0", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getInfluence_Strength(), ecorePackage.getEDouble(), "strength", "1.0", 0, 1, Influence.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(fieldNodeEClass, FieldNode.class, "FieldNode", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFieldNode_Adds(), ecorePackage.getEBoolean(), "adds", "false", 0, 1, FieldNode.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(effectorEClass, Effector.class, "Effector", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getEffector_Kind(), ecorePackage.getEString(), "kind", "transform", 0, 1, Effector.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getEffector_Settings(), this.getSetting(), null, "settings", null, 0, -1, Effector.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getEffector_ActsOn(), this.getAnimator(), null, "actsOn", null, 0, 1, Effector.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getEffector_Target(), this.getNode(), null, "target", null, 0, 1, Effector.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getEffector_Route(), this.getGenerator(), null, "route", null, 0, 1, Effector.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		// Initialize enums and add enum literals
		initEEnum(textAlignmentEEnum, TextAlignment.class, "TextAlignment");
		addEEnumLiteral(textAlignmentEEnum, TextAlignment.LEFT);
		addEEnumLiteral(textAlignmentEEnum, TextAlignment.CENTRE);
		addEEnumLiteral(textAlignmentEEnum, TextAlignment.RIGHT);

		initEEnum(inkKindEEnum, InkKind.class, "InkKind");
		addEEnumLiteral(inkKindEEnum, InkKind.AUTOMATIC);
		addEEnumLiteral(inkKindEEnum, InkKind.OPAQUE);
		addEEnumLiteral(inkKindEEnum, InkKind.BRIGHT);
		addEEnumLiteral(inkKindEEnum, InkKind.DARK);

		initEEnum(pieceSourceEEnum, PieceSource.class, "PieceSource");
		addEEnumLiteral(pieceSourceEEnum, PieceSource.COPIES);
		addEEnumLiteral(pieceSourceEEnum, PieceSource.PARTS);
		addEEnumLiteral(pieceSourceEEnum, PieceSource.SHARDS);

		initEEnum(mixingEEnum, Mixing.class, "Mixing");
		addEEnumLiteral(mixingEEnum, Mixing.BY_WEIGHT);
		addEEnumLiteral(mixingEEnum, Mixing.IN_TURN);

		initEEnum(legKindEEnum, LegKind.class, "LegKind");
		addEEnumLiteral(legKindEEnum, LegKind.MOVE);
		addEEnumLiteral(legKindEEnum, LegKind.KEEP_PLACES);
		addEEnumLiteral(legKindEEnum, LegKind.LET_GO);

		initEEnum(releaseOrderEEnum, ReleaseOrder.class, "ReleaseOrder");
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.ALL_AT_ONCE);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.LEFT_TO_RIGHT);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.RIGHT_TO_LEFT);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.TOP_DOWN);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.BOTTOM_UP);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.OUTWARDS);
		addEEnumLiteral(releaseOrderEEnum, ReleaseOrder.RANDOM);

		initEEnum(colourSourceEEnum, ColourSource.class, "ColourSource");
		addEEnumLiteral(colourSourceEEnum, ColourSource.UNCHANGED);
		addEEnumLiteral(colourSourceEEnum, ColourSource.SINGLE);
		addEEnumLiteral(colourSourceEEnum, ColourSource.PALETTE);
		addEEnumLiteral(colourSourceEEnum, ColourSource.GRADIENT);
		addEEnumLiteral(colourSourceEEnum, ColourSource.IMAGE);
		addEEnumLiteral(colourSourceEEnum, ColourSource.FORMATION);

		initEEnum(fieldFormEEnum, FieldForm.class, "FieldForm");
		addEEnumLiteral(fieldFormEEnum, FieldForm.EVERYWHERE);
		addEEnumLiteral(fieldFormEEnum, FieldForm.SPHERE);
		addEEnumLiteral(fieldFormEEnum, FieldForm.BOX);
		addEEnumLiteral(fieldFormEEnum, FieldForm.CYLINDER);
		addEEnumLiteral(fieldFormEEnum, FieldForm.RAMP);
		addEEnumLiteral(fieldFormEEnum, FieldForm.NOISE);
		addEEnumLiteral(fieldFormEEnum, FieldForm.RANDOM);
		addEEnumLiteral(fieldFormEEnum, FieldForm.IMAGE);
		addEEnumLiteral(fieldFormEEnum, FieldForm.SPLINE);

		initEEnum(shapeKindEEnum, ShapeKind.class, "ShapeKind");
		addEEnumLiteral(shapeKindEEnum, ShapeKind.BOX);
		addEEnumLiteral(shapeKindEEnum, ShapeKind.SPHERE);
		addEEnumLiteral(shapeKindEEnum, ShapeKind.CYLINDER);
		addEEnumLiteral(shapeKindEEnum, ShapeKind.PLANE);
		addEEnumLiteral(shapeKindEEnum, ShapeKind.ARCH);

		initEEnum(plantKindEEnum, PlantKind.class, "PlantKind");
		addEEnumLiteral(plantKindEEnum, PlantKind.CONIFER);
		addEEnumLiteral(plantKindEEnum, PlantKind.BROADLEAF);
		addEEnumLiteral(plantKindEEnum, PlantKind.BUSH);
		addEEnumLiteral(plantKindEEnum, PlantKind.GRASS);
		addEEnumLiteral(plantKindEEnum, PlantKind.FLOWERS);
		addEEnumLiteral(plantKindEEnum, PlantKind.PEBBLE);

		initEEnum(strokeEffectEEnum, StrokeEffect.class, "StrokeEffect");
		addEEnumLiteral(strokeEffectEEnum, StrokeEffect.PLANT);
		addEEnumLiteral(strokeEffectEEnum, StrokeEffect.ERASE);
		addEEnumLiteral(strokeEffectEEnum, StrokeEffect.RESTORE);

		initEEnum(patternEEnum, Pattern.class, "Pattern");
		addEEnumLiteral(patternEEnum, Pattern.NONE);
		addEEnumLiteral(patternEEnum, Pattern.BRICKS);
		addEEnumLiteral(patternEEnum, Pattern.COBBLES);
		addEEnumLiteral(patternEEnum, Pattern.CONCRETE);
		addEEnumLiteral(patternEEnum, Pattern.PLANKS);
		addEEnumLiteral(patternEEnum, Pattern.WOOD);
		addEEnumLiteral(patternEEnum, Pattern.GRASS);
		addEEnumLiteral(patternEEnum, Pattern.ROCK);
		addEEnumLiteral(patternEEnum, Pattern.SAND);
		addEEnumLiteral(patternEEnum, Pattern.EARTH);
		addEEnumLiteral(patternEEnum, Pattern.SNOW);
		addEEnumLiteral(patternEEnum, Pattern.NOISE);

		initEEnum(easingKindEEnum, EasingKind.class, "EasingKind");
		addEEnumLiteral(easingKindEEnum, EasingKind.LINEAR);
		addEEnumLiteral(easingKindEEnum, EasingKind.POWER);
		addEEnumLiteral(easingKindEEnum, EasingKind.EXPONENTIAL);
		addEEnumLiteral(easingKindEEnum, EasingKind.SINE);
		addEEnumLiteral(easingKindEEnum, EasingKind.BACK);
		addEEnumLiteral(easingKindEEnum, EasingKind.BOUNCE);
		addEEnumLiteral(easingKindEEnum, EasingKind.ELASTIC);
		addEEnumLiteral(easingKindEEnum, EasingKind.STEP);
		addEEnumLiteral(easingKindEEnum, EasingKind.BEZIER);

		initEEnum(curveEndsEEnum, CurveEnds.class, "CurveEnds");
		addEEnumLiteral(curveEndsEEnum, CurveEnds.IN);
		addEEnumLiteral(curveEndsEEnum, CurveEnds.OUT);
		addEEnumLiteral(curveEndsEEnum, CurveEnds.BOTH);

		initEEnum(spreadEEnum, Spread.class, "Spread");
		addEEnumLiteral(spreadEEnum, Spread.CONSTANT);
		addEEnumLiteral(spreadEEnum, Spread.INDEX);
		addEEnumLiteral(spreadEEnum, Spread.RANDOM);
		addEEnumLiteral(spreadEEnum, Spread.TEXTURE);
		addEEnumLiteral(spreadEEnum, Spread.DISTANCE);
		addEEnumLiteral(spreadEEnum, Spread.HEIGHT);
		addEEnumLiteral(spreadEEnum, Spread.WIDTH);
		addEEnumLiteral(spreadEEnum, Spread.FIELD);

		initEEnum(emptyShapeEEnum, EmptyShape.class, "EmptyShape");
		addEEnumLiteral(emptyShapeEEnum, EmptyShape.POINT);
		addEEnumLiteral(emptyShapeEEnum, EmptyShape.BOX);
		addEEnumLiteral(emptyShapeEEnum, EmptyShape.SPHERE);

		initEEnum(textureSamplerEEnum, TextureSampler.class, "TextureSampler");
		addEEnumLiteral(textureSamplerEEnum, TextureSampler.ANISOTROPIC);
		addEEnumLiteral(textureSamplerEEnum, TextureSampler.TRILINEAR);
		addEEnumLiteral(textureSamplerEEnum, TextureSampler.BILINEAR);
		addEEnumLiteral(textureSamplerEEnum, TextureSampler.NEAREST);

		initEEnum(textureWrapEEnum, TextureWrap.class, "TextureWrap");
		addEEnumLiteral(textureWrapEEnum, TextureWrap.REPEAT);
		addEEnumLiteral(textureWrapEEnum, TextureWrap.MIRROR);
		addEEnumLiteral(textureWrapEEnum, TextureWrap.CLAMP);

		initEEnum(alphaModeEEnum, AlphaMode.class, "AlphaMode");
		addEEnumLiteral(alphaModeEEnum, AlphaMode.OPAQUE);
		addEEnumLiteral(alphaModeEEnum, AlphaMode.MASK);
		addEEnumLiteral(alphaModeEEnum, AlphaMode.BLEND);

		initEEnum(uvSetEEnum, UvSet.class, "UvSet");
		addEEnumLiteral(uvSetEEnum, UvSet.FIRST);
		addEEnumLiteral(uvSetEEnum, UvSet.SECOND);

		initEEnum(interpolationEEnum, Interpolation.class, "Interpolation");
		addEEnumLiteral(interpolationEEnum, Interpolation.STEP);
		addEEnumLiteral(interpolationEEnum, Interpolation.LINEAR);
		addEEnumLiteral(interpolationEEnum, Interpolation.EASED);
		addEEnumLiteral(interpolationEEnum, Interpolation.SMOOTH);

		initEEnum(fenceSideEEnum, FenceSide.class, "FenceSide");
		addEEnumLiteral(fenceSideEEnum, FenceSide.MIDDLE);
		addEEnumLiteral(fenceSideEEnum, FenceSide.LEFT);
		addEEnumLiteral(fenceSideEEnum, FenceSide.RIGHT);
		addEEnumLiteral(fenceSideEEnum, FenceSide.BOTH);

		initEEnum(fenceStretchesEEnum, FenceStretches.class, "FenceStretches");
		addEEnumLiteral(fenceStretchesEEnum, FenceStretches.GROUND);
		addEEnumLiteral(fenceStretchesEEnum, FenceStretches.BRIDGES);
		addEEnumLiteral(fenceStretchesEEnum, FenceStretches.ALL);

		initEEnum(lampKindEEnum, LampKind.class, "LampKind");
		addEEnumLiteral(lampKindEEnum, LampKind.POINT);
		addEEnumLiteral(lampKindEEnum, LampKind.SPOT);

		initEEnum(contributionEEnum, Contribution.class, "Contribution");
		addEEnumLiteral(contributionEEnum, Contribution.BOTH);
		addEEnumLiteral(contributionEEnum, Contribution.DIRECT);
		addEEnumLiteral(contributionEEnum, Contribution.INDIRECT);

		initEEnum(qualityLevelEEnum, QualityLevel.class, "QualityLevel");
		addEEnumLiteral(qualityLevelEEnum, QualityLevel.LOW);
		addEEnumLiteral(qualityLevelEEnum, QualityLevel.MEDIUM);
		addEEnumLiteral(qualityLevelEEnum, QualityLevel.HIGH);

		initEEnum(shadowKindEEnum, ShadowKind.class, "ShadowKind");
		addEEnumLiteral(shadowKindEEnum, ShadowKind.MAPS);
		addEEnumLiteral(shadowKindEEnum, ShadowKind.FIELDS);
		addEEnumLiteral(shadowKindEEnum, ShadowKind.NONE);

		initEEnum(environmentSourceEEnum, EnvironmentSource.class, "EnvironmentSource");
		addEEnumLiteral(environmentSourceEEnum, EnvironmentSource.SKY);
		addEEnumLiteral(environmentSourceEEnum, EnvironmentSource.PANORAMA);
		addEEnumLiteral(environmentSourceEEnum, EnvironmentSource.FACES);
		addEEnumLiteral(environmentSourceEEnum, EnvironmentSource.COLOUR);

		initEEnum(pairByEEnum, PairBy.class, "PairBy");
		addEEnumLiteral(pairByEEnum, PairBy.INDEX);
		addEEnumLiteral(pairByEEnum, PairBy.DISTANCE);
		addEEnumLiteral(pairByEEnum, PairBy.RANDOM);

		initEEnum(spinAxisEEnum, SpinAxis.class, "SpinAxis");
		addEEnumLiteral(spinAxisEEnum, SpinAxis.X);
		addEEnumLiteral(spinAxisEEnum, SpinAxis.Y);
		addEEnumLiteral(spinAxisEEnum, SpinAxis.Z);
		addEEnumLiteral(spinAxisEEnum, SpinAxis.RANDOM);

		initEEnum(legEndEEnum, LegEnd.class, "LegEnd");
		addEEnumLiteral(legEndEEnum, LegEnd.TARGET);
		addEEnumLiteral(legEndEEnum, LegEnd.ORIGIN);

		initEEnum(roomKindEEnum, RoomKind.class, "RoomKind");
		addEEnumLiteral(roomKindEEnum, RoomKind.HOMES);
		addEEnumLiteral(roomKindEEnum, RoomKind.OFFICES);
		addEEnumLiteral(roomKindEEnum, RoomKind.SHOPS);

		initEEnum(facadeKindEEnum, FacadeKind.class, "FacadeKind");
		addEEnumLiteral(facadeKindEEnum, FacadeKind.BRICK);
		addEEnumLiteral(facadeKindEEnum, FacadeKind.PLASTER);
		addEEnumLiteral(facadeKindEEnum, FacadeKind.CONCRETE);
		addEEnumLiteral(facadeKindEEnum, FacadeKind.GLASS);

		// Initialize data types
		initEDataType(vec3EDataType, Vec3.class, "Vec3", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(rgbEDataType, Rgb.class, "Rgb", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);

		// Create resource
		createResource(eNS_URI);

		// Create annotations
		// parameter
		createParameterAnnotations();
	}

	/**
	 * Initializes the annotations for <b>parameter</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createParameterAnnotations() {
		String source = "parameter";
		addAnnotation
		  (getElement_Name(),
		   source,
		   new String[] {
			   "label", "Name"
		   });
		addAnnotation
		  (getNode_Visible(),
		   source,
		   new String[] {
			   "label", "Included",
			   "description", "Without this, the node and its children are left out of the viewport, renders and exports."
		   });
		addAnnotation
		  (getNode_Position(),
		   source,
		   new String[] {
			   "label", "Position",
			   "section", "Transform",
			   "unit", "m",
			   "min", "-1e9",
			   "max", "1e9",
			   "keyed", "true"
		   });
		addAnnotation
		  (getNode_Rotation(),
		   source,
		   new String[] {
			   "label", "Rotation",
			   "section", "Transform",
			   "unit", "\u00b0",
			   "min", "-1e6",
			   "max", "1e6",
			   "description", "Applied about Z, then X, then Y.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getNode_Scale(),
		   source,
		   new String[] {
			   "label", "Scale",
			   "section", "Transform",
			   "min", "-1e6",
			   "max", "1e6",
			   "keyed", "true"
		   });
		addAnnotation
		  (getNode_OnGround(),
		   source,
		   new String[] {
			   "label", "On the ground",
			   "section", "Transform",
			   "description", "Keeps it standing on the terrain below or above it, wherever either is moved."
		   });
		addAnnotation
		  (getNode_GroundOffset(),
		   source,
		   new String[] {
			   "label", "Above ground",
			   "section", "Transform",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "onGround:true",
			   "description", "The gap under its mesh, or under its origin if it has no mesh."
		   });
		addAnnotation
		  (getNode_LooksAt(),
		   source,
		   new String[] {
			   "label", "Looks at",
			   "section", "Constraints",
			   "targets", "placed",
			   "description", "Turns its front towards another node."
		   });
		addAnnotation
		  (getNode_LookWeight(),
		   source,
		   new String[] {
			   "label", "By",
			   "section", "Constraints",
			   "min", "0",
			   "max", "1",
			   "when", "looksAt:*",
			   "keyed", "true",
			   "description", "At 0 it keeps its own rotation."
		   });
		addAnnotation
		  (getNode_Follows(),
		   source,
		   new String[] {
			   "label", "Follows",
			   "section", "Constraints",
			   "targets", "spline TerrainNode",
			   "description", "A spline, or a terrain with a road or another line. Position and rotation then count from the place on it."
		   });
		addAnnotation
		  (getNode_Along(),
		   source,
		   new String[] {
			   "label", "Along",
			   "section", "Constraints",
			   "unit", "%",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "follows:*",
			   "keyed", "true",
			   "description", "Of the length, so linear keys give an even speed. A closed path goes round again beyond 100."
		   });
		addAnnotation
		  (getNode_TurnsAlong(),
		   source,
		   new String[] {
			   "label", "Turns with it",
			   "section", "Constraints",
			   "when", "follows:*"
		   });
		addAnnotation
		  (getNode_Banking(),
		   source,
		   new String[] {
			   "label", "Banking",
			   "section", "Constraints",
			   "min", "-10",
			   "max", "10",
			   "when", "turnsAlong:true",
			   "keyed", "true",
			   "description", "At 1 it leans into bends as a bicycle at its speed would."
		   });
		addAnnotation
		  (getNode_RidesOn(),
		   source,
		   new String[] {
			   "label", "Rides on",
			   "section", "Constraints",
			   "targets", "placed",
			   "when", "follows:null",
			   "description", "Position and rotation then count from that node, or from one of its bones."
		   });
		addAnnotation
		  (getNode_Locked(),
		   source,
		   new String[] {
			   "label", "Locked",
			   "description", "A locked node and its children cannot be picked or dragged in the viewport."
		   });
		addAnnotation
		  (getDrawn_Mesh(),
		   source,
		   new String[] {
			   "label", "Mesh",
			   "section", "Look"
		   });
		addAnnotation
		  (getDrawn_Material(),
		   source,
		   new String[] {
			   "label", "Material",
			   "section", "Look",
			   "none", "The mesh\'s own",
			   "description", "One material replaces all of a mesh file\'s own. To edit those, choose Unpack in the node\'s context menu."
		   });
		addAnnotation
		  (terrainNodeEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getTerrainNode_File(),
		   source,
		   new String[] {
			   "label", "File",
			   "section", "Terrain",
			   "extensions", "terrain"
		   });
		addAnnotation
		  (getTerrainNode_Wind(),
		   source,
		   new String[] {
			   "label", "Speed",
			   "section", "Wind",
			   "unit", "m/s",
			   "min", "0",
			   "max", "30",
			   "description", "It moves the plants that sway, as the time runs."
		   });
		addAnnotation
		  (getTerrainNode_WindHeading(),
		   source,
		   new String[] {
			   "label", "Towards",
			   "section", "Wind",
			   "unit", "\u00b0",
			   "min", "-360",
			   "max", "360",
			   "description", "Clockwise from the terrain\'s north."
		   });
		addAnnotation
		  (sunEClass,
		   source,
		   new String[] {
			   "ignores", "position rotation scale onGround"
		   });
		addAnnotation
		  (getSun_TimeOfDay(),
		   source,
		   new String[] {
			   "label", "Time of day",
			   "section", "Sun",
			   "unit", "h",
			   "min", "0",
			   "max", "24",
			   "description", "The sun rises towards +X at 6 and sets at 18.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Inclination(),
		   source,
		   new String[] {
			   "label", "Inclination",
			   "section", "Sun",
			   "unit", "\u00b0",
			   "min", "0",
			   "max", "180",
			   "description", "At 90 the sun passes overhead.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Heading(),
		   source,
		   new String[] {
			   "label", "Heading",
			   "section", "Sun",
			   "unit", "\u00b0",
			   "min", "-360",
			   "max", "360",
			   "description", "Turns its path clockwise, seen from above. At 0 it rises towards +X.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Colour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Sun",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Intensity(),
		   source,
		   new String[] {
			   "label", "Intensity",
			   "section", "Sun",
			   "min", "0",
			   "max", "10",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_SkyIntensity(),
		   source,
		   new String[] {
			   "label", "Sky light",
			   "section", "Sun",
			   "min", "0",
			   "max", "10",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Size(),
		   source,
		   new String[] {
			   "label", "Size",
			   "section", "Sun",
			   "unit", "\u00b0",
			   "min", "0",
			   "max", "20",
			   "description", "The width of its disc, which sets how soft distance-field shadows are.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getSun_Gives(),
		   source,
		   new String[] {
			   "label", "Gives",
			   "section", "Sun",
			   "description", "Direct light, the light that bounces in a voxel volume, or both."
		   });
		addAnnotation
		  (getCamera_FieldOfView(),
		   source,
		   new String[] {
			   "label", "Field of view",
			   "section", "Camera",
			   "unit", "\u00b0",
			   "min", "1",
			   "max", "170",
			   "description", "From the bottom of the picture to its top.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getCamera_DepthOfField(),
		   source,
		   new String[] {
			   "label", "Depth of field",
			   "section", "Camera",
			   "description", "Blurs what is nearer or further than the focus, in renders and in the viewport at rest."
		   });
		addAnnotation
		  (getCamera_FocusOn(),
		   source,
		   new String[] {
			   "label", "Focus on",
			   "section", "Camera",
			   "none", "A distance",
			   "targets", "placed",
			   "when", "depthOfField:true"
		   });
		addAnnotation
		  (getCamera_FocusDistance(),
		   source,
		   new String[] {
			   "label", "Focus at",
			   "section", "Camera",
			   "unit", "m",
			   "min", "0.01",
			   "max", "1e6",
			   "when", "focusOn:null",
			   "keyed", "true",
			   "description", "Along the line of sight."
		   });
		addAnnotation
		  (getCamera_Aperture(),
		   source,
		   new String[] {
			   "label", "Aperture",
			   "section", "Camera",
			   "unit", "f/",
			   "min", "0.01",
			   "max", "128",
			   "when", "depthOfField:true",
			   "keyed", "true",
			   "description", "The f-number. A smaller one blurs more, and large scenes need far less than a real lens has."
		   });
		addAnnotation
		  (generatorEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getGenerator_Surface(),
		   source,
		   new String[] {
			   "when", "kind:surface terrain fill",
			   "targets", "MeshNode TerrainNode",
			   "label", "Mesh or terrain"
		   });
		addAnnotation
		  (getGenerator_Text(),
		   source,
		   new String[] {
			   "label", "Text",
			   "description", "Type \\n to start a new line.",
			   "when", "kind:text"
		   });
		addAnnotation
		  (getGenerator_Font(),
		   source,
		   new String[] {
			   "label", "Font",
			   "extensions", "ttf otf",
			   "description", "A TrueType or OpenType file. With none, it is Inter Bold.",
			   "when", "kind:text"
		   });
		addAnnotation
		  (getGenerator_Alignment(),
		   source,
		   new String[] {
			   "label", "Align lines",
			   "when", "kind:text"
		   });
		addAnnotation
		  (getGenerator_LetterSpacing(),
		   source,
		   new String[] {
			   "label", "Letter spacing",
			   "min", "-0.5",
			   "max", "10",
			   "description", "Added between letters, as a share of the height.",
			   "when", "kind:text"
		   });
		addAnnotation
		  (getGenerator_LineSpacing(),
		   source,
		   new String[] {
			   "label", "Line spacing",
			   "min", "0.1",
			   "max", "10",
			   "description", "As a multiple of the usual spacing.",
			   "when", "kind:text"
		   });
		addAnnotation
		  (getGenerator_Drawing(),
		   source,
		   new String[] {
			   "label", "Drawing",
			   "extensions", "svg",
			   "when", "kind:svg"
		   });
		addAnnotation
		  (getGenerator_Image(),
		   source,
		   new String[] {
			   "label", "Image",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "kind:image"
		   });
		addAnnotation
		  (getGenerator_Ink(),
		   source,
		   new String[] {
			   "label", "Takes",
			   "description", "Which part of the picture is the shape.",
			   "when", "kind:svg image"
		   });
		addAnnotation
		  (getGenerator_Jitter(),
		   source,
		   new String[] {
			   "label", "Shift",
			   "section", "Jitter",
			   "unit", "m",
			   "min", "0",
			   "max", "1e5",
			   "description", "The most by which each place is moved at random."
		   });
		addAnnotation
		  (getGenerator_TurnJitter(),
		   source,
		   new String[] {
			   "label", "Turn",
			   "section", "Jitter",
			   "unit", "\u00b0",
			   "min", "0",
			   "max", "1e5",
			   "description", "The most by which each place is turned at random."
		   });
		addAnnotation
		  (getGenerator_SizeJitter(),
		   source,
		   new String[] {
			   "label", "Scale",
			   "section", "Jitter",
			   "min", "0",
			   "max", "1",
			   "description", "The share by which each may be larger or smaller."
		   });
		addAnnotation
		  (getGenerator_Seed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "section", "Jitter",
			   "min", "0",
			   "max", "999999",
			   "description", "Of the jitter, and of scattered places."
		   });
		addAnnotation
		  (getGenerator_Mask(),
		   source,
		   new String[] {
			   "label", "Mask",
			   "section", "Leave out",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "An image over the generator\'s flat side. Places under its dark parts are left out."
		   });
		addAnnotation
		  (animatorEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getAnimator_Pieces(),
		   source,
		   new String[] {
			   "label", "Pieces are",
			   "section", "Pieces",
			   "description", "Copies of the mesh, or the mesh taken apart: into its parts or letters, or into shards."
		   });
		addAnnotation
		  (getAnimator_Shards(),
		   source,
		   new String[] {
			   "label", "Shards",
			   "section", "Pieces",
			   "min", "2",
			   "max", "5000",
			   "when", "pieces:shards",
			   "description", "The number of cells by which the mesh is cut."
		   });
		addAnnotation
		  (getAnimator_CutMaterial(),
		   source,
		   new String[] {
			   "label", "Cut faces",
			   "section", "Pieces",
			   "none", "Plain",
			   "when", "pieces:shards"
		   });
		addAnnotation
		  (getAnimator_Fit(),
		   source,
		   new String[] {
			   "label", "Piece size",
			   "section", "Pieces",
			   "unit", "m",
			   "min", "0",
			   "max", "1e6",
			   "when", "pieces:copies",
			   "description", "Formations make room for this box, and each mesh is scaled to fit it. With 0, the mesh keeps its own size."
		   });
		addAnnotation
		  (getAnimator_Mixing(),
		   source,
		   new String[] {
			   "label", "Meshes mix",
			   "section", "Pieces",
			   "when", "moreMeshes:*"
		   });
		addAnnotation
		  (getAnimator_Weight(),
		   source,
		   new String[] {
			   "label", "Weight",
			   "section", "Pieces",
			   "min", "0",
			   "max", "1000",
			   "when", "mixing:byWeight",
			   "description", "The first mesh\'s share, against the weights of the others."
		   });
		addAnnotation
		  (getAnimator_Seed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "section", "Pieces",
			   "min", "0",
			   "max", "999999",
			   "description", "Of the mix, the shards and random colours."
		   });
		addAnnotation
		  (getAnimator_Start(),
		   source,
		   new String[] {
			   "label", "Starts in",
			   "section", "Instances",
			   "description", "A generator, or a group of generators.",
			   "targets", "formation"
		   });
		addAnnotation
		  (getAnimator_Count(),
		   source,
		   new String[] {
			   "label", "Count",
			   "section", "Instances",
			   "min", "0",
			   "max", "16000000",
			   "zero", "Automatic",
			   "description", "With 0, as many as the largest formation has places. On a smaller one the surplus stacks.",
			   "when", "pieces:copies"
		   });
		addAnnotation
		  (getAnimator_Anchor(),
		   source,
		   new String[] {
			   "label", "Texture fits in",
			   "section", "Instances",
			   "targets", "formation",
			   "none", "First target",
			   "description", "The formation in which a continuous texture is whole, and whose grid coordinates the instances carry."
		   });
		addAnnotation
		  (getAnimator_SampleRate(),
		   source,
		   new String[] {
			   "label", "Sample rate",
			   "section", "Bake",
			   "unit", "Hz",
			   "min", "1",
			   "max", "240",
			   "description", "How many poses a second are kept of a fall. All else plays live."
		   });
		addAnnotation
		  (legEClass,
		   source,
		   new String[] {
			   "folded", "Exponent,Variation"
		   });
		addAnnotation
		  (getLeg_Name(),
		   source,
		   new String[] {
			   "label", "Name",
			   "description", "With none, it is named after what it does."
		   });
		addAnnotation
		  (getLeg_Kind(),
		   source,
		   new String[] {
			   "label", "Pieces",
			   "description", "They move to a formation, keep their places, or are let go and fall."
		   });
		addAnnotation
		  (getLeg_Target(),
		   source,
		   new String[] {
			   "label", "Moves to",
			   "description", "A generator, or a group of generators.",
			   "targets", "formation",
			   "when", "kind:move"
		   });
		addAnnotation
		  (getLeg_Duration(),
		   source,
		   new String[] {
			   "label", "Duration",
			   "unit", "s",
			   "min", "0.001",
			   "max", "3600"
		   });
		addAnnotation
		  (getLeg_Hold(),
		   source,
		   new String[] {
			   "label", "Then holds",
			   "unit", "s",
			   "min", "0",
			   "max", "3600"
		   });
		addAnnotation
		  (getLeg_Pairing(),
		   source,
		   new String[] {
			   "label", "Pair by",
			   "description", "Which instance takes which place. By distance, each takes one nearby.",
			   "when", "kind:move"
		   });
		addAnnotation
		  (getLeg_Curve(),
		   source,
		   new String[] {
			   "label", "Curve",
			   "section", "Easing",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_Ends(),
		   source,
		   new String[] {
			   "label", "Eases",
			   "section", "Easing",
			   "when", "curve:power exponential sine back bounce elastic step bezier",
			   "description", "In starts gently, and out ends gently."
		   });
		addAnnotation
		  (getLeg_Power(),
		   source,
		   new String[] {
			   "label", "Power",
			   "section", "Easing",
			   "min", "0.1",
			   "max", "20",
			   "when", "curve:power"
		   });
		addAnnotation
		  (getLeg_Steps(),
		   source,
		   new String[] {
			   "label", "Steps",
			   "section", "Easing",
			   "min", "1",
			   "max", "1000",
			   "when", "curve:step"
		   });
		addAnnotation
		  (getLeg_FirstHandleX(),
		   source,
		   new String[] {
			   "label", "First handle X",
			   "section", "Easing",
			   "min", "0",
			   "max", "1",
			   "when", "curve:bezier"
		   });
		addAnnotation
		  (getLeg_FirstHandleY(),
		   source,
		   new String[] {
			   "label", "First handle Y",
			   "section", "Easing",
			   "min", "-0.75",
			   "max", "1.75",
			   "when", "curve:bezier"
		   });
		addAnnotation
		  (getLeg_SecondHandleX(),
		   source,
		   new String[] {
			   "label", "Second handle X",
			   "section", "Easing",
			   "min", "0",
			   "max", "1",
			   "when", "curve:bezier"
		   });
		addAnnotation
		  (getLeg_SecondHandleY(),
		   source,
		   new String[] {
			   "label", "Second handle Y",
			   "section", "Easing",
			   "min", "-0.75",
			   "max", "1.75",
			   "when", "curve:bezier"
		   });
		addAnnotation
		  (getLeg_LateStartBy(),
		   source,
		   new String[] {
			   "label", "Varies by",
			   "section", "Late start",
			   "description", "The part of the duration for which an instance waits.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_LateStartFrom(),
		   source,
		   new String[] {
			   "label", "Value",
			   "section", "Late start",
			   "min", "0",
			   "max", "1",
			   "description", "The constant, or the value for the first index, black or the nearest place.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_LateStartTo(),
		   source,
		   new String[] {
			   "label", "Up to",
			   "section", "Late start",
			   "min", "0",
			   "max", "1",
			   "when", "lateStartBy:index random texture distance height width field",
			   "description", "The value for the last index, white or the furthest place."
		   });
		addAnnotation
		  (getLeg_LateStartImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Late start",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "lateStartBy:texture",
			   "description", "It lies over the flat side of each generator."
		   });
		addAnnotation
		  (getLeg_LateStartPoint(),
		   source,
		   new String[] {
			   "label", "Point",
			   "section", "Late start",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "lateStartBy:distance",
			   "description", "In the animator\'s own space."
		   });
		addAnnotation
		  (getLeg_LateStartField(),
		   source,
		   new String[] {
			   "label", "Field",
			   "section", "Late start",
			   "when", "lateStartBy:field",
			   "description", "Where it is strongest gives the first value."
		   });
		addAnnotation
		  (getLeg_SameFlightTime(),
		   source,
		   new String[] {
			   "label", "Same flight time",
			   "section", "Early finish",
			   "description", "Each instance finishes as much earlier as it starts, so all take equally long.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_EarlyFinishBy(),
		   source,
		   new String[] {
			   "label", "Varies by",
			   "section", "Early finish",
			   "description", "The part of the duration that is left when an instance arrives.",
			   "when", "sameFlightTime:false"
		   });
		addAnnotation
		  (getLeg_EarlyFinishFrom(),
		   source,
		   new String[] {
			   "label", "Value",
			   "section", "Early finish",
			   "min", "0",
			   "max", "1",
			   "description", "The constant, or the value for the first index, black or the nearest place.",
			   "when", "sameFlightTime:false"
		   });
		addAnnotation
		  (getLeg_EarlyFinishTo(),
		   source,
		   new String[] {
			   "label", "Up to",
			   "section", "Early finish",
			   "min", "0",
			   "max", "1",
			   "when", "earlyFinishBy:index random texture distance height width field",
			   "description", "The value for the last index, white or the furthest place."
		   });
		addAnnotation
		  (getLeg_EarlyFinishImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Early finish",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "earlyFinishBy:texture",
			   "description", "It lies over the flat side of each generator."
		   });
		addAnnotation
		  (getLeg_EarlyFinishPoint(),
		   source,
		   new String[] {
			   "label", "Point",
			   "section", "Early finish",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "earlyFinishBy:distance",
			   "description", "In the animator\'s own space."
		   });
		addAnnotation
		  (getLeg_EarlyFinishField(),
		   source,
		   new String[] {
			   "label", "Field",
			   "section", "Early finish",
			   "when", "earlyFinishBy:field",
			   "description", "Where it is strongest gives the first value."
		   });
		addAnnotation
		  (getLeg_ExponentBy(),
		   source,
		   new String[] {
			   "label", "Varies by",
			   "section", "Exponent",
			   "description", "Progress is raised to this power before the easing. Above 1 an instance lags.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_ExponentFrom(),
		   source,
		   new String[] {
			   "label", "Value",
			   "section", "Exponent",
			   "min", "0.05",
			   "max", "20",
			   "description", "The constant, or the value for the first index, black or the nearest place.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_ExponentTo(),
		   source,
		   new String[] {
			   "label", "Up to",
			   "section", "Exponent",
			   "min", "0.05",
			   "max", "20",
			   "when", "exponentBy:index random texture distance height width field",
			   "description", "The value for the last index, white or the furthest place."
		   });
		addAnnotation
		  (getLeg_ExponentImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Exponent",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "exponentBy:texture",
			   "description", "It lies over the flat side of each generator."
		   });
		addAnnotation
		  (getLeg_ExponentPoint(),
		   source,
		   new String[] {
			   "label", "Point",
			   "section", "Exponent",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "exponentBy:distance",
			   "description", "In the animator\'s own space."
		   });
		addAnnotation
		  (getLeg_ExponentField(),
		   source,
		   new String[] {
			   "label", "Field",
			   "section", "Exponent",
			   "when", "exponentBy:field",
			   "description", "Where it is strongest gives the first value."
		   });
		addAnnotation
		  (getLeg_Arc(),
		   source,
		   new String[] {
			   "label", "Arc",
			   "section", "On the way",
			   "unit", "m",
			   "min", "-1e4",
			   "max", "1e4",
			   "description", "How far the middle of each way lies off the straight line.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_ArcScatter(),
		   source,
		   new String[] {
			   "label", "Arc scatter",
			   "section", "On the way",
			   "unit", "m",
			   "min", "0",
			   "max", "1e4",
			   "description", "The most that is added to the arc at random, along each axis.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_Spins(),
		   source,
		   new String[] {
			   "label", "Spins",
			   "section", "On the way",
			   "min", "-100",
			   "max", "100",
			   "description", "Whole extra turns.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_SpinAxis(),
		   source,
		   new String[] {
			   "label", "Spin about",
			   "section", "On the way",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_Route(),
		   source,
		   new String[] {
			   "label", "Along",
			   "section", "On the way",
			   "none", "A straight line",
			   "targets", "spline",
			   "when", "kind:move keepPlaces",
			   "description", "A Spline formation, whose curve the pieces travel along."
		   });
		addAnnotation
		  (getLeg_RouteSpread(),
		   source,
		   new String[] {
			   "label", "Spread",
			   "section", "On the way",
			   "min", "0",
			   "max", "1",
			   "when", "route:*",
			   "description", "At 0 the pieces stream along the curve itself, and at 1 they keep their distances."
		   });
		addAnnotation
		  (getLeg_MeasuredIn(),
		   source,
		   new String[] {
			   "label", "Measured in",
			   "section", "Variation",
			   "description", "The formation whose index, texture and distances set the timing.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_Seed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "section", "Variation",
			   "min", "0",
			   "max", "999999",
			   "description", "Late start, early finish and exponent share the random value of an instance.",
			   "when", "kind:move keepPlaces"
		   });
		addAnnotation
		  (getLeg_Backwards(),
		   source,
		   new String[] {
			   "label", "Backwards",
			   "section", "Fall",
			   "when", "kind:letGo",
			   "description", "Plays the fall backwards, so that the pieces assemble from their heap."
		   });
		addAnnotation
		  (getLeg_ReleaseOrder(),
		   source,
		   new String[] {
			   "label", "Order",
			   "section", "Fall",
			   "when", "kind:letGo",
			   "description", "In the animator\'s own axes. Outwards starts at the blast\'s centre."
		   });
		addAnnotation
		  (getLeg_ReleaseTime(),
		   source,
		   new String[] {
			   "label", "Over",
			   "section", "Fall",
			   "unit", "s",
			   "min", "0",
			   "max", "600",
			   "when", "releaseOrder:leftToRight rightToLeft topDown bottomUp outwards random",
			   "description", "From when the first piece is let go to when the last is."
		   });
		addAnnotation
		  (getLeg_ReleaseField(),
		   source,
		   new String[] {
			   "label", "Released by",
			   "section", "Fall",
			   "when", "kind:letGo",
			   "none", "No field",
			   "description", "A piece also waits until this field gives it a weight of a half."
		   });
		addAnnotation
		  (getLeg_Gravity(),
		   source,
		   new String[] {
			   "label", "Gravity",
			   "section", "Fall",
			   "unit", "m/s\u00b2",
			   "min", "-100",
			   "max", "100",
			   "when", "kind:letGo"
		   });
		addAnnotation
		  (getLeg_Friction(),
		   source,
		   new String[] {
			   "label", "Friction",
			   "section", "Fall",
			   "min", "0",
			   "max", "2",
			   "when", "kind:letGo"
		   });
		addAnnotation
		  (getLeg_Bounce(),
		   source,
		   new String[] {
			   "label", "Bounce",
			   "section", "Fall",
			   "min", "0",
			   "max", "1",
			   "when", "kind:letGo"
		   });
		addAnnotation
		  (getLeg_Floor(),
		   source,
		   new String[] {
			   "label", "Floor",
			   "section", "Fall",
			   "when", "kind:letGo",
			   "description", "An endless level floor through the animator\'s origin, or under the pieces if they reach lower. Terrains and meshes stop the pieces in any case."
		   });
		addAnnotation
		  (getLeg_Wind(),
		   source,
		   new String[] {
			   "label", "Wind",
			   "section", "Fall",
			   "unit", "m/s",
			   "min", "-100",
			   "max", "100",
			   "when", "kind:letGo"
		   });
		addAnnotation
		  (getLeg_Iterations(),
		   source,
		   new String[] {
			   "label", "Iterations",
			   "section", "Fall",
			   "min", "1",
			   "max", "500",
			   "when", "kind:letGo",
			   "description", "Of the solver, in each step. More keep tall stacks steadier, and take longer."
		   });
		addAnnotation
		  (getLeg_Blast(),
		   source,
		   new String[] {
			   "label", "Speed",
			   "section", "Blast",
			   "unit", "m/s",
			   "min", "0",
			   "max", "200",
			   "when", "kind:letGo",
			   "description", "With which a piece at the centre is thrown outwards when it is let go."
		   });
		addAnnotation
		  (getLeg_BlastCentre(),
		   source,
		   new String[] {
			   "label", "Centre",
			   "section", "Blast",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "kind:letGo",
			   "description", "In the animator\'s own space."
		   });
		addAnnotation
		  (getLeg_BlastRadius(),
		   source,
		   new String[] {
			   "label", "Reach",
			   "section", "Blast",
			   "unit", "m",
			   "min", "0.001",
			   "max", "1e5",
			   "when", "kind:letGo"
		   });
		addAnnotation
		  (getConductor_FrameRate(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "1",
			   "max", "240"
		   });
		addAnnotation
		  (getConductor_LoopStart(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getConductor_LoopEnd(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getClip_Delay(),
		   source,
		   new String[] {
			   "label", "Starts at",
			   "section", "Clip",
			   "unit", "s",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getShapeMesh_Shape(),
		   source,
		   new String[] {
			   "label", "Shape"
		   });
		addAnnotation
		  (getShapeMesh_Size(),
		   source,
		   new String[] {
			   "label", "Size",
			   "unit", "m",
			   "min", "0.0001",
			   "max", "1e6"
		   });
		addAnnotation
		  (getFileMesh_File(),
		   source,
		   new String[] {
			   "label", "File",
			   "extensions", "gltf glb obj stl ply fbx dae blend"
		   });
		addAnnotation
		  (extrudedMeshEClass,
		   source,
		   new String[] {
			   "comesLast", "true"
		   });
		addAnnotation
		  (getExtrudedMesh_Height(),
		   source,
		   new String[] {
			   "label", "Height",
			   "unit", "m",
			   "min", "0.001",
			   "max", "1e5",
			   "description", "Of the whole shape, or in a text of a capital letter."
		   });
		addAnnotation
		  (getExtrudedMesh_Depth(),
		   source,
		   new String[] {
			   "label", "Depth",
			   "unit", "m",
			   "min", "0.0001",
			   "max", "1e5"
		   });
		addAnnotation
		  (getExtrudedMesh_Bevel(),
		   source,
		   new String[] {
			   "label", "Bevel",
			   "unit", "m",
			   "min", "0",
			   "max", "1e4",
			   "description", "The width of the chamfer on its edges. It narrows where the shape is too thin for it."
		   });
		addAnnotation
		  (getTextMesh_Text(),
		   source,
		   new String[] {
			   "label", "Text",
			   "description", "Type \\n to start a new line."
		   });
		addAnnotation
		  (getTextMesh_Font(),
		   source,
		   new String[] {
			   "label", "Font",
			   "extensions", "ttf otf",
			   "description", "A TrueType or OpenType file. With none, it is Inter Bold."
		   });
		addAnnotation
		  (getTextMesh_Alignment(),
		   source,
		   new String[] {
			   "label", "Align lines"
		   });
		addAnnotation
		  (getTextMesh_LetterSpacing(),
		   source,
		   new String[] {
			   "label", "Letter spacing",
			   "min", "-0.5",
			   "max", "10",
			   "description", "Added between letters, as a share of the height."
		   });
		addAnnotation
		  (getTextMesh_LineSpacing(),
		   source,
		   new String[] {
			   "label", "Line spacing",
			   "min", "0.1",
			   "max", "10",
			   "description", "As a multiple of the usual spacing."
		   });
		addAnnotation
		  (getSvgMesh_Drawing(),
		   source,
		   new String[] {
			   "label", "Drawing",
			   "extensions", "svg"
		   });
		addAnnotation
		  (getSvgMesh_Ink(),
		   source,
		   new String[] {
			   "label", "Takes",
			   "description", "Which part of the picture is the shape."
		   });
		addAnnotation
		  (getPlantMesh_Kind(),
		   source,
		   new String[] {
			   "label", "Kind"
		   });
		addAnnotation
		  (getPlantMesh_Seed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "min", "0",
			   "max", "999999",
			   "description", "Each seed grows another one of its kind."
		   });
		addAnnotation
		  (getEmpty_Shape(),
		   source,
		   new String[] {
			   "label", "Shown as",
			   "section", "Empty",
			   "description", "A box or sphere is one metre across before scaling. It shows only in the editor."
		   });
		addAnnotation
		  (propLayerEClass,
		   source,
		   new String[] {
			   "ignores", "position rotation scale onGround"
		   });
		addAnnotation
		  (getPropLayer_Density(),
		   source,
		   new String[] {
			   "label", "Fills",
			   "section", "Growth",
			   "unit", "%",
			   "min", "0",
			   "max", "100",
			   "description", "The share of the free places that get a plant, wherever the rules allow. At 0 plants grow only where you paint them."
		   });
		addAnnotation
		  (getPropLayer_Spacing(),
		   source,
		   new String[] {
			   "label", "Spacing",
			   "section", "Growth",
			   "unit", "m",
			   "min", "0.05",
			   "max", "1000",
			   "description", "The least distance between two plants that grow in this layer."
		   });
		addAnnotation
		  (getPropLayer_Clumping(),
		   source,
		   new String[] {
			   "label", "Clumping",
			   "section", "Growth",
			   "min", "0",
			   "max", "1",
			   "description", "Gathers the plants into groves with clearings between them, and each species with its own kind."
		   });
		addAnnotation
		  (getPropLayer_Seed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "section", "Growth",
			   "min", "0",
			   "max", "999999",
			   "description", "Another seed gives other places."
		   });
		addAnnotation
		  (getPropLayer_Reach(),
		   source,
		   new String[] {
			   "label", "Only within",
			   "section", "Growth",
			   "unit", "m",
			   "min", "0",
			   "max", "10000",
			   "description", "Above 0, the plants exist only this near the camera, as grass and pebbles should. They then cast no shadows and are not exported."
		   });
		addAnnotation
		  (getPropLayer_Steepest(),
		   source,
		   new String[] {
			   "label", "Slopes over",
			   "section", "Keeps off",
			   "unit", "\u00b0",
			   "min", "0",
			   "max", "90",
			   "description", "Steeper ground stays bare."
		   });
		addAnnotation
		  (getPropLayer_OffRoads(),
		   source,
		   new String[] {
			   "label", "Roads and pads",
			   "section", "Keeps off"
		   });
		addAnnotation
		  (getPropLayer_OffWater(),
		   source,
		   new String[] {
			   "label", "Water",
			   "section", "Keeps off"
		   });
		addAnnotation
		  (getPropLayer_Clearance(),
		   source,
		   new String[] {
			   "label", "By",
			   "section", "Keeps off",
			   "unit", "m",
			   "min", "0",
			   "max", "1000",
			   "description", "The distance that the plants keep from roads, pads and water."
		   });
		addAnnotation
		  (propEClass,
		   source,
		   new String[] {
			   "ignores", "position rotation scale onGround"
		   });
		addAnnotation
		  (getProp_Weight(),
		   source,
		   new String[] {
			   "label", "Weight",
			   "section", "Species",
			   "min", "0",
			   "max", "1000",
			   "description", "Its share of the plants, against the other species of the layer."
		   });
		addAnnotation
		  (getProp_Smallest(),
		   source,
		   new String[] {
			   "label", "Smallest scale",
			   "section", "Species",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getProp_Largest(),
		   source,
		   new String[] {
			   "label", "Largest scale",
			   "section", "Species",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getProp_Turn(),
		   source,
		   new String[] {
			   "label", "Random turn",
			   "section", "Species",
			   "unit", "\u00b0",
			   "min", "0",
			   "max", "360",
			   "description", "The range of turns about the upright."
		   });
		addAnnotation
		  (getProp_Alignment(),
		   source,
		   new String[] {
			   "label", "Follows slope",
			   "section", "Species",
			   "min", "0",
			   "max", "1",
			   "description", "At 0 it stands upright, at 1 square to the ground."
		   });
		addAnnotation
		  (getProp_Sink(),
		   source,
		   new String[] {
			   "label", "Sinks by",
			   "section", "Species",
			   "min", "-1",
			   "max", "1",
			   "description", "The share of its height that lies under the ground."
		   });
		addAnnotation
		  (getProp_Sway(),
		   source,
		   new String[] {
			   "label", "Sways",
			   "section", "Species",
			   "min", "0",
			   "max", "10",
			   "description", "How far it bends in the terrain\'s wind: about 0.5 for a tree, and 5 for grass."
		   });
		addAnnotation
		  (getProp_ShadeSpread(),
		   source,
		   new String[] {
			   "label", "Varies in shade",
			   "section", "Species",
			   "min", "0",
			   "max", "0.7",
			   "description", "The most by which a plant is lighter or darker than its mesh."
		   });
		addAnnotation
		  (standardMaterialEClass,
		   source,
		   new String[] {
			   "folded", "Transmission,Specular,Clear coat,Sheen"
		   });
		addAnnotation
		  (getStandardMaterial_Colour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "description", "It multiplies the texture.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Metallic(),
		   source,
		   new String[] {
			   "label", "Metallic",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Roughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_DoubleSided(),
		   source,
		   new String[] {
			   "label", "Double-sided"
		   });
		addAnnotation
		  (getStandardMaterial_Translucency(),
		   source,
		   new String[] {
			   "label", "Translucency",
			   "min", "0",
			   "max", "1",
			   "description", "The share of the light that shines through to the far side, as through a leaf or a lampshade.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Pattern(),
		   source,
		   new String[] {
			   "label", "Pattern",
			   "section", "Texture",
			   "description", "A generated texture with its normal map."
		   });
		addAnnotation
		  (getStandardMaterial_Texture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Texture",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "It takes the place of the pattern."
		   });
		addAnnotation
		  (getStandardMaterial_TextureScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Texture",
			   "min", "0.0001",
			   "max", "10000",
			   "description", "On a built-in shape or with a continuous texture, repeats in a metre.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Sampler(),
		   source,
		   new String[] {
			   "label", "Sampler",
			   "section", "Texture",
			   "description", "Anisotropic and trilinear use a mip chain. Bilinear and nearest do not, and shimmer from afar."
		   });
		addAnnotation
		  (getStandardMaterial_Wrap(),
		   source,
		   new String[] {
			   "label", "Edges",
			   "section", "Texture"
		   });
		addAnnotation
		  (getStandardMaterial_Continuous(),
		   source,
		   new String[] {
			   "label", "Continuous",
			   "section", "Texture",
			   "description", "Pieces at rest show one texture, and each keeps its part in flight. It takes the place of the mesh\'s first UV set."
		   });
		addAnnotation
		  (getStandardMaterial_ContinuousOffset(),
		   source,
		   new String[] {
			   "label", "Offset",
			   "section", "Texture",
			   "unit", "m",
			   "min", "-1e6",
			   "max", "1e6",
			   "when", "continuous:true",
			   "description", "Moves the continuous texture."
		   });
		addAnnotation
		  (getStandardMaterial_ContinuousScale(),
		   source,
		   new String[] {
			   "label", "Scale",
			   "section", "Texture",
			   "min", "0.0001",
			   "max", "10000",
			   "when", "continuous:true",
			   "description", "Stretches the continuous texture along each axis."
		   });
		addAnnotation
		  (getStandardMaterial_NormalMap(),
		   source,
		   new String[] {
			   "label", "Enabled",
			   "section", "Normal map"
		   });
		addAnnotation
		  (getStandardMaterial_NormalScale(),
		   source,
		   new String[] {
			   "label", "Scale",
			   "section", "Normal map",
			   "min", "0",
			   "max", "10",
			   "when", "normalMap:true",
			   "description", "0 flattens, 1 is as painted, and more exaggerates.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_NormalTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Normal map",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "normalMap:true",
			   "description", "It takes the place of the height image and of the pattern\'s normal map."
		   });
		addAnnotation
		  (getStandardMaterial_DirectX(),
		   source,
		   new String[] {
			   "label", "DirectX green",
			   "section", "Normal map",
			   "when", "normalMap:true",
			   "description", "Green points down the normal image. Try it if bumps look like dents."
		   });
		addAnnotation
		  (getStandardMaterial_HeightTexture(),
		   source,
		   new String[] {
			   "label", "Height image",
			   "section", "Normal map",
			   "extensions", "png jpg jpeg webp tga dds tif tiff",
			   "when", "normalMap:true",
			   "description", "A normal map is made from its brightness."
		   });
		addAnnotation
		  (getStandardMaterial_HeightDepth(),
		   source,
		   new String[] {
			   "label", "Height depth",
			   "section", "Normal map",
			   "unit", "%",
			   "min", "0",
			   "max", "100",
			   "when", "normalMap:true",
			   "description", "How far white stands above black, as a share of the image\'s width."
		   });
		addAnnotation
		  (getStandardMaterial_NormalSampler(),
		   source,
		   new String[] {
			   "label", "Sampler",
			   "section", "Normal map",
			   "when", "normalMap:true",
			   "description", "Anisotropic and trilinear use a mip chain, so that distant bumps fade. Bilinear and nearest do not."
		   });
		addAnnotation
		  (getStandardMaterial_Emissive(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Emission",
			   "description", "It multiplies the image.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_EmissiveStrength(),
		   source,
		   new String[] {
			   "label", "Strength",
			   "section", "Emission",
			   "min", "0",
			   "max", "10000",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_EmissiveTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Emission",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getStandardMaterial_AlphaMode(),
		   source,
		   new String[] {
			   "label", "Mode",
			   "section", "Transparency",
			   "description", "Mask cuts holes, and blend is see-through. Both read the image\'s alpha."
		   });
		addAnnotation
		  (getStandardMaterial_Opacity(),
		   source,
		   new String[] {
			   "label", "Opacity",
			   "section", "Transparency",
			   "min", "0",
			   "max", "1",
			   "when", "alphaMode:mask blend",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_AlphaCutoff(),
		   source,
		   new String[] {
			   "label", "Cutoff",
			   "section", "Transparency",
			   "min", "0",
			   "max", "1",
			   "when", "alphaMode:mask",
			   "description", "Lower alpha makes a hole."
		   });
		addAnnotation
		  (getStandardMaterial_MetallicRoughnessTexture(),
		   source,
		   new String[] {
			   "label", "Metal, roughness",
			   "section", "More maps",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Green multiplies the roughness, and blue the metallic value."
		   });
		addAnnotation
		  (getStandardMaterial_OcclusionTexture(),
		   source,
		   new String[] {
			   "label", "Occlusion",
			   "section", "More maps",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Red darkens indirect light."
		   });
		addAnnotation
		  (getStandardMaterial_OcclusionStrength(),
		   source,
		   new String[] {
			   "label", "Occlusion strength",
			   "section", "More maps",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_OcclusionUvSet(),
		   source,
		   new String[] {
			   "label", "Occlusion UV set",
			   "section", "More maps",
			   "description", "The second set is not repeated, which suits a baked map."
		   });
		addAnnotation
		  (getStandardMaterial_Transmission(),
		   source,
		   new String[] {
			   "label", "Amount",
			   "section", "Transmission",
			   "min", "0",
			   "max", "1",
			   "description", "At 1 it is glass, which its colour tints and its roughness frosts.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Thickness(),
		   source,
		   new String[] {
			   "label", "Thickness",
			   "section", "Transmission",
			   "min", "0",
			   "max", "10000",
			   "unit", "m",
			   "description", "How far light travels inside, before any scale of the node. At 0 it is a thin pane, which bends no light.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_AttenuationColour(),
		   source,
		   new String[] {
			   "label", "Inner colour",
			   "section", "Transmission",
			   "description", "What white light becomes inside, after the inner distance.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_AttenuationDistance(),
		   source,
		   new String[] {
			   "label", "Inner distance",
			   "section", "Transmission",
			   "min", "0",
			   "max", "10000",
			   "unit", "m",
			   "description", "At 0 the inside is clear.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_TransmissionTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Transmission",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Red multiplies the amount."
		   });
		addAnnotation
		  (getStandardMaterial_ThicknessTexture(),
		   source,
		   new String[] {
			   "label", "Thickness image",
			   "section", "Transmission",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Green multiplies the thickness."
		   });
		addAnnotation
		  (getStandardMaterial_Ior(),
		   source,
		   new String[] {
			   "label", "Refractive index",
			   "section", "Specular",
			   "min", "1",
			   "max", "5",
			   "description", "It sets how much a non-metal mirrors, and how far glass bends light. Water has 1.33, glass 1.5 and diamond 2.42.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_Specular(),
		   source,
		   new String[] {
			   "label", "Amount",
			   "section", "Specular",
			   "min", "0",
			   "max", "1",
			   "description", "It multiplies what a non-metal mirrors.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_SpecularColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Specular",
			   "description", "It tints what a non-metal mirrors head on.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_SpecularTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Specular",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Alpha multiplies the amount."
		   });
		addAnnotation
		  (getStandardMaterial_SpecularColourTexture(),
		   source,
		   new String[] {
			   "label", "Colour image",
			   "section", "Specular",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "It multiplies the colour."
		   });
		addAnnotation
		  (getStandardMaterial_Clearcoat(),
		   source,
		   new String[] {
			   "label", "Amount",
			   "section", "Clear coat",
			   "min", "0",
			   "max", "1",
			   "description", "A layer of varnish over all the rest.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_ClearcoatRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "section", "Clear coat",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_ClearcoatTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Clear coat",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Red multiplies the amount."
		   });
		addAnnotation
		  (getStandardMaterial_ClearcoatRoughnessTexture(),
		   source,
		   new String[] {
			   "label", "Roughness image",
			   "section", "Clear coat",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Green multiplies the roughness."
		   });
		addAnnotation
		  (getStandardMaterial_ClearcoatNormalTexture(),
		   source,
		   new String[] {
			   "label", "Normal map",
			   "section", "Clear coat",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Without one, the coat lies smooth over any bumps."
		   });
		addAnnotation
		  (getStandardMaterial_ClearcoatNormalScale(),
		   source,
		   new String[] {
			   "label", "Normal scale",
			   "section", "Clear coat",
			   "min", "0",
			   "max", "10",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_SheenColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Sheen",
			   "description", "The soft shine of cloth at its edges. Black gives none.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_SheenRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "section", "Sheen",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getStandardMaterial_SheenColourTexture(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Sheen",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "It multiplies the colour."
		   });
		addAnnotation
		  (getStandardMaterial_SheenRoughnessTexture(),
		   source,
		   new String[] {
			   "label", "Roughness image",
			   "section", "Sheen",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Alpha multiplies the roughness."
		   });
		addAnnotation
		  (getMapLayout_OffsetU(),
		   source,
		   new String[] {
			   "label", "Offset U",
			   "min", "-1e6",
			   "max", "1e6"
		   });
		addAnnotation
		  (getMapLayout_OffsetV(),
		   source,
		   new String[] {
			   "label", "Offset V",
			   "min", "-1e6",
			   "max", "1e6"
		   });
		addAnnotation
		  (getMapLayout_Turn(),
		   source,
		   new String[] {
			   "label", "Turn",
			   "min", "-1e6",
			   "max", "1e6",
			   "unit", "\u00b0"
		   });
		addAnnotation
		  (getMapLayout_RepeatsU(),
		   source,
		   new String[] {
			   "label", "Repeats U",
			   "min", "-1e6",
			   "max", "1e6"
		   });
		addAnnotation
		  (getMapLayout_RepeatsV(),
		   source,
		   new String[] {
			   "label", "Repeats V",
			   "min", "-1e6",
			   "max", "1e6"
		   });
		addAnnotation
		  (getMapLayout_UvSet(),
		   source,
		   new String[] {
			   "label", "UV set"
		   });
		addAnnotation
		  (getMapLayout_WrapU(),
		   source,
		   new String[] {
			   "label", "Edges U"
		   });
		addAnnotation
		  (getMapLayout_WrapV(),
		   source,
		   new String[] {
			   "label", "Edges V"
		   });
		addAnnotation
		  (getKey_Time(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getKey_Value(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "-1e9",
			   "max", "1e9"
		   });
		addAnnotation
		  (getMarker_Time(),
		   source,
		   new String[] {
			   "label", "",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getMarker_Event(),
		   source,
		   new String[] {
			   "label", "Event",
			   "description", "A name that an exported level hands to the game at this time."
		   });
		addAnnotation
		  (getCut_Time(),
		   source,
		   new String[] {
			   "label", "Time",
			   "unit", "s",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getCut_Camera(),
		   source,
		   new String[] {
			   "label", "Camera"
		   });
		addAnnotation
		  (cutOutEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (copiesEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getCopies_Formation(),
		   source,
		   new String[] {
			   "label", "Stand in",
			   "section", "Instances",
			   "targets", "formation",
			   "description", "A generator, or a group of generators."
		   });
		addAnnotation
		  (fenceEClass,
		   source,
		   new String[] {
			   "ignores", "position rotation scale onGround"
		   });
		addAnnotation
		  (getFence_Side(),
		   source,
		   new String[] {
			   "label", "Side",
			   "section", "Along the line",
			   "description", "Left and right count from the first point of a line, or from the source of a river."
		   });
		addAnnotation
		  (getFence_Offset(),
		   source,
		   new String[] {
			   "label", "Beyond the edge",
			   "section", "Along the line",
			   "unit", "m",
			   "min", "-1000",
			   "max", "1000",
			   "when", "side:left right both"
		   });
		addAnnotation
		  (getFence_Spacing(),
		   source,
		   new String[] {
			   "label", "Spacing",
			   "section", "Along the line",
			   "unit", "m",
			   "min", "0",
			   "max", "10000",
			   "description", "At 0 the copies lie end to end, as a fence does. Otherwise they stand upright, as lamp posts do."
		   });
		addAnnotation
		  (getFence_Stretches(),
		   source,
		   new String[] {
			   "label", "On",
			   "section", "Along the line",
			   "description", "Chooses among the stretches of a road."
		   });
		addAnnotation
		  (getFence_From(),
		   source,
		   new String[] {
			   "label", "From",
			   "section", "Along the line",
			   "unit", "%",
			   "min", "0",
			   "max", "100"
		   });
		addAnnotation
		  (getFence_To(),
		   source,
		   new String[] {
			   "label", "To",
			   "section", "Along the line",
			   "unit", "%",
			   "min", "0",
			   "max", "100"
		   });
		addAnnotation
		  (getFence_Size(),
		   source,
		   new String[] {
			   "label", "Size",
			   "section", "Along the line",
			   "min", "0.001",
			   "max", "1000",
			   "description", "Scales the mesh."
		   });
		addAnnotation
		  (getFence_Turn(),
		   source,
		   new String[] {
			   "label", "Turn",
			   "section", "Along the line",
			   "unit", "\u00b0",
			   "min", "-180",
			   "max", "180",
			   "description", "Turns the mesh about its upright axis. End to end, its longer side runs along the line at 0."
		   });
		addAnnotation
		  (getFence_Lift(),
		   source,
		   new String[] {
			   "label", "Lift",
			   "section", "Along the line",
			   "unit", "m",
			   "min", "-1000",
			   "max", "1000"
		   });
		addAnnotation
		  (lampEClass,
		   source,
		   new String[] {
			   "ignores", "scale"
		   });
		addAnnotation
		  (getLamp_Kind(),
		   source,
		   new String[] {
			   "label", "Kind",
			   "section", "Light"
		   });
		addAnnotation
		  (getLamp_Colour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Light",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLamp_Intensity(),
		   source,
		   new String[] {
			   "label", "Intensity",
			   "section", "Light",
			   "min", "0",
			   "max", "1e6",
			   "description", "At 1, a white surface one metre away is white.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLamp_Range(),
		   source,
		   new String[] {
			   "label", "Range",
			   "section", "Light",
			   "unit", "m",
			   "min", "0.01",
			   "max", "1e5",
			   "description", "The light fades to nothing at this distance.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLamp_Angle(),
		   source,
		   new String[] {
			   "label", "Cone",
			   "section", "Light",
			   "unit", "\u00b0",
			   "min", "1",
			   "max", "179",
			   "description", "From edge to edge.",
			   "when", "kind:spot",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLamp_Softness(),
		   source,
		   new String[] {
			   "label", "Soft edge",
			   "section", "Light",
			   "min", "0",
			   "max", "1",
			   "description", "The part of the cone over which the light fades.",
			   "when", "kind:spot",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLamp_Gives(),
		   source,
		   new String[] {
			   "label", "Gives",
			   "section", "Light",
			   "description", "Direct light, the light that bounces in a voxel volume, or both."
		   });
		addAnnotation
		  (getLamp_Shadows(),
		   source,
		   new String[] {
			   "label", "Casts shadows",
			   "section", "Shadows"
		   });
		addAnnotation
		  (getLamp_Radius(),
		   source,
		   new String[] {
			   "label", "Radius",
			   "section", "Shadows",
			   "unit", "m",
			   "min", "0",
			   "max", "100",
			   "description", "It sets how soft distance-field shadows are. Nothing within it casts a shadow.",
			   "keyed", "true"
		   });
		addAnnotation
		  (environmentEClass,
		   source,
		   new String[] {
			   "ignores", "rotation scale onGround"
		   });
		addAnnotation
		  (getEnvironment_Source(),
		   source,
		   new String[] {
			   "label", "Source",
			   "section", "Environment"
		   });
		addAnnotation
		  (getEnvironment_Panorama(),
		   source,
		   new String[] {
			   "label", "Panorama",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "description", "An equirectangular image, whose middle lies towards -Z.",
			   "when", "source:panorama"
		   });
		addAnnotation
		  (getEnvironment_Right(),
		   source,
		   new String[] {
			   "label", "Right (+X)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Left(),
		   source,
		   new String[] {
			   "label", "Left (-X)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Top(),
		   source,
		   new String[] {
			   "label", "Top (+Y)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Bottom(),
		   source,
		   new String[] {
			   "label", "Bottom (-Y)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Front(),
		   source,
		   new String[] {
			   "label", "Front (-Z)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Back(),
		   source,
		   new String[] {
			   "label", "Back (+Z)",
			   "section", "Environment",
			   "extensions", "hdr png jpg jpeg webp tga dds",
			   "when", "source:faces"
		   });
		addAnnotation
		  (getEnvironment_Colour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Environment",
			   "when", "source:colour",
			   "keyed", "true"
		   });
		addAnnotation
		  (getEnvironment_Background(),
		   source,
		   new String[] {
			   "label", "As background",
			   "section", "Environment",
			   "description", "Otherwise the sky shows behind the scene.",
			   "when", "source:panorama faces colour"
		   });
		addAnnotation
		  (getEnvironment_Probe(),
		   source,
		   new String[] {
			   "label", "Probe",
			   "section", "Environment",
			   "description", "Lights with a cubemap of the scene, captured at this node\'s position."
		   });
		addAnnotation
		  (getEnvironment_Quality(),
		   source,
		   new String[] {
			   "label", "Quality",
			   "section", "Environment",
			   "description", "The sharpness of reflections."
		   });
		addAnnotation
		  (getEnvironment_Brightness(),
		   source,
		   new String[] {
			   "label", "Brightness",
			   "section", "Adjust",
			   "min", "0",
			   "max", "1000",
			   "keyed", "true"
		   });
		addAnnotation
		  (getEnvironment_Contrast(),
		   source,
		   new String[] {
			   "label", "Contrast",
			   "section", "Adjust",
			   "min", "0",
			   "max", "2",
			   "keyed", "true"
		   });
		addAnnotation
		  (getEnvironment_Saturation(),
		   source,
		   new String[] {
			   "label", "Saturation",
			   "section", "Adjust",
			   "min", "0",
			   "max", "2",
			   "keyed", "true"
		   });
		addAnnotation
		  (getEnvironment_Turn(),
		   source,
		   new String[] {
			   "label", "Rotation",
			   "section", "Adjust",
			   "unit", "\u00b0",
			   "min", "-3600",
			   "max", "3600",
			   "description", "About the vertical.",
			   "when", "source:panorama faces",
			   "keyed", "true"
		   });
		addAnnotation
		  (voxelVolumeEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getVoxelVolume_Size(),
		   source,
		   new String[] {
			   "label", "Size",
			   "section", "Volume",
			   "unit", "m",
			   "min", "0.01",
			   "max", "1e5"
		   });
		addAnnotation
		  (getVoxelVolume_Quality(),
		   source,
		   new String[] {
			   "label", "Quality",
			   "section", "Volume",
			   "description", "The number of voxels and of cones."
		   });
		addAnnotation
		  (getVoxelVolume_Bounces(),
		   source,
		   new String[] {
			   "label", "Bounces",
			   "section", "Volume",
			   "min", "1",
			   "max", "8"
		   });
		addAnnotation
		  (getVoxelVolume_Strength(),
		   source,
		   new String[] {
			   "label", "Strength",
			   "section", "Volume",
			   "min", "0",
			   "max", "10",
			   "description", "It multiplies the bounced light; 1 is true to nature.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getVoxelVolume_Reflections(),
		   source,
		   new String[] {
			   "label", "Glossy reflections",
			   "section", "Volume"
		   });
		addAnnotation
		  (lightSettingsEClass,
		   source,
		   new String[] {
			   "ignores", "position rotation scale onGround"
		   });
		addAnnotation
		  (getLightSettings_Exposure(),
		   source,
		   new String[] {
			   "label", "Exposure",
			   "section", "Picture",
			   "unit", "EV",
			   "min", "-16",
			   "max", "16",
			   "description", "Each step doubles the brightness.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLightSettings_Bloom(),
		   source,
		   new String[] {
			   "label", "Bloom",
			   "section", "Picture",
			   "min", "0",
			   "max", "1",
			   "description", "The share of the light above 1 that spreads.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getLightSettings_AmbientOcclusion(),
		   source,
		   new String[] {
			   "label", "Ambient occlusion",
			   "section", "Picture",
			   "description", "Darkens creases, judging by the picture\'s depth."
		   });
		addAnnotation
		  (getLightSettings_Shadows(),
		   source,
		   new String[] {
			   "label", "Kind",
			   "section", "Shadows",
			   "description", "Shadow maps, or soft shadows from a distance field of each mesh."
		   });
		addAnnotation
		  (getLightSettings_ShadowQuality(),
		   source,
		   new String[] {
			   "label", "Quality",
			   "section", "Shadows",
			   "when", "shadows:maps fields"
		   });
		addAnnotation
		  (getLightSettings_Detail(),
		   source,
		   new String[] {
			   "label", "Detail",
			   "section", "Distance",
			   "min", "0.25",
			   "max", "1000",
			   "description", "Multiplies the distances at which meshes give way to simpler ones. More is slower."
		   });
		addAnnotation
		  (interiorMaterialEClass,
		   source,
		   new String[] {
			   "preset Brick flats", "facade:brick; daylight:0.4; reflection:0.06",
			   "preset Town house", "facade:plaster; wallColour:#f0d8b0; roomSize:3.5 3.2 4; blinds:0.4; daylight:0.4; reflection:0.06",
			   "preset Concrete offices", "facade:concrete; rooms:offices; roomSize:5 3.4 6; colourVariation:0.2; lightColour:#e8f0ff; litByDay:0.4; litAtNight:0.5; daylight:0.3",
			   "preset Glass tower", "facade:glass; rooms:offices; roomSize:6 3.6 7; reflection:0.35; daylight:0.3; blinds:0.35; colourVariation:0.2; lightColour:#e8f0ff; litByDay:0.4; litAtNight:0.55; wallRoughness:0.35",
			   "preset Shops", "facade:glass; rooms:shops; roomSize:5 4 5; blinds:0; litByDay:1; litAtNight:1; lightLevels:1; roomBrightness:1.1; reflection:0.05; wallColour:#806c60"
		   });
		addAnnotation
		  (getInteriorMaterial_RoomSize(),
		   source,
		   new String[] {
			   "label", "Size",
			   "section", "Rooms",
			   "unit", "m",
			   "min", "0.01",
			   "max", "1e4",
			   "description", "Along the object\'s own X, Y and Z.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_RoomsFit(),
		   source,
		   new String[] {
			   "label", "Fit to building",
			   "section", "Rooms",
			   "description", "Stretches rooms so that whole ones fill the mesh\'s bounds. Otherwise they start at its origin."
		   });
		addAnnotation
		  (getInteriorMaterial_RoomsKeepSize(),
		   source,
		   new String[] {
			   "label", "Ignore scale",
			   "section", "Rooms",
			   "description", "A scaled building gets more rooms, and not larger ones."
		   });
		addAnnotation
		  (getInteriorMaterial_RoomSeed(),
		   source,
		   new String[] {
			   "label", "Seed",
			   "section", "Rooms",
			   "min", "0",
			   "max", "999999"
		   });
		addAnnotation
		  (getInteriorMaterial_Interior(),
		   source,
		   new String[] {
			   "label", "Interior",
			   "section", "Rooms",
			   "description", "Without it, windows are flat and still light up."
		   });
		addAnnotation
		  (getInteriorMaterial_Rooms(),
		   source,
		   new String[] {
			   "label", "Style",
			   "section", "Rooms",
			   "when", "interior:true",
			   "description", "Of the generated textures, which stand in wherever there is no image."
		   });
		addAnnotation
		  (getInteriorMaterial_CornerShade(),
		   source,
		   new String[] {
			   "label", "Corner shade",
			   "section", "Rooms",
			   "min", "0",
			   "max", "1",
			   "when", "interior:true"
		   });
		addAnnotation
		  (getInteriorMaterial_CeilingImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Ceiling",
			   "when", "interior:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_CeilingScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Ceiling",
			   "when", "interior:true",
			   "min", "0.01",
			   "max", "1000",
			   "description", "In one room.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_FloorImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Floor",
			   "when", "interior:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_FloorScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Floor",
			   "when", "interior:true",
			   "min", "0.01",
			   "max", "1000",
			   "description", "In one room.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_FloorFrames(),
		   source,
		   new String[] {
			   "label", "Frames",
			   "section", "Floor",
			   "when", "interior:true",
			   "min", "1",
			   "max", "64",
			   "description", "Pictures side by side in the image, for a flip-book."
		   });
		addAnnotation
		  (getInteriorMaterial_FloorFrameRate(),
		   source,
		   new String[] {
			   "label", "Flip-book",
			   "section", "Floor",
			   "when", "interior:true",
			   "unit", "Hz",
			   "min", "0",
			   "max", "120"
		   });
		addAnnotation
		  (getInteriorMaterial_FloorScrollAcross(),
		   source,
		   new String[] {
			   "label", "Scroll across",
			   "section", "Floor",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_FloorScrollDown(),
		   source,
		   new String[] {
			   "label", "Scroll down",
			   "section", "Floor",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_BackImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Back wall",
			   "when", "interior:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_BackScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Back wall",
			   "when", "interior:true",
			   "min", "0.01",
			   "max", "1000",
			   "description", "In one room.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_BackAtlas(),
		   source,
		   new String[] {
			   "label", "Atlas",
			   "section", "Back wall",
			   "when", "interior:true",
			   "description", "The image is a grid of pictures, of which each room picks one."
		   });
		addAnnotation
		  (getInteriorMaterial_BackColumns(),
		   source,
		   new String[] {
			   "label", "Columns",
			   "section", "Back wall",
			   "when", "backAtlas:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_BackRows(),
		   source,
		   new String[] {
			   "label", "Rows",
			   "section", "Back wall",
			   "when", "backAtlas:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_BackPadding(),
		   source,
		   new String[] {
			   "label", "Padding",
			   "section", "Back wall",
			   "when", "backAtlas:true",
			   "min", "0",
			   "max", "0.45",
			   "description", "The share of a picture that is left out on each side."
		   });
		addAnnotation
		  (getInteriorMaterial_BackFrameRate(),
		   source,
		   new String[] {
			   "label", "Flip-book",
			   "section", "Back wall",
			   "when", "backAtlas:true",
			   "unit", "Hz",
			   "min", "0",
			   "max", "120",
			   "description", "Steps through the pictures."
		   });
		addAnnotation
		  (getInteriorMaterial_BackScrollAcross(),
		   source,
		   new String[] {
			   "label", "Scroll across",
			   "section", "Back wall",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_BackScrollDown(),
		   source,
		   new String[] {
			   "label", "Scroll down",
			   "section", "Back wall",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_SideImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Side walls",
			   "when", "interior:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_SideScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Side walls",
			   "when", "interior:true",
			   "min", "0.01",
			   "max", "1000",
			   "description", "In one room.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_SideAtlas(),
		   source,
		   new String[] {
			   "label", "Atlas",
			   "section", "Side walls",
			   "when", "interior:true",
			   "description", "The image is a grid of pictures, of which each room picks one."
		   });
		addAnnotation
		  (getInteriorMaterial_SideColumns(),
		   source,
		   new String[] {
			   "label", "Columns",
			   "section", "Side walls",
			   "when", "sideAtlas:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_SideRows(),
		   source,
		   new String[] {
			   "label", "Rows",
			   "section", "Side walls",
			   "when", "sideAtlas:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_SidePadding(),
		   source,
		   new String[] {
			   "label", "Padding",
			   "section", "Side walls",
			   "when", "sideAtlas:true",
			   "min", "0",
			   "max", "0.45",
			   "description", "The share of a picture that is left out on each side."
		   });
		addAnnotation
		  (getInteriorMaterial_SideFrameRate(),
		   source,
		   new String[] {
			   "label", "Flip-book",
			   "section", "Side walls",
			   "when", "sideAtlas:true",
			   "unit", "Hz",
			   "min", "0",
			   "max", "120",
			   "description", "Steps through the pictures."
		   });
		addAnnotation
		  (getInteriorMaterial_SideScrollAcross(),
		   source,
		   new String[] {
			   "label", "Scroll across",
			   "section", "Side walls",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_SideScrollDown(),
		   source,
		   new String[] {
			   "label", "Scroll down",
			   "section", "Side walls",
			   "when", "interior:true",
			   "unit", "/s",
			   "min", "-100",
			   "max", "100"
		   });
		addAnnotation
		  (getInteriorMaterial_VariationImage(),
		   source,
		   new String[] {
			   "label", "Atlas choice",
			   "section", "Contents",
			   "when", "interior:true",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "One pixel a room, in place of the seed. Red picks the back wall, and green the side walls."
		   });
		addAnnotation
		  (getInteriorMaterial_Furniture(),
		   source,
		   new String[] {
			   "label", "Furniture",
			   "section", "Contents",
			   "when", "interior:true"
		   });
		addAnnotation
		  (getInteriorMaterial_FurnitureImage(),
		   source,
		   new String[] {
			   "label", "Furniture image",
			   "section", "Contents",
			   "when", "furniture:true",
			   "extensions", "png",
			   "description", "A grid of pictures, transparent where the room shows."
		   });
		addAnnotation
		  (getInteriorMaterial_FurnitureColumns(),
		   source,
		   new String[] {
			   "label", "Columns",
			   "section", "Contents",
			   "when", "furniture:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_FurnitureRows(),
		   source,
		   new String[] {
			   "label", "Rows",
			   "section", "Contents",
			   "when", "furniture:true",
			   "min", "1",
			   "max", "64"
		   });
		addAnnotation
		  (getInteriorMaterial_FurnitureDepth(),
		   source,
		   new String[] {
			   "label", "Furniture depth",
			   "section", "Contents",
			   "when", "furniture:true",
			   "min", "0.01",
			   "max", "0.99",
			   "description", "As a share of the room."
		   });
		addAnnotation
		  (getInteriorMaterial_Blinds(),
		   source,
		   new String[] {
			   "label", "Blinds",
			   "section", "Contents",
			   "min", "0",
			   "max", "1",
			   "description", "The furthest that a room\'s blinds come down.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_BlindColour(),
		   source,
		   new String[] {
			   "label", "Blind colour",
			   "section", "Contents"
		   });
		addAnnotation
		  (getInteriorMaterial_RoomLightDirection(),
		   source,
		   new String[] {
			   "label", "Direction",
			   "section", "Room light",
			   "min", "-1",
			   "max", "1",
			   "when", "interior:true",
			   "description", "Towards the light, in the object\'s own space.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LightMultiplier(),
		   source,
		   new String[] {
			   "label", "Multiplier",
			   "section", "Room light",
			   "when", "interior:true",
			   "description", "It multiplies how far a wall faces the light.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LightAddition(),
		   source,
		   new String[] {
			   "label", "Addition",
			   "section", "Room light",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LightMinimum(),
		   source,
		   new String[] {
			   "label", "Minimum",
			   "section", "Room light"
		   });
		addAnnotation
		  (getInteriorMaterial_LightMaximum(),
		   source,
		   new String[] {
			   "label", "Maximum",
			   "section", "Room light"
		   });
		addAnnotation
		  (getInteriorMaterial_LightColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Room light",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_RoomBrightness(),
		   source,
		   new String[] {
			   "label", "Brightness",
			   "section", "Room light",
			   "min", "0",
			   "max", "1000",
			   "description", "What exceeds 1 blooms.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LightVariation(),
		   source,
		   new String[] {
			   "label", "Enabled",
			   "section", "Light variation",
			   "description", "Without it, every room is lit alike."
		   });
		addAnnotation
		  (getInteriorMaterial_LitByDay(),
		   source,
		   new String[] {
			   "label", "Lit by day",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0",
			   "max", "1",
			   "description", "A room is lit while its noise value is under this threshold.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LitAtNight(),
		   source,
		   new String[] {
			   "label", "Lit at night",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0",
			   "max", "1",
			   "description", "The threshold once night has fallen.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_LightImage(),
		   source,
		   new String[] {
			   "label", "Noise image",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Its red takes the place of each room\'s noise value."
		   });
		addAnnotation
		  (getInteriorMaterial_LightImageScale(),
		   source,
		   new String[] {
			   "label", "Pixels a room",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getInteriorMaterial_LightLevels(),
		   source,
		   new String[] {
			   "label", "Levels",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "1",
			   "max", "16",
			   "description", "Of brightness, among the lit rooms."
		   });
		addAnnotation
		  (getInteriorMaterial_ColourVariation(),
		   source,
		   new String[] {
			   "label", "Colour variation",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0",
			   "max", "1"
		   });
		addAnnotation
		  (getInteriorMaterial_Flicker(),
		   source,
		   new String[] {
			   "label", "Flicker",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0",
			   "max", "1",
			   "description", "The share of the lit rooms that flicker.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_Daylight(),
		   source,
		   new String[] {
			   "label", "Daylight",
			   "section", "Light variation",
			   "when", "lightVariation:true",
			   "min", "0",
			   "max", "10",
			   "description", "The brightness of unlit rooms by day."
		   });
		addAnnotation
		  (getInteriorMaterial_OutsideWall(),
		   source,
		   new String[] {
			   "label", "Enabled",
			   "section", "Outside wall",
			   "description", "Without it, the facade is all glass."
		   });
		addAnnotation
		  (getInteriorMaterial_Facade(),
		   source,
		   new String[] {
			   "label", "Style",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "description", "Of the generated textures."
		   });
		addAnnotation
		  (getInteriorMaterial_WallColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_WallImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "extensions", "png",
			   "description", "It is transparent where there is a window."
		   });
		addAnnotation
		  (getInteriorMaterial_WallLocked(),
		   source,
		   new String[] {
			   "label", "Lock to rooms",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "description", "The images repeat with the rooms, and not with the mesh\'s UV set."
		   });
		addAnnotation
		  (getInteriorMaterial_WallScale(),
		   source,
		   new String[] {
			   "label", "Repeats",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getInteriorMaterial_WallNormalImage(),
		   source,
		   new String[] {
			   "label", "Normal map",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_DetailImage(),
		   source,
		   new String[] {
			   "label", "Detail normal",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_DetailScale(),
		   source,
		   new String[] {
			   "label", "Detail repeats",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getInteriorMaterial_DetailDepth(),
		   source,
		   new String[] {
			   "label", "Detail depth",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0",
			   "max", "10"
		   });
		addAnnotation
		  (getInteriorMaterial_WallRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_WallEmissiveImage(),
		   source,
		   new String[] {
			   "label", "Emissive",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_WallEmission(),
		   source,
		   new String[] {
			   "label", "Emissive strength",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0",
			   "max", "1000",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_SpecularMap(),
		   source,
		   new String[] {
			   "label", "Specular texture",
			   "section", "Outside wall",
			   "when", "outsideWall:true"
		   });
		addAnnotation
		  (getInteriorMaterial_SpecularImage(),
		   source,
		   new String[] {
			   "label", "Specular image",
			   "section", "Outside wall",
			   "when", "specularMap:true",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Its red multiplies the reflectance."
		   });
		addAnnotation
		  (getInteriorMaterial_SpecularMultiplier(),
		   source,
		   new String[] {
			   "label", "Specular multiplier",
			   "section", "Outside wall",
			   "when", "outsideWall:true",
			   "min", "0",
			   "max", "25",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_RoofColour(),
		   source,
		   new String[] {
			   "label", "Roof",
			   "section", "Outside wall"
		   });
		addAnnotation
		  (getInteriorMaterial_WindowRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "section", "Glass",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_GlassDiffuse(),
		   source,
		   new String[] {
			   "label", "Diffuse",
			   "section", "Glass",
			   "min", "0",
			   "max", "1",
			   "description", "How much the glass takes the scene\'s light, as dust does.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_GlassImage(),
		   source,
		   new String[] {
			   "label", "Normal map",
			   "section", "Glass",
			   "extensions", "png jpg jpeg webp tga dds"
		   });
		addAnnotation
		  (getInteriorMaterial_GlassScale(),
		   source,
		   new String[] {
			   "label", "Normal repeats",
			   "section", "Glass",
			   "min", "0.001",
			   "max", "1000"
		   });
		addAnnotation
		  (getInteriorMaterial_GlassDepth(),
		   source,
		   new String[] {
			   "label", "Normal depth",
			   "section", "Glass",
			   "min", "0",
			   "max", "10",
			   "description", "It makes reflections wobble."
		   });
		addAnnotation
		  (getInteriorMaterial_Reflection(),
		   source,
		   new String[] {
			   "label", "Reflection",
			   "section", "Glass",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInteriorMaterial_ReflectionImage(),
		   source,
		   new String[] {
			   "label", "Cubemap",
			   "section", "Glass",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Six faces in a row, in the order +X -X +Y -Y +Z -Z. With none, the scene\'s environment is mirrored."
		   });
		addAnnotation
		  (getActorClip_Action(),
		   source,
		   new String[] {
			   "label", "Animation",
			   "description", "An animation of the mesh file. With none, its first."
		   });
		addAnnotation
		  (getActorClip_Start(),
		   source,
		   new String[] {
			   "label", "Starts at",
			   "unit", "s",
			   "min", "0",
			   "max", "86400"
		   });
		addAnnotation
		  (getActorClip_Length(),
		   source,
		   new String[] {
			   "label", "Length",
			   "unit", "s",
			   "min", "0.001",
			   "max", "3600"
		   });
		addAnnotation
		  (getActorClip_Offset(),
		   source,
		   new String[] {
			   "label", "Offset",
			   "unit", "s",
			   "min", "0",
			   "max", "3600",
			   "description", "Where in the animation it begins."
		   });
		addAnnotation
		  (getActorClip_Speed(),
		   source,
		   new String[] {
			   "label", "Speed",
			   "min", "-10",
			   "max", "10",
			   "description", "Below 0 it plays backwards."
		   });
		addAnnotation
		  (getActorClip_Loop(),
		   source,
		   new String[] {
			   "label", "Loop",
			   "description", "Otherwise the animation holds its last pose."
		   });
		addAnnotation
		  (getActorClip_Fade(),
		   source,
		   new String[] {
			   "label", "Cross-fade",
			   "unit", "s",
			   "min", "0",
			   "max", "60",
			   "description", "For how long it blends in from the clip before."
		   });
		addAnnotation
		  (getActorClip_KeepsPace(),
		   source,
		   new String[] {
			   "label", "Keeps pace",
			   "description", "While the actor follows a path, a walk or run plays as fast as the actor moves, so that its feet do not slide."
		   });
		addAnnotation
		  (actorMaterialEClass,
		   source,
		   new String[] {
			   "preset Casual", "plain:false",
			   "preset Summer", "magentaWorn:false; yellowWorn:false; greenWorn:false; redColour:#f2c230; cyanColour:#2a8f8a; blueColour:#f0ece4; whiteColour:#16120f; skinColour:#8a5a3c",
			   "preset Suit", "magentaWorn:true; redColour:#2b2f3a; greenColour:#2b2f3a; magentaColour:#2b2f3a; cyanColour:#23262e; yellowColour:#23262e; blueColour:#3a2418; whiteColour:#b8b4ac; skinColour:#e0b49a",
			   "preset Football", "yellowColour:#1c5ac8; redColour:#1c5ac8; greenColour:#f4f4f0; cyanColour:#f4f4f0; blueColour:#141414; whiteColour:#c08a38; skinColour:#dca888; logo:true",
			   "preset Swimmer", "redWorn:false; greenWorn:false; yellowWorn:false; blueWorn:false; cyanColour:#d02828; whiteColour:#f0f0f0; skinColour:#b47c58",
			   "preset Clay", "plain:true",
			   "preset Metal", "plain:true; plainColour:#d8dade; plainMetallic:1; plainRoughness:0.28",
			   "preset Plastic", "plain:true; plainColour:#e04a28; plainRoughness:0.22"
		   });
		addAnnotation
		  (getActorMaterial_Plain(),
		   source,
		   new String[] {
			   "label", "Plain",
			   "description", "One finish all over, such as clay, metal or plastic. It needs no mask."
		   });
		addAnnotation
		  (getActorMaterial_PlainColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "when", "plain:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_PlainMetallic(),
		   source,
		   new String[] {
			   "label", "Metallic",
			   "min", "0",
			   "max", "1",
			   "when", "plain:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_PlainRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "min", "0",
			   "max", "1",
			   "when", "plain:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_MaskImage(),
		   source,
		   new String[] {
			   "label", "Mask",
			   "extensions", "png",
			   "when", "plain:false",
			   "description", "Eight colours on the second UV set, read unfiltered. With none, the mannequin\'s layout."
		   });
		addAnnotation
		  (getActorMaterial_ClothRoughness(),
		   source,
		   new String[] {
			   "label", "Cloth roughness",
			   "min", "0",
			   "max", "1",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_SkinColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Skin (black)",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_SkinRoughness(),
		   source,
		   new String[] {
			   "label", "Roughness",
			   "section", "Skin (black)",
			   "min", "0",
			   "max", "1",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_SkinSoftness(),
		   source,
		   new String[] {
			   "label", "Softness",
			   "section", "Skin (black)",
			   "min", "0",
			   "max", "1",
			   "when", "plain:false",
			   "description", "Creases of the skin glow red where cloth would darken.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_WhiteName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "White piece",
			   "when", "plain:false",
			   "description", "What the mask\'s white stands for."
		   });
		addAnnotation
		  (getActorMaterial_WhiteWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "White piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_WhiteColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "White piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_RedName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Red piece",
			   "when", "plain:false",
			   "description", "What the mask\'s red stands for."
		   });
		addAnnotation
		  (getActorMaterial_RedWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Red piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_RedColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Red piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_GreenName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Green piece",
			   "when", "plain:false",
			   "description", "What the mask\'s green stands for."
		   });
		addAnnotation
		  (getActorMaterial_GreenWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Green piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_GreenColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Green piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_MagentaName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Magenta piece",
			   "when", "plain:false",
			   "description", "What the mask\'s magenta stands for."
		   });
		addAnnotation
		  (getActorMaterial_MagentaWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Magenta piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_MagentaColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Magenta piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_CyanName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Cyan piece",
			   "when", "plain:false",
			   "description", "What the mask\'s cyan stands for."
		   });
		addAnnotation
		  (getActorMaterial_CyanWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Cyan piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_CyanColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Cyan piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_YellowName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Yellow piece",
			   "when", "plain:false",
			   "description", "What the mask\'s yellow stands for."
		   });
		addAnnotation
		  (getActorMaterial_YellowWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Yellow piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_YellowColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Yellow piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_BlueName(),
		   source,
		   new String[] {
			   "label", "Name",
			   "section", "Blue piece",
			   "when", "plain:false",
			   "description", "What the mask\'s blue stands for."
		   });
		addAnnotation
		  (getActorMaterial_BlueWorn(),
		   source,
		   new String[] {
			   "label", "Worn",
			   "section", "Blue piece",
			   "when", "plain:false",
			   "description", "Otherwise skin shows."
		   });
		addAnnotation
		  (getActorMaterial_BlueColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Blue piece",
			   "when", "plain:false",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_DiffuseImage(),
		   source,
		   new String[] {
			   "label", "Diffuse",
			   "section", "Grey maps",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "It multiplies every colour. With none, cloth gets a generated grain."
		   });
		addAnnotation
		  (getActorMaterial_CavityImage(),
		   source,
		   new String[] {
			   "label", "Cavity",
			   "section", "Grey maps",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Dark in seams and pores, which it also makes dull."
		   });
		addAnnotation
		  (getActorMaterial_CavityStrength(),
		   source,
		   new String[] {
			   "label", "Cavity strength",
			   "section", "Grey maps",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_AccessibilityImage(),
		   source,
		   new String[] {
			   "label", "Accessibility",
			   "section", "Grey maps",
			   "extensions", "png jpg jpeg webp tga dds",
			   "description", "Dark where little light can reach. It darkens creases and softens skin."
		   });
		addAnnotation
		  (getActorMaterial_AccessibilityStrength(),
		   source,
		   new String[] {
			   "label", "Access strength",
			   "section", "Grey maps",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_Logo(),
		   source,
		   new String[] {
			   "label", "Enabled",
			   "section", "Logo"
		   });
		addAnnotation
		  (getActorMaterial_LogoImage(),
		   source,
		   new String[] {
			   "label", "Distance field",
			   "section", "Logo",
			   "when", "logo:true",
			   "extensions", "png",
			   "description", "Make Logo Field, in the menu of a black-and-white image, makes one. With none, a star."
		   });
		addAnnotation
		  (getActorMaterial_LogoColour(),
		   source,
		   new String[] {
			   "label", "Colour",
			   "section", "Logo",
			   "when", "logo:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoThickness(),
		   source,
		   new String[] {
			   "label", "Thickness",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "-1",
			   "max", "1",
			   "description", "Above 0 it is bolder, and below 0 thinner.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoSoftness(),
		   source,
		   new String[] {
			   "label", "Edge softness",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoOutline(),
		   source,
		   new String[] {
			   "label", "Outline",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "0",
			   "max", "1",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoOutlineColour(),
		   source,
		   new String[] {
			   "label", "Outline colour",
			   "section", "Logo",
			   "when", "logo:true",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoU(),
		   source,
		   new String[] {
			   "label", "Centre U",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "-10",
			   "max", "10",
			   "description", "On the first UV set.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoV(),
		   source,
		   new String[] {
			   "label", "Centre V",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "-10",
			   "max", "10",
			   "description", "On the first UV set, from the top.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoWidth(),
		   source,
		   new String[] {
			   "label", "Width",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "0.0001",
			   "max", "10",
			   "description", "As a share of the first UV set.",
			   "keyed", "true"
		   });
		addAnnotation
		  (getActorMaterial_LogoHeight(),
		   source,
		   new String[] {
			   "label", "Height",
			   "section", "Logo",
			   "when", "logo:true",
			   "min", "0.0001",
			   "max", "10",
			   "keyed", "true"
		   });
		addAnnotation
		  (getExportTarget_Folder(),
		   source,
		   new String[] {
			   "label", "Folder",
			   "extensions", "/",
			   "description", "Relative to the scene."
		   });
		addAnnotation
		  (paintedEClass,
		   source,
		   new String[] {
			   "comesLast", "true"
		   });
		addAnnotation
		  (getPainted_ColourBy(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "label", "Colour from",
			   "description", "It takes the place of the material\'s colour. Formation takes the colours of an SVG Drawing or an Image formation."
		   });
		addAnnotation
		  (getPainted_Colours(),
		   source,
		   new String[] {
			   "label", "Colours",
			   "section", "Colour and glow",
			   "min", "2",
			   "max", "6",
			   "when", "colourBy:palette gradient"
		   });
		addAnnotation
		  (getPainted_FirstColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colourBy:single palette gradient",
			   "label", "Colour 1"
		   });
		addAnnotation
		  (getPainted_SecondColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colourBy:palette gradient",
			   "label", "Colour 2"
		   });
		addAnnotation
		  (getPainted_ThirdColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colours:3 4 5 6",
			   "label", "Colour 3"
		   });
		addAnnotation
		  (getPainted_FourthColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colours:4 5 6",
			   "label", "Colour 4"
		   });
		addAnnotation
		  (getPainted_FifthColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colours:5 6",
			   "label", "Colour 5"
		   });
		addAnnotation
		  (getPainted_SixthColour(),
		   source,
		   new String[] {
			   "section", "Colour and glow",
			   "when", "colours:6",
			   "label", "Colour 6"
		   });
		addAnnotation
		  (getPainted_ColourSpread(),
		   source,
		   new String[] {
			   "label", "Varies by",
			   "section", "Colour and glow",
			   "when", "colourBy:palette gradient"
		   });
		addAnnotation
		  (getPainted_ColourSpreadImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Colour and glow",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "colourSpread:texture",
			   "description", "Its brightness chooses the colour."
		   });
		addAnnotation
		  (getPainted_ColourField(),
		   source,
		   new String[] {
			   "label", "Field",
			   "section", "Colour and glow",
			   "when", "colourSpread:field",
			   "description", "Where it is strongest gives the first value."
		   });
		addAnnotation
		  (getPainted_ColourImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Colour and glow",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "colourBy:image",
			   "description", "It lies over the flat side of each generator."
		   });
		addAnnotation
		  (getPainted_SetsGlow(),
		   source,
		   new String[] {
			   "label", "Sets glow",
			   "section", "Colour and glow"
		   });
		addAnnotation
		  (getPainted_GlowBy(),
		   source,
		   new String[] {
			   "label", "Varies by",
			   "section", "Colour and glow",
			   "when", "setsGlow:true"
		   });
		addAnnotation
		  (getPainted_GlowFrom(),
		   source,
		   new String[] {
			   "label", "Glow",
			   "section", "Colour and glow",
			   "min", "0",
			   "max", "100",
			   "when", "setsGlow:true",
			   "description", "At 1 a piece gives off its own colour, and above that it blooms."
		   });
		addAnnotation
		  (getPainted_GlowTo(),
		   source,
		   new String[] {
			   "label", "Up to",
			   "section", "Colour and glow",
			   "min", "0",
			   "max", "100",
			   "when", "glowBy:index random texture distance height width field"
		   });
		addAnnotation
		  (getPainted_GlowImage(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Colour and glow",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "glowBy:texture"
		   });
		addAnnotation
		  (getPainted_GlowField(),
		   source,
		   new String[] {
			   "label", "Field",
			   "section", "Colour and glow",
			   "when", "glowBy:field",
			   "description", "Where it is strongest gives the first value."
		   });
		addAnnotation
		  (getMixedMesh_Mesh(),
		   source,
		   new String[] {
			   "label", "Mesh"
		   });
		addAnnotation
		  (getMixedMesh_Material(),
		   source,
		   new String[] {
			   "label", "Material",
			   "none", "The mesh\'s own"
		   });
		addAnnotation
		  (getMixedMesh_Weight(),
		   source,
		   new String[] {
			   "label", "Weight",
			   "min", "0",
			   "max", "1000"
		   });
		addAnnotation
		  (influenceEClass,
		   source,
		   new String[] {
			   "comesLast", "true"
		   });
		addAnnotation
		  (getInfluence_Shape(),
		   source,
		   new String[] {
			   "label", "Shape",
			   "section", "Field",
			   "description", "Move, turn and scale the node to place it."
		   });
		addAnnotation
		  (getInfluence_Falloff(),
		   source,
		   new String[] {
			   "label", "Falloff",
			   "section", "Field",
			   "min", "0",
			   "max", "1",
			   "when", "shape:sphere box cylinder ramp spline",
			   "keyed", "true",
			   "description", "The share of the shape over which the weight fades."
		   });
		addAnnotation
		  (getInfluence_Drift(),
		   source,
		   new String[] {
			   "label", "Drift",
			   "section", "Field",
			   "unit", "Hz",
			   "min", "-100",
			   "max", "100",
			   "when", "shape:noise",
			   "keyed", "true",
			   "description", "How fast the noise changes."
		   });
		addAnnotation
		  (getInfluence_Image(),
		   source,
		   new String[] {
			   "label", "Image",
			   "section", "Field",
			   "extensions", "png jpg jpeg webp tga dds",
			   "when", "shape:image",
			   "description", "It stands upright, and reaches through all depths. White has the most weight."
		   });
		addAnnotation
		  (getInfluence_Spline(),
		   source,
		   new String[] {
			   "label", "Spline",
			   "section", "Field",
			   "targets", "spline",
			   "when", "shape:spline",
			   "description", "A Spline formation."
		   });
		addAnnotation
		  (getInfluence_Reach(),
		   source,
		   new String[] {
			   "label", "Reach",
			   "section", "Field",
			   "unit", "m",
			   "min", "0.001",
			   "max", "1e5",
			   "when", "shape:spline",
			   "keyed", "true"
		   });
		addAnnotation
		  (getInfluence_Inverted(),
		   source,
		   new String[] {
			   "label", "Invert",
			   "section", "Field"
		   });
		addAnnotation
		  (getInfluence_Outside(),
		   source,
		   new String[] {
			   "label", "Outside",
			   "section", "Field",
			   "min", "0",
			   "max", "1",
			   "keyed", "true",
			   "description", "The weight where the shape has none."
		   });
		addAnnotation
		  (getInfluence_Strength(),
		   source,
		   new String[] {
			   "label", "Strength",
			   "section", "Field",
			   "min", "0",
			   "max", "1",
			   "keyed", "true",
			   "description", "The weight where the shape has the most."
		   });
		addAnnotation
		  (fieldNodeEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getFieldNode_Adds(),
		   source,
		   new String[] {
			   "label", "Add",
			   "section", "Field",
			   "description", "Under another field or an effector: adds to the weights before it. Otherwise it narrows them."
		   });
		addAnnotation
		  (effectorEClass,
		   source,
		   new String[] {
			   "ignores", "onGround"
		   });
		addAnnotation
		  (getEffector_ActsOn(),
		   source,
		   new String[] {
			   "label", "Acts on",
			   "section", "Effector",
			   "description", "Unless one is chosen, it acts on the animator that holds it, or else on all under its parent.",
			   "none", "Automatic"
		   });
		addAnnotation
		  (getEffector_Target(),
		   source,
		   new String[] {
			   "label", "Looks at",
			   "section", "Effector",
			   "none", "The effector",
			   "when", "kind:lookAt"
		   });
		addAnnotation
		  (getEffector_Route(),
		   source,
		   new String[] {
			   "label", "Spline",
			   "section", "Effector",
			   "targets", "spline",
			   "when", "kind:spline",
			   "description", "A Spline formation."
		   });
	}

	/**
	 * <!-- begin-user-doc -->
	 * Defines literals for the meta objects that represent
	 * <ul>
	 *   <li>each class,</li>
	 *   <li>each feature of each class,</li>
	 *   <li>each enum,</li>
	 *   <li>and each data type</li>
	 * </ul>
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public interface Literals {
		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Scene <em>Scene</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Scene
		 * @see org.diorama.model.scene.ScenePackage#getScene()
		 * @generated
		 */
		public static final EClass SCENE = eINSTANCE.getScene();

		/**
		 * The meta object literal for the '<em><b>Format Version</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__FORMAT_VERSION = eINSTANCE.getScene_FormatVersion();

		/**
		 * The meta object literal for the '<em><b>Meshes</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__MESHES = eINSTANCE.getScene_Meshes();

		/**
		 * The meta object literal for the '<em><b>Materials</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__MATERIALS = eINSTANCE.getScene_Materials();

		/**
		 * The meta object literal for the '<em><b>Nodes</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__NODES = eINSTANCE.getScene_Nodes();

		/**
		 * The meta object literal for the '<em><b>Conductor</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__CONDUCTOR = eINSTANCE.getScene_Conductor();

		/**
		 * The meta object literal for the '<em><b>Exports</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__EXPORTS = eINSTANCE.getScene_Exports();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Element <em>Element</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Element
		 * @see org.diorama.model.scene.ScenePackage#getElement()
		 * @generated
		 */
		public static final EClass ELEMENT = eINSTANCE.getElement();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ELEMENT__ID = eINSTANCE.getElement_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ELEMENT__NAME = eINSTANCE.getElement_Name();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Node <em>Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Node
		 * @see org.diorama.model.scene.ScenePackage#getNode()
		 * @generated
		 */
		public static final EClass NODE = eINSTANCE.getNode();

		/**
		 * The meta object literal for the '<em><b>Visible</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__VISIBLE = eINSTANCE.getNode_Visible();

		/**
		 * The meta object literal for the '<em><b>Position</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__POSITION = eINSTANCE.getNode_Position();

		/**
		 * The meta object literal for the '<em><b>Rotation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ROTATION = eINSTANCE.getNode_Rotation();

		/**
		 * The meta object literal for the '<em><b>Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE = eINSTANCE.getNode_Scale();

		/**
		 * The meta object literal for the '<em><b>On Ground</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ON_GROUND = eINSTANCE.getNode_OnGround();

		/**
		 * The meta object literal for the '<em><b>Ground Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__GROUND_OFFSET = eINSTANCE.getNode_GroundOffset();

		/**
		 * The meta object literal for the '<em><b>Looks At</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__LOOKS_AT = eINSTANCE.getNode_LooksAt();

		/**
		 * The meta object literal for the '<em><b>Look Weight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__LOOK_WEIGHT = eINSTANCE.getNode_LookWeight();

		/**
		 * The meta object literal for the '<em><b>Follows</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__FOLLOWS = eINSTANCE.getNode_Follows();

		/**
		 * The meta object literal for the '<em><b>Followed Line</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__FOLLOWED_LINE = eINSTANCE.getNode_FollowedLine();

		/**
		 * The meta object literal for the '<em><b>Along</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ALONG = eINSTANCE.getNode_Along();

		/**
		 * The meta object literal for the '<em><b>Turns Along</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__TURNS_ALONG = eINSTANCE.getNode_TurnsAlong();

		/**
		 * The meta object literal for the '<em><b>Banking</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__BANKING = eINSTANCE.getNode_Banking();

		/**
		 * The meta object literal for the '<em><b>Rides On</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__RIDES_ON = eINSTANCE.getNode_RidesOn();

		/**
		 * The meta object literal for the '<em><b>Ridden Bone</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__RIDDEN_BONE = eINSTANCE.getNode_RiddenBone();

		/**
		 * The meta object literal for the '<em><b>Children</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__CHILDREN = eINSTANCE.getNode_Children();

		/**
		 * The meta object literal for the '<em><b>Locked</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__LOCKED = eINSTANCE.getNode_Locked();

		/**
		 * The meta object literal for the '<em><b>User Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__USER_PROPERTIES = eINSTANCE.getNode_UserProperties();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Group <em>Group</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Group
		 * @see org.diorama.model.scene.ScenePackage#getGroup()
		 * @generated
		 */
		public static final EClass GROUP = eINSTANCE.getGroup();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Drawn <em>Drawn</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Drawn
		 * @see org.diorama.model.scene.ScenePackage#getDrawn()
		 * @generated
		 */
		public static final EClass DRAWN = eINSTANCE.getDrawn();

		/**
		 * The meta object literal for the '<em><b>Mesh</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference DRAWN__MESH = eINSTANCE.getDrawn_Mesh();

		/**
		 * The meta object literal for the '<em><b>Material</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference DRAWN__MATERIAL = eINSTANCE.getDrawn_Material();

		/**
		 * The meta object literal for the '<em><b>Clips</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference DRAWN__CLIPS = eINSTANCE.getDrawn_Clips();

		/**
		 * The meta object literal for the '<em><b>Variant</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute DRAWN__VARIANT = eINSTANCE.getDrawn_Variant();

		/**
		 * The meta object literal for the '<em><b>Morphs</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference DRAWN__MORPHS = eINSTANCE.getDrawn_Morphs();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.MeshNode <em>Mesh Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.MeshNode
		 * @see org.diorama.model.scene.ScenePackage#getMeshNode()
		 * @generated
		 */
		public static final EClass MESH_NODE = eINSTANCE.getMeshNode();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.TerrainNode <em>Terrain Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.TerrainNode
		 * @see org.diorama.model.scene.ScenePackage#getTerrainNode()
		 * @generated
		 */
		public static final EClass TERRAIN_NODE = eINSTANCE.getTerrainNode();

		/**
		 * The meta object literal for the '<em><b>File</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN_NODE__FILE = eINSTANCE.getTerrainNode_File();

		/**
		 * The meta object literal for the '<em><b>Wind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN_NODE__WIND = eINSTANCE.getTerrainNode_Wind();

		/**
		 * The meta object literal for the '<em><b>Wind Heading</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TERRAIN_NODE__WIND_HEADING = eINSTANCE.getTerrainNode_WindHeading();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Sun <em>Sun</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Sun
		 * @see org.diorama.model.scene.ScenePackage#getSun()
		 * @generated
		 */
		public static final EClass SUN = eINSTANCE.getSun();

		/**
		 * The meta object literal for the '<em><b>Time Of Day</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__TIME_OF_DAY = eINSTANCE.getSun_TimeOfDay();

		/**
		 * The meta object literal for the '<em><b>Inclination</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__INCLINATION = eINSTANCE.getSun_Inclination();

		/**
		 * The meta object literal for the '<em><b>Heading</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__HEADING = eINSTANCE.getSun_Heading();

		/**
		 * The meta object literal for the '<em><b>Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__COLOUR = eINSTANCE.getSun_Colour();

		/**
		 * The meta object literal for the '<em><b>Intensity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__INTENSITY = eINSTANCE.getSun_Intensity();

		/**
		 * The meta object literal for the '<em><b>Sky Intensity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__SKY_INTENSITY = eINSTANCE.getSun_SkyIntensity();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__SIZE = eINSTANCE.getSun_Size();

		/**
		 * The meta object literal for the '<em><b>Gives</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SUN__GIVES = eINSTANCE.getSun_Gives();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Camera <em>Camera</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Camera
		 * @see org.diorama.model.scene.ScenePackage#getCamera()
		 * @generated
		 */
		public static final EClass CAMERA = eINSTANCE.getCamera();

		/**
		 * The meta object literal for the '<em><b>Field Of View</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__FIELD_OF_VIEW = eINSTANCE.getCamera_FieldOfView();

		/**
		 * The meta object literal for the '<em><b>Depth Of Field</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__DEPTH_OF_FIELD = eINSTANCE.getCamera_DepthOfField();

		/**
		 * The meta object literal for the '<em><b>Focus On</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CAMERA__FOCUS_ON = eINSTANCE.getCamera_FocusOn();

		/**
		 * The meta object literal for the '<em><b>Focus Distance</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__FOCUS_DISTANCE = eINSTANCE.getCamera_FocusDistance();

		/**
		 * The meta object literal for the '<em><b>Aperture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__APERTURE = eINSTANCE.getCamera_Aperture();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Generator <em>Generator</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Generator
		 * @see org.diorama.model.scene.ScenePackage#getGenerator()
		 * @generated
		 */
		public static final EClass GENERATOR = eINSTANCE.getGenerator();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__KIND = eINSTANCE.getGenerator_Kind();

		/**
		 * The meta object literal for the '<em><b>Settings</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference GENERATOR__SETTINGS = eINSTANCE.getGenerator_Settings();

		/**
		 * The meta object literal for the '<em><b>Surface</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference GENERATOR__SURFACE = eINSTANCE.getGenerator_Surface();

		/**
		 * The meta object literal for the '<em><b>Text</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__TEXT = eINSTANCE.getGenerator_Text();

		/**
		 * The meta object literal for the '<em><b>Font</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__FONT = eINSTANCE.getGenerator_Font();

		/**
		 * The meta object literal for the '<em><b>Alignment</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__ALIGNMENT = eINSTANCE.getGenerator_Alignment();

		/**
		 * The meta object literal for the '<em><b>Letter Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__LETTER_SPACING = eINSTANCE.getGenerator_LetterSpacing();

		/**
		 * The meta object literal for the '<em><b>Line Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__LINE_SPACING = eINSTANCE.getGenerator_LineSpacing();

		/**
		 * The meta object literal for the '<em><b>Drawing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__DRAWING = eINSTANCE.getGenerator_Drawing();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__IMAGE = eINSTANCE.getGenerator_Image();

		/**
		 * The meta object literal for the '<em><b>Ink</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__INK = eINSTANCE.getGenerator_Ink();

		/**
		 * The meta object literal for the '<em><b>Jitter</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__JITTER = eINSTANCE.getGenerator_Jitter();

		/**
		 * The meta object literal for the '<em><b>Turn Jitter</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__TURN_JITTER = eINSTANCE.getGenerator_TurnJitter();

		/**
		 * The meta object literal for the '<em><b>Size Jitter</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__SIZE_JITTER = eINSTANCE.getGenerator_SizeJitter();

		/**
		 * The meta object literal for the '<em><b>Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__SEED = eINSTANCE.getGenerator_Seed();

		/**
		 * The meta object literal for the '<em><b>Mask</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__MASK = eINSTANCE.getGenerator_Mask();

		/**
		 * The meta object literal for the '<em><b>Left Out</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GENERATOR__LEFT_OUT = eINSTANCE.getGenerator_LeftOut();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Setting <em>Setting</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Setting
		 * @see org.diorama.model.scene.ScenePackage#getSetting()
		 * @generated
		 */
		public static final EClass SETTING = eINSTANCE.getSetting();

		/**
		 * The meta object literal for the '<em><b>Key</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SETTING__KEY = eINSTANCE.getSetting_Key();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SETTING__VALUE = eINSTANCE.getSetting_Value();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Animator <em>Animator</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Animator
		 * @see org.diorama.model.scene.ScenePackage#getAnimator()
		 * @generated
		 */
		public static final EClass ANIMATOR = eINSTANCE.getAnimator();

		/**
		 * The meta object literal for the '<em><b>Pieces</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__PIECES = eINSTANCE.getAnimator_Pieces();

		/**
		 * The meta object literal for the '<em><b>Shards</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__SHARDS = eINSTANCE.getAnimator_Shards();

		/**
		 * The meta object literal for the '<em><b>Cut Material</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference ANIMATOR__CUT_MATERIAL = eINSTANCE.getAnimator_CutMaterial();

		/**
		 * The meta object literal for the '<em><b>Fit</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__FIT = eINSTANCE.getAnimator_Fit();

		/**
		 * The meta object literal for the '<em><b>Mixing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__MIXING = eINSTANCE.getAnimator_Mixing();

		/**
		 * The meta object literal for the '<em><b>Weight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__WEIGHT = eINSTANCE.getAnimator_Weight();

		/**
		 * The meta object literal for the '<em><b>Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__SEED = eINSTANCE.getAnimator_Seed();

		/**
		 * The meta object literal for the '<em><b>More Meshes</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference ANIMATOR__MORE_MESHES = eINSTANCE.getAnimator_MoreMeshes();

		/**
		 * The meta object literal for the '<em><b>Start</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference ANIMATOR__START = eINSTANCE.getAnimator_Start();

		/**
		 * The meta object literal for the '<em><b>Count</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__COUNT = eINSTANCE.getAnimator_Count();

		/**
		 * The meta object literal for the '<em><b>Legs</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference ANIMATOR__LEGS = eINSTANCE.getAnimator_Legs();

		/**
		 * The meta object literal for the '<em><b>Anchor</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference ANIMATOR__ANCHOR = eINSTANCE.getAnimator_Anchor();

		/**
		 * The meta object literal for the '<em><b>Sample Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATOR__SAMPLE_RATE = eINSTANCE.getAnimator_SampleRate();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Leg <em>Leg</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Leg
		 * @see org.diorama.model.scene.ScenePackage#getLeg()
		 * @generated
		 */
		public static final EClass LEG = eINSTANCE.getLeg();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__NAME = eINSTANCE.getLeg_Name();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__KIND = eINSTANCE.getLeg_Kind();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__TARGET = eINSTANCE.getLeg_Target();

		/**
		 * The meta object literal for the '<em><b>Duration</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__DURATION = eINSTANCE.getLeg_Duration();

		/**
		 * The meta object literal for the '<em><b>Hold</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__HOLD = eINSTANCE.getLeg_Hold();

		/**
		 * The meta object literal for the '<em><b>Pairing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__PAIRING = eINSTANCE.getLeg_Pairing();

		/**
		 * The meta object literal for the '<em><b>Curve</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__CURVE = eINSTANCE.getLeg_Curve();

		/**
		 * The meta object literal for the '<em><b>Ends</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__ENDS = eINSTANCE.getLeg_Ends();

		/**
		 * The meta object literal for the '<em><b>Power</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__POWER = eINSTANCE.getLeg_Power();

		/**
		 * The meta object literal for the '<em><b>Steps</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__STEPS = eINSTANCE.getLeg_Steps();

		/**
		 * The meta object literal for the '<em><b>First Handle X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__FIRST_HANDLE_X = eINSTANCE.getLeg_FirstHandleX();

		/**
		 * The meta object literal for the '<em><b>First Handle Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__FIRST_HANDLE_Y = eINSTANCE.getLeg_FirstHandleY();

		/**
		 * The meta object literal for the '<em><b>Second Handle X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SECOND_HANDLE_X = eINSTANCE.getLeg_SecondHandleX();

		/**
		 * The meta object literal for the '<em><b>Second Handle Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SECOND_HANDLE_Y = eINSTANCE.getLeg_SecondHandleY();

		/**
		 * The meta object literal for the '<em><b>Late Start By</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__LATE_START_BY = eINSTANCE.getLeg_LateStartBy();

		/**
		 * The meta object literal for the '<em><b>Late Start From</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__LATE_START_FROM = eINSTANCE.getLeg_LateStartFrom();

		/**
		 * The meta object literal for the '<em><b>Late Start To</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__LATE_START_TO = eINSTANCE.getLeg_LateStartTo();

		/**
		 * The meta object literal for the '<em><b>Late Start Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__LATE_START_IMAGE = eINSTANCE.getLeg_LateStartImage();

		/**
		 * The meta object literal for the '<em><b>Late Start Point</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__LATE_START_POINT = eINSTANCE.getLeg_LateStartPoint();

		/**
		 * The meta object literal for the '<em><b>Late Start Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__LATE_START_FIELD = eINSTANCE.getLeg_LateStartField();

		/**
		 * The meta object literal for the '<em><b>Same Flight Time</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SAME_FLIGHT_TIME = eINSTANCE.getLeg_SameFlightTime();

		/**
		 * The meta object literal for the '<em><b>Early Finish By</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EARLY_FINISH_BY = eINSTANCE.getLeg_EarlyFinishBy();

		/**
		 * The meta object literal for the '<em><b>Early Finish From</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EARLY_FINISH_FROM = eINSTANCE.getLeg_EarlyFinishFrom();

		/**
		 * The meta object literal for the '<em><b>Early Finish To</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EARLY_FINISH_TO = eINSTANCE.getLeg_EarlyFinishTo();

		/**
		 * The meta object literal for the '<em><b>Early Finish Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EARLY_FINISH_IMAGE = eINSTANCE.getLeg_EarlyFinishImage();

		/**
		 * The meta object literal for the '<em><b>Early Finish Point</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EARLY_FINISH_POINT = eINSTANCE.getLeg_EarlyFinishPoint();

		/**
		 * The meta object literal for the '<em><b>Early Finish Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__EARLY_FINISH_FIELD = eINSTANCE.getLeg_EarlyFinishField();

		/**
		 * The meta object literal for the '<em><b>Exponent By</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EXPONENT_BY = eINSTANCE.getLeg_ExponentBy();

		/**
		 * The meta object literal for the '<em><b>Exponent From</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EXPONENT_FROM = eINSTANCE.getLeg_ExponentFrom();

		/**
		 * The meta object literal for the '<em><b>Exponent To</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EXPONENT_TO = eINSTANCE.getLeg_ExponentTo();

		/**
		 * The meta object literal for the '<em><b>Exponent Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EXPONENT_IMAGE = eINSTANCE.getLeg_ExponentImage();

		/**
		 * The meta object literal for the '<em><b>Exponent Point</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__EXPONENT_POINT = eINSTANCE.getLeg_ExponentPoint();

		/**
		 * The meta object literal for the '<em><b>Exponent Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__EXPONENT_FIELD = eINSTANCE.getLeg_ExponentField();

		/**
		 * The meta object literal for the '<em><b>Arc</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__ARC = eINSTANCE.getLeg_Arc();

		/**
		 * The meta object literal for the '<em><b>Arc Scatter</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__ARC_SCATTER = eINSTANCE.getLeg_ArcScatter();

		/**
		 * The meta object literal for the '<em><b>Spins</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SPINS = eINSTANCE.getLeg_Spins();

		/**
		 * The meta object literal for the '<em><b>Spin Axis</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SPIN_AXIS = eINSTANCE.getLeg_SpinAxis();

		/**
		 * The meta object literal for the '<em><b>Route</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__ROUTE = eINSTANCE.getLeg_Route();

		/**
		 * The meta object literal for the '<em><b>Route Spread</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__ROUTE_SPREAD = eINSTANCE.getLeg_RouteSpread();

		/**
		 * The meta object literal for the '<em><b>Measured In</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__MEASURED_IN = eINSTANCE.getLeg_MeasuredIn();

		/**
		 * The meta object literal for the '<em><b>Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__SEED = eINSTANCE.getLeg_Seed();

		/**
		 * The meta object literal for the '<em><b>Backwards</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__BACKWARDS = eINSTANCE.getLeg_Backwards();

		/**
		 * The meta object literal for the '<em><b>Release Order</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__RELEASE_ORDER = eINSTANCE.getLeg_ReleaseOrder();

		/**
		 * The meta object literal for the '<em><b>Release Time</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__RELEASE_TIME = eINSTANCE.getLeg_ReleaseTime();

		/**
		 * The meta object literal for the '<em><b>Release Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference LEG__RELEASE_FIELD = eINSTANCE.getLeg_ReleaseField();

		/**
		 * The meta object literal for the '<em><b>Gravity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__GRAVITY = eINSTANCE.getLeg_Gravity();

		/**
		 * The meta object literal for the '<em><b>Friction</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__FRICTION = eINSTANCE.getLeg_Friction();

		/**
		 * The meta object literal for the '<em><b>Bounce</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__BOUNCE = eINSTANCE.getLeg_Bounce();

		/**
		 * The meta object literal for the '<em><b>Floor</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__FLOOR = eINSTANCE.getLeg_Floor();

		/**
		 * The meta object literal for the '<em><b>Wind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__WIND = eINSTANCE.getLeg_Wind();

		/**
		 * The meta object literal for the '<em><b>Iterations</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__ITERATIONS = eINSTANCE.getLeg_Iterations();

		/**
		 * The meta object literal for the '<em><b>Blast</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__BLAST = eINSTANCE.getLeg_Blast();

		/**
		 * The meta object literal for the '<em><b>Blast Centre</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__BLAST_CENTRE = eINSTANCE.getLeg_BlastCentre();

		/**
		 * The meta object literal for the '<em><b>Blast Radius</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LEG__BLAST_RADIUS = eINSTANCE.getLeg_BlastRadius();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Conductor <em>Conductor</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Conductor
		 * @see org.diorama.model.scene.ScenePackage#getConductor()
		 * @generated
		 */
		public static final EClass CONDUCTOR = eINSTANCE.getConductor();

		/**
		 * The meta object literal for the '<em><b>Clips</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CONDUCTOR__CLIPS = eINSTANCE.getConductor_Clips();

		/**
		 * The meta object literal for the '<em><b>Frame Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONDUCTOR__FRAME_RATE = eINSTANCE.getConductor_FrameRate();

		/**
		 * The meta object literal for the '<em><b>Loop Start</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONDUCTOR__LOOP_START = eINSTANCE.getConductor_LoopStart();

		/**
		 * The meta object literal for the '<em><b>Loop End</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CONDUCTOR__LOOP_END = eINSTANCE.getConductor_LoopEnd();

		/**
		 * The meta object literal for the '<em><b>Tracks</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CONDUCTOR__TRACKS = eINSTANCE.getConductor_Tracks();

		/**
		 * The meta object literal for the '<em><b>Markers</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CONDUCTOR__MARKERS = eINSTANCE.getConductor_Markers();

		/**
		 * The meta object literal for the '<em><b>Cuts</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CONDUCTOR__CUTS = eINSTANCE.getConductor_Cuts();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Clip <em>Clip</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Clip
		 * @see org.diorama.model.scene.ScenePackage#getClip()
		 * @generated
		 */
		public static final EClass CLIP = eINSTANCE.getClip();

		/**
		 * The meta object literal for the '<em><b>Animator</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CLIP__ANIMATOR = eINSTANCE.getClip_Animator();

		/**
		 * The meta object literal for the '<em><b>Delay</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CLIP__DELAY = eINSTANCE.getClip_Delay();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.MeshSource <em>Mesh Source</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.MeshSource
		 * @see org.diorama.model.scene.ScenePackage#getMeshSource()
		 * @generated
		 */
		public static final EClass MESH_SOURCE = eINSTANCE.getMeshSource();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ShapeMesh <em>Shape Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ShapeMesh
		 * @see org.diorama.model.scene.ScenePackage#getShapeMesh()
		 * @generated
		 */
		public static final EClass SHAPE_MESH = eINSTANCE.getShapeMesh();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHAPE_MESH__SHAPE = eINSTANCE.getShapeMesh_Shape();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHAPE_MESH__SIZE = eINSTANCE.getShapeMesh_Size();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FileMesh <em>File Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FileMesh
		 * @see org.diorama.model.scene.ScenePackage#getFileMesh()
		 * @generated
		 */
		public static final EClass FILE_MESH = eINSTANCE.getFileMesh();

		/**
		 * The meta object literal for the '<em><b>File</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FILE_MESH__FILE = eINSTANCE.getFileMesh_File();

		/**
		 * The meta object literal for the '<em><b>Part</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FILE_MESH__PART = eINSTANCE.getFileMesh_Part();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ExtrudedMesh <em>Extruded Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ExtrudedMesh
		 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh()
		 * @generated
		 */
		public static final EClass EXTRUDED_MESH = eINSTANCE.getExtrudedMesh();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXTRUDED_MESH__HEIGHT = eINSTANCE.getExtrudedMesh_Height();

		/**
		 * The meta object literal for the '<em><b>Depth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXTRUDED_MESH__DEPTH = eINSTANCE.getExtrudedMesh_Depth();

		/**
		 * The meta object literal for the '<em><b>Bevel</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXTRUDED_MESH__BEVEL = eINSTANCE.getExtrudedMesh_Bevel();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.TextMesh <em>Text Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.TextMesh
		 * @see org.diorama.model.scene.ScenePackage#getTextMesh()
		 * @generated
		 */
		public static final EClass TEXT_MESH = eINSTANCE.getTextMesh();

		/**
		 * The meta object literal for the '<em><b>Text</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_MESH__TEXT = eINSTANCE.getTextMesh_Text();

		/**
		 * The meta object literal for the '<em><b>Font</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_MESH__FONT = eINSTANCE.getTextMesh_Font();

		/**
		 * The meta object literal for the '<em><b>Alignment</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_MESH__ALIGNMENT = eINSTANCE.getTextMesh_Alignment();

		/**
		 * The meta object literal for the '<em><b>Letter Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_MESH__LETTER_SPACING = eINSTANCE.getTextMesh_LetterSpacing();

		/**
		 * The meta object literal for the '<em><b>Line Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_MESH__LINE_SPACING = eINSTANCE.getTextMesh_LineSpacing();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.SvgMesh <em>Svg Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.SvgMesh
		 * @see org.diorama.model.scene.ScenePackage#getSvgMesh()
		 * @generated
		 */
		public static final EClass SVG_MESH = eINSTANCE.getSvgMesh();

		/**
		 * The meta object literal for the '<em><b>Drawing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SVG_MESH__DRAWING = eINSTANCE.getSvgMesh_Drawing();

		/**
		 * The meta object literal for the '<em><b>Ink</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SVG_MESH__INK = eINSTANCE.getSvgMesh_Ink();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PlantMesh <em>Plant Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PlantMesh
		 * @see org.diorama.model.scene.ScenePackage#getPlantMesh()
		 * @generated
		 */
		public static final EClass PLANT_MESH = eINSTANCE.getPlantMesh();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_MESH__KIND = eINSTANCE.getPlantMesh_Kind();

		/**
		 * The meta object literal for the '<em><b>Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_MESH__SEED = eINSTANCE.getPlantMesh_Seed();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.SceneMaterial <em>Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.SceneMaterial
		 * @see org.diorama.model.scene.ScenePackage#getSceneMaterial()
		 * @generated
		 */
		public static final EClass SCENE_MATERIAL = eINSTANCE.getSceneMaterial();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Empty <em>Empty</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Empty
		 * @see org.diorama.model.scene.ScenePackage#getEmpty()
		 * @generated
		 */
		public static final EClass EMPTY = eINSTANCE.getEmpty();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EMPTY__SHAPE = eINSTANCE.getEmpty_Shape();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PropLayer <em>Prop Layer</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PropLayer
		 * @see org.diorama.model.scene.ScenePackage#getPropLayer()
		 * @generated
		 */
		public static final EClass PROP_LAYER = eINSTANCE.getPropLayer();

		/**
		 * The meta object literal for the '<em><b>Density</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__DENSITY = eINSTANCE.getPropLayer_Density();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__SPACING = eINSTANCE.getPropLayer_Spacing();

		/**
		 * The meta object literal for the '<em><b>Clumping</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__CLUMPING = eINSTANCE.getPropLayer_Clumping();

		/**
		 * The meta object literal for the '<em><b>Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__SEED = eINSTANCE.getPropLayer_Seed();

		/**
		 * The meta object literal for the '<em><b>Reach</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__REACH = eINSTANCE.getPropLayer_Reach();

		/**
		 * The meta object literal for the '<em><b>Steepest</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__STEEPEST = eINSTANCE.getPropLayer_Steepest();

		/**
		 * The meta object literal for the '<em><b>Off Roads</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__OFF_ROADS = eINSTANCE.getPropLayer_OffRoads();

		/**
		 * The meta object literal for the '<em><b>Off Water</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__OFF_WATER = eINSTANCE.getPropLayer_OffWater();

		/**
		 * The meta object literal for the '<em><b>Clearance</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_LAYER__CLEARANCE = eINSTANCE.getPropLayer_Clearance();

		/**
		 * The meta object literal for the '<em><b>Rules</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROP_LAYER__RULES = eINSTANCE.getPropLayer_Rules();

		/**
		 * The meta object literal for the '<em><b>Strokes</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROP_LAYER__STROKES = eINSTANCE.getPropLayer_Strokes();

		/**
		 * The meta object literal for the '<em><b>Gaps</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROP_LAYER__GAPS = eINSTANCE.getPropLayer_Gaps();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.GroundRule <em>Ground Rule</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.GroundRule
		 * @see org.diorama.model.scene.ScenePackage#getGroundRule()
		 * @generated
		 */
		public static final EClass GROUND_RULE = eINSTANCE.getGroundRule();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GROUND_RULE__KIND = eINSTANCE.getGroundRule_Kind();

		/**
		 * The meta object literal for the '<em><b>Settings</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference GROUND_RULE__SETTINGS = eINSTANCE.getGroundRule_Settings();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PlantStroke <em>Plant Stroke</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PlantStroke
		 * @see org.diorama.model.scene.ScenePackage#getPlantStroke()
		 * @generated
		 */
		public static final EClass PLANT_STROKE = eINSTANCE.getPlantStroke();

		/**
		 * The meta object literal for the '<em><b>Effect</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_STROKE__EFFECT = eINSTANCE.getPlantStroke_Effect();

		/**
		 * The meta object literal for the '<em><b>Radius</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_STROKE__RADIUS = eINSTANCE.getPlantStroke_Radius();

		/**
		 * The meta object literal for the '<em><b>Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_STROKE__STRENGTH = eINSTANCE.getPlantStroke_Strength();

		/**
		 * The meta object literal for the '<em><b>Selective</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_STROKE__SELECTIVE = eINSTANCE.getPlantStroke_Selective();

		/**
		 * The meta object literal for the '<em><b>Species</b></em>' reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PLANT_STROKE__SPECIES = eINSTANCE.getPlantStroke_Species();

		/**
		 * The meta object literal for the '<em><b>Places</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PLANT_STROKE__PLACES = eINSTANCE.getPlantStroke_Places();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PropPatch <em>Prop Patch</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PropPatch
		 * @see org.diorama.model.scene.ScenePackage#getPropPatch()
		 * @generated
		 */
		public static final EClass PROP_PATCH = eINSTANCE.getPropPatch();

		/**
		 * The meta object literal for the '<em><b>Places</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP_PATCH__PLACES = eINSTANCE.getPropPatch_Places();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Prop <em>Prop</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Prop
		 * @see org.diorama.model.scene.ScenePackage#getProp()
		 * @generated
		 */
		public static final EClass PROP = eINSTANCE.getProp();

		/**
		 * The meta object literal for the '<em><b>Weight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__WEIGHT = eINSTANCE.getProp_Weight();

		/**
		 * The meta object literal for the '<em><b>Smallest</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__SMALLEST = eINSTANCE.getProp_Smallest();

		/**
		 * The meta object literal for the '<em><b>Largest</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__LARGEST = eINSTANCE.getProp_Largest();

		/**
		 * The meta object literal for the '<em><b>Turn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__TURN = eINSTANCE.getProp_Turn();

		/**
		 * The meta object literal for the '<em><b>Alignment</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__ALIGNMENT = eINSTANCE.getProp_Alignment();

		/**
		 * The meta object literal for the '<em><b>Sink</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__SINK = eINSTANCE.getProp_Sink();

		/**
		 * The meta object literal for the '<em><b>Sway</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__SWAY = eINSTANCE.getProp_Sway();

		/**
		 * The meta object literal for the '<em><b>Shade Spread</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROP__SHADE_SPREAD = eINSTANCE.getProp_ShadeSpread();

		/**
		 * The meta object literal for the '<em><b>Patches</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROP__PATCHES = eINSTANCE.getProp_Patches();

		/**
		 * The meta object literal for the '<em><b>Moves</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROP__MOVES = eINSTANCE.getProp_Moves();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.StandardMaterial <em>Standard Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.StandardMaterial
		 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial()
		 * @generated
		 */
		public static final EClass STANDARD_MATERIAL = eINSTANCE.getStandardMaterial();

		/**
		 * The meta object literal for the '<em><b>Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__COLOUR = eINSTANCE.getStandardMaterial_Colour();

		/**
		 * The meta object literal for the '<em><b>Metallic</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__METALLIC = eINSTANCE.getStandardMaterial_Metallic();

		/**
		 * The meta object literal for the '<em><b>Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__ROUGHNESS = eINSTANCE.getStandardMaterial_Roughness();

		/**
		 * The meta object literal for the '<em><b>Double Sided</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__DOUBLE_SIDED = eINSTANCE.getStandardMaterial_DoubleSided();

		/**
		 * The meta object literal for the '<em><b>Translucency</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__TRANSLUCENCY = eINSTANCE.getStandardMaterial_Translucency();

		/**
		 * The meta object literal for the '<em><b>Pattern</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__PATTERN = eINSTANCE.getStandardMaterial_Pattern();

		/**
		 * The meta object literal for the '<em><b>Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__TEXTURE = eINSTANCE.getStandardMaterial_Texture();

		/**
		 * The meta object literal for the '<em><b>Texture Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__TEXTURE_SCALE = eINSTANCE.getStandardMaterial_TextureScale();

		/**
		 * The meta object literal for the '<em><b>Sampler</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SAMPLER = eINSTANCE.getStandardMaterial_Sampler();

		/**
		 * The meta object literal for the '<em><b>Wrap</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__WRAP = eINSTANCE.getStandardMaterial_Wrap();

		/**
		 * The meta object literal for the '<em><b>Continuous</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CONTINUOUS = eINSTANCE.getStandardMaterial_Continuous();

		/**
		 * The meta object literal for the '<em><b>Continuous Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CONTINUOUS_OFFSET = eINSTANCE.getStandardMaterial_ContinuousOffset();

		/**
		 * The meta object literal for the '<em><b>Continuous Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CONTINUOUS_SCALE = eINSTANCE.getStandardMaterial_ContinuousScale();

		/**
		 * The meta object literal for the '<em><b>Normal Map</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__NORMAL_MAP = eINSTANCE.getStandardMaterial_NormalMap();

		/**
		 * The meta object literal for the '<em><b>Normal Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__NORMAL_SCALE = eINSTANCE.getStandardMaterial_NormalScale();

		/**
		 * The meta object literal for the '<em><b>Normal Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__NORMAL_TEXTURE = eINSTANCE.getStandardMaterial_NormalTexture();

		/**
		 * The meta object literal for the '<em><b>Direct X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__DIRECT_X = eINSTANCE.getStandardMaterial_DirectX();

		/**
		 * The meta object literal for the '<em><b>Height Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__HEIGHT_TEXTURE = eINSTANCE.getStandardMaterial_HeightTexture();

		/**
		 * The meta object literal for the '<em><b>Height Depth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__HEIGHT_DEPTH = eINSTANCE.getStandardMaterial_HeightDepth();

		/**
		 * The meta object literal for the '<em><b>Normal Sampler</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__NORMAL_SAMPLER = eINSTANCE.getStandardMaterial_NormalSampler();

		/**
		 * The meta object literal for the '<em><b>Emissive</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__EMISSIVE = eINSTANCE.getStandardMaterial_Emissive();

		/**
		 * The meta object literal for the '<em><b>Emissive Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__EMISSIVE_STRENGTH = eINSTANCE.getStandardMaterial_EmissiveStrength();

		/**
		 * The meta object literal for the '<em><b>Emissive Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__EMISSIVE_TEXTURE = eINSTANCE.getStandardMaterial_EmissiveTexture();

		/**
		 * The meta object literal for the '<em><b>Alpha Mode</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__ALPHA_MODE = eINSTANCE.getStandardMaterial_AlphaMode();

		/**
		 * The meta object literal for the '<em><b>Opacity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__OPACITY = eINSTANCE.getStandardMaterial_Opacity();

		/**
		 * The meta object literal for the '<em><b>Alpha Cutoff</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__ALPHA_CUTOFF = eINSTANCE.getStandardMaterial_AlphaCutoff();

		/**
		 * The meta object literal for the '<em><b>Metallic Roughness Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE = eINSTANCE.getStandardMaterial_MetallicRoughnessTexture();

		/**
		 * The meta object literal for the '<em><b>Occlusion Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__OCCLUSION_TEXTURE = eINSTANCE.getStandardMaterial_OcclusionTexture();

		/**
		 * The meta object literal for the '<em><b>Occlusion Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__OCCLUSION_STRENGTH = eINSTANCE.getStandardMaterial_OcclusionStrength();

		/**
		 * The meta object literal for the '<em><b>Occlusion Uv Set</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__OCCLUSION_UV_SET = eINSTANCE.getStandardMaterial_OcclusionUvSet();

		/**
		 * The meta object literal for the '<em><b>Transmission</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__TRANSMISSION = eINSTANCE.getStandardMaterial_Transmission();

		/**
		 * The meta object literal for the '<em><b>Thickness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__THICKNESS = eINSTANCE.getStandardMaterial_Thickness();

		/**
		 * The meta object literal for the '<em><b>Attenuation Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__ATTENUATION_COLOUR = eINSTANCE.getStandardMaterial_AttenuationColour();

		/**
		 * The meta object literal for the '<em><b>Attenuation Distance</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__ATTENUATION_DISTANCE = eINSTANCE.getStandardMaterial_AttenuationDistance();

		/**
		 * The meta object literal for the '<em><b>Transmission Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__TRANSMISSION_TEXTURE = eINSTANCE.getStandardMaterial_TransmissionTexture();

		/**
		 * The meta object literal for the '<em><b>Thickness Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__THICKNESS_TEXTURE = eINSTANCE.getStandardMaterial_ThicknessTexture();

		/**
		 * The meta object literal for the '<em><b>Ior</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__IOR = eINSTANCE.getStandardMaterial_Ior();

		/**
		 * The meta object literal for the '<em><b>Specular</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SPECULAR = eINSTANCE.getStandardMaterial_Specular();

		/**
		 * The meta object literal for the '<em><b>Specular Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SPECULAR_COLOUR = eINSTANCE.getStandardMaterial_SpecularColour();

		/**
		 * The meta object literal for the '<em><b>Specular Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SPECULAR_TEXTURE = eINSTANCE.getStandardMaterial_SpecularTexture();

		/**
		 * The meta object literal for the '<em><b>Specular Colour Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE = eINSTANCE.getStandardMaterial_SpecularColourTexture();

		/**
		 * The meta object literal for the '<em><b>Clearcoat</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT = eINSTANCE.getStandardMaterial_Clearcoat();

		/**
		 * The meta object literal for the '<em><b>Clearcoat Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS = eINSTANCE.getStandardMaterial_ClearcoatRoughness();

		/**
		 * The meta object literal for the '<em><b>Clearcoat Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT_TEXTURE = eINSTANCE.getStandardMaterial_ClearcoatTexture();

		/**
		 * The meta object literal for the '<em><b>Clearcoat Roughness Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE = eINSTANCE.getStandardMaterial_ClearcoatRoughnessTexture();

		/**
		 * The meta object literal for the '<em><b>Clearcoat Normal Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE = eINSTANCE.getStandardMaterial_ClearcoatNormalTexture();

		/**
		 * The meta object literal for the '<em><b>Clearcoat Normal Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE = eINSTANCE.getStandardMaterial_ClearcoatNormalScale();

		/**
		 * The meta object literal for the '<em><b>Sheen Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SHEEN_COLOUR = eINSTANCE.getStandardMaterial_SheenColour();

		/**
		 * The meta object literal for the '<em><b>Sheen Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SHEEN_ROUGHNESS = eINSTANCE.getStandardMaterial_SheenRoughness();

		/**
		 * The meta object literal for the '<em><b>Sheen Colour Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE = eINSTANCE.getStandardMaterial_SheenColourTexture();

		/**
		 * The meta object literal for the '<em><b>Sheen Roughness Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE = eINSTANCE.getStandardMaterial_SheenRoughnessTexture();

		/**
		 * The meta object literal for the '<em><b>Layouts</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference STANDARD_MATERIAL__LAYOUTS = eINSTANCE.getStandardMaterial_Layouts();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.MapLayout <em>Map Layout</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.MapLayout
		 * @see org.diorama.model.scene.ScenePackage#getMapLayout()
		 * @generated
		 */
		public static final EClass MAP_LAYOUT = eINSTANCE.getMapLayout();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__IMAGE = eINSTANCE.getMapLayout_Image();

		/**
		 * The meta object literal for the '<em><b>Offset U</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__OFFSET_U = eINSTANCE.getMapLayout_OffsetU();

		/**
		 * The meta object literal for the '<em><b>Offset V</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__OFFSET_V = eINSTANCE.getMapLayout_OffsetV();

		/**
		 * The meta object literal for the '<em><b>Turn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__TURN = eINSTANCE.getMapLayout_Turn();

		/**
		 * The meta object literal for the '<em><b>Repeats U</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__REPEATS_U = eINSTANCE.getMapLayout_RepeatsU();

		/**
		 * The meta object literal for the '<em><b>Repeats V</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__REPEATS_V = eINSTANCE.getMapLayout_RepeatsV();

		/**
		 * The meta object literal for the '<em><b>Uv Set</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__UV_SET = eINSTANCE.getMapLayout_UvSet();

		/**
		 * The meta object literal for the '<em><b>Wrap U</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__WRAP_U = eINSTANCE.getMapLayout_WrapU();

		/**
		 * The meta object literal for the '<em><b>Wrap V</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MAP_LAYOUT__WRAP_V = eINSTANCE.getMapLayout_WrapV();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Key <em>Key</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Key
		 * @see org.diorama.model.scene.ScenePackage#getKey()
		 * @generated
		 */
		public static final EClass KEY = eINSTANCE.getKey();

		/**
		 * The meta object literal for the '<em><b>Time</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute KEY__TIME = eINSTANCE.getKey_Time();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute KEY__VALUE = eINSTANCE.getKey_Value();

		/**
		 * The meta object literal for the '<em><b>Interpolation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute KEY__INTERPOLATION = eINSTANCE.getKey_Interpolation();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Lane <em>Lane</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Lane
		 * @see org.diorama.model.scene.ScenePackage#getLane()
		 * @generated
		 */
		public static final EClass LANE = eINSTANCE.getLane();

		/**
		 * The meta object literal for the '<em><b>Muted</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LANE__MUTED = eINSTANCE.getLane_Muted();

		/**
		 * The meta object literal for the '<em><b>Solo</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LANE__SOLO = eINSTANCE.getLane_Solo();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Track <em>Track</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Track
		 * @see org.diorama.model.scene.ScenePackage#getTrack()
		 * @generated
		 */
		public static final EClass TRACK = eINSTANCE.getTrack();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TRACK__TARGET = eINSTANCE.getTrack_Target();

		/**
		 * The meta object literal for the '<em><b>Property</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TRACK__PROPERTY = eINSTANCE.getTrack_Property();

		/**
		 * The meta object literal for the '<em><b>Component</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TRACK__COMPONENT = eINSTANCE.getTrack_Component();

		/**
		 * The meta object literal for the '<em><b>Keys</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TRACK__KEYS = eINSTANCE.getTrack_Keys();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Marker <em>Marker</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Marker
		 * @see org.diorama.model.scene.ScenePackage#getMarker()
		 * @generated
		 */
		public static final EClass MARKER = eINSTANCE.getMarker();

		/**
		 * The meta object literal for the '<em><b>Time</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__TIME = eINSTANCE.getMarker_Time();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__NAME = eINSTANCE.getMarker_Name();

		/**
		 * The meta object literal for the '<em><b>Event</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__EVENT = eINSTANCE.getMarker_Event();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Cut <em>Cut</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Cut
		 * @see org.diorama.model.scene.ScenePackage#getCut()
		 * @generated
		 */
		public static final EClass CUT = eINSTANCE.getCut();

		/**
		 * The meta object literal for the '<em><b>Time</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CUT__TIME = eINSTANCE.getCut_Time();

		/**
		 * The meta object literal for the '<em><b>Camera</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference CUT__CAMERA = eINSTANCE.getCut_Camera();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.CutOut <em>Cut Out</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.CutOut
		 * @see org.diorama.model.scene.ScenePackage#getCutOut()
		 * @generated
		 */
		public static final EClass CUT_OUT = eINSTANCE.getCutOut();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Copies <em>Copies</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Copies
		 * @see org.diorama.model.scene.ScenePackage#getCopies()
		 * @generated
		 */
		public static final EClass COPIES = eINSTANCE.getCopies();

		/**
		 * The meta object literal for the '<em><b>Formation</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference COPIES__FORMATION = eINSTANCE.getCopies_Formation();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Fence <em>Fence</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Fence
		 * @see org.diorama.model.scene.ScenePackage#getFence()
		 * @generated
		 */
		public static final EClass FENCE = eINSTANCE.getFence();

		/**
		 * The meta object literal for the '<em><b>Line</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__LINE = eINSTANCE.getFence_Line();

		/**
		 * The meta object literal for the '<em><b>Side</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__SIDE = eINSTANCE.getFence_Side();

		/**
		 * The meta object literal for the '<em><b>Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__OFFSET = eINSTANCE.getFence_Offset();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__SPACING = eINSTANCE.getFence_Spacing();

		/**
		 * The meta object literal for the '<em><b>Stretches</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__STRETCHES = eINSTANCE.getFence_Stretches();

		/**
		 * The meta object literal for the '<em><b>From</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__FROM = eINSTANCE.getFence_From();

		/**
		 * The meta object literal for the '<em><b>To</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__TO = eINSTANCE.getFence_To();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__SIZE = eINSTANCE.getFence_Size();

		/**
		 * The meta object literal for the '<em><b>Turn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__TURN = eINSTANCE.getFence_Turn();

		/**
		 * The meta object literal for the '<em><b>Lift</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FENCE__LIFT = eINSTANCE.getFence_Lift();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Lamp <em>Lamp</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Lamp
		 * @see org.diorama.model.scene.ScenePackage#getLamp()
		 * @generated
		 */
		public static final EClass LAMP = eINSTANCE.getLamp();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__KIND = eINSTANCE.getLamp_Kind();

		/**
		 * The meta object literal for the '<em><b>Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__COLOUR = eINSTANCE.getLamp_Colour();

		/**
		 * The meta object literal for the '<em><b>Intensity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__INTENSITY = eINSTANCE.getLamp_Intensity();

		/**
		 * The meta object literal for the '<em><b>Range</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__RANGE = eINSTANCE.getLamp_Range();

		/**
		 * The meta object literal for the '<em><b>Angle</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__ANGLE = eINSTANCE.getLamp_Angle();

		/**
		 * The meta object literal for the '<em><b>Softness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__SOFTNESS = eINSTANCE.getLamp_Softness();

		/**
		 * The meta object literal for the '<em><b>Gives</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__GIVES = eINSTANCE.getLamp_Gives();

		/**
		 * The meta object literal for the '<em><b>Shadows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__SHADOWS = eINSTANCE.getLamp_Shadows();

		/**
		 * The meta object literal for the '<em><b>Radius</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LAMP__RADIUS = eINSTANCE.getLamp_Radius();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Environment <em>Environment</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Environment
		 * @see org.diorama.model.scene.ScenePackage#getEnvironment()
		 * @generated
		 */
		public static final EClass ENVIRONMENT = eINSTANCE.getEnvironment();

		/**
		 * The meta object literal for the '<em><b>Source</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__SOURCE = eINSTANCE.getEnvironment_Source();

		/**
		 * The meta object literal for the '<em><b>Panorama</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__PANORAMA = eINSTANCE.getEnvironment_Panorama();

		/**
		 * The meta object literal for the '<em><b>Right</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__RIGHT = eINSTANCE.getEnvironment_Right();

		/**
		 * The meta object literal for the '<em><b>Left</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__LEFT = eINSTANCE.getEnvironment_Left();

		/**
		 * The meta object literal for the '<em><b>Top</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__TOP = eINSTANCE.getEnvironment_Top();

		/**
		 * The meta object literal for the '<em><b>Bottom</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__BOTTOM = eINSTANCE.getEnvironment_Bottom();

		/**
		 * The meta object literal for the '<em><b>Front</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__FRONT = eINSTANCE.getEnvironment_Front();

		/**
		 * The meta object literal for the '<em><b>Back</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__BACK = eINSTANCE.getEnvironment_Back();

		/**
		 * The meta object literal for the '<em><b>Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__COLOUR = eINSTANCE.getEnvironment_Colour();

		/**
		 * The meta object literal for the '<em><b>Background</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__BACKGROUND = eINSTANCE.getEnvironment_Background();

		/**
		 * The meta object literal for the '<em><b>Probe</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__PROBE = eINSTANCE.getEnvironment_Probe();

		/**
		 * The meta object literal for the '<em><b>Quality</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__QUALITY = eINSTANCE.getEnvironment_Quality();

		/**
		 * The meta object literal for the '<em><b>Brightness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__BRIGHTNESS = eINSTANCE.getEnvironment_Brightness();

		/**
		 * The meta object literal for the '<em><b>Contrast</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__CONTRAST = eINSTANCE.getEnvironment_Contrast();

		/**
		 * The meta object literal for the '<em><b>Saturation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__SATURATION = eINSTANCE.getEnvironment_Saturation();

		/**
		 * The meta object literal for the '<em><b>Turn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ENVIRONMENT__TURN = eINSTANCE.getEnvironment_Turn();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.VoxelVolume <em>Voxel Volume</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.VoxelVolume
		 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume()
		 * @generated
		 */
		public static final EClass VOXEL_VOLUME = eINSTANCE.getVoxelVolume();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VOXEL_VOLUME__SIZE = eINSTANCE.getVoxelVolume_Size();

		/**
		 * The meta object literal for the '<em><b>Quality</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VOXEL_VOLUME__QUALITY = eINSTANCE.getVoxelVolume_Quality();

		/**
		 * The meta object literal for the '<em><b>Bounces</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VOXEL_VOLUME__BOUNCES = eINSTANCE.getVoxelVolume_Bounces();

		/**
		 * The meta object literal for the '<em><b>Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VOXEL_VOLUME__STRENGTH = eINSTANCE.getVoxelVolume_Strength();

		/**
		 * The meta object literal for the '<em><b>Reflections</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VOXEL_VOLUME__REFLECTIONS = eINSTANCE.getVoxelVolume_Reflections();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.LightSettings <em>Light Settings</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.LightSettings
		 * @see org.diorama.model.scene.ScenePackage#getLightSettings()
		 * @generated
		 */
		public static final EClass LIGHT_SETTINGS = eINSTANCE.getLightSettings();

		/**
		 * The meta object literal for the '<em><b>Exposure</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__EXPOSURE = eINSTANCE.getLightSettings_Exposure();

		/**
		 * The meta object literal for the '<em><b>Bloom</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__BLOOM = eINSTANCE.getLightSettings_Bloom();

		/**
		 * The meta object literal for the '<em><b>Ambient Occlusion</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__AMBIENT_OCCLUSION = eINSTANCE.getLightSettings_AmbientOcclusion();

		/**
		 * The meta object literal for the '<em><b>Shadows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__SHADOWS = eINSTANCE.getLightSettings_Shadows();

		/**
		 * The meta object literal for the '<em><b>Shadow Quality</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__SHADOW_QUALITY = eINSTANCE.getLightSettings_ShadowQuality();

		/**
		 * The meta object literal for the '<em><b>Detail</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LIGHT_SETTINGS__DETAIL = eINSTANCE.getLightSettings_Detail();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.InteriorMaterial <em>Interior Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.InteriorMaterial
		 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial()
		 * @generated
		 */
		public static final EClass INTERIOR_MATERIAL = eINSTANCE.getInteriorMaterial();

		/**
		 * The meta object literal for the '<em><b>Room Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOM_SIZE = eINSTANCE.getInteriorMaterial_RoomSize();

		/**
		 * The meta object literal for the '<em><b>Rooms Fit</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOMS_FIT = eINSTANCE.getInteriorMaterial_RoomsFit();

		/**
		 * The meta object literal for the '<em><b>Rooms Keep Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOMS_KEEP_SIZE = eINSTANCE.getInteriorMaterial_RoomsKeepSize();

		/**
		 * The meta object literal for the '<em><b>Room Seed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOM_SEED = eINSTANCE.getInteriorMaterial_RoomSeed();

		/**
		 * The meta object literal for the '<em><b>Interior</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__INTERIOR = eINSTANCE.getInteriorMaterial_Interior();

		/**
		 * The meta object literal for the '<em><b>Rooms</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOMS = eINSTANCE.getInteriorMaterial_Rooms();

		/**
		 * The meta object literal for the '<em><b>Corner Shade</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__CORNER_SHADE = eINSTANCE.getInteriorMaterial_CornerShade();

		/**
		 * The meta object literal for the '<em><b>Ceiling Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__CEILING_IMAGE = eINSTANCE.getInteriorMaterial_CeilingImage();

		/**
		 * The meta object literal for the '<em><b>Ceiling Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__CEILING_SCALE = eINSTANCE.getInteriorMaterial_CeilingScale();

		/**
		 * The meta object literal for the '<em><b>Floor Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_IMAGE = eINSTANCE.getInteriorMaterial_FloorImage();

		/**
		 * The meta object literal for the '<em><b>Floor Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_SCALE = eINSTANCE.getInteriorMaterial_FloorScale();

		/**
		 * The meta object literal for the '<em><b>Floor Frames</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_FRAMES = eINSTANCE.getInteriorMaterial_FloorFrames();

		/**
		 * The meta object literal for the '<em><b>Floor Frame Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_FRAME_RATE = eINSTANCE.getInteriorMaterial_FloorFrameRate();

		/**
		 * The meta object literal for the '<em><b>Floor Scroll Across</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS = eINSTANCE.getInteriorMaterial_FloorScrollAcross();

		/**
		 * The meta object literal for the '<em><b>Floor Scroll Down</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN = eINSTANCE.getInteriorMaterial_FloorScrollDown();

		/**
		 * The meta object literal for the '<em><b>Back Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_IMAGE = eINSTANCE.getInteriorMaterial_BackImage();

		/**
		 * The meta object literal for the '<em><b>Back Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_SCALE = eINSTANCE.getInteriorMaterial_BackScale();

		/**
		 * The meta object literal for the '<em><b>Back Atlas</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_ATLAS = eINSTANCE.getInteriorMaterial_BackAtlas();

		/**
		 * The meta object literal for the '<em><b>Back Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_COLUMNS = eINSTANCE.getInteriorMaterial_BackColumns();

		/**
		 * The meta object literal for the '<em><b>Back Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_ROWS = eINSTANCE.getInteriorMaterial_BackRows();

		/**
		 * The meta object literal for the '<em><b>Back Padding</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_PADDING = eINSTANCE.getInteriorMaterial_BackPadding();

		/**
		 * The meta object literal for the '<em><b>Back Frame Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_FRAME_RATE = eINSTANCE.getInteriorMaterial_BackFrameRate();

		/**
		 * The meta object literal for the '<em><b>Back Scroll Across</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_SCROLL_ACROSS = eINSTANCE.getInteriorMaterial_BackScrollAcross();

		/**
		 * The meta object literal for the '<em><b>Back Scroll Down</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BACK_SCROLL_DOWN = eINSTANCE.getInteriorMaterial_BackScrollDown();

		/**
		 * The meta object literal for the '<em><b>Side Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_IMAGE = eINSTANCE.getInteriorMaterial_SideImage();

		/**
		 * The meta object literal for the '<em><b>Side Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_SCALE = eINSTANCE.getInteriorMaterial_SideScale();

		/**
		 * The meta object literal for the '<em><b>Side Atlas</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_ATLAS = eINSTANCE.getInteriorMaterial_SideAtlas();

		/**
		 * The meta object literal for the '<em><b>Side Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_COLUMNS = eINSTANCE.getInteriorMaterial_SideColumns();

		/**
		 * The meta object literal for the '<em><b>Side Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_ROWS = eINSTANCE.getInteriorMaterial_SideRows();

		/**
		 * The meta object literal for the '<em><b>Side Padding</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_PADDING = eINSTANCE.getInteriorMaterial_SidePadding();

		/**
		 * The meta object literal for the '<em><b>Side Frame Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_FRAME_RATE = eINSTANCE.getInteriorMaterial_SideFrameRate();

		/**
		 * The meta object literal for the '<em><b>Side Scroll Across</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS = eINSTANCE.getInteriorMaterial_SideScrollAcross();

		/**
		 * The meta object literal for the '<em><b>Side Scroll Down</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SIDE_SCROLL_DOWN = eINSTANCE.getInteriorMaterial_SideScrollDown();

		/**
		 * The meta object literal for the '<em><b>Variation Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__VARIATION_IMAGE = eINSTANCE.getInteriorMaterial_VariationImage();

		/**
		 * The meta object literal for the '<em><b>Furniture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FURNITURE = eINSTANCE.getInteriorMaterial_Furniture();

		/**
		 * The meta object literal for the '<em><b>Furniture Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FURNITURE_IMAGE = eINSTANCE.getInteriorMaterial_FurnitureImage();

		/**
		 * The meta object literal for the '<em><b>Furniture Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FURNITURE_COLUMNS = eINSTANCE.getInteriorMaterial_FurnitureColumns();

		/**
		 * The meta object literal for the '<em><b>Furniture Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FURNITURE_ROWS = eINSTANCE.getInteriorMaterial_FurnitureRows();

		/**
		 * The meta object literal for the '<em><b>Furniture Depth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FURNITURE_DEPTH = eINSTANCE.getInteriorMaterial_FurnitureDepth();

		/**
		 * The meta object literal for the '<em><b>Blinds</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BLINDS = eINSTANCE.getInteriorMaterial_Blinds();

		/**
		 * The meta object literal for the '<em><b>Blind Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__BLIND_COLOUR = eINSTANCE.getInteriorMaterial_BlindColour();

		/**
		 * The meta object literal for the '<em><b>Room Light Direction</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION = eINSTANCE.getInteriorMaterial_RoomLightDirection();

		/**
		 * The meta object literal for the '<em><b>Light Multiplier</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_MULTIPLIER = eINSTANCE.getInteriorMaterial_LightMultiplier();

		/**
		 * The meta object literal for the '<em><b>Light Addition</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_ADDITION = eINSTANCE.getInteriorMaterial_LightAddition();

		/**
		 * The meta object literal for the '<em><b>Light Minimum</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_MINIMUM = eINSTANCE.getInteriorMaterial_LightMinimum();

		/**
		 * The meta object literal for the '<em><b>Light Maximum</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_MAXIMUM = eINSTANCE.getInteriorMaterial_LightMaximum();

		/**
		 * The meta object literal for the '<em><b>Light Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_COLOUR = eINSTANCE.getInteriorMaterial_LightColour();

		/**
		 * The meta object literal for the '<em><b>Room Brightness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOM_BRIGHTNESS = eINSTANCE.getInteriorMaterial_RoomBrightness();

		/**
		 * The meta object literal for the '<em><b>Light Variation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_VARIATION = eINSTANCE.getInteriorMaterial_LightVariation();

		/**
		 * The meta object literal for the '<em><b>Lit By Day</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIT_BY_DAY = eINSTANCE.getInteriorMaterial_LitByDay();

		/**
		 * The meta object literal for the '<em><b>Lit At Night</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIT_AT_NIGHT = eINSTANCE.getInteriorMaterial_LitAtNight();

		/**
		 * The meta object literal for the '<em><b>Light Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_IMAGE = eINSTANCE.getInteriorMaterial_LightImage();

		/**
		 * The meta object literal for the '<em><b>Light Image Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE = eINSTANCE.getInteriorMaterial_LightImageScale();

		/**
		 * The meta object literal for the '<em><b>Light Levels</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__LIGHT_LEVELS = eINSTANCE.getInteriorMaterial_LightLevels();

		/**
		 * The meta object literal for the '<em><b>Colour Variation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__COLOUR_VARIATION = eINSTANCE.getInteriorMaterial_ColourVariation();

		/**
		 * The meta object literal for the '<em><b>Flicker</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FLICKER = eINSTANCE.getInteriorMaterial_Flicker();

		/**
		 * The meta object literal for the '<em><b>Daylight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__DAYLIGHT = eINSTANCE.getInteriorMaterial_Daylight();

		/**
		 * The meta object literal for the '<em><b>Outside Wall</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__OUTSIDE_WALL = eINSTANCE.getInteriorMaterial_OutsideWall();

		/**
		 * The meta object literal for the '<em><b>Facade</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__FACADE = eINSTANCE.getInteriorMaterial_Facade();

		/**
		 * The meta object literal for the '<em><b>Wall Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_COLOUR = eINSTANCE.getInteriorMaterial_WallColour();

		/**
		 * The meta object literal for the '<em><b>Wall Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_IMAGE = eINSTANCE.getInteriorMaterial_WallImage();

		/**
		 * The meta object literal for the '<em><b>Wall Locked</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_LOCKED = eINSTANCE.getInteriorMaterial_WallLocked();

		/**
		 * The meta object literal for the '<em><b>Wall Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_SCALE = eINSTANCE.getInteriorMaterial_WallScale();

		/**
		 * The meta object literal for the '<em><b>Wall Normal Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_NORMAL_IMAGE = eINSTANCE.getInteriorMaterial_WallNormalImage();

		/**
		 * The meta object literal for the '<em><b>Detail Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__DETAIL_IMAGE = eINSTANCE.getInteriorMaterial_DetailImage();

		/**
		 * The meta object literal for the '<em><b>Detail Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__DETAIL_SCALE = eINSTANCE.getInteriorMaterial_DetailScale();

		/**
		 * The meta object literal for the '<em><b>Detail Depth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__DETAIL_DEPTH = eINSTANCE.getInteriorMaterial_DetailDepth();

		/**
		 * The meta object literal for the '<em><b>Wall Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_ROUGHNESS = eINSTANCE.getInteriorMaterial_WallRoughness();

		/**
		 * The meta object literal for the '<em><b>Wall Emissive Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE = eINSTANCE.getInteriorMaterial_WallEmissiveImage();

		/**
		 * The meta object literal for the '<em><b>Wall Emission</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WALL_EMISSION = eINSTANCE.getInteriorMaterial_WallEmission();

		/**
		 * The meta object literal for the '<em><b>Specular Map</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SPECULAR_MAP = eINSTANCE.getInteriorMaterial_SpecularMap();

		/**
		 * The meta object literal for the '<em><b>Specular Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SPECULAR_IMAGE = eINSTANCE.getInteriorMaterial_SpecularImage();

		/**
		 * The meta object literal for the '<em><b>Specular Multiplier</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__SPECULAR_MULTIPLIER = eINSTANCE.getInteriorMaterial_SpecularMultiplier();

		/**
		 * The meta object literal for the '<em><b>Roof Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__ROOF_COLOUR = eINSTANCE.getInteriorMaterial_RoofColour();

		/**
		 * The meta object literal for the '<em><b>Window Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__WINDOW_ROUGHNESS = eINSTANCE.getInteriorMaterial_WindowRoughness();

		/**
		 * The meta object literal for the '<em><b>Glass Diffuse</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__GLASS_DIFFUSE = eINSTANCE.getInteriorMaterial_GlassDiffuse();

		/**
		 * The meta object literal for the '<em><b>Glass Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__GLASS_IMAGE = eINSTANCE.getInteriorMaterial_GlassImage();

		/**
		 * The meta object literal for the '<em><b>Glass Scale</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__GLASS_SCALE = eINSTANCE.getInteriorMaterial_GlassScale();

		/**
		 * The meta object literal for the '<em><b>Glass Depth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__GLASS_DEPTH = eINSTANCE.getInteriorMaterial_GlassDepth();

		/**
		 * The meta object literal for the '<em><b>Reflection</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__REFLECTION = eINSTANCE.getInteriorMaterial_Reflection();

		/**
		 * The meta object literal for the '<em><b>Reflection Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INTERIOR_MATERIAL__REFLECTION_IMAGE = eINSTANCE.getInteriorMaterial_ReflectionImage();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ActorClip <em>Actor Clip</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ActorClip
		 * @see org.diorama.model.scene.ScenePackage#getActorClip()
		 * @generated
		 */
		public static final EClass ACTOR_CLIP = eINSTANCE.getActorClip();

		/**
		 * The meta object literal for the '<em><b>Action</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__ACTION = eINSTANCE.getActorClip_Action();

		/**
		 * The meta object literal for the '<em><b>Start</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__START = eINSTANCE.getActorClip_Start();

		/**
		 * The meta object literal for the '<em><b>Length</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__LENGTH = eINSTANCE.getActorClip_Length();

		/**
		 * The meta object literal for the '<em><b>Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__OFFSET = eINSTANCE.getActorClip_Offset();

		/**
		 * The meta object literal for the '<em><b>Speed</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__SPEED = eINSTANCE.getActorClip_Speed();

		/**
		 * The meta object literal for the '<em><b>Loop</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__LOOP = eINSTANCE.getActorClip_Loop();

		/**
		 * The meta object literal for the '<em><b>Fade</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__FADE = eINSTANCE.getActorClip_Fade();

		/**
		 * The meta object literal for the '<em><b>Keeps Pace</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_CLIP__KEEPS_PACE = eINSTANCE.getActorClip_KeepsPace();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ActorMaterial <em>Actor Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ActorMaterial
		 * @see org.diorama.model.scene.ScenePackage#getActorMaterial()
		 * @generated
		 */
		public static final EClass ACTOR_MATERIAL = eINSTANCE.getActorMaterial();

		/**
		 * The meta object literal for the '<em><b>Plain</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__PLAIN = eINSTANCE.getActorMaterial_Plain();

		/**
		 * The meta object literal for the '<em><b>Plain Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__PLAIN_COLOUR = eINSTANCE.getActorMaterial_PlainColour();

		/**
		 * The meta object literal for the '<em><b>Plain Metallic</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__PLAIN_METALLIC = eINSTANCE.getActorMaterial_PlainMetallic();

		/**
		 * The meta object literal for the '<em><b>Plain Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__PLAIN_ROUGHNESS = eINSTANCE.getActorMaterial_PlainRoughness();

		/**
		 * The meta object literal for the '<em><b>Mask Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__MASK_IMAGE = eINSTANCE.getActorMaterial_MaskImage();

		/**
		 * The meta object literal for the '<em><b>Cloth Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CLOTH_ROUGHNESS = eINSTANCE.getActorMaterial_ClothRoughness();

		/**
		 * The meta object literal for the '<em><b>Skin Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__SKIN_COLOUR = eINSTANCE.getActorMaterial_SkinColour();

		/**
		 * The meta object literal for the '<em><b>Skin Roughness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__SKIN_ROUGHNESS = eINSTANCE.getActorMaterial_SkinRoughness();

		/**
		 * The meta object literal for the '<em><b>Skin Softness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__SKIN_SOFTNESS = eINSTANCE.getActorMaterial_SkinSoftness();

		/**
		 * The meta object literal for the '<em><b>White Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__WHITE_NAME = eINSTANCE.getActorMaterial_WhiteName();

		/**
		 * The meta object literal for the '<em><b>White Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__WHITE_WORN = eINSTANCE.getActorMaterial_WhiteWorn();

		/**
		 * The meta object literal for the '<em><b>White Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__WHITE_COLOUR = eINSTANCE.getActorMaterial_WhiteColour();

		/**
		 * The meta object literal for the '<em><b>Red Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__RED_NAME = eINSTANCE.getActorMaterial_RedName();

		/**
		 * The meta object literal for the '<em><b>Red Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__RED_WORN = eINSTANCE.getActorMaterial_RedWorn();

		/**
		 * The meta object literal for the '<em><b>Red Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__RED_COLOUR = eINSTANCE.getActorMaterial_RedColour();

		/**
		 * The meta object literal for the '<em><b>Green Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__GREEN_NAME = eINSTANCE.getActorMaterial_GreenName();

		/**
		 * The meta object literal for the '<em><b>Green Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__GREEN_WORN = eINSTANCE.getActorMaterial_GreenWorn();

		/**
		 * The meta object literal for the '<em><b>Green Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__GREEN_COLOUR = eINSTANCE.getActorMaterial_GreenColour();

		/**
		 * The meta object literal for the '<em><b>Magenta Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__MAGENTA_NAME = eINSTANCE.getActorMaterial_MagentaName();

		/**
		 * The meta object literal for the '<em><b>Magenta Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__MAGENTA_WORN = eINSTANCE.getActorMaterial_MagentaWorn();

		/**
		 * The meta object literal for the '<em><b>Magenta Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__MAGENTA_COLOUR = eINSTANCE.getActorMaterial_MagentaColour();

		/**
		 * The meta object literal for the '<em><b>Cyan Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CYAN_NAME = eINSTANCE.getActorMaterial_CyanName();

		/**
		 * The meta object literal for the '<em><b>Cyan Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CYAN_WORN = eINSTANCE.getActorMaterial_CyanWorn();

		/**
		 * The meta object literal for the '<em><b>Cyan Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CYAN_COLOUR = eINSTANCE.getActorMaterial_CyanColour();

		/**
		 * The meta object literal for the '<em><b>Yellow Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__YELLOW_NAME = eINSTANCE.getActorMaterial_YellowName();

		/**
		 * The meta object literal for the '<em><b>Yellow Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__YELLOW_WORN = eINSTANCE.getActorMaterial_YellowWorn();

		/**
		 * The meta object literal for the '<em><b>Yellow Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__YELLOW_COLOUR = eINSTANCE.getActorMaterial_YellowColour();

		/**
		 * The meta object literal for the '<em><b>Blue Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__BLUE_NAME = eINSTANCE.getActorMaterial_BlueName();

		/**
		 * The meta object literal for the '<em><b>Blue Worn</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__BLUE_WORN = eINSTANCE.getActorMaterial_BlueWorn();

		/**
		 * The meta object literal for the '<em><b>Blue Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__BLUE_COLOUR = eINSTANCE.getActorMaterial_BlueColour();

		/**
		 * The meta object literal for the '<em><b>Diffuse Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__DIFFUSE_IMAGE = eINSTANCE.getActorMaterial_DiffuseImage();

		/**
		 * The meta object literal for the '<em><b>Cavity Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CAVITY_IMAGE = eINSTANCE.getActorMaterial_CavityImage();

		/**
		 * The meta object literal for the '<em><b>Cavity Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__CAVITY_STRENGTH = eINSTANCE.getActorMaterial_CavityStrength();

		/**
		 * The meta object literal for the '<em><b>Accessibility Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__ACCESSIBILITY_IMAGE = eINSTANCE.getActorMaterial_AccessibilityImage();

		/**
		 * The meta object literal for the '<em><b>Accessibility Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH = eINSTANCE.getActorMaterial_AccessibilityStrength();

		/**
		 * The meta object literal for the '<em><b>Logo</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO = eINSTANCE.getActorMaterial_Logo();

		/**
		 * The meta object literal for the '<em><b>Logo Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_IMAGE = eINSTANCE.getActorMaterial_LogoImage();

		/**
		 * The meta object literal for the '<em><b>Logo Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_COLOUR = eINSTANCE.getActorMaterial_LogoColour();

		/**
		 * The meta object literal for the '<em><b>Logo Thickness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_THICKNESS = eINSTANCE.getActorMaterial_LogoThickness();

		/**
		 * The meta object literal for the '<em><b>Logo Softness</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_SOFTNESS = eINSTANCE.getActorMaterial_LogoSoftness();

		/**
		 * The meta object literal for the '<em><b>Logo Outline</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_OUTLINE = eINSTANCE.getActorMaterial_LogoOutline();

		/**
		 * The meta object literal for the '<em><b>Logo Outline Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR = eINSTANCE.getActorMaterial_LogoOutlineColour();

		/**
		 * The meta object literal for the '<em><b>Logo U</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_U = eINSTANCE.getActorMaterial_LogoU();

		/**
		 * The meta object literal for the '<em><b>Logo V</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_V = eINSTANCE.getActorMaterial_LogoV();

		/**
		 * The meta object literal for the '<em><b>Logo Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_WIDTH = eINSTANCE.getActorMaterial_LogoWidth();

		/**
		 * The meta object literal for the '<em><b>Logo Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ACTOR_MATERIAL__LOGO_HEIGHT = eINSTANCE.getActorMaterial_LogoHeight();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ExportTarget <em>Export Target</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ExportTarget
		 * @see org.diorama.model.scene.ScenePackage#getExportTarget()
		 * @generated
		 */
		public static final EClass EXPORT_TARGET = eINSTANCE.getExportTarget();

		/**
		 * The meta object literal for the '<em><b>Preset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXPORT_TARGET__PRESET = eINSTANCE.getExportTarget_Preset();

		/**
		 * The meta object literal for the '<em><b>Folder</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXPORT_TARGET__FOLDER = eINSTANCE.getExportTarget_Folder();

		/**
		 * The meta object literal for the '<em><b>On Save</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EXPORT_TARGET__ON_SAVE = eINSTANCE.getExportTarget_OnSave();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Painted <em>Painted</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Painted
		 * @see org.diorama.model.scene.ScenePackage#getPainted()
		 * @generated
		 */
		public static final EClass PAINTED = eINSTANCE.getPainted();

		/**
		 * The meta object literal for the '<em><b>Colour By</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__COLOUR_BY = eINSTANCE.getPainted_ColourBy();

		/**
		 * The meta object literal for the '<em><b>Colours</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__COLOURS = eINSTANCE.getPainted_Colours();

		/**
		 * The meta object literal for the '<em><b>First Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__FIRST_COLOUR = eINSTANCE.getPainted_FirstColour();

		/**
		 * The meta object literal for the '<em><b>Second Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__SECOND_COLOUR = eINSTANCE.getPainted_SecondColour();

		/**
		 * The meta object literal for the '<em><b>Third Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__THIRD_COLOUR = eINSTANCE.getPainted_ThirdColour();

		/**
		 * The meta object literal for the '<em><b>Fourth Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__FOURTH_COLOUR = eINSTANCE.getPainted_FourthColour();

		/**
		 * The meta object literal for the '<em><b>Fifth Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__FIFTH_COLOUR = eINSTANCE.getPainted_FifthColour();

		/**
		 * The meta object literal for the '<em><b>Sixth Colour</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__SIXTH_COLOUR = eINSTANCE.getPainted_SixthColour();

		/**
		 * The meta object literal for the '<em><b>Colour Spread</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__COLOUR_SPREAD = eINSTANCE.getPainted_ColourSpread();

		/**
		 * The meta object literal for the '<em><b>Colour Spread Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__COLOUR_SPREAD_IMAGE = eINSTANCE.getPainted_ColourSpreadImage();

		/**
		 * The meta object literal for the '<em><b>Colour Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PAINTED__COLOUR_FIELD = eINSTANCE.getPainted_ColourField();

		/**
		 * The meta object literal for the '<em><b>Colour Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__COLOUR_IMAGE = eINSTANCE.getPainted_ColourImage();

		/**
		 * The meta object literal for the '<em><b>Sets Glow</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__SETS_GLOW = eINSTANCE.getPainted_SetsGlow();

		/**
		 * The meta object literal for the '<em><b>Glow By</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__GLOW_BY = eINSTANCE.getPainted_GlowBy();

		/**
		 * The meta object literal for the '<em><b>Glow From</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__GLOW_FROM = eINSTANCE.getPainted_GlowFrom();

		/**
		 * The meta object literal for the '<em><b>Glow To</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__GLOW_TO = eINSTANCE.getPainted_GlowTo();

		/**
		 * The meta object literal for the '<em><b>Glow Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PAINTED__GLOW_IMAGE = eINSTANCE.getPainted_GlowImage();

		/**
		 * The meta object literal for the '<em><b>Glow Field</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PAINTED__GLOW_FIELD = eINSTANCE.getPainted_GlowField();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.MixedMesh <em>Mixed Mesh</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.MixedMesh
		 * @see org.diorama.model.scene.ScenePackage#getMixedMesh()
		 * @generated
		 */
		public static final EClass MIXED_MESH = eINSTANCE.getMixedMesh();

		/**
		 * The meta object literal for the '<em><b>Mesh</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference MIXED_MESH__MESH = eINSTANCE.getMixedMesh_Mesh();

		/**
		 * The meta object literal for the '<em><b>Material</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference MIXED_MESH__MATERIAL = eINSTANCE.getMixedMesh_Material();

		/**
		 * The meta object literal for the '<em><b>Weight</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MIXED_MESH__WEIGHT = eINSTANCE.getMixedMesh_Weight();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Influence <em>Influence</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Influence
		 * @see org.diorama.model.scene.ScenePackage#getInfluence()
		 * @generated
		 */
		public static final EClass INFLUENCE = eINSTANCE.getInfluence();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__SHAPE = eINSTANCE.getInfluence_Shape();

		/**
		 * The meta object literal for the '<em><b>Falloff</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__FALLOFF = eINSTANCE.getInfluence_Falloff();

		/**
		 * The meta object literal for the '<em><b>Drift</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__DRIFT = eINSTANCE.getInfluence_Drift();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__IMAGE = eINSTANCE.getInfluence_Image();

		/**
		 * The meta object literal for the '<em><b>Spline</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference INFLUENCE__SPLINE = eINSTANCE.getInfluence_Spline();

		/**
		 * The meta object literal for the '<em><b>Reach</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__REACH = eINSTANCE.getInfluence_Reach();

		/**
		 * The meta object literal for the '<em><b>Inverted</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__INVERTED = eINSTANCE.getInfluence_Inverted();

		/**
		 * The meta object literal for the '<em><b>Outside</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__OUTSIDE = eINSTANCE.getInfluence_Outside();

		/**
		 * The meta object literal for the '<em><b>Strength</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INFLUENCE__STRENGTH = eINSTANCE.getInfluence_Strength();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FieldNode <em>Field Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FieldNode
		 * @see org.diorama.model.scene.ScenePackage#getFieldNode()
		 * @generated
		 */
		public static final EClass FIELD_NODE = eINSTANCE.getFieldNode();

		/**
		 * The meta object literal for the '<em><b>Adds</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FIELD_NODE__ADDS = eINSTANCE.getFieldNode_Adds();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Effector <em>Effector</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Effector
		 * @see org.diorama.model.scene.ScenePackage#getEffector()
		 * @generated
		 */
		public static final EClass EFFECTOR = eINSTANCE.getEffector();

		/**
		 * The meta object literal for the '<em><b>Kind</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute EFFECTOR__KIND = eINSTANCE.getEffector_Kind();

		/**
		 * The meta object literal for the '<em><b>Settings</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference EFFECTOR__SETTINGS = eINSTANCE.getEffector_Settings();

		/**
		 * The meta object literal for the '<em><b>Acts On</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference EFFECTOR__ACTS_ON = eINSTANCE.getEffector_ActsOn();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference EFFECTOR__TARGET = eINSTANCE.getEffector_Target();

		/**
		 * The meta object literal for the '<em><b>Route</b></em>' reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference EFFECTOR__ROUTE = eINSTANCE.getEffector_Route();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.TextAlignment <em>Text Alignment</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.TextAlignment
		 * @see org.diorama.model.scene.ScenePackage#getTextAlignment()
		 * @generated
		 */
		public static final EEnum TEXT_ALIGNMENT = eINSTANCE.getTextAlignment();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.InkKind <em>Ink Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.InkKind
		 * @see org.diorama.model.scene.ScenePackage#getInkKind()
		 * @generated
		 */
		public static final EEnum INK_KIND = eINSTANCE.getInkKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PieceSource <em>Piece Source</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PieceSource
		 * @see org.diorama.model.scene.ScenePackage#getPieceSource()
		 * @generated
		 */
		public static final EEnum PIECE_SOURCE = eINSTANCE.getPieceSource();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Mixing <em>Mixing</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Mixing
		 * @see org.diorama.model.scene.ScenePackage#getMixing()
		 * @generated
		 */
		public static final EEnum MIXING = eINSTANCE.getMixing();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.LegKind <em>Leg Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.LegKind
		 * @see org.diorama.model.scene.ScenePackage#getLegKind()
		 * @generated
		 */
		public static final EEnum LEG_KIND = eINSTANCE.getLegKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ReleaseOrder <em>Release Order</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ReleaseOrder
		 * @see org.diorama.model.scene.ScenePackage#getReleaseOrder()
		 * @generated
		 */
		public static final EEnum RELEASE_ORDER = eINSTANCE.getReleaseOrder();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ColourSource <em>Colour Source</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ColourSource
		 * @see org.diorama.model.scene.ScenePackage#getColourSource()
		 * @generated
		 */
		public static final EEnum COLOUR_SOURCE = eINSTANCE.getColourSource();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FieldForm <em>Field Form</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FieldForm
		 * @see org.diorama.model.scene.ScenePackage#getFieldForm()
		 * @generated
		 */
		public static final EEnum FIELD_FORM = eINSTANCE.getFieldForm();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ShapeKind <em>Shape Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ShapeKind
		 * @see org.diorama.model.scene.ScenePackage#getShapeKind()
		 * @generated
		 */
		public static final EEnum SHAPE_KIND = eINSTANCE.getShapeKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PlantKind <em>Plant Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PlantKind
		 * @see org.diorama.model.scene.ScenePackage#getPlantKind()
		 * @generated
		 */
		public static final EEnum PLANT_KIND = eINSTANCE.getPlantKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.StrokeEffect <em>Stroke Effect</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.StrokeEffect
		 * @see org.diorama.model.scene.ScenePackage#getStrokeEffect()
		 * @generated
		 */
		public static final EEnum STROKE_EFFECT = eINSTANCE.getStrokeEffect();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Pattern <em>Pattern</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Pattern
		 * @see org.diorama.model.scene.ScenePackage#getPattern()
		 * @generated
		 */
		public static final EEnum PATTERN = eINSTANCE.getPattern();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.EasingKind <em>Easing Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.EasingKind
		 * @see org.diorama.model.scene.ScenePackage#getEasingKind()
		 * @generated
		 */
		public static final EEnum EASING_KIND = eINSTANCE.getEasingKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.CurveEnds <em>Curve Ends</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.CurveEnds
		 * @see org.diorama.model.scene.ScenePackage#getCurveEnds()
		 * @generated
		 */
		public static final EEnum CURVE_ENDS = eINSTANCE.getCurveEnds();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Spread <em>Spread</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Spread
		 * @see org.diorama.model.scene.ScenePackage#getSpread()
		 * @generated
		 */
		public static final EEnum SPREAD = eINSTANCE.getSpread();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.EmptyShape <em>Empty Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.EmptyShape
		 * @see org.diorama.model.scene.ScenePackage#getEmptyShape()
		 * @generated
		 */
		public static final EEnum EMPTY_SHAPE = eINSTANCE.getEmptyShape();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.TextureSampler <em>Texture Sampler</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.TextureSampler
		 * @see org.diorama.model.scene.ScenePackage#getTextureSampler()
		 * @generated
		 */
		public static final EEnum TEXTURE_SAMPLER = eINSTANCE.getTextureSampler();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.TextureWrap <em>Texture Wrap</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.TextureWrap
		 * @see org.diorama.model.scene.ScenePackage#getTextureWrap()
		 * @generated
		 */
		public static final EEnum TEXTURE_WRAP = eINSTANCE.getTextureWrap();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.AlphaMode <em>Alpha Mode</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.AlphaMode
		 * @see org.diorama.model.scene.ScenePackage#getAlphaMode()
		 * @generated
		 */
		public static final EEnum ALPHA_MODE = eINSTANCE.getAlphaMode();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.UvSet <em>Uv Set</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.UvSet
		 * @see org.diorama.model.scene.ScenePackage#getUvSet()
		 * @generated
		 */
		public static final EEnum UV_SET = eINSTANCE.getUvSet();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Interpolation <em>Interpolation</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Interpolation
		 * @see org.diorama.model.scene.ScenePackage#getInterpolation()
		 * @generated
		 */
		public static final EEnum INTERPOLATION = eINSTANCE.getInterpolation();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FenceSide <em>Fence Side</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FenceSide
		 * @see org.diorama.model.scene.ScenePackage#getFenceSide()
		 * @generated
		 */
		public static final EEnum FENCE_SIDE = eINSTANCE.getFenceSide();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FenceStretches <em>Fence Stretches</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FenceStretches
		 * @see org.diorama.model.scene.ScenePackage#getFenceStretches()
		 * @generated
		 */
		public static final EEnum FENCE_STRETCHES = eINSTANCE.getFenceStretches();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.LampKind <em>Lamp Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.LampKind
		 * @see org.diorama.model.scene.ScenePackage#getLampKind()
		 * @generated
		 */
		public static final EEnum LAMP_KIND = eINSTANCE.getLampKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.Contribution <em>Contribution</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.Contribution
		 * @see org.diorama.model.scene.ScenePackage#getContribution()
		 * @generated
		 */
		public static final EEnum CONTRIBUTION = eINSTANCE.getContribution();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.QualityLevel <em>Quality Level</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.QualityLevel
		 * @see org.diorama.model.scene.ScenePackage#getQualityLevel()
		 * @generated
		 */
		public static final EEnum QUALITY_LEVEL = eINSTANCE.getQualityLevel();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.ShadowKind <em>Shadow Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.ShadowKind
		 * @see org.diorama.model.scene.ScenePackage#getShadowKind()
		 * @generated
		 */
		public static final EEnum SHADOW_KIND = eINSTANCE.getShadowKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.EnvironmentSource <em>Environment Source</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.EnvironmentSource
		 * @see org.diorama.model.scene.ScenePackage#getEnvironmentSource()
		 * @generated
		 */
		public static final EEnum ENVIRONMENT_SOURCE = eINSTANCE.getEnvironmentSource();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.PairBy <em>Pair By</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.PairBy
		 * @see org.diorama.model.scene.ScenePackage#getPairBy()
		 * @generated
		 */
		public static final EEnum PAIR_BY = eINSTANCE.getPairBy();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.SpinAxis <em>Spin Axis</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.SpinAxis
		 * @see org.diorama.model.scene.ScenePackage#getSpinAxis()
		 * @generated
		 */
		public static final EEnum SPIN_AXIS = eINSTANCE.getSpinAxis();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.LegEnd <em>Leg End</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.LegEnd
		 * @see org.diorama.model.scene.ScenePackage#getLegEnd()
		 * @generated
		 */
		public static final EEnum LEG_END = eINSTANCE.getLegEnd();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.RoomKind <em>Room Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.RoomKind
		 * @see org.diorama.model.scene.ScenePackage#getRoomKind()
		 * @generated
		 */
		public static final EEnum ROOM_KIND = eINSTANCE.getRoomKind();

		/**
		 * The meta object literal for the '{@link org.diorama.model.scene.FacadeKind <em>Facade Kind</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.model.scene.FacadeKind
		 * @see org.diorama.model.scene.ScenePackage#getFacadeKind()
		 * @generated
		 */
		public static final EEnum FACADE_KIND = eINSTANCE.getFacadeKind();

		/**
		 * The meta object literal for the '<em>Vec3</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.base.Vec3
		 * @see org.diorama.model.scene.ScenePackage#getVec3()
		 * @generated
		 */
		public static final EDataType VEC3 = eINSTANCE.getVec3();

		/**
		 * The meta object literal for the '<em>Rgb</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.diorama.base.Rgb
		 * @see org.diorama.model.scene.ScenePackage#getRgb()
		 * @generated
		 */
		public static final EDataType RGB = eINSTANCE.getRgb();

	}

} //ScenePackage
