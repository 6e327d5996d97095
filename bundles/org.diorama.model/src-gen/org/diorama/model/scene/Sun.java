/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Sun</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The sun and its sky. The first included one lights the scene; its transform has no effect.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Sun#getTimeOfDay <em>Time Of Day</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getInclination <em>Inclination</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getHeading <em>Heading</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getColour <em>Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getIntensity <em>Intensity</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getSkyIntensity <em>Sky Intensity</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getSize <em>Size</em>}</li>
 *   <li>{@link org.diorama.model.scene.Sun#getGives <em>Gives</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getSun()
 * @model kind="class"
 *        annotation="parameter ignores='displayed position rotation scale onGround'"
 * @generated
 */
public class Sun extends Node {
	/**
	 * The default value of the '{@link #getTimeOfDay() <em>Time Of Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTimeOfDay()
	 * @generated
	 * @ordered
	 */
	protected static final double TIME_OF_DAY_EDEFAULT = 9.0;

	/**
	 * The cached value of the '{@link #getTimeOfDay() <em>Time Of Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTimeOfDay()
	 * @generated
	 * @ordered
	 */
	protected double timeOfDay = TIME_OF_DAY_EDEFAULT;

	/**
	 * The default value of the '{@link #getInclination() <em>Inclination</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInclination()
	 * @generated
	 * @ordered
	 */
	protected static final double INCLINATION_EDEFAULT = 60.0;

	/**
	 * The cached value of the '{@link #getInclination() <em>Inclination</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInclination()
	 * @generated
	 * @ordered
	 */
	protected double inclination = INCLINATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeading() <em>Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeading()
	 * @generated
	 * @ordered
	 */
	protected static final double HEADING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getHeading() <em>Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeading()
	 * @generated
	 * @ordered
	 */
	protected double heading = HEADING_EDEFAULT;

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
	protected static final double INTENSITY_EDEFAULT = 1.0;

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
	 * The default value of the '{@link #getSkyIntensity() <em>Sky Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkyIntensity()
	 * @generated
	 * @ordered
	 */
	protected static final double SKY_INTENSITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSkyIntensity() <em>Sky Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkyIntensity()
	 * @generated
	 * @ordered
	 */
	protected double skyIntensity = SKY_INTENSITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected static final double SIZE_EDEFAULT = 0.53;

	/**
	 * The cached value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected double size = SIZE_EDEFAULT;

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
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Sun() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.SUN;
	}

	/**
	 * Returns the value of the '<em><b>Time Of Day</b></em>' attribute.
	 * The default value is <code>"9.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Time Of Day</em>' attribute.
	 * @see #setTimeOfDay(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_TimeOfDay()
	 * @model default="9.0"
	 *        annotation="parameter label='Time of day' section='Sun' unit='h' min='0' max='24' description='The sun rises towards +X at 6 and sets at 18.' keyed='true'"
	 * @generated
	 */
	public double getTimeOfDay() {
		return timeOfDay;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getTimeOfDay <em>Time Of Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTimeOfDay the new value of the '<em>Time Of Day</em>' attribute.
	 * @see #getTimeOfDay()
	 * @generated
	 */
	public void setTimeOfDay(double newTimeOfDay) {
		double oldTimeOfDay = timeOfDay;
		timeOfDay = newTimeOfDay;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__TIME_OF_DAY, oldTimeOfDay, timeOfDay));
	}

	/**
	 * Returns the value of the '<em><b>Inclination</b></em>' attribute.
	 * The default value is <code>"60.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Inclination</em>' attribute.
	 * @see #setInclination(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_Inclination()
	 * @model default="60.0"
	 *        annotation="parameter label='Inclination' section='Sun' unit='\260' min='0' max='180' description='At 90 the sun passes overhead.' keyed='true'"
	 * @generated
	 */
	public double getInclination() {
		return inclination;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getInclination <em>Inclination</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInclination the new value of the '<em>Inclination</em>' attribute.
	 * @see #getInclination()
	 * @generated
	 */
	public void setInclination(double newInclination) {
		double oldInclination = inclination;
		inclination = newInclination;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__INCLINATION, oldInclination, inclination));
	}

	/**
	 * Returns the value of the '<em><b>Heading</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Heading</em>' attribute.
	 * @see #setHeading(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_Heading()
	 * @model default="0.0"
	 *        annotation="parameter label='Heading' section='Sun' unit='\260' min='-360' max='360' description='Turns its path clockwise, seen from above. At 0 it rises towards +X.' keyed='true'"
	 * @generated
	 */
	public double getHeading() {
		return heading;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getHeading <em>Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeading the new value of the '<em>Heading</em>' attribute.
	 * @see #getHeading()
	 * @generated
	 */
	public void setHeading(double newHeading) {
		double oldHeading = heading;
		heading = newHeading;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__HEADING, oldHeading, heading));
	}

	/**
	 * Returns the value of the '<em><b>Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour</em>' attribute.
	 * @see #setColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getSun_Colour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Sun' keyed='true'"
	 * @generated
	 */
	public Rgb getColour() {
		return colour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getColour <em>Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__COLOUR, oldColour, colour));
	}

	/**
	 * Returns the value of the '<em><b>Intensity</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Intensity</em>' attribute.
	 * @see #setIntensity(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_Intensity()
	 * @model default="1.0"
	 *        annotation="parameter label='Intensity' section='Sun' min='0' max='10' keyed='true'"
	 * @generated
	 */
	public double getIntensity() {
		return intensity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getIntensity <em>Intensity</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__INTENSITY, oldIntensity, intensity));
	}

	/**
	 * Returns the value of the '<em><b>Sky Intensity</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sky Intensity</em>' attribute.
	 * @see #setSkyIntensity(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_SkyIntensity()
	 * @model default="1.0"
	 *        annotation="parameter label='Sky light' section='Sun' min='0' max='10' keyed='true'"
	 * @generated
	 */
	public double getSkyIntensity() {
		return skyIntensity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getSkyIntensity <em>Sky Intensity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSkyIntensity the new value of the '<em>Sky Intensity</em>' attribute.
	 * @see #getSkyIntensity()
	 * @generated
	 */
	public void setSkyIntensity(double newSkyIntensity) {
		double oldSkyIntensity = skyIntensity;
		skyIntensity = newSkyIntensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__SKY_INTENSITY, oldSkyIntensity, skyIntensity));
	}

	/**
	 * Returns the value of the '<em><b>Size</b></em>' attribute.
	 * The default value is <code>"0.53"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Size</em>' attribute.
	 * @see #setSize(double)
	 * @see org.diorama.model.scene.ScenePackage#getSun_Size()
	 * @model default="0.53"
	 *        annotation="parameter label='Size' section='Sun' unit='\260' min='0' max='20' description='The width of its disc, which sets how soft distance-field shadows are.' keyed='true'"
	 * @generated
	 */
	public double getSize() {
		return size;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getSize <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSize the new value of the '<em>Size</em>' attribute.
	 * @see #getSize()
	 * @generated
	 */
	public void setSize(double newSize) {
		double oldSize = size;
		size = newSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__SIZE, oldSize, size));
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
	 * @see org.diorama.model.scene.ScenePackage#getSun_Gives()
	 * @model default="both"
	 *        annotation="parameter label='Gives' section='Sun' description='Direct light, the light that bounces in a voxel volume, or both.'"
	 * @generated
	 */
	public Contribution getGives() {
		return gives;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Sun#getGives <em>Gives</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SUN__GIVES, oldGives, gives));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.SUN__TIME_OF_DAY:
				return getTimeOfDay();
			case ScenePackage.SUN__INCLINATION:
				return getInclination();
			case ScenePackage.SUN__HEADING:
				return getHeading();
			case ScenePackage.SUN__COLOUR:
				return getColour();
			case ScenePackage.SUN__INTENSITY:
				return getIntensity();
			case ScenePackage.SUN__SKY_INTENSITY:
				return getSkyIntensity();
			case ScenePackage.SUN__SIZE:
				return getSize();
			case ScenePackage.SUN__GIVES:
				return getGives();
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
			case ScenePackage.SUN__TIME_OF_DAY:
				setTimeOfDay((Double)newValue);
				return;
			case ScenePackage.SUN__INCLINATION:
				setInclination((Double)newValue);
				return;
			case ScenePackage.SUN__HEADING:
				setHeading((Double)newValue);
				return;
			case ScenePackage.SUN__COLOUR:
				setColour((Rgb)newValue);
				return;
			case ScenePackage.SUN__INTENSITY:
				setIntensity((Double)newValue);
				return;
			case ScenePackage.SUN__SKY_INTENSITY:
				setSkyIntensity((Double)newValue);
				return;
			case ScenePackage.SUN__SIZE:
				setSize((Double)newValue);
				return;
			case ScenePackage.SUN__GIVES:
				setGives((Contribution)newValue);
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
			case ScenePackage.SUN__TIME_OF_DAY:
				setTimeOfDay(TIME_OF_DAY_EDEFAULT);
				return;
			case ScenePackage.SUN__INCLINATION:
				setInclination(INCLINATION_EDEFAULT);
				return;
			case ScenePackage.SUN__HEADING:
				setHeading(HEADING_EDEFAULT);
				return;
			case ScenePackage.SUN__COLOUR:
				setColour(COLOUR_EDEFAULT);
				return;
			case ScenePackage.SUN__INTENSITY:
				setIntensity(INTENSITY_EDEFAULT);
				return;
			case ScenePackage.SUN__SKY_INTENSITY:
				setSkyIntensity(SKY_INTENSITY_EDEFAULT);
				return;
			case ScenePackage.SUN__SIZE:
				setSize(SIZE_EDEFAULT);
				return;
			case ScenePackage.SUN__GIVES:
				setGives(GIVES_EDEFAULT);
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
			case ScenePackage.SUN__TIME_OF_DAY:
				return timeOfDay != TIME_OF_DAY_EDEFAULT;
			case ScenePackage.SUN__INCLINATION:
				return inclination != INCLINATION_EDEFAULT;
			case ScenePackage.SUN__HEADING:
				return heading != HEADING_EDEFAULT;
			case ScenePackage.SUN__COLOUR:
				return COLOUR_EDEFAULT == null ? colour != null : !COLOUR_EDEFAULT.equals(colour);
			case ScenePackage.SUN__INTENSITY:
				return intensity != INTENSITY_EDEFAULT;
			case ScenePackage.SUN__SKY_INTENSITY:
				return skyIntensity != SKY_INTENSITY_EDEFAULT;
			case ScenePackage.SUN__SIZE:
				return size != SIZE_EDEFAULT;
			case ScenePackage.SUN__GIVES:
				return gives != GIVES_EDEFAULT;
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
		result.append(" (timeOfDay: ");
		result.append(timeOfDay);
		result.append(", inclination: ");
		result.append(inclination);
		result.append(", heading: ");
		result.append(heading);
		result.append(", colour: ");
		result.append(colour);
		result.append(", intensity: ");
		result.append(intensity);
		result.append(", skyIntensity: ");
		result.append(skyIntensity);
		result.append(", size: ");
		result.append(size);
		result.append(", gives: ");
		result.append(gives);
		result.append(')');
		return result.toString();
	}

} // Sun
