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
 * A representation of the model object '<em><b>Effector</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Changes the pieces of animators where its field has weight, in the way that kind names. Effectors apply in the order of the file.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Effector#getKind <em>Kind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Effector#getSettings <em>Settings</em>}</li>
 *   <li>{@link org.diorama.model.scene.Effector#getActsOn <em>Acts On</em>}</li>
 *   <li>{@link org.diorama.model.scene.Effector#getTarget <em>Target</em>}</li>
 *   <li>{@link org.diorama.model.scene.Effector#getRoute <em>Route</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getEffector()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround'"
 * @generated
 */
public class Effector extends Influence {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final String KIND_EDEFAULT = "transform";

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected String kind = KIND_EDEFAULT;

	/**
	 * The cached value of the '{@link #getSettings() <em>Settings</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSettings()
	 * @generated
	 * @ordered
	 */
	protected EList<Setting> settings;

	/**
	 * The cached value of the '{@link #getActsOn() <em>Acts On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getActsOn()
	 * @generated
	 * @ordered
	 */
	protected Animator actsOn;

	/**
	 * The cached value of the '{@link #getTarget() <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTarget()
	 * @generated
	 * @ordered
	 */
	protected Node target;

	/**
	 * The cached value of the '{@link #getRoute() <em>Route</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoute()
	 * @generated
	 * @ordered
	 */
	protected Generator route;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Effector() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.EFFECTOR;
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The default value is <code>"transform"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see #setKind(String)
	 * @see org.diorama.model.scene.ScenePackage#getEffector_Kind()
	 * @model default="transform"
	 * @generated
	 */
	public String getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Effector#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(String newKind) {
		String oldKind = kind;
		kind = newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EFFECTOR__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Settings</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Setting}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Settings</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getEffector_Settings()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Setting> getSettings() {
		if (settings == null) {
			settings = new EObjectContainmentEList<Setting>(Setting.class, this, ScenePackage.EFFECTOR__SETTINGS);
		}
		return settings;
	}

	/**
	 * Returns the value of the '<em><b>Acts On</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Acts On</em>' reference.
	 * @see #setActsOn(Animator)
	 * @see org.diorama.model.scene.ScenePackage#getEffector_ActsOn()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Acts on' section='Effector' description='Unless one is chosen, it acts on the animator that holds it, or else on all under its parent.' none='Automatic'"
	 * @generated
	 */
	public Animator getActsOn() {
		return actsOn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Effector#getActsOn <em>Acts On</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newActsOn the new value of the '<em>Acts On</em>' reference.
	 * @see #getActsOn()
	 * @generated
	 */
	public void setActsOn(Animator newActsOn) {
		Animator oldActsOn = actsOn;
		actsOn = newActsOn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EFFECTOR__ACTS_ON, oldActsOn, actsOn));
	}

	/**
	 * Returns the value of the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Target</em>' reference.
	 * @see #setTarget(Node)
	 * @see org.diorama.model.scene.ScenePackage#getEffector_Target()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Looks at' section='Effector' none='The effector' when='kind:lookAt'"
	 * @generated
	 */
	public Node getTarget() {
		return target;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Effector#getTarget <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTarget the new value of the '<em>Target</em>' reference.
	 * @see #getTarget()
	 * @generated
	 */
	public void setTarget(Node newTarget) {
		Node oldTarget = target;
		target = newTarget;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EFFECTOR__TARGET, oldTarget, target));
	}

	/**
	 * Returns the value of the '<em><b>Route</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Route</em>' reference.
	 * @see #setRoute(Generator)
	 * @see org.diorama.model.scene.ScenePackage#getEffector_Route()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Spline' section='Effector' targets='spline' when='kind:spline' description='A Spline formation.'"
	 * @generated
	 */
	public Generator getRoute() {
		return route;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Effector#getRoute <em>Route</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoute the new value of the '<em>Route</em>' reference.
	 * @see #getRoute()
	 * @generated
	 */
	public void setRoute(Generator newRoute) {
		Generator oldRoute = route;
		route = newRoute;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EFFECTOR__ROUTE, oldRoute, route));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.EFFECTOR__SETTINGS:
				return ((InternalEList<?>)getSettings()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.EFFECTOR__KIND:
				return getKind();
			case ScenePackage.EFFECTOR__SETTINGS:
				return getSettings();
			case ScenePackage.EFFECTOR__ACTS_ON:
				return getActsOn();
			case ScenePackage.EFFECTOR__TARGET:
				return getTarget();
			case ScenePackage.EFFECTOR__ROUTE:
				return getRoute();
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
			case ScenePackage.EFFECTOR__KIND:
				setKind((String)newValue);
				return;
			case ScenePackage.EFFECTOR__SETTINGS:
				getSettings().clear();
				getSettings().addAll((Collection<? extends Setting>)newValue);
				return;
			case ScenePackage.EFFECTOR__ACTS_ON:
				setActsOn((Animator)newValue);
				return;
			case ScenePackage.EFFECTOR__TARGET:
				setTarget((Node)newValue);
				return;
			case ScenePackage.EFFECTOR__ROUTE:
				setRoute((Generator)newValue);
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
			case ScenePackage.EFFECTOR__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ScenePackage.EFFECTOR__SETTINGS:
				getSettings().clear();
				return;
			case ScenePackage.EFFECTOR__ACTS_ON:
				setActsOn((Animator)null);
				return;
			case ScenePackage.EFFECTOR__TARGET:
				setTarget((Node)null);
				return;
			case ScenePackage.EFFECTOR__ROUTE:
				setRoute((Generator)null);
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
			case ScenePackage.EFFECTOR__KIND:
				return KIND_EDEFAULT == null ? kind != null : !KIND_EDEFAULT.equals(kind);
			case ScenePackage.EFFECTOR__SETTINGS:
				return settings != null && !settings.isEmpty();
			case ScenePackage.EFFECTOR__ACTS_ON:
				return actsOn != null;
			case ScenePackage.EFFECTOR__TARGET:
				return target != null;
			case ScenePackage.EFFECTOR__ROUTE:
				return route != null;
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
		result.append(')');
		return result.toString();
	}

} // Effector
