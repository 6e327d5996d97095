/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Field Node</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A field, by which legs stagger, pieces are released and colours vary.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.FieldNode#isAdds <em>Adds</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getFieldNode()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround'"
 * @generated
 */
public class FieldNode extends Influence {
	/**
	 * The default value of the '{@link #isAdds() <em>Adds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAdds()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ADDS_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isAdds() <em>Adds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAdds()
	 * @generated
	 * @ordered
	 */
	protected boolean adds = ADDS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected FieldNode() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.FIELD_NODE;
	}

	/**
	 * Returns the value of the '<em><b>Adds</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Adds</em>' attribute.
	 * @see #setAdds(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getFieldNode_Adds()
	 * @model default="false"
	 *        annotation="parameter label='Add' section='Field' description='Under another field or an effector: adds to the weights before it. Otherwise it narrows them.'"
	 * @generated
	 */
	public boolean isAdds() {
		return adds;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.FieldNode#isAdds <em>Adds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAdds the new value of the '<em>Adds</em>' attribute.
	 * @see #isAdds()
	 * @generated
	 */
	public void setAdds(boolean newAdds) {
		boolean oldAdds = adds;
		adds = newAdds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FIELD_NODE__ADDS, oldAdds, adds));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.FIELD_NODE__ADDS:
				return isAdds();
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
			case ScenePackage.FIELD_NODE__ADDS:
				setAdds((Boolean)newValue);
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
			case ScenePackage.FIELD_NODE__ADDS:
				setAdds(ADDS_EDEFAULT);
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
			case ScenePackage.FIELD_NODE__ADDS:
				return adds != ADDS_EDEFAULT;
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
		result.append(" (adds: ");
		result.append(adds);
		result.append(')');
		return result.toString();
	}

} // FieldNode
