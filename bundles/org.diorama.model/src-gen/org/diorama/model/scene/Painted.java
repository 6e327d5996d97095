/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.ecore.EObject;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Painted</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The colour and glow that an animator gives its pieces at the start, or a leg on its way.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Painted#getColourBy <em>Colour By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getColours <em>Colours</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getFirstColour <em>First Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getSecondColour <em>Second Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getThirdColour <em>Third Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getFourthColour <em>Fourth Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getFifthColour <em>Fifth Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getSixthColour <em>Sixth Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getColourSpread <em>Colour Spread</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getColourSpreadImage <em>Colour Spread Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getColourField <em>Colour Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getColourImage <em>Colour Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#isSetsGlow <em>Sets Glow</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getGlowBy <em>Glow By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getGlowFrom <em>Glow From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getGlowTo <em>Glow To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getGlowImage <em>Glow Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Painted#getGlowField <em>Glow Field</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPainted()
 * @model kind="class" interface="true" abstract="true"
 *        annotation="parameter comesLast='true'"
 * @generated
 */
public interface Painted extends EObject {
	/**
	 * Returns the value of the '<em><b>Colour By</b></em>' attribute.
	 * The default value is <code>"unchanged"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ColourSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour By</em>' attribute.
	 * @see org.diorama.model.scene.ColourSource
	 * @see #setColourBy(ColourSource)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ColourBy()
	 * @model default="unchanged"
	 *        annotation="parameter section='Colour and glow' label='Colour from' description='It takes the place of the material\'s colour. Formation takes the colours of an SVG Drawing or an Image formation.'"
	 * @generated
	 */
	ColourSource getColourBy();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColourBy <em>Colour By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colour By</em>' attribute.
	 * @see org.diorama.model.scene.ColourSource
	 * @see #getColourBy()
	 * @generated
	 */
	void setColourBy(ColourSource value);

	/**
	 * Returns the value of the '<em><b>Colours</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colours</em>' attribute.
	 * @see #setColours(int)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_Colours()
	 * @model default="4"
	 *        annotation="parameter label='Colours' section='Colour and glow' min='2' max='6' when='colourBy:palette gradient'"
	 * @generated
	 */
	int getColours();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColours <em>Colours</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colours</em>' attribute.
	 * @see #getColours()
	 * @generated
	 */
	void setColours(int value);

	/**
	 * Returns the value of the '<em><b>First Colour</b></em>' attribute.
	 * The default value is <code>"#ff5d47"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>First Colour</em>' attribute.
	 * @see #setFirstColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_FirstColour()
	 * @model default="#ff5d47" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colourBy:single palette gradient' label='Colour 1'"
	 * @generated
	 */
	Rgb getFirstColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getFirstColour <em>First Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>First Colour</em>' attribute.
	 * @see #getFirstColour()
	 * @generated
	 */
	void setFirstColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Second Colour</b></em>' attribute.
	 * The default value is <code>"#ffc23d"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Second Colour</em>' attribute.
	 * @see #setSecondColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_SecondColour()
	 * @model default="#ffc23d" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colourBy:palette gradient' label='Colour 2'"
	 * @generated
	 */
	Rgb getSecondColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getSecondColour <em>Second Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Second Colour</em>' attribute.
	 * @see #getSecondColour()
	 * @generated
	 */
	void setSecondColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Third Colour</b></em>' attribute.
	 * The default value is <code>"#2fc6a4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Third Colour</em>' attribute.
	 * @see #setThirdColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ThirdColour()
	 * @model default="#2fc6a4" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colours:3 4 5 6' label='Colour 3'"
	 * @generated
	 */
	Rgb getThirdColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getThirdColour <em>Third Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Third Colour</em>' attribute.
	 * @see #getThirdColour()
	 * @generated
	 */
	void setThirdColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Fourth Colour</b></em>' attribute.
	 * The default value is <code>"#3d8bff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fourth Colour</em>' attribute.
	 * @see #setFourthColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_FourthColour()
	 * @model default="#3d8bff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colours:4 5 6' label='Colour 4'"
	 * @generated
	 */
	Rgb getFourthColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getFourthColour <em>Fourth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Fourth Colour</em>' attribute.
	 * @see #getFourthColour()
	 * @generated
	 */
	void setFourthColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Fifth Colour</b></em>' attribute.
	 * The default value is <code>"#a566ff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fifth Colour</em>' attribute.
	 * @see #setFifthColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_FifthColour()
	 * @model default="#a566ff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colours:5 6' label='Colour 5'"
	 * @generated
	 */
	Rgb getFifthColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getFifthColour <em>Fifth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Fifth Colour</em>' attribute.
	 * @see #getFifthColour()
	 * @generated
	 */
	void setFifthColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Sixth Colour</b></em>' attribute.
	 * The default value is <code>"#f4f1ea"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sixth Colour</em>' attribute.
	 * @see #setSixthColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_SixthColour()
	 * @model default="#f4f1ea" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter section='Colour and glow' when='colours:6' label='Colour 6'"
	 * @generated
	 */
	Rgb getSixthColour();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getSixthColour <em>Sixth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Sixth Colour</em>' attribute.
	 * @see #getSixthColour()
	 * @generated
	 */
	void setSixthColour(Rgb value);

