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
 * A representation of the model object '<em><b>Generator</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Places for instances, from the transform generator that kind names. A node and all generators under it make one formation.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Generator#getKind <em>Kind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getSettings <em>Settings</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getSurface <em>Surface</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getText <em>Text</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getFont <em>Font</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getAlignment <em>Alignment</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getLetterSpacing <em>Letter Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getLineSpacing <em>Line Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getDrawing <em>Drawing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getImage <em>Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getInk <em>Ink</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getJitter <em>Jitter</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getTurnJitter <em>Turn Jitter</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getSizeJitter <em>Size Jitter</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getSeed <em>Seed</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getMask <em>Mask</em>}</li>
 *   <li>{@link org.diorama.model.scene.Generator#getLeftOut <em>Left Out</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getGenerator()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround' folded='Jitter'"
 * @generated
 */
public class Generator extends Node {
	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final String KIND_EDEFAULT = "grid";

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
	 * The cached value of the '{@link #getSurface() <em>Surface</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSurface()
	 * @generated
	 * @ordered
	 */
	protected Node surface;

	/**
	 * The default value of the '{@link #getText() <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getText()
	 * @generated
	 * @ordered
	 */
	protected static final String TEXT_EDEFAULT = "Text";

	/**
	 * The cached value of the '{@link #getText() <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getText()
	 * @generated
	 * @ordered
	 */
	protected String text = TEXT_EDEFAULT;

	/**
	 * The default value of the '{@link #getFont() <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFont()
	 * @generated
	 * @ordered
	 */
	protected static final String FONT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFont() <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFont()
	 * @generated
	 * @ordered
	 */
	protected String font = FONT_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlignment() <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlignment()
	 * @generated
	 * @ordered
	 */
	protected static final TextAlignment ALIGNMENT_EDEFAULT = TextAlignment.CENTRE;

	/**
	 * The cached value of the '{@link #getAlignment() <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlignment()
	 * @generated
	 * @ordered
	 */
	protected TextAlignment alignment = ALIGNMENT_EDEFAULT;

	/**
	 * The default value of the '{@link #getLetterSpacing() <em>Letter Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLetterSpacing()
	 * @generated
	 * @ordered
	 */
	protected static final double LETTER_SPACING_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLetterSpacing() <em>Letter Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLetterSpacing()
	 * @generated
	 * @ordered
	 */
	protected double letterSpacing = LETTER_SPACING_EDEFAULT;

	/**
	 * The default value of the '{@link #getLineSpacing() <em>Line Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLineSpacing()
	 * @generated
	 * @ordered
	 */
	protected static final double LINE_SPACING_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getLineSpacing() <em>Line Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLineSpacing()
	 * @generated
	 * @ordered
	 */
	protected double lineSpacing = LINE_SPACING_EDEFAULT;

	/**
	 * The default value of the '{@link #getDrawing() <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawing()
	 * @generated
	 * @ordered
	 */
	protected static final String DRAWING_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDrawing() <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawing()
	 * @generated
	 * @ordered
	 */
	protected String drawing = DRAWING_EDEFAULT;

	/**
	 * The default value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected static final String IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected String image = IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getInk() <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInk()
	 * @generated
	 * @ordered
	 */
	protected static final InkKind INK_EDEFAULT = InkKind.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getInk() <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInk()
	 * @generated
	 * @ordered
	 */
	protected InkKind ink = INK_EDEFAULT;

	/**
	 * The default value of the '{@link #getJitter() <em>Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getJitter()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 JITTER_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getJitter() <em>Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getJitter()
	 * @generated
	 * @ordered
	 */
	protected Vec3 jitter = JITTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getTurnJitter() <em>Turn Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurnJitter()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 TURN_JITTER_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getTurnJitter() <em>Turn Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurnJitter()
	 * @generated
	 * @ordered
	 */
	protected Vec3 turnJitter = TURN_JITTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSizeJitter() <em>Size Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSizeJitter()
	 * @generated
	 * @ordered
	 */
	protected static final double SIZE_JITTER_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSizeJitter() <em>Size Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSizeJitter()
	 * @generated
	 * @ordered
	 */
	protected double sizeJitter = SIZE_JITTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSeed() <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSeed()
	 * @generated
	 * @ordered
	 */
	protected static final int SEED_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getSeed() <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSeed()
	 * @generated
	 * @ordered
	 */
	protected int seed = SEED_EDEFAULT;

	/**
	 * The default value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected static final String MASK_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMask() <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMask()
	 * @generated
	 * @ordered
	 */
	protected String mask = MASK_EDEFAULT;

	/**
	 * The default value of the '{@link #getLeftOut() <em>Left Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeftOut()
	 * @generated
	 * @ordered
	 */
	protected static final String LEFT_OUT_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLeftOut() <em>Left Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLeftOut()
	 * @generated
	 * @ordered
	 */
	protected String leftOut = LEFT_OUT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Generator() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.GENERATOR;
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The default value is <code>"grid"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see #setKind(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Kind()
	 * @model default="grid"
	 * @generated
	 */
	public String getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getKind <em>Kind</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Settings</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Setting}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Settings</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Settings()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Setting> getSettings() {
		if (settings == null) {
			settings = new EObjectContainmentEList<Setting>(Setting.class, this, ScenePackage.GENERATOR__SETTINGS);
		}
		return settings;
	}

	/**
	 * Returns the value of the '<em><b>Surface</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Surface</em>' reference.
	 * @see #setSurface(Node)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Surface()
	 * @model resolveProxies="false"
	 *        annotation="parameter when='kind:surface terrain fill' targets='MeshNode TerrainNode' label='Mesh or terrain'"
	 * @generated
	 */
	public Node getSurface() {
		return surface;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getSurface <em>Surface</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSurface the new value of the '<em>Surface</em>' reference.
	 * @see #getSurface()
	 * @generated
	 */
	public void setSurface(Node newSurface) {
		Node oldSurface = surface;
		surface = newSurface;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__SURFACE, oldSurface, surface));
	}

	/**
	 * Returns the value of the '<em><b>Text</b></em>' attribute.
	 * The default value is <code>"Text"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Text</em>' attribute.
	 * @see #setText(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Text()
	 * @model default="Text"
	 *        annotation="parameter label='Text' description='Type \\n to start a new line.' when='kind:text'"
	 * @generated
	 */
	public String getText() {
		return text;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getText <em>Text</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newText the new value of the '<em>Text</em>' attribute.
	 * @see #getText()
	 * @generated
	 */
	public void setText(String newText) {
		String oldText = text;
		text = newText;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__TEXT, oldText, text));
	}

	/**
	 * Returns the value of the '<em><b>Font</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Font</em>' attribute.
	 * @see #setFont(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Font()
	 * @model default=""
	 *        annotation="parameter label='Font' extensions='ttf otf' description='A TrueType or OpenType file. With none, it is Inter Bold.' when='kind:text'"
	 * @generated
	 */
	public String getFont() {
		return font;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getFont <em>Font</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFont the new value of the '<em>Font</em>' attribute.
	 * @see #getFont()
	 * @generated
	 */
	public void setFont(String newFont) {
		String oldFont = font;
		font = newFont;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__FONT, oldFont, font));
	}

	/**
	 * Returns the value of the '<em><b>Alignment</b></em>' attribute.
	 * The default value is <code>"centre"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextAlignment}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Alignment</em>' attribute.
	 * @see org.diorama.model.scene.TextAlignment
	 * @see #setAlignment(TextAlignment)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Alignment()
	 * @model default="centre"
	 *        annotation="parameter label='Align lines' when='kind:text'"
	 * @generated
	 */
	public TextAlignment getAlignment() {
		return alignment;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getAlignment <em>Alignment</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlignment the new value of the '<em>Alignment</em>' attribute.
	 * @see org.diorama.model.scene.TextAlignment
	 * @see #getAlignment()
	 * @generated
	 */
	public void setAlignment(TextAlignment newAlignment) {
		TextAlignment oldAlignment = alignment;
		alignment = newAlignment == null ? ALIGNMENT_EDEFAULT : newAlignment;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__ALIGNMENT, oldAlignment, alignment));
	}

	/**
	 * Returns the value of the '<em><b>Letter Spacing</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Letter Spacing</em>' attribute.
	 * @see #setLetterSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_LetterSpacing()
	 * @model default="0.0"
	 *        annotation="parameter label='Letter spacing' min='-0.5' max='10' description='Added between letters, as a share of the height.' when='kind:text'"
	 * @generated
	 */
	public double getLetterSpacing() {
		return letterSpacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getLetterSpacing <em>Letter Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLetterSpacing the new value of the '<em>Letter Spacing</em>' attribute.
	 * @see #getLetterSpacing()
	 * @generated
	 */
	public void setLetterSpacing(double newLetterSpacing) {
		double oldLetterSpacing = letterSpacing;
		letterSpacing = newLetterSpacing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__LETTER_SPACING, oldLetterSpacing, letterSpacing));
	}

	/**
	 * Returns the value of the '<em><b>Line Spacing</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Line Spacing</em>' attribute.
	 * @see #setLineSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_LineSpacing()
	 * @model default="1.0"
	 *        annotation="parameter label='Line spacing' min='0.1' max='10' description='As a multiple of the usual spacing.' when='kind:text'"
	 * @generated
	 */
	public double getLineSpacing() {
		return lineSpacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getLineSpacing <em>Line Spacing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLineSpacing the new value of the '<em>Line Spacing</em>' attribute.
	 * @see #getLineSpacing()
	 * @generated
	 */
	public void setLineSpacing(double newLineSpacing) {
		double oldLineSpacing = lineSpacing;
		lineSpacing = newLineSpacing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__LINE_SPACING, oldLineSpacing, lineSpacing));
	}

	/**
	 * Returns the value of the '<em><b>Drawing</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Drawing</em>' attribute.
	 * @see #setDrawing(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Drawing()
	 * @model default=""
	 *        annotation="parameter label='Drawing' extensions='svg' when='kind:svg'"
	 * @generated
	 */
	public String getDrawing() {
		return drawing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getDrawing <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDrawing the new value of the '<em>Drawing</em>' attribute.
	 * @see #getDrawing()
	 * @generated
	 */
	public void setDrawing(String newDrawing) {
		String oldDrawing = drawing;
		drawing = newDrawing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__DRAWING, oldDrawing, drawing));
	}

	/**
	 * Returns the value of the '<em><b>Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Image</em>' attribute.
	 * @see #setImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Image()
	 * @model default=""
	 *        annotation="parameter label='Image' extensions='png jpg jpeg webp tga dds' when='kind:image'"
	 * @generated
	 */
	public String getImage() {
		return image;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getImage <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newImage the new value of the '<em>Image</em>' attribute.
	 * @see #getImage()
	 * @generated
	 */
	public void setImage(String newImage) {
		String oldImage = image;
		image = newImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__IMAGE, oldImage, image));
	}

	/**
	 * Returns the value of the '<em><b>Ink</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.InkKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ink</em>' attribute.
	 * @see org.diorama.model.scene.InkKind
	 * @see #setInk(InkKind)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Ink()
	 * @model default="automatic"
	 *        annotation="parameter label='Takes' description='Which part of the picture is the shape.' when='kind:svg image'"
	 * @generated
	 */
	public InkKind getInk() {
		return ink;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getInk <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInk the new value of the '<em>Ink</em>' attribute.
	 * @see org.diorama.model.scene.InkKind
	 * @see #getInk()
	 * @generated
	 */
	public void setInk(InkKind newInk) {
		InkKind oldInk = ink;
		ink = newInk == null ? INK_EDEFAULT : newInk;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__INK, oldInk, ink));
	}

	/**
	 * Returns the value of the '<em><b>Jitter</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Jitter</em>' attribute.
	 * @see #setJitter(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Jitter()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Shift' section='Jitter' unit='m' min='0' max='1e5' description='The most by which each place is moved at random.'"
	 * @generated
	 */
	public Vec3 getJitter() {
		return jitter;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getJitter <em>Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newJitter the new value of the '<em>Jitter</em>' attribute.
	 * @see #getJitter()
	 * @generated
	 */
	public void setJitter(Vec3 newJitter) {
		Vec3 oldJitter = jitter;
		jitter = newJitter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__JITTER, oldJitter, jitter));
	}

	/**
	 * Returns the value of the '<em><b>Turn Jitter</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turn Jitter</em>' attribute.
	 * @see #setTurnJitter(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_TurnJitter()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Turn' section='Jitter' unit='\260' min='0' max='1e5' description='The most by which each place is turned at random.'"
	 * @generated
	 */
	public Vec3 getTurnJitter() {
		return turnJitter;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getTurnJitter <em>Turn Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTurnJitter the new value of the '<em>Turn Jitter</em>' attribute.
	 * @see #getTurnJitter()
	 * @generated
	 */
	public void setTurnJitter(Vec3 newTurnJitter) {
		Vec3 oldTurnJitter = turnJitter;
		turnJitter = newTurnJitter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__TURN_JITTER, oldTurnJitter, turnJitter));
	}

	/**
	 * Returns the value of the '<em><b>Size Jitter</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Size Jitter</em>' attribute.
	 * @see #setSizeJitter(double)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_SizeJitter()
	 * @model default="0.0"
	 *        annotation="parameter label='Scale' section='Jitter' min='0' max='1' description='The share by which each may be larger or smaller.'"
	 * @generated
	 */
	public double getSizeJitter() {
		return sizeJitter;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getSizeJitter <em>Size Jitter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSizeJitter the new value of the '<em>Size Jitter</em>' attribute.
	 * @see #getSizeJitter()
	 * @generated
	 */
	public void setSizeJitter(double newSizeJitter) {
		double oldSizeJitter = sizeJitter;
		sizeJitter = newSizeJitter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__SIZE_JITTER, oldSizeJitter, sizeJitter));
	}

	/**
	 * Returns the value of the '<em><b>Seed</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Seed</em>' attribute.
	 * @see #setSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Seed()
	 * @model default="1"
	 *        annotation="parameter label='Seed' section='Jitter' min='0' max='999999' description='Of the jitter, and of scattered places.'"
	 * @generated
	 */
	public int getSeed() {
		return seed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getSeed <em>Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSeed the new value of the '<em>Seed</em>' attribute.
	 * @see #getSeed()
	 * @generated
	 */
	public void setSeed(int newSeed) {
		int oldSeed = seed;
		seed = newSeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__SEED, oldSeed, seed));
	}

	/**
	 * Returns the value of the '<em><b>Mask</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Mask</em>' attribute.
	 * @see #setMask(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_Mask()
	 * @model default=""
	 *        annotation="parameter label='Mask' section='Leave out' extensions='png jpg jpeg webp tga dds' description='An image over the generator\'s flat side. Places under its dark parts are left out.'"
	 * @generated
	 */
	public String getMask() {
		return mask;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getMask <em>Mask</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMask the new value of the '<em>Mask</em>' attribute.
	 * @see #getMask()
	 * @generated
	 */
	public void setMask(String newMask) {
		String oldMask = mask;
		mask = newMask;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__MASK, oldMask, mask));
	}

	/**
	 * Returns the value of the '<em><b>Left Out</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Left Out</em>' attribute.
	 * @see #setLeftOut(String)
	 * @see org.diorama.model.scene.ScenePackage#getGenerator_LeftOut()
	 * @model default=""
	 * @generated
	 */
	public String getLeftOut() {
		return leftOut;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Generator#getLeftOut <em>Left Out</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLeftOut the new value of the '<em>Left Out</em>' attribute.
	 * @see #getLeftOut()
	 * @generated
	 */
	public void setLeftOut(String newLeftOut) {
		String oldLeftOut = leftOut;
		leftOut = newLeftOut;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.GENERATOR__LEFT_OUT, oldLeftOut, leftOut));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.GENERATOR__SETTINGS:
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
			case ScenePackage.GENERATOR__KIND:
				return getKind();
			case ScenePackage.GENERATOR__SETTINGS:
				return getSettings();
			case ScenePackage.GENERATOR__SURFACE:
				return getSurface();
			case ScenePackage.GENERATOR__TEXT:
				return getText();
			case ScenePackage.GENERATOR__FONT:
				return getFont();
			case ScenePackage.GENERATOR__ALIGNMENT:
				return getAlignment();
			case ScenePackage.GENERATOR__LETTER_SPACING:
				return getLetterSpacing();
			case ScenePackage.GENERATOR__LINE_SPACING:
				return getLineSpacing();
			case ScenePackage.GENERATOR__DRAWING:
				return getDrawing();
			case ScenePackage.GENERATOR__IMAGE:
				return getImage();
			case ScenePackage.GENERATOR__INK:
				return getInk();
			case ScenePackage.GENERATOR__JITTER:
				return getJitter();
			case ScenePackage.GENERATOR__TURN_JITTER:
				return getTurnJitter();
			case ScenePackage.GENERATOR__SIZE_JITTER:
				return getSizeJitter();
			case ScenePackage.GENERATOR__SEED:
				return getSeed();
			case ScenePackage.GENERATOR__MASK:
				return getMask();
			case ScenePackage.GENERATOR__LEFT_OUT:
				return getLeftOut();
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
			case ScenePackage.GENERATOR__KIND:
				setKind((String)newValue);
				return;
			case ScenePackage.GENERATOR__SETTINGS:
				getSettings().clear();
				getSettings().addAll((Collection<? extends Setting>)newValue);
				return;
			case ScenePackage.GENERATOR__SURFACE:
				setSurface((Node)newValue);
				return;
			case ScenePackage.GENERATOR__TEXT:
				setText((String)newValue);
				return;
			case ScenePackage.GENERATOR__FONT:
				setFont((String)newValue);
				return;
			case ScenePackage.GENERATOR__ALIGNMENT:
				setAlignment((TextAlignment)newValue);
				return;
			case ScenePackage.GENERATOR__LETTER_SPACING:
				setLetterSpacing((Double)newValue);
				return;
			case ScenePackage.GENERATOR__LINE_SPACING:
				setLineSpacing((Double)newValue);
				return;
			case ScenePackage.GENERATOR__DRAWING:
				setDrawing((String)newValue);
				return;
			case ScenePackage.GENERATOR__IMAGE:
				setImage((String)newValue);
				return;
			case ScenePackage.GENERATOR__INK:
				setInk((InkKind)newValue);
				return;
			case ScenePackage.GENERATOR__JITTER:
				setJitter((Vec3)newValue);
				return;
			case ScenePackage.GENERATOR__TURN_JITTER:
				setTurnJitter((Vec3)newValue);
				return;
			case ScenePackage.GENERATOR__SIZE_JITTER:
				setSizeJitter((Double)newValue);
				return;
			case ScenePackage.GENERATOR__SEED:
				setSeed((Integer)newValue);
				return;
			case ScenePackage.GENERATOR__MASK:
				setMask((String)newValue);
				return;
			case ScenePackage.GENERATOR__LEFT_OUT:
				setLeftOut((String)newValue);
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
			case ScenePackage.GENERATOR__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__SETTINGS:
				getSettings().clear();
				return;
			case ScenePackage.GENERATOR__SURFACE:
				setSurface((Node)null);
				return;
			case ScenePackage.GENERATOR__TEXT:
				setText(TEXT_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__FONT:
				setFont(FONT_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__ALIGNMENT:
				setAlignment(ALIGNMENT_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__LETTER_SPACING:
				setLetterSpacing(LETTER_SPACING_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__LINE_SPACING:
				setLineSpacing(LINE_SPACING_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__DRAWING:
				setDrawing(DRAWING_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__IMAGE:
				setImage(IMAGE_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__INK:
				setInk(INK_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__JITTER:
				setJitter(JITTER_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__TURN_JITTER:
				setTurnJitter(TURN_JITTER_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__SIZE_JITTER:
				setSizeJitter(SIZE_JITTER_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__SEED:
				setSeed(SEED_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__MASK:
				setMask(MASK_EDEFAULT);
				return;
			case ScenePackage.GENERATOR__LEFT_OUT:
				setLeftOut(LEFT_OUT_EDEFAULT);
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
			case ScenePackage.GENERATOR__KIND:
				return KIND_EDEFAULT == null ? kind != null : !KIND_EDEFAULT.equals(kind);
			case ScenePackage.GENERATOR__SETTINGS:
				return settings != null && !settings.isEmpty();
			case ScenePackage.GENERATOR__SURFACE:
				return surface != null;
			case ScenePackage.GENERATOR__TEXT:
				return TEXT_EDEFAULT == null ? text != null : !TEXT_EDEFAULT.equals(text);
			case ScenePackage.GENERATOR__FONT:
				return FONT_EDEFAULT == null ? font != null : !FONT_EDEFAULT.equals(font);
			case ScenePackage.GENERATOR__ALIGNMENT:
				return alignment != ALIGNMENT_EDEFAULT;
			case ScenePackage.GENERATOR__LETTER_SPACING:
				return letterSpacing != LETTER_SPACING_EDEFAULT;
			case ScenePackage.GENERATOR__LINE_SPACING:
				return lineSpacing != LINE_SPACING_EDEFAULT;
			case ScenePackage.GENERATOR__DRAWING:
				return DRAWING_EDEFAULT == null ? drawing != null : !DRAWING_EDEFAULT.equals(drawing);
			case ScenePackage.GENERATOR__IMAGE:
				return IMAGE_EDEFAULT == null ? image != null : !IMAGE_EDEFAULT.equals(image);
			case ScenePackage.GENERATOR__INK:
				return ink != INK_EDEFAULT;
			case ScenePackage.GENERATOR__JITTER:
				return JITTER_EDEFAULT == null ? jitter != null : !JITTER_EDEFAULT.equals(jitter);
			case ScenePackage.GENERATOR__TURN_JITTER:
				return TURN_JITTER_EDEFAULT == null ? turnJitter != null : !TURN_JITTER_EDEFAULT.equals(turnJitter);
			case ScenePackage.GENERATOR__SIZE_JITTER:
				return sizeJitter != SIZE_JITTER_EDEFAULT;
			case ScenePackage.GENERATOR__SEED:
				return seed != SEED_EDEFAULT;
			case ScenePackage.GENERATOR__MASK:
				return MASK_EDEFAULT == null ? mask != null : !MASK_EDEFAULT.equals(mask);
			case ScenePackage.GENERATOR__LEFT_OUT:
				return LEFT_OUT_EDEFAULT == null ? leftOut != null : !LEFT_OUT_EDEFAULT.equals(leftOut);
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
		result.append(", text: ");
		result.append(text);
		result.append(", font: ");
		result.append(font);
		result.append(", alignment: ");
		result.append(alignment);
		result.append(", letterSpacing: ");
		result.append(letterSpacing);
		result.append(", lineSpacing: ");
		result.append(lineSpacing);
		result.append(", drawing: ");
		result.append(drawing);
		result.append(", image: ");
		result.append(image);
		result.append(", ink: ");
		result.append(ink);
		result.append(", jitter: ");
		result.append(jitter);
		result.append(", turnJitter: ");
		result.append(turnJitter);
		result.append(", sizeJitter: ");
		result.append(sizeJitter);
		result.append(", seed: ");
		result.append(seed);
		result.append(", mask: ");
		result.append(mask);
		result.append(", leftOut: ");
		result.append(leftOut);
		result.append(')');
		return result.toString();
	}

} // Generator
