/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Conductor</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Says when each animator starts. One without a clip starts at 0.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Conductor#getClips <em>Clips</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getFrameRate <em>Frame Rate</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getLoopStart <em>Loop Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getLoopEnd <em>Loop End</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getTracks <em>Tracks</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getMarkers <em>Markers</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getCuts <em>Cuts</em>}</li>
 *   <li>{@link org.diorama.model.scene.Conductor#getSounds <em>Sounds</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getConductor()
 * @model kind="class"
 * @generated
 */
public class Conductor extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The cached value of the '{@link #getClips() <em>Clips</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClips()
	 * @generated
	 * @ordered
	 */
	protected EList<Clip> clips;

	/**
	 * The default value of the '{@link #getFrameRate() <em>Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrameRate()
	 * @generated
	 * @ordered
	 */
	protected static final double FRAME_RATE_EDEFAULT = 30.0;

	/**
	 * The cached value of the '{@link #getFrameRate() <em>Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFrameRate()
	 * @generated
	 * @ordered
	 */
	protected double frameRate = FRAME_RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLoopStart() <em>Loop Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLoopStart()
	 * @generated
	 * @ordered
	 */
	protected static final double LOOP_START_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLoopStart() <em>Loop Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLoopStart()
	 * @generated
	 * @ordered
	 */
	protected double loopStart = LOOP_START_EDEFAULT;

	/**
	 * The default value of the '{@link #getLoopEnd() <em>Loop End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLoopEnd()
	 * @generated
	 * @ordered
	 */
	protected static final double LOOP_END_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLoopEnd() <em>Loop End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLoopEnd()
	 * @generated
	 * @ordered
	 */
	protected double loopEnd = LOOP_END_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTracks() <em>Tracks</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTracks()
	 * @generated
	 * @ordered
	 */
	protected EList<Track> tracks;

	/**
	 * The cached value of the '{@link #getMarkers() <em>Markers</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMarkers()
	 * @generated
	 * @ordered
	 */
	protected EList<Marker> markers;

	/**
	 * The cached value of the '{@link #getCuts() <em>Cuts</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCuts()
	 * @generated
	 * @ordered
	 */
	protected EList<Cut> cuts;

	/**
	 * The cached value of the '{@link #getSounds() <em>Sounds</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSounds()
	 * @generated
	 * @ordered
	 */
	protected EList<SoundClip> sounds;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Conductor() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.CONDUCTOR;
	}

	/**
	 * Returns the value of the '<em><b>Clips</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Clip}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clips</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getConductor_Clips()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Clip> getClips() {
		if (clips == null) {
			clips = new EObjectContainmentEList<Clip>(Clip.class, this, ScenePackage.CONDUCTOR__CLIPS);
		}
		return clips;
	}

	/**
	 * Returns the value of the '<em><b>Frame Rate</b></em>' attribute.
	 * The default value is <code>"30.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Frame Rate</em>' attribute.
	 * @see #setFrameRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getConductor_FrameRate()
	 * @model default="30.0"
	 *        annotation="parameter label='' min='1' max='240'"
	 * @generated
	 */
	public double getFrameRate() {
		return frameRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Conductor#getFrameRate <em>Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFrameRate the new value of the '<em>Frame Rate</em>' attribute.
	 * @see #getFrameRate()
	 * @generated
	 */
	public void setFrameRate(double newFrameRate) {
		double oldFrameRate = frameRate;
		frameRate = newFrameRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CONDUCTOR__FRAME_RATE, oldFrameRate, frameRate));
	}

	/**
	 * Returns the value of the '<em><b>Loop Start</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Loop Start</em>' attribute.
	 * @see #setLoopStart(double)
	 * @see org.diorama.model.scene.ScenePackage#getConductor_LoopStart()
	 * @model default="0.0"
	 *        annotation="parameter label='' min='0' max='86400'"
	 * @generated
	 */
	public double getLoopStart() {
		return loopStart;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Conductor#getLoopStart <em>Loop Start</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLoopStart the new value of the '<em>Loop Start</em>' attribute.
	 * @see #getLoopStart()
	 * @generated
	 */
	public void setLoopStart(double newLoopStart) {
		double oldLoopStart = loopStart;
		loopStart = newLoopStart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CONDUCTOR__LOOP_START, oldLoopStart, loopStart));
	}

	/**
	 * Returns the value of the '<em><b>Loop End</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Loop End</em>' attribute.
	 * @see #setLoopEnd(double)
	 * @see org.diorama.model.scene.ScenePackage#getConductor_LoopEnd()
	 * @model default="0.0"
	 *        annotation="parameter label='' min='0' max='86400'"
	 * @generated
	 */
	public double getLoopEnd() {
		return loopEnd;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Conductor#getLoopEnd <em>Loop End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLoopEnd the new value of the '<em>Loop End</em>' attribute.
	 * @see #getLoopEnd()
	 * @generated
	 */
	public void setLoopEnd(double newLoopEnd) {
		double oldLoopEnd = loopEnd;
		loopEnd = newLoopEnd;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.CONDUCTOR__LOOP_END, oldLoopEnd, loopEnd));
	}

	/**
	 * Returns the value of the '<em><b>Tracks</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Track}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Tracks</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getConductor_Tracks()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Track> getTracks() {
		if (tracks == null) {
			tracks = new EObjectContainmentEList<Track>(Track.class, this, ScenePackage.CONDUCTOR__TRACKS);
		}
		return tracks;
	}

	/**
	 * Returns the value of the '<em><b>Markers</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Marker}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Markers</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getConductor_Markers()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Marker> getMarkers() {
		if (markers == null) {
			markers = new EObjectContainmentEList<Marker>(Marker.class, this, ScenePackage.CONDUCTOR__MARKERS);
		}
		return markers;
	}

	/**
	 * Returns the value of the '<em><b>Cuts</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Cut}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cuts</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getConductor_Cuts()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Cut> getCuts() {
		if (cuts == null) {
			cuts = new EObjectContainmentEList<Cut>(Cut.class, this, ScenePackage.CONDUCTOR__CUTS);
		}
		return cuts;
	}

	/**
	 * Returns the value of the '<em><b>Sounds</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.SoundClip}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sounds</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getConductor_Sounds()
	 * @model containment="true"
	 * @generated
	 */
	public EList<SoundClip> getSounds() {
		if (sounds == null) {
			sounds = new EObjectContainmentEList<SoundClip>(SoundClip.class, this, ScenePackage.CONDUCTOR__SOUNDS);
		}
		return sounds;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.CONDUCTOR__CLIPS:
				return ((InternalEList<?>)getClips()).basicRemove(otherEnd, msgs);
			case ScenePackage.CONDUCTOR__TRACKS:
				return ((InternalEList<?>)getTracks()).basicRemove(otherEnd, msgs);
			case ScenePackage.CONDUCTOR__MARKERS:
				return ((InternalEList<?>)getMarkers()).basicRemove(otherEnd, msgs);
			case ScenePackage.CONDUCTOR__CUTS:
				return ((InternalEList<?>)getCuts()).basicRemove(otherEnd, msgs);
			case ScenePackage.CONDUCTOR__SOUNDS:
				return ((InternalEList<?>)getSounds()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.CONDUCTOR__CLIPS:
				return getClips();
			case ScenePackage.CONDUCTOR__FRAME_RATE:
				return getFrameRate();
			case ScenePackage.CONDUCTOR__LOOP_START:
				return getLoopStart();
			case ScenePackage.CONDUCTOR__LOOP_END:
				return getLoopEnd();
			case ScenePackage.CONDUCTOR__TRACKS:
				return getTracks();
			case ScenePackage.CONDUCTOR__MARKERS:
				return getMarkers();
			case ScenePackage.CONDUCTOR__CUTS:
				return getCuts();
			case ScenePackage.CONDUCTOR__SOUNDS:
				return getSounds();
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
			case ScenePackage.CONDUCTOR__CLIPS:
				getClips().clear();
				getClips().addAll((Collection<? extends Clip>)newValue);
				return;
			case ScenePackage.CONDUCTOR__FRAME_RATE:
				setFrameRate((Double)newValue);
				return;
			case ScenePackage.CONDUCTOR__LOOP_START:
				setLoopStart((Double)newValue);
				return;
			case ScenePackage.CONDUCTOR__LOOP_END:
				setLoopEnd((Double)newValue);
				return;
			case ScenePackage.CONDUCTOR__TRACKS:
				getTracks().clear();
				getTracks().addAll((Collection<? extends Track>)newValue);
				return;
			case ScenePackage.CONDUCTOR__MARKERS:
				getMarkers().clear();
				getMarkers().addAll((Collection<? extends Marker>)newValue);
				return;
			case ScenePackage.CONDUCTOR__CUTS:
				getCuts().clear();
				getCuts().addAll((Collection<? extends Cut>)newValue);
				return;
			case ScenePackage.CONDUCTOR__SOUNDS:
				getSounds().clear();
				getSounds().addAll((Collection<? extends SoundClip>)newValue);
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
			case ScenePackage.CONDUCTOR__CLIPS:
				getClips().clear();
				return;
			case ScenePackage.CONDUCTOR__FRAME_RATE:
				setFrameRate(FRAME_RATE_EDEFAULT);
				return;
			case ScenePackage.CONDUCTOR__LOOP_START:
				setLoopStart(LOOP_START_EDEFAULT);
				return;
			case ScenePackage.CONDUCTOR__LOOP_END:
				setLoopEnd(LOOP_END_EDEFAULT);
				return;
			case ScenePackage.CONDUCTOR__TRACKS:
				getTracks().clear();
				return;
			case ScenePackage.CONDUCTOR__MARKERS:
				getMarkers().clear();
				return;
			case ScenePackage.CONDUCTOR__CUTS:
				getCuts().clear();
				return;
			case ScenePackage.CONDUCTOR__SOUNDS:
				getSounds().clear();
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
			case ScenePackage.CONDUCTOR__CLIPS:
				return clips != null && !clips.isEmpty();
			case ScenePackage.CONDUCTOR__FRAME_RATE:
				return frameRate != FRAME_RATE_EDEFAULT;
			case ScenePackage.CONDUCTOR__LOOP_START:
				return loopStart != LOOP_START_EDEFAULT;
			case ScenePackage.CONDUCTOR__LOOP_END:
				return loopEnd != LOOP_END_EDEFAULT;
			case ScenePackage.CONDUCTOR__TRACKS:
				return tracks != null && !tracks.isEmpty();
			case ScenePackage.CONDUCTOR__MARKERS:
				return markers != null && !markers.isEmpty();
			case ScenePackage.CONDUCTOR__CUTS:
				return cuts != null && !cuts.isEmpty();
			case ScenePackage.CONDUCTOR__SOUNDS:
				return sounds != null && !sounds.isEmpty();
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
		result.append(" (frameRate: ");
		result.append(frameRate);
		result.append(", loopStart: ");
		result.append(loopStart);
		result.append(", loopEnd: ");
		result.append(loopEnd);
		result.append(')');
		return result.toString();
	}

} // Conductor
