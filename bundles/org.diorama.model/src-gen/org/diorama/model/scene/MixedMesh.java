/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Mixed Mesh</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One more mesh among an animator's pieces.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.MixedMesh#getMesh <em>Mesh</em>}</li>
 *   <li>{@link org.diorama.model.scene.MixedMesh#getMaterial <em>Material</em>}</li>
 *   <li>{@link org.diorama.model.scene.MixedMesh#getWeight <em>Weight</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getMixedMesh()
 * @model kind="class"
 * @generated
 */
public class MixedMesh extends MinimalEObjectImpl.Container implements EObject {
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
	 * The default value of the '{@link #getWeight() <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWeight()
	 * @generated
	 * @ordered
	 */
	protected static final double WEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getWeight() <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWeight()
	 * @generated
	 * @ordered
	 */
	protected double weight = WEIGHT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected MixedMesh() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.MIXED_MESH;
	}

	/**
	 * Returns the value of the '<em><b>Mesh</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Mesh</em>' reference.
	 * @see #setMesh(MeshSource)
	 * @see org.diorama.model.scene.ScenePackage#getMixedMesh_Mesh()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Mesh'"
	 * @generated
	 */
	public MeshSource getMesh() {
		return mesh;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MixedMesh#getMesh <em>Mesh</em>}' reference.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MIXED_MESH__MESH, oldMesh, mesh));
	}

	/**
	 * Returns the value of the '<em><b>Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Material</em>' reference.
	 * @see #setMaterial(SceneMaterial)
	 * @see org.diorama.model.scene.ScenePackage#getMixedMesh_Material()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Material' none='The mesh\'s own'"
	 * @generated
	 */
	public SceneMaterial getMaterial() {
		return material;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MixedMesh#getMaterial <em>Material</em>}' reference.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MIXED_MESH__MATERIAL, oldMaterial, material));
	}

	/**
	 * Returns the value of the '<em><b>Weight</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Weight</em>' attribute.
	 * @see #setWeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getMixedMesh_Weight()
	 * @model default="1.0"
	 *        annotation="parameter label='Weight' min='0' max='1000'"
	 * @generated
	 */
	public double getWeight() {
		return weight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MixedMesh#getWeight <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWeight the new value of the '<em>Weight</em>' attribute.
	 * @see #getWeight()
	 * @generated
	 */
	public void setWeight(double newWeight) {
		double oldWeight = weight;
		weight = newWeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MIXED_MESH__WEIGHT, oldWeight, weight));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.MIXED_MESH__MESH:
				return getMesh();
			case ScenePackage.MIXED_MESH__MATERIAL:
				return getMaterial();
			case ScenePackage.MIXED_MESH__WEIGHT:
				return getWeight();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ScenePackage.MIXED_MESH__MESH:
				setMesh((MeshSource)newValue);
				return;
			case ScenePackage.MIXED_MESH__MATERIAL:
				setMaterial((SceneMaterial)newValue);
				return;
			case ScenePackage.MIXED_MESH__WEIGHT:
				setWeight((Double)newValue);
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
			case ScenePackage.MIXED_MESH__MESH:
				setMesh((MeshSource)null);
				return;
			case ScenePackage.MIXED_MESH__MATERIAL:
				setMaterial((SceneMaterial)null);
				return;
			case ScenePackage.MIXED_MESH__WEIGHT:
				setWeight(WEIGHT_EDEFAULT);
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
			case ScenePackage.MIXED_MESH__MESH:
				return mesh != null;
			case ScenePackage.MIXED_MESH__MATERIAL:
				return material != null;
			case ScenePackage.MIXED_MESH__WEIGHT:
				return weight != WEIGHT_EDEFAULT;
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
		result.append(" (weight: ");
		result.append(weight);
		result.append(')');
		return result.toString();
	}

} // MixedMesh
