/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Copies</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Still copies of a mesh, one in each place of a formation.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Copies#getFormation <em>Formation</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getCopies()
 * @model kind="class"
 *        annotation="parameter ignores='onGround'"
 * @generated
 */
public class Copies extends Drawn {
	/**
	 * The cached value of the '{@link #getFormation() <em>Formation</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFormation()
	 * @generated
	 * @ordered
	 */
	protected Node formation;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Copies() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.COPIES;
	}

	/**
	 * Returns the value of the '<em><b>Formation</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Formation</em>' reference.
	 * @see #setFormation(Node)
	 * @see org.diorama.model.scene.ScenePackage#getCopies_Formation()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Stand in' section='Places' targets='formation' description='A generator, or a group of generators.'"
	 * @generated
	 */
	public Node getFormation() {
		return formation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Copies#getFormation <em>Formation</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFormation the new value of the '<em>Formation</em>' reference.
	 * @see #getFormation()
	 * @generated
	 */
	public void setFormation(Node newFormation) {
		Node oldFormation = formation;
		formation = newFormation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.COPIES__FORMATION, oldFormation, formation));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.COPIES__FORMATION:
				return getFormation();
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
			case ScenePackage.COPIES__FORMATION:
				setFormation((Node)newValue);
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
			case ScenePackage.COPIES__FORMATION:
				setFormation((Node)null);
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
			case ScenePackage.COPIES__FORMATION:
				return formation != null;
		}
		return super.eIsSet(featureID);
	}

} // Copies
