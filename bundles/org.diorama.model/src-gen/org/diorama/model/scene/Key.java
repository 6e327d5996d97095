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
 *   <li>{@link org.diorama.model.scene.Key#getEnds <em>Ends</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getPower <em>Power</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getSteps <em>Steps</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getHandles <em>Handles</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getSlope <em>Slope</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getSlopeIn <em>Slope In</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getReachIn <em>Reach In</em>}</li>
 *   <li>{@link org.diorama.model.scene.Key#getReachOut <em>Reach Out</em>}</li>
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
	 * The default value of the '{@link #getEnds() <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnds()
	 * @generated
	 * @ordered
	 */
	protected static final CurveEnds ENDS_EDEFAULT = CurveEnds.BOTH;

	/**
	 * The cached value of the '{@link #getEnds() <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnds()
	 * @generated
	 * @ordered
	 */
	protected CurveEnds ends = ENDS_EDEFAULT;

	/**
	 * The default value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected static final double POWER_EDEFAULT = 3.0;

	/**
	 * The cached value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected double power = POWER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSteps() <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteps()
	 * @generated
	 * @ordered
	 */
	protected static final int STEPS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getSteps() <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteps()
	 * @generated
	 * @ordered
	 */
	protected int steps = STEPS_EDEFAULT;

	/**
	 * The default value of the '{@link #getHandles() <em>Handles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHandles()
	 * @generated
	 * @ordered
	 */
	protected static final Handles HANDLES_EDEFAULT = Handles.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getHandles() <em>Handles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHandles()
	 * @generated
	 * @ordered
	 */
	protected Handles handles = HANDLES_EDEFAULT;

	/**
	 * The default value of the '{@link #getSlope() <em>Slope</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlope()
	 * @generated
	 * @ordered
	 */
	protected static final double SLOPE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSlope() <em>Slope</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlope()
	 * @generated
	 * @ordered
	 */
	protected double slope = SLOPE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSlopeIn() <em>Slope In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlopeIn()
	 * @generated
	 * @ordered
	 */
	protected static final double SLOPE_IN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSlopeIn() <em>Slope In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlopeIn()
	 * @generated
	 * @ordered
	 */
	protected double slopeIn = SLOPE_IN_EDEFAULT;

	/**
	 * The default value of the '{@link #getReachIn() <em>Reach In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReachIn()
	 * @generated
	 * @ordered
	 */
	protected static final double REACH_IN_EDEFAULT = 0.333333;

	/**
	 * The cached value of the '{@link #getReachIn() <em>Reach In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReachIn()
	 * @generated
	 * @ordered
	 */
	protected double reachIn = REACH_IN_EDEFAULT;

	/**
	 * The default value of the '{@link #getReachOut() <em>Reach Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReachOut()
	 * @generated
	 * @ordered
	 */
	protected static final double REACH_OUT_EDEFAULT = 0.333333;

	/**
	 * The cached value of the '{@link #getReachOut() <em>Reach Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReachOut()
	 * @generated
	 * @ordered
	 */
	protected double reachOut = REACH_OUT_EDEFAULT;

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
	 *        annotation="parameter label='Time' unit='s' min='0' max='86400'"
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
	 *        annotation="parameter label='Value' min='-1e9' max='1e9'"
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
	 *        annotation="parameter label='Interpolation' description='How the value goes from this key to the next.'"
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
	 * Returns the value of the '<em><b>Ends</b></em>' attribute.
	 * The default value is <code>"both"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.CurveEnds}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ends</em>' attribute.
	 * @see org.diorama.model.scene.CurveEnds
	 * @see #setEnds(CurveEnds)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Ends()
	 * @model default="both"
	 *        annotation="parameter label='Eases' when='interpolation:power exponential sine back bounce elastic stairs' description='In starts gently, and out ends gently.'"
	 * @generated
	 */
	public CurveEnds getEnds() {
		return ends;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getEnds <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEnds the new value of the '<em>Ends</em>' attribute.
	 * @see org.diorama.model.scene.CurveEnds
	 * @see #getEnds()
	 * @generated
	 */
	public void setEnds(CurveEnds newEnds) {
		CurveEnds oldEnds = ends;
		ends = newEnds == null ? ENDS_EDEFAULT : newEnds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__ENDS, oldEnds, ends));
	}

	/**
	 * Returns the value of the '<em><b>Power</b></em>' attribute.
	 * The default value is <code>"3.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Power</em>' attribute.
	 * @see #setPower(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Power()
	 * @model default="3.0"
	 *        annotation="parameter label='Power' min='0.1' max='20' when='interpolation:power'"
	 * @generated
	 */
	public double getPower() {
		return power;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getPower <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPower the new value of the '<em>Power</em>' attribute.
	 * @see #getPower()
	 * @generated
	 */
	public void setPower(double newPower) {
		double oldPower = power;
		power = newPower;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__POWER, oldPower, power));
	}

	/**
	 * Returns the value of the '<em><b>Steps</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Steps</em>' attribute.
	 * @see #setSteps(int)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Steps()
	 * @model default="4"
	 *        annotation="parameter label='Steps' min='1' max='1000' when='interpolation:stairs'"
	 * @generated
	 */
	public int getSteps() {
		return steps;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getSteps <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSteps the new value of the '<em>Steps</em>' attribute.
	 * @see #getSteps()
	 * @generated
	 */
	public void setSteps(int newSteps) {
		int oldSteps = steps;
		steps = newSteps;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__STEPS, oldSteps, steps));
	}

	/**
	 * Returns the value of the '<em><b>Handles</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Handles}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Handles</em>' attribute.
	 * @see org.diorama.model.scene.Handles
	 * @see #setHandles(Handles)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Handles()
	 * @model default="automatic"
	 *        annotation="parameter label='Handles' description='They shape the smooth spans on both sides of the key.'"
	 * @generated
	 */
	public Handles getHandles() {
		return handles;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getHandles <em>Handles</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHandles the new value of the '<em>Handles</em>' attribute.
	 * @see org.diorama.model.scene.Handles
	 * @see #getHandles()
	 * @generated
	 */
	public void setHandles(Handles newHandles) {
		Handles oldHandles = handles;
		handles = newHandles == null ? HANDLES_EDEFAULT : newHandles;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__HANDLES, oldHandles, handles));
	}

	/**
	 * Returns the value of the '<em><b>Slope</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Slope</em>' attribute.
	 * @see #setSlope(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_Slope()
	 * @model default="0.0"
	 *        annotation="parameter label='Slope' unit='/s' min='-1e12' max='1e12' when='handles:aligned free'"
	 * @generated
	 */
	public double getSlope() {
		return slope;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getSlope <em>Slope</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSlope the new value of the '<em>Slope</em>' attribute.
	 * @see #getSlope()
	 * @generated
	 */
	public void setSlope(double newSlope) {
		double oldSlope = slope;
		slope = newSlope;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__SLOPE, oldSlope, slope));
	}

	/**
	 * Returns the value of the '<em><b>Slope In</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Slope In</em>' attribute.
	 * @see #setSlopeIn(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_SlopeIn()
	 * @model default="0.0"
	 *        annotation="parameter label='Slope before' unit='/s' min='-1e12' max='1e12' when='handles:free'"
	 * @generated
	 */
	public double getSlopeIn() {
		return slopeIn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getSlopeIn <em>Slope In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSlopeIn the new value of the '<em>Slope In</em>' attribute.
	 * @see #getSlopeIn()
	 * @generated
	 */
	public void setSlopeIn(double newSlopeIn) {
		double oldSlopeIn = slopeIn;
		slopeIn = newSlopeIn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__SLOPE_IN, oldSlopeIn, slopeIn));
	}

	/**
	 * Returns the value of the '<em><b>Reach In</b></em>' attribute.
	 * The default value is <code>"0.333333"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reach In</em>' attribute.
	 * @see #setReachIn(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_ReachIn()
	 * @model default="0.333333"
	 *        annotation="parameter label='Reach before' min='0.01' max='1' when='handles:aligned free' description='The handle\'s share of the time since the previous key.'"
	 * @generated
	 */
	public double getReachIn() {
		return reachIn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getReachIn <em>Reach In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReachIn the new value of the '<em>Reach In</em>' attribute.
	 * @see #getReachIn()
	 * @generated
	 */
	public void setReachIn(double newReachIn) {
		double oldReachIn = reachIn;
		reachIn = newReachIn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__REACH_IN, oldReachIn, reachIn));
	}

	/**
	 * Returns the value of the '<em><b>Reach Out</b></em>' attribute.
	 * The default value is <code>"0.333333"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reach Out</em>' attribute.
	 * @see #setReachOut(double)
	 * @see org.diorama.model.scene.ScenePackage#getKey_ReachOut()
	 * @model default="0.333333"
	 *        annotation="parameter label='Reach after' min='0.01' max='1' when='handles:aligned free' description='The handle\'s share of the time until the next key.'"
	 * @generated
	 */
	public double getReachOut() {
		return reachOut;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Key#getReachOut <em>Reach Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReachOut the new value of the '<em>Reach Out</em>' attribute.
	 * @see #getReachOut()
	 * @generated
	 */
	public void setReachOut(double newReachOut) {
		double oldReachOut = reachOut;
		reachOut = newReachOut;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.KEY__REACH_OUT, oldReachOut, reachOut));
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
			case ScenePackage.KEY__ENDS:
				return getEnds();
			case ScenePackage.KEY__POWER:
				return getPower();
			case ScenePackage.KEY__STEPS:
				return getSteps();
			case ScenePackage.KEY__HANDLES:
				return getHandles();
			case ScenePackage.KEY__SLOPE:
				return getSlope();
			case ScenePackage.KEY__SLOPE_IN:
				return getSlopeIn();
			case ScenePackage.KEY__REACH_IN:
				return getReachIn();
			case ScenePackage.KEY__REACH_OUT:
				return getReachOut();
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
			case ScenePackage.KEY__ENDS:
				setEnds((CurveEnds)newValue);
				return;
			case ScenePackage.KEY__POWER:
				setPower((Double)newValue);
				return;
			case ScenePackage.KEY__STEPS:
				setSteps((Integer)newValue);
				return;
			case ScenePackage.KEY__HANDLES:
				setHandles((Handles)newValue);
				return;
			case ScenePackage.KEY__SLOPE:
				setSlope((Double)newValue);
				return;
			case ScenePackage.KEY__SLOPE_IN:
				setSlopeIn((Double)newValue);
				return;
			case ScenePackage.KEY__REACH_IN:
				setReachIn((Double)newValue);
				return;
			case ScenePackage.KEY__REACH_OUT:
				setReachOut((Double)newValue);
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
			case ScenePackage.KEY__ENDS:
				setEnds(ENDS_EDEFAULT);
				return;
			case ScenePackage.KEY__POWER:
				setPower(POWER_EDEFAULT);
				return;
			case ScenePackage.KEY__STEPS:
				setSteps(STEPS_EDEFAULT);
				return;
			case ScenePackage.KEY__HANDLES:
				setHandles(HANDLES_EDEFAULT);
				return;
			case ScenePackage.KEY__SLOPE:
				setSlope(SLOPE_EDEFAULT);
				return;
			case ScenePackage.KEY__SLOPE_IN:
				setSlopeIn(SLOPE_IN_EDEFAULT);
				return;
			case ScenePackage.KEY__REACH_IN:
				setReachIn(REACH_IN_EDEFAULT);
				return;
			case ScenePackage.KEY__REACH_OUT:
				setReachOut(REACH_OUT_EDEFAULT);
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
			case ScenePackage.KEY__ENDS:
				return ends != ENDS_EDEFAULT;
			case ScenePackage.KEY__POWER:
				return power != POWER_EDEFAULT;
			case ScenePackage.KEY__STEPS:
				return steps != STEPS_EDEFAULT;
			case ScenePackage.KEY__HANDLES:
				return handles != HANDLES_EDEFAULT;
			case ScenePackage.KEY__SLOPE:
				return slope != SLOPE_EDEFAULT;
			case ScenePackage.KEY__SLOPE_IN:
				return slopeIn != SLOPE_IN_EDEFAULT;
			case ScenePackage.KEY__REACH_IN:
				return reachIn != REACH_IN_EDEFAULT;
			case ScenePackage.KEY__REACH_OUT:
				return reachOut != REACH_OUT_EDEFAULT;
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
		result.append(", ends: ");
		result.append(ends);
		result.append(", power: ");
		result.append(power);
		result.append(", steps: ");
		result.append(steps);
		result.append(", handles: ");
		result.append(handles);
		result.append(", slope: ");
		result.append(slope);
		result.append(", slopeIn: ");
		result.append(slopeIn);
		result.append(", reachIn: ");
		result.append(reachIn);
		result.append(", reachOut: ");
		result.append(reachOut);
		result.append(')');
		return result.toString();
	}

} // Key
