/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Leg</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * One move of an animator.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Leg#getName <em>Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getKind <em>Kind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getTarget <em>Target</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getDuration <em>Duration</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getHold <em>Hold</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getStopsAt <em>Stops At</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getPairing <em>Pairing</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getCurve <em>Curve</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEnds <em>Ends</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getPower <em>Power</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSteps <em>Steps</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getFirstHandleX <em>First Handle X</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getFirstHandleY <em>First Handle Y</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSecondHandleX <em>Second Handle X</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSecondHandleY <em>Second Handle Y</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartBy <em>Late Start By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartFrom <em>Late Start From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartTo <em>Late Start To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartImage <em>Late Start Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartPoint <em>Late Start Point</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getLateStartField <em>Late Start Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#isSameFlightTime <em>Same Flight Time</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishBy <em>Early Finish By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishFrom <em>Early Finish From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishTo <em>Early Finish To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishImage <em>Early Finish Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishPoint <em>Early Finish Point</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishField <em>Early Finish Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentBy <em>Exponent By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentFrom <em>Exponent From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentTo <em>Exponent To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentImage <em>Exponent Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentPoint <em>Exponent Point</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentField <em>Exponent Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getArc <em>Arc</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getArcScatter <em>Arc Scatter</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSpins <em>Spins</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSpinAxis <em>Spin Axis</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getRoute <em>Route</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getRouteSpread <em>Route Spread</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getMeasuredIn <em>Measured In</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSeed <em>Seed</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#isBackwards <em>Backwards</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getReleaseOrder <em>Release Order</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getReleaseTime <em>Release Time</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getReleaseField <em>Release Field</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getPace <em>Pace</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getGravity <em>Gravity</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getFriction <em>Friction</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getBounce <em>Bounce</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#isFloor <em>Floor</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getWind <em>Wind</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getIterations <em>Iterations</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getBlast <em>Blast</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getBlastCentre <em>Blast Centre</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getBlastRadius <em>Blast Radius</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getLeg()
 * @model kind="class"
 *        annotation="parameter folded='Early finish,Exponent,Variation'"
 * @generated
 */
public class Leg extends MinimalEObjectImpl.Container implements Painted {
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
	 * The default value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected static final String NAME_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getName() <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getName()
	 * @generated
	 * @ordered
	 */
	protected String name = NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected static final LegKind KIND_EDEFAULT = LegKind.MOVE;

	/**
	 * The cached value of the '{@link #getKind() <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getKind()
	 * @generated
	 * @ordered
	 */
	protected LegKind kind = KIND_EDEFAULT;

	/**
	 * The cached value of the '{@link #getTarget() <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTarget()
	 * @generated
	 * @ordered
	 */
	protected Node target;

	/**
	 * The default value of the '{@link #getDuration() <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDuration()
	 * @generated
	 * @ordered
	 */
	protected static final double DURATION_EDEFAULT = 3.0;

	/**
	 * The cached value of the '{@link #getDuration() <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDuration()
	 * @generated
	 * @ordered
	 */
	protected double duration = DURATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getHold() <em>Hold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHold()
	 * @generated
	 * @ordered
	 */
	protected static final double HOLD_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getHold() <em>Hold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHold()
	 * @generated
	 * @ordered
	 */
	protected double hold = HOLD_EDEFAULT;

	/**
	 * The default value of the '{@link #getStopsAt() <em>Stops At</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStopsAt()
	 * @generated
	 * @ordered
	 */
	protected static final double STOPS_AT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getStopsAt() <em>Stops At</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStopsAt()
	 * @generated
	 * @ordered
	 */
	protected double stopsAt = STOPS_AT_EDEFAULT;

	/**
	 * The default value of the '{@link #getPairing() <em>Pairing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPairing()
	 * @generated
	 * @ordered
	 */
	protected static final PairBy PAIRING_EDEFAULT = PairBy.INDEX;

	/**
	 * The cached value of the '{@link #getPairing() <em>Pairing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPairing()
	 * @generated
	 * @ordered
	 */
	protected PairBy pairing = PAIRING_EDEFAULT;

	/**
	 * The default value of the '{@link #getCurve() <em>Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCurve()
	 * @generated
	 * @ordered
	 */
	protected static final EasingKind CURVE_EDEFAULT = EasingKind.POWER;

	/**
	 * The cached value of the '{@link #getCurve() <em>Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCurve()
	 * @generated
	 * @ordered
	 */
	protected EasingKind curve = CURVE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEnds() <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnds()
	 * @generated
	 * @ordered
	 */
	protected static final CurveEnds ENDS_EDEFAULT = CurveEnds.BOTH;

	/**
	 * The cached value of the '{@link #getEnds() <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEnds()
	 * @generated
	 * @ordered
	 */
	protected CurveEnds ends = ENDS_EDEFAULT;

	/**
	 * The default value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected static final double POWER_EDEFAULT = 3.0;

	/**
	 * The cached value of the '{@link #getPower() <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPower()
	 * @generated
	 * @ordered
	 */
	protected double power = POWER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSteps() <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteps()
	 * @generated
	 * @ordered
	 */
	protected static final int STEPS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getSteps() <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSteps()
	 * @generated
	 * @ordered
	 */
	protected int steps = STEPS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFirstHandleX() <em>First Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstHandleX()
	 * @generated
	 * @ordered
	 */
	protected static final double FIRST_HANDLE_X_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getFirstHandleX() <em>First Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstHandleX()
	 * @generated
	 * @ordered
	 */
	protected double firstHandleX = FIRST_HANDLE_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getFirstHandleY() <em>First Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstHandleY()
	 * @generated
	 * @ordered
	 */
	protected static final double FIRST_HANDLE_Y_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFirstHandleY() <em>First Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFirstHandleY()
	 * @generated
	 * @ordered
	 */
	protected double firstHandleY = FIRST_HANDLE_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getSecondHandleX() <em>Second Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondHandleX()
	 * @generated
	 * @ordered
	 */
	protected static final double SECOND_HANDLE_X_EDEFAULT = 0.8;

	/**
	 * The cached value of the '{@link #getSecondHandleX() <em>Second Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondHandleX()
	 * @generated
	 * @ordered
	 */
	protected double secondHandleX = SECOND_HANDLE_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getSecondHandleY() <em>Second Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondHandleY()
	 * @generated
	 * @ordered
	 */
	protected static final double SECOND_HANDLE_Y_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getSecondHandleY() <em>Second Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSecondHandleY()
	 * @generated
	 * @ordered
	 */
	protected double secondHandleY = SECOND_HANDLE_Y_EDEFAULT;

	/**
	 * The default value of the '{@link #getLateStartBy() <em>Late Start By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartBy()
	 * @generated
	 * @ordered
	 */
	protected static final Spread LATE_START_BY_EDEFAULT = Spread.INDEX;

	/**
	 * The cached value of the '{@link #getLateStartBy() <em>Late Start By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartBy()
	 * @generated
	 * @ordered
	 */
	protected Spread lateStartBy = LATE_START_BY_EDEFAULT;

	/**
	 * The default value of the '{@link #getLateStartFrom() <em>Late Start From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartFrom()
	 * @generated
	 * @ordered
	 */
	protected static final double LATE_START_FROM_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLateStartFrom() <em>Late Start From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartFrom()
	 * @generated
	 * @ordered
	 */
	protected double lateStartFrom = LATE_START_FROM_EDEFAULT;

	/**
	 * The default value of the '{@link #getLateStartTo() <em>Late Start To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartTo()
	 * @generated
	 * @ordered
	 */
	protected static final double LATE_START_TO_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getLateStartTo() <em>Late Start To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartTo()
	 * @generated
	 * @ordered
	 */
	protected double lateStartTo = LATE_START_TO_EDEFAULT;

	/**
	 * The default value of the '{@link #getLateStartImage() <em>Late Start Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartImage()
	 * @generated
	 * @ordered
	 */
	protected static final String LATE_START_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLateStartImage() <em>Late Start Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartImage()
	 * @generated
	 * @ordered
	 */
	protected String lateStartImage = LATE_START_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLateStartPoint() <em>Late Start Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartPoint()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 LATE_START_POINT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getLateStartPoint() <em>Late Start Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartPoint()
	 * @generated
	 * @ordered
	 */
	protected Vec3 lateStartPoint = LATE_START_POINT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLateStartField() <em>Late Start Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLateStartField()
	 * @generated
	 * @ordered
	 */
	protected Influence lateStartField;

	/**
	 * The default value of the '{@link #isSameFlightTime() <em>Same Flight Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSameFlightTime()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SAME_FLIGHT_TIME_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isSameFlightTime() <em>Same Flight Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSameFlightTime()
	 * @generated
	 * @ordered
	 */
	protected boolean sameFlightTime = SAME_FLIGHT_TIME_EDEFAULT;

	/**
	 * The default value of the '{@link #getEarlyFinishBy() <em>Early Finish By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishBy()
	 * @generated
	 * @ordered
	 */
	protected static final Spread EARLY_FINISH_BY_EDEFAULT = Spread.INDEX;

	/**
	 * The cached value of the '{@link #getEarlyFinishBy() <em>Early Finish By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishBy()
	 * @generated
	 * @ordered
	 */
	protected Spread earlyFinishBy = EARLY_FINISH_BY_EDEFAULT;

	/**
	 * The default value of the '{@link #getEarlyFinishFrom() <em>Early Finish From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishFrom()
	 * @generated
	 * @ordered
	 */
	protected static final double EARLY_FINISH_FROM_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getEarlyFinishFrom() <em>Early Finish From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishFrom()
	 * @generated
	 * @ordered
	 */
	protected double earlyFinishFrom = EARLY_FINISH_FROM_EDEFAULT;

	/**
	 * The default value of the '{@link #getEarlyFinishTo() <em>Early Finish To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishTo()
	 * @generated
	 * @ordered
	 */
	protected static final double EARLY_FINISH_TO_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getEarlyFinishTo() <em>Early Finish To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishTo()
	 * @generated
	 * @ordered
	 */
	protected double earlyFinishTo = EARLY_FINISH_TO_EDEFAULT;

	/**
	 * The default value of the '{@link #getEarlyFinishImage() <em>Early Finish Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishImage()
	 * @generated
	 * @ordered
	 */
	protected static final String EARLY_FINISH_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getEarlyFinishImage() <em>Early Finish Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishImage()
	 * @generated
	 * @ordered
	 */
	protected String earlyFinishImage = EARLY_FINISH_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEarlyFinishPoint() <em>Early Finish Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishPoint()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 EARLY_FINISH_POINT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getEarlyFinishPoint() <em>Early Finish Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishPoint()
	 * @generated
	 * @ordered
	 */
	protected Vec3 earlyFinishPoint = EARLY_FINISH_POINT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getEarlyFinishField() <em>Early Finish Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEarlyFinishField()
	 * @generated
	 * @ordered
	 */
	protected Influence earlyFinishField;

	/**
	 * The default value of the '{@link #getExponentBy() <em>Exponent By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentBy()
	 * @generated
	 * @ordered
	 */
	protected static final Spread EXPONENT_BY_EDEFAULT = Spread.CONSTANT;

	/**
	 * The cached value of the '{@link #getExponentBy() <em>Exponent By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentBy()
	 * @generated
	 * @ordered
	 */
	protected Spread exponentBy = EXPONENT_BY_EDEFAULT;

	/**
	 * The default value of the '{@link #getExponentFrom() <em>Exponent From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentFrom()
	 * @generated
	 * @ordered
	 */
	protected static final double EXPONENT_FROM_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getExponentFrom() <em>Exponent From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentFrom()
	 * @generated
	 * @ordered
	 */
	protected double exponentFrom = EXPONENT_FROM_EDEFAULT;

	/**
	 * The default value of the '{@link #getExponentTo() <em>Exponent To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentTo()
	 * @generated
	 * @ordered
	 */
	protected static final double EXPONENT_TO_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getExponentTo() <em>Exponent To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentTo()
	 * @generated
	 * @ordered
	 */
	protected double exponentTo = EXPONENT_TO_EDEFAULT;

