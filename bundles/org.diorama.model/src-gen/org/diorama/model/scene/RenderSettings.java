/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Render Settings</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * How the scene becomes pictures and videos. A scene without them has their defaults. The output is relative to the scene, and its extension names the format.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getCamera <em>Camera</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getWidth <em>Width</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getHeight <em>Height</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getQuality <em>Quality</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#isMotionBlur <em>Motion Blur</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getShutter <em>Shutter</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getBackground <em>Background</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getBackdrop <em>Backdrop</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getRange <em>Range</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getStart <em>Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getEnd <em>End</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getRate <em>Rate</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#getOutput <em>Output</em>}</li>
 *   <li>{@link org.diorama.model.scene.RenderSettings#isSixteenBits <em>Sixteen Bits</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getRenderSettings()
 * @model kind="class"
 *        annotation="parameter preset\040Preview='width:640; height:360' preset\040HD='width:1280; height:720' preset\040Full\040HD='width:1920; height:1080' preset\0404K='width:3840; height:2160' preset\040Square='width:1080; height:1080' preset\040Upright='width:1080; height:1920'"
 * @generated
 */
public class RenderSettings extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The cached value of the '{@link #getCamera() <em>Camera</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCamera()
	 * @generated
	 * @ordered
	 */
	protected Camera camera;

	/**
	 * The default value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected static final int WIDTH_EDEFAULT = 1280;

	/**
	 * The cached value of the '{@link #getWidth() <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWidth()
	 * @generated
	 * @ordered
	 */
	protected int width = WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final int HEIGHT_EDEFAULT = 720;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected int height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getQuality() <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getQuality()
	 * @generated
	 * @ordered
	 */
	protected static final RenderQuality QUALITY_EDEFAULT = RenderQuality.NORMAL;

	/**
	 * The cached value of the '{@link #getQuality() <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getQuality()
	 * @generated
	 * @ordered
	 */
	protected RenderQuality quality = QUALITY_EDEFAULT;

	/**
	 * The default value of the '{@link #isMotionBlur() <em>Motion Blur</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMotionBlur()
	 * @generated
	 * @ordered
	 */
	protected static final boolean MOTION_BLUR_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isMotionBlur() <em>Motion Blur</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMotionBlur()
	 * @generated
	 * @ordered
	 */
	protected boolean motionBlur = MOTION_BLUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getShutter() <em>Shutter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShutter()
	 * @generated
	 * @ordered
	 */
	protected static final double SHUTTER_EDEFAULT = 180.0;

	/**
	 * The cached value of the '{@link #getShutter() <em>Shutter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShutter()
	 * @generated
	 * @ordered
	 */
	protected double shutter = SHUTTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackground()
	 * @generated
	 * @ordered
	 */
	protected static final BackgroundKind BACKGROUND_EDEFAULT = BackgroundKind.SURROUNDINGS;

	/**
	 * The cached value of the '{@link #getBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackground()
	 * @generated
	 * @ordered
	 */
	protected BackgroundKind background = BACKGROUND_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackdrop() <em>Backdrop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackdrop()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb BACKDROP_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#8891a3");

	/**
	 * The cached value of the '{@link #getBackdrop() <em>Backdrop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackdrop()
	 * @generated
	 * @ordered
	 */
	protected Rgb backdrop = BACKDROP_EDEFAULT;

	/**
	 * The default value of the '{@link #getRange() <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRange()
	 * @generated
	 * @ordered
	 */
	protected static final FilmRange RANGE_EDEFAULT = FilmRange.WHOLE_SCENE;

	/**
	 * The cached value of the '{@link #getRange() <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRange()
	 * @generated
	 * @ordered
	 */
	protected FilmRange range = RANGE_EDEFAULT;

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
	 * The default value of the '{@link #getEnd() <em>End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnd()
	 * @generated
	 * @ordered
	 */
	protected static final double END_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getEnd() <em>End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnd()
	 * @generated
	 * @ordered
	 */
	protected double end = END_EDEFAULT;

	/**
	 * The default value of the '{@link #getRate() <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRate()
	 * @generated
	 * @ordered
	 */
	protected static final double RATE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getRate() <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRate()
	 * @generated
	 * @ordered
	 */
	protected double rate = RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOutput() <em>Output</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutput()
	 * @generated
	 * @ordered
	 */
	protected static final String OUTPUT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getOutput() <em>Output</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOutput()
	 * @generated
	 * @ordered
	 */
	protected String output = OUTPUT_EDEFAULT;

	/**
	 * The default value of the '{@link #isSixteenBits() <em>Sixteen Bits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSixteenBits()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SIXTEEN_BITS_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isSixteenBits() <em>Sixteen Bits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSixteenBits()
	 * @generated
	 * @ordered
	 */
	protected boolean sixteenBits = SIXTEEN_BITS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected RenderSettings() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.RENDER_SETTINGS;
	}

	/**
	 * Returns the value of the '<em><b>Camera</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Camera</em>' reference.
	 * @see #setCamera(Camera)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Camera()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Camera' section='Render' none='Follow the cuts' description='A scene without cuts shows its first camera.'"
	 * @generated
	 */
	public Camera getCamera() {
		return camera;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getCamera <em>Camera</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCamera the new value of the '<em>Camera</em>' reference.
	 * @see #getCamera()
	 * @generated
	 */
	public void setCamera(Camera newCamera) {
		Camera oldCamera = camera;
		camera = newCamera;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__CAMERA, oldCamera, camera));
	}

	/**
	 * Returns the value of the '<em><b>Width</b></em>' attribute.
	 * The default value is <code>"1280"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Width</em>' attribute.
	 * @see #setWidth(int)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Width()
	 * @model default="1280"
	 *        annotation="parameter label='Width' section='Render' unit='px' min='1' max='8192'"
	 * @generated
	 */
	public int getWidth() {
		return width;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getWidth <em>Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWidth the new value of the '<em>Width</em>' attribute.
	 * @see #getWidth()
	 * @generated
	 */
	public void setWidth(int newWidth) {
		int oldWidth = width;
		width = newWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__WIDTH, oldWidth, width));
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"720"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(int)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Height()
	 * @model default="720"
	 *        annotation="parameter label='Height' section='Render' unit='px' min='1' max='8192'"
	 * @generated
	 */
	public int getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeight the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	public void setHeight(int newHeight) {
		int oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Quality</b></em>' attribute.
	 * The default value is <code>"normal"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.RenderQuality}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Quality</em>' attribute.
	 * @see org.diorama.model.scene.RenderQuality
	 * @see #setQuality(RenderQuality)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Quality()
	 * @model default="normal"
	 *        annotation="parameter label='Quality' section='Render' description='More samples give smoother edges and blur, and take longer. A draft has no blur.'"
	 * @generated
	 */
	public RenderQuality getQuality() {
		return quality;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getQuality <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newQuality the new value of the '<em>Quality</em>' attribute.
	 * @see org.diorama.model.scene.RenderQuality
	 * @see #getQuality()
	 * @generated
	 */
	public void setQuality(RenderQuality newQuality) {
		RenderQuality oldQuality = quality;
		quality = newQuality == null ? QUALITY_EDEFAULT : newQuality;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__QUALITY, oldQuality, quality));
	}

	/**
	 * Returns the value of the '<em><b>Motion Blur</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Motion Blur</em>' attribute.
	 * @see #setMotionBlur(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_MotionBlur()
	 * @model default="false"
	 *        annotation="parameter label='Motion blur' section='Render'"
	 * @generated
	 */
	public boolean isMotionBlur() {
		return motionBlur;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#isMotionBlur <em>Motion Blur</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMotionBlur the new value of the '<em>Motion Blur</em>' attribute.
	 * @see #isMotionBlur()
	 * @generated
	 */
	public void setMotionBlur(boolean newMotionBlur) {
		boolean oldMotionBlur = motionBlur;
		motionBlur = newMotionBlur;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__MOTION_BLUR, oldMotionBlur, motionBlur));
	}

	/**
	 * Returns the value of the '<em><b>Shutter</b></em>' attribute.
	 * The default value is <code>"180.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shutter</em>' attribute.
	 * @see #setShutter(double)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Shutter()
	 * @model default="180.0"
	 *        annotation="parameter label='Shutter' section='Render' unit='\260' min='0' max='360' when='motionBlur:true' description='At 360 it is open for the whole of each frame.'"
	 * @generated
	 */
	public double getShutter() {
		return shutter;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getShutter <em>Shutter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShutter the new value of the '<em>Shutter</em>' attribute.
	 * @see #getShutter()
	 * @generated
	 */
	public void setShutter(double newShutter) {
		double oldShutter = shutter;
		shutter = newShutter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__SHUTTER, oldShutter, shutter));
	}

	/**
	 * Returns the value of the '<em><b>Background</b></em>' attribute.
	 * The default value is <code>"surroundings"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.BackgroundKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Background</em>' attribute.
	 * @see org.diorama.model.scene.BackgroundKind
	 * @see #setBackground(BackgroundKind)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Background()
	 * @model default="surroundings"
	 *        annotation="parameter label='Background' section='Render' description='The sky or environment, one colour, or nothing. The light stays the same.'"
	 * @generated
	 */
	public BackgroundKind getBackground() {
		return background;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getBackground <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackground the new value of the '<em>Background</em>' attribute.
	 * @see org.diorama.model.scene.BackgroundKind
	 * @see #getBackground()
	 * @generated
	 */
	public void setBackground(BackgroundKind newBackground) {
		BackgroundKind oldBackground = background;
		background = newBackground == null ? BACKGROUND_EDEFAULT : newBackground;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__BACKGROUND, oldBackground, background));
	}

	/**
	 * Returns the value of the '<em><b>Backdrop</b></em>' attribute.
	 * The default value is <code>"#8891a3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Backdrop</em>' attribute.
	 * @see #setBackdrop(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Backdrop()
	 * @model default="#8891a3" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Render' when='background:colour' description='It comes out exactly, whatever the exposure.'"
	 * @generated
	 */
	public Rgb getBackdrop() {
		return backdrop;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getBackdrop <em>Backdrop</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackdrop the new value of the '<em>Backdrop</em>' attribute.
	 * @see #getBackdrop()
	 * @generated
	 */
	public void setBackdrop(Rgb newBackdrop) {
		Rgb oldBackdrop = backdrop;
		backdrop = newBackdrop;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__BACKDROP, oldBackdrop, backdrop));
	}

	/**
	 * Returns the value of the '<em><b>Range</b></em>' attribute.
	 * The default value is <code>"wholeScene"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.FilmRange}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Range</em>' attribute.
	 * @see org.diorama.model.scene.FilmRange
	 * @see #setRange(FilmRange)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Range()
	 * @model default="wholeScene"
	 *        annotation="parameter label='Range' section='Frames'"
	 * @generated
	 */
	public FilmRange getRange() {
		return range;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getRange <em>Range</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRange the new value of the '<em>Range</em>' attribute.
	 * @see org.diorama.model.scene.FilmRange
	 * @see #getRange()
	 * @generated
	 */
	public void setRange(FilmRange newRange) {
		FilmRange oldRange = range;
		range = newRange == null ? RANGE_EDEFAULT : newRange;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__RANGE, oldRange, range));
	}

	/**
	 * Returns the value of the '<em><b>Start</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Start</em>' attribute.
	 * @see #setStart(double)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Start()
	 * @model default="0.0"
	 *        annotation="parameter label='Start' section='Frames' unit='s' min='0' max='86400' when='range:chosen'"
	 * @generated
	 */
	public double getStart() {
		return start;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getStart <em>Start</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__START, oldStart, start));
	}

	/**
	 * Returns the value of the '<em><b>End</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>End</em>' attribute.
	 * @see #setEnd(double)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_End()
	 * @model default="0.0"
	 *        annotation="parameter label='End' section='Frames' unit='s' min='0' max='86400' when='range:chosen'"
	 * @generated
	 */
	public double getEnd() {
		return end;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getEnd <em>End</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEnd the new value of the '<em>End</em>' attribute.
	 * @see #getEnd()
	 * @generated
	 */
	public void setEnd(double newEnd) {
		double oldEnd = end;
		end = newEnd;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__END, oldEnd, end));
	}

	/**
	 * Returns the value of the '<em><b>Rate</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rate</em>' attribute.
	 * @see #setRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Rate()
	 * @model default="0.0"
	 *        annotation="parameter label='Rate' section='Frames' unit='fps' min='0' max='240' description='With 0, the scene\'s own.'"
	 * @generated
	 */
	public double getRate() {
		return rate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getRate <em>Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRate the new value of the '<em>Rate</em>' attribute.
	 * @see #getRate()
	 * @generated
	 */
	public void setRate(double newRate) {
		double oldRate = rate;
		rate = newRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__RATE, oldRate, rate));
	}

	/**
	 * Returns the value of the '<em><b>Output</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Output</em>' attribute.
	 * @see #setOutput(String)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_Output()
	 * @model default=""
	 * @generated
	 */
	public String getOutput() {
		return output;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#getOutput <em>Output</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOutput the new value of the '<em>Output</em>' attribute.
	 * @see #getOutput()
	 * @generated
	 */
	public void setOutput(String newOutput) {
		String oldOutput = output;
		output = newOutput;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__OUTPUT, oldOutput, output));
	}

	/**
	 * Returns the value of the '<em><b>Sixteen Bits</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sixteen Bits</em>' attribute.
	 * @see #setSixteenBits(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getRenderSettings_SixteenBits()
	 * @model default="false"
	 * @generated
	 */
	public boolean isSixteenBits() {
		return sixteenBits;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.RenderSettings#isSixteenBits <em>Sixteen Bits</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSixteenBits the new value of the '<em>Sixteen Bits</em>' attribute.
	 * @see #isSixteenBits()
	 * @generated
	 */
	public void setSixteenBits(boolean newSixteenBits) {
		boolean oldSixteenBits = sixteenBits;
		sixteenBits = newSixteenBits;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.RENDER_SETTINGS__SIXTEEN_BITS, oldSixteenBits, sixteenBits));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.RENDER_SETTINGS__CAMERA:
				return getCamera();
			case ScenePackage.RENDER_SETTINGS__WIDTH:
				return getWidth();
			case ScenePackage.RENDER_SETTINGS__HEIGHT:
				return getHeight();
			case ScenePackage.RENDER_SETTINGS__QUALITY:
				return getQuality();
			case ScenePackage.RENDER_SETTINGS__MOTION_BLUR:
				return isMotionBlur();
			case ScenePackage.RENDER_SETTINGS__SHUTTER:
				return getShutter();
			case ScenePackage.RENDER_SETTINGS__BACKGROUND:
				return getBackground();
			case ScenePackage.RENDER_SETTINGS__BACKDROP:
				return getBackdrop();
			case ScenePackage.RENDER_SETTINGS__RANGE:
				return getRange();
			case ScenePackage.RENDER_SETTINGS__START:
				return getStart();
			case ScenePackage.RENDER_SETTINGS__END:
				return getEnd();
			case ScenePackage.RENDER_SETTINGS__RATE:
				return getRate();
			case ScenePackage.RENDER_SETTINGS__OUTPUT:
				return getOutput();
			case ScenePackage.RENDER_SETTINGS__SIXTEEN_BITS:
				return isSixteenBits();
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
			case ScenePackage.RENDER_SETTINGS__CAMERA:
				setCamera((Camera)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__WIDTH:
				setWidth((Integer)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__HEIGHT:
				setHeight((Integer)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__QUALITY:
				setQuality((RenderQuality)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__MOTION_BLUR:
				setMotionBlur((Boolean)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__SHUTTER:
				setShutter((Double)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__BACKGROUND:
				setBackground((BackgroundKind)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__BACKDROP:
				setBackdrop((Rgb)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__RANGE:
				setRange((FilmRange)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__START:
				setStart((Double)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__END:
				setEnd((Double)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__RATE:
				setRate((Double)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__OUTPUT:
				setOutput((String)newValue);
				return;
			case ScenePackage.RENDER_SETTINGS__SIXTEEN_BITS:
				setSixteenBits((Boolean)newValue);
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
			case ScenePackage.RENDER_SETTINGS__CAMERA:
				setCamera((Camera)null);
				return;
			case ScenePackage.RENDER_SETTINGS__WIDTH:
				setWidth(WIDTH_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__QUALITY:
				setQuality(QUALITY_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__MOTION_BLUR:
				setMotionBlur(MOTION_BLUR_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__SHUTTER:
				setShutter(SHUTTER_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__BACKGROUND:
				setBackground(BACKGROUND_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__BACKDROP:
				setBackdrop(BACKDROP_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__RANGE:
				setRange(RANGE_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__START:
				setStart(START_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__END:
				setEnd(END_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__RATE:
				setRate(RATE_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__OUTPUT:
				setOutput(OUTPUT_EDEFAULT);
				return;
			case ScenePackage.RENDER_SETTINGS__SIXTEEN_BITS:
				setSixteenBits(SIXTEEN_BITS_EDEFAULT);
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
			case ScenePackage.RENDER_SETTINGS__CAMERA:
				return camera != null;
			case ScenePackage.RENDER_SETTINGS__WIDTH:
				return width != WIDTH_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__QUALITY:
				return quality != QUALITY_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__MOTION_BLUR:
				return motionBlur != MOTION_BLUR_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__SHUTTER:
				return shutter != SHUTTER_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__BACKGROUND:
				return background != BACKGROUND_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__BACKDROP:
				return BACKDROP_EDEFAULT == null ? backdrop != null : !BACKDROP_EDEFAULT.equals(backdrop);
			case ScenePackage.RENDER_SETTINGS__RANGE:
				return range != RANGE_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__START:
				return start != START_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__END:
				return end != END_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__RATE:
				return rate != RATE_EDEFAULT;
			case ScenePackage.RENDER_SETTINGS__OUTPUT:
				return OUTPUT_EDEFAULT == null ? output != null : !OUTPUT_EDEFAULT.equals(output);
			case ScenePackage.RENDER_SETTINGS__SIXTEEN_BITS:
				return sixteenBits != SIXTEEN_BITS_EDEFAULT;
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
		result.append(" (width: ");
		result.append(width);
		result.append(", height: ");
		result.append(height);
		result.append(", quality: ");
		result.append(quality);
		result.append(", motionBlur: ");
		result.append(motionBlur);
		result.append(", shutter: ");
		result.append(shutter);
		result.append(", background: ");
		result.append(background);
		result.append(", backdrop: ");
		result.append(backdrop);
		result.append(", range: ");
		result.append(range);
		result.append(", start: ");
		result.append(start);
		result.append(", end: ");
		result.append(end);
		result.append(", rate: ");
		result.append(rate);
		result.append(", output: ");
		result.append(output);
		result.append(", sixteenBits: ");
		result.append(sixteenBits);
		result.append(')');
		return result.toString();
	}

} // RenderSettings
