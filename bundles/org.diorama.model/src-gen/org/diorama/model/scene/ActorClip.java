/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Actor Clip</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A span of the Timeline in which the node that holds it plays one animation of its mesh file.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.ActorClip#getAction <em>Action</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#getStart <em>Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#getLength <em>Length</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#getOffset <em>Offset</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#getSpeed <em>Speed</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#isLoop <em>Loop</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#getFade <em>Fade</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorClip#isKeepsPace <em>Keeps Pace</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getActorClip()
 * @model kind="class"
 * @generated
 */
public class ActorClip extends Lane {
	/**
	 * The default value of the '{@link #getAction() <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAction()
	 * @generated
	 * @ordered
	 */
	protected static final String ACTION_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getAction() <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAction()
	 * @generated
	 * @ordered
	 */
	protected String action = ACTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getStart() <em>Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStart()
	 * @generated
	 * @ordered
	 */
	protected static final double START_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getStart() <em>Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStart()
	 * @generated
	 * @ordered
	 */
	protected double start = START_EDEFAULT;

	/**
	 * The default value of the '{@link #getLength() <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLength()
	 * @generated
	 * @ordered
	 */
	protected static final double LENGTH_EDEFAULT = 4.0;

	/**
	 * The cached value of the '{@link #getLength() <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLength()
	 * @generated
	 * @ordered
	 */
	protected double length = LENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffset() <em>Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffset()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_EDEFAULT = 0.0;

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
	 * The default value of the '{@link #isLoop() <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLoop()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LOOP_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isLoop() <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLoop()
	 * @generated
	 * @ordered
	 */
	protected boolean loop = LOOP_EDEFAULT;

	/**
	 * The default value of the '{@link #getFade() <em>Fade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFade()
	 * @generated
	 * @ordered
	 */
	protected static final double FADE_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getFade() <em>Fade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFade()
	 * @generated
	 * @ordered
	 */
	protected double fade = FADE_EDEFAULT;