	/**
	 * The default value of the '{@link #getExponentImage() <em>Exponent Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentImage()
	 * @generated
	 * @ordered
	 */
	protected static final String EXPONENT_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getExponentImage() <em>Exponent Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentImage()
	 * @generated
	 * @ordered
	 */
	protected String exponentImage = EXPONENT_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getExponentPoint() <em>Exponent Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentPoint()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 EXPONENT_POINT_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getExponentPoint() <em>Exponent Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentPoint()
	 * @generated
	 * @ordered
	 */
	protected Vec3 exponentPoint = EXPONENT_POINT_EDEFAULT;

	/**
	 * The cached value of the '{@link #getExponentField() <em>Exponent Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExponentField()
	 * @generated
	 * @ordered
	 */
	protected Influence exponentField;

	/**
	 * The default value of the '{@link #getArc() <em>Arc</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getArc()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 ARC_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getArc() <em>Arc</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getArc()
	 * @generated
	 * @ordered
	 */
	protected Vec3 arc = ARC_EDEFAULT;

	/**
	 * The default value of the '{@link #getArcScatter() <em>Arc Scatter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getArcScatter()
	 * @generated
	 * @ordered
	 */
	protected static final double ARC_SCATTER_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getArcScatter() <em>Arc Scatter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getArcScatter()
	 * @generated
	 * @ordered
	 */
	protected double arcScatter = ARC_SCATTER_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpins() <em>Spins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpins()
	 * @generated
	 * @ordered
	 */
	protected static final int SPINS_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getSpins() <em>Spins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpins()
	 * @generated
	 * @ordered
	 */
	protected int spins = SPINS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpinAxis() <em>Spin Axis</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinAxis()
	 * @generated
	 * @ordered
	 */
	protected static final SpinAxis SPIN_AXIS_EDEFAULT = SpinAxis.Y;

	/**
	 * The cached value of the '{@link #getSpinAxis() <em>Spin Axis</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpinAxis()
	 * @generated
	 * @ordered
	 */
	protected SpinAxis spinAxis = SPIN_AXIS_EDEFAULT;

	/**
	 * The cached value of the '{@link #getRoute() <em>Route</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoute()
	 * @generated
	 * @ordered
	 */
	protected Generator route;

	/**
	 * The default value of the '{@link #getRouteSpread() <em>Route Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRouteSpread()
	 * @generated
	 * @ordered
	 */
	protected static final double ROUTE_SPREAD_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getRouteSpread() <em>Route Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRouteSpread()
	 * @generated
	 * @ordered
	 */
	protected double routeSpread = ROUTE_SPREAD_EDEFAULT;

	/**
	 * The default value of the '{@link #getMeasuredIn() <em>Measured In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMeasuredIn()
	 * @generated
	 * @ordered
	 */
	protected static final LegEnd MEASURED_IN_EDEFAULT = LegEnd.TARGET;

	/**
	 * The cached value of the '{@link #getMeasuredIn() <em>Measured In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMeasuredIn()
	 * @generated
	 * @ordered
	 */
	protected LegEnd measuredIn = MEASURED_IN_EDEFAULT;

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
	 * The default value of the '{@link #isBackwards() <em>Backwards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackwards()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BACKWARDS_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isBackwards() <em>Backwards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackwards()
	 * @generated
	 * @ordered
	 */
	protected boolean backwards = BACKWARDS_EDEFAULT;

	/**
	 * The default value of the '{@link #getReleaseOrder() <em>Release Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReleaseOrder()
	 * @generated
	 * @ordered
	 */
	protected static final ReleaseOrder RELEASE_ORDER_EDEFAULT = ReleaseOrder.ALL_AT_ONCE;

	/**
	 * The cached value of the '{@link #getReleaseOrder() <em>Release Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReleaseOrder()
	 * @generated
	 * @ordered
	 */
	protected ReleaseOrder releaseOrder = RELEASE_ORDER_EDEFAULT;

	/**
	 * The default value of the '{@link #getReleaseTime() <em>Release Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReleaseTime()
	 * @generated
	 * @ordered
	 */
	protected static final double RELEASE_TIME_EDEFAULT = 1.5;

	/**
	 * The cached value of the '{@link #getReleaseTime() <em>Release Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReleaseTime()
	 * @generated
	 * @ordered
	 */
	protected double releaseTime = RELEASE_TIME_EDEFAULT;

	/**
	 * The cached value of the '{@link #getReleaseField() <em>Release Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReleaseField()
	 * @generated
	 * @ordered
	 */
	protected Influence releaseField;

	/**
	 * The default value of the '{@link #getPace() <em>Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPace()
	 * @generated
	 * @ordered
	 */
	protected static final double PACE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getPace() <em>Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPace()
	 * @generated
	 * @ordered
	 */
	protected double pace = PACE_EDEFAULT;

	/**
	 * The default value of the '{@link #getGravity() <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravity()
	 * @generated
	 * @ordered
	 */
	protected static final double GRAVITY_EDEFAULT = 9.81;

	/**
	 * The cached value of the '{@link #getGravity() <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGravity()
	 * @generated
	 * @ordered
	 */
	protected double gravity = GRAVITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected static final double FRICTION_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getFriction() <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFriction()
	 * @generated
	 * @ordered
	 */
	protected double friction = FRICTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected static final double BOUNCE_EDEFAULT = 0.2;

	/**
	 * The cached value of the '{@link #getBounce() <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounce()
	 * @generated
	 * @ordered
	 */
	protected double bounce = BOUNCE_EDEFAULT;

	/**
	 * The default value of the '{@link #isFloor() <em>Floor</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFloor()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FLOOR_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isFloor() <em>Floor</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFloor()
	 * @generated
	 * @ordered
	 */
	protected boolean floor = FLOOR_EDEFAULT;

	/**
	 * The default value of the '{@link #getWind() <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWind()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 WIND_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getWind() <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWind()
	 * @generated
	 * @ordered
	 */
	protected Vec3 wind = WIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getIterations() <em>Iterations</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIterations()
	 * @generated
	 * @ordered
	 */
	protected static final int ITERATIONS_EDEFAULT = 30;

	/**
	 * The cached value of the '{@link #getIterations() <em>Iterations</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIterations()
	 * @generated
	 * @ordered
	 */
	protected int iterations = ITERATIONS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlast() <em>Blast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlast()
	 * @generated
	 * @ordered
	 */
	protected static final double BLAST_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBlast() <em>Blast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlast()
	 * @generated
	 * @ordered
	 */
	protected double blast = BLAST_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlastCentre() <em>Blast Centre</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlastCentre()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 BLAST_CENTRE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getBlastCentre() <em>Blast Centre</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlastCentre()
	 * @generated
	 * @ordered
	 */
	protected Vec3 blastCentre = BLAST_CENTRE_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlastRadius() <em>Blast Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlastRadius()
	 * @generated
	 * @ordered
	 */
	protected static final double BLAST_RADIUS_EDEFAULT = 10.0;

