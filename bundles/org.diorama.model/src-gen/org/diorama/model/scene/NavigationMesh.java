/**
 */
package org.diorama.model.scene;

import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Navigation Mesh</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Where an agent of one size can walk, on the terrains and among the colliders.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getRadius <em>Radius</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getHeight <em>Height</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getStep <em>Step</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getSlope <em>Slope</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getWading <em>Wading</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getRoadCost <em>Road Cost</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#isLimited <em>Limited</em>}</li>
 *   <li>{@link org.diorama.model.scene.NavigationMesh#getSize <em>Size</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround'"
 * @generated
 */
public class NavigationMesh extends Node {
	/**
	 * The default value of the '{@link #getRadius() <em>Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double RADIUS_EDEFAULT = 0.3;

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
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 1.8;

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
	 * The default value of the '{@link #getStep() <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStep()
	 * @generated
	 * @ordered
	 */
	protected static final double STEP_EDEFAULT = 0.4;

	/**
	 * The cached value of the '{@link #getStep() <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStep()
	 * @generated
	 * @ordered
	 */
	protected double step = STEP_EDEFAULT;

	/**
	 * The default value of the '{@link #getSlope() <em>Slope</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSlope()
	 * @generated
	 * @ordered
	 */
	protected static final double SLOPE_EDEFAULT = 45.0;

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
	 * The default value of the '{@link #getWading() <em>Wading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWading()
	 * @generated
	 * @ordered
	 */
	protected static final double WADING_EDEFAULT = 0.4;

	/**
	 * The cached value of the '{@link #getWading() <em>Wading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWading()
	 * @generated
	 * @ordered
	 */
	protected double wading = WADING_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoadCost() <em>Road Cost</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoadCost()
	 * @generated
	 * @ordered
	 */
	protected static final double ROAD_COST_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getRoadCost() <em>Road Cost</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoadCost()
	 * @generated
	 * @ordered
	 */
	protected double roadCost = ROAD_COST_EDEFAULT;

	/**
	 * The default value of the '{@link #isLimited() <em>Limited</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLimited()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LIMITED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isLimited() <em>Limited</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLimited()
	 * @generated
	 * @ordered
	 */
	protected boolean limited = LIMITED_EDEFAULT;

	/**
	 * The default value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 SIZE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "100 50 100");

	/**
	 * The cached value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected Vec3 size = SIZE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected NavigationMesh() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.NAVIGATION_MESH;
	}

	/**
	 * Returns the value of the '<em><b>Radius</b></em>' attribute.
	 * The default value is <code>"0.3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Radius</em>' attribute.
	 * @see #setRadius(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Radius()
	 * @model default="0.3"
	 *        annotation="parameter label='Radius' section='Agent' unit='m' min='0.05' max='10' description='How far it keeps from walls. A smaller one makes a finer mesh, which takes longer.'"
	 * @generated
	 */
	public double getRadius() {
		return radius;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getRadius <em>Radius</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__RADIUS, oldRadius, radius));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1.8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Height()
	 * @model default="1.8"
	 *        annotation="parameter label='Height' section='Agent' unit='m' min='0.1' max='50' description='The headroom that it needs.'"
	 * @generated
	 */
	public double getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getHeight <em>Height</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Step</b></em>' attribute.
	 * The default value is <code>"0.4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Step</em>' attribute.
	 * @see #setStep(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Step()
	 * @model default="0.4"
	 *        annotation="parameter label='Step' section='Agent' unit='m' min='0' max='10' description='The highest step that it climbs.'"
	 * @generated
	 */
	public double getStep() {
		return step;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getStep <em>Step</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStep the new value of the '<em>Step</em>' attribute.
	 * @see #getStep()
	 * @generated
	 */
	public void setStep(double newStep) {
		double oldStep = step;
		step = newStep;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__STEP, oldStep, step));
	}

	/**
	 * Returns the value of the '<em><b>Slope</b></em>' attribute.
	 * The default value is <code>"45.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Slope</em>' attribute.
	 * @see #setSlope(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Slope()
	 * @model default="45.0"
	 *        annotation="parameter label='Slope' section='Agent' unit='\260' min='1' max='70' description='The steepest ground that it walks on.'"
	 * @generated
	 */
	public double getSlope() {
		return slope;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getSlope <em>Slope</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__SLOPE, oldSlope, slope));
	}

	/**
	 * Returns the value of the '<em><b>Wading</b></em>' attribute.
	 * The default value is <code>"0.4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wading</em>' attribute.
	 * @see #setWading(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Wading()
	 * @model default="0.4"
	 *        annotation="parameter label='Wades' section='Agent' unit='m' min='0' max='1e4' description='The deepest water that it enters.'"
	 * @generated
	 */
	public double getWading() {
		return wading;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getWading <em>Wading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWading the new value of the '<em>Wading</em>' attribute.
	 * @see #getWading()
	 * @generated
	 */
	public void setWading(double newWading) {
		double oldWading = wading;
		wading = newWading;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__WADING, oldWading, wading));
	}

	/**
	 * Returns the value of the '<em><b>Road Cost</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Road Cost</em>' attribute.
	 * @see #setRoadCost(double)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_RoadCost()
	 * @model default="0.5"
	 *        annotation="parameter label='Road cost' section='Agent' min='0.05' max='1' description='What a metre of road counts as, beside 1 for other ground. At 0.5 a road is taken even if it is twice as long.'"
	 * @generated
	 */
	public double getRoadCost() {
		return roadCost;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getRoadCost <em>Road Cost</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoadCost the new value of the '<em>Road Cost</em>' attribute.
	 * @see #getRoadCost()
	 * @generated
	 */
	public void setRoadCost(double newRoadCost) {
		double oldRoadCost = roadCost;
		roadCost = newRoadCost;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__ROAD_COST, oldRoadCost, roadCost));
	}

	/**
	 * Returns the value of the '<em><b>Limited</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Limited</em>' attribute.
	 * @see #setLimited(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Limited()
	 * @model default="false"
	 *        annotation="parameter label='Only in a box' section='Extent' description='Without a box, the mesh covers the whole scene.'"
	 * @generated
	 */
	public boolean isLimited() {
		return limited;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#isLimited <em>Limited</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLimited the new value of the '<em>Limited</em>' attribute.
	 * @see #isLimited()
	 * @generated
	 */
	public void setLimited(boolean newLimited) {
		boolean oldLimited = limited;
		limited = newLimited;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__LIMITED, oldLimited, limited));
	}

	/**
	 * Returns the value of the '<em><b>Size</b></em>' attribute.
	 * The default value is <code>"100 50 100"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Size</em>' attribute.
	 * @see #setSize(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getNavigationMesh_Size()
	 * @model default="100 50 100" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Size' section='Extent' unit='m' min='0.01' max='1e5' when='limited:true'"
	 * @generated
	 */
	public Vec3 getSize() {
		return size;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.NavigationMesh#getSize <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSize the new value of the '<em>Size</em>' attribute.
	 * @see #getSize()
	 * @generated
	 */
	public void setSize(Vec3 newSize) {
		Vec3 oldSize = size;
		size = newSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.NAVIGATION_MESH__SIZE, oldSize, size));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.NAVIGATION_MESH__RADIUS:
				return getRadius();
			case ScenePackage.NAVIGATION_MESH__HEIGHT:
				return getHeight();
			case ScenePackage.NAVIGATION_MESH__STEP:
				return getStep();
			case ScenePackage.NAVIGATION_MESH__SLOPE:
				return getSlope();
			case ScenePackage.NAVIGATION_MESH__WADING:
				return getWading();
			case ScenePackage.NAVIGATION_MESH__ROAD_COST:
				return getRoadCost();
			case ScenePackage.NAVIGATION_MESH__LIMITED:
				return isLimited();
			case ScenePackage.NAVIGATION_MESH__SIZE:
				return getSize();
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
			case ScenePackage.NAVIGATION_MESH__RADIUS:
				setRadius((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__HEIGHT:
				setHeight((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__STEP:
				setStep((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__SLOPE:
				setSlope((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__WADING:
				setWading((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__ROAD_COST:
				setRoadCost((Double)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__LIMITED:
				setLimited((Boolean)newValue);
				return;
			case ScenePackage.NAVIGATION_MESH__SIZE:
				setSize((Vec3)newValue);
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
			case ScenePackage.NAVIGATION_MESH__RADIUS:
				setRadius(RADIUS_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__STEP:
				setStep(STEP_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__SLOPE:
				setSlope(SLOPE_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__WADING:
				setWading(WADING_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__ROAD_COST:
				setRoadCost(ROAD_COST_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__LIMITED:
				setLimited(LIMITED_EDEFAULT);
				return;
			case ScenePackage.NAVIGATION_MESH__SIZE:
				setSize(SIZE_EDEFAULT);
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
			case ScenePackage.NAVIGATION_MESH__RADIUS:
				return radius != RADIUS_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__STEP:
				return step != STEP_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__SLOPE:
				return slope != SLOPE_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__WADING:
				return wading != WADING_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__ROAD_COST:
				return roadCost != ROAD_COST_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__LIMITED:
				return limited != LIMITED_EDEFAULT;
			case ScenePackage.NAVIGATION_MESH__SIZE:
				return SIZE_EDEFAULT == null ? size != null : !SIZE_EDEFAULT.equals(size);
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
		result.append(" (radius: ");
		result.append(radius);
		result.append(", height: ");
		result.append(height);
		result.append(", step: ");
		result.append(step);
		result.append(", slope: ");
		result.append(slope);
		result.append(", wading: ");
		result.append(wading);
		result.append(", roadCost: ");
		result.append(roadCost);
		result.append(", limited: ");
		result.append(limited);
		result.append(", size: ");
		result.append(size);
		result.append(')');
		return result.toString();
	}

} // NavigationMesh
