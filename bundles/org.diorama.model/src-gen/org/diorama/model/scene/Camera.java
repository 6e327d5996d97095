/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Camera</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Looks along its own -Z.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Camera#getFieldOfView <em>Field Of View</em>}</li>
 *   <li>{@link org.diorama.model.scene.Camera#isDepthOfField <em>Depth Of Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Camera#getFocusOn <em>Focus On</em>}</li>
 *   <li>{@link org.diorama.model.scene.Camera#getFocusDistance <em>Focus Distance</em>}</li>
 *   <li>{@link org.diorama.model.scene.Camera#getAperture <em>Aperture</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getCamera()
 * @model kind="class"
 *        annotation="parameter ignores='displayed'"
 * @generated
 */
public class Camera extends Node {
	/**
	 * The default value of the '{@link #getFieldOfView() <em>Field Of View</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFieldOfView()
	 * @generated
	 * @ordered
	 */
	protected static final double FIELD_OF_VIEW_EDEFAULT = 45.0;

	/**
	 * The cached value of the '{@link #getFieldOfView() <em>Field Of View</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFieldOfView()
	 * @generated
	 * @ordered
	 */
	protected double fieldOfView = FIELD_OF_VIEW_EDEFAULT;

	/**
	 * The default value of the '{@link #isDepthOfField() <em>Depth Of Field</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDepthOfField()
	 * @generated
	 * @ordered
	 */
	protected static final boolean DEPTH_OF_FIELD_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isDepthOfField() <em>Depth Of Field</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDepthOfField()
	 * @generated
	 * @ordered
	 */
	protected boolean depthOfField = DEPTH_OF_FIELD_EDEFAULT;

	/**
	 * The cached value of the '{@link #getFocusOn() <em>Focus On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFocusOn()
	 * @generated
	 * @ordered
	 */
	protected Node focusOn;

	/**
	 * The default value of the '{@link #getFocusDistance() <em>Focus Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFocusDistance()
	 * @generated
	 * @ordered
	 */
	protected static final double FOCUS_DISTANCE_EDEFAULT = 10.0;

	/**
	 * The cached value of the '{@link #getFocusDistance() <em>Focus Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFocusDistance()
	 * @generated
	 * @ordered
	 */
	protected double focusDistance = FOCUS_DISTANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAperture() <em>Aperture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAperture()
	 * @generated
	 * @ordered
	 */
	protected static final double APERTURE_EDEFAULT = 2.8;

	/**
	 * The cached value of the '{@link #getAperture() <em>Aperture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAperture()
	 * @generated
	 * @ordered
	 */
	protected double aperture = APERTURE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Camera() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.CAMERA;
	}

	/**
	 * Returns the value of the '<em><b>Field Of View</b></em>' attribute.
	 * The default value is <code>"45.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Field Of View</em>' attribute.
	 * @see #setFieldOfView(double)
	 * @see org.diorama.model.scene.ScenePackage#getCamera_FieldOfView()
	 * @model default="45.0"
	 *        annotation="parameter label='Field of view' section='Camera' unit='\260' min='1' max='170' description='From the bottom of the picture to its top.' keyed='true'"
	 * @generated
	 */
	public double getFieldOfView() {
		return fieldOfView;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Camera#getFieldOfView <em>Field Of View</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFieldOfView the new value of the '<em>Field Of View</em>' attribute.
	 * @see #getFieldOfView()
	 * @generated
	 */
	public void setFieldOfView(double newFieldOfView) {
		double oldFieldOfView = fieldOfView;
		fieldOfView = newFieldOfView;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CAMERA__FIELD_OF_VIEW, oldFieldOfView, fieldOfView));
	}

	/**
	 * Returns the value of the '<em><b>Depth Of Field</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Depth Of Field</em>' attribute.
	 * @see #setDepthOfField(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getCamera_DepthOfField()
	 * @model default="false"
	 *        annotation="parameter label='Depth of field' section='Camera' description='Blurs what is nearer or further than the focus, in renders and in the viewport at rest.'"
	 * @generated
	 */
	public boolean isDepthOfField() {
		return depthOfField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Camera#isDepthOfField <em>Depth Of Field</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDepthOfField the new value of the '<em>Depth Of Field</em>' attribute.
	 * @see #isDepthOfField()
	 * @generated
	 */
	public void setDepthOfField(boolean newDepthOfField) {
		boolean oldDepthOfField = depthOfField;
		depthOfField = newDepthOfField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CAMERA__DEPTH_OF_FIELD, oldDepthOfField, depthOfField));
	}

	/**
	 * Returns the value of the '<em><b>Focus On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Focus On</em>' reference.
	 * @see #setFocusOn(Node)
	 * @see org.diorama.model.scene.ScenePackage#getCamera_FocusOn()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Focus on' section='Camera' none='A distance' targets='placed' when='depthOfField:true'"
	 * @generated
	 */
	public Node getFocusOn() {
		return focusOn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Camera#getFocusOn <em>Focus On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFocusOn the new value of the '<em>Focus On</em>' reference.
	 * @see #getFocusOn()
	 * @generated
	 */
	public void setFocusOn(Node newFocusOn) {
		Node oldFocusOn = focusOn;
		focusOn = newFocusOn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CAMERA__FOCUS_ON, oldFocusOn, focusOn));
	}

	/**
	 * Returns the value of the '<em><b>Focus Distance</b></em>' attribute.
	 * The default value is <code>"10.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Focus Distance</em>' attribute.
	 * @see #setFocusDistance(double)
	 * @see org.diorama.model.scene.ScenePackage#getCamera_FocusDistance()
	 * @model default="10.0"
	 *        annotation="parameter label='Focus at' section='Camera' unit='m' min='0.01' max='1e6' when='focusOn:null' keyed='true' description='Along the line of sight.'"
	 * @generated
	 */
	public double getFocusDistance() {
		return focusDistance;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Camera#getFocusDistance <em>Focus Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFocusDistance the new value of the '<em>Focus Distance</em>' attribute.
	 * @see #getFocusDistance()
	 * @generated
	 */
	public void setFocusDistance(double newFocusDistance) {
		double oldFocusDistance = focusDistance;
		focusDistance = newFocusDistance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CAMERA__FOCUS_DISTANCE, oldFocusDistance, focusDistance));
	}

	/**
	 * Returns the value of the '<em><b>Aperture</b></em>' attribute.
	 * The default value is <code>"2.8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Aperture</em>' attribute.
	 * @see #setAperture(double)
	 * @see org.diorama.model.scene.ScenePackage#getCamera_Aperture()
	 * @model default="2.8"
	 *        annotation="parameter label='Aperture' section='Camera' min='0.01' max='128' when='depthOfField:true' keyed='true' description='The f-number. A smaller one blurs more, and large scenes need far less than a real lens has.'"
	 * @generated
	 */
	public double getAperture() {
		return aperture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Camera#getAperture <em>Aperture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAperture the new value of the '<em>Aperture</em>' attribute.
	 * @see #getAperture()
	 * @generated
	 */
	public void setAperture(double newAperture) {
		double oldAperture = aperture;
		aperture = newAperture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CAMERA__APERTURE, oldAperture, aperture));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.CAMERA__FIELD_OF_VIEW:
				return getFieldOfView();
			case ScenePackage.CAMERA__DEPTH_OF_FIELD:
				return isDepthOfField();
			case ScenePackage.CAMERA__FOCUS_ON:
				return getFocusOn();
			case ScenePackage.CAMERA__FOCUS_DISTANCE:
				return getFocusDistance();
			case ScenePackage.CAMERA__APERTURE:
				return getAperture();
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
			case ScenePackage.CAMERA__FIELD_OF_VIEW:
				setFieldOfView((Double)newValue);
				return;
			case ScenePackage.CAMERA__DEPTH_OF_FIELD:
				setDepthOfField((Boolean)newValue);
				return;
			case ScenePackage.CAMERA__FOCUS_ON:
				setFocusOn((Node)newValue);
				return;
			case ScenePackage.CAMERA__FOCUS_DISTANCE:
				setFocusDistance((Double)newValue);
				return;
			case ScenePackage.CAMERA__APERTURE:
				setAperture((Double)newValue);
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
			case ScenePackage.CAMERA__FIELD_OF_VIEW:
				setFieldOfView(FIELD_OF_VIEW_EDEFAULT);
				return;
			case ScenePackage.CAMERA__DEPTH_OF_FIELD:
				setDepthOfField(DEPTH_OF_FIELD_EDEFAULT);
				return;
			case ScenePackage.CAMERA__FOCUS_ON:
				setFocusOn((Node)null);
				return;
			case ScenePackage.CAMERA__FOCUS_DISTANCE:
				setFocusDistance(FOCUS_DISTANCE_EDEFAULT);
				return;
			case ScenePackage.CAMERA__APERTURE:
				setAperture(APERTURE_EDEFAULT);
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
			case ScenePackage.CAMERA__FIELD_OF_VIEW:
				return fieldOfView != FIELD_OF_VIEW_EDEFAULT;
			case ScenePackage.CAMERA__DEPTH_OF_FIELD:
				return depthOfField != DEPTH_OF_FIELD_EDEFAULT;
			case ScenePackage.CAMERA__FOCUS_ON:
				return focusOn != null;
			case ScenePackage.CAMERA__FOCUS_DISTANCE:
				return focusDistance != FOCUS_DISTANCE_EDEFAULT;
			case ScenePackage.CAMERA__APERTURE:
				return aperture != APERTURE_EDEFAULT;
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
		result.append(" (fieldOfView: ");
		result.append(fieldOfView);
		result.append(", depthOfField: ");
		result.append(depthOfField);
		result.append(", focusDistance: ");
		result.append(focusDistance);
		result.append(", aperture: ");
		result.append(aperture);
		result.append(')');
		return result.toString();
	}

} // Camera
