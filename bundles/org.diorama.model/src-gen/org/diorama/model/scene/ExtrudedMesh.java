/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Extruded Mesh</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A flat shape with a depth, upright in XY, centred on X and Z and standing on Y = 0.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.ExtrudedMesh#getHeight <em>Height</em>}</li>
 *   <li>{@link org.diorama.model.scene.ExtrudedMesh#getDepth <em>Depth</em>}</li>
 *   <li>{@link org.diorama.model.scene.ExtrudedMesh#getBevel <em>Bevel</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh()
 * @model kind="class" abstract="true"
 *        annotation="parameter comesLast='true'"
 * @generated
 */
public abstract class ExtrudedMesh extends MeshSource {
	/**
	 * The default value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getHeight() <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeight()
	 * @generated
	 * @ordered
	 */
	protected double height = HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getDepth() <em>Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDepth()
	 * @generated
	 * @ordered
	 */
	protected static final double DEPTH_EDEFAULT = 0.25;

	/**
	 * The cached value of the '{@link #getDepth() <em>Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDepth()
	 * @generated
	 * @ordered
	 */
	protected double depth = DEPTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getBevel() <em>Bevel</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBevel()
	 * @generated
	 * @ordered
	 */
	protected static final double BEVEL_EDEFAULT = 0.01;

	/**
	 * The cached value of the '{@link #getBevel() <em>Bevel</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBevel()
	 * @generated
	 * @ordered
	 */
	protected double bevel = BEVEL_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ExtrudedMesh() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.EXTRUDED_MESH;
	}

	/**
	 * Returns the value of the '<em><b>Height</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height</em>' attribute.
	 * @see #setHeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh_Height()
	 * @model default="1.0"
	 *        annotation="parameter label='Height' unit='m' min='0.001' max='1e5' description='Of the whole shape, or in a text of a capital letter.'"
	 * @generated
	 */
	public double getHeight() {
		return height;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ExtrudedMesh#getHeight <em>Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeight the new value of the '<em>Height</em>' attribute.
	 * @see #getHeight()
	 * @generated
	 */
	public void setHeight(double newHeight) {
		double oldHeight = height;
		height = newHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EXTRUDED_MESH__HEIGHT, oldHeight, height));
	}

	/**
	 * Returns the value of the '<em><b>Depth</b></em>' attribute.
	 * The default value is <code>"0.25"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Depth</em>' attribute.
	 * @see #setDepth(double)
	 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh_Depth()
	 * @model default="0.25"
	 *        annotation="parameter label='Depth' unit='m' min='0.0001' max='1e5'"
	 * @generated
	 */
	public double getDepth() {
		return depth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ExtrudedMesh#getDepth <em>Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDepth the new value of the '<em>Depth</em>' attribute.
	 * @see #getDepth()
	 * @generated
	 */
	public void setDepth(double newDepth) {
		double oldDepth = depth;
		depth = newDepth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EXTRUDED_MESH__DEPTH, oldDepth, depth));
	}

	/**
	 * Returns the value of the '<em><b>Bevel</b></em>' attribute.
	 * The default value is <code>"0.01"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bevel</em>' attribute.
	 * @see #setBevel(double)
	 * @see org.diorama.model.scene.ScenePackage#getExtrudedMesh_Bevel()
	 * @model default="0.01"
	 *        annotation="parameter label='Bevel' unit='m' min='0' max='1e4' description='The width of the chamfer on its edges. It narrows where the shape is too thin for it.'"
	 * @generated
	 */
	public double getBevel() {
		return bevel;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ExtrudedMesh#getBevel <em>Bevel</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBevel the new value of the '<em>Bevel</em>' attribute.
	 * @see #getBevel()
	 * @generated
	 */
	public void setBevel(double newBevel) {
		double oldBevel = bevel;
		bevel = newBevel;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.EXTRUDED_MESH__BEVEL, oldBevel, bevel));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.EXTRUDED_MESH__HEIGHT:
				return getHeight();
			case ScenePackage.EXTRUDED_MESH__DEPTH:
				return getDepth();
			case ScenePackage.EXTRUDED_MESH__BEVEL:
				return getBevel();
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
			case ScenePackage.EXTRUDED_MESH__HEIGHT:
				setHeight((Double)newValue);
				return;
			case ScenePackage.EXTRUDED_MESH__DEPTH:
				setDepth((Double)newValue);
				return;
			case ScenePackage.EXTRUDED_MESH__BEVEL:
				setBevel((Double)newValue);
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
			case ScenePackage.EXTRUDED_MESH__HEIGHT:
				setHeight(HEIGHT_EDEFAULT);
				return;
			case ScenePackage.EXTRUDED_MESH__DEPTH:
				setDepth(DEPTH_EDEFAULT);
				return;
			case ScenePackage.EXTRUDED_MESH__BEVEL:
				setBevel(BEVEL_EDEFAULT);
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
			case ScenePackage.EXTRUDED_MESH__HEIGHT:
				return height != HEIGHT_EDEFAULT;
			case ScenePackage.EXTRUDED_MESH__DEPTH:
				return depth != DEPTH_EDEFAULT;
			case ScenePackage.EXTRUDED_MESH__BEVEL:
				return bevel != BEVEL_EDEFAULT;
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
		result.append(" (height: ");
		result.append(height);
		result.append(", depth: ");
		result.append(depth);
		result.append(", bevel: ");
		result.append(bevel);
		result.append(')');
		return result.toString();
	}

} // ExtrudedMesh
