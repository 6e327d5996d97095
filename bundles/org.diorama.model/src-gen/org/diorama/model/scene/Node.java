/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Node</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A place in the hierarchy. It is scaled, then rotated, then moved.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Node#isVisible <em>Visible</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#isDisplayed <em>Displayed</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getPosition <em>Position</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getRotation <em>Rotation</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getScale <em>Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#isOnGround <em>On Ground</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getGroundOffset <em>Ground Offset</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getChildren <em>Children</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#isLocked <em>Locked</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getLooksAt <em>Looks At</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getLookWeight <em>Look Weight</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getFollows <em>Follows</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getFollowedLine <em>Followed Line</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getAlong <em>Along</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#isTurnsAlong <em>Turns Along</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getBanking <em>Banking</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getRidesOn <em>Rides On</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getRiddenBone <em>Ridden Bone</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getUserProperties <em>User Properties</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getEntityKind <em>Entity Kind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Node#getFields <em>Fields</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getNode()
 * @model kind="class" abstract="true"
 *        annotation="parameter folded='Constraints'"
 * @generated
 */
public abstract class Node extends Element {
	/**
	 * The default value of the '{@link #isVisible() <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isVisible()
	 * @generated
	 * @ordered
	 */
	protected static final boolean VISIBLE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isVisible() <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isVisible()
	 * @generated
	 * @ordered
	 */
	protected boolean visible = VISIBLE_EDEFAULT;

	/**
	 * The default value of the '{@link #isDisplayed() <em>Displayed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDisplayed()
	 * @generated
	 * @ordered
	 */
	protected static final boolean DISPLAYED_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isDisplayed() <em>Displayed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDisplayed()
	 * @generated
	 * @ordered
	 */
	protected boolean displayed = DISPLAYED_EDEFAULT;

	/**
	 * The default value of the '{@link #getPosition() <em>Position</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPosition()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 POSITION_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getPosition() <em>Position</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPosition()
	 * @generated
	 * @ordered
	 */
	protected Vec3 position = POSITION_EDEFAULT;