	/**
	 * Returns the value of the '<em><b>Colour Spread</b></em>' attribute.
	 * The default value is <code>"random"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Spread}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour Spread</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #setColourSpread(Spread)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ColourSpread()
	 * @model default="random"
	 *        annotation="parameter label='Varies by' section='Colour and glow' when='colourBy:palette gradient'"
	 * @generated
	 */
	Spread getColourSpread();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColourSpread <em>Colour Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colour Spread</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getColourSpread()
	 * @generated
	 */
	void setColourSpread(Spread value);

	/**
	 * Returns the value of the '<em><b>Colour Spread Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour Spread Image</em>' attribute.
	 * @see #setColourSpreadImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ColourSpreadImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Colour and glow' extensions='png jpg jpeg webp tga dds' when='colourSpread:texture' description='Its brightness chooses the colour.'"
	 * @generated
	 */
	String getColourSpreadImage();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColourSpreadImage <em>Colour Spread Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colour Spread Image</em>' attribute.
	 * @see #getColourSpreadImage()
	 * @generated
	 */
	void setColourSpreadImage(String value);

	/**
	 * Returns the value of the '<em><b>Colour Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour Field</em>' reference.
	 * @see #setColourField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ColourField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Field' section='Colour and glow' when='colourSpread:field' description='Where it is strongest gives the first value.'"
	 * @generated
	 */
	Influence getColourField();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColourField <em>Colour Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colour Field</em>' reference.
	 * @see #getColourField()
	 * @generated
	 */
	void setColourField(Influence value);

	/**
	 * Returns the value of the '<em><b>Colour Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour Image</em>' attribute.
	 * @see #setColourImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_ColourImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Colour and glow' extensions='png jpg jpeg webp tga dds' when='colourBy:image' description='It lies over the flat side of each generator.'"
	 * @generated
	 */
	String getColourImage();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getColourImage <em>Colour Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Colour Image</em>' attribute.
	 * @see #getColourImage()
	 * @generated
	 */
	void setColourImage(String value);

	/**
	 * Returns the value of the '<em><b>Sets Glow</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sets Glow</em>' attribute.
	 * @see #setSetsGlow(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_SetsGlow()
	 * @model default="false"
	 *        annotation="parameter label='Sets glow' section='Colour and glow'"
	 * @generated
	 */
	boolean isSetsGlow();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#isSetsGlow <em>Sets Glow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Sets Glow</em>' attribute.
	 * @see #isSetsGlow()
	 * @generated
	 */
	void setSetsGlow(boolean value);

	/**
	 * Returns the value of the '<em><b>Glow By</b></em>' attribute.
	 * The default value is <code>"constant"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Spread}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glow By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #setGlowBy(Spread)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_GlowBy()
	 * @model default="constant"
	 *        annotation="parameter label='Varies by' section='Colour and glow' when='setsGlow:true'"
	 * @generated
	 */
	Spread getGlowBy();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getGlowBy <em>Glow By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Glow By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getGlowBy()
	 * @generated
	 */
	void setGlowBy(Spread value);

	/**
	 * Returns the value of the '<em><b>Glow From</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glow From</em>' attribute.
	 * @see #setGlowFrom(double)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_GlowFrom()
	 * @model default="2.0"
	 *        annotation="parameter label='Glow' section='Colour and glow' min='0' max='100' when='setsGlow:true' description='At 1 a piece gives off its own colour, and above that it blooms.'"
	 * @generated
	 */
	double getGlowFrom();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getGlowFrom <em>Glow From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Glow From</em>' attribute.
	 * @see #getGlowFrom()
	 * @generated
	 */
	void setGlowFrom(double value);

	/**
	 * Returns the value of the '<em><b>Glow To</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glow To</em>' attribute.
	 * @see #setGlowTo(double)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_GlowTo()
	 * @model default="0.0"
	 *        annotation="parameter label='Up to' section='Colour and glow' min='0' max='100' when='glowBy:index random texture distance height width field'"
	 * @generated
	 */
	double getGlowTo();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getGlowTo <em>Glow To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Glow To</em>' attribute.
	 * @see #getGlowTo()
	 * @generated
	 */
	void setGlowTo(double value);

	/**
	 * Returns the value of the '<em><b>Glow Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glow Image</em>' attribute.
	 * @see #setGlowImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_GlowImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Colour and glow' extensions='png jpg jpeg webp tga dds' when='glowBy:texture'"
	 * @generated
	 */
	String getGlowImage();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getGlowImage <em>Glow Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Glow Image</em>' attribute.
	 * @see #getGlowImage()
	 * @generated
	 */
	void setGlowImage(String value);

	/**
	 * Returns the value of the '<em><b>Glow Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glow Field</em>' reference.
	 * @see #setGlowField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getPainted_GlowField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Field' section='Colour and glow' when='glowBy:field' description='Where it is strongest gives the first value.'"
	 * @generated
	 */
	Influence getGlowField();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Painted#getGlowField <em>Glow Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Glow Field</em>' reference.
	 * @see #getGlowField()
	 * @generated
	 */
	void setGlowField(Influence value);

} // Painted