	/**
	 * The default value of the '{@link #isKeepsPace() <em>Keeps Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isKeepsPace()
	 * @generated
	 * @ordered
	 */
	protected static final boolean KEEPS_PACE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isKeepsPace() <em>Keeps Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isKeepsPace()
	 * @generated
	 * @ordered
	 */
	protected boolean keepsPace = KEEPS_PACE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ActorClip() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.ACTOR_CLIP;
	}

	/**
	 * Returns the value of the '<em><b>Action</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Action</em>' attribute.
	 * @see #setAction(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Action()
	 * @model default=""
	 *        annotation="parameter label='Animation' description='An animation of the mesh file. With none, its first.'"
	 * @generated
	 */
	public String getAction() {
		return action;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getAction <em>Action</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAction the new value of the '<em>Action</em>' attribute.
	 * @see #getAction()
	 * @generated
	 */
	public void setAction(String newAction) {
		String oldAction = action;
		action = newAction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__ACTION, oldAction, action));
	}

	/**
	 * Returns the value of the '<em><b>Start</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Start</em>' attribute.
	 * @see #setStart(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Start()
	 * @model default="0.0"
	 *        annotation="parameter label='Starts at' unit='s' min='0' max='86400'"
	 * @generated
	 */
	public double getStart() {
		return start;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getStart <em>Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStart the new value of the '<em>Start</em>' attribute.
	 * @see #getStart()
	 * @generated
	 */
	public void setStart(double newStart) {
		double oldStart = start;
		start = newStart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__START, oldStart, start));
	}

	/**
	 * Returns the value of the '<em><b>Length</b></em>' attribute.
	 * The default value is <code>"4.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Length</em>' attribute.
	 * @see #setLength(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Length()
	 * @model default="4.0"
	 *        annotation="parameter label='Length' unit='s' min='0.001' max='3600'"
	 * @generated
	 */
	public double getLength() {
		return length;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getLength <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLength the new value of the '<em>Length</em>' attribute.
	 * @see #getLength()
	 * @generated
	 */
	public void setLength(double newLength) {
		double oldLength = length;
		length = newLength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__LENGTH, oldLength, length));
	}

	/**
	 * Returns the value of the '<em><b>Offset</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Offset</em>' attribute.
	 * @see #setOffset(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Offset()
	 * @model default="0.0"
	 *        annotation="parameter label='Offset' unit='s' min='0' max='3600' description='Where in the animation it begins.'"
	 * @generated
	 */
	public double getOffset() {
		return offset;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getOffset <em>Offset</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__OFFSET, oldOffset, offset));
	}

	/**
	 * Returns the value of the '<em><b>Speed</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Speed</em>' attribute.
	 * @see #setSpeed(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Speed()
	 * @model default="1.0"
	 *        annotation="parameter label='Speed' min='-10' max='10' description='Below 0 it plays backwards. A walk that keeps pace with a path ignores it.'"
	 * @generated
	 */
	public double getSpeed() {
		return speed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getSpeed <em>Speed</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__SPEED, oldSpeed, speed));
	}

	/**
	 * Returns the value of the '<em><b>Loop</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Loop</em>' attribute.
	 * @see #setLoop(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Loop()
	 * @model default="true"
	 *        annotation="parameter label='Loop' description='Otherwise the animation holds its last pose.'"
	 * @generated
	 */
	public boolean isLoop() {
		return loop;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#isLoop <em>Loop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLoop the new value of the '<em>Loop</em>' attribute.
	 * @see #isLoop()
	 * @generated
	 */
	public void setLoop(boolean newLoop) {
		boolean oldLoop = loop;
		loop = newLoop;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__LOOP, oldLoop, loop));
	}

	/**
	 * Returns the value of the '<em><b>Fade</b></em>' attribute.
	 * The default value is <code>"0.3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fade</em>' attribute.
	 * @see #setFade(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_Fade()
	 * @model default="0.3"
	 *        annotation="parameter label='Cross-fade' unit='s' min='0' max='60' description='For how long it blends in from the clip before.'"
	 * @generated
	 */
	public double getFade() {
		return fade;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#getFade <em>Fade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFade the new value of the '<em>Fade</em>' attribute.
	 * @see #getFade()
	 * @generated
	 */
	public void setFade(double newFade) {
		double oldFade = fade;
		fade = newFade;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__FADE, oldFade, fade));
	}

	/**
	 * Returns the value of the '<em><b>Keeps Pace</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Keeps Pace</em>' attribute.
	 * @see #setKeepsPace(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorClip_KeepsPace()
	 * @model default="true"
	 *        annotation="parameter label='Keeps pace' description='While the actor follows a path, a walk or run plays as fast as the actor moves, so that its feet do not slide.'"
	 * @generated
	 */
	public boolean isKeepsPace() {
		return keepsPace;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorClip#isKeepsPace <em>Keeps Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKeepsPace the new value of the '<em>Keeps Pace</em>' attribute.
	 * @see #isKeepsPace()
	 * @generated
	 */
	public void setKeepsPace(boolean newKeepsPace) {
		boolean oldKeepsPace = keepsPace;
		keepsPace = newKeepsPace;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_CLIP__KEEPS_PACE, oldKeepsPace, keepsPace));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.ACTOR_CLIP__ACTION:
				return getAction();
			case ScenePackage.ACTOR_CLIP__START:
				return getStart();
			case ScenePackage.ACTOR_CLIP__LENGTH:
				return getLength();
			case ScenePackage.ACTOR_CLIP__OFFSET:
				return getOffset();
			case ScenePackage.ACTOR_CLIP__SPEED:
				return getSpeed();
			case ScenePackage.ACTOR_CLIP__LOOP:
				return isLoop();
			case ScenePackage.ACTOR_CLIP__FADE:
				return getFade();
			case ScenePackage.ACTOR_CLIP__KEEPS_PACE:
				return isKeepsPace();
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
			case ScenePackage.ACTOR_CLIP__ACTION:
				setAction((String)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__START:
				setStart((Double)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__LENGTH:
				setLength((Double)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__OFFSET:
				setOffset((Double)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__SPEED:
				setSpeed((Double)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__LOOP:
				setLoop((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__FADE:
				setFade((Double)newValue);
				return;
			case ScenePackage.ACTOR_CLIP__KEEPS_PACE:
				setKeepsPace((Boolean)newValue);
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
			case ScenePackage.ACTOR_CLIP__ACTION:
				setAction(ACTION_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__START:
				setStart(START_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__LENGTH:
				setLength(LENGTH_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__OFFSET:
				setOffset(OFFSET_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__SPEED:
				setSpeed(SPEED_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__LOOP:
				setLoop(LOOP_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__FADE:
				setFade(FADE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_CLIP__KEEPS_PACE:
				setKeepsPace(KEEPS_PACE_EDEFAULT);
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
			case ScenePackage.ACTOR_CLIP__ACTION:
				return ACTION_EDEFAULT == null ? action != null : !ACTION_EDEFAULT.equals(action);
			case ScenePackage.ACTOR_CLIP__START:
				return start != START_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__LENGTH:
				return length != LENGTH_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__OFFSET:
				return offset != OFFSET_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__SPEED:
				return speed != SPEED_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__LOOP:
				return loop != LOOP_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__FADE:
				return fade != FADE_EDEFAULT;
			case ScenePackage.ACTOR_CLIP__KEEPS_PACE:
				return keepsPace != KEEPS_PACE_EDEFAULT;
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
		result.append(" (action: ");
		result.append(action);
		result.append(", start: ");
		result.append(start);
		result.append(", length: ");
		result.append(length);
		result.append(", offset: ");
		result.append(offset);
		result.append(", speed: ");
		result.append(speed);
		result.append(", loop: ");
		result.append(loop);
		result.append(", fade: ");
		result.append(fade);
		result.append(", keepsPace: ");
		result.append(keepsPace);
		result.append(')');
		return result.toString();
	}

} // ActorClip