	/**
	 * The default value of the '{@link #getRotation() <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRotation()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 ROTATION_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getRotation() <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRotation()
	 * @generated
	 * @ordered
	 */
	protected Vec3 rotation = ROTATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getScale() <em>Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScale()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 SCALE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "1 1 1");

	/**
	 * The cached value of the '{@link #getScale() <em>Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getScale()
	 * @generated
	 * @ordered
	 */
	protected Vec3 scale = SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #isOnGround() <em>On Ground</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOnGround()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ON_GROUND_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isOnGround() <em>On Ground</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOnGround()
	 * @generated
	 * @ordered
	 */
	protected boolean onGround = ON_GROUND_EDEFAULT;

	/**
	 * The default value of the '{@link #getGroundOffset() <em>Ground Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGroundOffset()
	 * @generated
	 * @ordered
	 */
	protected static final double GROUND_OFFSET_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getGroundOffset() <em>Ground Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGroundOffset()
	 * @generated
	 * @ordered
	 */
	protected double groundOffset = GROUND_OFFSET_EDEFAULT;

	/**
	 * The cached value of the '{@link #getChildren() <em>Children</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getChildren()
	 * @generated
	 * @ordered
	 */
	protected EList<Node> children;

	/**
	 * The default value of the '{@link #isLocked() <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLocked()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LOCKED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isLocked() <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLocked()
	 * @generated
	 * @ordered
	 */
	protected boolean locked = LOCKED_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLooksAt() <em>Looks At</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLooksAt()
	 * @generated
	 * @ordered
	 */
	protected Node looksAt;

	/**
	 * The default value of the '{@link #getLookWeight() <em>Look Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLookWeight()
	 * @generated
	 * @ordered
	 */
	protected static final double LOOK_WEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getLookWeight() <em>Look Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLookWeight()
	 * @generated
	 * @ordered
	 */
	protected double lookWeight = LOOK_WEIGHT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getFollows() <em>Follows</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFollows()
	 * @generated
	 * @ordered
	 */
	protected Node follows;

	/**
	 * The default value of the '{@link #getFollowedLine() <em>Followed Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFollowedLine()
	 * @generated
	 * @ordered
	 */
	protected static final String FOLLOWED_LINE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFollowedLine() <em>Followed Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFollowedLine()
	 * @generated
	 * @ordered
	 */
	protected String followedLine = FOLLOWED_LINE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlong() <em>Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlong()
	 * @generated
	 * @ordered
	 */
	protected static final double ALONG_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getAlong() <em>Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlong()
	 * @generated
	 * @ordered
	 */
	protected double along = ALONG_EDEFAULT;

	/**
	 * The default value of the '{@link #isTurnsAlong() <em>Turns Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTurnsAlong()
	 * @generated
	 * @ordered
	 */
	protected static final boolean TURNS_ALONG_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isTurnsAlong() <em>Turns Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isTurnsAlong()
	 * @generated
	 * @ordered
	 */
	protected boolean turnsAlong = TURNS_ALONG_EDEFAULT;

	/**
	 * The default value of the '{@link #getBanking() <em>Banking</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBanking()
	 * @generated
	 * @ordered
	 */
	protected static final double BANKING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBanking() <em>Banking</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBanking()
	 * @generated
	 * @ordered
	 */
	protected double banking = BANKING_EDEFAULT;

	/**
	 * The cached value of the '{@link #getRidesOn() <em>Rides On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRidesOn()
	 * @generated
	 * @ordered
	 */
	protected Node ridesOn;

	/**
	 * The default value of the '{@link #getRiddenBone() <em>Ridden Bone</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRiddenBone()
	 * @generated
	 * @ordered
	 */
	protected static final String RIDDEN_BONE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getRiddenBone() <em>Ridden Bone</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRiddenBone()
	 * @generated
	 * @ordered
	 */
	protected String riddenBone = RIDDEN_BONE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getUserProperties() <em>User Properties</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getUserProperties()
	 * @generated
	 * @ordered
	 */
	protected EList<Setting> userProperties;

	/**
	 * The default value of the '{@link #getEntityKind() <em>Entity Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEntityKind()
	 * @generated
	 * @ordered
	 */
	protected static final String ENTITY_KIND_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getEntityKind() <em>Entity Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEntityKind()
	 * @generated
	 * @ordered
	 */
	protected String entityKind = ENTITY_KIND_EDEFAULT;

	/**
	 * The cached value of the '{@link #getFields() <em>Fields</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFields()
	 * @generated
	 * @ordered
	 */
	protected EList<FieldValue> fields;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Node() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.NODE;
	}

	/**
	 * Returns the value of the '<em><b>Visible</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Visible</em>' attribute.
	 * @see #setVisible(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Visible()
	 * @model default="true"
	 *        annotation="parameter label='Included' description='Without this, the node and its children are left out of the viewport, renders and exports.'"
	 * @generated
	 */
	public boolean isVisible() {
		return visible;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#isVisible <em>Visible</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newVisible the new value of the '<em>Visible</em>' attribute.
	 * @see #isVisible()
	 * @generated
	 */
	public void setVisible(boolean newVisible) {
		boolean oldVisible = visible;
		visible = newVisible;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__VISIBLE, oldVisible, visible));
	}

	/**
	 * Returns the value of the '<em><b>Displayed</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Displayed</em>' attribute.
	 * @see #setDisplayed(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Displayed()
	 * @model default="true"
	 *        annotation="parameter label='Visible' keyed='true' description='Key it to have the node and its children appear and vanish. Unlike an excluded node, one that is not visible still acts on others.'"
	 * @generated
	 */
	public boolean isDisplayed() {
		return displayed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#isDisplayed <em>Displayed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDisplayed the new value of the '<em>Displayed</em>' attribute.
	 * @see #isDisplayed()
	 * @generated
	 */
	public void setDisplayed(boolean newDisplayed) {
		boolean oldDisplayed = displayed;
		displayed = newDisplayed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__DISPLAYED, oldDisplayed, displayed));
	}

	/**
	 * Returns the value of the '<em><b>Position</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Position</em>' attribute.
	 * @see #setPosition(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Position()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Position' section='Transform' unit='m' min='-1e9' max='1e9' keyed='true'"
	 * @generated
	 */
	public Vec3 getPosition() {
		return position;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getPosition <em>Position</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPosition the new value of the '<em>Position</em>' attribute.
	 * @see #getPosition()
	 * @generated
	 */
	public void setPosition(Vec3 newPosition) {
		Vec3 oldPosition = position;
		position = newPosition;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__POSITION, oldPosition, position));
	}

	/**
	 * Returns the value of the '<em><b>Rotation</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rotation</em>' attribute.
	 * @see #setRotation(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Rotation()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Rotation' section='Transform' unit='\260' min='-1e6' max='1e6' description='Applied about Z, then X, then Y.' keyed='true'"
	 * @generated
	 */
	public Vec3 getRotation() {
		return rotation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getRotation <em>Rotation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRotation the new value of the '<em>Rotation</em>' attribute.
	 * @see #getRotation()
	 * @generated
	 */
	public void setRotation(Vec3 newRotation) {
		Vec3 oldRotation = rotation;
		rotation = newRotation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__ROTATION, oldRotation, rotation));
	}

	/**
	 * Returns the value of the '<em><b>Scale</b></em>' attribute.
	 * The default value is <code>"1 1 1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Scale</em>' attribute.
	 * @see #setScale(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Scale()
	 * @model default="1 1 1" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Scale' section='Transform' min='-1e6' max='1e6' keyed='true'"
	 * @generated
	 */
	public Vec3 getScale() {
		return scale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getScale <em>Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newScale the new value of the '<em>Scale</em>' attribute.
	 * @see #getScale()
	 * @generated
	 */
	public void setScale(Vec3 newScale) {
		Vec3 oldScale = scale;
		scale = newScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__SCALE, oldScale, scale));
	}

	/**
	 * Returns the value of the '<em><b>On Ground</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>On Ground</em>' attribute.
	 * @see #setOnGround(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNode_OnGround()
	 * @model default="false"
	 *        annotation="parameter label='On the ground' section='Transform' description='Keeps it standing on the terrain below or above it, wherever either is moved.'"
	 * @generated
	 */
	public boolean isOnGround() {
		return onGround;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#isOnGround <em>On Ground</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOnGround the new value of the '<em>On Ground</em>' attribute.
	 * @see #isOnGround()
	 * @generated
	 */
	public void setOnGround(boolean newOnGround) {
		boolean oldOnGround = onGround;
		onGround = newOnGround;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__ON_GROUND, oldOnGround, onGround));
	}

	/**
	 * Returns the value of the '<em><b>Ground Offset</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ground Offset</em>' attribute.
	 * @see #setGroundOffset(double)
	 * @see org.diorama.model.scene.ScenePackage#getNode_GroundOffset()
	 * @model default="0.0"
	 *        annotation="parameter label='Above ground' section='Transform' unit='m' min='-1e6' max='1e6' when='onGround:true' description='The gap under its mesh, or under its origin if it has no mesh.'"
	 * @generated
	 */
	public double getGroundOffset() {
		return groundOffset;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getGroundOffset <em>Ground Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGroundOffset the new value of the '<em>Ground Offset</em>' attribute.
	 * @see #getGroundOffset()
	 * @generated
	 */
	public void setGroundOffset(double newGroundOffset) {
		double oldGroundOffset = groundOffset;
		groundOffset = newGroundOffset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__GROUND_OFFSET, oldGroundOffset, groundOffset));
	}

	/**
	 * Returns the value of the '<em><b>Children</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Node}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Children</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getNode_Children()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Node> getChildren() {
		if (children == null) {
			children = new EObjectContainmentEList<Node>(Node.class, this, ScenePackage.NODE__CHILDREN);
		}
		return children;
	}

	/**
	 * Returns the value of the '<em><b>Locked</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Locked</em>' attribute.
	 * @see #setLocked(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Locked()
	 * @model default="false"
	 *        annotation="parameter label='Locked' description='A locked node and its children cannot be picked or dragged in the viewport.'"
	 * @generated
	 */
	public boolean isLocked() {
		return locked;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#isLocked <em>Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLocked the new value of the '<em>Locked</em>' attribute.
	 * @see #isLocked()
	 * @generated
	 */
	public void setLocked(boolean newLocked) {
		boolean oldLocked = locked;
		locked = newLocked;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__LOCKED, oldLocked, locked));
	}

	/**
	 * Returns the value of the '<em><b>Looks At</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Looks At</em>' reference.
	 * @see #setLooksAt(Node)
	 * @see org.diorama.model.scene.ScenePackage#getNode_LooksAt()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Looks at' section='Constraints' targets='placed' description='Turns its front towards another node.'"
	 * @generated
	 */
	public Node getLooksAt() {
		return looksAt;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getLooksAt <em>Looks At</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLooksAt the new value of the '<em>Looks At</em>' reference.
	 * @see #getLooksAt()
	 * @generated
	 */
	public void setLooksAt(Node newLooksAt) {
		Node oldLooksAt = looksAt;
		looksAt = newLooksAt;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__LOOKS_AT, oldLooksAt, looksAt));
	}

	/**
	 * Returns the value of the '<em><b>Look Weight</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Look Weight</em>' attribute.
	 * @see #setLookWeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getNode_LookWeight()
	 * @model default="1.0"
	 *        annotation="parameter label='By' section='Constraints' min='0' max='1' when='looksAt:*' keyed='true' description='At 0 it keeps its own rotation.'"
	 * @generated
	 */
	public double getLookWeight() {
		return lookWeight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getLookWeight <em>Look Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLookWeight the new value of the '<em>Look Weight</em>' attribute.
	 * @see #getLookWeight()
	 * @generated
	 */
	public void setLookWeight(double newLookWeight) {
		double oldLookWeight = lookWeight;
		lookWeight = newLookWeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__LOOK_WEIGHT, oldLookWeight, lookWeight));
	}

	/**
	 * Returns the value of the '<em><b>Follows</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Follows</em>' reference.
	 * @see #setFollows(Node)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Follows()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Follows' section='Constraints' targets='spline TerrainNode' description='A spline, or a terrain with a road or another line. Position and rotation then count from the place on it.'"
	 * @generated
	 */
	public Node getFollows() {
		return follows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getFollows <em>Follows</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFollows the new value of the '<em>Follows</em>' reference.
	 * @see #getFollows()
	 * @generated
	 */
	public void setFollows(Node newFollows) {
		Node oldFollows = follows;
		follows = newFollows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__FOLLOWS, oldFollows, follows));
	}

	/**
	 * Returns the value of the '<em><b>Followed Line</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Followed Line</em>' attribute.
	 * @see #setFollowedLine(String)
	 * @see org.diorama.model.scene.ScenePackage#getNode_FollowedLine()
	 * @model default=""
	 * @generated
	 */
	public String getFollowedLine() {
		return followedLine;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getFollowedLine <em>Followed Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFollowedLine the new value of the '<em>Followed Line</em>' attribute.
	 * @see #getFollowedLine()
	 * @generated
	 */
	public void setFollowedLine(String newFollowedLine) {
		String oldFollowedLine = followedLine;
		followedLine = newFollowedLine;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__FOLLOWED_LINE, oldFollowedLine, followedLine));
	}

	/**
	 * Returns the value of the '<em><b>Along</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Along</em>' attribute.
	 * @see #setAlong(double)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Along()
	 * @model default="0.0"
	 *        annotation="parameter label='Along' section='Constraints' unit='%' min='-1e6' max='1e6' when='follows:*' keyed='true' description='Of the length, so linear keys give an even speed. A closed path goes round again beyond 100.'"
	 * @generated
	 */
	public double getAlong() {
		return along;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getAlong <em>Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlong the new value of the '<em>Along</em>' attribute.
	 * @see #getAlong()
	 * @generated
	 */
	public void setAlong(double newAlong) {
		double oldAlong = along;
		along = newAlong;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__ALONG, oldAlong, along));
	}

	/**
	 * Returns the value of the '<em><b>Turns Along</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turns Along</em>' attribute.
	 * @see #setTurnsAlong(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNode_TurnsAlong()
	 * @model default="true"
	 *        annotation="parameter label='Turns with it' section='Constraints' when='follows:*'"
	 * @generated
	 */
	public boolean isTurnsAlong() {
		return turnsAlong;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#isTurnsAlong <em>Turns Along</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTurnsAlong the new value of the '<em>Turns Along</em>' attribute.
	 * @see #isTurnsAlong()
	 * @generated
	 */
	public void setTurnsAlong(boolean newTurnsAlong) {
		boolean oldTurnsAlong = turnsAlong;
		turnsAlong = newTurnsAlong;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__TURNS_ALONG, oldTurnsAlong, turnsAlong));
	}

	/**
	 * Returns the value of the '<em><b>Banking</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Banking</em>' attribute.
	 * @see #setBanking(double)
	 * @see org.diorama.model.scene.ScenePackage#getNode_Banking()
	 * @model default="0.0"
	 *        annotation="parameter label='Banking' section='Constraints' min='-10' max='10' when='turnsAlong:true' keyed='true' description='At 1 it leans into bends as a bicycle at its speed would.'"
	 * @generated
	 */
	public double getBanking() {
		return banking;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getBanking <em>Banking</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBanking the new value of the '<em>Banking</em>' attribute.
	 * @see #getBanking()
	 * @generated
	 */
	public void setBanking(double newBanking) {
		double oldBanking = banking;
		banking = newBanking;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__BANKING, oldBanking, banking));
	}

	/**
	 * Returns the value of the '<em><b>Rides On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rides On</em>' reference.
	 * @see #setRidesOn(Node)
	 * @see org.diorama.model.scene.ScenePackage#getNode_RidesOn()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Rides on' section='Constraints' targets='placed' when='follows:null' description='Position and rotation then count from that node, or from one of its bones.'"
	 * @generated
	 */
	public Node getRidesOn() {
		return ridesOn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getRidesOn <em>Rides On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRidesOn the new value of the '<em>Rides On</em>' reference.
	 * @see #getRidesOn()
	 * @generated
	 */
	public void setRidesOn(Node newRidesOn) {
		Node oldRidesOn = ridesOn;
		ridesOn = newRidesOn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__RIDES_ON, oldRidesOn, ridesOn));
	}

	/**
	 * Returns the value of the '<em><b>Ridden Bone</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ridden Bone</em>' attribute.
	 * @see #setRiddenBone(String)
	 * @see org.diorama.model.scene.ScenePackage#getNode_RiddenBone()
	 * @model default=""
	 * @generated
	 */
	public String getRiddenBone() {
		return riddenBone;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getRiddenBone <em>Ridden Bone</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRiddenBone the new value of the '<em>Ridden Bone</em>' attribute.
	 * @see #getRiddenBone()
	 * @generated
	 */
	public void setRiddenBone(String newRiddenBone) {
		String oldRiddenBone = riddenBone;
		riddenBone = newRiddenBone;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__RIDDEN_BONE, oldRiddenBone, riddenBone));
	}

	/**
	 * Returns the value of the '<em><b>User Properties</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Setting}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>User Properties</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getNode_UserProperties()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Setting> getUserProperties() {
		if (userProperties == null) {
			userProperties = new EObjectContainmentEList<Setting>(Setting.class, this, ScenePackage.NODE__USER_PROPERTIES);
		}
		return userProperties;
	}

	/**
	 * Returns the value of the '<em><b>Entity Kind</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Entity Kind</em>' attribute.
	 * @see #setEntityKind(String)
	 * @see org.diorama.model.scene.ScenePackage#getNode_EntityKind()
	 * @model default=""
	 * @generated
	 */
	public String getEntityKind() {
		return entityKind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Node#getEntityKind <em>Entity Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEntityKind the new value of the '<em>Entity Kind</em>' attribute.
	 * @see #getEntityKind()
	 * @generated
	 */
	public void setEntityKind(String newEntityKind) {
		String oldEntityKind = entityKind;
		entityKind = newEntityKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NODE__ENTITY_KIND, oldEntityKind, entityKind));
	}

	/**
	 * Returns the value of the '<em><b>Fields</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.FieldValue}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fields</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getNode_Fields()
	 * @model containment="true"
	 * @generated
	 */
	public EList<FieldValue> getFields() {
		if (fields == null) {
			fields = new EObjectContainmentEList<FieldValue>(FieldValue.class, this, ScenePackage.NODE__FIELDS);
		}
		return fields;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.NODE__CHILDREN:
				return ((InternalEList<?>)getChildren()).basicRemove(otherEnd, msgs);
			case ScenePackage.NODE__USER_PROPERTIES:
				return ((InternalEList<?>)getUserProperties()).basicRemove(otherEnd, msgs);
			case ScenePackage.NODE__FIELDS:
				return ((InternalEList<?>)getFields()).basicRemove(otherEnd, msgs);
		}
		return super.eInverseRemove(otherEnd, featureID, msgs);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.NODE__VISIBLE:
				return isVisible();
			case ScenePackage.NODE__DISPLAYED:
				return isDisplayed();
			case ScenePackage.NODE__POSITION:
				return getPosition();
			case ScenePackage.NODE__ROTATION:
				return getRotation();
			case ScenePackage.NODE__SCALE:
				return getScale();
			case ScenePackage.NODE__ON_GROUND:
				return isOnGround();
			case ScenePackage.NODE__GROUND_OFFSET:
				return getGroundOffset();
			case ScenePackage.NODE__CHILDREN:
				return getChildren();
			case ScenePackage.NODE__LOCKED:
				return isLocked();
			case ScenePackage.NODE__LOOKS_AT:
				return getLooksAt();
			case ScenePackage.NODE__LOOK_WEIGHT:
				return getLookWeight();
			case ScenePackage.NODE__FOLLOWS:
				return getFollows();
			case ScenePackage.NODE__FOLLOWED_LINE:
				return getFollowedLine();
			case ScenePackage.NODE__ALONG:
				return getAlong();
			case ScenePackage.NODE__TURNS_ALONG:
				return isTurnsAlong();
			case ScenePackage.NODE__BANKING:
				return getBanking();
			case ScenePackage.NODE__RIDES_ON:
				return getRidesOn();
			case ScenePackage.NODE__RIDDEN_BONE:
				return getRiddenBone();
			case ScenePackage.NODE__USER_PROPERTIES:
				return getUserProperties();
			case ScenePackage.NODE__ENTITY_KIND:
				return getEntityKind();
			case ScenePackage.NODE__FIELDS:
				return getFields();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@SuppressWarnings("unchecked")
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ScenePackage.NODE__VISIBLE:
				setVisible((Boolean)newValue);
				return;
			case ScenePackage.NODE__DISPLAYED:
				setDisplayed((Boolean)newValue);
				return;
			case ScenePackage.NODE__POSITION:
				setPosition((Vec3)newValue);
				return;
			case ScenePackage.NODE__ROTATION:
				setRotation((Vec3)newValue);
				return;
			case ScenePackage.NODE__SCALE:
				setScale((Vec3)newValue);
				return;
			case ScenePackage.NODE__ON_GROUND:
				setOnGround((Boolean)newValue);
				return;
			case ScenePackage.NODE__GROUND_OFFSET:
				setGroundOffset((Double)newValue);
				return;
			case ScenePackage.NODE__CHILDREN:
				getChildren().clear();
				getChildren().addAll((Collection<? extends Node>)newValue);
				return;
			case ScenePackage.NODE__LOCKED:
				setLocked((Boolean)newValue);
				return;
			case ScenePackage.NODE__LOOKS_AT:
				setLooksAt((Node)newValue);
				return;
			case ScenePackage.NODE__LOOK_WEIGHT:
				setLookWeight((Double)newValue);
				return;
			case ScenePackage.NODE__FOLLOWS:
				setFollows((Node)newValue);
				return;
			case ScenePackage.NODE__FOLLOWED_LINE:
				setFollowedLine((String)newValue);
				return;
			case ScenePackage.NODE__ALONG:
				setAlong((Double)newValue);
				return;
			case ScenePackage.NODE__TURNS_ALONG:
				setTurnsAlong((Boolean)newValue);
				return;
			case ScenePackage.NODE__BANKING:
				setBanking((Double)newValue);
				return;
			case ScenePackage.NODE__RIDES_ON:
				setRidesOn((Node)newValue);
				return;
			case ScenePackage.NODE__RIDDEN_BONE:
				setRiddenBone((String)newValue);
				return;
			case ScenePackage.NODE__USER_PROPERTIES:
				getUserProperties().clear();
				getUserProperties().addAll((Collection<? extends Setting>)newValue);
				return;
			case ScenePackage.NODE__ENTITY_KIND:
				setEntityKind((String)newValue);
				return;
			case ScenePackage.NODE__FIELDS:
				getFields().clear();
				getFields().addAll((Collection<? extends FieldValue>)newValue);
				return;
		}
		super.eSet(featureID, newValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eUnset(int featureID) {
		switch (featureID) {
			case ScenePackage.NODE__VISIBLE:
				setVisible(VISIBLE_EDEFAULT);
				return;
			case ScenePackage.NODE__DISPLAYED:
				setDisplayed(DISPLAYED_EDEFAULT);
				return;
			case ScenePackage.NODE__POSITION:
				setPosition(POSITION_EDEFAULT);
				return;
			case ScenePackage.NODE__ROTATION:
				setRotation(ROTATION_EDEFAULT);
				return;
			case ScenePackage.NODE__SCALE:
				setScale(SCALE_EDEFAULT);
				return;
			case ScenePackage.NODE__ON_GROUND:
				setOnGround(ON_GROUND_EDEFAULT);
				return;
			case ScenePackage.NODE__GROUND_OFFSET:
				setGroundOffset(GROUND_OFFSET_EDEFAULT);
				return;
			case ScenePackage.NODE__CHILDREN:
				getChildren().clear();
				return;
			case ScenePackage.NODE__LOCKED:
				setLocked(LOCKED_EDEFAULT);
				return;
			case ScenePackage.NODE__LOOKS_AT:
				setLooksAt((Node)null);
				return;
			case ScenePackage.NODE__LOOK_WEIGHT:
				setLookWeight(LOOK_WEIGHT_EDEFAULT);
				return;
			case ScenePackage.NODE__FOLLOWS:
				setFollows((Node)null);
				return;
			case ScenePackage.NODE__FOLLOWED_LINE:
				setFollowedLine(FOLLOWED_LINE_EDEFAULT);
				return;
			case ScenePackage.NODE__ALONG:
				setAlong(ALONG_EDEFAULT);
				return;
			case ScenePackage.NODE__TURNS_ALONG:
				setTurnsAlong(TURNS_ALONG_EDEFAULT);
				return;
			case ScenePackage.NODE__BANKING:
				setBanking(BANKING_EDEFAULT);
				return;
			case ScenePackage.NODE__RIDES_ON:
				setRidesOn((Node)null);
				return;
			case ScenePackage.NODE__RIDDEN_BONE:
				setRiddenBone(RIDDEN_BONE_EDEFAULT);
				return;
			case ScenePackage.NODE__USER_PROPERTIES:
				getUserProperties().clear();
				return;
			case ScenePackage.NODE__ENTITY_KIND:
				setEntityKind(ENTITY_KIND_EDEFAULT);
				return;
			case ScenePackage.NODE__FIELDS:
				getFields().clear();
				return;
		}
		super.eUnset(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean eIsSet(int featureID) {
		switch (featureID) {
			case ScenePackage.NODE__VISIBLE:
				return visible != VISIBLE_EDEFAULT;
			case ScenePackage.NODE__DISPLAYED:
				return displayed != DISPLAYED_EDEFAULT;
			case ScenePackage.NODE__POSITION:
				return POSITION_EDEFAULT == null ? position != null : !POSITION_EDEFAULT.equals(position);
			case ScenePackage.NODE__ROTATION:
				return ROTATION_EDEFAULT == null ? rotation != null : !ROTATION_EDEFAULT.equals(rotation);
			case ScenePackage.NODE__SCALE:
				return SCALE_EDEFAULT == null ? scale != null : !SCALE_EDEFAULT.equals(scale);
			case ScenePackage.NODE__ON_GROUND:
				return onGround != ON_GROUND_EDEFAULT;
			case ScenePackage.NODE__GROUND_OFFSET:
				return groundOffset != GROUND_OFFSET_EDEFAULT;
			case ScenePackage.NODE__CHILDREN:
				return children != null && !children.isEmpty();
			case ScenePackage.NODE__LOCKED:
				return locked != LOCKED_EDEFAULT;
			case ScenePackage.NODE__LOOKS_AT:
				return looksAt != null;
			case ScenePackage.NODE__LOOK_WEIGHT:
				return lookWeight != LOOK_WEIGHT_EDEFAULT;
			case ScenePackage.NODE__FOLLOWS:
				return follows != null;
			case ScenePackage.NODE__FOLLOWED_LINE:
				return FOLLOWED_LINE_EDEFAULT == null ? followedLine != null : !FOLLOWED_LINE_EDEFAULT.equals(followedLine);
			case ScenePackage.NODE__ALONG:
				return along != ALONG_EDEFAULT;
			case ScenePackage.NODE__TURNS_ALONG:
				return turnsAlong != TURNS_ALONG_EDEFAULT;
			case ScenePackage.NODE__BANKING:
				return banking != BANKING_EDEFAULT;
			case ScenePackage.NODE__RIDES_ON:
				return ridesOn != null;
			case ScenePackage.NODE__RIDDEN_BONE:
				return RIDDEN_BONE_EDEFAULT == null ? riddenBone != null : !RIDDEN_BONE_EDEFAULT.equals(riddenBone);
			case ScenePackage.NODE__USER_PROPERTIES:
				return userProperties != null && !userProperties.isEmpty();
			case ScenePackage.NODE__ENTITY_KIND:
				return ENTITY_KIND_EDEFAULT == null ? entityKind != null : !ENTITY_KIND_EDEFAULT.equals(entityKind);
			case ScenePackage.NODE__FIELDS:
				return fields != null && !fields.isEmpty();
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (visible: ");
		result.append(visible);
		result.append(", displayed: ");
		result.append(displayed);
		result.append(", position: ");
		result.append(position);
		result.append(", rotation: ");
		result.append(rotation);
		result.append(", scale: ");
		result.append(scale);
		result.append(", onGround: ");
		result.append(onGround);
		result.append(", groundOffset: ");
		result.append(groundOffset);
		result.append(", locked: ");
		result.append(locked);
		result.append(", lookWeight: ");
		result.append(lookWeight);
		result.append(", followedLine: ");
		result.append(followedLine);
		result.append(", along: ");
		result.append(along);
		result.append(", turnsAlong: ");
		result.append(turnsAlong);
		result.append(", banking: ");
		result.append(banking);
		result.append(", riddenBone: ");
		result.append(riddenBone);
		result.append(", entityKind: ");
		result.append(entityKind);
		result.append(')');
		return result.toString();
	}

} // Node