	/**
	 * The cached value of the '{@link #getBlastRadius() <em>Blast Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlastRadius()
	 * @generated
	 * @ordered
	 */
	protected double blastRadius = BLAST_RADIUS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Leg() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.LEG;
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColourBy <em>Colour By</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOUR_BY, oldColourBy, colourBy));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColours <em>Colours</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOURS, oldColours, colours));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFirstColour <em>First Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FIRST_COLOUR, oldFirstColour, firstColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSecondColour <em>Second Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SECOND_COLOUR, oldSecondColour, secondColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getThirdColour <em>Third Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__THIRD_COLOUR, oldThirdColour, thirdColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFourthColour <em>Fourth Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FOURTH_COLOUR, oldFourthColour, fourthColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFifthColour <em>Fifth Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FIFTH_COLOUR, oldFifthColour, fifthColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSixthColour <em>Sixth Colour</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SIXTH_COLOUR, oldSixthColour, sixthColour));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColourSpread <em>Colour Spread</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOUR_SPREAD, oldColourSpread, colourSpread));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColourSpreadImage <em>Colour Spread Image</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOUR_SPREAD_IMAGE, oldColourSpreadImage, colourSpreadImage));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColourField <em>Colour Field</em>}' reference.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOUR_FIELD, oldColourField, colourField));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getColourImage <em>Colour Image</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__COLOUR_IMAGE, oldColourImage, colourImage));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#isSetsGlow <em>Sets Glow</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SETS_GLOW, oldSetsGlow, setsGlow));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGlowBy <em>Glow By</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GLOW_BY, oldGlowBy, glowBy));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGlowFrom <em>Glow From</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GLOW_FROM, oldGlowFrom, glowFrom));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGlowTo <em>Glow To</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GLOW_TO, oldGlowTo, glowTo));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGlowImage <em>Glow Image</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GLOW_IMAGE, oldGlowImage, glowImage));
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
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGlowField <em>Glow Field</em>}' reference.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GLOW_FIELD, oldGlowField, glowField));
	}

	/**
	 * Returns the value of the '<em><b>Name</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Name</em>' attribute.
	 * @see #setName(String)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Name()
	 * @model default=""
	 *        annotation="parameter label='Name' description='With none, it is named after what it does.'"
	 * @generated
	 */
	public String getName() {
		return name;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getName <em>Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newName the new value of the '<em>Name</em>' attribute.
	 * @see #getName()
	 * @generated
	 */
	public void setName(String newName) {
		String oldName = name;
		name = newName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__NAME, oldName, name));
	}

	/**
	 * Returns the value of the '<em><b>Kind</b></em>' attribute.
	 * The default value is <code>"move"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.LegKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Kind</em>' attribute.
	 * @see org.diorama.model.scene.LegKind
	 * @see #setKind(LegKind)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Kind()
	 * @model default="move"
	 *        annotation="parameter label='Pieces' description='They move to a formation, keep their places, or are let go and fall.'"
	 * @generated
	 */
	public LegKind getKind() {
		return kind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getKind <em>Kind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newKind the new value of the '<em>Kind</em>' attribute.
	 * @see org.diorama.model.scene.LegKind
	 * @see #getKind()
	 * @generated
	 */
	public void setKind(LegKind newKind) {
		LegKind oldKind = kind;
		kind = newKind == null ? KIND_EDEFAULT : newKind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__KIND, oldKind, kind));
	}

	/**
	 * Returns the value of the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Target</em>' reference.
	 * @see #setTarget(Node)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Target()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Moves to' description='A generator, or a group of generators.' targets='formation' when='kind:move'"
	 * @generated
	 */
	public Node getTarget() {
		return target;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getTarget <em>Target</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTarget the new value of the '<em>Target</em>' reference.
	 * @see #getTarget()
	 * @generated
	 */
	public void setTarget(Node newTarget) {
		Node oldTarget = target;
		target = newTarget;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__TARGET, oldTarget, target));
	}

	/**
	 * Returns the value of the '<em><b>Duration</b></em>' attribute.
	 * The default value is <code>"3.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Duration</em>' attribute.
	 * @see #setDuration(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Duration()
	 * @model default="3.0"
	 *        annotation="parameter label='Duration' unit='s' min='0.001' max='3600'"
	 * @generated
	 */
	public double getDuration() {
		return duration;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getDuration <em>Duration</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDuration the new value of the '<em>Duration</em>' attribute.
	 * @see #getDuration()
	 * @generated
	 */
	public void setDuration(double newDuration) {
		double oldDuration = duration;
		duration = newDuration;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__DURATION, oldDuration, duration));
	}

	/**
	 * Returns the value of the '<em><b>Hold</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Hold</em>' attribute.
	 * @see #setHold(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Hold()
	 * @model default="0.0"
	 *        annotation="parameter label='Then holds' unit='s' min='0' max='3600'"
	 * @generated
	 */
	public double getHold() {
		return hold;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getHold <em>Hold</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHold the new value of the '<em>Hold</em>' attribute.
	 * @see #getHold()
	 * @generated
	 */
	public void setHold(double newHold) {
		double oldHold = hold;
		hold = newHold;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__HOLD, oldHold, hold));
	}

	/**
	 * Returns the value of the '<em><b>Stops At</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Stops At</em>' attribute.
	 * @see #setStopsAt(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_StopsAt()
	 * @model default="1.0"
	 *        annotation="parameter label='Stops at' min='0' max='1' when='kind:move keepPlaces' description='The share of the move after which the leg ends. A next leg with the same settings takes it up from there.'"
	 * @generated
	 */
	public double getStopsAt() {
		return stopsAt;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getStopsAt <em>Stops At</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStopsAt the new value of the '<em>Stops At</em>' attribute.
	 * @see #getStopsAt()
	 * @generated
	 */
	public void setStopsAt(double newStopsAt) {
		double oldStopsAt = stopsAt;
		stopsAt = newStopsAt;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__STOPS_AT, oldStopsAt, stopsAt));
	}

	/**
	 * Returns the value of the '<em><b>Pairing</b></em>' attribute.
	 * The default value is <code>"index"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.PairBy}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pairing</em>' attribute.
	 * @see org.diorama.model.scene.PairBy
	 * @see #setPairing(PairBy)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Pairing()
	 * @model default="index"
	 *        annotation="parameter label='Pair by' description='Which piece takes which place. By distance, each takes one nearby.' when='kind:move'"
	 * @generated
	 */
	public PairBy getPairing() {
		return pairing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getPairing <em>Pairing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPairing the new value of the '<em>Pairing</em>' attribute.
	 * @see org.diorama.model.scene.PairBy
	 * @see #getPairing()
	 * @generated
	 */
	public void setPairing(PairBy newPairing) {
		PairBy oldPairing = pairing;
		pairing = newPairing == null ? PAIRING_EDEFAULT : newPairing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__PAIRING, oldPairing, pairing));
	}

	/**
	 * Returns the value of the '<em><b>Curve</b></em>' attribute.
	 * The default value is <code>"power"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.EasingKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Curve</em>' attribute.
	 * @see org.diorama.model.scene.EasingKind
	 * @see #setCurve(EasingKind)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Curve()
	 * @model default="power"
	 *        annotation="parameter label='Curve' section='Easing' when='kind:move keepPlaces'"
	 * @generated
	 */
	public EasingKind getCurve() {
		return curve;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getCurve <em>Curve</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCurve the new value of the '<em>Curve</em>' attribute.
	 * @see org.diorama.model.scene.EasingKind
	 * @see #getCurve()
	 * @generated
	 */
	public void setCurve(EasingKind newCurve) {
		EasingKind oldCurve = curve;
		curve = newCurve == null ? CURVE_EDEFAULT : newCurve;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__CURVE, oldCurve, curve));
	}

	/**
	 * Returns the value of the '<em><b>Ends</b></em>' attribute.
	 * The default value is <code>"both"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.CurveEnds}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ends</em>' attribute.
	 * @see org.diorama.model.scene.CurveEnds
	 * @see #setEnds(CurveEnds)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Ends()
	 * @model default="both"
	 *        annotation="parameter label='Eases' section='Easing' when='curve:power exponential sine back bounce elastic step bezier' description='In starts gently, and out ends gently.'"
	 * @generated
	 */
	public CurveEnds getEnds() {
		return ends;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEnds <em>Ends</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEnds the new value of the '<em>Ends</em>' attribute.
	 * @see org.diorama.model.scene.CurveEnds
	 * @see #getEnds()
	 * @generated
	 */
	public void setEnds(CurveEnds newEnds) {
		CurveEnds oldEnds = ends;
		ends = newEnds == null ? ENDS_EDEFAULT : newEnds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ENDS, oldEnds, ends));
	}

	/**
	 * Returns the value of the '<em><b>Power</b></em>' attribute.
	 * The default value is <code>"3.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Power</em>' attribute.
	 * @see #setPower(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Power()
	 * @model default="3.0"
	 *        annotation="parameter label='Power' section='Easing' min='0.1' max='20' when='curve:power'"
	 * @generated
	 */
	public double getPower() {
		return power;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getPower <em>Power</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPower the new value of the '<em>Power</em>' attribute.
	 * @see #getPower()
	 * @generated
	 */
	public void setPower(double newPower) {
		double oldPower = power;
		power = newPower;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__POWER, oldPower, power));
	}

	/**
	 * Returns the value of the '<em><b>Steps</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Steps</em>' attribute.
	 * @see #setSteps(int)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Steps()
	 * @model default="4"
	 *        annotation="parameter label='Steps' section='Easing' min='1' max='1000' when='curve:step'"
	 * @generated
	 */
	public int getSteps() {
		return steps;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSteps <em>Steps</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSteps the new value of the '<em>Steps</em>' attribute.
	 * @see #getSteps()
	 * @generated
	 */
	public void setSteps(int newSteps) {
		int oldSteps = steps;
		steps = newSteps;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__STEPS, oldSteps, steps));
	}

	/**
	 * Returns the value of the '<em><b>First Handle X</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>First Handle X</em>' attribute.
	 * @see #setFirstHandleX(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_FirstHandleX()
	 * @model default="0.6"
	 *        annotation="parameter label='First handle X' section='Easing' min='0' max='1' when='curve:bezier'"
	 * @generated
	 */
	public double getFirstHandleX() {
		return firstHandleX;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFirstHandleX <em>First Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFirstHandleX the new value of the '<em>First Handle X</em>' attribute.
	 * @see #getFirstHandleX()
	 * @generated
	 */
	public void setFirstHandleX(double newFirstHandleX) {
		double oldFirstHandleX = firstHandleX;
		firstHandleX = newFirstHandleX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FIRST_HANDLE_X, oldFirstHandleX, firstHandleX));
	}

	/**
	 * Returns the value of the '<em><b>First Handle Y</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>First Handle Y</em>' attribute.
	 * @see #setFirstHandleY(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_FirstHandleY()
	 * @model default="0.0"
	 *        annotation="parameter label='First handle Y' section='Easing' min='-0.75' max='1.75' when='curve:bezier'"
	 * @generated
	 */
	public double getFirstHandleY() {
		return firstHandleY;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFirstHandleY <em>First Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFirstHandleY the new value of the '<em>First Handle Y</em>' attribute.
	 * @see #getFirstHandleY()
	 * @generated
	 */
	public void setFirstHandleY(double newFirstHandleY) {
		double oldFirstHandleY = firstHandleY;
		firstHandleY = newFirstHandleY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FIRST_HANDLE_Y, oldFirstHandleY, firstHandleY));
	}

	/**
	 * Returns the value of the '<em><b>Second Handle X</b></em>' attribute.
	 * The default value is <code>"0.8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Second Handle X</em>' attribute.
	 * @see #setSecondHandleX(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_SecondHandleX()
	 * @model default="0.8"
	 *        annotation="parameter label='Second handle X' section='Easing' min='0' max='1' when='curve:bezier'"
	 * @generated
	 */
	public double getSecondHandleX() {
		return secondHandleX;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSecondHandleX <em>Second Handle X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSecondHandleX the new value of the '<em>Second Handle X</em>' attribute.
	 * @see #getSecondHandleX()
	 * @generated
	 */
	public void setSecondHandleX(double newSecondHandleX) {
		double oldSecondHandleX = secondHandleX;
		secondHandleX = newSecondHandleX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SECOND_HANDLE_X, oldSecondHandleX, secondHandleX));
	}

	/**
	 * Returns the value of the '<em><b>Second Handle Y</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Second Handle Y</em>' attribute.
	 * @see #setSecondHandleY(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_SecondHandleY()
	 * @model default="0.5"
	 *        annotation="parameter label='Second handle Y' section='Easing' min='-0.75' max='1.75' when='curve:bezier'"
	 * @generated
	 */
	public double getSecondHandleY() {
		return secondHandleY;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSecondHandleY <em>Second Handle Y</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSecondHandleY the new value of the '<em>Second Handle Y</em>' attribute.
	 * @see #getSecondHandleY()
	 * @generated
	 */
	public void setSecondHandleY(double newSecondHandleY) {
		double oldSecondHandleY = secondHandleY;
		secondHandleY = newSecondHandleY;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SECOND_HANDLE_Y, oldSecondHandleY, secondHandleY));
	}

	/**
	 * Returns the value of the '<em><b>Late Start By</b></em>' attribute.
	 * The default value is <code>"index"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Spread}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #setLateStartBy(Spread)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartBy()
	 * @model default="index"
	 *        annotation="parameter label='Varies by' section='Late start' description='The part of the duration for which a piece waits.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public Spread getLateStartBy() {
		return lateStartBy;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartBy <em>Late Start By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartBy the new value of the '<em>Late Start By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getLateStartBy()
	 * @generated
	 */
	public void setLateStartBy(Spread newLateStartBy) {
		Spread oldLateStartBy = lateStartBy;
		lateStartBy = newLateStartBy == null ? LATE_START_BY_EDEFAULT : newLateStartBy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_BY, oldLateStartBy, lateStartBy));
	}

	/**
	 * Returns the value of the '<em><b>Late Start From</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start From</em>' attribute.
	 * @see #setLateStartFrom(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartFrom()
	 * @model default="0.0"
	 *        annotation="parameter label='Value' section='Late start' min='0' max='1' description='The constant, or the value for the first index, black or the nearest place.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public double getLateStartFrom() {
		return lateStartFrom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartFrom <em>Late Start From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartFrom the new value of the '<em>Late Start From</em>' attribute.
	 * @see #getLateStartFrom()
	 * @generated
	 */
	public void setLateStartFrom(double newLateStartFrom) {
		double oldLateStartFrom = lateStartFrom;
		lateStartFrom = newLateStartFrom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_FROM, oldLateStartFrom, lateStartFrom));
	}

	/**
	 * Returns the value of the '<em><b>Late Start To</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start To</em>' attribute.
	 * @see #setLateStartTo(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartTo()
	 * @model default="0.6"
	 *        annotation="parameter label='Up to' section='Late start' min='0' max='1' when='lateStartBy:index random texture distance height width field' description='The value for the last index, white or the furthest place.'"
	 * @generated
	 */
	public double getLateStartTo() {
		return lateStartTo;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartTo <em>Late Start To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartTo the new value of the '<em>Late Start To</em>' attribute.
	 * @see #getLateStartTo()
	 * @generated
	 */
	public void setLateStartTo(double newLateStartTo) {
		double oldLateStartTo = lateStartTo;
		lateStartTo = newLateStartTo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_TO, oldLateStartTo, lateStartTo));
	}

	/**
	 * Returns the value of the '<em><b>Late Start Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start Image</em>' attribute.
	 * @see #setLateStartImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Late start' extensions='png jpg jpeg webp tga dds' when='lateStartBy:texture' description='It lies over the flat side of each generator.'"
	 * @generated
	 */
	public String getLateStartImage() {
		return lateStartImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartImage <em>Late Start Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartImage the new value of the '<em>Late Start Image</em>' attribute.
	 * @see #getLateStartImage()
	 * @generated
	 */
	public void setLateStartImage(String newLateStartImage) {
		String oldLateStartImage = lateStartImage;
		lateStartImage = newLateStartImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_IMAGE, oldLateStartImage, lateStartImage));
	}

	/**
	 * Returns the value of the '<em><b>Late Start Point</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start Point</em>' attribute.
	 * @see #setLateStartPoint(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartPoint()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Point' section='Late start' unit='m' min='-1e6' max='1e6' when='lateStartBy:distance' description='In the animator\'s own space.'"
	 * @generated
	 */
	public Vec3 getLateStartPoint() {
		return lateStartPoint;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartPoint <em>Late Start Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartPoint the new value of the '<em>Late Start Point</em>' attribute.
	 * @see #getLateStartPoint()
	 * @generated
	 */
	public void setLateStartPoint(Vec3 newLateStartPoint) {
		Vec3 oldLateStartPoint = lateStartPoint;
		lateStartPoint = newLateStartPoint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_POINT, oldLateStartPoint, lateStartPoint));
	}

	/**
	 * Returns the value of the '<em><b>Late Start Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Late Start Field</em>' reference.
	 * @see #setLateStartField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_LateStartField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Field' section='Late start' when='lateStartBy:field' description='Where it is strongest gives the first value.'"
	 * @generated
	 */
	public Influence getLateStartField() {
		return lateStartField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getLateStartField <em>Late Start Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLateStartField the new value of the '<em>Late Start Field</em>' reference.
	 * @see #getLateStartField()
	 * @generated
	 */
	public void setLateStartField(Influence newLateStartField) {
		Influence oldLateStartField = lateStartField;
		lateStartField = newLateStartField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__LATE_START_FIELD, oldLateStartField, lateStartField));
	}

	/**
	 * Returns the value of the '<em><b>Same Flight Time</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Same Flight Time</em>' attribute.
	 * @see #setSameFlightTime(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_SameFlightTime()
	 * @model default="true"
	 *        annotation="parameter label='Same flight time' section='Early finish' description='Each piece finishes as much earlier as it starts, so all take equally long.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public boolean isSameFlightTime() {
		return sameFlightTime;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#isSameFlightTime <em>Same Flight Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSameFlightTime the new value of the '<em>Same Flight Time</em>' attribute.
	 * @see #isSameFlightTime()
	 * @generated
	 */
	public void setSameFlightTime(boolean newSameFlightTime) {
		boolean oldSameFlightTime = sameFlightTime;
		sameFlightTime = newSameFlightTime;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SAME_FLIGHT_TIME, oldSameFlightTime, sameFlightTime));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish By</b></em>' attribute.
	 * The default value is <code>"index"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Spread}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #setEarlyFinishBy(Spread)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishBy()
	 * @model default="index"
	 *        annotation="parameter label='Varies by' section='Early finish' description='The part of the duration that is left when a piece arrives.' when='sameFlightTime:false'"
	 * @generated
	 */
	public Spread getEarlyFinishBy() {
		return earlyFinishBy;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishBy <em>Early Finish By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishBy the new value of the '<em>Early Finish By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getEarlyFinishBy()
	 * @generated
	 */
	public void setEarlyFinishBy(Spread newEarlyFinishBy) {
		Spread oldEarlyFinishBy = earlyFinishBy;
		earlyFinishBy = newEarlyFinishBy == null ? EARLY_FINISH_BY_EDEFAULT : newEarlyFinishBy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_BY, oldEarlyFinishBy, earlyFinishBy));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish From</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish From</em>' attribute.
	 * @see #setEarlyFinishFrom(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishFrom()
	 * @model default="0.6"
	 *        annotation="parameter label='Value' section='Early finish' min='0' max='1' description='The constant, or the value for the first index, black or the nearest place.' when='sameFlightTime:false'"
	 * @generated
	 */
	public double getEarlyFinishFrom() {
		return earlyFinishFrom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishFrom <em>Early Finish From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishFrom the new value of the '<em>Early Finish From</em>' attribute.
	 * @see #getEarlyFinishFrom()
	 * @generated
	 */
	public void setEarlyFinishFrom(double newEarlyFinishFrom) {
		double oldEarlyFinishFrom = earlyFinishFrom;
		earlyFinishFrom = newEarlyFinishFrom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_FROM, oldEarlyFinishFrom, earlyFinishFrom));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish To</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish To</em>' attribute.
	 * @see #setEarlyFinishTo(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishTo()
	 * @model default="0.0"
	 *        annotation="parameter label='Up to' section='Early finish' min='0' max='1' when='earlyFinishBy:index random texture distance height width field' description='The value for the last index, white or the furthest place.'"
	 * @generated
	 */
	public double getEarlyFinishTo() {
		return earlyFinishTo;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishTo <em>Early Finish To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishTo the new value of the '<em>Early Finish To</em>' attribute.
	 * @see #getEarlyFinishTo()
	 * @generated
	 */
	public void setEarlyFinishTo(double newEarlyFinishTo) {
		double oldEarlyFinishTo = earlyFinishTo;
		earlyFinishTo = newEarlyFinishTo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_TO, oldEarlyFinishTo, earlyFinishTo));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish Image</em>' attribute.
	 * @see #setEarlyFinishImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Early finish' extensions='png jpg jpeg webp tga dds' when='earlyFinishBy:texture' description='It lies over the flat side of each generator.'"
	 * @generated
	 */
	public String getEarlyFinishImage() {
		return earlyFinishImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishImage <em>Early Finish Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishImage the new value of the '<em>Early Finish Image</em>' attribute.
	 * @see #getEarlyFinishImage()
	 * @generated
	 */
	public void setEarlyFinishImage(String newEarlyFinishImage) {
		String oldEarlyFinishImage = earlyFinishImage;
		earlyFinishImage = newEarlyFinishImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_IMAGE, oldEarlyFinishImage, earlyFinishImage));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish Point</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish Point</em>' attribute.
	 * @see #setEarlyFinishPoint(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishPoint()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Point' section='Early finish' unit='m' min='-1e6' max='1e6' when='earlyFinishBy:distance' description='In the animator\'s own space.'"
	 * @generated
	 */
	public Vec3 getEarlyFinishPoint() {
		return earlyFinishPoint;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishPoint <em>Early Finish Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishPoint the new value of the '<em>Early Finish Point</em>' attribute.
	 * @see #getEarlyFinishPoint()
	 * @generated
	 */
	public void setEarlyFinishPoint(Vec3 newEarlyFinishPoint) {
		Vec3 oldEarlyFinishPoint = earlyFinishPoint;
		earlyFinishPoint = newEarlyFinishPoint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_POINT, oldEarlyFinishPoint, earlyFinishPoint));
	}

	/**
	 * Returns the value of the '<em><b>Early Finish Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Early Finish Field</em>' reference.
	 * @see #setEarlyFinishField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_EarlyFinishField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Field' section='Early finish' when='earlyFinishBy:field' description='Where it is strongest gives the first value.'"
	 * @generated
	 */
	public Influence getEarlyFinishField() {
		return earlyFinishField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getEarlyFinishField <em>Early Finish Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEarlyFinishField the new value of the '<em>Early Finish Field</em>' reference.
	 * @see #getEarlyFinishField()
	 * @generated
	 */
	public void setEarlyFinishField(Influence newEarlyFinishField) {
		Influence oldEarlyFinishField = earlyFinishField;
		earlyFinishField = newEarlyFinishField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EARLY_FINISH_FIELD, oldEarlyFinishField, earlyFinishField));
	}

	/**
	 * Returns the value of the '<em><b>Exponent By</b></em>' attribute.
	 * The default value is <code>"constant"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Spread}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #setExponentBy(Spread)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentBy()
	 * @model default="constant"
	 *        annotation="parameter label='Varies by' section='Exponent' description='Progress is raised to this power before the easing. Above 1 a piece lags.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public Spread getExponentBy() {
		return exponentBy;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentBy <em>Exponent By</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentBy the new value of the '<em>Exponent By</em>' attribute.
	 * @see org.diorama.model.scene.Spread
	 * @see #getExponentBy()
	 * @generated
	 */
	public void setExponentBy(Spread newExponentBy) {
		Spread oldExponentBy = exponentBy;
		exponentBy = newExponentBy == null ? EXPONENT_BY_EDEFAULT : newExponentBy;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_BY, oldExponentBy, exponentBy));
	}

	/**
	 * Returns the value of the '<em><b>Exponent From</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent From</em>' attribute.
	 * @see #setExponentFrom(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentFrom()
	 * @model default="1.0"
	 *        annotation="parameter label='Value' section='Exponent' min='0.05' max='20' description='The constant, or the value for the first index, black or the nearest place.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public double getExponentFrom() {
		return exponentFrom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentFrom <em>Exponent From</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentFrom the new value of the '<em>Exponent From</em>' attribute.
	 * @see #getExponentFrom()
	 * @generated
	 */
	public void setExponentFrom(double newExponentFrom) {
		double oldExponentFrom = exponentFrom;
		exponentFrom = newExponentFrom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_FROM, oldExponentFrom, exponentFrom));
	}

	/**
	 * Returns the value of the '<em><b>Exponent To</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent To</em>' attribute.
	 * @see #setExponentTo(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentTo()
	 * @model default="2.0"
	 *        annotation="parameter label='Up to' section='Exponent' min='0.05' max='20' when='exponentBy:index random texture distance height width field' description='The value for the last index, white or the furthest place.'"
	 * @generated
	 */
	public double getExponentTo() {
		return exponentTo;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentTo <em>Exponent To</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentTo the new value of the '<em>Exponent To</em>' attribute.
	 * @see #getExponentTo()
	 * @generated
	 */
	public void setExponentTo(double newExponentTo) {
		double oldExponentTo = exponentTo;
		exponentTo = newExponentTo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_TO, oldExponentTo, exponentTo));
	}

	/**
	 * Returns the value of the '<em><b>Exponent Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent Image</em>' attribute.
	 * @see #setExponentImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Exponent' extensions='png jpg jpeg webp tga dds' when='exponentBy:texture' description='It lies over the flat side of each generator.'"
	 * @generated
	 */
	public String getExponentImage() {
		return exponentImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentImage <em>Exponent Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentImage the new value of the '<em>Exponent Image</em>' attribute.
	 * @see #getExponentImage()
	 * @generated
	 */
	public void setExponentImage(String newExponentImage) {
		String oldExponentImage = exponentImage;
		exponentImage = newExponentImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_IMAGE, oldExponentImage, exponentImage));
	}

	/**
	 * Returns the value of the '<em><b>Exponent Point</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent Point</em>' attribute.
	 * @see #setExponentPoint(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentPoint()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Point' section='Exponent' unit='m' min='-1e6' max='1e6' when='exponentBy:distance' description='In the animator\'s own space.'"
	 * @generated
	 */
	public Vec3 getExponentPoint() {
		return exponentPoint;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentPoint <em>Exponent Point</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentPoint the new value of the '<em>Exponent Point</em>' attribute.
	 * @see #getExponentPoint()
	 * @generated
	 */
	public void setExponentPoint(Vec3 newExponentPoint) {
		Vec3 oldExponentPoint = exponentPoint;
		exponentPoint = newExponentPoint;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_POINT, oldExponentPoint, exponentPoint));
	}

	/**
	 * Returns the value of the '<em><b>Exponent Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exponent Field</em>' reference.
	 * @see #setExponentField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ExponentField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Field' section='Exponent' when='exponentBy:field' description='Where it is strongest gives the first value.'"
	 * @generated
	 */
	public Influence getExponentField() {
		return exponentField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getExponentField <em>Exponent Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExponentField the new value of the '<em>Exponent Field</em>' reference.
	 * @see #getExponentField()
	 * @generated
	 */
	public void setExponentField(Influence newExponentField) {
		Influence oldExponentField = exponentField;
		exponentField = newExponentField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__EXPONENT_FIELD, oldExponentField, exponentField));
	}

	/**
	 * Returns the value of the '<em><b>Arc</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Arc</em>' attribute.
	 * @see #setArc(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Arc()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Arc' section='On the way' unit='m' min='-1e4' max='1e4' description='How far the middle of each way lies off the straight line.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public Vec3 getArc() {
		return arc;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getArc <em>Arc</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newArc the new value of the '<em>Arc</em>' attribute.
	 * @see #getArc()
	 * @generated
	 */
	public void setArc(Vec3 newArc) {
		Vec3 oldArc = arc;
		arc = newArc;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ARC, oldArc, arc));
	}

	/**
	 * Returns the value of the '<em><b>Arc Scatter</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Arc Scatter</em>' attribute.
	 * @see #setArcScatter(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ArcScatter()
	 * @model default="0.0"
	 *        annotation="parameter label='Arc scatter' section='On the way' unit='m' min='0' max='1e4' description='The most that is added to the arc at random, along each axis.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public double getArcScatter() {
		return arcScatter;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getArcScatter <em>Arc Scatter</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newArcScatter the new value of the '<em>Arc Scatter</em>' attribute.
	 * @see #getArcScatter()
	 * @generated
	 */
	public void setArcScatter(double newArcScatter) {
		double oldArcScatter = arcScatter;
		arcScatter = newArcScatter;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ARC_SCATTER, oldArcScatter, arcScatter));
	}

	/**
	 * Returns the value of the '<em><b>Spins</b></em>' attribute.
	 * The default value is <code>"0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spins</em>' attribute.
	 * @see #setSpins(int)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Spins()
	 * @model default="0"
	 *        annotation="parameter label='Spins' section='On the way' min='-100' max='100' description='Whole extra turns.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public int getSpins() {
		return spins;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSpins <em>Spins</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpins the new value of the '<em>Spins</em>' attribute.
	 * @see #getSpins()
	 * @generated
	 */
	public void setSpins(int newSpins) {
		int oldSpins = spins;
		spins = newSpins;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SPINS, oldSpins, spins));
	}

	/**
	 * Returns the value of the '<em><b>Spin Axis</b></em>' attribute.
	 * The default value is <code>"y"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.SpinAxis}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Spin Axis</em>' attribute.
	 * @see org.diorama.model.scene.SpinAxis
	 * @see #setSpinAxis(SpinAxis)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_SpinAxis()
	 * @model default="y"
	 *        annotation="parameter label='Spin about' section='On the way' when='kind:move keepPlaces'"
	 * @generated
	 */
	public SpinAxis getSpinAxis() {
		return spinAxis;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSpinAxis <em>Spin Axis</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpinAxis the new value of the '<em>Spin Axis</em>' attribute.
	 * @see org.diorama.model.scene.SpinAxis
	 * @see #getSpinAxis()
	 * @generated
	 */
	public void setSpinAxis(SpinAxis newSpinAxis) {
		SpinAxis oldSpinAxis = spinAxis;
		spinAxis = newSpinAxis == null ? SPIN_AXIS_EDEFAULT : newSpinAxis;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SPIN_AXIS, oldSpinAxis, spinAxis));
	}

	/**
	 * Returns the value of the '<em><b>Route</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Route</em>' reference.
	 * @see #setRoute(Generator)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Route()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Along' section='On the way' none='A straight line' targets='spline' when='kind:move keepPlaces' description='A Spline formation, whose curve the pieces travel along.'"
	 * @generated
	 */
	public Generator getRoute() {
		return route;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getRoute <em>Route</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoute the new value of the '<em>Route</em>' reference.
	 * @see #getRoute()
	 * @generated
	 */
	public void setRoute(Generator newRoute) {
		Generator oldRoute = route;
		route = newRoute;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ROUTE, oldRoute, route));
	}

	/**
	 * Returns the value of the '<em><b>Route Spread</b></em>' attribute.
	 * The default value is <code>"0.3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Route Spread</em>' attribute.
	 * @see #setRouteSpread(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_RouteSpread()
	 * @model default="0.3"
	 *        annotation="parameter label='Spread' section='On the way' min='0' max='1' when='route:*' description='At 0 the pieces stream along the curve itself, and at 1 they keep their distances.'"
	 * @generated
	 */
	public double getRouteSpread() {
		return routeSpread;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getRouteSpread <em>Route Spread</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRouteSpread the new value of the '<em>Route Spread</em>' attribute.
	 * @see #getRouteSpread()
	 * @generated
	 */
	public void setRouteSpread(double newRouteSpread) {
		double oldRouteSpread = routeSpread;
		routeSpread = newRouteSpread;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ROUTE_SPREAD, oldRouteSpread, routeSpread));
	}

	/**
	 * Returns the value of the '<em><b>Measured In</b></em>' attribute.
	 * The default value is <code>"target"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.LegEnd}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Measured In</em>' attribute.
	 * @see org.diorama.model.scene.LegEnd
	 * @see #setMeasuredIn(LegEnd)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_MeasuredIn()
	 * @model default="target"
	 *        annotation="parameter label='Measured in' section='Variation' description='The formation whose index, texture and distances set the timing.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public LegEnd getMeasuredIn() {
		return measuredIn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getMeasuredIn <em>Measured In</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMeasuredIn the new value of the '<em>Measured In</em>' attribute.
	 * @see org.diorama.model.scene.LegEnd
	 * @see #getMeasuredIn()
	 * @generated
	 */
	public void setMeasuredIn(LegEnd newMeasuredIn) {
		LegEnd oldMeasuredIn = measuredIn;
		measuredIn = newMeasuredIn == null ? MEASURED_IN_EDEFAULT : newMeasuredIn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__MEASURED_IN, oldMeasuredIn, measuredIn));
	}

	/**
	 * Returns the value of the '<em><b>Seed</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Seed</em>' attribute.
	 * @see #setSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Seed()
	 * @model default="1"
	 *        annotation="parameter label='Seed' section='Variation' min='0' max='999999' description='Late start, early finish and exponent share the random value of a piece.' when='kind:move keepPlaces'"
	 * @generated
	 */
	public int getSeed() {
		return seed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getSeed <em>Seed</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__SEED, oldSeed, seed));
	}

	/**
	 * Returns the value of the '<em><b>Backwards</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Backwards</em>' attribute.
	 * @see #setBackwards(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Backwards()
	 * @model default="false"
	 *        annotation="parameter label='Backwards' section='Fall' when='kind:letGo' description='Plays the fall backwards, so that the pieces assemble from their heap.'"
	 * @generated
	 */
	public boolean isBackwards() {
		return backwards;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#isBackwards <em>Backwards</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackwards the new value of the '<em>Backwards</em>' attribute.
	 * @see #isBackwards()
	 * @generated
	 */
	public void setBackwards(boolean newBackwards) {
		boolean oldBackwards = backwards;
		backwards = newBackwards;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__BACKWARDS, oldBackwards, backwards));
	}

	/**
	 * Returns the value of the '<em><b>Release Order</b></em>' attribute.
	 * The default value is <code>"allAtOnce"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ReleaseOrder}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Release Order</em>' attribute.
	 * @see org.diorama.model.scene.ReleaseOrder
	 * @see #setReleaseOrder(ReleaseOrder)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ReleaseOrder()
	 * @model default="allAtOnce"
	 *        annotation="parameter label='Order' section='Fall' when='kind:letGo' description='In the animator\'s own axes. Outwards starts at the blast\'s centre.'"
	 * @generated
	 */
	public ReleaseOrder getReleaseOrder() {
		return releaseOrder;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getReleaseOrder <em>Release Order</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReleaseOrder the new value of the '<em>Release Order</em>' attribute.
	 * @see org.diorama.model.scene.ReleaseOrder
	 * @see #getReleaseOrder()
	 * @generated
	 */
	public void setReleaseOrder(ReleaseOrder newReleaseOrder) {
		ReleaseOrder oldReleaseOrder = releaseOrder;
		releaseOrder = newReleaseOrder == null ? RELEASE_ORDER_EDEFAULT : newReleaseOrder;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__RELEASE_ORDER, oldReleaseOrder, releaseOrder));
	}

	/**
	 * Returns the value of the '<em><b>Release Time</b></em>' attribute.
	 * The default value is <code>"1.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Release Time</em>' attribute.
	 * @see #setReleaseTime(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ReleaseTime()
	 * @model default="1.5"
	 *        annotation="parameter label='Over' section='Fall' unit='s' min='0' max='600' when='releaseOrder:leftToRight rightToLeft topDown bottomUp outwards random' description='From when the first piece is let go to when the last is.'"
	 * @generated
	 */
	public double getReleaseTime() {
		return releaseTime;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getReleaseTime <em>Release Time</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReleaseTime the new value of the '<em>Release Time</em>' attribute.
	 * @see #getReleaseTime()
	 * @generated
	 */
	public void setReleaseTime(double newReleaseTime) {
		double oldReleaseTime = releaseTime;
		releaseTime = newReleaseTime;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__RELEASE_TIME, oldReleaseTime, releaseTime));
	}

	/**
	 * Returns the value of the '<em><b>Release Field</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Release Field</em>' reference.
	 * @see #setReleaseField(Influence)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_ReleaseField()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Released by' section='Fall' when='kind:letGo' none='No field' description='A piece also waits until this field gives it a weight of a half.'"
	 * @generated
	 */
	public Influence getReleaseField() {
		return releaseField;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getReleaseField <em>Release Field</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReleaseField the new value of the '<em>Release Field</em>' reference.
	 * @see #getReleaseField()
	 * @generated
	 */
	public void setReleaseField(Influence newReleaseField) {
		Influence oldReleaseField = releaseField;
		releaseField = newReleaseField;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__RELEASE_FIELD, oldReleaseField, releaseField));
	}

	/**
	 * Returns the value of the '<em><b>Pace</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pace</em>' attribute.
	 * @see #setPace(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Pace()
	 * @model default="1.0"
	 *        annotation="parameter label='Pace' section='Fall' min='0.01' max='100' when='kind:letGo' description='How fast the fall is played. Below 1 it is in slow motion.'"
	 * @generated
	 */
	public double getPace() {
		return pace;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getPace <em>Pace</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPace the new value of the '<em>Pace</em>' attribute.
	 * @see #getPace()
	 * @generated
	 */
	public void setPace(double newPace) {
		double oldPace = pace;
		pace = newPace;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__PACE, oldPace, pace));
	}

	/**
	 * Returns the value of the '<em><b>Gravity</b></em>' attribute.
	 * The default value is <code>"9.81"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Gravity</em>' attribute.
	 * @see #setGravity(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Gravity()
	 * @model default="9.81"
	 *        annotation="parameter label='Gravity' section='Fall' unit='m/s\262' min='-100' max='100' when='kind:letGo'"
	 * @generated
	 */
	public double getGravity() {
		return gravity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getGravity <em>Gravity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGravity the new value of the '<em>Gravity</em>' attribute.
	 * @see #getGravity()
	 * @generated
	 */
	public void setGravity(double newGravity) {
		double oldGravity = gravity;
		gravity = newGravity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__GRAVITY, oldGravity, gravity));
	}

	/**
	 * Returns the value of the '<em><b>Friction</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Friction</em>' attribute.
	 * @see #setFriction(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Friction()
	 * @model default="0.6"
	 *        annotation="parameter label='Friction' section='Fall' min='0' max='2' when='kind:letGo'"
	 * @generated
	 */
	public double getFriction() {
		return friction;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getFriction <em>Friction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFriction the new value of the '<em>Friction</em>' attribute.
	 * @see #getFriction()
	 * @generated
	 */
	public void setFriction(double newFriction) {
		double oldFriction = friction;
		friction = newFriction;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FRICTION, oldFriction, friction));
	}

	/**
	 * Returns the value of the '<em><b>Bounce</b></em>' attribute.
	 * The default value is <code>"0.2"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bounce</em>' attribute.
	 * @see #setBounce(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Bounce()
	 * @model default="0.2"
	 *        annotation="parameter label='Bounce' section='Fall' min='0' max='1' when='kind:letGo'"
	 * @generated
	 */
	public double getBounce() {
		return bounce;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getBounce <em>Bounce</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounce the new value of the '<em>Bounce</em>' attribute.
	 * @see #getBounce()
	 * @generated
	 */
	public void setBounce(double newBounce) {
		double oldBounce = bounce;
		bounce = newBounce;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__BOUNCE, oldBounce, bounce));
	}

	/**
	 * Returns the value of the '<em><b>Floor</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor</em>' attribute.
	 * @see #setFloor(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Floor()
	 * @model default="true"
	 *        annotation="parameter label='Floor' section='Fall' when='kind:letGo' description='An endless level floor through the animator\'s origin, or under the pieces if they reach lower. Terrains and meshes stop the pieces in any case.'"
	 * @generated
	 */
	public boolean isFloor() {
		return floor;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#isFloor <em>Floor</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloor the new value of the '<em>Floor</em>' attribute.
	 * @see #isFloor()
	 * @generated
	 */
	public void setFloor(boolean newFloor) {
		boolean oldFloor = floor;
		floor = newFloor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__FLOOR, oldFloor, floor));
	}

	/**
	 * Returns the value of the '<em><b>Wind</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wind</em>' attribute.
	 * @see #setWind(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Wind()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Wind' section='Fall' unit='m/s' min='-100' max='100' when='kind:letGo'"
	 * @generated
	 */
	public Vec3 getWind() {
		return wind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getWind <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWind the new value of the '<em>Wind</em>' attribute.
	 * @see #getWind()
	 * @generated
	 */
	public void setWind(Vec3 newWind) {
		Vec3 oldWind = wind;
		wind = newWind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__WIND, oldWind, wind));
	}

	/**
	 * Returns the value of the '<em><b>Iterations</b></em>' attribute.
	 * The default value is <code>"30"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Iterations</em>' attribute.
	 * @see #setIterations(int)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Iterations()
	 * @model default="30"
	 *        annotation="parameter label='Iterations' section='Fall' min='1' max='500' when='kind:letGo' description='Of the solver, in each step. More keep tall stacks steadier, and take longer.'"
	 * @generated
	 */
	public int getIterations() {
		return iterations;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getIterations <em>Iterations</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIterations the new value of the '<em>Iterations</em>' attribute.
	 * @see #getIterations()
	 * @generated
	 */
	public void setIterations(int newIterations) {
		int oldIterations = iterations;
		iterations = newIterations;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__ITERATIONS, oldIterations, iterations));
	}

	/**
	 * Returns the value of the '<em><b>Blast</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blast</em>' attribute.
	 * @see #setBlast(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Blast()
	 * @model default="0.0"
	 *        annotation="parameter label='Speed' section='Blast' unit='m/s' min='0' max='200' when='kind:letGo' description='With which a piece at the centre is thrown outwards when it is let go.'"
	 * @generated
	 */
	public double getBlast() {
		return blast;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getBlast <em>Blast</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlast the new value of the '<em>Blast</em>' attribute.
	 * @see #getBlast()
	 * @generated
	 */
	public void setBlast(double newBlast) {
		double oldBlast = blast;
		blast = newBlast;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__BLAST, oldBlast, blast));
	}

	/**
	 * Returns the value of the '<em><b>Blast Centre</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blast Centre</em>' attribute.
	 * @see #setBlastCentre(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_BlastCentre()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Centre' section='Blast' unit='m' min='-1e6' max='1e6' when='kind:letGo' description='In the animator\'s own space.'"
	 * @generated
	 */
	public Vec3 getBlastCentre() {
		return blastCentre;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getBlastCentre <em>Blast Centre</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlastCentre the new value of the '<em>Blast Centre</em>' attribute.
	 * @see #getBlastCentre()
	 * @generated
	 */
	public void setBlastCentre(Vec3 newBlastCentre) {
		Vec3 oldBlastCentre = blastCentre;
		blastCentre = newBlastCentre;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__BLAST_CENTRE, oldBlastCentre, blastCentre));
	}

	/**
	 * Returns the value of the '<em><b>Blast Radius</b></em>' attribute.
	 * The default value is <code>"10.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blast Radius</em>' attribute.
	 * @see #setBlastRadius(double)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_BlastRadius()
	 * @model default="10.0"
	 *        annotation="parameter label='Reach' section='Blast' unit='m' min='0.001' max='1e5' when='kind:letGo'"
	 * @generated
	 */
	public double getBlastRadius() {
		return blastRadius;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Leg#getBlastRadius <em>Blast Radius</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlastRadius the new value of the '<em>Blast Radius</em>' attribute.
	 * @see #getBlastRadius()
	 * @generated
	 */
	public void setBlastRadius(double newBlastRadius) {
		double oldBlastRadius = blastRadius;
		blastRadius = newBlastRadius;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LEG__BLAST_RADIUS, oldBlastRadius, blastRadius));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.LEG__COLOUR_BY:
				return getColourBy();
			case ScenePackage.LEG__COLOURS:
				return getColours();
			case ScenePackage.LEG__FIRST_COLOUR:
				return getFirstColour();
			case ScenePackage.LEG__SECOND_COLOUR:
				return getSecondColour();
			case ScenePackage.LEG__THIRD_COLOUR:
				return getThirdColour();
			case ScenePackage.LEG__FOURTH_COLOUR:
				return getFourthColour();
			case ScenePackage.LEG__FIFTH_COLOUR:
				return getFifthColour();
			case ScenePackage.LEG__SIXTH_COLOUR:
				return getSixthColour();
			case ScenePackage.LEG__COLOUR_SPREAD:
				return getColourSpread();
			case ScenePackage.LEG__COLOUR_SPREAD_IMAGE:
				return getColourSpreadImage();
			case ScenePackage.LEG__COLOUR_FIELD:
				return getColourField();
			case ScenePackage.LEG__COLOUR_IMAGE:
				return getColourImage();
			case ScenePackage.LEG__SETS_GLOW:
				return isSetsGlow();
			case ScenePackage.LEG__GLOW_BY:
				return getGlowBy();
			case ScenePackage.LEG__GLOW_FROM:
				return getGlowFrom();
			case ScenePackage.LEG__GLOW_TO:
				return getGlowTo();
			case ScenePackage.LEG__GLOW_IMAGE:
				return getGlowImage();
			case ScenePackage.LEG__GLOW_FIELD:
				return getGlowField();
			case ScenePackage.LEG__NAME:
				return getName();
			case ScenePackage.LEG__KIND:
				return getKind();
			case ScenePackage.LEG__TARGET:
				return getTarget();
			case ScenePackage.LEG__DURATION:
				return getDuration();
			case ScenePackage.LEG__HOLD:
				return getHold();
			case ScenePackage.LEG__STOPS_AT:
				return getStopsAt();
			case ScenePackage.LEG__PAIRING:
				return getPairing();
			case ScenePackage.LEG__CURVE:
				return getCurve();
			case ScenePackage.LEG__ENDS:
				return getEnds();
			case ScenePackage.LEG__POWER:
				return getPower();
			case ScenePackage.LEG__STEPS:
				return getSteps();
			case ScenePackage.LEG__FIRST_HANDLE_X:
				return getFirstHandleX();
			case ScenePackage.LEG__FIRST_HANDLE_Y:
				return getFirstHandleY();
			case ScenePackage.LEG__SECOND_HANDLE_X:
				return getSecondHandleX();
			case ScenePackage.LEG__SECOND_HANDLE_Y:
				return getSecondHandleY();
			case ScenePackage.LEG__LATE_START_BY:
				return getLateStartBy();
			case ScenePackage.LEG__LATE_START_FROM:
				return getLateStartFrom();
			case ScenePackage.LEG__LATE_START_TO:
				return getLateStartTo();
			case ScenePackage.LEG__LATE_START_IMAGE:
				return getLateStartImage();
			case ScenePackage.LEG__LATE_START_POINT:
				return getLateStartPoint();
			case ScenePackage.LEG__LATE_START_FIELD:
				return getLateStartField();
			case ScenePackage.LEG__SAME_FLIGHT_TIME:
				return isSameFlightTime();
			case ScenePackage.LEG__EARLY_FINISH_BY:
				return getEarlyFinishBy();
			case ScenePackage.LEG__EARLY_FINISH_FROM:
				return getEarlyFinishFrom();
			case ScenePackage.LEG__EARLY_FINISH_TO:
				return getEarlyFinishTo();
			case ScenePackage.LEG__EARLY_FINISH_IMAGE:
				return getEarlyFinishImage();
			case ScenePackage.LEG__EARLY_FINISH_POINT:
				return getEarlyFinishPoint();
			case ScenePackage.LEG__EARLY_FINISH_FIELD:
				return getEarlyFinishField();
			case ScenePackage.LEG__EXPONENT_BY:
				return getExponentBy();
			case ScenePackage.LEG__EXPONENT_FROM:
				return getExponentFrom();
			case ScenePackage.LEG__EXPONENT_TO:
				return getExponentTo();
			case ScenePackage.LEG__EXPONENT_IMAGE:
				return getExponentImage();
			case ScenePackage.LEG__EXPONENT_POINT:
				return getExponentPoint();
			case ScenePackage.LEG__EXPONENT_FIELD:
				return getExponentField();
			case ScenePackage.LEG__ARC:
				return getArc();
			case ScenePackage.LEG__ARC_SCATTER:
				return getArcScatter();
			case ScenePackage.LEG__SPINS:
				return getSpins();
			case ScenePackage.LEG__SPIN_AXIS:
				return getSpinAxis();
			case ScenePackage.LEG__ROUTE:
				return getRoute();
			case ScenePackage.LEG__ROUTE_SPREAD:
				return getRouteSpread();
			case ScenePackage.LEG__MEASURED_IN:
				return getMeasuredIn();
			case ScenePackage.LEG__SEED:
				return getSeed();
			case ScenePackage.LEG__BACKWARDS:
				return isBackwards();
			case ScenePackage.LEG__RELEASE_ORDER:
				return getReleaseOrder();
			case ScenePackage.LEG__RELEASE_TIME:
				return getReleaseTime();
			case ScenePackage.LEG__RELEASE_FIELD:
				return getReleaseField();
			case ScenePackage.LEG__PACE:
				return getPace();
			case ScenePackage.LEG__GRAVITY:
				return getGravity();
			case ScenePackage.LEG__FRICTION:
				return getFriction();
			case ScenePackage.LEG__BOUNCE:
				return getBounce();
			case ScenePackage.LEG__FLOOR:
				return isFloor();
			case ScenePackage.LEG__WIND:
				return getWind();
			case ScenePackage.LEG__ITERATIONS:
				return getIterations();
			case ScenePackage.LEG__BLAST:
				return getBlast();
			case ScenePackage.LEG__BLAST_CENTRE:
				return getBlastCentre();
			case ScenePackage.LEG__BLAST_RADIUS:
				return getBlastRadius();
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
			case ScenePackage.LEG__COLOUR_BY:
				setColourBy((ColourSource)newValue);
				return;
			case ScenePackage.LEG__COLOURS:
				setColours((Integer)newValue);
				return;
			case ScenePackage.LEG__FIRST_COLOUR:
				setFirstColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__SECOND_COLOUR:
				setSecondColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__THIRD_COLOUR:
				setThirdColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__FOURTH_COLOUR:
				setFourthColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__FIFTH_COLOUR:
				setFifthColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__SIXTH_COLOUR:
				setSixthColour((Rgb)newValue);
				return;
			case ScenePackage.LEG__COLOUR_SPREAD:
				setColourSpread((Spread)newValue);
				return;
			case ScenePackage.LEG__COLOUR_SPREAD_IMAGE:
				setColourSpreadImage((String)newValue);
				return;
			case ScenePackage.LEG__COLOUR_FIELD:
				setColourField((Influence)newValue);
				return;
			case ScenePackage.LEG__COLOUR_IMAGE:
				setColourImage((String)newValue);
				return;
			case ScenePackage.LEG__SETS_GLOW:
				setSetsGlow((Boolean)newValue);
				return;
			case ScenePackage.LEG__GLOW_BY:
				setGlowBy((Spread)newValue);
				return;
			case ScenePackage.LEG__GLOW_FROM:
				setGlowFrom((Double)newValue);
				return;
			case ScenePackage.LEG__GLOW_TO:
				setGlowTo((Double)newValue);
				return;
			case ScenePackage.LEG__GLOW_IMAGE:
				setGlowImage((String)newValue);
				return;
			case ScenePackage.LEG__GLOW_FIELD:
				setGlowField((Influence)newValue);
				return;
			case ScenePackage.LEG__NAME:
				setName((String)newValue);
				return;
			case ScenePackage.LEG__KIND:
				setKind((LegKind)newValue);
				return;
			case ScenePackage.LEG__TARGET:
				setTarget((Node)newValue);
				return;
			case ScenePackage.LEG__DURATION:
				setDuration((Double)newValue);
				return;
			case ScenePackage.LEG__HOLD:
				setHold((Double)newValue);
				return;
			case ScenePackage.LEG__STOPS_AT:
				setStopsAt((Double)newValue);
				return;
			case ScenePackage.LEG__PAIRING:
				setPairing((PairBy)newValue);
				return;
			case ScenePackage.LEG__CURVE:
				setCurve((EasingKind)newValue);
				return;
			case ScenePackage.LEG__ENDS:
				setEnds((CurveEnds)newValue);
				return;
			case ScenePackage.LEG__POWER:
				setPower((Double)newValue);
				return;
			case ScenePackage.LEG__STEPS:
				setSteps((Integer)newValue);
				return;
			case ScenePackage.LEG__FIRST_HANDLE_X:
				setFirstHandleX((Double)newValue);
				return;
			case ScenePackage.LEG__FIRST_HANDLE_Y:
				setFirstHandleY((Double)newValue);
				return;
			case ScenePackage.LEG__SECOND_HANDLE_X:
				setSecondHandleX((Double)newValue);
				return;
			case ScenePackage.LEG__SECOND_HANDLE_Y:
				setSecondHandleY((Double)newValue);
				return;
			case ScenePackage.LEG__LATE_START_BY:
				setLateStartBy((Spread)newValue);
				return;
			case ScenePackage.LEG__LATE_START_FROM:
				setLateStartFrom((Double)newValue);
				return;
			case ScenePackage.LEG__LATE_START_TO:
				setLateStartTo((Double)newValue);
				return;
			case ScenePackage.LEG__LATE_START_IMAGE:
				setLateStartImage((String)newValue);
				return;
			case ScenePackage.LEG__LATE_START_POINT:
				setLateStartPoint((Vec3)newValue);
				return;
			case ScenePackage.LEG__LATE_START_FIELD:
				setLateStartField((Influence)newValue);
				return;
			case ScenePackage.LEG__SAME_FLIGHT_TIME:
				setSameFlightTime((Boolean)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_BY:
				setEarlyFinishBy((Spread)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_FROM:
				setEarlyFinishFrom((Double)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_TO:
				setEarlyFinishTo((Double)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_IMAGE:
				setEarlyFinishImage((String)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_POINT:
				setEarlyFinishPoint((Vec3)newValue);
				return;
			case ScenePackage.LEG__EARLY_FINISH_FIELD:
				setEarlyFinishField((Influence)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_BY:
				setExponentBy((Spread)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_FROM:
				setExponentFrom((Double)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_TO:
				setExponentTo((Double)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_IMAGE:
				setExponentImage((String)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_POINT:
				setExponentPoint((Vec3)newValue);
				return;
			case ScenePackage.LEG__EXPONENT_FIELD:
				setExponentField((Influence)newValue);
				return;
			case ScenePackage.LEG__ARC:
				setArc((Vec3)newValue);
				return;
			case ScenePackage.LEG__ARC_SCATTER:
				setArcScatter((Double)newValue);
				return;
			case ScenePackage.LEG__SPINS:
				setSpins((Integer)newValue);
				return;
			case ScenePackage.LEG__SPIN_AXIS:
				setSpinAxis((SpinAxis)newValue);
				return;
			case ScenePackage.LEG__ROUTE:
				setRoute((Generator)newValue);
				return;
			case ScenePackage.LEG__ROUTE_SPREAD:
				setRouteSpread((Double)newValue);
				return;
			case ScenePackage.LEG__MEASURED_IN:
				setMeasuredIn((LegEnd)newValue);
				return;
			case ScenePackage.LEG__SEED:
				setSeed((Integer)newValue);
				return;
			case ScenePackage.LEG__BACKWARDS:
				setBackwards((Boolean)newValue);
				return;
			case ScenePackage.LEG__RELEASE_ORDER:
				setReleaseOrder((ReleaseOrder)newValue);
				return;
			case ScenePackage.LEG__RELEASE_TIME:
				setReleaseTime((Double)newValue);
				return;
			case ScenePackage.LEG__RELEASE_FIELD:
				setReleaseField((Influence)newValue);
				return;
			case ScenePackage.LEG__PACE:
				setPace((Double)newValue);
				return;
			case ScenePackage.LEG__GRAVITY:
				setGravity((Double)newValue);
				return;
			case ScenePackage.LEG__FRICTION:
				setFriction((Double)newValue);
				return;
			case ScenePackage.LEG__BOUNCE:
				setBounce((Double)newValue);
				return;
			case ScenePackage.LEG__FLOOR:
				setFloor((Boolean)newValue);
				return;
			case ScenePackage.LEG__WIND:
				setWind((Vec3)newValue);
				return;
			case ScenePackage.LEG__ITERATIONS:
				setIterations((Integer)newValue);
				return;
			case ScenePackage.LEG__BLAST:
				setBlast((Double)newValue);
				return;
			case ScenePackage.LEG__BLAST_CENTRE:
				setBlastCentre((Vec3)newValue);
				return;
			case ScenePackage.LEG__BLAST_RADIUS:
				setBlastRadius((Double)newValue);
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
			case ScenePackage.LEG__COLOUR_BY:
				setColourBy(COLOUR_BY_EDEFAULT);
				return;
			case ScenePackage.LEG__COLOURS:
				setColours(COLOURS_EDEFAULT);
				return;
			case ScenePackage.LEG__FIRST_COLOUR:
				setFirstColour(FIRST_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__SECOND_COLOUR:
				setSecondColour(SECOND_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__THIRD_COLOUR:
				setThirdColour(THIRD_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__FOURTH_COLOUR:
				setFourthColour(FOURTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__FIFTH_COLOUR:
				setFifthColour(FIFTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__SIXTH_COLOUR:
				setSixthColour(SIXTH_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LEG__COLOUR_SPREAD:
				setColourSpread(COLOUR_SPREAD_EDEFAULT);
				return;
			case ScenePackage.LEG__COLOUR_SPREAD_IMAGE:
				setColourSpreadImage(COLOUR_SPREAD_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__COLOUR_FIELD:
				setColourField((Influence)null);
				return;
			case ScenePackage.LEG__COLOUR_IMAGE:
				setColourImage(COLOUR_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__SETS_GLOW:
				setSetsGlow(SETS_GLOW_EDEFAULT);
				return;
			case ScenePackage.LEG__GLOW_BY:
				setGlowBy(GLOW_BY_EDEFAULT);
				return;
			case ScenePackage.LEG__GLOW_FROM:
				setGlowFrom(GLOW_FROM_EDEFAULT);
				return;
			case ScenePackage.LEG__GLOW_TO:
				setGlowTo(GLOW_TO_EDEFAULT);
				return;
			case ScenePackage.LEG__GLOW_IMAGE:
				setGlowImage(GLOW_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__GLOW_FIELD:
				setGlowField((Influence)null);
				return;
			case ScenePackage.LEG__NAME:
				setName(NAME_EDEFAULT);
				return;
			case ScenePackage.LEG__KIND:
				setKind(KIND_EDEFAULT);
				return;
			case ScenePackage.LEG__TARGET:
				setTarget((Node)null);
				return;
			case ScenePackage.LEG__DURATION:
				setDuration(DURATION_EDEFAULT);
				return;
			case ScenePackage.LEG__HOLD:
				setHold(HOLD_EDEFAULT);
				return;
			case ScenePackage.LEG__STOPS_AT:
				setStopsAt(STOPS_AT_EDEFAULT);
				return;
			case ScenePackage.LEG__PAIRING:
				setPairing(PAIRING_EDEFAULT);
				return;
			case ScenePackage.LEG__CURVE:
				setCurve(CURVE_EDEFAULT);
				return;
			case ScenePackage.LEG__ENDS:
				setEnds(ENDS_EDEFAULT);
				return;
			case ScenePackage.LEG__POWER:
				setPower(POWER_EDEFAULT);
				return;
			case ScenePackage.LEG__STEPS:
				setSteps(STEPS_EDEFAULT);
				return;
			case ScenePackage.LEG__FIRST_HANDLE_X:
				setFirstHandleX(FIRST_HANDLE_X_EDEFAULT);
				return;
			case ScenePackage.LEG__FIRST_HANDLE_Y:
				setFirstHandleY(FIRST_HANDLE_Y_EDEFAULT);
				return;
			case ScenePackage.LEG__SECOND_HANDLE_X:
				setSecondHandleX(SECOND_HANDLE_X_EDEFAULT);
				return;
			case ScenePackage.LEG__SECOND_HANDLE_Y:
				setSecondHandleY(SECOND_HANDLE_Y_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_BY:
				setLateStartBy(LATE_START_BY_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_FROM:
				setLateStartFrom(LATE_START_FROM_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_TO:
				setLateStartTo(LATE_START_TO_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_IMAGE:
				setLateStartImage(LATE_START_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_POINT:
				setLateStartPoint(LATE_START_POINT_EDEFAULT);
				return;
			case ScenePackage.LEG__LATE_START_FIELD:
				setLateStartField((Influence)null);
				return;
			case ScenePackage.LEG__SAME_FLIGHT_TIME:
				setSameFlightTime(SAME_FLIGHT_TIME_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_BY:
				setEarlyFinishBy(EARLY_FINISH_BY_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_FROM:
				setEarlyFinishFrom(EARLY_FINISH_FROM_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_TO:
				setEarlyFinishTo(EARLY_FINISH_TO_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_IMAGE:
				setEarlyFinishImage(EARLY_FINISH_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_POINT:
				setEarlyFinishPoint(EARLY_FINISH_POINT_EDEFAULT);
				return;
			case ScenePackage.LEG__EARLY_FINISH_FIELD:
				setEarlyFinishField((Influence)null);
				return;
			case ScenePackage.LEG__EXPONENT_BY:
				setExponentBy(EXPONENT_BY_EDEFAULT);
				return;
			case ScenePackage.LEG__EXPONENT_FROM:
				setExponentFrom(EXPONENT_FROM_EDEFAULT);
				return;
			case ScenePackage.LEG__EXPONENT_TO:
				setExponentTo(EXPONENT_TO_EDEFAULT);
				return;
			case ScenePackage.LEG__EXPONENT_IMAGE:
				setExponentImage(EXPONENT_IMAGE_EDEFAULT);
				return;
			case ScenePackage.LEG__EXPONENT_POINT:
				setExponentPoint(EXPONENT_POINT_EDEFAULT);
				return;
			case ScenePackage.LEG__EXPONENT_FIELD:
				setExponentField((Influence)null);
				return;
			case ScenePackage.LEG__ARC:
				setArc(ARC_EDEFAULT);
				return;
			case ScenePackage.LEG__ARC_SCATTER:
				setArcScatter(ARC_SCATTER_EDEFAULT);
				return;
			case ScenePackage.LEG__SPINS:
				setSpins(SPINS_EDEFAULT);
				return;
			case ScenePackage.LEG__SPIN_AXIS:
				setSpinAxis(SPIN_AXIS_EDEFAULT);
				return;
			case ScenePackage.LEG__ROUTE:
				setRoute((Generator)null);
				return;
			case ScenePackage.LEG__ROUTE_SPREAD:
				setRouteSpread(ROUTE_SPREAD_EDEFAULT);
				return;
			case ScenePackage.LEG__MEASURED_IN:
				setMeasuredIn(MEASURED_IN_EDEFAULT);
				return;
			case ScenePackage.LEG__SEED:
				setSeed(SEED_EDEFAULT);
				return;
			case ScenePackage.LEG__BACKWARDS:
				setBackwards(BACKWARDS_EDEFAULT);
				return;
			case ScenePackage.LEG__RELEASE_ORDER:
				setReleaseOrder(RELEASE_ORDER_EDEFAULT);
				return;
			case ScenePackage.LEG__RELEASE_TIME:
				setReleaseTime(RELEASE_TIME_EDEFAULT);
				return;
			case ScenePackage.LEG__RELEASE_FIELD:
				setReleaseField((Influence)null);
				return;
			case ScenePackage.LEG__PACE:
				setPace(PACE_EDEFAULT);
				return;
			case ScenePackage.LEG__GRAVITY:
				setGravity(GRAVITY_EDEFAULT);
				return;
			case ScenePackage.LEG__FRICTION:
				setFriction(FRICTION_EDEFAULT);
				return;
			case ScenePackage.LEG__BOUNCE:
				setBounce(BOUNCE_EDEFAULT);
				return;
			case ScenePackage.LEG__FLOOR:
				setFloor(FLOOR_EDEFAULT);
				return;
			case ScenePackage.LEG__WIND:
				setWind(WIND_EDEFAULT);
				return;
			case ScenePackage.LEG__ITERATIONS:
				setIterations(ITERATIONS_EDEFAULT);
				return;
			case ScenePackage.LEG__BLAST:
				setBlast(BLAST_EDEFAULT);
				return;
			case ScenePackage.LEG__BLAST_CENTRE:
				setBlastCentre(BLAST_CENTRE_EDEFAULT);
				return;
			case ScenePackage.LEG__BLAST_RADIUS:
				setBlastRadius(BLAST_RADIUS_EDEFAULT);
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
			case ScenePackage.LEG__COLOUR_BY:
				return colourBy != COLOUR_BY_EDEFAULT;
			case ScenePackage.LEG__COLOURS:
				return colours != COLOURS_EDEFAULT;
			case ScenePackage.LEG__FIRST_COLOUR:
				return FIRST_COLOUR_EDEFAULT == null ? firstColour != null : !FIRST_COLOUR_EDEFAULT.equals(firstColour);
			case ScenePackage.LEG__SECOND_COLOUR:
				return SECOND_COLOUR_EDEFAULT == null ? secondColour != null : !SECOND_COLOUR_EDEFAULT.equals(secondColour);
			case ScenePackage.LEG__THIRD_COLOUR:
				return THIRD_COLOUR_EDEFAULT == null ? thirdColour != null : !THIRD_COLOUR_EDEFAULT.equals(thirdColour);
			case ScenePackage.LEG__FOURTH_COLOUR:
				return FOURTH_COLOUR_EDEFAULT == null ? fourthColour != null : !FOURTH_COLOUR_EDEFAULT.equals(fourthColour);
			case ScenePackage.LEG__FIFTH_COLOUR:
				return FIFTH_COLOUR_EDEFAULT == null ? fifthColour != null : !FIFTH_COLOUR_EDEFAULT.equals(fifthColour);
			case ScenePackage.LEG__SIXTH_COLOUR:
				return SIXTH_COLOUR_EDEFAULT == null ? sixthColour != null : !SIXTH_COLOUR_EDEFAULT.equals(sixthColour);
			case ScenePackage.LEG__COLOUR_SPREAD:
				return colourSpread != COLOUR_SPREAD_EDEFAULT;
			case ScenePackage.LEG__COLOUR_SPREAD_IMAGE:
				return COLOUR_SPREAD_IMAGE_EDEFAULT == null ? colourSpreadImage != null : !COLOUR_SPREAD_IMAGE_EDEFAULT.equals(colourSpreadImage);
			case ScenePackage.LEG__COLOUR_FIELD:
				return colourField != null;
			case ScenePackage.LEG__COLOUR_IMAGE:
				return COLOUR_IMAGE_EDEFAULT == null ? colourImage != null : !COLOUR_IMAGE_EDEFAULT.equals(colourImage);
			case ScenePackage.LEG__SETS_GLOW:
				return setsGlow != SETS_GLOW_EDEFAULT;
			case ScenePackage.LEG__GLOW_BY:
				return glowBy != GLOW_BY_EDEFAULT;
			case ScenePackage.LEG__GLOW_FROM:
				return glowFrom != GLOW_FROM_EDEFAULT;
			case ScenePackage.LEG__GLOW_TO:
				return glowTo != GLOW_TO_EDEFAULT;
			case ScenePackage.LEG__GLOW_IMAGE:
				return GLOW_IMAGE_EDEFAULT == null ? glowImage != null : !GLOW_IMAGE_EDEFAULT.equals(glowImage);
			case ScenePackage.LEG__GLOW_FIELD:
				return glowField != null;
			case ScenePackage.LEG__NAME:
				return NAME_EDEFAULT == null ? name != null : !NAME_EDEFAULT.equals(name);
			case ScenePackage.LEG__KIND:
				return kind != KIND_EDEFAULT;
			case ScenePackage.LEG__TARGET:
				return target != null;
			case ScenePackage.LEG__DURATION:
				return duration != DURATION_EDEFAULT;
			case ScenePackage.LEG__HOLD:
				return hold != HOLD_EDEFAULT;
			case ScenePackage.LEG__STOPS_AT:
				return stopsAt != STOPS_AT_EDEFAULT;
			case ScenePackage.LEG__PAIRING:
				return pairing != PAIRING_EDEFAULT;
			case ScenePackage.LEG__CURVE:
				return curve != CURVE_EDEFAULT;
			case ScenePackage.LEG__ENDS:
				return ends != ENDS_EDEFAULT;
			case ScenePackage.LEG__POWER:
				return power != POWER_EDEFAULT;
			case ScenePackage.LEG__STEPS:
				return steps != STEPS_EDEFAULT;
			case ScenePackage.LEG__FIRST_HANDLE_X:
				return firstHandleX != FIRST_HANDLE_X_EDEFAULT;
			case ScenePackage.LEG__FIRST_HANDLE_Y:
				return firstHandleY != FIRST_HANDLE_Y_EDEFAULT;
			case ScenePackage.LEG__SECOND_HANDLE_X:
				return secondHandleX != SECOND_HANDLE_X_EDEFAULT;
			case ScenePackage.LEG__SECOND_HANDLE_Y:
				return secondHandleY != SECOND_HANDLE_Y_EDEFAULT;
			case ScenePackage.LEG__LATE_START_BY:
				return lateStartBy != LATE_START_BY_EDEFAULT;
			case ScenePackage.LEG__LATE_START_FROM:
				return lateStartFrom != LATE_START_FROM_EDEFAULT;
			case ScenePackage.LEG__LATE_START_TO:
				return lateStartTo != LATE_START_TO_EDEFAULT;
			case ScenePackage.LEG__LATE_START_IMAGE:
				return LATE_START_IMAGE_EDEFAULT == null ? lateStartImage != null : !LATE_START_IMAGE_EDEFAULT.equals(lateStartImage);
			case ScenePackage.LEG__LATE_START_POINT:
				return LATE_START_POINT_EDEFAULT == null ? lateStartPoint != null : !LATE_START_POINT_EDEFAULT.equals(lateStartPoint);
			case ScenePackage.LEG__LATE_START_FIELD:
				return lateStartField != null;
			case ScenePackage.LEG__SAME_FLIGHT_TIME:
				return sameFlightTime != SAME_FLIGHT_TIME_EDEFAULT;
			case ScenePackage.LEG__EARLY_FINISH_BY:
				return earlyFinishBy != EARLY_FINISH_BY_EDEFAULT;
			case ScenePackage.LEG__EARLY_FINISH_FROM:
				return earlyFinishFrom != EARLY_FINISH_FROM_EDEFAULT;
			case ScenePackage.LEG__EARLY_FINISH_TO:
				return earlyFinishTo != EARLY_FINISH_TO_EDEFAULT;
			case ScenePackage.LEG__EARLY_FINISH_IMAGE:
				return EARLY_FINISH_IMAGE_EDEFAULT == null ? earlyFinishImage != null : !EARLY_FINISH_IMAGE_EDEFAULT.equals(earlyFinishImage);
			case ScenePackage.LEG__EARLY_FINISH_POINT:
				return EARLY_FINISH_POINT_EDEFAULT == null ? earlyFinishPoint != null : !EARLY_FINISH_POINT_EDEFAULT.equals(earlyFinishPoint);
			case ScenePackage.LEG__EARLY_FINISH_FIELD:
				return earlyFinishField != null;
			case ScenePackage.LEG__EXPONENT_BY:
				return exponentBy != EXPONENT_BY_EDEFAULT;
			case ScenePackage.LEG__EXPONENT_FROM:
				return exponentFrom != EXPONENT_FROM_EDEFAULT;
			case ScenePackage.LEG__EXPONENT_TO:
				return exponentTo != EXPONENT_TO_EDEFAULT;
			case ScenePackage.LEG__EXPONENT_IMAGE:
				return EXPONENT_IMAGE_EDEFAULT == null ? exponentImage != null : !EXPONENT_IMAGE_EDEFAULT.equals(exponentImage);
			case ScenePackage.LEG__EXPONENT_POINT:
				return EXPONENT_POINT_EDEFAULT == null ? exponentPoint != null : !EXPONENT_POINT_EDEFAULT.equals(exponentPoint);
			case ScenePackage.LEG__EXPONENT_FIELD:
				return exponentField != null;
			case ScenePackage.LEG__ARC:
				return ARC_EDEFAULT == null ? arc != null : !ARC_EDEFAULT.equals(arc);
			case ScenePackage.LEG__ARC_SCATTER:
				return arcScatter != ARC_SCATTER_EDEFAULT;
			case ScenePackage.LEG__SPINS:
				return spins != SPINS_EDEFAULT;
			case ScenePackage.LEG__SPIN_AXIS:
				return spinAxis != SPIN_AXIS_EDEFAULT;
			case ScenePackage.LEG__ROUTE:
				return route != null;
			case ScenePackage.LEG__ROUTE_SPREAD:
				return routeSpread != ROUTE_SPREAD_EDEFAULT;
			case ScenePackage.LEG__MEASURED_IN:
				return measuredIn != MEASURED_IN_EDEFAULT;
			case ScenePackage.LEG__SEED:
				return seed != SEED_EDEFAULT;
			case ScenePackage.LEG__BACKWARDS:
				return backwards != BACKWARDS_EDEFAULT;
			case ScenePackage.LEG__RELEASE_ORDER:
				return releaseOrder != RELEASE_ORDER_EDEFAULT;
			case ScenePackage.LEG__RELEASE_TIME:
				return releaseTime != RELEASE_TIME_EDEFAULT;
			case ScenePackage.LEG__RELEASE_FIELD:
				return releaseField != null;
			case ScenePackage.LEG__PACE:
				return pace != PACE_EDEFAULT;
			case ScenePackage.LEG__GRAVITY:
				return gravity != GRAVITY_EDEFAULT;
			case ScenePackage.LEG__FRICTION:
				return friction != FRICTION_EDEFAULT;
			case ScenePackage.LEG__BOUNCE:
				return bounce != BOUNCE_EDEFAULT;
			case ScenePackage.LEG__FLOOR:
				return floor != FLOOR_EDEFAULT;
			case ScenePackage.LEG__WIND:
				return WIND_EDEFAULT == null ? wind != null : !WIND_EDEFAULT.equals(wind);
			case ScenePackage.LEG__ITERATIONS:
				return iterations != ITERATIONS_EDEFAULT;
			case ScenePackage.LEG__BLAST:
				return blast != BLAST_EDEFAULT;
			case ScenePackage.LEG__BLAST_CENTRE:
				return BLAST_CENTRE_EDEFAULT == null ? blastCentre != null : !BLAST_CENTRE_EDEFAULT.equals(blastCentre);
			case ScenePackage.LEG__BLAST_RADIUS:
				return blastRadius != BLAST_RADIUS_EDEFAULT;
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
		result.append(", name: ");
		result.append(name);
		result.append(", kind: ");
		result.append(kind);
		result.append(", duration: ");
		result.append(duration);
		result.append(", hold: ");
		result.append(hold);
		result.append(", stopsAt: ");
		result.append(stopsAt);
		result.append(", pairing: ");
		result.append(pairing);
		result.append(", curve: ");
		result.append(curve);
		result.append(", ends: ");
		result.append(ends);
		result.append(", power: ");
		result.append(power);
		result.append(", steps: ");
		result.append(steps);
		result.append(", firstHandleX: ");
		result.append(firstHandleX);
		result.append(", firstHandleY: ");
		result.append(firstHandleY);
		result.append(", secondHandleX: ");
		result.append(secondHandleX);
		result.append(", secondHandleY: ");
		result.append(secondHandleY);
		result.append(", lateStartBy: ");
		result.append(lateStartBy);
		result.append(", lateStartFrom: ");
		result.append(lateStartFrom);
		result.append(", lateStartTo: ");
		result.append(lateStartTo);
		result.append(", lateStartImage: ");
		result.append(lateStartImage);
		result.append(", lateStartPoint: ");
		result.append(lateStartPoint);
		result.append(", sameFlightTime: ");
		result.append(sameFlightTime);
		result.append(", earlyFinishBy: ");
		result.append(earlyFinishBy);
		result.append(", earlyFinishFrom: ");
		result.append(earlyFinishFrom);
		result.append(", earlyFinishTo: ");
		result.append(earlyFinishTo);
		result.append(", earlyFinishImage: ");
		result.append(earlyFinishImage);
		result.append(", earlyFinishPoint: ");
		result.append(earlyFinishPoint);
		result.append(", exponentBy: ");
		result.append(exponentBy);
		result.append(", exponentFrom: ");
		result.append(exponentFrom);
		result.append(", exponentTo: ");
		result.append(exponentTo);
		result.append(", exponentImage: ");
		result.append(exponentImage);
		result.append(", exponentPoint: ");
		result.append(exponentPoint);
		result.append(", arc: ");
		result.append(arc);
		result.append(", arcScatter: ");
		result.append(arcScatter);
		result.append(", spins: ");
		result.append(spins);
		result.append(", spinAxis: ");
		result.append(spinAxis);
		result.append(", routeSpread: ");
		result.append(routeSpread);
		result.append(", measuredIn: ");
		result.append(measuredIn);
		result.append(", seed: ");
		result.append(seed);
		result.append(", backwards: ");
		result.append(backwards);
		result.append(", releaseOrder: ");
		result.append(releaseOrder);
		result.append(", releaseTime: ");
		result.append(releaseTime);
		result.append(", pace: ");
		result.append(pace);
		result.append(", gravity: ");
		result.append(gravity);
		result.append(", friction: ");
		result.append(friction);
		result.append(", bounce: ");
		result.append(bounce);
		result.append(", floor: ");
		result.append(floor);
		result.append(", wind: ");
		result.append(wind);
		result.append(", iterations: ");
		result.append(iterations);
		result.append(", blast: ");
		result.append(blast);
		result.append(", blastCentre: ");
		result.append(blastCentre);
		result.append(", blastRadius: ");
		result.append(blastRadius);
		result.append(')');
		return result.toString();
	}

} // Leg
