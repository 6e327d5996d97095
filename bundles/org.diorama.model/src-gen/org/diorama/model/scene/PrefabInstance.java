/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.diorama.base.Vec3;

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
 * A representation of the model object '<em><b>Prefab Instance</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Another scene, the prefab, that stands in this one. Its children are added to those of the prefab.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.PrefabInstance#getFile <em>File</em>}</li>
 *   <li>{@link org.diorama.model.scene.PrefabInstance#getDelay <em>Delay</em>}</li>
 *   <li>{@link org.diorama.model.scene.PrefabInstance#getSpeed <em>Speed</em>}</li>
 *   <li>{@link org.diorama.model.scene.PrefabInstance#getOverrides <em>Overrides</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPrefabInstance()
 * @model kind="class"
 * @generated
 */
public class PrefabInstance extends Node implements Colliding, Pivoted {
	/**
	 * The default value of the '{@link #getCollider() <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollider()
	 * @generated
	 * @ordered
	 */
	protected static final ColliderKind COLLIDER_EDEFAULT = ColliderKind.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getCollider() <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCollider()
	 * @generated
	 * @ordered
	 */
	protected ColliderKind collider = COLLIDER_EDEFAULT;

	/**
	 * The default value of the '{@link #getPivot() <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivot()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 PIVOT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getPivot() <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPivot()
	 * @generated
	 * @ordered
	 */
	protected Vec3 pivot = PIVOT_EDEFAULT;

	/**
	 * The default value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected static final String FILE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected String file = FILE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDelay() <em>Delay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDelay()
	 * @generated
	 * @ordered
	 */
	protected static final double DELAY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getDelay() <em>Delay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDelay()
	 * @generated
	 * @ordered
	 */
	protected double delay = DELAY_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpeed() <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpeed()
	 * @generated
	 * @ordered
	 */
	protected static final double SPEED_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSpeed() <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpeed()
	 * @generated
	 * @ordered
	 */
	protected double speed = SPEED_EDEFAULT;

	/**
	 * The cached value of the '{@link #getOverrides() <em>Overrides</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOverrides()
	 * @generated
	 * @ordered
	 */
	protected EList<PartOverride> overrides;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected PrefabInstance() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.PREFAB_INSTANCE;
	}

	/**
	 * Returns the value of the '<em><b>Collider</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ColliderKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #setCollider(ColliderKind)
	 * @see org.diorama.model.scene.ScenePackage#getColliding_Collider()
	 * @model default="automatic"
	 *        annotation="parameter label='Collider' section='Collision' description='What a game collides with. Automatic takes a mesh\'s triangles, a tree\'s trunk and the colliders of a prefab\'s parts, and leaves out undergrowth, small things and animators.'"
	 * @generated
	 */
	public ColliderKind getCollider() {
		return collider;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PrefabInstance#getCollider <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCollider the new value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #getCollider()
	 * @generated
	 */
	public void setCollider(ColliderKind newCollider) {
		ColliderKind oldCollider = collider;
		collider = newCollider == null ? COLLIDER_EDEFAULT : newCollider;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PREFAB_INSTANCE__COLLIDER, oldCollider, collider));
	}

	/**
	 * Returns the value of the '<em><b>Pivot</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pivot</em>' attribute.
	 * @see #setPivot(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getPivoted_Pivot()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Pivot' section='Pivot' unit='m' min='-1e9' max='1e9' description='The point of the mesh or prefab that stands at Position. Pivot in the context menu moves it, and leaves the rest in place.'"
	 * @generated
	 */
	public Vec3 getPivot() {
		return pivot;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PrefabInstance#getPivot <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPivot the new value of the '<em>Pivot</em>' attribute.
	 * @see #getPivot()
	 * @generated
	 */
	public void setPivot(Vec3 newPivot) {
		Vec3 oldPivot = pivot;
		pivot = newPivot;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PREFAB_INSTANCE__PIVOT, oldPivot, pivot));
	}

	/**
	 * Returns the value of the '<em><b>File</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>File</em>' attribute.
	 * @see #setFile(String)
	 * @see org.diorama.model.scene.ScenePackage#getPrefabInstance_File()
	 * @model default=""
	 *        annotation="parameter label='File' section='Prefab' extensions='diorama'"
	 * @generated
	 */
	public String getFile() {
		return file;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PrefabInstance#getFile <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFile the new value of the '<em>File</em>' attribute.
	 * @see #getFile()
	 * @generated
	 */
	public void setFile(String newFile) {
		String oldFile = file;
		file = newFile;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PREFAB_INSTANCE__FILE, oldFile, file));
	}

	/**
	 * Returns the value of the '<em><b>Delay</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Delay</em>' attribute.
	 * @see #setDelay(double)
	 * @see org.diorama.model.scene.ScenePackage#getPrefabInstance_Delay()
	 * @model default="0.0"
	 *        annotation="parameter label='Starts at' section='Prefab' unit='s' min='0' max='86400' description='When its animation begins.'"
	 * @generated
	 */
	public double getDelay() {
		return delay;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PrefabInstance#getDelay <em>Delay</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDelay the new value of the '<em>Delay</em>' attribute.
	 * @see #getDelay()
	 * @generated
	 */
	public void setDelay(double newDelay) {
		double oldDelay = delay;
		delay = newDelay;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PREFAB_INSTANCE__DELAY, oldDelay, delay));
	}

	/**
	 * Returns the value of the '<em><b>Speed</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Speed</em>' attribute.
	 * @see #setSpeed(double)
	 * @see org.diorama.model.scene.ScenePackage#getPrefabInstance_Speed()
	 * @model default="1.0"
	 *        annotation="parameter label='Speed' section='Prefab' min='0.01' max='100' description='Of its animation.'"
	 * @generated
	 */
	public double getSpeed() {
		return speed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PrefabInstance#getSpeed <em>Speed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpeed the new value of the '<em>Speed</em>' attribute.
	 * @see #getSpeed()
	 * @generated
	 */
	public void setSpeed(double newSpeed) {
		double oldSpeed = speed;
		speed = newSpeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PREFAB_INSTANCE__SPEED, oldSpeed, speed));
	}

	/**
	 * Returns the value of the '<em><b>Overrides</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.PartOverride}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Overrides</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getPrefabInstance_Overrides()
	 * @model containment="true"
	 * @generated
	 */
	public EList<PartOverride> getOverrides() {
		if (overrides == null) {
			overrides = new EObjectContainmentEList<PartOverride>(PartOverride.class, this, ScenePackage.PREFAB_INSTANCE__OVERRIDES);
		}
		return overrides;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.PREFAB_INSTANCE__OVERRIDES:
				return ((InternalEList<?>)getOverrides()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.PREFAB_INSTANCE__COLLIDER:
				return getCollider();
			case ScenePackage.PREFAB_INSTANCE__PIVOT:
				return getPivot();
			case ScenePackage.PREFAB_INSTANCE__FILE:
				return getFile();
			case ScenePackage.PREFAB_INSTANCE__DELAY:
				return getDelay();
			case ScenePackage.PREFAB_INSTANCE__SPEED:
				return getSpeed();
			case ScenePackage.PREFAB_INSTANCE__OVERRIDES:
				return getOverrides();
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
			case ScenePackage.PREFAB_INSTANCE__COLLIDER:
				setCollider((ColliderKind)newValue);
				return;
			case ScenePackage.PREFAB_INSTANCE__PIVOT:
				setPivot((Vec3)newValue);
				return;
			case ScenePackage.PREFAB_INSTANCE__FILE:
				setFile((String)newValue);
				return;
			case ScenePackage.PREFAB_INSTANCE__DELAY:
				setDelay((Double)newValue);
				return;
			case ScenePackage.PREFAB_INSTANCE__SPEED:
				setSpeed((Double)newValue);
				return;
			case ScenePackage.PREFAB_INSTANCE__OVERRIDES:
				getOverrides().clear();
				getOverrides().addAll((Collection<? extends PartOverride>)newValue);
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
			case ScenePackage.PREFAB_INSTANCE__COLLIDER:
				setCollider(COLLIDER_EDEFAULT);
				return;
			case ScenePackage.PREFAB_INSTANCE__PIVOT:
				setPivot(PIVOT_EDEFAULT);
				return;
			case ScenePackage.PREFAB_INSTANCE__FILE:
				setFile(FILE_EDEFAULT);
				return;
			case ScenePackage.PREFAB_INSTANCE__DELAY:
				setDelay(DELAY_EDEFAULT);
				return;
			case ScenePackage.PREFAB_INSTANCE__SPEED:
				setSpeed(SPEED_EDEFAULT);
				return;
			case ScenePackage.PREFAB_INSTANCE__OVERRIDES:
				getOverrides().clear();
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
			case ScenePackage.PREFAB_INSTANCE__COLLIDER:
				return collider != COLLIDER_EDEFAULT;
			case ScenePackage.PREFAB_INSTANCE__PIVOT:
				return PIVOT_EDEFAULT == null ? pivot != null : !PIVOT_EDEFAULT.equals(pivot);
			case ScenePackage.PREFAB_INSTANCE__FILE:
				return FILE_EDEFAULT == null ? file != null : !FILE_EDEFAULT.equals(file);
			case ScenePackage.PREFAB_INSTANCE__DELAY:
				return delay != DELAY_EDEFAULT;
			case ScenePackage.PREFAB_INSTANCE__SPEED:
				return speed != SPEED_EDEFAULT;
			case ScenePackage.PREFAB_INSTANCE__OVERRIDES:
				return overrides != null && !overrides.isEmpty();
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eBaseStructuralFeatureID(int derivedFeatureID, Class<?> baseClass) {
		if (baseClass == Colliding.class) {
			switch (derivedFeatureID) {
				case ScenePackage.PREFAB_INSTANCE__COLLIDER: return ScenePackage.COLLIDING__COLLIDER;
				default: return -1;
			}
		}
		if (baseClass == Pivoted.class) {
			switch (derivedFeatureID) {
				case ScenePackage.PREFAB_INSTANCE__PIVOT: return ScenePackage.PIVOTED__PIVOT;
				default: return -1;
			}
		}
		return super.eBaseStructuralFeatureID(derivedFeatureID, baseClass);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eDerivedStructuralFeatureID(int baseFeatureID, Class<?> baseClass) {
		if (baseClass == Colliding.class) {
			switch (baseFeatureID) {
				case ScenePackage.COLLIDING__COLLIDER: return ScenePackage.PREFAB_INSTANCE__COLLIDER;
				default: return -1;
			}
		}
		if (baseClass == Pivoted.class) {
			switch (baseFeatureID) {
				case ScenePackage.PIVOTED__PIVOT: return ScenePackage.PREFAB_INSTANCE__PIVOT;
				default: return -1;
			}
		}
		return super.eDerivedStructuralFeatureID(baseFeatureID, baseClass);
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
		result.append(" (collider: ");
		result.append(collider);
		result.append(", pivot: ");
		result.append(pivot);
		result.append(", file: ");
		result.append(file);
		result.append(", delay: ");
		result.append(delay);
		result.append(", speed: ");
		result.append(speed);
		result.append(')');
		return result.toString();
	}

} // PrefabInstance
