/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Fence</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Copies of a mesh along a road, a river or a line of the terrain that holds the node. The line is the id of a layer.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Fence#getLine <em>Line</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getSide <em>Side</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getOffset <em>Offset</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getSpacing <em>Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getStretches <em>Stretches</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getFrom <em>From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getTo <em>To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getSize <em>Size</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getTurn <em>Turn</em>}</li>
 *   <li>{@link org.diorama.model.scene.Fence#getLift <em>Lift</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getFence()
 * @model kind="class"
 *        annotation="parameter ignores='position rotation scale onGround'"
 * @generated
 */
public class Fence extends Drawn {
	/**
	 * The default value of the '{@link #getLine() <em>Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLine()
	 * @generated
	 * @ordered
	 */
	protected static final String LINE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLine() <em>Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLine()
	 * @generated
	 * @ordered
	 */
	protected String line = LINE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSide() <em>Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSide()
	 * @generated
	 * @ordered
	 */
	protected static final FenceSide SIDE_EDEFAULT = FenceSide.RIGHT;

	/**
	 * The cached value of the '{@link #getSide() <em>Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSide()
	 * @generated
	 * @ordered
	 */
	protected FenceSide side = SIDE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffset() <em>Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffset()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getOffset() <em>Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffset()
	 * @generated
	 * @ordered
	 */
	protected double offset = OFFSET_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpacing() <em>Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpacing()
	 * @generated
	 * @ordered
	 */
	protected static final double SPACING_EDEFAULT = 0.0;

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
	 * The default value of the '{@link #getStretches() <em>Stretches</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStretches()
	 * @generated
	 * @ordered
	 */
	protected static final FenceStretches STRETCHES_EDEFAULT = FenceStretches.GROUND;

	/**
	 * The cached value of the '{@link #getStretches() <em>Stretches</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStretches()
	 * @generated
	 * @ordered
	 */
	protected FenceStretches stretches = STRETCHES_EDEFAULT;

	/**
	 * The default value of the '{@link #getFrom() <em>From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrom()
	 * @generated
	 * @ordered
	 */
	protected static final double FROM_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFrom() <em>From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrom()
	 * @generated
	 * @ordered
	 */
	protected double from = FROM_EDEFAULT;

	/**
	 * The default value of the '{@link #getTo() <em>To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTo()
	 * @generated
	 * @ordered
	 */
	protected static final double TO_EDEFAULT = 100.0;

	/**
	 * The cached value of the '{@link #getTo() <em>To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTo()
	 * @generated
	 * @ordered
	 */
	protected double to = TO_EDEFAULT;

	/**
	 * The default value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected static final double SIZE_EDEFAULT = 1.0;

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
	 * The default value of the '{@link #getTurn() <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurn()
	 * @generated
	 * @ordered
	 */
	protected static final double TURN_EDEFAULT = 0.0;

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
	 * The default value of the '{@link #getLift() <em>Lift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLift()
	 * @generated
	 * @ordered
	 */
	protected static final double LIFT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLift() <em>Lift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLift()
	 * @generated
	 * @ordered
	 */
	protected double lift = LIFT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Fence() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.FENCE;
	}

	/**
	 * Returns the value of the '<em><b>Line</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Line</em>' attribute.
	 * @see #setLine(String)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Line()
	 * @model default=""
	 * @generated
	 */
	public String getLine() {
		return line;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getLine <em>Line</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLine the new value of the '<em>Line</em>' attribute.
	 * @see #getLine()
	 * @generated
	 */
	public void setLine(String newLine) {
		String oldLine = line;
		line = newLine;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__LINE, oldLine, line));
	}

	/**
	 * Returns the value of the '<em><b>Side</b></em>' attribute.
	 * The default value is <code>"right"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.FenceSide}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side</em>' attribute.
	 * @see org.diorama.model.scene.FenceSide
	 * @see #setSide(FenceSide)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Side()
	 * @model default="right"
	 *        annotation="parameter label='Side' section='Along the line' description='Left and right count from the first point of a line, or from the source of a river.'"
	 * @generated
	 */
	public FenceSide getSide() {
		return side;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getSide <em>Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSide the new value of the '<em>Side</em>' attribute.
	 * @see org.diorama.model.scene.FenceSide
	 * @see #getSide()
	 * @generated
	 */
	public void setSide(FenceSide newSide) {
		FenceSide oldSide = side;
		side = newSide == null ? SIDE_EDEFAULT : newSide;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__SIDE, oldSide, side));
	}

	/**
	 * Returns the value of the '<em><b>Offset</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Offset</em>' attribute.
	 * @see #setOffset(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Offset()
	 * @model default="0.6"
	 *        annotation="parameter label='Beyond the edge' section='Along the line' unit='m' min='-1000' max='1000' when='side:left right both'"
	 * @generated
	 */
	public double getOffset() {
		return offset;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getOffset <em>Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffset the new value of the '<em>Offset</em>' attribute.
	 * @see #getOffset()
	 * @generated
	 */
	public void setOffset(double newOffset) {
		double oldOffset = offset;
		offset = newOffset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__OFFSET, oldOffset, offset));
	}

	/**
	 * Returns the value of the '<em><b>Spacing</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spacing</em>' attribute.
	 * @see #setSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Spacing()
	 * @model default="0.0"
	 *        annotation="parameter label='Spacing' section='Along the line' unit='m' min='0' max='10000' description='At 0 the copies lie end to end, as a fence does. Otherwise they stand upright, as lamp posts do.'"
	 * @generated
	 */
	public double getSpacing() {
		return spacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getSpacing <em>Spacing</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__SPACING, oldSpacing, spacing));
	}

	/**
	 * Returns the value of the '<em><b>Stretches</b></em>' attribute.
	 * The default value is <code>"ground"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.FenceStretches}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Stretches</em>' attribute.
	 * @see org.diorama.model.scene.FenceStretches
	 * @see #setStretches(FenceStretches)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Stretches()
	 * @model default="ground"
	 *        annotation="parameter label='On' section='Along the line' description='Chooses among the stretches of a road.'"
	 * @generated
	 */
	public FenceStretches getStretches() {
		return stretches;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getStretches <em>Stretches</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStretches the new value of the '<em>Stretches</em>' attribute.
	 * @see org.diorama.model.scene.FenceStretches
	 * @see #getStretches()
	 * @generated
	 */
	public void setStretches(FenceStretches newStretches) {
		FenceStretches oldStretches = stretches;
		stretches = newStretches == null ? STRETCHES_EDEFAULT : newStretches;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__STRETCHES, oldStretches, stretches));
	}

	/**
	 * Returns the value of the '<em><b>From</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>From</em>' attribute.
	 * @see #setFrom(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_From()
	 * @model default="0.0"
	 *        annotation="parameter label='From' section='Along the line' unit='%' min='0' max='100'"
	 * @generated
	 */
	public double getFrom() {
		return from;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getFrom <em>From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFrom the new value of the '<em>From</em>' attribute.
	 * @see #getFrom()
	 * @generated
	 */
	public void setFrom(double newFrom) {
		double oldFrom = from;
		from = newFrom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__FROM, oldFrom, from));
	}

	/**
	 * Returns the value of the '<em><b>To</b></em>' attribute.
	 * The default value is <code>"100.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>To</em>' attribute.
	 * @see #setTo(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_To()
	 * @model default="100.0"
	 *        annotation="parameter label='To' section='Along the line' unit='%' min='0' max='100'"
	 * @generated
	 */
	public double getTo() {
		return to;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getTo <em>To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTo the new value of the '<em>To</em>' attribute.
	 * @see #getTo()
	 * @generated
	 */
	public void setTo(double newTo) {
		double oldTo = to;
		to = newTo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__TO, oldTo, to));
	}

	/**
	 * Returns the value of the '<em><b>Size</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Size</em>' attribute.
	 * @see #setSize(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Size()
	 * @model default="1.0"
	 *        annotation="parameter label='Size' section='Along the line' min='0.001' max='1000' description='Scales the mesh.'"
	 * @generated
	 */
	public double getSize() {
		return size;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getSize <em>Size</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__SIZE, oldSize, size));
	}

	/**
	 * Returns the value of the '<em><b>Turn</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turn</em>' attribute.
	 * @see #setTurn(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Turn()
	 * @model default="0.0"
	 *        annotation="parameter label='Turn' section='Along the line' unit='\260' min='-180' max='180' description='Turns the mesh about its upright axis. End to end, its longer side runs along the line at 0.'"
	 * @generated
	 */
	public double getTurn() {
		return turn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getTurn <em>Turn</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__TURN, oldTurn, turn));
	}

	/**
	 * Returns the value of the '<em><b>Lift</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Lift</em>' attribute.
	 * @see #setLift(double)
	 * @see org.diorama.model.scene.ScenePackage#getFence_Lift()
	 * @model default="0.0"
	 *        annotation="parameter label='Lift' section='Along the line' unit='m' min='-1000' max='1000'"
	 * @generated
	 */
	public double getLift() {
		return lift;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Fence#getLift <em>Lift</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLift the new value of the '<em>Lift</em>' attribute.
	 * @see #getLift()
	 * @generated
	 */
	public void setLift(double newLift) {
		double oldLift = lift;
		lift = newLift;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.FENCE__LIFT, oldLift, lift));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.FENCE__LINE:
				return getLine();
			case ScenePackage.FENCE__SIDE:
				return getSide();
			case ScenePackage.FENCE__OFFSET:
				return getOffset();
			case ScenePackage.FENCE__SPACING:
				return getSpacing();
			case ScenePackage.FENCE__STRETCHES:
				return getStretches();
			case ScenePackage.FENCE__FROM:
				return getFrom();
			case ScenePackage.FENCE__TO:
				return getTo();
			case ScenePackage.FENCE__SIZE:
				return getSize();
			case ScenePackage.FENCE__TURN:
				return getTurn();
			case ScenePackage.FENCE__LIFT:
				return getLift();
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
			case ScenePackage.FENCE__LINE:
				setLine((String)newValue);
				return;
			case ScenePackage.FENCE__SIDE:
				setSide((FenceSide)newValue);
				return;
			case ScenePackage.FENCE__OFFSET:
				setOffset((Double)newValue);
				return;
			case ScenePackage.FENCE__SPACING:
				setSpacing((Double)newValue);
				return;
			case ScenePackage.FENCE__STRETCHES:
				setStretches((FenceStretches)newValue);
				return;
			case ScenePackage.FENCE__FROM:
				setFrom((Double)newValue);
				return;
			case ScenePackage.FENCE__TO:
				setTo((Double)newValue);
				return;
			case ScenePackage.FENCE__SIZE:
				setSize((Double)newValue);
				return;
			case ScenePackage.FENCE__TURN:
				setTurn((Double)newValue);
				return;
			case ScenePackage.FENCE__LIFT:
				setLift((Double)newValue);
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
			case ScenePackage.FENCE__LINE:
				setLine(LINE_EDEFAULT);
				return;
			case ScenePackage.FENCE__SIDE:
				setSide(SIDE_EDEFAULT);
				return;
			case ScenePackage.FENCE__OFFSET:
				setOffset(OFFSET_EDEFAULT);
				return;
			case ScenePackage.FENCE__SPACING:
				setSpacing(SPACING_EDEFAULT);
				return;
			case ScenePackage.FENCE__STRETCHES:
				setStretches(STRETCHES_EDEFAULT);
				return;
			case ScenePackage.FENCE__FROM:
				setFrom(FROM_EDEFAULT);
				return;
			case ScenePackage.FENCE__TO:
				setTo(TO_EDEFAULT);
				return;
			case ScenePackage.FENCE__SIZE:
				setSize(SIZE_EDEFAULT);
				return;
			case ScenePackage.FENCE__TURN:
				setTurn(TURN_EDEFAULT);
				return;
			case ScenePackage.FENCE__LIFT:
				setLift(LIFT_EDEFAULT);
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
			case ScenePackage.FENCE__LINE:
				return LINE_EDEFAULT == null ? line != null : !LINE_EDEFAULT.equals(line);
			case ScenePackage.FENCE__SIDE:
				return side != SIDE_EDEFAULT;
			case ScenePackage.FENCE__OFFSET:
				return offset != OFFSET_EDEFAULT;
			case ScenePackage.FENCE__SPACING:
				return spacing != SPACING_EDEFAULT;
			case ScenePackage.FENCE__STRETCHES:
				return stretches != STRETCHES_EDEFAULT;
			case ScenePackage.FENCE__FROM:
				return from != FROM_EDEFAULT;
			case ScenePackage.FENCE__TO:
				return to != TO_EDEFAULT;
			case ScenePackage.FENCE__SIZE:
				return size != SIZE_EDEFAULT;
			case ScenePackage.FENCE__TURN:
				return turn != TURN_EDEFAULT;
			case ScenePackage.FENCE__LIFT:
				return lift != LIFT_EDEFAULT;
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
		result.append(" (line: ");
		result.append(line);
		result.append(", side: ");
		result.append(side);
		result.append(", offset: ");
		result.append(offset);
		result.append(", spacing: ");
		result.append(spacing);
		result.append(", stretches: ");
		result.append(stretches);
		result.append(", from: ");
		result.append(from);
		result.append(", to: ");
		result.append(to);
		result.append(", size: ");
		result.append(size);
		result.append(", turn: ");
		result.append(turn);
		result.append(", lift: ");
		result.append(lift);
		result.append(')');
		return result.toString();
	}

} // Fence
