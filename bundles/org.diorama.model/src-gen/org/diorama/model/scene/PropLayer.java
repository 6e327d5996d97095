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
 * A representation of the model object '<em><b>Prop Layer</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Plants that grow on the terrain above it in the hierarchy, by rule and where they are painted. Its children are their species. The gaps are the places of plants that were taken out.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.PropLayer#getDensity <em>Density</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getSpacing <em>Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getClumping <em>Clumping</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getSeed <em>Seed</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getReach <em>Reach</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getSteepest <em>Steepest</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#isOffRoads <em>Off Roads</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#isOffWater <em>Off Water</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getClearance <em>Clearance</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getRules <em>Rules</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getStrokes <em>Strokes</em>}</li>
 *   <li>{@link org.diorama.model.scene.PropLayer#getGaps <em>Gaps</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPropLayer()
 * @model kind="class"
 *        annotation="parameter ignores='position rotation scale onGround'"
 * @generated
 */
public class PropLayer extends Node {
	/**
	 * The default value of the '{@link #getDensity() <em>Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDensity()
	 * @generated
	 * @ordered
	 */
	protected static final double DENSITY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDensity() <em>Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDensity()
	 * @generated
	 * @ordered
	 */
	protected double density = DENSITY_EDEFAULT;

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
	 * The default value of the '{@link #getClumping() <em>Clumping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClumping()
	 * @generated
	 * @ordered
	 */
	protected static final double CLUMPING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getClumping() <em>Clumping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClumping()
	 * @generated
	 * @ordered
	 */
	protected double clumping = CLUMPING_EDEFAULT;

	/**
	 * The default value of the '{@link #getSeed() <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSeed()
	 * @generated
	 * @ordered
	 */
	protected static final int SEED_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSeed() <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSeed()
	 * @generated
	 * @ordered
	 */
	protected int seed = SEED_EDEFAULT;

	/**
	 * The default value of the '{@link #getReach() <em>Reach</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReach()
	 * @generated
	 * @ordered
	 */
	protected static final double REACH_EDEFAULT = 0.0;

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
	 * The default value of the '{@link #isOffRoads() <em>Off Roads</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOffRoads()
	 * @generated
	 * @ordered
	 */
	protected static final boolean OFF_ROADS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isOffRoads() <em>Off Roads</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOffRoads()
	 * @generated
	 * @ordered
	 */
	protected boolean offRoads = OFF_ROADS_EDEFAULT;

	/**
	 * The default value of the '{@link #isOffWater() <em>Off Water</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOffWater()
	 * @generated
	 * @ordered
	 */
	protected static final boolean OFF_WATER_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isOffWater() <em>Off Water</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOffWater()
	 * @generated
	 * @ordered
	 */
	protected boolean offWater = OFF_WATER_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearance() <em>Clearance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearance()
	 * @generated
	 * @ordered
	 */
	protected static final double CLEARANCE_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getClearance() <em>Clearance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearance()
	 * @generated
	 * @ordered
	 */
	protected double clearance = CLEARANCE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getRules() <em>Rules</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRules()
	 * @generated
	 * @ordered
	 */
	protected EList<GroundRule> rules;

	/**
	 * The cached value of the '{@link #getStrokes() <em>Strokes</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStrokes()
	 * @generated
	 * @ordered
	 */
	protected EList<PlantStroke> strokes;

	/**
	 * The cached value of the '{@link #getGaps() <em>Gaps</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGaps()
	 * @generated
	 * @ordered
	 */
	protected EList<PropPatch> gaps;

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
	 * Returns the value of the '<em><b>Density</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Density</em>' attribute.
	 * @see #setDensity(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Density()
	 * @model default="0.0"
	 *        annotation="parameter label='Fills' section='Growth' unit='%' min='0' max='100' description='The share of the free places that get a plant, wherever the rules allow. At 0 plants grow only where you paint them.'"
	 * @generated
	 */
	public double getDensity() {
		return density;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getDensity <em>Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDensity the new value of the '<em>Density</em>' attribute.
	 * @see #getDensity()
	 * @generated
	 */
	public void setDensity(double newDensity) {
		double oldDensity = density;
		density = newDensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__DENSITY, oldDensity, density));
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
	 *        annotation="parameter label='Spacing' section='Growth' unit='m' min='0.05' max='1000' description='The least distance between two plants that grow in this layer.'"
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
	 * Returns the value of the '<em><b>Clumping</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clumping</em>' attribute.
	 * @see #setClumping(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Clumping()
	 * @model default="0.0"
	 *        annotation="parameter label='Clumping' section='Growth' min='0' max='1' description='Gathers the plants into groves with clearings between them, and each species with its own kind.'"
	 * @generated
	 */
	public double getClumping() {
		return clumping;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getClumping <em>Clumping</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClumping the new value of the '<em>Clumping</em>' attribute.
	 * @see #getClumping()
	 * @generated
	 */
	public void setClumping(double newClumping) {
		double oldClumping = clumping;
		clumping = newClumping;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__CLUMPING, oldClumping, clumping));
	}

	/**
	 * Returns the value of the '<em><b>Seed</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Seed</em>' attribute.
	 * @see #setSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Seed()
	 * @model default="0"
	 *        annotation="parameter label='Seed' section='Growth' min='0' max='999999' description='Another seed gives other places.'"
	 * @generated
	 */
	public int getSeed() {
		return seed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getSeed <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSeed the new value of the '<em>Seed</em>' attribute.
	 * @see #getSeed()
	 * @generated
	 */
	public void setSeed(int newSeed) {
		int oldSeed = seed;
		seed = newSeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__SEED, oldSeed, seed));
	}

	/**
	 * Returns the value of the '<em><b>Reach</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reach</em>' attribute.
	 * @see #setReach(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Reach()
	 * @model default="0.0"
	 *        annotation="parameter label='Only within' section='Growth' unit='m' min='0' max='10000' description='Above 0, the plants exist only this near the camera, as grass and pebbles should. They then cast no shadows and are not exported.'"
	 * @generated
	 */
	public double getReach() {
		return reach;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getReach <em>Reach</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__REACH, oldReach, reach));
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
	 *        annotation="parameter label='Slopes over' section='Keeps off' unit='\260' min='0' max='90' description='Steeper ground stays bare.'"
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
	 * Returns the value of the '<em><b>Off Roads</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Off Roads</em>' attribute.
	 * @see #setOffRoads(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_OffRoads()
	 * @model default="true"
	 *        annotation="parameter label='Roads and pads' section='Keeps off'"
	 * @generated
	 */
	public boolean isOffRoads() {
		return offRoads;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#isOffRoads <em>Off Roads</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffRoads the new value of the '<em>Off Roads</em>' attribute.
	 * @see #isOffRoads()
	 * @generated
	 */
	public void setOffRoads(boolean newOffRoads) {
		boolean oldOffRoads = offRoads;
		offRoads = newOffRoads;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__OFF_ROADS, oldOffRoads, offRoads));
	}

	/**
	 * Returns the value of the '<em><b>Off Water</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Off Water</em>' attribute.
	 * @see #setOffWater(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_OffWater()
	 * @model default="true"
	 *        annotation="parameter label='Water' section='Keeps off'"
	 * @generated
	 */
	public boolean isOffWater() {
		return offWater;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#isOffWater <em>Off Water</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffWater the new value of the '<em>Off Water</em>' attribute.
	 * @see #isOffWater()
	 * @generated
	 */
	public void setOffWater(boolean newOffWater) {
		boolean oldOffWater = offWater;
		offWater = newOffWater;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__OFF_WATER, oldOffWater, offWater));
	}

	/**
	 * Returns the value of the '<em><b>Clearance</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearance</em>' attribute.
	 * @see #setClearance(double)
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Clearance()
	 * @model default="2.0"
	 *        annotation="parameter label='By' section='Keeps off' unit='m' min='0' max='1000' description='The distance that the plants keep from roads, pads and water.'"
	 * @generated
	 */
	public double getClearance() {
		return clearance;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PropLayer#getClearance <em>Clearance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearance the new value of the '<em>Clearance</em>' attribute.
	 * @see #getClearance()
	 * @generated
	 */
	public void setClearance(double newClearance) {
		double oldClearance = clearance;
		clearance = newClearance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP_LAYER__CLEARANCE, oldClearance, clearance));
	}

	/**
	 * Returns the value of the '<em><b>Rules</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.GroundRule}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rules</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Rules()
	 * @model containment="true"
	 * @generated
	 */
	public EList<GroundRule> getRules() {
		if (rules == null) {
			rules = new EObjectContainmentEList<GroundRule>(GroundRule.class, this, ScenePackage.PROP_LAYER__RULES);
		}
		return rules;
	}

	/**
	 * Returns the value of the '<em><b>Strokes</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.PlantStroke}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Strokes</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Strokes()
	 * @model containment="true"
	 * @generated
	 */
	public EList<PlantStroke> getStrokes() {
		if (strokes == null) {
			strokes = new EObjectContainmentEList<PlantStroke>(PlantStroke.class, this, ScenePackage.PROP_LAYER__STROKES);
		}
		return strokes;
	}

	/**
	 * Returns the value of the '<em><b>Gaps</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.PropPatch}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Gaps</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getPropLayer_Gaps()
	 * @model containment="true"
	 * @generated
	 */
	public EList<PropPatch> getGaps() {
		if (gaps == null) {
			gaps = new EObjectContainmentEList<PropPatch>(PropPatch.class, this, ScenePackage.PROP_LAYER__GAPS);
		}
		return gaps;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.PROP_LAYER__RULES:
				return ((InternalEList<?>)getRules()).basicRemove(otherEnd, msgs);
			case ScenePackage.PROP_LAYER__STROKES:
				return ((InternalEList<?>)getStrokes()).basicRemove(otherEnd, msgs);
			case ScenePackage.PROP_LAYER__GAPS:
				return ((InternalEList<?>)getGaps()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.PROP_LAYER__DENSITY:
				return getDensity();
			case ScenePackage.PROP_LAYER__SPACING:
				return getSpacing();
			case ScenePackage.PROP_LAYER__CLUMPING:
				return getClumping();
			case ScenePackage.PROP_LAYER__SEED:
				return getSeed();
			case ScenePackage.PROP_LAYER__REACH:
				return getReach();
			case ScenePackage.PROP_LAYER__STEEPEST:
				return getSteepest();
			case ScenePackage.PROP_LAYER__OFF_ROADS:
				return isOffRoads();
			case ScenePackage.PROP_LAYER__OFF_WATER:
				return isOffWater();
			case ScenePackage.PROP_LAYER__CLEARANCE:
				return getClearance();
			case ScenePackage.PROP_LAYER__RULES:
				return getRules();
			case ScenePackage.PROP_LAYER__STROKES:
				return getStrokes();
			case ScenePackage.PROP_LAYER__GAPS:
				return getGaps();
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
			case ScenePackage.PROP_LAYER__DENSITY:
				setDensity((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__SPACING:
				setSpacing((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__CLUMPING:
				setClumping((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__SEED:
				setSeed((Integer)newValue);
				return;
			case ScenePackage.PROP_LAYER__REACH:
				setReach((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__STEEPEST:
				setSteepest((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__OFF_ROADS:
				setOffRoads((Boolean)newValue);
				return;
			case ScenePackage.PROP_LAYER__OFF_WATER:
				setOffWater((Boolean)newValue);
				return;
			case ScenePackage.PROP_LAYER__CLEARANCE:
				setClearance((Double)newValue);
				return;
			case ScenePackage.PROP_LAYER__RULES:
				getRules().clear();
				getRules().addAll((Collection<? extends GroundRule>)newValue);
				return;
			case ScenePackage.PROP_LAYER__STROKES:
				getStrokes().clear();
				getStrokes().addAll((Collection<? extends PlantStroke>)newValue);
				return;
			case ScenePackage.PROP_LAYER__GAPS:
				getGaps().clear();
				getGaps().addAll((Collection<? extends PropPatch>)newValue);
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
			case ScenePackage.PROP_LAYER__DENSITY:
				setDensity(DENSITY_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__SPACING:
				setSpacing(SPACING_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__CLUMPING:
				setClumping(CLUMPING_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__SEED:
				setSeed(SEED_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__REACH:
				setReach(REACH_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__STEEPEST:
				setSteepest(STEEPEST_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__OFF_ROADS:
				setOffRoads(OFF_ROADS_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__OFF_WATER:
				setOffWater(OFF_WATER_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__CLEARANCE:
				setClearance(CLEARANCE_EDEFAULT);
				return;
			case ScenePackage.PROP_LAYER__RULES:
				getRules().clear();
				return;
			case ScenePackage.PROP_LAYER__STROKES:
				getStrokes().clear();
				return;
			case ScenePackage.PROP_LAYER__GAPS:
				getGaps().clear();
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
			case ScenePackage.PROP_LAYER__DENSITY:
				return density != DENSITY_EDEFAULT;
			case ScenePackage.PROP_LAYER__SPACING:
				return spacing != SPACING_EDEFAULT;
			case ScenePackage.PROP_LAYER__CLUMPING:
				return clumping != CLUMPING_EDEFAULT;
			case ScenePackage.PROP_LAYER__SEED:
				return seed != SEED_EDEFAULT;
			case ScenePackage.PROP_LAYER__REACH:
				return reach != REACH_EDEFAULT;
			case ScenePackage.PROP_LAYER__STEEPEST:
				return steepest != STEEPEST_EDEFAULT;
			case ScenePackage.PROP_LAYER__OFF_ROADS:
				return offRoads != OFF_ROADS_EDEFAULT;
			case ScenePackage.PROP_LAYER__OFF_WATER:
				return offWater != OFF_WATER_EDEFAULT;
			case ScenePackage.PROP_LAYER__CLEARANCE:
				return clearance != CLEARANCE_EDEFAULT;
			case ScenePackage.PROP_LAYER__RULES:
				return rules != null && !rules.isEmpty();
			case ScenePackage.PROP_LAYER__STROKES:
				return strokes != null && !strokes.isEmpty();
			case ScenePackage.PROP_LAYER__GAPS:
				return gaps != null && !gaps.isEmpty();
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
		result.append(" (density: ");
		result.append(density);
		result.append(", spacing: ");
		result.append(spacing);
		result.append(", clumping: ");
		result.append(clumping);
		result.append(", seed: ");
		result.append(seed);
		result.append(", reach: ");
		result.append(reach);
		result.append(", steepest: ");
		result.append(steepest);
		result.append(", offRoads: ");
		result.append(offRoads);
		result.append(", offWater: ");
		result.append(offWater);
		result.append(", clearance: ");
		result.append(clearance);
		result.append(')');
		return result.toString();
	}

} // PropLayer
