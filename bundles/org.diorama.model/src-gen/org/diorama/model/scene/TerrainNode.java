/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Terrain Node</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A terrain file, whose first sample lies at the origin of the node.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.TerrainNode#getFile <em>File</em>}</li>
 *   <li>{@link org.diorama.model.scene.TerrainNode#getWind <em>Wind</em>}</li>
 *   <li>{@link org.diorama.model.scene.TerrainNode#getWindHeading <em>Wind Heading</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getTerrainNode()
 * @model kind="class"
 *        annotation="parameter ignores='onGround'"
 * @generated
 */
public class TerrainNode extends Node {
	/**
	 * The default value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected static final String FILE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected String file = FILE_EDEFAULT;

	/**
	 * The default value of the '{@link #getWind() <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWind()
	 * @generated
	 * @ordered
	 */
	protected static final double WIND_EDEFAULT = 5.0;

	/**
	 * The cached value of the '{@link #getWind() <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWind()
	 * @generated
	 * @ordered
	 */
	protected double wind = WIND_EDEFAULT;

	/**
	 * The default value of the '{@link #getWindHeading() <em>Wind Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWindHeading()
	 * @generated
	 * @ordered
	 */
	protected static final double WIND_HEADING_EDEFAULT = 60.0;

	/**
	 * The cached value of the '{@link #getWindHeading() <em>Wind Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWindHeading()
	 * @generated
	 * @ordered
	 */
	protected double windHeading = WIND_HEADING_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected TerrainNode() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.TERRAIN_NODE;
	}

	/**
	 * Returns the value of the '<em><b>File</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>File</em>' attribute.
	 * @see #setFile(String)
	 * @see org.diorama.model.scene.ScenePackage#getTerrainNode_File()
	 * @model default=""
	 *        annotation="parameter label='File' section='Terrain' extensions='terrain'"
	 * @generated
	 */
	public String getFile() {
		return file;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TerrainNode#getFile <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFile the new value of the '<em>File</em>' attribute.
	 * @see #getFile()
	 * @generated
	 */
	public void setFile(String newFile) {
		String oldFile = file;
		file = newFile;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TERRAIN_NODE__FILE, oldFile, file));
	}

	/**
	 * Returns the value of the '<em><b>Wind</b></em>' attribute.
	 * The default value is <code>"5.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wind</em>' attribute.
	 * @see #setWind(double)
	 * @see org.diorama.model.scene.ScenePackage#getTerrainNode_Wind()
	 * @model default="5.0"
	 *        annotation="parameter label='Speed' section='Wind' unit='m/s' min='0' max='30' description='It moves the plants that sway, as the time runs.'"
	 * @generated
	 */
	public double getWind() {
		return wind;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TerrainNode#getWind <em>Wind</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWind the new value of the '<em>Wind</em>' attribute.
	 * @see #getWind()
	 * @generated
	 */
	public void setWind(double newWind) {
		double oldWind = wind;
		wind = newWind;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TERRAIN_NODE__WIND, oldWind, wind));
	}

	/**
	 * Returns the value of the '<em><b>Wind Heading</b></em>' attribute.
	 * The default value is <code>"60.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wind Heading</em>' attribute.
	 * @see #setWindHeading(double)
	 * @see org.diorama.model.scene.ScenePackage#getTerrainNode_WindHeading()
	 * @model default="60.0"
	 *        annotation="parameter label='Towards' section='Wind' unit='\260' min='-360' max='360' description='Clockwise from the terrain\'s north.'"
	 * @generated
	 */
	public double getWindHeading() {
		return windHeading;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.TerrainNode#getWindHeading <em>Wind Heading</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWindHeading the new value of the '<em>Wind Heading</em>' attribute.
	 * @see #getWindHeading()
	 * @generated
	 */
	public void setWindHeading(double newWindHeading) {
		double oldWindHeading = windHeading;
		windHeading = newWindHeading;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.TERRAIN_NODE__WIND_HEADING, oldWindHeading, windHeading));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.TERRAIN_NODE__FILE:
				return getFile();
			case ScenePackage.TERRAIN_NODE__WIND:
				return getWind();
			case ScenePackage.TERRAIN_NODE__WIND_HEADING:
				return getWindHeading();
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
			case ScenePackage.TERRAIN_NODE__FILE:
				setFile((String)newValue);
				return;
			case ScenePackage.TERRAIN_NODE__WIND:
				setWind((Double)newValue);
				return;
			case ScenePackage.TERRAIN_NODE__WIND_HEADING:
				setWindHeading((Double)newValue);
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
			case ScenePackage.TERRAIN_NODE__FILE:
				setFile(FILE_EDEFAULT);
				return;
			case ScenePackage.TERRAIN_NODE__WIND:
				setWind(WIND_EDEFAULT);
				return;
			case ScenePackage.TERRAIN_NODE__WIND_HEADING:
				setWindHeading(WIND_HEADING_EDEFAULT);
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
			case ScenePackage.TERRAIN_NODE__FILE:
				return FILE_EDEFAULT == null ? file != null : !FILE_EDEFAULT.equals(file);
			case ScenePackage.TERRAIN_NODE__WIND:
				return wind != WIND_EDEFAULT;
			case ScenePackage.TERRAIN_NODE__WIND_HEADING:
				return windHeading != WIND_HEADING_EDEFAULT;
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
		result.append(" (file: ");
		result.append(file);
		result.append(", wind: ");
		result.append(wind);
		result.append(", windHeading: ");
		result.append(windHeading);
		result.append(')');
		return result.toString();
	}

} // TerrainNode
