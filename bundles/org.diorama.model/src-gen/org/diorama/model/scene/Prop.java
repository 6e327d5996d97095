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
 * A representation of the model object '<em><b>Prop</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A species of a layer of plants. Its patches hold the plants that were placed one by one. Its moves hold two places for each plant that was moved: where it stands, and where it got its turn and size.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Prop#getWeight <em>Weight</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getSmallest <em>Smallest</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getLargest <em>Largest</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getTurn <em>Turn</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getAlignment <em>Alignment</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getSink <em>Sink</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getSway <em>Sway</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getShadeSpread <em>Shade Spread</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getPatches <em>Patches</em>}</li>
 *   <li>{@link org.diorama.model.scene.Prop#getMoves <em>Moves</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getProp()
 * @model kind="class"
 *        annotation="parameter ignores='position rotation scale onGround'"
 * @generated
 */
public class Prop extends Drawn {
	/**
	 * The default value of the '{@link #getWeight() <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWeight()
	 * @generated
	 * @ordered
	 */
	protected static final double WEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getWeight() <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWeight()
	 * @generated
	 * @ordered
	 */
	protected double weight = WEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getSmallest() <em>Smallest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSmallest()
	 * @generated
	 * @ordered
	 */
	protected static final double SMALLEST_EDEFAULT = 0.8;

	/**
	 * The cached value of the '{@link #getSmallest() <em>Smallest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSmallest()
	 * @generated
	 * @ordered
	 */
	protected double smallest = SMALLEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getLargest() <em>Largest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLargest()
	 * @generated
	 * @ordered
	 */
	protected static final double LARGEST_EDEFAULT = 1.2;

	/**
	 * The cached value of the '{@link #getLargest() <em>Largest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLargest()
	 * @generated
	 * @ordered
	 */
	protected double largest = LARGEST_EDEFAULT;

	/**
	 * The default value of the '{@link #getTurn() <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurn()
	 * @generated
	 * @ordered
	 */
	protected static final double TURN_EDEFAULT = 360.0;

	/**
	 * The cached value of the '{@link #getTurn() <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurn()
	 * @generated
	 * @ordered
	 */
	protected double turn = TURN_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlignment() <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlignment()
	 * @generated
	 * @ordered
	 */
	protected static final double ALIGNMENT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getAlignment() <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlignment()
	 * @generated
	 * @ordered
	 */
	protected double alignment = ALIGNMENT_EDEFAULT;

	/**
	 * The default value of the '{@link #getSink() <em>Sink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSink()
	 * @generated
	 * @ordered
	 */
	protected static final double SINK_EDEFAULT = 0.05;

	/**
	 * The cached value of the '{@link #getSink() <em>Sink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSink()
	 * @generated
	 * @ordered
	 */
	protected double sink = SINK_EDEFAULT;

	/**
	 * The default value of the '{@link #getSway() <em>Sway</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSway()
	 * @generated
	 * @ordered
	 */
	protected static final double SWAY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSway() <em>Sway</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSway()
	 * @generated
	 * @ordered
	 */
	protected double sway = SWAY_EDEFAULT;

	/**
	 * The default value of the '{@link #getShadeSpread() <em>Shade Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadeSpread()
	 * @generated
	 * @ordered
	 */
	protected static final double SHADE_SPREAD_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getShadeSpread() <em>Shade Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadeSpread()
	 * @generated
	 * @ordered
	 */
	protected double shadeSpread = SHADE_SPREAD_EDEFAULT;

	/**
	 * The cached value of the '{@link #getPatches() <em>Patches</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPatches()
	 * @generated
	 * @ordered
	 */
	protected EList<PropPatch> patches;

	/**
	 * The cached value of the '{@link #getMoves() <em>Moves</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMoves()
	 * @generated
	 * @ordered
	 */
	protected EList<PropPatch> moves;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Prop() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.PROP;
	}

	/**
	 * Returns the value of the '<em><b>Weight</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Weight</em>' attribute.
	 * @see #setWeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Weight()
	 * @model default="1.0"
	 *        annotation="parameter label='Weight' section='Species' min='0' max='1000' description='Its share of the plants, against the other species of the layer.'"
	 * @generated
	 */
	public double getWeight() {
		return weight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getWeight <em>Weight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWeight the new value of the '<em>Weight</em>' attribute.
	 * @see #getWeight()
	 * @generated
	 */
	public void setWeight(double newWeight) {
		double oldWeight = weight;
		weight = newWeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__WEIGHT, oldWeight, weight));
	}

	/**
	 * Returns the value of the '<em><b>Smallest</b></em>' attribute.
	 * The default value is <code>"0.8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Smallest</em>' attribute.
	 * @see #setSmallest(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Smallest()
	 * @model default="0.8"
	 *        annotation="parameter label='Smallest scale' section='Species' min='0.001' max='1000'"
	 * @generated
	 */
	public double getSmallest() {
		return smallest;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getSmallest <em>Smallest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSmallest the new value of the '<em>Smallest</em>' attribute.
	 * @see #getSmallest()
	 * @generated
	 */
	public void setSmallest(double newSmallest) {
		double oldSmallest = smallest;
		smallest = newSmallest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__SMALLEST, oldSmallest, smallest));
	}

	/**
	 * Returns the value of the '<em><b>Largest</b></em>' attribute.
	 * The default value is <code>"1.2"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Largest</em>' attribute.
	 * @see #setLargest(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Largest()
	 * @model default="1.2"
	 *        annotation="parameter label='Largest scale' section='Species' min='0.001' max='1000'"
	 * @generated
	 */
	public double getLargest() {
		return largest;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getLargest <em>Largest</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLargest the new value of the '<em>Largest</em>' attribute.
	 * @see #getLargest()
	 * @generated
	 */
	public void setLargest(double newLargest) {
		double oldLargest = largest;
		largest = newLargest;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__LARGEST, oldLargest, largest));
	}

	/**
	 * Returns the value of the '<em><b>Turn</b></em>' attribute.
	 * The default value is <code>"360.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turn</em>' attribute.
	 * @see #setTurn(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Turn()
	 * @model default="360.0"
	 *        annotation="parameter label='Random turn' section='Species' unit='\260' min='0' max='360' description='The range of turns about the upright.'"
	 * @generated
	 */
	public double getTurn() {
		return turn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getTurn <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTurn the new value of the '<em>Turn</em>' attribute.
	 * @see #getTurn()
	 * @generated
	 */
	public void setTurn(double newTurn) {
		double oldTurn = turn;
		turn = newTurn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__TURN, oldTurn, turn));
	}

	/**
	 * Returns the value of the '<em><b>Alignment</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Alignment</em>' attribute.
	 * @see #setAlignment(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Alignment()
	 * @model default="0.0"
	 *        annotation="parameter label='Follows slope' section='Species' min='0' max='1' description='At 0 it stands upright, at 1 square to the ground.'"
	 * @generated
	 */
	public double getAlignment() {
		return alignment;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getAlignment <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlignment the new value of the '<em>Alignment</em>' attribute.
	 * @see #getAlignment()
	 * @generated
	 */
	public void setAlignment(double newAlignment) {
		double oldAlignment = alignment;
		alignment = newAlignment;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__ALIGNMENT, oldAlignment, alignment));
	}

	/**
	 * Returns the value of the '<em><b>Sink</b></em>' attribute.
	 * The default value is <code>"0.05"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sink</em>' attribute.
	 * @see #setSink(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Sink()
	 * @model default="0.05"
	 *        annotation="parameter label='Sinks by' section='Species' min='-1' max='1' description='The share of its height that lies under the ground.'"
	 * @generated
	 */
	public double getSink() {
		return sink;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getSink <em>Sink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSink the new value of the '<em>Sink</em>' attribute.
	 * @see #getSink()
	 * @generated
	 */
	public void setSink(double newSink) {
		double oldSink = sink;
		sink = newSink;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__SINK, oldSink, sink));
	}

	/**
	 * Returns the value of the '<em><b>Sway</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sway</em>' attribute.
	 * @see #setSway(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_Sway()
	 * @model default="0.0"
	 *        annotation="parameter label='Sways' section='Species' min='0' max='10' description='How far it bends in the terrain\'s wind: about 0.5 for a tree, and 5 for grass.'"
	 * @generated
	 */
	public double getSway() {
		return sway;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getSway <em>Sway</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSway the new value of the '<em>Sway</em>' attribute.
	 * @see #getSway()
	 * @generated
	 */
	public void setSway(double newSway) {
		double oldSway = sway;
		sway = newSway;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__SWAY, oldSway, sway));
	}

	/**
	 * Returns the value of the '<em><b>Shade Spread</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shade Spread</em>' attribute.
	 * @see #setShadeSpread(double)
	 * @see org.diorama.model.scene.ScenePackage#getProp_ShadeSpread()
	 * @model default="0.0"
	 *        annotation="parameter label='Varies in shade' section='Species' min='0' max='0.7' description='The most by which a plant is lighter or darker than its mesh.'"
	 * @generated
	 */
	public double getShadeSpread() {
		return shadeSpread;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Prop#getShadeSpread <em>Shade Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadeSpread the new value of the '<em>Shade Spread</em>' attribute.
	 * @see #getShadeSpread()
	 * @generated
	 */
	public void setShadeSpread(double newShadeSpread) {
		double oldShadeSpread = shadeSpread;
		shadeSpread = newShadeSpread;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PROP__SHADE_SPREAD, oldShadeSpread, shadeSpread));
	}

	/**
	 * Returns the value of the '<em><b>Patches</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.PropPatch}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Patches</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getProp_Patches()
	 * @model containment="true"
	 * @generated
	 */
	public EList<PropPatch> getPatches() {
		if (patches == null) {
			patches = new EObjectContainmentEList<PropPatch>(PropPatch.class, this, ScenePackage.PROP__PATCHES);
		}
		return patches;
	}

	/**
	 * Returns the value of the '<em><b>Moves</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.PropPatch}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Moves</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getProp_Moves()
	 * @model containment="true"
	 * @generated
	 */
	public EList<PropPatch> getMoves() {
		if (moves == null) {
			moves = new EObjectContainmentEList<PropPatch>(PropPatch.class, this, ScenePackage.PROP__MOVES);
		}
		return moves;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.PROP__PATCHES:
				return ((InternalEList<?>)getPatches()).basicRemove(otherEnd, msgs);
			case ScenePackage.PROP__MOVES:
				return ((InternalEList<?>)getMoves()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.PROP__WEIGHT:
				return getWeight();
			case ScenePackage.PROP__SMALLEST:
				return getSmallest();
			case ScenePackage.PROP__LARGEST:
				return getLargest();
			case ScenePackage.PROP__TURN:
				return getTurn();
			case ScenePackage.PROP__ALIGNMENT:
				return getAlignment();
			case ScenePackage.PROP__SINK:
				return getSink();
			case ScenePackage.PROP__SWAY:
				return getSway();
			case ScenePackage.PROP__SHADE_SPREAD:
				return getShadeSpread();
			case ScenePackage.PROP__PATCHES:
				return getPatches();
			case ScenePackage.PROP__MOVES:
				return getMoves();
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
			case ScenePackage.PROP__WEIGHT:
				setWeight((Double)newValue);
				return;
			case ScenePackage.PROP__SMALLEST:
				setSmallest((Double)newValue);
				return;
			case ScenePackage.PROP__LARGEST:
				setLargest((Double)newValue);
				return;
			case ScenePackage.PROP__TURN:
				setTurn((Double)newValue);
				return;
			case ScenePackage.PROP__ALIGNMENT:
				setAlignment((Double)newValue);
				return;
			case ScenePackage.PROP__SINK:
				setSink((Double)newValue);
				return;
			case ScenePackage.PROP__SWAY:
				setSway((Double)newValue);
				return;
			case ScenePackage.PROP__SHADE_SPREAD:
				setShadeSpread((Double)newValue);
				return;
			case ScenePackage.PROP__PATCHES:
				getPatches().clear();
				getPatches().addAll((Collection<? extends PropPatch>)newValue);
				return;
			case ScenePackage.PROP__MOVES:
				getMoves().clear();
				getMoves().addAll((Collection<? extends PropPatch>)newValue);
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
			case ScenePackage.PROP__WEIGHT:
				setWeight(WEIGHT_EDEFAULT);
				return;
			case ScenePackage.PROP__SMALLEST:
				setSmallest(SMALLEST_EDEFAULT);
				return;
			case ScenePackage.PROP__LARGEST:
				setLargest(LARGEST_EDEFAULT);
				return;
			case ScenePackage.PROP__TURN:
				setTurn(TURN_EDEFAULT);
				return;
			case ScenePackage.PROP__ALIGNMENT:
				setAlignment(ALIGNMENT_EDEFAULT);
				return;
			case ScenePackage.PROP__SINK:
				setSink(SINK_EDEFAULT);
				return;
			case ScenePackage.PROP__SWAY:
				setSway(SWAY_EDEFAULT);
				return;
			case ScenePackage.PROP__SHADE_SPREAD:
				setShadeSpread(SHADE_SPREAD_EDEFAULT);
				return;
			case ScenePackage.PROP__PATCHES:
				getPatches().clear();
				return;
			case ScenePackage.PROP__MOVES:
				getMoves().clear();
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
			case ScenePackage.PROP__WEIGHT:
				return weight != WEIGHT_EDEFAULT;
			case ScenePackage.PROP__SMALLEST:
				return smallest != SMALLEST_EDEFAULT;
			case ScenePackage.PROP__LARGEST:
				return largest != LARGEST_EDEFAULT;
			case ScenePackage.PROP__TURN:
				return turn != TURN_EDEFAULT;
			case ScenePackage.PROP__ALIGNMENT:
				return alignment != ALIGNMENT_EDEFAULT;
			case ScenePackage.PROP__SINK:
				return sink != SINK_EDEFAULT;
			case ScenePackage.PROP__SWAY:
				return sway != SWAY_EDEFAULT;
			case ScenePackage.PROP__SHADE_SPREAD:
				return shadeSpread != SHADE_SPREAD_EDEFAULT;
			case ScenePackage.PROP__PATCHES:
				return patches != null && !patches.isEmpty();
			case ScenePackage.PROP__MOVES:
				return moves != null && !moves.isEmpty();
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
		result.append(" (weight: ");
		result.append(weight);
		result.append(", smallest: ");
		result.append(smallest);
		result.append(", largest: ");
		result.append(largest);
		result.append(", turn: ");
		result.append(turn);
		result.append(", alignment: ");
		result.append(alignment);
		result.append(", sink: ");
		result.append(sink);
		result.append(", sway: ");
		result.append(sway);
		result.append(", shadeSpread: ");
		result.append(shadeSpread);
		result.append(')');
		return result.toString();
	}

} // Prop
