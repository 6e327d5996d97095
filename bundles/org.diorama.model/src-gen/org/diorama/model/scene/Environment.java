/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Environment</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Image-based light from all around. The first included one counts.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Environment#getSource <em>Source</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getPanorama <em>Panorama</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getRight <em>Right</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getLeft <em>Left</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getTop <em>Top</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getBottom <em>Bottom</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getFront <em>Front</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getBack <em>Back</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getColour <em>Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#isBackground <em>Background</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#isSunShadows <em>Sun Shadows</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#isProbe <em>Probe</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getQuality <em>Quality</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getBrightness <em>Brightness</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getContrast <em>Contrast</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getSaturation <em>Saturation</em>}</li>
 *   <li>{@link org.diorama.model.scene.Environment#getTurn <em>Turn</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getEnvironment()
 * @model kind="class"
 *        annotation="parameter ignores='displayed rotation scale onGround'"
 * @generated
 */
public class Environment extends Node {
	/**
	 * The default value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected static final EnvironmentSource SOURCE_EDEFAULT = EnvironmentSource.SKY;

	/**
	 * The cached value of the '{@link #getSource() <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSource()
	 * @generated
	 * @ordered
	 */
	protected EnvironmentSource source = SOURCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getPanorama() <em>Panorama</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPanorama()
	 * @generated
	 * @ordered
	 */
	protected static final String PANORAMA_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getPanorama() <em>Panorama</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPanorama()
	 * @generated
	 * @ordered
	 */
	protected String panorama = PANORAMA_EDEFAULT;

	/**
	 * The default value of the '{@link #getRight() <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRight()
	 * @generated
	 * @ordered
	 */
	protected static final String RIGHT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getRight() <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRight()
	 * @generated
	 * @ordered
	 */
	protected String right = RIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getLeft() <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeft()
	 * @generated
	 * @ordered
	 */
	protected static final String LEFT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLeft() <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeft()
	 * @generated
	 * @ordered
	 */
	protected String left = LEFT_EDEFAULT;

	/**
	 * The default value of the '{@link #getTop() <em>Top</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTop()
	 * @generated
	 * @ordered
	 */
	protected static final String TOP_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTop() <em>Top</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTop()
	 * @generated
	 * @ordered
	 */
	protected String top = TOP_EDEFAULT;

	/**
	 * The default value of the '{@link #getBottom() <em>Bottom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBottom()
	 * @generated
	 * @ordered
	 */
	protected static final String BOTTOM_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getBottom() <em>Bottom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBottom()
	 * @generated
	 * @ordered
	 */
	protected String bottom = BOTTOM_EDEFAULT;

	/**
	 * The default value of the '{@link #getFront() <em>Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFront()
	 * @generated
	 * @ordered
	 */
	protected static final String FRONT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFront() <em>Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFront()
	 * @generated
	 * @ordered
	 */
	protected String front = FRONT_EDEFAULT;

	/**
	 * The default value of the '{@link #getBack() <em>Back</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBack()
	 * @generated
	 * @ordered
	 */
	protected static final String BACK_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getBack() <em>Back</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBack()
	 * @generated
	 * @ordered
	 */
	protected String back = BACK_EDEFAULT;

	/**
	 * The default value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb colour = COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #isBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackground()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BACKGROUND_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isBackground() <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackground()
	 * @generated
	 * @ordered
	 */
	protected boolean background = BACKGROUND_EDEFAULT;

	/**
	 * The default value of the '{@link #isSunShadows() <em>Sun Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSunShadows()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SUN_SHADOWS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isSunShadows() <em>Sun Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSunShadows()
	 * @generated
	 * @ordered
	 */
	protected boolean sunShadows = SUN_SHADOWS_EDEFAULT;

	/**
	 * The default value of the '{@link #isProbe() <em>Probe</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isProbe()
	 * @generated
	 * @ordered
	 */
	protected static final boolean PROBE_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isProbe() <em>Probe</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isProbe()
	 * @generated
	 * @ordered
	 */
	protected boolean probe = PROBE_EDEFAULT;

	/**
	 * The default value of the '{@link #getQuality() <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getQuality()
	 * @generated
	 * @ordered
	 */
	protected static final QualityLevel QUALITY_EDEFAULT = QualityLevel.MEDIUM;

	/**
	 * The cached value of the '{@link #getQuality() <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getQuality()
	 * @generated
	 * @ordered
	 */
	protected QualityLevel quality = QUALITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getBrightness() <em>Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrightness()
	 * @generated
	 * @ordered
	 */
	protected static final double BRIGHTNESS_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getBrightness() <em>Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBrightness()
	 * @generated
	 * @ordered
	 */
	protected double brightness = BRIGHTNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getContrast() <em>Contrast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContrast()
	 * @generated
	 * @ordered
	 */
	protected static final double CONTRAST_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getContrast() <em>Contrast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContrast()
	 * @generated
	 * @ordered
	 */
	protected double contrast = CONTRAST_EDEFAULT;

	/**
	 * The default value of the '{@link #getSaturation() <em>Saturation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSaturation()
	 * @generated
	 * @ordered
	 */
	protected static final double SATURATION_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSaturation() <em>Saturation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSaturation()
	 * @generated
	 * @ordered
	 */
	protected double saturation = SATURATION_EDEFAULT;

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
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Environment() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.ENVIRONMENT;
	}

	/**
	 * Returns the value of the '<em><b>Source</b></em>' attribute.
	 * The default value is <code>"sky"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.EnvironmentSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Source</em>' attribute.
	 * @see org.diorama.model.scene.EnvironmentSource
	 * @see #setSource(EnvironmentSource)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Source()
	 * @model default="sky"
	 *        annotation="parameter label='Source' section='Environment'"
	 * @generated
	 */
	public EnvironmentSource getSource() {
		return source;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getSource <em>Source</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSource the new value of the '<em>Source</em>' attribute.
	 * @see org.diorama.model.scene.EnvironmentSource
	 * @see #getSource()
	 * @generated
	 */
	public void setSource(EnvironmentSource newSource) {
		EnvironmentSource oldSource = source;
		source = newSource == null ? SOURCE_EDEFAULT : newSource;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__SOURCE, oldSource, source));
	}

	/**
	 * Returns the value of the '<em><b>Panorama</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Panorama</em>' attribute.
	 * @see #setPanorama(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Panorama()
	 * @model default=""
	 *        annotation="parameter label='Panorama' section='Environment' extensions='hdr png jpg jpeg webp tga dds' description='An equirectangular image, whose middle lies towards -Z.' when='source:panorama'"
	 * @generated
	 */
	public String getPanorama() {
		return panorama;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getPanorama <em>Panorama</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPanorama the new value of the '<em>Panorama</em>' attribute.
	 * @see #getPanorama()
	 * @generated
	 */
	public void setPanorama(String newPanorama) {
		String oldPanorama = panorama;
		panorama = newPanorama;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__PANORAMA, oldPanorama, panorama));
	}

	/**
	 * Returns the value of the '<em><b>Right</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Right</em>' attribute.
	 * @see #setRight(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Right()
	 * @model default=""
	 *        annotation="parameter label='Right (+X)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getRight() {
		return right;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getRight <em>Right</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRight the new value of the '<em>Right</em>' attribute.
	 * @see #getRight()
	 * @generated
	 */
	public void setRight(String newRight) {
		String oldRight = right;
		right = newRight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__RIGHT, oldRight, right));
	}

	/**
	 * Returns the value of the '<em><b>Left</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Left</em>' attribute.
	 * @see #setLeft(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Left()
	 * @model default=""
	 *        annotation="parameter label='Left (-X)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getLeft() {
		return left;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getLeft <em>Left</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLeft the new value of the '<em>Left</em>' attribute.
	 * @see #getLeft()
	 * @generated
	 */
	public void setLeft(String newLeft) {
		String oldLeft = left;
		left = newLeft;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__LEFT, oldLeft, left));
	}

	/**
	 * Returns the value of the '<em><b>Top</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Top</em>' attribute.
	 * @see #setTop(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Top()
	 * @model default=""
	 *        annotation="parameter label='Top (+Y)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getTop() {
		return top;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getTop <em>Top</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTop the new value of the '<em>Top</em>' attribute.
	 * @see #getTop()
	 * @generated
	 */
	public void setTop(String newTop) {
		String oldTop = top;
		top = newTop;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__TOP, oldTop, top));
	}

	/**
	 * Returns the value of the '<em><b>Bottom</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bottom</em>' attribute.
	 * @see #setBottom(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Bottom()
	 * @model default=""
	 *        annotation="parameter label='Bottom (-Y)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getBottom() {
		return bottom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getBottom <em>Bottom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBottom the new value of the '<em>Bottom</em>' attribute.
	 * @see #getBottom()
	 * @generated
	 */
	public void setBottom(String newBottom) {
		String oldBottom = bottom;
		bottom = newBottom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__BOTTOM, oldBottom, bottom));
	}

	/**
	 * Returns the value of the '<em><b>Front</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Front</em>' attribute.
	 * @see #setFront(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Front()
	 * @model default=""
	 *        annotation="parameter label='Front (-Z)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getFront() {
		return front;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getFront <em>Front</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFront the new value of the '<em>Front</em>' attribute.
	 * @see #getFront()
	 * @generated
	 */
	public void setFront(String newFront) {
		String oldFront = front;
		front = newFront;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__FRONT, oldFront, front));
	}

	/**
	 * Returns the value of the '<em><b>Back</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back</em>' attribute.
	 * @see #setBack(String)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Back()
	 * @model default=""
	 *        annotation="parameter label='Back (+Z)' section='Environment' extensions='hdr png jpg jpeg webp tga dds' when='source:faces'"
	 * @generated
	 */
	public String getBack() {
		return back;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getBack <em>Back</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBack the new value of the '<em>Back</em>' attribute.
	 * @see #getBack()
	 * @generated
	 */
	public void setBack(String newBack) {
		String oldBack = back;
		back = newBack;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__BACK, oldBack, back));
	}

	/**
	 * Returns the value of the '<em><b>Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour</em>' attribute.
	 * @see #setColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Colour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Environment' when='source:colour' keyed='true'"
	 * @generated
	 */
	public Rgb getColour() {
		return colour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getColour <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColour the new value of the '<em>Colour</em>' attribute.
	 * @see #getColour()
	 * @generated
	 */
	public void setColour(Rgb newColour) {
		Rgb oldColour = colour;
		colour = newColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__COLOUR, oldColour, colour));
	}

	/**
	 * Returns the value of the '<em><b>Background</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Background</em>' attribute.
	 * @see #setBackground(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Background()
	 * @model default="true"
	 *        annotation="parameter label='As background' section='Environment' description='Otherwise the sky shows behind the scene.' when='source:panorama faces colour'"
	 * @generated
	 */
	public boolean isBackground() {
		return background;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#isBackground <em>Background</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackground the new value of the '<em>Background</em>' attribute.
	 * @see #isBackground()
	 * @generated
	 */
	public void setBackground(boolean newBackground) {
		boolean oldBackground = background;
		background = newBackground;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__BACKGROUND, oldBackground, background));
	}

	/**
	 * Returns the value of the '<em><b>Sun Shadows</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sun Shadows</em>' attribute.
	 * @see #setSunShadows(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_SunShadows()
	 * @model default="true"
	 *        annotation="parameter label='Sun casts shadows' section='Environment' description='A sun in the panorama becomes a light with shadows, unless a Sun node is included.' when='source:panorama'"
	 * @generated
	 */
	public boolean isSunShadows() {
		return sunShadows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#isSunShadows <em>Sun Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSunShadows the new value of the '<em>Sun Shadows</em>' attribute.
	 * @see #isSunShadows()
	 * @generated
	 */
	public void setSunShadows(boolean newSunShadows) {
		boolean oldSunShadows = sunShadows;
		sunShadows = newSunShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__SUN_SHADOWS, oldSunShadows, sunShadows));
	}

	/**
	 * Returns the value of the '<em><b>Probe</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Probe</em>' attribute.
	 * @see #setProbe(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Probe()
	 * @model default="false"
	 *        annotation="parameter label='Probe' section='Environment' description='Lights with a cubemap of the scene, captured at this node\'s position.'"
	 * @generated
	 */
	public boolean isProbe() {
		return probe;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#isProbe <em>Probe</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newProbe the new value of the '<em>Probe</em>' attribute.
	 * @see #isProbe()
	 * @generated
	 */
	public void setProbe(boolean newProbe) {
		boolean oldProbe = probe;
		probe = newProbe;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__PROBE, oldProbe, probe));
	}

	/**
	 * Returns the value of the '<em><b>Quality</b></em>' attribute.
	 * The default value is <code>"medium"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.QualityLevel}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Quality</em>' attribute.
	 * @see org.diorama.model.scene.QualityLevel
	 * @see #setQuality(QualityLevel)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Quality()
	 * @model default="medium"
	 *        annotation="parameter label='Quality' section='Environment' description='The sharpness of reflections.'"
	 * @generated
	 */
	public QualityLevel getQuality() {
		return quality;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getQuality <em>Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newQuality the new value of the '<em>Quality</em>' attribute.
	 * @see org.diorama.model.scene.QualityLevel
	 * @see #getQuality()
	 * @generated
	 */
	public void setQuality(QualityLevel newQuality) {
		QualityLevel oldQuality = quality;
		quality = newQuality == null ? QUALITY_EDEFAULT : newQuality;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__QUALITY, oldQuality, quality));
	}

	/**
	 * Returns the value of the '<em><b>Brightness</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Brightness</em>' attribute.
	 * @see #setBrightness(double)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Brightness()
	 * @model default="1.0"
	 *        annotation="parameter label='Brightness' section='Adjust' min='0' max='1000' keyed='true'"
	 * @generated
	 */
	public double getBrightness() {
		return brightness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getBrightness <em>Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBrightness the new value of the '<em>Brightness</em>' attribute.
	 * @see #getBrightness()
	 * @generated
	 */
	public void setBrightness(double newBrightness) {
		double oldBrightness = brightness;
		brightness = newBrightness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__BRIGHTNESS, oldBrightness, brightness));
	}

	/**
	 * Returns the value of the '<em><b>Contrast</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Contrast</em>' attribute.
	 * @see #setContrast(double)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Contrast()
	 * @model default="1.0"
	 *        annotation="parameter label='Contrast' section='Adjust' min='0' max='2' keyed='true'"
	 * @generated
	 */
	public double getContrast() {
		return contrast;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getContrast <em>Contrast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newContrast the new value of the '<em>Contrast</em>' attribute.
	 * @see #getContrast()
	 * @generated
	 */
	public void setContrast(double newContrast) {
		double oldContrast = contrast;
		contrast = newContrast;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__CONTRAST, oldContrast, contrast));
	}

	/**
	 * Returns the value of the '<em><b>Saturation</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Saturation</em>' attribute.
	 * @see #setSaturation(double)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Saturation()
	 * @model default="1.0"
	 *        annotation="parameter label='Saturation' section='Adjust' min='0' max='2' keyed='true'"
	 * @generated
	 */
	public double getSaturation() {
		return saturation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getSaturation <em>Saturation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSaturation the new value of the '<em>Saturation</em>' attribute.
	 * @see #getSaturation()
	 * @generated
	 */
	public void setSaturation(double newSaturation) {
		double oldSaturation = saturation;
		saturation = newSaturation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__SATURATION, oldSaturation, saturation));
	}

	/**
	 * Returns the value of the '<em><b>Turn</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turn</em>' attribute.
	 * @see #setTurn(double)
	 * @see org.diorama.model.scene.ScenePackage#getEnvironment_Turn()
	 * @model default="0.0"
	 *        annotation="parameter label='Rotation' section='Adjust' unit='\260' min='-3600' max='3600' description='About the vertical.' when='source:panorama faces' keyed='true'"
	 * @generated
	 */
	public double getTurn() {
		return turn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Environment#getTurn <em>Turn</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ENVIRONMENT__TURN, oldTurn, turn));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.ENVIRONMENT__SOURCE:
				return getSource();
			case ScenePackage.ENVIRONMENT__PANORAMA:
				return getPanorama();
			case ScenePackage.ENVIRONMENT__RIGHT:
				return getRight();
			case ScenePackage.ENVIRONMENT__LEFT:
				return getLeft();
			case ScenePackage.ENVIRONMENT__TOP:
				return getTop();
			case ScenePackage.ENVIRONMENT__BOTTOM:
				return getBottom();
			case ScenePackage.ENVIRONMENT__FRONT:
				return getFront();
			case ScenePackage.ENVIRONMENT__BACK:
				return getBack();
			case ScenePackage.ENVIRONMENT__COLOUR:
				return getColour();
			case ScenePackage.ENVIRONMENT__BACKGROUND:
				return isBackground();
			case ScenePackage.ENVIRONMENT__SUN_SHADOWS:
				return isSunShadows();
			case ScenePackage.ENVIRONMENT__PROBE:
				return isProbe();
			case ScenePackage.ENVIRONMENT__QUALITY:
				return getQuality();
			case ScenePackage.ENVIRONMENT__BRIGHTNESS:
				return getBrightness();
			case ScenePackage.ENVIRONMENT__CONTRAST:
				return getContrast();
			case ScenePackage.ENVIRONMENT__SATURATION:
				return getSaturation();
			case ScenePackage.ENVIRONMENT__TURN:
				return getTurn();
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
			case ScenePackage.ENVIRONMENT__SOURCE:
				setSource((EnvironmentSource)newValue);
				return;
			case ScenePackage.ENVIRONMENT__PANORAMA:
				setPanorama((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__RIGHT:
				setRight((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__LEFT:
				setLeft((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__TOP:
				setTop((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__BOTTOM:
				setBottom((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__FRONT:
				setFront((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__BACK:
				setBack((String)newValue);
				return;
			case ScenePackage.ENVIRONMENT__COLOUR:
				setColour((Rgb)newValue);
				return;
			case ScenePackage.ENVIRONMENT__BACKGROUND:
				setBackground((Boolean)newValue);
				return;
			case ScenePackage.ENVIRONMENT__SUN_SHADOWS:
				setSunShadows((Boolean)newValue);
				return;
			case ScenePackage.ENVIRONMENT__PROBE:
				setProbe((Boolean)newValue);
				return;
			case ScenePackage.ENVIRONMENT__QUALITY:
				setQuality((QualityLevel)newValue);
				return;
			case ScenePackage.ENVIRONMENT__BRIGHTNESS:
				setBrightness((Double)newValue);
				return;
			case ScenePackage.ENVIRONMENT__CONTRAST:
				setContrast((Double)newValue);
				return;
			case ScenePackage.ENVIRONMENT__SATURATION:
				setSaturation((Double)newValue);
				return;
			case ScenePackage.ENVIRONMENT__TURN:
				setTurn((Double)newValue);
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
			case ScenePackage.ENVIRONMENT__SOURCE:
				setSource(SOURCE_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__PANORAMA:
				setPanorama(PANORAMA_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__RIGHT:
				setRight(RIGHT_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__LEFT:
				setLeft(LEFT_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__TOP:
				setTop(TOP_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__BOTTOM:
				setBottom(BOTTOM_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__FRONT:
				setFront(FRONT_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__BACK:
				setBack(BACK_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__COLOUR:
				setColour(COLOUR_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__BACKGROUND:
				setBackground(BACKGROUND_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__SUN_SHADOWS:
				setSunShadows(SUN_SHADOWS_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__PROBE:
				setProbe(PROBE_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__QUALITY:
				setQuality(QUALITY_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__BRIGHTNESS:
				setBrightness(BRIGHTNESS_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__CONTRAST:
				setContrast(CONTRAST_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__SATURATION:
				setSaturation(SATURATION_EDEFAULT);
				return;
			case ScenePackage.ENVIRONMENT__TURN:
				setTurn(TURN_EDEFAULT);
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
			case ScenePackage.ENVIRONMENT__SOURCE:
				return source != SOURCE_EDEFAULT;
			case ScenePackage.ENVIRONMENT__PANORAMA:
				return PANORAMA_EDEFAULT == null ? panorama != null : !PANORAMA_EDEFAULT.equals(panorama);
			case ScenePackage.ENVIRONMENT__RIGHT:
				return RIGHT_EDEFAULT == null ? right != null : !RIGHT_EDEFAULT.equals(right);
			case ScenePackage.ENVIRONMENT__LEFT:
				return LEFT_EDEFAULT == null ? left != null : !LEFT_EDEFAULT.equals(left);
			case ScenePackage.ENVIRONMENT__TOP:
				return TOP_EDEFAULT == null ? top != null : !TOP_EDEFAULT.equals(top);
			case ScenePackage.ENVIRONMENT__BOTTOM:
				return BOTTOM_EDEFAULT == null ? bottom != null : !BOTTOM_EDEFAULT.equals(bottom);
			case ScenePackage.ENVIRONMENT__FRONT:
				return FRONT_EDEFAULT == null ? front != null : !FRONT_EDEFAULT.equals(front);
			case ScenePackage.ENVIRONMENT__BACK:
				return BACK_EDEFAULT == null ? back != null : !BACK_EDEFAULT.equals(back);
			case ScenePackage.ENVIRONMENT__COLOUR:
				return COLOUR_EDEFAULT == null ? colour != null : !COLOUR_EDEFAULT.equals(colour);
			case ScenePackage.ENVIRONMENT__BACKGROUND:
				return background != BACKGROUND_EDEFAULT;
			case ScenePackage.ENVIRONMENT__SUN_SHADOWS:
				return sunShadows != SUN_SHADOWS_EDEFAULT;
			case ScenePackage.ENVIRONMENT__PROBE:
				return probe != PROBE_EDEFAULT;
			case ScenePackage.ENVIRONMENT__QUALITY:
				return quality != QUALITY_EDEFAULT;
			case ScenePackage.ENVIRONMENT__BRIGHTNESS:
				return brightness != BRIGHTNESS_EDEFAULT;
			case ScenePackage.ENVIRONMENT__CONTRAST:
				return contrast != CONTRAST_EDEFAULT;
			case ScenePackage.ENVIRONMENT__SATURATION:
				return saturation != SATURATION_EDEFAULT;
			case ScenePackage.ENVIRONMENT__TURN:
				return turn != TURN_EDEFAULT;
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
		result.append(" (source: ");
		result.append(source);
		result.append(", panorama: ");
		result.append(panorama);
		result.append(", right: ");
		result.append(right);
		result.append(", left: ");
		result.append(left);
		result.append(", top: ");
		result.append(top);
		result.append(", bottom: ");
		result.append(bottom);
		result.append(", front: ");
		result.append(front);
		result.append(", back: ");
		result.append(back);
		result.append(", colour: ");
		result.append(colour);
		result.append(", background: ");
		result.append(background);
		result.append(", sunShadows: ");
		result.append(sunShadows);
		result.append(", probe: ");
		result.append(probe);
		result.append(", quality: ");
		result.append(quality);
		result.append(", brightness: ");
		result.append(brightness);
		result.append(", contrast: ");
		result.append(contrast);
		result.append(", saturation: ");
		result.append(saturation);
		result.append(", turn: ");
		result.append(turn);
		result.append(')');
		return result.toString();
	}

} // Environment
