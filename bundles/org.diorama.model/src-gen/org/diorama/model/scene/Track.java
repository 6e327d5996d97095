/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Track</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The keys of one number, in the order of their times. A vector has the components X, Y and Z, and a colour red, green and blue, from 0 to 255.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Track#getTarget <em>Target</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getProperty <em>Property</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getComponent <em>Component</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getKeys <em>Keys</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getBefore <em>Before</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getAfter <em>After</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getNoise <em>Noise</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getNoiseFrequency <em>Noise Frequency</em>}</li>
 *   <li>{@link org.diorama.model.scene.Track#getNoiseSeed <em>Noise Seed</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getTrack()
 * @model kind="class"
 * @generated
 */
public class Track extends Lane {
	/**
	 * The cached value of the '{@link #getTarget() <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTarget()
	 * @generated
	 * @ordered
	 */
	protected Element target;

	/**
	 * The default value of the '{@link #getProperty() <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperty()
	 * @generated
	 * @ordered
	 */
	protected static final String PROPERTY_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getProperty() <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperty()
	 * @generated
	 * @ordered
	 */
	protected String property = PROPERTY_EDEFAULT;

	/**
	 * The default value of the '{@link #getComponent() <em>Component</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getComponent()
	 * @generated
	 * @ordered
	 */
	protected static final int COMPONENT_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getComponent() <em>Component</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getComponent()
	 * @generated
	 * @ordered
	 */
	protected int component = COMPONENT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getKeys() <em>Keys</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKeys()
	 * @generated
	 * @ordered
	 */
	protected EList<Key> keys;

	/**
	 * The default value of the '{@link #getBefore() <em>Before</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBefore()
	 * @generated
	 * @ordered
	 */
	protected static final Extrapolation BEFORE_EDEFAULT = Extrapolation.LEVEL;

	/**
	 * The cached value of the '{@link #getBefore() <em>Before</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBefore()
	 * @generated
	 * @ordered
	 */
	protected Extrapolation before = BEFORE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAfter() <em>After</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAfter()
	 * @generated
	 * @ordered
	 */
	protected static final Extrapolation AFTER_EDEFAULT = Extrapolation.LEVEL;

	/**
	 * The cached value of the '{@link #getAfter() <em>After</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAfter()
	 * @generated
	 * @ordered
	 */
	protected Extrapolation after = AFTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getNoise() <em>Noise</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoise()
	 * @generated
	 * @ordered
	 */
	protected static final double NOISE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getNoise() <em>Noise</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoise()
	 * @generated
	 * @ordered
	 */
	protected double noise = NOISE_EDEFAULT;

	/**
	 * The default value of the '{@link #getNoiseFrequency() <em>Noise Frequency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoiseFrequency()
	 * @generated
	 * @ordered
	 */
	protected static final double NOISE_FREQUENCY_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getNoiseFrequency() <em>Noise Frequency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoiseFrequency()
	 * @generated
	 * @ordered
	 */
	protected double noiseFrequency = NOISE_FREQUENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getNoiseSeed() <em>Noise Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoiseSeed()
	 * @generated
	 * @ordered
	 */
	protected static final int NOISE_SEED_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getNoiseSeed() <em>Noise Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNoiseSeed()
	 * @generated
	 * @ordered
	 */
	protected int noiseSeed = NOISE_SEED_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Track() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.TRACK;
	}

	/**
	 * Returns the value of the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Target</em>' reference.
	 * @see #setTarget(Element)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Target()
	 * @model resolveProxies="false"
	 * @generated
	 */
	public Element getTarget() {
		return target;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getTarget <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTarget the new value of the '<em>Target</em>' reference.
	 * @see #getTarget()
	 * @generated
	 */
	public void setTarget(Element newTarget) {
		Element oldTarget = target;
		target = newTarget;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__TARGET, oldTarget, target));
	}

	/**
	 * Returns the value of the '<em><b>Property</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Property</em>' attribute.
	 * @see #setProperty(String)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Property()
	 * @model default=""
	 * @generated
	 */
	public String getProperty() {
		return property;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getProperty <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newProperty the new value of the '<em>Property</em>' attribute.
	 * @see #getProperty()
	 * @generated
	 */
	public void setProperty(String newProperty) {
		String oldProperty = property;
		property = newProperty;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__PROPERTY, oldProperty, property));
	}

	/**
	 * Returns the value of the '<em><b>Component</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Component</em>' attribute.
	 * @see #setComponent(int)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Component()
	 * @model default="0"
	 * @generated
	 */
	public int getComponent() {
		return component;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getComponent <em>Component</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newComponent the new value of the '<em>Component</em>' attribute.
	 * @see #getComponent()
	 * @generated
	 */
	public void setComponent(int newComponent) {
		int oldComponent = component;
		component = newComponent;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__COMPONENT, oldComponent, component));
	}

	/**
	 * Returns the value of the '<em><b>Keys</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Key}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Keys</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Keys()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Key> getKeys() {
		if (keys == null) {
			keys = new EObjectContainmentEList<Key>(Key.class, this, ScenePackage.TRACK__KEYS);
		}
		return keys;
	}

	/**
	 * Returns the value of the '<em><b>Before</b></em>' attribute.
	 * The default value is <code>"level"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Extrapolation}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Before</em>' attribute.
	 * @see org.diorama.model.scene.Extrapolation
	 * @see #setBefore(Extrapolation)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Before()
	 * @model default="level"
	 *        annotation="parameter label='Before'"
	 * @generated
	 */
	public Extrapolation getBefore() {
		return before;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getBefore <em>Before</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBefore the new value of the '<em>Before</em>' attribute.
	 * @see org.diorama.model.scene.Extrapolation
	 * @see #getBefore()
	 * @generated
	 */
	public void setBefore(Extrapolation newBefore) {
		Extrapolation oldBefore = before;
		before = newBefore == null ? BEFORE_EDEFAULT : newBefore;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__BEFORE, oldBefore, before));
	}

	/**
	 * Returns the value of the '<em><b>After</b></em>' attribute.
	 * The default value is <code>"level"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Extrapolation}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>After</em>' attribute.
	 * @see org.diorama.model.scene.Extrapolation
	 * @see #setAfter(Extrapolation)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_After()
	 * @model default="level"
	 *        annotation="parameter label='After'"
	 * @generated
	 */
	public Extrapolation getAfter() {
		return after;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getAfter <em>After</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAfter the new value of the '<em>After</em>' attribute.
	 * @see org.diorama.model.scene.Extrapolation
	 * @see #getAfter()
	 * @generated
	 */
	public void setAfter(Extrapolation newAfter) {
		Extrapolation oldAfter = after;
		after = newAfter == null ? AFTER_EDEFAULT : newAfter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__AFTER, oldAfter, after));
	}

	/**
	 * Returns the value of the '<em><b>Noise</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Noise</em>' attribute.
	 * @see #setNoise(double)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_Noise()
	 * @model default="0.0"
	 *        annotation="parameter label='Noise' min='0' max='1e9' description='The most that is added to the value, or taken from it, at random.'"
	 * @generated
	 */
	public double getNoise() {
		return noise;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getNoise <em>Noise</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNoise the new value of the '<em>Noise</em>' attribute.
	 * @see #getNoise()
	 * @generated
	 */
	public void setNoise(double newNoise) {
		double oldNoise = noise;
		noise = newNoise;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__NOISE, oldNoise, noise));
	}

	/**
	 * Returns the value of the '<em><b>Noise Frequency</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Noise Frequency</em>' attribute.
	 * @see #setNoiseFrequency(double)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_NoiseFrequency()
	 * @model default="2.0"
	 *        annotation="parameter label='Frequency' unit='Hz' min='0.001' max='100' when='noise:*'"
	 * @generated
	 */
	public double getNoiseFrequency() {
		return noiseFrequency;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getNoiseFrequency <em>Noise Frequency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNoiseFrequency the new value of the '<em>Noise Frequency</em>' attribute.
	 * @see #getNoiseFrequency()
	 * @generated
	 */
	public void setNoiseFrequency(double newNoiseFrequency) {
		double oldNoiseFrequency = noiseFrequency;
		noiseFrequency = newNoiseFrequency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__NOISE_FREQUENCY, oldNoiseFrequency, noiseFrequency));
	}

	/**
	 * Returns the value of the '<em><b>Noise Seed</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Noise Seed</em>' attribute.
	 * @see #setNoiseSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getTrack_NoiseSeed()
	 * @model default="1"
	 *        annotation="parameter label='Seed' min='0' max='999999' when='noise:*'"
	 * @generated
	 */
	public int getNoiseSeed() {
		return noiseSeed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Track#getNoiseSeed <em>Noise Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNoiseSeed the new value of the '<em>Noise Seed</em>' attribute.
	 * @see #getNoiseSeed()
	 * @generated
	 */
	public void setNoiseSeed(int newNoiseSeed) {
		int oldNoiseSeed = noiseSeed;
		noiseSeed = newNoiseSeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TRACK__NOISE_SEED, oldNoiseSeed, noiseSeed));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.TRACK__KEYS:
				return ((InternalEList<?>)getKeys()).basicRemove(otherEnd, msgs);
		}
		return super.eInverseRemove(otherEnd, featureID, msgs);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.TRACK__TARGET:
				return getTarget();
			case ScenePackage.TRACK__PROPERTY:
				return getProperty();
			case ScenePackage.TRACK__COMPONENT:
				return getComponent();
			case ScenePackage.TRACK__KEYS:
				return getKeys();
			case ScenePackage.TRACK__BEFORE:
				return getBefore();
			case ScenePackage.TRACK__AFTER:
				return getAfter();
			case ScenePackage.TRACK__NOISE:
				return getNoise();
			case ScenePackage.TRACK__NOISE_FREQUENCY:
				return getNoiseFrequency();
			case ScenePackage.TRACK__NOISE_SEED:
				return getNoiseSeed();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@SuppressWarnings("unchecked")
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ScenePackage.TRACK__TARGET:
				setTarget((Element)newValue);
				return;
			case ScenePackage.TRACK__PROPERTY:
				setProperty((String)newValue);
				return;
			case ScenePackage.TRACK__COMPONENT:
				setComponent((Integer)newValue);
				return;
			case ScenePackage.TRACK__KEYS:
				getKeys().clear();
				getKeys().addAll((Collection<? extends Key>)newValue);
				return;
			case ScenePackage.TRACK__BEFORE:
				setBefore((Extrapolation)newValue);
				return;
			case ScenePackage.TRACK__AFTER:
				setAfter((Extrapolation)newValue);
				return;
			case ScenePackage.TRACK__NOISE:
				setNoise((Double)newValue);
				return;
			case ScenePackage.TRACK__NOISE_FREQUENCY:
				setNoiseFrequency((Double)newValue);
				return;
			case ScenePackage.TRACK__NOISE_SEED:
				setNoiseSeed((Integer)newValue);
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
			case ScenePackage.TRACK__TARGET:
				setTarget((Element)null);
				return;
			case ScenePackage.TRACK__PROPERTY:
				setProperty(PROPERTY_EDEFAULT);
				return;
			case ScenePackage.TRACK__COMPONENT:
				setComponent(COMPONENT_EDEFAULT);
				return;
			case ScenePackage.TRACK__KEYS:
				getKeys().clear();
				return;
			case ScenePackage.TRACK__BEFORE:
				setBefore(BEFORE_EDEFAULT);
				return;
			case ScenePackage.TRACK__AFTER:
				setAfter(AFTER_EDEFAULT);
				return;
			case ScenePackage.TRACK__NOISE:
				setNoise(NOISE_EDEFAULT);
				return;
			case ScenePackage.TRACK__NOISE_FREQUENCY:
				setNoiseFrequency(NOISE_FREQUENCY_EDEFAULT);
				return;
			case ScenePackage.TRACK__NOISE_SEED:
				setNoiseSeed(NOISE_SEED_EDEFAULT);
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
			case ScenePackage.TRACK__TARGET:
				return target != null;
			case ScenePackage.TRACK__PROPERTY:
				return PROPERTY_EDEFAULT == null ? property != null : !PROPERTY_EDEFAULT.equals(property);
			case ScenePackage.TRACK__COMPONENT:
				return component != COMPONENT_EDEFAULT;
			case ScenePackage.TRACK__KEYS:
				return keys != null && !keys.isEmpty();
			case ScenePackage.TRACK__BEFORE:
				return before != BEFORE_EDEFAULT;
			case ScenePackage.TRACK__AFTER:
				return after != AFTER_EDEFAULT;
			case ScenePackage.TRACK__NOISE:
				return noise != NOISE_EDEFAULT;
			case ScenePackage.TRACK__NOISE_FREQUENCY:
				return noiseFrequency != NOISE_FREQUENCY_EDEFAULT;
			case ScenePackage.TRACK__NOISE_SEED:
				return noiseSeed != NOISE_SEED_EDEFAULT;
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
		result.append(" (property: ");
		result.append(property);
		result.append(", component: ");
		result.append(component);
		result.append(", before: ");
		result.append(before);
		result.append(", after: ");
		result.append(after);
		result.append(", noise: ");
		result.append(noise);
		result.append(", noiseFrequency: ");
		result.append(noiseFrequency);
		result.append(", noiseSeed: ");
		result.append(noiseSeed);
		result.append(')');
		return result.toString();
	}

} // Track
