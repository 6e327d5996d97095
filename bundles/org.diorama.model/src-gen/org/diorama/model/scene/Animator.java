/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.diorama.base.Rgb;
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
 * A representation of the model object '<em><b>Animator</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Pieces that move between formations.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Animator#getPieces <em>Pieces</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getShards <em>Shards</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getCutMaterial <em>Cut Material</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getFit <em>Fit</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getMixing <em>Mixing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getWeight <em>Weight</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getSeed <em>Seed</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getMoreMeshes <em>More Meshes</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getStart <em>Start</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getCount <em>Count</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getLegs <em>Legs</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getAnchor <em>Anchor</em>}</li>
 *   <li>{@link org.diorama.model.scene.Animator#getSampleRate <em>Sample Rate</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getAnimator()
 * @model kind="class"
 *        annotation="parameter ignores='onGround' folded='Bake,Collision'"
 * @generated
 */
public class Animator extends Drawn implements Painted {
	/**
	 * The default value of the '{@link #getColourBy() <em>Colour By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourBy()
	 * @generated
	 * @ordered
	 */
	protected static final ColourSource COLOUR_BY_EDEFAULT = ColourSource.UNCHANGED;

	/**
	 * The cached value of the '{@link #getColourBy() <em>Colour By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourBy()
	 * @generated
	 * @ordered
	 */
	protected ColourSource colourBy = COLOUR_BY_EDEFAULT;

	/**
	 * The default value of the '{@link #getColours() <em>Colours</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColours()
	 * @generated
	 * @ordered
	 */
	protected static final int COLOURS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getColours() <em>Colours</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColours()
	 * @generated
	 * @ordered
	 */
	protected int colours = COLOURS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFirstColour() <em>First Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb FIRST_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ff5d47");

	/**
	 * The cached value of the '{@link #getFirstColour() <em>First Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb firstColour = FIRST_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSecondColour() <em>Second Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb SECOND_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffc23d");

	/**
	 * The cached value of the '{@link #getSecondColour() <em>Second Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb secondColour = SECOND_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getThirdColour() <em>Third Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThirdColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb THIRD_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#2fc6a4");

	/**
	 * The cached value of the '{@link #getThirdColour() <em>Third Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThirdColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb thirdColour = THIRD_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getFourthColour() <em>Fourth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFourthColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb FOURTH_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#3d8bff");

	/**
	 * The cached value of the '{@link #getFourthColour() <em>Fourth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFourthColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb fourthColour = FOURTH_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getFifthColour() <em>Fifth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFifthColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb FIFTH_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#a566ff");

	/**
	 * The cached value of the '{@link #getFifthColour() <em>Fifth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFifthColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb fifthColour = FIFTH_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSixthColour() <em>Sixth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSixthColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb SIXTH_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#f4f1ea");

	/**
	 * The cached value of the '{@link #getSixthColour() <em>Sixth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSixthColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb sixthColour = SIXTH_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getColourSpread() <em>Colour Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourSpread()
	 * @generated
	 * @ordered
	 */
	protected static final Spread COLOUR_SPREAD_EDEFAULT = Spread.RANDOM;

	/**
	 * The cached value of the '{@link #getColourSpread() <em>Colour Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourSpread()
	 * @generated
	 * @ordered
	 */
	protected Spread colourSpread = COLOUR_SPREAD_EDEFAULT;

	/**
	 * The default value of the '{@link #getColourSpreadImage() <em>Colour Spread Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourSpreadImage()
	 * @generated
	 * @ordered
	 */
	protected static final String COLOUR_SPREAD_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getColourSpreadImage() <em>Colour Spread Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourSpreadImage()
	 * @generated
	 * @ordered
	 */
	protected String colourSpreadImage = COLOUR_SPREAD_IMAGE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getColourField() <em>Colour Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourField()
	 * @generated
	 * @ordered
	 */
	protected Influence colourField;

	/**
	 * The default value of the '{@link #getColourImage() <em>Colour Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourImage()
	 * @generated
	 * @ordered
	 */
	protected static final String COLOUR_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getColourImage() <em>Colour Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourImage()
	 * @generated
	 * @ordered
	 */
	protected String colourImage = COLOUR_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #isSetsGlow() <em>Sets Glow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSetsGlow()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SETS_GLOW_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isSetsGlow() <em>Sets Glow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSetsGlow()
	 * @generated
	 * @ordered
	 */
	protected boolean setsGlow = SETS_GLOW_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlowBy() <em>Glow By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowBy()
	 * @generated
	 * @ordered
	 */
	protected static final Spread GLOW_BY_EDEFAULT = Spread.CONSTANT;

	/**
	 * The cached value of the '{@link #getGlowBy() <em>Glow By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowBy()
	 * @generated
	 * @ordered
	 */
	protected Spread glowBy = GLOW_BY_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlowFrom() <em>Glow From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowFrom()
	 * @generated
	 * @ordered
	 */
	protected static final double GLOW_FROM_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getGlowFrom() <em>Glow From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowFrom()
	 * @generated
	 * @ordered
	 */
	protected double glowFrom = GLOW_FROM_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlowTo() <em>Glow To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowTo()
	 * @generated
	 * @ordered
	 */
	protected static final double GLOW_TO_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getGlowTo() <em>Glow To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowTo()
	 * @generated
	 * @ordered
	 */
	protected double glowTo = GLOW_TO_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlowImage() <em>Glow Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowImage()
	 * @generated
	 * @ordered
	 */
	protected static final String GLOW_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getGlowImage() <em>Glow Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowImage()
	 * @generated
	 * @ordered
	 */
	protected String glowImage = GLOW_IMAGE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getGlowField() <em>Glow Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlowField()
	 * @generated
	 * @ordered
	 */
	protected Influence glowField;

	/**
	 * The default value of the '{@link #getPieces() <em>Pieces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPieces()
	 * @generated
	 * @ordered
	 */
	protected static final PieceSource PIECES_EDEFAULT = PieceSource.COPIES;

	/**
	 * The cached value of the '{@link #getPieces() <em>Pieces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPieces()
	 * @generated
	 * @ordered
	 */
	protected PieceSource pieces = PIECES_EDEFAULT;

	/**
	 * The default value of the '{@link #getShards() <em>Shards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShards()
	 * @generated
	 * @ordered
	 */
	protected static final int SHARDS_EDEFAULT = 60;

	/**
	 * The cached value of the '{@link #getShards() <em>Shards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShards()
	 * @generated
	 * @ordered
	 */
	protected int shards = SHARDS_EDEFAULT;

	/**
	 * The cached value of the '{@link #getCutMaterial() <em>Cut Material</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCutMaterial()
	 * @generated
	 * @ordered
	 */
	protected SceneMaterial cutMaterial;

	/**
	 * The default value of the '{@link #getFit() <em>Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFit()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 FIT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getFit() <em>Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFit()
	 * @generated
	 * @ordered
	 */
	protected Vec3 fit = FIT_EDEFAULT;

	/**
	 * The default value of the '{@link #getMixing() <em>Mixing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMixing()
	 * @generated
	 * @ordered
	 */
	protected static final Mixing MIXING_EDEFAULT = Mixing.BY_WEIGHT;

	/**
	 * The cached value of the '{@link #getMixing() <em>Mixing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMixing()
	 * @generated
	 * @ordered
	 */
	protected Mixing mixing = MIXING_EDEFAULT;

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
	 * The cached value of the '{@link #getMoreMeshes() <em>More Meshes</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMoreMeshes()
	 * @generated
	 * @ordered
	 */
	protected EList<MixedMesh> moreMeshes;

	/**
	 * The cached value of the '{@link #getStart() <em>Start</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStart()
	 * @generated
	 * @ordered
	 */
	protected Node start;

	/**
	 * The default value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected static final int COUNT_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getCount() <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCount()
	 * @generated
	 * @ordered
	 */
	protected int count = COUNT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLegs() <em>Legs</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLegs()
	 * @generated
	 * @ordered
	 */
	protected EList<Leg> legs;

	/**
	 * The cached value of the '{@link #getAnchor() <em>Anchor</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAnchor()
	 * @generated
	 * @ordered
	 */
	protected Node anchor;

	/**
	 * The default value of the '{@link #getSampleRate() <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampleRate()
	 * @generated
	 * @ordered
	 */
	protected static final double SAMPLE_RATE_EDEFAULT = 30.0;

	/**
	 * The cached value of the '{@link #getSampleRate() <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampleRate()
	 * @generated
	 * @ordered
	 */
	protected double sampleRate = SAMPLE_RATE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Animator() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.ANIMATOR;
	}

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
	public ColourSource getColourBy() {
		return colourBy;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColourBy <em>Colour By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourBy the new value of the '<em>Colour By</em>' attribute.
	 * @see org.diorama.model.scene.ColourSource
	 * @see #getColourBy()
	 * @generated
	 */
	public void setColourBy(ColourSource newColourBy) {
		ColourSource oldColourBy = colourBy;
		colourBy = newColourBy == null ? COLOUR_BY_EDEFAULT : newColourBy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOUR_BY, oldColourBy, colourBy));
	}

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
	public int getColours() {
		return colours;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColours <em>Colours</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColours the new value of the '<em>Colours</em>' attribute.
	 * @see #getColours()
	 * @generated
	 */
	public void setColours(int newColours) {
		int oldColours = colours;
		colours = newColours;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOURS, oldColours, colours));
	}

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
	public Rgb getFirstColour() {
		return firstColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getFirstColour <em>First Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFirstColour the new value of the '<em>First Colour</em>' attribute.
	 * @see #getFirstColour()
	 * @generated
	 */
	public void setFirstColour(Rgb newFirstColour) {
		Rgb oldFirstColour = firstColour;
		firstColour = newFirstColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__FIRST_COLOUR, oldFirstColour, firstColour));
	}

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
	public Rgb getSecondColour() {
		return secondColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getSecondColour <em>Second Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSecondColour the new value of the '<em>Second Colour</em>' attribute.
	 * @see #getSecondColour()
	 * @generated
	 */
	public void setSecondColour(Rgb newSecondColour) {
		Rgb oldSecondColour = secondColour;
		secondColour = newSecondColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SECOND_COLOUR, oldSecondColour, secondColour));
	}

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
	public Rgb getThirdColour() {
		return thirdColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getThirdColour <em>Third Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newThirdColour the new value of the '<em>Third Colour</em>' attribute.
	 * @see #getThirdColour()
	 * @generated
	 */
	public void setThirdColour(Rgb newThirdColour) {
		Rgb oldThirdColour = thirdColour;
		thirdColour = newThirdColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__THIRD_COLOUR, oldThirdColour, thirdColour));
	}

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
	public Rgb getFourthColour() {
		return fourthColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getFourthColour <em>Fourth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFourthColour the new value of the '<em>Fourth Colour</em>' attribute.
	 * @see #getFourthColour()
	 * @generated
	 */
	public void setFourthColour(Rgb newFourthColour) {
		Rgb oldFourthColour = fourthColour;
		fourthColour = newFourthColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__FOURTH_COLOUR, oldFourthColour, fourthColour));
	}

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
	public Rgb getFifthColour() {
		return fifthColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getFifthColour <em>Fifth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFifthColour the new value of the '<em>Fifth Colour</em>' attribute.
	 * @see #getFifthColour()
	 * @generated
	 */
	public void setFifthColour(Rgb newFifthColour) {
		Rgb oldFifthColour = fifthColour;
		fifthColour = newFifthColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__FIFTH_COLOUR, oldFifthColour, fifthColour));
	}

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
	public Rgb getSixthColour() {
		return sixthColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getSixthColour <em>Sixth Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSixthColour the new value of the '<em>Sixth Colour</em>' attribute.
	 * @see #getSixthColour()
	 * @generated
	 */
	public void setSixthColour(Rgb newSixthColour) {
		Rgb oldSixthColour = sixthColour;
		sixthColour = newSixthColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SIXTH_COLOUR, oldSixthColour, sixthColour));
	}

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
	public Spread getColourSpread() {
		return colourSpread;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColourSpread <em>Colour Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourSpread the new value of the '<em>Colour Spread</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getColourSpread()
	 * @generated
	 */
	public void setColourSpread(Spread newColourSpread) {
		Spread oldColourSpread = colourSpread;
		colourSpread = newColourSpread == null ? COLOUR_SPREAD_EDEFAULT : newColourSpread;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOUR_SPREAD, oldColourSpread, colourSpread));
	}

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
	public String getColourSpreadImage() {
		return colourSpreadImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColourSpreadImage <em>Colour Spread Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourSpreadImage the new value of the '<em>Colour Spread Image</em>' attribute.
	 * @see #getColourSpreadImage()
	 * @generated
	 */
	public void setColourSpreadImage(String newColourSpreadImage) {
		String oldColourSpreadImage = colourSpreadImage;
		colourSpreadImage = newColourSpreadImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE, oldColourSpreadImage, colourSpreadImage));
	}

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
	public Influence getColourField() {
		return colourField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColourField <em>Colour Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourField the new value of the '<em>Colour Field</em>' reference.
	 * @see #getColourField()
	 * @generated
	 */
	public void setColourField(Influence newColourField) {
		Influence oldColourField = colourField;
		colourField = newColourField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOUR_FIELD, oldColourField, colourField));
	}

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
	public String getColourImage() {
		return colourImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getColourImage <em>Colour Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourImage the new value of the '<em>Colour Image</em>' attribute.
	 * @see #getColourImage()
	 * @generated
	 */
	public void setColourImage(String newColourImage) {
		String oldColourImage = colourImage;
		colourImage = newColourImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COLOUR_IMAGE, oldColourImage, colourImage));
	}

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
	public boolean isSetsGlow() {
		return setsGlow;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#isSetsGlow <em>Sets Glow</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSetsGlow the new value of the '<em>Sets Glow</em>' attribute.
	 * @see #isSetsGlow()
	 * @generated
	 */
	public void setSetsGlow(boolean newSetsGlow) {
		boolean oldSetsGlow = setsGlow;
		setsGlow = newSetsGlow;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SETS_GLOW, oldSetsGlow, setsGlow));
	}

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
	public Spread getGlowBy() {
		return glowBy;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getGlowBy <em>Glow By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlowBy the new value of the '<em>Glow By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getGlowBy()
	 * @generated
	 */
	public void setGlowBy(Spread newGlowBy) {
		Spread oldGlowBy = glowBy;
		glowBy = newGlowBy == null ? GLOW_BY_EDEFAULT : newGlowBy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__GLOW_BY, oldGlowBy, glowBy));
	}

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
	public double getGlowFrom() {
		return glowFrom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getGlowFrom <em>Glow From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlowFrom the new value of the '<em>Glow From</em>' attribute.
	 * @see #getGlowFrom()
	 * @generated
	 */
	public void setGlowFrom(double newGlowFrom) {
		double oldGlowFrom = glowFrom;
		glowFrom = newGlowFrom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__GLOW_FROM, oldGlowFrom, glowFrom));
	}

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
	public double getGlowTo() {
		return glowTo;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getGlowTo <em>Glow To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlowTo the new value of the '<em>Glow To</em>' attribute.
	 * @see #getGlowTo()
	 * @generated
	 */
	public void setGlowTo(double newGlowTo) {
		double oldGlowTo = glowTo;
		glowTo = newGlowTo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__GLOW_TO, oldGlowTo, glowTo));
	}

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
	public String getGlowImage() {
		return glowImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getGlowImage <em>Glow Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlowImage the new value of the '<em>Glow Image</em>' attribute.
	 * @see #getGlowImage()
	 * @generated
	 */
	public void setGlowImage(String newGlowImage) {
		String oldGlowImage = glowImage;
		glowImage = newGlowImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__GLOW_IMAGE, oldGlowImage, glowImage));
	}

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
	public Influence getGlowField() {
		return glowField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getGlowField <em>Glow Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlowField the new value of the '<em>Glow Field</em>' reference.
	 * @see #getGlowField()
	 * @generated
	 */
	public void setGlowField(Influence newGlowField) {
		Influence oldGlowField = glowField;
		glowField = newGlowField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__GLOW_FIELD, oldGlowField, glowField));
	}

	/**
	 * Returns the value of the '<em><b>Pieces</b></em>' attribute.
	 * The default value is <code>"copies"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.PieceSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pieces</em>' attribute.
	 * @see org.diorama.model.scene.PieceSource
	 * @see #setPieces(PieceSource)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Pieces()
	 * @model default="copies"
	 *        annotation="parameter label='Pieces are' section='Pieces' description='Copies of the mesh, or the mesh taken apart: into its parts or letters, or into shards.'"
	 * @generated
	 */
	public PieceSource getPieces() {
		return pieces;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getPieces <em>Pieces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPieces the new value of the '<em>Pieces</em>' attribute.
	 * @see org.diorama.model.scene.PieceSource
	 * @see #getPieces()
	 * @generated
	 */
	public void setPieces(PieceSource newPieces) {
		PieceSource oldPieces = pieces;
		pieces = newPieces == null ? PIECES_EDEFAULT : newPieces;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__PIECES, oldPieces, pieces));
	}

	/**
	 * Returns the value of the '<em><b>Shards</b></em>' attribute.
	 * The default value is <code>"60"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shards</em>' attribute.
	 * @see #setShards(int)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Shards()
	 * @model default="60"
	 *        annotation="parameter label='Shards' section='Pieces' min='2' max='5000' when='pieces:shards' description='The number of cells by which the mesh is cut.'"
	 * @generated
	 */
	public int getShards() {
		return shards;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getShards <em>Shards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShards the new value of the '<em>Shards</em>' attribute.
	 * @see #getShards()
	 * @generated
	 */
	public void setShards(int newShards) {
		int oldShards = shards;
		shards = newShards;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SHARDS, oldShards, shards));
	}

	/**
	 * Returns the value of the '<em><b>Cut Material</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cut Material</em>' reference.
	 * @see #setCutMaterial(SceneMaterial)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_CutMaterial()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Cut faces' section='Pieces' none='Plain' when='pieces:shards'"
	 * @generated
	 */
	public SceneMaterial getCutMaterial() {
		return cutMaterial;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getCutMaterial <em>Cut Material</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCutMaterial the new value of the '<em>Cut Material</em>' reference.
	 * @see #getCutMaterial()
	 * @generated
	 */
	public void setCutMaterial(SceneMaterial newCutMaterial) {
		SceneMaterial oldCutMaterial = cutMaterial;
		cutMaterial = newCutMaterial;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__CUT_MATERIAL, oldCutMaterial, cutMaterial));
	}

	/**
	 * Returns the value of the '<em><b>Fit</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fit</em>' attribute.
	 * @see #setFit(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Fit()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Piece size' section='Pieces' unit='m' min='0' max='1e6' when='pieces:copies' description='Formations make room for this box, and each mesh is scaled to fit it. With 0, the mesh keeps its own size.'"
	 * @generated
	 */
	public Vec3 getFit() {
		return fit;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getFit <em>Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFit the new value of the '<em>Fit</em>' attribute.
	 * @see #getFit()
	 * @generated
	 */
	public void setFit(Vec3 newFit) {
		Vec3 oldFit = fit;
		fit = newFit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__FIT, oldFit, fit));
	}

	/**
	 * Returns the value of the '<em><b>Mixing</b></em>' attribute.
	 * The default value is <code>"byWeight"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Mixing}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Mixing</em>' attribute.
	 * @see org.diorama.model.scene.Mixing
	 * @see #setMixing(Mixing)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Mixing()
	 * @model default="byWeight"
	 *        annotation="parameter label='Meshes mix' section='Pieces' when='moreMeshes:*'"
	 * @generated
	 */
	public Mixing getMixing() {
		return mixing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getMixing <em>Mixing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMixing the new value of the '<em>Mixing</em>' attribute.
	 * @see org.diorama.model.scene.Mixing
	 * @see #getMixing()
	 * @generated
	 */
	public void setMixing(Mixing newMixing) {
		Mixing oldMixing = mixing;
		mixing = newMixing == null ? MIXING_EDEFAULT : newMixing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__MIXING, oldMixing, mixing));
	}

	/**
	 * Returns the value of the '<em><b>Weight</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Weight</em>' attribute.
	 * @see #setWeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Weight()
	 * @model default="1.0"
	 *        annotation="parameter label='Weight' section='Pieces' min='0' max='1000' when='mixing:byWeight' description='The first mesh\'s share, against the weights of the others.'"
	 * @generated
	 */
	public double getWeight() {
		return weight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getWeight <em>Weight</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__WEIGHT, oldWeight, weight));
	}

	/**
	 * Returns the value of the '<em><b>Seed</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Seed</em>' attribute.
	 * @see #setSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Seed()
	 * @model default="1"
	 *        annotation="parameter label='Seed' section='Pieces' min='0' max='999999' description='Of the mix, the shards and random colours.'"
	 * @generated
	 */
	public int getSeed() {
		return seed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getSeed <em>Seed</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SEED, oldSeed, seed));
	}

	/**
	 * Returns the value of the '<em><b>More Meshes</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.MixedMesh}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>More Meshes</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_MoreMeshes()
	 * @model containment="true"
	 * @generated
	 */
	public EList<MixedMesh> getMoreMeshes() {
		if (moreMeshes == null) {
			moreMeshes = new EObjectContainmentEList<MixedMesh>(MixedMesh.class, this, ScenePackage.ANIMATOR__MORE_MESHES);
		}
		return moreMeshes;
	}

	/**
	 * Returns the value of the '<em><b>Start</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Start</em>' reference.
	 * @see #setStart(Node)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Start()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Starts in' section='Pieces' description='A generator, or a group of generators.' targets='formation'"
	 * @generated
	 */
	public Node getStart() {
		return start;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getStart <em>Start</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStart the new value of the '<em>Start</em>' reference.
	 * @see #getStart()
	 * @generated
	 */
	public void setStart(Node newStart) {
		Node oldStart = start;
		start = newStart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__START, oldStart, start));
	}

	/**
	 * Returns the value of the '<em><b>Count</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Count</em>' attribute.
	 * @see #setCount(int)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Count()
	 * @model default="0"
	 *        annotation="parameter label='Count' section='Pieces' min='0' max='16000000' zero='Automatic' description='With 0, as many as the largest formation has places. On a smaller one the surplus stacks.' when='pieces:copies'"
	 * @generated
	 */
	public int getCount() {
		return count;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getCount <em>Count</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCount the new value of the '<em>Count</em>' attribute.
	 * @see #getCount()
	 * @generated
	 */
	public void setCount(int newCount) {
		int oldCount = count;
		count = newCount;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__COUNT, oldCount, count));
	}

	/**
	 * Returns the value of the '<em><b>Legs</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Leg}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Legs</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Legs()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Leg> getLegs() {
		if (legs == null) {
			legs = new EObjectContainmentEList<Leg>(Leg.class, this, ScenePackage.ANIMATOR__LEGS);
		}
		return legs;
	}

	/**
	 * Returns the value of the '<em><b>Anchor</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Anchor</em>' reference.
	 * @see #setAnchor(Node)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_Anchor()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Texture fits in' section='Pieces' targets='formation' none='First target' description='The formation in which a continuous texture is whole, and whose grid coordinates the pieces carry.'"
	 * @generated
	 */
	public Node getAnchor() {
		return anchor;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getAnchor <em>Anchor</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAnchor the new value of the '<em>Anchor</em>' reference.
	 * @see #getAnchor()
	 * @generated
	 */
	public void setAnchor(Node newAnchor) {
		Node oldAnchor = anchor;
		anchor = newAnchor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__ANCHOR, oldAnchor, anchor));
	}

	/**
	 * Returns the value of the '<em><b>Sample Rate</b></em>' attribute.
	 * The default value is <code>"30.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sample Rate</em>' attribute.
	 * @see #setSampleRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getAnimator_SampleRate()
	 * @model default="30.0"
	 *        annotation="parameter label='Sample rate' section='Bake' unit='Hz' min='1' max='240' description='How many poses a second are kept of a fall. All else plays live.'"
	 * @generated
	 */
	public double getSampleRate() {
		return sampleRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Animator#getSampleRate <em>Sample Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSampleRate the new value of the '<em>Sample Rate</em>' attribute.
	 * @see #getSampleRate()
	 * @generated
	 */
	public void setSampleRate(double newSampleRate) {
		double oldSampleRate = sampleRate;
		sampleRate = newSampleRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ANIMATOR__SAMPLE_RATE, oldSampleRate, sampleRate));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.ANIMATOR__MORE_MESHES:
				return ((InternalEList<?>)getMoreMeshes()).basicRemove(otherEnd, msgs);
			case ScenePackage.ANIMATOR__LEGS:
				return ((InternalEList<?>)getLegs()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.ANIMATOR__COLOUR_BY:
				return getColourBy();
			case ScenePackage.ANIMATOR__COLOURS:
				return getColours();
			case ScenePackage.ANIMATOR__FIRST_COLOUR:
				return getFirstColour();
			case ScenePackage.ANIMATOR__SECOND_COLOUR:
				return getSecondColour();
			case ScenePackage.ANIMATOR__THIRD_COLOUR:
				return getThirdColour();
			case ScenePackage.ANIMATOR__FOURTH_COLOUR:
				return getFourthColour();
			case ScenePackage.ANIMATOR__FIFTH_COLOUR:
				return getFifthColour();
			case ScenePackage.ANIMATOR__SIXTH_COLOUR:
				return getSixthColour();
			case ScenePackage.ANIMATOR__COLOUR_SPREAD:
				return getColourSpread();
			case ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE:
				return getColourSpreadImage();
			case ScenePackage.ANIMATOR__COLOUR_FIELD:
				return getColourField();
			case ScenePackage.ANIMATOR__COLOUR_IMAGE:
				return getColourImage();
			case ScenePackage.ANIMATOR__SETS_GLOW:
				return isSetsGlow();
			case ScenePackage.ANIMATOR__GLOW_BY:
				return getGlowBy();
			case ScenePackage.ANIMATOR__GLOW_FROM:
				return getGlowFrom();
			case ScenePackage.ANIMATOR__GLOW_TO:
				return getGlowTo();
			case ScenePackage.ANIMATOR__GLOW_IMAGE:
				return getGlowImage();
			case ScenePackage.ANIMATOR__GLOW_FIELD:
				return getGlowField();
			case ScenePackage.ANIMATOR__PIECES:
				return getPieces();
			case ScenePackage.ANIMATOR__SHARDS:
				return getShards();
			case ScenePackage.ANIMATOR__CUT_MATERIAL:
				return getCutMaterial();
			case ScenePackage.ANIMATOR__FIT:
				return getFit();
			case ScenePackage.ANIMATOR__MIXING:
				return getMixing();
			case ScenePackage.ANIMATOR__WEIGHT:
				return getWeight();
			case ScenePackage.ANIMATOR__SEED:
				return getSeed();
			case ScenePackage.ANIMATOR__MORE_MESHES:
				return getMoreMeshes();
			case ScenePackage.ANIMATOR__START:
				return getStart();
			case ScenePackage.ANIMATOR__COUNT:
				return getCount();
			case ScenePackage.ANIMATOR__LEGS:
				return getLegs();
			case ScenePackage.ANIMATOR__ANCHOR:
				return getAnchor();
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				return getSampleRate();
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
			case ScenePackage.ANIMATOR__COLOUR_BY:
				setColourBy((ColourSource)newValue);
				return;
			case ScenePackage.ANIMATOR__COLOURS:
				setColours((Integer)newValue);
				return;
			case ScenePackage.ANIMATOR__FIRST_COLOUR:
				setFirstColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__SECOND_COLOUR:
				setSecondColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__THIRD_COLOUR:
				setThirdColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__FOURTH_COLOUR:
				setFourthColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__FIFTH_COLOUR:
				setFifthColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__SIXTH_COLOUR:
				setSixthColour((Rgb)newValue);
				return;
			case ScenePackage.ANIMATOR__COLOUR_SPREAD:
				setColourSpread((Spread)newValue);
				return;
			case ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE:
				setColourSpreadImage((String)newValue);
				return;
			case ScenePackage.ANIMATOR__COLOUR_FIELD:
				setColourField((Influence)newValue);
				return;
			case ScenePackage.ANIMATOR__COLOUR_IMAGE:
				setColourImage((String)newValue);
				return;
			case ScenePackage.ANIMATOR__SETS_GLOW:
				setSetsGlow((Boolean)newValue);
				return;
			case ScenePackage.ANIMATOR__GLOW_BY:
				setGlowBy((Spread)newValue);
				return;
			case ScenePackage.ANIMATOR__GLOW_FROM:
				setGlowFrom((Double)newValue);
				return;
			case ScenePackage.ANIMATOR__GLOW_TO:
				setGlowTo((Double)newValue);
				return;
			case ScenePackage.ANIMATOR__GLOW_IMAGE:
				setGlowImage((String)newValue);
				return;
			case ScenePackage.ANIMATOR__GLOW_FIELD:
				setGlowField((Influence)newValue);
				return;
			case ScenePackage.ANIMATOR__PIECES:
				setPieces((PieceSource)newValue);
				return;
			case ScenePackage.ANIMATOR__SHARDS:
				setShards((Integer)newValue);
				return;
			case ScenePackage.ANIMATOR__CUT_MATERIAL:
				setCutMaterial((SceneMaterial)newValue);
				return;
			case ScenePackage.ANIMATOR__FIT:
				setFit((Vec3)newValue);
				return;
			case ScenePackage.ANIMATOR__MIXING:
				setMixing((Mixing)newValue);
				return;
			case ScenePackage.ANIMATOR__WEIGHT:
				setWeight((Double)newValue);
				return;
			case ScenePackage.ANIMATOR__SEED:
				setSeed((Integer)newValue);
				return;
			case ScenePackage.ANIMATOR__MORE_MESHES:
				getMoreMeshes().clear();
				getMoreMeshes().addAll((Collection<? extends MixedMesh>)newValue);
				return;
			case ScenePackage.ANIMATOR__START:
				setStart((Node)newValue);
				return;
			case ScenePackage.ANIMATOR__COUNT:
				setCount((Integer)newValue);
				return;
			case ScenePackage.ANIMATOR__LEGS:
				getLegs().clear();
				getLegs().addAll((Collection<? extends Leg>)newValue);
				return;
			case ScenePackage.ANIMATOR__ANCHOR:
				setAnchor((Node)newValue);
				return;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				setSampleRate((Double)newValue);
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
			case ScenePackage.ANIMATOR__COLOUR_BY:
				setColourBy(COLOUR_BY_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__COLOURS:
				setColours(COLOURS_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__FIRST_COLOUR:
				setFirstColour(FIRST_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__SECOND_COLOUR:
				setSecondColour(SECOND_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__THIRD_COLOUR:
				setThirdColour(THIRD_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__FOURTH_COLOUR:
				setFourthColour(FOURTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__FIFTH_COLOUR:
				setFifthColour(FIFTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__SIXTH_COLOUR:
				setSixthColour(SIXTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__COLOUR_SPREAD:
				setColourSpread(COLOUR_SPREAD_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE:
				setColourSpreadImage(COLOUR_SPREAD_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__COLOUR_FIELD:
				setColourField((Influence)null);
				return;
			case ScenePackage.ANIMATOR__COLOUR_IMAGE:
				setColourImage(COLOUR_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__SETS_GLOW:
				setSetsGlow(SETS_GLOW_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__GLOW_BY:
				setGlowBy(GLOW_BY_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__GLOW_FROM:
				setGlowFrom(GLOW_FROM_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__GLOW_TO:
				setGlowTo(GLOW_TO_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__GLOW_IMAGE:
				setGlowImage(GLOW_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__GLOW_FIELD:
				setGlowField((Influence)null);
				return;
			case ScenePackage.ANIMATOR__PIECES:
				setPieces(PIECES_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__SHARDS:
				setShards(SHARDS_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__CUT_MATERIAL:
				setCutMaterial((SceneMaterial)null);
				return;
			case ScenePackage.ANIMATOR__FIT:
				setFit(FIT_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__MIXING:
				setMixing(MIXING_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__WEIGHT:
				setWeight(WEIGHT_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__SEED:
				setSeed(SEED_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__MORE_MESHES:
				getMoreMeshes().clear();
				return;
			case ScenePackage.ANIMATOR__START:
				setStart((Node)null);
				return;
			case ScenePackage.ANIMATOR__COUNT:
				setCount(COUNT_EDEFAULT);
				return;
			case ScenePackage.ANIMATOR__LEGS:
				getLegs().clear();
				return;
			case ScenePackage.ANIMATOR__ANCHOR:
				setAnchor((Node)null);
				return;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				setSampleRate(SAMPLE_RATE_EDEFAULT);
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
			case ScenePackage.ANIMATOR__COLOUR_BY:
				return colourBy != COLOUR_BY_EDEFAULT;
			case ScenePackage.ANIMATOR__COLOURS:
				return colours != COLOURS_EDEFAULT;
			case ScenePackage.ANIMATOR__FIRST_COLOUR:
				return FIRST_COLOUR_EDEFAULT == null ? firstColour != null : !FIRST_COLOUR_EDEFAULT.equals(firstColour);
			case ScenePackage.ANIMATOR__SECOND_COLOUR:
				return SECOND_COLOUR_EDEFAULT == null ? secondColour != null : !SECOND_COLOUR_EDEFAULT.equals(secondColour);
			case ScenePackage.ANIMATOR__THIRD_COLOUR:
				return THIRD_COLOUR_EDEFAULT == null ? thirdColour != null : !THIRD_COLOUR_EDEFAULT.equals(thirdColour);
			case ScenePackage.ANIMATOR__FOURTH_COLOUR:
				return FOURTH_COLOUR_EDEFAULT == null ? fourthColour != null : !FOURTH_COLOUR_EDEFAULT.equals(fourthColour);
			case ScenePackage.ANIMATOR__FIFTH_COLOUR:
				return FIFTH_COLOUR_EDEFAULT == null ? fifthColour != null : !FIFTH_COLOUR_EDEFAULT.equals(fifthColour);
			case ScenePackage.ANIMATOR__SIXTH_COLOUR:
				return SIXTH_COLOUR_EDEFAULT == null ? sixthColour != null : !SIXTH_COLOUR_EDEFAULT.equals(sixthColour);
			case ScenePackage.ANIMATOR__COLOUR_SPREAD:
				return colourSpread != COLOUR_SPREAD_EDEFAULT;
			case ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE:
				return COLOUR_SPREAD_IMAGE_EDEFAULT == null ? colourSpreadImage != null : !COLOUR_SPREAD_IMAGE_EDEFAULT.equals(colourSpreadImage);
			case ScenePackage.ANIMATOR__COLOUR_FIELD:
				return colourField != null;
			case ScenePackage.ANIMATOR__COLOUR_IMAGE:
				return COLOUR_IMAGE_EDEFAULT == null ? colourImage != null : !COLOUR_IMAGE_EDEFAULT.equals(colourImage);
			case ScenePackage.ANIMATOR__SETS_GLOW:
				return setsGlow != SETS_GLOW_EDEFAULT;
			case ScenePackage.ANIMATOR__GLOW_BY:
				return glowBy != GLOW_BY_EDEFAULT;
			case ScenePackage.ANIMATOR__GLOW_FROM:
				return glowFrom != GLOW_FROM_EDEFAULT;
			case ScenePackage.ANIMATOR__GLOW_TO:
				return glowTo != GLOW_TO_EDEFAULT;
			case ScenePackage.ANIMATOR__GLOW_IMAGE:
				return GLOW_IMAGE_EDEFAULT == null ? glowImage != null : !GLOW_IMAGE_EDEFAULT.equals(glowImage);
			case ScenePackage.ANIMATOR__GLOW_FIELD:
				return glowField != null;
			case ScenePackage.ANIMATOR__PIECES:
				return pieces != PIECES_EDEFAULT;
			case ScenePackage.ANIMATOR__SHARDS:
				return shards != SHARDS_EDEFAULT;
			case ScenePackage.ANIMATOR__CUT_MATERIAL:
				return cutMaterial != null;
			case ScenePackage.ANIMATOR__FIT:
				return FIT_EDEFAULT == null ? fit != null : !FIT_EDEFAULT.equals(fit);
			case ScenePackage.ANIMATOR__MIXING:
				return mixing != MIXING_EDEFAULT;
			case ScenePackage.ANIMATOR__WEIGHT:
				return weight != WEIGHT_EDEFAULT;
			case ScenePackage.ANIMATOR__SEED:
				return seed != SEED_EDEFAULT;
			case ScenePackage.ANIMATOR__MORE_MESHES:
				return moreMeshes != null && !moreMeshes.isEmpty();
			case ScenePackage.ANIMATOR__START:
				return start != null;
			case ScenePackage.ANIMATOR__COUNT:
				return count != COUNT_EDEFAULT;
			case ScenePackage.ANIMATOR__LEGS:
				return legs != null && !legs.isEmpty();
			case ScenePackage.ANIMATOR__ANCHOR:
				return anchor != null;
			case ScenePackage.ANIMATOR__SAMPLE_RATE:
				return sampleRate != SAMPLE_RATE_EDEFAULT;
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eBaseStructuralFeatureID(int derivedFeatureID, Class<?> baseClass) {
		if (baseClass == Painted.class) {
			switch (derivedFeatureID) {
				case ScenePackage.ANIMATOR__COLOUR_BY: return ScenePackage.PAINTED__COLOUR_BY;
				case ScenePackage.ANIMATOR__COLOURS: return ScenePackage.PAINTED__COLOURS;
				case ScenePackage.ANIMATOR__FIRST_COLOUR: return ScenePackage.PAINTED__FIRST_COLOUR;
				case ScenePackage.ANIMATOR__SECOND_COLOUR: return ScenePackage.PAINTED__SECOND_COLOUR;
				case ScenePackage.ANIMATOR__THIRD_COLOUR: return ScenePackage.PAINTED__THIRD_COLOUR;
				case ScenePackage.ANIMATOR__FOURTH_COLOUR: return ScenePackage.PAINTED__FOURTH_COLOUR;
				case ScenePackage.ANIMATOR__FIFTH_COLOUR: return ScenePackage.PAINTED__FIFTH_COLOUR;
				case ScenePackage.ANIMATOR__SIXTH_COLOUR: return ScenePackage.PAINTED__SIXTH_COLOUR;
				case ScenePackage.ANIMATOR__COLOUR_SPREAD: return ScenePackage.PAINTED__COLOUR_SPREAD;
				case ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE: return ScenePackage.PAINTED__COLOUR_SPREAD_IMAGE;
				case ScenePackage.ANIMATOR__COLOUR_FIELD: return ScenePackage.PAINTED__COLOUR_FIELD;
				case ScenePackage.ANIMATOR__COLOUR_IMAGE: return ScenePackage.PAINTED__COLOUR_IMAGE;
				case ScenePackage.ANIMATOR__SETS_GLOW: return ScenePackage.PAINTED__SETS_GLOW;
				case ScenePackage.ANIMATOR__GLOW_BY: return ScenePackage.PAINTED__GLOW_BY;
				case ScenePackage.ANIMATOR__GLOW_FROM: return ScenePackage.PAINTED__GLOW_FROM;
				case ScenePackage.ANIMATOR__GLOW_TO: return ScenePackage.PAINTED__GLOW_TO;
				case ScenePackage.ANIMATOR__GLOW_IMAGE: return ScenePackage.PAINTED__GLOW_IMAGE;
				case ScenePackage.ANIMATOR__GLOW_FIELD: return ScenePackage.PAINTED__GLOW_FIELD;
				default: return -1;
			}
		}
		return super.eBaseStructuralFeatureID(derivedFeatureID, baseClass);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int eDerivedStructuralFeatureID(int baseFeatureID, Class<?> baseClass) {
		if (baseClass == Painted.class) {
			switch (baseFeatureID) {
				case ScenePackage.PAINTED__COLOUR_BY: return ScenePackage.ANIMATOR__COLOUR_BY;
				case ScenePackage.PAINTED__COLOURS: return ScenePackage.ANIMATOR__COLOURS;
				case ScenePackage.PAINTED__FIRST_COLOUR: return ScenePackage.ANIMATOR__FIRST_COLOUR;
				case ScenePackage.PAINTED__SECOND_COLOUR: return ScenePackage.ANIMATOR__SECOND_COLOUR;
				case ScenePackage.PAINTED__THIRD_COLOUR: return ScenePackage.ANIMATOR__THIRD_COLOUR;
				case ScenePackage.PAINTED__FOURTH_COLOUR: return ScenePackage.ANIMATOR__FOURTH_COLOUR;
				case ScenePackage.PAINTED__FIFTH_COLOUR: return ScenePackage.ANIMATOR__FIFTH_COLOUR;
				case ScenePackage.PAINTED__SIXTH_COLOUR: return ScenePackage.ANIMATOR__SIXTH_COLOUR;
				case ScenePackage.PAINTED__COLOUR_SPREAD: return ScenePackage.ANIMATOR__COLOUR_SPREAD;
				case ScenePackage.PAINTED__COLOUR_SPREAD_IMAGE: return ScenePackage.ANIMATOR__COLOUR_SPREAD_IMAGE;
				case ScenePackage.PAINTED__COLOUR_FIELD: return ScenePackage.ANIMATOR__COLOUR_FIELD;
				case ScenePackage.PAINTED__COLOUR_IMAGE: return ScenePackage.ANIMATOR__COLOUR_IMAGE;
				case ScenePackage.PAINTED__SETS_GLOW: return ScenePackage.ANIMATOR__SETS_GLOW;
				case ScenePackage.PAINTED__GLOW_BY: return ScenePackage.ANIMATOR__GLOW_BY;
				case ScenePackage.PAINTED__GLOW_FROM: return ScenePackage.ANIMATOR__GLOW_FROM;
				case ScenePackage.PAINTED__GLOW_TO: return ScenePackage.ANIMATOR__GLOW_TO;
				case ScenePackage.PAINTED__GLOW_IMAGE: return ScenePackage.ANIMATOR__GLOW_IMAGE;
				case ScenePackage.PAINTED__GLOW_FIELD: return ScenePackage.ANIMATOR__GLOW_FIELD;
				default: return -1;
			}
		}
		return super.eDerivedStructuralFeatureID(baseFeatureID, baseClass);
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
		result.append(" (colourBy: ");
		result.append(colourBy);
		result.append(", colours: ");
		result.append(colours);
		result.append(", firstColour: ");
		result.append(firstColour);
		result.append(", secondColour: ");
		result.append(secondColour);
		result.append(", thirdColour: ");
		result.append(thirdColour);
		result.append(", fourthColour: ");
		result.append(fourthColour);
		result.append(", fifthColour: ");
		result.append(fifthColour);
		result.append(", sixthColour: ");
		result.append(sixthColour);
		result.append(", colourSpread: ");
		result.append(colourSpread);
		result.append(", colourSpreadImage: ");
		result.append(colourSpreadImage);
		result.append(", colourImage: ");
		result.append(colourImage);
		result.append(", setsGlow: ");
		result.append(setsGlow);
		result.append(", glowBy: ");
		result.append(glowBy);
		result.append(", glowFrom: ");
		result.append(glowFrom);
		result.append(", glowTo: ");
		result.append(glowTo);
		result.append(", glowImage: ");
		result.append(glowImage);
		result.append(", pieces: ");
		result.append(pieces);
		result.append(", shards: ");
		result.append(shards);
		result.append(", fit: ");
		result.append(fit);
		result.append(", mixing: ");
		result.append(mixing);
		result.append(", weight: ");
		result.append(weight);
		result.append(", seed: ");
		result.append(seed);
		result.append(", count: ");
		result.append(count);
		result.append(", sampleRate: ");
		result.append(sampleRate);
		result.append(')');
		return result.toString();
	}

} // Animator
