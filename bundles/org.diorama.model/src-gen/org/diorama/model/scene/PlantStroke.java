/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EObjectEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Plant Stroke</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One stroke of the brush, as the middles of its dabs. If it is selective, it acts only on its species.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.PlantStroke#getEffect <em>Effect</em>}</li>
 *   <li>{@link org.diorama.model.scene.PlantStroke#getRadius <em>Radius</em>}</li>
 *   <li>{@link org.diorama.model.scene.PlantStroke#getStrength <em>Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.PlantStroke#isSelective <em>Selective</em>}</li>
 *   <li>{@link org.diorama.model.scene.PlantStroke#getSpecies <em>Species</em>}</li>
 *   <li>{@link org.diorama.model.scene.PlantStroke#getPlaces <em>Places</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPlantStroke()
 * @model kind="class"
 * @generated
 */
public class PlantStroke extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getEffect() <em>Effect</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEffect()
	 * @generated
	 * @ordered
	 */
	protected static final StrokeEffect EFFECT_EDEFAULT = StrokeEffect.PLANT;

	/**
	 * The cached value of the '{@link #getEffect() <em>Effect</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEffect()
	 * @generated
	 * @ordered
	 */
	protected StrokeEffect effect = EFFECT_EDEFAULT;

	/**
	 * The default value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double RADIUS_EDEFAULT = 10.0;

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
	 * The default value of the '{@link #isSelective() <em>Selective</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSelective()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SELECTIVE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isSelective() <em>Selective</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSelective()
	 * @generated
	 * @ordered
	 */
	protected boolean selective = SELECTIVE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getSpecies() <em>Species</em>}' reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecies()
	 * @generated
	 * @ordered
	 */
	protected EList<Prop> species;

	/**
	 * The default value of the '{@link #getPlaces() <em>Places</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlaces()
	 * @generated
	 * @ordered
	 */
	protected static final String PLACES_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getPlaces() <em>Places</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlaces()
	 * @generated
	 * @ordered
	 */
	protected String places = PLACES_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected PlantStroke() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.PLANT_STROKE;
	}

	/**
	 * Returns the value of the '<em><b>Effect</b></em>' attribute.
	 * The default value is <code>"plant"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.StrokeEffect}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Effect</em>' attribute.
	 * @see org.diorama.model.scene.StrokeEffect
	 * @see #setEffect(StrokeEffect)
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Effect()
	 * @model default="plant"
	 * @generated
	 */
	public StrokeEffect getEffect() {
		return effect;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PlantStroke#getEffect <em>Effect</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEffect the new value of the '<em>Effect</em>' attribute.
	 * @see org.diorama.model.scene.StrokeEffect
	 * @see #getEffect()
	 * @generated
	 */
	public void setEffect(StrokeEffect newEffect) {
		StrokeEffect oldEffect = effect;
		effect = newEffect == null ? EFFECT_EDEFAULT : newEffect;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PLANT_STROKE__EFFECT, oldEffect, effect));
	}

	/**
	 * Returns the value of the '<em><b>Radius</b></em>' attribute.
	 * The default value is <code>"10.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Radius</em>' attribute.
	 * @see #setRadius(double)
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Radius()
	 * @model default="10.0"
	 * @generated
	 */
	public double getRadius() {
		return radius;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PlantStroke#getRadius <em>Radius</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PLANT_STROKE__RADIUS, oldRadius, radius));
	}

	/**
	 * Returns the value of the '<em><b>Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Strength</em>' attribute.
	 * @see #setStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Strength()
	 * @model default="1.0"
	 * @generated
	 */
	public double getStrength() {
		return strength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PlantStroke#getStrength <em>Strength</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PLANT_STROKE__STRENGTH, oldStrength, strength));
	}

	/**
	 * Returns the value of the '<em><b>Selective</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Selective</em>' attribute.
	 * @see #setSelective(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Selective()
	 * @model default="false"
	 * @generated
	 */
	public boolean isSelective() {
		return selective;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PlantStroke#isSelective <em>Selective</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSelective the new value of the '<em>Selective</em>' attribute.
	 * @see #isSelective()
	 * @generated
	 */
	public void setSelective(boolean newSelective) {
		boolean oldSelective = selective;
		selective = newSelective;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PLANT_STROKE__SELECTIVE, oldSelective, selective));
	}

	/**
	 * Returns the value of the '<em><b>Species</b></em>' reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Prop}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Species</em>' reference list.
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Species()
	 * @model resolveProxies="false"
	 * @generated
	 */
	public EList<Prop> getSpecies() {
		if (species == null) {
			species = new EObjectEList<Prop>(Prop.class, this, ScenePackage.PLANT_STROKE__SPECIES);
		}
		return species;
	}

	/**
	 * Returns the value of the '<em><b>Places</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Places</em>' attribute.
	 * @see #setPlaces(String)
	 * @see org.diorama.model.scene.ScenePackage#getPlantStroke_Places()
	 * @model default=""
	 * @generated
	 */
	public String getPlaces() {
		return places;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PlantStroke#getPlaces <em>Places</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlaces the new value of the '<em>Places</em>' attribute.
	 * @see #getPlaces()
	 * @generated
	 */
	public void setPlaces(String newPlaces) {
		String oldPlaces = places;
		places = newPlaces;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PLANT_STROKE__PLACES, oldPlaces, places));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.PLANT_STROKE__EFFECT:
				return getEffect();
			case ScenePackage.PLANT_STROKE__RADIUS:
				return getRadius();
			case ScenePackage.PLANT_STROKE__STRENGTH:
				return getStrength();
			case ScenePackage.PLANT_STROKE__SELECTIVE:
				return isSelective();
			case ScenePackage.PLANT_STROKE__SPECIES:
				return getSpecies();
			case ScenePackage.PLANT_STROKE__PLACES:
				return getPlaces();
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
			case ScenePackage.PLANT_STROKE__EFFECT:
				setEffect((StrokeEffect)newValue);
				return;
			case ScenePackage.PLANT_STROKE__RADIUS:
				setRadius((Double)newValue);
				return;
			case ScenePackage.PLANT_STROKE__STRENGTH:
				setStrength((Double)newValue);
				return;
			case ScenePackage.PLANT_STROKE__SELECTIVE:
				setSelective((Boolean)newValue);
				return;
			case ScenePackage.PLANT_STROKE__SPECIES:
				getSpecies().clear();
				getSpecies().addAll((Collection<? extends Prop>)newValue);
				return;
			case ScenePackage.PLANT_STROKE__PLACES:
				setPlaces((String)newValue);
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
			case ScenePackage.PLANT_STROKE__EFFECT:
				setEffect(EFFECT_EDEFAULT);
				return;
			case ScenePackage.PLANT_STROKE__RADIUS:
				setRadius(RADIUS_EDEFAULT);
				return;
			case ScenePackage.PLANT_STROKE__STRENGTH:
				setStrength(STRENGTH_EDEFAULT);
				return;
			case ScenePackage.PLANT_STROKE__SELECTIVE:
				setSelective(SELECTIVE_EDEFAULT);
				return;
			case ScenePackage.PLANT_STROKE__SPECIES:
				getSpecies().clear();
				return;
			case ScenePackage.PLANT_STROKE__PLACES:
				setPlaces(PLACES_EDEFAULT);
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
			case ScenePackage.PLANT_STROKE__EFFECT:
				return effect != EFFECT_EDEFAULT;
			case ScenePackage.PLANT_STROKE__RADIUS:
				return radius != RADIUS_EDEFAULT;
			case ScenePackage.PLANT_STROKE__STRENGTH:
				return strength != STRENGTH_EDEFAULT;
			case ScenePackage.PLANT_STROKE__SELECTIVE:
				return selective != SELECTIVE_EDEFAULT;
			case ScenePackage.PLANT_STROKE__SPECIES:
				return species != null && !species.isEmpty();
			case ScenePackage.PLANT_STROKE__PLACES:
				return PLACES_EDEFAULT == null ? places != null : !PLACES_EDEFAULT.equals(places);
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
		result.append(" (effect: ");
		result.append(effect);
		result.append(", radius: ");
		result.append(radius);
		result.append(", strength: ");
		result.append(strength);
		result.append(", selective: ");
		result.append(selective);
		result.append(", places: ");
		result.append(places);
		result.append(')');
		return result.toString();
	}

} // PlantStroke
