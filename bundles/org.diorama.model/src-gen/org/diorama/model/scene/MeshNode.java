/**
 */
package org.diorama.model.scene;

import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Mesh Node</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One still copy of a mesh.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.MeshNode#isShadowsOnly <em>Shadows Only</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getMeshNode()
 * @model kind="class"
 * @generated
 */
public class MeshNode extends Drawn implements Pivoted {
	/**
	 * The default value of the '{@link #getPivot() <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivot()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 PIVOT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getPivot() <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivot()
	 * @generated
	 * @ordered
	 */
	protected Vec3 pivot = PIVOT_EDEFAULT;

	/**
	 * The default value of the '{@link #isShadowsOnly() <em>Shadows Only</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadowsOnly()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SHADOWS_ONLY_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isShadowsOnly() <em>Shadows Only</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadowsOnly()
	 * @generated
	 * @ordered
	 */
	protected boolean shadowsOnly = SHADOWS_ONLY_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected MeshNode() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.MESH_NODE;
	}

	/**
	 * Returns the value of the '<em><b>Pivot</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pivot</em>' attribute.
	 * @see #setPivot(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getPivoted_Pivot()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Pivot' section='Pivot' unit='m' min='-1e9' max='1e9' description='The point of the mesh or prefab that stands at Position. Pivot in the context menu moves it, and leaves the rest in place.'"
	 * @generated
	 */
	public Vec3 getPivot() {
		return pivot;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MeshNode#getPivot <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPivot the new value of the '<em>Pivot</em>' attribute.
	 * @see #getPivot()
	 * @generated
	 */
	public void setPivot(Vec3 newPivot) {
		Vec3 oldPivot = pivot;
		pivot = newPivot;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MESH_NODE__PIVOT, oldPivot, pivot));
	}

	/**
	 * Returns the value of the '<em><b>Shadows Only</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shadows Only</em>' attribute.
	 * @see #setShadowsOnly(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getMeshNode_ShadowsOnly()
	 * @model default="false"
	 *        annotation="parameter label='Shadows only' section='Look' description='It shows the background, darkened by the shadows that fall on it. For a floor.'"
	 * @generated
	 */
	public boolean isShadowsOnly() {
		return shadowsOnly;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MeshNode#isShadowsOnly <em>Shadows Only</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadowsOnly the new value of the '<em>Shadows Only</em>' attribute.
	 * @see #isShadowsOnly()
	 * @generated
	 */
	public void setShadowsOnly(boolean newShadowsOnly) {
		boolean oldShadowsOnly = shadowsOnly;
		shadowsOnly = newShadowsOnly;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MESH_NODE__SHADOWS_ONLY, oldShadowsOnly, shadowsOnly));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.MESH_NODE__PIVOT:
				return getPivot();
			case ScenePackage.MESH_NODE__SHADOWS_ONLY:
				return isShadowsOnly();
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
			case ScenePackage.MESH_NODE__PIVOT:
				setPivot((Vec3)newValue);
				return;
			case ScenePackage.MESH_NODE__SHADOWS_ONLY:
				setShadowsOnly((Boolean)newValue);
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
			case ScenePackage.MESH_NODE__PIVOT:
				setPivot(PIVOT_EDEFAULT);
				return;
			case ScenePackage.MESH_NODE__SHADOWS_ONLY:
				setShadowsOnly(SHADOWS_ONLY_EDEFAULT);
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
			case ScenePackage.MESH_NODE__PIVOT:
				return PIVOT_EDEFAULT == null ? pivot != null : !PIVOT_EDEFAULT.equals(pivot);
			case ScenePackage.MESH_NODE__SHADOWS_ONLY:
				return shadowsOnly != SHADOWS_ONLY_EDEFAULT;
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
		if (baseClass == Pivoted.class) {
			switch (derivedFeatureID) {
				case ScenePackage.MESH_NODE__PIVOT: return ScenePackage.PIVOTED__PIVOT;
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
		if (baseClass == Pivoted.class) {
			switch (baseFeatureID) {
				case ScenePackage.PIVOTED__PIVOT: return ScenePackage.MESH_NODE__PIVOT;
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
		result.append(" (pivot: ");
		result.append(pivot);
		result.append(", shadowsOnly: ");
		result.append(shadowsOnly);
		result.append(')');
		return result.toString();
	}

} // MeshNode
