/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Influence</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A node that gives each place a weight from 0 to 1. Its shape is one metre across before scaling, and the field nodes under it stack on it.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Influence#getShape <em>Shape</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getFalloff <em>Falloff</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getDrift <em>Drift</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getImage <em>Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getSpline <em>Spline</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getReach <em>Reach</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getLowest <em>Lowest</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getHighest <em>Highest</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getDecay <em>Decay</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#isInverted <em>Inverted</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getOutside <em>Outside</em>}</li>
 *   <li>{@link org.diorama.model.scene.Influence#getStrength <em>Strength</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getInfluence()
 * @model kind="class" abstract="true"
 *        annotation="parameter comesLast='true'"
 * @generated
 */
public abstract class Influence extends Node {
	/**
	 * The default value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected static final FieldForm SHAPE_EDEFAULT = FieldForm.SPHERE;

	/**
	 * The cached value of the '{@link #getShape() <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShape()
	 * @generated
	 * @ordered
	 */
	protected FieldForm shape = SHAPE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFalloff() <em>Falloff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFalloff()
	 * @generated
	 * @ordered
	 */
	protected static final double FALLOFF_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getFalloff() <em>Falloff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFalloff()
	 * @generated
	 * @ordered
	 */
	protected double falloff = FALLOFF_EDEFAULT;

	/**
	 * The default value of the '{@link #getDrift() <em>Drift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrift()
	 * @generated
	 * @ordered
	 */
	protected static final double DRIFT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDrift() <em>Drift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrift()
	 * @generated
	 * @ordered
	 */
	protected double drift = DRIFT_EDEFAULT;

	/**
	 * The default value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected static final String IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected String image = IMAGE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getSpline() <em>Spline</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpline()
	 * @generated
	 * @ordered
	 */
	protected Generator spline;

	/**
	 * The default value of the '{@link #getReach() <em>Reach</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReach()
	 * @generated
	 * @ordered
	 */
	protected static final double REACH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getReach() <em>Reach</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReach()
	 * @generated
	 * @ordered
	 */
	protected double reach = REACH_EDEFAULT;

	/**
	 * The default value of the '{@link #getLowest() <em>Lowest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLowest()
	 * @generated
	 * @ordered
	 */
	protected static final double LOWEST_EDEFAULT = 40.0;

	/**
	 * The cached value of the '{@link #getLowest() <em>Lowest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLowest()
	 * @generated
	 * @ordered
	 */
	protected double lowest = LOWEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getHighest() <em>Highest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHighest()
	 * @generated
	 * @ordered
	 */
	protected static final double HIGHEST_EDEFAULT = 120.0;

	/**
	 * The cached value of the '{@link #getHighest() <em>Highest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHighest()
	 * @generated
	 * @ordered
	 */
	protected double highest = HIGHEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getDecay() <em>Decay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDecay()
	 * @generated
	 * @ordered
	 */
	protected static final double DECAY_EDEFAULT = 0.25;

	/**
	 * The cached value of the '{@link #getDecay() <em>Decay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDecay()
	 * @generated
	 * @ordered
	 */
	protected double decay = DECAY_EDEFAULT;

	/**
	 * The default value of the '{@link #isInverted() <em>Inverted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isInverted()
	 * @generated
	 * @ordered
	 */
	protected static final boolean INVERTED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isInverted() <em>Inverted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isInverted()
	 * @generated
	 * @ordered
	 */
	protected boolean inverted = INVERTED_EDEFAULT;

	/**
	 * The default value of the '{@link #getOutside() <em>Outside</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutside()
	 * @generated
	 * @ordered
	 */
	protected static final double OUTSIDE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getOutside() <em>Outside</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutside()
	 * @generated
	 * @ordered
	 */
	protected double outside = OUTSIDE_EDEFAULT;

	/**
	 * The default value of the '{@link #getStrength() <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getStrength() <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStrength()
	 * @generated
	 * @ordered
	 */
	protected double strength = STRENGTH_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Influence() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.INFLUENCE;
	}

	/**
	 * Returns the value of the '<em><b>Shape</b></em>' attribute.
	 * The default value is <code>"sphere"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.FieldForm}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shape</em>' attribute.
	 * @see org.diorama.model.scene.FieldForm
	 * @see #setShape(FieldForm)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Shape()
	 * @model default="sphere"
	 *        annotation="parameter label='Shape' section='Field' description='Move, turn and scale the node to place it.'"
	 * @generated
	 */
	public FieldForm getShape() {
		return shape;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getShape <em>Shape</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShape the new value of the '<em>Shape</em>' attribute.
	 * @see org.diorama.model.scene.FieldForm
	 * @see #getShape()
	 * @generated
	 */
	public void setShape(FieldForm newShape) {
		FieldForm oldShape = shape;
		shape = newShape == null ? SHAPE_EDEFAULT : newShape;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__SHAPE, oldShape, shape));
	}

	/**
	 * Returns the value of the '<em><b>Falloff</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Falloff</em>' attribute.
	 * @see #setFalloff(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Falloff()
	 * @model default="0.5"
	 *        annotation="parameter label='Falloff' section='Field' min='0' max='1' when='shape:sphere box cylinder ramp spline' keyed='true' description='The share of the shape over which the weight fades.'"
	 * @generated
	 */
	public double getFalloff() {
		return falloff;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getFalloff <em>Falloff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFalloff the new value of the '<em>Falloff</em>' attribute.
	 * @see #getFalloff()
	 * @generated
	 */
	public void setFalloff(double newFalloff) {
		double oldFalloff = falloff;
		falloff = newFalloff;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__FALLOFF, oldFalloff, falloff));
	}

	/**
	 * Returns the value of the '<em><b>Drift</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Drift</em>' attribute.
	 * @see #setDrift(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Drift()
	 * @model default="0.0"
	 *        annotation="parameter label='Drift' section='Field' unit='Hz' min='-100' max='100' when='shape:noise' keyed='true' description='How fast the noise changes.'"
	 * @generated
	 */
	public double getDrift() {
		return drift;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getDrift <em>Drift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDrift the new value of the '<em>Drift</em>' attribute.
	 * @see #getDrift()
	 * @generated
	 */
	public void setDrift(double newDrift) {
		double oldDrift = drift;
		drift = newDrift;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__DRIFT, oldDrift, drift));
	}

	/**
	 * Returns the value of the '<em><b>Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Image</em>' attribute.
	 * @see #setImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Image()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Field' extensions='png jpg jpeg webp tga dds' when='shape:image' description='It stands upright, and reaches through all depths. White has the most weight.'"
	 * @generated
	 */
	public String getImage() {
		return image;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getImage <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newImage the new value of the '<em>Image</em>' attribute.
	 * @see #getImage()
	 * @generated
	 */
	public void setImage(String newImage) {
		String oldImage = image;
		image = newImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__IMAGE, oldImage, image));
	}

	/**
	 * Returns the value of the '<em><b>Spline</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spline</em>' reference.
	 * @see #setSpline(Generator)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Spline()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Spline' section='Field' targets='spline' when='shape:spline' description='A Spline formation.'"
	 * @generated
	 */
	public Generator getSpline() {
		return spline;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getSpline <em>Spline</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpline the new value of the '<em>Spline</em>' reference.
	 * @see #getSpline()
	 * @generated
	 */
	public void setSpline(Generator newSpline) {
		Generator oldSpline = spline;
		spline = newSpline;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__SPLINE, oldSpline, spline));
	}

	/**
	 * Returns the value of the '<em><b>Reach</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reach</em>' attribute.
	 * @see #setReach(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Reach()
	 * @model default="1.0"
	 *        annotation="parameter label='Reach' section='Field' unit='m' min='0.001' max='1e5' when='shape:spline' keyed='true'"
	 * @generated
	 */
	public double getReach() {
		return reach;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getReach <em>Reach</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReach the new value of the '<em>Reach</em>' attribute.
	 * @see #getReach()
	 * @generated
	 */
	public void setReach(double newReach) {
		double oldReach = reach;
		reach = newReach;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__REACH, oldReach, reach));
	}

	/**
	 * Returns the value of the '<em><b>Lowest</b></em>' attribute.
	 * The default value is <code>"40.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Lowest</em>' attribute.
	 * @see #setLowest(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Lowest()
	 * @model default="40.0"
	 *        annotation="parameter label='From' section='Field' unit='Hz' min='20' max='20000' when='shape:sound' description='Bass lies below 150 Hz, voices up to 3,000, and cymbals above.'"
	 * @generated
	 */
	public double getLowest() {
		return lowest;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getLowest <em>Lowest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLowest the new value of the '<em>Lowest</em>' attribute.
	 * @see #getLowest()
	 * @generated
	 */
	public void setLowest(double newLowest) {
		double oldLowest = lowest;
		lowest = newLowest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__LOWEST, oldLowest, lowest));
	}

	/**
	 * Returns the value of the '<em><b>Highest</b></em>' attribute.
	 * The default value is <code>"120.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Highest</em>' attribute.
	 * @see #setHighest(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Highest()
	 * @model default="120.0"
	 *        annotation="parameter label='To' section='Field' unit='Hz' min='20' max='20000' when='shape:sound'"
	 * @generated
	 */
	public double getHighest() {
		return highest;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getHighest <em>Highest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHighest the new value of the '<em>Highest</em>' attribute.
	 * @see #getHighest()
	 * @generated
	 */
	public void setHighest(double newHighest) {
		double oldHighest = highest;
		highest = newHighest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__HIGHEST, oldHighest, highest));
	}

	/**
	 * Returns the value of the '<em><b>Decay</b></em>' attribute.
	 * The default value is <code>"0.25"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Decay</em>' attribute.
	 * @see #setDecay(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Decay()
	 * @model default="0.25"
	 *        annotation="parameter label='Decay' section='Field' unit='s' min='0.01' max='5' when='shape:sound spectrum' description='How long the weight takes to fall after a hit.'"
	 * @generated
	 */
	public double getDecay() {
		return decay;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getDecay <em>Decay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDecay the new value of the '<em>Decay</em>' attribute.
	 * @see #getDecay()
	 * @generated
	 */
	public void setDecay(double newDecay) {
		double oldDecay = decay;
		decay = newDecay;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__DECAY, oldDecay, decay));
	}

	/**
	 * Returns the value of the '<em><b>Inverted</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Inverted</em>' attribute.
	 * @see #setInverted(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Inverted()
	 * @model default="false"
	 *        annotation="parameter label='Invert' section='Field'"
	 * @generated
	 */
	public boolean isInverted() {
		return inverted;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#isInverted <em>Inverted</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInverted the new value of the '<em>Inverted</em>' attribute.
	 * @see #isInverted()
	 * @generated
	 */
	public void setInverted(boolean newInverted) {
		boolean oldInverted = inverted;
		inverted = newInverted;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__INVERTED, oldInverted, inverted));
	}

	/**
	 * Returns the value of the '<em><b>Outside</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Outside</em>' attribute.
	 * @see #setOutside(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Outside()
	 * @model default="0.0"
	 *        annotation="parameter label='Outside' section='Field' min='0' max='1' keyed='true' description='The weight where the shape has none.'"
	 * @generated
	 */
	public double getOutside() {
		return outside;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getOutside <em>Outside</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOutside the new value of the '<em>Outside</em>' attribute.
	 * @see #getOutside()
	 * @generated
	 */
	public void setOutside(double newOutside) {
		double oldOutside = outside;
		outside = newOutside;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__OUTSIDE, oldOutside, outside));
	}

	/**
	 * Returns the value of the '<em><b>Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Strength</em>' attribute.
	 * @see #setStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getInfluence_Strength()
	 * @model default="1.0"
	 *        annotation="parameter label='Strength' section='Field' min='0' max='1' keyed='true' description='The weight where the shape has the most.'"
	 * @generated
	 */
	public double getStrength() {
		return strength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Influence#getStrength <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStrength the new value of the '<em>Strength</em>' attribute.
	 * @see #getStrength()
	 * @generated
	 */
	public void setStrength(double newStrength) {
		double oldStrength = strength;
		strength = newStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INFLUENCE__STRENGTH, oldStrength, strength));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.INFLUENCE__SHAPE:
				return getShape();
			case ScenePackage.INFLUENCE__FALLOFF:
				return getFalloff();
			case ScenePackage.INFLUENCE__DRIFT:
				return getDrift();
			case ScenePackage.INFLUENCE__IMAGE:
				return getImage();
			case ScenePackage.INFLUENCE__SPLINE:
				return getSpline();
			case ScenePackage.INFLUENCE__REACH:
				return getReach();
			case ScenePackage.INFLUENCE__LOWEST:
				return getLowest();
			case ScenePackage.INFLUENCE__HIGHEST:
				return getHighest();
			case ScenePackage.INFLUENCE__DECAY:
				return getDecay();
			case ScenePackage.INFLUENCE__INVERTED:
				return isInverted();
			case ScenePackage.INFLUENCE__OUTSIDE:
				return getOutside();
			case ScenePackage.INFLUENCE__STRENGTH:
				return getStrength();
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
			case ScenePackage.INFLUENCE__SHAPE:
				setShape((FieldForm)newValue);
				return;
			case ScenePackage.INFLUENCE__FALLOFF:
				setFalloff((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__DRIFT:
				setDrift((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__IMAGE:
				setImage((String)newValue);
				return;
			case ScenePackage.INFLUENCE__SPLINE:
				setSpline((Generator)newValue);
				return;
			case ScenePackage.INFLUENCE__REACH:
				setReach((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__LOWEST:
				setLowest((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__HIGHEST:
				setHighest((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__DECAY:
				setDecay((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__INVERTED:
				setInverted((Boolean)newValue);
				return;
			case ScenePackage.INFLUENCE__OUTSIDE:
				setOutside((Double)newValue);
				return;
			case ScenePackage.INFLUENCE__STRENGTH:
				setStrength((Double)newValue);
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
			case ScenePackage.INFLUENCE__SHAPE:
				setShape(SHAPE_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__FALLOFF:
				setFalloff(FALLOFF_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__DRIFT:
				setDrift(DRIFT_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__IMAGE:
				setImage(IMAGE_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__SPLINE:
				setSpline((Generator)null);
				return;
			case ScenePackage.INFLUENCE__REACH:
				setReach(REACH_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__LOWEST:
				setLowest(LOWEST_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__HIGHEST:
				setHighest(HIGHEST_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__DECAY:
				setDecay(DECAY_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__INVERTED:
				setInverted(INVERTED_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__OUTSIDE:
				setOutside(OUTSIDE_EDEFAULT);
				return;
			case ScenePackage.INFLUENCE__STRENGTH:
				setStrength(STRENGTH_EDEFAULT);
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
			case ScenePackage.INFLUENCE__SHAPE:
				return shape != SHAPE_EDEFAULT;
			case ScenePackage.INFLUENCE__FALLOFF:
				return falloff != FALLOFF_EDEFAULT;
			case ScenePackage.INFLUENCE__DRIFT:
				return drift != DRIFT_EDEFAULT;
			case ScenePackage.INFLUENCE__IMAGE:
				return IMAGE_EDEFAULT == null ? image != null : !IMAGE_EDEFAULT.equals(image);
			case ScenePackage.INFLUENCE__SPLINE:
				return spline != null;
			case ScenePackage.INFLUENCE__REACH:
				return reach != REACH_EDEFAULT;
			case ScenePackage.INFLUENCE__LOWEST:
				return lowest != LOWEST_EDEFAULT;
			case ScenePackage.INFLUENCE__HIGHEST:
				return highest != HIGHEST_EDEFAULT;
			case ScenePackage.INFLUENCE__DECAY:
				return decay != DECAY_EDEFAULT;
			case ScenePackage.INFLUENCE__INVERTED:
				return inverted != INVERTED_EDEFAULT;
			case ScenePackage.INFLUENCE__OUTSIDE:
				return outside != OUTSIDE_EDEFAULT;
			case ScenePackage.INFLUENCE__STRENGTH:
				return strength != STRENGTH_EDEFAULT;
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
		result.append(" (shape: ");
		result.append(shape);
		result.append(", falloff: ");
		result.append(falloff);
		result.append(", drift: ");
		result.append(drift);
		result.append(", image: ");
		result.append(image);
		result.append(", reach: ");
		result.append(reach);
		result.append(", lowest: ");
		result.append(lowest);
		result.append(", highest: ");
		result.append(highest);
		result.append(", decay: ");
		result.append(decay);
		result.append(", inverted: ");
		result.append(inverted);
		result.append(", outside: ");
		result.append(outside);
		result.append(", strength: ");
		result.append(strength);
		result.append(')');
		return result.toString();
	}

} // Influence
