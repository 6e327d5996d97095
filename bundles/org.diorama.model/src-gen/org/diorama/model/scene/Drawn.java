/**
 */
package org.diorama.model.scene;

import java.util.Collection;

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
 * A representation of the model object '<em><b>Drawn</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A node that shows a mesh.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Drawn#getMesh <em>Mesh</em>}</li>
 *   <li>{@link org.diorama.model.scene.Drawn#getMaterial <em>Material</em>}</li>
 *   <li>{@link org.diorama.model.scene.Drawn#getClips <em>Clips</em>}</li>
 *   <li>{@link org.diorama.model.scene.Drawn#getVariant <em>Variant</em>}</li>
 *   <li>{@link org.diorama.model.scene.Drawn#getMorphs <em>Morphs</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getDrawn()
 * @model kind="class" abstract="true"
 * @generated
 */
public abstract class Drawn extends Node implements Colliding {
	/**
	 * The default value of the '{@link #getCollider() <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollider()
	 * @generated
	 * @ordered
	 */
	protected static final ColliderKind COLLIDER_EDEFAULT = ColliderKind.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getCollider() <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollider()
	 * @generated
	 * @ordered
	 */
	protected ColliderKind collider = COLLIDER_EDEFAULT;

	/**
	 * The cached value of the '{@link #getMesh() <em>Mesh</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMesh()
	 * @generated
	 * @ordered
	 */
	protected MeshSource mesh;

	/**
	 * The cached value of the '{@link #getMaterial() <em>Material</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaterial()
	 * @generated
	 * @ordered
	 */
	protected SceneMaterial material;

	/**
	 * The cached value of the '{@link #getClips() <em>Clips</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClips()
	 * @generated
	 * @ordered
	 */
	protected EList<ActorClip> clips;

	/**
	 * The default value of the '{@link #getVariant() <em>Variant</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVariant()
	 * @generated
	 * @ordered
	 */
	protected static final String VARIANT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getVariant() <em>Variant</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVariant()
	 * @generated
	 * @ordered
	 */
	protected String variant = VARIANT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getMorphs() <em>Morphs</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMorphs()
	 * @generated
	 * @ordered
	 */
	protected EList<Setting> morphs;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Drawn() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.DRAWN;
	}

	/**
	 * Returns the value of the '<em><b>Collider</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ColliderKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #setCollider(ColliderKind)
	 * @see org.diorama.model.scene.ScenePackage#getColliding_Collider()
	 * @model default="automatic"
	 *        annotation="parameter label='Collider' section='Collision' description='What a game collides with. Automatic takes a mesh\'s triangles, a tree\'s trunk and the colliders of a prefab\'s parts, and leaves out undergrowth, small things and animators.'"
	 * @generated
	 */
	public ColliderKind getCollider() {
		return collider;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Drawn#getCollider <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollider the new value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #getCollider()
	 * @generated
	 */
	public void setCollider(ColliderKind newCollider) {
		ColliderKind oldCollider = collider;
		collider = newCollider == null ? COLLIDER_EDEFAULT : newCollider;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.DRAWN__COLLIDER, oldCollider, collider));
	}

	/**
	 * Returns the value of the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Mesh</em>' reference.
	 * @see #setMesh(MeshSource)
	 * @see org.diorama.model.scene.ScenePackage#getDrawn_Mesh()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Mesh' section='Look'"
	 * @generated
	 */
	public MeshSource getMesh() {
		return mesh;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Drawn#getMesh <em>Mesh</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMesh the new value of the '<em>Mesh</em>' reference.
	 * @see #getMesh()
	 * @generated
	 */
	public void setMesh(MeshSource newMesh) {
		MeshSource oldMesh = mesh;
		mesh = newMesh;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.DRAWN__MESH, oldMesh, mesh));
	}

	/**
	 * Returns the value of the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Material</em>' reference.
	 * @see #setMaterial(SceneMaterial)
	 * @see org.diorama.model.scene.ScenePackage#getDrawn_Material()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Material' section='Look' none='The mesh\'s own' description='One material replaces all of a mesh file\'s own. To edit those, choose Unpack in the node\'s context menu.'"
	 * @generated
	 */
	public SceneMaterial getMaterial() {
		return material;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Drawn#getMaterial <em>Material</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMaterial the new value of the '<em>Material</em>' reference.
	 * @see #getMaterial()
	 * @generated
	 */
	public void setMaterial(SceneMaterial newMaterial) {
		SceneMaterial oldMaterial = material;
		material = newMaterial;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.DRAWN__MATERIAL, oldMaterial, material));
	}

	/**
	 * Returns the value of the '<em><b>Clips</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.ActorClip}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clips</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getDrawn_Clips()
	 * @model containment="true"
	 * @generated
	 */
	public EList<ActorClip> getClips() {
		if (clips == null) {
			clips = new EObjectContainmentEList<ActorClip>(ActorClip.class, this, ScenePackage.DRAWN__CLIPS);
		}
		return clips;
	}

	/**
	 * Returns the value of the '<em><b>Variant</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Variant</em>' attribute.
	 * @see #setVariant(String)
	 * @see org.diorama.model.scene.ScenePackage#getDrawn_Variant()
	 * @model default=""
	 * @generated
	 */
	public String getVariant() {
		return variant;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Drawn#getVariant <em>Variant</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newVariant the new value of the '<em>Variant</em>' attribute.
	 * @see #getVariant()
	 * @generated
	 */
	public void setVariant(String newVariant) {
		String oldVariant = variant;
		variant = newVariant;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.DRAWN__VARIANT, oldVariant, variant));
	}

	/**
	 * Returns the value of the '<em><b>Morphs</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Setting}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Morphs</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getDrawn_Morphs()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Setting> getMorphs() {
		if (morphs == null) {
			morphs = new EObjectContainmentEList<Setting>(Setting.class, this, ScenePackage.DRAWN__MORPHS);
		}
		return morphs;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.DRAWN__CLIPS:
				return ((InternalEList<?>)getClips()).basicRemove(otherEnd, msgs);
			case ScenePackage.DRAWN__MORPHS:
				return ((InternalEList<?>)getMorphs()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.DRAWN__COLLIDER:
				return getCollider();
			case ScenePackage.DRAWN__MESH:
				return getMesh();
			case ScenePackage.DRAWN__MATERIAL:
				return getMaterial();
			case ScenePackage.DRAWN__CLIPS:
				return getClips();
			case ScenePackage.DRAWN__VARIANT:
				return getVariant();
			case ScenePackage.DRAWN__MORPHS:
				return getMorphs();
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
			case ScenePackage.DRAWN__COLLIDER:
				setCollider((ColliderKind)newValue);
				return;
			case ScenePackage.DRAWN__MESH:
				setMesh((MeshSource)newValue);
				return;
			case ScenePackage.DRAWN__MATERIAL:
				setMaterial((SceneMaterial)newValue);
				return;
			case ScenePackage.DRAWN__CLIPS:
				getClips().clear();
				getClips().addAll((Collection<? extends ActorClip>)newValue);
				return;
			case ScenePackage.DRAWN__VARIANT:
				setVariant((String)newValue);
				return;
			case ScenePackage.DRAWN__MORPHS:
				getMorphs().clear();
				getMorphs().addAll((Collection<? extends Setting>)newValue);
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
			case ScenePackage.DRAWN__COLLIDER:
				setCollider(COLLIDER_EDEFAULT);
				return;
			case ScenePackage.DRAWN__MESH:
				setMesh((MeshSource)null);
				return;
			case ScenePackage.DRAWN__MATERIAL:
				setMaterial((SceneMaterial)null);
				return;
			case ScenePackage.DRAWN__CLIPS:
				getClips().clear();
				return;
			case ScenePackage.DRAWN__VARIANT:
				setVariant(VARIANT_EDEFAULT);
				return;
			case ScenePackage.DRAWN__MORPHS:
				getMorphs().clear();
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
			case ScenePackage.DRAWN__COLLIDER:
				return collider != COLLIDER_EDEFAULT;
			case ScenePackage.DRAWN__MESH:
				return mesh != null;
			case ScenePackage.DRAWN__MATERIAL:
				return material != null;
			case ScenePackage.DRAWN__CLIPS:
				return clips != null && !clips.isEmpty();
			case ScenePackage.DRAWN__VARIANT:
				return VARIANT_EDEFAULT == null ? variant != null : !VARIANT_EDEFAULT.equals(variant);
			case ScenePackage.DRAWN__MORPHS:
				return morphs != null && !morphs.isEmpty();
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eBaseStructuralFeatureID(int derivedFeatureID, Class<?> baseClass) {
		if (baseClass == Colliding.class) {
			switch (derivedFeatureID) {
				case ScenePackage.DRAWN__COLLIDER: return ScenePackage.COLLIDING__COLLIDER;
				default: return -1;
			}
		}
		return super.eBaseStructuralFeatureID(derivedFeatureID, baseClass);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eDerivedStructuralFeatureID(int baseFeatureID, Class<?> baseClass) {
		if (baseClass == Colliding.class) {
			switch (baseFeatureID) {
				case ScenePackage.COLLIDING__COLLIDER: return ScenePackage.DRAWN__COLLIDER;
				default: return -1;
			}
		}
		return super.eDerivedStructuralFeatureID(baseFeatureID, baseClass);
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
		result.append(" (collider: ");
		result.append(collider);
		result.append(", variant: ");
		result.append(variant);
		result.append(')');
		return result.toString();
	}

} // Drawn
