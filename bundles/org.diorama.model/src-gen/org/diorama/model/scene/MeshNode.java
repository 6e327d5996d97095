/**
 */
package org.diorama.model.scene;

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
public class MeshNode extends Drawn {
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
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (shadowsOnly: ");
		result.append(shadowsOnly);
		result.append(')');
		return result.toString();
	}

} // MeshNode
