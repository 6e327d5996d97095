/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Sound Clip</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A sound file on the timeline. Once its beats are corrected, it holds them all, in seconds of the file with spaces between.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.SoundClip#getFile <em>File</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getStart <em>Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getOffset <em>Offset</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getLength <em>Length</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getSpeed <em>Speed</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#isKeepsPitch <em>Keeps Pitch</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getVolume <em>Volume</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getFadeIn <em>Fade In</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getFadeOut <em>Fade Out</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#isCorrected <em>Corrected</em>}</li>
 *   <li>{@link org.diorama.model.scene.SoundClip#getBeats <em>Beats</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getSoundClip()
 * @model kind="class"
 * @generated
 */
public class SoundClip extends Lane {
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
	 * The default value of the '{@link #getLength() <em>Length</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLength()
	 * @generated
	 * @ordered
	 */
	protected static final double LENGTH_EDEFAULT = 0.0;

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
	 * The default value of the '{@link #isKeepsPitch() <em>Keeps Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isKeepsPitch()
	 * @generated
	 * @ordered
	 */
	protected static final boolean KEEPS_PITCH_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isKeepsPitch() <em>Keeps Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isKeepsPitch()
	 * @generated
	 * @ordered
	 */
	protected boolean keepsPitch = KEEPS_PITCH_EDEFAULT;

	/**
	 * The default value of the '{@link #getVolume() <em>Volume</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVolume()
	 * @generated
	 * @ordered
	 */
	protected static final double VOLUME_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getVolume() <em>Volume</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVolume()
	 * @generated
	 * @ordered
	 */
	protected double volume = VOLUME_EDEFAULT;

	/**
	 * The default value of the '{@link #getFadeIn() <em>Fade In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFadeIn()
	 * @generated
	 * @ordered
	 */
	protected static final double FADE_IN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFadeIn() <em>Fade In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFadeIn()
	 * @generated
	 * @ordered
	 */
	protected double fadeIn = FADE_IN_EDEFAULT;

	/**
	 * The default value of the '{@link #getFadeOut() <em>Fade Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFadeOut()
	 * @generated
	 * @ordered
	 */
	protected static final double FADE_OUT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFadeOut() <em>Fade Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFadeOut()
	 * @generated
	 * @ordered
	 */
	protected double fadeOut = FADE_OUT_EDEFAULT;

	/**
	 * The default value of the '{@link #isCorrected() <em>Corrected</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCorrected()
	 * @generated
	 * @ordered
	 */
	protected static final boolean CORRECTED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isCorrected() <em>Corrected</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCorrected()
	 * @generated
	 * @ordered
	 */
	protected boolean corrected = CORRECTED_EDEFAULT;

	/**
	 * The default value of the '{@link #getBeats() <em>Beats</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBeats()
	 * @generated
	 * @ordered
	 */
	protected static final String BEATS_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getBeats() <em>Beats</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBeats()
	 * @generated
	 * @ordered
	 */
	protected String beats = BEATS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected SoundClip() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.SOUND_CLIP;
	}

	/**
	 * Returns the value of the '<em><b>File</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>File</em>' attribute.
	 * @see #setFile(String)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_File()
	 * @model default=""
	 *        annotation="parameter label='File' section='Sound' extensions='wav aif aiff mp3 ogg opus flac m4a aac'"
	 * @generated
	 */
	public String getFile() {
		return file;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getFile <em>File</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__FILE, oldFile, file));
	}

	/**
	 * Returns the value of the '<em><b>Start</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Start</em>' attribute.
	 * @see #setStart(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Start()
	 * @model default="0.0"
	 *        annotation="parameter label='Starts at' section='Sound' unit='s' min='0' max='86400'"
	 * @generated
	 */
	public double getStart() {
		return start;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getStart <em>Start</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__START, oldStart, start));
	}

	/**
	 * Returns the value of the '<em><b>Offset</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Offset</em>' attribute.
	 * @see #setOffset(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Offset()
	 * @model default="0.0"
	 *        annotation="parameter label='Offset' section='Sound' unit='s' min='0' max='3600' description='Where in the file it begins.'"
	 * @generated
	 */
	public double getOffset() {
		return offset;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getOffset <em>Offset</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__OFFSET, oldOffset, offset));
	}

	/**
	 * Returns the value of the '<em><b>Length</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Length</em>' attribute.
	 * @see #setLength(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Length()
	 * @model default="0.0"
	 *        annotation="parameter label='Length' section='Sound' unit='s' min='0' max='86400' description='With 0 it plays until the file or the scene ends.'"
	 * @generated
	 */
	public double getLength() {
		return length;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getLength <em>Length</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__LENGTH, oldLength, length));
	}

	/**
	 * Returns the value of the '<em><b>Speed</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Speed</em>' attribute.
	 * @see #setSpeed(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Speed()
	 * @model default="1.0"
	 *        annotation="parameter label='Speed' section='Sound' min='0.1' max='10' description='Scaling the scene\'s time changes it.'"
	 * @generated
	 */
	public double getSpeed() {
		return speed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getSpeed <em>Speed</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__SPEED, oldSpeed, speed));
	}

	/**
	 * Returns the value of the '<em><b>Keeps Pitch</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Keeps Pitch</em>' attribute.
	 * @see #setKeepsPitch(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_KeepsPitch()
	 * @model default="true"
	 *        annotation="parameter label='Keep pitch' section='Sound' when='speed:*' description='Otherwise the pitch changes with the speed, as on a tape.'"
	 * @generated
	 */
	public boolean isKeepsPitch() {
		return keepsPitch;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#isKeepsPitch <em>Keeps Pitch</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKeepsPitch the new value of the '<em>Keeps Pitch</em>' attribute.
	 * @see #isKeepsPitch()
	 * @generated
	 */
	public void setKeepsPitch(boolean newKeepsPitch) {
		boolean oldKeepsPitch = keepsPitch;
		keepsPitch = newKeepsPitch;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__KEEPS_PITCH, oldKeepsPitch, keepsPitch));
	}

	/**
	 * Returns the value of the '<em><b>Volume</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Volume</em>' attribute.
	 * @see #setVolume(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Volume()
	 * @model default="1.0"
	 *        annotation="parameter label='Volume' section='Sound' min='0' max='4' description='With 1 it is as loud as the file.'"
	 * @generated
	 */
	public double getVolume() {
		return volume;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getVolume <em>Volume</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newVolume the new value of the '<em>Volume</em>' attribute.
	 * @see #getVolume()
	 * @generated
	 */
	public void setVolume(double newVolume) {
		double oldVolume = volume;
		volume = newVolume;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__VOLUME, oldVolume, volume));
	}

	/**
	 * Returns the value of the '<em><b>Fade In</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fade In</em>' attribute.
	 * @see #setFadeIn(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_FadeIn()
	 * @model default="0.0"
	 *        annotation="parameter label='Fade in' section='Sound' unit='s' min='0' max='600'"
	 * @generated
	 */
	public double getFadeIn() {
		return fadeIn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getFadeIn <em>Fade In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFadeIn the new value of the '<em>Fade In</em>' attribute.
	 * @see #getFadeIn()
	 * @generated
	 */
	public void setFadeIn(double newFadeIn) {
		double oldFadeIn = fadeIn;
		fadeIn = newFadeIn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__FADE_IN, oldFadeIn, fadeIn));
	}

	/**
	 * Returns the value of the '<em><b>Fade Out</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fade Out</em>' attribute.
	 * @see #setFadeOut(double)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_FadeOut()
	 * @model default="0.0"
	 *        annotation="parameter label='Fade out' section='Sound' unit='s' min='0' max='600'"
	 * @generated
	 */
	public double getFadeOut() {
		return fadeOut;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getFadeOut <em>Fade Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFadeOut the new value of the '<em>Fade Out</em>' attribute.
	 * @see #getFadeOut()
	 * @generated
	 */
	public void setFadeOut(double newFadeOut) {
		double oldFadeOut = fadeOut;
		fadeOut = newFadeOut;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__FADE_OUT, oldFadeOut, fadeOut));
	}

	/**
	 * Returns the value of the '<em><b>Corrected</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Corrected</em>' attribute.
	 * @see #setCorrected(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Corrected()
	 * @model default="false"
	 * @generated
	 */
	public boolean isCorrected() {
		return corrected;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#isCorrected <em>Corrected</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCorrected the new value of the '<em>Corrected</em>' attribute.
	 * @see #isCorrected()
	 * @generated
	 */
	public void setCorrected(boolean newCorrected) {
		boolean oldCorrected = corrected;
		corrected = newCorrected;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__CORRECTED, oldCorrected, corrected));
	}

	/**
	 * Returns the value of the '<em><b>Beats</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Beats</em>' attribute.
	 * @see #setBeats(String)
	 * @see org.diorama.model.scene.ScenePackage#getSoundClip_Beats()
	 * @model default=""
	 * @generated
	 */
	public String getBeats() {
		return beats;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SoundClip#getBeats <em>Beats</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBeats the new value of the '<em>Beats</em>' attribute.
	 * @see #getBeats()
	 * @generated
	 */
	public void setBeats(String newBeats) {
		String oldBeats = beats;
		beats = newBeats;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SOUND_CLIP__BEATS, oldBeats, beats));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.SOUND_CLIP__FILE:
				return getFile();
			case ScenePackage.SOUND_CLIP__START:
				return getStart();
			case ScenePackage.SOUND_CLIP__OFFSET:
				return getOffset();
			case ScenePackage.SOUND_CLIP__LENGTH:
				return getLength();
			case ScenePackage.SOUND_CLIP__SPEED:
				return getSpeed();
			case ScenePackage.SOUND_CLIP__KEEPS_PITCH:
				return isKeepsPitch();
			case ScenePackage.SOUND_CLIP__VOLUME:
				return getVolume();
			case ScenePackage.SOUND_CLIP__FADE_IN:
				return getFadeIn();
			case ScenePackage.SOUND_CLIP__FADE_OUT:
				return getFadeOut();
			case ScenePackage.SOUND_CLIP__CORRECTED:
				return isCorrected();
			case ScenePackage.SOUND_CLIP__BEATS:
				return getBeats();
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
			case ScenePackage.SOUND_CLIP__FILE:
				setFile((String)newValue);
				return;
			case ScenePackage.SOUND_CLIP__START:
				setStart((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__OFFSET:
				setOffset((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__LENGTH:
				setLength((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__SPEED:
				setSpeed((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__KEEPS_PITCH:
				setKeepsPitch((Boolean)newValue);
				return;
			case ScenePackage.SOUND_CLIP__VOLUME:
				setVolume((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__FADE_IN:
				setFadeIn((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__FADE_OUT:
				setFadeOut((Double)newValue);
				return;
			case ScenePackage.SOUND_CLIP__CORRECTED:
				setCorrected((Boolean)newValue);
				return;
			case ScenePackage.SOUND_CLIP__BEATS:
				setBeats((String)newValue);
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
			case ScenePackage.SOUND_CLIP__FILE:
				setFile(FILE_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__START:
				setStart(START_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__OFFSET:
				setOffset(OFFSET_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__LENGTH:
				setLength(LENGTH_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__SPEED:
				setSpeed(SPEED_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__KEEPS_PITCH:
				setKeepsPitch(KEEPS_PITCH_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__VOLUME:
				setVolume(VOLUME_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__FADE_IN:
				setFadeIn(FADE_IN_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__FADE_OUT:
				setFadeOut(FADE_OUT_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__CORRECTED:
				setCorrected(CORRECTED_EDEFAULT);
				return;
			case ScenePackage.SOUND_CLIP__BEATS:
				setBeats(BEATS_EDEFAULT);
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
			case ScenePackage.SOUND_CLIP__FILE:
				return FILE_EDEFAULT == null ? file != null : !FILE_EDEFAULT.equals(file);
			case ScenePackage.SOUND_CLIP__START:
				return start != START_EDEFAULT;
			case ScenePackage.SOUND_CLIP__OFFSET:
				return offset != OFFSET_EDEFAULT;
			case ScenePackage.SOUND_CLIP__LENGTH:
				return length != LENGTH_EDEFAULT;
			case ScenePackage.SOUND_CLIP__SPEED:
				return speed != SPEED_EDEFAULT;
			case ScenePackage.SOUND_CLIP__KEEPS_PITCH:
				return keepsPitch != KEEPS_PITCH_EDEFAULT;
			case ScenePackage.SOUND_CLIP__VOLUME:
				return volume != VOLUME_EDEFAULT;
			case ScenePackage.SOUND_CLIP__FADE_IN:
				return fadeIn != FADE_IN_EDEFAULT;
			case ScenePackage.SOUND_CLIP__FADE_OUT:
				return fadeOut != FADE_OUT_EDEFAULT;
			case ScenePackage.SOUND_CLIP__CORRECTED:
				return corrected != CORRECTED_EDEFAULT;
			case ScenePackage.SOUND_CLIP__BEATS:
				return BEATS_EDEFAULT == null ? beats != null : !BEATS_EDEFAULT.equals(beats);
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
		result.append(" (file: ");
		result.append(file);
		result.append(", start: ");
		result.append(start);
		result.append(", offset: ");
		result.append(offset);
		result.append(", length: ");
		result.append(length);
		result.append(", speed: ");
		result.append(speed);
		result.append(", keepsPitch: ");
		result.append(keepsPitch);
		result.append(", volume: ");
		result.append(volume);
		result.append(", fadeIn: ");
		result.append(fadeIn);
		result.append(", fadeOut: ");
		result.append(fadeOut);
		result.append(", corrected: ");
		result.append(corrected);
		result.append(", beats: ");
		result.append(beats);
		result.append(')');
		return result.toString();
	}

} // SoundClip
