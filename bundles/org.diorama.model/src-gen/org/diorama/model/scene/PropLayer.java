/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Prop Layer</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Props that one brush paints on the terrain above it in the hierarchy. Its children are their kinds.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.PropLayer#getSpacing <em>Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getSteepest <em>Steepest</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPropLayer()
 * @model kind="class"
 *        annotation="parameter ignores='position rotation scale onGround'"
 * @generated
 */
public class PropLayer extends Node {
	/**
	 * The default value of the '{@link #getSpacing() <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpacing()
	 * @generated
	 * @ordered
	 */
	protected static final double SPACING_EDEFAULT = 4.0;

	/**
	 * The cached value of the '{@link #getSpacing() <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpacing()
	 * @generated
	 * @ordered
	 */
	protected double spacing = SPACING_EDEFAULT;

	/**
	 * The default value of the '{@link #getSteepest() <em>Steepest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteepest()
	 * @generated
	 * @ordered
	 */
	protected static final double STEEPEST_EDEFAULT = 45.0;

	/**
	 * The cached value of the '{@link #getSteepest() <em>Steepest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteepest()
	 * @generated
	 * @ordered
	 */
	protected double steepest = STEEPEST_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected PropLayer() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.PROP_LAYER;
	}

	/**
	 * Returns the value of the '<em><b>Spacing</b></em>' attribute.
	 * The default value is <code>"4.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spacing</em>' attribute.
	 * @see #setSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Spacing()
	 * @model default="4.0"
	 *        annotation="parameter label='Spacing' section='Painting' unit='m' min='0.05' max='1000' description='The brush leaves at least this much between any two props of the layer.'"
	 * @generated
	 */
	public double getSpacing() {
		return spacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getSpacing <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpacing the new value of the '<em>Spacing</em>' attribute.
	 * @see #getSpacing()
	 * @generated
	 */
	public void setSpacing(double newSpacing) {
		double oldSpacing = spacing;
		spacing = newSpacing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__SPACING, oldSpacing, spacing));
	}

	/**
	 * Returns the value of the '<em><b>Steepest</b></em>' attribute.
	 * The default value is <code>"45.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Steepest</em>' attribute.
	 * @see #setSteepest(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Steepest()
	 * @model default="45.0"
	 *        annotation="parameter label='Steepest slope' section='Painting' unit='\260' min='0' max='90' description='The brush leaves steeper ground bare.'"
	 * @generated
	 */
	public double getSteepest() {
		return steepest;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getSteepest <em>Steepest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSteepest the new value of the '<em>Steepest</em>' attribute.
	 * @see #getSteepest()
	 * @generated
	 */
	public void setSteepest(double newSteepest) {
		double oldSteepest = steepest;
		steepest = newSteepest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__STEEPEST, oldSteepest, steepest));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.PROP_LAYER__SPACING:
				return getSpacing();
			case ScenePackage.PROP_LAYER__STEEPEST:
				return getSteepest();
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
			case ScenePackage.PROP_LAYER__SPACING:
				setSpacing((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__STEEPEST:
				setSteepest((Double)newValue);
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
			case ScenePackage.PROP_LAYER__SPACING:
				setSpacing(SPACING_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__STEEPEST:
				setSteepest(STEEPEST_EDEFAULT);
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
			case ScenePackage.PROP_LAYER__SPACING:
				return spacing != SPACING_EDEFAULT;
			case ScenePackage.PROP_LAYER__STEEPEST:
				return steepest != STEEPEST_EDEFAULT;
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
		result.append(" (spacing: ");
		result.append(spacing);
		result.append(", steepest: ");
		result.append(steepest);
		result.append(')');
		return result.toString();
	}

} // PropLayer
