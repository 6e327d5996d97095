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
 * A representation of the model object '<em><b>Animator</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Instances of a mesh that move between formations.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Animator#getStart <em>Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getCount <em>Count</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getLegs <em>Legs</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getAnchor <em>Anchor</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getSampleRate <em>Sample Rate</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getAnimator()
 * @model kind="class"
 *        annotation="parameter ignores='onGround'"
 * @generated
 */
public class Animator extends Drawn {
	/**
	 * The cached value of the '{@link #getStart() <em>Start</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStart()
	 * @generated
	 * @ordered
	 */
	protected Node start;

	/**
	 * The default value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected static final int COUNT_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected int count = COUNT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLegs() <em>Legs</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLegs()
	 * @generated
	 * @ordered
	 */
	protected EList<Leg> legs;

	/**
	 * The cached value of the '{@link #getAnchor() <em>Anchor</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAnchor()
	 * @generated
	 * @ordered
	 */
	protected Node anchor;

	/**
	 * The default value of the '{@link #getSampleRate() <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampleRate()
	 * @generated
	 * @ordered
	 */
	protected static final double SAMPLE_RATE_EDEFAULT = 30.0;

	/**
	 * The cached value of the '{@link #getSampleRate() <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampleRate()
	 * @generated
	 * @ordered
	 */
	protected double sampleRate = SAMPLE_RATE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Animator() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.ANIMATOR;
	}

	/**
	 * Returns the value of the '<em><b>Start</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Start</em>' reference.
	 * @see #setStart(Node)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Start()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Starts in' section='Instances' description='A generator, or a group of generators.' targets='formation'"
	 * @generated
	 */
	public Node getStart() {
		return start;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getStart <em>Start</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStart the new value of the '<em>Start</em>' reference.
	 * @see #getStart()
	 * @generated
	 */
	public void setStart(Node newStart) {
		Node oldStart = start;
		start = newStart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__START, oldStart, start));
	}

	/**
	 * Returns the value of the '<em><b>Count</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Count</em>' attribute.
	 * @see #setCount(int)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Count()
	 * @model default="0"
	 *        annotation="parameter label='Count' section='Instances' min='0' max='16000000' zero='Automatic' description='With 0, as many as the largest formation has places. On a smaller one the surplus stacks.'"
	 * @generated
	 */
	public int getCount() {
		return count;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getCount <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCount the new value of the '<em>Count</em>' attribute.
	 * @see #getCount()
	 * @generated
	 */
	public void setCount(int newCount) {
		int oldCount = count;
		count = newCount;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COUNT, oldCount, count));
	}

	/**
	 * Returns the value of the '<em><b>Legs</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Leg}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Legs</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Legs()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Leg> getLegs() {
		if (legs == null) {
			legs = new EObjectContainmentEList<Leg>(Leg.class, this, ScenePackage.ANIMATOR__LEGS);
		}
		return legs;
	}

	/**
	 * Returns the value of the '<em><b>Anchor</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Anchor</em>' reference.
	 * @see #setAnchor(Node)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Anchor()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Texture fits in' section='Instances' targets='formation' none='First target' description='The formation in which a continuous texture is whole, and whose grid coordinates the instances carry.'"
	 * @generated
	 */
	public Node getAnchor() {
		return anchor;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getAnchor <em>Anchor</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAnchor the new value of the '<em>Anchor</em>' reference.
	 * @see #getAnchor()
	 * @generated
	 */
	public void setAnchor(Node newAnchor) {
		Node oldAnchor = anchor;
		anchor = newAnchor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__ANCHOR, oldAnchor, anchor));
	}

	/**
	 * Returns the value of the '<em><b>Sample Rate</b></em>' attribute.
	 * The default value is <code>"30.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sample Rate</em>' attribute.
	 * @see #setSampleRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_SampleRate()
	 * @model default="30.0"
	 *        annotation="parameter label='Sample rate' section='Bake' unit='Hz' min='1' max='240'"
	 * @generated
	 */
	public double getSampleRate() {
		return sampleRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getSampleRate <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSampleRate the new value of the '<em>Sample Rate</em>' attribute.
	 * @see #getSampleRate()
	 * @generated
	 */
	public void setSampleRate(double newSampleRate) {
		double oldSampleRate = sampleRate;
		sampleRate = newSampleRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SAMPLE_RATE, oldSampleRate, sampleRate));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.ANIMATOR__LEGS:
				return ((InternalEList<?>)getLegs()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.ANIMATOR__START:
				return getStart();
			case ScenePackage.ANIMATOR__COUNT:
				return getCount();
			case ScenePackage.ANIMATOR__LEGS:
				return getLegs();
			case ScenePackage.ANIMATOR__ANCHOR:
				return getAnchor();
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				return getSampleRate();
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
			case ScenePackage.ANIMATOR__START:
				setStart((Node)newValue);
				return;
			case ScenePackage.ANIMATOR__COUNT:
				setCount((Integer)newValue);
				return;
			case ScenePackage.ANIMATOR__LEGS:
				getLegs().clear();
				getLegs().addAll((Collection<? extends Leg>)newValue);
				return;
			case ScenePackage.ANIMATOR__ANCHOR:
				setAnchor((Node)newValue);
				return;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				setSampleRate((Double)newValue);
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
			case ScenePackage.ANIMATOR__START:
				setStart((Node)null);
				return;
			case ScenePackage.ANIMATOR__COUNT:
				setCount(COUNT_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__LEGS:
				getLegs().clear();
				return;
			case ScenePackage.ANIMATOR__ANCHOR:
				setAnchor((Node)null);
				return;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				setSampleRate(SAMPLE_RATE_EDEFAULT);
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
			case ScenePackage.ANIMATOR__START:
				return start != null;
			case ScenePackage.ANIMATOR__COUNT:
				return count != COUNT_EDEFAULT;
			case ScenePackage.ANIMATOR__LEGS:
				return legs != null && !legs.isEmpty();
			case ScenePackage.ANIMATOR__ANCHOR:
				return anchor != null;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				return sampleRate != SAMPLE_RATE_EDEFAULT;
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
		result.append(" (count: ");
		result.append(count);
		result.append(", sampleRate: ");
		result.append(sampleRate);
		result.append(')');
		return result.toString();
	}

} // Animator
