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
 * A representation of the model object '<em><b>Key</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The value of a track at one time, and how it is interpolated up to the next key.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Key#getTime <em>Time</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getValue <em>Value</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getInterpolation <em>Interpolation</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getKey()
 * @model kind="class"
 * @generated
 */
public class Key extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getTime() <em>Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTime()
	 * @generated
	 * @ordered
	 */
	protected static final double TIME_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getTime() <em>Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTime()
	 * @generated
	 * @ordered
	 */
	protected double time = TIME_EDEFAULT;

	/**
	 * The default value of the '{@link #getValue() <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getValue()
	 * @generated
	 * @ordered
	 */
	protected static final double VALUE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getValue() <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getValue()
	 * @generated
	 * @ordered
	 */
	protected double value = VALUE_EDEFAULT;

	/**
	 * The default value of the '{@link #getInterpolation() <em>Interpolation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInterpolation()
	 * @generated
	 * @ordered
	 */
	protected static final Interpolation INTERPOLATION_EDEFAULT = Interpolation.SMOOTH;

	/**
	 * The cached value of the '{@link #getInterpolation() <em>Interpolation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInterpolation()
	 * @generated
	 * @ordered
	 */
	protected Interpolation interpolation = INTERPOLATION_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Key() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.KEY;
	}

	/**
	 * Returns the value of the '<em><b>Time</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Time</em>' attribute.
	 * @see #setTime(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Time()
	 * @model default="0.0"
	 *        annotation="parameter label='' min='0' max='86400'"
	 * @generated
	 */
	public double getTime() {
		return time;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getTime <em>Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTime the new value of the '<em>Time</em>' attribute.
	 * @see #getTime()
	 * @generated
	 */
	public void setTime(double newTime) {
		double oldTime = time;
		time = newTime;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__TIME, oldTime, time));
	}

	/**
	 * Returns the value of the '<em><b>Value</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Value</em>' attribute.
	 * @see #setValue(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Value()
	 * @model default="0.0"
	 *        annotation="parameter label='' min='-1e9' max='1e9'"
	 * @generated
	 */
	public double getValue() {
		return value;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getValue <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newValue the new value of the '<em>Value</em>' attribute.
	 * @see #getValue()
	 * @generated
	 */
	public void setValue(double newValue) {
		double oldValue = value;
		value = newValue;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__VALUE, oldValue, value));
	}

	/**
	 * Returns the value of the '<em><b>Interpolation</b></em>' attribute.
	 * The default value is <code>"smooth"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Interpolation}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Interpolation</em>' attribute.
	 * @see org.diorama.model.scene.Interpolation
	 * @see #setInterpolation(Interpolation)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Interpolation()
	 * @model default="smooth"
	 * @generated
	 */
	public Interpolation getInterpolation() {
		return interpolation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getInterpolation <em>Interpolation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInterpolation the new value of the '<em>Interpolation</em>' attribute.
	 * @see org.diorama.model.scene.Interpolation
	 * @see #getInterpolation()
	 * @generated
	 */
	public void setInterpolation(Interpolation newInterpolation) {
		Interpolation oldInterpolation = interpolation;
		interpolation = newInterpolation == null ? INTERPOLATION_EDEFAULT : newInterpolation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__INTERPOLATION, oldInterpolation, interpolation));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.KEY__TIME:
				return getTime();
			case ScenePackage.KEY__VALUE:
				return getValue();
			case ScenePackage.KEY__INTERPOLATION:
				return getInterpolation();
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
			case ScenePackage.KEY__TIME:
				setTime((Double)newValue);
				return;
			case ScenePackage.KEY__VALUE:
				setValue((Double)newValue);
				return;
			case ScenePackage.KEY__INTERPOLATION:
				setInterpolation((Interpolation)newValue);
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
			case ScenePackage.KEY__TIME:
				setTime(TIME_EDEFAULT);
				return;
			case ScenePackage.KEY__VALUE:
				setValue(VALUE_EDEFAULT);
				return;
			case ScenePackage.KEY__INTERPOLATION:
				setInterpolation(INTERPOLATION_EDEFAULT);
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
			case ScenePackage.KEY__TIME:
				return time != TIME_EDEFAULT;
			case ScenePackage.KEY__VALUE:
				return value != VALUE_EDEFAULT;
			case ScenePackage.KEY__INTERPOLATION:
				return interpolation != INTERPOLATION_EDEFAULT;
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
		result.append(" (time: ");
		result.append(time);
		result.append(", value: ");
		result.append(value);
		result.append(", interpolation: ");
		result.append(interpolation);
		result.append(')');
		return result.toString();
	}

} // Key
