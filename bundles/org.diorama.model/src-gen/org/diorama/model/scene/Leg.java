/**
 */
package org.diorama.model.scene;

import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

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
 *   <li>{@link org.diorama.model.scene.Leg#getTarget <em>Target</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getDuration <em>Duration</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getHold <em>Hold</em>}</li>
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
 *   <li>{@link org.diorama.model.scene.Leg#isSameFlightTime <em>Same Flight Time</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishBy <em>Early Finish By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishFrom <em>Early Finish From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishTo <em>Early Finish To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishImage <em>Early Finish Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getEarlyFinishPoint <em>Early Finish Point</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentBy <em>Exponent By</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentFrom <em>Exponent From</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentTo <em>Exponent To</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentImage <em>Exponent Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getExponentPoint <em>Exponent Point</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getArc <em>Arc</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getArcScatter <em>Arc Scatter</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSpins <em>Spins</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSpinAxis <em>Spin Axis</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getMeasuredIn <em>Measured In</em>}</li>
 *   <li>{@link org.diorama.model.scene.Leg#getSeed <em>Seed</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getLeg()
 * @model kind="class"
 * @generated
 */
public class Leg extends MinimalEObjectImpl.Container implements EObject {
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
	 * Returns the value of the '<em><b>Target</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Target</em>' reference.
	 * @see #setTarget(Node)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Target()
	 * @model resolveProxies="false"
	 *        annotation="parameter label='Moves to' description='A generator, or a group of generators.' targets='formation'"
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
	 *        annotation="parameter label='Pair by' description='Which instance takes which place. By distance, each takes one nearby.'"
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
	 *        annotation="parameter label='Curve' section='Easing'"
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
	 *        annotation="parameter label='Varies by' section='Late start' description='The part of the duration for which an instance waits.'"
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
	 *        annotation="parameter label='Value' section='Late start' min='0' max='1' description='The constant, or the value for the first index, black or the nearest place.'"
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
	 *        annotation="parameter label='Up to' section='Late start' min='0' max='1' when='lateStartBy:index random texture distance' description='The value for the last index, white or the furthest place.'"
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
	 * Returns the value of the '<em><b>Same Flight Time</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Same Flight Time</em>' attribute.
	 * @see #setSameFlightTime(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_SameFlightTime()
	 * @model default="true"
	 *        annotation="parameter label='Same flight time' section='Early finish' description='Each instance finishes as much earlier as it starts, so all take equally long.'"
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
	 *        annotation="parameter label='Varies by' section='Early finish' description='The part of the duration that is left when an instance arrives.' when='sameFlightTime:false'"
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
	 *        annotation="parameter label='Up to' section='Early finish' min='0' max='1' when='earlyFinishBy:index random texture distance' description='The value for the last index, white or the furthest place.'"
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
	 *        annotation="parameter label='Varies by' section='Exponent' description='Progress is raised to this power before the easing. Above 1 an instance lags.'"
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
	 *        annotation="parameter label='Value' section='Exponent' min='0.05' max='20' description='The constant, or the value for the first index, black or the nearest place.'"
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
	 *        annotation="parameter label='Up to' section='Exponent' min='0.05' max='20' when='exponentBy:index random texture distance' description='The value for the last index, white or the furthest place.'"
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
	 * Returns the value of the '<em><b>Arc</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Arc</em>' attribute.
	 * @see #setArc(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getLeg_Arc()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Arc' section='On the way' unit='m' min='-1e4' max='1e4' description='How far the middle of each way lies off the straight line.'"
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
	 *        annotation="parameter label='Arc scatter' section='On the way' unit='m' min='0' max='1e4' description='The most that is added to the arc at random, along each axis.'"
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
	 *        annotation="parameter label='Spins' section='On the way' min='-100' max='100' description='Whole extra turns.'"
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
	 *        annotation="parameter label='Spin about' section='On the way'"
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
	 *        annotation="parameter label='Measured in' section='Variation' description='The formation whose index, texture and distances set the timing.'"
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
	 *        annotation="parameter label='Seed' section='Variation' min='0' max='999999' description='Late start, early finish and exponent share the random value of an instance.'"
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
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.LEG__TARGET:
				return getTarget();
			case ScenePackage.LEG__DURATION:
				return getDuration();
			case ScenePackage.LEG__HOLD:
				return getHold();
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
			case ScenePackage.LEG__ARC:
				return getArc();
			case ScenePackage.LEG__ARC_SCATTER:
				return getArcScatter();
			case ScenePackage.LEG__SPINS:
				return getSpins();
			case ScenePackage.LEG__SPIN_AXIS:
				return getSpinAxis();
			case ScenePackage.LEG__MEASURED_IN:
				return getMeasuredIn();
			case ScenePackage.LEG__SEED:
				return getSeed();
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
			case ScenePackage.LEG__TARGET:
				setTarget((Node)newValue);
				return;
			case ScenePackage.LEG__DURATION:
				setDuration((Double)newValue);
				return;
			case ScenePackage.LEG__HOLD:
				setHold((Double)newValue);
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
			case ScenePackage.LEG__MEASURED_IN:
				setMeasuredIn((LegEnd)newValue);
				return;
			case ScenePackage.LEG__SEED:
				setSeed((Integer)newValue);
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
			case ScenePackage.LEG__TARGET:
				setTarget((Node)null);
				return;
			case ScenePackage.LEG__DURATION:
				setDuration(DURATION_EDEFAULT);
				return;
			case ScenePackage.LEG__HOLD:
				setHold(HOLD_EDEFAULT);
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
			case ScenePackage.LEG__MEASURED_IN:
				setMeasuredIn(MEASURED_IN_EDEFAULT);
				return;
			case ScenePackage.LEG__SEED:
				setSeed(SEED_EDEFAULT);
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
			case ScenePackage.LEG__TARGET:
				return target != null;
			case ScenePackage.LEG__DURATION:
				return duration != DURATION_EDEFAULT;
			case ScenePackage.LEG__HOLD:
				return hold != HOLD_EDEFAULT;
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
			case ScenePackage.LEG__ARC:
				return ARC_EDEFAULT == null ? arc != null : !ARC_EDEFAULT.equals(arc);
			case ScenePackage.LEG__ARC_SCATTER:
				return arcScatter != ARC_SCATTER_EDEFAULT;
			case ScenePackage.LEG__SPINS:
				return spins != SPINS_EDEFAULT;
			case ScenePackage.LEG__SPIN_AXIS:
				return spinAxis != SPIN_AXIS_EDEFAULT;
			case ScenePackage.LEG__MEASURED_IN:
				return measuredIn != MEASURED_IN_EDEFAULT;
			case ScenePackage.LEG__SEED:
				return seed != SEED_EDEFAULT;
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
		result.append(" (duration: ");
		result.append(duration);
		result.append(", hold: ");
		result.append(hold);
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
		result.append(", measuredIn: ");
		result.append(measuredIn);
		result.append(", seed: ");
		result.append(seed);
		result.append(')');
		return result.toString();
	}

} // Leg
