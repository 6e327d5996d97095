/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Text Mesh</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A text, whose letters are its parts.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.TextMesh#getText <em>Text</em>}</li>
 *   <li>{@link org.diorama.model.scene.TextMesh#getFont <em>Font</em>}</li>
 *   <li>{@link org.diorama.model.scene.TextMesh#getAlignment <em>Alignment</em>}</li>
 *   <li>{@link org.diorama.model.scene.TextMesh#getLetterSpacing <em>Letter Spacing</em>}</li>
 *   <li>{@link org.diorama.model.scene.TextMesh#getLineSpacing <em>Line Spacing</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getTextMesh()
 * @model kind="class"
 * @generated
 */
public class TextMesh extends ExtrudedMesh {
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
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected TextMesh() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.TEXT_MESH;
	}

	/**
	 * Returns the value of the '<em><b>Text</b></em>' attribute.
	 * The default value is <code>"Text"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Text</em>' attribute.
	 * @see #setText(String)
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh_Text()
	 * @model default="Text"
	 *        annotation="parameter label='Text' description='Type \\n to start a new line.'"
	 * @generated
	 */
	public String getText() {
		return text;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TextMesh#getText <em>Text</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TEXT_MESH__TEXT, oldText, text));
	}

	/**
	 * Returns the value of the '<em><b>Font</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Font</em>' attribute.
	 * @see #setFont(String)
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh_Font()
	 * @model default=""
	 *        annotation="parameter label='Font' extensions='ttf otf' description='A TrueType or OpenType file. With none, it is Inter Bold.'"
	 * @generated
	 */
	public String getFont() {
		return font;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TextMesh#getFont <em>Font</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TEXT_MESH__FONT, oldFont, font));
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
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh_Alignment()
	 * @model default="centre"
	 *        annotation="parameter label='Align lines'"
	 * @generated
	 */
	public TextAlignment getAlignment() {
		return alignment;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TextMesh#getAlignment <em>Alignment</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TEXT_MESH__ALIGNMENT, oldAlignment, alignment));
	}

	/**
	 * Returns the value of the '<em><b>Letter Spacing</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Letter Spacing</em>' attribute.
	 * @see #setLetterSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh_LetterSpacing()
	 * @model default="0.0"
	 *        annotation="parameter label='Letter spacing' min='-0.5' max='10' description='Added between letters, as a share of the height.'"
	 * @generated
	 */
	public double getLetterSpacing() {
		return letterSpacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TextMesh#getLetterSpacing <em>Letter Spacing</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TEXT_MESH__LETTER_SPACING, oldLetterSpacing, letterSpacing));
	}

	/**
	 * Returns the value of the '<em><b>Line Spacing</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Line Spacing</em>' attribute.
	 * @see #setLineSpacing(double)
	 * @see org.diorama.model.scene.ScenePackage#getTextMesh_LineSpacing()
	 * @model default="1.0"
	 *        annotation="parameter label='Line spacing' min='0.1' max='10' description='As a multiple of the usual spacing.'"
	 * @generated
	 */
	public double getLineSpacing() {
		return lineSpacing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TextMesh#getLineSpacing <em>Line Spacing</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TEXT_MESH__LINE_SPACING, oldLineSpacing, lineSpacing));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.TEXT_MESH__TEXT:
				return getText();
			case ScenePackage.TEXT_MESH__FONT:
				return getFont();
			case ScenePackage.TEXT_MESH__ALIGNMENT:
				return getAlignment();
			case ScenePackage.TEXT_MESH__LETTER_SPACING:
				return getLetterSpacing();
			case ScenePackage.TEXT_MESH__LINE_SPACING:
				return getLineSpacing();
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
			case ScenePackage.TEXT_MESH__TEXT:
				setText((String)newValue);
				return;
			case ScenePackage.TEXT_MESH__FONT:
				setFont((String)newValue);
				return;
			case ScenePackage.TEXT_MESH__ALIGNMENT:
				setAlignment((TextAlignment)newValue);
				return;
			case ScenePackage.TEXT_MESH__LETTER_SPACING:
				setLetterSpacing((Double)newValue);
				return;
			case ScenePackage.TEXT_MESH__LINE_SPACING:
				setLineSpacing((Double)newValue);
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
			case ScenePackage.TEXT_MESH__TEXT:
				setText(TEXT_EDEFAULT);
				return;
			case ScenePackage.TEXT_MESH__FONT:
				setFont(FONT_EDEFAULT);
				return;
			case ScenePackage.TEXT_MESH__ALIGNMENT:
				setAlignment(ALIGNMENT_EDEFAULT);
				return;
			case ScenePackage.TEXT_MESH__LETTER_SPACING:
				setLetterSpacing(LETTER_SPACING_EDEFAULT);
				return;
			case ScenePackage.TEXT_MESH__LINE_SPACING:
				setLineSpacing(LINE_SPACING_EDEFAULT);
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
			case ScenePackage.TEXT_MESH__TEXT:
				return TEXT_EDEFAULT == null ? text != null : !TEXT_EDEFAULT.equals(text);
			case ScenePackage.TEXT_MESH__FONT:
				return FONT_EDEFAULT == null ? font != null : !FONT_EDEFAULT.equals(font);
			case ScenePackage.TEXT_MESH__ALIGNMENT:
				return alignment != ALIGNMENT_EDEFAULT;
			case ScenePackage.TEXT_MESH__LETTER_SPACING:
				return letterSpacing != LETTER_SPACING_EDEFAULT;
			case ScenePackage.TEXT_MESH__LINE_SPACING:
				return lineSpacing != LINE_SPACING_EDEFAULT;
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
		result.append(" (text: ");
		result.append(text);
		result.append(", font: ");
		result.append(font);
		result.append(", alignment: ");
		result.append(alignment);
		result.append(", letterSpacing: ");
		result.append(letterSpacing);
		result.append(", lineSpacing: ");
		result.append(lineSpacing);
		result.append(')');
		return result.toString();
	}

} // TextMesh
