/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Lamp</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A point light, or a spot light or a rectangle that shines along its own -Z.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Lamp#getKind <em>Kind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getColour <em>Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getIntensity <em>Intensity</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getRange <em>Range</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getAngle <em>Angle</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getSoftness <em>Softness</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getWidth <em>Width</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getHeight <em>Height</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getGives <em>Gives</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#isShadows <em>Shadows</em>}</li>
 *   <li>{@link org.diorama.model.scene.Lamp#getRadius <em>Radius</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getLamp()
 * @model kind="class"
 *        annotation="parameter ignores='scale'"
 * @generated
 */
public class Lamp extends Node {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final LampKind KIND_EDEFAULT = LampKind.POINT;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected LampKind kind = KIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb colour = COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getIntensity() <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIntensity()
	 * @generated
	 * @ordered
	 */
	protected static final double INTENSITY_EDEFAULT = 5.0;

	/**
	 * The cached value of the '{@link #getIntensity() <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIntensity()
	 * @generated
	 * @ordered
	 */
	protected double intensity = INTENSITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getRange() <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRange()
	 * @generated
	 * @ordered
	 */
	protected static final double RANGE_EDEFAULT = 15.0;

	/**
	 * The cached value of the '{@link #getRange() <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRange()
	 * @generated
	 * @ordered
	 */
	protected double range = RANGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAngle() <em>Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAngle()
	 * @generated
	 * @ordered
	 */
	protected static final double ANGLE_EDEFAULT = 60.0;

	/**
	 * The cached value of the '{@link #getAngle() <em>Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAngle()
	 * @generated
	 * @ordered
	 */
	protected double angle = ANGLE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSoftness() <em>Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSoftness()
	 * @generated
	 * @ordered
	 */
	protected static final double SOFTNESS_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getSoftness() <em>Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSoftness()
	 * @generated
	 * @ordered
	 */
	protected double softness = SOFTNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final double WIDTH_EDEFAULT = 1.5;

	/**
	 * The cached value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected double width = WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected double height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getGives() <em>Gives</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGives()
	 * @generated
	 * @ordered
	 */
	protected static final Contribution GIVES_EDEFAULT = Contribution.BOTH;

	/**
	 * The cached value of the '{@link #getGives() <em>Gives</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGives()
	 * @generated
	 * @ordered
	 */
	protected Contribution gives = GIVES_EDEFAULT;

	/**
	 * The default value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SHADOWS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isShadows()
	 * @generated
	 * @ordered
	 */
	protected boolean shadows = SHADOWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double RADIUS_EDEFAULT = 0.05;

	/**
	 * The cached value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected double radius = RADIUS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Lamp() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.LAMP;
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The default value is <code>"point"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.LampKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.diorama.model.scene.LampKind
	 * @see #setKind(LampKind)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Kind()
	 * @model default="point"
	 *        annotation="parameter label='Kind' section='Light'"
	 * @generated
	 */
	public LampKind getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see org.diorama.model.scene.LampKind
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(LampKind newKind) {
		LampKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour</em>' attribute.
	 * @see #setColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Colour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Light' keyed='true'"
	 * @generated
	 */
	public Rgb getColour() {
		return colour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getColour <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColour the new value of the '<em>Colour</em>' attribute.
	 * @see #getColour()
	 * @generated
	 */
	public void setColour(Rgb newColour) {
		Rgb oldColour = colour;
		colour = newColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__COLOUR, oldColour, colour));
	}

	/**
	 * Returns the value of the '<em><b>Intensity</b></em>' attribute.
	 * The default value is <code>"5.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Intensity</em>' attribute.
	 * @see #setIntensity(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Intensity()
	 * @model default="5.0"
	 *        annotation="parameter label='Intensity' section='Light' min='0' max='1e6' description='At 1, a white surface one metre away is white.' keyed='true'"
	 * @generated
	 */
	public double getIntensity() {
		return intensity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getIntensity <em>Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIntensity the new value of the '<em>Intensity</em>' attribute.
	 * @see #getIntensity()
	 * @generated
	 */
	public void setIntensity(double newIntensity) {
		double oldIntensity = intensity;
		intensity = newIntensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__INTENSITY, oldIntensity, intensity));
	}

	/**
	 * Returns the value of the '<em><b>Range</b></em>' attribute.
	 * The default value is <code>"15.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Range</em>' attribute.
	 * @see #setRange(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Range()
	 * @model default="15.0"
	 *        annotation="parameter label='Range' section='Light' unit='m' min='0.01' max='1e5' description='The light fades to nothing at this distance.' keyed='true'"
	 * @generated
	 */
	public double getRange() {
		return range;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getRange <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRange the new value of the '<em>Range</em>' attribute.
	 * @see #getRange()
	 * @generated
	 */
	public void setRange(double newRange) {
		double oldRange = range;
		range = newRange;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__RANGE, oldRange, range));
	}

	/**
	 * Returns the value of the '<em><b>Angle</b></em>' attribute.
	 * The default value is <code>"60.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Angle</em>' attribute.
	 * @see #setAngle(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Angle()
	 * @model default="60.0"
	 *        annotation="parameter label='Cone' section='Light' unit='\260' min='1' max='179' description='From edge to edge.' when='kind:spot' keyed='true'"
	 * @generated
	 */
	public double getAngle() {
		return angle;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getAngle <em>Angle</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAngle the new value of the '<em>Angle</em>' attribute.
	 * @see #getAngle()
	 * @generated
	 */
	public void setAngle(double newAngle) {
		double oldAngle = angle;
		angle = newAngle;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__ANGLE, oldAngle, angle));
	}

	/**
	 * Returns the value of the '<em><b>Softness</b></em>' attribute.
	 * The default value is <code>"0.3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Softness</em>' attribute.
	 * @see #setSoftness(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Softness()
	 * @model default="0.3"
	 *        annotation="parameter label='Soft edge' section='Light' min='0' max='1' description='The part of the cone over which the light fades.' when='kind:spot' keyed='true'"
	 * @generated
	 */
	public double getSoftness() {
		return softness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getSoftness <em>Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSoftness the new value of the '<em>Softness</em>' attribute.
	 * @see #getSoftness()
	 * @generated
	 */
	public void setSoftness(double newSoftness) {
		double oldSoftness = softness;
		softness = newSoftness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__SOFTNESS, oldSoftness, softness));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"1.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Width()
	 * @model default="1.5"
	 *        annotation="parameter label='Width' section='Light' unit='m' min='0.01' max='1000' when='kind:rectangle' keyed='true'"
	 * @generated
	 */
	public double getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getWidth <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWidth the new value of the '<em>Width</em>' attribute.
	 * @see #getWidth()
	 * @generated
	 */
	public void setWidth(double newWidth) {
		double oldWidth = width;
		width = newWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Height()
	 * @model default="1.0"
	 *        annotation="parameter label='Height' section='Light' unit='m' min='0.01' max='1000' when='kind:rectangle' keyed='true'"
	 * @generated
	 */
	public double getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeight the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	public void setHeight(double newHeight) {
		double oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Gives</b></em>' attribute.
	 * The default value is <code>"both"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Contribution}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Gives</em>' attribute.
	 * @see org.diorama.model.scene.Contribution
	 * @see #setGives(Contribution)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Gives()
	 * @model default="both"
	 *        annotation="parameter label='Gives' section='Light' description='Direct light, the light that bounces in a voxel volume, or both.'"
	 * @generated
	 */
	public Contribution getGives() {
		return gives;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getGives <em>Gives</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGives the new value of the '<em>Gives</em>' attribute.
	 * @see org.diorama.model.scene.Contribution
	 * @see #getGives()
	 * @generated
	 */
	public void setGives(Contribution newGives) {
		Contribution oldGives = gives;
		gives = newGives == null ? GIVES_EDEFAULT : newGives;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__GIVES, oldGives, gives));
	}

	/**
	 * Returns the value of the '<em><b>Shadows</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shadows</em>' attribute.
	 * @see #setShadows(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Shadows()
	 * @model default="true"
	 *        annotation="parameter label='Casts shadows' section='Shadows'"
	 * @generated
	 */
	public boolean isShadows() {
		return shadows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#isShadows <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadows the new value of the '<em>Shadows</em>' attribute.
	 * @see #isShadows()
	 * @generated
	 */
	public void setShadows(boolean newShadows) {
		boolean oldShadows = shadows;
		shadows = newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__SHADOWS, oldShadows, shadows));
	}

	/**
	 * Returns the value of the '<em><b>Radius</b></em>' attribute.
	 * The default value is <code>"0.05"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Radius</em>' attribute.
	 * @see #setRadius(double)
	 * @see org.diorama.model.scene.ScenePackage#getLamp_Radius()
	 * @model default="0.05"
	 *        annotation="parameter label='Radius' section='Shadows' unit='m' min='0' max='100' description='It sets how soft distance-field shadows are. Nothing within it casts a shadow.' keyed='true'"
	 * @generated
	 */
	public double getRadius() {
		return radius;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Lamp#getRadius <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRadius the new value of the '<em>Radius</em>' attribute.
	 * @see #getRadius()
	 * @generated
	 */
	public void setRadius(double newRadius) {
		double oldRadius = radius;
		radius = newRadius;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LAMP__RADIUS, oldRadius, radius));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.LAMP__KIND:
				return getKind();
			case ScenePackage.LAMP__COLOUR:
				return getColour();
			case ScenePackage.LAMP__INTENSITY:
				return getIntensity();
			case ScenePackage.LAMP__RANGE:
				return getRange();
			case ScenePackage.LAMP__ANGLE:
				return getAngle();
			case ScenePackage.LAMP__SOFTNESS:
				return getSoftness();
			case ScenePackage.LAMP__WIDTH:
				return getWidth();
			case ScenePackage.LAMP__HEIGHT:
				return getHeight();
			case ScenePackage.LAMP__GIVES:
				return getGives();
			case ScenePackage.LAMP__SHADOWS:
				return isShadows();
			case ScenePackage.LAMP__RADIUS:
				return getRadius();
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
			case ScenePackage.LAMP__KIND:
				setKind((LampKind)newValue);
				return;
			case ScenePackage.LAMP__COLOUR:
				setColour((Rgb)newValue);
				return;
			case ScenePackage.LAMP__INTENSITY:
				setIntensity((Double)newValue);
				return;
			case ScenePackage.LAMP__RANGE:
				setRange((Double)newValue);
				return;
			case ScenePackage.LAMP__ANGLE:
				setAngle((Double)newValue);
				return;
			case ScenePackage.LAMP__SOFTNESS:
				setSoftness((Double)newValue);
				return;
			case ScenePackage.LAMP__WIDTH:
				setWidth((Double)newValue);
				return;
			case ScenePackage.LAMP__HEIGHT:
				setHeight((Double)newValue);
				return;
			case ScenePackage.LAMP__GIVES:
				setGives((Contribution)newValue);
				return;
			case ScenePackage.LAMP__SHADOWS:
				setShadows((Boolean)newValue);
				return;
			case ScenePackage.LAMP__RADIUS:
				setRadius((Double)newValue);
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
			case ScenePackage.LAMP__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ScenePackage.LAMP__COLOUR:
				setColour(COLOUR_EDEFAULT);
				return;
			case ScenePackage.LAMP__INTENSITY:
				setIntensity(INTENSITY_EDEFAULT);
				return;
			case ScenePackage.LAMP__RANGE:
				setRange(RANGE_EDEFAULT);
				return;
			case ScenePackage.LAMP__ANGLE:
				setAngle(ANGLE_EDEFAULT);
				return;
			case ScenePackage.LAMP__SOFTNESS:
				setSoftness(SOFTNESS_EDEFAULT);
				return;
			case ScenePackage.LAMP__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ScenePackage.LAMP__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ScenePackage.LAMP__GIVES:
				setGives(GIVES_EDEFAULT);
				return;
			case ScenePackage.LAMP__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
				return;
			case ScenePackage.LAMP__RADIUS:
				setRadius(RADIUS_EDEFAULT);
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
			case ScenePackage.LAMP__KIND:
				return kind != KIND_EDEFAULT;
			case ScenePackage.LAMP__COLOUR:
				return COLOUR_EDEFAULT == null ? colour != null : !COLOUR_EDEFAULT.equals(colour);
			case ScenePackage.LAMP__INTENSITY:
				return intensity != INTENSITY_EDEFAULT;
			case ScenePackage.LAMP__RANGE:
				return range != RANGE_EDEFAULT;
			case ScenePackage.LAMP__ANGLE:
				return angle != ANGLE_EDEFAULT;
			case ScenePackage.LAMP__SOFTNESS:
				return softness != SOFTNESS_EDEFAULT;
			case ScenePackage.LAMP__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ScenePackage.LAMP__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ScenePackage.LAMP__GIVES:
				return gives != GIVES_EDEFAULT;
			case ScenePackage.LAMP__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
			case ScenePackage.LAMP__RADIUS:
				return radius != RADIUS_EDEFAULT;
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
		result.append(" (kind: ");
		result.append(kind);
		result.append(", colour: ");
		result.append(colour);
		result.append(", intensity: ");
		result.append(intensity);
		result.append(", range: ");
		result.append(range);
		result.append(", angle: ");
		result.append(angle);
		result.append(", softness: ");
		result.append(softness);
		result.append(", width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", gives: ");
		result.append(gives);
		result.append(", shadows: ");
		result.append(shadows);
		result.append(", radius: ");
		result.append(radius);
		result.append(')');
		return result.toString();
	}

} // Lamp
