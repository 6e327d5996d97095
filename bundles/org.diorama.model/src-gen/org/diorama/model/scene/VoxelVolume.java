/**
 */
package org.diorama.model.scene;

import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Voxel Volume</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A box around its position in which light bounces. The first included one counts.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.VoxelVolume#getSize <em>Size</em>}</li>
 *   <li>{@link org.diorama.model.scene.VoxelVolume#getQuality <em>Quality</em>}</li>
 *   <li>{@link org.diorama.model.scene.VoxelVolume#getBounces <em>Bounces</em>}</li>
 *   <li>{@link org.diorama.model.scene.VoxelVolume#getStrength <em>Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.VoxelVolume#isReflections <em>Reflections</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround'"
 * @generated
 */
public class VoxelVolume extends Node {
	/**
	 * The default value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 SIZE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "20 10 20");

	/**
	 * The cached value of the '{@link #getSize() <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSize()
	 * @generated
	 * @ordered
	 */
	protected Vec3 size = SIZE_EDEFAULT;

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
	 * The default value of the '{@link #getBounces() <em>Bounces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounces()
	 * @generated
	 * @ordered
	 */
	protected static final int BOUNCES_EDEFAULT = 5;

	/**
	 * The cached value of the '{@link #getBounces() <em>Bounces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBounces()
	 * @generated
	 * @ordered
	 */
	protected int bounces = BOUNCES_EDEFAULT;

	/**
	 * The default value of the '{@link #getStrength() <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getStrength() <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getStrength()
	 * @generated
	 * @ordered
	 */
	protected double strength = STRENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #isReflections() <em>Reflections</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isReflections()
	 * @generated
	 * @ordered
	 */
	protected static final boolean REFLECTIONS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isReflections() <em>Reflections</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isReflections()
	 * @generated
	 * @ordered
	 */
	protected boolean reflections = REFLECTIONS_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected VoxelVolume() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.VOXEL_VOLUME;
	}

	/**
	 * Returns the value of the '<em><b>Size</b></em>' attribute.
	 * The default value is <code>"20 10 20"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Size</em>' attribute.
	 * @see #setSize(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume_Size()
	 * @model default="20 10 20" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Size' section='Volume' unit='m' min='0.01' max='1e5'"
	 * @generated
	 */
	public Vec3 getSize() {
		return size;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.VoxelVolume#getSize <em>Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSize the new value of the '<em>Size</em>' attribute.
	 * @see #getSize()
	 * @generated
	 */
	public void setSize(Vec3 newSize) {
		Vec3 oldSize = size;
		size = newSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.VOXEL_VOLUME__SIZE, oldSize, size));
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
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume_Quality()
	 * @model default="medium"
	 *        annotation="parameter label='Quality' section='Volume' description='The number of voxels and of cones.'"
	 * @generated
	 */
	public QualityLevel getQuality() {
		return quality;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.VoxelVolume#getQuality <em>Quality</em>}' attribute.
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
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.VOXEL_VOLUME__QUALITY, oldQuality, quality));
	}

	/**
	 * Returns the value of the '<em><b>Bounces</b></em>' attribute.
	 * The default value is <code>"5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bounces</em>' attribute.
	 * @see #setBounces(int)
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume_Bounces()
	 * @model default="5"
	 *        annotation="parameter label='Bounces' section='Volume' min='1' max='8'"
	 * @generated
	 */
	public int getBounces() {
		return bounces;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.VoxelVolume#getBounces <em>Bounces</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBounces the new value of the '<em>Bounces</em>' attribute.
	 * @see #getBounces()
	 * @generated
	 */
	public void setBounces(int newBounces) {
		int oldBounces = bounces;
		bounces = newBounces;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.VOXEL_VOLUME__BOUNCES, oldBounces, bounces));
	}

	/**
	 * Returns the value of the '<em><b>Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Strength</em>' attribute.
	 * @see #setStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume_Strength()
	 * @model default="1.0"
	 *        annotation="parameter label='Strength' section='Volume' min='0' max='10' description='It multiplies the bounced light; 1 is true to nature.' keyed='true'"
	 * @generated
	 */
	public double getStrength() {
		return strength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.VoxelVolume#getStrength <em>Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newStrength the new value of the '<em>Strength</em>' attribute.
	 * @see #getStrength()
	 * @generated
	 */
	public void setStrength(double newStrength) {
		double oldStrength = strength;
		strength = newStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.VOXEL_VOLUME__STRENGTH, oldStrength, strength));
	}

	/**
	 * Returns the value of the '<em><b>Reflections</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reflections</em>' attribute.
	 * @see #setReflections(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getVoxelVolume_Reflections()
	 * @model default="true"
	 *        annotation="parameter label='Glossy reflections' section='Volume'"
	 * @generated
	 */
	public boolean isReflections() {
		return reflections;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.VoxelVolume#isReflections <em>Reflections</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReflections the new value of the '<em>Reflections</em>' attribute.
	 * @see #isReflections()
	 * @generated
	 */
	public void setReflections(boolean newReflections) {
		boolean oldReflections = reflections;
		reflections = newReflections;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.VOXEL_VOLUME__REFLECTIONS, oldReflections, reflections));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.VOXEL_VOLUME__SIZE:
				return getSize();
			case ScenePackage.VOXEL_VOLUME__QUALITY:
				return getQuality();
			case ScenePackage.VOXEL_VOLUME__BOUNCES:
				return getBounces();
			case ScenePackage.VOXEL_VOLUME__STRENGTH:
				return getStrength();
			case ScenePackage.VOXEL_VOLUME__REFLECTIONS:
				return isReflections();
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
			case ScenePackage.VOXEL_VOLUME__SIZE:
				setSize((Vec3)newValue);
				return;
			case ScenePackage.VOXEL_VOLUME__QUALITY:
				setQuality((QualityLevel)newValue);
				return;
			case ScenePackage.VOXEL_VOLUME__BOUNCES:
				setBounces((Integer)newValue);
				return;
			case ScenePackage.VOXEL_VOLUME__STRENGTH:
				setStrength((Double)newValue);
				return;
			case ScenePackage.VOXEL_VOLUME__REFLECTIONS:
				setReflections((Boolean)newValue);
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
			case ScenePackage.VOXEL_VOLUME__SIZE:
				setSize(SIZE_EDEFAULT);
				return;
			case ScenePackage.VOXEL_VOLUME__QUALITY:
				setQuality(QUALITY_EDEFAULT);
				return;
			case ScenePackage.VOXEL_VOLUME__BOUNCES:
				setBounces(BOUNCES_EDEFAULT);
				return;
			case ScenePackage.VOXEL_VOLUME__STRENGTH:
				setStrength(STRENGTH_EDEFAULT);
				return;
			case ScenePackage.VOXEL_VOLUME__REFLECTIONS:
				setReflections(REFLECTIONS_EDEFAULT);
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
			case ScenePackage.VOXEL_VOLUME__SIZE:
				return SIZE_EDEFAULT == null ? size != null : !SIZE_EDEFAULT.equals(size);
			case ScenePackage.VOXEL_VOLUME__QUALITY:
				return quality != QUALITY_EDEFAULT;
			case ScenePackage.VOXEL_VOLUME__BOUNCES:
				return bounces != BOUNCES_EDEFAULT;
			case ScenePackage.VOXEL_VOLUME__STRENGTH:
				return strength != STRENGTH_EDEFAULT;
			case ScenePackage.VOXEL_VOLUME__REFLECTIONS:
				return reflections != REFLECTIONS_EDEFAULT;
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
		result.append(" (size: ");
		result.append(size);
		result.append(", quality: ");
		result.append(quality);
		result.append(", bounces: ");
		result.append(bounces);
		result.append(", strength: ");
		result.append(strength);
		result.append(", reflections: ");
		result.append(reflections);
		result.append(')');
		return result.toString();
	}

} // VoxelVolume
